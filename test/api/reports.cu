// How a kernel speaks to the host: printf, and the ways to fail.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "check.h"

#define LINES(print, n) \
  print("plain, 100%%\n"); \
  print("%d %i %u %x %X %o %c %5d|%-5d|%+d|%05d|%#x\n", -n, n, -n, 255 * n, 255 * n, n, 'a' + n, n, n, n, n, n); \
  print("%hd %hu %ld %lld %llu %llx\n", (short)-n, (u16)-n, -5000000000L * n, (i64)n << 40, ~0ull - n, 0xfedcba9876543210ull + n); \
  print("%f %.2f %10.3e %E %g %G %a\n", n / 4.0f, n / 3.0, n * 1e100, n * 1e-7, n * 1e5, n * 1e-9, n / 8.0); \
  print("%f %f %g\n", n / 0.0, -n / 0.0, -0.0 * n); \
  print("%s|%8s|%-8s|%.2s|%c %f %d\n", n ? "text" : "other", "right", "left", "cut", '!', 0.5 * n, n)

__global__ void print_lines(int n) { LINES(printf, n); }

enum Failure { ASSERTION, TRAP, BREAKPOINT, ABORT };

// Only one thread of the launch fails.
__global__ void fail(Failure how) {
  if (threadIdx.x != 3) return;
  assert(how != ASSERTION);
  if (how == TRAP) __trap();
#if IS_AMD
  if (how == ABORT) abort();
#endif
  if (how == BREAKPOINT) __brkpt();
}

#if ON_HOST
#include <unistd.h>

static Family printing("printf", [] {
  char got[1000] = "", want[1000] = "";
  FILE *captured = tmpfile();
  int terminal = dup(1);
  fflush(stdout), dup2(fileno(captured), 1);
  print_lines<<<1, 1>>>(7);
  cudaDeviceSynchronize();
  fflush(stdout), dup2(terminal, 1), rewind(captured);
  got[fread(got, 1, sizeof got - 1, captured)] = 0;
#define APPEND(...) sprintf(want + strlen(want), __VA_ARGS__)
  LINES(APPEND, 7);
  bool differs = strcmp(got, want) != 0;
  if (differs) printf("the device printed\n%snot\n%s", got, want);
  return Tally{1, differs};
});

template <Failure HOW> static Tally failing() {
  fail<<<1, 8>>>(HOW);
  cudaError_t error = cudaDeviceSynchronize();
  return {1, HOW == ASSERTION && !IS_AMD ? error != cudaErrorAssert : error == cudaSuccess};
}

static Family failures[] = {{"assert", failing<ASSERTION>, true}, {"trap", failing<TRAP>, true}, {"breakpoint", failing<BREAKPOINT>, true},
#if IS_AMD
                            {"abort", failing<ABORT>, true}
#endif
};
#endif
