// Streams, events, callbacks, and capturing from streams into graphs.

// The records of streams and events are never freed, so that a stale handle gives an error.
static bool is_event(const Event *e) { return is_live(e); }

API gpuStreamCreateWithPriority(Stream **out, unsigned flags, int priority) {
  REQUIRE(out && flags <= cudaStreamNonBlocking, InvalidValue);
  TRY(sticky());
  *(*out = make<Stream>()) = {Stream::LIVE, next_handle_number(), flags, most(-1, least(priority, 0))};
  (*out)->context = host_thread()->context;
  return 0;
}
API gpuStreamCreateWithFlags(Stream **out, unsigned flags) { return gpuStreamCreateWithPriority(out, flags, 0); }
API gpuStreamCreate(Stream **out) { return gpuStreamCreateWithFlags(out, 0); }

API gpuStreamDestroy(void *stream) {
  REQUIRE((size_t)stream > 2 && stream_of(stream), InvalidResourceHandle);
  Locked locked(mutex);
  Stream *s = stream_of(stream);
  if (s->capture && s->capture->origin == s) close_capture(s->capture);
  s->state = 0;
  return record(sticky());
}

template <class T> static int give(T *out, T value) {
  REQUIRE(out, InvalidValue);
  *out = value;
  return 0;
}

#define REQUIRE_STREAM(handle) REQUIRE(stream_of(handle), InvalidResourceHandle)

API gpuStreamGetFlags(void *stream, unsigned *out) {
  REQUIRE_STREAM(stream);
  return give(out, stream_of(stream)->flags);
}
API gpuStreamGetPriority(void *stream, int *out) {
  REQUIRE_STREAM(stream);
  return give(out, stream_of(stream)->priority);
}
API gpuStreamGetId(void *stream, u64 *out) {
  REQUIRE_STREAM(stream);
  return give(out, stream_of(stream)->number);
}
API gpuStreamGetDevice(void *stream, int *out) {
  REQUIRE_STREAM(stream);
  return give(out, 0);
}

// Attributes are hints, such as what to keep in the cache. They are only remembered.
static cudaLaunchAttributeValue *attribute_of(void *handle, unsigned name) {
  const unsigned names = 32;
  Stream *stream = stream_of(handle);
  Locked locked(mutex);
  if (stream && !stream->attributes) stream->attributes = make<cudaLaunchAttributeValue>(names);
  return stream && name < names ? stream->attributes + name : nullptr;
}

API gpuStreamSetAttribute(void *stream, unsigned name, const cudaLaunchAttributeValue *value) {
  REQUIRE(value, InvalidValue);
  return give(attribute_of(stream, name), *value);
}
API gpuStreamGetAttribute(void *stream, unsigned name, cudaLaunchAttributeValue *out) {
  REQUIRE(attribute_of(stream, name), InvalidValue);
  return give(out, *attribute_of(stream, name));
}

API gpuStreamCopyAttributes(void *to, void *from) {
  REQUIRE_STREAM(to);
  REQUIRE_STREAM(from);
  for (unsigned name = 0; attribute_of(from, name); name++) *attribute_of(to, name) = *attribute_of(from, name);
  return 0;
}

API gpuDeviceGetStreamPriorityRange(int *lowest, int *highest) {
  if (lowest) *lowest = 0;
  if (highest) *highest = -1;
  return 0;
}

static int await_stream(void *handle, Patience patience) {
  REQUIRE_STREAM(handle);
  const Stream *stream = stream_of(handle);
  Locked locked(mutex);
  TRY(check_not_capturing(stream));
  TRY(check_unsafe_call());
  return record(await_streams(stream, patience));
}

API gpuStreamSynchronize(void *stream) { return await_stream(stream, WAIT); }
API gpuStreamQuery(void *stream) { return await_stream(stream, ASK); }

