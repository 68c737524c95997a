// How the host gives tasks to streams, and waits for them.

// The API's forms for per-thread default streams call this before and after the plain ones. It returns the old choice.
extern "C" int hook_choose_per_thread_stream(int is_chosen) {
  HostThread *self = host_thread();
  int before = self->prefers_own_stream;
  self->prefers_own_stream = is_chosen;
  return before;
}

// Streams and events are numbered as they are made. A reset of the device destroys all that there are.
static u64 last_handle = 1, last_before_reset;

static u64 next_handle_number() { return __atomic_add_fetch(&last_handle, 1, __ATOMIC_RELAXED); }

template <class Handle> static bool is_live(const Handle *handle) {
  return handle && handle->state == Handle::LIVE && handle->number > last_before_reset;
}

static Stream *per_thread_stream() {
  HostThread *self = host_thread();
  if (!self->own_stream) {
    self->own_stream = make<Stream>();
    *self->own_stream = {Stream::LIVE, next_handle_number()};
  }
  return self->own_stream;
}

// Returns null for a handle that is no stream.
static Stream *stream_of(void *handle) {
  if (handle == cudaStreamPerThread || (!handle && host_thread()->prefers_own_stream)) return per_thread_stream();
  if (!handle || handle == cudaStreamLegacy) return &default_stream;
  return is_live((Stream *)handle) ? (Stream *)handle : nullptr;
}

// Returns a task that must end before a mark is reached, and can start, or null. Callbacks are left to the servers.
static Task *find_task_before(Mark mark) {
  for (Stream *stream = busy_streams; stream; stream = stream->next) {
    Task *task = stream->tasks.first;
    const bool is_needed = task->number <= mark.number && are_ordered(stream, mark.stream);
    if (is_needed && task->type != cudaGraphNodeTypeHost && is_ready(task)) return task;
  }
  return nullptr;
}

// Is called with the mutex.
static void await_mark(Mark mark) {
  waiting_hosts++;
  while (!mark.is_reached()) {
    if (Task *task = find_task_before(mark)) {
      run_task(task);
      continue;
    }
    Task *last = mark.stream->tasks.first;
    while (last->next && last->next->number <= mark.number) last = last->next;
    last->is_awaited = true;
    if (find_ready_task()) call_servers(1);
    pthread_cond_wait(&has_changed, &mutex);
  }
  waiting_hosts--;
  offer_tasks();
}

// Is called with the mutex. The work that was given up to a failure is dropped, and the device is then sound again.
static int recover() {
  while (busy_streams) await_mark({busy_streams, task_count});
  const int error = pending_error;
  pending_error = 0;
  return error;
}

// Is called with the mutex, when the host has seen some work end.
static int deliver_results() {
  flush_output();
  if (IS_CHECKING) checker::settle_postponed();
  if (IS_CHECKING && pending_error && checker::goes_on_after_faults()) {
    const int error = recover();
    checker::note_wait_for_stream(nullptr);
    return error;
  }
  return sticky_error = pending_error;
}

// Is called with the mutex.
static int answer_not_ready() {
  last_query = nanoseconds_now();
  offer_tasks();
  // The host is likely to ask again at once, and may share its core with the work.
  Unlocked unlocked(mutex);
  sched_yield();
  return cudaErrorNotReady;
}

enum Patience { WAIT, ASK };

// Is called with the mutex. Waits for the tasks that there are now in a stream, or without one in all.
static int await_streams(const Stream *only, Patience patience) {
  if (host_thread()->is_in_callback) return cudaErrorNotPermitted;
  const u64 last = task_count;
  for (Stream *stream = busy_streams; stream;) {
    const Mark mark = {stream, last};
    if (mark.is_reached() || (only && !are_ordered(stream, only))) {
      stream = stream->next;
      continue;
    }
    if (patience == ASK) return answer_not_ready();
    await_mark(mark);
    stream = busy_streams;
  }
  if (IS_CHECKING) checker::note_wait_for_stream(only);
  return deliver_results();
}

static int await_device() {
  Locked locked(mutex);
  return await_streams(nullptr, WAIT);
}

static bool is_exiting, will_finish_at_exit;

// A program that ends without waiting still gets its output and its reports, unless the work may never end.
static void finish_at_exit() {
  Locked locked(mutex);
  const u64 end = nanoseconds_now() + 5 * SECOND;
  auto is_any_stalled = [] {
    const Launch *launch = launches;
    while (launch && !launch->is_stalled) launch = launch->next;
    return launch != nullptr;
  };
  const bool may_wait = !is_exiting && !host_thread()->is_server;
  is_exiting = true;
  while (may_wait && busy_streams && !is_any_stalled() && nanoseconds_now() < end)
    wait_at_most(has_changed, mutex, MILLISECOND);
}

// Code that is about to be unloaded must not be running.
static void await_kernels_of(const Program *program) {
  Locked locked(mutex);
  for (Stream *stream = busy_streams; stream && !is_exiting;) {
    Task *task = stream->tasks.first;
    while (task && (task->run || ((Configuration *)task->data())->program != program)) task = task->next;
    if (task) await_mark({stream, task->number});
    stream = task ? busy_streams : stream->next;
  }
}

enum Timing { BLOCKING, ASYNC };

static int check_submission(const Stream *stream, Timing timing) {
  if (sticky_error) return sticky_error;
  if (!stream) return cudaErrorInvalidResourceHandle;
  if (host_thread()->is_in_callback) return cudaErrorNotPermitted;
  return timing == BLOCKING ? check_not_capturing(stream) : check_legacy_use(stream);
}

// Takes a task over, and returns an error.
static int submit(void *handle, Task *task, Timing timing = ASYNC) {
  Stream *stream = stream_of(handle);
  Locked locked(mutex);
  if (int error = check_submission(stream, timing)) {
    free(task);
    return error;
  }
  if (stream->capture) return capture(stream, task->type, task);
  if (!will_finish_at_exit) atexit(finish_at_exit);
  will_finish_at_exit = true;
  task->is_blocking = timing == BLOCKING;
  enqueue(stream, task);
  if (timing == BLOCKING) {
    await_mark({stream, task->number});
    if (IS_CHECKING) checker::note_wait_for_stream(stream);
    return deliver_results();
  }
  if (stream->tasks.first != task || !is_ready(task)) return 0;
  if (task->is_brief) run_task(task);
  offer_tasks();
  return 0;
}

// A host that gives work faster than it runs is slowed down, as when a GPU's queue is full.
static void limit_backlog() {
  const unsigned most_tasks = 4096;
  if (__atomic_load_n(&open_tasks, __ATOMIC_RELAXED) > most_tasks) sleep_for(MILLISECOND);
}
