// The functions of CUDA's runtime API.
// Sees: __CUDART_API_PER_THREAD_DEFAULT_STREAM
#include "shorthand.h"
#ifdef __CUDART_API_PER_THREAD_DEFAULT_STREAM
#define CUDART_PER_THREAD(symbol) __asm__(symbol)
#else
#define CUDART_PER_THREAD(symbol)
#endif

RUNTIME_API cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc *, cudaExtent *, unsigned *, cudaArray_t);
RUNTIME_API cudaError_t cudaArrayGetMemoryRequirements(cudaArrayMemoryRequirements *, cudaArray_t, int);
RUNTIME_API cudaError_t cudaArrayGetPlane(cudaArray_t *, cudaArray_t, unsigned);
RUNTIME_API cudaError_t cudaArrayGetSparseProperties(cudaArraySparseProperties *, cudaArray_t);

RUNTIME_API cudaError_t cudaChooseDevice(int *, const cudaDeviceProp *);
RUNTIME_API cudaChannelFormatDesc cudaCreateChannelDesc(int, int, int, int, cudaChannelFormatKind);
RUNTIME_API cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *, const cudaResourceDesc *);
RUNTIME_API cudaError_t cudaCreateTextureObject(cudaTextureObject_t *, const cudaResourceDesc *, const cudaTextureDesc *, const cudaResourceViewDesc *);

RUNTIME_API cudaError_t cudaCtxResetPersistingL2Cache();
RUNTIME_API cudaError_t cudaDestroyExternalMemory(cudaExternalMemory_t);
RUNTIME_API cudaError_t cudaDestroyExternalSemaphore(cudaExternalSemaphore_t);
RUNTIME_API cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t);
RUNTIME_API cudaError_t cudaDestroyTextureObject(cudaTextureObject_t);

RUNTIME_API cudaError_t cudaDeviceCanAccessPeer(int *, int, int);
RUNTIME_API cudaError_t cudaDeviceDisablePeerAccess(int);
RUNTIME_API cudaError_t cudaDeviceEnablePeerAccess(int, unsigned);
RUNTIME_API cudaError_t cudaDeviceFlushGPUDirectRDMAWrites(cudaFlushGPUDirectRDMAWritesTarget, cudaFlushGPUDirectRDMAWritesScope);
RUNTIME_API cudaError_t cudaDeviceGetAttribute(int *, cudaDeviceAttr, int);
RUNTIME_API cudaError_t cudaDeviceGetByPCIBusId(int *, const char *);
RUNTIME_API cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache *);
RUNTIME_API cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *, int);
RUNTIME_API cudaError_t cudaDeviceGetGraphMemAttribute(int, cudaGraphMemAttributeType, void *);
RUNTIME_API cudaError_t cudaDeviceGetLimit(size_t *, cudaLimit);

RUNTIME_API cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *, int);
RUNTIME_API cudaError_t cudaDeviceGetNvSciSyncAttributes(void *, int, int);
RUNTIME_API cudaError_t cudaDeviceGetP2PAttribute(int *, cudaDeviceP2PAttr, int, int);
RUNTIME_API cudaError_t cudaDeviceGetPCIBusId(char *, int, int);
RUNTIME_API cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig *);
RUNTIME_API cudaError_t cudaDeviceGetStreamPriorityRange(int *, int *);
RUNTIME_API cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t *, const cudaChannelFormatDesc *, int);
RUNTIME_API cudaError_t cudaDeviceGraphMemTrim(int);
RUNTIME_API cudaError_t cudaDeviceRegisterAsyncNotification(int, cudaAsyncCallback, void *, cudaAsyncCallbackHandle_t *);
RUNTIME_API cudaError_t cudaDeviceReset();

RUNTIME_API cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache);
RUNTIME_API cudaError_t cudaDeviceSetGraphMemAttribute(int, cudaGraphMemAttributeType, void *);
RUNTIME_API cudaError_t cudaDeviceSetLimit(cudaLimit, size_t);
RUNTIME_API cudaError_t cudaDeviceSetMemPool(int, cudaMemPool_t);
RUNTIME_API cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig);
RUNTIME_API cudaError_t cudaDeviceSynchronize();
RUNTIME_API cudaError_t cudaDeviceUnregisterAsyncNotification(int, cudaAsyncCallbackHandle_t);

RUNTIME_API cudaError_t cudaDriverGetVersion(int *);
RUNTIME_API cudaError_t cudaEventCreate(cudaEvent_t *);
RUNTIME_API cudaError_t cudaEventCreateWithFlags(cudaEvent_t *, unsigned);
RUNTIME_API cudaError_t cudaEventDestroy(cudaEvent_t);
RUNTIME_API cudaError_t cudaEventElapsedTime(float *, cudaEvent_t, cudaEvent_t);
RUNTIME_API cudaError_t cudaEventElapsedTime_v2(float *, cudaEvent_t, cudaEvent_t);
RUNTIME_API cudaError_t cudaEventQuery(cudaEvent_t);
RUNTIME_API cudaError_t cudaEventRecord(cudaEvent_t, cudaStream_t = 0) CUDART_PER_THREAD("cudaEventRecord_ptsz");
RUNTIME_API cudaError_t cudaEventRecordWithFlags(cudaEvent_t, cudaStream_t = 0, unsigned = 0) CUDART_PER_THREAD("cudaEventRecordWithFlags_ptsz");
RUNTIME_API cudaError_t cudaEventSynchronize(cudaEvent_t);

