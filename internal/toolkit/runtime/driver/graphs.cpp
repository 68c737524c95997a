// Whole graphs and their edges: what the driver API and the newer calls of the runtime add to api_graphs.cpp.

API gpuGraphInstantiateWithParams(Graph **out, const Graph *graph, cudaGraphInstantiateParams *p) {
  REQUIRE(p, InvalidValue);
  const int error = gpuGraphInstantiateWithFlags(out, graph, p->flags);
  p->errNode_out = nullptr;
  p->result_out = error ? cudaGraphInstantiateError : cudaGraphInstantiateSuccess;
  return error;
}

// HIP's struct has these in another order.
API host_hipGraphInstantiateWithParams(Graph **out, const Graph *graph, hipGraphInstantiateParams *p) {
  REQUIRE(p, InvalidValue);
  const int error = gpuGraphInstantiateWithFlags(out, graph, p->flags);
  p->errNode_out = nullptr;
  p->result_out = error ? hipGraphInstantiateError : hipGraphInstantiateSuccess;
  return error;
}

// These take the data of edges, which are all zeros here; see gpuStreamGetCaptureInfo_v3.
API gpuGraphAddDependencies_v2(Graph *graph, Node *const *from, Node *const *to, const void *, size_t count) {
  return gpuGraphAddDependencies(graph, from, to, count);
}
API gpuGraphRemoveDependencies_v2(Graph *graph, Node *const *from, Node *const *to, const void *, size_t count) {
  return gpuGraphRemoveDependencies(graph, from, to, count);
}

static int give_plain_edges(cudaGraphEdgeData *out, size_t count) {
  if (out) __builtin_memset(out, 0, count * sizeof *out);
  return 0;
}

API gpuGraphGetEdges_v2(const Graph *graph, Node **from, Node **to, cudaGraphEdgeData *edges, size_t *count) {
  REQUIRE(from || !edges, InvalidValue);
  TRY(gpuGraphGetEdges(graph, from, to, count));
  return give_plain_edges(edges, *count);
}
API gpuGraphNodeGetDependencies_v2(const Node *node, Node **out, cudaGraphEdgeData *edges, size_t *count) {
  REQUIRE(out || !edges, InvalidValue);
  TRY(gpuGraphNodeGetDependencies(node, out, count));
  return give_plain_edges(edges, *count);
}
API gpuGraphNodeGetDependentNodes_v2(Node *node, Node **out, cudaGraphEdgeData *edges, size_t *count) {
  REQUIRE(out || !edges, InvalidValue);
  TRY(gpuGraphNodeGetDependentNodes(node, out, count));
  return give_plain_edges(edges, *count);
}

static const char *label_of(Node *node) {
  // These go by cudaGraphNodeType.
  static const char *const kinds[] = {"KERNEL", "MEMCPY", "MEMSET", "HOST", "GRAPH", "EMPTY", "EVENT_WAIT",
                                      "EVENT_RECORD", "", "", "MEM_ALLOC", "MEM_FREE", "BATCH_MEM_OP", "CONDITIONAL"};
  return node->type == cudaGraphNodeTypeKernel && node->task ? kernel_of(node->task)->symbol : kinds[node->type];
}

static void print_graph(File *out, const Graph *graph) {
  fprintf(out, "subgraph \"cluster_%p\" {\n", graph);
  for (Node *node : graph->nodes) {
    fprintf(out, "\"%p\" [label=\"%s\"];\n", node, label_of(node));
    for (const Node *needed : node->needs) fprintf(out, "\"%p\" -> \"%p\";\n", needed, node);
    if (node->child) print_graph(out, node->child);
  }
  fprintf(out, "}\n");
}

API gpuGraphDebugDotPrint(const Graph *graph, const char *path) {
  REQUIRE(graph && path, InvalidValue);
  File *out = fopen(path, "we");
  REQUIRE(out, OperatingSystem);
  fprintf(out, "digraph dot {\n");
  print_graph(out, graph);
  fprintf(out, "}\n");
  REQUIRE(fclose(out) == 0, OperatingSystem);
  return 0;
}

