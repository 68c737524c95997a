// The one device: its properties, limits and flags.

// AMD's chips are named by a major version, and then a hexadecimal digit each for the minor one and the stepping.
constexpr int MAJOR = !IS_AMD ? SM / 10 : CHIP[3] == '1' ? 10 + CHIP[4] - '0' : CHIP[3] - '0';
constexpr char MINOR_DIGIT = IS_AMD ? CHIP[MAJOR < 10 ? 4 : 5] : 0;
constexpr int MINOR = !IS_AMD ? SM % 10 : MINOR_DIGIT == '-' ? 0 : MINOR_DIGIT - '0';
constexpr char DEVICE_NAME[] = "gocc CPU (" CHIP ")", BUS_ID[] = "0000:00:00.0";

// Each row has a field of the properties, the attribute's names in CUDA and in HIP, and the value. All else is 0.
#define PROPERTIES(row) \
  row(maxThreadsPerBlock, MaxThreadsPerBlock, MaxThreadsPerBlock, MAX_THREADS) \
  row(maxThreadsDim[0], MaxBlockDimX, MaxBlockDimX, MAX_THREADS) \
  row(maxThreadsDim[1], MaxBlockDimY, MaxBlockDimY, MAX_THREADS) \
  row(maxThreadsDim[2], MaxBlockDimZ, MaxBlockDimZ, MAX_BLOCK_Z) \
  row(maxGridSize[0], MaxGridDimX, MaxGridDimX, MAX_GRID_X) \
  row(maxGridSize[1], MaxGridDimY, MaxGridDimY, MAX_GRID_YZ) \
  row(maxGridSize[2], MaxGridDimZ, MaxGridDimZ, MAX_GRID_YZ) \
  row(warpSize, WarpSize, WarpSize, WARP_SIZE) \
  row(major, ComputeCapabilityMajor, ComputeCapabilityMajor, MAJOR) \
  row(minor, ComputeCapabilityMinor, ComputeCapabilityMinor, MINOR) \
  row(multiProcessorCount, MultiProcessorCount, MultiprocessorCount, PROCESSORS) \
  row(maxThreadsPerMultiProcessor, MaxThreadsPerMultiProcessor, MaxThreadsPerMultiProcessor, THREADS_PER_PROCESSOR) \
  row(maxBlocksPerMultiProcessor, MaxBlocksPerMultiprocessor, MaxBlocksPerMultiProcessor, BLOCKS_PER_PROCESSOR) \
  row(sharedMemPerBlock, MaxSharedMemoryPerBlock, MaxSharedMemoryPerBlock, SHARED_PER_BLOCK) \
  row(sharedMemPerBlockOptin, MaxSharedMemoryPerBlockOptin, SharedMemPerBlockOptin, MOST_SHARED_PER_BLOCK) \
  row(sharedMemPerMultiprocessor, MaxSharedMemoryPerMultiprocessor, SharedMemPerMultiprocessor, SHARED_PER_PROCESSOR) \
  row(reservedSharedMemPerBlock, ReservedSharedMemoryPerBlock, ReservedSharedMemPerBlock, RESERVED_SHARED) \
  row(totalConstMem, TotalConstantMemory, TotalConstantMemory, IS_AMD ? 0x7fffffff : 64 * KB) \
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
  row(clockRate, ClockRate, ClockRate, 1000000) \
  row(memoryClockRate, MemoryClockRate, MemoryClockRate, 1000000) \
  row(memoryBusWidth, GlobalMemoryBusWidth, MemoryBusWidth, 128) \
  row(l2CacheSize, L2CacheSize, L2CacheSize, 4 * KB * KB) \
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

template <class Properties> static int get_properties(Properties *out, int device) {
  REQUIRE(out, InvalidValue);
  REQUIRE(device == 0, InvalidDevice);
  __builtin_memset(out, 0, sizeof *out);
  __builtin_memcpy(out->name, DEVICE_NAME, sizeof DEVICE_NAME);
  out->totalGlobalMem = total_memory();
  out->clusterLaunch = SM >= 90;
#define SET(field, cuda, hip, value) out->field = value;
  PROPERTIES(SET)
  return 0;
}

extern "C" cudaError_t cudaGetDeviceProperties(cudaDeviceProp *out, int device) {
  return (cudaError_t)get_properties(out, device);
}

extern "C" hipError_t hipGetDeviceProperties(hipDeviceProp_t *out, int device) {
  if (int error = get_properties(out, device)) return (hipError_t)error;
  __builtin_memcpy(out->gcnArchName, CHIP, sizeof CHIP);
  out->maxSharedMemoryPerMultiProcessor = SHARED_PER_PROCESSOR;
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
#define IN_CUDA(field, cuda, hip, value) attribute == cudaDevAttr##cuda ? int(value) :
  int value = PROPERTIES(IN_CUDA)
  attribute == cudaDevAttrClusterLaunch &&SM >= 90;
  return (cudaError_t)give_attribute(out, device, attribute > 0 && attribute < cudaDevAttrMax, value);
}

extern "C" hipError_t hipDeviceGetAttribute(int *out, hipDeviceAttribute_t attribute, int device) {
#define IN_HIP(field, cuda, hip, value) attribute == hipDeviceAttribute##hip ? int(value) :
  int value = PROPERTIES(IN_HIP)
  attribute == hipDeviceAttributeMaxSharedMemoryPerMultiprocessor ? SHARED_PER_PROCESSOR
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
API gpuChooseDevice(int *out, const void *) { return give(out, 0); }
API gpuChooseDeviceR0600(int *out, const void *) { return give(out, 0); }
API gpuDeviceGet(int *out, int device) {
  REQUIRE_DEVICE(device);
  return give(out, 0);
}
API gpuSetDeviceFlags(unsigned flags) { return give(&device_flags, flags); }
API gpuGetDeviceFlags(unsigned *out) { return give(out, device_flags); }
API gpuDeviceSetCacheConfig(int preference) { return give(&cache_preference, preference); }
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
  TRY(give(major, MAJOR));
  return give(minor, MINOR);
}

static int give_text(char *out, int size, int device, const char *text) {
  REQUIRE_DEVICE(device);
  REQUIRE(out && size > 0, InvalidValue);
  snprintf(out, size, "%s", text);
  return 0;
}

API gpuDeviceGetName(char *out, int size, int device) { return give_text(out, size, device, DEVICE_NAME); }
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
  await_device();
  release_everything();
  reset_variables();
  Locked locked(mutex);
  sticky_error = pending_error = host_thread()->last_error = 0;
  return 0;
}
API gpuThreadGetLimit(size_t *out, int name) { return gpuDeviceGetLimit(out, name); }
API gpuThreadSetLimit(int name, size_t value) { return gpuDeviceSetLimit(name, value); }
API gpuThreadGetCacheConfig(int *out) { return gpuDeviceGetCacheConfig(out); }
API gpuThreadSetCacheConfig(int preference) { return gpuDeviceSetCacheConfig(preference); }
API gpuThreadExit() { return gpuDeviceReset(); }
