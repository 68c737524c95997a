// What every CUDA or HIP file sees without including anything.
#pragma once

#include "__gocc_attributes.h"
#include "__gocc_libc.h"

#define __gocc_atomics
#define __gocc_barriers
#define __gocc_coordinates
#define __gocc_device_math
#define __gocc_integers
#define __gocc_launch
#define __gocc_vectors

#ifdef __HIP__
#define __gocc_vector_operators
#else
#define __CUDACC__ 1
#include "cuda_runtime.h"
#endif
