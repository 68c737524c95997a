// The state of a running kernel.
//
// A block runs on one thread of the CPU. Its threads start in order, in a loop on one stack. When one of them has to
// wait, it keeps that stack, and the loop starts anew on another with the next thread. So a kernel that never
// waits is a plain loop, and only the threads that do wait become fibers.
typedef u64 Mask; // a set of a warp's lanes

static INLINE Mask bit(unsigned lane) { return (Mask)1 << lane; }
static INLINE unsigned lowest(Mask lanes) { return __builtin_ctzl(lanes); }
#define EACH_LANE(lane, lanes) for (Mask rest = (lanes), lane; rest && (lane = lowest(rest), true); rest &= rest - 1)

struct Triple {
  unsigned x, y, z;
};
static INLINE u64 volume(Triple t) { return (u64)t.x * t.y * t.z; }
static INLINE Triple position(u64 index, Triple size) {
  return {unsigned(index % size.x), unsigned(index / size.x % size.y), unsigned(index / size.x / size.y)};
}

enum Sweep { RUNNING, ASKING, ASSUMING }; // over a row; see rows.go

constexpr unsigned STRIDE_WIDTH = 8 * MAX_THREADS; // so many threads at most take a round together

// What one run of a loop keeps from round to round; see watch.go.
struct Watch {
  u64 seen, seen_in_round;
  unsigned rounds, clock_reads;
  u16 idle_rounds, equal_rounds; // the latest in a row, up to a turn
  bool may_be_idle;
};
static_assert(sizeof(Watch) <= 32, "watch.go allocates it");

// What device code has as its first argument. It never reaches the rest of the runtime, so it can live in registers.
struct Thread {
  Triple index, block_index, block_size, grid_size;
  unsigned rank;
  char *shared;
  Block *block;
  Launch *launch;
  Lane *lane;
  const char *site;           // the source line of the current operation
  unsigned *path;             // the end of the path so far; see paths.go
  u64 seen;                   // a sum over what its atomic and volatile reads gave
  unsigned clock_reads;       // a loop that makes any is not idle
  Watch recursion;            // takes each call of a recursive function for a round of one loop
  int last_error;             // of the runtime's API
  bool carry;                 // of PTX's add.cc
  bool is_exiting;            // see exits.go

  // Under --check:
  const char *derived, *base; // the last pointer that a header was given, and where it came from
  u64 passed_marks;           // see check_unset.go
  bool ignores_results;       // of the atomic operations that it makes
  const void *copy_barrier;   // that the bulk copy which it is making will tell of its end

  Sweep sweep;
  unsigned row_rank, first_slot;
  unsigned strays; // LLVM vectorizes a sum more readily than a flag
  bool is_fused;
  u64 round;
  char *slots;
};

// Lanes meet at a masked operation only if it is of the same kind.
enum Operation { SYNC_WARP, SHUFFLE, VOTE, MATCH, REDUCE, MATRIX, ARRIVE };

// What the scheduler keeps of a thread.
struct Lane {
  void *stack_pointer;
  Block *block;
  unsigned rank;
  Triple index;
  bool is_fiber;   // it has waited, and kept its stack
  bool has_guard;  // the stack of this rank has its guard page
  bool is_aligned; // its barrier is one that the whole block must reach at the same place
  u8 operation;    // or the number of its barrier
  Mask mask;       // the lanes that it waits for, and then those that it met
  u64 value;
  const char *site;
  const unsigned *path, *path_end;
  u64 cluster_goal;
};

// A live lane that has started is running, or in one of the other sets.
struct Warp {
  Mask live, ready, at_barrier, masked, converging, paused;
  Mask yielding; // converging lanes that do not wait for paused ones
  Mask at_cluster_barrier;
  Mask votes;    // the lanes that met with a value other than 0
  u64 values[WIDEST_WARP];
};

struct Cluster {
  u64 arrivals[MAX_CLUSTER]; // how often each block has come to the barrier, or the most if it has ended
  char *shared[MAX_CLUSTER];
};

struct Configuration {
  const Program *program;
  const Kernel *kernel;
  const void *handle; // by which the host knows it
  Triple grid, block, cluster;
  size_t shared;
  bool is_cooperative, has_clusters;
  unsigned resident; // so many blocks fit on the device together
};

// The blocks of a cluster have consecutive numbers.
static INLINE Triple position_of_block(const Configuration &c, u64 number) {
  const Triple size = c.cluster;
  if (volume(size) == 1) return position(number, c.grid);
  const Triple within = position(number % volume(size), size);
  const Triple at = position(number / volume(size), {c.grid.x / size.x, c.grid.y / size.y, c.grid.z / size.z});
  return {at.x * size.x + within.x, at.y * size.y + within.y, at.z * size.z + within.z};
}

