// What the random kernels of lockstep_test.go stand in. Each is built twice, and the copy that may call a recursive
// function with a barrier stays on fibers.
#include <stdio.h>
#include <string.h>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#define cudaMallocManaged hipMallocManaged
#define cudaDeviceSynchronize hipDeviceSynchronize
#define AMONG_ACTIVE(value, from) __shfl(value, from % 64u)
#define VOTE(condition) __popcll(__ballot(condition))
#else
#define AMONG_ACTIVE(value, from) __shfl_sync(__activemask(), value, from % 32u)
#define VOTE(condition) __ballot_sync(__activemask(), condition)
#endif

constexpr unsigned BLOCKS = 3, WORDS = BLOCKS * 1024 * 2 + 16;

__device__ void keep_on_fibers(unsigned depth) {
  __syncthreads();
  if (depth) keep_on_fibers(depth - 1);
  __syncthreads();
}

__noinline__ __device__ unsigned exchange(unsigned *tile, unsigned own, unsigned value, unsigned other) {
  tile[own] = value;
  __syncthreads();
  value = tile[other];
  __syncthreads();
  return value;
}

__noinline__ __device__ void mix(unsigned &variable, unsigned value) { variable = variable * 7 + value + threadIdx.x; }

#define EXCHANGE(v, by) \
  tile[rank] = v; \
  __syncthreads(); \
  v += tile[(rank + by) % size]; \
  __syncthreads()
#define EXCHANGE_IN_CALL(v, by) v ^= exchange(tile, rank, v, (rank + by) % size)
#define COUNT(v, by) v += __syncthreads_count((v + by) % 3u)
#define SHUFFLE(kind) v0 += __shfl##kind SHUFFLE_ARGUMENTS
#define SHUFFLE_ARGUMENTS(v, by) (~0u, v, by % 32u)
#define SET_LOCAL(v, value) local[v % 4] = value
#define ADD_TO_TOTAL(v, value) atomicAdd(out + WORDS - 1 - v % 16, value)
#define CALL(v, value) mix(v, value)
// A thread in the middle has to go first.
#define HAND_OVER(v) \
  if (rank == size / 2) atomicExch(&flag, v | 1); \
  while (!atomicAdd(&flag, 0)) {} \
  v += atomicAdd(&flag, 0)

typedef void Kernel(const unsigned *in, unsigned *out, int n);
Kernel *kernels[3][2];

#define KERNEL(number, ...) \
  template <bool on_fibers> __global__ void kernel##number(const unsigned *in, unsigned *out, int n) { \
    __shared__ unsigned tile[1024], flag; \
    const unsigned x = threadIdx.x, size = blockDim.x * blockDim.y * blockDim.z; \
    const unsigned rank = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + x, lane = rank % warpSize; \
    const unsigned id = blockIdx.x * size + rank; \
    unsigned u = n, v0 = in[id % 2048], v1 = rank, v2 = 5, v3 = blockIdx.x, local[4] = {1, 2, x, 4}; \
    auto save = [&] { \
      out[2 * id] = ((v0 * 33 + v1) * 33 + v2) * 33 + v3; \
      out[2 * id + 1] = local[0] + local[1] * 3 + local[2] * 5 + local[3] * 7 + u; \
    }; \
    if (on_fibers && n < 0) keep_on_fibers(n); \
    tile[rank] = 0; \
    if (rank == 0) flag = 0; \
    __syncthreads(); \
    __VA_ARGS__ \
    save(); \
  } \
  bool is_listed##number = (kernels[number][0] = kernel##number<false>, kernels[number][1] = kernel##number<true>);

int main() {
  unsigned *in, *out[2];
  cudaMallocManaged(&in, 2048 * sizeof *in);
  for (unsigned i = 0, value = 1; i < 2048; i++) in[i] = (value = value * 1664525 + 1013904223) >> 12;
  for (unsigned *&results : out) cudaMallocManaged(&results, WORDS * sizeof *results);
  const dim3 shapes[] = {{1}, {33}, {256}, {1024}, {64, 2}, {16, 4, 3}, {7, 5, 2}, {50, 3}};
  int n = 9;
  for (auto &pair : kernels)
    for (dim3 shape : shapes) {
      n += 2;
      for (int way = 0; way < 2; way++) {
        memset(out[way], 0, WORDS * sizeof(unsigned));
        pair[way]<<<BLOCKS, shape>>>(in, out[way], n);
        if (cudaDeviceSynchronize()) return 1;
      }
      for (unsigned i = 0; i < WORDS; i++)
        if (out[0][i] != out[1][i])
          return printf("kernel %ld, width %u: word %u differs\n", &pair - kernels, shape.x, i), 1;
    }
}
