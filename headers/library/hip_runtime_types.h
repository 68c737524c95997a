// The types of HIP's runtime API.
#include "shorthand.h"

typedef struct {
  unsigned hasGlobalInt32Atomics : 1; unsigned hasGlobalFloatAtomicExch : 1; unsigned hasSharedInt32Atomics : 1;
  unsigned hasSharedFloatAtomicExch : 1; unsigned hasFloatAtomicAdd : 1; unsigned hasGlobalInt64Atomics : 1; unsigned hasSharedInt64Atomics : 1;
  unsigned hasDoubles : 1; unsigned hasWarpVote : 1; unsigned hasWarpBallot : 1; unsigned hasWarpShuffle : 1; unsigned hasFunnelShift : 1;
  unsigned hasThreadFenceSystem : 1; unsigned hasSyncThreadsExt : 1; unsigned hasSurfaceFuncs : 1; unsigned has3dGrid : 1;
  unsigned hasDynamicParallelism : 1;
} hipDeviceArch_t;

struct hipUUID_t { char bytes[16]; }; typedef hipUUID_t hipUUID;

struct hipDeviceProp_tR0600 {
  char name[256]; hipUUID uuid; char luid[8]; unsigned luidDeviceNodeMask; size_t totalGlobalMem; size_t sharedMemPerBlock; int regsPerBlock;
  int warpSize; size_t memPitch; int maxThreadsPerBlock; int maxThreadsDim[3]; int maxGridSize[3]; int clockRate; size_t totalConstMem; int major;
  int minor; size_t textureAlignment; size_t texturePitchAlignment; int deviceOverlap; int multiProcessorCount; int kernelExecTimeoutEnabled;
  int integrated; int canMapHostMemory; int computeMode; int maxTexture1D; int maxTexture1DMipmap; int maxTexture1DLinear; int maxTexture2D[2];
  int maxTexture2DMipmap[2]; int maxTexture2DLinear[3]; int maxTexture2DGather[2]; int maxTexture3D[3]; int maxTexture3DAlt[3];
  int maxTextureCubemap; int maxTexture1DLayered[2]; int maxTexture2DLayered[3]; int maxTextureCubemapLayered[2]; int maxSurface1D;
  int maxSurface2D[2]; int maxSurface3D[3]; int maxSurface1DLayered[2]; int maxSurface2DLayered[3]; int maxSurfaceCubemap;
  int maxSurfaceCubemapLayered[2]; size_t surfaceAlignment; int concurrentKernels; int ECCEnabled; int pciBusID; int pciDeviceID; int pciDomainID;
  int tccDriver; int asyncEngineCount; int unifiedAddressing; int memoryClockRate; int memoryBusWidth; int l2CacheSize;
  int persistingL2CacheMaxSize; int maxThreadsPerMultiProcessor; int streamPrioritiesSupported; int globalL1CacheSupported;
  int localL1CacheSupported; size_t sharedMemPerMultiprocessor; int regsPerMultiprocessor; int managedMemory; int isMultiGpuBoard;
  int multiGpuBoardGroupID; int hostNativeAtomicSupported; int singleToDoublePrecisionPerfRatio; int pageableMemoryAccess;
  int concurrentManagedAccess; int computePreemptionSupported; int canUseHostPointerForRegisteredMem; int cooperativeLaunch;
  int cooperativeMultiDeviceLaunch; size_t sharedMemPerBlockOptin; int pageableMemoryAccessUsesHostPageTables; int directManagedMemAccessFromHost;
  int maxBlocksPerMultiProcessor; int accessPolicyMaxWindowSize; size_t reservedSharedMemPerBlock; int hostRegisterSupported;
  int sparseHipArraySupported; int hostRegisterReadOnlySupported; int timelineSemaphoreInteropSupported; int memoryPoolsSupported;
  int gpuDirectRDMASupported; unsigned gpuDirectRDMAFlushWritesOptions; int gpuDirectRDMAWritesOrdering; unsigned memoryPoolSupportedHandleTypes;
  int deferredMappingHipArraySupported; int ipcEventSupported; int clusterLaunch; int unifiedFunctionPointers; int reserved[63];
  int hipReserved[32]; char gcnArchName[256]; size_t maxSharedMemoryPerMultiProcessor; int clockInstructionRate; hipDeviceArch_t arch;
  unsigned *hdpMemFlushCntl; unsigned *hdpRegFlushCntl; int cooperativeMultiDeviceUnmatchedFunc; int cooperativeMultiDeviceUnmatchedGridDim;
  int cooperativeMultiDeviceUnmatchedBlockDim; int cooperativeMultiDeviceUnmatchedSharedMem; int isLargeBar; int asicRevision;
}; typedef struct hipDeviceProp_tR0600 hipDeviceProp_tR0600;

