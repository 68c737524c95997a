// Variable-length arrays, computed goto and cleanups.
#include <stdio.h>

static int evaluated;
static int length(int n) { return evaluated++, n; }

static long trace(int n, int m, long a[n][m]) {
  long sum = 0;
  for (int i = 0; i < n && i < m; i++) sum += a[i][i];
  return sum + sizeof *a;
}

// Without the stack given back on each pass, this needs 4 GB.
static unsigned repeated(int n) {
  unsigned sum = 0;
  for (int i = 0; i < 40000; i++) {
    volatile char block[n];
    block[n - 1] = i;
    if (i % 3 == 0) continue;
    sum += block[n - 1];
  }
  return sum;
}

static int interpret(const char *code) {
  static void *const steps[] = {&&stop, &&add, &&twice};
  int value = 0;
  goto *steps[(int)*code++];
add:
  value += 3;
  goto *steps[(int)*code++];
twice:
  value *= 2;
  goto *steps[(int)*code++];
stop:
  return value;
}

static void leave(int *p) { printf("leave %d\n", *p); }

int main(void) {
  int n = 3;
  typedef long Row[length(n + 1)];
  n = 5;
  Row grid[length(n)], *last = grid + 4;
  for (int i = 0; i < 5; i++)
    for (int j = 0; j < 4; j++) grid[i][j] = 10 * i + j;
  printf("%zu %zu %td %ld %ld %d\n", sizeof(Row), sizeof grid, last - grid, last[-1][2], trace(5, 4, grid), evaluated);
  printf("%zu ", sizeof(char[length(7)]));
  printf("%ld %d\n", ((long (*)[n])grid)[2][1], evaluated);
  printf("%u %d\n", repeated(100000), interpret("\1\2\1\2"));
  for (int i = 0; i < 3; i++) {
    __attribute__((cleanup(leave))) int outer = i, inner = 10 + i;
    if (i == 1) continue;
    if (i == 2) goto done;
    outer += 100;
  }
done:
  return 0;
}
