// Launching the functions of modules, and what can be asked about them.

// A launch's arguments, given as a pointer to each or as one buffer that the list "extra" names.
class Arguments {
public:
  void **each = nullptr;

  ~Arguments() { free(made); }

  int take(const void *kernel, void **pointers, void **extra) {
    KERNEL_BINDING(b, kernel);
    each = pointers;
    char *buffer = nullptr;
    const size_t *size = nullptr;
    for (; extra && *extra != CU_LAUNCH_PARAM_END && *extra != HIP_LAUNCH_PARAM_END; extra += 2) {
      REQUIRE(*extra == CU_LAUNCH_PARAM_BUFFER_POINTER || *extra == CU_LAUNCH_PARAM_BUFFER_SIZE, InvalidValue);
      if (*extra == CU_LAUNCH_PARAM_BUFFER_POINTER) buffer = (char *)extra[1];
      else size = (const size_t *)extra[1];
    }
    if (!buffer) return 0;
    REQUIRE(!pointers && size && *size >= b->kernel->arguments_size, InvalidValue);
    void **next = each = made = make<void *>(b->kernel->parameters.count + 1);
    for (const Parameter &p : b->kernel->parameters) *next++ = buffer + p.offset;
    return 0;
  }

private:
  void **made = nullptr;
};

#define LAUNCH_SHAPE \
  unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x, unsigned block_y, unsigned block_z

