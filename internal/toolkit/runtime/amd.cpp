// AMD's intrinsics, and the parts of its device library that are not math.
DEVICE_FUNCTION STEADY const void *device_amdgcn_dispatch_ptr(Thread *t) { return &t->launch->packet; }
DEVICE_FUNCTION STEADY const void *device_amdgcn_implicitarg_ptr(Thread *t) { return &t->launch->implicit; }
DEVICE_FUNCTION unsigned device_amdgcn_groupstaticsize(Thread *t) { return t->launch->kernel->static_shared; }
DEVICE_FUNCTION bool device_amdgcn_is_shared(Thread *t, const void *p) { return is_shared(t, p); }
DEVICE_FUNCTION bool device_amdgcn_is_private(Thread *t, const void *p) { return is_local(t, p); }

DEVICE_FUNCTION u64 device_amdgcn_s_memtime(Thread *t) { return read_clock(t); }
// The real-time clock runs at 100 MHz.
DEVICE_FUNCTION u64 device_amdgcn_s_memrealtime(Thread *t) { return read_clock(t) / 10; }
DEVICE_FUNCTION u64 device_amdgcn_s_sendmsg_rtn_i64(Thread *t, unsigned message) {
  const unsigned real_time = 0x83;
  if (message != real_time) device_trap(t);
  return device_amdgcn_s_memrealtime(t);
}

// Of the hardware's registers only those exist that say where a wave runs, and in them only the number of its
// processor.
DEVICE_FUNCTION unsigned device_amdgcn_s_getreg(Thread *t, unsigned field) {
  enum { HW_ID = 4, XCC_ID = 20, HW_ID1 = 23 };
  const unsigned id = field & 63, processor = t->block->number % PROCESSORS;
  if (id != HW_ID && id != XCC_ID && id != HW_ID1) device_trap(t);
  return (id == HW_ID    ? processor << 8
          : id == HW_ID1 ? processor << 10
                         : 0) >>
             (field >> 6 & 31) &
         (bit((field >> 11) + 1) - 1);
}

// These only tell the hardware or the compiler how to schedule.
DEVICE_FUNCTION void device_amdgcn_s_sleep(unsigned) {}
DEVICE_FUNCTION void device_amdgcn_s_setprio(u16) {}
DEVICE_FUNCTION void device_amdgcn_s_waitcnt(unsigned) {}
DEVICE_FUNCTION void device_amdgcn_sched_barrier(unsigned) {}
DEVICE_FUNCTION void device_amdgcn_sched_group_barrier(unsigned, unsigned, unsigned) {}
DEVICE_FUNCTION void device_amdgcn_iglp_opt(unsigned) {}

DEVICE_FUNCTION void device_amdgcn_wave_barrier(Thread *t) { meet_active(t, 0); }

DEVICE_FUNCTION int device___ockl_grid_is_valid(Thread *t) { return t->launch->is_cooperative; }

DEVICE_FUNCTION void device___ockl_grid_sync(Thread *t) {
  if (!t->launch->is_cooperative) device_trap(t);
  sync_block(t);
  if (t->rank == 0) {
    u64 *arrivals = &t->launch->grid_arrivals, blocks = t->launch->block_count;
    if (CHECK) checker::note_arrival(t, arrivals);
    await_count(t, arrivals, (__atomic_fetch_add(arrivals, 1, __ATOMIC_ACQ_REL) / blocks + 1) * blocks);
    if (CHECK) checker::acquire_flag(t->block, t->rank, arrivals);
  }
  sync_block(t);
}

DEVICE_FUNCTION STEADY unsigned device_amdgcn_mbcnt_lo(Thread *t, unsigned mask, unsigned sum) {
  return sum + __builtin_popcountl(mask & (bit(lane_number(t)) - 1));
}
DEVICE_FUNCTION STEADY unsigned device_amdgcn_mbcnt_hi(Thread *t, unsigned mask, unsigned sum) {
  return sum + __builtin_popcountl(mask & (bit(lane_number(t)) - 1) >> 32);
}

DEVICE_FUNCTION bool device_amdgcn_inverse_ballot_i64(Thread *t, u64 mask) { return mask >> lane_number(t) & 1; }
DEVICE_FUNCTION bool device_amdgcn_inverse_ballot_i32(Thread *t, unsigned mask) { return mask >> lane_number(t) & 1; }

// A lane that is not active gives 0.
DEVICE_FUNCTION unsigned device_amdgcn_ds_bpermute(Thread *t, unsigned address, unsigned value) {
  return meet_active(t, value).value_of(address / 4 % WARP_SIZE);
}
DEVICE_FUNCTION unsigned device_amdgcn_readlane_i32(Thread *t, unsigned value, unsigned lane) {
  return meet_active(t, value).value_of(lane % WARP_SIZE);
}

DEVICE_FUNCTION unsigned device_amdgcn_readfirstlane_i32(Thread *t, unsigned value) {
  Meeting m = meet_active(t, value);
  return m.value_of(lowest(m.lanes));
}