RUNTIME_API cudaError_t cudaExternalMemoryGetMappedBuffer(void **, cudaExternalMemory_t, const cudaExternalMemoryBufferDesc *);
RUNTIME_API cudaError_t cudaExternalMemoryGetMappedMipmappedArray(cudaMipmappedArray_t *, cudaExternalMemory_t, const cudaExternalMemoryMipmappedArrayDesc *);
RUNTIME_API cudaError_t cudaFree(void *);
RUNTIME_API cudaError_t cudaFreeArray(cudaArray_t);
RUNTIME_API cudaError_t cudaFreeAsync(void *, cudaStream_t) CUDART_PER_THREAD("cudaFreeAsync_ptsz");
RUNTIME_API cudaError_t cudaFreeHost(void *);
RUNTIME_API cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t);

RUNTIME_API cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *, const void *);
RUNTIME_API cudaError_t cudaFuncGetName(const char **, const void *);
RUNTIME_API cudaError_t cudaFuncGetParamInfo(const void *, size_t, size_t *, size_t *);
RUNTIME_API cudaError_t cudaFuncSetAttribute(const void *, cudaFuncAttribute, int);
RUNTIME_API cudaError_t cudaFuncSetCacheConfig(const void *, cudaFuncCache);
RUNTIME_API cudaError_t cudaFuncSetSharedMemConfig(const void *, cudaSharedMemConfig);

RUNTIME_API cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc *, cudaArray_const_t);
RUNTIME_API cudaError_t cudaGetDevice(int *);
RUNTIME_API cudaError_t cudaGetDeviceCount(int *);
RUNTIME_API cudaError_t cudaGetDeviceFlags(unsigned *);
RUNTIME_API cudaError_t cudaGetDeviceProperties_v2(cudaDeviceProp *, int);
RUNTIME_API cudaError_t cudaGetDriverEntryPoint(const char *, void **, unsigned long long, cudaDriverEntryPointQueryResult * = 0) CUDART_PER_THREAD("cudaGetDriverEntryPoint_ptsz");
RUNTIME_API cudaError_t cudaGetDriverEntryPointByVersion(const char *, void **, unsigned, unsigned long long, cudaDriverEntryPointQueryResult * = 0) CUDART_PER_THREAD("cudaGetDriverEntryPointByVersion_ptsz");
RUNTIME_API const char *cudaGetErrorName(cudaError_t);
RUNTIME_API const char *cudaGetErrorString(cudaError_t);
RUNTIME_API cudaError_t cudaGetExportTable(const void **, const cudaUUID_t *);

RUNTIME_API cudaError_t cudaGetFuncBySymbol(cudaFunction_t *, const void *);
RUNTIME_API cudaError_t cudaGetKernel(cudaKernel_t *, const void *);
RUNTIME_API cudaError_t cudaGetLastError();
RUNTIME_API cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t *, cudaMipmappedArray_const_t, unsigned);
RUNTIME_API cudaError_t cudaGetSurfaceObjectResourceDesc(cudaResourceDesc *, cudaSurfaceObject_t);
RUNTIME_API cudaError_t cudaGetSymbolAddress(void **, const void *);
RUNTIME_API cudaError_t cudaGetSymbolSize(size_t *, const void *);
RUNTIME_API cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc *, cudaTextureObject_t);
RUNTIME_API cudaError_t cudaGetTextureObjectResourceViewDesc(cudaResourceViewDesc *, cudaTextureObject_t);
RUNTIME_API cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc *, cudaTextureObject_t);

RUNTIME_API cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, cudaGraph_t);
RUNTIME_API cudaError_t cudaGraphAddDependencies(cudaGraph_t, const cudaGraphNode_t *, const cudaGraphNode_t *, size_t);
RUNTIME_API cudaError_t cudaGraphAddDependencies_v2(cudaGraph_t, const cudaGraphNode_t *, const cudaGraphNode_t *, const cudaGraphEdgeData *, size_t);
RUNTIME_API cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t);
RUNTIME_API cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, cudaEvent_t);
RUNTIME_API cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, cudaEvent_t);
RUNTIME_API cudaError_t cudaGraphAddExternalSemaphoresSignalNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, const cudaExternalSemaphoreSignalNodeParams *);
RUNTIME_API cudaError_t cudaGraphAddExternalSemaphoresWaitNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, const cudaExternalSemaphoreWaitNodeParams *);
RUNTIME_API cudaError_t cudaGraphAddHostNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, const cudaHostNodeParams *);
RUNTIME_API cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, const cudaKernelNodeParams *);

