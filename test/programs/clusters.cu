// The blocks of a cluster read each other's shared memory.
// GPUs: sm_90
#include <cooperative_groups.h>
#include "Inputs/report.h"

__global__ void __cluster_dims__(4) pass_on(int *out) {
  __shared__ int own[32];
  auto cluster = cooperative_groups::this_cluster();
  own[threadIdx.x] = 100 * blockIdx.x + threadIdx.x;
  cluster.sync();
  out[32 * blockIdx.x + threadIdx.x] = cluster.map_shared_rank(own, (cluster.block_rank() + 1) % 4)[31 - threadIdx.x];
  cluster.sync();
}

int main() {
  int *out = managed<int>(12 * 32);
  pass_on<<<12, 32>>>(out);
  compare("neighbours", out, 12 * 32, [](int i) { return 100 * (i / 128 * 4 + (i / 32 + 1) % 4) + 31 - i % 32; });
  pass_on<<<6, 32>>>(out);
  puts(cudaGetErrorName(cudaGetLastError()));
}
