// What the kernels' part knows of its chip and its program.
constexpr Chip CHIP = GIVEN_CHIP;
constexpr Mask WHOLE_WARP = ~(Mask)0 >> (64 - WARP_SIZE);

static INLINE Warp &warp_of(const Lane *lane) { return lane->block->warps[lane->rank / WARP_SIZE]; }
static INLINE Lane *first_in_warp(Block *b, const Warp &w) { return b->lanes + (&w - b->warps) * WARP_SIZE; }
static INLINE unsigned lane_number(const Thread *t) { return t->rank % WARP_SIZE; }

extern "C" const Tables gocc_tables;

static INLINE const SharedVariable &dynamic_shared() { return gocc_tables.shared.rows[gocc_tables.shared.count - 1]; }
