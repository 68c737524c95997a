#ifndef __CUDA_FP4_H__
#define __CUDA_FP4_H__
#define __CUDA_FP4_HPP__

#include "cuda_fp6.h"

#ifdef __cplusplus
#define __CUDA_FP4_TYPES_EXIST__
#endif

#endif
