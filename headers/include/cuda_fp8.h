#pragma once

#include "cuda_bf16.h"

#ifdef __cplusplus
#define __gocc_fp8
#define __gocc_microscaling
#endif

#define __CUDA_FP8_TYPES_EXIST__