// AMD's kernels read their launch's sizes from these two.
struct DispatchPacket {
  u16 header, setup, block[3], reserved;
  unsigned grid[3], private_size, shared_size;
  u64 rest[4];
};
struct ImplicitArguments {
  unsigned grid[3];
  u16 block[3], remainder[3];
  u64 rest[29];
};

namespace checker {
struct Checks;
struct Flags;
}
struct Printout;
constexpr unsigned MOST_SHARES = 16;

struct TaskQueue {
  struct Task *first, *last;
};

struct Launch : Configuration {
  Launch *next;
  const char *arguments;
  struct Task *task;
  TaskQueue children, tails; // what its threads have launched
  u64 number, block_count, blocks_at_once;
  unsigned workers, workers_wanted;
  unsigned joined;     // counts the workers that have come
  unsigned making_way; // so many blocks stand still for the others; see progress.cpp
  u64 ways_made;       // how often they have all gone on
  bool is_stalled;     // it has been seen to wait, and so may never end
  bool is_alone;       // it is expected to be brief, and so started with one worker
  u64 start_time;
  int failure;
  Cluster *clusters;
  checker::Flags *flags; // under --check
  DispatchPacket packet;
  ImplicitArguments implicit;
  unsigned grid_words[2]; // on NVIDIA the second is the barrier of the grid
  u64 grid_arrivals;      // and on AMD this is
  // Each worker starts on the same share of the blocks in every launch, whose memory its cache may still hold.
  unsigned share_count;
  struct alignas(64) {
    u64 next, end;
  } shares[MOST_SHARES];
};

// After the barriers that a program can name, there is one for each group of four warps.
constexpr unsigned FIRST_GROUP_BARRIER = 16, NAMED_BARRIERS = FIRST_GROUP_BARRIER + MAX_WARPS / 4;

// Each thread has a stack, and the last is for those that run in lockstep.
constexpr unsigned LOCKSTEP_STACK = MAX_THREADS, STACK_COUNT = MAX_THREADS + 1;

// A worker, and the block that it is running.
struct Block {
  Block *next;
  Launch *launch;
  u64 number, end; // of this block in the launch, and after the last that the worker has taken
  Triple index;
  unsigned share, shares_left;
  bool is_under_way;
  char *shared, *stacks;
  size_t shared_extent, shared_capacity;
  unsigned *path; // of the stack that started last
  void *home;     // the worker's own stack
  void (*before_pause)(Lane *); // or null; see lockstep.cpp

  Triple shape; // for which the lanes have their indices
  unsigned size, warp_count, started, live, warp;
  unsigned at_barrier, barrier_votes, barrier_result;
  bool has_named_barriers;
  u16 passed_barrier[NAMED_BARRIERS]; // so many threads have arrived at each without waiting

  // See progress.cpp.
  bool has_progressed, is_impatient;
  bool is_settled;     // it can do nothing for other blocks at present
  bool is_repeating;   // a thread that asks it to make way has kept reading the same values
  unsigned long_turns; // if not 0, a thread that has had so many turns in one loop asks it to make way
  unsigned idle_rounds;
  u64 idle_since, round_epoch, stuck_epoch, stuck_time;

  Cluster lone_cluster;
  Printout *printout;
  checker::Checks *checks;
  size_t checks_size;
  const struct Allocation *recent[4];

  Warp warps[MAX_WARPS];
  Lane lanes[STACK_COUNT];
};

// A stack holds what a GPU's thread may have of local memory, and more. The path grows upwards from its top.
// An odd number of pages lets the tops of all stacks be in the TLB at once.
constexpr size_t STACK_SIZE = 257 * PAGE, PATH_ROOM = 128 * KB;
// The state of lockstep.cpp lies behind the stacks. lockstep.go keeps to the two limits.
constexpr size_t MOST_SLOT_BYTES = 8 * KB, MOST_FRAME_BYTES = 128 * KB * KB, LOCKSTEP_ROOM = 140 * KB * KB;
constexpr size_t LOCAL_EXTENT = STACK_COUNT * STACK_SIZE + LOCKSTEP_ROOM;
constexpr size_t SHARED_MARGIN = 64 * KB;

static INLINE Cluster *cluster_of(Block *b) {
  return b->launch->clusters ? b->launch->clusters + b->number / volume(b->launch->cluster) : &b->lone_cluster;
}

static INLINE unsigned rank_in_cluster(const Block *b) { return b->number % volume(b->launch->cluster); }

// Negative if the first lane is behind the second.
static int compare_paths(const Lane *a, const Lane *b) {
  const unsigned *p = a->path, *q = b->path;
  for (; p < a->path_end && q < b->path_end; p++, q++)
    if (*p != *q) return *p < *q ? -1 : 1;
  return (p < a->path_end) - (q < b->path_end);
}
