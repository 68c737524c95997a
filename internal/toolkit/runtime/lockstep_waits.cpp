// What threads do before a step. A kind of wait NAME has hook_NAME_together, which serves a group that need wait for
// nobody else, and hook_NAME_alone for a fiber. One that would do nothing is left out.
#define TOGETHER(name) extern "C" HOT void hook_##name##_together(Lockstep &s, const Step &step)
#define ALONE(name) extern "C" COLD void hook_##name##_alone(Thread *t, const Step &step, const char *slots)

ALONE(keep_step) { keep_step(t); }
ALONE(barrier) { sync_block(t); }

ALONE(counting_barrier) {
  Lockstep &s = lockstep_of(t->block);
  s.array<unsigned>(step.result)[t->rank] = sync_block(t, 0, s.read<u64>(step.value, slots, t->rank));
}

TOGETHER(counting_barrier) {
  unsigned votes = 0;
  EACH_THREAD (rank, s, s.running) votes += s.read<u64>(step.value, s.slots, rank);
  unsigned *const results = s.array<unsigned>(step.result);
  for (unsigned rank = 0, size = s.block->size; rank < size; rank++) results[rank] = votes;
}

static Meeting meet_at(Thread *t, const Step &step, const char *slots, Operation operation, u64 value) {
  if (step.waits_for == Step::NOBODY) return meet_active(t, value);
  return meet_mask(t, operation, lockstep_of(t->block).read<Mask>(step.mask, slots, t->rank), value);
}

ALONE(warp_barrier) { meet_at(t, step, slots, SYNC_WARP, 0); }

ALONE(meeting) {
  Lockstep &s = lockstep_of(t->block);
  const u64 value = s.read<u64>(step.value, slots, t->rank);
  s.array<Mask>(step.result)[t->rank] = meet_at(t, step, slots, (Operation)step.operation.number, value).lanes;
}

// Returns the operands of one warp. If they lie in no array, they go into some room.
template <class T> static INLINE const T *operands_of(Lockstep &s, const Home &home, unsigned n, T *room) {
  if (home.kind == Home::IN_ARRAY) return s.array<T>(home) + n * WARP_SIZE;
  const T value = s.read<T>(home, s.slots, 0);
  for (unsigned i = 0; i < WARP_SIZE; i++) room[i] = value;
  return room;
}

// Returns those of a warp's running lanes that meet one of them.
static INLINE Mask lanes_that_meet(Lockstep &s, const Step &step, unsigned n, unsigned lane) {
  const Mask present = s.running.lanes[n];
  if (step.mask.kind != Home::IN_ARRAY) return present;
  const Mask *const masks = s.array<Mask>(step.mask) + n * WARP_SIZE;
  return masks[lane] & present;
}

TOGETHER(meeting) {
  for (unsigned n = 0; n < s.block->warp_count; n++) {
    const Mask present = s.running.lanes[n];
    if (!present) continue;
    Warp &w = s.block->warps[n];
    u64 room[WARP_SIZE];
    __builtin_memcpy(w.values, operands_of(s, step.value, n, room), sizeof room);
    Mask votes = 0;
    for (Mask i = 0; i < WARP_SIZE; i++) votes |= Mask(w.values[i] != 0) << i;
    w.votes = votes;
    Mask *const results = s.array<Mask>(step.result) + n * WARP_SIZE;
    if (present == WHOLE_WARP && step.mask.kind != Home::IN_ARRAY)
      for (unsigned i = 0; i < WARP_SIZE; i++) results[i] = WHOLE_WARP;
    else
      EACH_LANE (i, present) results[i] = lanes_that_meet(s, step, n, i);
  }
}

// The values of a shuffle lie in an array, from which the step itself then reads. A lane that is not there gives 0.
ALONE(shuffle) {
  u32 *const values = lockstep_of(t->block).array<u32>(step.value) + t->rank - lane_number(t);
  const Meeting m = meet_at(t, step, slots, SHUFFLE, values[lane_number(t)]);
  for (unsigned i = 0; i < WARP_SIZE; i++) values[i] = m.value_of(i);
}

TOGETHER(shuffle) {
  for (unsigned n = 0, count = s.block->warp_count; n < count; n++) {
    const Mask present = s.running.lanes[n];
    if (present && UNLIKELY(present != WHOLE_WARP))
      EACH_LANE (i, WHOLE_WARP & ~present) s.array<u32>(step.value)[n * WARP_SIZE + i] = 0;
  }
}

// These take the lane's own place in that array. It has room at both ends, so they can read all that a lane might
// want, and then choose. That is vectorized without a gather.
#if IS_AMD
HOOK u32 hook_shuffled_by_address(const u32 *own, int self, unsigned address) {
  return (own - self)[address / 4 % WARP_SIZE];
}
#else
HOOK u32 hook_shuffled_index(const u32 *own, int self, int b, int control) {
  return (own - self)[source_index(self, b, control)];
}
HOOK u32 hook_shuffled_xor(const u32 *own, int self, int b, int control) {
  return (own - self)[source_xor(self, b, control)];
}
HOOK u32 hook_shuffled_up(const u32 *own, int self, int b, int control) {
  const u32 here = *own, below = own[-(b & 31)];
  return source_up(self, b, control) == self ? here : below;
}
HOOK u32 hook_shuffled_down(const u32 *own, int self, int b, int control) {
  const u32 here = *own, above = own[b & 31];
  return source_down(self, b, control) == self ? here : above;
}
HOOK u32 hook_shuffled_xor_of_bit(const u32 *own, int self, int b, int control) {
  const u32 here = *own, below = own[-(b & 31)], above = own[b & 31];
  const u32 other = self & b ? below : above;
  return source_xor(self, b, control) == self ? here : other;
}
#endif
