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
#define __gocc_min_max
#define __gocc_ordered_atomics
#define __gocc_rounding
#define __gocc_simd
#define __gocc_vectors
#define __gocc_warp

#ifdef __HIP__
#define __gocc_vector_operators
// hipcc defines these on both sides, and programs choose their code by them. Clang has since dropped them.
#if !defined __AMDGCN_WAVEFRONT_SIZE && !defined __NVPTX__
#if __has_builtin(__builtin_amdgcn_ballot_w32)
#define __AMDGCN_WAVEFRONT_SIZE__ 32
#else
#define __AMDGCN_WAVEFRONT_SIZE__ 64
#endif
#define __AMDGCN_WAVEFRONT_SIZE __AMDGCN_WAVEFRONT_SIZE__
#endif
#else
#define __gocc_old_spellings
#define __CUDACC__ 1
#include "cuda_runtime.h"
#endif
