// Spreads the blocks of a launch over threads of the CPU.
//
// A worker is a thread that runs blocks, one after another. A launch starts with one for each core, and gets more if
// its blocks wait; see progress.cpp. The runtime's own threads, the servers, become workers when they are called for.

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
  char *signal_stack; // if it is the runtime's
  bool has_signal_stack, is_server, is_in_callback;
  struct Stream *own_stream; // made on first use; it outlives the thread, as its tasks may
  int prefers_own_stream;    // the call under way takes stream 0 to mean that one
  struct Context *context;   // of the driver API; see driver/contexts.cpp
  struct CoveredContext *covered_contexts;
  // Under --check:
  const char *site;            // of the latest call of the API or of a header
  const checker::Actor *actor; // of the task that it runs, unless that is a kernel
  checker::Branch *branch;     // of the graph that it launches
};

static Mutex mutex; // for all that follows, and for the streams
static Condition has_work, has_changed;
static Launch *launches;
static Block *busy_blocks, *spare_blocks;
static unsigned cores;
// Of the servers that sleep or are starting, as many as there are calls will wake, and the rest count as idle.
static unsigned servers, idle_servers, calls;

// It grows whenever anything gets further.
static u64 epoch = 1;

static unsigned thread_key;
static SignalAction earlier_actions[SIGSEGV + 1];
constexpr size_t SIGNAL_STACK_SIZE = 64 * KB;

static void note_progress() { __atomic_add_fetch(&epoch, 1, __ATOMIC_SEQ_CST); }
static u64 current_epoch() { return __atomic_load_n(&epoch, __ATOMIC_SEQ_CST); }

// A fault outside a kernel is the program's own business. Some go on after one, as Go does after a nil pointer.
static void pass_on(int signal, SignalInfo *info, void *context) {
  const SignalAction &earlier = earlier_actions[signal];
  const size_t ignoring = 1;
  const bool has_lasting_handler = (size_t)earlier.handler > ignoring && !(earlier.flags & SA_RESETHAND);
  if (!has_lasting_handler) {
    sigaction(signal, &earlier, nullptr); // the instruction faults again
    return;
  }
  pthread_sigmask(SIG_BLOCK, earlier.mask, nullptr);
  earlier.handler(signal, info, context);
}

// Turns a kernel's crash into the error that a GPU would give.
static void on_crash(int signal, SignalInfo *info, void *context) {
  HostThread *self = (HostThread *)pthread_getspecific(thread_key);
  Block *b = self ? self->block : nullptr;
  if (!b) return pass_on(signal, info, context);
  bool is_overflow = is_within(info->address, b->stacks, LOCAL_EXTENT);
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
  if (GIVEN_HAS_CHECKER) checker::start();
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
  b->stacks = required(map_pages(LOCAL_EXTENT));
  const int no_huge_pages = 15;
  madvise(b->stacks, LOCAL_EXTENT, no_huge_pages);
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
  b->number = b->end = 0;
  b->stuck_epoch = 0;
  b->is_settled = false;
  b->share = launch->joined++;
  b->shares_left = launch->share_count;
  if (launch->kernel->waits && memcmp(&b->shape, &launch->block, sizeof b->shape) != 0) {
    b->shape = launch->block;
    for (unsigned rank = 0; rank < b->size; rank++) b->lanes[rank].index = position(rank, b->shape);
  }
  return b;
}

static void end_kernel(Launch *launch);
static void note_settled(Launch *launch);

static void leave(Block *b) {
  Launch *launch = b->launch;
  if (has_failed(launch)) { // its threads were dropped where they stood
    finish_printing(b);
    __builtin_memset(b->warps, 0, sizeof b->warps);
    for (Lane &lane : b->lanes) lane.is_fiber = lane.is_aligned = false;
    b->at_barrier = b->barrier_votes = 0;
    b->has_named_barriers = b->is_under_way = b->is_repeating = false;
    b->long_turns = 0;
  }
  unlink_from(busy_blocks, b);
  b->next = spare_blocks;
  spare_blocks = b;
  launch->workers_wanted = 0;
  note_progress();
  if (--launch->workers > 0) note_settled(launch);
  else end_kernel(launch);
}

static void *serve(void *);

// Sees to it that a server is on its way for each worker that is wanted, and some more.
static void call_servers(unsigned more = 0) {
  unsigned needed = more;
  for (const Launch *launch = launches; launch; launch = launch->next) needed += launch->workers_wanted;
  for (; calls < needed; calls++) {
    if (idle_servers > 0) {
      idle_servers--;
      pthread_cond_signal(&has_work);
      continue;
    }
    u64 thread;
    if (pthread_create(&thread, nullptr, serve, nullptr) != 0) required((void *)nullptr);
    pthread_detach(thread);
    servers++;
  }
}

static void wake_paused(Block *b);

// The overflow of a kernel's stack can only be told on another. A thread of Go has one already, and needs to keep it.
static void give_signal_stack(HostThread *self) {
  self->has_signal_stack = true;
  SignalStack stack;
  sigaltstack(nullptr, &stack);
  const size_t least_size = 16 * KB;
  if (!(stack.flags & SS_DISABLE) && stack.size >= least_size) return;
  self->signal_stack = required(map_pages(SIGNAL_STACK_SIZE));
  stack = {self->signal_stack, 0, SIGNAL_STACK_SIZE};
  sigaltstack(&stack, nullptr);
}

// Is called with the mutex. Runs blocks of a launch until it has none left. The last worker to leave ends it.
static void work(Launch *launch) {
  Block *b = join(launch);
  {
    Unlocked unlocked(mutex);
    HostThread *self = host_thread();
    if (!self->has_signal_stack) give_signal_stack(self);
    const FloatMode mode(launch->kernel->flushes ? FloatMode::FLUSHING : FloatMode::STANDARD);
    for (;;) {
      self->block = b;
      const bool is_done = launch->kernel->run_blocks(b);
      self->block = nullptr;
      if (is_done) break;
      wake_paused(b);
    }
  }
  leave(b);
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
  const bool may_wait = c.kernel->steps.count ? c.kernel->may_pause : c.kernel->waits;
  bool is_batched = !may_wait && !launch->clusters && !c.program->is_checked;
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

// Waking a server takes longer than a small launch. The last one of the same kernel tells which are small.
struct BriefLaunch {
  const Kernel *kernel;
  u64 threads;
};

static BriefLaunch &last_brief_launch(const Kernel *kernel) {
  static BriefLaunch table[61];
  return table[(size_t)kernel / sizeof(Kernel) % 61];
}

static u64 threads_of(const Launch *launch) { return launch->block_count * volume(launch->block); }

// Returns how it failed, or 0.
static int end_launch(Launch *launch) {
  const u64 briefly = (launch->is_alone ? 100 : 50) * MICROSECOND;
  const bool was_brief = nanoseconds_now() - launch->start_time < briefly;
  last_brief_launch(launch->kernel) = {launch->kernel, was_brief ? threads_of(launch) : 0};
  int failure = launch->failure;
  unlink_from(launches, launch);
  free(launch->clusters);
  free(launch);
  return failure;
}

// Is called with the mutex. Other workers may still be busy with the launch when it returns.
static void run_launch(Launch *launch) {
  const BriefLaunch &last = last_brief_launch(launch->kernel);
  launch->is_alone = last.kernel == launch->kernel && threads_of(launch) <= last.threads;
  launch->start_time = nanoseconds_now();
  launch->workers_wanted = launch->is_alone ? 0 : least<u64>(launch->block_count, cores) - 1;
  call_servers();
  work(launch);
}
