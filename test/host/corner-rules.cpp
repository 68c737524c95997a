// Rules that few programs meet, and whose breach gives another result or a missing symbol.
#include <cstdio>

#define SHOW(x) printf("%s: %ld\n", #x, (long)(x))

namespace inherited {
struct Root {
  Root(int id = -1) : id(id) {}
  int id;
};
struct Middle : virtual Root {
  using Root::Root;
};
struct Leaf : Middle {
  using Middle::Middle;
};
void run() { SHOW(Leaf(5).id); }
} // namespace inherited

namespace block_declaration {
namespace inner {
struct Key {};
int find(Key, long) { return 1; }
} // namespace inner
int find(inner::Key, int) { return 2; }
void run() {
  {
    using block_declaration::find;
    SHOW(find(inner::Key(), 1L));
  }
  int find(inner::Key, int);
  SHOW(find(inner::Key(), 1L));
}
} // namespace block_declaration

namespace references {
const int *const &view(int *&p) { return p; }
int global = 3;
void run() {
  int *p = nullptr;
  SHOW((const void *)&view(p) == &p);
  int first = 0, second = 0;
  (first ?: second) = 4;
  SHOW(second);
  constexpr int &alias = global;
  SHOW([] { return ++alias; }());
  SHOW(global);
}
} // namespace references

namespace trivial_assignment {
struct Point {
  int x, y;
};
template <class T> T assigned(const T &from) {
  T &(T::*assign)(const T &) = &T::operator=;
  T to{};
  return (to.*assign)(from);
}
void run() { SHOW(assigned(Point{1, 2}).y); }
} // namespace trivial_assignment

namespace generic_lambda {
template <class T> struct Counter {
  int next() { return ++count; }
  T count = 0;
};
template <class T> struct Twice : Counter<T> {
  int run() {
    return [&](auto step) { return step + Counter<T>::next(); }(10);
  }
};
void run() { SHOW(Twice<int>().run()); }
} // namespace generic_lambda

namespace constructors {
struct Grid {
  int size, jumped = 0;
  Grid(int n, int (*rows)[n]) : size(sizeof *rows) {
    void *target = n > 2 ? &&large : &&small;
    goto *target;
  large:
    jumped++;
  small:
    jumped++;
  }
};
struct Derived : Grid {
  Derived(int n) : Grid(n, nullptr) {}
};
void run() {
  SHOW(Grid(3, nullptr).size);
  SHOW(Grid(3, nullptr).jumped);
  SHOW(Derived(1).jumped);
}
} // namespace constructors

int main() {
  inherited::run();
  block_declaration::run();
  references::run();
  trivial_assignment::run();
  generic_lambda::run();
  constructors::run();
  struct {
    unsigned small : 3;
  } bits = {1};
  SHOW(((void)0, bits.small) - 2 < 0);
  SHOW(__has_trivial_copy(void(int)) + __has_trivial_destructor(void));
}
