// Finds races, in any kind of memory.
//
// Each word remembers a few accesses. Two accesses to one byte race if one writes, nothing orders them, and they are
// not meant to meet, as two atomic ones are. Which of them came first makes no difference.
struct Access {
  u64 serial : 40; // of its block or its actor; 0 if there is none
  u64 rank : 10;
  u64 bytes : 4; // a bit for each
  u64 flags : 10;
  int site;      // see Actor::sites
  unsigned time; // within its block
};

constexpr unsigned REMEMBERED = 3;

struct Word {
  Access accesses[REMEMBERED];
  char value[4]; // that the latest stores had; see HAS_VALUE
  bool is_locked;
};

struct LockedWord {
  Word &word;
  INLINE explicit LockedWord(Word &word) : word(word) {
    while (__atomic_exchange_n(&word.is_locked, true, __ATOMIC_ACQUIRE)) sched_yield();
  }
  INLINE ~LockedWord() { __atomic_store_n(&word.is_locked, false, __ATOMIC_RELEASE); }
};

// How an earlier access stands to the present one. From OF_SAME_WARP on, nothing orders them.
enum Standing { BEFORE_ALL, BEFORE, OF_SAME_WARP, OF_SAME_BLOCK, OF_OTHER_BLOCK, OF_OTHER_TASK };

constexpr unsigned ON_PURPOSE = IS_ATOMIC | IS_VOLATILE;

static INLINE bool may_meet(unsigned a, unsigned b, Standing standing, bool is_shared, bool has_same_value) {
  const unsigned either = a | b;
  if (!(either & WRITES)) return true;
  if (a & ON_PURPOSE && b & ON_PURPOSE) {
    if (standing >= OF_OTHER_BLOCK) return !(either & WITHIN_BLOCK);
    if (!is_shared || either & IS_ATOMIC || standing == OF_SAME_WARP) return true;
  }
  // The host, or a copy, sets or watches a flag of a running kernel.
  if (standing == OF_OTHER_TASK)
    return (a & IS_VOLATILE && b & OUTSIDE_KERNEL) || (b & IS_VOLATILE && a & OUTSIDE_KERNEL);
  // Several threads raise one flag.
  return has_same_value && a & b & HAS_VALUE;
}

// Whether whatever races with an old access also races with a new one that is ordered after it.
static INLINE bool covers(const Access &access, const Access &old) {
  return !(old.bytes & ~access.bytes) && (access.flags & WRITES || !(old.flags & WRITES)) &&
         !(access.flags & ~old.flags & ON_PURPOSE);
}

// A word keeps its writes, and reads from as many blocks as it can.
static INLINE int ease_of_forgetting(const Access &old, Standing standing) {
  if (standing == BEFORE_ALL) return 4;
  if (old.flags & WRITES && !(old.flags & IS_ATOMIC)) return standing == BEFORE;
  return standing == OF_OTHER_TASK ? 1 : standing == OF_OTHER_BLOCK ? 2 : 3;
}

struct Race {
  size_t offset; // from the start of the access
  Access earlier;
  Standing standing; // BEFORE_ALL if there is no race

  explicit operator bool() const { return standing != BEFORE_ALL; }
};

template <class Judge>
static INLINE Race visit_word(Word &word, const Access &access, bool is_shared, bool has_same_value, Judge judge) {
  Access *place = word.accesses;
  int easiest = 0;
  for (Access &old : word.accesses) {
    Standing standing = judge(old);
    if (standing > BEFORE && old.bytes & access.bytes &&
        !may_meet(old.flags, access.flags, standing, is_shared, has_same_value))
      return {0, old, standing};
    if (standing == BEFORE && covers(access, old)) {
      old.serial = 0;
      standing = BEFORE_ALL;
    }
    const int ease = ease_of_forgetting(old, standing);
    if (ease >= easiest) {
      easiest = ease;
      place = &old;
    }
  }
  *place = access;
  return {};
}

// Notes an access to some bytes of the memory that the words stand for, and returns its first race. Stored is what it
// writes, if that is known. The judge gives the Standing of an earlier access.
template <bool IS_SHARED, class Judge>
static INLINE Race visit(Word *words, size_t offset, size_t size, Access access, const char *stored, Judge judge) {
  if (!settings.finds_races) return {};
  for (size_t at = offset, next; at < offset + size; at = next) {
    next = least(offset + size, (at | 3) + 1);
    access.bytes = ((1 << (next - at)) - 1) << at % 4;
    Word &word = words[at / 4];
    auto visit_one = [&] {
      bool has_same_value = stored;
      for (size_t i = at; stored && i < next; i++) {
        has_same_value &= word.value[i % 4] == stored[i - offset];
        word.value[i % 4] = stored[i - offset];
      }
      return visit_word(word, access, IS_SHARED, has_same_value, judge);
    };
    auto visit_locked = [&] {
      const LockedWord locked(word);
      return visit_one();
    };
    if (Race race = IS_SHARED ? visit_one() : visit_locked()) {
      race.offset = at - offset;
      return race;
    }
  }
  return {};
}

// Judges the accesses of other actors. Neighbouring words mostly have the same, so it remembers one that is no threat.
struct TaskJudge {
  const Actor *self;
  u64 first_known, known;

  INLINE Standing operator()(const Access &old) {
    if (is_of_earlier_era(old.serial)) return BEFORE_ALL;
    if (old.serial - first_known < known) return BEFORE;
    const Actor &other = actor_with(old.serial);
    if (!comes_before(other, *self)) return OF_OTHER_TASK;
    first_known = other.first_serial;
    known = most<u64>(volume(other.configuration.grid), 1);
    return BEFORE;
  }
};

// A read on purpose has seen what others did to a word on purpose, or what the host or a copy put there. So the reader
// may go on to use the word in any way, as the last block of a reduction does when it clears the counter.
// Returns the serial number of another actor that wrote the word, or 0.
template <class Judge> static INLINE u64 observe_word(Word &word, Judge judge) {
  const LockedWord locked(word);
  u64 writer = 0;
  for (Access &old : word.accesses) {
    if (!(old.flags & (ON_PURPOSE | OUTSIDE_KERNEL))) continue;
    const Standing standing = judge(old);
    if (standing == OF_OTHER_TASK && old.flags & WRITES) writer = old.serial;
    if (standing > BEFORE && standing < OF_OTHER_TASK) old.serial = 0;
  }
  return writer;
}
