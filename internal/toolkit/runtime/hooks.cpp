// The functions that gocc calls from the code of a kernel, and what the emulations of both vendors' intrinsics share.
#define HOOK extern "C" __attribute__((always_inline))
#define DEVICE_FUNCTION extern "C"
// It gives a thread the same each time, and does nothing else, so a kernel may repeat it; see effects.go.
#define STEADY __attribute__((pure))

static INLINE Thread thread_of(Block *b) {
  Thread t = {};
  t.block_size = b->launch->block;
  t.grid_size = b->launch->grid;
  t.shared = b->shared;
  t.block = b;
  t.launch = b->launch;
  __builtin_assume(t.block_size.x - 1 < MAX_THREADS);
  return t;
}

// Runs the block's threads from the first that has not started, and returns the one that became a fiber, or null.
HOOK Lane *hook_run_threads(Block *b, const char *arguments, void (*kernel)(Thread *, const char *)) {
  Thread t = thread_of(b);
  unsigned *const path = b->path;
  t.block_index = b->index;
  for (unsigned rank = b->started; rank < b->size; rank++) {
    t.lane = b->lanes + rank;
    t.index = t.lane->index;
    t.rank = rank;
    t.path = path;
    t.last_error = 0;
    kernel(&t, arguments);
    if (b->lanes[rank].is_fiber) return b->lanes + rank;
  }
  return nullptr;
}

// See rows.go, guard.go, stride.go and fuse.go.
constexpr unsigned MOST_SLOTS = 8;

HOOK void hook_begin_thread(Thread *t, unsigned x) {
  t->index.x = x;
  t->rank = t->row_rank + x;
  t->lane = t->block->lanes + t->rank;
  t->last_error = 0;
}
HOOK u64 hook_round(Thread *t) { return t->round; }
HOOK bool hook_steer(Thread *t, bool condition, bool assumed) { return t->sweep == ASSUMING ? assumed : condition; }
HOOK bool hook_ends_round(Thread *t) { return t->sweep == ASSUMING; }

// Returns whether the thread is to stop here.
HOOK bool hook_turn(Thread *t, bool is_main) {
  t->strays += !is_main;
  return t->sweep == ASKING;
}

static INLINE char *slot_of(Thread *t, unsigned slot, size_t size) {
  return t->slots + slot * sizeof(u64[STRIDE_WIDTH]) + (t->first_slot + t->index.x) * size;
}
HOOK void hook_save(Thread *t, const void *local, unsigned slot, size_t size) {
  if (t->sweep == ASSUMING) __builtin_memcpy(slot_of(t, slot, size), local, size);
}
HOOK void hook_restore(Thread *t, void *local, unsigned slot, size_t size) {
  if (t->round > 0) __builtin_memcpy(local, slot_of(t, slot, size), size);
}

typedef void Row(Thread *, const char *arguments, unsigned count);

// These take one row of each of the blocks from first up to end.
static INLINE void sweep(Thread *t, const char *arguments, Row *row, Sweep kind, unsigned first, unsigned end) {
  t->sweep = kind;
  t->strays = t->first_slot = 0;
  t->block_index.x = first;
  if (t->is_fused) return row(t, arguments, (end - first) * t->block_size.x);
  for (; t->block_index.x != end; t->block_index.x++, t->first_slot += t->block_size.x) {
    if (kind != ASKING) t->block->index.x = t->block_index.x;
    row(t, arguments, t->block_size.x);
  }
}

static INLINE void run_strided(Thread *t, const char *arguments, Row *row, unsigned first, unsigned end) {
  for (t->round = 0; sweep(t, arguments, row, ASKING, first, end), !t->strays; t->round++)
    sweep(t, arguments, row, ASSUMING, first, end);
  sweep(t, arguments, row, RUNNING, first, end);
}

