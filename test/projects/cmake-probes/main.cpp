// The system's compiler builds this file, against the toolkit's headers.
#include <cstdio>
#include <cuda_runtime.h>

void scale(int *values, int count, int factor);

int main() {
  int values[] = {1, 2, 3};
  int *on_device;
  cudaMalloc(&on_device, sizeof values);
  cudaMemcpy(on_device, values, sizeof values, cudaMemcpyHostToDevice);
  scale(on_device, 3, 7);
  cudaMemcpy(values, on_device, sizeof values, cudaMemcpyDeviceToHost);
  std::printf("%d %d %d\n", values[0], values[1], values[2]);
}
