// Pointers to the functions of CUDA's driver API, for what cuGetProcAddress gives. A name ends in the release that
// brought that form of the function, and without one it means the newest form.
// The CPU's libcuda takes its list of symbols and releases from the lines with __typeof__.
#pragma once

#include "cuda.h"

typedef __typeof__(cuArray3DCreate_v2) *PFN_cuArray3DCreate_v3020, *PFN_cuArray3DCreate;
typedef __typeof__(cuArray3DGetDescriptor_v2) *PFN_cuArray3DGetDescriptor_v3020, *PFN_cuArray3DGetDescriptor;
typedef __typeof__(cuArrayCreate_v2) *PFN_cuArrayCreate_v3020, *PFN_cuArrayCreate;
typedef __typeof__(cuArrayDestroy) *PFN_cuArrayDestroy_v2000, *PFN_cuArrayDestroy;
typedef __typeof__(cuArrayGetDescriptor_v2) *PFN_cuArrayGetDescriptor_v3020, *PFN_cuArrayGetDescriptor;
typedef __typeof__(cuArrayGetMemoryRequirements) *PFN_cuArrayGetMemoryRequirements_v11060,
    *PFN_cuArrayGetMemoryRequirements;
typedef __typeof__(cuArrayGetPlane) *PFN_cuArrayGetPlane_v11020, *PFN_cuArrayGetPlane;
typedef __typeof__(cuArrayGetSparseProperties) *PFN_cuArrayGetSparseProperties_v11010, *PFN_cuArrayGetSparseProperties;
typedef __typeof__(cuCheckpointProcessCheckpoint) *PFN_cuCheckpointProcessCheckpoint_v12080,
    *PFN_cuCheckpointProcessCheckpoint;
typedef __typeof__(cuCheckpointProcessGetRestoreThreadId) *PFN_cuCheckpointProcessGetRestoreThreadId_v12080,
    *PFN_cuCheckpointProcessGetRestoreThreadId;
typedef __typeof__(cuCheckpointProcessGetState) *PFN_cuCheckpointProcessGetState_v12080,
    *PFN_cuCheckpointProcessGetState;
typedef __typeof__(cuCheckpointProcessLock) *PFN_cuCheckpointProcessLock_v12080, *PFN_cuCheckpointProcessLock;
typedef __typeof__(cuCheckpointProcessRestore) *PFN_cuCheckpointProcessRestore_v12080, *PFN_cuCheckpointProcessRestore;
typedef __typeof__(cuCheckpointProcessUnlock) *PFN_cuCheckpointProcessUnlock_v12080, *PFN_cuCheckpointProcessUnlock;
typedef __typeof__(cuCoredumpGetAttribute) *PFN_cuCoredumpGetAttribute_v12010, *PFN_cuCoredumpGetAttribute;
typedef __typeof__(cuCoredumpGetAttributeGlobal) *PFN_cuCoredumpGetAttributeGlobal_v12010,
    *PFN_cuCoredumpGetAttributeGlobal;
typedef __typeof__(cuCoredumpSetAttribute) *PFN_cuCoredumpSetAttribute_v12010, *PFN_cuCoredumpSetAttribute;
typedef __typeof__(cuCoredumpSetAttributeGlobal) *PFN_cuCoredumpSetAttributeGlobal_v12010,
    *PFN_cuCoredumpSetAttributeGlobal;
typedef __typeof__(cuCtxAttach) *PFN_cuCtxAttach_v2000, *PFN_cuCtxAttach;
typedef __typeof__(cuCtxCreate_v2) *PFN_cuCtxCreate_v3020;
typedef __typeof__(cuCtxCreate_v3) *PFN_cuCtxCreate_v11040, *PFN_cuCtxCreate;
typedef __typeof__(cuCtxCreate_v4) *PFN_cuCtxCreate_v12050;
typedef __typeof__(cuCtxDestroy_v2) *PFN_cuCtxDestroy_v4000, *PFN_cuCtxDestroy;
typedef __typeof__(cuCtxDetach) *PFN_cuCtxDetach_v2000, *PFN_cuCtxDetach;
typedef __typeof__(cuCtxDisablePeerAccess) *PFN_cuCtxDisablePeerAccess_v4000, *PFN_cuCtxDisablePeerAccess;
typedef __typeof__(cuCtxEnablePeerAccess) *PFN_cuCtxEnablePeerAccess_v4000, *PFN_cuCtxEnablePeerAccess;
typedef __typeof__(cuCtxFromGreenCtx) *PFN_cuCtxFromGreenCtx_v12040, *PFN_cuCtxFromGreenCtx;
typedef __typeof__(cuCtxGetApiVersion) *PFN_cuCtxGetApiVersion_v3020, *PFN_cuCtxGetApiVersion;
typedef __typeof__(cuCtxGetCacheConfig) *PFN_cuCtxGetCacheConfig_v3020, *PFN_cuCtxGetCacheConfig;
typedef __typeof__(cuCtxGetCurrent) *PFN_cuCtxGetCurrent_v4000, *PFN_cuCtxGetCurrent;
typedef __typeof__(cuCtxGetDevResource) *PFN_cuCtxGetDevResource_v12040, *PFN_cuCtxGetDevResource;
typedef __typeof__(cuCtxGetDevice) *PFN_cuCtxGetDevice_v2000, *PFN_cuCtxGetDevice;
typedef __typeof__(cuCtxGetExecAffinity) *PFN_cuCtxGetExecAffinity_v11040, *PFN_cuCtxGetExecAffinity;
typedef __typeof__(cuCtxGetFlags) *PFN_cuCtxGetFlags_v7000, *PFN_cuCtxGetFlags;
typedef __typeof__(cuCtxGetId) *PFN_cuCtxGetId_v12000, *PFN_cuCtxGetId;
typedef __typeof__(cuCtxGetLimit) *PFN_cuCtxGetLimit_v3010, *PFN_cuCtxGetLimit;
typedef __typeof__(cuCtxGetSharedMemConfig) *PFN_cuCtxGetSharedMemConfig_v4020, *PFN_cuCtxGetSharedMemConfig;
typedef __typeof__(cuCtxGetStreamPriorityRange) *PFN_cuCtxGetStreamPriorityRange_v5050,
    *PFN_cuCtxGetStreamPriorityRange;
typedef __typeof__(cuCtxPopCurrent_v2) *PFN_cuCtxPopCurrent_v4000, *PFN_cuCtxPopCurrent;
typedef __typeof__(cuCtxPushCurrent_v2) *PFN_cuCtxPushCurrent_v4000, *PFN_cuCtxPushCurrent;
typedef __typeof__(cuCtxRecordEvent) *PFN_cuCtxRecordEvent_v12050, *PFN_cuCtxRecordEvent;
typedef __typeof__(cuCtxResetPersistingL2Cache) *PFN_cuCtxResetPersistingL2Cache_v11000,
    *PFN_cuCtxResetPersistingL2Cache;
typedef __typeof__(cuCtxSetCacheConfig) *PFN_cuCtxSetCacheConfig_v3020, *PFN_cuCtxSetCacheConfig;
typedef __typeof__(cuCtxSetCurrent) *PFN_cuCtxSetCurrent_v4000, *PFN_cuCtxSetCurrent;
typedef __typeof__(cuCtxSetFlags) *PFN_cuCtxSetFlags_v12010, *PFN_cuCtxSetFlags;
typedef __typeof__(cuCtxSetLimit) *PFN_cuCtxSetLimit_v3010, *PFN_cuCtxSetLimit;
typedef __typeof__(cuCtxSetSharedMemConfig) *PFN_cuCtxSetSharedMemConfig_v4020, *PFN_cuCtxSetSharedMemConfig;
typedef __typeof__(cuCtxSynchronize) *PFN_cuCtxSynchronize_v2000, *PFN_cuCtxSynchronize;
typedef __typeof__(cuCtxWaitEvent) *PFN_cuCtxWaitEvent_v12050, *PFN_cuCtxWaitEvent;
typedef __typeof__(cuDestroyExternalMemory) *PFN_cuDestroyExternalMemory_v10000, *PFN_cuDestroyExternalMemory;
typedef __typeof__(cuDestroyExternalSemaphore) *PFN_cuDestroyExternalSemaphore_v10000, *PFN_cuDestroyExternalSemaphore;
typedef __typeof__(cuDevResourceGenerateDesc) *PFN_cuDevResourceGenerateDesc_v12040, *PFN_cuDevResourceGenerateDesc;
typedef __typeof__(cuDevSmResourceSplitByCount) *PFN_cuDevSmResourceSplitByCount_v12040,
    *PFN_cuDevSmResourceSplitByCount;
typedef __typeof__(cuDeviceCanAccessPeer) *PFN_cuDeviceCanAccessPeer_v4000, *PFN_cuDeviceCanAccessPeer;
typedef __typeof__(cuDeviceComputeCapability) *PFN_cuDeviceComputeCapability_v2000, *PFN_cuDeviceComputeCapability;
typedef __typeof__(cuDeviceGet) *PFN_cuDeviceGet_v2000, *PFN_cuDeviceGet;
typedef __typeof__(cuDeviceGetAttribute) *PFN_cuDeviceGetAttribute_v2000, *PFN_cuDeviceGetAttribute;
typedef __typeof__(cuDeviceGetByPCIBusId) *PFN_cuDeviceGetByPCIBusId_v4010, *PFN_cuDeviceGetByPCIBusId;
typedef __typeof__(cuDeviceGetCount) *PFN_cuDeviceGetCount_v2000, *PFN_cuDeviceGetCount;
typedef __typeof__(cuDeviceGetDefaultMemPool) *PFN_cuDeviceGetDefaultMemPool_v11020, *PFN_cuDeviceGetDefaultMemPool;
typedef __typeof__(cuDeviceGetDevResource) *PFN_cuDeviceGetDevResource_v12040, *PFN_cuDeviceGetDevResource;
typedef __typeof__(cuDeviceGetExecAffinitySupport) *PFN_cuDeviceGetExecAffinitySupport_v11040,
    *PFN_cuDeviceGetExecAffinitySupport;
