// The functions of HIP's runtime API.
// Sees: __HIP_STREAM_PER_THREAD
#include "shorthand.h"
#ifdef __HIP_STREAM_PER_THREAD
#define HIP_PER_THREAD(symbol) __asm__(symbol)
#else
#define HIP_PER_THREAD(symbol)
#endif

RUNTIME_API void __hipGetPCH(const char **, unsigned *);
RUNTIME_API hipError_t __hipPopCallConfiguration(dim3 *, dim3 *, size_t *, hipStream_t *);
RUNTIME_API const char *hipApiName(unsigned);

RUNTIME_API hipError_t hipArray3DCreate(hipArray_t *, const HIP_ARRAY3D_DESCRIPTOR *);
RUNTIME_API hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *, hipArray_t);
RUNTIME_API hipError_t hipArrayCreate(hipArray_t *, const HIP_ARRAY_DESCRIPTOR *);
RUNTIME_API hipError_t hipArrayDestroy(hipArray_t);
RUNTIME_API hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *, hipArray_t);
RUNTIME_API hipError_t hipArrayGetInfo(hipChannelFormatDesc *, hipExtent *, unsigned *, hipArray_t);

RUNTIME_API hipError_t hipBindTexture(size_t *, const textureReference *, const void *, const hipChannelFormatDesc *, size_t = 2147483647);
RUNTIME_API hipError_t hipBindTexture2D(size_t *, const textureReference *, const void *, const hipChannelFormatDesc *, size_t, size_t, size_t);
RUNTIME_API hipError_t hipBindTextureToArray(const textureReference *, hipArray_const_t, const hipChannelFormatDesc *);
RUNTIME_API hipError_t hipBindTextureToMipmappedArray(const textureReference *, hipMipmappedArray_const_t, const hipChannelFormatDesc *);

RUNTIME_API hipError_t hipChooseDeviceR0600(int *, const hipDeviceProp_tR0600 *);
RUNTIME_API hipError_t hipConfigureCall(dim3, dim3, size_t = 0, hipStream_t = 0);
RUNTIME_API hipChannelFormatDesc hipCreateChannelDesc(int, int, int, int, hipChannelFormatKind);
RUNTIME_API hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *, const hipResourceDesc *);
RUNTIME_API hipError_t hipCreateTextureObject(hipTextureObject_t *, const hipResourceDesc *, const hipTextureDesc *, const hipResourceViewDesc *);

RUNTIME_API hipError_t hipCtxCreate(hipCtx_t *, unsigned, hipDevice_t);
RUNTIME_API hipError_t hipCtxDestroy(hipCtx_t);
RUNTIME_API hipError_t hipCtxDisablePeerAccess(hipCtx_t);
RUNTIME_API hipError_t hipCtxEnablePeerAccess(hipCtx_t, unsigned);
RUNTIME_API hipError_t hipCtxGetApiVersion(hipCtx_t, int *);
RUNTIME_API hipError_t hipCtxGetCacheConfig(hipFuncCache_t *);
RUNTIME_API hipError_t hipCtxGetCurrent(hipCtx_t *);
RUNTIME_API hipError_t hipCtxGetDevice(hipDevice_t *);
RUNTIME_API hipError_t hipCtxGetFlags(unsigned *);
RUNTIME_API hipError_t hipCtxGetSharedMemConfig(hipSharedMemConfig *);

RUNTIME_API hipError_t hipCtxPopCurrent(hipCtx_t *);
RUNTIME_API hipError_t hipCtxPushCurrent(hipCtx_t);
RUNTIME_API hipError_t hipCtxSetCacheConfig(hipFuncCache_t);
RUNTIME_API hipError_t hipCtxSetCurrent(hipCtx_t);
RUNTIME_API hipError_t hipCtxSetSharedMemConfig(hipSharedMemConfig);
RUNTIME_API hipError_t hipCtxSynchronize();

RUNTIME_API hipError_t hipDestroyExternalMemory(hipExternalMemory_t);
RUNTIME_API hipError_t hipDestroyExternalSemaphore(hipExternalSemaphore_t);
RUNTIME_API hipError_t hipDestroySurfaceObject(hipSurfaceObject_t);
RUNTIME_API hipError_t hipDestroyTextureObject(hipTextureObject_t);

RUNTIME_API hipError_t hipDeviceCanAccessPeer(int *, int, int);
RUNTIME_API hipError_t hipDeviceComputeCapability(int *, int *, hipDevice_t);
RUNTIME_API hipError_t hipDeviceDisablePeerAccess(int);
RUNTIME_API hipError_t hipDeviceEnablePeerAccess(int, unsigned);
RUNTIME_API hipError_t hipDeviceGet(hipDevice_t *, int);
RUNTIME_API hipError_t hipDeviceGetAttribute(int *, hipDeviceAttribute_t, int);
RUNTIME_API hipError_t hipDeviceGetByPCIBusId(int *, const char *);
RUNTIME_API hipError_t hipDeviceGetCacheConfig(hipFuncCache_t *);
RUNTIME_API hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *, int);
RUNTIME_API hipError_t hipDeviceGetGraphMemAttribute(int, hipGraphMemAttributeType, void *);

RUNTIME_API hipError_t hipDeviceGetLimit(size_t *, hipLimit_t);
RUNTIME_API hipError_t hipDeviceGetMemPool(hipMemPool_t *, int);
RUNTIME_API hipError_t hipDeviceGetName(char *, int, hipDevice_t);
RUNTIME_API hipError_t hipDeviceGetP2PAttribute(int *, hipDeviceP2PAttr, int, int);
RUNTIME_API hipError_t hipDeviceGetPCIBusId(char *, int, int);
RUNTIME_API hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig *);
RUNTIME_API hipError_t hipDeviceGetStreamPriorityRange(int *, int *);
RUNTIME_API hipError_t hipDeviceGetTexture1DLinearMaxWidth(hipMemPool_t *, int);
RUNTIME_API hipError_t hipDeviceGetUuid(hipUUID *, hipDevice_t);
RUNTIME_API hipError_t hipDeviceGraphMemTrim(int);

