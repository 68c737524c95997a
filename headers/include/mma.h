#pragma once

#if !defined __cplusplus
#error "<mma.h> needs C++"
#endif

#include "cuda_bf16.h"

#define __CUDA_MMA_H__
#define __gocc_wmma
