// The forms of a loop, the schedules, and what the last iteration leaves.
#include <limits.h>
#include <omp.h>
#include <stdio.h>

#define PRAGMA(...) _Pragma(#__VA_ARGS__)
#define TEAM 3

// Prints the number of iterations, a sum over the counter, and the counter afterwards.
#define LOOP(type, ...) do { \
    type i; \
    long count = 0; \
    unsigned long sum = 0; \
    PRAGMA(omp parallel for num_threads(TEAM) reduction(+: count, sum) lastprivate(i)) \
    for (__VA_ARGS__) { count++; sum += (unsigned long)i; } \
    printf("%s: %ld %lu %ld\n", #__VA_ARGS__, count, sum, count ? (long)i : 0); \
  } while (0)

// Prints which thread has run each iteration.
#define OWNERS(...) do { \
    char owners[12] = ""; \
    PRAGMA(omp parallel for num_threads(TEAM) __VA_ARGS__) \
    for (int i = 0; i < 11; i++) owners[i] = '0' + omp_get_thread_num(); \
    printf("%s\n", owners); \
  } while (0)

#define IN_ORDER(...) do { \
    PRAGMA(omp parallel for num_threads(TEAM) ordered __VA_ARGS__) \
    for (int i = 9; i >= 0; i--) { \
      if (i == 4) continue; \
      PRAGMA(omp ordered) \
      printf("%d", i); \
    } \
    printf("\n"); \
  } while (0)

static int calls;
static int bound(int n) { calls++; return n; }

static void scale(int n, double a[n][n], double by) {
#pragma omp for collapse(2) schedule(static, 2)
  for (int i = 0; i < n; i++) {
    for (int j = n - 1; j >= 0; j--) a[i][j] = by * (i * n + j);
  }
}

int main(void) {
  int three = 3, minus = -2;
  LOOP(int, i = 0; i < 100; i++);
  LOOP(int, i = 5; i < 5; ++i);
  LOOP(int, i = 7; i <= 3; ++i);
  LOOP(int, i = -7; 20 >= i; i += three);
  LOOP(int, i = 20; i > -7; i = i - three + 1);
  LOOP(int, i = 20; i >= -7; i = minus + i);
  LOOP(int, i = 0; i < 9; i -= minus);
  LOOP(int, i = 9; i != 2; i--);
  LOOP(long, i = -2000000000; i < 2000000000; i += 100000001);
  LOOP(unsigned, i = UINT_MAX - 9; i < UINT_MAX; i++);
  LOOP(unsigned, i = 30; i > 2; i -= 3);
  LOOP(unsigned long, i = ULONG_MAX; i > ULONG_MAX - 50; i -= 7);
  LOOP(unsigned char, i = 1; i < 240; i += 10);
  LOOP(short, i = -5; i != 5; i += 1);

  OWNERS();
  OWNERS(schedule(static, three - 1));
  OWNERS(if (three > 5));
  omp_set_schedule(omp_sched_static, 4);
  OWNERS(schedule(runtime));
  IN_ORDER();
  IN_ORDER(schedule(dynamic));
  IN_ORDER(schedule(monotonic: guided, 2));
  IN_ORDER(schedule(auto));

  int row[10] = {0}, *p, *begin = row;
#pragma omp parallel for lastprivate(p)
  for (p = begin + 8; p > begin; p -= 2) *p = p - row;
  printf("%d %d %d %d\n", row[1], row[2], row[8], (int)(p - row));

  double square[three][three];
#pragma omp parallel num_threads(2)
  scale(three, square, 0.5);
  printf("%g %g %g\n", square[0][1], square[1][0], square[2][2]);

  int i, j, k, sum = 0, last = 0;
#pragma omp parallel for collapse(3) num_threads(4) reduction(+: sum) lastprivate(i, j, k, last) firstprivate(last)
  for (i = 0; i < 3; i++)
    for (j = 10; j > 0; j -= 4)
      for (k = 1; k <= 5; k++) sum += last = i * 100 + j * 10 + k;
  printf("%d %d %d %d %d\n", sum, i, j, k, last);

  sum = 0;
#pragma omp parallel for collapse(2) reduction(+: sum)
  for (i = 0; i < 20; i++)
    for (j = 0; j < i; j++) sum += i * j;
  printf("%d\n", sum);

  int kept = 1, stepped = 5;
  float total = 0;
#pragma omp simd private(kept) linear(stepped: 2) reduction(+: total) safelen(8) aligned(p: 4)
  for (i = 0; i < bound(100); i++) {
    kept = i;
    total += kept + stepped;
    stepped += 2;
  }
  printf("%d %d %d %g %d\n", i, kept, stepped, total, calls > 0);

#pragma omp parallel for simd linear(stepped) num_threads(TEAM)
  for (i = 0; i < 10; i++) row[i] = stepped++;
  printf("%d %d %d %d\n", i, stepped, row[0], row[9]);
}
