// A CUDA file takes its device branches on AMD's GPUs too.
// REQUIRES: llc, libstdc++
// RUN: %gocc run --offload-arch=gfx90a %s | FileCheck %s

__host__ __device__ int side() {
#ifdef __CUDA_ARCH__
  return 1;
#else
  return 0;
#endif
}

__global__ void k(int *p) { *p = side(); }

int main(int count, char **) {
  int *p;
  int zeros[count + 1] = {0};
  cudaMallocManaged(&p, sizeof *p);
  k<<<1, 1>>>(p);
  cudaDeviceSynchronize();
  // CHECK: 1 0 0
  printf("%d %d %d\n", *p, side(), zeros[count]);
}
