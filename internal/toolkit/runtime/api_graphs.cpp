// Graphs, built by hand or captured from streams. An executable graph is a copy whose nodes stand in an order in which
// they can run.
#define FOR_VENDORS(define) define(cuda) define(hip)
#define NEW_NODE Node **out, Graph *graph, Node *const *needs, size_t count

static bool is_node(const Node *node) { return node && node->graph; }

static Node *copy_in(const Graph *copy, const Node *original) {
  for (Node *node : copy->nodes) {
    if (node->original == original) return node;
    if (Node *inner = node->child ? copy_in(node->child, original) : nullptr) return inner;
  }
  return nullptr;
}

// Is called with the mutex. Returns null if the graph has a cycle. Nodes keep their order where they can.
static Graph *sorted_copy(const Graph *graph) {
  Graph *copy = make<Graph>();
  copy_references(copy, graph);
  for (Node *node : graph->nodes) node->copy = nullptr;
  for (size_t before = -1; copy->nodes.count != before && copy->nodes.count < graph->nodes.count;) {
    before = copy->nodes.count;
    for (Node *node : graph->nodes) {
      bool is_ready = !node->copy;
      for (const Node *needed : node->needs) is_ready &= needed->copy != nullptr;
      if (!is_ready) continue;
      node->copy = add_node(copy, node->type, copy_of(node->task), {});
      node->copy->original = node;
      node->copy->condition = node->condition;
      node->copy->attributes = node->attributes;
      node->copy->child = node->child ? sorted_copy(node->child) : nullptr;
      if (node->child && !node->copy->child) return nullptr;
      for (const Node *needed : node->needs) node->copy->needs.add(needed->copy);
    }
  }
  return copy->nodes.count == graph->nodes.count ? copy : nullptr;
}

API gpuGraphCreate(Graph **out, unsigned flags) {
  REQUIRE(flags == 0, InvalidValue);
  return give(out, make<Graph>());
}

API gpuGraphClone(Graph **out, const Graph *graph) {
  REQUIRE(out && graph, InvalidValue);
  Locked locked(mutex);
  *out = sorted_copy(graph);
  REQUIRE(*out, InvalidValue);
  return 0;
}

API gpuGraphInstantiateWithFlags(Graph **out, const Graph *graph, u64 flags) {
  REQUIRE(flags < 2 * cudaGraphInstantiateFlagUseNodePriority, InvalidValue);
  REQUIRE(!graph || has_valid_bodies(graph), InvalidValue);
  TRY(gpuGraphClone(out, graph));
  (*out)->flags = flags;
  return 0;
}
API host_cudaGraphInstantiate(Graph **out, const Graph *graph, u64 flags) {
  return gpuGraphInstantiateWithFlags(out, graph, flags);
}
API host_hipGraphInstantiate(Graph **out, const Graph *graph) { return gpuGraphInstantiateWithFlags(out, graph, 0); }
API gpuGraphExecGetFlags(const Graph *exec, u64 *out) {
  REQUIRE(exec, InvalidValue);
  return give(out, exec->flags);
}

API gpuGraphUpload(const Graph *, void *stream) {
  REQUIRE_STREAM(stream);
  return 0;
}

static int submit_nodes(const Graph *graph, void *stream) {
  return record(for_each_task(graph, [=](Task *task) { return submit(stream, task); }));
}

// A launch starts only when the last one of the same graph has ended, in whichever stream.
API gpuGraphLaunch(Graph *graph, void *handle) {
  REQUIRE(graph, InvalidValue);
  REQUIRE_STREAM(handle);
  Stream *stream = stream_of(handle);
  if (stream->capture) return submit_nodes(graph, handle);
  limit_backlog();
  Task *start = task_for([nodes = graph->nodes] { reset_conditions(nodes); });
  start->after = graph->last_launch;
  start->is_brief = true;
  TRY(submit(handle, start));
  TRY(IS_CHECKING ? checker::submit_nodes_in_order(graph, handle) : submit_nodes(graph, handle));
  Locked locked(mutex);
  graph->last_launch = {stream, task_count};
  return 0;
}

// An event or a copy may still name the graph and its nodes, so only their tasks are freed.
API gpuGraphDestroy(Graph *graph) {
  REQUIRE(graph, InvalidValue);
  for (Node *node : graph->nodes) {
    free(node->task);
    node->task = nullptr;
    if (node->child) drop_references(node->child, graph->last_launch);
  }
  drop_references(graph, graph->last_launch);
  return graph->nodes.count = 0;
}
API gpuGraphExecDestroy(Graph *graph) { return gpuGraphDestroy(graph); }

