// The one device: its properties, limits and flags.

constexpr bool AS_CUDA = false, AS_HIP = true;
constexpr char BUS_ID[] = "0000:00:00.0", UUID[] = "gocc CPU device0";
#define DEVICE_NAME "gocc CPU (%s)"

// Each row has a field of the properties, the attribute's names in CUDA and in HIP, and the value for a chip. All else
// is 0.
#define PROPERTIES(row) \
  row(maxThreadsPerBlock, MaxThreadsPerBlock, MaxThreadsPerBlock, MAX_THREADS) \
  row(maxThreadsDim[0], MaxBlockDimX, MaxBlockDimX, MAX_THREADS) \
  row(maxThreadsDim[1], MaxBlockDimY, MaxBlockDimY, MAX_THREADS) \
  row(maxThreadsDim[2], MaxBlockDimZ, MaxBlockDimZ, chip.max_block_z()) \
  row(maxGridSize[0], MaxGridDimX, MaxGridDimX, MAX_GRID_X) \
  row(maxGridSize[1], MaxGridDimY, MaxGridDimY, MAX_GRID_YZ) \
  row(maxGridSize[2], MaxGridDimZ, MaxGridDimZ, MAX_GRID_YZ) \
  row(warpSize, WarpSize, WarpSize, chip.warp_size) \
  row(major, ComputeCapabilityMajor, ComputeCapabilityMajor, chip.major()) \
  row(minor, ComputeCapabilityMinor, ComputeCapabilityMinor, chip.minor()) \
  row(multiProcessorCount, MultiProcessorCount, MultiprocessorCount, PROCESSORS) \
  row(maxThreadsPerMultiProcessor, MaxThreadsPerMultiProcessor, MaxThreadsPerMultiProcessor, \
      chip.threads_per_processor()) \
  row(maxBlocksPerMultiProcessor, MaxBlocksPerMultiprocessor, MaxBlocksPerMultiProcessor, chip.blocks_per_processor()) \
  row(sharedMemPerBlock, MaxSharedMemoryPerBlock, MaxSharedMemoryPerBlock, chip.shared_per_block()) \
  row(sharedMemPerBlockOptin, MaxSharedMemoryPerBlockOptin, SharedMemPerBlockOptin, chip.most_shared_per_block()) \
  row(sharedMemPerMultiprocessor, MaxSharedMemoryPerMultiprocessor, SharedMemPerMultiprocessor, \
      chip.shared_per_processor()) \
  row(reservedSharedMemPerBlock, ReservedSharedMemoryPerBlock, ReservedSharedMemPerBlock, chip.reserved_shared()) \
  row(totalConstMem, TotalConstantMemory, TotalConstantMemory, chip.is_amd ? 0x7fffffff : 64 * KB) \
  row(regsPerBlock, MaxRegistersPerBlock, MaxRegistersPerBlock, 64 * KB) \
  row(regsPerMultiprocessor, MaxRegistersPerMultiprocessor, MaxRegistersPerMultiprocessor, 64 * KB) \
  row(memPitch, MaxPitch, MaxPitch, 0x7fffffff) \
  row(textureAlignment, TextureAlignment, TextureAlignment, PITCH_ALIGNMENT) \
  row(texturePitchAlignment, TexturePitchAlignment, TexturePitchAlignment, 32) \
  row(maxTexture1D, MaxTexture1DWidth, MaxTexture1DWidth, 128 * KB) \
  row(maxTexture1DLinear, MaxTexture1DLinearWidth, MaxTexture1DLinear, 1 << 28) \
  row(maxTexture2D[0], MaxTexture2DWidth, MaxTexture2DWidth, 128 * KB) \
  row(maxTexture2D[1], MaxTexture2DHeight, MaxTexture2DHeight, 64 * KB) \
  row(maxTexture3D[0], MaxTexture3DWidth, MaxTexture3DWidth, 16 * KB) \
  row(maxTexture3D[1], MaxTexture3DHeight, MaxTexture3DHeight, 16 * KB) \
  row(maxTexture3D[2], MaxTexture3DDepth, MaxTexture3DDepth, 16 * KB) \
  row(surfaceAlignment, SurfaceAlignment, SurfaceAlignment, PITCH_ALIGNMENT) \
  row(clockRate, ClockRate, ClockRate, 1000000) \
  row(memoryClockRate, MemoryClockRate, MemoryClockRate, 1000000) \
  row(memoryBusWidth, GlobalMemoryBusWidth, MemoryBusWidth, 128) \
  row(l2CacheSize, L2CacheSize, L2CacheSize, 4 * KB * KB) \
  row(singleToDoublePrecisionPerfRatio, SingleToDoublePrecisionPerfRatio, SingleToDoublePrecisionPerfRatio, 2) \
  row(asyncEngineCount, AsyncEngineCount, AsyncEngineCount, 1) \
  row(deviceOverlap, GpuOverlap, DeviceOverlap, 1) \
  row(concurrentKernels, ConcurrentKernels, ConcurrentKernels, 1) \
  row(canMapHostMemory, CanMapHostMemory, CanMapHostMemory, 1) \
  row(canUseHostPointerForRegisteredMem, CanUseHostPointerForRegisteredMem, CanUseHostPointerForRegisteredMem, 1) \
  row(hostRegisterSupported, HostRegisterSupported, HostRegisterSupported, 1) \
  row(hostNativeAtomicSupported, HostNativeAtomicSupported, HostNativeAtomicSupported, 1) \
  row(unifiedAddressing, UnifiedAddressing, UnifiedAddressing, 1) \
  row(managedMemory, ManagedMemory, ManagedMemory, 1) \
  row(concurrentManagedAccess, ConcurrentManagedAccess, ConcurrentManagedAccess, 1) \
  row(memoryPoolsSupported, MemoryPoolsSupported, MemoryPoolsSupported, 1) \
  row(streamPrioritiesSupported, StreamPrioritiesSupported, StreamPrioritiesSupported, 1) \
  row(cooperativeLaunch, CooperativeLaunch, CooperativeLaunch, 1)

