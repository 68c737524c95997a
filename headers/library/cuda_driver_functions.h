// The functions of CUDA's driver API.
// Sees: __CUDA_API_PER_THREAD_DEFAULT_STREAM
#include "shorthand.h"
#ifdef __CUDA_API_PER_THREAD_DEFAULT_STREAM
#define CU_PER_THREAD(symbol) __asm__(symbol)
#else
#define CU_PER_THREAD(symbol)
#endif

RUNTIME_API CUresult cuArray3DCreate_v2(CUarray *, const CUDA_ARRAY3D_DESCRIPTOR *);
RUNTIME_API CUresult cuArray3DGetDescriptor_v2(CUDA_ARRAY3D_DESCRIPTOR *, CUarray);
RUNTIME_API CUresult cuArrayCreate_v2(CUarray *, const CUDA_ARRAY_DESCRIPTOR *);
RUNTIME_API CUresult cuArrayDestroy(CUarray);
RUNTIME_API CUresult cuArrayGetDescriptor_v2(CUDA_ARRAY_DESCRIPTOR *, CUarray);
RUNTIME_API CUresult cuArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS *, CUarray, CUdevice);
RUNTIME_API CUresult cuArrayGetPlane(CUarray *, CUarray, unsigned);
RUNTIME_API CUresult cuArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES *, CUarray);

RUNTIME_API CUresult cuCheckpointProcessCheckpoint(int, CUcheckpointCheckpointArgs *);
RUNTIME_API CUresult cuCheckpointProcessGetRestoreThreadId(int, int *);
RUNTIME_API CUresult cuCheckpointProcessGetState(int, CUprocessState *);
RUNTIME_API CUresult cuCheckpointProcessLock(int, CUcheckpointLockArgs *);
RUNTIME_API CUresult cuCheckpointProcessRestore(int, CUcheckpointRestoreArgs *);
RUNTIME_API CUresult cuCheckpointProcessUnlock(int, CUcheckpointUnlockArgs *);

RUNTIME_API CUresult cuCoredumpGetAttribute(CUcoredumpSettings, void *, size_t *);
RUNTIME_API CUresult cuCoredumpGetAttributeGlobal(CUcoredumpSettings, void *, size_t *);
RUNTIME_API CUresult cuCoredumpSetAttribute(CUcoredumpSettings, void *, size_t *);
RUNTIME_API CUresult cuCoredumpSetAttributeGlobal(CUcoredumpSettings, void *, size_t *);

RUNTIME_API CUresult cuCtxAttach(CUcontext *, unsigned);
RUNTIME_API CUresult cuCtxCreate_v2(CUcontext *, unsigned, CUdevice);
RUNTIME_API CUresult cuCtxCreate_v3(CUcontext *, CUexecAffinityParam *, int, unsigned, CUdevice);
RUNTIME_API CUresult cuCtxCreate_v4(CUcontext *, CUctxCreateParams *, unsigned, CUdevice);
RUNTIME_API CUresult cuCtxDestroy_v2(CUcontext);
RUNTIME_API CUresult cuCtxDetach(CUcontext);
RUNTIME_API CUresult cuCtxDisablePeerAccess(CUcontext);
RUNTIME_API CUresult cuCtxEnablePeerAccess(CUcontext, unsigned);
RUNTIME_API CUresult cuCtxFromGreenCtx(CUcontext *, CUgreenCtx);
RUNTIME_API CUresult cuCtxGetApiVersion(CUcontext, unsigned *);

RUNTIME_API CUresult cuCtxGetCacheConfig(CUfunc_cache *);
RUNTIME_API CUresult cuCtxGetCurrent(CUcontext *);
RUNTIME_API CUresult cuCtxGetDevResource(CUcontext, CUdevResource *, CUdevResourceType);
RUNTIME_API CUresult cuCtxGetDevice(CUdevice *);
RUNTIME_API CUresult cuCtxGetExecAffinity(CUexecAffinityParam *, CUexecAffinityType);
RUNTIME_API CUresult cuCtxGetFlags(unsigned *);
RUNTIME_API CUresult cuCtxGetId(CUcontext, unsigned long long *);
RUNTIME_API CUresult cuCtxGetLimit(size_t *, CUlimit);
RUNTIME_API CUresult cuCtxGetSharedMemConfig(CUsharedconfig *);
RUNTIME_API CUresult cuCtxGetStreamPriorityRange(int *, int *);

RUNTIME_API CUresult cuCtxPopCurrent_v2(CUcontext *);
RUNTIME_API CUresult cuCtxPushCurrent_v2(CUcontext);
RUNTIME_API CUresult cuCtxRecordEvent(CUcontext, CUevent);
RUNTIME_API CUresult cuCtxResetPersistingL2Cache();
RUNTIME_API CUresult cuCtxSetCacheConfig(CUfunc_cache);
RUNTIME_API CUresult cuCtxSetCurrent(CUcontext);
RUNTIME_API CUresult cuCtxSetFlags(unsigned);
RUNTIME_API CUresult cuCtxSetLimit(CUlimit, size_t);
RUNTIME_API CUresult cuCtxSetSharedMemConfig(CUsharedconfig);
RUNTIME_API CUresult cuCtxSynchronize();

RUNTIME_API CUresult cuCtxWaitEvent(CUcontext, CUevent);
RUNTIME_API CUresult cuDestroyExternalMemory(CUexternalMemory);
RUNTIME_API CUresult cuDestroyExternalSemaphore(CUexternalSemaphore);
RUNTIME_API CUresult cuDevResourceGenerateDesc(CUdevResourceDesc *, CUdevResource *, unsigned);
RUNTIME_API CUresult cuDevSmResourceSplitByCount(CUdevResource *, unsigned *, const CUdevResource *, CUdevResource *, unsigned, unsigned);

RUNTIME_API CUresult cuDeviceCanAccessPeer(int *, CUdevice, CUdevice);
RUNTIME_API CUresult cuDeviceComputeCapability(int *, int *, CUdevice);
RUNTIME_API CUresult cuDeviceGet(CUdevice *, int);
RUNTIME_API CUresult cuDeviceGetAttribute(int *, CUdevice_attribute, CUdevice);
RUNTIME_API CUresult cuDeviceGetByPCIBusId(CUdevice *, const char *);
RUNTIME_API CUresult cuDeviceGetCount(int *);
RUNTIME_API CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *, CUdevice);
RUNTIME_API CUresult cuDeviceGetDevResource(CUdevice, CUdevResource *, CUdevResourceType);
RUNTIME_API CUresult cuDeviceGetExecAffinitySupport(int *, CUexecAffinityType, CUdevice);
RUNTIME_API CUresult cuDeviceGetGraphMemAttribute(CUdevice, CUgraphMem_attribute, void *);

RUNTIME_API CUresult cuDeviceGetLuid(char *, unsigned *, CUdevice);
RUNTIME_API CUresult cuDeviceGetMemPool(CUmemoryPool *, CUdevice);
RUNTIME_API CUresult cuDeviceGetName(char *, int, CUdevice);
RUNTIME_API CUresult cuDeviceGetNvSciSyncAttributes(void *, CUdevice, int);
RUNTIME_API CUresult cuDeviceGetP2PAttribute(int *, CUdevice_P2PAttribute, CUdevice, CUdevice);
RUNTIME_API CUresult cuDeviceGetPCIBusId(char *, int, CUdevice);
RUNTIME_API CUresult cuDeviceGetProperties(CUdevprop *, CUdevice);
RUNTIME_API CUresult cuDeviceGetTexture1DLinearMaxWidth(size_t *, CUarray_format, unsigned, CUdevice);
RUNTIME_API CUresult cuDeviceGetUuid(CUuuid *, CUdevice);
RUNTIME_API CUresult cuDeviceGetUuid_v2(CUuuid *, CUdevice);