struct hipPointerAttribute_t { hipMemoryType type; int device; void *devicePointer; void *hostPointer; int isManaged; unsigned allocationFlags; };
typedef struct hipPointerAttribute_t hipPointerAttribute_t;

typedef void *hipDeviceptr_t;

struct hipChannelFormatDesc { int x; int y; int z; int w; hipChannelFormatKind f; }; typedef struct hipChannelFormatDesc hipChannelFormatDesc;

struct hipArray; typedef struct hipArray *hipArray_t;

struct hipArray; typedef const struct hipArray *hipArray_const_t;

struct HIP_ARRAY_DESCRIPTOR { size_t Width; size_t Height; hipArray_Format Format; unsigned NumChannels; };
typedef struct HIP_ARRAY_DESCRIPTOR HIP_ARRAY_DESCRIPTOR;

struct HIP_ARRAY3D_DESCRIPTOR { size_t Width; size_t Height; size_t Depth; hipArray_Format Format; unsigned NumChannels; unsigned Flags; };
typedef struct HIP_ARRAY3D_DESCRIPTOR HIP_ARRAY3D_DESCRIPTOR;

struct hip_Memcpy2D {
  size_t srcXInBytes; size_t srcY; hipMemoryType srcMemoryType; const void *srcHost; hipDeviceptr_t srcDevice; hipArray_t srcArray; size_t srcPitch;
  size_t dstXInBytes; size_t dstY; hipMemoryType dstMemoryType; void *dstHost; hipDeviceptr_t dstDevice; hipArray_t dstArray; size_t dstPitch;
  size_t WidthInBytes; size_t Height;
}; typedef struct hip_Memcpy2D hip_Memcpy2D;

struct hipMipmappedArray {
  void *data; hipChannelFormatDesc desc; unsigned type; unsigned width; unsigned height; unsigned depth; unsigned min_mipmap_level;
  unsigned max_mipmap_level; unsigned flags; hipArray_Format format; unsigned num_channels;
}; typedef struct hipMipmappedArray hipMipmappedArray; typedef hipMipmappedArray *hipMipmappedArray_t; typedef hipMipmappedArray_t hipmipmappedArray;
typedef const hipMipmappedArray *hipMipmappedArray_const_t;

struct HIP_TEXTURE_DESC_st {
  HIPaddress_mode addressMode[3]; HIPfilter_mode filterMode; unsigned flags; unsigned maxAnisotropy; HIPfilter_mode mipmapFilterMode;
  float mipmapLevelBias; float minMipmapLevelClamp; float maxMipmapLevelClamp; float borderColor[4]; int reserved[12];
}; typedef HIP_TEXTURE_DESC_st HIP_TEXTURE_DESC;

struct hipResourceDesc {
  hipResourceType resType;
  union {
    struct { hipArray_t array; } array; struct { hipMipmappedArray_t mipmap; } mipmap;
    struct { void *devPtr; hipChannelFormatDesc desc; size_t sizeInBytes; } linear;
    struct { void *devPtr; hipChannelFormatDesc desc; size_t width; size_t height; size_t pitchInBytes; } pitch2D;
  } res;
}; typedef struct hipResourceDesc hipResourceDesc;

