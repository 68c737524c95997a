#include <cstdio>
#include <hip/hip_runtime.h>

__device__ int collatz(int);
__managed__ int steps;

__global__ void count(int n) {
  for (; n != 1; n = collatz(n)) steps++;
}

int main() {
  count<<<1, 1>>>(27);
  if (hipDeviceSynchronize() != hipSuccess) return 1;
  std::printf("%d steps\n", steps);
}
