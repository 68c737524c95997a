// The functions of the OpenMP library. gocc ignores OpenMP's pragmas, so a program has one thread.
#pragma once

#define __gocc_openmp
