// The order among the threads of a kernel.
//
// Within a block, a barrier of all its threads ends a phase, and within a phase vector clocks follow warp operations,
// named barriers, flags and locks. To other blocks a block counts as one: a flag hands on all that any of its threads
// did before the latest fence of any. What they have read before a barrier has arrived, and needs no fence.
static void begin_phase(Block *b) {
  ThreadOrder &order = b->checks->order;
  order.phase = ++order.time;
  order.has_crossed_warps = false;
  order.known = order.learnt;
}

static void learn(Clock &to, const Clock &from, unsigned first, unsigned end) {
  to.informed = most(to.informed, from.informed);
  for (unsigned i = first; i < end; i++) to.times[i] = most(to.times[i], from.times[i]);
}

// Parts what a thread has done so far from what it will do.
static INLINE void tick(ThreadOrder &order, unsigned rank) { order.threads[rank].times[rank] = order.time++; }

// Orders all that some threads have done before all that they will do. Sets holds a mask for each of count warps.
static void order_threads(Block *b, unsigned first_warp, const Mask *sets, unsigned count) {
  ThreadOrder &order = b->checks->order;
  order.has_crossed_warps |= count > 1;
  const unsigned base = first_warp * WARP_SIZE;
  const unsigned first = order.has_crossed_warps ? 0 : base;
  const unsigned end = order.has_crossed_warps ? b->size : base + WARP_SIZE;
  Clock all;
  all.informed = 0;
  __builtin_memset(all.times + first, 0, (end - first) * sizeof *all.times);
  for (unsigned w = 0; w < count; w++)
    EACH_LANE (i, sets[w]) {
      const unsigned rank = base + w * WARP_SIZE + i;
      order.threads[rank].times[rank] = order.time;
      learn(all, order.threads[rank], first, end);
    }
  order.time++;
  for (unsigned w = 0; w < count; w++)
    EACH_LANE (i, sets[w]) learn(order.threads[base + w * WARP_SIZE + i], all, first, end);
}

HOT static void note_fence(Block *b, unsigned rank, bool reaches_other_blocks) {
  ThreadOrder &order = b->checks->order;
  if (reaches_other_blocks) order.fenced = order.time;
  tick(order, rank);
  learn(order.at_fence[rank], order.threads[rank], 0, b->size);
  order.fence_phases[rank] = order.phase;
}

static INLINE unsigned flag_of(const void *address) { return (size_t)address / 4 % FLAG_CLOCKS; }

static INLINE bool can_other_blocks_see(const Block *b, const void *address) {
  return b->launch->clusters || !(is_within(address, b->shared, b->shared_extent) || is_within(address, b, sizeof *b));
}

HOT static void acquire_flag(Block *b, unsigned rank, const void *address) {
  ThreadOrder &order = b->checks->order;
  if (can_other_blocks_see(b, address) && consult(b->launch, address, &order.learnt))
    order.threads[rank].informed = order.phase;
  if (order.flag_phases[flag_of(address)] != order.phase) return;
  learn(order.threads[rank], order.flags[flag_of(address)], 0, b->size);
  order.has_crossed_warps = true;
}

// An atomic sum hands on only what came before a fence. Within the block, anything that may be the end of a lock
// hands on all.
HOT static void release_flag(Block *b, unsigned rank, const void *address, bool hands_on_all) {
  ThreadOrder &order = b->checks->order;
  const unsigned read_up_to = hands_on_all && order.phase != order.start ? order.phase - 1 : 0;
  if ((order.fenced || read_up_to) && can_other_blocks_see(b, address))
    publish(b->launch, address, &order.learnt, b->number, most(read_up_to, order.fenced), order.fenced);
  if (hands_on_all) tick(order, rank);
  else if (order.fence_phases[rank] != order.phase) return;
  learn(order.flags[flag_of(address)], hands_on_all ? order.threads[rank] : order.at_fence[rank], 0, b->size);
  order.flag_phases[flag_of(address)] = order.phase;
}

