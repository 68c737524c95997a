// A kernel with calls of every kind and variables in every space, for other compilers to make PTX of.
#if defined KERNELS_ONLY && !defined __NVCC__
#include <__clang_cuda_builtin_vars.h>
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
extern "C" __device__ int printf(const char *, ...);
#else
#include <cstdio>
#endif

#define APART __host__ __device__ __attribute__((noinline))

struct Mixed {
  char tag;
  double scale;
  short steps[3];
};

struct Shape {
  APART virtual int area(int side) const { return side * side; }
};
struct Triangle : Shape {
  APART int area(int side) const override { return side * side / 2; }
};

APART Mixed turned(Mixed m, int by) {
  m.steps[by % 3] += m.tag;
  m.scale *= -by;
  return m;
}
APART int digit_sum(unsigned n) { return n < 10 ? n : n % 10 + digit_sum(n / 10) * 2; }
APART int area_of(const Shape &shape, int side) { return shape.area(side); }
APART int second(const int *p) { return p[1]; }

__host__ __device__ int work(Mixed m, int t, const int *neighbours, const int *table) {
  int own[4] = {t, t + 1, t + 2, t + 3};
  m = turned(m, t);
  const int area = t % 2 ? area_of(Triangle(), t) : area_of(Shape(), t);
  return m.steps[t % 3] + m.scale + digit_sum(t * 37) + area + second(own + t % 3) + second(neighbours) + second(table);
}

__constant__ int weights[5] = {2, 3, 5, 7, 11};

extern "C" __global__ void compute(Mixed m, int *out, int extra) {
  __shared__ int tile[65];
  const int t = threadIdx.x;
  tile[t + 1] = t * t;
  __syncthreads();
  out[t + extra] = work(m, t, tile + 63 - t, weights + t % 4);
  if (t == 63) printf("thread %d has %d\n", t, m.steps[t % 3 + 2]);
}

#ifndef KERNELS_ONLY
int main(int argc, char **) {
  const Mixed m = {3, 0.5, {4, 5, 6}};
  int *out, right = 0;
  cudaMallocManaged(&out, 64 * sizeof(int));
  compute<<<1, 64>>>(m, out, argc - 1);
  cudaDeviceSynchronize();
  for (int t = 0; t < 64; t++) {
    const int neighbours[] = {0, (63 - t) * (63 - t)}, table[] = {2, 3, 5, 7, 11};
    right += out[t] == work(m, t, neighbours, table + t % 4);
  }
  printf("%d of 64 right\n", right);
}
#endif
