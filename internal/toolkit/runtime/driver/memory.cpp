// Allocating memory through the driver API, and what can be asked about a pointer.

// Unlike the runtime, the driver allocates nothing that is empty.
API context_cuMemAlloc_v2(void **out, size_t size) {
  REQUIRE(size, InvalidValue);
  return gpuMalloc(out, size);
}

API context_cuMemAllocManaged(void **out, size_t size, unsigned flags) {
  REQUIRE(size, InvalidValue);
  return gpuMallocManaged(out, size, flags);
}

API context_cuMemAllocPitch_v2(void **out, size_t *pitch, size_t width, size_t height, unsigned element_size) {
  REQUIRE(width && height && (element_size == 4 || element_size == 8 || element_size == 16), InvalidValue);
  return gpuMallocPitch(out, pitch, width, height);
}

static bool is_device(cudaMemLocation at) { return at.type == cudaMemLocationTypeDevice && at.id == 0; }

// The one device can always reach the memory of its pools.
API gpuMemPoolSetAccess(const Pool *pool, const cudaMemAccessDesc *all, size_t count) {
  REQUIRE(pool && (all || !count), InvalidValue);
  for (const cudaMemAccessDesc &access : Table<cudaMemAccessDesc>{all, count})
    REQUIRE(is_device(access.location) && access.flags == cudaMemAccessFlagsProtReadWrite, InvalidDevice);
  return 0;
}

API gpuMemPoolGetAccess(int *out, const Pool *pool, const cudaMemLocation *at) {
  REQUIRE(pool && at, InvalidValue);
  return give<int>(out, is_device(*at) ? cudaMemAccessFlagsProtReadWrite : cudaMemAccessFlagsProtNone);
}

// Without an allocation, this gives what stands for "unknown". HIP's attributes have the same numbers.
static int give_pointer_attribute(void *out, int name, const Allocation *a, char *p) {
  auto number = [=](int value) { return give((int *)out, value); };
  auto size = [=](u64 value) { return give((u64 *)out, value); };
  auto pointer = [=](const void *value) { return give((const void **)out, value); };
  switch (name) {
  case CU_POINTER_ATTRIBUTE_CONTEXT: return pointer(a && !a->pool ? or_primary(a->context) : nullptr);
  case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
    return number(!a ? 0 : is_pinned(a) ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE);
  case CU_POINTER_ATTRIBUTE_DEVICE_POINTER: return pointer(a ? p : nullptr);
  case CU_POINTER_ATTRIBUTE_HOST_POINTER: return pointer(is_device_only(a) ? nullptr : p);
  case CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: return number(a && a->synchronizes);
  case CU_POINTER_ATTRIBUTE_BUFFER_ID:
  case CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID: return size(a ? a->number : 0);
  case CU_POINTER_ATTRIBUTE_IS_MANAGED: return number(is_managed(a));
  case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: return number(a ? 0 : CU_DEVICE_INVALID);
  case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
  case CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR: return pointer(a ? a->start : nullptr);
  case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
  case CU_POINTER_ATTRIBUTE_MAPPING_SIZE: return size(a ? a->size : 0);
  case CU_POINTER_ATTRIBUTE_MAPPED: return number(a != nullptr);
  case CU_POINTER_ATTRIBUTE_ACCESS_FLAGS: return number(a ? CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE : 0);
  case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: return pointer(a ? a->pool : nullptr);
  case CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES:
  case CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE:
  case CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE:
  case CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE: return number(0);
  }
  return record(cudaErrorInvalidValue);
}

API gpuPointerGetAttribute(void *out, int name, char *p) {
  const Allocation *a = live_allocation(p);
  REQUIRE(a && (name != CU_POINTER_ATTRIBUTE_HOST_POINTER || !is_device_only(a)), InvalidValue);
  return give_pointer_attribute(out, name, a, p);
}

API gpuDrvPointerGetAttributes(unsigned count, const int *names, void **out, char *p) {
  REQUIRE(count && names && out, InvalidValue);
  for (unsigned i = 0; i < count; i++) TRY(give_pointer_attribute(out[i], names[i], live_allocation(p), p));
  return 0;
}

API gpuPointerSetAttribute(const bool *value, int name, void *p) {
  Allocation *a = live_allocation(p);
  REQUIRE(a && value && name == CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, InvalidValue);
  return give(&a->synchronizes, *value);
}

// Keeps of some advice what holds for another page too.
static void keep_common(Advice &common, const Advice &page) {
  common.is_read_mostly &= page.is_read_mostly;
  if (common.preferred != page.preferred) common.preferred = NOWHERE;
  if (common.last_prefetch != page.last_prefetch) common.last_prefetch = NOWHERE;
  common.is_accessed_by[ON_DEVICE] &= page.is_accessed_by[ON_DEVICE];
  common.is_accessed_by[ON_HOST] &= page.is_accessed_by[ON_HOST];
}

