#ifndef HIP_INCLUDE_HIP_HIP_FP8_H
#define HIP_INCLUDE_HIP_HIP_FP8_H

#include "hip_bf16.h"
#include "hip_fp16.h"

#ifdef __CUDA__
#include "../cuda_fp8.h"
#else
#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP8_H_
#endif

#ifdef __cplusplus
#define __gocc_fp8
#endif

// Whether the GPU has instructions for fp8, and which formats it then has.
#if defined __gfx940__ || defined __gfx941__ || defined __gfx942__
#define HIP_FP8_CVT_FAST_PATH 1
#define HIP_FP8_TYPE_FNUZ 1
#define HIP_FP8_TYPE_OCP 0
#elif defined __gfx1200__ || defined __gfx1201__
#define HIP_FP8_CVT_FAST_PATH 1
#define HIP_FP8_TYPE_FNUZ 0
#define HIP_FP8_TYPE_OCP 1
#else
#define HIP_FP8_CVT_FAST_PATH 0
#define HIP_FP8_TYPE_FNUZ 1
#define HIP_FP8_TYPE_OCP 1
#endif

#endif
