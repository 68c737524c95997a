// The types of CUDA's driver API.
#include "shorthand.h"

typedef unsigned cuuint32_t;

typedef __UINT64_TYPE__ cuuint64_t; typedef cuuint64_t CUgraphConditionalHandle;

typedef unsigned long long CUdeviceptr_v2; typedef CUdeviceptr_v2 CUdeviceptr;

typedef int CUdevice_v1; typedef CUdevice_v1 CUdevice;

struct CUctx_st; typedef struct CUctx_st *CUcontext;
struct CUmod_st; typedef struct CUmod_st *CUmodule;
struct CUfunc_st; typedef struct CUfunc_st *CUfunction;
struct CUlib_st; typedef struct CUlib_st *CUlibrary;
struct CUkern_st; typedef struct CUkern_st *CUkernel;
struct CUarray_st; typedef struct CUarray_st *CUarray;

struct CUmipmappedArray_st; typedef struct CUmipmappedArray_st *CUmipmappedArray;
struct CUtexref_st; typedef struct CUtexref_st *CUtexref;
struct CUsurfref_st; typedef struct CUsurfref_st *CUsurfref;
struct CUevent_st; typedef struct CUevent_st *CUevent;
struct CUstream_st; typedef struct CUstream_st *CUstream;
struct CUgraphicsResource_st; typedef struct CUgraphicsResource_st *CUgraphicsResource;

typedef unsigned long long CUtexObject_v1; typedef CUtexObject_v1 CUtexObject;
typedef unsigned long long CUsurfObject_v1; typedef CUsurfObject_v1 CUsurfObject;
struct CUextMemory_st; typedef struct CUextMemory_st *CUexternalMemory;
struct CUextSemaphore_st; typedef struct CUextSemaphore_st *CUexternalSemaphore;
struct CUgraph_st; typedef struct CUgraph_st *CUgraph;
struct CUgraphNode_st; typedef struct CUgraphNode_st *CUgraphNode;

struct CUgraphExec_st; typedef struct CUgraphExec_st *CUgraphExec;
struct CUmemPoolHandle_st; typedef struct CUmemPoolHandle_st *CUmemoryPool;
struct CUuserObject_st; typedef struct CUuserObject_st *CUuserObject;
struct CUgraphDeviceUpdatableNode_st; typedef struct CUgraphDeviceUpdatableNode_st *CUgraphDeviceNode;
struct CUasyncCallbackEntry_st; typedef struct CUasyncCallbackEntry_st *CUasyncCallbackHandle;
struct CUgreenCtx_st; typedef struct CUgreenCtx_st *CUgreenCtx;

typedef CUuuid_st CUuuid;

struct CUmemFabricHandle_st { unsigned char data[64]; }; typedef CUmemFabricHandle_st CUmemFabricHandle_v1;
typedef CUmemFabricHandle_v1 CUmemFabricHandle;

struct CUipcEventHandle_st { char reserved[64]; }; typedef CUipcEventHandle_st CUipcEventHandle_v1; typedef CUipcEventHandle_v1 CUipcEventHandle;

struct CUipcMemHandle_st { char reserved[64]; }; typedef CUipcMemHandle_st CUipcMemHandle_v1; typedef CUipcMemHandle_v1 CUipcMemHandle;

union CUstreamBatchMemOpParams_union {
  CUstreamBatchMemOpType operation;
  struct CUstreamMemOpWaitValueParams_st {
    CUstreamBatchMemOpType operation; CUdeviceptr address; union { cuuint32_t value; cuuint64_t value64; }; unsigned flags; CUdeviceptr alias;
  };
  CUstreamMemOpWaitValueParams_st waitValue;
  struct CUstreamMemOpWriteValueParams_st {
    CUstreamBatchMemOpType operation; CUdeviceptr address; union { cuuint32_t value; cuuint64_t value64; }; unsigned flags; CUdeviceptr alias;
  };
  CUstreamMemOpWriteValueParams_st writeValue; struct CUstreamMemOpFlushRemoteWritesParams_st { CUstreamBatchMemOpType operation; unsigned flags; };
  CUstreamMemOpFlushRemoteWritesParams_st flushRemoteWrites;
  struct CUstreamMemOpMemoryBarrierParams_st { CUstreamBatchMemOpType operation; unsigned flags; };
  CUstreamMemOpMemoryBarrierParams_st memoryBarrier; cuuint64_t pad[6];
}; typedef CUstreamBatchMemOpParams_union CUstreamBatchMemOpParams_v1; typedef CUstreamBatchMemOpParams_v1 CUstreamBatchMemOpParams;

struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st { CUcontext ctx; unsigned count; CUstreamBatchMemOpParams *paramArray; unsigned flags; };
typedef CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st CUDA_BATCH_MEM_OP_NODE_PARAMS_v1; typedef CUDA_BATCH_MEM_OP_NODE_PARAMS_v1 CUDA_BATCH_MEM_OP_NODE_PARAMS;

struct CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st { CUcontext ctx; unsigned count; CUstreamBatchMemOpParams *paramArray; unsigned flags; };
typedef CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st CUDA_BATCH_MEM_OP_NODE_PARAMS_v2;

struct CUasyncNotificationInfo_st { CUasyncNotificationType type; union { struct { unsigned long long bytesOverBudget; } overBudget; } info; };
typedef CUasyncNotificationInfo_st CUasyncNotificationInfo;

typedef void (*CUasyncCallback)(CUasyncNotificationInfo *, void *, CUasyncCallbackHandle);

struct CUdevprop_st {
  int maxThreadsPerBlock; int maxThreadsDim[3]; int maxGridSize[3]; int sharedMemPerBlock; int totalConstantMemory; int SIMDWidth; int memPitch;
  int regsPerBlock; int clockRate; int textureAlign;
}; typedef CUdevprop_st CUdevprop_v1; typedef CUdevprop_v1 CUdevprop;

struct CUlinkState_st; typedef struct CUlinkState_st *CUlinkState;

typedef void (*CUhostFn)(void *);

struct CUaccessPolicyWindow_st { void *base_ptr; size_t num_bytes; float hitRatio; CUaccessProperty hitProp; CUaccessProperty missProp; };
typedef CUaccessPolicyWindow_st CUaccessPolicyWindow_v1; typedef CUaccessPolicyWindow_v1 CUaccessPolicyWindow;

struct CUDA_KERNEL_NODE_PARAMS_st {
  CUfunction func; unsigned gridDimX; unsigned gridDimY; unsigned gridDimZ; unsigned blockDimX; unsigned blockDimY; unsigned blockDimZ;
  unsigned sharedMemBytes; void **kernelParams; void **extra;
}; typedef CUDA_KERNEL_NODE_PARAMS_st CUDA_KERNEL_NODE_PARAMS_v1;

struct CUDA_KERNEL_NODE_PARAMS_v2_st {
  CUfunction func; unsigned gridDimX; unsigned gridDimY; unsigned gridDimZ; unsigned blockDimX; unsigned blockDimY; unsigned blockDimZ;
  unsigned sharedMemBytes; void **kernelParams; void **extra; CUkernel kern; CUcontext ctx;
}; typedef CUDA_KERNEL_NODE_PARAMS_v2_st CUDA_KERNEL_NODE_PARAMS_v2; typedef CUDA_KERNEL_NODE_PARAMS_v2 CUDA_KERNEL_NODE_PARAMS;

struct CUDA_KERNEL_NODE_PARAMS_v3_st {
  CUfunction func; unsigned gridDimX; unsigned gridDimY; unsigned gridDimZ; unsigned blockDimX; unsigned blockDimY; unsigned blockDimZ;
  unsigned sharedMemBytes; void **kernelParams; void **extra; CUkernel kern; CUcontext ctx;
}; typedef CUDA_KERNEL_NODE_PARAMS_v3_st CUDA_KERNEL_NODE_PARAMS_v3;

struct CUDA_MEMSET_NODE_PARAMS_st { CUdeviceptr dst; size_t pitch; unsigned value; unsigned elementSize; size_t width; size_t height; };
typedef CUDA_MEMSET_NODE_PARAMS_st CUDA_MEMSET_NODE_PARAMS_v1; typedef CUDA_MEMSET_NODE_PARAMS_v1 CUDA_MEMSET_NODE_PARAMS;

