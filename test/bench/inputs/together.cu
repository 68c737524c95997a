// Each job is a kernel whose threads work together, or without __CUDACC__ the same work as loops in C++.
// The argument names the job.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int COUNT = 1 << 20, WIDTH = 256, SIDE = 512, TILE = 16;

#ifdef __CUDACC__
#include <mma.h>
#define ALLOCATE(p) cudaMallocManaged(&p, COUNT * sizeof *p)
#define CALL(function, grid, block) function<<<grid, block>>>
typedef half Half;

__global__ void reduce(const float *in, float *out) {
  __shared__ float sums[WIDTH];
  const int t = threadIdx.x;
  sums[t] = in[blockIdx.x * WIDTH + t];
  __syncthreads();
  for (int half = WIDTH / 2; half > 0; half /= 2) {
    if (t < half) sums[t] += sums[t + half];
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = sums[0];
}

__global__ void shuffle(const float *in, float *out) {
  const int i = blockIdx.x * WIDTH + threadIdx.x;
  float sum = in[i];
  for (int bit = 16; bit > 0; bit /= 2) sum += __shfl_xor_sync(~0u, sum, bit);
  out[i] = sum;
}

__global__ void scan(const float *in, float *out) {
  __shared__ float sums[WIDTH];
  const int t = threadIdx.x;
  sums[t] = in[blockIdx.x * WIDTH + t];
  for (int distance = 1; distance < WIDTH; distance *= 2) {
    __syncthreads();
    const float left = t >= distance ? sums[t - distance] : 0;
    __syncthreads();
    sums[t] += left;
  }
  out[blockIdx.x * WIDTH + t] = sums[t];
}

__global__ void tiles(const float *a, const float *b, float *c) {
  __shared__ float left[TILE][TILE], right[TILE][TILE];
  const int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;
  float sum = 0;
  for (int start = 0; start < SIDE; start += TILE) {
    left[y][x] = a[row * SIDE + start + x];
    right[y][x] = b[(start + y) * SIDE + column];
    __syncthreads();
    for (int k = 0; k < TILE; k++) sum += left[y][k] * right[k][x];
    __syncthreads();
  }
  c[row * SIDE + column] = sum;
}

__global__ void mma(const Half *a, const Half *b, float *c) {
  using namespace nvcuda::wmma;
  const int top = blockIdx.y * TILE, first = blockIdx.x * TILE;
  fragment<matrix_a, TILE, TILE, TILE, half, row_major> left;
  fragment<matrix_b, TILE, TILE, TILE, half, row_major> right;
  fragment<accumulator, TILE, TILE, TILE, float> sum;
  fill_fragment(sum, 0);
  for (int start = 0; start < SIDE; start += TILE) {
    load_matrix_sync(left, a + top * SIDE + start, SIDE);
    load_matrix_sync(right, b + start * SIDE + first, SIDE);
    mma_sync(sum, left, right, sum);
  }
  store_matrix_sync(c + top * SIDE + first, sum, SIDE, mem_row_major);
}
#else
#define ALLOCATE(p) p = (decltype(p))malloc(COUNT * sizeof *p)
#define CALL(function, grid, block) function
#define FUNCTION __attribute__((noinline)) void
#define EACH(i, n) for (int i = 0; i < (n); i++)
typedef _Float16 Half;

FUNCTION reduce(const float *in, float *out) {
  EACH (block, COUNT / WIDTH) {
    float sums[WIDTH];
    EACH (t, WIDTH) sums[t] = in[block * WIDTH + t];
    for (int half = WIDTH / 2; half > 0; half /= 2) EACH (t, half) sums[t] += sums[t + half];
    out[block] = sums[0];
  }
}

FUNCTION shuffle(const float *in, float *out) {
  EACH (warp, COUNT / 32) {
    float sums[32], others[32];
    EACH (lane, 32) sums[lane] = in[warp * 32 + lane];
    for (int bit = 16; bit > 0; bit /= 2) {
      EACH (lane, 32) others[lane] = sums[lane ^ bit];
      EACH (lane, 32) sums[lane] += others[lane];
    }
    EACH (lane, 32) out[warp * 32 + lane] = sums[lane];
  }
}

FUNCTION scan(const float *in, float *out) {
  EACH (block, COUNT / WIDTH) {
    float sums[WIDTH], left[WIDTH];
    EACH (t, WIDTH) sums[t] = in[block * WIDTH + t];
    for (int distance = 1; distance < WIDTH; distance *= 2) {
      EACH (t, WIDTH) left[t] = t >= distance ? sums[t - distance] : 0;
      EACH (t, WIDTH) sums[t] += left[t];
    }
    EACH (t, WIDTH) out[block * WIDTH + t] = sums[t];
  }
}

template <class Factor> FUNCTION tiles(const Factor *a, const Factor *b, float *c) {
  for (int top = 0; top < SIDE; top += TILE)
    for (int first = 0; first < SIDE; first += TILE) {
      float left[TILE][TILE], right[TILE][TILE], sums[TILE][TILE] = {};
      for (int start = 0; start < SIDE; start += TILE) {
        EACH (y, TILE) EACH (x, TILE) left[y][x] = a[(top + y) * SIDE + start + x];
        EACH (y, TILE) EACH (x, TILE) right[y][x] = b[(start + y) * SIDE + first + x];
        EACH (y, TILE) EACH (k, TILE) EACH (x, TILE) sums[y][x] += left[y][k] * right[k][x];
      }
      EACH (y, TILE) EACH (x, TILE) c[(top + y) * SIDE + first + x] = sums[y][x];
    }
}

#define mma tiles
#endif

int main(int argc, char **argv) {
  float *in, *out;
  Half *halves;
  ALLOCATE(in);
  ALLOCATE(out);
  ALLOCATE(halves);
  for (int i = 0; i < COUNT; i++) {
    in[i] = i % 7;
    halves[i] = in[i];
  }
#define JOB(name, times) for (int i = 0; i < times && argc > 1 && strcmp(argv[1], #name) == 0; i++)
  JOB(reduce, 1000) CALL(reduce, COUNT / WIDTH, WIDTH)(in, out);
  JOB(shuffle, 200) CALL(shuffle, COUNT / WIDTH, WIDTH)(in, out);
  JOB(scan, 200) CALL(scan, COUNT / WIDTH, WIDTH)(in, out);
  JOB(tiles, 40) CALL(tiles, dim3(SIDE / TILE, SIDE / TILE), dim3(TILE, TILE))(in, in, out);
  JOB(mma, 10) CALL(mma, dim3(SIDE / TILE, SIDE / TILE), 32)(halves, halves, out);
#ifdef __CUDACC__
  cudaDeviceSynchronize();
#endif
  printf("%g\n", out[100]);
}
