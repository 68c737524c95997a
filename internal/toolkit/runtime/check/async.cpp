// Finds accesses to shared memory that an asynchronous copy may still be writing.
//
// The copy itself is made at once. Its bytes are in flight until its thread waits for its group, or any thread passes
// the barrier that it is tied to. It counts as a write of its thread both when it starts and when it is waited for or
// tied, so that other threads must be ordered before the one and after the other.
static INLINE unsigned &tied_to(AsyncCopies &copies, const void *barrier) {
  return copies.tied[(size_t)barrier / 8 % BARRIER_BUCKETS];
}

static void forget_copies(Block *b) {
  AsyncCopies &copies = b->checks->copies;
  if (!copies.arena.chunk) return;
  copies.arena.clear();
  __builtin_memset(&copies, 0, sizeof copies);
}

NORETURN COLD static void report_early_access(const Lane *lane, const char *site, Place place, size_t size,
                                              unsigned flags, size_t offset) {
  Block *b = lane->block;
  begin_report(b, site);
  describe_access("asynchronous copy not waited for", flags, size);
  describe_place(b, place);
  name_thread(lane);
  for (unsigned rank = 0; rank < b->size; rank++)
    for (const AsyncCopy *copy = b->checks->copies.of_threads[rank]; copy; copy = copy->next)
      if (is_within(place.p + offset, copy->to.p, copy->size))
        fprintf(stderr, "%s: note: this copy by %s may still be writing there\n", site_name(copy->site),
                thread_name(b, rank).text);
  end_report(b, cudaErrorLaunchFailure);
}

static INLINE void check_arrived(const Lane *lane, const char *site, const Place &place, size_t size, unsigned flags) {
  if (!lane->block->checks->copies.arena.chunk) return;
  for (size_t i = 0; i < size; i++)
    if (place.marks[i] == IN_FLIGHT) report_early_access(lane, site, place, size, flags, i);
}

static void start_copy(const Lane *lane, const char *site, const Place &to, size_t size, const void *barrier) {
  AsyncCopies &copies = lane->block->checks->copies;
  AsyncCopy *copy = copies.spare;
  if (copy) copies.spare = copy->next;
  else copy = copies.arena.keep(AsyncCopy{});
  *copy = {copies.of_threads[lane->rank], site, to, size, copies.groups[lane->rank], barrier};
  copies.of_threads[lane->rank] = copy;
  if (barrier) tied_to(copies, barrier)++;
  __builtin_memset(to.marks, IN_FLIGHT, size);
}

template <class Test> static INLINE void end_copies(const Lane *lane, Test has_ended) {
  AsyncCopies &copies = lane->block->checks->copies;
  for (AsyncCopy **link = &copies.of_threads[lane->rank]; *link;) {
    AsyncCopy *copy = *link;
    if (!has_ended(*copy)) {
      link = &copy->next;
      continue;
    }
    __builtin_memset(copy->to.marks, 0, copy->size);
    if (copy->barrier) tied_to(copies, copy->barrier)--;
    else check_race(lane, copy->site, copy->to, copy->size, WRITES, nullptr);
    *link = copy->next;
    copy->next = copies.spare;
    copies.spare = copy;
  }
}

static void note_commit(Thread *t) { t->block->checks->copies.groups[t->rank]++; }

HOT static void end_groups(const Lane *lane, unsigned pending) {
  const unsigned committed = lane->block->checks->copies.groups[lane->rank];
  end_copies(lane, [=](const AsyncCopy &copy) { return committed - copy.group > pending; });
}

// So many of the thread's latest groups may go on.
static void note_wait_for_groups(Thread *t, unsigned pending) { end_groups(t->lane, pending); }

static void tie_copies(Thread *t, const void *barrier) {
  AsyncCopies &copies = t->block->checks->copies;
  for (AsyncCopy *copy = copies.of_threads[t->rank]; copy; copy = copy->next) {
    if (copy->barrier) continue;
    check_race(t->lane, copy->site, copy->to, copy->size, WRITES, nullptr);
    copy->barrier = barrier;
    tied_to(copies, barrier)++;
  }
}

HOT static void end_copies_at(Block *b, const void *barrier) {
  for (unsigned rank = 0; rank < b->size && tied_to(b->checks->copies, barrier) > 0; rank++)
    end_copies(b->lanes + rank, [=](const AsyncCopy &copy) { return copy.barrier == barrier; });
}

static void note_passed_barrier(Thread *t, const void *barrier) {
  acquire_flag(t->block, t->rank, barrier);
  end_copies_at(t->block, barrier);
}
