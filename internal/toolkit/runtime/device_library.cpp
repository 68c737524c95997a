// printf, assert, malloc and the clocks of a kernel.

// The lanes of a warp print one statement before any prints the next, as on a GPU.
DEVICE_FUNCTION int device_vprintf(Thread *t, const char *format, const void *arguments) {
  keep_step(t);
  return print(t->block, format, arguments);
}

DEVICE_FUNCTION void device___assertfail(Thread *t, const char *condition, const char *file, unsigned line,
                                         const char *function, size_t) {
  tell_assertion(t->lane, condition, file, line, function);
  gocc_fail(t->block, cudaErrorAssert);
}

DEVICE_FUNCTION NORETURN void device_trap(Thread *t) {
  tell_fault(t->lane, t->site, cudaErrorLaunchFailure, "the kernel trapped");
  gocc_fail(t->block, cudaErrorLaunchFailure);
}

// Ends the kernel where a GPU would refuse an instruction's operands.
static INLINE void require(Thread *t, bool holds, int error, const char *fault) {
  if (holds) return;
  tell_fault(t->lane, t->site, error, fault);
  gocc_fail(t->block, error);
}

DEVICE_FUNCTION void device_debugtrap(Thread *t) { device_trap(t); }
DEVICE_FUNCTION void device_ptx_brkpt(Thread *t) { device_trap(t); }

DEVICE_FUNCTION void *device_malloc(size_t size) { return allocate(HEAP, size, 0); }

COLD static bool free_in_kernel(const Lane *lane, const char *site, void *p) {
  Allocation *a = find_allocation(p);
  bool is_start = a && a->start == p && a->kind == HEAP;
  if (is_start && !a->is_freed) {
    release(a);
    return true;
  }
  if (CHECK) checker::report_free(lane, site, p, is_start);
  return false;
}

DEVICE_FUNCTION void device_free(Thread *t, void *p) {
  if (p && !free_in_kernel(t->lane, t->site, p)) gocc_fail(t->block, cudaErrorIllegalAddress);
}

// The clock runs at 1 GHz. A loop that reads it is not idle.
static INLINE u64 read_clock(Thread *t) {
  hook_observe(t, nullptr, 0);
  t->clock_reads++;
  return nanoseconds_now();
}

DEVICE_FUNCTION u64 device_readcyclecounter(Thread *t) { return read_clock(t); }
DEVICE_FUNCTION u64 device_readsteadycounter(Thread *t) { return read_clock(t); }
