// Holds back the report of unset memory until the host waits.
//
// The thread or the stream that was to set the memory may merely not have run yet. That is a race, which is found when
// it does, and is the better report. Any other fault may follow from the unset value, and so gives way to this one.
struct UnsetUse {
  const char *read_site, *use_site;
  size_t size, offset;
  const Allocation *allocation; // or null for shared memory
  const SharedVariable *variable;
  const char *kernel; // or null for a copy to the host
  Name thread;
};

constexpr u64 LONGEST_POSTPONEMENT = 2 * SECOND;

static UnsetUse postponed;
static u64 postponed_since; // or 0 if there is none

static bool has_postponed() { return __atomic_load_n(&postponed_since, __ATOMIC_RELAXED); }

static bool is_overdue() {
  const u64 since = __atomic_load_n(&postponed_since, __ATOMIC_RELAXED);
  return since && nanoseconds_now() - since > LONGEST_POSTPONEMENT;
}

static void postpone(const UnsetUse &use) {
  Locked locked(report_mutex);
  if (has_postponed() || __atomic_load_n(&pending_error, __ATOMIC_RELAXED)) return;
  postponed = use;
  __atomic_store_n(&postponed_since, nanoseconds_now(), __ATOMIC_RELAXED);
}

static void note_race_on(const Allocation *allocation, const SharedVariable *variable) {
  Locked locked(report_mutex);
  if (postponed.allocation == allocation && postponed.variable == variable) postponed_since = 0;
}

// Is called with report_mutex. Returns whether there was one.
static bool tell_postponed() {
  if (!has_postponed()) return false;
  postponed_since = 0;
  const UnsetUse &use = postponed;
  begin_error(use.read_site);
  const char *fault = use.variable ? "uninitialized shared memory" : "uninitialized global memory";
  if (use.kernel) describe_access(fault, 0, use.size);
  else fprintf(stderr, "%s: nothing has set any of the %zu bytes that are copied to the host, ", fault, use.size);
  if (use.variable) describe_place(use.offset, *use.variable);
  else describe_place(use.allocation->start + use.offset, use.allocation);
  if (use.kernel) {
    fprintf(stderr, "  in kernel %s, %s\n", use.kernel, use.thread.text);
    fprintf(stderr, "%s: note: the value is used here\n", site_name(use.use_site));
  }
  if (use.allocation) tell_origin(use.allocation);
  return true;
}

// Is called with the runtime's mutex, when the host has waited.
static void settle_postponed() {
  while (has_postponed() && busy_streams && !is_overdue()) {
    offer_tasks();
    wait_at_most(has_changed, mutex, MILLISECOND);
  }
  pthread_mutex_lock(&report_mutex);
  if (tell_postponed()) end_report_for_host(cudaErrorLaunchFailure);
  else pthread_mutex_unlock(&report_mutex);
}