// Of several lanes that send to one, the highest wins.
DEVICE_FUNCTION unsigned device_amdgcn_ds_permute(Thread *t, unsigned address, unsigned value) {
  Meeting m = meet_active(t, u64(address / 4 % WARP_SIZE) << 32 | value);
  unsigned result = 0;
  EACH_LANE (i, m.lanes)
    if (m.value_of(i) >> 32 == lane_number(t)) result = m.value_of(i);
  return result;
}

DEVICE_FUNCTION unsigned device_amdgcn_ds_swizzle(Thread *t, unsigned value, unsigned pattern) {
  unsigned self = lane_number(t), source = (self & 32) | ((((self & pattern) | pattern >> 5) ^ pattern >> 10) & 31);
  if (pattern >= 0xc000) device_trap(t); // the rotating and FFT modes
  if (pattern & 0x8000) source = (self & ~3) | (pattern >> 2 * (self & 3) & 3);
  return meet_active(t, value).value_of(source);
}

// Returns the lane that a DPP control word reads, or -1. A row has 16 lanes.
static INLINE int dpp_source(int self, unsigned control) {
  int row = self & ~15, column = self & 15, n = control & 15;
  if (control < 0x100) return (self & ~3) | (control >> 2 * (self & 3) & 3);
  switch (control & ~15) {
  case 0x100: return column + n < 16 ? self + n : -1;
  case 0x110: return column >= n ? self - n : -1;
  case 0x120: return row | ((column - n) & 15);
  case 0x150: return row | n;
  case 0x160: return self ^ n;
  }
  switch (control) {
  case 0x130: return self + 1 < WARP_SIZE ? self + 1 : -1;
  case 0x134: return (self + 1) % WARP_SIZE;
  case 0x138: return self - 1;
  case 0x13c: return (self + WARP_SIZE - 1) % WARP_SIZE;
  case 0x140: return self ^ 15;
  case 0x141: return self ^ 7;
  case 0x142: return row - 1;
  case 0x143: return self >= 32 ? 31 : -1;
  }
  return -1;
}

template <class T>
static INLINE T move_by_dpp(Thread *t, T old, T value, unsigned control, unsigned rows, unsigned banks,
                            bool zero_if_invalid) {
  Meeting m = meet_active(t, value);
  int self = lane_number(t), source = dpp_source(self, control);
  if (!(rows >> self / 16 & banks >> self / 4 % 4 & 1)) return old;
  return source >= 0 && m.lanes >> source & 1 ? m.value_of(source) : zero_if_invalid ? 0 : old;
}

#define DPP_FUNCTION(type, T, Bits) \
  DEVICE_FUNCTION T device_amdgcn_update_dpp_##type(Thread *t, T old, T value, unsigned control, unsigned rows, \
                                                    unsigned banks, bool zero) { \
    return bits_as<T>(move_by_dpp(t, bits_as<Bits>(old), bits_as<Bits>(value), control, rows, banks, zero)); \
  }
DPP_FUNCTION(i32, unsigned, unsigned)
DPP_FUNCTION(i64, u64, u64)

DEVICE_FUNCTION unsigned device_amdgcn_mov_dpp8_i32(Thread *t, unsigned value, unsigned selectors) {
  return meet_active(t, value).value_of((lane_number(t) & ~7) | (selectors >> 3 * (lane_number(t) & 7) & 7));
}

// Each byte of the selector picks a byte, a sign, 0 or 255.
DEVICE_FUNCTION unsigned device_amdgcn_perm(unsigned high, unsigned low, unsigned selector) {
  u64 bytes = (u64)high << 32 | low;
  unsigned result = 0;
  for (int i = 0; i < 4; i++, selector >>= 8) {
    unsigned n = selector & 255;
    result |= unsigned(u8(n < 8     ? bytes >> 8 * n
                          : n < 12  ? -(bytes >> (16 * (n - 8) + 15) & 1)
                          : n == 12 ? 0
                                    : 255))
              << 8 * i;
  }
  return result;
}

template <class Sum, class Part> static INLINE Sum dot(unsigned x, unsigned y, Sum start, bool clamps) {
  long sum = start;
  for (unsigned at = 0; at < 32; at += 8 * sizeof(Part)) sum += (long)Part(x >> at) * Part(y >> at);
  const long smallest = Sum(-1) < 0 ? -0x80000000l : 0;
  return clamps ? most(smallest, least(sum, smallest + 0xffffffff)) : sum;
}

