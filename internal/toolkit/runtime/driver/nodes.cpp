// The nodes of graphs: their parameters in the driver's structs, reading parameters back, and the calls that take a
// node of any kind.

constexpr int cudaGraphNodeTypeBatchMemOp = CU_GRAPH_NODE_TYPE_BATCH_MEM_OP; // which the runtime API lacks

// The first form of the struct lacks the kernel that stands in for a null function.
template <class Parameters> static int launch_by(const Parameters *p, const void *kernel, void *stream) {
  return gpuModuleLaunchKernel(kernel, p->gridDimX, p->gridDimY, p->gridDimZ, p->blockDimX, p->blockDimY, p->blockDimZ,
                               p->sharedMemBytes, stream, p->kernelParams, p->extra);
}

NODE_KIND(driver_cu, Kernel, Params, , Kernel, (const CUDA_KERNEL_NODE_PARAMS_v1 *p), (p),
          !p ? record(cudaErrorInvalidValue) : launch_by(p, p->func, stream))
NODE_KIND(driver_cu, Kernel, Params_v2, _v2, Kernel, (const CUDA_KERNEL_NODE_PARAMS_v2 *p), (p),
          !p ? record(cudaErrorInvalidValue) : launch_by(p, p->func ? (void *)p->func : p->kern, stream))
NODE_KIND(driver_cu, Memcpy, Params, , Memcpy, (const CUDA_MEMCPY3D *p), (p), copy_volume(p, stream, ASYNC))
NODE_KIND(driver_cu, BatchMemOp, Params, , BatchMemOp, (const CUDA_BATCH_MEM_OP_NODE_PARAMS *p), (p),
          !p ? record(cudaErrorInvalidValue) : driver_cuStreamBatchMemOp_v2(stream, p->count, p->paramArray, p->flags))
NODE_KIND(host_hipDrv, Memcpy, Params, , Memcpy, (const HIP_MEMCPY3D *p), (p), copy_volume(p, stream, ASYNC))

API driver_cuGraphKernelNodeGetParams(const Node *node, CUDA_KERNEL_NODE_PARAMS_v1 *out) {
  cudaKernelNodeParams p;
  TRY(get_launch(node, &p));
  return give(out, {(CUfunction)p.func, p.gridDim.x, p.gridDim.y, p.gridDim.z, p.blockDim.x, p.blockDim.y, p.blockDim.z,
                    p.sharedMemBytes, p.kernelParams});
}

API driver_cuGraphKernelNodeGetParams_v2(const Node *node, CUDA_KERNEL_NODE_PARAMS_v2 *out) {
  TRY(driver_cuGraphKernelNodeGetParams(node, (CUDA_KERNEL_NODE_PARAMS_v1 *)out));
  out->kern = (CUkernel)out->func;
  out->ctx = (CUcontext)or_primary(host_thread()->context);
  return 0;
}

// Gives the data of a node's task.
template <class Data> static int find_data(const Data **out, const Node *node, int type) {
  REQUIRE(is_node(node) && node->type == type && node->task, InvalidValue);
  return give(out, (const Data *)node->task->data());
}

static cudaPitchedPtr as_pitched(Rows rows, cudaExtent extent) {
  const size_t pitch = most(rows.pitch, extent.width);
  return {rows.start, pitch, extent.width, rows.slice_pitch ? rows.slice_pitch / pitch : extent.height};
}

// Each side is described by the address of its first byte, even if it was given as an array or with a position.
API gpuGraphMemcpyNodeGetParams(const Node *node, cudaMemcpy3DParms *out) {
  const Copy *c;
  TRY(find_data(&c, node, cudaGraphNodeTypeMemcpy));
  return give(out, {nullptr, {}, as_pitched(c->from, c->extent), nullptr, {}, as_pitched(c->to, c->extent), c->extent,
                    cudaMemcpyKind(c->kind)});
}

static CUmemorytype memory_type_of(const void *p) {
  const Allocation *a = live_allocation(p);
  return a && !is_pinned(a) ? CU_MEMORYTYPE_DEVICE : CU_MEMORYTYPE_HOST;
}