RUNTIME_API CUresult cuDeviceGraphMemTrim(CUdevice);
RUNTIME_API CUresult cuDevicePrimaryCtxGetState(CUdevice, unsigned *, int *);
RUNTIME_API CUresult cuDevicePrimaryCtxRelease_v2(CUdevice);
RUNTIME_API CUresult cuDevicePrimaryCtxReset_v2(CUdevice);
RUNTIME_API CUresult cuDevicePrimaryCtxRetain(CUcontext *, CUdevice);
RUNTIME_API CUresult cuDevicePrimaryCtxSetFlags_v2(CUdevice, unsigned);
RUNTIME_API CUresult cuDeviceRegisterAsyncNotification(CUdevice, CUasyncCallback, void *, CUasyncCallbackHandle *);
RUNTIME_API CUresult cuDeviceSetGraphMemAttribute(CUdevice, CUgraphMem_attribute, void *);
RUNTIME_API CUresult cuDeviceSetMemPool(CUdevice, CUmemoryPool);
RUNTIME_API CUresult cuDeviceTotalMem_v2(size_t *, CUdevice);

RUNTIME_API CUresult cuDeviceUnregisterAsyncNotification(CUdevice, CUasyncCallbackHandle);
RUNTIME_API CUresult cuDriverGetVersion(int *);
RUNTIME_API CUresult cuEventCreate(CUevent *, unsigned);
RUNTIME_API CUresult cuEventDestroy_v2(CUevent);
RUNTIME_API CUresult cuEventElapsedTime(float *, CUevent, CUevent);
RUNTIME_API CUresult cuEventElapsedTime_v2(float *, CUevent, CUevent);
RUNTIME_API CUresult cuEventQuery(CUevent);
RUNTIME_API CUresult cuEventRecord(CUevent, CUstream) CU_PER_THREAD("cuEventRecord_ptsz");
RUNTIME_API CUresult cuEventRecordWithFlags(CUevent, CUstream, unsigned) CU_PER_THREAD("cuEventRecordWithFlags_ptsz");
RUNTIME_API CUresult cuEventSynchronize(CUevent);

RUNTIME_API CUresult cuExternalMemoryGetMappedBuffer(CUdeviceptr *, CUexternalMemory, const CUDA_EXTERNAL_MEMORY_BUFFER_DESC *);
RUNTIME_API CUresult cuExternalMemoryGetMappedMipmappedArray(CUmipmappedArray *, CUexternalMemory, const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC *);
RUNTIME_API CUresult cuFlushGPUDirectRDMAWrites(CUflushGPUDirectRDMAWritesTarget, CUflushGPUDirectRDMAWritesScope);
RUNTIME_API CUresult cuFuncGetAttribute(int *, CUfunction_attribute, CUfunction);
RUNTIME_API CUresult cuFuncGetModule(CUmodule *, CUfunction);
RUNTIME_API CUresult cuFuncGetName(const char **, CUfunction);
RUNTIME_API CUresult cuFuncGetParamInfo(CUfunction, size_t, size_t *, size_t *);
RUNTIME_API CUresult cuFuncIsLoaded(CUfunctionLoadingState *, CUfunction);
RUNTIME_API CUresult cuFuncLoad(CUfunction);
RUNTIME_API CUresult cuFuncSetAttribute(CUfunction, CUfunction_attribute, int);

RUNTIME_API CUresult cuFuncSetBlockShape(CUfunction, int, int, int);
RUNTIME_API CUresult cuFuncSetCacheConfig(CUfunction, CUfunc_cache);
RUNTIME_API CUresult cuFuncSetSharedMemConfig(CUfunction, CUsharedconfig);
RUNTIME_API CUresult cuFuncSetSharedSize(CUfunction, unsigned);

RUNTIME_API CUresult cuGetErrorName(CUresult, const char **);
RUNTIME_API CUresult cuGetErrorString(CUresult, const char **);
RUNTIME_API CUresult cuGetExportTable(const void **, const CUuuid *);
#ifdef __CUDA_API_PER_THREAD_DEFAULT_STREAM
// The library has no per-thread form of this one, but a flag.
RUNTIME_API CUresult __gocc_get_proc_address(const char *, void **, int, cuuint64_t, CUdriverProcAddressQueryResult *)
    __asm__("cuGetProcAddress_v2");
static inline CUresult cuGetProcAddress_v2(const char *name, void **function, int version, cuuint64_t flags,
                                           CUdriverProcAddressQueryResult *status) {
  if (!(flags & CU_GET_PROC_ADDRESS_LEGACY_STREAM)) flags |= CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM;
  return __gocc_get_proc_address(name, function, version, flags, status);
}
#else
RUNTIME_API CUresult cuGetProcAddress_v2(const char *, void **, int, cuuint64_t, CUdriverProcAddressQueryResult *);
#endif

RUNTIME_API CUresult cuGraphAddBatchMemOpNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, const CUDA_BATCH_MEM_OP_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphAddChildGraphNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, CUgraph);
RUNTIME_API CUresult cuGraphAddDependencies(CUgraph, const CUgraphNode *, const CUgraphNode *, size_t);
RUNTIME_API CUresult cuGraphAddDependencies_v2(CUgraph, const CUgraphNode *, const CUgraphNode *, const CUgraphEdgeData *, size_t);
RUNTIME_API CUresult cuGraphAddEmptyNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t);
RUNTIME_API CUresult cuGraphAddEventRecordNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, CUevent);
RUNTIME_API CUresult cuGraphAddEventWaitNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, CUevent);
RUNTIME_API CUresult cuGraphAddExternalSemaphoresSignalNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphAddExternalSemaphoresWaitNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphAddHostNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, const CUDA_HOST_NODE_PARAMS *);

