// What C++ adds: constructors, members, references, iterators, templates, lambdas and exceptions.
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <exception>
#include <vector>

struct Counted {
  static int alive, copies;
  int value = 1;
  static void add(int &counter, int n) {
#pragma omp atomic
    counter += n;
  }
  Counted() { add(alive, 1); }
  Counted(const Counted &other) : value(other.value) { add(alive, 1), add(copies, 1); }
  Counted &operator=(const Counted &other) { value = other.value + 100; return *this; }
  ~Counted() { add(alive, -1); }
};
int Counted::alive, Counted::copies;

struct Base {
  static int own;
#pragma omp threadprivate(own)
};
int Base::own;

template <class T> struct Grid : Base {
  std::vector<T> cells;
  T sum = 0, scratch = 9;
  explicit Grid(int n) : cells(n) {
#pragma omp parallel for
    for (size_t i = 0; i < cells.size(); ++i) cells[i] = i;
  }
  template <int Threads> T total() {
#pragma omp parallel for num_threads(Threads) reduction(+: sum) private(scratch)
    for (typename std::vector<T>::iterator it = cells.begin(); it < cells.end(); ++it) {
      scratch = own = *it;
      sum += scratch + own;
    }
    return sum + scratch;
  }
};

template <class F> void each(int n, F f) {
#pragma omp parallel for schedule(dynamic) num_threads(3)
  for (int i = 0; i < n; i++) f(i);
}

static void accumulate(const std::vector<int> &values, long &sum) {
#pragma omp for reduction(+: sum)
  for (const int &v : values) sum += v;
}

static void spawn(Counted argument, int *out) {
  const int offset = 3;
  int sized[offset] = {1, 2, 3};
#pragma omp task
  *out = argument.value + sized[2] + *&offset + offset;
  argument.value = 0;
}

int main() {
  Grid<double> grid(100);
  printf("%g %d\n", grid.total<3>(), Grid<int>(10).total<2>());

  {
    Counted first, fresh[2], last;
    first.value = 5;
    int seen = 0;
#pragma omp parallel for num_threads(3) firstprivate(first) private(fresh) lastprivate(last) reduction(+: seen)
    for (int i = 0; i < 3; i++) {
      seen += first.value++ + fresh[1].value;
      last.value = i;
    }
    printf("%d %d %d %d %d\n", seen, first.value, last.value, Counted::alive, Counted::copies);
  }

  std::vector<int> values(50);
  each(50, [&](int i) { values[i] = i * i; });
  long sum = 0;
#pragma omp parallel num_threads(4)
  accumulate(values, sum);

  int scale = 2;
  auto generic = [&, scale](auto start) {
    auto result = start;
#pragma omp parallel for reduction(+: result, sum) firstprivate(scale)
    for (int i = 0; i < 10; i++) {
      auto add = [&] { result += scale * i; };
      add();
      sum += [=] { return i; }();
    }
    return result;
  };
  printf("%g", generic(0.5));
  printf(" %d", generic(1));
  printf(" %ld\n", sum);

  int outs[4], caught = 0;
#pragma omp parallel for num_threads(2)
  for (int i = 0; i < 4; i++) {
    try {
      Counted c;
      c.value = i;
      spawn(c, outs + i);
      if (i % 2) throw i;
    } catch (int n) {
#pragma omp critical
      caught += n;
    }
  }
  printf("%d %d %d %d %s\n", outs[0], outs[3], caught, Counted::alive, __func__);

  std::set_terminate([] { puts("terminated"), fflush(stdout), _exit(0); });
  try {
#pragma omp parallel num_threads(1)
    throw 1;
  } catch (int) {
    puts("escaped");
  }
}
