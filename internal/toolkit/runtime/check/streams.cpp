// The order among the tasks of all streams, and between them and the host.
//
// It follows from the calls that the host has made, and not from when the tasks happen to run. The host's threads
// count as one, so what any of them has waited for is over for all.

// What makes accesses: a task, or the host between two tasks. It has a serial number, and a kernel one for each block.
struct Actor {
  u64 first_serial;
  u64 agent, time;     // its stream or its node of a graph, and its place there
  const Times *after;  // all that is ordered before its end
  const char *site;    // of the call that gave the task
  const char *sites;   // an access holds its own as an offset from this
  int type;            // as of a node
  bool is_blocking;    // the host waits for it, so nothing that is given later can race with it
  bool follows_all;    // nor can anything that was given before
  Configuration configuration;
};

constexpr u64 HOST_AGENT = 0;

static Mutex order_mutex;
static struct {
  // An era ends when the host has waited for everything, and all that follows here is then forgotten.
  u64 era = 1;
  u64 first_serial = 1, next_serial = 1;
  Arena arena;
  Actor *actors; // by their serial numbers. They never move, since workers read them without the mutex
  size_t count;
  const Times *all, *of_blocking_streams;
  const Times *waited;    // by the host
  const Times *handed_on; // by a flag in memory. It counts as over for everyone
} history;

constexpr size_t MOST_ACTORS = 1 << 27;

static Actor *add_actor(Actor actor, u64 serials) {
  if (!history.actors) history.actors = (Actor *)required(map_pages(MOST_ACTORS * sizeof(Actor)));
  if (history.count == MOST_ACTORS) required((Actor *)nullptr);
  actor.first_serial = history.next_serial;
  history.next_serial += serials;
  history.actors[history.count] = actor;
  __atomic_store_n(&history.count, history.count + 1, __ATOMIC_RELEASE);
  return history.actors + history.count - 1;
}

static INLINE bool is_of_earlier_era(u64 serial) { return serial < history.first_serial; }

// Takes a serial number of this era.
HOT static const Actor &actor_with(u64 serial) {
  size_t low = 0, high = __atomic_load_n(&history.count, __ATOMIC_ACQUIRE);
  while (high - low > 1) {
    const size_t middle = (low + high) / 2;
    if (history.actors[middle].first_serial <= serial) low = middle;
    else high = middle;
  }
  return history.actors[low];
}

HOT static bool comes_before(const Actor &earlier, const Actor &later) {
  if (earlier.agent == HOST_AGENT && (later.agent == HOST_AGENT || earlier.time < later.time)) return true;
  const Times *known = later.agent == HOST_AGENT ? history.waited : later.after;
  return time_of(known, earlier.agent) >= earlier.time ||
         time_of(__atomic_load_n(&history.handed_on, __ATOMIC_ACQUIRE), earlier.agent) >= earlier.time;
}

// All that follows is called with order_mutex, unless it takes that.
static const Times *both(const Times *a, const Times *b) { return merged(history.arena, a, b); }
static const Times *times_in(Order order) { return order.era == history.era ? order.times : nullptr; }

// Returns what the next task of a stream will follow.
static const Times *end_of(const Stream *stream) {
  const Times *own = times_in(stream->order);
  if (stream == &default_stream) return both(own, history.of_blocking_streams);
  return is_blocking(stream) ? both(own, times_in(default_stream.order)) : own;
}

static void extend(Stream *stream, const Times *times) {
  stream->order = {both(times_in(stream->order), times), history.era};
  if (is_blocking(stream)) history.of_blocking_streams = both(history.of_blocking_streams, times);
  __atomic_store_n(&history.all, both(history.all, times), __ATOMIC_RELAXED);
}

static void add_actor_for(Task *task, Actor actor) {
  actor.type = task->type;
  actor.sites = actor.site;
  u64 serials = 1;
  if (!task->run) {
    actor.type = cudaGraphNodeTypeKernel;
    actor.configuration = *(const Configuration *)task->data();
    actor.sites = (const char *)actor.configuration.program->tables;
    serials = volume(actor.configuration.grid);
    // Nothing tells what such a kernel sets.
    if (!actor.configuration.program->is_checked) settings.finds_unset = false;
  }
  task->actor = add_actor(actor, serials);
}