struct CUDA_MEMSET_NODE_PARAMS_v2_st {
  CUdeviceptr dst; size_t pitch; unsigned value; unsigned elementSize; size_t width; size_t height; CUcontext ctx;
}; typedef CUDA_MEMSET_NODE_PARAMS_v2_st CUDA_MEMSET_NODE_PARAMS_v2;

struct CUDA_HOST_NODE_PARAMS_st { CUhostFn fn; void *userData; }; typedef CUDA_HOST_NODE_PARAMS_st CUDA_HOST_NODE_PARAMS_v1;
typedef CUDA_HOST_NODE_PARAMS_v1 CUDA_HOST_NODE_PARAMS;

struct CUDA_HOST_NODE_PARAMS_v2_st { CUhostFn fn; void *userData; }; typedef CUDA_HOST_NODE_PARAMS_v2_st CUDA_HOST_NODE_PARAMS_v2;

struct CUDA_CONDITIONAL_NODE_PARAMS {
  CUgraphConditionalHandle handle; CUgraphConditionalNodeType type; unsigned size; CUgraph *phGraph_out; CUcontext ctx;
}; typedef struct CUDA_CONDITIONAL_NODE_PARAMS CUDA_CONDITIONAL_NODE_PARAMS;

struct CUgraphEdgeData_st { unsigned char from_port; unsigned char to_port; unsigned char type; unsigned char reserved[5]; };
typedef CUgraphEdgeData_st CUgraphEdgeData;

struct CUDA_GRAPH_INSTANTIATE_PARAMS_st { cuuint64_t flags; CUstream hUploadStream; CUgraphNode hErrNode_out; CUgraphInstantiateResult result_out; };
typedef CUDA_GRAPH_INSTANTIATE_PARAMS_st CUDA_GRAPH_INSTANTIATE_PARAMS;

struct CUlaunchMemSyncDomainMap_st { unsigned char default_; unsigned char remote; }; typedef CUlaunchMemSyncDomainMap_st CUlaunchMemSyncDomainMap;

union CUlaunchAttributeValue_union {
  char pad[64]; CUaccessPolicyWindow accessPolicyWindow; int cooperative; CUsynchronizationPolicy syncPolicy;
  struct { unsigned x; unsigned y; unsigned z; } clusterDim; CUclusterSchedulingPolicy clusterSchedulingPolicyPreference;
  int programmaticStreamSerializationAllowed; struct { CUevent event; int flags; int triggerAtBlockStart; } programmaticEvent;
  struct { CUevent event; int flags; } launchCompletionEvent; int priority; CUlaunchMemSyncDomainMap memSyncDomainMap;
  CUlaunchMemSyncDomain memSyncDomain; struct { unsigned x; unsigned y; unsigned z; } preferredClusterDim;
  struct { int deviceUpdatable; CUgraphDeviceNode devNode; } deviceUpdatableKernelNode; unsigned sharedMemCarveout;
}; typedef CUlaunchAttributeValue_union CUlaunchAttributeValue; typedef CUlaunchAttributeValue CUkernelNodeAttrValue_v1;
typedef CUkernelNodeAttrValue_v1 CUkernelNodeAttrValue; typedef CUlaunchAttributeValue CUstreamAttrValue_v1;
typedef CUstreamAttrValue_v1 CUstreamAttrValue;

struct CUlaunchAttribute_st { CUlaunchAttributeID id; char pad[4]; CUlaunchAttributeValue value; }; typedef CUlaunchAttribute_st CUlaunchAttribute;

struct CUlaunchConfig_st {
  unsigned gridDimX; unsigned gridDimY; unsigned gridDimZ; unsigned blockDimX; unsigned blockDimY; unsigned blockDimZ; unsigned sharedMemBytes;
  CUstream hStream; CUlaunchAttribute *attrs; unsigned numAttrs;
}; typedef CUlaunchConfig_st CUlaunchConfig;

struct CUexecAffinitySmCount_st { unsigned val; }; typedef CUexecAffinitySmCount_st CUexecAffinitySmCount_v1;
typedef CUexecAffinitySmCount_v1 CUexecAffinitySmCount;