API driver_cuGraphMemcpyNodeGetParams(const Node *node, CUDA_MEMCPY3D *out) {
  cudaMemcpy3DParms p;
  TRY(gpuGraphMemcpyNodeGetParams(node, &p));
  TRY(give(out, {}));
  out->srcMemoryType = memory_type_of(p.srcPtr.ptr);
  out->srcHost = p.srcPtr.ptr;
  out->srcDevice = (CUdeviceptr)p.srcPtr.ptr;
  out->srcPitch = p.srcPtr.pitch;
  out->srcHeight = p.srcPtr.ysize;
  out->dstMemoryType = memory_type_of(p.dstPtr.ptr);
  out->dstHost = p.dstPtr.ptr;
  out->dstDevice = (CUdeviceptr)p.dstPtr.ptr;
  out->dstPitch = p.dstPtr.pitch;
  out->dstHeight = p.dstPtr.ysize;
  out->WidthInBytes = p.extent.width;
  out->Height = p.extent.height;
  out->Depth = p.extent.depth;
  return 0;
}

template <class Parameters> static int get_fill(const Node *node, Parameters *out) {
  const Fill *f;
  TRY(find_data(&f, node, cudaGraphNodeTypeMemset));
  TRY(give(out, {}));
  out->dst = f->to.start;
  out->pitch = f->to.pitch;
  out->value = f->value;
  out->elementSize = f->element_size;
  out->width = f->extent.width / f->element_size;
  out->height = f->extent.height;
  return 0;
}
API host_cudaGraphMemsetNodeGetParams(const Node *node, cudaMemsetParams *out) { return get_fill(node, out); }
API host_hipGraphMemsetNodeGetParams(const Node *node, hipMemsetParams *out) { return get_fill(node, out); }

API gpuGraphHostNodeGetParams(const Node *node, cudaHostNodeParams *out) {
  const Callback<HostCall> *callback;
  TRY(find_data(&callback, node, cudaGraphNodeTypeHost));
  return give(out, {callback->call.function, callback->call.data});
}

API gpuGraphMemAllocNodeGetParams(const Node *node, cudaMemAllocNodeParams *out) {
  const GraphMemory *memory;
  TRY(find_data(&memory, node, cudaGraphNodeTypeMemAlloc));
  const Allocation *a = live_allocation(memory->start);
  const cudaMemPoolProps pool = {cudaMemAllocationTypePinned, cudaMemHandleTypeNone, {cudaMemLocationTypeDevice, 0}};
  return give(out, {pool, nullptr, 0, a ? a->size : 0, memory->start});
}

API gpuGraphMemFreeNodeGetParams(const Node *node, void **out) {
  const GraphMemory *memory;
  TRY(find_data(&memory, node, cudaGraphNodeTypeMemFree));
  return give(out, memory->start);
}

API driver_cuGraphBatchMemOpNodeGetParams(const Node *node, CUDA_BATCH_MEM_OP_NODE_PARAMS *out) {
  const OperationBatch *batch;
  TRY(find_data(&batch, node, CU_GRAPH_NODE_TYPE_BATCH_MEM_OP));
  const CUcontext context = (CUcontext)or_primary(host_thread()->context);
  return give(out, {context, unsigned(batch->count), (MemoryOperation *)batch->operations().rows});
}

constexpr unsigned NODE_ATTRIBUTES = 32;

// Whether a kernel is cooperative, and its clusters, are part of its launch. The other attributes are hints.
API gpuGraphKernelNodeGetAttribute(const Node *node, unsigned name, cudaLaunchAttributeValue *out) {
  const Configuration *c;
  TRY(find_data(&c, node, cudaGraphNodeTypeKernel));
  REQUIRE(name && name < NODE_ATTRIBUTES, InvalidValue);
  TRY(give(out, node->attributes ? node->attributes[name] : cudaLaunchAttributeValue{}));
  if (name == cudaLaunchAttributeCooperative) out->cooperative = c->is_cooperative;
  if (name == cudaLaunchAttributeClusterDimension && c->has_clusters)
    out->clusterDim = {c->cluster.x, c->cluster.y, c->cluster.z};
  return 0;
}