// Gives a node the task that a function of the API would give to a stream.
template <class Give> static int set_task(Node *node, int type, Give give_to) {
  REQUIRE(is_node(node) && node->type == type, InvalidValue);
  Graph graph = {};
  Stream stream = {Stream::LIVE, next_handle_number()};
  stream.capture = &graph;
  TRY(give_to(&stream));
  free(node->task);
  node->task = nullptr;
  for (Node *made : graph.nodes) {
    node->task = made->task;
    free(made);
  }
  free(graph.nodes.items);
  free(stream.last_nodes.items);
  return 0;
}

template <class Fill> static int add(NEW_NODE, int type, Fill fill) {
  REQUIRE(out && graph && (needs || !count), InvalidValue);
  for (size_t i = 0; i < count; i++) REQUIRE(is_node(needs[i]) && needs[i]->graph == graph, InvalidValue);
  *out = add_node(graph, type, nullptr, {(Node **)needs, count});
  int error = fill(*out);
  if (error) graph->nodes.count--;
  return error;
}

// Defines how a kind of node is added, changed, and changed in an executable graph. The body gives its work to a
// stream.
#define NODE_FUNCTIONS(prefix, Kind, form, type, parameters, arguments, ...) \
  API prefix##Graph##Kind##NodeSet##form(Node *node, LIST parameters) { \
    return set_task(node, cudaGraphNodeType##type, [&](void *stream) { return __VA_ARGS__; }); \
  } \
  API prefix##GraphExec##Kind##NodeSet##form(const Graph *exec, const Node *node, LIST parameters) { \
    REQUIRE(exec, InvalidValue); \
    return prefix##Graph##Kind##NodeSet##form(copy_in(exec, node), LIST arguments); \
  } \
  static int add_##prefix##Kind##form(NEW_NODE, LIST parameters) { \
    return add(out, graph, needs, count, cudaGraphNodeType##type, \
               [&](Node *node) { return prefix##Graph##Kind##NodeSet##form(node, LIST arguments); }); \
  }
#define NODE_KIND(prefix, Kind, form, added, type, parameters, arguments, ...) \
  NODE_FUNCTIONS(prefix, Kind, form, type, parameters, arguments, __VA_ARGS__) \
  API prefix##GraphAdd##Kind##Node##added(NEW_NODE, LIST parameters) { \
    return add_##prefix##Kind##form(out, graph, needs, count, LIST arguments); \
  }

template <class Parameters> static int fill_by(const Parameters *p, void *stream) {
  REQUIRE(p, InvalidValue);
  const Rows to = rows_at(p->dst, p->pitch);
  const cudaExtent extent = {p->width * p->elementSize, p->height, 1};
  REQUIRE(p->elementSize == 1 || p->elementSize == 2 || p->elementSize == 4, InvalidValue);
  return p->elementSize == 1   ? fill<u8>(to, p->value, extent, stream)
         : p->elementSize == 2 ? fill<u16>(to, p->value, extent, stream)
                               : fill<u32>(to, p->value, extent, stream);
}

template <class Parameters> static int get_launch(const Node *node, Parameters *out) {
  REQUIRE(is_node(node) && node->type == cudaGraphNodeTypeKernel && node->task && out, InvalidValue);
  const Configuration &c = *(const Configuration *)node->task->data();
  *out = {};
  out->func = (void *)c.handle;
  out->sharedMemBytes = c.shared;
  out->gridDim = dim3(c.grid.x, c.grid.y, c.grid.z);
  out->blockDim = dim3(c.block.x, c.block.y, c.block.z);
  void **argument = out->kernelParams = make<void *>(c.kernel->parameters.count + 1);
  for (const Parameter &p : c.kernel->parameters) *argument++ = node->task->data() + sizeof c + p.offset;
  return 0;
}

#define VENDOR_NODES(vendor) \
  NODE_KIND(host_##vendor, Kernel, Params, , Kernel, (const vendor##KernelNodeParams *p), (p), \
            !p ? record(cudaErrorInvalidValue) \
               : gpuLaunchKernel(p->func, p->gridDim, p->blockDim, p->kernelParams, p->sharedMemBytes, stream)) \
  NODE_KIND(host_##vendor, Memset, Params, , Memset, (const vendor##MemsetParams *p), (p), fill_by(p, stream)) \
  API host_##vendor##GraphKernelNodeGetParams(const Node *node, vendor##KernelNodeParams *out) { \
    return get_launch(node, out); \
  }

