// The module that the programs here load, as CUDA and as HIP.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

__device__ int term = 40;

extern "C" __global__ void add(char factor, int *out) { out[threadIdx.x] = term + factor * threadIdx.x; }