RUNTIME_API hipError_t hipDevicePrimaryCtxGetState(hipDevice_t, unsigned *, int *);
RUNTIME_API hipError_t hipDevicePrimaryCtxRelease(hipDevice_t);
RUNTIME_API hipError_t hipDevicePrimaryCtxReset(hipDevice_t);
RUNTIME_API hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *, hipDevice_t);
RUNTIME_API hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t, unsigned);
RUNTIME_API hipError_t hipDeviceReset();
RUNTIME_API hipError_t hipDeviceSetCacheConfig(hipFuncCache_t);
RUNTIME_API hipError_t hipDeviceSetGraphMemAttribute(int, hipGraphMemAttributeType, void *);
RUNTIME_API hipError_t hipDeviceSetLimit(hipLimit_t, size_t);
RUNTIME_API hipError_t hipDeviceSetMemPool(int, hipMemPool_t);

RUNTIME_API hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig);
RUNTIME_API hipError_t hipDeviceSynchronize();
RUNTIME_API hipError_t hipDeviceTotalMem(size_t *, hipDevice_t);
RUNTIME_API hipError_t hipDriverGetVersion(int *);

RUNTIME_API hipError_t hipDrvGetErrorName(hipError_t, const char **);
RUNTIME_API hipError_t hipDrvGetErrorString(hipError_t, const char **);
RUNTIME_API hipError_t hipDrvGraphAddMemFreeNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, hipDeviceptr_t);
RUNTIME_API hipError_t hipDrvGraphAddMemcpyNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, const HIP_MEMCPY3D *, hipCtx_t);
RUNTIME_API hipError_t hipDrvGraphAddMemsetNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, const HIP_MEMSET_NODE_PARAMS *, hipCtx_t);
RUNTIME_API hipError_t hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t, hipGraphNode_t, const HIP_MEMCPY3D *, hipCtx_t);
RUNTIME_API hipError_t hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t, hipGraphNode_t, const HIP_MEMSET_NODE_PARAMS *, hipCtx_t);
RUNTIME_API hipError_t hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t, HIP_MEMCPY3D *);
RUNTIME_API hipError_t hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t, const HIP_MEMCPY3D *);
RUNTIME_API hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *);

RUNTIME_API hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D *);
RUNTIME_API hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D *, hipStream_t);
RUNTIME_API hipError_t hipDrvPointerGetAttributes(unsigned, hipPointer_attribute *, void **, hipDeviceptr_t);
RUNTIME_API hipError_t hipEventCreate(hipEvent_t *);
RUNTIME_API hipError_t hipEventCreateWithFlags(hipEvent_t *, unsigned);
RUNTIME_API hipError_t hipEventDestroy(hipEvent_t);
RUNTIME_API hipError_t hipEventElapsedTime(float *, hipEvent_t, hipEvent_t);
RUNTIME_API hipError_t hipEventQuery(hipEvent_t);
RUNTIME_API hipError_t hipEventRecord(hipEvent_t, hipStream_t = 0) HIP_PER_THREAD("hipEventRecord_spt");
RUNTIME_API hipError_t hipEventRecordWithFlags(hipEvent_t, hipStream_t = 0, unsigned = 0);

RUNTIME_API hipError_t hipEventSynchronize(hipEvent_t);
RUNTIME_API hipError_t hipExtGetLastError();
RUNTIME_API hipError_t hipExtGetLinkTypeAndHopCount(int, int, unsigned *, unsigned *);
RUNTIME_API hipError_t hipExtLaunchKernel(const void *, dim3, dim3, void **, size_t, hipStream_t, hipEvent_t, hipEvent_t, int);
RUNTIME_API hipError_t hipExtLaunchMultiKernelMultiDevice(hipLaunchParams *, int, unsigned);
RUNTIME_API hipError_t hipExtMallocWithFlags(void **, size_t, unsigned);
RUNTIME_API hipError_t hipExtModuleLaunchKernel(hipFunction_t, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, size_t, hipStream_t, void **, void **, hipEvent_t = 0, hipEvent_t = 0, unsigned = 0);
RUNTIME_API hipError_t hipExtStreamCreateWithCUMask(hipStream_t *, unsigned, const unsigned *);
RUNTIME_API hipError_t hipExtStreamGetCUMask(hipStream_t, unsigned, unsigned *);

RUNTIME_API hipError_t hipExternalMemoryGetMappedBuffer(void **, hipExternalMemory_t, const hipExternalMemoryBufferDesc *);
RUNTIME_API hipError_t hipExternalMemoryGetMappedMipmappedArray(hipMipmappedArray_t *, hipExternalMemory_t, const hipExternalMemoryMipmappedArrayDesc *);
RUNTIME_API hipError_t hipFree(void *);
RUNTIME_API hipError_t hipFreeArray(hipArray_t);
RUNTIME_API hipError_t hipFreeAsync(void *, hipStream_t);
RUNTIME_API hipError_t hipFreeHost(void *);
RUNTIME_API hipError_t hipFreeMipmappedArray(hipMipmappedArray_t);

RUNTIME_API hipError_t hipFuncGetAttribute(int *, hipFunction_attribute, hipFunction_t);
RUNTIME_API hipError_t hipFuncGetAttributes(hipFuncAttributes *, const void *);
RUNTIME_API hipError_t hipFuncSetAttribute(const void *, hipFuncAttribute, int);
RUNTIME_API hipError_t hipFuncSetCacheConfig(const void *, hipFuncCache_t);
RUNTIME_API hipError_t hipFuncSetSharedMemConfig(const void *, hipSharedMemConfig);

RUNTIME_API hipError_t hipGetChannelDesc(hipChannelFormatDesc *, hipArray_const_t);
RUNTIME_API hipError_t hipGetDevice(int *);
RUNTIME_API hipError_t hipGetDeviceCount(int *);
RUNTIME_API hipError_t hipGetDeviceFlags(unsigned *);
RUNTIME_API hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600 *, int);
RUNTIME_API const char *hipGetErrorName(hipError_t);
RUNTIME_API const char *hipGetErrorString(hipError_t);
RUNTIME_API hipError_t hipGetFuncBySymbol(hipFunction_t *, const void *);
RUNTIME_API hipError_t hipGetLastError();
RUNTIME_API hipError_t hipGetMipmappedArrayLevel(hipArray_t *, hipMipmappedArray_const_t, unsigned);

