// Converts between pointers into shared memory and the numbers that they are on a GPU; see spaces.go.
//
// In a block's own memory the number is the offset. In that of another block of the cluster it also has IS_REMOTE, and
// that block's rank.
constexpr unsigned RANK_SHIFT = 27, IS_REMOTE = MAX_CLUSTER << RANK_SHIFT;
constexpr bool HAS_CLUSTERS = SM >= 90;

// Returns that of the block of the cluster whose shared memory holds an address, or MAX_CLUSTER.
static INLINE unsigned rank_around(Block *b, const char *p) {
  if (is_within(p, b->shared, b->shared_extent)) return rank_in_cluster(b);
  unsigned rank = 0;
  while (rank < MAX_CLUSTER && !is_within(p, cluster_of(b)->shared[rank], b->shared_extent)) rank++;
  return rank;
}

__attribute__((noinline)) static size_t remote_number(Block *b, const char *p) {
  const unsigned rank = b->launch->clusters && p ? rank_around(b, p) : MAX_CLUSTER;
  if (rank == MAX_CLUSTER) return p - b->shared;
  return IS_REMOTE | rank << RANK_SHIFT | (p - cluster_of(b)->shared[rank]);
}

__attribute__((noinline)) static char *remote_address(Block *b, unsigned number) {
  return cluster_of(b)->shared[(number >> RANK_SHIFT) % MAX_CLUSTER] + number % bit(RANK_SHIFT);
}

HOOK size_t device_cpu_shared_offset(Thread *t, const char *p) {
  return HAS_CLUSTERS && UNLIKELY(!is_shared(t, p)) ? remote_number(t->block, p) : p - t->shared;
}

HOOK char *device_cpu_shared_address(Thread *t, size_t wide) {
  const unsigned number = wide;
  return HAS_CLUSTERS && UNLIKELY(number / IS_REMOTE == 1) ? remote_address(t->block, number) : hook_shared(t, number);
}

// A descriptor of a matrix keeps only 18 bits of a number. Those tell the variables of one kernel apart; see shared.go.
static INLINE const char *shared_by_low_bits(Thread *t, unsigned low) {
  const size_t window = 256 * KB;
  const char *found = nullptr;
  unsigned count = 0;
  for (size_t index : t->launch->kernel->shared) {
    const SharedVariable &v = gocc_tables.shared.rows[index];
    const size_t within = (low - v.offset) % window;
    if (within >= size_of_shared(t->block, v)) continue;
    found = t->shared + v.offset + within;
    count++;
  }
  require(t, count == 1, cudaErrorIllegalAddress, "a matrix descriptor does not lead to one shared variable");
  return found;
}
