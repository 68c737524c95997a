// NVIDIA's special registers, barriers and warp operations, but for those in operations.cpp.
#define REGISTER(name, value) DEVICE_FUNCTION unsigned device_nvvm_read_ptx_sreg_##name(Thread *t) { return value; }
#define REGISTERS(name, triple) \
  REGISTER(name##_x, (triple).x) \
  REGISTER(name##_y, (triple).y) \
  REGISTER(name##_z, (triple).z) \
  REGISTER(name##_w, 0)
#define STEADY_REGISTER(name, value) \
  DEVICE_FUNCTION STEADY unsigned device_nvvm_read_ptx_sreg_##name(Thread *t) { return value; }

STEADY_REGISTER(tid_w, 0)
STEADY_REGISTER(ntid_w, 0)
STEADY_REGISTER(ctaid_w, 0)
STEADY_REGISTER(nctaid_w, 0)
REGISTER(warpid, t->rank / WARP_SIZE)
REGISTER(nwarpid, CHIP.threads_per_processor() / WARP_SIZE)
REGISTER(smid, (t->block_index.x + t->block_index.y * t->grid_size.x) % PROCESSORS)
REGISTER(nsmid, PROCESSORS)
REGISTER(gridid, t->launch->number)
STEADY_REGISTER(lanemask_eq, 1u << lane_number(t))
STEADY_REGISTER(lanemask_lt, (1u << lane_number(t)) - 1)
STEADY_REGISTER(lanemask_le, (2u << lane_number(t)) - 1)
STEADY_REGISTER(lanemask_ge, ~0u << lane_number(t))
STEADY_REGISTER(lanemask_gt, ~1u << lane_number(t))
REGISTER(dynamic_smem_size, t->launch->shared)
REGISTER(total_smem_size, t->launch->shared + t->launch->kernel->static_shared)
REGISTER(clock, read_clock(t))
REGISTER(pm0, 0)
REGISTER(pm1, 0)
REGISTER(pm2, 0)
REGISTER(pm3, 0)

DEVICE_FUNCTION u64 device_nvvm_read_ptx_sreg_clock64(Thread *t) { return read_clock(t); }
DEVICE_FUNCTION u64 device_nvvm_read_ptx_sreg_globaltimer(Thread *t) { return read_clock(t); }

// A sleep may last from no time at all, and the loop around it lets others run.
DEVICE_FUNCTION void device_nvvm_nanosleep(unsigned) {}
DEVICE_FUNCTION void device_nvvm_pm_event_mask(u16) {}
// A kernel starts only when the one before it has ended.
DEVICE_FUNCTION void device_ptx_griddepcontrol_wait() {}
DEVICE_FUNCTION void device_ptx_griddepcontrol_launch_dependents() {}

static INLINE u64 grid_words(Thread *t) { return t->launch->is_cooperative ? (u64)t->launch->grid_words : 0; }
REGISTER(envreg1, grid_words(t) >> 32)
REGISTER(envreg2, grid_words(t))

DEVICE_FUNCTION bool device_ptx_carry(Thread *t) { return t->carry; }
DEVICE_FUNCTION void device_ptx_set_carry(Thread *t, bool carry) { t->carry = carry; }

HOOK bool hook_is_exiting(Thread *t) { return t->is_exiting; }
HOOK void hook_set_exiting(Thread *t, bool is_exiting) { t->is_exiting = is_exiting; }

COLD static bool is_constant(const void *p) {
  for (const Variable &v : gocc_tables.variables)
    if (v.is_constant && is_within(p, v.address, v.size)) return true;
  return false;
}

DEVICE_FUNCTION bool device_ptx_isspacep_param(Thread *t, const void *p) {
  return is_within(p, t->launch->arguments, t->launch->kernel->arguments_size);
}
// An address in the space of parameters is an offset into the launch's arguments.
DEVICE_FUNCTION size_t device_cpu_param_offset(Thread *t, const char *p) { return p - t->launch->arguments; }
DEVICE_FUNCTION const char *device_cpu_param_address(Thread *t, size_t offset) { return t->launch->arguments + offset; }
// Constant variables lie within 2 GB of the tables that list them, so the low half of an address is enough.
DEVICE_FUNCTION const char *device_cpu_constant_address(unsigned low) {
  const size_t near = (size_t)&gocc_tables;
  return (const char *)(near + int(low - near));
}

DEVICE_FUNCTION bool device_nvvm_isspacep_shared(Thread *t, const void *p) { return is_shared(t, p); }
DEVICE_FUNCTION bool device_nvvm_isspacep_local(Thread *t, const void *p) { return is_local(t, p); }
DEVICE_FUNCTION bool device_nvvm_isspacep_const(const void *p) { return is_constant(p); }
DEVICE_FUNCTION bool device_nvvm_isspacep_global(Thread *t, const char *p) {
  return !shared_around(t->block, p) && !is_local(t, p) && !is_constant(p);
}

DEVICE_FUNCTION void device_nvvm_barrier_cta_sync_all(Thread *t, unsigned number) {
  wait_at_barrier(t->lane, t->site, nullptr, number, 0, false);
}
DEVICE_FUNCTION unsigned device_ptx_barrier_count_votes(Thread *t, unsigned number, unsigned count, bool vote) {
  const unsigned votes = wait_at_barrier(t->lane, t->site, nullptr, number, count, vote);
  if (CHECK) checker::acquire_flag(t->block, t->rank, &t->block->passed_barrier[number % NAMED_BARRIERS]);
  return votes;
}
DEVICE_FUNCTION void device_nvvm_barrier_cta_sync_count(Thread *t, unsigned number, unsigned count) {
  device_ptx_barrier_count_votes(t, number, count, false);
}

// A warp arrives as one, and goes on. The barrier starts anew if that fills it with nobody waiting.
DEVICE_FUNCTION void device_nvvm_barrier_cta_arrive_count(Thread *t, unsigned number, unsigned count) {
  u16 &passed = t->block->passed_barrier[number % NAMED_BARRIERS];
  if (CHECK) checker::release_flag(t->block, t->rank, &passed, true);
  if (lane_number(t) != lowest(meet_mask(t, ARRIVE, WHOLE_WARP, 0).lanes)) return;
  passed += WARP_SIZE;
  if (passed >= count) passed = 0;
  t->block->has_progressed = true;
}

DEVICE_FUNCTION unsigned device_nvvm_match_any_sync_i64(Thread *t, unsigned mask, u64 value) {
  Meeting m = meet_mask(t, MATCH, mask, value);
  Mask same = 0;
  EACH_LANE (i, m.lanes) same |= Mask(m.value_of(i) == value) << i;
  return same;
}
DEVICE_FUNCTION unsigned device_nvvm_match_any_sync_i32(Thread *t, unsigned mask, unsigned value) {
  return device_nvvm_match_any_sync_i64(t, mask, value);
}

#define REDUCE_FUNCTION(name, T, combined) \
  DEVICE_FUNCTION T device_nvvm_redux_sync_##name(Thread *t, T value, unsigned mask) { \
    Meeting m = meet_mask(t, REDUCE, mask, (unsigned)value); \
    T a = m.value_of(lowest(m.lanes)), b; \
    EACH_LANE(i, m.lanes & (m.lanes - 1)) b = m.value_of(i), a = combined; \
    return a; \
  }

REDUCE_FUNCTION(add, unsigned, a + b)
REDUCE_FUNCTION(min, int, least(a, b))
REDUCE_FUNCTION(max, int, most(a, b))
REDUCE_FUNCTION(umin, unsigned, least(a, b))
REDUCE_FUNCTION(umax, unsigned, most(a, b))
REDUCE_FUNCTION(and, unsigned, a &b)
REDUCE_FUNCTION(or, unsigned, a | b)
REDUCE_FUNCTION(xor, unsigned, a ^ b)
