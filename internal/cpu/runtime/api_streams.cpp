// Streams, events, callbacks, and graphs that are captured from streams.
struct Event {
  static constexpr u64 LIVE = 0x4556454e54;
  u64 state;
  unsigned flags;
  u64 task; // that records it, or 0
  u64 time;
  Graph *capture; // in which it was last recorded
};

static Stream *capturing_streams;

// The records of streams and events are never freed, so that a stale handle gives an error.
static bool is_event(const Event *e) { return e && e->state == Event::LIVE; }

API gpuStreamCreateWithPriority(Stream **out, unsigned flags, int priority) {
  static u64 count = 2;
  REQUIRE(out && flags <= cudaStreamNonBlocking, InvalidValue);
  TRY(sticky());
  *(*out = make<Stream>()) = {Stream::LIVE, __atomic_add_fetch(&count, 1, __ATOMIC_RELAXED), flags, most(-1, least(priority, 0)), nullptr, nullptr};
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

API gpuStreamGetFlags(void *stream, unsigned *out) { REQUIRE_STREAM(stream); return give(out, stream_of(stream)->flags); }
API gpuStreamGetPriority(void *stream, int *out) { REQUIRE_STREAM(stream); return give(out, stream_of(stream)->priority); }
API gpuStreamGetId(void *stream, u64 *out) { REQUIRE_STREAM(stream); return give(out, stream_of(stream)->number); }
API gpuStreamGetDevice(void *stream, int *out) { REQUIRE_STREAM(stream); return give(out, 0); }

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
  return record(submit(stream, task_for([=] { flush_output(), function(data); })));
}

API gpuStreamAddCallback(void *stream, void (*function)(void *, int, void *), void *data, unsigned flags) {
  REQUIRE(function && flags == 0, InvalidValue);
  return record(submit(stream, task_for([=] { flush_output(), function(stream, 0, data); })));
}

API gpuEventCreateWithFlags(Event **out, unsigned flags) {
  const unsigned hip_scopes = 0xe0000000;
  REQUIRE(out && (flags & ~hip_scopes) < 2 * cudaEventInterprocess, InvalidValue);
  TRY(sticky());
  *(*out = make<Event>()) = {Event::LIVE, flags, 0, 0, nullptr};
  return 0;
}
API gpuEventCreate(Event **out) { return gpuEventCreateWithFlags(out, 0); }

API gpuEventDestroy(Event *e) {
  REQUIRE(is_event(e), InvalidResourceHandle);
  e->state = 0;
  return record(sticky());
}

API gpuEventRecord(Event *e, void *stream) {
  REQUIRE(is_event(e) && stream_of(stream), InvalidResourceHandle);
  if ((e->capture = stream_of(stream)->capture)) return 0;
  return record(submit(stream, task_for([=] { e->time = nanoseconds_now(); }), &e->task));
}
API gpuEventRecordWithFlags(Event *e, void *stream, unsigned) { return gpuEventRecord(e, stream); }

static int await_event(Event *e, bool only_asks) {
  REQUIRE(is_event(e), InvalidResourceHandle);
  return record(e->task ? await(nullptr, e->task, only_asks) : sticky());
}

API gpuEventSynchronize(Event *e) { return await_event(e, false); }
API gpuEventQuery(Event *e) { return await_event(e, true); }

API gpuEventElapsedTime(float *milliseconds, Event *start, Event *end) {
  REQUIRE(milliseconds, InvalidValue);
  REQUIRE(is_event(start) && is_event(end) && start->task && end->task && !((start->flags | end->flags) & cudaEventDisableTiming), InvalidResourceHandle);
  TRY(gpuEventQuery(start));
  TRY(gpuEventQuery(end));
  return give(milliseconds, float(long(end->time - start->time) / double(MILLISECOND)));
}
API gpuEventElapsedTime_v2(float *milliseconds, Event *start, Event *end) { return gpuEventElapsedTime(milliseconds, start, end); }

static void join_capture(Stream *stream, Graph *graph) {
  Locked locked(mutex);
  if (!stream->capture) stream->capture = graph, stream->next_capturing = capturing_streams, capturing_streams = stream;
}

API gpuStreamWaitEvent(void *stream, Event *e, unsigned) {
  REQUIRE(is_event(e) && stream_of(stream), InvalidResourceHandle);
  if (e->capture && e->capture->is_open) return join_capture(stream_of(stream), e->capture), 0;
  Task *task = task_for([] {});
  task->after = e->task;
  return record(submit(stream, task));
}

// A graph is the captured tasks in the order in which they were given, which respects every dependency among them.
API gpuStreamBeginCapture(void *stream, int) {
  REQUIRE_STREAM(stream);
  REQUIRE(stream_of(stream) != &default_stream, StreamCaptureUnsupported);
  REQUIRE(!stream_of(stream)->capture, IllegalState);
  Graph *graph = make<Graph>();
  graph->is_open = true;
  return join_capture(stream_of(stream), graph), 0;
}

API gpuStreamEndCapture(void *stream, Graph **out) {
  REQUIRE_STREAM(stream);
  Graph *graph = stream_of(stream)->capture;
  REQUIRE(graph, IllegalState);
  Locked locked(mutex);
  for (Stream **link = &capturing_streams; *link;) {
    if ((*link)->capture == graph) (*link)->capture = nullptr, *link = (*link)->next_capturing;
    else link = &(*link)->next_capturing;
  }
  graph->is_open = false;
  return give(out, graph);
}

API gpuStreamIsCapturing(void *stream, int *out) { REQUIRE_STREAM(stream); return give(out, int(stream_of(stream)->capture != nullptr)); }

static Task *copy_of(Task *task) { return (Task *)__builtin_memcpy(make_task(nullptr, task->size), task, sizeof(Task) + task->size); }

API gpuGraphClone(Graph **out, const Graph *graph) {
  REQUIRE(out && graph, InvalidValue);
  *out = make<Graph>();
  for (Task *task = graph->tasks; task; task = task->next) append((*out)->tasks, copy_of(task));
  return 0;
}
API gpuGraphInstantiate(Graph **out, const Graph *graph) { return gpuGraphClone(out, graph); }
API gpuGraphInstantiateWithFlags(Graph **out, const Graph *graph) { return gpuGraphClone(out, graph); }
API gpuGraphUpload(const Graph *, void *stream) { REQUIRE_STREAM(stream); return 0; }

API gpuGraphLaunch(const Graph *graph, void *stream) {
  REQUIRE(graph, InvalidValue);
  for (Task *task = graph->tasks; task; task = task->next) TRY(submit(stream, copy_of(task)));
  return 0;
}

// An event may still name the graph, so only its tasks are freed.
API gpuGraphDestroy(Graph *graph) {
  REQUIRE(graph, InvalidValue);
  while (Task *task = graph->tasks) graph->tasks = task->next, free(task);
  return 0;
}
API gpuGraphExecDestroy(Graph *graph) { return gpuGraphDestroy(graph); }
