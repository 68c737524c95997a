#ifndef HIP_INCLUDE_HIP_HIP_FP16_H
#define HIP_INCLUDE_HIP_HIP_FP16_H

#include "../__gocc_half.h"

#ifdef __CUDA__
#include "../cuda_fp16.h"
#else
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
#endif

#ifdef __cplusplus
#define __gocc_half
#endif

// The declarations are read later, so note what is defined now.
#ifdef __HIP_NO_HALF_CONVERSIONS__
#define __gocc_no_half_conversions
#endif
#ifdef __HIP_NO_HALF_OPERATORS__
#define __gocc_no_half_operators
#define __gocc_no_half2_operators
#endif
#ifdef HIP_NO_HALF
#define __gocc_no_half_names
#endif

#define HIPRT_ZERO_FP16 __ushort_as_half(0x0000)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3c00)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define HIPRT_INF_FP16 __ushort_as_half(0x7c00)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7fff)

#endif