API gpuDeviceSynchronize() {
  Locked locked(mutex);
  TRY(invalidate_if(cudaErrorStreamCaptureUnsupported, [](const Stream *) { return true; }));
  return record(await_streams(nullptr, WAIT));
}
API gpuThreadSynchronize() { return gpuDeviceSynchronize(); }

template <class Call> struct Callback {
  Call call;
  void operator()() const {
    flush_output();
    host_thread()->is_in_callback = true;
    call();
    host_thread()->is_in_callback = false;
  }
};

template <class Call> static Task *task_for_callback(Call call) {
  return task_for(Callback<Call>{call}, cudaGraphNodeTypeHost);
}

struct HostCall {
  void (*function)(void *);
  void *data;
  void operator()() const { function(data); }
};

API gpuLaunchHostFunc(void *stream, void (*function)(void *), void *data) {
  REQUIRE(function, InvalidValue);
  return record(submit(stream, task_for_callback(HostCall{function, data})));
}

// Unlike a host function, such a callback cannot be captured, and is told of a failure before it.
API gpuStreamAddCallback(void *stream, void (*function)(void *, int, void *), void *data, unsigned flags) {
  REQUIRE(function && flags == 0, InvalidValue);
  REQUIRE_STREAM(stream);
  {
    Locked locked(mutex);
    TRY(check_not_capturing(stream_of(stream)));
  }
  Task *task = task_for_callback([=] { function(stream, __atomic_load_n(&pending_error, __ATOMIC_RELAXED), data); });
  task->outlives_failure = true;
  return record(submit(stream, task));
}

API gpuEventCreateWithFlags(Event **out, unsigned flags) {
  const unsigned hip_scopes = 0xe0000000;
  REQUIRE(out && (flags & ~hip_scopes) < 2 * cudaEventInterprocess, InvalidValue);
  REQUIRE(!(flags & cudaEventInterprocess) || flags & cudaEventDisableTiming, InvalidValue);
  TRY(sticky());
  *(*out = make<Event>()) = {Event::LIVE, next_handle_number(), flags};
  return 0;
}
API gpuEventCreate(Event **out) { return gpuEventCreateWithFlags(out, 0); }

API gpuEventDestroy(Event *e) {
  REQUIRE(is_event(e), InvalidResourceHandle);
  e->state = 0;
  return record(sticky());
}

static int record_shared(SharedEvent *shared, void *stream) {
  REQUIRE(!stream_of(stream)->capture, StreamCaptureUnsupported);
  const u64 number = __atomic_add_fetch(&shared->recorded, 1, __ATOMIC_ACQ_REL);
  Task *task = task_for([=] { __atomic_fetch_max(&shared->reached, number, __ATOMIC_RELEASE); });
  task->outlives_failure = true;
  const int error = submit(stream, task);
  if (error) __atomic_fetch_max(&shared->reached, number, __ATOMIC_RELEASE); // so that nobody waits for ever
  return record(error);
}

// While a stream captures, an event only ties streams together, unless it is marked as external.
API gpuEventRecordWithFlags(Event *e, void *handle, unsigned flags) {
  REQUIRE(is_event(e) && stream_of(handle), InvalidResourceHandle);
  REQUIRE(flags <= cudaEventRecordExternal, InvalidValue);
  if (e->shared) TRY(record_shared(e->shared, handle));
  const Stream *stream = stream_of(handle);
  if (!stream->capture || flags == cudaEventRecordExternal)
    return record(submit(handle, task_for_event(e, cudaGraphNodeTypeEventRecord)));
  Locked locked(mutex);
  REQUIRE(!stream->capture->is_invalidated, StreamCaptureInvalidated);
  e->capture = stream->capture;
  e->last_nodes.count = 0;
  for (Node *node : stream->last_nodes) e->last_nodes.add(node);
  return 0;
}
API gpuEventRecord(Event *e, void *stream) { return gpuEventRecordWithFlags(e, stream, 0); }

