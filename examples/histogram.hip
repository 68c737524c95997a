// Counts how often each byte value occurs. A block counts in shared memory first,
// so that global memory sees one atomic addition for each bin and block.
#include <hip/hip_runtime.h>
#include <stdint.h>

constexpr int bins = 256;

extern "C" __global__ void __launch_bounds__(256)
histogram(const uint8_t *__restrict__ data, size_t size, unsigned *__restrict__ counts) {
  __shared__ unsigned local[bins];
  for (int bin = threadIdx.x; bin < bins; bin += blockDim.x) local[bin] = 0;
  __syncthreads();

  size_t stride = size_t(gridDim.x) * blockDim.x;
  for (size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x; i < size; i += stride)
    atomicAdd(&local[data[i]], 1u);
  __syncthreads();

  for (int bin = threadIdx.x; bin < bins; bin += blockDim.x)
    if (local[bin] != 0) atomicAdd(&counts[bin], local[bin]);
}
