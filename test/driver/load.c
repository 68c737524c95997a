// Loads each file that is named through libcuda, and says what its kernel gives or why it has none.
#include <cudaTypedefs.h>
#include <stdio.h>

static CUresult run(const char *path, int *got) {
  CUmodule module;
  CUfunction add;
  CUdeviceptr out;
  char factor = 2;
  void *arguments[] = {&factor, &out};
  CUresult status = cuModuleLoad(&module, path);
  if (!status) status = cuModuleGetFunction(&add, module, "add");
  if (!status) status = cuMemAlloc(&out, 2 * sizeof *got);
  if (!status) status = cuLaunchKernel(add, 1, 1, 1, 2, 1, 1, 0, NULL, arguments, NULL);
  if (!status) status = cuMemcpyDtoH(got, out + sizeof *got, sizeof *got);
  return status ? status : cuModuleUnload(module);
}

int main(int count, char **paths) {
  CUcontext context;
  int major;
  if (cuInit(0) || cuCtxCreate(&context, 0, 0)) return 1;
  for (int i = 1; i < count; i++) {
    int got = 0;
    const char *name;
    cuGetErrorName(run(paths[i], &got), &name);
    printf("%s: %s %d\n", paths[i], name, got);
    fflush(stdout);
  }
  cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0);
  printf("major version %d\n", major);
  return cuCtxDestroy(context);
}