RUNTIME_API hipError_t hipGetProcAddress(const char *, void **, int, __UINT64_TYPE__, hipDriverProcAddressQueryResult *);
RUNTIME_API int hipGetStreamDeviceId(hipStream_t);
RUNTIME_API hipError_t hipGetSymbolAddress(void **, const void *);
RUNTIME_API hipError_t hipGetSymbolSize(size_t *, const void *);
RUNTIME_API hipError_t hipGetTextureAlignmentOffset(size_t *, const textureReference *);
RUNTIME_API hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *, hipTextureObject_t);
RUNTIME_API hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc *, hipTextureObject_t);
RUNTIME_API hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *, hipTextureObject_t);
RUNTIME_API hipError_t hipGetTextureReference(const textureReference **, const void *);

RUNTIME_API hipError_t hipGraphAddBatchMemOpNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, const hipBatchMemOpNodeParams *);
RUNTIME_API hipError_t hipGraphAddChildGraphNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, hipGraph_t);
RUNTIME_API hipError_t hipGraphAddDependencies(hipGraph_t, const hipGraphNode_t *, const hipGraphNode_t *, size_t);
RUNTIME_API hipError_t hipGraphAddEmptyNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t);
RUNTIME_API hipError_t hipGraphAddEventRecordNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, hipEvent_t);
RUNTIME_API hipError_t hipGraphAddEventWaitNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, hipEvent_t);
RUNTIME_API hipError_t hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, const hipExternalSemaphoreSignalNodeParams *);
RUNTIME_API hipError_t hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, const hipExternalSemaphoreWaitNodeParams *);
RUNTIME_API hipError_t hipGraphAddHostNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, const hipHostNodeParams *);
RUNTIME_API hipError_t hipGraphAddKernelNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, const hipKernelNodeParams *);

RUNTIME_API hipError_t hipGraphAddMemAllocNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, hipMemAllocNodeParams *);
RUNTIME_API hipError_t hipGraphAddMemFreeNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, void *);
RUNTIME_API hipError_t hipGraphAddMemcpyNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, const hipMemcpy3DParms *);
RUNTIME_API hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, void *, const void *, size_t, hipMemcpyKind);
RUNTIME_API hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, void *, const void *, size_t, size_t, hipMemcpyKind);
RUNTIME_API hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, const void *, const void *, size_t, size_t, hipMemcpyKind);
RUNTIME_API hipError_t hipGraphAddMemsetNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, const hipMemsetParams *);
RUNTIME_API hipError_t hipGraphAddNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t, hipGraphNodeParams *);
RUNTIME_API hipError_t hipGraphBatchMemOpNodeGetParams(hipGraphNode_t, hipBatchMemOpNodeParams *);
RUNTIME_API hipError_t hipGraphBatchMemOpNodeSetParams(hipGraphNode_t, hipBatchMemOpNodeParams *);

RUNTIME_API hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t, hipGraph_t *);
RUNTIME_API hipError_t hipGraphClone(hipGraph_t *, hipGraph_t);
RUNTIME_API hipError_t hipGraphCreate(hipGraph_t *, unsigned);
RUNTIME_API hipError_t hipGraphDebugDotPrint(hipGraph_t, const char *, unsigned);
RUNTIME_API hipError_t hipGraphDestroy(hipGraph_t);
RUNTIME_API hipError_t hipGraphDestroyNode(hipGraphNode_t);
RUNTIME_API hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t, hipEvent_t *);
RUNTIME_API hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t, hipEvent_t);
RUNTIME_API hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t, hipEvent_t *);
RUNTIME_API hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t, hipEvent_t);

RUNTIME_API hipError_t hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t, hipGraphNode_t, const hipBatchMemOpNodeParams *);
RUNTIME_API hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipGraph_t);
RUNTIME_API hipError_t hipGraphExecDestroy(hipGraphExec_t);
RUNTIME_API hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t, hipGraphNode_t, hipEvent_t);
RUNTIME_API hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t, hipGraphNode_t, hipEvent_t);
RUNTIME_API hipError_t hipGraphExecExternalSemaphoresSignalNodeSetParams(hipGraphExec_t, hipGraphNode_t, const hipExternalSemaphoreSignalNodeParams *);
RUNTIME_API hipError_t hipGraphExecExternalSemaphoresWaitNodeSetParams(hipGraphExec_t, hipGraphNode_t, const hipExternalSemaphoreWaitNodeParams *);
RUNTIME_API hipError_t hipGraphExecGetFlags(hipGraphExec_t, unsigned long long *);
RUNTIME_API hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t, hipGraphNode_t, const hipHostNodeParams *);
RUNTIME_API hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t, hipGraphNode_t, const hipKernelNodeParams *);

RUNTIME_API hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipMemcpy3DParms *);
RUNTIME_API hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t, hipGraphNode_t, void *, const void *, size_t, hipMemcpyKind);
RUNTIME_API hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t, hipGraphNode_t, void *, const void *, size_t, size_t, hipMemcpyKind);
RUNTIME_API hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t, hipGraphNode_t, const void *, const void *, size_t, size_t, hipMemcpyKind);
RUNTIME_API hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t, hipGraphNode_t, const hipMemsetParams *);
RUNTIME_API hipError_t hipGraphExecNodeSetParams(hipGraphExec_t, hipGraphNode_t, hipGraphNodeParams *);
RUNTIME_API hipError_t hipGraphExecUpdate(hipGraphExec_t, hipGraph_t, hipGraphNode_t *, hipGraphExecUpdateResult *);
RUNTIME_API hipError_t hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t, hipExternalSemaphoreSignalNodeParams *);
RUNTIME_API hipError_t hipGraphExternalSemaphoresSignalNodeSetParams(hipGraphNode_t, const hipExternalSemaphoreSignalNodeParams *);
RUNTIME_API hipError_t hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t, hipExternalSemaphoreWaitNodeParams *);

