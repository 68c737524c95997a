// Each job is a kernel, or without __CUDACC__ the same loop in C. The argument names the job.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __CUDACC__
#define FUNCTION __global__
#define HELPER __device__
#define INDEX(axis) (blockIdx.axis * blockDim.axis + threadIdx.axis)
#define EACH(i, n) int i = INDEX(x); if (i < n)
#define EACH_BY_STRIDES(i, n) for (int i = INDEX(x); i < n; i += gridDim.x * blockDim.x)
#define EACH_INNER(column, row, n) int column = INDEX(x), row = INDEX(y); if (column > 0 && row > 0 && column < n - 1 && row < n - 1)
#define CALL(function, grid, block) function<<<grid, block>>>
#define ALLOCATE(p, size) cudaMallocManaged(&p, size)
#else
#define FUNCTION __attribute__((noinline))
#define HELPER static
#define EACH(i, n) for (int i = 0; i < n; i++)
#define EACH_BY_STRIDES EACH
#define EACH_INNER(column, row, n) for (int row = 1; row < n - 1; row++) for (int column = 1; column < n - 1; column++)
#define CALL(function, grid, block) function
#define ALLOCATE(p, size) p = malloc(size)
#endif

enum { SIDE = 1024, COUNT = SIDE * SIDE };

FUNCTION void saxpy(int n, const float *x, float *y) { EACH(i, n) y[i] += 2 * x[i]; }
FUNCTION void stride(int n, const float *x, float *y) { EACH_BY_STRIDES(i, n) y[i] += 2 * x[i]; }

FUNCTION void stencil(int n, const float *x, float *y) {
  EACH_INNER(c, r, n) y[r * n + c] = (x[r * n + c - 1] + x[r * n + c + 1] + x[(r - 1) * n + c] + x[(r + 1) * n + c]) / 4;
}

HELPER float escape(float a, float b) {
  int steps = 0;
  for (float x = 0, y = 0, next; steps < 200 && x * x + y * y < 4; steps++) next = x * x - y * y + a, y = 2 * x * y + b, x = next;
  return steps;
}

FUNCTION void fractal(int n, float *y) { EACH_INNER(c, r, n) y[r * n + c] = escape(3.0f * c / n - 2, 2.0f * r / n - 1); }

int main(int argc, char **argv) {
  float *x, *y;
  ALLOCATE(x, COUNT * sizeof *x), ALLOCATE(y, COUNT * sizeof *y);
  for (int i = 0; i < COUNT; i++) x[i] = y[i] = i % 7;
#define JOB(name, times) for (int i = 0; i < times && argc > 1 && strcmp(argv[1], #name) == 0; i++)
  JOB(saxpy, 2000) CALL(saxpy, COUNT / 256, 256)(COUNT, x, y);
  JOB(stride, 2000) CALL(stride, 64, 256)(COUNT, x, y);
  JOB(stencil, 1000) CALL(stencil, dim3(SIDE / 16, SIDE / 16), dim3(16, 16))(SIDE, x, y);
  JOB(fractal, 2) CALL(fractal, dim3(SIDE / 16, SIDE / 16), dim3(16, 16))(SIDE, y);
#ifdef __CUDACC__
  cudaDeviceSynchronize();
#endif
  printf("%g\n", y[COUNT / 2 + 100]);
}
