// An inherited constructor, and the function that a lambda converts to, get the caller's own argument.
#include <stdio.h>

struct Loud {
  const Loud *self = this;
  Loud() { printf("made\n"); }
  Loud(const Loud &) { printf("copied\n"); }
  Loud(Loud &&) { printf("moved\n"); }
  ~Loud() { printf("destroyed\n"); }
};
struct Pinned {
  int n;
  Pinned(int n) : n(n) {}
  Pinned(Pinned &&) = delete;
};
struct Plain {
  int a, b;
};

struct Base {
  int n = 0;
  Base(Loud x) { printf("in place: %d\n", x.self == &x); }
  Base(Pinned x, Plain y) : n(x.n + y.b) {}
  constexpr Base(Plain y) : n(y.a) {}
  template <class T> Base(T, int) { printf("template\n"); }
};
struct Middle : Base {
  using Base::Base;
};
struct Derived : Middle {
  using Middle::Middle;
};
static_assert(Derived(Plain{4, 5}).n == 4);

int main() {
  Derived loud{Loud()};
  Derived generic(Loud(), 1);
  printf("%d\n", Derived(Pinned(1), Plain{2, 3}).n);

  void (*pointer)(Loud, Pinned) = [](Loud x, Pinned y) { printf("in place: %d %d\n", x.self == &x, y.n); };
  pointer(Loud(), 6);
}
