// What every CUDA or HIP file sees without including anything.
#pragma once

#include "__gocc_attributes.h"
#include "__gocc_libc.h"

#define __gocc_atomics
#define __gocc_barriers
#define __gocc_cache_hints
#define __gocc_coordinates
#define __gocc_device_math
#define __gocc_fast_math
#define __gocc_host_math
#define __gocc_integers
#define __gocc_launch
#define __gocc_machine
#define __gocc_ordered_atomics
#define __gocc_rounding
#define __gocc_simd
#define __gocc_vectors
#define __gocc_warp

#ifdef __HIP__
#define __gocc_vector_operators
#else
#define __CUDACC__ 1
#include "cuda_runtime.h"
#endif
