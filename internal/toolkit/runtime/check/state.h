// What a worker keeps for checking the block that it runs.

// For each thread of the block, the latest of its times that is known to have passed. All take their times from one
// counter, which only grows, so clocks need no clearing.
struct Clock {
  unsigned informed; // the latest phase in which its thread has come to know what the block learnt of others then
  unsigned times[MAX_THREADS];
};

constexpr unsigned FLAG_CLOCKS = 251;

// See threads.cpp.
struct ThreadOrder {
  unsigned time;
  unsigned start;         // of the block
  unsigned phase;         // the time of the latest barrier of the whole block, or of the block's start
  bool has_crossed_warps; // in this phase, a clock has learnt of another warp
  unsigned fenced;        // the time of the block's latest fence that other blocks can see, or 0
  const Times *known;     // of other blocks, by all threads
  const Times *learnt;    // and by those that are informed
  Clock threads[MAX_THREADS];
  unsigned fence_phases[MAX_THREADS];
  Clock at_fence[MAX_THREADS];
  // Flags are found by a hash of their address. Two that share a clock can hide a race, but not invent one.
  unsigned flag_phases[FLAG_CLOCKS];
  Clock flags[FLAG_CLOCKS];
};

// Where an access goes. It has an allocation, or a shared variable, or neither if there is nothing to watch there.
struct Place {
  const char *p;
  const Allocation *allocation;
  const SharedVariable *variable;
  u8 *marks; // or null
};

// See unset.cpp.
struct UnsetRead {
  const char *site;
  Place place;
  size_t size;
  unsigned rank;
};

constexpr unsigned UNSET_READS = 61;

// See async.cpp.
struct AsyncCopy {
  AsyncCopy *next;
  const char *site;
  Place to;
  size_t size;
  unsigned group;
  const void *barrier; // whose passing ends it, or null
};

constexpr unsigned BARRIER_BUCKETS = 61;

struct AsyncCopies {
  Arena arena;
  AsyncCopy *spare;
  AsyncCopy *of_threads[MAX_THREADS]; // the latest first
  unsigned groups[MAX_THREADS];       // that each thread has committed
  unsigned tied[BARRIER_BUCKETS];     // how many wait for a barrier, by a hash of its address
};

struct Checks {
  const Actor *actor;
  u64 serial; // of this block
  TaskJudge tasks;
  ThreadOrder order;
  UnsetRead unset_reads[UNSET_READS];
  unsigned unset_count;
  AsyncCopies copies;
  // These stand for shared memory without its gaps, and lie behind this.
  Word *words;
  u8 *marks;
};

static INLINE size_t offset_in_variable(const Block *b, const Place &place) {
  return place.p - (b->shared + place.variable->offset);
}

// Ends the line.
static void describe_place(const Block *b, const Place &place) {
  if (place.allocation) describe_place(place.p, place.allocation);
  else describe_place(offset_in_variable(b, place), *place.variable);
}
