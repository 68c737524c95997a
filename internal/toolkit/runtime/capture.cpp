// Streams that capture their work into a graph, and what is forbidden meanwhile.
// A call that breaks a rule invalidates the captures that it conflicts with. All here is called with the mutex.
struct Graph {
  Nodes nodes;
  struct Reference *references; // to the program's objects; see api_user_objects.cpp
  // Of an executable one:
  u64 flags;
  Mark last_launch;
  // Of a capture:
  Stream *origin; // null once it has ended
  const HostThread *thread;
  int mode;
  bool is_invalidated;
};

struct Node {
  Graph *graph; // null once it is destroyed
  int type;
  struct Task *task; // or null if it does nothing itself
  Nodes needs;
  Graph *child;
  struct GraphCondition *condition; // see conditions.cpp
  const Node *original;
  Node *copy; // the latest that was made of it
  bool is_disabled;
  cudaLaunchAttributeValue *attributes; // of a kernel, once any has been set
  checker::Order order; // of its end in the latest launch
};

static Node *add_node(Graph *graph, int type, Task *task, Nodes needs) {
  Node *node = make<Node>();
  node->graph = graph;
  node->type = type;
  node->task = task;
  for (Node *needed : needs) node->needs.add(needed);
  graph->nodes.add(node);
  return node;
}

static Stream *capturing_streams;

static int capture(Stream *stream, int type, Task *task) {
  if (stream->capture->is_invalidated) {
    free(task);
    return cudaErrorStreamCaptureInvalidated;
  }
  Node *node = add_node(stream->capture, type, task, stream->last_nodes);
  stream->last_nodes.count = 0;
  stream->last_nodes.add(node);
  return 0;
}

static void join_capture(Stream *stream, Graph *graph) {
  stream->capture = graph;
  stream->next_capturing = capturing_streams;
  capturing_streams = stream;
}

static void close_capture(Graph *graph) {
  for (Stream **link = &capturing_streams; *link;) {
    Stream *stream = *link;
    if (stream->capture != graph) {
      link = &stream->next_capturing;
      continue;
    }
    stream->capture = nullptr;
    stream->last_nodes.count = 0;
    *link = stream->next_capturing;
  }
  graph->origin = nullptr;
}

// Whether the stream that began a capture has waited for all that the others added to it.
static bool is_joined(Graph *graph) {
  // A node stands after those that it needs, and is here its own copy once it is known to be waited for.
  for (Node *node : graph->nodes) node->copy = nullptr;
  for (Node *node : graph->origin->last_nodes) node->copy = node;
  for (size_t i = graph->nodes.count; i-- > 0;)
    if (graph->nodes.items[i]->copy)
      for (Node *needed : graph->nodes.items[i]->needs) needed->copy = needed;
  for (const Stream *stream = capturing_streams; stream; stream = stream->next_capturing)
    for (const Node *node : stream->last_nodes)
      if (stream->capture == graph && !node->copy) return false;
  return true;
}

static int invalidate(Graph *graph, int error) {
  graph->is_invalidated = true;
  return error;
}

// Invalidates the capture of each stream that is in conflict, and returns the error if there was one.
template <class Test> static int invalidate_if(int error, Test is_in_conflict) {
  int result = 0;
  for (const Stream *stream = capturing_streams; stream; stream = stream->next_capturing)
    if (is_in_conflict(stream)) result = invalidate(stream->capture, error);
  return result;
}

// The legacy stream would have to wait for blocking streams whose work does not run.
static int check_legacy_use(const Stream *stream) {
  return stream == &default_stream ? invalidate_if(cudaErrorStreamCaptureImplicit, is_blocking) : 0;
}

// For a call whose effect a graph would not repeat, such as cudaMalloc. The modes of the thread and of the captures
// say whether it is allowed.
static int check_unsafe_call() {
  const HostThread *self = host_thread();
  if (self->capture_mode == cudaStreamCaptureModeRelaxed) return 0;
  return invalidate_if(cudaErrorStreamCaptureUnsupported, [=](const Stream *stream) {
    const Graph *graph = stream->capture;
    if (graph->thread == self) return graph->mode != cudaStreamCaptureModeRelaxed;
    return graph->mode == cudaStreamCaptureModeGlobal && self->capture_mode == cudaStreamCaptureModeGlobal;
  });
}

// For a call that waits for a stream, or asks about it.
static int check_not_capturing(const Stream *stream) {
  return stream->capture ? invalidate(stream->capture, cudaErrorStreamCaptureUnsupported) : check_legacy_use(stream);
}
