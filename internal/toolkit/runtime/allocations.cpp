// The memory that kernels may use, in a tree by address.
enum Memory { DEVICE, MANAGED, PINNED, REGISTERED, HEAP, VARIABLE, MAPPED };

// A pool keeps nothing back, so most of its attributes are only remembered.
struct Pool {
  u64 attributes[cudaMemPoolAttrUsedMemHigh + 1];
};

struct Allocation {
  Allocation *left, *right;
  char *start;
  size_t size, margin; // the margin lies on both sides, and belongs to nothing else
  Memory kind;
  unsigned flags;
  bool is_freed;    // only --check keeps such a one
  const char *name; // of a variable
  char *initial;    // its first value, unless that is all zeros
  u64 number;
  bool synchronizes;             // an attribute of the driver API, which is only remembered
  const struct Context *context; // null for the primary one, unless the program uses the driver API
  Pool *pool;
  struct Advice *advice; // for each page, once there has been any
  // If it has been exported to other processes; see driver/ipc.cpp.
  u64 serial;
  int descriptor;

  // Under --check; see check/shadow.cpp.
  const char *site, *freed_at;
  size_t watched;
  checker::Word *words;
  u8 *marks;

  bool holds(const void *p, size_t bytes) const {
    size_t offset = (const char *)p - start;
    return offset <= size && bytes <= size - offset;
  }
  // The tree is a heap by this, which keeps it balanced.
  u64 priority() const { return ((u64)start * 0x9e3779b97f4a7c15 >> 29) * 0xbf58476d1ce4e5b9; }
};

static Mutex allocations_mutex;
static Allocation *allocations;
static size_t device_bytes, heap_bytes, heap_limit = 8 * KB * KB;

static size_t total_memory() {
  const int physical_pages = 85;
  return sysconf(physical_pages) * PAGE;
}

static void split_tree(Allocation *tree, const char *at, Allocation **below, Allocation **rest) {
  while (tree) {
    if (tree->start < at) {
      *below = tree;
      below = &tree->right;
      tree = tree->right;
    } else {
      *rest = tree;
      rest = &tree->left;
      tree = tree->left;
    }
  }
  *below = *rest = nullptr;
}

static Allocation *join_trees(Allocation *low, Allocation *high) {
  if (!low || !high) return low ? low : high;
  if (low->priority() > high->priority()) {
    low->right = join_trees(low->right, high);
    return low;
  }
  high->left = join_trees(low, high->left);
  return high;
}

static Allocation *add_allocation(Memory kind, char *start, size_t size, size_t margin, unsigned flags) {
  Allocation *a = make<Allocation>(), *below, *above;
  a->kind = kind;
  a->start = start;
  a->size = size;
  a->margin = margin;
  a->flags = flags;
  if (IS_CHECKING) checker::watch_allocation(a);
  Locked locked(allocations_mutex);
  static u64 count;
  a->number = ++count;
  split_tree(allocations, start, &below, &above);
  allocations = join_trees(join_trees(below, a), above);
  return a;
}

static void remove_allocation(Allocation *a) {
  Locked locked(allocations_mutex);
  Allocation **link = &allocations;
  while (*link != a) link = (*link)->start < a->start ? &(*link)->right : &(*link)->left;
  *link = join_trees(a->left, a->right);
}

// Returns the allocation that holds an address, or else one in whose margin it is, or null.
COLD static Allocation *find_allocation(const void *address) {
  const char *p = (const char *)address;
  Allocation *below = nullptr, *above = nullptr;
  Locked locked(allocations_mutex);
  for (Allocation *a = allocations; a;) {
    if (a->start <= p) {
      below = a;
      a = a->right;
    } else {
      above = a;
      a = a->left;
    }
  }
  if (below && p < below->start + below->size + below->margin) return below;
  return above && p >= above->start - above->margin ? above : nullptr;
}

static Allocation *live_allocation(const void *p) {
  Allocation *a = find_allocation(p);
  return a && !a->is_freed && a->holds(p, 1) ? a : nullptr;
}

static bool starts_within(const char *p, size_t size) {
  Locked locked(allocations_mutex);
  const Allocation *a = allocations;
  while (a && size_t(a->start - p) >= size) a = a->start < p ? a->right : a->left;
  return a;
}

static size_t *usage_of(Memory kind) {
  return kind == HEAP ? &heap_bytes : kind == DEVICE || kind == MANAGED ? &device_bytes : nullptr;
}

// As on a GPU, a small overrun hits nothing. Under --check the margins are wide, so that a large one is noticed too.
COLD static void *allocate(Memory kind, size_t size, unsigned flags) {
  size_t limit = kind == HEAP ? heap_limit : total_memory(), *usage = usage_of(kind);
  if (size > limit) return nullptr;
  size_t margin = kind == HEAP ? 32 : is_checking ? round_up(size, PAGE) + 4 * KB * KB : 128 * KB;
  char *base = nullptr;
  if (!usage || __atomic_add_fetch(usage, size, __ATOMIC_RELAXED) <= limit)
    base = kind == HEAP ? (char *)malloc(size + 2 * margin) : map_pages(size + 2 * margin);
  if (!base) {
    if (usage) __atomic_sub_fetch(usage, size, __ATOMIC_RELAXED);
    return nullptr;
  }
  Allocation *a = add_allocation(kind, base + margin, size, margin, flags);
  if (IS_CHECKING) checker::fill_as_unset(a);
  return a->start;
}

// Under --check the addresses are never used again, so that a stale pointer is known for what it is.
COLD static void release(Allocation *a) {
  if (size_t *usage = usage_of(a->kind)) __atomic_sub_fetch(usage, a->size, __ATOMIC_RELAXED);
  if (a->pool) __atomic_sub_fetch(&a->pool->attributes[cudaMemPoolAttrUsedMemCurrent], a->size, __ATOMIC_RELAXED);
  free(a->advice);
  a->is_freed = true;
  if (IS_CHECKING) checker::forget_allocation(a);
  if (a->serial) close(a->descriptor);
  if (is_checking && a->kind != REGISTERED) {
    const int dont_need = 4;
    if (a->kind != HEAP) madvise(a->start, a->size, dont_need);
    return;
  }
  remove_allocation(a);
  if (a->kind == HEAP) free(a->start - a->margin);
  else if (a->kind != REGISTERED) munmap(a->start - a->margin, a->size + 2 * a->margin);
  if (!is_checking) free(a);
}

static void list_live(Allocation *tree, Allocation **found, size_t *count) {
  for (; tree; tree = tree->right) {
    list_live(tree->left, found, count);
    if (tree->kind == VARIABLE || tree->kind == MAPPED || tree->is_freed) continue;
    if (found) found[*count] = tree;
    ++*count;
  }
}

// Returns all but the variables, in an array that the caller frees.
static Allocation **live_allocations(size_t *count) {
  Locked locked(allocations_mutex);
  *count = 0;
  list_live(allocations, nullptr, count);
  Allocation **all = make<Allocation *>(*count + 1);
  *count = 0;
  list_live(allocations, all, count);
  return all;
}

template <class Test> static void release_if(Test is_meant) {
  size_t count;
  Allocation **all = live_allocations(&count);
  for (size_t i = 0; i < count; i++)
    if (is_meant(all[i])) release(all[i]);
  free(all);
}

static void release_everything() {
  if (IS_CHECKING) checker::report_leaks();
  release_if([](const Allocation *) { return true; });
}