typedef __typeof__(cuDeviceGetGraphMemAttribute) *PFN_cuDeviceGetGraphMemAttribute_v11040,
    *PFN_cuDeviceGetGraphMemAttribute;
typedef __typeof__(cuDeviceGetLuid) *PFN_cuDeviceGetLuid_v10000, *PFN_cuDeviceGetLuid;
typedef __typeof__(cuDeviceGetMemPool) *PFN_cuDeviceGetMemPool_v11020, *PFN_cuDeviceGetMemPool;
typedef __typeof__(cuDeviceGetName) *PFN_cuDeviceGetName_v2000, *PFN_cuDeviceGetName;
typedef __typeof__(cuDeviceGetNvSciSyncAttributes) *PFN_cuDeviceGetNvSciSyncAttributes_v10020,
    *PFN_cuDeviceGetNvSciSyncAttributes;
typedef __typeof__(cuDeviceGetP2PAttribute) *PFN_cuDeviceGetP2PAttribute_v8000, *PFN_cuDeviceGetP2PAttribute;
typedef __typeof__(cuDeviceGetPCIBusId) *PFN_cuDeviceGetPCIBusId_v4010, *PFN_cuDeviceGetPCIBusId;
typedef __typeof__(cuDeviceGetProperties) *PFN_cuDeviceGetProperties_v2000, *PFN_cuDeviceGetProperties;
typedef __typeof__(cuDeviceGetTexture1DLinearMaxWidth) *PFN_cuDeviceGetTexture1DLinearMaxWidth_v11010,
    *PFN_cuDeviceGetTexture1DLinearMaxWidth;
typedef __typeof__(cuDeviceGetUuid) *PFN_cuDeviceGetUuid_v9020;
typedef __typeof__(cuDeviceGetUuid_v2) *PFN_cuDeviceGetUuid_v11040, *PFN_cuDeviceGetUuid;
typedef __typeof__(cuDeviceGraphMemTrim) *PFN_cuDeviceGraphMemTrim_v11040, *PFN_cuDeviceGraphMemTrim;
typedef __typeof__(cuDevicePrimaryCtxGetState) *PFN_cuDevicePrimaryCtxGetState_v7000, *PFN_cuDevicePrimaryCtxGetState;
typedef __typeof__(cuDevicePrimaryCtxRelease_v2) *PFN_cuDevicePrimaryCtxRelease_v11000, *PFN_cuDevicePrimaryCtxRelease;
typedef __typeof__(cuDevicePrimaryCtxReset_v2) *PFN_cuDevicePrimaryCtxReset_v11000, *PFN_cuDevicePrimaryCtxReset;
typedef __typeof__(cuDevicePrimaryCtxRetain) *PFN_cuDevicePrimaryCtxRetain_v7000, *PFN_cuDevicePrimaryCtxRetain;
typedef __typeof__(cuDevicePrimaryCtxSetFlags_v2) *PFN_cuDevicePrimaryCtxSetFlags_v11000,
    *PFN_cuDevicePrimaryCtxSetFlags;
typedef __typeof__(cuDeviceRegisterAsyncNotification) *PFN_cuDeviceRegisterAsyncNotification_v12040,
    *PFN_cuDeviceRegisterAsyncNotification;
typedef __typeof__(cuDeviceSetGraphMemAttribute) *PFN_cuDeviceSetGraphMemAttribute_v11040,
    *PFN_cuDeviceSetGraphMemAttribute;
typedef __typeof__(cuDeviceSetMemPool) *PFN_cuDeviceSetMemPool_v11020, *PFN_cuDeviceSetMemPool;
typedef __typeof__(cuDeviceTotalMem_v2) *PFN_cuDeviceTotalMem_v3020, *PFN_cuDeviceTotalMem;
typedef __typeof__(cuDeviceUnregisterAsyncNotification) *PFN_cuDeviceUnregisterAsyncNotification_v12040,
    *PFN_cuDeviceUnregisterAsyncNotification;
typedef __typeof__(cuDriverGetVersion) *PFN_cuDriverGetVersion_v2020, *PFN_cuDriverGetVersion;
typedef __typeof__(cuEventCreate) *PFN_cuEventCreate_v2000, *PFN_cuEventCreate;
typedef __typeof__(cuEventDestroy_v2) *PFN_cuEventDestroy_v4000, *PFN_cuEventDestroy;
typedef __typeof__(cuEventElapsedTime) *PFN_cuEventElapsedTime_v2000;
typedef __typeof__(cuEventElapsedTime_v2) *PFN_cuEventElapsedTime_v12080, *PFN_cuEventElapsedTime;
typedef __typeof__(cuEventQuery) *PFN_cuEventQuery_v2000, *PFN_cuEventQuery;
typedef __typeof__(cuEventRecord) *PFN_cuEventRecord_v2000, *PFN_cuEventRecord_v7000_ptsz, *PFN_cuEventRecord;
typedef __typeof__(cuEventRecordWithFlags) *PFN_cuEventRecordWithFlags_v11010, *PFN_cuEventRecordWithFlags_v11010_ptsz,
    *PFN_cuEventRecordWithFlags;
typedef __typeof__(cuEventSynchronize) *PFN_cuEventSynchronize_v2000, *PFN_cuEventSynchronize;
typedef __typeof__(cuExternalMemoryGetMappedBuffer) *PFN_cuExternalMemoryGetMappedBuffer_v10000,
    *PFN_cuExternalMemoryGetMappedBuffer;
typedef __typeof__(cuExternalMemoryGetMappedMipmappedArray) *PFN_cuExternalMemoryGetMappedMipmappedArray_v10000,
    *PFN_cuExternalMemoryGetMappedMipmappedArray;
typedef __typeof__(cuFlushGPUDirectRDMAWrites) *PFN_cuFlushGPUDirectRDMAWrites_v11030, *PFN_cuFlushGPUDirectRDMAWrites;
typedef __typeof__(cuFuncGetAttribute) *PFN_cuFuncGetAttribute_v2020, *PFN_cuFuncGetAttribute;
typedef __typeof__(cuFuncGetModule) *PFN_cuFuncGetModule_v11000, *PFN_cuFuncGetModule;
typedef __typeof__(cuFuncGetName) *PFN_cuFuncGetName_v12030, *PFN_cuFuncGetName;
typedef __typeof__(cuFuncGetParamInfo) *PFN_cuFuncGetParamInfo_v12040, *PFN_cuFuncGetParamInfo;
typedef __typeof__(cuFuncIsLoaded) *PFN_cuFuncIsLoaded_v12040, *PFN_cuFuncIsLoaded;
typedef __typeof__(cuFuncLoad) *PFN_cuFuncLoad_v12040, *PFN_cuFuncLoad;
typedef __typeof__(cuFuncSetAttribute) *PFN_cuFuncSetAttribute_v9000, *PFN_cuFuncSetAttribute;
typedef __typeof__(cuFuncSetBlockShape) *PFN_cuFuncSetBlockShape_v2000, *PFN_cuFuncSetBlockShape;
typedef __typeof__(cuFuncSetCacheConfig) *PFN_cuFuncSetCacheConfig_v3000, *PFN_cuFuncSetCacheConfig;
typedef __typeof__(cuFuncSetSharedMemConfig) *PFN_cuFuncSetSharedMemConfig_v4020, *PFN_cuFuncSetSharedMemConfig;
typedef __typeof__(cuFuncSetSharedSize) *PFN_cuFuncSetSharedSize_v2000, *PFN_cuFuncSetSharedSize;
typedef __typeof__(cuGetErrorName) *PFN_cuGetErrorName_v6000, *PFN_cuGetErrorName;
typedef __typeof__(cuGetErrorString) *PFN_cuGetErrorString_v6000, *PFN_cuGetErrorString;
typedef __typeof__(cuGetExportTable) *PFN_cuGetExportTable_v3000, *PFN_cuGetExportTable;
typedef __typeof__(cuGetProcAddress_v2) *PFN_cuGetProcAddress_v12000, *PFN_cuGetProcAddress;
typedef __typeof__(cuGraphAddBatchMemOpNode) *PFN_cuGraphAddBatchMemOpNode_v11070, *PFN_cuGraphAddBatchMemOpNode;
typedef __typeof__(cuGraphAddChildGraphNode) *PFN_cuGraphAddChildGraphNode_v10000, *PFN_cuGraphAddChildGraphNode;
typedef __typeof__(cuGraphAddDependencies) *PFN_cuGraphAddDependencies_v10000;
typedef __typeof__(cuGraphAddDependencies_v2) *PFN_cuGraphAddDependencies_v12030, *PFN_cuGraphAddDependencies;
typedef __typeof__(cuGraphAddEmptyNode) *PFN_cuGraphAddEmptyNode_v10000, *PFN_cuGraphAddEmptyNode;
typedef __typeof__(cuGraphAddEventRecordNode) *PFN_cuGraphAddEventRecordNode_v11010, *PFN_cuGraphAddEventRecordNode;
typedef __typeof__(cuGraphAddEventWaitNode) *PFN_cuGraphAddEventWaitNode_v11010, *PFN_cuGraphAddEventWaitNode;
typedef __typeof__(cuGraphAddExternalSemaphoresSignalNode) *PFN_cuGraphAddExternalSemaphoresSignalNode_v11020,
    *PFN_cuGraphAddExternalSemaphoresSignalNode;
typedef __typeof__(cuGraphAddExternalSemaphoresWaitNode) *PFN_cuGraphAddExternalSemaphoresWaitNode_v11020,
    *PFN_cuGraphAddExternalSemaphoresWaitNode;