struct CUexecAffinityParam_st { CUexecAffinityType type; union { CUexecAffinitySmCount smCount; } param; };
typedef CUexecAffinityParam_st CUexecAffinityParam_v1; typedef CUexecAffinityParam_v1 CUexecAffinityParam;

struct CUctxCigParam_st { CUcigDataType sharedDataType; void *sharedData; }; typedef CUctxCigParam_st CUctxCigParam;

struct CUctxCreateParams_st { CUexecAffinityParam *execAffinityParams; int numExecAffinityParams; CUctxCigParam *cigParams; };
typedef CUctxCreateParams_st CUctxCreateParams;

struct CUlibraryHostUniversalFunctionAndDataTable_st { void *functionTable; size_t functionWindowSize; void *dataTable; size_t dataWindowSize; };
typedef CUlibraryHostUniversalFunctionAndDataTable_st CUlibraryHostUniversalFunctionAndDataTable;

typedef void (*CUstreamCallback)(CUstream, CUresult, void *);

typedef size_t (*CUoccupancyB2DSize)(int);

struct CUDA_MEMCPY2D_st {
  size_t srcXInBytes; size_t srcY; CUmemorytype srcMemoryType; const void *srcHost; CUdeviceptr srcDevice; CUarray srcArray; size_t srcPitch;
  size_t dstXInBytes; size_t dstY; CUmemorytype dstMemoryType; void *dstHost; CUdeviceptr dstDevice; CUarray dstArray; size_t dstPitch;
  size_t WidthInBytes; size_t Height;
}; typedef CUDA_MEMCPY2D_st CUDA_MEMCPY2D_v2; typedef CUDA_MEMCPY2D_v2 CUDA_MEMCPY2D;

struct CUDA_MEMCPY3D_st {
  size_t srcXInBytes; size_t srcY; size_t srcZ; size_t srcLOD; CUmemorytype srcMemoryType; const void *srcHost; CUdeviceptr srcDevice;
  CUarray srcArray; void *reserved0; size_t srcPitch; size_t srcHeight; size_t dstXInBytes; size_t dstY; size_t dstZ; size_t dstLOD;
  CUmemorytype dstMemoryType; void *dstHost; CUdeviceptr dstDevice; CUarray dstArray; void *reserved1; size_t dstPitch; size_t dstHeight;
  size_t WidthInBytes; size_t Height; size_t Depth;
}; typedef CUDA_MEMCPY3D_st CUDA_MEMCPY3D_v2; typedef CUDA_MEMCPY3D_v2 CUDA_MEMCPY3D;

struct CUDA_MEMCPY3D_PEER_st {
  size_t srcXInBytes; size_t srcY; size_t srcZ; size_t srcLOD; CUmemorytype srcMemoryType; const void *srcHost; CUdeviceptr srcDevice;
  CUarray srcArray; CUcontext srcContext; size_t srcPitch; size_t srcHeight; size_t dstXInBytes; size_t dstY; size_t dstZ; size_t dstLOD;
  CUmemorytype dstMemoryType; void *dstHost; CUdeviceptr dstDevice; CUarray dstArray; CUcontext dstContext; size_t dstPitch; size_t dstHeight;
  size_t WidthInBytes; size_t Height; size_t Depth;
}; typedef CUDA_MEMCPY3D_PEER_st CUDA_MEMCPY3D_PEER_v1; typedef CUDA_MEMCPY3D_PEER_v1 CUDA_MEMCPY3D_PEER;

struct CUDA_MEMCPY_NODE_PARAMS_st { int flags; int reserved; CUcontext copyCtx; CUDA_MEMCPY3D copyParams; };
typedef CUDA_MEMCPY_NODE_PARAMS_st CUDA_MEMCPY_NODE_PARAMS;

struct CUDA_ARRAY_DESCRIPTOR_st { size_t Width; size_t Height; CUarray_format Format; unsigned NumChannels; };
typedef CUDA_ARRAY_DESCRIPTOR_st CUDA_ARRAY_DESCRIPTOR_v2; typedef CUDA_ARRAY_DESCRIPTOR_v2 CUDA_ARRAY_DESCRIPTOR;

