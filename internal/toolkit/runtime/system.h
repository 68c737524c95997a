// What the runtime uses of x86-64 Linux. It is declared here, since reading the system's headers takes longer than the
// rest.
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned u32;
typedef unsigned long u64;

// The sections say in which of the runtime's two modules a function is compiled; see split.go.
#define HOT __attribute__((noinline, section(".text.hot")))
#define COLD __attribute__((noinline, section(".text.unlikely")))
#define INLINE inline __attribute__((always_inline))
#define ALWAYS __attribute__((always_inline)) // of a lambda
#define NORETURN __attribute__((noreturn))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

struct Mutex {
  u64 opaque[5];
};
struct Condition {
  u64 opaque[6];
};
struct Time {
  long seconds, nanoseconds;
};
struct SignalInfo {
  int number, error, code;
  char *address;
};
struct SignalAction {
  void (*handler)(int, SignalInfo *, void *);
  u64 mask[16];
  int flags;
  void *restorer;
};
struct SignalStack {
  void *base;
  int flags;
  size_t size;
};
struct File;

enum {
  SIGILL = 4,
  SIGBUS = 7,
  SIGSEGV = 11,
  SI_KERNEL = 128,
  SA_SIGINFO = 4,
  SA_ONSTACK = 0x8000000,
  SA_NODEFER = 0x40000000,
  SA_RESETHAND = int(0x80000000),
  SS_DISABLE = 2,
  SIG_BLOCK = 0
};
enum { FE_TONEAREST = 0, FE_DOWNWARD = 0x400, FE_UPWARD = 0x800, FE_TOWARDZERO = 0xc00 };
enum { PROT_NONE = 0, PROT_READ_WRITE = 3 };
constexpr size_t PAGE = 4096;

extern "C" {
extern File *stdout, *stderr;
int fprintf(File *, const char *, ...), snprintf(char *, size_t, const char *, ...), fflush(File *);
size_t fwrite(const void *, size_t, size_t, File *), strlen(const char *);
int strcmp(const char *, const char *), memcmp(const void *, const void *, size_t), atexit(void (*)());
char *strchr(const char *, int), *getenv(const char *);
void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), *aligned_alloc(size_t, size_t), free(void *);
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));
NORETURN void _exit(int);
void *mmap(void *, size_t, int, int, int, long);
int munmap(void *, size_t), mprotect(void *, size_t, int), madvise(void *, size_t, int);
int close(int);
long sysconf(int), atol(const char *);
int clock_gettime(int, Time *), nanosleep(const Time *, Time *), sched_yield(), sched_getaffinity(int, size_t, u64 *),
    fesetround(int);
int sigaction(int, const SignalAction *, SignalAction *), sigaltstack(const SignalStack *, SignalStack *);
int pthread_create(u64 *, const void *, void *(*)(void *), void *), pthread_detach(u64),
    pthread_once(int *, void (*)());
int pthread_sigmask(int, const u64 *, u64 *);
int pthread_mutex_lock(Mutex *), pthread_mutex_unlock(Mutex *);
int pthread_cond_wait(Condition *, Mutex *), pthread_cond_signal(Condition *), pthread_cond_broadcast(Condition *);
int pthread_key_create(unsigned *, void (*)(void *)), pthread_setspecific(unsigned, const void *);
void *pthread_getspecific(unsigned);
int pthread_cond_timedwait(Condition *, Mutex *, const Time *);
File *fopen(const char *, const char *);
int fscanf(File *, const char *, ...), fclose(File *);

// Both leave the current stack in *saved. See stack.cpp.
void gocc_switch_stack(void **saved, void *resumed);
void gocc_start_stack(void **saved, void *top, void (*function)(struct Block *), struct Block *);
}

template <class T> static INLINE T least(T a, T b) { return a < b ? a : b; }
template <class T> static INLINE T most(T a, T b) { return a > b ? a : b; }
template <class To, class From> static INLINE To bits_as(From x) { return __builtin_bit_cast(To, x); }
static INLINE size_t round_up(size_t n, size_t unit) { return (n + unit - 1) / unit * unit; }

static INLINE bool is_within(const void *p, const void *start, size_t size) {
  return size_t((const char *)p - (const char *)start) < size;
}

struct Locked {
  Mutex &mutex;
  explicit Locked(Mutex &mutex) : mutex(mutex) { pthread_mutex_lock(&mutex); }
  ~Locked() { pthread_mutex_unlock(&mutex); }
};

// Lets go of a mutex that the caller holds.
struct Unlocked {
  Mutex &mutex;
  explicit Unlocked(Mutex &mutex) : mutex(mutex) { pthread_mutex_unlock(&mutex); }
  ~Unlocked() { pthread_mutex_lock(&mutex); }
};

static u64 nanoseconds_now() {
  const int monotonic = 1;
  Time now;
  clock_gettime(monotonic, &now);
  return now.seconds * 1000000000ul + now.nanoseconds;
}

constexpr u64 MICROSECOND = 1000, MILLISECOND = 1000 * MICROSECOND, SECOND = 1000 * MILLISECOND;

static Time as_time(u64 nanoseconds) { return {long(nanoseconds / SECOND), long(nanoseconds % SECOND)}; }

static void sleep_for(u64 nanoseconds) {
  const Time time = as_time(nanoseconds);
  nanosleep(&time, nullptr);
}

// Returns false if the time ran out.
static bool wait_at_most(Condition &condition, Mutex &mutex, u64 nanoseconds) {
  const int real_time = 0;
  Time now;
  clock_gettime(real_time, &now);
  const Time end = as_time(now.seconds * SECOND + now.nanoseconds + nanoseconds);
  return pthread_cond_timedwait(&condition, &mutex, &end) == 0;
}

// Sets how the processor rounds and what it does with denormals, whatever the host's code has chosen for itself.
struct FloatMode {
  static constexpr unsigned STANDARD = 0x1f80, FLUSHING = STANDARD | 0x8040;
  unsigned before;
  explicit FloatMode(unsigned mode) {
    asm volatile("stmxcsr %0" : "=m"(before));
    asm volatile("ldmxcsr %0" : : "m"(mode));
  }
  ~FloatMode() { asm volatile("ldmxcsr %0" : : "m"(before)); }
};

// Returns 0 if Linux does not say.
static unsigned threads_of_process() {
  File *status = fopen("/proc/self/status", "re");
  if (!status) return 0;
  unsigned count = 0;
  while (fscanf(status, " Threads: %u", &count) == 0) fscanf(status, "%*[^\n]");
  fclose(status);
  return count;
}

// Returns zeroed pages, which cost nothing until they are touched, or null.
static char *map_pages(size_t size, int access = PROT_READ_WRITE) {
  const int private_anonymous_unreserved = 0x4022;
  void *pages = mmap(nullptr, size, access, private_anonymous_unreserved, -1, 0);
  return pages == (void *)-1 ? nullptr : (char *)pages;
}

// For what the runtime itself cannot do without.
template <class T> static T *required(T *memory) {
  if (memory) return memory;
  fflush(nullptr);
  fprintf(stderr, "gocc: error: the CPU runtime is out of memory\n");
  _exit(1);
}

template <class T> static T *make(size_t count = 1) { return (T *)required(calloc(count, sizeof(T))); }

template <class T> static void unlink_from(T *&list, T *item) {
  T **link = &list;
  while (*link != item) link = &(*link)->next;
  *link = item->next;
}
