// Chooses which thread of a block runs next. A warp runs until none of its lanes can go on, and then the next one does.
static INLINE Mask lanes_below(unsigned count) { return count >= 64 ? ~(Mask)0 : bit(count) - 1; }

// Notes that the threads from first up to end have returned.
static void retire(Block *b, unsigned first, unsigned end) {
  b->live -= end - first;
  for (unsigned base = first - first % WARP_SIZE; base < end; base += WARP_SIZE)
    b->warps[base / WARP_SIZE].live &= ~(lanes_below(end - base) & ~lanes_below(most(first, base) - base));
}

// The values stay as they are until these lanes have run, since a warp's next meeting waits for that.
static void meet(Block *b, Warp &w, Mask members, bool orders_memory) {
  Lane *lanes = first_in_warp(b, w);
  Mask votes = 0;
  EACH_LANE (i, members) {
    w.values[i] = lanes[i].value;
    lanes[i].mask = members;
    votes |= (Mask)(lanes[i].value != 0) << i;
  }
  w.votes = (w.votes & ~members) | votes;
  w.ready |= members;
  if (CHECK && orders_memory) checker::order_threads(b, &w - b->warps, &members, 1);
}

// Lets each group go on whose lanes have all come or returned.
static void meet_masked(Block *b, Warp &w) {
  Lane *lanes = first_in_warp(b, w);
  for (Mask left = w.masked; left;) {
    const Lane &first = lanes[lowest(left)];
    Mask wanted = first.mask & w.live, come = 0;
    EACH_LANE (i, left) come |= Mask((lanes[i].mask & w.live) == wanted && lanes[i].operation == first.operation) << i;
    left &= ~come;
    if (!(wanted & ~come)) {
      w.masked &= ~come;
      meet(b, w, come, true);
    }
  }
}

// Lets the candidates go on that are furthest behind: no lane of the warp can still join them.
static void meet_converging(Block *b, Warp &w, Mask candidates) {
  Lane *lanes = first_in_warp(b, w);
  Mask group = 0;
  EACH_LANE (i, candidates) {
    int order = group ? compare_paths(lanes + i, lanes + lowest(group)) : -1;
    if (order <= 0) group = (order == 0 ? group : 0) | bit(i);
  }
  if (group) meet(b, w, group, !(group & w.yielding));
  w.converging &= ~group;
  w.yielding &= ~group;
}

static void check_barrier(Block *b) {
  const Lane *first = nullptr;
  for (const Lane *lane = b->lanes; lane < b->lanes + b->size; lane++) {
    if (!(warp_of(lane).at_barrier & bit(lane->rank % WARP_SIZE)) || !lane->is_aligned) continue;
    if (!first) first = lane;
    if (b->live < b->size || compare_paths(first, lane) != 0) report_divergent_barrier(first);
  }
}

// A barrier with a number or a count. The hardware counts whole warps.
COLD static bool release_named_barrier(Block *b) {
  for (unsigned first = 0; first < b->warp_count; first++) {
    if (!b->warps[first].at_barrier) continue;
    const Lane &leader = first_in_warp(b, b->warps[first])[lowest(b->warps[first].at_barrier)];
    u16 &passed = b->passed_barrier[leader.operation % NAMED_BARRIERS];
    unsigned wanted = leader.mask, counted = passed, threads = 0, votes = 0;
    Mask sets[MAX_WARPS] = {};
    for (unsigned n = first; n < b->warp_count && (!wanted || counted < wanted); n++) {
      Warp &w = b->warps[n];
      Mask come = 0, voted = 0;
      EACH_LANE (i, w.at_barrier) {
        const Lane &lane = first_in_warp(b, w)[i];
        if (lane.operation == leader.operation) {
          come |= bit(i);
          voted += lane.value;
        }
      }
      if (come && come == w.live) {
        sets[n] = come;
        counted += WARP_SIZE;
        threads += __builtin_popcountl(come);
        votes += voted;
      }
    }
    if (threads < b->live && (!wanted || counted < wanted)) continue;
    for (unsigned n = 0; n < b->warp_count; n++) {
      b->warps[n].at_barrier &= ~sets[n];
      b->warps[n].ready |= sets[n];
    }
    if (CHECK) checker::order_threads(b, 0, sets, b->warp_count);
    passed = 0;
    b->at_barrier -= threads;
    b->barrier_result = votes;
    b->barrier_votes -= votes;
    b->has_named_barriers = b->at_barrier != 0;
    return true;
  }
  return false;
}