RUNTIME_API hipError_t hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t, const hipExternalSemaphoreWaitNodeParams *);
RUNTIME_API hipError_t hipGraphGetEdges(hipGraph_t, hipGraphNode_t *, hipGraphNode_t *, size_t *);
RUNTIME_API hipError_t hipGraphGetNodes(hipGraph_t, hipGraphNode_t *, size_t *);
RUNTIME_API hipError_t hipGraphGetRootNodes(hipGraph_t, hipGraphNode_t *, size_t *);
RUNTIME_API hipError_t hipGraphHostNodeGetParams(hipGraphNode_t, hipHostNodeParams *);
RUNTIME_API hipError_t hipGraphHostNodeSetParams(hipGraphNode_t, const hipHostNodeParams *);
RUNTIME_API hipError_t hipGraphInstantiate(hipGraphExec_t *, hipGraph_t, hipGraphNode_t *, char *, size_t);
RUNTIME_API hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *, hipGraph_t, unsigned long long);
RUNTIME_API hipError_t hipGraphInstantiateWithParams(hipGraphExec_t *, hipGraph_t, hipGraphInstantiateParams *);
RUNTIME_API hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t, hipGraphNode_t);

RUNTIME_API hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t, hipLaunchAttributeID, hipLaunchAttributeValue *);
RUNTIME_API hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t, hipKernelNodeParams *);
RUNTIME_API hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t, hipLaunchAttributeID, const hipLaunchAttributeValue *);
RUNTIME_API hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t, const hipKernelNodeParams *);
RUNTIME_API hipError_t hipGraphLaunch(hipGraphExec_t, hipStream_t) HIP_PER_THREAD("hipGraphLaunch_spt");
RUNTIME_API hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t, hipMemAllocNodeParams *);
RUNTIME_API hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t, void *);
RUNTIME_API hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t, hipMemcpy3DParms *);
RUNTIME_API hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t, const hipMemcpy3DParms *);
RUNTIME_API hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t, void *, const void *, size_t, hipMemcpyKind);

RUNTIME_API hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t, void *, const void *, size_t, size_t, hipMemcpyKind);
RUNTIME_API hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t, const void *, const void *, size_t, size_t, hipMemcpyKind);
RUNTIME_API hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t, hipMemsetParams *);
RUNTIME_API hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t, const hipMemsetParams *);
RUNTIME_API hipError_t hipGraphNodeFindInClone(hipGraphNode_t *, hipGraphNode_t, hipGraph_t);
RUNTIME_API hipError_t hipGraphNodeGetDependencies(hipGraphNode_t, hipGraphNode_t *, size_t *);
RUNTIME_API hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t, hipGraphNode_t *, size_t *);
RUNTIME_API hipError_t hipGraphNodeGetEnabled(hipGraphExec_t, hipGraphNode_t, unsigned *);
RUNTIME_API hipError_t hipGraphNodeGetType(hipGraphNode_t, hipGraphNodeType *);
RUNTIME_API hipError_t hipGraphNodeSetEnabled(hipGraphExec_t, hipGraphNode_t, unsigned);

RUNTIME_API hipError_t hipGraphNodeSetParams(hipGraphNode_t, hipGraphNodeParams *);
RUNTIME_API hipError_t hipGraphReleaseUserObject(hipGraph_t, hipUserObject_t, unsigned = 1);
RUNTIME_API hipError_t hipGraphRemoveDependencies(hipGraph_t, const hipGraphNode_t *, const hipGraphNode_t *, size_t);
RUNTIME_API hipError_t hipGraphRetainUserObject(hipGraph_t, hipUserObject_t, unsigned = 1, unsigned = 0);
RUNTIME_API hipError_t hipGraphUpload(hipGraphExec_t, hipStream_t);

RUNTIME_API hipError_t hipGraphicsMapResources(int, hipGraphicsResource_t *, hipStream_t = 0);
RUNTIME_API hipError_t hipGraphicsResourceGetMappedPointer(void **, size_t *, hipGraphicsResource_t);
RUNTIME_API hipError_t hipGraphicsSubResourceGetMappedArray(hipArray_t *, hipGraphicsResource_t, unsigned, unsigned);
RUNTIME_API hipError_t hipGraphicsUnmapResources(int, hipGraphicsResource_t *, hipStream_t = 0);
RUNTIME_API hipError_t hipGraphicsUnregisterResource(hipGraphicsResource_t);

RUNTIME_API hipError_t hipHccModuleLaunchKernel(hipFunction_t, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, size_t, hipStream_t, void **, void **, hipEvent_t = 0, hipEvent_t = 0);
RUNTIME_API hipError_t hipHostAlloc(void **, size_t, unsigned);
RUNTIME_API hipError_t hipHostFree(void *);
RUNTIME_API hipError_t hipHostGetDevicePointer(void **, void *, unsigned);
RUNTIME_API hipError_t hipHostGetFlags(unsigned *, void *);
RUNTIME_API hipError_t hipHostMalloc(void **, size_t, unsigned);
RUNTIME_API hipError_t hipHostRegister(void *, size_t, unsigned);
RUNTIME_API hipError_t hipHostUnregister(void *);

RUNTIME_API hipError_t hipImportExternalMemory(hipExternalMemory_t *, const hipExternalMemoryHandleDesc *);
RUNTIME_API hipError_t hipImportExternalSemaphore(hipExternalSemaphore_t *, const hipExternalSemaphoreHandleDesc *);
RUNTIME_API hipError_t hipInit(unsigned);
RUNTIME_API hipError_t hipIpcCloseMemHandle(void *);
RUNTIME_API hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t *, hipEvent_t);
RUNTIME_API hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t *, void *);
RUNTIME_API hipError_t hipIpcOpenEventHandle(hipEvent_t *, hipIpcEventHandle_t);
RUNTIME_API hipError_t hipIpcOpenMemHandle(void **, hipIpcMemHandle_t, unsigned);