API gpuModuleLaunchKernel(const void *kernel, LAUNCH_SHAPE, unsigned shared, void *stream, void **pointers,
                          void **extra) {
  Arguments arguments;
  TRY(arguments.take(kernel, pointers, extra));
  return gpuLaunchKernel(kernel, {grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, arguments.each, shared, stream);
}

API gpuModuleLaunchCooperativeKernel(const void *kernel, LAUNCH_SHAPE, unsigned shared, void *stream, void **pointers) {
  const dim3 grid = {grid_x, grid_y, grid_z}, block = {block_x, block_y, block_z};
  return gpuLaunchCooperativeKernel(kernel, grid, block, pointers, shared, stream);
}

// This counts the grid in threads. AMD's GPUs can cut the last block short, which the CPU cannot.
API host_hipExtModuleLaunchKernel(const void *kernel, LAUNCH_SHAPE, size_t shared, void *stream, void **pointers,
                                  void **extra, Event *start, Event *end) {
  REQUIRE(grid_x && grid_y && grid_z && block_x && block_y && block_z, InvalidConfiguration);
  const dim3 block = {least(block_x, grid_x), least(block_y, grid_y), least(block_z, grid_z)};
  REQUIRE(grid_x % block.x == 0 && grid_y % block.y == 0 && grid_z % block.z == 0, NotSupported);
  const dim3 grid = {grid_x / block.x, grid_y / block.y, grid_z / block.z};
  Arguments arguments;
  TRY(arguments.take(kernel, pointers, extra));
  return host_hipExtLaunchKernel(kernel, grid, block, arguments.each, shared, stream, start, end);
}

static_assert(sizeof(CUlaunchAttribute) == sizeof(cudaLaunchAttribute), "the attributes are the runtime's");

static cudaLaunchConfig_t as_runtimes(const CUlaunchConfig &c) {
  const dim3 grid = {c.gridDimX, c.gridDimY, c.gridDimZ}, block = {c.blockDimX, c.blockDimY, c.blockDimZ};
  return {grid, block, c.sharedMemBytes, c.hStream, (cudaLaunchAttribute *)c.attrs, c.numAttrs};
}

API driver_cuLaunchKernelEx(const CUlaunchConfig *given, const void *kernel, void **pointers, void **extra) {
  REQUIRE(given, InvalidValue);
  Arguments arguments;
  TRY(arguments.take(kernel, pointers, extra));
  const cudaLaunchConfig_t configuration = as_runtimes(*given);
  return host_cudaLaunchKernelExC(&configuration, kernel, arguments.each);
}

API gpuFuncGetAttribute(int *out, unsigned name, const void *kernel) {
  cudaFuncAttributes a;
  TRY(cudaFuncGetAttributes(&a, kernel));
  // These are in the order of CUfunction_attribute, and of HIP's.
  const int values[CU_FUNC_ATTRIBUTE_MAX] = {
      a.maxThreadsPerBlock, int(a.sharedSizeBytes), int(a.constSizeBytes), int(a.localSizeBytes),
      a.numRegs, a.ptxVersion, a.binaryVersion, a.cacheModeCA,
      a.maxDynamicSharedSizeBytes, a.preferredShmemCarveout, a.clusterDimMustBeSet, a.requiredClusterWidth,
      a.requiredClusterHeight, a.requiredClusterDepth, a.nonPortableClusterSizeAllowed,
      a.clusterSchedulingPolicyPreference};
  REQUIRE(name < CU_FUNC_ATTRIBUTE_MAX, InvalidValue);
  return give(out, values[name]);
}

API driver_cuKernelGetAttribute(int *out, unsigned name, const void *kernel, int device) {
  REQUIRE_DEVICE(device);
  return gpuFuncGetAttribute(out, name, kernel);
}

API gpuKernelSetAttributeForDevice(const void *kernel, int name, int value, int device) {
  REQUIRE_DEVICE(device);
  return gpuFuncSetAttribute(kernel, name, value);
}

API driver_cuKernelSetAttribute(int name, int value, const void *kernel, int device) {
  return gpuKernelSetAttributeForDevice(kernel, name, value, device);
}

API gpuGetFuncBySymbol(const void **out, const void *kernel) {
  KERNEL_BINDING(b, kernel);
  return give(out, kernel);
}

API driver_cuFuncLoad(const void *kernel) {
  KERNEL_BINDING(b, kernel);
  return 0;
}

API driver_cuFuncIsLoaded(int *out, const void *kernel) {
  KERNEL_BINDING(b, kernel);
  return give<int>(out, CU_FUNCTION_LOADING_STATE_LOADED);
}

API driver_cuOccupancyMaxPotentialBlockSize(int *grid, int *block, const void *kernel, size_t (*shared_for)(int),
                                            size_t shared, int limit) {
  REQUIRE(limit >= 0, InvalidValue);
  if (!shared_for) return gpuOccupancyMaxPotentialBlockSize(grid, block, kernel, shared, limit);
  KERNEL_BINDING(b, kernel);
  REQUIRE(grid && block, InvalidValue);
  *grid = *block = 0;
  const int warp_size = b->program->chip.warp_size, most_threads = max_threads_of(b->kernel);
  for (int threads = limit ? least(limit, most_threads) : most_threads; threads > 0;
       threads = (threads - 1) / warp_size * warp_size) {
    const int blocks = PROCESSORS * resident_blocks(b, threads, shared_for(threads));
    if (blocks * threads <= *grid * *block) continue;
    *grid = blocks;
    *block = threads;
  }
  return 0;
}

API driver_cuOccupancyMaxActiveClusters(int *out, const void *kernel, const CUlaunchConfig *given) {
  REQUIRE(given, InvalidValue);
  const cudaLaunchConfig_t configuration = as_runtimes(*given);
  return gpuOccupancyMaxActiveClusters(out, kernel, &configuration);
}

SAME(driver_cuLaunchKernel, gpuModuleLaunchKernel)
SAME(driver_cuLaunchCooperativeKernel, gpuModuleLaunchCooperativeKernel)
SAME(driver_cuLaunchHostFunc, gpuLaunchHostFunc)
SAME(driver_cuFuncGetAttribute, gpuFuncGetAttribute)
SAME(driver_cuFuncSetAttribute, gpuFuncSetAttribute)
SAME(driver_cuFuncSetCacheConfig, gpuFuncSetCacheConfig)
SAME(driver_cuFuncSetSharedMemConfig, gpuFuncSetSharedMemConfig)
SAME(driver_cuFuncGetName, gpuFuncGetName)
SAME(driver_cuFuncGetParamInfo, gpuFuncGetParamInfo)
SAME(driver_cuKernelGetFunction, gpuGetFuncBySymbol)
SAME(driver_cuKernelGetName, gpuFuncGetName)
SAME(driver_cuKernelGetParamInfo, gpuFuncGetParamInfo)
SAME(driver_cuKernelSetCacheConfig, gpuFuncSetCacheConfig)
SAME(driver_cuOccupancyMaxActiveBlocksPerMultiprocessor, gpuOccupancyMaxActiveBlocksPerMultiprocessor)
SAME(driver_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, gpuOccupancyMaxActiveBlocksPerMultiprocessor)
SAME(driver_cuOccupancyMaxPotentialBlockSizeWithFlags, driver_cuOccupancyMaxPotentialBlockSize)
SAME(driver_cuOccupancyMaxPotentialClusterSize, gpuOccupancyMaxPotentialClusterSize)
SAME(driver_cuOccupancyAvailableDynamicSMemPerBlock, gpuOccupancyAvailableDynamicSMemPerBlock)
SAME(gpuGetKernel, gpuGetFuncBySymbol)
SAME(host_hipHccModuleLaunchKernel, host_hipExtModuleLaunchKernel)
SAME(gpuModuleOccupancyMaxActiveBlocksPerMultiprocessor, gpuOccupancyMaxActiveBlocksPerMultiprocessor)
SAME(gpuModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, gpuOccupancyMaxActiveBlocksPerMultiprocessor)
SAME(gpuModuleOccupancyMaxPotentialBlockSize, gpuOccupancyMaxPotentialBlockSize)
SAME(gpuModuleOccupancyMaxPotentialBlockSizeWithFlags, gpuOccupancyMaxPotentialBlockSize)
