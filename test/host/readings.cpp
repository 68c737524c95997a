// The same tokens are read as the names in them turn out, where the parser alone cannot know those.
#include <cstdio>

#pragma clang diagnostic ignored "-Wparentheses"
#define SHOW(...) std::printf("%d: %d\n", __LINE__, int(__VA_ARGS__))

template <int N> struct Kind {
  static const int x = 3;
  static int call(int n) { return n + 100; }
  template <int M> static int pick(int n) { return M * n; }
  static const int limit = 2;
};
template <> struct Kind<1> {
  typedef int x;
  struct call {
    int value = 7;
  };
  static const int pick = 4;
  template <int M, int K = 0> static int limit(int n) { return M + K + n; }
};
template <int N> struct Through {
  using type = Kind<N>;
};
Kind<0> zero;
Kind<1> one;
int p = 5;

void statements() {
  {
    Kind<1>::x(p);
    p = 1;
  }
  SHOW(p);
  {
    Kind<0>::call(p);
    p = 2;
  }
  SHOW(p);
  {
    Through<1>::type::call(p);
    SHOW(p.value);
  }
  {
    decltype(one)::x *p = nullptr;
    SHOW(sizeof p);
  }
  {
    (void)(decltype(zero)::x * p);
    SHOW(sizeof p);
  }
  if (Kind<1>::x *q = &p) SHOW(*q);
  for (Kind<1>::x(p) = 8; p < 9; p++) SHOW(p);
  int variable(Kind<0>::x);
  int function(Kind<1>::x);
  SHOW(variable + function(1));
  SHOW(({ (Kind<0>::x) - 1; }));
}
int function(int n) { return n + 10; }

void casts(int *q) {
  SHOW((Kind<0>::x) - 1 * 2);
  SHOW((Kind<1>::x) - 1.5 * 2);
  SHOW((Kind<0>::x) * *q);
  SHOW((Kind<1>::x) * q);
  SHOW((Kind<0>::x) & 2);
  SHOW((Kind<0>::call)(1));
  SHOW((Kind<1>::x)(2.5) * 2);
  SHOW(sizeof(Kind<1>::x[3]) + sizeof(Kind<0>::x));
}

int count(int) { return 1; }
int count(int, int) { return 2; }
template <int N> struct Number {
  static const int value = N;
};

void angles(int a, int b) {
  SHOW(Kind<0>::pick<3>(a));
  SHOW(Kind<1>::pick<3>(a));
  SHOW(zero.limit<3>(0));
  SHOW((&one)->limit<3>(0));
  SHOW(count(zero.limit<1, 2>(a)));
  SHOW(count(one.limit<1, 2>(a)));
  SHOW(zero.limit < a && b > (1));
  SHOW(Number<Kind<1>::pick < 5>::value);
  for (Kind<0> local[1], *it = local; it->limit < a && b > (1); a = it->limit < b && b > (a)) SHOW(a);
}

template <class T> int dependent(T t, int a) { return t.limit < a && a > (1); }
template <class T> auto signature(T t, int a) -> decltype(t.limit < a && a > (1)) { return a; }
template <class T> Number<(T::limit < 3 && T::limit > (1))> qualified() { return {}; }

// An inherited name hides an outer one only in some specializations.
template <int N> struct Base {
  typedef int outer;
};
template <> struct Base<0> {};
int outer(int &n) { return ++n; }
template <class T> T make();
struct Hides : Base<1> {
  int run(int n) {
    { outer(n); }
    return n;
  }
};
struct Shows : Base<0> {
  int run(int n) {
    { outer(n); }
    return n;
  }
};
struct Opaque : decltype(make<Kind<1>>()) {
  int member = (x)-2.5 * 2;
  int other;
  Opaque() : other((x)-1.5 * 4) {}
  static int later;
  int run();
};
int Opaque::later = (x)-3.5 * 2;
int Opaque::run() { return pick<5>(0); }
struct Borrows : Through<1>::type {
  using Through<1>::type::x;
  int run() { return (x)-1.5 * 2; }
};

// A used namespace's names appear beside that namespace, so a nearer one hides them. [namespace.udir]
namespace far {
int name(int &n) { return ++n; }
} // namespace far
namespace near {
typedef int name;
namespace inner {
using namespace far;
int run(int n) {
  { name(n); }
  return n;
}
} // namespace inner
} // namespace near

template <class T> auto local() {
  struct Result {
    typedef int fresh;
  };
  return Result();
}
int hidden(int n) {
  int (*name)(int &) = outer;
  struct name {};
  { name(n); }
  return n;
}
int global = (Kind<1>::x) - 1.5 * 2;

int main() {
  statements();
  casts(&p);
  angles(3, 4);
  SHOW(dependent(zero, 3) + signature(zero, 3) + qualified<Kind<0>>().value);
  SHOW(Hides().run(1));
  SHOW(Shows().run(1));
  SHOW(Opaque().member);
  SHOW(Opaque().other);
  SHOW(Opaque::later);
  SHOW(Opaque().run());
  SHOW(Borrows().run());
  SHOW(near::inner::run(1));
  SHOW(global);
  SHOW(hidden(1));
  {
    decltype(local<int>())::fresh(p);
    p = 77;
  }
  SHOW(p);
}