RUNTIME_API cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, cudaMemAllocNodeParams *);
RUNTIME_API cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, void *);
RUNTIME_API cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, const cudaMemcpy3DParms *);
RUNTIME_API cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, void *, const void *, size_t, cudaMemcpyKind);
RUNTIME_API cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, void *, const void *, size_t, size_t, cudaMemcpyKind);
RUNTIME_API cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, const void *, const void *, size_t, size_t, cudaMemcpyKind);
RUNTIME_API cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, const cudaMemsetParams *);
RUNTIME_API cudaError_t cudaGraphAddNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, cudaGraphNodeParams *);
RUNTIME_API cudaError_t cudaGraphAddNode_v2(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, const cudaGraphEdgeData *, size_t, cudaGraphNodeParams *);
RUNTIME_API cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t, cudaGraph_t *);

RUNTIME_API cudaError_t cudaGraphClone(cudaGraph_t *, cudaGraph_t);
RUNTIME_API cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle *, cudaGraph_t, unsigned = 0, unsigned = 0);
RUNTIME_API cudaError_t cudaGraphCreate(cudaGraph_t *, unsigned);
RUNTIME_API cudaError_t cudaGraphDebugDotPrint(cudaGraph_t, const char *, unsigned);
RUNTIME_API cudaError_t cudaGraphDestroy(cudaGraph_t);
RUNTIME_API cudaError_t cudaGraphDestroyNode(cudaGraphNode_t);
RUNTIME_API cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t, cudaEvent_t *);
RUNTIME_API cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t, cudaEvent_t);
RUNTIME_API cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t, cudaEvent_t *);
RUNTIME_API cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t, cudaEvent_t);

RUNTIME_API cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t, cudaGraphNode_t, cudaGraph_t);
RUNTIME_API cudaError_t cudaGraphExecDestroy(cudaGraphExec_t);
RUNTIME_API cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t, cudaGraphNode_t, cudaEvent_t);
RUNTIME_API cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t, cudaGraphNode_t, cudaEvent_t);
RUNTIME_API cudaError_t cudaGraphExecExternalSemaphoresSignalNodeSetParams(cudaGraphExec_t, cudaGraphNode_t, const cudaExternalSemaphoreSignalNodeParams *);
RUNTIME_API cudaError_t cudaGraphExecExternalSemaphoresWaitNodeSetParams(cudaGraphExec_t, cudaGraphNode_t, const cudaExternalSemaphoreWaitNodeParams *);
RUNTIME_API cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t, unsigned long long *);
RUNTIME_API cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t, cudaGraphNode_t, const cudaHostNodeParams *);
RUNTIME_API cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t, cudaGraphNode_t, const cudaKernelNodeParams *);
RUNTIME_API cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t, cudaGraphNode_t, const cudaMemcpy3DParms *);

RUNTIME_API cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t, cudaGraphNode_t, void *, const void *, size_t, cudaMemcpyKind);
RUNTIME_API cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t, cudaGraphNode_t, void *, const void *, size_t, size_t, cudaMemcpyKind);
RUNTIME_API cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t, cudaGraphNode_t, const void *, const void *, size_t, size_t, cudaMemcpyKind);
RUNTIME_API cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t, cudaGraphNode_t, const cudaMemsetParams *);
RUNTIME_API cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t, cudaGraphNode_t, cudaGraphNodeParams *);
RUNTIME_API cudaError_t cudaGraphExecUpdate(cudaGraphExec_t, cudaGraph_t, cudaGraphExecUpdateResultInfo *);
RUNTIME_API cudaError_t cudaGraphExternalSemaphoresSignalNodeGetParams(cudaGraphNode_t, cudaExternalSemaphoreSignalNodeParams *);
RUNTIME_API cudaError_t cudaGraphExternalSemaphoresSignalNodeSetParams(cudaGraphNode_t, const cudaExternalSemaphoreSignalNodeParams *);
RUNTIME_API cudaError_t cudaGraphExternalSemaphoresWaitNodeGetParams(cudaGraphNode_t, cudaExternalSemaphoreWaitNodeParams *);
RUNTIME_API cudaError_t cudaGraphExternalSemaphoresWaitNodeSetParams(cudaGraphNode_t, const cudaExternalSemaphoreWaitNodeParams *);

RUNTIME_API cudaError_t cudaGraphGetEdges(cudaGraph_t, cudaGraphNode_t *, cudaGraphNode_t *, size_t *);
RUNTIME_API cudaError_t cudaGraphGetEdges_v2(cudaGraph_t, cudaGraphNode_t *, cudaGraphNode_t *, cudaGraphEdgeData *, size_t *);
RUNTIME_API cudaError_t cudaGraphGetNodes(cudaGraph_t, cudaGraphNode_t *, size_t *);
RUNTIME_API cudaError_t cudaGraphGetRootNodes(cudaGraph_t, cudaGraphNode_t *, size_t *);
RUNTIME_API cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t, cudaHostNodeParams *);
RUNTIME_API cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t, const cudaHostNodeParams *);
RUNTIME_API cudaError_t cudaGraphInstantiate(cudaGraphExec_t *, cudaGraph_t, unsigned long long = 0);
RUNTIME_API cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *, cudaGraph_t, unsigned long long = 0);
RUNTIME_API cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t *, cudaGraph_t, cudaGraphInstantiateParams *) CUDART_PER_THREAD("cudaGraphInstantiateWithParams_ptsz");
RUNTIME_API cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t, cudaGraphNode_t);

