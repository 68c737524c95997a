// How a kernel fails.
Mutex report_mutex;

struct Name {
  char text[96];
};

static Name thread_name(const Configuration &c, u64 block, unsigned rank) {
  const Triple b = position_of_block(c, block), t = position(rank, c.block);
  Name name;
  snprintf(name.text, sizeof name.text, "block (%u,%u,%u), thread (%u,%u,%u)", b.x, b.y, b.z, t.x, t.y, t.z);
  return name;
}

static const char *site_name(const char *site) { return site ? site : "gocc"; }

// Is called with the mutex. What has been printed so far comes before a report.
static void begin_error(const char *site) {
  flush_output();
  fflush(nullptr);
  fprintf(stderr, "%s: error: ", site_name(site));
}

NORETURN static void exit_after_report() {
  fflush(nullptr);
  _exit(1);
}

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
