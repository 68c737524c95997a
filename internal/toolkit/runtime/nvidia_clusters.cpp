// Clusters of blocks: their special registers, their barrier, and the way into each other's shared memory.
static INLINE Triple cluster_size(const Thread *t) { return t->launch->cluster; }
static INLINE Triple quotient(Triple a, Triple b) { return {a.x / b.x, a.y / b.y, a.z / b.z}; }

REGISTERS(cluster_nctaid, cluster_size(t))
REGISTERS(cluster_ctaid, position(rank_in_cluster(t->block), cluster_size(t)))
REGISTERS(clusterid, quotient(t->block_index, cluster_size(t)))
REGISTERS(nclusterid, quotient(t->grid_size, cluster_size(t)))
REGISTER(cluster_nctarank, volume(cluster_size(t)))
REGISTER(cluster_ctarank, rank_in_cluster(t->block))

DEVICE_FUNCTION bool device_nvvm_is_explicit_cluster(Thread *t) { return t->launch->has_clusters; }
DEVICE_FUNCTION bool device_nvvm_isspacep_shared_cluster(Thread *t, const char *p) {
  return shared_around(t->block, p);
}

// A block has come to the barrier once each of its threads has, or has returned. This returns whether it just has.
__attribute__((noinline)) static bool complete_arrival(Block *b) {
  Mask any = 0;
  for (unsigned n = b->warp_count; n-- > 0;) {
    if (b->warps[n].live & ~b->warps[n].at_cluster_barrier) return false;
    any |= b->warps[n].at_cluster_barrier;
  }
  if (!any) return false;
  for (unsigned n = 0; n < b->warp_count; n++) b->warps[n].at_cluster_barrier = 0;
  __atomic_add_fetch(&cluster_of(b)->arrivals[rank_in_cluster(b)], 1, __ATOMIC_RELEASE);
  return true;
}

DEVICE_FUNCTION void device_nvvm_barrier_cluster_arrive(Thread *t) {
  const u64 *own = &cluster_of(t->block)->arrivals[rank_in_cluster(t->block)];
  if (CHECK) checker::note_arrival(t, own);
  t->lane->cluster_goal = *own + 1;
  warp_of(t->lane).at_cluster_barrier |= bit(lane_number(t));
  complete_arrival(t->block);
}
DEVICE_FUNCTION void device_nvvm_barrier_cluster_arrive_relaxed(Thread *t) { device_nvvm_barrier_cluster_arrive(t); }

DEVICE_FUNCTION void device_nvvm_barrier_cluster_wait(Thread *t) {
  const u64 *arrivals = cluster_of(t->block)->arrivals, *own = arrivals + rank_in_cluster(t->block);
  // The last thread that is missing may return instead of arriving.
  for (bool is_first = true; *own < t->lane->cluster_goal && !complete_arrival(t->block); is_first = false)
    pause_thread(t->lane, t->site, is_first);
  for (unsigned rank = 0; rank < volume(cluster_size(t)); rank++) {
    if (__atomic_load_n(arrivals + rank, __ATOMIC_ACQUIRE) < t->lane->cluster_goal)
      await_count(t, arrivals + rank, t->lane->cluster_goal);
    if (CHECK) checker::acquire_flag(t->block, t->rank, arrivals + rank);
  }
  t->block->has_progressed = true;
}

// The blocks of a cluster start together on a GPU, so this waits for one that has not.
DEVICE_FUNCTION char *device_nvvm_mapa(Thread *t, const char *p, unsigned rank) {
  require(t, rank < volume(cluster_size(t)), cudaErrorLaunchFailure, "the cluster has no block of that rank");
  char **shared = &cluster_of(t->block)->shared[rank];
  if (!__atomic_load_n(shared, __ATOMIC_ACQUIRE)) await_count(t, (const u64 *)shared, 1);
  return *shared + (p - shared_around(t->block, p));
}
DEVICE_FUNCTION char *device_nvvm_mapa_shared_cluster(Thread *t, const char *p, unsigned rank) {
  return device_nvvm_mapa(t, p, rank);
}

DEVICE_FUNCTION unsigned device_nvvm_getctarank(Thread *t, const char *p) { return rank_around(t->block, p); }
DEVICE_FUNCTION unsigned device_nvvm_getctarank_shared_cluster(Thread *t, const char *p) {
  return rank_around(t->block, p);
}
