// Runs the conditional nodes of graphs. Such a node's child has a node for each body, whose child that body is.

// What a cudaGraphConditionalHandle points to.
struct GraphCondition {
  static constexpr u64 LIVE = 0x434f4e44;
  u64 state;
  unsigned value, initial;
  bool is_reset; // by each launch
  bool has_node;
  cudaGraphConditionalNodeType type;
};

static Task *copy_of(Task *task) {
  return task ? (Task *)__builtin_memcpy(make_task(nullptr, task->size), task, sizeof(Task) + task->size) : nullptr;
}

static Task *task_for_choice(const Node *conditional);

// Returns a new task for what a node does itself, or null.
static Task *own_task(const Node *node) {
  if (node->condition) return task_for_choice(node);
  return node->is_disabled ? nullptr : copy_of(node->task);
}

// Gives each task that a launch of a graph is made of to a function, until that returns an error.
template <class Take> static int for_each_task(const Graph *graph, Take take) {
  for (const Node *node : graph->nodes) {
    int error = 0;
    if (Task *task = own_task(node)) error = take(task);
    else if (node->child) error = for_each_task(node->child, take);
    if (error) return error;
  }
  return 0;
}

// The chosen body takes the choice's place in its stream. That of a loop is followed by the next choice.
static void choose_body(void *data) {
  const Node *conditional = *(const Node **)data;
  const GraphCondition &condition = *conditional->condition;
  const Nodes bodies = conditional->child->nodes;
  const size_t chosen = condition.type == cudaGraphCondTypeSwitch ? condition.value : !condition.value;
  if (chosen >= bodies.count) return;
  TaskQueue queue = {};
  auto append = [&](Task *task) {
    (queue.last ? queue.last->next : queue.first) = task;
    queue.last = task;
    task->next = nullptr;
    return 0;
  };
  Locked locked(mutex);
  for_each_task(bodies.items[chosen]->child, append);
  if (condition.type == cudaGraphCondTypeWhile) append(task_for_choice(conditional));
  insert_after((Task *)data - 1, queue);
}

static Task *task_for_choice(const Node *conditional) {
  Task *task = make_task(choose_body, sizeof conditional);
  task->type = cudaGraphNodeTypeEmpty;
  *(const Node **)task->data() = conditional;
  return task;
}

static void reset_conditions(Nodes nodes) {
  for (const Node *node : nodes) {
    if (node->condition && node->condition->is_reset) node->condition->value = node->condition->initial;
    if (node->child) reset_conditions(node->child->nodes);
  }
}

// A body may only compute, copy and fill.
static bool has_valid_bodies(const Graph *graph, bool is_in_body = false) {
  for (const Node *node : graph->nodes) {
    const bool works = node->type <= cudaGraphNodeTypeMemset;
    if (is_in_body && !works && !node->child && node->type != cudaGraphNodeTypeEmpty) return false;
    if (node->child && !has_valid_bodies(node->child, is_in_body || node->condition)) return false;
  }
  return true;
}
