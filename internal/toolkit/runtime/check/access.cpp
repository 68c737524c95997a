// Checks each access of a kernel against the memory that it may use, and hands it to the other checks.
static void begin_access_report(const Lane *lane, const char *site, const char *fault, size_t size, unsigned flags) {
  begin_report(lane->block, site);
  describe_access(fault, flags, size);
}

NORETURN static void end_access_report(const Lane *lane, int error = cudaErrorIllegalAddress) {
  name_thread(lane);
  end_report(lane->block, error);
}

static bool is_mapped(const void *p) {
  const int normal = 0;
  return madvise((void *)((size_t)p & -PAGE), PAGE, normal) == 0;
}

NORETURN COLD static void report_stray_access(const Lane *lane, const char *site, const char *p, size_t size,
                                              unsigned flags) {
  if (is_mapped(p)) {
    begin_access_report(lane, site, "host pointer used in a kernel", size, flags);
    fprintf(stderr, "at %p, which is host memory that is neither pinned nor managed\n", p);
  } else {
    begin_access_report(lane, site, (size_t)p < KB * KB ? "null pointer" : "out of bounds", size, flags);
    fprintf(stderr, "at %p, which is outside every allocation\n", p);
  }
  end_access_report(lane);
}

NORETURN COLD static void report_access(const Lane *lane, const char *site, const char *p, const Allocation *a,
                                        size_t size, unsigned flags) {
  begin_access_report(lane, site, a->is_freed ? "use after free" : "out of bounds", size, flags);
  describe_place(p, a);
  name_thread(lane);
  tell_origin(a);
  end_report(lane->block, cudaErrorIllegalAddress);
}

NORETURN COLD static void report_shared_access(const Lane *lane, const char *site, const char *p, const char *start,
                                               const SharedVariable *v, size_t size, unsigned flags) {
  begin_access_report(lane, site, "out of bounds", size, flags);
  describe_place(p, start, size_of_shared(lane->block, *v));
  if (v->name) fprintf(stderr, "the shared variable '%s' of %zu bytes\n", v->name, v->size);
  else fprintf(stderr, "the %zu bytes of dynamic shared memory\n", lane->block->launch->shared);
  end_access_report(lane);
}

NORETURN COLD static void report_local_access(const Lane *lane, const char *site, const char *p, const char *start,
                                              size_t extent, size_t size, unsigned flags) {
  begin_access_report(lane, site, "out of bounds", size, flags);
  describe_place(p, start, extent);
  fprintf(stderr, "a local variable of %zu bytes\n", extent);
  end_access_report(lane);
}

NORETURN COLD static void report_misalignment(const Lane *lane, const char *site, const char *p, size_t size,
                                              unsigned flags, size_t align) {
  begin_access_report(lane, site, "misaligned address", size, flags);
  fprintf(stderr, "at %p, which is no multiple of %zu\n", p, align);
  end_access_report(lane, cudaErrorMisalignedAddress);
}

NORETURN COLD static void report_free(const Lane *lane, const char *site, const void *p, bool is_twice) {
  begin_report(lane->block, site);
  fprintf(stderr,
          is_twice ? "use after free: %p is freed twice\n" : "%p is freed, but does not come from malloc in a kernel\n",
          p);
  end_access_report(lane);
}

static INLINE const Allocation *allocation_around(Block *b, const char *p) {
  for (const Allocation *a : b->recent)
    if (a && is_within(p, a->start, a->size) && !a->is_freed) return a;
  const Allocation *a = find_allocation(p);
  if (a) {
    b->recent[3] = b->recent[2];
    b->recent[2] = b->recent[1];
    b->recent[1] = b->recent[0];
    b->recent[0] = a;
  }
  return a;
}

static INLINE bool is_on_stacks(const Block *b, const char *p) {
  return is_within(p, b->stacks, MAX_THREADS * STACK_SIZE);
}

static INLINE bool is_of_launch(const Launch *launch, const char *p) {
  return is_within(p, launch->arguments, launch->kernel->arguments_size) || is_within(p, launch, sizeof *launch);
}

