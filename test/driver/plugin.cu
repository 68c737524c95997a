// A program, and with -DPLUGIN a library that it loads. Each has its own copy of the runtime, and they share a device.
#include <dlfcn.h>
#include <stdio.h>

#ifdef PLUGIN
__global__ void twice(int *x) { *x *= 2; }

extern "C" int fill(int *x, cudaStream_t stream) {
  static const int value = 21;
  cudaMemcpyAsync(x, &value, sizeof value, cudaMemcpyHostToDevice, stream);
  twice<<<1, 1, 0, stream>>>(x);
  return cudaGetLastError();
}
#else
int main() {
  int *x, got = 0;
  cudaStream_t stream;
  auto fill = (int (*)(int *, cudaStream_t))dlsym(dlopen("./plugin.so", RTLD_NOW), "fill");
  if (cudaMalloc(&x, sizeof *x) || cudaStreamCreate(&stream) || fill(x, stream)) return 1;
  cudaMemcpy(&got, x, sizeof got, cudaMemcpyDeviceToHost);
  printf("%d\n", got);
}
#endif