// Mostly only the outer blocks have threads with nothing to do, so it asks about the inner ones several at a time.
static INLINE void run_guarded(Thread *t, const char *arguments, Row *row, unsigned first, unsigned end) {
  const unsigned enough_threads = 256, most_blocks = most(enough_threads / t->block_size.x, 1u);
  for (unsigned blocks = 1, next; first != end;) {
    sweep(t, arguments, row, ASKING, first, next = first + least(blocks, most(end - first - 1, 1u)));
    if (!t->strays) {
      sweep(t, arguments, row, ASSUMING, first, next);
      first = next;
      blocks = most_blocks;
    } else if (next - first == 1) {
      sweep(t, arguments, row, RUNNING, first, next);
      first = next;
      blocks = 1;
    } else blocks = (next - first) / 2;
  }
}

// Runs a kernel that never waits, for all the blocks that the worker has taken. Those that lie side by side
// go through their rows together, as a loop over an image would, unless each needs the shared memory.
HOOK Lane *hook_run_rows(Block *b, const char *arguments, Row *row, RowForm form, bool uses_shared, bool is_fused) {
  u64 slots[MOST_SLOTS][STRIDE_WIDTH];
  Thread t = thread_of(b);
  const Triple size = t.block_size, grid = t.grid_size;
  const unsigned widest = uses_shared ? 1 : form == STRIDED_ROWS ? STRIDE_WIDTH / size.x : KB * KB;
  t.slots = (char *)slots;
  t.path = b->path;
  t.is_fused = is_fused;
  for (;;) {
    const unsigned first = b->index.x, end = first + least<u64>(b->end - b->number, least(grid.x - first, widest));
    t.block_index = b->index;
    t.row_rank = 0;
    for (t.index.z = 0; t.index.z < size.z; t.index.z++)
      for (t.index.y = 0; t.index.y < size.y; t.index.y++, t.row_rank += size.x) {
        if (form == STRIDED_ROWS) run_strided(&t, arguments, row, first, end);
        else if (form == GUARDED_ROWS) run_guarded(&t, arguments, row, first, end);
        else sweep(&t, arguments, row, RUNNING, first, end);
      }
    if (b->number + (end - first) >= b->end) return nullptr;
    b->number += end - first;
    if ((b->index.x = end) < grid.x) continue;
    b->index.x = 0;
    if (++b->index.y == grid.y) {
      b->index.y = 0;
      b->index.z++;
    }
  }
}

HOOK void hook_set_site(Thread *t, const char *site) { t->site = site; }
HOOK const char *hook_site(Thread *t) { return t->site; }
HOOK unsigned *hook_path(Thread *t) { return t->path; }
HOOK unsigned *hook_extend_path(Thread *t, unsigned *end, unsigned step) {
  *end = step;
  return t->path = end + 1;
}
HOOK char *hook_shared(Thread *t, size_t offset) { return t->shared + offset; }

// A block's stacks take less than 4 GB, so the low half of an address tells where among them it lies; see spaces.go.
HOOK char *device_cpu_local_address(Thread *t, unsigned low) {
  return t->block->stacks + unsigned(low - (size_t)t->block->stacks);
}

static INLINE bool is_shared(const Thread *t, const void *p) {
  return is_within(p, t->shared, t->block->shared_extent);
}
static INLINE bool is_local(const Thread *t, const void *p) {
  return is_within(p, t->block->stacks, LOCAL_EXTENT);
}

// The lanes that have met, and what each brought. It holds until this lane next waits.
struct Meeting {
  Mask lanes;
  const Warp *warp;

  INLINE Mask votes() const { return warp->votes & lanes; }
  INLINE u64 value_of(unsigned lane) const { return lanes >> lane & 1 ? warp->values[lane] : 0; }
};

static INLINE Meeting meeting_of(const Thread *t, Mask lanes) { return {lanes, t->block->warps + t->rank / WARP_SIZE}; }

static INLINE Meeting meet_mask(Thread *t, Operation operation, Mask mask, u64 value) {
  return meeting_of(t, wait_for_mask(t->lane, t->site, operation, mask, value));
}

// Meets the lanes that took the same path.
static INLINE Meeting meet_active(Thread *t, u64 value) {
  return meeting_of(t, wait_for_path(t->lane, t->site, hook_path(t), value, false));
}

