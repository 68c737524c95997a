// The device as the driver API describes it.

API driver_cuDeviceGetName(char *out, int size, int device) {
  cudaDeviceProp properties;
  TRY(cudaGetDeviceProperties(&properties, device));
  return give_text(out, size, device, properties.name);
}

API gpuDeviceGetUuid(char *out, int device) {
  REQUIRE(out, InvalidValue);
  REQUIRE_DEVICE(device);
  __builtin_memcpy(out, UUID, sizeof(CUuuid));
  return 0;
}

// The runtime's attributes have the same numbers, and leave out those of what only the driver can do.
API driver_cuDeviceGetAttribute(int *out, int attribute, int device) {
  REQUIRE_DEVICE(device);
  switch (attribute) {
  case CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER:
  case CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED:
  case CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED:
  case CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS:
  case CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR: return give(out, 1);
  case CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED: return give<int>(out, device_for(AS_CUDA).sm >= 90);
  }
  return cudaDeviceGetAttribute(out, cudaDeviceAttr(attribute), device);
}

API driver_cuDeviceComputeCapability(int *major, int *minor, int device) {
  TRY(cudaDeviceGetAttribute(major, cudaDevAttrComputeCapabilityMajor, device));
  return cudaDeviceGetAttribute(minor, cudaDevAttrComputeCapabilityMinor, device);
}

API driver_cuDeviceGetProperties(CUdevprop *out, int device) {
  cudaDeviceProp p;
  TRY(cudaGetDeviceProperties(&p, device));
  return give(out, CUdevprop{p.maxThreadsPerBlock,
                             {p.maxThreadsDim[0], p.maxThreadsDim[1], p.maxThreadsDim[2]},
                             {p.maxGridSize[0], p.maxGridSize[1], p.maxGridSize[2]},
                             int(p.sharedMemPerBlock), int(p.totalConstMem), p.warpSize, int(p.memPitch),
                             p.regsPerBlock, p.clockRate, int(p.textureAlignment)});
}

API gpuDeviceGetTexture1DLinearMaxWidth(size_t *out, const void *, int device) {
  int width;
  TRY(cudaDeviceGetAttribute(&width, cudaDevAttrMaxTexture1DLinearWidth, device));
  return give<size_t>(out, width);
}

API driver_cuDeviceGetTexture1DLinearMaxWidth(size_t *out, int, unsigned, int device) {
  return gpuDeviceGetTexture1DLinearMaxWidth(out, nullptr, device);
}

API driver_cuDeviceGetExecAffinitySupport(int *out, int, int device) {
  REQUIRE_DEVICE(device);
  return give(out, 0);
}

SAME(driver_cuDeviceGet, gpuDeviceGet)
SAME(driver_cuDeviceGetCount, gpuGetDeviceCount)
SAME(driver_cuDeviceGetUuid, gpuDeviceGetUuid)
SAME(driver_cuDeviceGetUuid_v2, gpuDeviceGetUuid)
SAME(driver_cuDeviceTotalMem_v2, gpuDeviceTotalMem)
SAME(driver_cuDeviceGetPCIBusId, gpuDeviceGetPCIBusId)
SAME(driver_cuDeviceGetByPCIBusId, gpuDeviceGetByPCIBusId)
SAME(driver_cuDeviceCanAccessPeer, gpuDeviceCanAccessPeer)
SAME(driver_cuDeviceGetP2PAttribute, gpuDeviceGetP2PAttribute)
SAME(context_cuProfilerStart, gpuProfilerStart)
SAME(context_cuProfilerStop, gpuProfilerStop)
