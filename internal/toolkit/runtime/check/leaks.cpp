// Reports the memory that is still allocated when the program ends or resets the device.
static bool is_leak(const Allocation *a) { return a->kind != REGISTERED && !belongs_to_graph(a); }

static const char *site_of(const Allocation *a) { return a->site ? a->site : ""; }

static int compare_origins(const void *left, const void *right) {
  const Allocation *a = *(Allocation *const *)left, *b = *(Allocation *const *)right;
  const int by_site = strcmp(site_of(a), site_of(b));
  return by_site ? by_site : a->kind - b->kind;
}

// There is one report for all that a line has allocated.
static void report_leaks() {
  if (!settings.finds_leaks) return;
  size_t count;
  Allocation **all = live_allocations(&count);
  qsort(all, count, sizeof *all, compare_origins);
  Locked locked(report_mutex);
  for (size_t first = 0, next; first < count; first = next) {
    size_t leaks = 0, bytes = 0;
    for (next = first; next < count && compare_origins(all + first, all + next) == 0; next++) {
      if (!is_leak(all[next])) continue;
      leaks++;
      bytes += all[next]->size;
    }
    if (leaks == 0) continue;
    begin_error(all[first]->site);
    fprintf(stderr, "leak: %zu bytes of %s in %zu allocation%s are never freed\n", bytes, memory_name(all[first]->kind),
            leaks, leaks == 1 ? "" : "s");
    has_found_fault = true;
  }
  free(all);
}