typedef __typeof__(cuGraphAddHostNode) *PFN_cuGraphAddHostNode_v10000, *PFN_cuGraphAddHostNode;
typedef __typeof__(cuGraphAddKernelNode_v2) *PFN_cuGraphAddKernelNode_v12000, *PFN_cuGraphAddKernelNode;
typedef __typeof__(cuGraphAddMemAllocNode) *PFN_cuGraphAddMemAllocNode_v11040, *PFN_cuGraphAddMemAllocNode;
typedef __typeof__(cuGraphAddMemFreeNode) *PFN_cuGraphAddMemFreeNode_v11040, *PFN_cuGraphAddMemFreeNode;
typedef __typeof__(cuGraphAddMemcpyNode) *PFN_cuGraphAddMemcpyNode_v10000, *PFN_cuGraphAddMemcpyNode;
typedef __typeof__(cuGraphAddMemsetNode) *PFN_cuGraphAddMemsetNode_v10000, *PFN_cuGraphAddMemsetNode;
typedef __typeof__(cuGraphAddNode) *PFN_cuGraphAddNode_v12020;
typedef __typeof__(cuGraphAddNode_v2) *PFN_cuGraphAddNode_v12030, *PFN_cuGraphAddNode;
typedef __typeof__(cuGraphBatchMemOpNodeGetParams) *PFN_cuGraphBatchMemOpNodeGetParams_v11070,
    *PFN_cuGraphBatchMemOpNodeGetParams;
typedef __typeof__(cuGraphBatchMemOpNodeSetParams) *PFN_cuGraphBatchMemOpNodeSetParams_v11070,
    *PFN_cuGraphBatchMemOpNodeSetParams;
typedef __typeof__(cuGraphChildGraphNodeGetGraph) *PFN_cuGraphChildGraphNodeGetGraph_v10000,
    *PFN_cuGraphChildGraphNodeGetGraph;
typedef __typeof__(cuGraphClone) *PFN_cuGraphClone_v10000, *PFN_cuGraphClone;
typedef __typeof__(cuGraphConditionalHandleCreate) *PFN_cuGraphConditionalHandleCreate_v12030,
    *PFN_cuGraphConditionalHandleCreate;
typedef __typeof__(cuGraphCreate) *PFN_cuGraphCreate_v10000, *PFN_cuGraphCreate;
typedef __typeof__(cuGraphDebugDotPrint) *PFN_cuGraphDebugDotPrint_v11030, *PFN_cuGraphDebugDotPrint;
typedef __typeof__(cuGraphDestroy) *PFN_cuGraphDestroy_v10000, *PFN_cuGraphDestroy;
typedef __typeof__(cuGraphDestroyNode) *PFN_cuGraphDestroyNode_v10000, *PFN_cuGraphDestroyNode;
typedef __typeof__(cuGraphEventRecordNodeGetEvent) *PFN_cuGraphEventRecordNodeGetEvent_v11010,
    *PFN_cuGraphEventRecordNodeGetEvent;
typedef __typeof__(cuGraphEventRecordNodeSetEvent) *PFN_cuGraphEventRecordNodeSetEvent_v11010,
    *PFN_cuGraphEventRecordNodeSetEvent;
typedef __typeof__(cuGraphEventWaitNodeGetEvent) *PFN_cuGraphEventWaitNodeGetEvent_v11010,
    *PFN_cuGraphEventWaitNodeGetEvent;
typedef __typeof__(cuGraphEventWaitNodeSetEvent) *PFN_cuGraphEventWaitNodeSetEvent_v11010,
    *PFN_cuGraphEventWaitNodeSetEvent;
typedef __typeof__(cuGraphExecBatchMemOpNodeSetParams) *PFN_cuGraphExecBatchMemOpNodeSetParams_v11070,
    *PFN_cuGraphExecBatchMemOpNodeSetParams;
typedef __typeof__(cuGraphExecChildGraphNodeSetParams) *PFN_cuGraphExecChildGraphNodeSetParams_v11010,
    *PFN_cuGraphExecChildGraphNodeSetParams;
typedef __typeof__(cuGraphExecDestroy) *PFN_cuGraphExecDestroy_v10000, *PFN_cuGraphExecDestroy;
typedef __typeof__(cuGraphExecEventRecordNodeSetEvent) *PFN_cuGraphExecEventRecordNodeSetEvent_v11010,
    *PFN_cuGraphExecEventRecordNodeSetEvent;
typedef __typeof__(cuGraphExecEventWaitNodeSetEvent) *PFN_cuGraphExecEventWaitNodeSetEvent_v11010,
    *PFN_cuGraphExecEventWaitNodeSetEvent;
typedef __typeof__(cuGraphExecExternalSemaphoresSignalNodeSetParams)
    *PFN_cuGraphExecExternalSemaphoresSignalNodeSetParams_v11020, *PFN_cuGraphExecExternalSemaphoresSignalNodeSetParams;
typedef __typeof__(cuGraphExecExternalSemaphoresWaitNodeSetParams)
    *PFN_cuGraphExecExternalSemaphoresWaitNodeSetParams_v11020, *PFN_cuGraphExecExternalSemaphoresWaitNodeSetParams;
typedef __typeof__(cuGraphExecGetFlags) *PFN_cuGraphExecGetFlags_v12000, *PFN_cuGraphExecGetFlags;
typedef __typeof__(cuGraphExecHostNodeSetParams) *PFN_cuGraphExecHostNodeSetParams_v10020,
    *PFN_cuGraphExecHostNodeSetParams;
typedef __typeof__(cuGraphExecKernelNodeSetParams_v2) *PFN_cuGraphExecKernelNodeSetParams_v12000,
    *PFN_cuGraphExecKernelNodeSetParams;
typedef __typeof__(cuGraphExecMemcpyNodeSetParams) *PFN_cuGraphExecMemcpyNodeSetParams_v10020,
    *PFN_cuGraphExecMemcpyNodeSetParams;
typedef __typeof__(cuGraphExecMemsetNodeSetParams) *PFN_cuGraphExecMemsetNodeSetParams_v10020,
    *PFN_cuGraphExecMemsetNodeSetParams;
typedef __typeof__(cuGraphExecNodeSetParams) *PFN_cuGraphExecNodeSetParams_v12020, *PFN_cuGraphExecNodeSetParams;
typedef __typeof__(cuGraphExecUpdate_v2) *PFN_cuGraphExecUpdate_v12000, *PFN_cuGraphExecUpdate;
typedef __typeof__(cuGraphExternalSemaphoresSignalNodeGetParams)
    *PFN_cuGraphExternalSemaphoresSignalNodeGetParams_v11020, *PFN_cuGraphExternalSemaphoresSignalNodeGetParams;
typedef __typeof__(cuGraphExternalSemaphoresSignalNodeSetParams)
    *PFN_cuGraphExternalSemaphoresSignalNodeSetParams_v11020, *PFN_cuGraphExternalSemaphoresSignalNodeSetParams;
typedef __typeof__(cuGraphExternalSemaphoresWaitNodeGetParams) *PFN_cuGraphExternalSemaphoresWaitNodeGetParams_v11020,
    *PFN_cuGraphExternalSemaphoresWaitNodeGetParams;
typedef __typeof__(cuGraphExternalSemaphoresWaitNodeSetParams) *PFN_cuGraphExternalSemaphoresWaitNodeSetParams_v11020,
    *PFN_cuGraphExternalSemaphoresWaitNodeSetParams;
typedef __typeof__(cuGraphGetEdges) *PFN_cuGraphGetEdges_v10000;
typedef __typeof__(cuGraphGetEdges_v2) *PFN_cuGraphGetEdges_v12030, *PFN_cuGraphGetEdges;
typedef __typeof__(cuGraphGetNodes) *PFN_cuGraphGetNodes_v10000, *PFN_cuGraphGetNodes;
typedef __typeof__(cuGraphGetRootNodes) *PFN_cuGraphGetRootNodes_v10000, *PFN_cuGraphGetRootNodes;
typedef __typeof__(cuGraphHostNodeGetParams) *PFN_cuGraphHostNodeGetParams_v10000, *PFN_cuGraphHostNodeGetParams;
typedef __typeof__(cuGraphHostNodeSetParams) *PFN_cuGraphHostNodeSetParams_v10000, *PFN_cuGraphHostNodeSetParams;
typedef __typeof__(cuGraphInstantiateWithFlags) *PFN_cuGraphInstantiateWithFlags_v11040,
    *PFN_cuGraphInstantiateWithFlags;
typedef __typeof__(cuGraphInstantiateWithParams) *PFN_cuGraphInstantiateWithParams_v12000,
    *PFN_cuGraphInstantiateWithParams_v12000_ptsz, *PFN_cuGraphInstantiateWithParams;
typedef __typeof__(cuGraphKernelNodeCopyAttributes) *PFN_cuGraphKernelNodeCopyAttributes_v11000,
    *PFN_cuGraphKernelNodeCopyAttributes;
typedef __typeof__(cuGraphKernelNodeGetAttribute) *PFN_cuGraphKernelNodeGetAttribute_v11000,
    *PFN_cuGraphKernelNodeGetAttribute;
typedef __typeof__(cuGraphKernelNodeGetParams_v2) *PFN_cuGraphKernelNodeGetParams_v12000,
    *PFN_cuGraphKernelNodeGetParams;
typedef __typeof__(cuGraphKernelNodeSetAttribute) *PFN_cuGraphKernelNodeSetAttribute_v11000,
    *PFN_cuGraphKernelNodeSetAttribute;
typedef __typeof__(cuGraphKernelNodeSetParams_v2) *PFN_cuGraphKernelNodeSetParams_v12000,
    *PFN_cuGraphKernelNodeSetParams;
typedef __typeof__(cuGraphLaunch) *PFN_cuGraphLaunch_v10000, *PFN_cuGraphLaunch_v10000_ptsz, *PFN_cuGraphLaunch;
typedef __typeof__(cuGraphMemAllocNodeGetParams) *PFN_cuGraphMemAllocNodeGetParams_v11040,
    *PFN_cuGraphMemAllocNodeGetParams;
typedef __typeof__(cuGraphMemFreeNodeGetParams) *PFN_cuGraphMemFreeNodeGetParams_v11040,
    *PFN_cuGraphMemFreeNodeGetParams;
