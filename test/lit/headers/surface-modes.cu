// CUDA's boundary modes hold on AMD's GPUs too. HIP has none, and counts x by the surface's own elements.
// RUN: %gocc run -O0 --offload-arch=gfx90a %s | FileCheck %s --check-prefix=CUDA
// RUN: %gocc run -O0 -x hip %s | FileCheck %s --check-prefix=HIP
// REQUIRES: llc, opt
#include <cuda_runtime.h>

__global__ void k(cudaSurfaceObject_t surface) {
#ifdef __HIP__
  float first, beyond;
  surf2Dread(&first, surface, 8, 1);
  surf2Dread(&beyond, surface, 16, 0);
  printf("%g %g\n", first, beyond); // HIP: 7 0
#else
  printf("%g %g %g\n", surf2Dread<float2>(surface, 16, 5, cudaBoundaryModeClamp).x, // CUDA: 7 5 0
         surf2Dread<float2>(surface, -8, 1, cudaBoundaryModeClamp).x, surf2Dread<float2>(surface, 16, 0, cudaBoundaryModeZero).x);
#endif
}

int main() {
  const float values[] = {1, 2, 3, 4, 5, 6, 7, 8};
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float2>();
  cudaResourceDesc resource = {cudaResourceTypeArray};
  cudaMallocArray(&resource.res.array.array, &format, 2, 2, cudaArraySurfaceLoadStore);
  cudaMemcpy2DToArray(resource.res.array.array, 0, 0, values, 16, 16, 2, cudaMemcpyHostToDevice);
  cudaSurfaceObject_t surface;
  cudaCreateSurfaceObject(&surface, &resource);
  k<<<1, 1>>>(surface);
  return cudaDeviceSynchronize();
}
