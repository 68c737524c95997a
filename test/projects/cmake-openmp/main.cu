#include <omp.h>
#include <stdio.h>

#ifndef _OPENMP
#error "nvcc defines it on both sides"
#endif

extern "C" int total(const int *values);

__global__ void square(int *values, int i) { values[i] = (i + 1) * (i + 1); }

int main() {
  int *values;
  cudaMallocManaged(&values, 3 * sizeof *values);
#pragma omp parallel num_threads(3)
  square<<<1, 1>>>(values, omp_get_thread_num());
  cudaDeviceSynchronize();
  printf("%d\n", total(values));
}