FOR_VENDORS(VENDOR_NODES)
NODE_KIND(gpu, Memcpy, Params, , Memcpy, (const cudaMemcpy3DParms *p), (p), gpuMemcpy3DAsync(p, stream))
NODE_KIND(gpu, Memcpy, Params1D, 1D, Memcpy, (void *to, const void *from, size_t size, int kind),
          (to, from, size, kind), gpuMemcpyAsync(to, from, size, kind, stream))
NODE_KIND(gpu, Memcpy, ParamsToSymbol, ToSymbol, Memcpy,
          (const void *to, const void *from, size_t size, size_t offset, int kind), (to, from, size, offset, kind),
          gpuMemcpyToSymbolAsync(to, from, size, offset, kind, stream))
NODE_KIND(gpu, Memcpy, ParamsFromSymbol, FromSymbol, Memcpy,
          (void *to, const void *from, size_t size, size_t offset, int kind), (to, from, size, offset, kind),
          gpuMemcpyFromSymbolAsync(to, from, size, offset, kind, stream))
NODE_KIND(gpu, Host, Params, , Host, (const cudaHostNodeParams *p), (p),
          !p ? record(cudaErrorInvalidValue) : gpuLaunchHostFunc(stream, p->fn, p->userData))
NODE_KIND(gpu, EventRecord, Event, , EventRecord, (Event * e), (e),
          gpuEventRecordWithFlags(e, stream, cudaEventRecordExternal))
NODE_KIND(gpu, EventWait, Event, , WaitEvent, (Event * e), (e), gpuStreamWaitEvent(stream, e, cudaEventWaitExternal))

API gpuGraphAddEmptyNode(NEW_NODE) {
  return add(out, graph, needs, count, cudaGraphNodeTypeEmpty, [](Node *) { return 0; });
}

API gpuGraphAddChildGraphNode(NEW_NODE, const Graph *child) {
  return add(out, graph, needs, count, cudaGraphNodeTypeGraph,
             [&](Node *node) { return gpuGraphClone(&node->child, child); });
}

API gpuGraphChildGraphNodeGetGraph(const Node *node, Graph **out) {
  REQUIRE(is_node(node) && node->type == cudaGraphNodeTypeGraph, InvalidValue);
  return give(out, node->child);
}

static int get_event(const Node *node, int type, Event **out) {
  REQUIRE(is_node(node) && node->type == type && node->task, InvalidValue);
  return give(out, node->task->event);
}
API gpuGraphEventRecordNodeGetEvent(const Node *node, Event **out) {
  return get_event(node, cudaGraphNodeTypeEventRecord, out);
}
API gpuGraphEventWaitNodeGetEvent(const Node *node, Event **out) {
  return get_event(node, cudaGraphNodeTypeWaitEvent, out);
}

// The memory of a graph has one address for all launches, and is kept between them.
static_assert(sizeof(cudaMemAllocNodeParams) == sizeof(hipMemAllocNodeParams), "one function takes both");

API gpuGraphAddMemAllocNode(NEW_NODE, cudaMemAllocNodeParams *p) {
  REQUIRE(p, InvalidValue);
  return add(out, graph, needs, count, cudaGraphNodeTypeMemAlloc, [&](Node *node) {
    TRY(allocate_in_graph(&p->dptr, p->bytesize));
    return give(&node->task, task_for_graph_memory(p->dptr, node->type));
  });
}

API gpuGraphAddMemFreeNode(NEW_NODE, void *p) {
  REQUIRE(allocation_at(p, DEVICE, DEVICE), InvalidValue);
  return add(out, graph, needs, count, cudaGraphNodeTypeMemFree,
             [&](Node *node) { return give(&node->task, task_for_graph_memory(p, node->type)); });
}
API gpuDeviceGraphMemTrim(int device) {
  REQUIRE(device == 0, InvalidDevice);
  return 0;
}

static int change_edges(Graph *graph, Node *const *from, Node *const *to, size_t count, bool adds) {
  REQUIRE(graph && ((from && to) || !count), InvalidValue);
  for (size_t i = 0; i < count; i++) {
    REQUIRE(is_node(from[i]) && is_node(to[i]) && from[i]->graph == graph && to[i]->graph == graph && from[i] != to[i],
            InvalidValue);
    REQUIRE(to[i]->needs.has(from[i]) != adds, InvalidValue);
    adds ? to[i]->needs.add(from[i]) : to[i]->needs.remove(from[i]);
  }
  return 0;
}

API gpuGraphAddDependencies(Graph *graph, Node *const *from, Node *const *to, size_t count) {
  return change_edges(graph, from, to, count, true);
}
API gpuGraphRemoveDependencies(Graph *graph, Node *const *from, Node *const *to, size_t count) {
  return change_edges(graph, from, to, count, false);
}

