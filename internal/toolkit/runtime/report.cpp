// What is said about a kernel that fails.
static Name thread_name(const Block *b, unsigned rank) { return thread_name(*b->launch, b->number, rank); }

NORETURN static void end_report(Block *b, int error = cudaErrorLaunchFailure) {
  if (!CHECK) exit_after_report();
  fails_first(b, error);
  if (CHECK) checker::finish_report();
  gocc_fail(b, error);
}

// A launch gets only one report, since that ends it.
static void begin_report(Block *b, const char *site) {
  pthread_mutex_lock(&report_mutex);
  if (CHECK && checker::goes_on_after_faults() && has_failed(b->launch)) {
    pthread_mutex_unlock(&report_mutex);
    gocc_fail(b, 0);
  }
  finish_printing(b);
  if (CHECK && checker::tell_postponed()) end_report(b);
  begin_error(site);
}

static void name_thread(const Lane *lane) {
  fprintf(stderr, "  in kernel %s, %s\n", lane->block->launch->kernel->name, thread_name(lane->block, lane->rank).text);
}

COLD static void tell_assertion(const Lane *lane, const char *condition, const char *file, unsigned line,
                                const char *function) {
  Block *b = lane->block;
  Triple t = position(lane->rank, b->launch->block);
  if (fails_first(b, cudaErrorAssert))
    fprintf(stderr, "%s:%u: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n", file, line, function,
            b->index.x, b->index.y, b->index.z, t.x, t.y, t.z, condition);
}

COLD static void tell_fault(const Lane *lane, const char *site, int error, const char *fault) {
  if (!fails_first(lane->block, error)) return;
  fprintf(stderr, "%s: error: %s\n", site_name(site), fault);
  name_thread(lane);
}

static const char *activity_of(const Lane *lane) {
  const Warp &w = warp_of(lane);
  Mask self = bit(lane->rank % WARP_SIZE);
  if (!(w.live & self)) return nullptr;
  if (w.at_barrier & self) return "waits at a barrier";
  return w.paused & self ? "waits in a loop" : "waits for other lanes of its warp";
}

static bool does_the_same(const Lane *a, const Lane *b) {
  return activity_of(a) == activity_of(b) && a->site == b->site &&
         (!CHECK || !a->is_aligned || !b->is_aligned || compare_paths(a, b) == 0);
}

// Writes a note for each place at which threads stand, and one for those that have returned.
static void list_threads(const Block *b) {
  const unsigned most_notes = 8;
  unsigned notes = 0;
  bool is_listed[MAX_THREADS] = {};
  for (unsigned rank = 0; rank < b->size && notes < most_notes; rank++) {
    if (is_listed[rank]) continue;
    const Lane *first = b->lanes + rank;
    const char *activity = activity_of(first);
    unsigned others = 0;
    for (unsigned other = rank + 1; other < b->size; other++)
      if (activity ? does_the_same(first, b->lanes + other) : !activity_of(b->lanes + other)) {
        is_listed[other] = true;
        others++;
      }
    fprintf(stderr, "%s%snote: %s %s", activity ? site_name(first->site) : "", activity ? ": " : "",
            thread_name(b, rank).text, activity ? activity : "has returned");
    fprintf(stderr,
            others == 0   ? "\n"
            : others == 1 ? ", like %u other thread\n"
                          : ", like %u other threads\n",
            others);
    notes++;
  }
}

NORETURN COLD static void report_deadlock(Block *b) {
  const Lane *culprit = nullptr;
  for (unsigned rank = 0; rank < b->size; rank++) {
    const Lane *lane = b->lanes + rank;
    // Those at a barrier are only waiting for the others.
    auto at_barrier = [](const Lane *l) { return warp_of(l).at_barrier >> l->rank % WARP_SIZE & 1; };
    if (activity_of(lane) && (!culprit || (at_barrier(culprit) && !at_barrier(lane)))) culprit = lane;
  }
  pthread_mutex_lock(&report_mutex);
  finish_printing(b);
  if (CHECK) checker::tell_postponed();
  begin_error(culprit->site);
  fprintf(stderr, "deadlock: every thread that is left waits for another\n");
  name_thread(culprit);
  list_threads(b);
  exit_after_report();
}

NORETURN COLD static void report_divergent_barrier(const Lane *waiting) {
  begin_report(waiting->block, waiting->site);
  fprintf(stderr, "divergent barrier: only some threads of the block reach this barrier\n");
  name_thread(waiting);
  list_threads(waiting->block);
  end_report(waiting->block);
}

NORETURN COLD static void report_mask(const Lane *lane, const char *site, Mask mask) {
  begin_report(lane->block, site);
  fprintf(stderr, "the mask 0x%08lx of this warp operation leaves out the lane that calls it\n", mask);
  name_thread(lane);
  end_report(lane->block, cudaErrorIllegalInstruction);
}