// Those for which HIP has no attribute of one number each.
#define MORE_PROPERTIES(row) \
  row(ipcEventSupported, IpcEventSupport, 1) \
  row(memoryPoolSupportedHandleTypes, MemoryPoolSupportedHandleTypes, cudaMemHandleTypePosixFileDescriptor) \
  row(persistingL2CacheMaxSize, MaxPersistingL2CacheSize, chip.sm >= 80 ? 3 * KB * KB : 0) \
  row(accessPolicyMaxWindowSize, MaxAccessPolicyWindowSize, chip.sm >= 80 ? 128 * KB * KB : 0) \
  row(maxTexture1DMipmap, MaxTexture1DMipmappedWidth, 32 * KB) \
  row(maxTexture1DLayered[0], MaxTexture1DLayeredWidth, 32 * KB) \
  row(maxTexture1DLayered[1], MaxTexture1DLayeredLayers, 2 * KB) \
  row(maxTexture2DMipmap[0], MaxTexture2DMipmappedWidth, 32 * KB) \
  row(maxTexture2DMipmap[1], MaxTexture2DMipmappedHeight, 32 * KB) \
  row(maxTexture2DLinear[0], MaxTexture2DLinearWidth, 128 * KB) \
  row(maxTexture2DLinear[1], MaxTexture2DLinearHeight, 65000) \
  row(maxTexture2DLinear[2], MaxTexture2DLinearPitch, 2 * KB * KB - 32) \
  row(maxTexture2DGather[0], MaxTexture2DGatherWidth, 32 * KB) \
  row(maxTexture2DGather[1], MaxTexture2DGatherHeight, 32 * KB) \
  row(maxTexture2DLayered[0], MaxTexture2DLayeredWidth, 32 * KB) \
  row(maxTexture2DLayered[1], MaxTexture2DLayeredHeight, 32 * KB) \
  row(maxTexture2DLayered[2], MaxTexture2DLayeredLayers, 2 * KB) \
  row(maxTexture3DAlt[0], MaxTexture3DWidthAlt, 8 * KB) \
  row(maxTexture3DAlt[1], MaxTexture3DHeightAlt, 8 * KB) \
  row(maxTexture3DAlt[2], MaxTexture3DDepthAlt, 32 * KB) \
  row(maxTextureCubemap, MaxTextureCubemapWidth, 32 * KB) \
  row(maxTextureCubemapLayered[0], MaxTextureCubemapLayeredWidth, 32 * KB) \
  row(maxTextureCubemapLayered[1], MaxTextureCubemapLayeredLayers, 2046) \
  row(maxSurface1D, MaxSurface1DWidth, 32 * KB) \
  row(maxSurface1DLayered[0], MaxSurface1DLayeredWidth, 32 * KB) \
  row(maxSurface1DLayered[1], MaxSurface1DLayeredLayers, 2 * KB) \
  row(maxSurface2D[0], MaxSurface2DWidth, 128 * KB) \
  row(maxSurface2D[1], MaxSurface2DHeight, 64 * KB) \
  row(maxSurface2DLayered[0], MaxSurface2DLayeredWidth, 32 * KB) \
  row(maxSurface2DLayered[1], MaxSurface2DLayeredHeight, 32 * KB) \
  row(maxSurface2DLayered[2], MaxSurface2DLayeredLayers, 2 * KB) \
  row(maxSurface3D[0], MaxSurface3DWidth, 16 * KB) \
  row(maxSurface3D[1], MaxSurface3DHeight, 16 * KB) \
  row(maxSurface3D[2], MaxSurface3DDepth, 16 * KB) \
  row(maxSurfaceCubemap, MaxSurfaceCubemapWidth, 32 * KB) \
  row(maxSurfaceCubemapLayered[0], MaxSurfaceCubemapLayeredWidth, 32 * KB) \
  row(maxSurfaceCubemapLayered[1], MaxSurfaceCubemapLayeredLayers, 2046)

