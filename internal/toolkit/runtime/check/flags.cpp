// What the blocks of one launch have handed on to each other through flags, locks and counters in memory.
struct Flag {
  const void *address;
  const Times *times;
};

// A block's reads may be known to be over before its writes are.
static INLINE u64 agent_of_block(u64 block, bool for_writes) { return 2 * block + for_writes; }

// A hash table that is at most half full.
struct Flags {
  Arena arena;
  Flag *table;
  size_t size, count;

  Flag &place_of(const void *address) const {
    size_t i = (size_t)address * 0x9e3779b97f4a7c15 >> 32;
    while (table[i % size].address && table[i % size].address != address) i++;
    return table[i % size];
  }

  void grow() {
    const Flags old = *this;
    size = most<size_t>(2 * size, 64);
    table = make<Flag>(size);
    for (const Flag *flag = old.table; flag < old.table + old.size; flag++)
      if (flag->address) place_of(flag->address) = *flag;
    free(old.table);
  }
};

static Mutex flags_mutex;

// Adds to a flag what a block knows, and the times up to which the block's reads and writes are over.
HOT static void publish(Launch *launch, const void *address, const Times **known, u64 block, u64 reads, u64 writes) {
  Locked locked(flags_mutex);
  if (!launch->flags) __atomic_store_n(&launch->flags, make<Flags>(), __ATOMIC_RELEASE);
  Flags &flags = *launch->flags;
  if (2 * flags.count >= flags.size) flags.grow();
  Flag &flag = flags.place_of(address);
  flags.count += !flag.address;
  *known = with_time(flags.arena, *known, agent_of_block(block, false), reads);
  *known = with_time(flags.arena, *known, agent_of_block(block, true), writes);
  flag = {address, merged(flags.arena, flag.times, *known)};
}

// Adds to what a block knows all that a flag has, and returns whether it has anything.
HOT static bool consult(Launch *launch, const void *address, const Times **known) {
  Flags *flags = __atomic_load_n(&launch->flags, __ATOMIC_ACQUIRE);
  if (!flags) return false;
  Locked locked(flags_mutex);
  const Times *times = flags->place_of(address).times;
  *known = merged(flags->arena, times, *known);
  return times;
}

static void forget_flags(Launch *launch) {
  if (!launch->flags) return;
  launch->flags->arena.clear();
  free(launch->flags->table);
  free(launch->flags);
}
