// The macros that the files of cooperative groups share.
#pragma once
#include "shorthand.h"
#define CG_FN __device__ __forceinline__
#if WARP_LANES == 64
#define CG_MASK unsigned long long
#else
#define CG_MASK unsigned
#endif
#ifdef __HIP__
#define CG_COUNT unsigned
#define CG_VOTES unsigned long long
#define CG_BY_VENDOR(nvidia, amd) amd
#else
#define CG_COUNT unsigned long long
#define CG_VOTES CG_MASK
#define CG_BY_VENDOR(nvidia, amd) nvidia
#endif