template <class Properties> static int get_properties(Properties *out, int device, const Chip &chip) {
  REQUIRE(out, InvalidValue);
  REQUIRE(device == 0, InvalidDevice);
  __builtin_memset(out, 0, sizeof *out);
  snprintf(out->name, sizeof out->name, DEVICE_NAME, chip.name);
  __builtin_memcpy(&out->uuid, UUID, sizeof out->uuid);
  out->totalGlobalMem = total_memory();
  out->clusterLaunch = chip.sm >= 90;
#define SET(field, cuda, hip, value) out->field = value;
  PROPERTIES(SET)
#define SET_LIMIT(field, cuda, value) out->field = value;
  MORE_PROPERTIES(SET_LIMIT)
  return 0;
}

extern "C" cudaError_t cudaGetDeviceProperties(cudaDeviceProp *out, int device) {
  return (cudaError_t)get_properties(out, device, device_for(AS_CUDA));
}

extern "C" hipError_t hipGetDeviceProperties(hipDeviceProp_t *out, int device) {
  const Chip &chip = device_for(AS_HIP);
  if (int error = get_properties(out, device, chip)) return (hipError_t)error;
  __builtin_memcpy(out->gcnArchName, chip.name, sizeof chip.name);
  out->maxSharedMemoryPerMultiProcessor = chip.shared_per_processor();
  out->clockInstructionRate = out->clockRate;
  __builtin_memset(&out->arch, 0xff, sizeof out->arch);
  out->arch.hasDynamicParallelism = 0;
  return hipSuccess;
}

