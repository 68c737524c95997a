// Objects of the program whose lives graphs extend. Their records are never freed.
struct UserObject {
  u64 references;
  HostCall destroy;
};

// So many of an object's references belong to a graph.
struct Reference {
  Reference *next;
  UserObject *object;
  u64 count;
};

static void retain_object(UserObject *object, u64 count) {
  __atomic_add_fetch(&object->references, count, __ATOMIC_RELAXED);
}

static void release_object(UserObject *object, u64 count) {
  if (__atomic_sub_fetch(&object->references, count, __ATOMIC_ACQ_REL) == 0) object->destroy();
}

static bool can_count(const UserObject *object, unsigned count) {
  return object && object->references > 0 && count > 0 && count <= __INT_MAX__;
}

API gpuUserObjectCreate(UserObject **out, void *data, void (*destroy)(void *), unsigned count, unsigned flags) {
  const UserObject object = {count, {destroy, data}};
  REQUIRE(out && destroy && can_count(&object, count) && flags == cudaUserObjectNoDestructorSync, InvalidValue);
  *out = make<UserObject>();
  return give(*out, object);
}

API gpuUserObjectRetain(UserObject *object, unsigned count) {
  REQUIRE(can_count(object, count), InvalidValue);
  retain_object(object, count);
  return 0;
}

API gpuUserObjectRelease(UserObject *object, unsigned count) {
  REQUIRE(can_count(object, count) && count <= object->references, InvalidValue);
  release_object(object, count);
  return 0;
}

// Makes one that counts 0 if there is none.
static Reference *reference_of(Graph *graph, UserObject *object) {
  for (Reference *r = graph->references; r; r = r->next)
    if (r->object == object) return r;
  Reference *added = make<Reference>();
  *added = {graph->references, object, 0};
  return graph->references = added;
}

API gpuGraphRetainUserObject(Graph *graph, UserObject *object, unsigned count, unsigned flags) {
  REQUIRE(graph && can_count(object, count) && flags <= cudaGraphUserObjectMove, InvalidValue);
  if (flags != cudaGraphUserObjectMove) retain_object(object, count);
  reference_of(graph, object)->count += count;
  return 0;
}

API gpuGraphReleaseUserObject(Graph *graph, UserObject *object, unsigned count) {
  REQUIRE(graph && can_count(object, count) && count <= reference_of(graph, object)->count, InvalidValue);
  reference_of(graph, object)->count -= count;
  release_object(object, count);
  return 0;
}

static void copy_references(Graph *to, const Graph *from) {
  for (const Reference *r = from->references; r; r = r->next) {
    retain_object(r->object, r->count);
    reference_of(to, r->object)->count += r->count;
  }
}

// The objects stay until the graph's last launch has ended.
static void drop_references(Graph *graph, Mark last_launch) {
  Reference *first = graph->references;
  if (!first) return;
  graph->references = nullptr;
  auto drop = [=] {
    for (Reference *r = first, *next; r; r = next) {
      next = r->next;
      if (r->count > 0) release_object(r->object, r->count);
      free(r);
    }
  };
  {
    Locked locked(mutex);
    if (!last_launch.is_reached()) {
      Task *task = task_for_callback(drop);
      task->outlives_failure = true;
      enqueue(last_launch.stream, task);
      return offer_tasks();
    }
  }
  drop();
}
