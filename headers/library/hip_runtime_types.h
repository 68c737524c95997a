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

struct hipDeviceProp_t {
  char name[256]; size_t totalGlobalMem; size_t sharedMemPerBlock; int regsPerBlock; int warpSize; int maxThreadsPerBlock; int maxThreadsDim[3];
  int maxGridSize[3]; int clockRate; int memoryClockRate; int memoryBusWidth; size_t totalConstMem; int major; int minor; int multiProcessorCount;
  int l2CacheSize; int maxThreadsPerMultiProcessor; int computeMode; int clockInstructionRate; hipDeviceArch_t arch; int concurrentKernels;
  int pciDomainID; int pciBusID; int pciDeviceID; size_t maxSharedMemoryPerMultiProcessor; int isMultiGpuBoard; int canMapHostMemory; int gcnArch;
  char gcnArchName[256]; int integrated; int cooperativeLaunch; int cooperativeMultiDeviceLaunch; int maxTexture1DLinear; int maxTexture1D;
  int maxTexture2D[2]; int maxTexture3D[3]; unsigned *hdpMemFlushCntl; unsigned *hdpRegFlushCntl; size_t memPitch; size_t textureAlignment;
  size_t texturePitchAlignment; int kernelExecTimeoutEnabled; int ECCEnabled; int tccDriver; int cooperativeMultiDeviceUnmatchedFunc;
  int cooperativeMultiDeviceUnmatchedGridDim; int cooperativeMultiDeviceUnmatchedBlockDim; int cooperativeMultiDeviceUnmatchedSharedMem;
  int isLargeBar; int asicRevision; int managedMemory; int directManagedMemAccessFromHost; int concurrentManagedAccess; int pageableMemoryAccess;
  int pageableMemoryAccessUsesHostPageTables;
}; typedef struct hipDeviceProp_t hipDeviceProp_t;

struct hipAccessPolicyWindow { void *base_ptr; hipAccessProperty hitProp; float hitRatio; hipAccessProperty missProp; size_t num_bytes; };
typedef struct hipAccessPolicyWindow hipAccessPolicyWindow;

union hipKernelNodeAttrValue { hipAccessPolicyWindow accessPolicyWindow; int cooperative; };
typedef union hipKernelNodeAttrValue hipKernelNodeAttrValue;

struct hipPointerAttribute_t {
  hipMemoryType memoryType; int device; void *devicePointer; void *hostPointer; int isManaged; unsigned allocationFlags;
}; typedef struct hipPointerAttribute_t hipPointerAttribute_t;

typedef void *hipDeviceptr_t;

struct hipChannelFormatDesc { int x; int y; int z; int w; hipChannelFormatKind f; }; typedef struct hipChannelFormatDesc hipChannelFormatDesc;

struct HIP_ARRAY_DESCRIPTOR { size_t Width; size_t Height; hipArray_Format Format; unsigned NumChannels; };
typedef struct HIP_ARRAY_DESCRIPTOR HIP_ARRAY_DESCRIPTOR;

struct HIP_ARRAY3D_DESCRIPTOR { size_t Width; size_t Height; size_t Depth; hipArray_Format Format; unsigned NumChannels; unsigned Flags; };
typedef struct HIP_ARRAY3D_DESCRIPTOR HIP_ARRAY3D_DESCRIPTOR;

struct hipArray {
  void *data; hipChannelFormatDesc desc; unsigned type; unsigned width; unsigned height; unsigned depth; hipArray_Format Format;
  unsigned NumChannels; bool isDrv; unsigned textureType;
}; typedef struct hipArray hipArray; typedef hipArray *hipArray_t; typedef hipArray_t hiparray; typedef const hipArray *hipArray_const_t;

struct hip_Memcpy2D {
  size_t srcXInBytes; size_t srcY; hipMemoryType srcMemoryType; const void *srcHost; hipDeviceptr_t srcDevice; hipArray *srcArray; size_t srcPitch;
  size_t dstXInBytes; size_t dstY; hipMemoryType dstMemoryType; void *dstHost; hipDeviceptr_t dstDevice; hipArray *dstArray; size_t dstPitch;
  size_t WidthInBytes; size_t Height;
}; typedef struct hip_Memcpy2D hip_Memcpy2D;

struct hipMipmappedArray {
  void *data; hipChannelFormatDesc desc; unsigned type; unsigned width; unsigned height; unsigned depth; unsigned min_mipmap_level;
  unsigned max_mipmap_level; unsigned flags; hipArray_Format format;
}; typedef struct hipMipmappedArray hipMipmappedArray; typedef hipMipmappedArray *hipMipmappedArray_t;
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
  unsigned srcXInBytes; unsigned srcY; unsigned srcZ; unsigned srcLOD; hipMemoryType srcMemoryType; const void *srcHost; hipDeviceptr_t srcDevice;
  hipArray_t srcArray; unsigned srcPitch; unsigned srcHeight; unsigned dstXInBytes; unsigned dstY; unsigned dstZ; unsigned dstLOD;
  hipMemoryType dstMemoryType; void *dstHost; hipDeviceptr_t dstDevice; hipArray_t dstArray; unsigned dstPitch; unsigned dstHeight;
  unsigned WidthInBytes; unsigned Height; unsigned Depth;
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
struct ihipMemPoolHandle_t; typedef struct ihipMemPoolHandle_t *hipMemPool_t;

