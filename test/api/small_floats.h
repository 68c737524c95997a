// Lets a check give a half or a bfloat16.
#pragma once
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "check.h"

EITHER_SIDE Result result_of(__half x) { return {__half_raw(x).x, HALF}; }
EITHER_SIDE Result result_of(__nv_bfloat16 x) { return {__nv_bfloat16_raw(x).x, BFLOAT16}; }