// The nodes of a graph go through one stream here, but are ordered only by their edges.
struct Branch {
  const Node *node;
  Order order; // what the node follows, and then its end
};

static void place_in_order(Task *task) {
  Locked locked(order_mutex);
  Branch *branch = host_thread()->branch;
  Actor actor = {};
  actor.agent = branch ? (u64)branch->node : task->stream->number;
  actor.time = history.next_serial;
  actor.site = task->site;
  actor.is_blocking = task->is_blocking;
  const Times *before = both(branch ? times_in(branch->order) : end_of(task->stream), history.waited);
  if (task->type == cudaGraphNodeTypeWaitEvent) before = both(before, times_in(task->event->order));
  actor.follows_all = both(before, history.all) == before;
  actor.after = with_time(history.arena, before, actor.agent, actor.time);
  if (task->type == cudaGraphNodeTypeEventRecord) task->event->order = {actor.after, history.era};
  if (branch) branch->order = {actor.after, history.era};
  extend(task->stream, actor.after);
  add_actor_for(task, actor);
}

// What a kernel launches runs after it, and stands in the order where it does.
static void place_with_parent(Task *task, const Task *parent) {
  if (!parent->actor) return;
  Locked locked(order_mutex);
  add_actor_for(task, *parent->actor);
}

static Order join_orders(Order a, Order b) {
  Locked locked(order_mutex);
  return {both(times_in(a), times_in(b)), history.era};
}

// Takes what the graph follows, and leaves its end there.
static int submit_branches(const Graph *graph, void *stream, Order *order) {
  const Order start = *order;
  for (Node *node : graph->nodes) {
    Branch branch = {node, start};
    for (const Node *needed : node->needs) branch.order = join_orders(branch.order, needed->order);
    if (node->child && !node->condition) TRY(submit_branches(node->child, stream, &branch.order));
    if (Task *task = own_task(node)) {
      host_thread()->branch = &branch;
      const int error = submit(stream, task);
      host_thread()->branch = nullptr;
      TRY(error);
    }
    node->order = branch.order;
    *order = join_orders(*order, branch.order);
  }
  return 0;
}

static int submit_nodes_in_order(const Graph *graph, void *stream) {
  Order order = stream_of(stream)->order;
  for (const Node *node : graph->nodes) order = join_orders(order, node->order); // of the launch before
  const int error = submit_branches(graph, stream, &order);
  Locked locked(order_mutex);
  extend(stream_of(stream), times_in(order));
  return error;
}

// Is called with the runtime's mutex too.
static void note_wait(const Times *times) {
  history.waited = both(history.waited, times);
  if (open_tasks > 0 || both(history.waited, history.all) != history.waited) return;
  history.era++;
  history.first_serial = history.next_serial;
  history.count = 0;
  history.arena.clear();
  history.all = history.of_blocking_streams = history.waited = history.handed_on = nullptr;
}

// Null stands for all streams.
static void note_wait_for_stream(const Stream *stream) {
  Locked locked(order_mutex);
  note_wait(stream ? end_of(stream) : history.all);
}

static void note_wait_for_event(const Event *event) {
  Locked locked(order_mutex);
  note_wait(times_in(event->order));
}

// Someone has read, on purpose, a flag that an actor wrote.
static void hand_on(const Actor &writer) {
  const Times *times = writer.after;
  if (writer.agent == HOST_AGENT) times = history.waited;
  times = with_time(history.arena, times, HOST_AGENT, writer.time);
  __atomic_store_n(&history.handed_on, both(history.handed_on, times), __ATOMIC_RELEASE);
}

// A stream has waited for a word in memory. Anything may have written that.
static void note_wait_for_value() {
  Locked locked(order_mutex);
  const Times *times = with_time(history.arena, history.all, HOST_AGENT, history.next_serial - 1);
  __atomic_store_n(&history.handed_on, both(history.handed_on, times), __ATOMIC_RELEASE);
}

// A copy, a fill or a callback is about to run on this thread.
static void begin_action(const Task *task) {
  host_thread()->actor = task->actor;
  if (task->type != cudaGraphNodeTypeHost || !task->actor) return;
  // A callback may tell the host's other threads by any means that its turn has come.
  Locked locked(order_mutex);
  history.waited = both(history.waited, task->actor->after);
}

static void end_action() { host_thread()->actor = nullptr; }
