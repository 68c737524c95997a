// What every CUDA or HIP file sees without including anything.
#pragma once

#include "__gocc_attributes.h"
#ifdef __CUDACC_RTC__
#include "__gocc_nvrtc.h"
#else
#include "__gocc_libc.h"
#endif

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
// --genco reads a .cu file as HIP. Its host functions are checked though not compiled, and may call CUDA's runtime.
#ifdef __gocc_cuda_source
#define __gocc_cuda_runtime_constants
#define __gocc_cuda_runtime_functions
#define __gocc_cuda_runtime_templates
#define __gocc_cuda_runtime_types
#endif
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
#ifndef __AMDGCN__
#define __gocc_cuda_device_graphs
#ifdef __CUDACC_RDC__
#define __gocc_cuda_device_runtime
#endif
#endif
// Under nvcc these come from GCC. A test of one that is missing would quietly take the other branch.
#define __FLOAT_WORD_ORDER__ __ORDER_LITTLE_ENDIAN__
#define __STDC_IEC_559__ 1
// CUDA code tells the device's pass by this macro, whatever the GPU. The level has no feature that AMD's GPUs lack.
#if defined __AMDGCN__ && !defined __HIP__ && !defined __gocc_host_side
#define __CUDA_ARCH__ 600
#endif

#ifdef __CUDA_ARCH__
#define CUDA_DOUBLE_MATH_FUNCTIONS 1
#endif
// These take a compute capability such as 103. A family holds the later chips of its generation, other than sm_101.
#define __CUDA_ARCH_HAS_FEATURE__(feature) __CUDA_ARCH_FEAT_##feature
#ifdef __CUDA_ARCH_SPECIFIC__
#define __CUDA_HAS_ARCH_SPECIFIC(chip) ((chip) * 10 == __CUDA_ARCH_SPECIFIC__)
#else
#define __CUDA_HAS_ARCH_SPECIFIC(chip) 0
#endif
#ifdef __CUDA_ARCH_FAMILY_SPECIFIC__
#define __CUDA_HAS_ARCH_FAMILY_SPECIFIC(chip)                                                          \
  ((chip) == 101 || __CUDA_ARCH__ == 1010 ? (chip) * 10 == __CUDA_ARCH__                               \
                                          : (chip) * 10 <= __CUDA_ARCH__ && __CUDA_ARCH__ < (chip) * 10 + 100)
#else
#define __CUDA_HAS_ARCH_FAMILY_SPECIFIC(chip) 0
#endif
#ifndef __CUDACC_RTC_MINIMAL__
#include "cuda_runtime.h"
#endif
#endif
