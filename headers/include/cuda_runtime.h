// CUDA's runtime API.
#pragma once

#include "__gocc_runtime.h"

#define CUDA_VERSION 12090
#define CUDART_VERSION 12090