typedef __typeof__(cuGraphMemcpyNodeGetParams) *PFN_cuGraphMemcpyNodeGetParams_v10000, *PFN_cuGraphMemcpyNodeGetParams;
typedef __typeof__(cuGraphMemcpyNodeSetParams) *PFN_cuGraphMemcpyNodeSetParams_v10000, *PFN_cuGraphMemcpyNodeSetParams;
typedef __typeof__(cuGraphMemsetNodeGetParams) *PFN_cuGraphMemsetNodeGetParams_v10000, *PFN_cuGraphMemsetNodeGetParams;
typedef __typeof__(cuGraphMemsetNodeSetParams) *PFN_cuGraphMemsetNodeSetParams_v10000, *PFN_cuGraphMemsetNodeSetParams;
typedef __typeof__(cuGraphNodeFindInClone) *PFN_cuGraphNodeFindInClone_v10000, *PFN_cuGraphNodeFindInClone;
typedef __typeof__(cuGraphNodeGetDependencies) *PFN_cuGraphNodeGetDependencies_v10000;
typedef __typeof__(cuGraphNodeGetDependencies_v2) *PFN_cuGraphNodeGetDependencies_v12030,
    *PFN_cuGraphNodeGetDependencies;
typedef __typeof__(cuGraphNodeGetDependentNodes) *PFN_cuGraphNodeGetDependentNodes_v10000;
typedef __typeof__(cuGraphNodeGetDependentNodes_v2) *PFN_cuGraphNodeGetDependentNodes_v12030,
    *PFN_cuGraphNodeGetDependentNodes;
typedef __typeof__(cuGraphNodeGetEnabled) *PFN_cuGraphNodeGetEnabled_v11060, *PFN_cuGraphNodeGetEnabled;
typedef __typeof__(cuGraphNodeGetType) *PFN_cuGraphNodeGetType_v10000, *PFN_cuGraphNodeGetType;
typedef __typeof__(cuGraphNodeSetEnabled) *PFN_cuGraphNodeSetEnabled_v11060, *PFN_cuGraphNodeSetEnabled;
typedef __typeof__(cuGraphNodeSetParams) *PFN_cuGraphNodeSetParams_v12020, *PFN_cuGraphNodeSetParams;
typedef __typeof__(cuGraphReleaseUserObject) *PFN_cuGraphReleaseUserObject_v11030, *PFN_cuGraphReleaseUserObject;
typedef __typeof__(cuGraphRemoveDependencies) *PFN_cuGraphRemoveDependencies_v10000;
typedef __typeof__(cuGraphRemoveDependencies_v2) *PFN_cuGraphRemoveDependencies_v12030, *PFN_cuGraphRemoveDependencies;
typedef __typeof__(cuGraphRetainUserObject) *PFN_cuGraphRetainUserObject_v11030, *PFN_cuGraphRetainUserObject;
typedef __typeof__(cuGraphUpload) *PFN_cuGraphUpload_v11010, *PFN_cuGraphUpload_v11010_ptsz, *PFN_cuGraphUpload;
typedef __typeof__(cuGraphicsMapResources) *PFN_cuGraphicsMapResources_v3000, *PFN_cuGraphicsMapResources_v7000_ptsz,
    *PFN_cuGraphicsMapResources;
typedef __typeof__(cuGraphicsResourceGetMappedMipmappedArray) *PFN_cuGraphicsResourceGetMappedMipmappedArray_v5000,
    *PFN_cuGraphicsResourceGetMappedMipmappedArray;
typedef __typeof__(cuGraphicsResourceGetMappedPointer_v2) *PFN_cuGraphicsResourceGetMappedPointer_v3020,
    *PFN_cuGraphicsResourceGetMappedPointer;
typedef __typeof__(cuGraphicsResourceSetMapFlags_v2) *PFN_cuGraphicsResourceSetMapFlags_v6050,
    *PFN_cuGraphicsResourceSetMapFlags;
typedef __typeof__(cuGraphicsSubResourceGetMappedArray) *PFN_cuGraphicsSubResourceGetMappedArray_v3000,
    *PFN_cuGraphicsSubResourceGetMappedArray;
typedef __typeof__(cuGraphicsUnmapResources) *PFN_cuGraphicsUnmapResources_v3000,
    *PFN_cuGraphicsUnmapResources_v7000_ptsz, *PFN_cuGraphicsUnmapResources;
typedef __typeof__(cuGraphicsUnregisterResource) *PFN_cuGraphicsUnregisterResource_v3000,
    *PFN_cuGraphicsUnregisterResource;
typedef __typeof__(cuGreenCtxCreate) *PFN_cuGreenCtxCreate_v12040, *PFN_cuGreenCtxCreate;
typedef __typeof__(cuGreenCtxDestroy) *PFN_cuGreenCtxDestroy_v12040, *PFN_cuGreenCtxDestroy;
typedef __typeof__(cuGreenCtxGetDevResource) *PFN_cuGreenCtxGetDevResource_v12040, *PFN_cuGreenCtxGetDevResource;
typedef __typeof__(cuGreenCtxRecordEvent) *PFN_cuGreenCtxRecordEvent_v12040, *PFN_cuGreenCtxRecordEvent;
typedef __typeof__(cuGreenCtxStreamCreate) *PFN_cuGreenCtxStreamCreate_v12050, *PFN_cuGreenCtxStreamCreate;
typedef __typeof__(cuGreenCtxWaitEvent) *PFN_cuGreenCtxWaitEvent_v12040, *PFN_cuGreenCtxWaitEvent;
typedef __typeof__(cuImportExternalMemory) *PFN_cuImportExternalMemory_v10000, *PFN_cuImportExternalMemory;
typedef __typeof__(cuImportExternalSemaphore) *PFN_cuImportExternalSemaphore_v10000, *PFN_cuImportExternalSemaphore;
typedef __typeof__(cuInit) *PFN_cuInit_v2000, *PFN_cuInit;
typedef __typeof__(cuIpcCloseMemHandle) *PFN_cuIpcCloseMemHandle_v4010, *PFN_cuIpcCloseMemHandle;
typedef __typeof__(cuIpcGetEventHandle) *PFN_cuIpcGetEventHandle_v4010, *PFN_cuIpcGetEventHandle;
typedef __typeof__(cuIpcGetMemHandle) *PFN_cuIpcGetMemHandle_v4010, *PFN_cuIpcGetMemHandle;
typedef __typeof__(cuIpcOpenEventHandle) *PFN_cuIpcOpenEventHandle_v4010, *PFN_cuIpcOpenEventHandle;
typedef __typeof__(cuIpcOpenMemHandle_v2) *PFN_cuIpcOpenMemHandle_v11000, *PFN_cuIpcOpenMemHandle;
typedef __typeof__(cuKernelGetAttribute) *PFN_cuKernelGetAttribute_v12000, *PFN_cuKernelGetAttribute;
typedef __typeof__(cuKernelGetFunction) *PFN_cuKernelGetFunction_v12000, *PFN_cuKernelGetFunction;
typedef __typeof__(cuKernelGetLibrary) *PFN_cuKernelGetLibrary_v12050, *PFN_cuKernelGetLibrary;
typedef __typeof__(cuKernelGetName) *PFN_cuKernelGetName_v12030, *PFN_cuKernelGetName;
typedef __typeof__(cuKernelGetParamInfo) *PFN_cuKernelGetParamInfo_v12040, *PFN_cuKernelGetParamInfo;
typedef __typeof__(cuKernelSetAttribute) *PFN_cuKernelSetAttribute_v12000, *PFN_cuKernelSetAttribute;
typedef __typeof__(cuKernelSetCacheConfig) *PFN_cuKernelSetCacheConfig_v12000, *PFN_cuKernelSetCacheConfig;
typedef __typeof__(cuLaunch) *PFN_cuLaunch_v2000, *PFN_cuLaunch;
typedef __typeof__(cuLaunchCooperativeKernel) *PFN_cuLaunchCooperativeKernel_v9000,
    *PFN_cuLaunchCooperativeKernel_v9000_ptsz, *PFN_cuLaunchCooperativeKernel;
typedef __typeof__(cuLaunchCooperativeKernelMultiDevice) *PFN_cuLaunchCooperativeKernelMultiDevice_v9000,
    *PFN_cuLaunchCooperativeKernelMultiDevice;
typedef __typeof__(cuLaunchGrid) *PFN_cuLaunchGrid_v2000, *PFN_cuLaunchGrid;
typedef __typeof__(cuLaunchGridAsync) *PFN_cuLaunchGridAsync_v2000, *PFN_cuLaunchGridAsync;
typedef __typeof__(cuLaunchHostFunc) *PFN_cuLaunchHostFunc_v10000, *PFN_cuLaunchHostFunc_v10000_ptsz,
    *PFN_cuLaunchHostFunc;
typedef __typeof__(cuLaunchKernel) *PFN_cuLaunchKernel_v4000, *PFN_cuLaunchKernel_v7000_ptsz, *PFN_cuLaunchKernel;
typedef __typeof__(cuLaunchKernelEx) *PFN_cuLaunchKernelEx_v11060, *PFN_cuLaunchKernelEx_v11060_ptsz,
    *PFN_cuLaunchKernelEx;
typedef __typeof__(cuLibraryEnumerateKernels) *PFN_cuLibraryEnumerateKernels_v12040, *PFN_cuLibraryEnumerateKernels;
typedef __typeof__(cuLibraryGetGlobal) *PFN_cuLibraryGetGlobal_v12000, *PFN_cuLibraryGetGlobal;
typedef __typeof__(cuLibraryGetKernel) *PFN_cuLibraryGetKernel_v12000, *PFN_cuLibraryGetKernel;
typedef __typeof__(cuLibraryGetKernelCount) *PFN_cuLibraryGetKernelCount_v12040, *PFN_cuLibraryGetKernelCount;
typedef __typeof__(cuLibraryGetManaged) *PFN_cuLibraryGetManaged_v12000, *PFN_cuLibraryGetManaged;
typedef __typeof__(cuLibraryGetModule) *PFN_cuLibraryGetModule_v12000, *PFN_cuLibraryGetModule;
typedef __typeof__(cuLibraryGetUnifiedFunction) *PFN_cuLibraryGetUnifiedFunction_v12000,
    *PFN_cuLibraryGetUnifiedFunction;