// Threads that have returned count as having come.
static bool release_barrier(Block *b) {
  if (UNLIKELY(b->has_named_barriers)) return release_named_barrier(b);
  if (b->at_barrier == 0 || b->at_barrier != b->live || has_failed(b->launch)) return false;
  if (CHECK) check_barrier(b);
  for (unsigned n = 0; n < b->warp_count; n++) {
    b->warps[n].ready = b->warps[n].at_barrier;
    b->warps[n].at_barrier = 0;
  }
  b->barrier_result = b->barrier_votes;
  b->barrier_votes = b->at_barrier = 0;
  if (CHECK) checker::begin_phase(b);
  return true;
}

// Leaves the current stack in *saved, and calls a function on that of a rank.
static INLINE void start_stack(Block *b, void **saved, unsigned rank, void (*function)(Block *)) {
  if (UNLIKELY(!b->lanes[rank].has_guard)) guard_stack(b, rank);
  // The tops are staggered, or they would all compete for the same lines of the cache.
  b->path = (unsigned *)(b->stacks + (rank + 1) * STACK_SIZE - PATH_ROOM + rank % 8 * 448);
  gocc_start_stack(saved, b->path, function, b);
}

static void run_fiber(Block *b);

// Runs whatever can run, and returns when the stack that is left in *saved is resumed. With nothing to run it goes
// home.
static INLINE void dispatch(Block *b, void **saved) {
  for (;;) {
    Warp &w = b->warps[b->warp];
    if (w.ready) {
      Lane *lane = b->lanes + b->warp * WARP_SIZE + lowest(w.ready);
      w.ready &= w.ready - 1;
      // The lanes mostly run in order, and each stack is on a page of its own.
      const char *soon = (const char *)b->lanes[(lane->rank + 2) % MAX_THREADS].stack_pointer;
      __builtin_prefetch(soon);
      __builtin_prefetch(soon + 64);
      __builtin_prefetch(soon + 128);
      if (saved != &lane->stack_pointer) gocc_switch_stack(saved, lane->stack_pointer);
      return;
    }
    if (unsigned rank = b->started; rank < b->size && rank / WARP_SIZE <= b->warp)
      return start_stack(b, saved, rank, run_fiber);
    if (w.masked) meet_masked(b, w);
    if (!w.ready && w.converging) meet_converging(b, w, w.paused ? w.yielding : w.converging);
    if (w.ready || ++b->warp < b->warp_count) continue;
    b->warp = 0;
    if (release_barrier(b)) continue;
    if (saved != &b->home) gocc_switch_stack(saved, b->home);
    return;
  }
}

__attribute__((noinline)) static void switch_thread(Block *b, void **saved) { dispatch(b, saved); }

static void run_fiber(Block *b) {
  if (Lane *lane = b->launch->kernel->run(b, b->launch->arguments)) {
    lane->is_fiber = false;
    retire(b, lane->rank, lane->rank + 1);
  } else {
    retire(b, b->started, b->size);
    b->started = b->size;
  }
  void *abandoned;
  switch_thread(b, &abandoned);
}

// Suspends the running thread in one of its warp's sets.
extern "C" __attribute__((always_inline)) void gocc_park(Lane *lane, Mask &set, const char *site) {
  Block *b = lane->block;
  if (!lane->is_fiber) {
    retire(b, b->started, lane->rank);
    lane->is_fiber = true;
    lane->path = b->path;
    b->started = lane->rank + 1;
  }
  set |= bit(lane->rank % WARP_SIZE);
  lane->site = site;
  switch_thread(b, &lane->stack_pointer);
}

// lockstep_waits.go knows these functions by their names.
#define WAIT extern "C" __attribute__((noinline))

// Returns how many threads voted. A count of 0 means the whole block. The path is that of an aligned barrier under
// --check.
WAIT unsigned wait_at_barrier(Lane *lane, const char *site, const unsigned *path, unsigned number, unsigned count,
                              bool vote) {
  Block *b = lane->block;
  lane->operation = number;
  lane->mask = count;
  lane->value = vote;
  lane->is_aligned = path;
  lane->path_end = path;
  b->has_named_barriers |= number || count;
  b->at_barrier++;
  b->barrier_votes += vote;
  gocc_park(lane, warp_of(lane).at_barrier, site);
  lane->is_aligned = false;
  return b->barrier_result;
}