API gpuGraphKernelNodeSetAttribute(Node *node, unsigned name, const cudaLaunchAttributeValue *value) {
  const Configuration *old;
  TRY(find_data(&old, node, cudaGraphNodeTypeKernel));
  REQUIRE(value && name && name < NODE_ATTRIBUTES, InvalidValue);
  Configuration c = *old;
  if (name == cudaLaunchAttributeCooperative) c.is_cooperative = value->cooperative;
  if (name == cudaLaunchAttributeClusterDimension && value->clusterDim.x) {
    c.cluster = {value->clusterDim.x, value->clusterDim.y, value->clusterDim.z};
    c.has_clusters = true;
  }
  KERNEL_BINDING(b, c.handle);
  TRY(check_configuration(b, c));
  *(Configuration *)node->task->data() = c;
  // Copies of the node share the old ones.
  cudaLaunchAttributeValue *attributes = make<cudaLaunchAttributeValue>(NODE_ATTRIBUTES);
  if (node->attributes) __builtin_memcpy(attributes, node->attributes, NODE_ATTRIBUTES * sizeof *attributes);
  attributes[name] = *value;
  return give(&node->attributes, attributes);
}

API driver_cuGraphKernelNodeCopyAttributes(Node *to, const Node *from) {
  for (unsigned name = 1; name < NODE_ATTRIBUTES; name++) {
    cudaLaunchAttributeValue value;
    TRY(gpuGraphKernelNodeGetAttribute(from, name, &value));
    TRY(gpuGraphKernelNodeSetAttribute(to, name, &value));
  }
  return 0;
}
API gpuGraphKernelNodeCopyAttributes(const Node *from, Node *to) {
  return driver_cuGraphKernelNodeCopyAttributes(to, from);
}

static int set_child(Node *node, const void *child) {
  REQUIRE(is_node(node) && node->type == cudaGraphNodeTypeGraph, InvalidValue);
  return gpuGraphClone(&node->child, (const Graph *)child);
}

API gpuGraphExecChildGraphNodeSetParams(const Graph *exec, const Node *node, const Graph *child) {
  REQUIRE(exec, InvalidValue);
  return set_child(copy_in(exec, node), child);
}

// For each API, the kinds of node whose parameters are its own. The newer structs start as the older ones do.
static int set_own(Node *node, const cudaGraphNodeParams *p) {
  if (node->type == cudaGraphNodeTypeKernel)
    return host_cudaGraphKernelNodeSetParams(node, (const cudaKernelNodeParams *)&p->kernel);
  if (node->type == cudaGraphNodeTypeMemset)
    return host_cudaGraphMemsetNodeSetParams(node, (const cudaMemsetParams *)&p->memset);
  return gpuGraphMemcpyNodeSetParams(node, &p->memcpy.copyParams);
}

static int set_own(Node *node, const hipGraphNodeParams *p) {
  if (node->type == cudaGraphNodeTypeKernel) return host_hipGraphKernelNodeSetParams(node, &p->kernel);
  if (node->type == cudaGraphNodeTypeMemset) return host_hipGraphMemsetNodeSetParams(node, &p->memset);
  return gpuGraphMemcpyNodeSetParams(node, (const cudaMemcpy3DParms *)&p->memcpy.copyParams);
}

static int set_own(Node *node, const CUgraphNodeParams *p) {
  if (node->type == cudaGraphNodeTypeKernel)
    return driver_cuGraphKernelNodeSetParams_v2(node, (const CUDA_KERNEL_NODE_PARAMS_v2 *)&p->kernel);
  if (node->type == cudaGraphNodeTypeMemset)
    return host_cudaGraphMemsetNodeSetParams(node, (const cudaMemsetParams *)&p->memset);
  if (node->type == CU_GRAPH_NODE_TYPE_BATCH_MEM_OP)
    return driver_cuGraphBatchMemOpNodeSetParams(node, (const CUDA_BATCH_MEM_OP_NODE_PARAMS *)&p->memOp);
  return driver_cuGraphMemcpyNodeSetParams(node, &p->memcpy.copyParams);
}

