// What the kernels' part knows of its chip and its program.
constexpr Chip CHIP = GIVEN_CHIP;
constexpr Mask WHOLE_WARP = ~(Mask)0 >> (64 - WARP_SIZE);

static INLINE Warp &warp_of(const Lane *lane) { return lane->block->warps[lane->rank / WARP_SIZE]; }
static INLINE Lane *first_in_warp(Block *b, const Warp &w) { return b->lanes + (&w - b->warps) * WARP_SIZE; }
static INLINE unsigned lane_number(const Thread *t) { return t->rank % WARP_SIZE; }

static INLINE size_t size_of_shared(const Block *b, const SharedVariable &v) {
  return v.name ? v.size : b->launch->shared;
}

// Returns the shared memory, of this block or another of its cluster, that holds an address, or null.
static INLINE const char *shared_around(Block *b, const char *p) {
  if (is_within(p, b->shared, b->shared_extent)) return b->shared;
  if (UNLIKELY(b->launch->clusters))
    for (const char *shared : cluster_of(b)->shared)
      if (shared && is_within(p, shared, b->shared_extent)) return shared;
  return nullptr;
}

extern "C" const Tables gocc_tables;

static INLINE const SharedVariable &dynamic_shared() { return gocc_tables.shared.rows[gocc_tables.shared.count - 1]; }