typedef __typeof__(cuLibraryLoadData) *PFN_cuLibraryLoadData_v12000, *PFN_cuLibraryLoadData;
typedef __typeof__(cuLibraryLoadFromFile) *PFN_cuLibraryLoadFromFile_v12000, *PFN_cuLibraryLoadFromFile;
typedef __typeof__(cuLibraryUnload) *PFN_cuLibraryUnload_v12000, *PFN_cuLibraryUnload;
typedef __typeof__(cuLinkAddData_v2) *PFN_cuLinkAddData_v6050, *PFN_cuLinkAddData;
typedef __typeof__(cuLinkAddFile_v2) *PFN_cuLinkAddFile_v6050, *PFN_cuLinkAddFile;
typedef __typeof__(cuLinkComplete) *PFN_cuLinkComplete_v5050, *PFN_cuLinkComplete;
typedef __typeof__(cuLinkCreate_v2) *PFN_cuLinkCreate_v6050, *PFN_cuLinkCreate;
typedef __typeof__(cuLinkDestroy) *PFN_cuLinkDestroy_v5050, *PFN_cuLinkDestroy;
typedef __typeof__(cuLogsCurrent) *PFN_cuLogsCurrent_v12090, *PFN_cuLogsCurrent;
typedef __typeof__(cuLogsDumpToFile) *PFN_cuLogsDumpToFile_v12090, *PFN_cuLogsDumpToFile;
typedef __typeof__(cuLogsDumpToMemory) *PFN_cuLogsDumpToMemory_v12090, *PFN_cuLogsDumpToMemory;
typedef __typeof__(cuLogsRegisterCallback) *PFN_cuLogsRegisterCallback_v12090, *PFN_cuLogsRegisterCallback;
typedef __typeof__(cuLogsUnregisterCallback) *PFN_cuLogsUnregisterCallback_v12090, *PFN_cuLogsUnregisterCallback;
typedef __typeof__(cuMemAddressFree) *PFN_cuMemAddressFree_v10020, *PFN_cuMemAddressFree;
typedef __typeof__(cuMemAddressReserve) *PFN_cuMemAddressReserve_v10020, *PFN_cuMemAddressReserve;
typedef __typeof__(cuMemAdvise) *PFN_cuMemAdvise_v8000;
typedef __typeof__(cuMemAdvise_v2) *PFN_cuMemAdvise_v12020, *PFN_cuMemAdvise;
typedef __typeof__(cuMemAllocAsync) *PFN_cuMemAllocAsync_v11020, *PFN_cuMemAllocAsync_v11020_ptsz, *PFN_cuMemAllocAsync;
typedef __typeof__(cuMemAllocFromPoolAsync) *PFN_cuMemAllocFromPoolAsync_v11020,
    *PFN_cuMemAllocFromPoolAsync_v11020_ptsz, *PFN_cuMemAllocFromPoolAsync;
typedef __typeof__(cuMemAllocHost_v2) *PFN_cuMemAllocHost_v3020, *PFN_cuMemAllocHost;
typedef __typeof__(cuMemAllocManaged) *PFN_cuMemAllocManaged_v6000, *PFN_cuMemAllocManaged;
typedef __typeof__(cuMemAllocPitch_v2) *PFN_cuMemAllocPitch_v3020, *PFN_cuMemAllocPitch;
typedef __typeof__(cuMemAlloc_v2) *PFN_cuMemAlloc_v3020, *PFN_cuMemAlloc;
typedef __typeof__(cuMemBatchDecompressAsync) *PFN_cuMemBatchDecompressAsync_v12060,
    *PFN_cuMemBatchDecompressAsync_v12060_ptsz, *PFN_cuMemBatchDecompressAsync;
typedef __typeof__(cuMemCreate) *PFN_cuMemCreate_v10020, *PFN_cuMemCreate;
typedef __typeof__(cuMemExportToShareableHandle) *PFN_cuMemExportToShareableHandle_v10020,
    *PFN_cuMemExportToShareableHandle;
typedef __typeof__(cuMemFreeAsync) *PFN_cuMemFreeAsync_v11020, *PFN_cuMemFreeAsync_v11020_ptsz, *PFN_cuMemFreeAsync;
typedef __typeof__(cuMemFreeHost) *PFN_cuMemFreeHost_v2000, *PFN_cuMemFreeHost;
typedef __typeof__(cuMemFree_v2) *PFN_cuMemFree_v3020, *PFN_cuMemFree;
typedef __typeof__(cuMemGetAccess) *PFN_cuMemGetAccess_v10020, *PFN_cuMemGetAccess;
typedef __typeof__(cuMemGetAddressRange_v2) *PFN_cuMemGetAddressRange_v3020, *PFN_cuMemGetAddressRange;
typedef __typeof__(cuMemGetAllocationGranularity) *PFN_cuMemGetAllocationGranularity_v10020,
    *PFN_cuMemGetAllocationGranularity;
typedef __typeof__(cuMemGetAllocationPropertiesFromHandle) *PFN_cuMemGetAllocationPropertiesFromHandle_v10020,
    *PFN_cuMemGetAllocationPropertiesFromHandle;
typedef __typeof__(cuMemGetHandleForAddressRange) *PFN_cuMemGetHandleForAddressRange_v11070,
    *PFN_cuMemGetHandleForAddressRange;
typedef __typeof__(cuMemGetInfo_v2) *PFN_cuMemGetInfo_v3020, *PFN_cuMemGetInfo;
typedef __typeof__(cuMemHostAlloc) *PFN_cuMemHostAlloc_v2020, *PFN_cuMemHostAlloc;
typedef __typeof__(cuMemHostGetDevicePointer_v2) *PFN_cuMemHostGetDevicePointer_v3020, *PFN_cuMemHostGetDevicePointer;
typedef __typeof__(cuMemHostGetFlags) *PFN_cuMemHostGetFlags_v2030, *PFN_cuMemHostGetFlags;
typedef __typeof__(cuMemHostRegister_v2) *PFN_cuMemHostRegister_v6050, *PFN_cuMemHostRegister;
typedef __typeof__(cuMemHostUnregister) *PFN_cuMemHostUnregister_v4000, *PFN_cuMemHostUnregister;
typedef __typeof__(cuMemImportFromShareableHandle) *PFN_cuMemImportFromShareableHandle_v10020,
    *PFN_cuMemImportFromShareableHandle;
typedef __typeof__(cuMemMap) *PFN_cuMemMap_v10020, *PFN_cuMemMap;
typedef __typeof__(cuMemMapArrayAsync) *PFN_cuMemMapArrayAsync_v11010, *PFN_cuMemMapArrayAsync_v11010_ptsz,
    *PFN_cuMemMapArrayAsync;
typedef __typeof__(cuMemPoolCreate) *PFN_cuMemPoolCreate_v11020, *PFN_cuMemPoolCreate;
typedef __typeof__(cuMemPoolDestroy) *PFN_cuMemPoolDestroy_v11020, *PFN_cuMemPoolDestroy;
typedef __typeof__(cuMemPoolExportPointer) *PFN_cuMemPoolExportPointer_v11020, *PFN_cuMemPoolExportPointer;
typedef __typeof__(cuMemPoolExportToShareableHandle) *PFN_cuMemPoolExportToShareableHandle_v11020,
    *PFN_cuMemPoolExportToShareableHandle;
typedef __typeof__(cuMemPoolGetAccess) *PFN_cuMemPoolGetAccess_v11020, *PFN_cuMemPoolGetAccess;
typedef __typeof__(cuMemPoolGetAttribute) *PFN_cuMemPoolGetAttribute_v11020, *PFN_cuMemPoolGetAttribute;
typedef __typeof__(cuMemPoolImportFromShareableHandle) *PFN_cuMemPoolImportFromShareableHandle_v11020,
    *PFN_cuMemPoolImportFromShareableHandle;
typedef __typeof__(cuMemPoolImportPointer) *PFN_cuMemPoolImportPointer_v11020, *PFN_cuMemPoolImportPointer;
typedef __typeof__(cuMemPoolSetAccess) *PFN_cuMemPoolSetAccess_v11020, *PFN_cuMemPoolSetAccess;
typedef __typeof__(cuMemPoolSetAttribute) *PFN_cuMemPoolSetAttribute_v11020, *PFN_cuMemPoolSetAttribute;
typedef __typeof__(cuMemPoolTrimTo) *PFN_cuMemPoolTrimTo_v11020, *PFN_cuMemPoolTrimTo;
typedef __typeof__(cuMemPrefetchAsync) *PFN_cuMemPrefetchAsync_v8000, *PFN_cuMemPrefetchAsync_v8000_ptsz;
typedef __typeof__(cuMemPrefetchAsync_v2) *PFN_cuMemPrefetchAsync_v12020, *PFN_cuMemPrefetchAsync_v12020_ptsz,
    *PFN_cuMemPrefetchAsync;
typedef __typeof__(cuMemRangeGetAttribute) *PFN_cuMemRangeGetAttribute_v8000, *PFN_cuMemRangeGetAttribute;
typedef __typeof__(cuMemRangeGetAttributes) *PFN_cuMemRangeGetAttributes_v8000, *PFN_cuMemRangeGetAttributes;
typedef __typeof__(cuMemRelease) *PFN_cuMemRelease_v10020, *PFN_cuMemRelease;
typedef __typeof__(cuMemRetainAllocationHandle) *PFN_cuMemRetainAllocationHandle_v11000,
    *PFN_cuMemRetainAllocationHandle;
typedef __typeof__(cuMemSetAccess) *PFN_cuMemSetAccess_v10020, *PFN_cuMemSetAccess;
typedef __typeof__(cuMemUnmap) *PFN_cuMemUnmap_v10020, *PFN_cuMemUnmap;
typedef __typeof__(cuMemcpy) *PFN_cuMemcpy_v4000, *PFN_cuMemcpy_v7000_ptds, *PFN_cuMemcpy;
typedef __typeof__(cuMemcpy2DAsync_v2) *PFN_cuMemcpy2DAsync_v3020, *PFN_cuMemcpy2DAsync_v7000_ptsz,
    *PFN_cuMemcpy2DAsync;
typedef __typeof__(cuMemcpy2DUnaligned_v2) *PFN_cuMemcpy2DUnaligned_v3020, *PFN_cuMemcpy2DUnaligned_v7000_ptds,
    *PFN_cuMemcpy2DUnaligned;
typedef __typeof__(cuMemcpy2D_v2) *PFN_cuMemcpy2D_v3020, *PFN_cuMemcpy2D_v7000_ptds, *PFN_cuMemcpy2D;
typedef __typeof__(cuMemcpy3DAsync_v2) *PFN_cuMemcpy3DAsync_v3020, *PFN_cuMemcpy3DAsync_v7000_ptsz,
    *PFN_cuMemcpy3DAsync;
