// The IR's operations on threads, blocks and warps, under the names that operations.go makes of them.
#define COORDINATE(name, value) DEVICE_FUNCTION unsigned op_##name(Thread *t) { return value; }
#define COORDINATES(axis) \
  COORDINATE(thread_id_##axis, t->index.axis) \
  COORDINATE(block_id_##axis, t->block_index.axis) \
  COORDINATE(block_dim_##axis, t->block_size.axis) \
  COORDINATE(grid_dim_##axis, t->grid_size.axis) \
  COORDINATE(grid_threads_##axis, t->grid_size.axis * t->block_size.axis)

COORDINATES(x)
COORDINATES(y)
COORDINATES(z)
COORDINATE(lane_id, lane_number(t))
COORDINATE(warp_size, WARP_SIZE)

DEVICE_FUNCTION void op_barrier(Thread *t, unsigned number) { sync_block(t, number); }
DEVICE_FUNCTION Mask op_ballot(Thread *t, bool vote) { return meet_active(t, vote).votes(); }

// The rest are defined for warps of 32 lanes.
#if !IS_AMD
DEVICE_FUNCTION unsigned op_barrier_reduce_count(Thread *t, unsigned number, bool vote) {
  return sync_block(t, number, vote);
}
DEVICE_FUNCTION bool op_barrier_reduce_or(Thread *t, unsigned number, bool vote) {
  return sync_block(t, number, vote) != 0;
}
DEVICE_FUNCTION bool op_barrier_reduce_and(Thread *t, unsigned number, bool vote) {
  return sync_block(t, number, !vote) == 0;
}

DEVICE_FUNCTION void op_warp_barrier(Thread *t, unsigned mask) { meet_mask(t, SYNC_WARP, mask, 0); }
DEVICE_FUNCTION unsigned op_active_mask(Thread *t) { return meet_active(t, 0).lanes; }
DEVICE_FUNCTION unsigned op_ballot_masked(Thread *t, bool vote, unsigned mask) {
  return meet_mask(t, VOTE, mask, vote).votes();
}

#define VOTE_FUNCTIONS(name, result) \
  static INLINE bool vote_##name(Meeting m) { return result; } \
  DEVICE_FUNCTION bool op_vote_##name(Thread *t, bool vote) { return vote_##name(meet_active(t, vote)); } \
  DEVICE_FUNCTION bool op_vote_##name##_masked(Thread *t, bool vote, unsigned mask) { \
    return vote_##name(meet_mask(t, VOTE, mask, vote)); \
  }

VOTE_FUNCTIONS(any, m.votes() != 0)
VOTE_FUNCTIONS(all, m.votes() == m.lanes)
VOTE_FUNCTIONS(uniform, m.votes() == 0 || m.votes() == m.lanes)

// The control word holds the bits that tell segments apart, and a limit within the segment.
#define SHUFFLE_FUNCTIONS(name, wanted, is_valid) \
  static INLINE int source##name(int self, int b, int control) { \
    const int segment = control >> 8 & 31, limit = (self & segment) | (control & 31 & ~segment); \
    b &= 31; \
    const int j = wanted; \
    return is_valid ? j : self; \
  } \
  DEVICE_FUNCTION unsigned op_shuffle##name(Thread *t, unsigned value, int b, int control) { \
    return meet_active(t, value).value_of(source##name(lane_number(t), b, control)); \
  } \
  DEVICE_FUNCTION unsigned op_shuffle##name##_masked(Thread *t, unsigned value, int b, int control, unsigned mask) { \
    return meet_mask(t, SHUFFLE, mask, value).value_of(source##name(lane_number(t), b, control)); \
  }

SHUFFLE_FUNCTIONS(_up, self - b, j >= limit)
SHUFFLE_FUNCTIONS(_down, self + b, j <= limit)
SHUFFLE_FUNCTIONS(_xor, self ^ b, j <= limit)
SHUFFLE_FUNCTIONS(_index, (self & segment) | (b & ~segment), j <= limit)
#endif
