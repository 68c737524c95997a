#ifndef __CUDA_FP16_H__
#define __CUDA_FP16_H__
#define __CUDA_FP16_HPP__

#include "__gocc_half.h"

#ifdef __cplusplus
#define __gocc_half
#define __CUDA_FP16_TYPES_EXIST__
#endif

// The declarations are read later, so note what is defined now.
#ifdef __CUDA_NO_HALF_CONVERSIONS__
#define __gocc_no_half_conversions
#endif
#ifdef __CUDA_NO_HALF_OPERATORS__
#define __gocc_no_half_operators
#endif
#ifdef __CUDA_NO_HALF2_OPERATORS__
#define __gocc_no_half2_operators
#endif
#ifdef CUDA_NO_HALF
#define __gocc_no_half_names
#endif

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)

#endif
