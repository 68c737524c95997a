// Barriers in shared memory, which other blocks of the cluster may be using at the same time.

// A phase ends when no arrival is pending and no bytes are. A token is the barrier as it was before the arrival.
struct alignas(8) MemoryBarrier {
  u64 expected : 20, pending : 20;
  long bytes : 23; // a copy may end before it is expected
  u64 phase : 1;
};

// Dropped threads are no longer expected in later phases.
static INLINE u64 arrive(Thread *t, MemoryBarrier *barrier, unsigned count, unsigned dropped = 0, int bytes = 0) {
  check_use(t, barrier, barrier, sizeof *barrier, WRITES | IS_ATOMIC | RELEASES);
  t->block->has_progressed = true;
  u64 token = __atomic_load_n((u64 *)barrier, __ATOMIC_RELAXED);
  for (;;) {
    MemoryBarrier next = bits_as<MemoryBarrier>(token);
    require(t, count <= next.pending, cudaErrorLaunchFailure, "an mbarrier gets more arrivals than it expects");
    next.expected -= dropped;
    next.pending -= count;
    next.bytes += bytes;
    if (next.pending == 0 && next.bytes == 0) {
      next.pending = next.expected;
      next.phase ^= 1;
    }
    if (__atomic_compare_exchange_n((u64 *)barrier, &token, bits_as<u64>(next), true, __ATOMIC_ACQ_REL,
                                    __ATOMIC_RELAXED))
      return token;
  }
}

static INLINE bool has_passed(Thread *t, const MemoryBarrier *barrier, unsigned phase) {
  check_use(t, barrier, barrier, sizeof *barrier, IS_ATOMIC);
  const unsigned present = bits_as<MemoryBarrier>(__atomic_load_n((const u64 *)barrier, __ATOMIC_ACQUIRE)).phase;
  hook_observe(t, barrier, present);
  const bool is_over = (present ^ phase) & 1;
  if (CHECK && is_over) checker::note_passed_barrier(t, barrier);
  return is_over;
}

#define BARRIER_FUNCTIONS(space) \
  DEVICE_FUNCTION void device_nvvm_mbarrier_init##space(Thread *t, MemoryBarrier *barrier, unsigned count) { \
    check_use(t, barrier, barrier, sizeof *barrier, WRITES); \
    *barrier = {count, count, 0, 0}; \
  } \
  DEVICE_FUNCTION void device_nvvm_mbarrier_inval##space(MemoryBarrier *) {} \
  DEVICE_FUNCTION u64 device_nvvm_mbarrier_arrive##space(Thread *t, MemoryBarrier *barrier) { \
    return arrive(t, barrier, 1); \
  } \
  DEVICE_FUNCTION u64 device_nvvm_mbarrier_arrive_drop##space(Thread *t, MemoryBarrier *barrier) { \
    return arrive(t, barrier, 1, 1); \
  } \
  DEVICE_FUNCTION u64 device_nvvm_mbarrier_arrive_noComplete##space(Thread *t, MemoryBarrier *barrier, \
                                                                    unsigned count) { \
    return arrive(t, barrier, count); \
  } \
  DEVICE_FUNCTION u64 device_nvvm_mbarrier_arrive_drop_noComplete##space(Thread *t, MemoryBarrier *barrier, \
                                                                         unsigned count) { \
    return arrive(t, barrier, count, count); \
  } \
  DEVICE_FUNCTION bool device_nvvm_mbarrier_test_wait##space(Thread *t, MemoryBarrier *barrier, u64 token) { \
    return has_passed(t, barrier, bits_as<MemoryBarrier>(token).phase); \
  } \
  DEVICE_FUNCTION void device_nvvm_cp_async_mbarrier_arrive##space(Thread *t, MemoryBarrier *barrier) { \
    if (CHECK) checker::tie_copies(t, barrier); \
    arrive(t, barrier, 0); \
  } \
  DEVICE_FUNCTION void device_nvvm_cp_async_mbarrier_arrive_noinc##space(Thread *t, MemoryBarrier *barrier) { \
    if (CHECK) checker::tie_copies(t, barrier); \
    arrive(t, barrier, 1); \
  }

BARRIER_FUNCTIONS()
BARRIER_FUNCTIONS(_shared)
DEVICE_FUNCTION unsigned device_nvvm_mbarrier_pending_count(u64 token) { return bits_as<MemoryBarrier>(token).pending; }

DEVICE_FUNCTION u64 device_ptx_mbarrier_arrive(Thread *t, MemoryBarrier *barrier, unsigned count, int bytes,
                                               bool drops) {
  return arrive(t, barrier, count, drops ? count : 0, bytes);
}
DEVICE_FUNCTION void device_ptx_mbarrier_expect_tx(Thread *t, MemoryBarrier *barrier, int bytes) {
  arrive(t, barrier, 0, 0, bytes);
}
DEVICE_FUNCTION void device_ptx_mbarrier_complete_tx(Thread *t, MemoryBarrier *barrier, int bytes) {
  arrive(t, barrier, 0, 0, -bytes);
}
DEVICE_FUNCTION bool device_ptx_mbarrier_test_parity(Thread *t, const MemoryBarrier *barrier, unsigned parity) {
  return has_passed(t, barrier, parity);
}