API gpuMemRangeGetAttribute(int *out, size_t out_size, int name, const void *p, size_t size) {
  REQUIRE(out && size && out_size && out_size % sizeof *out == 0, InvalidValue);
  REQUIRE(out_size == sizeof *out || name == cudaMemRangeAttributeAccessedBy, InvalidValue);
  Advice common;
  bool is_first = true;
  TRY(visit_advice(p, size, [&](const Advice &page) {
    if (is_first) common = page;
    is_first = false;
    keep_common(common, page);
  }));
  // These go by Residence.
  const int devices[] = {cudaInvalidDeviceId, 0, cudaCpuDeviceId};
  const int types[] = {cudaMemLocationTypeInvalid, cudaMemLocationTypeDevice, cudaMemLocationTypeHost};
  switch (name) {
  case cudaMemRangeAttributeReadMostly: return give<int>(out, common.is_read_mostly);
  case cudaMemRangeAttributePreferredLocation:
  case cudaMemRangeAttributePreferredLocationId: return give(out, devices[common.preferred]);
  case cudaMemRangeAttributePreferredLocationType: return give(out, types[common.preferred]);
  case cudaMemRangeAttributeLastPrefetchLocation:
  case cudaMemRangeAttributeLastPrefetchLocationId: return give(out, devices[common.last_prefetch]);
  case cudaMemRangeAttributeLastPrefetchLocationType: return give(out, types[common.last_prefetch]);
  }
  REQUIRE(name == cudaMemRangeAttributeAccessedBy, InvalidValue);
  const int *end = out + out_size / sizeof *out;
  for (int place = ON_DEVICE; place <= ON_HOST && out < end; place++)
    if (common.is_accessed_by[place]) *out++ = devices[place];
  while (out < end) *out++ = cudaInvalidDeviceId;
  return 0;
}

API gpuMemRangeGetAttributes(int **out, const size_t *sizes, const int *names, size_t count, const void *p,
                             size_t size) {
  REQUIRE(out && sizes && names, InvalidValue);
  for (size_t i = 0; i < count; i++) TRY(gpuMemRangeGetAttribute(out[i], sizes[i], names[i], p, size));
  return 0;
}

SAME(driver_cuMemFree_v2, gpuFree)
SAME(context_cuMemAllocHost_v2, gpuMallocHost)
SAME(context_cuMemHostAlloc, host_cudaHostAlloc)
SAME(driver_cuMemFreeHost, gpuFreeHost)
SAME(context_cuMemHostRegister, gpuHostRegister)
SAME(context_cuMemHostRegister_v2, gpuHostRegister)
SAME(driver_cuMemHostUnregister, gpuHostUnregister)
SAME(driver_cuMemHostGetDevicePointer_v2, gpuHostGetDevicePointer)
SAME(driver_cuMemHostGetFlags, gpuHostGetFlags)
SAME(context_cuMemGetInfo_v2, gpuMemGetInfo)
SAME(driver_cuMemGetAddressRange_v2, gpuMemGetAddressRange)
SAME(driver_cuMemAllocAsync, gpuMallocAsync)
SAME(driver_cuMemAllocFromPoolAsync, gpuMallocFromPoolAsync)
SAME(driver_cuMemFreeAsync, gpuFreeAsync)
SAME(driver_cuDeviceGetDefaultMemPool, gpuDeviceGetDefaultMemPool)
SAME(driver_cuDeviceGetMemPool, gpuDeviceGetMemPool)
SAME(driver_cuDeviceSetMemPool, gpuDeviceSetMemPool)
SAME(driver_cuMemPoolCreate, gpuMemPoolCreate)
SAME(driver_cuMemPoolDestroy, gpuMemPoolDestroy)
SAME(driver_cuMemPoolTrimTo, gpuMemPoolTrimTo)
SAME(driver_cuMemPoolGetAttribute, gpuMemPoolGetAttribute)
SAME(driver_cuMemPoolSetAttribute, gpuMemPoolSetAttribute)
SAME(driver_cuMemPoolGetAccess, gpuMemPoolGetAccess)
SAME(driver_cuMemPoolSetAccess, gpuMemPoolSetAccess)
SAME(driver_cuMemPrefetchAsync, gpuMemPrefetchAsync)
SAME(driver_cuMemPrefetchAsync_v2, gpuMemPrefetchAsync_v2)
SAME(driver_cuMemAdvise, gpuMemAdvise)
SAME(driver_cuMemAdvise_v2, gpuMemAdvise_v2)
SAME(driver_cuMemRangeGetAttribute, gpuMemRangeGetAttribute)
SAME(driver_cuMemRangeGetAttributes, gpuMemRangeGetAttributes)
SAME(driver_cuPointerGetAttribute, gpuPointerGetAttribute)
SAME(driver_cuPointerGetAttributes, gpuDrvPointerGetAttributes)
SAME(driver_cuPointerSetAttribute, gpuPointerSetAttribute)
