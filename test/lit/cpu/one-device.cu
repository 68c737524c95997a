// A program and a library that each hold the runtime share one device, also in the calls that only one of them makes.
// REQUIRES: llc, opt
// RUN: %gocc --cpu -DLIBRARY -shared -fPIC %s -o %t.so
// RUN: %gocc run %s %t.so | FileCheck %s
// CHECK: error 0, value 5
#include <stdio.h>

#ifdef LIBRARY
int fetch(int *to, const int *device) { return cudaMemcpy(to, device, sizeof(int), cudaMemcpyDeviceToHost); }
#else
int fetch(int *to, const int *device);
__global__ void set(int *p) { *p = 5; }

int main() {
  int *device, value = 0;
  cudaMalloc(&device, sizeof(int));
  set<<<1, 1>>>(device);
  int error = fetch(&value, device);
  printf("error %d, value %d\n", error, value);
}
#endif
