#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
extern "C" {
__device__ int counter;
__device__ float unreached(float x) { return x + 1; }
__device__ float helper(float x, float y) { return x / y; }
__global__ void scale(float *out, float a) { out[0] = helper(out[1], a); }
}
template <class T, int N> __global__ void fill(T *out, char tag, T value) { out[N] = value + tag; }
