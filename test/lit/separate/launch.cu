// Kernels launch kernels: on the CPU, and for a GPU through NVIDIA's device runtime.
// REQUIRES: llc, opt, ptxas, libcudart, libstdc++
// RUN: split-file %s %t.d && cd %t.d
// RUN: %gocc run -rdc=true --check main.cu child.cu | FileCheck %s --match-full-lines
// RUN: %gocc -rdc=true -arch=sm_80 main.cu child.cu -o for-gpu && grep -q __cudaCDP2LaunchDeviceV2 for-gpu
// RUN: %gocc -rdc=true -arch=sm_80 -ptx -default-stream per-thread main.cu -o - | FileCheck %s --check-prefix=PTX
// PTX-DAG: .extern .entry _Z6report
// PTX-DAG: __cudaCDP2LaunchDeviceV2_ptsz

// RUN: not %gocc -fsyntax-only main.cu 2>&1 | FileCheck %s --check-prefix=WHOLE
// WHOLE: error: launching a kernel from device code needs relocatable device code: pass -rdc=true

// CHECK:      errors 9 9 0
// CHECK-NEXT: arguments a 1.5 7 3
// CHECK-NEXT: by hand 5
// CHECK-NEXT: copied 16843009
// CHECK-NEXT: last 15
// CHECK-NEXT: host 15 0
// CHECK-NEXT: either 2
// CHECK-NEXT: either 1

//--- main.cu
#include <cstdio>
__global__ void report(const char *what, const int *value);
__managed__ int nodes;
__device__ int cells[2];

template <int Width> __global__ void branch(int depth) {
  __shared__ int next;
  if (threadIdx.x == 0) next = depth - 1, atomicAdd(&nodes, 1);
  __syncthreads();
  if (next > 0) branch<Width><<<1, Width>>>(next);
}

struct alignas(32) Wide { double x; };
static __global__ void arguments(char c, Wide w, short s, long n = 3) { printf("arguments %c %g %d %ld\n", c, w.x, s, n); }
__global__ void by_hand(int n) { printf("by hand %d\n", n); }

__global__ void parent() {
  // It comes after all the others, and after all that they launch.
  report<<<1, 1, 0, cudaStreamTailLaunch>>>("last", &nodes);
  branch<2><<<1, 2, 0, cudaStreamFireAndForget>>>(4);

  by_hand<<<1, 4096>>>(0);
  int peeked = cudaPeekAtLastError(), taken = cudaGetLastError();
  printf("errors %d %d %d\n", peeked, taken, cudaGetLastError());

  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  arguments<<<1, 1, 0, stream>>>('a', {1.5}, 7.9);
  int *buffer = (int *)cudaGetParameterBuffer(4, 4);
  *buffer = 5;
  cudaLaunchDevice((void *)by_hand, buffer, 1, 1, 0, stream);
  cudaMemsetAsync(cells, 1, 4, stream);
  cudaMemcpyAsync(cells + 1, cells, 4, cudaMemcpyDeviceToDevice, stream);
  auto pointer = report;
  pointer<<<1, 1, 0, stream>>>("copied", cells + 1);
  cudaStreamDestroy(stream);
}

__host__ __device__ void from_either_side(int n);
__global__ void either(int n) {
  printf("either %d\n", n);
  if (n > 1) from_either_side(n - 1);
}
__host__ __device__ void from_either_side(int n) { either<<<1, 1>>>(n); }

int main() {
  parent<<<1, 1>>>();
  cudaStreamSynchronize(0);
  printf("host %d %d\n", nodes, cudaGetLastError());
  fflush(stdout);
  from_either_side(2);
  // On the host these names still mean one function.
  decltype(&cudaFree) release = cudaFree;
  return cudaDeviceSynchronize() + release(nullptr);
}

//--- child.cu
#include <cstdio>
__global__ void report(const char *what, const int *value) { printf("%s %d\n", what, *value); }
