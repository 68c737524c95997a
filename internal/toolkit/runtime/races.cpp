// Finds races on shared memory, by vector clocks.
//
// Each word remembers a few accesses since the last barrier of the whole block. Two accesses to one byte race if
// one writes, they are not both atomic, and nothing orders them: a warp operation, a named barrier, or a flag or lock.
enum AccessFlags { WRITES = 1, IS_ATOMIC = 2, IS_VOLATILE = 4, RELEASES = 8, HAS_VALUE = 16 }; // as in check.go

struct Access {
  const char *site;
  u64 phase;
  unsigned time;
  u16 rank;
  u8 bytes, flags;
};

// For each thread, the latest of its times that is known to have passed. Times only grow, so clocks need no clearing.
struct Clock {
  unsigned times[MAX_THREADS];
};

constexpr unsigned REMEMBERED = 4, FLAG_CLOCKS = 251;

struct Races {
  u64 phase;              // counts the barriers and the blocks
  bool has_crossed_warps; // in this phase, a clock has learnt of another warp
  Clock threads[MAX_THREADS];
  u64 fence_phases[MAX_THREADS];
  Clock at_fence[MAX_THREADS];
  // Flags are found by a hash of their address. Two that share a clock can hide a race, but not invent one.
  u64 flag_phases[FLAG_CLOCKS];
  Clock flags[FLAG_CLOCKS];
  Access words[1][REMEMBERED];
};

static void prepare_races(Block *b) {
  size_t words = (dynamic_shared().packed_offset + LARGEST_SHARED) / 4;
  size_t size = sizeof(Races) + words * sizeof(Access[REMEMBERED]);
  if (size <= b->races_size) return;
  if (b->races) munmap(b->races, b->races_size);
  b->races = (Races *)required(map_pages(size));
  b->races_size = size;
}

static INLINE void begin_phase(Block *b) {
  if (CHECK) {
    b->races->phase++;
    b->races->has_crossed_warps = false;
  }
}

static void learn(Clock &to, const Clock &from, unsigned first, unsigned end) {
  for (unsigned i = first; i < end; i++) to.times[i] = most(to.times[i], from.times[i]);
}

// What a thread has done so far has the time before its own entry, so that it can be handed on without a gap.
static INLINE unsigned now(const Races *r, unsigned rank) { return r->threads[rank].times[rank] + 1; }
static INLINE void tick(Races *r, unsigned rank) { r->threads[rank].times[rank]++; }

// Orders all that some threads have done before all that they will do. Sets holds a mask for each of count warps.
static void order_threads(Block *b, unsigned first_warp, const Mask *sets, unsigned count) {
  Races *r = b->races;
  r->has_crossed_warps |= count > 1;
  unsigned base = first_warp * WARP_SIZE, first = r->has_crossed_warps ? 0 : base,
           end = r->has_crossed_warps ? b->size : base + WARP_SIZE;
  Clock all;
  __builtin_memset(all.times + first, 0, (end - first) * sizeof *all.times);
  for (unsigned w = 0; w < count; w++)
    EACH_LANE (i, sets[w]) {
      tick(r, base + w * WARP_SIZE + i);
      learn(all, r->threads[base + w * WARP_SIZE + i], first, end);
    }
  for (unsigned w = 0; w < count; w++)
    EACH_LANE (i, sets[w]) learn(r->threads[base + w * WARP_SIZE + i], all, first, end);
}

static void note_fence(Block *b, unsigned rank) {
  Races *r = b->races;
  tick(r, rank);
  __builtin_memcpy(r->at_fence + rank, r->threads + rank, b->size * sizeof(unsigned));
  r->fence_phases[rank] = r->phase;
}

static INLINE unsigned flag_of(const void *address) { return (size_t)address / 4 % FLAG_CLOCKS; }

static void acquire_flag(Block *b, unsigned rank, const void *address) {
  Races *r = b->races;
  if (r->flag_phases[flag_of(address)] != r->phase) return;
  learn(r->threads[rank], r->flags[flag_of(address)], 0, b->size);
  r->has_crossed_warps = true;
}

// An atomic sum hands on only what came before a fence. Anything that may be the end of a lock hands on all.
static void release_flag(Block *b, unsigned rank, const void *address, bool hands_on_all) {
  Races *r = b->races;
  if (hands_on_all) tick(r, rank);
  else if (r->fence_phases[rank] != r->phase) return;
  learn(r->flags[flag_of(address)], hands_on_all ? r->threads[rank] : r->at_fence[rank], 0, b->size);
  r->flag_phases[flag_of(address)] = r->phase;
}

static const char *access_name(unsigned flags) {
  return flags & IS_ATOMIC ? "atomic access" : flags & WRITES ? "write" : "read";
}

NORETURN COLD static void report_race(const Lane *lane, const char *site, unsigned flags, const SharedVariable *v,
                                      size_t offset, const Access *earlier) {
  begin_report(lane->block, site);
  fprintf(stderr, "race on shared memory: %s at byte %zu of ", access_name(flags), offset);
  fprintf(stderr, v->name ? "'%s'\n" : "dynamic shared memory\n", v->name);
  name_thread(lane);
  fprintf(stderr, "%s: note: it races with this %s by %s, with no barrier between them\n", site_name(earlier->site),
          access_name(earlier->flags), thread_name(lane->block, earlier->rank).text);
  end_report();
}

static INLINE bool may_overlap(const Access &a, const Access &b, bool changes_nothing) {
  if (!((a.flags | b.flags) & WRITES)) return true;
  bool are_both_marked = a.flags & (IS_ATOMIC | IS_VOLATILE) && b.flags & (IS_ATOMIC | IS_VOLATILE);
  if (are_both_marked && ((a.flags | b.flags) & IS_ATOMIC || a.rank / WARP_SIZE == b.rank / WARP_SIZE)) return true;
  return changes_nothing && a.flags & b.flags & WRITES && !(a.flags & IS_ATOMIC);
}

// Changes_nothing says that a store writes the value that is there, as when several threads raise one flag.
static void check_race(const Lane *lane, const char *site, const SharedVariable &v, size_t offset, size_t size,
                       unsigned flags, bool changes_nothing) {
  Races *r = lane->block->races;
  const Clock &known = r->threads[lane->rank];
  for (size_t at = v.packed_offset + offset, end = at + size, next; at < end; at = next) {
    next = least(end, (at | 3) + 1);
    Access access = {site,     r->phase, now(r, lane->rank), (u16)lane->rank, u8(((1 << (next - at)) - 1) << at % 4),
                     (u8)flags};
    Access *word = r->words[0] + at / 4 * REMEMBERED, *place = nullptr;
    int best = -1;
    for (Access *old = word; old < word + REMEMBERED; old++) {
      bool is_stale = old->phase != r->phase,
           is_ordered = is_stale || old->rank == lane->rank || old->time <= known.times[old->rank];
      if (!is_ordered && old->bytes & access.bytes && !may_overlap(*old, access, changes_nothing))
        report_race(lane, site, flags, &v, at - v.packed_offset, old);
      // It best takes the place of one that it makes needless, then a free one, and then that of the latest read.
      bool covers = !(old->bytes & ~access.bytes) && (flags & WRITES || !(old->flags & WRITES)) &&
                    !(flags & ~old->flags & (IS_ATOMIC | IS_VOLATILE));
      int fitness = is_stale ? 2 : is_ordered && covers ? 3 : !(old->flags & WRITES) || old->flags & IS_ATOMIC;
      if (fitness >= best) {
        best = fitness;
        place = old;
      }
    }
    *place = access;
  }
}