struct CUDA_ARRAY3D_DESCRIPTOR_st { size_t Width; size_t Height; size_t Depth; CUarray_format Format; unsigned NumChannels; unsigned Flags; };
typedef CUDA_ARRAY3D_DESCRIPTOR_st CUDA_ARRAY3D_DESCRIPTOR_v2; typedef CUDA_ARRAY3D_DESCRIPTOR_v2 CUDA_ARRAY3D_DESCRIPTOR;

struct CUDA_ARRAY_SPARSE_PROPERTIES_st {
  struct { unsigned width; unsigned height; unsigned depth; } tileExtent; unsigned miptailFirstLevel; unsigned long long miptailSize;
  unsigned flags; unsigned reserved[4];
}; typedef CUDA_ARRAY_SPARSE_PROPERTIES_st CUDA_ARRAY_SPARSE_PROPERTIES_v1; typedef CUDA_ARRAY_SPARSE_PROPERTIES_v1 CUDA_ARRAY_SPARSE_PROPERTIES;

struct CUDA_ARRAY_MEMORY_REQUIREMENTS_st { size_t size; size_t alignment; unsigned reserved[4]; };
typedef CUDA_ARRAY_MEMORY_REQUIREMENTS_st CUDA_ARRAY_MEMORY_REQUIREMENTS_v1; typedef CUDA_ARRAY_MEMORY_REQUIREMENTS_v1 CUDA_ARRAY_MEMORY_REQUIREMENTS;

struct CUDA_RESOURCE_DESC_st {
  CUresourcetype resType;
  union {
    struct { CUarray hArray; } array; struct { CUmipmappedArray hMipmappedArray; } mipmap;
    struct { CUdeviceptr devPtr; CUarray_format format; unsigned numChannels; size_t sizeInBytes; } linear;
    struct { CUdeviceptr devPtr; CUarray_format format; unsigned numChannels; size_t width; size_t height; size_t pitchInBytes; } pitch2D;
    struct { int reserved[32]; } reserved;
  } res;
  unsigned flags;
}; typedef CUDA_RESOURCE_DESC_st CUDA_RESOURCE_DESC_v1; typedef CUDA_RESOURCE_DESC_v1 CUDA_RESOURCE_DESC;

struct CUDA_TEXTURE_DESC_st {
  CUaddress_mode addressMode[3]; CUfilter_mode filterMode; unsigned flags; unsigned maxAnisotropy; CUfilter_mode mipmapFilterMode;
  float mipmapLevelBias; float minMipmapLevelClamp; float maxMipmapLevelClamp; float borderColor[4]; int reserved[12];
}; typedef CUDA_TEXTURE_DESC_st CUDA_TEXTURE_DESC_v1; typedef CUDA_TEXTURE_DESC_v1 CUDA_TEXTURE_DESC;

struct CUDA_RESOURCE_VIEW_DESC_st {
  CUresourceViewFormat format; size_t width; size_t height; size_t depth; unsigned firstMipmapLevel; unsigned lastMipmapLevel; unsigned firstLayer;
  unsigned lastLayer; unsigned reserved[16];
}; typedef CUDA_RESOURCE_VIEW_DESC_st CUDA_RESOURCE_VIEW_DESC_v1; typedef CUDA_RESOURCE_VIEW_DESC_v1 CUDA_RESOURCE_VIEW_DESC;

struct CUtensorMap_st { __align__(64) cuuint64_t opaque[16]; }; typedef CUtensorMap_st CUtensorMap;

struct CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st { unsigned long long p2pToken; unsigned vaSpaceToken; };
typedef CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1;
typedef CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1 CUDA_POINTER_ATTRIBUTE_P2P_TOKENS;

struct CUDA_LAUNCH_PARAMS_st {
  CUfunction function; unsigned gridDimX; unsigned gridDimY; unsigned gridDimZ; unsigned blockDimX; unsigned blockDimY; unsigned blockDimZ;
  unsigned sharedMemBytes; CUstream hStream; void **kernelParams;
}; typedef CUDA_LAUNCH_PARAMS_st CUDA_LAUNCH_PARAMS_v1; typedef CUDA_LAUNCH_PARAMS_v1 CUDA_LAUNCH_PARAMS;