typedef __typeof__(cuMemcpy3DBatchAsync) *PFN_cuMemcpy3DBatchAsync_v12080, *PFN_cuMemcpy3DBatchAsync_v12080_ptsz,
    *PFN_cuMemcpy3DBatchAsync;
typedef __typeof__(cuMemcpy3DPeer) *PFN_cuMemcpy3DPeer_v4000, *PFN_cuMemcpy3DPeer_v7000_ptds, *PFN_cuMemcpy3DPeer;
typedef __typeof__(cuMemcpy3DPeerAsync) *PFN_cuMemcpy3DPeerAsync_v4000, *PFN_cuMemcpy3DPeerAsync_v7000_ptsz,
    *PFN_cuMemcpy3DPeerAsync;
typedef __typeof__(cuMemcpy3D_v2) *PFN_cuMemcpy3D_v3020, *PFN_cuMemcpy3D_v7000_ptds, *PFN_cuMemcpy3D;
typedef __typeof__(cuMemcpyAsync) *PFN_cuMemcpyAsync_v4000, *PFN_cuMemcpyAsync_v7000_ptsz, *PFN_cuMemcpyAsync;
typedef __typeof__(cuMemcpyAtoA_v2) *PFN_cuMemcpyAtoA_v3020, *PFN_cuMemcpyAtoA_v7000_ptds, *PFN_cuMemcpyAtoA;
typedef __typeof__(cuMemcpyAtoD_v2) *PFN_cuMemcpyAtoD_v3020, *PFN_cuMemcpyAtoD_v7000_ptds, *PFN_cuMemcpyAtoD;
typedef __typeof__(cuMemcpyAtoHAsync_v2) *PFN_cuMemcpyAtoHAsync_v3020, *PFN_cuMemcpyAtoHAsync_v7000_ptsz,
    *PFN_cuMemcpyAtoHAsync;
typedef __typeof__(cuMemcpyAtoH_v2) *PFN_cuMemcpyAtoH_v3020, *PFN_cuMemcpyAtoH_v7000_ptds, *PFN_cuMemcpyAtoH;
typedef __typeof__(cuMemcpyBatchAsync) *PFN_cuMemcpyBatchAsync_v12080, *PFN_cuMemcpyBatchAsync_v12080_ptsz,
    *PFN_cuMemcpyBatchAsync;
typedef __typeof__(cuMemcpyDtoA_v2) *PFN_cuMemcpyDtoA_v3020, *PFN_cuMemcpyDtoA_v7000_ptds, *PFN_cuMemcpyDtoA;
typedef __typeof__(cuMemcpyDtoDAsync_v2) *PFN_cuMemcpyDtoDAsync_v3020, *PFN_cuMemcpyDtoDAsync_v7000_ptsz,
    *PFN_cuMemcpyDtoDAsync;
typedef __typeof__(cuMemcpyDtoD_v2) *PFN_cuMemcpyDtoD_v3020, *PFN_cuMemcpyDtoD_v7000_ptds, *PFN_cuMemcpyDtoD;
typedef __typeof__(cuMemcpyDtoHAsync_v2) *PFN_cuMemcpyDtoHAsync_v3020, *PFN_cuMemcpyDtoHAsync_v7000_ptsz,
    *PFN_cuMemcpyDtoHAsync;
typedef __typeof__(cuMemcpyDtoH_v2) *PFN_cuMemcpyDtoH_v3020, *PFN_cuMemcpyDtoH_v7000_ptds, *PFN_cuMemcpyDtoH;
typedef __typeof__(cuMemcpyHtoAAsync_v2) *PFN_cuMemcpyHtoAAsync_v3020, *PFN_cuMemcpyHtoAAsync_v7000_ptsz,
    *PFN_cuMemcpyHtoAAsync;
typedef __typeof__(cuMemcpyHtoA_v2) *PFN_cuMemcpyHtoA_v3020, *PFN_cuMemcpyHtoA_v7000_ptds, *PFN_cuMemcpyHtoA;
typedef __typeof__(cuMemcpyHtoDAsync_v2) *PFN_cuMemcpyHtoDAsync_v3020, *PFN_cuMemcpyHtoDAsync_v7000_ptsz,
    *PFN_cuMemcpyHtoDAsync;
typedef __typeof__(cuMemcpyHtoD_v2) *PFN_cuMemcpyHtoD_v3020, *PFN_cuMemcpyHtoD_v7000_ptds, *PFN_cuMemcpyHtoD;
typedef __typeof__(cuMemcpyPeer) *PFN_cuMemcpyPeer_v4000, *PFN_cuMemcpyPeer_v7000_ptds, *PFN_cuMemcpyPeer;
typedef __typeof__(cuMemcpyPeerAsync) *PFN_cuMemcpyPeerAsync_v4000, *PFN_cuMemcpyPeerAsync_v7000_ptsz,
    *PFN_cuMemcpyPeerAsync;
typedef __typeof__(cuMemsetD16Async) *PFN_cuMemsetD16Async_v3020, *PFN_cuMemsetD16Async_v7000_ptsz,
    *PFN_cuMemsetD16Async;
typedef __typeof__(cuMemsetD16_v2) *PFN_cuMemsetD16_v3020, *PFN_cuMemsetD16_v7000_ptds, *PFN_cuMemsetD16;
typedef __typeof__(cuMemsetD2D16Async) *PFN_cuMemsetD2D16Async_v3020, *PFN_cuMemsetD2D16Async_v7000_ptsz,
    *PFN_cuMemsetD2D16Async;
typedef __typeof__(cuMemsetD2D16_v2) *PFN_cuMemsetD2D16_v3020, *PFN_cuMemsetD2D16_v7000_ptds, *PFN_cuMemsetD2D16;
typedef __typeof__(cuMemsetD2D32Async) *PFN_cuMemsetD2D32Async_v3020, *PFN_cuMemsetD2D32Async_v7000_ptsz,
    *PFN_cuMemsetD2D32Async;
typedef __typeof__(cuMemsetD2D32_v2) *PFN_cuMemsetD2D32_v3020, *PFN_cuMemsetD2D32_v7000_ptds, *PFN_cuMemsetD2D32;
typedef __typeof__(cuMemsetD2D8Async) *PFN_cuMemsetD2D8Async_v3020, *PFN_cuMemsetD2D8Async_v7000_ptsz,
    *PFN_cuMemsetD2D8Async;
typedef __typeof__(cuMemsetD2D8_v2) *PFN_cuMemsetD2D8_v3020, *PFN_cuMemsetD2D8_v7000_ptds, *PFN_cuMemsetD2D8;
typedef __typeof__(cuMemsetD32Async) *PFN_cuMemsetD32Async_v3020, *PFN_cuMemsetD32Async_v7000_ptsz,
    *PFN_cuMemsetD32Async;
typedef __typeof__(cuMemsetD32_v2) *PFN_cuMemsetD32_v3020, *PFN_cuMemsetD32_v7000_ptds, *PFN_cuMemsetD32;
typedef __typeof__(cuMemsetD8Async) *PFN_cuMemsetD8Async_v3020, *PFN_cuMemsetD8Async_v7000_ptsz, *PFN_cuMemsetD8Async;
typedef __typeof__(cuMemsetD8_v2) *PFN_cuMemsetD8_v3020, *PFN_cuMemsetD8_v7000_ptds, *PFN_cuMemsetD8;
typedef __typeof__(cuMipmappedArrayCreate) *PFN_cuMipmappedArrayCreate_v5000, *PFN_cuMipmappedArrayCreate;
typedef __typeof__(cuMipmappedArrayDestroy) *PFN_cuMipmappedArrayDestroy_v5000, *PFN_cuMipmappedArrayDestroy;
typedef __typeof__(cuMipmappedArrayGetLevel) *PFN_cuMipmappedArrayGetLevel_v5000, *PFN_cuMipmappedArrayGetLevel;
typedef __typeof__(cuMipmappedArrayGetMemoryRequirements) *PFN_cuMipmappedArrayGetMemoryRequirements_v11060,
    *PFN_cuMipmappedArrayGetMemoryRequirements;
typedef __typeof__(cuMipmappedArrayGetSparseProperties) *PFN_cuMipmappedArrayGetSparseProperties_v11010,
    *PFN_cuMipmappedArrayGetSparseProperties;
typedef __typeof__(cuModuleEnumerateFunctions) *PFN_cuModuleEnumerateFunctions_v12040, *PFN_cuModuleEnumerateFunctions;
typedef __typeof__(cuModuleGetFunction) *PFN_cuModuleGetFunction_v2000, *PFN_cuModuleGetFunction;
typedef __typeof__(cuModuleGetFunctionCount) *PFN_cuModuleGetFunctionCount_v12040, *PFN_cuModuleGetFunctionCount;
typedef __typeof__(cuModuleGetGlobal_v2) *PFN_cuModuleGetGlobal_v3020, *PFN_cuModuleGetGlobal;
typedef __typeof__(cuModuleGetLoadingMode) *PFN_cuModuleGetLoadingMode_v11070, *PFN_cuModuleGetLoadingMode;
typedef __typeof__(cuModuleGetSurfRef) *PFN_cuModuleGetSurfRef_v3000, *PFN_cuModuleGetSurfRef;
typedef __typeof__(cuModuleGetTexRef) *PFN_cuModuleGetTexRef_v2000, *PFN_cuModuleGetTexRef;
typedef __typeof__(cuModuleLoad) *PFN_cuModuleLoad_v2000, *PFN_cuModuleLoad;
typedef __typeof__(cuModuleLoadData) *PFN_cuModuleLoadData_v2000, *PFN_cuModuleLoadData;
typedef __typeof__(cuModuleLoadDataEx) *PFN_cuModuleLoadDataEx_v2010, *PFN_cuModuleLoadDataEx;
typedef __typeof__(cuModuleLoadFatBinary) *PFN_cuModuleLoadFatBinary_v2000, *PFN_cuModuleLoadFatBinary;
typedef __typeof__(cuModuleUnload) *PFN_cuModuleUnload_v2000, *PFN_cuModuleUnload;
typedef __typeof__(cuMulticastAddDevice) *PFN_cuMulticastAddDevice_v12010, *PFN_cuMulticastAddDevice;
typedef __typeof__(cuMulticastBindAddr) *PFN_cuMulticastBindAddr_v12010, *PFN_cuMulticastBindAddr;
typedef __typeof__(cuMulticastBindMem) *PFN_cuMulticastBindMem_v12010, *PFN_cuMulticastBindMem;
typedef __typeof__(cuMulticastCreate) *PFN_cuMulticastCreate_v12010, *PFN_cuMulticastCreate;
typedef __typeof__(cuMulticastGetGranularity) *PFN_cuMulticastGetGranularity_v12010, *PFN_cuMulticastGetGranularity;
typedef __typeof__(cuMulticastUnbind) *PFN_cuMulticastUnbind_v12010, *PFN_cuMulticastUnbind;
typedef __typeof__(cuOccupancyAvailableDynamicSMemPerBlock) *PFN_cuOccupancyAvailableDynamicSMemPerBlock_v10020,
    *PFN_cuOccupancyAvailableDynamicSMemPerBlock;