RUNTIME_API const char *hipKernelNameRef(const hipFunction_t);
RUNTIME_API const char *hipKernelNameRefByPtr(const void *, hipStream_t);
RUNTIME_API hipError_t hipLaunchByPtr(const void *);
RUNTIME_API hipError_t hipLaunchCooperativeKernel(const void *, dim3, dim3, void **, unsigned, hipStream_t) HIP_PER_THREAD("hipLaunchCooperativeKernel_spt");
RUNTIME_API hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams *, int, unsigned);
RUNTIME_API hipError_t hipLaunchHostFunc(hipStream_t, hipHostFn_t, void *) HIP_PER_THREAD("hipLaunchHostFunc_spt");
RUNTIME_API hipError_t hipLaunchKernel(const void *, dim3, dim3, void **, size_t = 0, hipStream_t = 0) HIP_PER_THREAD("hipLaunchKernel_spt");

RUNTIME_API hipError_t hipLinkAddData(hipLinkState_t, hipJitInputType, void *, size_t, const char *, unsigned, hipJitOption *, void **);
RUNTIME_API hipError_t hipLinkAddFile(hipLinkState_t, hipJitInputType, const char *, unsigned, hipJitOption *, void **);
RUNTIME_API hipError_t hipLinkComplete(hipLinkState_t, void **, size_t *);
RUNTIME_API hipError_t hipLinkCreate(unsigned, hipJitOption *, void **, hipLinkState_t *);
RUNTIME_API hipError_t hipLinkDestroy(hipLinkState_t);

RUNTIME_API hipError_t hipMalloc(void **, size_t);
RUNTIME_API hipError_t hipMalloc3D(hipPitchedPtr *, hipExtent);
RUNTIME_API hipError_t hipMalloc3DArray(hipArray_t *, const hipChannelFormatDesc *, hipExtent, unsigned);
RUNTIME_API hipError_t hipMallocArray(hipArray_t *, const hipChannelFormatDesc *, size_t, size_t = 0, unsigned = 0);
RUNTIME_API hipError_t hipMallocAsync(void **, size_t, hipStream_t);
RUNTIME_API hipError_t hipMallocFromPoolAsync(void **, size_t, hipMemPool_t, hipStream_t);
RUNTIME_API hipError_t hipMallocHost(void **, size_t);
RUNTIME_API hipError_t hipMallocManaged(void **, size_t, unsigned = 1);
RUNTIME_API hipError_t hipMallocMipmappedArray(hipMipmappedArray_t *, const hipChannelFormatDesc *, hipExtent, unsigned, unsigned = 0);
RUNTIME_API hipError_t hipMallocPitch(void **, size_t *, size_t, size_t);

RUNTIME_API hipError_t hipMemAddressFree(void *, size_t);
RUNTIME_API hipError_t hipMemAddressReserve(void **, size_t, size_t, void *, unsigned long long);
RUNTIME_API hipError_t hipMemAdvise(const void *, size_t, hipMemoryAdvise, int);
RUNTIME_API hipError_t hipMemAllocHost(void **, size_t);
RUNTIME_API hipError_t hipMemAllocPitch(hipDeviceptr_t *, size_t *, size_t, size_t, unsigned);
RUNTIME_API hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *, size_t, const hipMemAllocationProp *, unsigned long long);
RUNTIME_API hipError_t hipMemExportToShareableHandle(void *, hipMemGenericAllocationHandle_t, hipMemAllocationHandleType, unsigned long long);
RUNTIME_API hipError_t hipMemGetAccess(unsigned long long *, const hipMemLocation *, void *);
RUNTIME_API hipError_t hipMemGetAddressRange(hipDeviceptr_t *, size_t *, hipDeviceptr_t);
RUNTIME_API hipError_t hipMemGetAllocationGranularity(size_t *, const hipMemAllocationProp *, hipMemAllocationGranularity_flags);

RUNTIME_API hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp *, hipMemGenericAllocationHandle_t);
RUNTIME_API hipError_t hipMemGetInfo(size_t *, size_t *);
RUNTIME_API hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t *, void *, hipMemAllocationHandleType);
RUNTIME_API hipError_t hipMemMap(void *, size_t, size_t, hipMemGenericAllocationHandle_t, unsigned long long);
RUNTIME_API hipError_t hipMemMapArrayAsync(hipArrayMapInfo *, unsigned, hipStream_t);
RUNTIME_API hipError_t hipMemPoolCreate(hipMemPool_t *, const hipMemPoolProps *);
RUNTIME_API hipError_t hipMemPoolDestroy(hipMemPool_t);
RUNTIME_API hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData *, void *);
RUNTIME_API hipError_t hipMemPoolExportToShareableHandle(void *, hipMemPool_t, hipMemAllocationHandleType, unsigned);
RUNTIME_API hipError_t hipMemPoolGetAccess(hipMemAccessFlags *, hipMemPool_t, hipMemLocation *);

RUNTIME_API hipError_t hipMemPoolGetAttribute(hipMemPool_t, hipMemPoolAttr, void *);
RUNTIME_API hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t *, void *, hipMemAllocationHandleType, unsigned);
RUNTIME_API hipError_t hipMemPoolImportPointer(void **, hipMemPool_t, hipMemPoolPtrExportData *);
RUNTIME_API hipError_t hipMemPoolSetAccess(hipMemPool_t, const hipMemAccessDesc *, size_t);
RUNTIME_API hipError_t hipMemPoolSetAttribute(hipMemPool_t, hipMemPoolAttr, void *);
RUNTIME_API hipError_t hipMemPoolTrimTo(hipMemPool_t, size_t);
RUNTIME_API hipError_t hipMemPrefetchAsync(const void *, size_t, int, hipStream_t = 0);
RUNTIME_API hipError_t hipMemPtrGetInfo(void *, size_t *);
RUNTIME_API hipError_t hipMemRangeGetAttribute(void *, size_t, hipMemRangeAttribute, const void *, size_t);
RUNTIME_API hipError_t hipMemRangeGetAttributes(void **, size_t *, hipMemRangeAttribute *, size_t, const void *, size_t);

RUNTIME_API hipError_t hipMemRelease(hipMemGenericAllocationHandle_t);
RUNTIME_API hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t *, void *);
RUNTIME_API hipError_t hipMemSetAccess(void *, size_t, const hipMemAccessDesc *, size_t);
RUNTIME_API hipError_t hipMemUnmap(void *, size_t);

