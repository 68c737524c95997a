__constant__ float factor = 1;
__managed__ int calls = 100;

__device__ float scale(float x) { return atomicAdd(&calls, 1), factor * x; }
