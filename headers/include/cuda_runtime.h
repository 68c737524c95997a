// CUDA's runtime API.
#pragma once

#include "__gocc_attributes.h"
#include "__gocc_cuda_runtime_flags.h"
#include "stddef.h"

#define __gocc_coordinates
#define __gocc_cuda_runtime_constants
#define __gocc_cuda_runtime_functions
#define __gocc_cuda_runtime_templates
#define __gocc_cuda_runtime_types
#define __gocc_launch
#define __gocc_vectors

#ifndef __CUDACC_RTC__
#define CUDA_VERSION 12090
#endif
#define CUDART_VERSION 12090
#define CUDARTAPI
#define CUDART_CB
#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)
// These are for device code.
#define cudaStreamTailLaunch ((cudaStream_t)3)
#define cudaStreamFireAndForget ((cudaStream_t)4)
#define cudaStreamGraphTailLaunch ((cudaStream_t)0x0100000000000000)
#define cudaStreamGraphFireAndForget ((cudaStream_t)0x0200000000000000)
#define cudaStreamGraphFireAndForgetAsSibling ((cudaStream_t)0x0300000000000000)

// What counts is the macro at this point, and a CUDA file has come by here before its first line.
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define __CUDART_API_PER_THREAD_DEFAULT_STREAM
#endif

// The library keeps a function's first form under its plain name.
#define cudaGetDeviceProperties cudaGetDeviceProperties_v2
#define cudaSignalExternalSemaphoresAsync cudaSignalExternalSemaphoresAsync_v2
#define cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_v2
#define cudaWaitExternalSemaphoresAsync cudaWaitExternalSemaphoresAsync_v2

// Programs test the toolkit's include guards to learn what has been declared.
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define __VECTOR_TYPES_H__
