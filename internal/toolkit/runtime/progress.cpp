// What a worker does when the threads of its block wait in loops, so that all that a GPU would run together advances.
//
// A block that has been in one loop for long may be waiting for others, whatever the loop does. It makes way: all the
// blocks that fit on the device get a worker, and it stands still until they have had their turn.
//
// A block is idle if a round of its threads changed nothing at all. If every block is, more start, even more than fit.
// If that does not help and the host waits too, it is a deadlock.
constexpr u64 DEADLOCK_TIME = 2 * SECOND;

static Condition has_made_way;
static unsigned waiting_hosts;
static unsigned running_actions; // copies, callbacks and other tasks that are no kernels
static u64 last_query;           // when the host last asked whether something had finished, and it had not
static u64 stuck_epoch, stuck_since;

// Calls for workers until a launch has so many, or one for each block that is left. Returns whether it called any.
static bool grow(Launch *launch, u64 workers) {
  const u64 taken = __atomic_load_n(&launch->shares[0].next, __ATOMIC_RELAXED);
  const u64 present = launch->workers + launch->workers_wanted, promised = taken + launch->workers_wanted;
  if (present >= workers || promised >= launch->block_count) return false;
  launch->workers_wanted += least(workers - present, launch->block_count - promised);
  call_servers();
  return true;
}

static bool are_all_settled(const Launch *launch) {
  if (launch->workers_wanted) return false;
  for (const Block *b = busy_blocks; b; b = b->next)
    if (b->launch == launch && !__atomic_load_n(&b->is_settled, __ATOMIC_RELAXED)) return false;
  return true;
}

// Lets the blocks that make way go on, if there is nobody left to make way for.
static void note_settled(Launch *launch) {
  if (!launch->making_way || !are_all_settled(launch)) return;
  for (Block *b = busy_blocks; b; b = b->next)
    if (b->launch == launch) b->is_settled = false;
  launch->making_way = 0;
  launch->ways_made++;
  pthread_cond_broadcast(&has_made_way);
}

// A loop that gives up after some number of tries must not use them up while the blocks that it waits for have no core.
static void make_way(Block *b) {
  Launch *launch = b->launch;
  Locked locked(mutex);
  grow(launch, launch->resident);
  launch->is_stalled |= b->is_repeating;
  // The host and other streams cannot say when they have had their turn. They get about as long as on a GPU.
  const bool has_company = !waiting_hosts || running_actions || launches != launch || launch->next;
  if (b->is_repeating && has_company) {
    Unlocked unlocked(mutex);
    sleep_for(least(b->long_turns * 100 * MICROSECOND, 10 * MILLISECOND));
  }
  const u64 before = launch->ways_made;
  b->is_settled = true;
  launch->making_way++;
  note_settled(launch);
  while (launch->ways_made == before)
    if (!wait_at_most(has_made_way, mutex, 50 * MILLISECOND) && !launch->workers_wanted) break;
  if (launch->ways_made == before) launch->making_way--;
  b->is_settled = b->is_repeating = false;
  b->long_turns = 0;
}

// A worker is stuck if a whole round in this epoch changed nothing.
static bool are_all_stuck(u64 since) {
  for (const Launch *launch = launches; launch; launch = launch->next)
    if (launch->workers_wanted) return false;
  for (const Block *b = busy_blocks; b; b = b->next)
    if (b->stuck_epoch != current_epoch() || b->stuck_time < since) return false;
  return true;
}

static bool is_first_stuck(const Block *self) {
  for (const Block *b = busy_blocks; b; b = b->next)
    if (b->launch->number < self->launch->number || (b->launch == self->launch && b->number < self->number))
      return false;
  return true;
}

// A thread of the host that only asks, or is outside the runtime, may yet do what the kernels wait for.
static u64 time_until_deadlock() {
  return threads_of_process() > servers + waiting_hosts ? 5 * DEADLOCK_TIME : DEADLOCK_TIME;
}

// Is called by a worker whose last rounds changed nothing.
static void seek_remedy(Block *b) {
  Locked locked(mutex);
  Launch *launch = b->launch;
  const u64 time = nanoseconds_now();
  b->stuck_epoch = b->round_epoch;
  b->stuck_time = time;
  b->is_settled = true;
  note_settled(launch);
  if (!are_all_stuck(0)) {
    // Those that are busy may stay so for ever.
    if (time - b->idle_since > 50 * MILLISECOND) grow(launch, launch->resident);
    return;
  }
  if (stuck_epoch != b->stuck_epoch) {
    stuck_epoch = b->stuck_epoch;
    stuck_since = time;
  }
  const Program *program = launch->program;
  const unsigned most_workers = PROCESSORS * device_for(program).blocks_per_processor();
  if (grow(launch, least(2 * launch->workers, most_workers))) return;
  launch->is_stalled = true;
  const bool is_host_waiting = !running_actions && (waiting_hosts || time - last_query < DEADLOCK_TIME / 4);
  const u64 stuck_for = time - stuck_since;
  // NVIDIA does not promise that lanes meet again. AMD's always do, so there it is the last resort.
  const u64 patience = b->is_impatient ? 0 : program->chip.is_amd ? DEADLOCK_TIME / 2 : 20 * MILLISECOND;
  if (stuck_for >= patience && program->tables->give_up_converging(b))
    b->is_impatient = b->has_progressed = true;
  else if (!is_host_waiting && stuck_for > DEADLOCK_TIME / 4) stuck_since = time - DEADLOCK_TIME / 4;
  else if (stuck_for >= DEADLOCK_TIME && is_first_stuck(b) && are_all_stuck(stuck_since + time_until_deadlock()))
    program->tables->report_deadlock(b);
}

// Starts the next round of a block whose threads all wait.
static void wake_paused(Block *b) {
  bool any = false;
  for (unsigned n = 0; n < b->warp_count; n++) any |= b->warps[n].paused != 0;
  if (!any) b->launch->program->tables->report_deadlock(b);
  const unsigned suspicious = 8, hopeless = 2000;
  if (b->has_progressed) {
    b->has_progressed = false;
    __atomic_store_n(&b->is_settled, false, __ATOMIC_RELAXED);
    b->idle_rounds = 0;
    note_progress();
  } else if (++b->idle_rounds >= suspicious) {
    if (b->idle_rounds == suspicious) b->idle_since = nanoseconds_now();
    if (b->idle_rounds % suspicious == 0) seek_remedy(b);
    if (b->idle_rounds < hopeless) sched_yield();
    else sleep_for(200 * MICROSECOND);
  }
  if (b->long_turns) make_way(b);
  b->round_epoch = current_epoch();
  for (unsigned n = 0; n < b->warp_count; n++) {
    b->warps[n].ready |= b->warps[n].paused;
    b->warps[n].paused = 0;
  }
}