RUNTIME_API cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t, cudaLaunchAttributeID, cudaLaunchAttributeValue *);
RUNTIME_API cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t, cudaKernelNodeParams *);
RUNTIME_API cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t, cudaLaunchAttributeID, const cudaLaunchAttributeValue *);
RUNTIME_API cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t, const cudaKernelNodeParams *);
RUNTIME_API cudaError_t cudaGraphLaunch(cudaGraphExec_t, cudaStream_t) CUDART_PER_THREAD("cudaGraphLaunch_ptsz");
RUNTIME_API cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t, cudaMemAllocNodeParams *);
RUNTIME_API cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t, void *);
RUNTIME_API cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t, cudaMemcpy3DParms *);
RUNTIME_API cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t, const cudaMemcpy3DParms *);
RUNTIME_API cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t, void *, const void *, size_t, cudaMemcpyKind);

RUNTIME_API cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t, void *, const void *, size_t, size_t, cudaMemcpyKind);
RUNTIME_API cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t, const void *, const void *, size_t, size_t, cudaMemcpyKind);
RUNTIME_API cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t, cudaMemsetParams *);
RUNTIME_API cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t, const cudaMemsetParams *);
RUNTIME_API cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t *, cudaGraphNode_t, cudaGraph_t);
RUNTIME_API cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t, cudaGraphNode_t *, size_t *);
RUNTIME_API cudaError_t cudaGraphNodeGetDependencies_v2(cudaGraphNode_t, cudaGraphNode_t *, cudaGraphEdgeData *, size_t *);
RUNTIME_API cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t, cudaGraphNode_t *, size_t *);
RUNTIME_API cudaError_t cudaGraphNodeGetDependentNodes_v2(cudaGraphNode_t, cudaGraphNode_t *, cudaGraphEdgeData *, size_t *);
RUNTIME_API cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t, cudaGraphNode_t, unsigned *);

RUNTIME_API cudaError_t cudaGraphNodeGetType(cudaGraphNode_t, cudaGraphNodeType *);
RUNTIME_API cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t, cudaGraphNode_t, unsigned);
RUNTIME_API cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t, cudaGraphNodeParams *);
RUNTIME_API cudaError_t cudaGraphReleaseUserObject(cudaGraph_t, cudaUserObject_t, unsigned = 1);
RUNTIME_API cudaError_t cudaGraphRemoveDependencies(cudaGraph_t, const cudaGraphNode_t *, const cudaGraphNode_t *, size_t);
RUNTIME_API cudaError_t cudaGraphRemoveDependencies_v2(cudaGraph_t, const cudaGraphNode_t *, const cudaGraphNode_t *, const cudaGraphEdgeData *, size_t);
RUNTIME_API cudaError_t cudaGraphRetainUserObject(cudaGraph_t, cudaUserObject_t, unsigned = 1, unsigned = 0);
RUNTIME_API cudaError_t cudaGraphUpload(cudaGraphExec_t, cudaStream_t) CUDART_PER_THREAD("cudaGraphUpload_ptsz");

RUNTIME_API cudaError_t cudaGraphicsMapResources(int, cudaGraphicsResource_t *, cudaStream_t = 0);
RUNTIME_API cudaError_t cudaGraphicsResourceGetMappedMipmappedArray(cudaMipmappedArray_t *, cudaGraphicsResource_t);
RUNTIME_API cudaError_t cudaGraphicsResourceGetMappedPointer(void **, size_t *, cudaGraphicsResource_t);
RUNTIME_API cudaError_t cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t, unsigned);
RUNTIME_API cudaError_t cudaGraphicsSubResourceGetMappedArray(cudaArray_t *, cudaGraphicsResource_t, unsigned, unsigned);
RUNTIME_API cudaError_t cudaGraphicsUnmapResources(int, cudaGraphicsResource_t *, cudaStream_t = 0);
RUNTIME_API cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t);

RUNTIME_API cudaError_t cudaHostAlloc(void **, size_t, unsigned);
RUNTIME_API cudaError_t cudaHostGetDevicePointer(void **, void *, unsigned);
RUNTIME_API cudaError_t cudaHostGetFlags(unsigned *, void *);
RUNTIME_API cudaError_t cudaHostRegister(void *, size_t, unsigned);
RUNTIME_API cudaError_t cudaHostUnregister(void *);

RUNTIME_API cudaError_t cudaImportExternalMemory(cudaExternalMemory_t *, const cudaExternalMemoryHandleDesc *);
RUNTIME_API cudaError_t cudaImportExternalSemaphore(cudaExternalSemaphore_t *, const cudaExternalSemaphoreHandleDesc *);
RUNTIME_API cudaError_t cudaInitDevice(int, unsigned, unsigned);
RUNTIME_API cudaError_t cudaIpcCloseMemHandle(void *);
RUNTIME_API cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t *, cudaEvent_t);
RUNTIME_API cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *, void *);
RUNTIME_API cudaError_t cudaIpcOpenEventHandle(cudaEvent_t *, cudaIpcEventHandle_t);
RUNTIME_API cudaError_t cudaIpcOpenMemHandle(void **, cudaIpcMemHandle_t, unsigned);