static int give_attribute(int *out, int device, bool is_known, int value) {
  REQUIRE(device == 0, InvalidDevice);
  REQUIRE(is_known, InvalidValue);
  return give(out, value);
}

extern "C" cudaError_t cudaDeviceGetAttribute(int *out, cudaDeviceAttr attribute, int device) {
  const Chip &chip = device_for(AS_CUDA);
#define IN_CUDA(field, cuda, hip, value) attribute == cudaDevAttr##cuda ? int(value) :
#define LIMIT_IN_CUDA(field, cuda, value) IN_CUDA(field, cuda, , value)
  int value = PROPERTIES(IN_CUDA) MORE_PROPERTIES(LIMIT_IN_CUDA)
  attribute == cudaDevAttrClusterLaunch && chip.sm >= 90;
  return (cudaError_t)give_attribute(out, device, attribute > 0 && attribute < cudaDevAttrMax, value);
}

extern "C" hipError_t hipDeviceGetAttribute(int *out, hipDeviceAttribute_t attribute, int device) {
  const Chip &chip = device_for(AS_HIP);
#define IN_HIP(field, cuda, hip, value) attribute == hipDeviceAttribute##hip ? int(value) :
  int value = PROPERTIES(IN_HIP)
  attribute == hipDeviceAttributeMaxSharedMemoryPerMultiprocessor ? chip.shared_per_processor()
  : attribute == hipDeviceAttributeClockInstructionRate           ? 1000000
  : attribute == hipDeviceAttributeWallClockRate                  ? 100000
                                                                  : 0;
  return (hipError_t)give_attribute(out, device, attribute >= 0 && attribute < hipDeviceAttributeAmdSpecificEnd, value);
}

#define REQUIRE_DEVICE(device) REQUIRE((device) == 0, InvalidDevice)

static unsigned device_flags;
static int cache_preference, bank_size = cudaSharedMemBankSizeFourByte;

API gpuInit(unsigned flags) {
  REQUIRE(flags == 0, InvalidValue);
  return 0;
}
API gpuInitDevice(int device) {
  REQUIRE_DEVICE(device);
  return 0;
}
API gpuGetDeviceCount(int *out) { return give(out, 1); }
API gpuGetDevice(int *out) { return give(out, 0); }
API gpuSetDevice(int device) {
  REQUIRE_DEVICE(device);
  return 0;
}
API gpuChooseDevice(int *out, const void *wanted) {
  REQUIRE(wanted, InvalidValue);
  return give(out, 0);
}
API gpuChooseDeviceR0600(int *out, const void *wanted) { return gpuChooseDevice(out, wanted); }
API gpuDeviceGet(int *out, int device) {
  REQUIRE_DEVICE(device);
  return give(out, 0);
}
API gpuSetDeviceFlags(unsigned flags) {
  const unsigned schedule = flags & cudaDeviceScheduleMask;
  REQUIRE(flags <= cudaDeviceMask && (schedule & (schedule - 1)) == 0, InvalidValue);
  return give(&device_flags, flags);
}
API gpuGetDeviceFlags(unsigned *out) { return give(out, device_flags); }
API host_cudaGetDeviceFlags(unsigned *out) { return give<unsigned>(out, device_flags | cudaDeviceMapHost); }
API gpuDeviceSetCacheConfig(unsigned preference) {
  REQUIRE(preference <= cudaFuncCachePreferEqual, InvalidValue);
  return give<int>(&cache_preference, preference);
}
API gpuDeviceGetCacheConfig(int *out) { return give(out, cache_preference); }
API gpuDeviceSetSharedMemConfig(int) { return 0; }
API gpuDeviceGetSharedMemConfig(int *out) { return give(out, bank_size); }
API gpuDeviceTotalMem(size_t *out, int device) {
  REQUIRE_DEVICE(device);
  return give(out, total_memory());
}
API gpuDeviceCanAccessPeer(int *out, int device, int peer) {
  REQUIRE_DEVICE(device | peer);
  return give(out, 0);
}
API gpuDeviceEnablePeerAccess(int, unsigned) { return record(cudaErrorInvalidDevice); }
API gpuDeviceDisablePeerAccess(int) { return record(cudaErrorInvalidDevice); }
API gpuDeviceGetP2PAttribute(int *, int, int, int) { return record(cudaErrorInvalidDevice); }
API gpuCtxResetPersistingL2Cache() { return 0; }
API gpuProfilerStart() { return 0; }
API gpuProfilerStop() { return 0; }

