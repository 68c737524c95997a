// Streams, events, callbacks, and capturing from streams into graphs.
struct Event {
  static constexpr u64 LIVE = 0x4556454e54;
  u64 state;
  unsigned flags;
  u64 task; // that records it, or 0
  u64 time;
  Graph *capture; // in which it was last recorded
  Nodes last_nodes;
};

static Stream *capturing_streams;

// The records of streams and events are never freed, so that a stale handle gives an error.
static bool is_event(const Event *e) { return e && e->state == Event::LIVE; }

API gpuStreamCreateWithPriority(Stream **out, unsigned flags, int priority) {
  REQUIRE(out && flags <= cudaStreamNonBlocking, InvalidValue);
  TRY(sticky());
  *(*out = make<Stream>()) = {Stream::LIVE, next_stream_number(), flags, most(-1, least(priority, 0))};
  return 0;
}
API gpuStreamCreateWithFlags(Stream **out, unsigned flags) { return gpuStreamCreateWithPriority(out, flags, 0); }
API gpuStreamCreate(Stream **out) { return gpuStreamCreateWithFlags(out, 0); }

API gpuStreamDestroy(void *stream) {
  REQUIRE((size_t)stream > 2 && stream_of(stream), InvalidResourceHandle);
  stream_of(stream)->state = 0;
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

API gpuDeviceGetStreamPriorityRange(int *lowest, int *highest) {
  if (lowest) *lowest = 0;
  if (highest) *highest = -1;
  return 0;
}

static int await_stream(void *stream, bool only_asks) {
  REQUIRE_STREAM(stream);
  REQUIRE(!stream_of(stream)->capture, StreamCaptureUnsupported);
  return record(await(stream_of(stream), 0, only_asks));
}

API gpuStreamSynchronize(void *stream) { return await_stream(stream, false); }
API gpuStreamQuery(void *stream) { return await_stream(stream, true); }
API gpuDeviceSynchronize() { return record(await_device()); }
API gpuThreadSynchronize() { return gpuDeviceSynchronize(); }

API gpuLaunchHostFunc(void *stream, void (*function)(void *), void *data) {
  REQUIRE(function, InvalidValue);
  return record(submit(stream, task_for(
                                   [=] {
                                     flush_output();
                                     function(data);
                                   },
                                   cudaGraphNodeTypeHost)));
}

API gpuStreamAddCallback(void *stream, void (*function)(void *, int, void *), void *data, unsigned flags) {
  REQUIRE(function && flags == 0, InvalidValue);
  return record(submit(stream, task_for([=] {
                         flush_output();
                         function(stream, 0, data);
                       })));
}

API gpuEventCreateWithFlags(Event **out, unsigned flags) {
  const unsigned hip_scopes = 0xe0000000;
  REQUIRE(out && (flags & ~hip_scopes) < 2 * cudaEventInterprocess, InvalidValue);
  TRY(sticky());
  *(*out = make<Event>()) = {Event::LIVE, flags};
  return 0;
}
API gpuEventCreate(Event **out) { return gpuEventCreateWithFlags(out, 0); }

API gpuEventDestroy(Event *e) {
  REQUIRE(is_event(e), InvalidResourceHandle);
  e->state = 0;
  return record(sticky());
}

// While a stream captures, an event only ties streams together, unless it is marked as external.
API gpuEventRecordWithFlags(Event *e, void *handle, unsigned flags) {
  REQUIRE(is_event(e) && stream_of(handle), InvalidResourceHandle);
  const Stream *stream = stream_of(handle);
  if ((e->capture = flags & cudaEventRecordExternal ? nullptr : stream->capture)) {
    e->last_nodes.count = 0;
    for (Node *node : stream->last_nodes) e->last_nodes.add(node);
    return 0;
  }
  return record(submit(handle, task_for([=] { e->time = nanoseconds_now(); }, cudaGraphNodeTypeEventRecord), &e->task));
}
API gpuEventRecord(Event *e, void *stream) { return gpuEventRecordWithFlags(e, stream, 0); }

static int await_event(Event *e, bool only_asks) {
  REQUIRE(is_event(e), InvalidResourceHandle);
  return record(e->task ? await(nullptr, e->task, only_asks) : sticky());
}

API gpuEventSynchronize(Event *e) { return await_event(e, false); }
API gpuEventQuery(Event *e) { return await_event(e, true); }

API gpuEventElapsedTime(float *milliseconds, Event *start, Event *end) {
  REQUIRE(milliseconds, InvalidValue);
  REQUIRE(is_event(start) && is_event(end) && (start->task || start->time) && (end->task || end->time) &&
              !((start->flags | end->flags) & cudaEventDisableTiming),
          InvalidResourceHandle);
  TRY(gpuEventQuery(start));
  TRY(gpuEventQuery(end));
  return give(milliseconds, float(long(end->time - start->time) / double(MILLISECOND)));
}
API gpuEventElapsedTime_v2(float *milliseconds, Event *start, Event *end) {
  return gpuEventElapsedTime(milliseconds, start, end);
}

static void join_capture(Stream *stream, Graph *graph) {
  Locked locked(mutex);
  if (!stream->capture) {
    stream->capture = graph;
    stream->next_capturing = capturing_streams;
    capturing_streams = stream;
  }
}

static void also_need(Stream *stream, Nodes nodes) {
  for (Node *node : nodes)
    if (!stream->last_nodes.has(node)) stream->last_nodes.add(node);
}

API gpuStreamWaitEvent(void *stream, Event *e, unsigned) {
  REQUIRE(is_event(e) && stream_of(stream), InvalidResourceHandle);
  if (e->capture && e->capture->is_open) {
    join_capture(stream_of(stream), e->capture);
    also_need(stream_of(stream), e->last_nodes);
    return 0;
  }
  Task *task = task_for([] {});
  task->after = e->task;
  return record(submit(stream, task));
}

API gpuStreamBeginCapture(void *stream, int) {
  REQUIRE_STREAM(stream);
  REQUIRE(stream_of(stream) != &default_stream, StreamCaptureUnsupported);
  REQUIRE(!stream_of(stream)->capture, IllegalState);
  Graph *graph = make<Graph>();
  graph->is_open = true;
  join_capture(stream_of(stream), graph);
  return 0;
}

API gpuStreamEndCapture(void *stream, Graph **out) {
  REQUIRE_STREAM(stream);
  Graph *graph = stream_of(stream)->capture;
  REQUIRE(graph, IllegalState);
  Locked locked(mutex);
  for (Stream **link = &capturing_streams; *link;) {
    if ((*link)->capture == graph) {
      (*link)->capture = nullptr;
      (*link)->last_nodes.count = 0;
      *link = (*link)->next_capturing;
    } else link = &(*link)->next_capturing;
  }
  graph->is_open = false;
  return give(out, graph);
}

API gpuStreamIsCapturing(void *stream, int *out) {
  REQUIRE_STREAM(stream);
  return give(out, int(stream_of(stream)->capture != nullptr));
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
  if (flags == cudaStreamSetCaptureDependencies) stream->last_nodes = {};
  also_need(stream, {needs, count});
  return 0;
}

// No call is forbidden while another thread captures, whatever the mode.
API gpuThreadExchangeStreamCaptureMode(int *mode) {
  REQUIRE(mode, InvalidValue);
  int old = host_thread()->capture_mode;
  host_thread()->capture_mode = *mode;
  return give(mode, old);
}
