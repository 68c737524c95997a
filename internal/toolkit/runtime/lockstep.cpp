// Runs the blocks of a kernel that lockstep.go has split into steps, each of which is a loop over many threads.
//
// The threads of a block that have come to the same step are a group. Of the groups that need not wait, the one that
// is furthest behind takes its step next, and groups that meet become one. Mostly there is only one.
//
// That fails if threads wait for each other at different steps, or in a loop. The block then dissolves: each thread
// becomes a fiber that takes the same steps alone, until all meet at one barrier again.

// Threads that lie side by side in one row of the block.
struct Run {
  u16 row_rank, first, end, y, z;
};

struct Lockstep;

// Where a value lies that a wait takes or gives.
struct Home {
  enum : size_t { CONSTANT, IN_SLOT, IN_ARRAY } kind;
  size_t number; // the constant, or an offset
};

struct Step {
  // Returns the step that the threads have come to, or DIVERGED.
  unsigned (*run)(const Thread *, const char *arguments, char *frame, char *slots, const Run *, const Run *end);
  size_t may_pause;  // in the middle, and so it takes one thread at a time
  size_t sets_slots; // which threads at earlier steps may still need

  // What the threads do before it. Either function may be null.
  enum : size_t { NOBODY, BLOCK, MASK } waits_for;
  void (*wait_together)(Lockstep &, const Step &);
  void (*wait_alone)(Thread *, const Step &, const char *slots);
  const char *site;
  Home result, mask, value, operation;
};

constexpr unsigned DIVERGED = -1;

// The slots start with one of these, by which a step knows whether it may go straight on to the next.
enum Company : char { SOME, EVERYONE, WHOLE_WARPS };

struct Group {
  unsigned step;
  Mask lanes[MAX_WARPS];
};

// It lies behind a worker's stacks, and so does the frame, since that holds the threads' variables too.
struct Lockstep {
  Block *block;
  Thread thread; // what all threads of the block have in common
  Table<Step> steps;
  const char *arguments;

  Group running;
  const Run *runs, *runs_end; // of the running group
  unsigned waiting_count, whole_count;

  bool is_dissolved;
  bool has_met_again;     // the block is under way, and the running group is to go on
  unsigned at_barrier;    // so many fibers have come to one since it last let them go on
  unsigned interrupted;   // the rank of a thread that has paused in the middle of a step, or MAX_THREADS
  void *interrupted_stack, *adopting_stack;

  Run whole_runs[MAX_THREADS], partial_runs[MAX_THREADS];
  Group waiting[MAX_THREADS]; // the one furthest behind comes last

  alignas(64) char slots[(1 + MAX_THREADS) * MOST_SLOT_BYTES]; // the block's, and then a copy for each fiber
  // The frame starts with the step of each thread, which holds only after DIVERGED or while the block is dissolved.
  alignas(PAGE) u16 places[MAX_THREADS];

  INLINE char *frame() { return (char *)places; }
  INLINE char *slots_of(unsigned rank) { return slots + (1 + rank) * block->launch->kernel->slots_size; }
  template <class T> INLINE T *array(const Home &home) { return (T *)(frame() + home.number); }

  template <class T> INLINE T read(const Home &home, const char *own_slots, unsigned rank) {
    if (home.kind == Home::IN_ARRAY) return array<T>(home)[rank];
    return home.kind == Home::IN_SLOT ? *(const T *)(own_slots + home.number) : (T)home.number;
  }
};
static_assert(sizeof(Lockstep) + MOST_FRAME_BYTES <= LOCKSTEP_ROOM);

static INLINE Lockstep &lockstep_of(Block *b) { return *(Lockstep *)(b->stacks + STACK_COUNT * STACK_SIZE); }

// In a place, it says that the thread has done the wait before that step.
constexpr u16 HAS_WAITED = 0x8000;

// Visits the ranks of a group's threads.
#define EACH_THREAD(rank, s, group) \
  for (unsigned warp_number = 0, rank; warp_number < (s).block->warp_count; warp_number++) \
    EACH_LANE (lane_in_warp, (group).lanes[warp_number]) \
      if (rank = warp_number * WARP_SIZE + lane_in_warp; true)

static INLINE Run run_of(const Lane &lane, unsigned count) {
  const Triple at = lane.index;
  return {u16(lane.rank - at.x), u16(at.x), u16(at.x + count), u16(at.y), u16(at.z)};
}

static INLINE unsigned take_step(Lockstep &s, const Step &step, char *slots, const Run *runs, const Run *end) {
  return step.run(&s.thread, s.arguments, s.frame(), slots, runs, end);
}

