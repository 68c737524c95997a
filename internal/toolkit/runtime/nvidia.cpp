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
DEVICE_FUNCTION u64 device_ptx_cvta_to_param(Thread *t, u64 address) { return address - (u64)t->launch->arguments; }
DEVICE_FUNCTION u64 device_ptx_cvta_param(Thread *t, u64 offset) { return (u64)t->launch->arguments + offset; }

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
  if (CHECK) acquire_flag(t->block, t->rank, &t->block->passed_barrier[number % NAMED_BARRIERS]);
  return votes;
}
DEVICE_FUNCTION void device_nvvm_barrier_cta_sync_count(Thread *t, unsigned number, unsigned count) {
  device_ptx_barrier_count_votes(t, number, count, false);
}

// A warp arrives as one, and goes on. The barrier starts anew if that fills it with nobody waiting.
DEVICE_FUNCTION void device_nvvm_barrier_cta_arrive_count(Thread *t, unsigned number, unsigned count) {
  u16 &passed = t->block->passed_barrier[number % NAMED_BARRIERS];
  if (CHECK) release_flag(t->block, t->rank, &passed, true);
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

#if SM >= 90
static INLINE Triple cluster_size(const Thread *t) { return t->launch->cluster; }
static INLINE Triple quotient(Triple a, Triple b) { return {a.x / b.x, a.y / b.y, a.z / b.z}; }

REGISTERS(cluster_nctaid, cluster_size(t))
REGISTERS(cluster_ctaid, position(t->block->number % volume(cluster_size(t)), cluster_size(t)))
REGISTERS(clusterid, quotient(t->block_index, cluster_size(t)))
REGISTERS(nclusterid, quotient(t->grid_size, cluster_size(t)))
REGISTER(cluster_nctarank, volume(cluster_size(t)))
REGISTER(cluster_ctarank, t->block->number % volume(cluster_size(t)))

DEVICE_FUNCTION bool device_nvvm_is_explicit_cluster(Thread *t) { return t->launch->has_clusters; }
DEVICE_FUNCTION bool device_nvvm_isspacep_shared_cluster(Thread *t, const char *p) {
  return shared_around(t->block, p);
}

DEVICE_FUNCTION void device_nvvm_barrier_cluster_arrive(Thread *t) {
  u64 *arrivals = &cluster_of(t->block)->arrivals, threads = volume(cluster_size(t)) * t->block->size;
  if (CHECK) release_flag(t->block, t->rank, arrivals, true);
  t->lane->cluster_goal = (__atomic_fetch_add(arrivals, 1, __ATOMIC_ACQ_REL) / threads + 1) * threads;
}
DEVICE_FUNCTION void device_nvvm_barrier_cluster_arrive_relaxed(Thread *t) { device_nvvm_barrier_cluster_arrive(t); }

DEVICE_FUNCTION void device_nvvm_barrier_cluster_wait(Thread *t) {
  await_count(t, &cluster_of(t->block)->arrivals, t->lane->cluster_goal);
  if (CHECK) acquire_flag(t->block, t->rank, &cluster_of(t->block)->arrivals);
}

// The blocks of a cluster start together on a GPU, so this waits for one that has not.
DEVICE_FUNCTION char *device_nvvm_mapa(Thread *t, const char *p, unsigned rank) {
  if (rank >= volume(cluster_size(t))) device_trap(t);
  char **shared = &cluster_of(t->block)->shared[rank];
  if (!__atomic_load_n(shared, __ATOMIC_ACQUIRE)) await_count(t, (const u64 *)shared, 1);
  return *shared + (p - shared_around(t->block, p));
}

DEVICE_FUNCTION unsigned device_nvvm_getctarank(Thread *t, const char *p) {
  unsigned rank = 0;
  while (rank + 1 < MAX_CLUSTER && cluster_of(t->block)->shared[rank] != shared_around(t->block, p)) rank++;
  return rank;
}
#endif
