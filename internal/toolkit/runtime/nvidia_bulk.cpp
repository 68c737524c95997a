// Bulk copies and reductions of contiguous bytes, and what they share with those of tensors. They end at once here.
constexpr unsigned CHUNK = 16; // they move so many bytes at a time

// These are numbered as in bulk.go of package ptx.
enum class Reduction : unsigned { NONE, ADD, MIN, MAX, INC, DEC, AND, OR, XOR };

static INLINE u64 reduce_floats(u64 old, u64 operand, Reduction reduction, TensorElement e) {
  const Element format = e == TensorElement::F16    ? F16
                         : e == TensorElement::BF16 ? BF16
                         : e == TensorElement::F64  ? F64
                                                    : F32;
  const bool flushes = e == TensorElement::F32_FTZ || e == TensorElement::TF32_FTZ;
  auto flush = [=](double x) { return flushes && __builtin_fabs(x) < __FLT_MIN__ ? __builtin_copysign(0, x) : x; };
  const double x = flush(get_element(&old, 0, format)), y = flush(get_element(&operand, 0, format));
  const double result = reduction == Reduction::MIN   ? __builtin_fmin(x, y)
                        : reduction == Reduction::MAX ? __builtin_fmax(x, y)
                                                      : x + y;
  set_element(&old, 0, format, flush(result));
  return old;
}

static u64 reduce(u64 old, u64 operand, Reduction reduction, TensorElement e) {
  if (is_float(e) && reduction <= Reduction::MAX) return reduce_floats(old, operand, reduction, e);
  const u64 sign = e == TensorElement::S32 ? bit(31) : e == TensorElement::S64 ? bit(63) : 0;
  const bool is_less = (operand ^ sign) < (old ^ sign);
  switch (reduction) {
  case Reduction::ADD: return old + operand;
  case Reduction::MIN: return is_less ? operand : old;
  case Reduction::MAX: return is_less ? old : operand;
  case Reduction::INC: return old >= operand ? 0 : old + 1;
  case Reduction::DEC: return old == 0 || old > operand ? operand : old - 1;
  case Reduction::AND: return old & operand;
  case Reduction::OR: return old | operand;
  default: return old ^ operand;
  }
}

template <class T> static INLINE void reduce_atomically(char *to, const char *from, Reduction r, TensorElement e) {
  T old = __atomic_load_n((T *)to, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n((T *)to, &old, (T)reduce(old, *(const T *)from, r, e), true, __ATOMIC_RELAXED,
                                      __ATOMIC_RELAXED))
    continue;
}

// Each element is atomic by itself.
__attribute__((noinline)) static void reduce_elements(char *to, const char *from, unsigned size, Reduction r,
                                                      TensorElement e) {
  const unsigned width = most(bits_of(e) / 8, 1u);
  for (unsigned at = 0; at < size; at += width) {
    if (width == 1) reduce_atomically<u8>(to + at, from + at, r, e);
    else if (width == 2) reduce_atomically<u16>(to + at, from + at, r, e);
    else if (width == 4) reduce_atomically<u32>(to + at, from + at, r, e);
    else reduce_atomically<u64>(to + at, from + at, r, e);
  }
}

constexpr int UNICAST = -1;

// Has write fill some shared memory, and tells its barrier how many bytes that returns. A multicast does so at the same
// places in each block of a mask.
template <class Write> static INLINE void deliver(Thread *t, char *to, MemoryBarrier *barrier, int mask, Write write) {
  EACH_LANE (rank, mask == UNICAST ? 1 : mask) {
    if (mask != UNICAST) {
      to = device_nvvm_mapa(t, to, rank);
      barrier = (MemoryBarrier *)device_nvvm_mapa(t, (char *)barrier, rank);
    }
    if (CHECK) t->copy_barrier = barrier;
    const unsigned bytes = write(to);
    if (CHECK) t->copy_barrier = nullptr;
    if (barrier) device_ptx_mbarrier_complete_tx(t, barrier, bytes);
  }
}

static INLINE void check_bulk(Thread *t, const char *to, const char *from, unsigned size, unsigned flags) {
  require(t, ((size_t)to | (size_t)from | size) % CHUNK == 0, cudaErrorMisalignedAddress,
          "the addresses and the size of a bulk copy must be multiples of 16");
  for (unsigned at = 0; at < size; at += CHUNK) {
    check_use(t, from + at, from, CHUNK, 0);
    check_use(t, to + at, to, CHUNK, flags);
  }
}

// The mask of bytes says which ones of each chunk are copied.
DEVICE_FUNCTION void device_ptx_copy_bulk(Thread *t, char *to, const char *from, unsigned size, MemoryBarrier *barrier,
                                          int receivers, unsigned byte_mask) {
  deliver(t, to, barrier, receivers, [=](char *to) ALWAYS {
    check_bulk(t, to, from, size, WRITES);
    if (byte_mask == bit(CHUNK) - 1) __builtin_memmove(to, from, size);
    else
      for (unsigned at = 0; at < size; at++)
        if (byte_mask >> at % CHUNK & 1) to[at] = from[at];
    return size;
  });
}

DEVICE_FUNCTION void device_ptx_reduce_bulk(Thread *t, char *to, const char *from, unsigned size,
                                            MemoryBarrier *barrier, Reduction reduction, unsigned element) {
  check_bulk(t, to, from, size, WRITES | IS_ATOMIC);
  reduce_elements(to, from, size, reduction, TensorElement(element));
  if (barrier) device_ptx_mbarrier_complete_tx(t, barrier, size);
}

DEVICE_FUNCTION void device_ptx_clear_bulk(Thread *t, char *to, unsigned size) {
  for (unsigned at = 0; at < size; at += sizeof(u64)) check_use(t, to + at, to, sizeof(u64), WRITES);
  __builtin_memset(to, 0, size);
}

// Answers that no cluster is left to take over.
DEVICE_FUNCTION void device_ptx_try_cancel(Thread *t, char *answer, MemoryBarrier *barrier, bool tells_all) {
  deliver(t, answer, barrier, tells_all ? bit(volume(cluster_size(t))) - 1 : UNICAST, [=](char *to) ALWAYS {
    device_ptx_clear_bulk(t, to, CHUNK);
    return CHUNK;
  });
}

DEVICE_FUNCTION void device_nvvm_cp_async_bulk_commit_group() {}
DEVICE_FUNCTION void device_nvvm_cp_async_bulk_wait_group(unsigned) {}
DEVICE_FUNCTION void device_nvvm_cp_async_bulk_wait_group_read(unsigned) {}