static int await_event(Event *e, Patience patience) {
  REQUIRE(is_event(e), InvalidResourceHandle);
  REQUIRE(!host_thread()->is_in_callback, NotPermitted);
  if (e->shared && patience == ASK) REQUIRE(e->shared->has_reached(e->shared->latest()), NotReady);
  else if (e->shared) e->shared->await(e->shared->latest());
  Locked locked(mutex);
  if (e->capture) return record(invalidate(e->capture, cudaErrorCapturedEvent));
  TRY(check_unsafe_call());
  if (patience == ASK && !e->mark.is_reached()) return answer_not_ready();
  await_mark(e->mark);
  if (IS_CHECKING) checker::note_wait_for_event(e);
  return record(deliver_results());
}

API gpuEventSynchronize(Event *e) { return await_event(e, WAIT); }
API gpuEventQuery(Event *e) { return await_event(e, ASK); }

static bool is_timed(const Event *e) {
  return is_event(e) && (e->mark.stream || e->capture) && !(e->flags & cudaEventDisableTiming);
}

API gpuEventElapsedTime(float *milliseconds, Event *start, Event *end) {
  REQUIRE(milliseconds, InvalidValue);
  REQUIRE(is_timed(start) && is_timed(end), InvalidResourceHandle);
  Locked locked(mutex);
  REQUIRE(!start->capture && !end->capture, CapturedEvent);
  if (!start->mark.is_reached() || !end->mark.is_reached()) return answer_not_ready();
  if (IS_CHECKING) {
    checker::note_wait_for_event(start);
    checker::note_wait_for_event(end);
  }
  TRY(deliver_results());
  return give(milliseconds, float(long(end->time - start->time) / double(MILLISECOND)));
}
API gpuEventElapsedTime_v2(float *milliseconds, Event *start, Event *end) {
  return gpuEventElapsedTime(milliseconds, start, end);
}

static void also_need(Stream *stream, Nodes nodes) {
  for (Node *node : nodes)
    if (!stream->last_nodes.has(node)) stream->last_nodes.add(node);
}

// Waiting for an event of a capture makes the stream a part of that.
static int wait_in_capture(Stream *stream, const Event *e) {
  Locked locked(mutex);
  Graph *graph = e->capture;
  if (!graph || !graph->origin)
    return e->mark.stream && !graph ? invalidate(stream->capture, cudaErrorStreamCaptureIsolation) : 0;
  if (stream == &default_stream) return invalidate(graph, cudaErrorStreamCaptureImplicit);
  if (stream->capture && stream->capture != graph) {
    invalidate(stream->capture, 0);
    return invalidate(graph, cudaErrorStreamCaptureMerge);
  }
  if (graph->is_invalidated) return cudaErrorStreamCaptureInvalidated;
  if (!stream->capture) join_capture(stream, graph);
  also_need(stream, e->last_nodes);
  return 0;
}

API gpuStreamWaitEvent(void *handle, Event *e, unsigned flags) {
  REQUIRE(is_event(e) && stream_of(handle), InvalidResourceHandle);
  REQUIRE(flags <= cudaEventWaitExternal, InvalidValue);
  if (const SharedEvent *shared = e->shared)
    return record(submit(handle, task_for([shared, latest = shared->latest()] { shared->await(latest); })));
  Stream *stream = stream_of(handle);
  if (flags != cudaEventWaitExternal && (stream->capture || e->capture)) return record(wait_in_capture(stream, e));
  return record(submit(handle, task_for_event(e, cudaGraphNodeTypeWaitEvent)));
}

static bool is_capture_mode(int mode) {
  return mode >= cudaStreamCaptureModeGlobal && mode <= cudaStreamCaptureModeRelaxed;
}