template <class Parameters> static int set_any(Node *node, const Parameters *p) {
  REQUIRE(is_node(node) && p && node->type == int(p->type), InvalidValue);
  switch (node->type) {
  case cudaGraphNodeTypeEmpty: return 0;
  case cudaGraphNodeTypeHost: return gpuGraphHostNodeSetParams(node, (const cudaHostNodeParams *)&p->host);
  case cudaGraphNodeTypeGraph: return set_child(node, p->graph.graph);
  case cudaGraphNodeTypeWaitEvent: return gpuGraphEventWaitNodeSetEvent(node, (Event *)p->eventWait.event);
  case cudaGraphNodeTypeEventRecord: return gpuGraphEventRecordNodeSetEvent(node, (Event *)p->eventRecord.event);
  case cudaGraphNodeTypeKernel:
  case cudaGraphNodeTypeMemcpy:
  case cudaGraphNodeTypeMemset:
  case CU_GRAPH_NODE_TYPE_BATCH_MEM_OP: return set_own(node, p);
  }
  return record(cudaErrorNotSupported);
}

API gpuGraphConditionalHandleCreate(GraphCondition **out, const Graph *graph, unsigned initial, unsigned flags) {
  REQUIRE(out && graph && flags <= cudaGraphCondAssignDefault, InvalidValue);
  return give(*out = make<GraphCondition>(), {GraphCondition::LIVE, 0, initial, flags != 0});
}
API driver_cuGraphConditionalHandleCreate(GraphCondition **out, const Graph *graph, Context *, unsigned initial,
                                          unsigned flags) {
  return gpuGraphConditionalHandleCreate(out, graph, initial, flags);
}

// The driver's parameters start as these do.
static int set_conditional(Node *node, cudaConditionalNodeParams *p) {
  GraphCondition *condition = (GraphCondition *)p->handle;
  REQUIRE(condition && condition->state == GraphCondition::LIVE && !condition->has_node, InvalidValue);
  REQUIRE(p->type <= cudaGraphCondTypeSwitch && p->size >= 1, InvalidValue);
  REQUIRE(p->type == cudaGraphCondTypeSwitch || p->size <= (p->type == cudaGraphCondTypeIf ? 2 : 1), InvalidValue);
  condition->has_node = true;
  condition->type = p->type;
  node->condition = condition;
  node->child = make<Graph>();
  p->phGraph_out = make<cudaGraph_t>(p->size);
  for (unsigned i = 0; i < p->size; i++) {
    Graph *body = make<Graph>();
    add_node(node->child, cudaGraphNodeTypeGraph, nullptr, {})->child = body;
    p->phGraph_out[i] = (cudaGraph_t)body;
  }
  return 0;
}

template <class Parameters> static int add_any(NEW_NODE, Parameters *p) {
  REQUIRE(p, InvalidValue);
  switch (int(p->type)) {
  case cudaGraphNodeTypeMemAlloc:
    return gpuGraphAddMemAllocNode(out, graph, needs, count, (cudaMemAllocNodeParams *)&p->alloc);
  case cudaGraphNodeTypeMemFree: return gpuGraphAddMemFreeNode(out, graph, needs, count, (void *)p->free.dptr);
  case cudaGraphNodeTypeConditional: // HIP has no such member, but all share one place
    return add(out, graph, needs, count, p->type,
               [&](Node *node) { return set_conditional(node, (cudaConditionalNodeParams *)&p->kernel); });
  }
  return add(out, graph, needs, count, p->type, [&](Node *node) { return set_any(node, p); });
}

