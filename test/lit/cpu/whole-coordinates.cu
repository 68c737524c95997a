// threadIdx and its kin are values of nvcc's types, so a copy holds the place of the thread that made it.
// REQUIRES: llc, libstdc++
// RUN: %gocc run %s | FileCheck %s
#include <type_traits>

template <class T> __device__ T from_next(T own) {
  __shared__ T all[4];
  all[threadIdx.x] = own;
  __syncthreads();
  return all[(threadIdx.x + 1) % 4];
}

__global__ void k(unsigned *out) {
  static_assert(std::is_same_v<decltype(threadIdx), const uint3> && std::is_same_v<decltype(::gridDim), const dim3>);
  auto place = threadIdx;
  place.y += 5;
  const auto &size = blockDim;
  auto [x, y, z] = blockIdx;
  out[threadIdx.x] = 1000 * from_next(threadIdx).x + 100 * place.y + 10 * size.x + x + y + z + sizeof threadIdx - 12;
}

int main() {
  unsigned *out;
  cudaMallocManaged(&out, 4 * sizeof *out);
  k<<<1, 4>>>(out);
  cudaDeviceSynchronize();
  // CHECK: 1540 540
  printf("%u %u\n", out[0], out[3]);
}
