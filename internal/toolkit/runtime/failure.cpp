// How a kernel fails.
Mutex report_mutex;

static bool has_failed(const Launch *launch) { return __atomic_load_n(&launch->failure, __ATOMIC_RELAXED) != 0; }

// Whether this thread's failure is the first, and so the one to be told.
static bool fails_first(Block *b, int error) {
  int none = 0;
  return __atomic_compare_exchange_n(&b->launch->failure, &none, error, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
}

// Ends a launch as a GPU does: the host gets the error from its next call that waits.
extern "C" NORETURN COLD void gocc_fail(Block *b, int error) {
  fails_first(b, error);
  void *abandoned;
  gocc_switch_stack(&abandoned, b->home);
  __builtin_unreachable();
}
