#include <cstdio>

__global__ void square() { printf("%d\n", blockIdx.x * blockIdx.x); }

int main() {
  square<<<3, 1>>>();
  return cudaDeviceSynchronize();
}