typedef __typeof__(cuOccupancyMaxActiveBlocksPerMultiprocessor) *PFN_cuOccupancyMaxActiveBlocksPerMultiprocessor_v6050,
    *PFN_cuOccupancyMaxActiveBlocksPerMultiprocessor;
typedef __typeof__(cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags)
    *PFN_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000,
    *PFN_cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags;
typedef __typeof__(cuOccupancyMaxActiveClusters) *PFN_cuOccupancyMaxActiveClusters_v11070,
    *PFN_cuOccupancyMaxActiveClusters;
typedef __typeof__(cuOccupancyMaxPotentialBlockSize) *PFN_cuOccupancyMaxPotentialBlockSize_v6050,
    *PFN_cuOccupancyMaxPotentialBlockSize;
typedef __typeof__(cuOccupancyMaxPotentialBlockSizeWithFlags) *PFN_cuOccupancyMaxPotentialBlockSizeWithFlags_v7000,
    *PFN_cuOccupancyMaxPotentialBlockSizeWithFlags;
typedef __typeof__(cuOccupancyMaxPotentialClusterSize) *PFN_cuOccupancyMaxPotentialClusterSize_v11070,
    *PFN_cuOccupancyMaxPotentialClusterSize;
typedef __typeof__(cuParamSetSize) *PFN_cuParamSetSize_v2000, *PFN_cuParamSetSize;
typedef __typeof__(cuParamSetTexRef) *PFN_cuParamSetTexRef_v2000, *PFN_cuParamSetTexRef;
typedef __typeof__(cuParamSetf) *PFN_cuParamSetf_v2000, *PFN_cuParamSetf;
typedef __typeof__(cuParamSeti) *PFN_cuParamSeti_v2000, *PFN_cuParamSeti;
typedef __typeof__(cuParamSetv) *PFN_cuParamSetv_v2000, *PFN_cuParamSetv;
typedef __typeof__(cuPointerGetAttribute) *PFN_cuPointerGetAttribute_v4000, *PFN_cuPointerGetAttribute;
typedef __typeof__(cuPointerGetAttributes) *PFN_cuPointerGetAttributes_v7000, *PFN_cuPointerGetAttributes;
typedef __typeof__(cuPointerSetAttribute) *PFN_cuPointerSetAttribute_v6000, *PFN_cuPointerSetAttribute;
typedef __typeof__(cuSignalExternalSemaphoresAsync) *PFN_cuSignalExternalSemaphoresAsync_v10000,
    *PFN_cuSignalExternalSemaphoresAsync_v10000_ptsz, *PFN_cuSignalExternalSemaphoresAsync;
typedef __typeof__(cuStreamAddCallback) *PFN_cuStreamAddCallback_v5000, *PFN_cuStreamAddCallback_v7000_ptsz,
    *PFN_cuStreamAddCallback;
typedef __typeof__(cuStreamAttachMemAsync) *PFN_cuStreamAttachMemAsync_v6000, *PFN_cuStreamAttachMemAsync_v7000_ptsz,
    *PFN_cuStreamAttachMemAsync;
typedef __typeof__(cuStreamBatchMemOp_v2) *PFN_cuStreamBatchMemOp_v11070, *PFN_cuStreamBatchMemOp_v11070_ptsz,
    *PFN_cuStreamBatchMemOp;
typedef __typeof__(cuStreamBeginCaptureToGraph) *PFN_cuStreamBeginCaptureToGraph_v12030,
    *PFN_cuStreamBeginCaptureToGraph_v12030_ptsz, *PFN_cuStreamBeginCaptureToGraph;
typedef __typeof__(cuStreamBeginCapture_v2) *PFN_cuStreamBeginCapture_v10010, *PFN_cuStreamBeginCapture_v10010_ptsz,
    *PFN_cuStreamBeginCapture;
typedef __typeof__(cuStreamCopyAttributes) *PFN_cuStreamCopyAttributes_v11000, *PFN_cuStreamCopyAttributes_v11000_ptsz,
    *PFN_cuStreamCopyAttributes;
typedef __typeof__(cuStreamCreate) *PFN_cuStreamCreate_v2000, *PFN_cuStreamCreate;
typedef __typeof__(cuStreamCreateWithPriority) *PFN_cuStreamCreateWithPriority_v5050, *PFN_cuStreamCreateWithPriority;
typedef __typeof__(cuStreamDestroy_v2) *PFN_cuStreamDestroy_v4000, *PFN_cuStreamDestroy;
typedef __typeof__(cuStreamEndCapture) *PFN_cuStreamEndCapture_v10000, *PFN_cuStreamEndCapture_v10000_ptsz,
    *PFN_cuStreamEndCapture;
typedef __typeof__(cuStreamGetAttribute) *PFN_cuStreamGetAttribute_v11000, *PFN_cuStreamGetAttribute_v11000_ptsz,
    *PFN_cuStreamGetAttribute;
typedef __typeof__(cuStreamGetCaptureInfo_v2) *PFN_cuStreamGetCaptureInfo_v11030,
    *PFN_cuStreamGetCaptureInfo_v11030_ptsz;
typedef __typeof__(cuStreamGetCaptureInfo_v3) *PFN_cuStreamGetCaptureInfo_v12030,
    *PFN_cuStreamGetCaptureInfo_v12030_ptsz, *PFN_cuStreamGetCaptureInfo;
typedef __typeof__(cuStreamGetCtx) *PFN_cuStreamGetCtx_v9020, *PFN_cuStreamGetCtx_v9020_ptsz;
typedef __typeof__(cuStreamGetCtx_v2) *PFN_cuStreamGetCtx_v12050, *PFN_cuStreamGetCtx_v12050_ptsz, *PFN_cuStreamGetCtx;
typedef __typeof__(cuStreamGetDevice) *PFN_cuStreamGetDevice_v12080, *PFN_cuStreamGetDevice_v12080_ptsz,
    *PFN_cuStreamGetDevice;
typedef __typeof__(cuStreamGetFlags) *PFN_cuStreamGetFlags_v5050, *PFN_cuStreamGetFlags_v7000_ptsz,
    *PFN_cuStreamGetFlags;
typedef __typeof__(cuStreamGetGreenCtx) *PFN_cuStreamGetGreenCtx_v12040, *PFN_cuStreamGetGreenCtx;
typedef __typeof__(cuStreamGetId) *PFN_cuStreamGetId_v12000, *PFN_cuStreamGetId_v12000_ptsz, *PFN_cuStreamGetId;
typedef __typeof__(cuStreamGetPriority) *PFN_cuStreamGetPriority_v5050, *PFN_cuStreamGetPriority_v7000_ptsz,
    *PFN_cuStreamGetPriority;
typedef __typeof__(cuStreamIsCapturing) *PFN_cuStreamIsCapturing_v10000, *PFN_cuStreamIsCapturing_v10000_ptsz,
    *PFN_cuStreamIsCapturing;
typedef __typeof__(cuStreamQuery) *PFN_cuStreamQuery_v2000, *PFN_cuStreamQuery_v7000_ptsz, *PFN_cuStreamQuery;
typedef __typeof__(cuStreamSetAttribute) *PFN_cuStreamSetAttribute_v11000, *PFN_cuStreamSetAttribute_v11000_ptsz,
    *PFN_cuStreamSetAttribute;
typedef __typeof__(cuStreamSynchronize) *PFN_cuStreamSynchronize_v2000, *PFN_cuStreamSynchronize_v7000_ptsz,
    *PFN_cuStreamSynchronize;
typedef __typeof__(cuStreamUpdateCaptureDependencies) *PFN_cuStreamUpdateCaptureDependencies_v11030,
    *PFN_cuStreamUpdateCaptureDependencies_v11030_ptsz;
typedef __typeof__(cuStreamUpdateCaptureDependencies_v2) *PFN_cuStreamUpdateCaptureDependencies_v12030,
    *PFN_cuStreamUpdateCaptureDependencies_v12030_ptsz, *PFN_cuStreamUpdateCaptureDependencies;
typedef __typeof__(cuStreamWaitEvent) *PFN_cuStreamWaitEvent_v3020, *PFN_cuStreamWaitEvent_v7000_ptsz,
    *PFN_cuStreamWaitEvent;
typedef __typeof__(cuStreamWaitValue32_v2) *PFN_cuStreamWaitValue32_v11070, *PFN_cuStreamWaitValue32_v11070_ptsz,
    *PFN_cuStreamWaitValue32;
typedef __typeof__(cuStreamWaitValue64_v2) *PFN_cuStreamWaitValue64_v11070, *PFN_cuStreamWaitValue64_v11070_ptsz,
    *PFN_cuStreamWaitValue64;
typedef __typeof__(cuStreamWriteValue32_v2) *PFN_cuStreamWriteValue32_v11070, *PFN_cuStreamWriteValue32_v11070_ptsz,
    *PFN_cuStreamWriteValue32;
typedef __typeof__(cuStreamWriteValue64_v2) *PFN_cuStreamWriteValue64_v11070, *PFN_cuStreamWriteValue64_v11070_ptsz,
    *PFN_cuStreamWriteValue64;
