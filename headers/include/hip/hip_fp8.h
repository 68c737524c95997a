#pragma once

#include "../cuda_fp8.h"
#include "hip_bf16.h"
#include "hip_fp16.h"
