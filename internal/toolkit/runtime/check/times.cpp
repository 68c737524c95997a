// Vector clocks for any number of agents, such as the streams of a program or the blocks of a grid.
//
// A clock is a binary trie that never changes, and shares what it can with those that it was made from. So when each
// of n blocks learns all that the one before it knew, that takes room and time for n log n entries, and not n squared.

// Memory that is given back all at once.
struct Arena {
  static constexpr size_t CHUNK = 64 * KB;
  char *chunk; // it starts with the address of the one before
  size_t used;

  template <class T> T *keep(const T &value) {
    if (!chunk || used + sizeof value > CHUNK) {
      char *before = chunk;
      chunk = (char *)required(malloc(CHUNK));
      *(char **)chunk = before;
      used = sizeof before;
    }
    T *kept = (T *)(chunk + used);
    used += sizeof value;
    *kept = value;
    return kept;
  }

  void clear() {
    while (char *freed = chunk) {
      chunk = *(char **)freed;
      free(freed);
    }
  }
};

// For each agent, the latest of its times that is known to have passed. Null knows of none.
struct Times {
  u64 agent; // or any of those below
  u64 split; // the highest bit in which those differ, or 0 in a leaf
  u64 time;
  const Times *low, *high;
};

static INLINE u64 time_of(const Times *times, u64 agent) {
  while (times && times->split) times = agent & times->split ? times->high : times->low;
  return times && times->agent == agent ? times->time : 0;
}

// Returns the later time of each agent. That is a itself if b adds nothing.
HOT static const Times *merged(Arena &arena, const Times *a, const Times *b) {
  if (!b || a == b) return a;
  if (!a) return b;
  const u64 split = most(a->split, b->split);
  const u64 above_split = split ? -(split << 1) : ~0ul;
  if (const u64 differing = (a->agent ^ b->agent) & above_split) {
    const u64 highest = 1ul << (63 - __builtin_clzl(differing));
    return arena.keep(a->agent & highest ? Times{a->agent, highest, 0, b, a} : Times{a->agent, highest, 0, a, b});
  }
  if (!split) return a->time >= b->time ? a : b;
  auto half = [split](const Times *whole, bool is_high) -> const Times * {
    if (whole->split == split) return is_high ? whole->high : whole->low;
    return bool(whole->agent & split) == is_high ? whole : nullptr;
  };
  const Times *low = merged(arena, half(a, false), half(b, false));
  const Times *high = merged(arena, half(a, true), half(b, true));
  if (a->low == low && a->high == high) return a;
  if (b->low == low && b->high == high) return b;
  return arena.keep(Times{a->agent, split, 0, low, high});
}

static const Times *with_time(Arena &arena, const Times *times, u64 agent, u64 time) {
  return time_of(times, agent) >= time ? times : merged(arena, times, arena.keep(Times{agent, 0, time}));
}
