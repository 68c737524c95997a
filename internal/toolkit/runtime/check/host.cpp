// Checks the accesses of the host's code, which check_host.go shows to these functions.

// For each 4 MB of addresses, null or an allocation that lies there. Most accesses need no more than a look at this.
constexpr unsigned REGION_BITS = 22;
constexpr size_t REGIONS = 1ul << (47 - REGION_BITS);
static Allocation **regions;

static void watch_host_accesses(Allocation *a) {
  static int once;
  pthread_once(&once, [] { regions = (Allocation **)required(map_pages(REGIONS * sizeof *regions)); });
  const size_t first = (size_t)a->start >> REGION_BITS, last = ((size_t)a->start + a->size) >> REGION_BITS;
  for (size_t region = first; region <= last; region++) regions[region % REGIONS] = a;
}

static INLINE const Allocation *allocation_for_host(const char *p) {
  const Allocation *a = regions ? regions[((size_t)p >> REGION_BITS) % REGIONS] : nullptr;
  if (!a || (is_within(p, a->start, a->size) && !a->is_freed)) return a;
  a = find_allocation(p);
  return a && a->holds(p, 1) ? a : nullptr;
}

COLD static void report_host_access(const char *site, const Allocation *a, const char *p, size_t size, unsigned flags) {
  if (!begin_report_for_host(site)) return;
  const char *fault = a->is_freed ? "use after free on the host" : "out of bounds on the host";
  describe_access(is_device_only(a) ? "device pointer used on the host" : fault, flags, size);
  describe_place(p, a);
  tell_origin(a);
  end_report_for_host(cudaErrorIllegalAddress);
}

// Is called with order_mutex.
static INLINE const Actor &actor_for_host(const char *site) {
  if (const Actor *callback = host_thread()->actor) return *callback;
  const Actor &last = history.actors[history.count - 1];
  if (last.agent == HOST_AGENT && (site == last.sites || site_offset(last, site))) return last;
  Actor actor = {};
  actor.time = history.next_serial;
  actor.sites = site;
  return *add_actor(actor, 1);
}

// Once the host has waited for everything, nothing that is given later can race with what it does.
static INLINE bool has_unwaited_tasks() { return __atomic_load_n(&history.all, __ATOMIC_RELAXED); }

// A header's function has no site, and counts as the user's line that called it.
extern "C" HOT void host_gocc_check_access(const char *p, size_t size, unsigned flags, const char *site) {
  const Allocation *a = allocation_for_host(p);
  if (!a || size == 0) return;
  const bool is_allowed = a->kind == REGISTERED || (!is_device_only(a) && !a->is_freed && a->holds(p, size));
  if (is_allowed && !has_unwaited_tasks()) return;
  if (!site) site = host_thread()->site;
  if (!is_allowed) return report_host_access(site, a, p, size, flags);
  Locked locked(order_mutex);
  if (has_unwaited_tasks()) check_order(actor_for_host(site), site, a, p, size, flags);
}

// Follows an atomic or volatile read.
extern "C" HOT void host_gocc_check_observe(const char *p) {
  const Allocation *a = allocation_for_host(p);
  if (!a || !watched_bytes(a, p, 1)) return;
  Locked locked(order_mutex);
  if (!has_unwaited_tasks()) return;
  const Actor host = {};
  if (const u64 writer = observe_word(a->words[(p - a->start) / 4], TaskJudge{&host})) hand_on(actor_with(writer));
}

extern "C" HOT void host_gocc_check_site(const char *site) { host_thread()->site = site; }