struct CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st {
  CUexternalMemoryHandleType type; union { int fd; struct { void *handle; const void *name; } win32; const void *nvSciBufObject; } handle;
  unsigned long long size; unsigned flags; unsigned reserved[16];
}; typedef CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1;
typedef CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1 CUDA_EXTERNAL_MEMORY_HANDLE_DESC;

struct CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st { unsigned long long offset; unsigned long long size; unsigned flags; unsigned reserved[16]; };
typedef CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1;
typedef CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1 CUDA_EXTERNAL_MEMORY_BUFFER_DESC;

struct CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st {
  unsigned long long offset; CUDA_ARRAY3D_DESCRIPTOR arrayDesc; unsigned numLevels; unsigned reserved[16];
}; typedef CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1;
typedef CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1 CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC;

struct CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st {
  CUexternalSemaphoreHandleType type; union { int fd; struct { void *handle; const void *name; } win32; const void *nvSciSyncObj; } handle;
  unsigned flags; unsigned reserved[16];
}; typedef CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1;
typedef CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1 CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC;

struct CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st {
  struct {
    struct { unsigned long long value; } fence; union { void *fence; unsigned long long reserved; } nvSciSync;
    struct { unsigned long long key; } keyedMutex; unsigned reserved[12];
  } params;
  unsigned flags; unsigned reserved[16];
}; typedef CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1;
typedef CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1 CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS;

struct CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st {
  struct {
    struct { unsigned long long value; } fence; union { void *fence; unsigned long long reserved; } nvSciSync;
    struct { unsigned long long key; unsigned timeoutMs; } keyedMutex; unsigned reserved[10];
  } params;
  unsigned flags; unsigned reserved[16];
}; typedef CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1;
typedef CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1 CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS;

struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st {
  CUexternalSemaphore *extSemArray; const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *paramsArray; unsigned numExtSems;
}; typedef CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1;
typedef CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1 CUDA_EXT_SEM_SIGNAL_NODE_PARAMS;

struct CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st {
  CUexternalSemaphore *extSemArray; const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *paramsArray; unsigned numExtSems;
}; typedef CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2;

struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_st {
  CUexternalSemaphore *extSemArray; const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *paramsArray; unsigned numExtSems;
}; typedef CUDA_EXT_SEM_WAIT_NODE_PARAMS_st CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1; typedef CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1 CUDA_EXT_SEM_WAIT_NODE_PARAMS;

struct CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st {
  CUexternalSemaphore *extSemArray; const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *paramsArray; unsigned numExtSems;
}; typedef CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2;

typedef unsigned long long CUmemGenericAllocationHandle_v1; typedef CUmemGenericAllocationHandle_v1 CUmemGenericAllocationHandle;

struct CUarrayMapInfo_st {
  CUresourcetype resourceType; union { CUmipmappedArray mipmap; CUarray array; } resource; CUarraySparseSubresourceType subresourceType;
  union {
    struct {
      unsigned level; unsigned layer; unsigned offsetX; unsigned offsetY; unsigned offsetZ; unsigned extentWidth; unsigned extentHeight;
      unsigned extentDepth;
    } sparseLevel;
    struct { unsigned layer; unsigned long long offset; unsigned long long size; } miptail;
  } subresource;
  CUmemOperationType memOperationType; CUmemHandleType memHandleType; union { CUmemGenericAllocationHandle memHandle; } memHandle;
  unsigned long long offset; unsigned deviceBitMask; unsigned flags; unsigned reserved[2];
}; typedef CUarrayMapInfo_st CUarrayMapInfo_v1; typedef CUarrayMapInfo_v1 CUarrayMapInfo;

struct CUmemLocation_st { CUmemLocationType type; int id; }; typedef CUmemLocation_st CUmemLocation_v1; typedef CUmemLocation_v1 CUmemLocation;

struct CUmemAllocationProp_st {
  CUmemAllocationType type; CUmemAllocationHandleType requestedHandleTypes; CUmemLocation location; void *win32HandleMetaData;
  struct { unsigned char compressionType; unsigned char gpuDirectRDMACapable; unsigned short usage; unsigned char reserved[4]; } allocFlags;
}; typedef CUmemAllocationProp_st CUmemAllocationProp_v1; typedef CUmemAllocationProp_v1 CUmemAllocationProp;