API gpuStreamBeginCaptureToGraph(void *handle, Graph *graph, Node **needs, const void *edge_data, size_t count,
                                 int mode) {
  REQUIRE_STREAM(handle);
  REQUIRE(graph && (needs || !count) && is_capture_mode(mode), InvalidValue);
  REQUIRE(!edge_data, NotSupported);
  for (const Node *node : Nodes{needs, count}) REQUIRE(node && node->graph == graph, InvalidValue);
  Stream *stream = stream_of(handle);
  REQUIRE(stream != &default_stream, StreamCaptureUnsupported);
  Locked locked(mutex);
  REQUIRE(!stream->capture && !graph->origin, IllegalState);
  graph->origin = stream;
  graph->thread = host_thread();
  graph->mode = mode;
  graph->is_invalidated = false;
  join_capture(stream, graph);
  also_need(stream, {needs, count});
  return 0;
}

API gpuStreamBeginCapture(void *stream, int mode) {
  return gpuStreamBeginCaptureToGraph(stream, make<Graph>(), nullptr, nullptr, 0, mode);
}

API gpuStreamEndCapture(void *handle, Graph **out) {
  REQUIRE_STREAM(handle);
  const Stream *stream = stream_of(handle);
  Locked locked(mutex);
  Graph *graph = stream->capture;
  if (out) *out = nullptr;
  REQUIRE(graph, IllegalState);
  if (graph->origin != stream) return record(invalidate(graph, cudaErrorStreamCaptureUnmatched));
  REQUIRE(graph->thread == host_thread() || graph->mode == cudaStreamCaptureModeRelaxed, StreamCaptureWrongThread);
  const bool has_joined = is_joined(graph);
  close_capture(graph);
  REQUIRE(!graph->is_invalidated, StreamCaptureInvalidated);
  REQUIRE(has_joined, StreamCaptureUnjoined);
  return out ? give(out, graph) : 0; // the caller may have given the graph at the start
}

API gpuStreamIsCapturing(void *handle, int *out) {
  REQUIRE_STREAM(handle);
  const Stream *stream = stream_of(handle);
  Locked locked(mutex);
  // This use of the legacy stream invalidates nothing.
  for (const Stream *other = capturing_streams; other; other = other->next_capturing)
    REQUIRE(stream != &default_stream || !is_blocking(other), StreamCaptureImplicit);
  if (!stream->capture) return give<int>(out, cudaStreamCaptureStatusNone);
  return give<int>(out, stream->capture->is_invalidated ? cudaStreamCaptureStatusInvalidated
                                                        : cudaStreamCaptureStatusActive);
}

API gpuStreamGetCaptureInfo_v2(void *handle, int *status, u64 *id, Graph **graph, Node ***needs, size_t *count) {
  TRY(gpuStreamIsCapturing(handle, status));
  const Stream *stream = stream_of(handle);
  if (id) *id = (u64)stream->capture;
  if (graph) *graph = stream->capture;
  if (needs) *needs = stream->last_nodes.items;
  if (count) *count = stream->last_nodes.count;
  return 0;
}
API host_hipStreamGetCaptureInfo(void *stream, int *status, u64 *id) {
  return gpuStreamGetCaptureInfo_v2(stream, status, id, nullptr, nullptr, nullptr);
}

API gpuStreamUpdateCaptureDependencies(void *handle, Node **needs, size_t count, unsigned flags) {
  REQUIRE_STREAM(handle);
  Stream *stream = stream_of(handle);
  REQUIRE(stream->capture, IllegalState);
  REQUIRE(flags <= cudaStreamSetCaptureDependencies && (needs || !count), InvalidValue);
  for (const Node *node : Nodes{needs, count}) REQUIRE(node && node->graph == stream->capture, InvalidValue);
  if (flags == cudaStreamSetCaptureDependencies) stream->last_nodes = {};
  also_need(stream, {needs, count});
  return 0;
}

API gpuThreadExchangeStreamCaptureMode(int *mode) {
  REQUIRE(mode && is_capture_mode(*mode), InvalidValue);
  int old = host_thread()->capture_mode;
  host_thread()->capture_mode = *mode;
  return give(mode, old);
}
