// RUN: %gocc run -DCUDA_API_PER_THREAD_DEFAULT_STREAM %s | FileCheck --match-full-lines %s
// RUN: %gocc run -x hip --offload-arch=gfx90a %s | FileCheck --match-full-lines %s
// RUN: %gocc -DCUDA_API_PER_THREAD_DEFAULT_STREAM --cuda-host-only -S -emit-llvm %s -o - \
// RUN:   | FileCheck --check-prefix=OWN %s
// RUN: %gocc -x hip --offload-arch=gfx90a --cuda-host-only -S -emit-llvm %s -o - | FileCheck --check-prefix=HIP %s
//
// As with nvcc, a CUDA file's own #define comes too late for the runtime, but not for the driver API.
// RUN: %gocc -DIN_SOURCE --cuda-host-only -S -emit-llvm %s -o - | FileCheck --check-prefix=LEGACY %s
// REQUIRES: llc, opt
//
// OWN-DAG: call {{.*}}@cudaLaunchKernel_ptsz(
// OWN-DAG: call {{.*}}@cudaMemsetAsync_ptsz(
// HIP-DAG: call {{.*}}@hipLaunchKernel_spt(
// HIP-DAG: call {{.*}}@hipMemsetAsync_spt(
// LEGACY-DAG: call {{.*}}@cudaLaunchKernel(
// LEGACY-DAG: call {{.*}}@cudaMemsetAsync(
// LEGACY-DAG: call {{.*}}@cuStreamQuery_ptsz(
// LEGACY-DAG: call {{.*}}@cuGetProcAddress_v2(
#ifdef IN_SOURCE
#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include <cuda.h>
int ask(void **f) { return cuStreamQuery(0) + cuGetProcAddress("cuMemcpy", f, 12000, 0, nullptr); }
#endif
#ifdef __HIP__
#define HIP_API_PER_THREAD_DEFAULT_STREAM
#include <hip/hip_runtime.h>
#define API(name) hip##name
#else
#define API(name) cuda##name
#endif
#include <pthread.h>
#include <stdio.h>

__global__ void bump(int *p) { ++*p; }

void *elsewhere(void *p) {
  bump<<<1, 1>>>((int *)p);
  (void)API(StreamSynchronize)(0);
  return nullptr;
}

int main() {
  int *p;
  (void)API(MallocManaged)(&p, 2 * sizeof *p);
  p[0] = p[1] = 0;
  int began = API(StreamBeginCapture)(0, API(StreamCaptureModeThreadLocal));
  (void)API(MemsetAsync)(p, 0, sizeof *p);
  bump<<<1, 1>>>(p);
  bump<<<1, 1, 0, API(StreamPerThread)>>>(p);
  // Another thread has another stream, which is not being captured.
  pthread_t other;
  pthread_create(&other, nullptr, elsewhere, p + 1);
  pthread_join(other, nullptr);
  API(Graph_t) graph;
  int ended = API(StreamEndCapture)(API(StreamPerThread), &graph);
  size_t nodes = 0;
  (void)API(GraphGetNodes)(graph, nullptr, &nodes);
  printf("errors %d %d nodes %zu values %d %d\n", began, ended, nodes, p[0], p[1]);
  // CHECK: errors 0 0 nodes 3 values 0 1
}
