#pragma once

#include "cuda_bf16.h"

#ifdef __cplusplus
#define __gocc_fp8
#endif

#define __CUDA_FP8_TYPES_EXIST__