static INLINE unsigned take_step_alone(Lockstep &s, const Step &step, char *slots, unsigned rank) {
  const Run run = run_of(s.block->lanes[rank], 1);
  return take_step(s, step, slots, &run, &run + 1);
}

static INLINE Company company_of(const Lockstep &s, const Group &group) {
  if (s.waiting_count > 0) return SOME;
  for (unsigned n = 0; n < s.block->warp_count; n++)
    if (group.lanes[n] && group.lanes[n] != WHOLE_WARP) return EVERYONE;
  return WHOLE_WARPS;
}

// Lists the runs of the running group.
static void find_runs(Lockstep &s) {
  const Block *b = s.block;
  const unsigned width = s.thread.block_size.x;
  Run *end = s.partial_runs;
  for (unsigned n = 0; n < b->warp_count; n++)
    for (Mask left = s.running.lanes[n]; left;) {
      const unsigned first = lowest(left);
      const Lane &lane = b->lanes[n * WARP_SIZE + first];
      const Mask gaps = ~(left >> first);
      const unsigned count = least(gaps ? lowest(gaps) : WARP_SIZE, width - lane.index.x);
      left &= ~lanes_below(first + count);
      const Run run = run_of(lane, count);
      if (end != s.partial_runs && end[-1].row_rank == run.row_rank && end[-1].end == run.first) end[-1].end = run.end;
      else *end++ = run;
    }
  s.slots[0] = company_of(s, s.running);
  s.runs = s.partial_runs;
  s.runs_end = end;
}

// Returns the group that waits at a step, which may be a new and empty one.
static Group &group_at(Lockstep &s, unsigned step) {
  unsigned i = s.waiting_count;
  while (i > 0 && s.waiting[i - 1].step < step) i--;
  if (i > 0 && s.waiting[i - 1].step == step) return s.waiting[i - 1];
  __builtin_memmove(s.waiting + i + 1, s.waiting + i, (s.waiting_count++ - i) * sizeof(Group));
  s.waiting[i] = {step, {}};
  return s.waiting[i];
}

static void put_aside(Lockstep &s, unsigned step) {
  if (step == s.steps.count) return;
  Group &group = group_at(s, step);
  for (unsigned n = 0; n < s.block->warp_count; n++) group.lanes[n] |= s.running.lanes[n];
}

// Returns the first rank, up to an end, whose place is not that of another.
static INLINE unsigned end_of_equal_places(const Lockstep &s, unsigned rank, unsigned end) {
  const u64 four_places = s.places[rank] * 0x0001000100010001;
  for (; rank < end; rank += 4) {
    u64 next;
    __builtin_memcpy(&next, s.places + rank, sizeof next);
    if (next != four_places) return least(rank + __builtin_ctzl(next ^ four_places) / 16, end);
  }
  return end;
}

// Puts each thread of the running group aside at its own place.
static void put_aside_by_places(Lockstep &s) {
  for (const Run *run = s.runs; run != s.runs_end; run++)
    for (unsigned first = run->row_rank + run->first, end; first < run->row_rank + run->end; first = end) {
      end = end_of_equal_places(s, first, run->row_rank + run->end);
      if (s.places[first] == s.steps.count) continue;
      Group &group = group_at(s, s.places[first]);
      for (unsigned base = first - first % WARP_SIZE; base < end; base += WARP_SIZE)
        group.lanes[base / WARP_SIZE] |= WHOLE_WARP & lanes_below(end - base) & ~lanes_below(most(first, base) - base);
    }
}

// Whether a group would have to wait for another one.
static bool is_blocked(Lockstep &s, const Group &group) {
  const Step &step = s.steps.rows[group.step];
  if (step.waits_for == Step::NOBODY) return false;
  for (const Group *other = s.waiting; other != s.waiting + s.waiting_count; other++) {
    if (other == &group) continue;
    if (step.waits_for == Step::BLOCK) return true;
    for (unsigned n = 0; n < s.block->warp_count; n++)
      if (other->lanes[n])
        EACH_LANE (i, group.lanes[n])
          if (s.read<Mask>(step.mask, s.slots, n * WARP_SIZE + i) & other->lanes[n]) return true;
  }
  return false;
}

// Chooses the next group to run, and returns whether any can.
static bool choose_group(Lockstep &s) {
  for (unsigned i = s.waiting_count; i-- > 0;) {
    const Group &group = s.waiting[i];
    const bool overtakes = i + 1 < s.waiting_count;
    if (is_blocked(s, group) || (overtakes && s.steps.rows[group.step].sets_slots)) continue;
    s.running = group;
    __builtin_memmove(s.waiting + i, s.waiting + i + 1, (--s.waiting_count - i) * sizeof(Group));
    find_runs(s);
    return true;
  }
  return false;
}