RUNTIME_API hipError_t hipMemcpy(void *, const void *, size_t, hipMemcpyKind) HIP_PER_THREAD("hipMemcpy_spt");
RUNTIME_API hipError_t hipMemcpy2D(void *, size_t, const void *, size_t, size_t, size_t, hipMemcpyKind) HIP_PER_THREAD("hipMemcpy2D_spt");
RUNTIME_API hipError_t hipMemcpy2DArrayToArray(hipArray_t, size_t, size_t, hipArray_const_t, size_t, size_t, size_t, size_t, hipMemcpyKind);
RUNTIME_API hipError_t hipMemcpy2DAsync(void *, size_t, const void *, size_t, size_t, size_t, hipMemcpyKind, hipStream_t = 0) HIP_PER_THREAD("hipMemcpy2DAsync_spt");
RUNTIME_API hipError_t hipMemcpy2DFromArray(void *, size_t, hipArray_const_t, size_t, size_t, size_t, size_t, hipMemcpyKind) HIP_PER_THREAD("hipMemcpy2DFromArray_spt");
RUNTIME_API hipError_t hipMemcpy2DFromArrayAsync(void *, size_t, hipArray_const_t, size_t, size_t, size_t, size_t, hipMemcpyKind, hipStream_t = 0) HIP_PER_THREAD("hipMemcpy2DFromArrayAsync_spt");
RUNTIME_API hipError_t hipMemcpy2DToArray(hipArray_t, size_t, size_t, const void *, size_t, size_t, size_t, hipMemcpyKind) HIP_PER_THREAD("hipMemcpy2DToArray_spt");
RUNTIME_API hipError_t hipMemcpy2DToArrayAsync(hipArray_t, size_t, size_t, const void *, size_t, size_t, size_t, hipMemcpyKind, hipStream_t = 0) HIP_PER_THREAD("hipMemcpy2DToArrayAsync_spt");
RUNTIME_API hipError_t hipMemcpy3D(const hipMemcpy3DParms *) HIP_PER_THREAD("hipMemcpy3D_spt");
RUNTIME_API hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *, hipStream_t = 0) HIP_PER_THREAD("hipMemcpy3DAsync_spt");

RUNTIME_API hipError_t hipMemcpyAsync(void *, const void *, size_t, hipMemcpyKind, hipStream_t = 0) HIP_PER_THREAD("hipMemcpyAsync_spt");
RUNTIME_API hipError_t hipMemcpyAtoA(hipArray_t, size_t, hipArray_t, size_t, size_t);
RUNTIME_API hipError_t hipMemcpyAtoD(hipDeviceptr_t, hipArray_t, size_t, size_t);
RUNTIME_API hipError_t hipMemcpyAtoH(void *, hipArray_t, size_t, size_t);
RUNTIME_API hipError_t hipMemcpyAtoHAsync(void *, hipArray_t, size_t, size_t, hipStream_t);
RUNTIME_API hipError_t hipMemcpyDtoA(hipArray_t, size_t, hipDeviceptr_t, size_t);
RUNTIME_API hipError_t hipMemcpyDtoD(hipDeviceptr_t, hipDeviceptr_t, size_t);
RUNTIME_API hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t, hipDeviceptr_t, size_t, hipStream_t);
RUNTIME_API hipError_t hipMemcpyDtoH(void *, hipDeviceptr_t, size_t);
RUNTIME_API hipError_t hipMemcpyDtoHAsync(void *, hipDeviceptr_t, size_t, hipStream_t);

RUNTIME_API hipError_t hipMemcpyFromArray(void *, hipArray_const_t, size_t, size_t, size_t, hipMemcpyKind) HIP_PER_THREAD("hipMemcpyFromArray_spt");
RUNTIME_API hipError_t hipMemcpyFromSymbol(void *, const void *, size_t, size_t = 0, hipMemcpyKind = hipMemcpyDeviceToHost) HIP_PER_THREAD("hipMemcpyFromSymbol_spt");
RUNTIME_API hipError_t hipMemcpyFromSymbolAsync(void *, const void *, size_t, size_t, hipMemcpyKind, hipStream_t = 0) HIP_PER_THREAD("hipMemcpyFromSymbolAsync_spt");
RUNTIME_API hipError_t hipMemcpyHtoA(hipArray_t, size_t, const void *, size_t);
RUNTIME_API hipError_t hipMemcpyHtoAAsync(hipArray_t, size_t, const void *, size_t, hipStream_t);
RUNTIME_API hipError_t hipMemcpyHtoD(hipDeviceptr_t, void *, size_t);
RUNTIME_API hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t, void *, size_t, hipStream_t);
RUNTIME_API hipError_t hipMemcpyParam2D(const hip_Memcpy2D *);
RUNTIME_API hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D *, hipStream_t = 0);
RUNTIME_API hipError_t hipMemcpyPeer(void *, int, const void *, int, size_t);

RUNTIME_API hipError_t hipMemcpyPeerAsync(void *, int, const void *, int, size_t, hipStream_t = 0);
RUNTIME_API hipError_t hipMemcpyToArray(hipArray_t, size_t, size_t, const void *, size_t, hipMemcpyKind);
RUNTIME_API hipError_t hipMemcpyToSymbol(const void *, const void *, size_t, size_t = 0, hipMemcpyKind = hipMemcpyHostToDevice) HIP_PER_THREAD("hipMemcpyToSymbol_spt");
RUNTIME_API hipError_t hipMemcpyToSymbolAsync(const void *, const void *, size_t, size_t, hipMemcpyKind, hipStream_t = 0) HIP_PER_THREAD("hipMemcpyToSymbolAsync_spt");
RUNTIME_API hipError_t hipMemcpyWithStream(void *, const void *, size_t, hipMemcpyKind, hipStream_t);