// Lets the lanes that took the same path catch up, unless one of the warp is waiting in a loop.
static INLINE void keep_step(Thread *t) { wait_for_path(t->lane, t->site, hook_path(t), 0, true); }

HOOK void hook_keep_step(Thread *t) { keep_step(t); }
HOOK void hook_keep_step_if_shared(Thread *t, const void *p) {
  if (is_shared(t, p)) keep_step(t);
}

static INLINE unsigned sync_block(Thread *t, unsigned number = 0, bool vote = false) {
  return wait_at_barrier(t->lane, t->site, CHECK ? hook_path(t) : nullptr, number, 0, vote);
}

HOOK void hook_observe(Thread *t, const void *p, u64 value) { t->seen += ((u64)p + 1) * (2 * value + 1); }
HOOK u64 hook_seen(Thread *t) { return t->seen; }
HOOK void hook_set_seen(Thread *t, u64 seen) { t->seen = seen; }
HOOK void hook_work(Thread *, Watch *w) { w->may_be_idle = false; }

constexpr unsigned TURN = 256; // a thread lets the others of its block run after so many rounds of a loop

// Any loop that goes on for long may be waiting, whatever else it does, and one that reads the same again and again
// probably is. Its block then makes way for the others, more seldom as the loop goes on, so that one that is in fact
// working loses little.
__attribute__((noinline)) static void end_turn(Block *b, unsigned turns, bool is_repeating) {
  const unsigned many_turns = 16, leading_bits = is_repeating ? 4 : 1;
  if (!turns || (turns < many_turns && !is_repeating)) return;
  if (turns >> __builtin_ctz(turns) >= 1u << leading_bits) return;
  b->long_turns = most(b->long_turns, turns);
  b->is_repeating |= is_repeating;
}

HOOK void hook_poll(Thread *t, Watch *w, bool is_counted) {
  // A counted loop is never idle, and the last few rounds of a turn tell whether it keeps reading the same.
  const unsigned sampled_rounds = 10;
  if (is_counted && !UNLIKELY(w->rounds % TURN >= TURN - sampled_rounds)) {
    w->rounds++;
    return;
  }
  const u64 seen = t->seen - w->seen;
  const bool is_equal = seen == w->seen_in_round;
  const bool is_idle = !is_counted && w->may_be_idle && is_equal && t->clock_reads == w->clock_reads;
  w->seen = t->seen;
  w->seen_in_round = seen;
  w->clock_reads = t->clock_reads;
  w->may_be_idle = true;
  w->idle_rounds = is_idle ? least(w->idle_rounds + 1u, TURN) : 0;
  w->equal_rounds = is_equal ? least(w->equal_rounds + 1u, TURN) : 0;
  if (UNLIKELY(is_idle)) return pause_in_loop(t->lane, t->site, w->idle_rounds < 2);
  if (!is_counted) t->block->has_progressed = true;
  if (UNLIKELY(++w->rounds % TURN == 0)) {
    if (seen) end_turn(t->block, w->rounds / TURN, w->equal_rounds >= (is_counted ? sampled_rounds - 2 : TURN / 2));
    pause_in_loop(t->lane, t->site, true);
  }
}

HOOK void hook_poll_recursion(Thread *t) { hook_poll(t, &t->recursion, true); }

// See denormals.go.
HOOK float hook_flush(Thread *, float x) {
  const unsigned bits = bits_as<unsigned>(x), sign = 0x80000000, exponent = 0x7f800000;
  return bits_as<float>(bits & exponent ? bits : bits & sign);
}

// For an instruction whose emulation makes the access itself.
static INLINE void check_use(Thread *t, const void *p, const void *base, size_t size, unsigned flags) {
  if (CHECK) checker::note_emulated_access(t, (const char *)p, (const char *)base, size, flags);
}

// Waits until a counter that other blocks add to has reached a goal.
static INLINE void await_count(Thread *t, const u64 *counter, u64 goal) {
  for (bool is_first = true; __atomic_load_n(counter, __ATOMIC_ACQUIRE) < goal; is_first = false)
    pause_thread(t->lane, t->site, is_first);
  t->block->has_progressed = true;
}
