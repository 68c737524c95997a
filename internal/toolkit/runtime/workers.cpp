// Spreads the blocks of a launch over threads of the CPU, and decides what to do when all of them wait.
//
// The thread that launches is the first worker. If every block waits in a loop, more workers start on the blocks
// that are left. If that does not help, the launch goes on in the background, since the host may be what it waits for.
// Once the host waits too, it is a deadlock.
constexpr u64 MILLISECOND = 1000000, DEADLOCK_TIME = 2000 * MILLISECOND;

// What the runtime keeps for a thread of the CPU.
struct HostThread {
  int last_error, capture_mode;
  unsigned configuration_count;
  struct {
    dim3 grid, block;
    size_t shared;
    void *stream;
  } configurations[16];
  Block *block; // that it is running
  char *signal_stack;
  unsigned share;            // of a launch, on which it starts
  struct Stream *own_stream; // made on first use; it outlives the thread, as its tasks may
  int prefers_own_stream;    // the call under way takes stream 0 to mean that one
};

static Mutex mutex; // for all that follows, and for the streams
static Condition has_work, has_changed;
static Launch *launches;
static Block *busy_blocks, *spare_blocks;
static unsigned idle_threads, cores;
static unsigned waiting_hosts, running_callbacks;
static u64 last_query; // when the host last asked whether something had finished, and it had not

// The epoch grows whenever anything gets further. A worker is stuck if a whole round in this epoch changed nothing.
static u64 epoch = 1, stuck_epoch, stuck_since;

static unsigned thread_key;
static SignalAction earlier_actions[SIGSEGV + 1];
constexpr size_t SIGNAL_STACK_SIZE = 64 * KB;

static void note_progress() { __atomic_add_fetch(&epoch, 1, __ATOMIC_SEQ_CST); }
static u64 current_epoch() { return __atomic_load_n(&epoch, __ATOMIC_SEQ_CST); }

// Turns a kernel's crash into the error that a GPU would give.
static void on_crash(int signal, SignalInfo *info, void *context) {
  HostThread *self = (HostThread *)pthread_getspecific(thread_key);
  Block *b = self ? self->block : nullptr;
  if (!b) {
    // The instruction faults again, and is then the program's own business.
    sigaction(signal, &earlier_actions[signal], nullptr);
    return;
  }
  bool is_overflow = is_within(info->address, b->stacks, MAX_THREADS * STACK_SIZE);
  int error = signal == SIGILL ? cudaErrorIllegalInstruction : cudaErrorIllegalAddress;
  if (fails_first(b, error)) {
    fprintf(stderr, "gocc: error: kernel %s: ", b->launch->kernel->name);
    const char *advice = b->launch->program->is_checked ? "" : "; --check names the line";
    if (signal == SIGILL) fprintf(stderr, "illegal instruction\n");
    else if (is_overflow) fprintf(stderr, "a thread's stack overflowed\n");
    else if (info->code == SI_KERNEL) fprintf(stderr, "misaligned or illegal address%s\n", advice);
    else fprintf(stderr, "illegal address %p%s\n", info->address, advice);
  }
  gocc_fail(b, error);
}

static void start_runtime() {
  pthread_key_create(&thread_key, [](void *p) {
    HostThread *self = (HostThread *)p;
    SignalStack none = {nullptr, SS_DISABLE, 0};
    if (self->signal_stack) {
      sigaltstack(&none, nullptr);
      munmap(self->signal_stack, SIGNAL_STACK_SIZE);
    }
    free(self);
  });
  u64 allowed[16] = {};
  sched_getaffinity(0, sizeof allowed, allowed);
  for (u64 word : allowed) cores += __builtin_popcountl(word);
  cores = most(cores, 1u);
  SignalAction action = {on_crash, {}, SA_SIGINFO | SA_ONSTACK | SA_NODEFER, nullptr};
  const int signals[] = {SIGILL, SIGBUS, SIGSEGV};
  for (int signal : signals) sigaction(signal, &action, &earlier_actions[signal]);
  atexit(flush_output);
}

static HostThread *host_thread() {
  static int once;
  pthread_once(&once, start_runtime);
  HostThread *self = (HostThread *)pthread_getspecific(thread_key);
  if (!self) pthread_setspecific(thread_key, self = make<HostThread>());
  return self;
}

static Block *make_block() {
  Block *b = (Block *)required(map_pages(sizeof(Block)));
  b->stacks = required(map_pages(MAX_THREADS * STACK_SIZE));
  const int no_huge_pages = 15;
  madvise(b->stacks, MAX_THREADS * STACK_SIZE, no_huge_pages);
  for (unsigned rank = 0; rank < MAX_THREADS; rank++) {
    b->lanes[rank].block = b;
    b->lanes[rank].rank = rank;
  }
  return b;
}