// The memory of graphs is never released, so the present amounts are also the highest.
API gpuDeviceGetGraphMemAttribute(int device, unsigned name, u64 *out) {
  REQUIRE_DEVICE(device);
  REQUIRE(name <= cudaGraphMemAttrReservedMemHigh, InvalidValue);
  return give(out, __atomic_load_n(&graph_bytes, __ATOMIC_RELAXED));
}

API gpuDeviceSetGraphMemAttribute(int device, unsigned name, const u64 *value) {
  REQUIRE_DEVICE(device);
  const bool is_watermark = name == cudaGraphMemAttrUsedMemHigh || name == cudaGraphMemAttrReservedMemHigh;
  REQUIRE(is_watermark && value && *value == 0, InvalidValue);
  return 0;
}

SAME(driver_cuDeviceGetGraphMemAttribute, gpuDeviceGetGraphMemAttribute)
SAME(driver_cuDeviceSetGraphMemAttribute, gpuDeviceSetGraphMemAttribute)
SAME(driver_cuGraphCreate, gpuGraphCreate)
SAME(driver_cuGraphClone, gpuGraphClone)
SAME(driver_cuGraphDestroy, gpuGraphDestroy)
SAME(driver_cuGraphDebugDotPrint, gpuGraphDebugDotPrint)
SAME(driver_cuGraphInstantiate, host_hipGraphInstantiate)
SAME(driver_cuGraphInstantiate_v2, host_hipGraphInstantiate)
SAME(driver_cuGraphInstantiateWithFlags, gpuGraphInstantiateWithFlags)
SAME(driver_cuGraphInstantiateWithParams, gpuGraphInstantiateWithParams)
SAME(driver_cuGraphUpload, gpuGraphUpload)
SAME(driver_cuGraphLaunch, gpuGraphLaunch)
SAME(driver_cuGraphExecDestroy, gpuGraphExecDestroy)
SAME(driver_cuGraphExecGetFlags, gpuGraphExecGetFlags)
SAME(driver_cuGraphExecUpdate, host_hipGraphExecUpdate)
SAME(driver_cuGraphExecUpdate_v2, host_cudaGraphExecUpdate)
SAME(driver_cuDeviceGraphMemTrim, gpuDeviceGraphMemTrim)

SAME(driver_cuGraphGetNodes, gpuGraphGetNodes)
SAME(driver_cuGraphGetRootNodes, gpuGraphGetRootNodes)
SAME(driver_cuGraphGetEdges, gpuGraphGetEdges)
SAME(driver_cuGraphGetEdges_v2, gpuGraphGetEdges_v2)
SAME(driver_cuGraphAddDependencies, gpuGraphAddDependencies)
SAME(driver_cuGraphAddDependencies_v2, gpuGraphAddDependencies_v2)
SAME(driver_cuGraphRemoveDependencies, gpuGraphRemoveDependencies)
SAME(driver_cuGraphRemoveDependencies_v2, gpuGraphRemoveDependencies_v2)
SAME(driver_cuGraphNodeGetDependencies, gpuGraphNodeGetDependencies)
SAME(driver_cuGraphNodeGetDependencies_v2, gpuGraphNodeGetDependencies_v2)
SAME(driver_cuGraphNodeGetDependentNodes, gpuGraphNodeGetDependentNodes)
SAME(driver_cuGraphNodeGetDependentNodes_v2, gpuGraphNodeGetDependentNodes_v2)

SAME(driver_cuUserObjectCreate, gpuUserObjectCreate)
SAME(driver_cuUserObjectRetain, gpuUserObjectRetain)
SAME(driver_cuUserObjectRelease, gpuUserObjectRelease)
SAME(driver_cuGraphRetainUserObject, gpuGraphRetainUserObject)
SAME(driver_cuGraphReleaseUserObject, gpuGraphReleaseUserObject)
