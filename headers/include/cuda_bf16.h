#ifndef __CUDA_BF16_H__
#define __CUDA_BF16_H__
#define __CUDA_BF16_HPP__

#include "cuda_fp16.h"

#ifdef __cplusplus
#define __gocc_bfloat16
#define __CUDA_BF16_TYPES_EXIST__
#endif

// The declarations are read later, so note what is defined now.
#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define __gocc_no_bfloat16_conversions
#endif
#ifdef __CUDA_NO_BFLOAT16_OPERATORS__
#define __gocc_no_bfloat16_operators
#endif
#ifdef __CUDA_NO_BFLOAT162_OPERATORS__
#define __gocc_no_bfloat162_operators
#endif
#ifdef CUDA_NO_BFLOAT16
#define __gocc_no_bfloat16_names
#endif

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)

#endif