struct hipFuncAttributes {
  int binaryVersion; int cacheModeCA; size_t constSizeBytes; size_t localSizeBytes; int maxDynamicSharedSizeBytes; int maxThreadsPerBlock;
  int numRegs; int preferredShmemCarveout; int ptxVersion; size_t sharedSizeBytes;
}; typedef struct hipFuncAttributes hipFuncAttributes;

struct ihipEvent_t; typedef struct ihipEvent_t *hipEvent_t;

struct hipMemLocation { hipMemLocationType type; int id; }; typedef struct hipMemLocation hipMemLocation;

struct hipMemAccessDesc { hipMemLocation location; hipMemAccessFlags flags; }; typedef struct hipMemAccessDesc hipMemAccessDesc;

struct hipMemPoolProps {
  hipMemAllocationType allocType; hipMemAllocationHandleType handleTypes; hipMemLocation location; void *win32SecurityAttributes;
  unsigned char reserved[64];
}; typedef struct hipMemPoolProps hipMemPoolProps;

struct hipMemPoolPtrExportData { unsigned char reserved[64]; }; typedef struct hipMemPoolPtrExportData hipMemPoolPtrExportData;

struct hipLaunchParams_t { void *func; dim3 gridDim; dim3 blockDim; void **args; size_t sharedMem; hipStream_t stream; };
typedef hipLaunchParams_t hipLaunchParams;

struct hipExternalMemoryHandleDesc_st {
  hipExternalMemoryHandleType type; union { int fd; struct { void *handle; const void *name; } win32; } handle; unsigned long long size;
  unsigned flags;
}; typedef hipExternalMemoryHandleDesc_st hipExternalMemoryHandleDesc;

struct hipExternalMemoryBufferDesc_st { unsigned long long offset; unsigned long long size; unsigned flags; };
typedef hipExternalMemoryBufferDesc_st hipExternalMemoryBufferDesc;

typedef void *hipExternalMemory_t;

struct hipExternalSemaphoreHandleDesc_st {
  hipExternalSemaphoreHandleType type; union { int fd; struct { void *handle; const void *name; } win32; } handle; unsigned flags;
}; typedef hipExternalSemaphoreHandleDesc_st hipExternalSemaphoreHandleDesc;

typedef void *hipExternalSemaphore_t;

struct hipExternalSemaphoreSignalParams_st {
  struct { struct { unsigned long long value; } fence; struct { unsigned long long key; } keyedMutex; unsigned reserved[12]; } params;
  unsigned flags; unsigned reserved[16];
}; typedef hipExternalSemaphoreSignalParams_st hipExternalSemaphoreSignalParams;

struct hipExternalSemaphoreWaitParams_st {
  struct { struct { unsigned long long value; } fence; struct { unsigned long long key; unsigned timeoutMs; } keyedMutex; unsigned reserved[10]; } params;
  unsigned flags; unsigned reserved[16];
}; typedef hipExternalSemaphoreWaitParams_st hipExternalSemaphoreWaitParams;

typedef struct _hipGraphicsResource hipGraphicsResource; typedef hipGraphicsResource *hipGraphicsResource_t;
struct ihipGraph; typedef struct ihipGraph *hipGraph_t;
struct hipGraphNode; typedef struct hipGraphNode *hipGraphNode_t;
struct hipGraphExec; typedef struct hipGraphExec *hipGraphExec_t;

typedef void (*hipHostFn_t)(void *);

struct hipHostNodeParams { hipHostFn_t fn; void *userData; }; typedef struct hipHostNodeParams hipHostNodeParams;

struct hipKernelNodeParams { dim3 blockDim; void **extra; void *func; dim3 gridDim; void **kernelParams; unsigned sharedMemBytes; };
typedef struct hipKernelNodeParams hipKernelNodeParams;

struct hipMemsetParams { void *dst; unsigned elementSize; size_t height; size_t pitch; unsigned value; size_t width; };
typedef struct hipMemsetParams hipMemsetParams;

typedef void (*hipStreamCallback_t)(hipStream_t, hipError_t, void *);

struct hipMemAllocationProp {
  unsigned char compressionType; hipMemLocation location; hipMemAllocationHandleType requestedHandleType; hipMemAllocationType type;
  unsigned short usage; void *win32HandleMetaData;
}; typedef struct hipMemAllocationProp hipMemAllocationProp;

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
