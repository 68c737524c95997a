// What GOCC_CHECK asks for, and what follows a report.
static struct {
  bool finds_races = true, finds_unset = true, finds_leaks, goes_on;
} settings;

static bool has_found_fault;

static bool goes_on_after_faults() { return settings.goes_on; }

static void apply_setting(const char *word, size_t length) {
  auto is = [=](const char *name) { return length == strlen(name) && memcmp(word, name, length) == 0; };
  if (is("leaks")) settings.finds_leaks = true;
  else if (is("continue")) settings.goes_on = true;
  else if (is("no-races")) settings.finds_races = false;
  else if (is("no-unset")) settings.finds_unset = false;
  else if (!is("1") && !is("0") && !is("")) {
    fprintf(stderr, "gocc: error: GOCC_CHECK has '%.*s', but takes only 1, leaks, continue, no-races and no-unset\n",
            (int)length, word);
    _exit(1);
  }
}

// A fault fails the program even if nothing has looked at its error.
static void conclude() {
  if (!IS_CHECKING) return;
  {
    Locked locked(report_mutex);
    has_found_fault |= tell_postponed();
  }
  report_leaks();
  if (!has_found_fault) return;
  fflush(nullptr);
  _exit(1);
}

static void start() {
  const char *rest = getenv("GOCC_CHECK");
  is_checking |= rest && *rest && strcmp(rest, "0") != 0;
  while (rest) {
    const char *comma = strchr(rest, ',');
    apply_setting(rest, comma ? comma - rest : strlen(rest));
    rest = comma ? comma + 1 : nullptr;
  }
  atexit(conclude);
}

// Returns only if the program is to go on.
static void finish_report() {
  if (!settings.goes_on) exit_after_report();
  has_found_fault = true;
  pthread_mutex_unlock(&report_mutex);
}

static void end_report_for_host(int error) {
  __atomic_store_n(&pending_error, error, __ATOMIC_RELAXED);
  finish_report();
}

// For a fault outside a kernel. Returns false if it is not to be told, as it may follow from one that the host has
// yet to hear of.
static bool begin_report_for_host(const char *site) {
  pthread_mutex_lock(&report_mutex);
  if (tell_postponed()) {
    end_report_for_host(cudaErrorLaunchFailure);
    return false;
  }
  if (settings.goes_on && __atomic_load_n(&pending_error, __ATOMIC_RELAXED)) {
    pthread_mutex_unlock(&report_mutex);
    return false;
  }
  begin_error(site);
  return true;
}
