// Teams, their variables, and the ways in which threads wait for each other.
#include <omp.h>
#include <stdio.h>
#include <string.h>

extern int own;
#pragma omp threadprivate(own)
int own = 7;
int global = 1;

static int tickets(void) {
  static int taken[2];
#pragma omp threadprivate(taken)
  return ++taken[1];
}

static void sharing(int n) {
  int hidden = 5, copied[3] = {1, 2, 3}, varying[n], sum = 0, late = 0;
  struct { int a, b; } pair = {10, 20};
  for (int i = 0; i < n; i++) varying[i] = i;
#pragma omp parallel num_threads(4) default(none) private(hidden, global) firstprivate(copied, pair, varying) \
    shared(n, late) reduction(+: sum)
  {
    char inner[omp_get_thread_num() + 1];
    hidden = global = omp_get_thread_num();
    copied[1] += hidden;
    pair.b += global;
    varying[n - 1] *= 2;
#pragma omp master
    late = 1000;
#pragma omp barrier
    sum += copied[1] + pair.b + varying[n - 1] + sizeof inner + late;
  }
  printf("%d %d %d %d %d %d\n", hidden, global, copied[1], pair.b, varying[n - 1], sum);
}

static void reductions(int n) {
  int product = 2, all = 1, any = 0, mask = ~0, bits = 0, parity = 0, less = 100;
  signed char low = 100;
  unsigned high = 0;
  double largest = -1e9;
  long double least = 1e9;
  _Complex double turned = 1;
#pragma omp parallel for num_threads(5) reduction(*: product, turned) reduction(&&: all) reduction(||: any) \
    reduction(&: mask) reduction(|: bits) reduction(^: parity) reduction(-: less) reduction(min: low, least) \
    reduction(max: high, largest)
  for (int i = 1; i <= n; i++) {
    product *= i;
    turned *= 1.0i;
    all = all && i < 3;
    any = any || i == 2;
    mask &= ~(1 << i);
    bits |= 1 << i;
    parity ^= i;
    less -= i;
    if (i + 50 < low) low = i + 50;
    if (i < least) least = i;
    if (i > high) high = i;
    if (-i > largest) largest = -i;
  }
  printf("%d %g %d %d %d %d %d %d\n", product, __real__ turned + __imag__ turned, all, any, mask, bits, parity, less);
  printf("%d %Lg %u %g\n", low, least, high, largest);

  int whole[2][2] = {{1}}, part[8] = {0}, *pointer = part + 4, one[n];
  memset(one, 0, sizeof one);
#pragma omp parallel for num_threads(3) reduction(+: whole, part[1:n - 2], one[2:]) reduction(max: pointer[:n])
  for (int i = 0; i < 100; i++) {
    whole[i % 2][i / 50]++;
    part[1 + i % 2] += sizeof part;
    pointer[i % n] = pointer[i % n] > i ? pointer[i % n] : i;
    one[2]++;
  }
  printf("%d %d %d %d %d %d %d\n", whole[0][0], whole[1][1], part[0], part[2], part[4], part[7], one[2]);
}

static void atomics(void) {
  int count = 0, flipped = 0, seen[4000] = {0}, swapped = 0, handed = 0;
  double real = 0;
  long double wide = 0;
  char text[4001], *next = text;
  struct { unsigned a : 3, b : 13; } bits = {0};
#pragma omp parallel for num_threads(4) reduction(+: handed)
  for (int i = 0; i < 4000; i++) {
    int ticket, old;
    char *place;
#pragma omp atomic capture
    ticket = count++;
    seen[ticket]++;
#pragma omp atomic
    real = real + 0.5;
#pragma omp atomic update relaxed
    wide += 2;
#pragma omp atomic
    flipped = 5 - flipped;
#pragma omp atomic
    ++bits.b;
#pragma omp atomic capture
    { next += 1; place = next; }
    place[-1] = 'x';
#pragma omp atomic capture seq_cst
    { old = swapped; swapped = i; }
    handed += old;
  }
  int distinct = 0, again, cut;
  for (int i = 0; i < 4000; i++) distinct += seen[i] == 1;
#pragma omp atomic write
  *next = 0;
#pragma omp atomic read
  again = count;
#pragma omp atomic capture
  cut = bits.a += 9;
#pragma omp flush
  printf("%d %d %g %Lg %d %d %zu %d\n", again, distinct, real, wide, flipped + cut, bits.b, strlen(text), handed + swapped);
}

static void parts(void) {
  int last = 0, sum = 0, once = 0, guarded = 0, named = 0, chosen = -1, given = 0;
  omp_nest_lock_t lock;
  omp_init_nest_lock(&lock);
#pragma omp parallel num_threads(3) proc_bind(spread) copyin(own)
  {
    int value[2] = {0, 0};
#pragma omp sections lastprivate(last) reduction(+: sum)
    {
      sum += last = 1;
#pragma omp section
      { sum += last = 2; }
#pragma omp section
      sum += last = 3;
    }
#pragma omp single nowait
    once++;
#pragma omp single copyprivate(value)
    value[1] = 40;
#pragma omp masked filter(2)
    chosen = omp_get_thread_num();
    for (int i = 0; i < 1000; i++) {
#pragma omp critical
      guarded++;
#pragma omp critical(name)
      named++;
    }
    tickets();
    omp_set_nest_lock(&lock);
    given += value[1] + own + tickets();
    omp_unset_nest_lock(&lock);
  }
  printf("%d %d %d %d %d %d %d\n", last, sum, once, guarded, named, chosen, given);
}

static int fibonacci(int n) {
  int a, b;
  if (n < 2) return n;
#pragma omp task shared(a) final(n < 6) untied
  a = fibonacci(n - 1);
#pragma omp task shared(b) if (n > 8) priority(1)
  b = fibonacci(n - 2);
#pragma omp taskwait
  return a + b;
}

static void tasks(int n) {
  int squares[8], chain = 1, result = 0;
#pragma omp parallel num_threads(3)
#pragma omp single
  {
#pragma omp taskgroup
    for (int i = 0; i < 8; i++) {
      int factors[n];
      factors[i] = i;
#pragma omp task
      squares[i] = i * factors[i] + sizeof factors;
      factors[i] = 0;
#pragma omp task depend(inout: chain)
      chain = chain * 2 + i;
    }
    result = squares[3] + squares[7] + fibonacci(12);
  }
  printf("%d %d\n", result, chain);
}

int main(void) {
  printf("%d\n", _OPENMP);
  sharing(5);
  reductions(3);
  reductions(4);
  atomics();
  own = 100;
  parts();
  tasks(8);

  int levels = 0, depth = 2;
  omp_set_max_active_levels(2);
#pragma omp parallel num_threads(2) reduction(+: levels)
#pragma omp parallel num_threads(depth + 1) reduction(+: levels)
  levels += omp_get_level() * depth;
  printf("%d\n", levels);
}
