// The order in which work runs. A task runs as soon as it is given, on the thread that gives it, unless it must
// come after one that has not ended. That happens only with several host threads, or a kernel that waits for the host.
struct Node;

struct Nodes {
  Node **items;
  size_t count;

  Node **begin() const { return items; }
  Node **end() const { return items + count; }
  void add(Node *node) {
    items = (Node **)required(realloc(items, round_up(count + 1, 64) * sizeof node));
    items[count++] = node;
  }

  bool has(const Node *node) const {
    for (const Node *item : *this)
      if (item == node) return true;
    return false;
  }

  void remove(const Node *node) {
    size_t kept = 0;
    for (Node *item : *this)
      if (item != node) items[kept++] = item;
    count = kept;
  }
};

struct Graph {
  Nodes nodes;
  bool is_open; // streams are still adding to it
};

struct Node {
  Graph *graph; // null once it is destroyed
  int type;
  struct Task *task; // or null if it does nothing itself
  Nodes needs;
  Graph *child;
  const Node *original;
  Node *copy; // the latest that was made of it
  bool is_disabled;
};

struct Stream {
  static constexpr u64 LIVE = 0x5354524541;
  u64 state, number;
  unsigned flags;
  int priority;
  Graph *capture;
  Stream *next_capturing;
  Nodes last_nodes; // that the next one captured needs
  cudaLaunchAttributeValue *attributes;
};

struct alignas(16) Task {
  Task *next;
  Stream *stream;
  u64 number, after; // a task of another stream that must end first, or 0
  bool has_started;
  int type;                // of a node that holds it
  size_t size;             // of the data that follows
  void (*run)(void *data); // or null for a kernel, whose data is its Configuration and then its arguments
  char *data() { return (char *)(this + 1); }
};

static Stream default_stream = {Stream::LIVE, 1};
static Task *tasks; // those that have not ended, oldest first
static u64 task_count;
// A kernel's failure is pending until the host waits for something, and then stays until the device is reset.
static int pending_error, sticky_error;

// The API's forms for per-thread default streams call this before and after the plain ones. It returns the old choice.
extern "C" int hook_choose_per_thread_stream(int is_chosen) {
  HostThread *self = host_thread();
  int before = self->prefers_own_stream;
  self->prefers_own_stream = is_chosen;
  return before;
}

static u64 next_stream_number() {
  static u64 last = 1;
  return __atomic_add_fetch(&last, 1, __ATOMIC_RELAXED);
}

static Stream *per_thread_stream() {
  HostThread *self = host_thread();
  if (!self->own_stream) {
    self->own_stream = make<Stream>();
    *self->own_stream = {Stream::LIVE, next_stream_number()};
  }
  return self->own_stream;
}

// Returns null for a handle that is no stream.
static Stream *stream_of(void *handle) {
  if (handle == cudaStreamPerThread || (!handle && host_thread()->prefers_own_stream)) return per_thread_stream();
  if (!handle || handle == cudaStreamLegacy) return &default_stream;
  return ((Stream *)handle)->state == Stream::LIVE ? (Stream *)handle : nullptr;
}

static bool are_ordered(const Stream *a, const Stream *b) {
  return a == b || (a == &default_stream && !(b->flags & cudaStreamNonBlocking)) ||
         (b == &default_stream && !(a->flags & cudaStreamNonBlocking));
}

static bool is_ready(const Task *task) {
  for (const Task *earlier = tasks; earlier != task; earlier = earlier->next)
    if (are_ordered(earlier->stream, task->stream) || earlier->number == task->after) return false;
  return !task->has_started;
}

static void end_task(Task *task) {
  unlink_from(tasks, task);
  free(task);
  note_progress();
  pthread_cond_broadcast(&has_changed);
}