struct CUmulticastObjectProp_st { unsigned numDevices; size_t size; unsigned long long handleTypes; unsigned long long flags; };
typedef CUmulticastObjectProp_st CUmulticastObjectProp_v1; typedef CUmulticastObjectProp_v1 CUmulticastObjectProp;

struct CUmemAccessDesc_st { CUmemLocation location; CUmemAccess_flags flags; }; typedef CUmemAccessDesc_st CUmemAccessDesc_v1;
typedef CUmemAccessDesc_v1 CUmemAccessDesc;

struct CUgraphExecUpdateResultInfo_st { CUgraphExecUpdateResult result; CUgraphNode errorNode; CUgraphNode errorFromNode; };
typedef CUgraphExecUpdateResultInfo_st CUgraphExecUpdateResultInfo_v1; typedef CUgraphExecUpdateResultInfo_v1 CUgraphExecUpdateResultInfo;

struct CUmemPoolProps_st {
  CUmemAllocationType allocType; CUmemAllocationHandleType handleTypes; CUmemLocation location; void *win32SecurityAttributes; size_t maxSize;
  unsigned short usage; unsigned char reserved[54];
}; typedef CUmemPoolProps_st CUmemPoolProps_v1; typedef CUmemPoolProps_v1 CUmemPoolProps;

struct CUmemPoolPtrExportData_st { unsigned char reserved[64]; }; typedef CUmemPoolPtrExportData_st CUmemPoolPtrExportData_v1;
typedef CUmemPoolPtrExportData_v1 CUmemPoolPtrExportData;

struct CUmemcpyAttributes_st { CUmemcpySrcAccessOrder srcAccessOrder; CUmemLocation srcLocHint; CUmemLocation dstLocHint; unsigned flags; };
typedef CUmemcpyAttributes_st CUmemcpyAttributes_v1; typedef CUmemcpyAttributes_v1 CUmemcpyAttributes;

struct CUoffset3D_st { size_t x; size_t y; size_t z; }; typedef CUoffset3D_st CUoffset3D_v1; typedef CUoffset3D_v1 CUoffset3D;

struct CUextent3D_st { size_t width; size_t height; size_t depth; }; typedef CUextent3D_st CUextent3D_v1; typedef CUextent3D_v1 CUextent3D;

struct CUmemcpy3DOperand_st {
  CUmemcpy3DOperandType type;
  union {
    struct { CUdeviceptr ptr; size_t rowLength; size_t layerHeight; CUmemLocation locHint; } ptr; struct { CUarray array; CUoffset3D offset; } array;
  } op;
}; typedef CUmemcpy3DOperand_st CUmemcpy3DOperand_v1; typedef CUmemcpy3DOperand_v1 CUmemcpy3DOperand;

struct CUDA_MEMCPY3D_BATCH_OP_st {
  CUmemcpy3DOperand src; CUmemcpy3DOperand dst; CUextent3D extent; CUmemcpySrcAccessOrder srcAccessOrder; unsigned flags;
}; typedef CUDA_MEMCPY3D_BATCH_OP_st CUDA_MEMCPY3D_BATCH_OP_v1; typedef CUDA_MEMCPY3D_BATCH_OP_v1 CUDA_MEMCPY3D_BATCH_OP;

struct CUDA_MEM_ALLOC_NODE_PARAMS_v1_st {
  CUmemPoolProps poolProps; const CUmemAccessDesc *accessDescs; size_t accessDescCount; size_t bytesize; CUdeviceptr dptr;
}; typedef CUDA_MEM_ALLOC_NODE_PARAMS_v1_st CUDA_MEM_ALLOC_NODE_PARAMS_v1; typedef CUDA_MEM_ALLOC_NODE_PARAMS_v1 CUDA_MEM_ALLOC_NODE_PARAMS;

struct CUDA_MEM_ALLOC_NODE_PARAMS_v2_st {
  CUmemPoolProps poolProps; const CUmemAccessDesc *accessDescs; size_t accessDescCount; size_t bytesize; CUdeviceptr dptr;
}; typedef CUDA_MEM_ALLOC_NODE_PARAMS_v2_st CUDA_MEM_ALLOC_NODE_PARAMS_v2;

