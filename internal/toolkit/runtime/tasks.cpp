// The work that streams hold, when each piece may start, and which thread runs it.
//
// The servers take each task when it is ready, so streams run side by side and apart from the host. A thread of the
// host that waits for a task runs it itself if no server has begun to, which spares a small one the changes of thread.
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

struct Stream {
  static constexpr u64 LIVE = 0x5354524541;
  u64 state, number;
  unsigned flags;
  int priority;
  TaskQueue tasks; // those that have not ended
  Stream *next;    // of those that have any
  struct Graph *capture;
  Stream *next_capturing;
  Nodes last_nodes; // that the next one captured needs
  cudaLaunchAttributeValue *attributes;
  struct Context *context;
  checker::Order order;
};

// A point in a stream: the end of its tasks up to a number.
struct Mark {
  Stream *stream;
  u64 number;

  bool is_reached() const;
};

// Counts the records of an event that several processes have, and how many of those have been reached.
struct SharedEvent {
  u64 recorded, reached;

  u64 latest() const { return __atomic_load_n(&recorded, __ATOMIC_ACQUIRE); }
  bool has_reached(u64 record) const { return __atomic_load_n(&reached, __ATOMIC_ACQUIRE) >= record; }
  void await(u64 record) const {
    while (!has_reached(record)) sleep_for(50 * MICROSECOND);
  }
};

struct Event {
  static constexpr u64 LIVE = 0x4556454e54;
  u64 state, number;
  unsigned flags;
  Mark mark; // of its latest record
  u64 time;
  struct Graph *capture; // in which it was last recorded
  Nodes last_nodes;
  checker::Order order;
  SharedEvent *shared; // or null
};

struct alignas(16) Task {
  Task *next;
  Stream *stream;
  u64 number;
  Mark after;   // what must be reached first
  Event *event; // that it records or waits for, as its type says
  bool has_started, is_awaited;
  bool is_blocking;        // the call that gives it waits for it
  bool is_brief;           // the thread that gives it runs it if it is ready
  bool outlives_failure;   // it runs even after a kernel has failed
  int type;                // of a node that holds it
  size_t size;             // of the data that follows
  void (*run)(void *data); // or null for a kernel, whose data is its Configuration and then its arguments
  // Under --check:
  const char *site; // of the call that made it
  const checker::Actor *actor;
  char *data() { return (char *)(this + 1); }
};

bool Mark::is_reached() const { return !stream || !stream->tasks.first || stream->tasks.first->number > number; }

static Stream default_stream = {Stream::LIVE, 1};
static Stream *busy_streams;
static u64 task_count;
static unsigned open_tasks, running_kernels;
static bool has_sentry; // a server will soon look for tasks without being called
// A kernel's failure is pending until the host waits for something, and then stays until the device is reset.
static int pending_error, sticky_error;

static Task *make_task(void (*run)(void *), size_t size) {
  Task *task = (Task *)make<char>(sizeof(Task) + size);
  task->run = run;
  task->size = size;
  if (IS_CHECKING) task->site = host_thread()->site;
  return task;
}

template <class Action> static Task *task_for(Action action, int type = cudaGraphNodeTypeEmpty) {
  Task *task = make_task([](void *data) { (*(Action *)data)(); }, sizeof action);
  __builtin_memcpy(task->data(), &action, sizeof action);
  task->type = type;
  return task;
}

// It does nothing but take a place in the order.
static Task *task_for_event(Event *event, int type) {
  Task *task = task_for([] {}, type);
  task->event = event;
  task->is_brief = true;
  return task;
}

static bool is_blocking(const Stream *stream) { return !(stream->flags & cudaStreamNonBlocking); }

static bool are_ordered(const Stream *a, const Stream *b) {
  return a == b || (a == &default_stream && is_blocking(b)) || (b == &default_stream && is_blocking(a));
}

// Takes the first task of a stream.
static bool is_ready(const Task *task) {
  const unsigned most_kernels = 128; // as on NVIDIA's GPUs
  if (task->has_started || !task->after.is_reached() || (!task->run && running_kernels >= most_kernels)) return false;
  if (task->stream != &default_stream)
    return !is_blocking(task->stream) || Mark{&default_stream, task->number}.is_reached();
  for (const Stream *other = busy_streams; other; other = other->next)
    if (is_blocking(other) && other->tasks.first->number < task->number) return false;
  return true;
}