// Base is the pointer from which the source reached p by an index or a member.
static INLINE Place find_place(const Lane *lane, const char *site, const char *p, const char *base, size_t size,
                               unsigned flags) {
  Block *b = lane->block;
  const char *anchor = shared_around(b, p) ? p : base;
  if (const char *shared = shared_around(b, anchor)) {
    const SharedVariable &v = gocc_tables.shared.rows[(anchor - shared) / SHARED_SLOT];
    const char *start = shared + v.offset;
    const size_t offset = p - start, extent = size_of_shared(b, v);
    if (offset > extent || size > extent - offset) report_shared_access(lane, site, p, start, &v, size, flags);
    if (shared != b->shared) return {p};
    return {p, nullptr, &v, b->checks->marks + v.packed_offset + offset};
  }
  if (is_of_launch(b->launch, p)) return {p};
  const Allocation *a = allocation_around(b, p);
  // Variables lie close together, so an index may lead from one into another.
  if (base != p && (!a || a->kind == VARIABLE)) {
    const Allocation *meant = allocation_around(b, base);
    if (meant && (!a || meant->holds(base, 0))) a = meant;
  }
  if (!a) report_stray_access(lane, site, p, size, flags);
  if (a->is_freed || !a->holds(p, size)) report_access(lane, site, p, a, size, flags);
  return {p, a, nullptr, marks_at(a, p, size)};
}

// Makes every check but that of the marks. Stored is what the access writes, or null.
HOT static Place check_place(const Lane *lane, const char *site, const char *p, const char *base, size_t size,
                             unsigned flags, unsigned align, const char *stored) {
  Block *b = lane->block;
  if (size == 0 || (is_on_stacks(b, p) && is_on_stacks(b, base))) return {p};
  const Place place = find_place(lane, site, p, base, size, flags);
  if ((size_t)p & (align - 1) && size >= align) report_misalignment(lane, site, p, size, flags, align);
  if (place.variable) check_arrived(lane, site, place, size, flags);
  check_race(lane, site, place, size, stored ? flags | HAS_VALUE : flags, stored);
  if (flags & WRITES && flags & ON_PURPOSE) release_flag(b, lane->rank, p, flags & RELEASES);
  return place;
}

// Takes the mark of the value that is written, and returns that of the one that is read.
HOT static u8 check_access(const Lane *lane, const char *site, const char *p, const char *base, size_t size,
                           unsigned flags, unsigned align, u64 value, u8 mark) {
  if (!mark && is_on_stacks(lane->block, p) && is_on_stacks(lane->block, base)) return 0;
  const char *stored = flags & HAS_VALUE ? (const char *)&value : nullptr;
  const Place place = check_place(lane, site, p, base, size, flags, align, stored);
  if (mark) check_destination(lane, site, place, mark);
  if (!place.marks) return 0;
  const bool reads = !(flags & WRITES) || flags & UPDATES;
  const u8 found = reads && *place.marks ? mark_of_read(lane, site, place, size) : 0;
  if (found && flags & UPDATES) report_unset(lane, site, found);
  if (flags & WRITES) __builtin_memset(place.marks, mark_in(place, mark), size);
  return found;
}

// One side of a copy. A local variable is checked where it is declared, and has no base but perhaps marks.
struct Side {
  const char *p, *base;
  unsigned align;
  u8 *marks;
};

HOT static void check_copy(const Lane *lane, const char *site, const Side &to, const Side &from, size_t size) {
  if (size == 0) return;
  auto place_of = [=](const Side &side, unsigned flags, const char *stored) -> Place {
    if (!side.base) return {side.p, nullptr, nullptr, side.marks};
    return check_place(lane, site, side.p, side.base, size, flags, side.align, stored);
  };
  const Place source = place_of(from, 0, nullptr);
  carry_marks(lane, site, place_of(to, WRITES, from.p), source, size);
}

HOT static void check_observation(const Lane *lane, const char *p) {
  Block *b = lane->block;
  if (is_on_stacks(b, p)) return;
  observe(lane, p, shared_around(b, p) || is_of_launch(b->launch, p) ? nullptr : allocation_around(b, p));
}