struct HIP_RESOURCE_DESC_st {
  HIPresourcetype resType;
  union {
    struct { hipArray_t hArray; } array; struct { hipMipmappedArray_t hMipmappedArray; } mipmap;
    struct { hipDeviceptr_t devPtr; hipArray_Format format; unsigned numChannels; size_t sizeInBytes; } linear;
    struct { hipDeviceptr_t devPtr; hipArray_Format format; unsigned numChannels; size_t width; size_t height; size_t pitchInBytes; } pitch2D;
    struct { int reserved[32]; } reserved;
  } res;
  unsigned flags;
}; typedef HIP_RESOURCE_DESC_st HIP_RESOURCE_DESC;

struct hipResourceViewDesc {
  hipResourceViewFormat format; size_t width; size_t height; size_t depth; unsigned firstMipmapLevel; unsigned lastMipmapLevel; unsigned firstLayer;
  unsigned lastLayer;
};

struct HIP_RESOURCE_VIEW_DESC_st {
  HIPresourceViewFormat format; size_t width; size_t height; size_t depth; unsigned firstMipmapLevel; unsigned lastMipmapLevel; unsigned firstLayer;
  unsigned lastLayer; unsigned reserved[16];
}; typedef HIP_RESOURCE_VIEW_DESC_st HIP_RESOURCE_VIEW_DESC;

struct hipPitchedPtr { void *ptr; size_t pitch; size_t xsize; size_t ysize; }; typedef struct hipPitchedPtr hipPitchedPtr;

struct hipExtent { size_t width; size_t height; size_t depth; }; typedef struct hipExtent hipExtent;

struct hipPos { size_t x; size_t y; size_t z; }; typedef struct hipPos hipPos;

struct hipMemcpy3DParms {
  hipArray_t srcArray; hipPos srcPos; hipPitchedPtr srcPtr; hipArray_t dstArray; hipPos dstPos; hipPitchedPtr dstPtr; hipExtent extent;
  hipMemcpyKind kind;
}; typedef struct hipMemcpy3DParms hipMemcpy3DParms;

struct HIP_MEMCPY3D {
  size_t srcXInBytes; size_t srcY; size_t srcZ; size_t srcLOD; hipMemoryType srcMemoryType; const void *srcHost; hipDeviceptr_t srcDevice;
  hipArray_t srcArray; size_t srcPitch; size_t srcHeight; size_t dstXInBytes; size_t dstY; size_t dstZ; size_t dstLOD; hipMemoryType dstMemoryType;
  void *dstHost; hipDeviceptr_t dstDevice; hipArray_t dstArray; size_t dstPitch; size_t dstHeight; size_t WidthInBytes; size_t Height; size_t Depth;
}; typedef struct HIP_MEMCPY3D HIP_MEMCPY3D;

struct __hip_texture; typedef struct __hip_texture *hipTextureObject_t;

struct textureReference {
  int normalized; hipTextureReadMode readMode; hipTextureFilterMode filterMode; hipTextureAddressMode addressMode[3];
  hipChannelFormatDesc channelDesc; int sRGB; unsigned maxAnisotropy; hipTextureFilterMode mipmapFilterMode; float mipmapLevelBias;
  float minMipmapLevelClamp; float maxMipmapLevelClamp; hipTextureObject_t textureObject; int numChannels; hipArray_Format format;
}; typedef struct textureReference textureReference; typedef textureReference *hipTexRef;

struct hipTextureDesc {
  hipTextureAddressMode addressMode[3]; hipTextureFilterMode filterMode; hipTextureReadMode readMode; int sRGB; float borderColor[4];
  int normalizedCoords; unsigned maxAnisotropy; hipTextureFilterMode mipmapFilterMode; float mipmapLevelBias; float minMipmapLevelClamp;
  float maxMipmapLevelClamp;
}; typedef struct hipTextureDesc hipTextureDesc;

struct __hip_surface; typedef struct __hip_surface *hipSurfaceObject_t;

struct surfaceReference { hipSurfaceObject_t surfaceObject; };

struct ihipCtx_t; typedef struct ihipCtx_t *hipCtx_t;

typedef int hipDevice_t;

struct ihipStream_t; typedef struct ihipStream_t *hipStream_t;

struct hipIpcMemHandle_st { char reserved[64]; }; typedef hipIpcMemHandle_st hipIpcMemHandle_t;

