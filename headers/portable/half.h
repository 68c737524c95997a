#pragma once
#include "halves.h"
#ifdef __cplusplus
#ifdef __gocc_is_hip
__gocc_SMALL_FLOAT(__half, __half2, __half_raw, 10, half, half2, = default;)
#else
__gocc_SMALL_FLOAT(__half, __half2, __half_raw, 10, half, half2, __gocc_COPIES_ITSELF)
#endif
#ifndef CUDA_NO_HALF
typedef __half half;
typedef __half2 half2;
#endif
#endif