RUNTIME_API hipError_t hipMemset(void *, int, size_t) HIP_PER_THREAD("hipMemset_spt");
RUNTIME_API hipError_t hipMemset2D(void *, size_t, int, size_t, size_t) HIP_PER_THREAD("hipMemset2D_spt");
RUNTIME_API hipError_t hipMemset2DAsync(void *, size_t, int, size_t, size_t, hipStream_t = 0) HIP_PER_THREAD("hipMemset2DAsync_spt");
RUNTIME_API hipError_t hipMemset3D(hipPitchedPtr, int, hipExtent) HIP_PER_THREAD("hipMemset3D_spt");
RUNTIME_API hipError_t hipMemset3DAsync(hipPitchedPtr, int, hipExtent, hipStream_t = 0) HIP_PER_THREAD("hipMemset3DAsync_spt");
RUNTIME_API hipError_t hipMemsetAsync(void *, int, size_t, hipStream_t = 0) HIP_PER_THREAD("hipMemsetAsync_spt");
RUNTIME_API hipError_t hipMemsetD16(hipDeviceptr_t, unsigned short, size_t);
RUNTIME_API hipError_t hipMemsetD16Async(hipDeviceptr_t, unsigned short, size_t, hipStream_t = 0);
RUNTIME_API hipError_t hipMemsetD32(hipDeviceptr_t, int, size_t);
RUNTIME_API hipError_t hipMemsetD32Async(hipDeviceptr_t, int, size_t, hipStream_t = 0);

RUNTIME_API hipError_t hipMemsetD8(hipDeviceptr_t, unsigned char, size_t);
RUNTIME_API hipError_t hipMemsetD8Async(hipDeviceptr_t, unsigned char, size_t, hipStream_t = 0);
RUNTIME_API hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t *, HIP_ARRAY3D_DESCRIPTOR *, unsigned);
RUNTIME_API hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t);
RUNTIME_API hipError_t hipMipmappedArrayGetLevel(hipArray_t *, hipMipmappedArray_t, unsigned);

RUNTIME_API hipError_t hipModuleGetFunction(hipFunction_t *, hipModule_t, const char *);
RUNTIME_API hipError_t hipModuleGetGlobal(hipDeviceptr_t *, size_t *, hipModule_t, const char *);
RUNTIME_API hipError_t hipModuleGetTexRef(textureReference **, hipModule_t, const char *);
RUNTIME_API hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, hipStream_t, void **);
RUNTIME_API hipError_t hipModuleLaunchCooperativeKernelMultiDevice(hipFunctionLaunchParams *, unsigned, unsigned);
RUNTIME_API hipError_t hipModuleLaunchKernel(hipFunction_t, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, hipStream_t, void **, void **);
RUNTIME_API hipError_t hipModuleLoad(hipModule_t *, const char *);
RUNTIME_API hipError_t hipModuleLoadData(hipModule_t *, const void *);
RUNTIME_API hipError_t hipModuleLoadDataEx(hipModule_t *, const void *, unsigned, hipJitOption *, void **);
RUNTIME_API hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *, hipFunction_t, int, size_t);

RUNTIME_API hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, hipFunction_t, int, size_t, unsigned);
RUNTIME_API hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *, int *, hipFunction_t, size_t, int);
RUNTIME_API hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int *, int *, hipFunction_t, size_t, int, unsigned);
RUNTIME_API hipError_t hipModuleUnload(hipModule_t);

RUNTIME_API hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *, const void *, int, size_t);
RUNTIME_API hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, const void *, int, size_t, unsigned = 0);
RUNTIME_API hipError_t hipOccupancyMaxPotentialBlockSize(int *, int *, const void *, size_t, int);
RUNTIME_API hipError_t hipPeekAtLastError();

RUNTIME_API hipError_t hipPointerGetAttribute(void *, hipPointer_attribute, hipDeviceptr_t);
RUNTIME_API hipError_t hipPointerGetAttributes(hipPointerAttribute_t *, const void *);
RUNTIME_API hipError_t hipPointerSetAttribute(const void *, hipPointer_attribute, hipDeviceptr_t);
RUNTIME_API hipError_t hipProfilerStart();
RUNTIME_API hipError_t hipProfilerStop();

RUNTIME_API hipError_t hipRuntimeGetVersion(int *);
RUNTIME_API hipError_t hipSetDevice(int);
RUNTIME_API hipError_t hipSetDeviceFlags(unsigned);
RUNTIME_API hipError_t hipSetValidDevices(int *, int);

RUNTIME_API hipError_t hipSetupArgument(const void *, size_t, size_t);
RUNTIME_API hipError_t hipSignalExternalSemaphoresAsync(const hipExternalSemaphore_t *, const hipExternalSemaphoreSignalParams *, unsigned, hipStream_t);
RUNTIME_API hipError_t hipStreamAddCallback(hipStream_t, hipStreamCallback_t, void *, unsigned) HIP_PER_THREAD("hipStreamAddCallback_spt");
RUNTIME_API hipError_t hipStreamAttachMemAsync(hipStream_t, void *, size_t = 0, unsigned = 4);
RUNTIME_API hipError_t hipStreamBatchMemOp(hipStream_t, unsigned, hipStreamBatchMemOpParams *, unsigned);
RUNTIME_API hipError_t hipStreamBeginCapture(hipStream_t, hipStreamCaptureMode) HIP_PER_THREAD("hipStreamBeginCapture_spt");
RUNTIME_API hipError_t hipStreamBeginCaptureToGraph(hipStream_t, hipGraph_t, const hipGraphNode_t *, const hipGraphEdgeData *, size_t, hipStreamCaptureMode);
RUNTIME_API hipError_t hipStreamCreate(hipStream_t *);
RUNTIME_API hipError_t hipStreamCreateWithFlags(hipStream_t *, unsigned);
RUNTIME_API hipError_t hipStreamCreateWithPriority(hipStream_t *, unsigned, int);