// This and the next return the lanes that have met.
WAIT Mask wait_for_mask(Lane *lane, const char *site, Operation operation, Mask mask, u64 value) {
  if (CHECK && !(mask & bit(lane->rank % WARP_SIZE))) report_mask(lane, site, mask);
  lane->operation = operation;
  lane->mask = mask;
  lane->value = value;
  gocc_park(lane, warp_of(lane).masked, site);
  return lane->mask;
}

WAIT Mask wait_for_path(Lane *lane, const char *site, const unsigned *path, u64 value, bool is_yielding) {
  Warp &w = warp_of(lane);
  lane->path_end = path;
  lane->value = value;
  w.yielding |= (Mask)is_yielding << lane->rank % WARP_SIZE;
  gocc_park(lane, w.converging, site);
  return lane->mask;
}

// Lets every other thread of the block run first.
__attribute__((noinline)) static void pause_thread(Lane *lane, const char *site, bool has_progressed) {
  lane->block->has_progressed |= has_progressed;
  gocc_park(lane, warp_of(lane).paused, site);
}

// The same for a loop of the program, which may be in the middle of a step.
WAIT void pause_in_loop(Lane *lane, const char *site, bool has_progressed) {
  if (lane->block->before_pause) lane->block->before_pause(lane);
  pause_thread(lane, site, has_progressed);
}

static void begin_threads(Block *b) {
  for (unsigned n = 0; n < b->warp_count; n++) {
    b->warps[n].live = WHOLE_WARP & lanes_below(b->size - n * WARP_SIZE);
    b->warps[n].at_cluster_barrier = 0;
  }
  b->live = b->size;
  b->started = b->warp = 0;
}

static void begin_block(Block *b) {
  const Launch *launch = b->launch;
  b->index = position_of_block(*launch, b->number);
  cluster_of(b)->shared[rank_in_cluster(b)] = b->shared;
  __builtin_memset(b->passed_barrier, 0, sizeof b->passed_barrier);
  begin_threads(b);
  b->is_under_way = b->has_progressed = true;
  b->is_impatient = b->is_settled = false;
  if (CHECK) checker::begin_block(b);
}

static bool take_blocks(Block *b) {
  Launch *launch = b->launch;
  for (; b->shares_left > 0; b->shares_left--, b->share++) {
    auto &share = launch->shares[b->share % launch->share_count];
    b->number = __atomic_fetch_add(&share.next, launch->blocks_at_once, __ATOMIC_RELAXED);
    b->end = least(b->number + launch->blocks_at_once, share.end);
    if (b->number < b->end) return true;
  }
  return false;
}

// Runs blocks until the launch has none left, and returns true, or until one of them has only waiting threads.
extern "C" HOT bool hook_run_blocks(Block *b) {
  while (!has_failed(b->launch)) {
    if (!b->is_under_way) {
      if (!take_blocks(b)) break;
      begin_block(b);
    }
    switch_thread(b, &b->home);
    if (b->live && !has_failed(b->launch)) return false;
    if (b->printout) finish_printing(b);
    if (b->launch->clusters) __atomic_store_n(&cluster_of(b)->arrivals[rank_in_cluster(b)], ~0ul, __ATOMIC_RELEASE);
    b->is_under_way = false;
  }
  return true;
}

static void run_batches(Block *b) {
  while (!has_failed(b->launch) && take_blocks(b)) {
    begin_block(b);
    b->launch->kernel->run(b, b->launch->arguments);
    if (b->printout) finish_printing(b);
    b->is_under_way = false;
  }
  void *abandoned;
  gocc_switch_stack(&abandoned, b->home);
}

// The same for a kernel that never waits. A program with only those is built without the rest of this file.
extern "C" COLD bool hook_run_batches(Block *b) {
  start_stack(b, &b->home, 0, run_batches);
  return true;
}

// Lets the lanes of a warp go on that were held back for paused ones, and returns whether there were any.
extern "C" COLD bool hook_give_up_converging(Block *b) {
  bool any = false;
  for (Warp *w = b->warps; w < b->warps + b->warp_count; w++)
    if (w->converging) {
      meet_converging(b, *w, w->converging);
      any = true;
    }
  return any;
}
