// Cooperative groups, up to a barrier of the whole grid with as many blocks as the GPU holds at once.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include "Inputs/report.h"

namespace cg = cooperative_groups;

__global__ void rotate(int *values, int *spare, int count, int rounds) {
  cg::grid_group grid = cg::this_grid();
  for (int round = 0; round < rounds; round++) {
    for (int i = grid.thread_rank(); i < count; i += grid.size()) spare[i] = values[(i + 1000) % count] + 1;
    grid.sync();
    int *old = values;
    values = spare, spare = old;
  }
}

__global__ void tiles(int *out) {
  cg::thread_block block = cg::this_thread_block();
  auto tile = cg::tiled_partition<16>(block);
  int rank = block.thread_rank();
  out[rank] = cg::reduce(tile, rank, cg::plus<int>()) + 10000 * cg::inclusive_scan(tile, 1);
}

__global__ void halves(int *out) {
  auto tile = cg::tiled_partition<32>(cg::this_thread_block());
  auto half = cg::binary_partition(tile, threadIdx.x % 4 == 0);
  out[threadIdx.x] = 100 * half.size() + cg::reduce(half, (int)tile.thread_rank(), cg::greater<int>());
}

// The block that finishes last adds up what the others left.
__global__ void last_block(volatile int *parts, unsigned *done, int *total) {
  __shared__ bool is_last;
  if (threadIdx.x == 0) {
    parts[blockIdx.x] = blockIdx.x;
    __threadfence();
    is_last = atomicInc(done, gridDim.x) == gridDim.x - 1;
  }
  __syncthreads();
  for (int i = threadIdx.x; is_last && i < gridDim.x; i += blockDim.x) atomicAdd(total, parts[i]);
}

int main() {
  int count = 5003, rounds = 4, threads = 256, processors, each;
  int *values = managed<int>(count), *spare = managed<int>(count);
  for (int i = 0; i < count; i++) values[i] = i;
  MUST(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0));
  MUST(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&each, rotate, threads, 0));
  void *arguments[] = {&values, &spare, &count, &rounds};
  MUST(cudaLaunchCooperativeKernel((void *)rotate, processors * each, threads, arguments));
  compare("grid", values, count, [&](int i) { return (i + 1000 * rounds) % count + rounds; });
  puts(cudaGetErrorName(cudaLaunchCooperativeKernel((void *)rotate, processors * each + 1, threads, arguments)));
  cudaGetLastError();

  tiles<<<1, dim3(8, 4, 3)>>>(values);
  compare("tiles", values, 96, [](int i) { return i / 16 * 256 + 120 + 10000 * (i % 16 + 1); });
  halves<<<1, 64>>>(values);
  compare("halves", values, 64, [](int i) { return i % 4 ? 2431 : 828; });
  int *total = managed<int>(1);
  last_block<<<300, 64>>>(values, managed<unsigned>(1), total);
  compare("last block", total, 1, [](int) { return 299 * 150; });
}