#define ANY_NODE(prefix, Parameters) \
  API prefix##GraphAddNode(NEW_NODE, Parameters *p) { return add_any(out, graph, needs, count, p); } \
  API prefix##GraphAddNode_v2(Node **out, Graph *graph, Node *const *needs, const void *, size_t count, \
                              Parameters *p) { \
    return add_any(out, graph, needs, count, p); \
  } \
  API prefix##GraphNodeSetParams(Node *node, const Parameters *p) { return set_any(node, p); } \
  API prefix##GraphExecNodeSetParams(const Graph *exec, const Node *node, const Parameters *p) { \
    REQUIRE(exec, InvalidValue); \
    return set_any(copy_in(exec, node), p); \
  }
ANY_NODE(host_cuda, cudaGraphNodeParams)
ANY_NODE(host_hip, hipGraphNodeParams)
ANY_NODE(driver_cu, CUgraphNodeParams)

// The context that some of these take last makes no difference.
SAME(driver_cuGraphAddEmptyNode, gpuGraphAddEmptyNode)
SAME(driver_cuGraphDestroyNode, gpuGraphDestroyNode)
SAME(driver_cuGraphNodeGetType, gpuGraphNodeGetType)
SAME(driver_cuGraphNodeFindInClone, gpuGraphNodeFindInClone)
SAME(driver_cuGraphNodeGetEnabled, gpuGraphNodeGetEnabled)
SAME(driver_cuGraphNodeSetEnabled, gpuGraphNodeSetEnabled)
SAME(driver_cuGraphKernelNodeGetAttribute, gpuGraphKernelNodeGetAttribute)
SAME(driver_cuGraphKernelNodeSetAttribute, gpuGraphKernelNodeSetAttribute)
SAME(driver_cuGraphAddMemsetNode, host_cudaGraphAddMemsetNode)
SAME(driver_cuGraphMemsetNodeGetParams, host_cudaGraphMemsetNodeGetParams)
SAME(driver_cuGraphMemsetNodeSetParams, host_cudaGraphMemsetNodeSetParams)
SAME(driver_cuGraphExecMemsetNodeSetParams, host_cudaGraphExecMemsetNodeSetParams)
SAME(driver_cuGraphAddHostNode, gpuGraphAddHostNode)
SAME(driver_cuGraphHostNodeGetParams, gpuGraphHostNodeGetParams)
SAME(driver_cuGraphHostNodeSetParams, gpuGraphHostNodeSetParams)
SAME(driver_cuGraphExecHostNodeSetParams, gpuGraphExecHostNodeSetParams)
SAME(driver_cuGraphAddChildGraphNode, gpuGraphAddChildGraphNode)
SAME(driver_cuGraphChildGraphNodeGetGraph, gpuGraphChildGraphNodeGetGraph)
SAME(driver_cuGraphExecChildGraphNodeSetParams, gpuGraphExecChildGraphNodeSetParams)
SAME(driver_cuGraphAddEventRecordNode, gpuGraphAddEventRecordNode)
SAME(driver_cuGraphEventRecordNodeGetEvent, gpuGraphEventRecordNodeGetEvent)
SAME(driver_cuGraphEventRecordNodeSetEvent, gpuGraphEventRecordNodeSetEvent)
SAME(driver_cuGraphExecEventRecordNodeSetEvent, gpuGraphExecEventRecordNodeSetEvent)
SAME(driver_cuGraphAddEventWaitNode, gpuGraphAddEventWaitNode)
SAME(driver_cuGraphEventWaitNodeGetEvent, gpuGraphEventWaitNodeGetEvent)
SAME(driver_cuGraphEventWaitNodeSetEvent, gpuGraphEventWaitNodeSetEvent)
SAME(driver_cuGraphExecEventWaitNodeSetEvent, gpuGraphExecEventWaitNodeSetEvent)
SAME(driver_cuGraphAddMemAllocNode, gpuGraphAddMemAllocNode)
SAME(driver_cuGraphMemAllocNodeGetParams, gpuGraphMemAllocNodeGetParams)
SAME(driver_cuGraphAddMemFreeNode, gpuGraphAddMemFreeNode)
SAME(driver_cuGraphMemFreeNodeGetParams, gpuGraphMemFreeNodeGetParams)
SAME(host_hipDrvGraphAddMemFreeNode, gpuGraphAddMemFreeNode)
