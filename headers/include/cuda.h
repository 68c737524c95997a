// CUDA's driver API.
#pragma once

#include "stddef.h"
#include "stdint.h"

#define __gocc_cuda_driver_constants
#define __gocc_cuda_driver_functions
#define __gocc_cuda_driver_types
#define __gocc_cuda_runtime_types

#define __cuda_cuda_h__
#define CUDA_VERSION 12090
#define CUDAAPI
#define CUDA_CB
#define CU_LAUNCH_PARAM_END ((void *)0)
#define CU_LAUNCH_PARAM_BUFFER_POINTER ((void *)1)
#define CU_LAUNCH_PARAM_BUFFER_SIZE ((void *)2)
#define CU_STREAM_LEGACY ((CUstream)1)
#define CU_STREAM_PER_THREAD ((CUstream)2)
