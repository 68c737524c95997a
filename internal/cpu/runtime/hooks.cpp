// The functions that gocc calls from the code of a kernel, and what the stand-ins for both vendors' intrinsics share.
#define HOOK extern "C" __attribute__((always_inline))
#define DEVICE_FUNCTION extern "C"

// Runs the block's threads from the first that has not started, and returns the one that became a fiber, or null.
// A kernel that never waits goes on with the worker's other blocks.
HOOK Lane *hook_run_threads(Block *b, const char *arguments, void (*kernel)(Thread *, const char *), bool waits) {
  const Triple size = b->launch->block, grid = b->launch->grid;
  unsigned *const path = b->path;
  Thread t;
  t.block_size = size, t.grid_size = grid, t.shared = b->shared, t.block = b, t.launch = b->launch, t.site = nullptr, t.seen = 0, t.derived = t.base = nullptr;
  __builtin_assume(size.x - 1 < MAX_THREADS);
  for (;;) {
    unsigned rank = waits ? b->started : 0;
    const Triple block_index = b->index;
    Triple at = {rank, 0, 0};
    if (rank >= size.x) at = {rank % size.x, rank / size.x % size.y, rank / size.x / size.y};
    for (; at.z < size.z; at.z++, at.y = 0)
      for (; at.y < size.y; at.y++, at.x = 0)
        for (; at.x < size.x; at.x++, rank++) {
          t.index = at, t.block_index = block_index, t.rank = rank, t.lane = b->lanes + rank, t.path = path;
          kernel(&t, arguments);
          if (waits && b->lanes[rank].is_fiber) return b->lanes + rank;
        }
    if (waits || b->number + 1 >= b->end) return nullptr;
    b->number++;
    if (++b->index.x < grid.x) continue;
    if (b->index.x = 0; ++b->index.y == grid.y) b->index.y = 0, b->index.z++;
  }
}

HOOK void hook_set_site(Thread *t, const char *site) { t->site = site; }
HOOK unsigned *hook_path(Thread *t) { return t->path; }
HOOK void hook_set_path(Thread *t, unsigned *path) { t->path = path; }
HOOK char *hook_shared(Thread *t, size_t offset) { return t->shared + offset; }
HOOK size_t hook_shared_offset(Thread *t, const char *p) { return p - t->shared; }

static INLINE bool is_shared(const Thread *t, const void *p) { return is_within(p, t->shared, t->block->shared_extent); }
static INLINE bool is_local(const Thread *t, const void *p) { return is_within(p, t->block->stacks, MAX_THREADS * STACK_SIZE); }

// The lanes that have met, and what each brought. It holds until this lane next waits.
struct Meeting {
  Mask lanes;
  const Warp *warp;

  INLINE Mask votes() const { return warp->votes & lanes; }
  INLINE u64 value_of(unsigned lane) const { return lanes >> lane & 1 ? warp->values[lane] : 0; }
};

static INLINE Meeting meeting_of(const Thread *t) { return {t->lane->mask, t->block->warps + t->rank / WARP_SIZE}; }

static INLINE Meeting meet_mask(Thread *t, Operation operation, Mask mask, u64 value) {
  wait_for_mask(t->lane, t->site, operation, mask, value);
  return meeting_of(t);
}

// Meets the lanes that took the same path.
static INLINE Meeting meet_active(Thread *t, u64 value) {
  wait_for_path(t->lane, t->site, hook_path(t), value, false);
  return meeting_of(t);
}

// Lets the lanes that took the same path catch up, unless one of the warp is waiting in a loop.
static INLINE void keep_step(Thread *t) { wait_for_path(t->lane, t->site, hook_path(t), 0, true); }

HOOK void hook_keep_step(Thread *t, const void *p) {
  if (is_shared(t, p)) keep_step(t);
}

static INLINE unsigned sync_block(Thread *t, unsigned number = 0, bool vote = false) {
  return wait_at_barrier(t->lane, t->site, CHECK ? hook_path(t) : nullptr, number, 0, vote);
}

// What one run of a loop keeps from round to round; see spin.go.
struct Watch {
  u64 seen, seen_in_round;
  unsigned rounds, idle_rounds;
  bool may_be_idle;
};
static_assert(sizeof(Watch) <= 32, "spin.go allocates it");

HOOK void hook_observe(Thread *t, const void *p, u64 value) { t->seen += ((u64)p + 1) * (2 * value + 1); }
HOOK void hook_work(Thread *, Watch *w) { w->may_be_idle = false; }

HOOK void hook_poll(Thread *t, Watch *w, bool is_counted) {
  const unsigned turn = 256;
  u64 seen = t->seen - w->seen;
  bool is_idle = !is_counted && w->may_be_idle && seen == w->seen_in_round;
  w->seen = t->seen, w->seen_in_round = seen, w->may_be_idle = true;
  w->idle_rounds = is_idle ? least(w->idle_rounds + 1, turn) : 0;
  if (!is_idle && !is_counted) t->block->has_progressed = true;
  if (UNLIKELY(is_idle || ++w->rounds % turn == 0)) pause_thread(t->lane, t->site, w->idle_rounds < 2);
}

#if CHECK
HOOK void hook_access(Thread *t, const char *p, const char *base, size_t size, unsigned flags, unsigned align, u64 value) {
  check_access(t->lane, t->site, p, p == t->derived && base == p ? t->base : base, size, flags, align, value);
}

HOOK void hook_note_base(Thread *t, const char *p, const char *base) { t->derived = p, t->base = base; }

HOOK void hook_access_local(Thread *t, const char *p, const char *start, size_t size, unsigned flags, size_t extent) {
  size_t offset = (size_t)p - (size_t)start;
  if (UNLIKELY(offset > extent || size > extent - offset)) report_local_access(t->lane, t->site, p, start, extent, size, flags);
}

HOOK void hook_fence(Thread *t) { note_fence(t->block, t->rank); }
#endif

// For an instruction whose stand-in makes the access itself.
static INLINE void check_use(Thread *t, const void *p, const void *base, size_t size, unsigned flags) {
#if CHECK
  hook_access(t, (const char *)p, (const char *)base, size, flags, size & -size, 0);
#endif
}

// Waits until a counter that other blocks add to has reached a goal.
static INLINE void await_count(Thread *t, const u64 *counter, u64 goal) {
  for (bool is_first = true; __atomic_load_n(counter, __ATOMIC_ACQUIRE) < goal; is_first = false) pause_thread(t->lane, t->site, is_first);
  t->block->has_progressed = true;
}
