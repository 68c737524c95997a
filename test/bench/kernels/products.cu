// Products, attention and pairwise forces: tiles in shared memory, and sums in registers.
#include <cuda_fp16.h>

__global__ void naive(int n, const float *a, const float *b, float *c) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= n || column >= n) return;
  float sum = 0;
  for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}

__global__ void __launch_bounds__(256) tiled(int n, const float *__restrict__ a, const float *__restrict__ b, float *c) {
  __shared__ float left[16][64], right[16][64];
  const int row = threadIdx.x / 16 * 4;
  const int column = threadIdx.x % 16 * 4;
  float sums[4][4] = {};
  for (int start = 0; start < n; start += 16) {
    for (int i = threadIdx.x; i < 1024; i += 256) {
      left[i % 16][i / 16] = a[(blockIdx.y * 64 + i / 16) * n + start + i % 16];
      right[i / 64][i % 64] = b[(start + i / 64) * n + blockIdx.x * 64 + i % 64];
    }
    __syncthreads();
    for (int k = 0; k < 16; ++k)
      for (int i = 0; i < 4; ++i)
        for (int j = 0; j < 4; ++j) sums[i][j] += left[k][row + i] * right[k][column + j];
    __syncthreads();
  }
  for (int i = 0; i < 4; ++i) {
    float *to = &c[(blockIdx.y * 64 + row + i) * n + blockIdx.x * 64 + column];
    *reinterpret_cast<float4 *>(to) = {sums[i][0], sums[i][1], sums[i][2], sums[i][3]};
  }
}

__global__ void __launch_bounds__(64) attend(int length, const float *q, const float *k, const float *v, float *out) {
  constexpr int depth = 32;
  __shared__ float keys[64][depth], values[64][depth];
  const int row = blockIdx.x * 64 + threadIdx.x;
  float query[depth], mixed[depth] = {};
  for (int d = 0; d < depth; ++d) query[d] = q[row * depth + d];
  float peak = -1e30f, total = 0;
  for (int start = 0; start < length; start += 64) {
    for (int d = 0; d < depth; ++d) {
      keys[threadIdx.x][d] = k[(start + threadIdx.x) * depth + d];
      values[threadIdx.x][d] = v[(start + threadIdx.x) * depth + d];
    }
    __syncthreads();
    for (int j = 0; j < 64; ++j) {
      float score = 0;
      for (int d = 0; d < depth; ++d) score += query[d] * keys[j][d];
      const float higher = fmaxf(peak, score);
      const float fade = __expf(peak - higher);
      const float weight = __expf(score - higher);
      total = total * fade + weight;
      for (int d = 0; d < depth; ++d) mixed[d] = mixed[d] * fade + weight * values[j][d];
      peak = higher;
    }
    __syncthreads();
  }
  for (int d = 0; d < depth; ++d) out[row * depth + d] = mixed[d] / total;
}

struct alignas(16) Halves {
  __half items[8];
};

__global__ void add_bias(int columns, const Halves *in, const Halves *bias, Halves *out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const Halves x = in[i];
  const Halves b = bias[i % columns];
  Halves y;
  for (int k = 0; k < 8; ++k) y.items[k] = __float2half(fmaxf(__half2float(x.items[k]) + __half2float(b.items[k]), 0));
  out[i] = y;
}

__global__ void attract(int n, const float4 *bodies, float3 *forces) {
  extern __shared__ float4 near[];
  const float4 self = bodies[blockIdx.x * blockDim.x + threadIdx.x];
  float3 force = {};
  for (int start = 0; start < n; start += blockDim.x) {
    near[threadIdx.x] = bodies[start + threadIdx.x];
    __syncthreads();
#pragma unroll 8
    for (int j = 0; j < blockDim.x; ++j) {
      const float3 d = {near[j].x - self.x, near[j].y - self.y, near[j].z - self.z};
      const float inverse = rsqrtf(d.x * d.x + d.y * d.y + d.z * d.z + 1e-4f);
      const float pull = near[j].w * inverse * inverse * inverse;
      force = {force.x + d.x * pull, force.y + d.y * pull, force.z + d.z * pull};
    }
    __syncthreads();
  }
  forces[blockIdx.x * blockDim.x + threadIdx.x] = force;
}

__global__ void sparse(int rows, const int *starts, const int *columns, const double *a, const double *x, double *y) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  y[row] = 0;
  for (int i = starts[row]; i < starts[row + 1]; ++i) y[row] += a[i] * x[columns[i]];
}
