// What the rest of the runtime knows of --check. docs/check.md describes it.
//
// Its other files are compiled only into checked programs and into the shared library, so a call of these functions
// stands under "if (IS_CHECKING)" in the host's part, and under "if (CHECK)" in the kernels'.
static bool is_checking = GIVEN_CHECK; // some kernels are checked, or will be
#define IS_CHECKING (GIVEN_HAS_CHECKER && is_checking)

enum AccessFlags { // as in check.go
  WRITES = 1,
  IS_ATOMIC = 2,
  IS_VOLATILE = 4,
  RELEASES = 8,
  HAS_VALUE = 16,
  WITHIN_BLOCK = 32, // it is atomic only for the threads of its block
  UPDATES = 64,      // what it writes follows from what was there
  OUTSIDE_KERNEL = 128
};

struct Allocation;
struct Event;
struct Graph;
struct Rows;
struct Stream;

namespace checker {
struct Actor;
struct Branch;
struct Times;
struct Word;

// The order of a stream, or of the latest record of an event; see streams.cpp.
struct Order {
  const Times *times;
  u64 era;
};

// The host's part.
static void start();
static bool goes_on_after_faults();
static void finish_report();
static bool tell_postponed();
static void settle_postponed();
static void watch_allocation(Allocation *);
static void watch_host_accesses(Allocation *);
static void fill_as_unset(Allocation *);
static void forget_allocation(Allocation *);
static void report_leaks();
static void place_in_order(Task *);
static void place_with_parent(Task *, const Task *parent);
static int submit_nodes_in_order(const Graph *, void *stream);
static void note_wait_for_stream(const Stream *);
static void note_wait_for_event(const Event *);
static void note_wait_for_value();
static void begin_action(const Task *);
static void end_action();
static void note_copy(Rows to, Rows from, cudaExtent);
static void note_fill(Rows, cudaExtent);
static void note_free(Allocation *);
static void forget_flags(Launch *);

// The kernels' part.
static void prepare_worker(Block *);
static void begin_block(Block *);
static void begin_phase(Block *);
static void order_threads(Block *, unsigned first_warp, const Mask *sets, unsigned count);
static void acquire_flag(Block *, unsigned rank, const void *address);
static void release_flag(Block *, unsigned rank, const void *address, bool hands_on_all);
static void note_arrival(Thread *, const void *barrier);
static void note_emulated_access(Thread *, const char *p, const char *base, size_t size, unsigned flags);
static void note_async_copy(Thread *, const char *to, const char *from, size_t size, size_t read);
static void note_commit(Thread *);
static void note_wait_for_groups(Thread *, unsigned pending);
static void tie_copies(Thread *, const void *barrier);
static void note_passed_barrier(Thread *, const void *barrier);
NORETURN static void report_free(const Lane *, const char *site, const void *p, bool is_twice);
}
