#pragma once
#include "halves.h"
#if defined __cplusplus && defined __gocc_is_hip
__gocc_SMALL_FLOAT(__hip_bfloat16, __hip_bfloat162, __hip_bfloat16_raw, 7, bfloat16, bfloat162, __gocc_COPIES_ITSELF)
#elif defined __cplusplus
__gocc_SMALL_FLOAT(__nv_bfloat16, __nv_bfloat162, __nv_bfloat16_raw, 7, bfloat16, bfloat162, __gocc_COPIES_ITSELF)
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
#endif
