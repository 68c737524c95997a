#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuda_fp16.h>
namespace cg = cooperative_groups;

__global__ void dot(const half2 *x, const half2 *y, float *out, int n) {
  cg::thread_block block = cg::this_thread_block();
  cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
  half2 sum = __float2half2_rn(0.0f);
  for (int i = blockIdx.x * blockDim.x + block.thread_rank(); i < n; i += gridDim.x * blockDim.x) sum = __hfma2(x[i], y[i], sum);
  float total = cg::reduce(warp, __low2float(sum) + __high2float(sum), cg::plus<float>());
  if (warp.thread_rank() == 0) atomicAdd(out, total);
}