RUNTIME_API cudaError_t cudaKernelSetAttributeForDevice(cudaKernel_t, cudaFuncAttribute, int, int);
RUNTIME_API cudaError_t cudaLaunchCooperativeKernel(const void *, dim3, dim3, void **, size_t, cudaStream_t) CUDART_PER_THREAD("cudaLaunchCooperativeKernel_ptsz");
RUNTIME_API cudaError_t cudaLaunchCooperativeKernelMultiDevice(cudaLaunchParams *, unsigned, unsigned = 0);
RUNTIME_API cudaError_t cudaLaunchHostFunc(cudaStream_t, cudaHostFn_t, void *) CUDART_PER_THREAD("cudaLaunchHostFunc_ptsz");
RUNTIME_API cudaError_t cudaLaunchKernel(const void *, dim3, dim3, void **, size_t, cudaStream_t) CUDART_PER_THREAD("cudaLaunchKernel_ptsz");
RUNTIME_API cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *, const void *, void **) CUDART_PER_THREAD("cudaLaunchKernelExC_ptsz");

RUNTIME_API cudaError_t cudaLibraryEnumerateKernels(cudaKernel_t *, unsigned, cudaLibrary_t);
RUNTIME_API cudaError_t cudaLibraryGetGlobal(void **, size_t *, cudaLibrary_t, const char *);
RUNTIME_API cudaError_t cudaLibraryGetKernel(cudaKernel_t *, cudaLibrary_t, const char *);
RUNTIME_API cudaError_t cudaLibraryGetKernelCount(unsigned *, cudaLibrary_t);
RUNTIME_API cudaError_t cudaLibraryGetManaged(void **, size_t *, cudaLibrary_t, const char *);
RUNTIME_API cudaError_t cudaLibraryGetUnifiedFunction(void **, cudaLibrary_t, const char *);
RUNTIME_API cudaError_t cudaLibraryLoadData(cudaLibrary_t *, const void *, cudaJitOption *, void **, unsigned, cudaLibraryOption *, void **, unsigned);
RUNTIME_API cudaError_t cudaLibraryLoadFromFile(cudaLibrary_t *, const char *, cudaJitOption *, void **, unsigned, cudaLibraryOption *, void **, unsigned);
RUNTIME_API cudaError_t cudaLibraryUnload(cudaLibrary_t);

RUNTIME_API cudaError_t cudaMalloc(void **, size_t);
RUNTIME_API cudaError_t cudaMalloc3D(cudaPitchedPtr *, cudaExtent);
RUNTIME_API cudaError_t cudaMalloc3DArray(cudaArray_t *, const cudaChannelFormatDesc *, cudaExtent, unsigned = 0);
RUNTIME_API cudaError_t cudaMallocArray(cudaArray_t *, const cudaChannelFormatDesc *, size_t, size_t = 0, unsigned = 0);
RUNTIME_API cudaError_t cudaMallocAsync(void **, size_t, cudaStream_t) CUDART_PER_THREAD("cudaMallocAsync_ptsz");
RUNTIME_API cudaError_t cudaMallocFromPoolAsync(void **, size_t, cudaMemPool_t, cudaStream_t) CUDART_PER_THREAD("cudaMallocFromPoolAsync_ptsz");
RUNTIME_API cudaError_t cudaMallocHost(void **, size_t);
RUNTIME_API cudaError_t cudaMallocManaged(void **, size_t, unsigned = 1);
RUNTIME_API cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t *, const cudaChannelFormatDesc *, cudaExtent, unsigned, unsigned = 0);
RUNTIME_API cudaError_t cudaMallocPitch(void **, size_t *, size_t, size_t);

RUNTIME_API cudaError_t cudaMemAdvise(const void *, size_t, cudaMemoryAdvise, int);
RUNTIME_API cudaError_t cudaMemAdvise_v2(const void *, size_t, cudaMemoryAdvise, cudaMemLocation);
RUNTIME_API cudaError_t cudaMemGetInfo(size_t *, size_t *);
RUNTIME_API cudaError_t cudaMemPoolCreate(cudaMemPool_t *, const cudaMemPoolProps *);
RUNTIME_API cudaError_t cudaMemPoolDestroy(cudaMemPool_t);
RUNTIME_API cudaError_t cudaMemPoolExportPointer(cudaMemPoolPtrExportData *, void *);
RUNTIME_API cudaError_t cudaMemPoolExportToShareableHandle(void *, cudaMemPool_t, cudaMemAllocationHandleType, unsigned);
RUNTIME_API cudaError_t cudaMemPoolGetAccess(cudaMemAccessFlags *, cudaMemPool_t, cudaMemLocation *);
RUNTIME_API cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t, cudaMemPoolAttr, void *);
RUNTIME_API cudaError_t cudaMemPoolImportFromShareableHandle(cudaMemPool_t *, void *, cudaMemAllocationHandleType, unsigned);

