// Asynchronous copies, which end at once here, and barriers in shared memory.
static INLINE void copy_async(Thread *t, char *to, const char *from, unsigned size, unsigned read) {
  check_use(t, from, from, read, 0);
  check_use(t, to, to, size, WRITES);
  __builtin_memcpy(to, from, read);
  __builtin_memset(to + read, 0, size - read);
}

#define COPY_FUNCTIONS(cache, size) \
  DEVICE_FUNCTION void device_nvvm_cp_async_##cache##_shared_global_##size(Thread *t, char *to, const char *from) { \
    copy_async(t, to, from, size, size); \
  } \
  DEVICE_FUNCTION void device_nvvm_cp_async_##cache##_shared_global_##size##_s(Thread *t, char *to, const char *from, \
                                                                               unsigned read) { \
    copy_async(t, to, from, size, least<unsigned>(read, size)); \
  }

COPY_FUNCTIONS(ca, 4)
COPY_FUNCTIONS(ca, 8)
COPY_FUNCTIONS(ca, 16)
COPY_FUNCTIONS(cg, 16)
DEVICE_FUNCTION void device_nvvm_cp_async_commit_group() {}
DEVICE_FUNCTION void device_nvvm_cp_async_wait_group(unsigned) {}
DEVICE_FUNCTION void device_nvvm_cp_async_wait_all() {}

// A token is the barrier as it was before the arrival.
struct MemoryBarrier {
  u16 expected, pending;
  unsigned phase;
};

static INLINE u64 arrive(Thread *t, MemoryBarrier *barrier, unsigned count, unsigned dropped) {
  check_use(t, barrier, barrier, sizeof *barrier, WRITES | IS_ATOMIC | RELEASES);
  const u64 token = bits_as<u64>(*barrier);
  barrier->expected -= dropped;
  t->block->has_progressed = true;
  if ((barrier->pending -= count) == 0) {
    barrier->pending = barrier->expected;
    barrier->phase++;
  }
  return token;
}

static INLINE bool has_passed(Thread *t, const MemoryBarrier *barrier, unsigned phase) {
  check_use(t, barrier, barrier, sizeof *barrier, IS_ATOMIC);
  hook_observe(t, barrier, barrier->phase);
  return (barrier->phase ^ phase) & 1;
}

#define BARRIER_FUNCTIONS(space) \
  DEVICE_FUNCTION void device_nvvm_mbarrier_init##space(Thread *t, MemoryBarrier *barrier, unsigned count) { \
    check_use(t, barrier, barrier, sizeof *barrier, WRITES); \
    *barrier = {(u16)count, (u16)count, 0}; \
  } \
  DEVICE_FUNCTION void device_nvvm_mbarrier_inval##space(MemoryBarrier *) {} \
  DEVICE_FUNCTION u64 device_nvvm_mbarrier_arrive##space(Thread *t, MemoryBarrier *barrier) { \
    return arrive(t, barrier, 1, 0); \
  } \
  DEVICE_FUNCTION u64 device_nvvm_mbarrier_arrive_drop##space(Thread *t, MemoryBarrier *barrier) { \
    return arrive(t, barrier, 1, 1); \
  } \
  DEVICE_FUNCTION u64 device_nvvm_mbarrier_arrive_noComplete##space(Thread *t, MemoryBarrier *barrier, \
                                                                    unsigned count) { \
    return arrive(t, barrier, count, 0); \
  } \
  DEVICE_FUNCTION u64 device_nvvm_mbarrier_arrive_drop_noComplete##space(Thread *t, MemoryBarrier *barrier, \
                                                                         unsigned count) { \
    return arrive(t, barrier, count, count); \
  } \
  DEVICE_FUNCTION bool device_nvvm_mbarrier_test_wait##space(Thread *t, MemoryBarrier *barrier, u64 token) { \
    return has_passed(t, barrier, bits_as<MemoryBarrier>(token).phase); \
  } \
  DEVICE_FUNCTION void device_nvvm_cp_async_mbarrier_arrive##space(Thread *t, MemoryBarrier *barrier) { \
    arrive(t, barrier, 0, 0); \
  } \
  DEVICE_FUNCTION void device_nvvm_cp_async_mbarrier_arrive_noinc##space(Thread *t, MemoryBarrier *barrier) { \
    arrive(t, barrier, 1, 0); \
  }

BARRIER_FUNCTIONS()
BARRIER_FUNCTIONS(_shared)
DEVICE_FUNCTION unsigned device_nvvm_mbarrier_pending_count(u64 token) { return bits_as<MemoryBarrier>(token).pending; }

DEVICE_FUNCTION u64 device_ptx_mbarrier_arrive(Thread *t, MemoryBarrier *barrier, unsigned count, bool drops) {
  return arrive(t, barrier, count, drops ? count : 0);
}
DEVICE_FUNCTION bool device_ptx_mbarrier_test_parity(Thread *t, const MemoryBarrier *barrier, unsigned parity) {
  return has_passed(t, barrier, parity);
}