struct hipIpcEventHandle_st { char reserved[64]; }; typedef hipIpcEventHandle_st hipIpcEventHandle_t;

struct ihipModule_t; typedef struct ihipModule_t *hipModule_t;
struct ihipModuleSymbol_t; typedef struct ihipModuleSymbol_t *hipFunction_t;
struct ihipLinkState_t; typedef struct ihipLinkState_t *hipLinkState_t;
struct ihipMemPoolHandle_t; typedef struct ihipMemPoolHandle_t *hipMemPool_t;

struct hipFuncAttributes {
  int binaryVersion; int cacheModeCA; size_t constSizeBytes; size_t localSizeBytes; int maxDynamicSharedSizeBytes; int maxThreadsPerBlock;
  int numRegs; int preferredShmemCarveout; int ptxVersion; size_t sharedSizeBytes;
}; typedef struct hipFuncAttributes hipFuncAttributes;

struct ihipEvent_t; typedef struct ihipEvent_t *hipEvent_t;

union hipStreamBatchMemOpParams_union {
  hipStreamBatchMemOpType operation;
  struct hipStreamMemOpWaitValueParams_t {
    hipStreamBatchMemOpType operation; hipDeviceptr_t address; union { unsigned value; __UINT64_TYPE__ value64; }; unsigned flags;
    hipDeviceptr_t alias;
  };
  hipStreamMemOpWaitValueParams_t waitValue;
  struct hipStreamMemOpWriteValueParams_t {
    hipStreamBatchMemOpType operation; hipDeviceptr_t address; union { unsigned value; __UINT64_TYPE__ value64; }; unsigned flags;
    hipDeviceptr_t alias;
  };
  hipStreamMemOpWriteValueParams_t writeValue;
  struct hipStreamMemOpFlushRemoteWritesParams_t { hipStreamBatchMemOpType operation; unsigned flags; };
  hipStreamMemOpFlushRemoteWritesParams_t flushRemoteWrites;
  struct hipStreamMemOpMemoryBarrierParams_t { hipStreamBatchMemOpType operation; unsigned flags; };
  hipStreamMemOpMemoryBarrierParams_t memoryBarrier; __UINT64_TYPE__ pad[6];
}; typedef hipStreamBatchMemOpParams_union hipStreamBatchMemOpParams;

struct hipBatchMemOpNodeParams { hipCtx_t ctx; unsigned count; hipStreamBatchMemOpParams *paramArray; unsigned flags; };
typedef struct hipBatchMemOpNodeParams hipBatchMemOpNodeParams;

struct hipMemLocation { hipMemLocationType type; int id; }; typedef struct hipMemLocation hipMemLocation;

struct hipMemAccessDesc { hipMemLocation location; hipMemAccessFlags flags; }; typedef struct hipMemAccessDesc hipMemAccessDesc;

struct hipMemPoolProps {
  hipMemAllocationType allocType; hipMemAllocationHandleType handleTypes; hipMemLocation location; void *win32SecurityAttributes; size_t maxSize;
  unsigned char reserved[56];
}; typedef struct hipMemPoolProps hipMemPoolProps;

struct hipMemPoolPtrExportData { unsigned char reserved[64]; }; typedef struct hipMemPoolPtrExportData hipMemPoolPtrExportData;

struct hipLaunchParams_t { void *func; dim3 gridDim; dim3 blockDim; void **args; size_t sharedMem; hipStream_t stream; };
typedef hipLaunchParams_t hipLaunchParams;

struct hipFunctionLaunchParams_t {
  hipFunction_t function; unsigned gridDimX; unsigned gridDimY; unsigned gridDimZ; unsigned blockDimX; unsigned blockDimY; unsigned blockDimZ;
  unsigned sharedMemBytes; hipStream_t hStream; void **kernelParams;
}; typedef hipFunctionLaunchParams_t hipFunctionLaunchParams;

struct hipExternalMemoryHandleDesc_st {
  hipExternalMemoryHandleType type; union { int fd; struct { void *handle; const void *name; } win32; const void *nvSciBufObject; } handle;
  unsigned long long size; unsigned flags; unsigned reserved[16];
}; typedef hipExternalMemoryHandleDesc_st hipExternalMemoryHandleDesc;

