// The ways into the checks of a kernel: from the scheduler, from the kernel's code by check.go, and from emulations.
static void prepare_worker(Block *b) {
  const size_t shared = dynamic_shared().packed_offset + LARGEST_SHARED;
  const size_t size = sizeof(Checks) + size_of_words(shared) + shared;
  if (size > b->checks_size) {
    if (b->checks) {
      forget_copies(b);
      munmap(b->checks, b->checks_size);
    }
    b->checks = (Checks *)required(map_pages(size));
    b->checks_size = size;
    b->checks->words = (Word *)(b->checks + 1);
    b->checks->marks = (u8 *)b->checks->words + size_of_words(shared);
  }
  b->checks->actor = b->launch->task->actor;
  b->checks->tasks = {b->checks->actor};
}

static void begin_block(Block *b) {
  // The clocks start anew long before their times run out.
  if (b->checks->order.time > ~0u / 2) {
    forget_copies(b);
    munmap(b->checks, b->checks_size);
    b->checks = nullptr;
    b->checks_size = 0;
    prepare_worker(b);
  }
  Checks &c = *b->checks;
  c.serial = c.actor->first_serial + b->number;
  c.order.fenced = 0;
  c.order.learnt = nullptr;
  begin_phase(b);
  c.order.start = c.order.phase;
  forget_copies(b);
  clear_shared_memory(b);
}

static INLINE const char *base_of(const Thread *t, const char *p, const char *base) {
  return p == t->derived && base == p ? t->base : base;
}

HOOK u8 hook_access(Thread *t, const char *p, const char *base, size_t size, unsigned flags, unsigned align, u64 value,
                    u8 mark) {
  return check_access(t->lane, t->site, p, base_of(t, p, base), size, flags, align, value, mark);
}

HOOK void hook_copy(Thread *t, size_t size, const char *to, const char *to_base, unsigned to_align, u8 *to_marks,
                    const char *from, const char *from_base, unsigned from_align, u8 *from_marks) {
  check_copy(t->lane, t->site, {to, base_of(t, to, to_base), to_align, to_marks},
             {from, base_of(t, from, from_base), from_align, from_marks}, size);
}

HOOK void hook_note_base(Thread *t, const char *p, const char *base) {
  t->derived = p;
  t->base = base;
}

HOOK void hook_access_local(Thread *t, const char *p, const char *start, size_t size, unsigned flags, size_t extent) {
  size_t offset = (size_t)p - (size_t)start;
  if (UNLIKELY(offset > extent || size > extent - offset))
    report_local_access(t->lane, t->site, p, start, extent, size, flags);
}

HOOK void hook_fence(Thread *t, bool reaches_other_blocks) { note_fence(t->block, t->rank, reaches_other_blocks); }

HOOK void hook_ignore_results(Thread *t, bool is_ignoring) { t->ignores_results = is_ignoring; }

HOOK void hook_acquire(Thread *t, const char *p) {
  if (!t->ignores_results) check_observation(t->lane, p);
}

// Objects to a mark from some Suspicion on.
HOOK void hook_use(Thread *t, u8 mark, u8 least_mark) {
  if (UNLIKELY(mark >= least_mark)) report_unset(t->lane, t->site, mark);
}

// A call brings the marks of its arguments, a byte for each, and takes that of its result back.
HOOK void hook_pass_marks(Thread *t, u64 marks) { t->passed_marks = marks; }
HOOK u64 hook_passed_marks(Thread *t) { return t->passed_marks; }

// At a barrier of a cluster or a grid.
static void note_arrival(Thread *t, const void *barrier) {
  hook_fence(t, true);
  release_flag(t->block, t->rank, barrier, true);
}

static void check_async_write(Thread *t, const char *to, const char *base, size_t size, unsigned align) {
  const Place place = check_place(t->lane, t->site, to, base_of(t, to, base), size, WRITES, align, nullptr);
  if (place.variable) start_copy(t->lane, t->site, place, size, t->copy_barrier);
}

// An instruction such as ldmatrix takes whole tiles of shared memory, whether or not all rows are needed.
static void note_emulated_access(Thread *t, const char *p, const char *base, size_t size, unsigned flags) {
  const unsigned widest = 16, align = least<size_t>(size & -size, widest);
  if (t->copy_barrier && flags == WRITES) return check_async_write(t, p, base, size, align);
  // The barriers of a cluster order all memory for its blocks.
  if (flags & RELEASES && t->launch->clusters) hook_fence(t, true);
  hook_use(t, hook_access(t, p, base, size, flags, align, 0, 0), IS_FROM_GLOBAL);
}

// The copy belongs to the thread's next group. What it does not read becomes zeros.
static void note_async_copy(Thread *t, const char *to, const char *from, size_t size, size_t read) {
  hook_use(t, hook_access(t, from, from, read, 0, size, 0, 0), IS_FROM_GLOBAL);
  check_async_write(t, to, to, size, size);
}