static INLINE Standing standing_in_block(const ThreadOrder &order, unsigned rank, const Access &old) {
  if (old.time < order.phase || old.rank == rank || old.time <= order.threads[rank].times[old.rank]) return BEFORE;
  return old.rank / WARP_SIZE == rank / WARP_SIZE ? OF_SAME_WARP : OF_SAME_BLOCK;
}

static INLINE Standing standing_in_shared(const Lane *lane, const Access &old) {
  const Checks &c = *lane->block->checks;
  return !old.serial || old.time < c.order.phase ? BEFORE_ALL : standing_in_block(c.order, lane->rank, old);
}

static INLINE Standing standing_in_global(const Lane *lane, const Access &old) {
  Checks &c = *lane->block->checks;
  if (old.serial == c.serial) return standing_in_block(c.order, lane->rank, old);
  const u64 block = old.serial - c.actor->first_serial;
  if (block >= lane->block->launch->block_count) return c.tasks(old);
  const bool is_informed = c.order.threads[lane->rank].informed == c.order.phase;
  const Times *known = is_informed ? c.order.learnt : c.order.known;
  return old.time <= time_of(known, agent_of_block(block, old.flags & WRITES)) ? BEFORE : OF_OTHER_BLOCK;
}

NORETURN COLD static void report_race(const Lane *lane, const char *site, Place place, unsigned flags,
                                      const Race &race) {
  const Actor &actor = *lane->block->checks->actor;
  note_race_on(place.allocation, place.variable);
  begin_report(lane->block, site);
  fprintf(stderr, "%s: %s ", place.variable ? "race on shared memory" : race_name(actor, race), access_name(flags));
  place.p += race.offset;
  describe_place(lane->block, place);
  name_thread(lane);
  tell_rival(actor, race);
  end_report(lane->block, cudaErrorLaunchFailure);
}

// Whether a store only puts back what its block has read there before a barrier, as a compaction in place does with
// what it keeps. Zeros are too common to tell.
static INLINE bool restores(const Checks &c, const Place &place, size_t size, const char *stored) {
  const Allocation *a = place.allocation;
  if (!a || c.order.phase == c.order.start || !watched_bytes(a, place.p, size)) return false;
  bool is_zero = true;
  for (size_t i = 0; i < size; i++) {
    if (place.p[i] != stored[i]) return false;
    is_zero &= stored[i] == 0;
  }
  for (const Access &old : a->words[(place.p - a->start) / 4].accesses)
    if (old.serial == c.serial && old.time < c.order.phase && !(old.flags & WRITES)) return !is_zero;
  return false;
}

// Stored is what the access writes, or null.
HOT static void check_race(const Lane *lane, const char *site, const Place &place, size_t size, unsigned flags,
                           const char *stored) {
  const Checks &c = *lane->block->checks;
  if (stored && !(flags & ON_PURPOSE) && restores(c, place, size, stored)) flags = 0;
  const Access access = {c.serial, lane->rank, 0, flags, site_offset(*c.actor, site), c.order.time};
  Race race = {};
  if (place.variable) {
    const size_t offset = place.variable->packed_offset + offset_in_variable(lane->block, place);
    race = visit<true>(c.words, offset, size, access, stored,
                       [=](const Access &old) { return standing_in_shared(lane, old); });
  } else if (const Allocation *a = place.allocation) {
    race = visit<false>(a->words, place.p - a->start, watched_bytes(a, place.p, size), access, stored,
                        [=](const Access &old) { return standing_in_global(lane, old); });
  }
  if (race) report_race(lane, site, place, flags, race);
}

// Follows an atomic or volatile read on which something depends.
static INLINE void observe(const Lane *lane, const char *p, const Allocation *a) {
  acquire_flag(lane->block, lane->rank, p);
  if (!a || !watched_bytes(a, p, 1)) return;
  auto judge = [=](const Access &old) { return standing_in_global(lane, old); };
  if (const u64 writer = observe_word(a->words[(p - a->start) / 4], judge)) {
    Locked locked(order_mutex);
    hand_on(actor_with(writer));
  }
}