RUNTIME_API CUresult cuGraphAddKernelNode_v2(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, const CUDA_KERNEL_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphAddMemAllocNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, CUDA_MEM_ALLOC_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphAddMemFreeNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, CUdeviceptr);
RUNTIME_API CUresult cuGraphAddMemcpyNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, const CUDA_MEMCPY3D *, CUcontext);
RUNTIME_API CUresult cuGraphAddMemsetNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, const CUDA_MEMSET_NODE_PARAMS *, CUcontext);
RUNTIME_API CUresult cuGraphAddNode(CUgraphNode *, CUgraph, const CUgraphNode *, size_t, CUgraphNodeParams *);
RUNTIME_API CUresult cuGraphAddNode_v2(CUgraphNode *, CUgraph, const CUgraphNode *, const CUgraphEdgeData *, size_t, CUgraphNodeParams *);
RUNTIME_API CUresult cuGraphBatchMemOpNodeGetParams(CUgraphNode, CUDA_BATCH_MEM_OP_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphBatchMemOpNodeSetParams(CUgraphNode, const CUDA_BATCH_MEM_OP_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphChildGraphNodeGetGraph(CUgraphNode, CUgraph *);

RUNTIME_API CUresult cuGraphClone(CUgraph *, CUgraph);
RUNTIME_API CUresult cuGraphConditionalHandleCreate(CUgraphConditionalHandle *, CUgraph, CUcontext, unsigned, unsigned);
RUNTIME_API CUresult cuGraphCreate(CUgraph *, unsigned);
RUNTIME_API CUresult cuGraphDebugDotPrint(CUgraph, const char *, unsigned);
RUNTIME_API CUresult cuGraphDestroy(CUgraph);
RUNTIME_API CUresult cuGraphDestroyNode(CUgraphNode);
RUNTIME_API CUresult cuGraphEventRecordNodeGetEvent(CUgraphNode, CUevent *);
RUNTIME_API CUresult cuGraphEventRecordNodeSetEvent(CUgraphNode, CUevent);
RUNTIME_API CUresult cuGraphEventWaitNodeGetEvent(CUgraphNode, CUevent *);
RUNTIME_API CUresult cuGraphEventWaitNodeSetEvent(CUgraphNode, CUevent);

RUNTIME_API CUresult cuGraphExecBatchMemOpNodeSetParams(CUgraphExec, CUgraphNode, const CUDA_BATCH_MEM_OP_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphExecChildGraphNodeSetParams(CUgraphExec, CUgraphNode, CUgraph);
RUNTIME_API CUresult cuGraphExecDestroy(CUgraphExec);
RUNTIME_API CUresult cuGraphExecEventRecordNodeSetEvent(CUgraphExec, CUgraphNode, CUevent);
RUNTIME_API CUresult cuGraphExecEventWaitNodeSetEvent(CUgraphExec, CUgraphNode, CUevent);
RUNTIME_API CUresult cuGraphExecExternalSemaphoresSignalNodeSetParams(CUgraphExec, CUgraphNode, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphExecExternalSemaphoresWaitNodeSetParams(CUgraphExec, CUgraphNode, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphExecGetFlags(CUgraphExec, cuuint64_t *);
RUNTIME_API CUresult cuGraphExecHostNodeSetParams(CUgraphExec, CUgraphNode, const CUDA_HOST_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphExecKernelNodeSetParams_v2(CUgraphExec, CUgraphNode, const CUDA_KERNEL_NODE_PARAMS *);

RUNTIME_API CUresult cuGraphExecMemcpyNodeSetParams(CUgraphExec, CUgraphNode, const CUDA_MEMCPY3D *, CUcontext);
RUNTIME_API CUresult cuGraphExecMemsetNodeSetParams(CUgraphExec, CUgraphNode, const CUDA_MEMSET_NODE_PARAMS *, CUcontext);
RUNTIME_API CUresult cuGraphExecNodeSetParams(CUgraphExec, CUgraphNode, CUgraphNodeParams *);
RUNTIME_API CUresult cuGraphExecUpdate_v2(CUgraphExec, CUgraph, CUgraphExecUpdateResultInfo *);
RUNTIME_API CUresult cuGraphExternalSemaphoresSignalNodeGetParams(CUgraphNode, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphExternalSemaphoresSignalNodeSetParams(CUgraphNode, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphExternalSemaphoresWaitNodeGetParams(CUgraphNode, CUDA_EXT_SEM_WAIT_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphExternalSemaphoresWaitNodeSetParams(CUgraphNode, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphGetEdges(CUgraph, CUgraphNode *, CUgraphNode *, size_t *);
RUNTIME_API CUresult cuGraphGetEdges_v2(CUgraph, CUgraphNode *, CUgraphNode *, CUgraphEdgeData *, size_t *);

RUNTIME_API CUresult cuGraphGetNodes(CUgraph, CUgraphNode *, size_t *);
RUNTIME_API CUresult cuGraphGetRootNodes(CUgraph, CUgraphNode *, size_t *);
RUNTIME_API CUresult cuGraphHostNodeGetParams(CUgraphNode, CUDA_HOST_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphHostNodeSetParams(CUgraphNode, const CUDA_HOST_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphInstantiateWithFlags(CUgraphExec *, CUgraph, unsigned long long);
RUNTIME_API CUresult cuGraphInstantiateWithParams(CUgraphExec *, CUgraph, CUDA_GRAPH_INSTANTIATE_PARAMS *) CU_PER_THREAD("cuGraphInstantiateWithParams_ptsz");
RUNTIME_API CUresult cuGraphKernelNodeCopyAttributes(CUgraphNode, CUgraphNode);
RUNTIME_API CUresult cuGraphKernelNodeGetAttribute(CUgraphNode, CUkernelNodeAttrID, CUkernelNodeAttrValue *);
RUNTIME_API CUresult cuGraphKernelNodeGetParams_v2(CUgraphNode, CUDA_KERNEL_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphKernelNodeSetAttribute(CUgraphNode, CUkernelNodeAttrID, const CUkernelNodeAttrValue *);

RUNTIME_API CUresult cuGraphKernelNodeSetParams_v2(CUgraphNode, const CUDA_KERNEL_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphLaunch(CUgraphExec, CUstream) CU_PER_THREAD("cuGraphLaunch_ptsz");
RUNTIME_API CUresult cuGraphMemAllocNodeGetParams(CUgraphNode, CUDA_MEM_ALLOC_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphMemFreeNodeGetParams(CUgraphNode, CUdeviceptr *);
RUNTIME_API CUresult cuGraphMemcpyNodeGetParams(CUgraphNode, CUDA_MEMCPY3D *);
RUNTIME_API CUresult cuGraphMemcpyNodeSetParams(CUgraphNode, const CUDA_MEMCPY3D *);
RUNTIME_API CUresult cuGraphMemsetNodeGetParams(CUgraphNode, CUDA_MEMSET_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphMemsetNodeSetParams(CUgraphNode, const CUDA_MEMSET_NODE_PARAMS *);
RUNTIME_API CUresult cuGraphNodeFindInClone(CUgraphNode *, CUgraphNode, CUgraph);
RUNTIME_API CUresult cuGraphNodeGetDependencies(CUgraphNode, CUgraphNode *, size_t *);

RUNTIME_API CUresult cuGraphNodeGetDependencies_v2(CUgraphNode, CUgraphNode *, CUgraphEdgeData *, size_t *);
RUNTIME_API CUresult cuGraphNodeGetDependentNodes(CUgraphNode, CUgraphNode *, size_t *);
RUNTIME_API CUresult cuGraphNodeGetDependentNodes_v2(CUgraphNode, CUgraphNode *, CUgraphEdgeData *, size_t *);
RUNTIME_API CUresult cuGraphNodeGetEnabled(CUgraphExec, CUgraphNode, unsigned *);
RUNTIME_API CUresult cuGraphNodeGetType(CUgraphNode, CUgraphNodeType *);
RUNTIME_API CUresult cuGraphNodeSetEnabled(CUgraphExec, CUgraphNode, unsigned);
RUNTIME_API CUresult cuGraphNodeSetParams(CUgraphNode, CUgraphNodeParams *);
RUNTIME_API CUresult cuGraphReleaseUserObject(CUgraph, CUuserObject, unsigned);
RUNTIME_API CUresult cuGraphRemoveDependencies(CUgraph, const CUgraphNode *, const CUgraphNode *, size_t);
RUNTIME_API CUresult cuGraphRemoveDependencies_v2(CUgraph, const CUgraphNode *, const CUgraphNode *, const CUgraphEdgeData *, size_t);

RUNTIME_API CUresult cuGraphRetainUserObject(CUgraph, CUuserObject, unsigned, unsigned);
RUNTIME_API CUresult cuGraphUpload(CUgraphExec, CUstream) CU_PER_THREAD("cuGraphUpload_ptsz");
RUNTIME_API CUresult cuGraphicsMapResources(unsigned, CUgraphicsResource *, CUstream) CU_PER_THREAD("cuGraphicsMapResources_ptsz");
RUNTIME_API CUresult cuGraphicsResourceGetMappedMipmappedArray(CUmipmappedArray *, CUgraphicsResource);
RUNTIME_API CUresult cuGraphicsResourceGetMappedPointer_v2(CUdeviceptr *, size_t *, CUgraphicsResource);
RUNTIME_API CUresult cuGraphicsResourceSetMapFlags_v2(CUgraphicsResource, unsigned);
RUNTIME_API CUresult cuGraphicsSubResourceGetMappedArray(CUarray *, CUgraphicsResource, unsigned, unsigned);
RUNTIME_API CUresult cuGraphicsUnmapResources(unsigned, CUgraphicsResource *, CUstream) CU_PER_THREAD("cuGraphicsUnmapResources_ptsz");
RUNTIME_API CUresult cuGraphicsUnregisterResource(CUgraphicsResource);

RUNTIME_API CUresult cuGreenCtxCreate(CUgreenCtx *, CUdevResourceDesc, CUdevice, unsigned);
RUNTIME_API CUresult cuGreenCtxDestroy(CUgreenCtx);
RUNTIME_API CUresult cuGreenCtxGetDevResource(CUgreenCtx, CUdevResource *, CUdevResourceType);
RUNTIME_API CUresult cuGreenCtxRecordEvent(CUgreenCtx, CUevent);
RUNTIME_API CUresult cuGreenCtxStreamCreate(CUstream *, CUgreenCtx, unsigned, int);
RUNTIME_API CUresult cuGreenCtxWaitEvent(CUgreenCtx, CUevent);

RUNTIME_API CUresult cuImportExternalMemory(CUexternalMemory *, const CUDA_EXTERNAL_MEMORY_HANDLE_DESC *);
RUNTIME_API CUresult cuImportExternalSemaphore(CUexternalSemaphore *, const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC *);
RUNTIME_API CUresult cuInit(unsigned);
RUNTIME_API CUresult cuIpcCloseMemHandle(CUdeviceptr);
RUNTIME_API CUresult cuIpcGetEventHandle(CUipcEventHandle *, CUevent);
RUNTIME_API CUresult cuIpcGetMemHandle(CUipcMemHandle *, CUdeviceptr);
RUNTIME_API CUresult cuIpcOpenEventHandle(CUevent *, CUipcEventHandle);
RUNTIME_API CUresult cuIpcOpenMemHandle_v2(CUdeviceptr *, CUipcMemHandle, unsigned);

RUNTIME_API CUresult cuKernelGetAttribute(int *, CUfunction_attribute, CUkernel, CUdevice);
RUNTIME_API CUresult cuKernelGetFunction(CUfunction *, CUkernel);
RUNTIME_API CUresult cuKernelGetLibrary(CUlibrary *, CUkernel);
RUNTIME_API CUresult cuKernelGetName(const char **, CUkernel);
RUNTIME_API CUresult cuKernelGetParamInfo(CUkernel, size_t, size_t *, size_t *);
RUNTIME_API CUresult cuKernelSetAttribute(CUfunction_attribute, int, CUkernel, CUdevice);
RUNTIME_API CUresult cuKernelSetCacheConfig(CUkernel, CUfunc_cache, CUdevice);

RUNTIME_API CUresult cuLaunch(CUfunction);
RUNTIME_API CUresult cuLaunchCooperativeKernel(CUfunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, CUstream, void **) CU_PER_THREAD("cuLaunchCooperativeKernel_ptsz");
RUNTIME_API CUresult cuLaunchCooperativeKernelMultiDevice(CUDA_LAUNCH_PARAMS *, unsigned, unsigned);
RUNTIME_API CUresult cuLaunchGrid(CUfunction, int, int);
RUNTIME_API CUresult cuLaunchGridAsync(CUfunction, int, int, CUstream);
RUNTIME_API CUresult cuLaunchHostFunc(CUstream, CUhostFn, void *) CU_PER_THREAD("cuLaunchHostFunc_ptsz");
RUNTIME_API CUresult cuLaunchKernel(CUfunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, CUstream, void **, void **) CU_PER_THREAD("cuLaunchKernel_ptsz");
RUNTIME_API CUresult cuLaunchKernelEx(const CUlaunchConfig *, CUfunction, void **, void **) CU_PER_THREAD("cuLaunchKernelEx_ptsz");

RUNTIME_API CUresult cuLibraryEnumerateKernels(CUkernel *, unsigned, CUlibrary);
RUNTIME_API CUresult cuLibraryGetGlobal(CUdeviceptr *, size_t *, CUlibrary, const char *);
RUNTIME_API CUresult cuLibraryGetKernel(CUkernel *, CUlibrary, const char *);
RUNTIME_API CUresult cuLibraryGetKernelCount(unsigned *, CUlibrary);
RUNTIME_API CUresult cuLibraryGetManaged(CUdeviceptr *, size_t *, CUlibrary, const char *);
RUNTIME_API CUresult cuLibraryGetModule(CUmodule *, CUlibrary);
RUNTIME_API CUresult cuLibraryGetUnifiedFunction(void **, CUlibrary, const char *);
RUNTIME_API CUresult cuLibraryLoadData(CUlibrary *, const void *, CUjit_option *, void **, unsigned, CUlibraryOption *, void **, unsigned);
RUNTIME_API CUresult cuLibraryLoadFromFile(CUlibrary *, const char *, CUjit_option *, void **, unsigned, CUlibraryOption *, void **, unsigned);
RUNTIME_API CUresult cuLibraryUnload(CUlibrary);

RUNTIME_API CUresult cuLinkAddData_v2(CUlinkState, CUjitInputType, void *, size_t, const char *, unsigned, CUjit_option *, void **);
RUNTIME_API CUresult cuLinkAddFile_v2(CUlinkState, CUjitInputType, const char *, unsigned, CUjit_option *, void **);
RUNTIME_API CUresult cuLinkComplete(CUlinkState, void **, size_t *);
RUNTIME_API CUresult cuLinkCreate_v2(unsigned, CUjit_option *, void **, CUlinkState *);
RUNTIME_API CUresult cuLinkDestroy(CUlinkState);

RUNTIME_API CUresult cuLogsCurrent(CUlogIterator *, unsigned);
RUNTIME_API CUresult cuLogsDumpToFile(CUlogIterator *, const char *, unsigned);
RUNTIME_API CUresult cuLogsDumpToMemory(CUlogIterator *, char *, size_t *, unsigned);
RUNTIME_API CUresult cuLogsRegisterCallback(CUlogsCallback, void *, CUlogsCallbackHandle *);
RUNTIME_API CUresult cuLogsUnregisterCallback(CUlogsCallbackHandle);

RUNTIME_API CUresult cuMemAddressFree(CUdeviceptr, size_t);
RUNTIME_API CUresult cuMemAddressReserve(CUdeviceptr *, size_t, size_t, CUdeviceptr, unsigned long long);
RUNTIME_API CUresult cuMemAdvise(CUdeviceptr, size_t, CUmem_advise, CUdevice);
RUNTIME_API CUresult cuMemAdvise_v2(CUdeviceptr, size_t, CUmem_advise, CUmemLocation);
RUNTIME_API CUresult cuMemAllocAsync(CUdeviceptr *, size_t, CUstream) CU_PER_THREAD("cuMemAllocAsync_ptsz");
RUNTIME_API CUresult cuMemAllocFromPoolAsync(CUdeviceptr *, size_t, CUmemoryPool, CUstream) CU_PER_THREAD("cuMemAllocFromPoolAsync_ptsz");
RUNTIME_API CUresult cuMemAllocHost_v2(void **, size_t);
RUNTIME_API CUresult cuMemAllocManaged(CUdeviceptr *, size_t, unsigned);
RUNTIME_API CUresult cuMemAllocPitch_v2(CUdeviceptr *, size_t *, size_t, size_t, unsigned);
RUNTIME_API CUresult cuMemAlloc_v2(CUdeviceptr *, size_t);

RUNTIME_API CUresult cuMemBatchDecompressAsync(CUmemDecompressParams *, size_t, unsigned, size_t *, CUstream) CU_PER_THREAD("cuMemBatchDecompressAsync_ptsz");
RUNTIME_API CUresult cuMemCreate(CUmemGenericAllocationHandle *, size_t, const CUmemAllocationProp *, unsigned long long);
RUNTIME_API CUresult cuMemExportToShareableHandle(void *, CUmemGenericAllocationHandle, CUmemAllocationHandleType, unsigned long long);
RUNTIME_API CUresult cuMemFreeAsync(CUdeviceptr, CUstream) CU_PER_THREAD("cuMemFreeAsync_ptsz");
RUNTIME_API CUresult cuMemFreeHost(void *);
RUNTIME_API CUresult cuMemFree_v2(CUdeviceptr);
RUNTIME_API CUresult cuMemGetAccess(unsigned long long *, const CUmemLocation *, CUdeviceptr);
RUNTIME_API CUresult cuMemGetAddressRange_v2(CUdeviceptr *, size_t *, CUdeviceptr);
RUNTIME_API CUresult cuMemGetAllocationGranularity(size_t *, const CUmemAllocationProp *, CUmemAllocationGranularity_flags);
RUNTIME_API CUresult cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp *, CUmemGenericAllocationHandle);

RUNTIME_API CUresult cuMemGetHandleForAddressRange(void *, CUdeviceptr, size_t, CUmemRangeHandleType, unsigned long long);
RUNTIME_API CUresult cuMemGetInfo_v2(size_t *, size_t *);
RUNTIME_API CUresult cuMemHostAlloc(void **, size_t, unsigned);
RUNTIME_API CUresult cuMemHostGetDevicePointer_v2(CUdeviceptr *, void *, unsigned);
RUNTIME_API CUresult cuMemHostGetFlags(unsigned *, void *);
RUNTIME_API CUresult cuMemHostRegister_v2(void *, size_t, unsigned);
RUNTIME_API CUresult cuMemHostUnregister(void *);
RUNTIME_API CUresult cuMemImportFromShareableHandle(CUmemGenericAllocationHandle *, void *, CUmemAllocationHandleType);
RUNTIME_API CUresult cuMemMap(CUdeviceptr, size_t, size_t, CUmemGenericAllocationHandle, unsigned long long);
RUNTIME_API CUresult cuMemMapArrayAsync(CUarrayMapInfo *, unsigned, CUstream) CU_PER_THREAD("cuMemMapArrayAsync_ptsz");

RUNTIME_API CUresult cuMemPoolCreate(CUmemoryPool *, const CUmemPoolProps *);
RUNTIME_API CUresult cuMemPoolDestroy(CUmemoryPool);
RUNTIME_API CUresult cuMemPoolExportPointer(CUmemPoolPtrExportData *, CUdeviceptr);
RUNTIME_API CUresult cuMemPoolExportToShareableHandle(void *, CUmemoryPool, CUmemAllocationHandleType, unsigned long long);
RUNTIME_API CUresult cuMemPoolGetAccess(CUmemAccess_flags *, CUmemoryPool, CUmemLocation *);
RUNTIME_API CUresult cuMemPoolGetAttribute(CUmemoryPool, CUmemPool_attribute, void *);
RUNTIME_API CUresult cuMemPoolImportFromShareableHandle(CUmemoryPool *, void *, CUmemAllocationHandleType, unsigned long long);
RUNTIME_API CUresult cuMemPoolImportPointer(CUdeviceptr *, CUmemoryPool, CUmemPoolPtrExportData *);
RUNTIME_API CUresult cuMemPoolSetAccess(CUmemoryPool, const CUmemAccessDesc *, size_t);
RUNTIME_API CUresult cuMemPoolSetAttribute(CUmemoryPool, CUmemPool_attribute, void *);

RUNTIME_API CUresult cuMemPoolTrimTo(CUmemoryPool, size_t);
RUNTIME_API CUresult cuMemPrefetchAsync(CUdeviceptr, size_t, CUdevice, CUstream) CU_PER_THREAD("cuMemPrefetchAsync_ptsz");
RUNTIME_API CUresult cuMemPrefetchAsync_v2(CUdeviceptr, size_t, CUmemLocation, unsigned, CUstream) CU_PER_THREAD("cuMemPrefetchAsync_v2_ptsz");
RUNTIME_API CUresult cuMemRangeGetAttribute(void *, size_t, CUmem_range_attribute, CUdeviceptr, size_t);
RUNTIME_API CUresult cuMemRangeGetAttributes(void **, size_t *, CUmem_range_attribute *, size_t, CUdeviceptr, size_t);
RUNTIME_API CUresult cuMemRelease(CUmemGenericAllocationHandle);
RUNTIME_API CUresult cuMemRetainAllocationHandle(CUmemGenericAllocationHandle *, void *);
RUNTIME_API CUresult cuMemSetAccess(CUdeviceptr, size_t, const CUmemAccessDesc *, size_t);
RUNTIME_API CUresult cuMemUnmap(CUdeviceptr, size_t);

RUNTIME_API CUresult cuMemcpy(CUdeviceptr, CUdeviceptr, size_t) CU_PER_THREAD("cuMemcpy_ptds");
RUNTIME_API CUresult cuMemcpy2DAsync_v2(const CUDA_MEMCPY2D *, CUstream) CU_PER_THREAD("cuMemcpy2DAsync_v2_ptsz");
RUNTIME_API CUresult cuMemcpy2DUnaligned_v2(const CUDA_MEMCPY2D *) CU_PER_THREAD("cuMemcpy2DUnaligned_v2_ptds");
RUNTIME_API CUresult cuMemcpy2D_v2(const CUDA_MEMCPY2D *) CU_PER_THREAD("cuMemcpy2D_v2_ptds");
RUNTIME_API CUresult cuMemcpy3DAsync_v2(const CUDA_MEMCPY3D *, CUstream) CU_PER_THREAD("cuMemcpy3DAsync_v2_ptsz");
RUNTIME_API CUresult cuMemcpy3DBatchAsync(size_t, CUDA_MEMCPY3D_BATCH_OP *, size_t *, unsigned long long, CUstream) CU_PER_THREAD("cuMemcpy3DBatchAsync_ptsz");
RUNTIME_API CUresult cuMemcpy3DPeer(const CUDA_MEMCPY3D_PEER *) CU_PER_THREAD("cuMemcpy3DPeer_ptds");
RUNTIME_API CUresult cuMemcpy3DPeerAsync(const CUDA_MEMCPY3D_PEER *, CUstream) CU_PER_THREAD("cuMemcpy3DPeerAsync_ptsz");
RUNTIME_API CUresult cuMemcpy3D_v2(const CUDA_MEMCPY3D *) CU_PER_THREAD("cuMemcpy3D_v2_ptds");
RUNTIME_API CUresult cuMemcpyAsync(CUdeviceptr, CUdeviceptr, size_t, CUstream) CU_PER_THREAD("cuMemcpyAsync_ptsz");

RUNTIME_API CUresult cuMemcpyAtoA_v2(CUarray, size_t, CUarray, size_t, size_t) CU_PER_THREAD("cuMemcpyAtoA_v2_ptds");
RUNTIME_API CUresult cuMemcpyAtoD_v2(CUdeviceptr, CUarray, size_t, size_t) CU_PER_THREAD("cuMemcpyAtoD_v2_ptds");
RUNTIME_API CUresult cuMemcpyAtoHAsync_v2(void *, CUarray, size_t, size_t, CUstream) CU_PER_THREAD("cuMemcpyAtoHAsync_v2_ptsz");
RUNTIME_API CUresult cuMemcpyAtoH_v2(void *, CUarray, size_t, size_t) CU_PER_THREAD("cuMemcpyAtoH_v2_ptds");
RUNTIME_API CUresult cuMemcpyBatchAsync(CUdeviceptr *, CUdeviceptr *, size_t *, size_t, CUmemcpyAttributes *, size_t *, size_t, size_t *, CUstream) CU_PER_THREAD("cuMemcpyBatchAsync_ptsz");
RUNTIME_API CUresult cuMemcpyDtoA_v2(CUarray, size_t, CUdeviceptr, size_t) CU_PER_THREAD("cuMemcpyDtoA_v2_ptds");
RUNTIME_API CUresult cuMemcpyDtoDAsync_v2(CUdeviceptr, CUdeviceptr, size_t, CUstream) CU_PER_THREAD("cuMemcpyDtoDAsync_v2_ptsz");
RUNTIME_API CUresult cuMemcpyDtoD_v2(CUdeviceptr, CUdeviceptr, size_t) CU_PER_THREAD("cuMemcpyDtoD_v2_ptds");
RUNTIME_API CUresult cuMemcpyDtoHAsync_v2(void *, CUdeviceptr, size_t, CUstream) CU_PER_THREAD("cuMemcpyDtoHAsync_v2_ptsz");
RUNTIME_API CUresult cuMemcpyDtoH_v2(void *, CUdeviceptr, size_t) CU_PER_THREAD("cuMemcpyDtoH_v2_ptds");

RUNTIME_API CUresult cuMemcpyHtoAAsync_v2(CUarray, size_t, const void *, size_t, CUstream) CU_PER_THREAD("cuMemcpyHtoAAsync_v2_ptsz");
RUNTIME_API CUresult cuMemcpyHtoA_v2(CUarray, size_t, const void *, size_t) CU_PER_THREAD("cuMemcpyHtoA_v2_ptds");
RUNTIME_API CUresult cuMemcpyHtoDAsync_v2(CUdeviceptr, const void *, size_t, CUstream) CU_PER_THREAD("cuMemcpyHtoDAsync_v2_ptsz");
RUNTIME_API CUresult cuMemcpyHtoD_v2(CUdeviceptr, const void *, size_t) CU_PER_THREAD("cuMemcpyHtoD_v2_ptds");
RUNTIME_API CUresult cuMemcpyPeer(CUdeviceptr, CUcontext, CUdeviceptr, CUcontext, size_t) CU_PER_THREAD("cuMemcpyPeer_ptds");
RUNTIME_API CUresult cuMemcpyPeerAsync(CUdeviceptr, CUcontext, CUdeviceptr, CUcontext, size_t, CUstream) CU_PER_THREAD("cuMemcpyPeerAsync_ptsz");

RUNTIME_API CUresult cuMemsetD16Async(CUdeviceptr, unsigned short, size_t, CUstream) CU_PER_THREAD("cuMemsetD16Async_ptsz");
RUNTIME_API CUresult cuMemsetD16_v2(CUdeviceptr, unsigned short, size_t) CU_PER_THREAD("cuMemsetD16_v2_ptds");
RUNTIME_API CUresult cuMemsetD2D16Async(CUdeviceptr, size_t, unsigned short, size_t, size_t, CUstream) CU_PER_THREAD("cuMemsetD2D16Async_ptsz");
RUNTIME_API CUresult cuMemsetD2D16_v2(CUdeviceptr, size_t, unsigned short, size_t, size_t) CU_PER_THREAD("cuMemsetD2D16_v2_ptds");
RUNTIME_API CUresult cuMemsetD2D32Async(CUdeviceptr, size_t, unsigned, size_t, size_t, CUstream) CU_PER_THREAD("cuMemsetD2D32Async_ptsz");
RUNTIME_API CUresult cuMemsetD2D32_v2(CUdeviceptr, size_t, unsigned, size_t, size_t) CU_PER_THREAD("cuMemsetD2D32_v2_ptds");
RUNTIME_API CUresult cuMemsetD2D8Async(CUdeviceptr, size_t, unsigned char, size_t, size_t, CUstream) CU_PER_THREAD("cuMemsetD2D8Async_ptsz");
RUNTIME_API CUresult cuMemsetD2D8_v2(CUdeviceptr, size_t, unsigned char, size_t, size_t) CU_PER_THREAD("cuMemsetD2D8_v2_ptds");
RUNTIME_API CUresult cuMemsetD32Async(CUdeviceptr, unsigned, size_t, CUstream) CU_PER_THREAD("cuMemsetD32Async_ptsz");
RUNTIME_API CUresult cuMemsetD32_v2(CUdeviceptr, unsigned, size_t) CU_PER_THREAD("cuMemsetD32_v2_ptds");

RUNTIME_API CUresult cuMemsetD8Async(CUdeviceptr, unsigned char, size_t, CUstream) CU_PER_THREAD("cuMemsetD8Async_ptsz");
RUNTIME_API CUresult cuMemsetD8_v2(CUdeviceptr, unsigned char, size_t) CU_PER_THREAD("cuMemsetD8_v2_ptds");
RUNTIME_API CUresult cuMipmappedArrayCreate(CUmipmappedArray *, const CUDA_ARRAY3D_DESCRIPTOR *, unsigned);
RUNTIME_API CUresult cuMipmappedArrayDestroy(CUmipmappedArray);
RUNTIME_API CUresult cuMipmappedArrayGetLevel(CUarray *, CUmipmappedArray, unsigned);
RUNTIME_API CUresult cuMipmappedArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS *, CUmipmappedArray, CUdevice);
RUNTIME_API CUresult cuMipmappedArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES *, CUmipmappedArray);

RUNTIME_API CUresult cuModuleEnumerateFunctions(CUfunction *, unsigned, CUmodule);
RUNTIME_API CUresult cuModuleGetFunction(CUfunction *, CUmodule, const char *);
RUNTIME_API CUresult cuModuleGetFunctionCount(unsigned *, CUmodule);
RUNTIME_API CUresult cuModuleGetGlobal_v2(CUdeviceptr *, size_t *, CUmodule, const char *);
RUNTIME_API CUresult cuModuleGetLoadingMode(CUmoduleLoadingMode *);
RUNTIME_API CUresult cuModuleGetSurfRef(CUsurfref *, CUmodule, const char *);
RUNTIME_API CUresult cuModuleGetTexRef(CUtexref *, CUmodule, const char *);
RUNTIME_API CUresult cuModuleLoad(CUmodule *, const char *);
RUNTIME_API CUresult cuModuleLoadData(CUmodule *, const void *);
RUNTIME_API CUresult cuModuleLoadDataEx(CUmodule *, const void *, unsigned, CUjit_option *, void **);

RUNTIME_API CUresult cuModuleLoadFatBinary(CUmodule *, const void *);
RUNTIME_API CUresult cuModuleUnload(CUmodule);
RUNTIME_API CUresult cuMulticastAddDevice(CUmemGenericAllocationHandle, CUdevice);
RUNTIME_API CUresult cuMulticastBindAddr(CUmemGenericAllocationHandle, size_t, CUdeviceptr, size_t, unsigned long long);
RUNTIME_API CUresult cuMulticastBindMem(CUmemGenericAllocationHandle, size_t, CUmemGenericAllocationHandle, size_t, size_t, unsigned long long);
RUNTIME_API CUresult cuMulticastCreate(CUmemGenericAllocationHandle *, const CUmulticastObjectProp *);
RUNTIME_API CUresult cuMulticastGetGranularity(size_t *, const CUmulticastObjectProp *, CUmulticastGranularity_flags);
RUNTIME_API CUresult cuMulticastUnbind(CUmemGenericAllocationHandle, CUdevice, size_t, size_t);

RUNTIME_API CUresult cuOccupancyAvailableDynamicSMemPerBlock(size_t *, CUfunction, int, int);
RUNTIME_API CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *, CUfunction, int, size_t);
RUNTIME_API CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, CUfunction, int, size_t, unsigned);
RUNTIME_API CUresult cuOccupancyMaxActiveClusters(int *, CUfunction, const CUlaunchConfig *);
RUNTIME_API CUresult cuOccupancyMaxPotentialBlockSize(int *, int *, CUfunction, CUoccupancyB2DSize, size_t, int);
RUNTIME_API CUresult cuOccupancyMaxPotentialBlockSizeWithFlags(int *, int *, CUfunction, CUoccupancyB2DSize, size_t, int, unsigned);
RUNTIME_API CUresult cuOccupancyMaxPotentialClusterSize(int *, CUfunction, const CUlaunchConfig *);

RUNTIME_API CUresult cuParamSetSize(CUfunction, unsigned);
RUNTIME_API CUresult cuParamSetTexRef(CUfunction, int, CUtexref);
RUNTIME_API CUresult cuParamSetf(CUfunction, int, float);
RUNTIME_API CUresult cuParamSeti(CUfunction, int, unsigned);
RUNTIME_API CUresult cuParamSetv(CUfunction, int, void *, unsigned);

RUNTIME_API CUresult cuPointerGetAttribute(void *, CUpointer_attribute, CUdeviceptr);
RUNTIME_API CUresult cuPointerGetAttributes(unsigned, CUpointer_attribute *, void **, CUdeviceptr);
RUNTIME_API CUresult cuPointerSetAttribute(const void *, CUpointer_attribute, CUdeviceptr);
RUNTIME_API CUresult cuSignalExternalSemaphoresAsync(const CUexternalSemaphore *, const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *, unsigned, CUstream) CU_PER_THREAD("cuSignalExternalSemaphoresAsync_ptsz");

RUNTIME_API CUresult cuStreamAddCallback(CUstream, CUstreamCallback, void *, unsigned) CU_PER_THREAD("cuStreamAddCallback_ptsz");
RUNTIME_API CUresult cuStreamAttachMemAsync(CUstream, CUdeviceptr, size_t, unsigned) CU_PER_THREAD("cuStreamAttachMemAsync_ptsz");
RUNTIME_API CUresult cuStreamBatchMemOp_v2(CUstream, unsigned, CUstreamBatchMemOpParams *, unsigned) CU_PER_THREAD("cuStreamBatchMemOp_v2_ptsz");
RUNTIME_API CUresult cuStreamBeginCaptureToGraph(CUstream, CUgraph, const CUgraphNode *, const CUgraphEdgeData *, size_t, CUstreamCaptureMode) CU_PER_THREAD("cuStreamBeginCaptureToGraph_ptsz");
RUNTIME_API CUresult cuStreamBeginCapture_v2(CUstream, CUstreamCaptureMode) CU_PER_THREAD("cuStreamBeginCapture_v2_ptsz");
RUNTIME_API CUresult cuStreamCopyAttributes(CUstream, CUstream) CU_PER_THREAD("cuStreamCopyAttributes_ptsz");
RUNTIME_API CUresult cuStreamCreate(CUstream *, unsigned);
RUNTIME_API CUresult cuStreamCreateWithPriority(CUstream *, unsigned, int);
RUNTIME_API CUresult cuStreamDestroy_v2(CUstream);
RUNTIME_API CUresult cuStreamEndCapture(CUstream, CUgraph *) CU_PER_THREAD("cuStreamEndCapture_ptsz");

RUNTIME_API CUresult cuStreamGetAttribute(CUstream, CUstreamAttrID, CUstreamAttrValue *) CU_PER_THREAD("cuStreamGetAttribute_ptsz");
RUNTIME_API CUresult cuStreamGetCaptureInfo_v2(CUstream, CUstreamCaptureStatus *, cuuint64_t *, CUgraph *, const CUgraphNode **, size_t *) CU_PER_THREAD("cuStreamGetCaptureInfo_v2_ptsz");
RUNTIME_API CUresult cuStreamGetCaptureInfo_v3(CUstream, CUstreamCaptureStatus *, cuuint64_t *, CUgraph *, const CUgraphNode **, const CUgraphEdgeData **, size_t *) CU_PER_THREAD("cuStreamGetCaptureInfo_v3_ptsz");
RUNTIME_API CUresult cuStreamGetCtx(CUstream, CUcontext *) CU_PER_THREAD("cuStreamGetCtx_ptsz");
RUNTIME_API CUresult cuStreamGetCtx_v2(CUstream, CUcontext *, CUgreenCtx *) CU_PER_THREAD("cuStreamGetCtx_v2_ptsz");
RUNTIME_API CUresult cuStreamGetDevice(CUstream, CUdevice *) CU_PER_THREAD("cuStreamGetDevice_ptsz");
RUNTIME_API CUresult cuStreamGetFlags(CUstream, unsigned *) CU_PER_THREAD("cuStreamGetFlags_ptsz");
RUNTIME_API CUresult cuStreamGetGreenCtx(CUstream, CUgreenCtx *);
RUNTIME_API CUresult cuStreamGetId(CUstream, unsigned long long *) CU_PER_THREAD("cuStreamGetId_ptsz");
RUNTIME_API CUresult cuStreamGetPriority(CUstream, int *) CU_PER_THREAD("cuStreamGetPriority_ptsz");

RUNTIME_API CUresult cuStreamIsCapturing(CUstream, CUstreamCaptureStatus *) CU_PER_THREAD("cuStreamIsCapturing_ptsz");
RUNTIME_API CUresult cuStreamQuery(CUstream) CU_PER_THREAD("cuStreamQuery_ptsz");
RUNTIME_API CUresult cuStreamSetAttribute(CUstream, CUstreamAttrID, const CUstreamAttrValue *) CU_PER_THREAD("cuStreamSetAttribute_ptsz");
RUNTIME_API CUresult cuStreamSynchronize(CUstream) CU_PER_THREAD("cuStreamSynchronize_ptsz");
RUNTIME_API CUresult cuStreamUpdateCaptureDependencies(CUstream, CUgraphNode *, size_t, unsigned) CU_PER_THREAD("cuStreamUpdateCaptureDependencies_ptsz");
RUNTIME_API CUresult cuStreamUpdateCaptureDependencies_v2(CUstream, CUgraphNode *, const CUgraphEdgeData *, size_t, unsigned) CU_PER_THREAD("cuStreamUpdateCaptureDependencies_v2_ptsz");
RUNTIME_API CUresult cuStreamWaitEvent(CUstream, CUevent, unsigned) CU_PER_THREAD("cuStreamWaitEvent_ptsz");
RUNTIME_API CUresult cuStreamWaitValue32_v2(CUstream, CUdeviceptr, cuuint32_t, unsigned) CU_PER_THREAD("cuStreamWaitValue32_v2_ptsz");
RUNTIME_API CUresult cuStreamWaitValue64_v2(CUstream, CUdeviceptr, cuuint64_t, unsigned) CU_PER_THREAD("cuStreamWaitValue64_v2_ptsz");
RUNTIME_API CUresult cuStreamWriteValue32_v2(CUstream, CUdeviceptr, cuuint32_t, unsigned) CU_PER_THREAD("cuStreamWriteValue32_v2_ptsz");

RUNTIME_API CUresult cuStreamWriteValue64_v2(CUstream, CUdeviceptr, cuuint64_t, unsigned) CU_PER_THREAD("cuStreamWriteValue64_v2_ptsz");
RUNTIME_API CUresult cuSurfObjectCreate(CUsurfObject *, const CUDA_RESOURCE_DESC *);
RUNTIME_API CUresult cuSurfObjectDestroy(CUsurfObject);
RUNTIME_API CUresult cuSurfObjectGetResourceDesc(CUDA_RESOURCE_DESC *, CUsurfObject);
RUNTIME_API CUresult cuSurfRefGetArray(CUarray *, CUsurfref);
RUNTIME_API CUresult cuSurfRefSetArray(CUsurfref, CUarray, unsigned);

RUNTIME_API CUresult cuTensorMapEncodeIm2col(CUtensorMap *, CUtensorMapDataType, cuuint32_t, void *, const cuuint64_t *, const cuuint64_t *, const int *, const int *, cuuint32_t, cuuint32_t, const cuuint32_t *, CUtensorMapInterleave, CUtensorMapSwizzle, CUtensorMapL2promotion, CUtensorMapFloatOOBfill);
RUNTIME_API CUresult cuTensorMapEncodeIm2colWide(CUtensorMap *, CUtensorMapDataType, cuuint32_t, void *, const cuuint64_t *, const cuuint64_t *, int, int, cuuint32_t, cuuint32_t, const cuuint32_t *, CUtensorMapInterleave, CUtensorMapIm2ColWideMode, CUtensorMapSwizzle, CUtensorMapL2promotion, CUtensorMapFloatOOBfill);
RUNTIME_API CUresult cuTensorMapEncodeTiled(CUtensorMap *, CUtensorMapDataType, cuuint32_t, void *, const cuuint64_t *, const cuuint64_t *, const cuuint32_t *, const cuuint32_t *, CUtensorMapInterleave, CUtensorMapSwizzle, CUtensorMapL2promotion, CUtensorMapFloatOOBfill);
RUNTIME_API CUresult cuTensorMapReplaceAddress(CUtensorMap *, void *);

RUNTIME_API CUresult cuTexObjectCreate(CUtexObject *, const CUDA_RESOURCE_DESC *, const CUDA_TEXTURE_DESC *, const CUDA_RESOURCE_VIEW_DESC *);
RUNTIME_API CUresult cuTexObjectDestroy(CUtexObject);
RUNTIME_API CUresult cuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC *, CUtexObject);
RUNTIME_API CUresult cuTexObjectGetResourceViewDesc(CUDA_RESOURCE_VIEW_DESC *, CUtexObject);
RUNTIME_API CUresult cuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC *, CUtexObject);
RUNTIME_API CUresult cuTexRefCreate(CUtexref *);
RUNTIME_API CUresult cuTexRefDestroy(CUtexref);
RUNTIME_API CUresult cuTexRefGetAddressMode(CUaddress_mode *, CUtexref, int);
RUNTIME_API CUresult cuTexRefGetAddress_v2(CUdeviceptr *, CUtexref);
RUNTIME_API CUresult cuTexRefGetArray(CUarray *, CUtexref);

RUNTIME_API CUresult cuTexRefGetBorderColor(float *, CUtexref);
RUNTIME_API CUresult cuTexRefGetFilterMode(CUfilter_mode *, CUtexref);
RUNTIME_API CUresult cuTexRefGetFlags(unsigned *, CUtexref);
RUNTIME_API CUresult cuTexRefGetFormat(CUarray_format *, int *, CUtexref);
RUNTIME_API CUresult cuTexRefGetMaxAnisotropy(int *, CUtexref);
RUNTIME_API CUresult cuTexRefGetMipmapFilterMode(CUfilter_mode *, CUtexref);
RUNTIME_API CUresult cuTexRefGetMipmapLevelBias(float *, CUtexref);
RUNTIME_API CUresult cuTexRefGetMipmapLevelClamp(float *, float *, CUtexref);
RUNTIME_API CUresult cuTexRefGetMipmappedArray(CUmipmappedArray *, CUtexref);
RUNTIME_API CUresult cuTexRefSetAddress2D_v3(CUtexref, const CUDA_ARRAY_DESCRIPTOR *, CUdeviceptr, size_t);

RUNTIME_API CUresult cuTexRefSetAddressMode(CUtexref, int, CUaddress_mode);
RUNTIME_API CUresult cuTexRefSetAddress_v2(size_t *, CUtexref, CUdeviceptr, size_t);
RUNTIME_API CUresult cuTexRefSetArray(CUtexref, CUarray, unsigned);
RUNTIME_API CUresult cuTexRefSetBorderColor(CUtexref, float *);
RUNTIME_API CUresult cuTexRefSetFilterMode(CUtexref, CUfilter_mode);
RUNTIME_API CUresult cuTexRefSetFlags(CUtexref, unsigned);
RUNTIME_API CUresult cuTexRefSetFormat(CUtexref, CUarray_format, int);
RUNTIME_API CUresult cuTexRefSetMaxAnisotropy(CUtexref, unsigned);
RUNTIME_API CUresult cuTexRefSetMipmapFilterMode(CUtexref, CUfilter_mode);
RUNTIME_API CUresult cuTexRefSetMipmapLevelBias(CUtexref, float);

RUNTIME_API CUresult cuTexRefSetMipmapLevelClamp(CUtexref, float, float);
RUNTIME_API CUresult cuTexRefSetMipmappedArray(CUtexref, CUmipmappedArray, unsigned);
RUNTIME_API CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *);
RUNTIME_API CUresult cuUserObjectCreate(CUuserObject *, void *, CUhostFn, unsigned, unsigned);
RUNTIME_API CUresult cuUserObjectRelease(CUuserObject, unsigned);
RUNTIME_API CUresult cuUserObjectRetain(CUuserObject, unsigned);

RUNTIME_API CUresult cuWaitExternalSemaphoresAsync(const CUexternalSemaphore *, const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *, unsigned, CUstream) CU_PER_THREAD("cuWaitExternalSemaphoresAsync_ptsz");