// Hands the block to the scheduler of fibers. The running group's threads must have their places.
COLD static void dissolve(Lockstep &s) {
  Block *b = s.block;
  bool is_live[MAX_THREADS] = {};
  for (const Group *group = s.waiting; group != s.waiting + s.waiting_count; group++)
    EACH_THREAD (rank, s, *group) {
      s.places[rank] = group->step;
      is_live[rank] = true;
    }
  if (s.interrupted != MAX_THREADS) EACH_THREAD (rank, s, s.running) is_live[rank] = true;
  s.slots[0] = SOME;
  for (unsigned rank = 0; rank < b->size; rank++) {
    if (!is_live[rank]) s.places[rank] = s.steps.count;
    __builtin_memcpy(s.slots_of(rank), s.slots, b->launch->kernel->slots_size);
  }
  s.is_dissolved = true;
  s.at_barrier = 0;
  b->before_pause = nullptr;
  begin_threads(b);
  gocc_switch_stack(&s.interrupted_stack, b->home);
}

// Is called in the middle of a step. It returns once the thread has a fiber, which then goes on on this stack.
COLD static void interrupt(Lane *lane) {
  Lockstep &s = lockstep_of(lane->block);
  s.interrupted = lane->rank;
  EACH_THREAD (rank, s, s.running)
    if (rank >= lane->rank) s.places[rank] = s.running.step | HAS_WAITED;
  dissolve(s);
}

// Takes a step in which a thread may pause.
static unsigned take_step_in_turn(Lockstep &s, const Step &step) {
  s.block->before_pause = interrupt;
  for (const Run *run = s.runs; run != s.runs_end; run++)
    for (unsigned rank = run->row_rank + run->first; rank < run->row_rank + run->end; rank++) {
      s.places[rank] = take_step_alone(s, step, s.slots, rank);
      if (s.is_dissolved) gocc_switch_stack(&s.interrupted_stack, s.adopting_stack);
    }
  s.block->before_pause = nullptr;
  return DIVERGED;
}

// Runs the block to its end, starting with the running group.
static INLINE void run_groups(Lockstep &s) {
  const Step *const steps = s.steps.rows;
  for (unsigned at = s.running.step;;) {
    const Step &step = steps[at];
    if (step.wait_together) step.wait_together(s, step);
    at = step.may_pause ? take_step_in_turn(s, step) : take_step(s, step, s.slots, s.runs, s.runs_end);
    s.running.step = at;
    if (s.waiting_count == 0) {
      if (at < s.steps.count) continue;
    } else if (at < s.waiting[s.waiting_count - 1].step && !is_blocked(s, s.running)) {
      continue;
    }
    if (at == DIVERGED) put_aside_by_places(s);
    else put_aside(s, at);
    if (s.waiting_count == 0) return;
    if (!choose_group(s)) dissolve(s);
    at = s.running.step;
  }
}

COLD static bool begin_batch(Block *b) {
  if (!take_blocks(b)) return false;
  begin_block(b);
  return true;
}

// Goes on to the next block that the worker has taken, or takes more. Returns whether there was one.
static INLINE bool begin_next_block(Block *b) {
  if (b->number + 1 >= b->end) return begin_batch(b);
  const Triple grid = b->launch->grid;
  b->number++;
  b->is_under_way = true;
  if (++b->index.x < grid.x) return true;
  b->index.x = 0;
  if (++b->index.y < grid.y) return true;
  b->index.y = 0;
  b->index.z++;
  return true;
}

// Goes home when the launch has no more blocks, or one has dissolved.
HOT static void run_in_lockstep(Block *b) {
  Lockstep &s = lockstep_of(b);
  Group everyone = {};
  for (unsigned n = 0; n < b->warp_count; n++) everyone.lanes[n] = WHOLE_WARP & lanes_below(b->size - n * WARP_SIZE);
  const Company company = company_of(s, everyone);
  while (!has_failed(b->launch) && (s.has_met_again || begin_next_block(b))) {
    if (s.has_met_again) {
      s.has_met_again = false;
      find_runs(s);
    } else {
      s.thread.block_index = b->index;
      s.running = everyone;
      s.slots[0] = company;
      s.runs = s.whole_runs;
      s.runs_end = s.whole_runs + s.whole_count;
    }
    run_groups(s);
    if (b->printout) finish_printing(b);
    b->is_under_way = false;
  }
  gocc_switch_stack(&s.interrupted_stack, b->home);
}

