#pragma once

#if !defined __cplusplus
#error "<mma.h> needs C++"
#endif

#include "cuda_bf16.h"

#define __gocc_wmma