struct hipExternalMemoryBufferDesc_st { unsigned long long offset; unsigned long long size; unsigned flags; unsigned reserved[16]; };
typedef hipExternalMemoryBufferDesc_st hipExternalMemoryBufferDesc;

struct hipExternalMemoryMipmappedArrayDesc_st {
  unsigned long long offset; hipChannelFormatDesc formatDesc; hipExtent extent; unsigned flags; unsigned numLevels;
}; typedef hipExternalMemoryMipmappedArrayDesc_st hipExternalMemoryMipmappedArrayDesc;

typedef void *hipExternalMemory_t;

struct hipExternalSemaphoreHandleDesc_st {
  hipExternalSemaphoreHandleType type; union { int fd; struct { void *handle; const void *name; } win32; const void *NvSciSyncObj; } handle;
  unsigned flags; unsigned reserved[16];
}; typedef hipExternalSemaphoreHandleDesc_st hipExternalSemaphoreHandleDesc;

typedef void *hipExternalSemaphore_t;

struct hipExternalSemaphoreSignalParams_st {
  struct {
    struct { unsigned long long value; } fence; union { void *fence; unsigned long long reserved; } nvSciSync;
    struct { unsigned long long key; } keyedMutex; unsigned reserved[12];
  } params;
  unsigned flags; unsigned reserved[16];
}; typedef hipExternalSemaphoreSignalParams_st hipExternalSemaphoreSignalParams;

struct hipExternalSemaphoreWaitParams_st {
  struct {
    struct { unsigned long long value; } fence; union { void *fence; unsigned long long reserved; } nvSciSync;
    struct { unsigned long long key; unsigned timeoutMs; } keyedMutex; unsigned reserved[10];
  } params;
  unsigned flags; unsigned reserved[16];
}; typedef hipExternalSemaphoreWaitParams_st hipExternalSemaphoreWaitParams;

typedef struct _hipGraphicsResource hipGraphicsResource; typedef hipGraphicsResource *hipGraphicsResource_t;
struct ihipGraph; typedef struct ihipGraph *hipGraph_t;
struct hipGraphNode; typedef struct hipGraphNode *hipGraphNode_t;
struct hipGraphExec; typedef struct hipGraphExec *hipGraphExec_t;
struct hipUserObject; typedef struct hipUserObject *hipUserObject_t;

typedef void (*hipHostFn_t)(void *);

struct hipHostNodeParams { hipHostFn_t fn; void *userData; }; typedef struct hipHostNodeParams hipHostNodeParams;

struct hipKernelNodeParams { dim3 blockDim; void **extra; void *func; dim3 gridDim; void **kernelParams; unsigned sharedMemBytes; };
typedef struct hipKernelNodeParams hipKernelNodeParams;

struct hipMemsetParams { void *dst; unsigned elementSize; size_t height; size_t pitch; unsigned value; size_t width; };
typedef struct hipMemsetParams hipMemsetParams;

struct hipMemAllocNodeParams { hipMemPoolProps poolProps; const hipMemAccessDesc *accessDescs; size_t accessDescCount; size_t bytesize; void *dptr; };
typedef struct hipMemAllocNodeParams hipMemAllocNodeParams;

struct hipAccessPolicyWindow { void *base_ptr; hipAccessProperty hitProp; float hitRatio; hipAccessProperty missProp; size_t num_bytes; };
typedef struct hipAccessPolicyWindow hipAccessPolicyWindow;

union hipLaunchAttributeValue { hipAccessPolicyWindow accessPolicyWindow; int cooperative; int priority; };
typedef union hipLaunchAttributeValue hipLaunchAttributeValue; typedef hipLaunchAttributeValue hipKernelNodeAttrValue;

struct HIP_MEMSET_NODE_PARAMS { hipDeviceptr_t dst; size_t pitch; unsigned value; unsigned elementSize; size_t width; size_t height; };
typedef struct HIP_MEMSET_NODE_PARAMS HIP_MEMSET_NODE_PARAMS;

