// The softmax of each row of a matrix. Launch it with one block of 32 threads for each row.
#include <math.h>

constexpr int lanes = 32;

// Combines the values of a warp's threads, and gives each of them the result.
template <class T, class Combine> __device__ T warpReduce(T value, Combine combine) {
#pragma unroll
  for (int distance = lanes / 2; distance > 0; distance /= 2)
    value = combine(value, __shfl_xor_sync(0xffffffff, value, distance));
  return value;
}

extern "C" __global__ void softmax(const float *__restrict__ in, float *__restrict__ out, int columns) {
  in += size_t(blockIdx.x) * columns;
  out += size_t(blockIdx.x) * columns;

  // Subtracting the largest value keeps expf from overflowing.
  float largest = -INFINITY;
  for (int i = threadIdx.x; i < columns; i += lanes) largest = fmaxf(largest, in[i]);
  largest = warpReduce(largest, [](float a, float b) { return fmaxf(a, b); });

  float sum = 0;
  for (int i = threadIdx.x; i < columns; i += lanes) sum += out[i] = expf(in[i] - largest);
  sum = warpReduce(sum, [](float a, float b) { return a + b; });

  for (int i = threadIdx.x; i < columns; i += lanes) out[i] /= sum;
}
