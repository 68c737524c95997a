// Runs the kernel `test` as one block of 64 threads on the CPU, in waves of LANES. Each thread is a fiber.
// Lanes meet at every exchange, so a kernel must keep those that exchange values in step.
#include <fenv.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <ucontext.h>

enum { THREADS = 64, STACK = 1 << 18 };

void test(void);

static ucontext_t scheduler, fibers[THREADS];
static char stacks[THREADS][STACK];
static int self, live = THREADS, failures, checks, offered[THREADS];

static void meet(void) { swapcontext(&fibers[self], &scheduler); }

int gpu_workitem_id(void) { return self; }
void gpu_s_barrier(void) { meet(); }
void gpu_wave_barrier(void) { meet(); }
int gpu_mbcnt_lo(int all, int sum) { return sum + (self % LANES < 32 ? self % LANES : 32); }
int gpu_mbcnt_hi(int all, int sum) { return sum + (self % LANES < 32 ? 0 : self % LANES - 32); }

int gpu_ds_bpermute(int address, int value) {
  offered[self] = value, meet();
  value = offered[self / LANES * LANES + address / 4 % LANES], meet();
  return value;
}

unsigned long gpu_ballot_i64(bool predicate) {
  unsigned long set = 0;
  offered[self] = predicate, meet();
  for (int lane = 0; lane < LANES; lane++) set |= (unsigned long)offered[self / LANES * LANES + lane] << lane;
  meet();
  return set;
}
unsigned gpu_ballot_i32(bool predicate) { return gpu_ballot_i64(predicate); }

unsigned gpu_perm(unsigned high, unsigned low, unsigned selector) {
  unsigned result = 0;
  for (int shift = 0; shift < 32; shift += 8) result |= (((unsigned long)high << 32 | low) >> 8 * (selector >> shift & 255) & 255) << shift;
  return result;
}

double gpu_frexp_mant(double x) { return frexp(x, &(int){0}); }
int gpu_frexp_exp(double x) { int exponent; frexp(x, &exponent); return exponent; }
double gpu_rcp_f64(double x) { return 1 / x; }
double gpu_rsq_f64(double x) { return 1 / sqrt(x); }
double host_jn(int n, double x) { return jn(n, x); }
double host_yn(int n, double x) { return yn(n, x); }

// The modes are numbered rn, rz, ru, rd.
#define IN_MODE(name, T, expression, ...) \
  T name(int mode, __VA_ARGS__) { \
    fesetround((int[]){FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD}[mode]); \
    volatile T result = expression; \
    fesetround(FE_TONEAREST); \
    return result; \
  }
#define ARITHMETIC(p, T, f) \
  IN_MODE(host__##p##add, T, x + y, T x, T y) IN_MODE(host__##p##sub, T, x - y, T x, T y) IN_MODE(host__##p##mul, T, x * y, T x, T y) \
  IN_MODE(host__##p##div, T, x / y, T x, T y) IN_MODE(host__##p##rcp, T, 1 / x, T x) IN_MODE(host__##p##sqrt, T, sqrt##f(x), T x) \
  IN_MODE(host__fma##f, T, fma##f(x, y, z), T x, T y, T z) IN_MODE(host__ll2##T, T, x, long long x) IN_MODE(host__ull2##T, T, x, unsigned long long x)
ARITHMETIC(f, float, f)
ARITHMETIC(d, double, )
IN_MODE(host__double2float, float, x, double x)
IN_MODE(host__int2float, float, x, int x)
IN_MODE(host__uint2float, float, x, unsigned x)

void check(bool holds, int line) {
  checks++;
  if (!holds && failures++ < 10) printf("line %d fails in thread %d\n", line, self);
}

static void run(void) { test(), live--; }

int main(void) {
  for (int t = 0; t < THREADS; t++) {
    getcontext(&fibers[t]);
    fibers[t].uc_stack = (stack_t){.ss_sp = stacks[t], .ss_size = STACK};
    fibers[t].uc_link = &scheduler;
    makecontext(&fibers[t], run, 0);
  }
  while (live == THREADS)
    for (self = 0; self < THREADS; self++) swapcontext(&scheduler, &fibers[self]);
  printf("%d checks, %d failures, %d threads out of step\n", checks, failures, live);
  return failures || live || !checks;
}
