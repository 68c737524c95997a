// The functions of the OpenMP library.
#pragma once

#define __gocc_openmp
