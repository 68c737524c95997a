#ifndef __CUDA_FP6_H__
#define __CUDA_FP6_H__
#define __CUDA_FP6_HPP__

#include "cuda_fp8.h"

#ifdef __cplusplus
#define __CUDA_FP6_TYPES_EXIST__
#endif

#endif
