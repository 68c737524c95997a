// options: -std=c++20
// expected-no-diagnostics

// Partial specializations are ordered by the types of their values.
template <auto> struct Stars { static constexpr int count = 0; };
template <auto **p> struct Stars<p> { static constexpr int count = 2; };
template <auto *p> struct Stars<p> { static constexpr int count = 1; };
int number, *pointer;
static_assert(Stars<1>::count == 0 && Stars<&number>::count == 1 && Stars<&pointer>::count == 2);

// An aggregate's guide goes through its anonymous members.
template <class T> struct Tagged { int tag; union { T value; long raw; }; };
static_assert(__is_same(decltype(Tagged{.tag = 1, .value = 0.5}), Tagged<double>));
template <class T> struct After { union { int small; long large; }; struct { int x, y; }; T last; };
static_assert(__is_same(decltype(After{{1}, {2, 3}, 'c'}), After<char>));
static_assert(__is_same(decltype(After{.large = 1, .last = 0.5f}), After<float>));

// Each overload's signature tries all that stand before it, which must not take exponential time.
template <int> struct Rank;
template <class T> int probe();
#define PROBE(n) template <class T> auto probe() -> decltype(probe<int>(), T::template get<Rank<n>>());
#define PROBES(n) PROBE(n##0) PROBE(n##1) PROBE(n##2) PROBE(n##3) PROBE(n##4) PROBE(n##5) PROBE(n##6) PROBE(n##7)
PROBES(1) PROBES(2) PROBES(3) PROBES(4)
static_assert(__is_same(decltype(probe<int>()), int));
