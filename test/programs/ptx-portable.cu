// PTX's instructions on memory and for warps, as they also run on AMD's GPUs. A wavefront of 64 lanes is two warps.
// GPUs: gfx90a gfx1100 sm_90
#include <cuda_fp16.h>

#include "Inputs/report.h"

static __device__ unsigned shared(const void *p) { return __cvta_generic_to_shared(p); }

static __device__ __noinline__ unsigned add_cc(unsigned x, unsigned y) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(x) : "r"(y));
  return x;
}

// The block is 32 by 2.
__global__ void warps(unsigned (*out)[64]) {
  const unsigned i = threadIdx.y * 32 + threadIdx.x;
  asm("{ .reg .b32 n; mov.u32 n, %lanemask_le; popc.b32 n, n; mov.u32 %0, %laneid; add.u32 %0, %0, n;"
      "mov.u32 n, %warpid; mad.lo.u32 %0, n, 100, %0; }" : "=r"(out[0][i]));
  asm volatile("{ .reg .pred p; shfl.sync.down.b32 %0|p, %1, 3, (24 << 8) | 31, -1; @!p add.u32 %0, %0, 100; }"
               : "=r"(out[1][i]) : "r"(i));
  asm volatile("{ .reg .pred p, q; setp.lt.u32 p, %1, 35; vote.sync.ballot.b32 %0, !p, -1; vote.sync.uni.pred q, p, -1;"
               "@q add.u32 %0, %0, 1; }" : "=r"(out[2][i]) : "r"(i));
  asm volatile("match.any.sync.b64 %0, %1, -1;" : "=r"(out[3][i]) : "l"((unsigned long long)(i / 4) << 33));
  asm volatile("{ .reg .b32 n; redux.sync.min.s32 %0, %1, -1; redux.sync.add.s32 n, %1, -1; add.s32 %0, %0, n; }"
               : "=r"(out[4][i]) : "r"(20 - i));
  asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, 35; bar.red.popc.u32 %0, 0, p; }" : "=r"(out[5][i]) : "r"(i));
  add_cc(i, -10);
  asm volatile("addc.u32 %0, 100, 0;" : "=r"(out[6][i]));
}

__global__ void memory(float *out, const float *in) {
  __shared__ __align__(8) float tile[64][2];
  asm volatile("cp.async.ca.shared.global [%0], [%1], 8, %2; cp.async.wait_all; bar.sync 0;"
               ::"r"(shared(tile[threadIdx.x])), "l"(in + 2 * threadIdx.x), "r"(threadIdx.x % 2 ? 4 : 8) : "memory");
  float x, y;
  asm volatile("ld.shared.v2.f32 {%0, %1}, [%2+-8];" : "=f"(x), "=f"(y) : "r"(shared(tile + 64 - threadIdx.x)) : "memory");
  asm volatile("" : "+f"(x));
  asm volatile("red.global.add.f32 [%0], %1;" ::"l"(out + threadIdx.x), "f"(x + y) : "memory");
}

__host__ __device__ int entry(int row, int column) { return (row * 5 + column * 3) % 7 - 3; }

// Each warp multiplies 16 rows of a matrix with the transpose of its first 8.
__global__ void product(float (*out)[8]) {
  __shared__ __align__(16) __half matrix[32][16];
  for (int i = threadIdx.x; i < 32 * 16; i += 64) matrix[i / 16][i % 16] = entry(i / 16, i % 16);
  __syncthreads();
  const int lane = threadIdx.x % 32, top = threadIdx.x / 32 * 16;
  float *upper = out[top + lane / 4] + lane % 4 * 2, *lower = upper + 8 * 8;
  asm volatile("{ .reg .b32 a<4>, b<2>; ldmatrix.sync.aligned.m8n8.x4.shared.b16 {a0, a1, a2, a3}, [%4];"
               "ldmatrix.sync.aligned.m8n8.x2.shared.b16 {b0, b1}, [%5];"
               "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {a0, a1, a2, a3}, {b0, b1},"
               "  {%0, %1, %2, %3}; }"
               : "+f"(upper[0]), "+f"(upper[1]), "+f"(lower[0]), "+f"(lower[1])
               : "r"(shared(matrix[top + lane % 16] + lane / 16 * 8)), "r"(shared(matrix[lane % 8] + lane / 8 % 2 * 8))
               : "memory");
}

int main() {
  unsigned *out = managed<unsigned>(7 * 64);
  warps<<<1, dim3(32, 2)>>>((unsigned (*)[64])out);
  compare("lanes", out, 64, [](int i) { return i / 32 * 100 + i % 32 * 2 + 1; });
  compare("shfl", out + 64, 64, [](int i) { return i % 8 < 5 ? i + 3 : i + 100; });
  compare("vote", out + 128, 64, [](int i) { return i < 32 ? 1 : ~7u; });
  compare("match", out + 192, 64, [](int i) { return 15u << (i & 28); });
  compare("redux", out + 256, 64, [](int i) { return 20 - (i | 31) + 32 * (20 - (i & 32)) - 496; });
  compare("bar.red", out + 320, 64, [](int) { return 35; });
  compare("carry", out + 384, 64, [](int i) { return 100 + (i >= 10); });

  float *in = managed<float>(128), *sums = managed<float>(256);
  for (int i = 0; i < 128; i++) in[i] = i;
  memory<<<1, 64>>>(sums, in);
  compare("memory", sums, 64, [](int i) { return i % 2 ? 4 * (63 - i) + 1 : 2 * (63 - i); });
  sums = managed<float>(256);
  product<<<1, 64>>>((float (*)[8])sums);
  compare("mma", sums, 256, [](int i) {
    int sum = 0;
    for (int j = 0; j < 16; j++) sum += entry(i / 8, j) * entry(i % 8, j);
    return sum;
  });
}
