#ifndef __CUDA_FP8_H__
#define __CUDA_FP8_H__
#define __CUDA_FP8_HPP__

#include "cuda_bf16.h"

#ifdef __cplusplus
#define __gocc_fp8
#define __gocc_microscaling
#define __CUDA_FP8_TYPES_EXIST__
#endif

#endif
