// Loads a file through HIP's module API, and launches its kernel with a buffer of arguments.
#include <hip/hip_runtime.h>
#include <stdio.h>

int main(int, char **paths) {
  struct {
    char factor;
    int *out;
  } buffer = {3};
  size_t size = sizeof buffer;
  void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &buffer, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size, HIP_LAUNCH_PARAM_END};
  hipModule_t module;
  hipFunction_t add;
  hipDeviceptr_t term;
  if (hipModuleLoad(&module, paths[1]) || hipModuleGetFunction(&add, module, "add")) return 1;
  if (hipModuleGetGlobal(&term, nullptr, module, "term") || hipMemsetD32(term, 100, 1)) return 2;
  if (hipMallocManaged(&buffer.out, 64 * sizeof(int))) return 3;
  if (hipModuleLaunchKernel(add, 1, 1, 1, 64, 1, 1, 0, nullptr, nullptr, extra) || hipDeviceSynchronize()) return 4;
  printf("HIP: %d\n", buffer.out[63]);
  return hipModuleUnload(module);
}