static Block *join(Launch *launch) {
  Block *b = spare_blocks;
  if (b) spare_blocks = b->next;
  else b = make_block();
  b->next = busy_blocks;
  busy_blocks = b;
  launch->workers++;
  b->launch = launch;
  b->size = volume(launch->block);
  launch->program->prepare_block(b);
  const unsigned warp_size = launch->program->chip.warp_size;
  b->warp_count = (b->size + warp_size - 1) / warp_size;
  b->stuck_epoch = 0;
  b->share = host_thread()->share;
  b->shares_left = launch->share_count;
  if (launch->kernel->waits && memcmp(&b->shape, &launch->block, sizeof b->shape) != 0) {
    b->shape = launch->block;
    for (unsigned rank = 0; rank < b->size; rank++) b->lanes[rank].index = position(rank, b->shape);
  }
  return b;
}

static void finish_in_background(Launch *launch);

static void leave(Block *b) {
  Launch *launch = b->launch;
  if (has_failed(launch)) { // its threads were dropped where they stood
    finish_printing(b);
    __builtin_memset(b->warps, 0, sizeof b->warps);
    for (Lane &lane : b->lanes) lane.is_fiber = lane.is_aligned = false;
    b->at_barrier = b->barrier_votes = 0;
    b->has_named_barriers = b->is_under_way = false;
  }
  unlink_from(busy_blocks, b);
  b->next = spare_blocks;
  spare_blocks = b;
  launch->workers_wanted = 0;
  note_progress();
  if (--launch->workers > 0) return;
  if (launch->is_in_background) finish_in_background(launch);
  else pthread_cond_broadcast(&has_changed);
}

static void *serve(void *);

static void call_for_workers(unsigned count) {
  for (; count > 0; count--) {
    u64 thread;
    if (idle_threads > 0) {
      idle_threads--;
      pthread_cond_signal(&has_work);
    } else if (pthread_create(&thread, nullptr, serve, nullptr) == 0) pthread_detach(thread);
    else required((void *)nullptr);
  }
}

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

// Is called, with the mutex, by a worker whose last round changed nothing.
static void seek_remedy(Block *b) {
  Launch *launch = b->launch;
  u64 time = nanoseconds_now();
  b->stuck_epoch = b->round_epoch;
  b->stuck_time = time;
  if (!are_all_stuck(0)) return;
  if (stuck_epoch != b->stuck_epoch) {
    stuck_epoch = b->stuck_epoch;
    stuck_since = time;
  }
  const Program *program = launch->program;
  const unsigned most_workers = PROCESSORS * device_for(program).blocks_per_processor();
  u64 taken = __atomic_load_n(&launch->shares[0].next, __ATOMIC_RELAXED);
  if (taken < launch->block_count && launch->workers < most_workers) {
    launch->workers_wanted =
        least<u64>(least(launch->workers, most_workers - launch->workers), launch->block_count - taken);
    return call_for_workers(launch->workers_wanted);
  }
  if (!launch->is_stalled) {
    launch->is_stalled = true;
    pthread_cond_broadcast(&has_changed);
  }
  bool is_host_waiting = !running_callbacks && (waiting_hosts || time - last_query < DEADLOCK_TIME / 4);
  // NVIDIA does not promise that lanes meet again. AMD's always do, so there it is the last resort.
  u64 patience = b->is_impatient ? 0 : program->chip.is_amd ? DEADLOCK_TIME / 2 : 20 * MILLISECOND;
  if (time - stuck_since >= patience && program->give_up_converging(b)) b->is_impatient = b->has_progressed = true;
  else if (!is_host_waiting && time - stuck_since > DEADLOCK_TIME / 4) stuck_since = time - DEADLOCK_TIME / 4;
  else if (is_first_stuck(b) && are_all_stuck(stuck_since + DEADLOCK_TIME)) program->report_deadlock(b);
}

// Starts the next round of a block whose threads all wait.
static void wake_paused(Block *b) {
  bool any = false;
  for (unsigned n = 0; n < b->warp_count; n++) any |= b->warps[n].paused != 0;
  if (!any) b->launch->program->report_deadlock(b);
  const unsigned suspicious = 8, hopeless = 2000;
  if (b->has_progressed) {
    b->has_progressed = false;
    b->idle_rounds = 0;
    note_progress();
  } else if (++b->idle_rounds >= suspicious) {
    if (b->idle_rounds % suspicious == 0) {
      Locked locked(mutex);
      seek_remedy(b);
    }
    Time nap = {0, MILLISECOND / 5};
    if (b->idle_rounds < hopeless) sched_yield();
    else nanosleep(&nap, nullptr);
  }
  b->round_epoch = current_epoch();
  for (unsigned n = 0; n < b->warp_count; n++) {
    b->warps[n].ready |= b->warps[n].paused;
    b->warps[n].paused = 0;
  }
}

