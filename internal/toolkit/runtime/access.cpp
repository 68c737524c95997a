// Checks each access of a kernel against the memory that it may use.
static const char *memory_name(Memory kind) {
  const char *const names[] = {"device memory", "managed memory", "pinned host memory", "registered host memory",
                               "memory from malloc in a kernel"};
  return names[kind];
}

static void describe_place(const char *p, const char *start, size_t size) {
  if (p < start) fprintf(stderr, "%zu bytes before the start of ", start - p);
  else if (p >= start + size) fprintf(stderr, "%zu bytes past the end of ", p - start - size);
  else fprintf(stderr, "at byte %zu of ", p - start);
}

static void begin_access_report(const Lane *lane, const char *site, const char *fault, size_t size, unsigned flags) {
  begin_report(lane->block, site);
  fprintf(stderr, "%s: %s of %zu byte%s, ", fault, access_name(flags), size, size == 1 ? "" : "s");
}

NORETURN static void end_access_report(const Lane *lane) {
  name_thread(lane);
  end_report();
}

static bool is_mapped(const void *p) {
  const int normal = 0;
  return madvise((void *)((size_t)p & -PAGE), PAGE, normal) == 0;
}

NORETURN COLD static void report_access(const Lane *lane, const char *site, const char *p, const Allocation *a,
                                        size_t size, unsigned flags) {
  if (!a) {
    bool is_host = is_mapped(p);
    begin_access_report(lane, site,
                        is_host               ? "host pointer used in a kernel"
                        : (size_t)p < KB * KB ? "null pointer"
                                              : "out of bounds",
                        size, flags);
    fprintf(stderr,
            is_host ? "at %p, which is host memory that is neither pinned nor managed\n"
                    : "at %p, which is outside every allocation\n",
            p);
    end_access_report(lane);
  }
  begin_access_report(lane, site, a->is_freed ? "use after free" : "out of bounds", size, flags);
  describe_place(p, a->start, a->size);
  if (a->name) fprintf(stderr, "the device variable '%s' of %zu bytes\n", a->name, a->size);
  else
    fprintf(stderr, "%s allocation of %zu bytes of %s\n", a->is_freed ? "a freed" : "an", a->size,
            memory_name(a->kind));
  end_access_report(lane);
}

static size_t size_of_shared(const Block *b, const SharedVariable &v) { return v.name ? v.size : b->launch->shared; }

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
  end_access_report(lane);
}

NORETURN COLD static void report_free(const Lane *lane, const char *site, const void *p, bool is_twice) {
  begin_report(lane->block, site);
  fprintf(stderr,
          is_twice ? "use after free: %p is freed twice\n" : "%p is freed, but does not come from malloc in a kernel\n",
          p);
  end_access_report(lane);
}

// Returns the shared memory, of this block or another of its cluster, that holds an address, or null.
static INLINE const char *shared_around(Block *b, const char *p) {
  if (is_within(p, b->shared, b->shared_extent)) return b->shared;
  if (UNLIKELY(b->launch->clusters))
    for (const char *shared : cluster_of(b)->shared)
      if (shared && is_within(p, shared, b->shared_extent)) return shared;
  return nullptr;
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

// Base is the pointer from which the source reached p by an index or a member.
HOT static void check_access(const Lane *lane, const char *site, const char *p, const char *base, size_t size,
                             unsigned flags, unsigned align, u64 value) {
  Block *b = lane->block;
  const Launch *launch = b->launch;
  if (size == 0 ||
      (is_within(p, b->stacks, MAX_THREADS * STACK_SIZE) && is_within(base, b->stacks, MAX_THREADS * STACK_SIZE)))
    return;
  if (flags & IS_ATOMIC) acquire_flag(b, lane->rank, p);
  const char *shared = shared_around(b, p), *anchor = shared ? p : base;
  if (shared || (shared = shared_around(b, base))) {
    const SharedVariable &v = gocc_tables.shared.rows[(anchor - shared) / SHARED_SLOT];
    const char *start = shared + v.offset;
    size_t offset = p - start, extent = size_of_shared(b, v);
    if (offset > extent || size > extent - offset) report_shared_access(lane, site, p, start, &v, size, flags);
    if (shared == b->shared)
      check_race(lane, site, v, offset, size, flags, flags & HAS_VALUE && memcmp(p, &value, size) == 0);
  } else if (!is_within(p, launch->arguments, launch->kernel->arguments_size) &&
             !is_within(p, launch, sizeof *launch)) {
    const Allocation *a = allocation_around(b, p);
    // Variables lie close together, so an index may lead from one into another.
    if (base != p && (!a || a->kind == VARIABLE))
      if (const Allocation *meant = allocation_around(b, base); meant && (!a || meant->holds(base, 0))) a = meant;
    if (!a || a->is_freed || !a->holds(p, size)) report_access(lane, site, p, a, size, flags);
  }
  if ((size_t)p & (align - 1) && size >= align) report_misalignment(lane, site, p, size, flags, align);
  if (flags & WRITES && flags & (IS_ATOMIC | IS_VOLATILE)) release_flag(b, lane->rank, p, flags & RELEASES);
}
