// The host's side of module.ptx, whose kernels take the place of these.
#include <cstdio>

struct alignas(8) Record { int words[4]; };

extern "C" {
__device__ unsigned checks;
__managed__ unsigned managed;
__global__ void variables() {}
__global__ void calls() {}
__global__ void branches() {}
__global__ void spaces(unsigned char, Record, unsigned *) {}
}

int main() {
  variables<<<1, 1>>>();
  calls<<<1, 1>>>();
  branches<<<1, 32>>>();
  spaces<<<1, 4, 16>>>(200, {{10, 11, 12, 13}}, &managed);
  unsigned count;
  cudaMemcpyFromSymbol(&count, checks, sizeof count);
  printf("%s after %u checks; managed is %u\n", cudaGetErrorName(cudaGetLastError()), count, managed);
  branches<<<1, 16>>>();
  printf("against .reqntid: %s\n", cudaGetErrorName(cudaGetLastError()));
}
