#include <stdio.h>

__global__ void saxpy(int n, float a, const float *x, float *y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}

int main() {
  const int n = 1000;
  float values[n], *x, *y;
  for (int i = 0; i < n; i++) values[i] = i;
  cudaMalloc(&x, sizeof values), cudaMalloc(&y, sizeof values);
  cudaMemcpy(x, values, sizeof values, cudaMemcpyHostToDevice), cudaMemset(y, 0, sizeof values);
  saxpy<<<(n + 255) / 256, 256>>>(n, 2, x, y);
  cudaMemcpy(values, y, sizeof values, cudaMemcpyDeviceToHost);
  printf("%g\n", values[n - 1]);
  return values[n - 1] != 2 * (n - 1);
}