// What a kernel has launched takes its place in its stream, so the host sees it end only when all that has.
static void insert_after(Task *parent, TaskQueue queue) {
  if (!queue.first) return;
  for (Task *task = queue.first; task; task = task->next) {
    task->stream = parent->stream;
    task->number = parent->number;
  }
  queue.last->next = parent->next;
  parent->next = queue.first;
}

static void end_kernel(Launch *launch) {
  insert_after(launch->task, launch->tails);
  insert_after(launch->task, launch->children);
  end_task(launch->task);
  if (int failure = end_launch(launch); !pending_error) pending_error = failure;
}

static void run_ready_tasks() {
  for (Task *task = tasks; task;) {
    if (!is_ready(task)) {
      task = task->next;
      continue;
    }
    task->has_started = true;
    if (pending_error) {
      end_task(task);
    } else if (task->run) {
      running_callbacks++;
      {
        Unlocked unlocked(mutex);
        task->run(task->data());
      }
      running_callbacks--;
      end_task(task);
    } else {
      Launch *launch = begin_launch(*(Configuration *)task->data(), task->data() + sizeof(Configuration));
      launch->task = task;
      if (run_launch(launch)) end_kernel(launch);
    }
    task = tasks;
  }
}

static void finish_in_background(Launch *launch) {
  end_kernel(launch);
  run_ready_tasks();
}

static Task *make_task(void (*run)(void *), size_t size) {
  Task *task = (Task *)make<char>(sizeof(Task) + size);
  task->run = run;
  task->size = size;
  return task;
}

template <class Action> static Task *task_for(Action action, int type = cudaGraphNodeTypeEmpty) {
  Task *task = make_task([](void *data) { (*(Action *)data)(); }, sizeof action);
  __builtin_memcpy(task->data(), &action, sizeof action);
  task->type = type;
  return task;
}

static void append(Task *&list, Task *task) {
  Task **link = &list;
  while (*link) link = &(*link)->next;
  *link = task;
  task->next = nullptr;
}

static Node *add_node(Graph *graph, int type, Task *task, Nodes needs) {
  Node *node = make<Node>();
  node->graph = graph;
  node->type = type;
  node->task = task;
  for (Node *needed : needs) node->needs.add(needed);
  graph->nodes.add(node);
  return node;
}

static void capture(Stream *stream, Task *task) {
  Node *node = add_node(stream->capture, task->type, task, stream->last_nodes);
  stream->last_nodes.count = 0;
  stream->last_nodes.add(node);
}

// Takes a task over, and returns an error. Its number is left in *number.
static int submit(void *handle, Task *task, u64 *number = nullptr) {
  host_thread();
  Locked locked(mutex);
  Stream *stream = stream_of(handle);
  if (!stream || sticky_error) {
    free(task);
    return sticky_error ? sticky_error : cudaErrorInvalidResourceHandle;
  }
  if (stream->capture) {
    capture(stream, task);
    return 0;
  }
  task->stream = stream;
  task->number = ++task_count;
  if (number) *number = task->number;
  append(tasks, task);
  run_ready_tasks();
  return 0;
}

// Waits for the tasks of a stream, or else for the one with a number, or else for all that there are now.
static int await(const Stream *stream, u64 number, bool only_asks = false) {
  Locked locked(mutex);
  for (u64 last = task_count;;) {
    const Task *task = tasks;
    while (task &&
           (task->number > last || (stream ? !are_ordered(task->stream, stream) : number && task->number != number)))
      task = task->next;
    if (!task) break;
    if (only_asks) {
      last_query = nanoseconds_now();
      return cudaErrorNotReady;
    }
    waiting_hosts++;
    pthread_cond_wait(&has_changed, &mutex);
    waiting_hosts--;
  }
  flush_output();
  return sticky_error = pending_error;
}

static int await_device() { return await(nullptr, 0); }

static int submit_and_await(void *handle, Task *task) {
  u64 number = 0;
  int error = submit(handle, task, &number);
  return error || !number ? error : await(nullptr, number);
}