struct hipGraphInstantiateParams {
  hipGraphNode_t errNode_out; unsigned long long flags; hipGraphInstantiateResult result_out; hipStream_t uploadStream;
}; typedef struct hipGraphInstantiateParams hipGraphInstantiateParams;

struct hipMemAllocationProp {
  hipMemAllocationType type; hipMemAllocationHandleType requestedHandleType; hipMemLocation location; void *win32HandleMetaData;
  struct { unsigned char compressionType; unsigned char gpuDirectRDMACapable; unsigned short usage; } allocFlags;
}; typedef struct hipMemAllocationProp hipMemAllocationProp;

struct hipExternalSemaphoreSignalNodeParams {
  hipExternalSemaphore_t *extSemArray; const hipExternalSemaphoreSignalParams *paramsArray; unsigned numExtSems;
}; typedef struct hipExternalSemaphoreSignalNodeParams hipExternalSemaphoreSignalNodeParams;

struct hipExternalSemaphoreWaitNodeParams {
  hipExternalSemaphore_t *extSemArray; const hipExternalSemaphoreWaitParams *paramsArray; unsigned numExtSems;
}; typedef struct hipExternalSemaphoreWaitNodeParams hipExternalSemaphoreWaitNodeParams;

struct ihipMemGenericAllocationHandle; typedef struct ihipMemGenericAllocationHandle *hipMemGenericAllocationHandle_t;

struct hipArrayMapInfo {
  hipResourceType resourceType; union { hipMipmappedArray mipmap; hipArray_t array; } resource; hipArraySparseSubresourceType subresourceType;
  union {
    struct {
      unsigned level; unsigned layer; unsigned offsetX; unsigned offsetY; unsigned offsetZ; unsigned extentWidth; unsigned extentHeight;
      unsigned extentDepth;
    } sparseLevel;
    struct { unsigned layer; unsigned long long offset; unsigned long long size; } miptail;
  } subresource;
  hipMemOperationType memOperationType; hipMemHandleType memHandleType; union { hipMemGenericAllocationHandle_t memHandle; } memHandle;
  unsigned long long offset; unsigned deviceBitMask; unsigned flags; unsigned reserved[2];
}; typedef struct hipArrayMapInfo hipArrayMapInfo;

struct hipMemcpyNodeParams { int flags; int reserved[3]; hipMemcpy3DParms copyParams; }; typedef struct hipMemcpyNodeParams hipMemcpyNodeParams;

struct hipChildGraphNodeParams { hipGraph_t graph; }; typedef struct hipChildGraphNodeParams hipChildGraphNodeParams;

struct hipEventWaitNodeParams { hipEvent_t event; }; typedef struct hipEventWaitNodeParams hipEventWaitNodeParams;

struct hipEventRecordNodeParams { hipEvent_t event; }; typedef struct hipEventRecordNodeParams hipEventRecordNodeParams;

struct hipMemFreeNodeParams { void *dptr; }; typedef struct hipMemFreeNodeParams hipMemFreeNodeParams;

struct hipGraphNodeParams {
  hipGraphNodeType type; int reserved0[3];
  union {
    long long reserved1[29]; hipKernelNodeParams kernel; hipMemcpyNodeParams memcpy; hipMemsetParams memset; hipHostNodeParams host;
    hipChildGraphNodeParams graph; hipEventWaitNodeParams eventWait; hipEventRecordNodeParams eventRecord;
    hipExternalSemaphoreSignalNodeParams extSemSignal; hipExternalSemaphoreWaitNodeParams extSemWait; hipMemAllocNodeParams alloc;
    hipMemFreeNodeParams free;
  };
  long long reserved2;
}; typedef struct hipGraphNodeParams hipGraphNodeParams;

struct hipGraphEdgeData { unsigned char from_port; unsigned char reserved[5]; unsigned char to_port; unsigned char type; };
typedef struct hipGraphEdgeData hipGraphEdgeData;

typedef void (*hipStreamCallback_t)(hipStream_t, hipError_t, void *);

// Kernels of HIP 1 had this as their first parameter.
typedef int hipLaunchParm;