static void prepare_lockstep(Lockstep &s, Block *b) {
  s.block = b;
  s.thread = thread_of(b);
  s.steps = b->launch->kernel->steps;
  s.arguments = b->launch->arguments;
  s.is_dissolved = s.has_met_again = false;
  s.whole_count = 0;
  const unsigned width = b->launch->block.x;
  for (unsigned rank = 0; rank < b->size; rank += width) s.whole_runs[s.whole_count++] = run_of(b->lanes[rank], width);
}

// This takes the place of hook_run_blocks.
extern "C" COLD bool hook_run_in_lockstep(Block *b) {
  Lockstep &s = lockstep_of(b);
  if (!b->is_under_way) prepare_lockstep(s, b);
  while (!has_failed(b->launch)) {
    if (!s.is_dissolved) {
      s.waiting_count = 0;
      s.interrupted = MAX_THREADS;
      start_stack(b, &b->home, LOCKSTEP_STACK, run_in_lockstep);
      if (!s.is_dissolved) break;
    }
    switch_thread(b, &b->home);
    if (s.has_met_again) continue;
    if (b->live && !has_failed(b->launch)) return false;
    if (b->printout) finish_printing(b);
    b->is_under_way = s.is_dissolved = false;
  }
  b->before_pause = nullptr;
  return true;
}

// Is called by the first fiber behind a barrier. If all have come to the same step with the same slots, it drops the
// fibers and does not return.
static void meet_again(Lockstep &s, unsigned own_rank) {
  Block *b = s.block;
  const size_t size = b->launch->kernel->slots_size;
  s.running.step = s.places[own_rank];
  for (unsigned n = 0; n < b->warp_count; n++) s.running.lanes[n] = b->warps[n].live;
  EACH_THREAD (rank, s, s.running)
    if (s.places[rank] != s.running.step || memcmp(s.slots_of(rank), s.slots_of(own_rank), size) != 0) return;

  __builtin_memcpy(s.slots, s.slots_of(own_rank), size);
  for (unsigned n = 0; n < b->warp_count; n++) b->warps[n].ready = 0;
  for (unsigned rank = 0; rank < b->size; rank++) b->lanes[rank].is_fiber = false;
  s.is_dissolved = false;
  s.has_met_again = true;
  void *abandoned;
  gocc_switch_stack(&abandoned, b->home);
}

// The path of a fiber is the number of its step, and half a step more while it is on its way back in a loop.
static void set_path(Thread *t, unsigned *start, unsigned step, bool is_going_back) {
  hook_extend_path(t, start, 2 * step + is_going_back);
}

static void run_alone(Thread *t, const char *) {
  Lockstep &s = lockstep_of(t->block);
  unsigned *const path = t->path;
  char *const slots = s.slots_of(t->rank);
  u16 &place = s.places[t->rank];
  for (unsigned at = place & ~HAS_WAITED; at != s.steps.count; at = place) {
    const Step &step = s.steps.rows[at];
    t->site = step.site;
    set_path(t, path, at, false);
    if (!(place & HAS_WAITED) && step.wait_alone) {
      s.at_barrier += step.waits_for == Step::BLOCK;
      step.wait_alone(t, step, slots);
      if (step.waits_for == Step::BLOCK && s.at_barrier > 0) {
        s.at_barrier = 0;
        meet_again(s, t->rank);
      }
    }
    if (t->rank == s.interrupted) {
      s.interrupted = MAX_THREADS;
      gocc_switch_stack(&s.adopting_stack, s.interrupted_stack);
    } else {
      place = take_step_alone(s, step, slots, t->rank);
    }
    if (place <= at && t->launch->kernel->converges) {
      set_path(t, path, at, true);
      keep_step(t);
    }
  }
}

// This is the kernel for the scheduler of fibers.
extern "C" COLD Lane *hook_run_dissolved(Block *b, const char *arguments) {
  return hook_run_threads(b, arguments, run_alone);
}

// Gives a thread's own Thread all that never changes.
HOOK void hook_place_thread(Thread *t, const Thread *common, unsigned x, unsigned y, unsigned z) {
  t->index = {x, y, z};
  t->block_index = common->block_index;
  t->block_size = common->block_size;
  t->grid_size = common->grid_size;
  t->rank = (z * common->block_size.y + y) * common->block_size.x + x;
  t->shared = common->shared;
  t->block = common->block;
  t->launch = common->launch;
  t->lane = common->block->lanes + t->rank;
}
