#pragma once

#include "cuda_fp8.h"

#ifdef __cplusplus
#define __gocc_fp4
#endif