struct CUDA_MEM_FREE_NODE_PARAMS_st { CUdeviceptr dptr; }; typedef CUDA_MEM_FREE_NODE_PARAMS_st CUDA_MEM_FREE_NODE_PARAMS;

struct CUDA_CHILD_GRAPH_NODE_PARAMS_st { CUgraph graph; CUgraphChildGraphNodeOwnership ownership; };
typedef CUDA_CHILD_GRAPH_NODE_PARAMS_st CUDA_CHILD_GRAPH_NODE_PARAMS;

struct CUDA_EVENT_RECORD_NODE_PARAMS_st { CUevent event; }; typedef CUDA_EVENT_RECORD_NODE_PARAMS_st CUDA_EVENT_RECORD_NODE_PARAMS;

struct CUDA_EVENT_WAIT_NODE_PARAMS_st { CUevent event; }; typedef CUDA_EVENT_WAIT_NODE_PARAMS_st CUDA_EVENT_WAIT_NODE_PARAMS;

struct CUgraphNodeParams_st {
  CUgraphNodeType type; int reserved0[3];
  union {
    long long reserved1[29]; CUDA_KERNEL_NODE_PARAMS_v3 kernel; CUDA_MEMCPY_NODE_PARAMS memcpy; CUDA_MEMSET_NODE_PARAMS_v2 memset;
    CUDA_HOST_NODE_PARAMS_v2 host; CUDA_CHILD_GRAPH_NODE_PARAMS graph; CUDA_EVENT_WAIT_NODE_PARAMS eventWait;
    CUDA_EVENT_RECORD_NODE_PARAMS eventRecord; CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2 extSemSignal; CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2 extSemWait;
    CUDA_MEM_ALLOC_NODE_PARAMS_v2 alloc; CUDA_MEM_FREE_NODE_PARAMS free; CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 memOp;
    CUDA_CONDITIONAL_NODE_PARAMS conditional;
  };
  long long reserved2;
}; typedef CUgraphNodeParams_st CUgraphNodeParams;

struct CUcheckpointLockArgs_st { unsigned timeoutMs; unsigned reserved0; cuuint64_t reserved1[7]; };
typedef CUcheckpointLockArgs_st CUcheckpointLockArgs;

struct CUcheckpointCheckpointArgs_st { cuuint64_t reserved[8]; }; typedef CUcheckpointCheckpointArgs_st CUcheckpointCheckpointArgs;

struct CUcheckpointRestoreArgs_st { cuuint64_t reserved[8]; }; typedef CUcheckpointRestoreArgs_st CUcheckpointRestoreArgs;

struct CUcheckpointUnlockArgs_st { cuuint64_t reserved[8]; }; typedef CUcheckpointUnlockArgs_st CUcheckpointUnlockArgs;

struct CUmemDecompressParams_st {
  size_t srcNumBytes; size_t dstNumBytes; cuuint32_t *dstActBytes; const void *src; void *dst; CUmemDecompressAlgorithm algo;
  unsigned char padding[20];
}; typedef CUmemDecompressParams_st CUmemDecompressParams;

struct CUdevResourceDesc_st; typedef struct CUdevResourceDesc_st *CUdevResourceDesc;

typedef enum { CU_DEV_RESOURCE_TYPE_INVALID, CU_DEV_RESOURCE_TYPE_SM, } CUdevResourceType;

struct CUdevSmResource_st { unsigned smCount; }; typedef CUdevSmResource_st CUdevSmResource;

struct CUdevResource_st { CUdevResourceType type; unsigned char _internal_padding[92]; union { CUdevSmResource sm; unsigned char _oversize[48]; }; };
typedef CUdevResource_st CUdevResource_v1; typedef CUdevResource_v1 CUdevResource;

struct CUlogsCallbackEntry_st; typedef struct CUlogsCallbackEntry_st *CUlogsCallbackHandle;

typedef void (*CUlogsCallback)(void *, CUlogLevel, char *, size_t);

typedef unsigned CUlogIterator;
