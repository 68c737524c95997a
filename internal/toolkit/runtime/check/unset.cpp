// Finds uses of memory that nothing has set.
//
// Reading such memory is no fault yet: kernels load whole tiles, vectors and structs, and use only a part. So a read
// gives a mark, which says which read it was and follows the value; see check_unset.go. Its high bits say how soon to object.
enum Suspicion : u8 {
  MAY_BE_PADDING = 0,   // only when the value decides something
  IS_DATA = 0x40,       // also when it is stored in global memory
  IS_FROM_GLOBAL = 0xc0 // also when it goes where its mark cannot follow
};

static void clear_shared_memory(Block *b) {
  Checks &c = *b->checks;
  c.unset_count = 0;
  // Nothing tells what the other blocks of a cluster set.
  const u8 mark = b->launch->clusters || !settings.finds_unset ? 0 : NEVER_SET;
  for (size_t number : b->launch->kernel->shared) {
    const SharedVariable &v = gocc_tables.shared.rows[number];
    __builtin_memset(c.marks + v.packed_offset, mark, size_of_shared(b, v));
    if (mark) __builtin_memset(b->shared + v.offset, FILLER, size_of_shared(b, v));
  }
}

// Padding follows a member within 16 aligned bytes, and comes again in the next element of an array or the one before.
static bool looks_like_padding(const Place &place, const u8 *first, const u8 *end) {
  const size_t reach = 256, in_unit = least<size_t>((size_t)place.p % 16, place.marks - first);
  if (are_unset(place.marks - in_unit, place.p - in_unit, in_unit)) return false;
  unsigned gaps = 0;
  const u8 *from = place.marks - least<size_t>(reach, place.marks - first);
  for (const u8 *mark = from + 1; mark < end && mark < place.marks + reach; mark++) gaps += !mark[-1] && *mark;
  return gaps > 1;
}

static Suspicion suspicion_of(const Block *b, const Place &place) {
  if (const Allocation *a = place.allocation)
    return looks_like_padding(place, a->marks, a->marks + a->watched) ? MAY_BE_PADDING : IS_FROM_GLOBAL;
  const u8 *first = place.marks - offset_in_variable(b, place);
  return looks_like_padding(place, first, first + size_of_shared(b, *place.variable)) ? MAY_BE_PADDING : IS_DATA;
}

// Returns a number from 1. All reads at one site have the same, and the latest stands for them.
static u8 note_unset_read(const Lane *lane, const char *site, const Place &place, size_t size) {
  Checks &c = *lane->block->checks;
  unsigned i = 0;
  while (i < c.unset_count && i < UNSET_READS - 1 && c.unset_reads[i].site != site) i++;
  c.unset_reads[i] = {site, place, size, lane->rank};
  c.unset_count = most(c.unset_count, i + 1);
  return i + 1;
}

// Returns the mark of a value that is read. It is set if any of its bytes is.
HOT static u8 mark_of_read(const Lane *lane, const char *site, const Place &place, size_t size) {
  if (!are_unset(place.marks, place.p, size)) return 0;
  if (*place.marks != NEVER_SET) return *place.marks;
  return note_unset_read(lane, site, place, size) | suspicion_of(lane->block, place);
}

COLD static void end_with_postponed(Block *b) {
  pthread_mutex_lock(&report_mutex);
  if (tell_postponed()) end_report(b);
  pthread_mutex_unlock(&report_mutex);
}

// A thread that goes on using unset values may never end.
HOT static void report_unset(const Lane *lane, const char *site, u8 mark) {
  Block *b = lane->block;
  if (is_overdue()) end_with_postponed(b);
  if (has_postponed() || has_failed(b->launch)) return;
  const UnsetRead &read = b->checks->unset_reads[(mark & ~IS_FROM_GLOBAL) - 1];
  const Place &place = read.place;
  const size_t offset = place.variable ? offset_in_variable(b, place) : place.p - place.allocation->start;
  postpone({read.site, site, read.size, offset, place.allocation, place.variable, b->launch->kernel->name,
            thread_name(b, read.rank)});
}

static INLINE bool is_global(const Place &place) { return place.allocation; }

// Objects if a value with a mark must not go to a place.
static INLINE void check_destination(const Lane *lane, const char *site, const Place &to, u8 mark) {
  if (is_global(to) ? mark >= IS_DATA : !to.marks && mark >= IS_FROM_GLOBAL) report_unset(lane, site, mark);
}

// Marks are the block's own, so global memory keeps only that a byte is unset.
static INLINE u8 mark_in(const Place &to, u8 mark) { return mark && is_global(to) ? NEVER_SET : mark; }

// Either place may be a local variable, which has only its marks.
static INLINE void carry_marks(const Lane *lane, const char *site, const Place &to, const Place &from, size_t size) {
  if (from.marks) check_destination(lane, site, to, mark_of_read(lane, site, from, size));
  if (!to.marks) return;
  u8 fresh = 0;
  for (size_t i = 0; i < size; i++) {
    u8 mark = from.marks && is_unset(from.marks[i], from.p[i]) && settings.finds_unset ? from.marks[i] : 0;
    if (mark == NEVER_SET) {
      const Place byte = {from.p + i, from.allocation, from.variable, from.marks + i};
      if (!fresh) fresh = note_unset_read(lane, site, from, size) | suspicion_of(lane->block, byte);
      mark = fresh;
    }
    to.marks[i] = mark_in(to, mark);
  }
}