typedef __typeof__(cuSurfObjectCreate) *PFN_cuSurfObjectCreate_v5000, *PFN_cuSurfObjectCreate;
typedef __typeof__(cuSurfObjectDestroy) *PFN_cuSurfObjectDestroy_v5000, *PFN_cuSurfObjectDestroy;
typedef __typeof__(cuSurfObjectGetResourceDesc) *PFN_cuSurfObjectGetResourceDesc_v5000,
    *PFN_cuSurfObjectGetResourceDesc;
typedef __typeof__(cuSurfRefGetArray) *PFN_cuSurfRefGetArray_v3000, *PFN_cuSurfRefGetArray;
typedef __typeof__(cuSurfRefSetArray) *PFN_cuSurfRefSetArray_v3000, *PFN_cuSurfRefSetArray;
typedef __typeof__(cuTensorMapEncodeIm2col) *PFN_cuTensorMapEncodeIm2col_v12000, *PFN_cuTensorMapEncodeIm2col;
typedef __typeof__(cuTensorMapEncodeIm2colWide) *PFN_cuTensorMapEncodeIm2colWide_v12080,
    *PFN_cuTensorMapEncodeIm2colWide;
typedef __typeof__(cuTensorMapEncodeTiled) *PFN_cuTensorMapEncodeTiled_v12000, *PFN_cuTensorMapEncodeTiled;
typedef __typeof__(cuTensorMapReplaceAddress) *PFN_cuTensorMapReplaceAddress_v12000, *PFN_cuTensorMapReplaceAddress;
typedef __typeof__(cuTexObjectCreate) *PFN_cuTexObjectCreate_v5000, *PFN_cuTexObjectCreate;
typedef __typeof__(cuTexObjectDestroy) *PFN_cuTexObjectDestroy_v5000, *PFN_cuTexObjectDestroy;
typedef __typeof__(cuTexObjectGetResourceDesc) *PFN_cuTexObjectGetResourceDesc_v5000, *PFN_cuTexObjectGetResourceDesc;
typedef __typeof__(cuTexObjectGetResourceViewDesc) *PFN_cuTexObjectGetResourceViewDesc_v5000,
    *PFN_cuTexObjectGetResourceViewDesc;
typedef __typeof__(cuTexObjectGetTextureDesc) *PFN_cuTexObjectGetTextureDesc_v5000, *PFN_cuTexObjectGetTextureDesc;
typedef __typeof__(cuTexRefCreate) *PFN_cuTexRefCreate_v2000, *PFN_cuTexRefCreate;
typedef __typeof__(cuTexRefDestroy) *PFN_cuTexRefDestroy_v2000, *PFN_cuTexRefDestroy;
typedef __typeof__(cuTexRefGetAddressMode) *PFN_cuTexRefGetAddressMode_v2000, *PFN_cuTexRefGetAddressMode;
typedef __typeof__(cuTexRefGetAddress_v2) *PFN_cuTexRefGetAddress_v3020, *PFN_cuTexRefGetAddress;
typedef __typeof__(cuTexRefGetArray) *PFN_cuTexRefGetArray_v2000, *PFN_cuTexRefGetArray;
typedef __typeof__(cuTexRefGetBorderColor) *PFN_cuTexRefGetBorderColor_v8000, *PFN_cuTexRefGetBorderColor;
typedef __typeof__(cuTexRefGetFilterMode) *PFN_cuTexRefGetFilterMode_v2000, *PFN_cuTexRefGetFilterMode;
typedef __typeof__(cuTexRefGetFlags) *PFN_cuTexRefGetFlags_v2000, *PFN_cuTexRefGetFlags;
typedef __typeof__(cuTexRefGetFormat) *PFN_cuTexRefGetFormat_v2000, *PFN_cuTexRefGetFormat;
typedef __typeof__(cuTexRefGetMaxAnisotropy) *PFN_cuTexRefGetMaxAnisotropy_v5000, *PFN_cuTexRefGetMaxAnisotropy;
typedef __typeof__(cuTexRefGetMipmapFilterMode) *PFN_cuTexRefGetMipmapFilterMode_v5000,
    *PFN_cuTexRefGetMipmapFilterMode;
typedef __typeof__(cuTexRefGetMipmapLevelBias) *PFN_cuTexRefGetMipmapLevelBias_v5000, *PFN_cuTexRefGetMipmapLevelBias;
typedef __typeof__(cuTexRefGetMipmapLevelClamp) *PFN_cuTexRefGetMipmapLevelClamp_v5000,
    *PFN_cuTexRefGetMipmapLevelClamp;
typedef __typeof__(cuTexRefGetMipmappedArray) *PFN_cuTexRefGetMipmappedArray_v5000, *PFN_cuTexRefGetMipmappedArray;
typedef __typeof__(cuTexRefSetAddress2D_v3) *PFN_cuTexRefSetAddress2D_v4010, *PFN_cuTexRefSetAddress2D;
typedef __typeof__(cuTexRefSetAddressMode) *PFN_cuTexRefSetAddressMode_v2000, *PFN_cuTexRefSetAddressMode;
typedef __typeof__(cuTexRefSetAddress_v2) *PFN_cuTexRefSetAddress_v3020, *PFN_cuTexRefSetAddress;
typedef __typeof__(cuTexRefSetArray) *PFN_cuTexRefSetArray_v2000, *PFN_cuTexRefSetArray;
typedef __typeof__(cuTexRefSetBorderColor) *PFN_cuTexRefSetBorderColor_v8000, *PFN_cuTexRefSetBorderColor;
typedef __typeof__(cuTexRefSetFilterMode) *PFN_cuTexRefSetFilterMode_v2000, *PFN_cuTexRefSetFilterMode;
typedef __typeof__(cuTexRefSetFlags) *PFN_cuTexRefSetFlags_v2000, *PFN_cuTexRefSetFlags;
typedef __typeof__(cuTexRefSetFormat) *PFN_cuTexRefSetFormat_v2000, *PFN_cuTexRefSetFormat;
typedef __typeof__(cuTexRefSetMaxAnisotropy) *PFN_cuTexRefSetMaxAnisotropy_v5000, *PFN_cuTexRefSetMaxAnisotropy;
typedef __typeof__(cuTexRefSetMipmapFilterMode) *PFN_cuTexRefSetMipmapFilterMode_v5000,
    *PFN_cuTexRefSetMipmapFilterMode;
typedef __typeof__(cuTexRefSetMipmapLevelBias) *PFN_cuTexRefSetMipmapLevelBias_v5000, *PFN_cuTexRefSetMipmapLevelBias;
typedef __typeof__(cuTexRefSetMipmapLevelClamp) *PFN_cuTexRefSetMipmapLevelClamp_v5000,
    *PFN_cuTexRefSetMipmapLevelClamp;
typedef __typeof__(cuTexRefSetMipmappedArray) *PFN_cuTexRefSetMipmappedArray_v5000, *PFN_cuTexRefSetMipmappedArray;
typedef __typeof__(cuThreadExchangeStreamCaptureMode) *PFN_cuThreadExchangeStreamCaptureMode_v10010,
    *PFN_cuThreadExchangeStreamCaptureMode;
typedef __typeof__(cuUserObjectCreate) *PFN_cuUserObjectCreate_v11030, *PFN_cuUserObjectCreate;
typedef __typeof__(cuUserObjectRelease) *PFN_cuUserObjectRelease_v11030, *PFN_cuUserObjectRelease;
typedef __typeof__(cuUserObjectRetain) *PFN_cuUserObjectRetain_v11030, *PFN_cuUserObjectRetain;
typedef __typeof__(cuWaitExternalSemaphoresAsync) *PFN_cuWaitExternalSemaphoresAsync_v10000,
    *PFN_cuWaitExternalSemaphoresAsync_v10000_ptsz, *PFN_cuWaitExternalSemaphoresAsync;

typedef PFN_cuGraphInstantiateWithFlags PFN_cuGraphInstantiate;

// These forms are older than any that cuda.h declares.
typedef CUresult (*PFN_cuGetProcAddress_v11030)(const char *, void **, int, cuuint64_t);
typedef CUresult (*PFN_cuGraphAddKernelNode_v10000)(CUgraphNode *, CUgraph, const CUgraphNode *, size_t,
                                                    const CUDA_KERNEL_NODE_PARAMS_v1 *);
typedef CUresult (*PFN_cuGraphExecKernelNodeSetParams_v10010)(CUgraphExec, CUgraphNode,
                                                              const CUDA_KERNEL_NODE_PARAMS_v1 *);
typedef CUresult (*PFN_cuGraphExecUpdate_v10020)(CUgraphExec, CUgraph, CUgraphNode *, CUgraphExecUpdateResult *);
typedef CUresult (*PFN_cuGraphKernelNodeGetParams_v10000)(CUgraphNode, CUDA_KERNEL_NODE_PARAMS_v1 *);
typedef CUresult (*PFN_cuGraphKernelNodeSetParams_v10000)(CUgraphNode, const CUDA_KERNEL_NODE_PARAMS_v1 *);
typedef CUresult (*PFN_cuStreamGetCaptureInfo_v10010)(CUstream, CUstreamCaptureStatus *, cuuint64_t *);
typedef PFN_cuStreamGetCaptureInfo_v10010 PFN_cuStreamGetCaptureInfo_v10010_ptsz;
typedef PFN_cuStreamBatchMemOp PFN_cuStreamBatchMemOp_v8000, PFN_cuStreamBatchMemOp_v8000_ptsz;
typedef PFN_cuStreamWaitValue32 PFN_cuStreamWaitValue32_v8000, PFN_cuStreamWaitValue32_v8000_ptsz;
typedef PFN_cuStreamWaitValue64 PFN_cuStreamWaitValue64_v9000, PFN_cuStreamWaitValue64_v9000_ptsz;
typedef PFN_cuStreamWriteValue32 PFN_cuStreamWriteValue32_v8000, PFN_cuStreamWriteValue32_v8000_ptsz;
typedef PFN_cuStreamWriteValue64 PFN_cuStreamWriteValue64_v9000, PFN_cuStreamWriteValue64_v9000_ptsz;
