// What every CUDA or HIP file sees without including anything.
#pragma once

#include "__gocc_attributes.h"

#ifndef __HIP__
#define __CUDACC__ 1
#endif

#define __gocc_coordinates