RUNTIME_API cudaError_t cudaMemPoolImportPointer(void **, cudaMemPool_t, cudaMemPoolPtrExportData *);
RUNTIME_API cudaError_t cudaMemPoolSetAccess(cudaMemPool_t, const cudaMemAccessDesc *, size_t);
RUNTIME_API cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t, cudaMemPoolAttr, void *);
RUNTIME_API cudaError_t cudaMemPoolTrimTo(cudaMemPool_t, size_t);
RUNTIME_API cudaError_t cudaMemPrefetchAsync(const void *, size_t, int, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemPrefetchAsync_ptsz");
RUNTIME_API cudaError_t cudaMemPrefetchAsync_v2(const void *, size_t, cudaMemLocation, unsigned, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemPrefetchAsync_v2_ptsz");
RUNTIME_API cudaError_t cudaMemRangeGetAttribute(void *, size_t, cudaMemRangeAttribute, const void *, size_t);
RUNTIME_API cudaError_t cudaMemRangeGetAttributes(void **, size_t *, cudaMemRangeAttribute *, size_t, const void *, size_t);

RUNTIME_API cudaError_t cudaMemcpy(void *, const void *, size_t, cudaMemcpyKind) CUDART_PER_THREAD("cudaMemcpy_ptds");
RUNTIME_API cudaError_t cudaMemcpy2D(void *, size_t, const void *, size_t, size_t, size_t, cudaMemcpyKind) CUDART_PER_THREAD("cudaMemcpy2D_ptds");
RUNTIME_API cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t, size_t, size_t, cudaArray_const_t, size_t, size_t, size_t, size_t, cudaMemcpyKind = cudaMemcpyDeviceToDevice) CUDART_PER_THREAD("cudaMemcpy2DArrayToArray_ptds");
RUNTIME_API cudaError_t cudaMemcpy2DAsync(void *, size_t, const void *, size_t, size_t, size_t, cudaMemcpyKind, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemcpy2DAsync_ptsz");
RUNTIME_API cudaError_t cudaMemcpy2DFromArray(void *, size_t, cudaArray_const_t, size_t, size_t, size_t, size_t, cudaMemcpyKind) CUDART_PER_THREAD("cudaMemcpy2DFromArray_ptds");
RUNTIME_API cudaError_t cudaMemcpy2DFromArrayAsync(void *, size_t, cudaArray_const_t, size_t, size_t, size_t, size_t, cudaMemcpyKind, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemcpy2DFromArrayAsync_ptsz");
RUNTIME_API cudaError_t cudaMemcpy2DToArray(cudaArray_t, size_t, size_t, const void *, size_t, size_t, size_t, cudaMemcpyKind) CUDART_PER_THREAD("cudaMemcpy2DToArray_ptds");
RUNTIME_API cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t, size_t, size_t, const void *, size_t, size_t, size_t, cudaMemcpyKind, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemcpy2DToArrayAsync_ptsz");
RUNTIME_API cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms *) CUDART_PER_THREAD("cudaMemcpy3D_ptds");
RUNTIME_API cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms *, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemcpy3DAsync_ptsz");

RUNTIME_API cudaError_t cudaMemcpy3DBatchAsync(size_t, cudaMemcpy3DBatchOp *, size_t *, unsigned long long, cudaStream_t) CUDART_PER_THREAD("cudaMemcpy3DBatchAsync_ptsz");
RUNTIME_API cudaError_t cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms *) CUDART_PER_THREAD("cudaMemcpy3DPeer_ptds");
RUNTIME_API cudaError_t cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms *, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemcpy3DPeerAsync_ptsz");
RUNTIME_API cudaError_t cudaMemcpyArrayToArray(cudaArray_t, size_t, size_t, cudaArray_const_t, size_t, size_t, size_t, cudaMemcpyKind = cudaMemcpyDeviceToDevice) CUDART_PER_THREAD("cudaMemcpyArrayToArray_ptds");
RUNTIME_API cudaError_t cudaMemcpyAsync(void *, const void *, size_t, cudaMemcpyKind, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemcpyAsync_ptsz");
RUNTIME_API cudaError_t cudaMemcpyBatchAsync(void **, void **, size_t *, size_t, cudaMemcpyAttributes *, size_t *, size_t, size_t *, cudaStream_t) CUDART_PER_THREAD("cudaMemcpyBatchAsync_ptsz");
RUNTIME_API cudaError_t cudaMemcpyFromArray(void *, cudaArray_const_t, size_t, size_t, size_t, cudaMemcpyKind) CUDART_PER_THREAD("cudaMemcpyFromArray_ptds");
RUNTIME_API cudaError_t cudaMemcpyFromArrayAsync(void *, cudaArray_const_t, size_t, size_t, size_t, cudaMemcpyKind, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemcpyFromArrayAsync_ptsz");
RUNTIME_API cudaError_t cudaMemcpyFromSymbol(void *, const void *, size_t, size_t = 0, cudaMemcpyKind = cudaMemcpyDeviceToHost) CUDART_PER_THREAD("cudaMemcpyFromSymbol_ptds");
RUNTIME_API cudaError_t cudaMemcpyFromSymbolAsync(void *, const void *, size_t, size_t, cudaMemcpyKind, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemcpyFromSymbolAsync_ptsz");

RUNTIME_API cudaError_t cudaMemcpyPeer(void *, int, const void *, int, size_t);
RUNTIME_API cudaError_t cudaMemcpyPeerAsync(void *, int, const void *, int, size_t, cudaStream_t = 0);
RUNTIME_API cudaError_t cudaMemcpyToArray(cudaArray_t, size_t, size_t, const void *, size_t, cudaMemcpyKind) CUDART_PER_THREAD("cudaMemcpyToArray_ptds");
RUNTIME_API cudaError_t cudaMemcpyToArrayAsync(cudaArray_t, size_t, size_t, const void *, size_t, cudaMemcpyKind, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemcpyToArrayAsync_ptsz");
RUNTIME_API cudaError_t cudaMemcpyToSymbol(const void *, const void *, size_t, size_t = 0, cudaMemcpyKind = cudaMemcpyHostToDevice) CUDART_PER_THREAD("cudaMemcpyToSymbol_ptds");
RUNTIME_API cudaError_t cudaMemcpyToSymbolAsync(const void *, const void *, size_t, size_t, cudaMemcpyKind, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemcpyToSymbolAsync_ptsz");

RUNTIME_API cudaError_t cudaMemset(void *, int, size_t) CUDART_PER_THREAD("cudaMemset_ptds");
RUNTIME_API cudaError_t cudaMemset2D(void *, size_t, int, size_t, size_t) CUDART_PER_THREAD("cudaMemset2D_ptds");
RUNTIME_API cudaError_t cudaMemset2DAsync(void *, size_t, int, size_t, size_t, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemset2DAsync_ptsz");
RUNTIME_API cudaError_t cudaMemset3D(cudaPitchedPtr, int, cudaExtent) CUDART_PER_THREAD("cudaMemset3D_ptds");
RUNTIME_API cudaError_t cudaMemset3DAsync(cudaPitchedPtr, int, cudaExtent, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemset3DAsync_ptsz");
RUNTIME_API cudaError_t cudaMemsetAsync(void *, int, size_t, cudaStream_t = 0) CUDART_PER_THREAD("cudaMemsetAsync_ptsz");

RUNTIME_API cudaError_t cudaMipmappedArrayGetMemoryRequirements(cudaArrayMemoryRequirements *, cudaMipmappedArray_t, int);
RUNTIME_API cudaError_t cudaMipmappedArrayGetSparseProperties(cudaArraySparseProperties *, cudaMipmappedArray_t);
RUNTIME_API cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *, const void *, int, int);
RUNTIME_API cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *, const void *, int, size_t);
RUNTIME_API cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, const void *, int, size_t, unsigned);
RUNTIME_API cudaError_t cudaOccupancyMaxActiveClusters(int *, const void *, const cudaLaunchConfig_t *);
RUNTIME_API cudaError_t cudaOccupancyMaxPotentialClusterSize(int *, const void *, const cudaLaunchConfig_t *);

RUNTIME_API cudaError_t cudaPeekAtLastError();
RUNTIME_API cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *, const void *);
RUNTIME_API cudaError_t cudaRuntimeGetVersion(int *);
RUNTIME_API cudaError_t cudaSetDevice(int);
RUNTIME_API cudaError_t cudaSetDeviceFlags(unsigned);
RUNTIME_API cudaError_t cudaSetDoubleForDevice(double *);
RUNTIME_API cudaError_t cudaSetDoubleForHost(double *);
RUNTIME_API cudaError_t cudaSetValidDevices(int *, int);

RUNTIME_API cudaError_t cudaSignalExternalSemaphoresAsync_v2(const cudaExternalSemaphore_t *, const cudaExternalSemaphoreSignalParams *, unsigned, cudaStream_t = 0) CUDART_PER_THREAD("cudaSignalExternalSemaphoresAsync_v2_ptsz");
RUNTIME_API cudaError_t cudaStreamAddCallback(cudaStream_t, cudaStreamCallback_t, void *, unsigned) CUDART_PER_THREAD("cudaStreamAddCallback_ptsz");
RUNTIME_API cudaError_t cudaStreamAttachMemAsync(cudaStream_t, void *, size_t = 0, unsigned = 4) CUDART_PER_THREAD("cudaStreamAttachMemAsync_ptsz");
RUNTIME_API cudaError_t cudaStreamBeginCapture(cudaStream_t, cudaStreamCaptureMode) CUDART_PER_THREAD("cudaStreamBeginCapture_ptsz");
RUNTIME_API cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t, cudaGraph_t, const cudaGraphNode_t *, const cudaGraphEdgeData *, size_t, cudaStreamCaptureMode) CUDART_PER_THREAD("cudaStreamBeginCaptureToGraph_ptsz");
RUNTIME_API cudaError_t cudaStreamCopyAttributes(cudaStream_t, cudaStream_t) CUDART_PER_THREAD("cudaStreamCopyAttributes_ptsz");
RUNTIME_API cudaError_t cudaStreamCreate(cudaStream_t *);
RUNTIME_API cudaError_t cudaStreamCreateWithFlags(cudaStream_t *, unsigned);
RUNTIME_API cudaError_t cudaStreamCreateWithPriority(cudaStream_t *, unsigned, int);
RUNTIME_API cudaError_t cudaStreamDestroy(cudaStream_t);

RUNTIME_API cudaError_t cudaStreamEndCapture(cudaStream_t, cudaGraph_t *) CUDART_PER_THREAD("cudaStreamEndCapture_ptsz");
RUNTIME_API cudaError_t cudaStreamGetAttribute(cudaStream_t, cudaLaunchAttributeID, cudaLaunchAttributeValue *) CUDART_PER_THREAD("cudaStreamGetAttribute_ptsz");
RUNTIME_API cudaError_t cudaStreamGetCaptureInfo_v2(cudaStream_t, cudaStreamCaptureStatus *, unsigned long long * = 0, cudaGraph_t * = 0, const cudaGraphNode_t ** = 0, size_t * = 0) CUDART_PER_THREAD("cudaStreamGetCaptureInfo_v2_ptsz");
RUNTIME_API cudaError_t cudaStreamGetCaptureInfo_v3(cudaStream_t, cudaStreamCaptureStatus *, unsigned long long * = 0, cudaGraph_t * = 0, const cudaGraphNode_t ** = 0, const cudaGraphEdgeData ** = 0, size_t * = 0) CUDART_PER_THREAD("cudaStreamGetCaptureInfo_v3_ptsz");
RUNTIME_API cudaError_t cudaStreamGetDevice(cudaStream_t, int *) CUDART_PER_THREAD("cudaStreamGetDevice_ptsz");
RUNTIME_API cudaError_t cudaStreamGetFlags(cudaStream_t, unsigned *) CUDART_PER_THREAD("cudaStreamGetFlags_ptsz");
RUNTIME_API cudaError_t cudaStreamGetId(cudaStream_t, unsigned long long *) CUDART_PER_THREAD("cudaStreamGetId_ptsz");
RUNTIME_API cudaError_t cudaStreamGetPriority(cudaStream_t, int *) CUDART_PER_THREAD("cudaStreamGetPriority_ptsz");
RUNTIME_API cudaError_t cudaStreamIsCapturing(cudaStream_t, cudaStreamCaptureStatus *) CUDART_PER_THREAD("cudaStreamIsCapturing_ptsz");
RUNTIME_API cudaError_t cudaStreamQuery(cudaStream_t) CUDART_PER_THREAD("cudaStreamQuery_ptsz");

RUNTIME_API cudaError_t cudaStreamSetAttribute(cudaStream_t, cudaLaunchAttributeID, const cudaLaunchAttributeValue *) CUDART_PER_THREAD("cudaStreamSetAttribute_ptsz");
RUNTIME_API cudaError_t cudaStreamSynchronize(cudaStream_t) CUDART_PER_THREAD("cudaStreamSynchronize_ptsz");
RUNTIME_API cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t, cudaGraphNode_t *, size_t, unsigned = 0) CUDART_PER_THREAD("cudaStreamUpdateCaptureDependencies_ptsz");
RUNTIME_API cudaError_t cudaStreamUpdateCaptureDependencies_v2(cudaStream_t, cudaGraphNode_t *, const cudaGraphEdgeData *, size_t, unsigned = 0) CUDART_PER_THREAD("cudaStreamUpdateCaptureDependencies_v2_ptsz");
RUNTIME_API cudaError_t cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned = 0) CUDART_PER_THREAD("cudaStreamWaitEvent_ptsz");

RUNTIME_API cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode *);
RUNTIME_API cudaError_t cudaThreadExit();
RUNTIME_API cudaError_t cudaThreadGetCacheConfig(cudaFuncCache *);
RUNTIME_API cudaError_t cudaThreadGetLimit(size_t *, cudaLimit);
RUNTIME_API cudaError_t cudaThreadSetCacheConfig(cudaFuncCache);
RUNTIME_API cudaError_t cudaThreadSetLimit(cudaLimit, size_t);
RUNTIME_API cudaError_t cudaThreadSynchronize();

RUNTIME_API cudaError_t cudaUserObjectCreate(cudaUserObject_t *, void *, cudaHostFn_t, unsigned, unsigned);
RUNTIME_API cudaError_t cudaUserObjectRelease(cudaUserObject_t, unsigned = 1);
RUNTIME_API cudaError_t cudaUserObjectRetain(cudaUserObject_t, unsigned = 1);
RUNTIME_API cudaError_t cudaWaitExternalSemaphoresAsync_v2(const cudaExternalSemaphore_t *, const cudaExternalSemaphoreWaitParams *, unsigned, cudaStream_t = 0) CUDART_PER_THREAD("cudaWaitExternalSemaphoresAsync_v2_ptsz");