// Is called with the mutex. The thread that launched stops early if the launch stalls, and then returns false.
static bool work(Block *b, bool is_launcher) {
  Unlocked unlocked(mutex);
  HostThread *self = host_thread();
  if (!self->signal_stack) {
    SignalStack stack = {self->signal_stack = required(map_pages(SIGNAL_STACK_SIZE)), 0, SIGNAL_STACK_SIZE};
    sigaltstack(&stack, nullptr);
  }
  for (;;) {
    self->block = b;
    bool is_done = b->launch->program->run_blocks(b);
    self->block = nullptr;
    if (is_done) return true;
    wake_paused(b);
    if (is_launcher && __atomic_load_n(&b->launch->is_stalled, __ATOMIC_RELAXED)) return false;
  }
}

static void *serve(void *) {
  static unsigned servers;
  Locked locked(mutex);
  host_thread()->share = ++servers;
  for (;;) {
    Launch *launch = launches;
    while (launch && !launch->orphan && !launch->workers_wanted) launch = launch->next;
    if (!launch) {
      idle_threads++;
      pthread_cond_wait(&has_work, &mutex);
      continue;
    }
    Block *b = launch->orphan;
    if (b) launch->orphan = nullptr;
    else {
      launch->workers_wanted--;
      b = join(launch);
    }
    work(b, false);
    leave(b);
  }
}

static Launch *begin_launch(const Configuration &c, const char *arguments) {
  static u64 count;
  size_t head = round_up(sizeof(Launch), 256), size = c.kernel->arguments_size;
  Launch *launch = (Launch *)required(aligned_alloc(256, head + round_up(size + 1, 256)));
  __builtin_memset(launch, 0, sizeof *launch);
  *(Configuration *)launch = c;
  launch->arguments = (char *)__builtin_memcpy((char *)launch + head, arguments, size);
  launch->number = ++count;
  launch->block_count = volume(c.grid);
  if (volume(c.cluster) > 1) launch->clusters = make<Cluster>(launch->block_count / volume(c.cluster));
  // Blocks that may wait for each other start one by one, in order. The others go in batches, to share out less often.
  const u64 batches_per_core = 16, most_threads = 1 << 18;
  bool is_batched = !c.kernel->waits && !launch->clusters && !c.program->is_checked;
  launch->blocks_at_once =
      is_batched ? most<u64>(1, least(launch->block_count / cores / batches_per_core, most_threads / volume(c.block)))
                 : 1;
  if (c.kernel->form == STRIDED_ROWS && is_batched)
    launch->blocks_at_once =
        most(launch->blocks_at_once, least<u64>(STRIDE_WIDTH / c.block.x, launch->block_count / cores));
  launch->share_count = is_batched ? least(cores, MOST_SHARES) : 1;
  auto boundary = [&](unsigned i) { return u64((unsigned __int128)launch->block_count * i / launch->share_count); };
  for (unsigned i = 0; i < launch->share_count; i++) launch->shares[i] = {boundary(i), boundary(i + 1)};
  launch->packet = {0,
                    3,
                    {(u16)c.block.x, (u16)c.block.y, (u16)c.block.z},
                    0,
                    {c.grid.x * c.block.x, c.grid.y * c.block.y, c.grid.z * c.block.z},
                    0,
                    unsigned(c.kernel->static_shared + c.shared),
                    {}};
  launch->implicit = {{c.grid.x, c.grid.y, c.grid.z}, {(u16)c.block.x, (u16)c.block.y, (u16)c.block.z}, {}, {}};
  launch->next = launches;
  launches = launch;
  return launch;
}

// Returns how it failed, or 0.
static int end_launch(Launch *launch) {
  int failure = launch->failure;
  unlink_from(launches, launch);
  free(launch->clusters);
  free(launch);
  return failure;
}

// Is called with the mutex. Returns whether the launch has ended; if not, its last worker calls finish_in_background.
static bool run_launch(Launch *launch) {
  Block *b = join(launch);
  // Waking a worker takes longer than a small launch. The last one of the same kernel tells which are small.
  static struct {
    const Kernel *kernel;
    u64 threads;
  } brief[61];
  const u64 briefly = MILLISECOND / 20, start = nanoseconds_now(), threads = launch->block_count * b->size;
  auto &last = brief[(size_t)launch->kernel / sizeof(Kernel) % 61];
  const bool is_alone = last.kernel == launch->kernel && threads <= last.threads;
  launch->workers_wanted = is_alone ? 0 : least<u64>(launch->block_count, cores) - 1;
  call_for_workers(launch->workers_wanted);
  if (work(b, true)) leave(b);
  else {
    launch->orphan = b;
    call_for_workers(1);
  }
  last = {launch->kernel, nanoseconds_now() - start < (is_alone ? 2 : 1) * briefly ? threads : 0};
  while (launch->workers > 0 && !launch->is_stalled) pthread_cond_wait(&has_changed, &mutex);
  launch->is_in_background = launch->workers > 0;
  return !launch->is_in_background;
}