API gpuSetValidDevices(const int *devices, int count) {
  for (int i = 0; i < count; i++) REQUIRE_DEVICE(devices[i]);
  return 0;
}

API gpuDeviceComputeCapability(int *major, int *minor, int device) {
  REQUIRE_DEVICE(device);
  const Chip &chip = device_for(AS_HIP);
  TRY(give(major, chip.major()));
  return give(minor, chip.minor());
}

static int give_text(char *out, int size, int device, const char *text) {
  REQUIRE_DEVICE(device);
  REQUIRE(out && size > 0, InvalidValue);
  snprintf(out, size, "%s", text);
  return 0;
}

API gpuDeviceGetName(char *out, int size, int device) {
  char name[64];
  snprintf(name, sizeof name, DEVICE_NAME, device_for(AS_HIP).name);
  return give_text(out, size, device, name);
}
API gpuDeviceGetPCIBusId(char *out, int size, int device) { return give_text(out, size, device, BUS_ID); }
API gpuDeviceGetByPCIBusId(int *out, const char *id) {
  REQUIRE(id && strcmp(id, BUS_ID) == 0, InvalidDevice);
  return give(out, 0);
}

extern "C" cudaError_t cudaRuntimeGetVersion(int *out) { return (cudaError_t)give(out, CUDART_VERSION); }
extern "C" cudaError_t cudaDriverGetVersion(int *out) { return cudaRuntimeGetVersion(out); }
extern "C" hipError_t hipRuntimeGetVersion(int *out) { return (hipError_t)give(out, HIP_VERSION); }
extern "C" hipError_t hipDriverGetVersion(int *out) { return hipRuntimeGetVersion(out); }

// These are in the order of cudaLimit. Only the heap's is enforced.
static size_t limits[] = {KB, KB *KB, 0, 2, 2 * KB, 64, 0};

static size_t *limit_named(unsigned name) {
  return name == cudaLimitMallocHeapSize         ? &heap_limit
         : name < sizeof limits / sizeof *limits ? limits + name
                                                 : nullptr;
}

API gpuDeviceGetLimit(size_t *out, int name) {
  REQUIRE(limit_named(name), UnsupportedLimit);
  return give(out, *limit_named(name));
}

API gpuDeviceSetLimit(int name, size_t value) {
  REQUIRE(limit_named(name), UnsupportedLimit);
  REQUIRE(name != cudaLimitStackSize || value <= STACK_SIZE / 2, InvalidValue);
  return give(limit_named(name), value);
}

API gpuDeviceReset() {
  REQUIRE(!host_thread()->is_in_callback, NotPermitted);
  await_device();
  release_everything();
  reset_variables();
  Locked locked(mutex);
  while (capturing_streams) close_capture(capturing_streams->capture);
  last_before_reset = last_handle;
  sticky_error = pending_error = host_thread()->last_error = 0;
  return 0;
}
API gpuThreadGetLimit(size_t *out, int name) { return gpuDeviceGetLimit(out, name); }
API gpuThreadSetLimit(int name, size_t value) { return gpuDeviceSetLimit(name, value); }
API gpuThreadGetCacheConfig(int *out) { return gpuDeviceGetCacheConfig(out); }
API gpuThreadSetCacheConfig(int preference) { return gpuDeviceSetCacheConfig(preference); }
API gpuThreadExit() { return gpuDeviceReset(); }