DEVICE_FUNCTION int device_amdgcn_sdot4(unsigned x, unsigned y, int sum, bool clamps) {
  return dot<int, signed char>(x, y, sum, clamps);
}
DEVICE_FUNCTION unsigned device_amdgcn_udot4(unsigned x, unsigned y, unsigned sum, bool clamps) {
  return dot<unsigned, u8>(x, y, sum, clamps);
}
DEVICE_FUNCTION int device_amdgcn_sdot2(unsigned x, unsigned y, int sum, bool clamps) {
  return dot<int, short>(x, y, sum, clamps);
}
DEVICE_FUNCTION unsigned device_amdgcn_udot2(unsigned x, unsigned y, unsigned sum, bool clamps) {
  return dot<unsigned, u16>(x, y, sum, clamps);
}
DEVICE_FUNCTION unsigned device_amdgcn_alignbyte(unsigned high, unsigned low, unsigned bytes) {
  return ((u64)high << 32 | low) >> 8 * (bytes & 3);
}
DEVICE_FUNCTION unsigned device_amdgcn_ubfe_i32(unsigned x, unsigned offset, unsigned width) {
  return x >> (offset & 31) & (bit(width & 31) - 1);
}

DEVICE_FUNCTION int device_amdgcn_sbfe_i32(int x, unsigned offset, unsigned width) {
  return (width &= 31) ? int(unsigned(x >> (offset & 31)) << (32 - width)) >> (32 - width) : 0;
}

#define FLOAT_FUNCTIONS(type, T) \
  DEVICE_FUNCTION T device_amdgcn_rcp_##type(T x) { return 1 / x; } \
  DEVICE_FUNCTION T device_amdgcn_sqrt_##type(T x) { return __builtin_sqrt(x); } \
  DEVICE_FUNCTION T device_amdgcn_rsq_##type(T x) { return 1 / __builtin_sqrt(x); } \
  DEVICE_FUNCTION T device_amdgcn_frexp_mant_##type(T x) { \
    int exponent; \
    return frexp(x, &exponent); \
  } \
  DEVICE_FUNCTION int device_amdgcn_frexp_exp_i32_##type(T x) { \
    int exponent; \
    return frexp(x, &exponent), x - x == 0 ? exponent : 0; \
  }

FLOAT_FUNCTIONS(f32, float)
FLOAT_FUNCTIONS(f64, double)
DEVICE_FUNCTION float device_amdgcn_exp2_f32(float x) { return power_of_two(x); }
DEVICE_FUNCTION float device_amdgcn_log_f32(float x) { return binary_logarithm(x); }
DEVICE_FUNCTION float device_amdgcn_sin_f32(float turns) { return sine_of_turns(2.0 * turns, 0); }
DEVICE_FUNCTION float device_amdgcn_cos_f32(float turns) { return sine_of_turns(2.0 * turns, 1); }
DEVICE_FUNCTION float device_amdgcn_fract_f32(float x) { return least(0x1.fffffep-1f, x - floorf(x)); }
DEVICE_FUNCTION float device_amdgcn_fmed3_f32(float x, float y, float z) {
  return fmaxf(fminf(x, y), fminf(fmaxf(x, y), z));
}

DEVICE_FUNCTION u64 device___ockl_dm_alloc(u64 size) { return (u64)device_malloc(size); }
DEVICE_FUNCTION void device___ockl_dm_dealloc(Thread *t, u64 p) { device_free(t, (void *)p); }

// A message is built word by word. The first is the format, and a string goes as its address.
struct Message {
  bool is_assertion;
  Text words;
};

COLD static u64 begin_message(bool is_assertion) {
  Message *m = make<Message>();
  m->is_assertion = is_assertion;
  return (u64)m;
}

COLD static u64 add_to_message(Lane *lane, u64 message, const u64 *words, unsigned count, bool is_last) {
  Message *m = (Message *)message;
  m->words.add(words, count * sizeof *words);
  if (!is_last) return message;
  const char *const *all = (const char *const *)m->words.bytes;
  int printed = 0;
  if (m->is_assertion && m->words.size == 5 * sizeof *all) tell_assertion(lane, all[4], all[1], (size_t)all[2], all[3]);
  else printed = print(lane->block, all[0], all + 1);
  free(m->words.bytes);
  free(m);
  return printed;
}

DEVICE_FUNCTION u64 device___ockl_printf_begin(Thread *t, u64) {
  keep_step(t);
  return begin_message(false);
}
DEVICE_FUNCTION u64 device___ockl_fprintf_stderr_begin() { return begin_message(true); }

#define MESSAGE_FUNCTIONS(name) \
  DEVICE_FUNCTION u64 device___ockl_##name##_append_string_n(Thread *t, u64 message, const char *text, u64, \
                                                             unsigned is_last) { \
    u64 word = (u64)text; \
    return add_to_message(t->lane, message, &word, 1, is_last); \
  } \
  DEVICE_FUNCTION u64 device___ockl_##name##_append_args(Thread *t, u64 message, unsigned count, u64 a, u64 b, u64 c, \
                                                         u64 d, u64 e, u64 f, u64 g, unsigned is_last) { \
    u64 words[] = {a, b, c, d, e, f, g}; \
    return add_to_message(t->lane, message, words, count, is_last); \
  }

MESSAGE_FUNCTIONS(printf)
MESSAGE_FUNCTIONS(fprintf)
