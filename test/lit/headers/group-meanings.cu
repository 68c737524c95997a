// Where the vendors' cooperative groups differ, the language decides.
// RUN: %gocc run -O0 %s | FileCheck %s --check-prefix=CUDA
// RUN: %gocc run -O0 -x hip --offload-arch=gfx1100 %s | FileCheck %s --check-prefix=HIP
// REQUIRES: llc, opt
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
namespace cg = cooperative_groups;

__global__ void k() {
  const int lane = threadIdx.x;
  const auto all = cg::coalesced_threads();
  const auto odd = cg::binary_partition(all, lane % 2);
  const auto low = cg::labeled_partition(all, lane < 8);
  const cg::coalesced_group tile = cg::tiled_partition<8>(cg::this_thread_block());
  const half2 pair = all.shfl(half2(0, lane), 5);
  // Lanes 0 and 16 are added first, and cancel.
  const float sum = cg::reduce(all, lane == 0 ? 1e30f : lane == 16 ? -1e30f : 1, cg::plus<float>());
  if (lane != 1) return;
  // CUDA: grid 1, odd 1 of 2, low 1, tiles 4, votes 4, pair 5, sum 30
  // HIP: grid 32, odd 0 of 1, low 0, tiles 4, votes 8, pair 5, sum 30
  printf("grid %d, odd %d of %d, low %d, tiles %d, votes %d, pair %g, sum %g\n", cg::this_grid().group_dim().x,
         odd.meta_group_rank(), odd.meta_group_size(), low.meta_group_rank(), tile.meta_group_size(),
         (int)sizeof all.ballot(1), (float)pair.y, sum);
}

int main() {
  k<<<1, 32>>>();
  return cudaDeviceSynchronize();
}