RUNTIME_API hipError_t hipStreamDestroy(hipStream_t);
RUNTIME_API hipError_t hipStreamEndCapture(hipStream_t, hipGraph_t *) HIP_PER_THREAD("hipStreamEndCapture_spt");
RUNTIME_API hipError_t hipStreamGetCaptureInfo(hipStream_t, hipStreamCaptureStatus *, unsigned long long *) HIP_PER_THREAD("hipStreamGetCaptureInfo_spt");
RUNTIME_API hipError_t hipStreamGetCaptureInfo_v2(hipStream_t, hipStreamCaptureStatus *, unsigned long long * = 0, hipGraph_t * = 0, const hipGraphNode_t ** = 0, size_t * = 0) HIP_PER_THREAD("hipStreamGetCaptureInfo_v2_spt");
RUNTIME_API hipError_t hipStreamGetDevice(hipStream_t, hipDevice_t *);
RUNTIME_API hipError_t hipStreamGetFlags(hipStream_t, unsigned *) HIP_PER_THREAD("hipStreamGetFlags_spt");
RUNTIME_API hipError_t hipStreamGetPriority(hipStream_t, int *) HIP_PER_THREAD("hipStreamGetPriority_spt");
RUNTIME_API hipError_t hipStreamIsCapturing(hipStream_t, hipStreamCaptureStatus *) HIP_PER_THREAD("hipStreamIsCapturing_spt");
RUNTIME_API hipError_t hipStreamQuery(hipStream_t) HIP_PER_THREAD("hipStreamQuery_spt");
RUNTIME_API hipError_t hipStreamSynchronize(hipStream_t) HIP_PER_THREAD("hipStreamSynchronize_spt");

RUNTIME_API hipError_t hipStreamUpdateCaptureDependencies(hipStream_t, hipGraphNode_t *, size_t, unsigned = 0);
RUNTIME_API hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t, unsigned = 0) HIP_PER_THREAD("hipStreamWaitEvent_spt");
RUNTIME_API hipError_t hipStreamWaitValue32(hipStream_t, void *, unsigned, unsigned, unsigned = 4294967295);
RUNTIME_API hipError_t hipStreamWaitValue64(hipStream_t, void *, __UINT64_TYPE__, unsigned, __UINT64_TYPE__ = 18446744073709551615);
RUNTIME_API hipError_t hipStreamWriteValue32(hipStream_t, void *, unsigned, unsigned);
RUNTIME_API hipError_t hipStreamWriteValue64(hipStream_t, void *, __UINT64_TYPE__, unsigned);

RUNTIME_API hipError_t hipTexObjectCreate(hipTextureObject_t *, const HIP_RESOURCE_DESC *, const HIP_TEXTURE_DESC *, const HIP_RESOURCE_VIEW_DESC *);
RUNTIME_API hipError_t hipTexObjectDestroy(hipTextureObject_t);
RUNTIME_API hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC *, hipTextureObject_t);
RUNTIME_API hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC *, hipTextureObject_t);
RUNTIME_API hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC *, hipTextureObject_t);
RUNTIME_API hipError_t hipTexRefGetAddress(hipDeviceptr_t *, const textureReference *);
RUNTIME_API hipError_t hipTexRefGetAddressMode(hipTextureAddressMode *, const textureReference *, int);
RUNTIME_API hipError_t hipTexRefGetArray(hipArray_t *, const textureReference *);
RUNTIME_API hipError_t hipTexRefGetBorderColor(float *, const textureReference *);
RUNTIME_API hipError_t hipTexRefGetFilterMode(hipTextureFilterMode *, const textureReference *);

RUNTIME_API hipError_t hipTexRefGetFlags(unsigned *, const textureReference *);
RUNTIME_API hipError_t hipTexRefGetFormat(hipArray_Format *, int *, const textureReference *);
RUNTIME_API hipError_t hipTexRefGetMaxAnisotropy(int *, const textureReference *);
RUNTIME_API hipError_t hipTexRefGetMipMappedArray(hipMipmappedArray_t *, const textureReference *);
RUNTIME_API hipError_t hipTexRefGetMipmapFilterMode(hipTextureFilterMode *, const textureReference *);
RUNTIME_API hipError_t hipTexRefGetMipmapLevelBias(float *, const textureReference *);
RUNTIME_API hipError_t hipTexRefGetMipmapLevelClamp(float *, float *, const textureReference *);
RUNTIME_API hipError_t hipTexRefSetAddress(size_t *, textureReference *, hipDeviceptr_t, size_t);
RUNTIME_API hipError_t hipTexRefSetAddress2D(textureReference *, const HIP_ARRAY_DESCRIPTOR *, hipDeviceptr_t, size_t);
RUNTIME_API hipError_t hipTexRefSetAddressMode(textureReference *, int, hipTextureAddressMode);

RUNTIME_API hipError_t hipTexRefSetArray(textureReference *, hipArray_const_t, unsigned);
RUNTIME_API hipError_t hipTexRefSetBorderColor(textureReference *, float *);
RUNTIME_API hipError_t hipTexRefSetFilterMode(textureReference *, hipTextureFilterMode);
RUNTIME_API hipError_t hipTexRefSetFlags(textureReference *, unsigned);
RUNTIME_API hipError_t hipTexRefSetFormat(textureReference *, hipArray_Format, int);
RUNTIME_API hipError_t hipTexRefSetMaxAnisotropy(textureReference *, unsigned);
RUNTIME_API hipError_t hipTexRefSetMipmapFilterMode(textureReference *, hipTextureFilterMode);
RUNTIME_API hipError_t hipTexRefSetMipmapLevelBias(textureReference *, float);
RUNTIME_API hipError_t hipTexRefSetMipmapLevelClamp(textureReference *, float, float);
RUNTIME_API hipError_t hipTexRefSetMipmappedArray(textureReference *, hipMipmappedArray *, unsigned);

RUNTIME_API hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *);
RUNTIME_API hipError_t hipUnbindTexture(const textureReference *);
RUNTIME_API hipError_t hipUserObjectCreate(hipUserObject_t *, void *, hipHostFn_t, unsigned, unsigned);
RUNTIME_API hipError_t hipUserObjectRelease(hipUserObject_t, unsigned = 1);
RUNTIME_API hipError_t hipUserObjectRetain(hipUserObject_t, unsigned = 1);

RUNTIME_API hipError_t hipWaitExternalSemaphoresAsync(const hipExternalSemaphore_t *, const hipExternalSemaphoreWaitParams *, unsigned, hipStream_t);