API gpuGraphDestroyNode(Node *node) {
  REQUIRE(is_node(node), InvalidValue);
  for (Node *other : node->graph->nodes) other->needs.remove(node);
  node->graph->nodes.remove(node);
  node->graph = nullptr;
  return 0;
}

// Writes as many of the nodes that pass a test as there is room for, or without room their number.
template <class Test> static int list_nodes(Nodes all, Node **out, size_t *count, Test passes) {
  REQUIRE(count, InvalidValue);
  size_t found = 0;
  for (size_t i = 0; out && i < *count; i++) out[i] = nullptr;
  for (Node *node : all) {
    if (!passes(node) || (out && found == *count)) continue;
    if (out) out[found] = node;
    found++;
  }
  return give(count, found);
}

API gpuGraphGetNodes(const Graph *graph, Node **out, size_t *count) {
  REQUIRE(graph, InvalidValue);
  return list_nodes(graph->nodes, out, count, [](Node *) { return true; });
}
API gpuGraphGetRootNodes(const Graph *graph, Node **out, size_t *count) {
  REQUIRE(graph, InvalidValue);
  return list_nodes(graph->nodes, out, count, [](Node *n) { return !n->needs.count; });
}
API gpuGraphNodeGetDependencies(const Node *node, Node **out, size_t *count) {
  REQUIRE(is_node(node), InvalidValue);
  return list_nodes(node->needs, out, count, [](Node *) { return true; });
}

API gpuGraphNodeGetDependentNodes(Node *node, Node **out, size_t *count) {
  REQUIRE(is_node(node), InvalidValue);
  return list_nodes(node->graph->nodes, out, count, [&](Node *other) { return other->needs.has(node); });
}

API gpuGraphGetEdges(const Graph *graph, Node **from, Node **to, size_t *count) {
  REQUIRE(graph && count && !from == !to, InvalidValue);
  size_t found = 0;
  for (Node *node : graph->nodes)
    for (Node *needed : node->needs) {
      if (from && found == *count) return 0;
      if (from) {
        from[found] = needed;
        to[found] = node;
      }
      found++;
    }
  return give(count, found);
}

API gpuGraphNodeGetType(const Node *node, int *out) {
  REQUIRE(is_node(node), InvalidValue);
  return give(out, node->type);
}
API gpuGraphNodeFindInClone(Node **out, const Node *node, const Graph *clone) {
  REQUIRE(clone && copy_in(clone, node), InvalidValue);
  return give(out, copy_in(clone, node));
}
API gpuGraphNodeSetEnabled(const Graph *exec, const Node *node, unsigned is_on) {
  REQUIRE(exec && copy_in(exec, node), InvalidValue);
  return give(&copy_in(exec, node)->is_disabled, !is_on);
}
API gpuGraphNodeGetEnabled(const Graph *exec, const Node *node, unsigned *out) {
  REQUIRE(exec && copy_in(exec, node), InvalidValue);
  return give<unsigned>(out, !copy_in(exec, node)->is_disabled);
}

API host_hipGraphExecUpdate(Graph *exec, const Graph *graph, Node **culprit, int *result) {
  Graph *next;
  REQUIRE(exec && result, InvalidValue);
  TRY(gpuGraphClone(&next, graph));
  if (culprit) *culprit = nullptr;
  *result =
      next->nodes.count == exec->nodes.count ? cudaGraphExecUpdateSuccess : cudaGraphExecUpdateErrorTopologyChanged;
  for (size_t i = 0; i < exec->nodes.count && !*result; i++) {
    const Node *old = exec->nodes.items[i], *node = next->nodes.items[i];
    if (node->needs.count != old->needs.count) *result = cudaGraphExecUpdateErrorTopologyChanged;
    else if (node->type != old->type) *result = cudaGraphExecUpdateErrorNodeTypeChanged;
    if (*result && culprit) *culprit = (Node *)node->original;
  }
  for (size_t i = 0; i < exec->nodes.count && !*result; i++) {
    Node *old = exec->nodes.items[i], *node = next->nodes.items[i];
    free(old->task);
    old->task = copy_of(node->task);
    old->child = node->child;
    old->condition = node->condition;
  }
  gpuGraphDestroy(next);
  REQUIRE(!*result, GraphExecUpdateFailure);
  return 0;
}

API host_cudaGraphExecUpdate(Graph *exec, const Graph *graph, cudaGraphExecUpdateResultInfo *info) {
  REQUIRE(info, InvalidValue);
  info->errorFromNode = nullptr;
  return host_hipGraphExecUpdate(exec, graph, (Node **)&info->errorNode, (int *)&info->result);
}