// Returns the oldest, or null.
static Task *find_ready_task() {
  Task *found = nullptr;
  for (const Stream *stream = busy_streams; stream; stream = stream->next) {
    Task *task = stream->tasks.first;
    if ((!found || task->number < found->number) && is_ready(task)) found = task;
  }
  return found;
}

// Sees to it that a server will take the tasks that are ready.
static void offer_tasks() {
  if (!has_sentry && find_ready_task()) call_servers(1);
}

static void enqueue(Stream *stream, Task *task) {
  task->stream = stream;
  task->number = ++task_count;
  task->next = nullptr;
  if (IS_CHECKING) checker::place_in_order(task);
  if (task->type == cudaGraphNodeTypeWaitEvent) task->after = task->event->mark;
  if (task->type == cudaGraphNodeTypeEventRecord) {
    task->event->mark = {stream, task->number};
    task->event->capture = nullptr;
  }
  if (stream->tasks.first) stream->tasks.last->next = task;
  else {
    stream->tasks.first = task;
    stream->next = busy_streams;
    busy_streams = stream;
  }
  stream->tasks.last = task;
  open_tasks++;
}

static void end_task(Task *task) {
  // A record that a later one has replaced no longer sets the time.
  if (task->type == cudaGraphNodeTypeEventRecord && task->event->mark.number == task->number)
    task->event->time = nanoseconds_now();
  Stream *stream = task->stream;
  stream->tasks.first = task->next;
  if (!task->next) unlink_from(busy_streams, stream);
  if (task->is_awaited) pthread_cond_broadcast(&has_changed);
  free(task);
  open_tasks--;
  note_progress();
}

// What a kernel has launched takes its place in its stream, so the host sees it end only when all that has.
static void insert_after(Task *parent, TaskQueue queue) {
  if (!queue.first) return;
  for (Task *task = queue.first; task; task = task->next) {
    task->stream = parent->stream;
    task->number = parent->number;
    if (IS_CHECKING) checker::place_with_parent(task, parent);
    open_tasks++;
  }
  if (!parent->next) parent->stream->tasks.last = queue.last;
  queue.last->next = parent->next;
  parent->next = queue.first;
}

static void end_kernel(Launch *launch) {
  insert_after(launch->task, launch->tails);
  insert_after(launch->task, launch->children);
  end_task(launch->task);
  running_kernels--;
  if (IS_CHECKING) checker::forget_flags(launch);
  const int failure = end_launch(launch);
  if (!failure || pending_error) return;
  // A failure ends all that runs on the device, which may be waiting for this kernel.
  pending_error = failure;
  for (Launch *other = launches; other; other = other->next)
    __atomic_store_n(&other->failure, failure, __ATOMIC_RELAXED);
}

// Is called with the mutex. A kernel may still be running on other threads when it returns.
static void run_task(Task *task) {
  task->has_started = true;
  if (pending_error && !task->outlives_failure) return end_task(task);
  if (!task->is_brief) offer_tasks();
  if (!task->run) {
    Launch *launch = begin_launch(*(Configuration *)task->data(), task->data() + sizeof(Configuration));
    launch->task = task;
    running_kernels++;
    return run_launch(launch);
  }
  running_actions++;
  {
    Unlocked unlocked(mutex);
    if (IS_CHECKING) checker::begin_action(task);
    task->run(task->data());
    if (IS_CHECKING) checker::end_action();
  }
  running_actions--;
  end_task(task);
}

static void wake_up() {
  if (calls) calls--;
  else idle_servers--;
}

// While the host keeps giving tasks, one server looks for them now and then. Waking it for each would take longer
// than a small kernel does.
static void await_call() {
  static u64 tasks_seen;
  idle_servers++;
  if (!has_sentry && tasks_seen != task_count) {
    tasks_seen = task_count;
    has_sentry = true;
    wait_at_most(has_work, mutex, 250 * MICROSECOND);
    has_sentry = false;
  } else {
    while (!calls) pthread_cond_wait(&has_work, &mutex);
  }
  wake_up();
}

static void *serve(void *) {
  host_thread()->is_server = true;
  Locked locked(mutex);
  wake_up();
  for (;;) {
    Launch *launch = launches;
    while (launch && !launch->workers_wanted) launch = launch->next;
    if (launch) {
      launch->workers_wanted--;
      offer_tasks();
      work(launch);
    } else if (Task *task = find_ready_task()) run_task(task);
    else await_call();
  }
}
