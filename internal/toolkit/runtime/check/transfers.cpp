// Checks what copies, fills and the release of memory in a stream do.
COLD static void report_race_for_host(const Actor &actor, const char *site, const Allocation *a, const char *p,
                                      unsigned flags, const Race &race) {
  note_race_on(a, nullptr);
  if (!begin_report_for_host(site)) return;
  fprintf(stderr, "%s: %s by %s ", race_name(actor, race), access_name(flags), actor_name(actor));
  describe_place(p + race.offset, a);
  tell_rival(actor, race);
  end_report_for_host(cudaErrorLaunchFailure);
}

// Checks an access that no kernel makes.
HOT static void check_order(const Actor &actor, const char *site, const Allocation *a, const char *p, size_t size,
                            unsigned flags) {
  const Access access = {actor.first_serial, 0, 0, flags | OUTSIDE_KERNEL, site_offset(actor, site), 0};
  TaskJudge judge = {&actor};
  auto standing_of = [&](const Access &old) { return judge(old); };
  if (const Race race = visit<false>(a->words, p - a->start, watched_bytes(a, p, size), access, nullptr, standing_of))
    report_race_for_host(actor, site, a, p, flags, race);
}

template <class Visit> static void each_row(cudaExtent extent, Visit visit_row) {
  for (size_t z = 0; z < extent.depth; z++)
    for (size_t y = 0; y < extent.height; y++) visit_row(y, z);
}

static void check_side(const Allocation *a, Rows rows, cudaExtent extent, unsigned flags) {
  const Actor *actor = host_thread()->actor;
  if (!a || !actor || (actor->is_blocking && actor->follows_all)) return;
  each_row(extent, [&](size_t y, size_t z) { check_order(*actor, actor->site, a, rows.at(y, z), extent.width, flags); });
}

// Without a source, the bytes become set.
static void copy_marks(const Allocation *a, char *to, const u8 *from, size_t size) {
  if (!a || !a->marks) return;
  u8 *marks = a->marks + (to - a->start);
  if (from) __builtin_memmove(marks, from, watched_bytes(a, to, size));
  else __builtin_memset(marks, 0, watched_bytes(a, to, size));
}

HOT static bool is_all_unset(const Allocation *a, Rows rows, cudaExtent extent) {
  bool is_so = true;
  each_row(extent, [&](size_t y, size_t z) {
    const u8 *marks = marks_at(a, rows.at(y, z), extent.width);
    is_so = is_so && marks && are_unset(marks, rows.at(y, z), extent.width);
  });
  return is_so;
}

// Part of what the host fetches may well be unset, as with padding or a list that is shorter than its buffer.
static void note_copy(Rows to, Rows from, cudaExtent extent) {
  const Allocation *target = live_allocation(to.start), *source = live_allocation(from.start);
  check_side(source, from, extent, 0);
  check_side(target, to, extent, WRITES);
  const Actor *actor = host_thread()->actor;
  if (actor && !is_device_only(target) && is_all_unset(source, from, extent))
    postpone({actor->site, nullptr, bytes_in(extent), size_t(from.start - source->start), source});
  each_row(extent, [&](size_t y, size_t z) {
    copy_marks(target, to.at(y, z), marks_at(source, from.at(y, z), extent.width), extent.width);
  });
}

static void note_fill(Rows to, cudaExtent extent) {
  const Allocation *target = live_allocation(to.start);
  check_side(target, to, extent, WRITES);
  each_row(extent, [&](size_t y, size_t z) { copy_marks(target, to.at(y, z), nullptr, extent.width); });
}

// A later access is a use after free, and an earlier one must be ordered before this.
static void note_free(Allocation *a) {
  const Actor *actor = host_thread()->actor;
  if (actor && !actor->follows_all) check_order(*actor, actor->site, a, a->start, a->size, WRITES);
}
