// The smaller features of C++20, and those of C++23 that Clang allows in it.
#include <cstdio>
#include <initializer_list>

template <class A, class B> constexpr bool same = __is_same(A, B);

struct Noisy {
  int n;
  Noisy(int n = -1) : n(n) { printf("+%d", n); }
  Noisy(const Noisy &o) : n(o.n) { printf("c%d", n); }
  Noisy(Noisy &&o) : n(o.n) { printf("m%d", n); }
  ~Noisy() { printf("~%d", n); }
};

namespace parentheses {
struct Index { int x, y = x + 1; char z; };
struct Derived : Index { Noisy a, b; };
struct Holder { const Noisy &r; };
struct Defaulted { Defaulted() = default; int n; };
union Either { int i; float f; };
static_assert(!__is_aggregate(Defaulted) && __is_constructible(Index, double) && !__is_convertible(int, Index));
static_assert(!__is_constructible(Either, int, int) && __is_constructible(int[2], int, long));

void run() {
  Index i(2.5);
  Derived d(Index(1, 2, 3), 4);
  Holder dangling(Noisy(7));
  printf("|");
  int a[](1, 2.9), b[4](5);
  int *p = new int[](1, 2, 3), *q = new int[i.y](8), *r = new int[]{4, 5};
  char *text = new char[]("abc"), *braced = new char[]{"de"};
  printf("%d %d %d %d %zu %d %d ", i.x, i.y, i.z, d.z, sizeof a, b[3], static_cast<Index>(9).y);
  printf("%d %d %d %d %s %s %d", p[2], q[0], q[2], r[1], text, braced, Either(3).i);
}
}

namespace deduction {
template <class A, class B> struct Pair { A a; B b; };
struct Point { int x, y; };
template <class T> struct Span { T ends[2]; Point at; };
template <class T, int N> struct Row { T cells[N]; };
template <class... Ts> struct Overloads : Ts... { using Ts::operator()...; };
static_assert(same<decltype(Pair{1, 2.5}), Pair<int, double>> && same<decltype(Pair('a', 1u)), Pair<char, unsigned>>);
static_assert(same<decltype(Pair{.a = 1, .b = ""}), Pair<int, const char *>>);
static_assert(same<decltype(Span{1., 2., 3, 4}), Span<double>> && same<decltype(Span{{1, 2}}), Span<int>>);
static_assert(same<decltype(Row{{1, 2, 3}}), Row<int, 3>> && same<decltype(Row{"abc"}), Row<char, 4>>);

template <class A, class B> struct Built { Built(A, B) {} template <class I> Built(I *) {} };
template <class I> Built(I *) -> Built<long, I>;
template <class T> using Counted = Built<long, T>;
template <class T> using Twice = Pair<T *, T *>;
static_assert(same<decltype(Counted('a', 2.f)), Built<long, float>>);
static_assert(same<decltype(Counted("")), Built<long, const char>>);
static_assert(same<decltype(Twice{"a", "b"}), Pair<const char *, const char *>>);

void run() { printf("%d", Overloads{[](int) { return 1; }, [](char) { return 2; }}('a')); }
}

namespace names::inline v2::inner {
enum class Axis { x = 3, y = 9 };
struct Flags { enum Bit { low = 1 }; };
struct Uses { using enum Axis; };
using Axis::y, Flags::low;
template <class T> int sum() { using enum Axis; return int(x) + int(y) + sizeof(T); }
}

namespace lambdas {
template <class... Ts> auto later(Ts... ts) {
  return [... copies = ts * 2, &... originals = ts]() mutable { return (0 + ... + copies++); };
}
template <class F = decltype([] {})> F unique() { return {}; }
template <class T> auto sized(T) -> decltype([](T t) { return sizeof t; }(T()));
using Less = decltype([](int a, int b) { return a < b; });
struct Object { int n = 5; int get(int k) { return [=, this] { return n + k; }(); } };
struct Parts { Noisy first; int second; unsigned bits : 4; };

void run() {
  auto f = later(1, 2, 3);
  f();
  Less less, other;
  less = other;
  static_assert(!same<decltype(unique()), decltype(unique())> && same<decltype(sized(1)), unsigned long>);
  int (*pointer)(int) = [](int n) static { return n + 1; };
  printf("%d %d %d %d %d ", f(), later()(), less(1, 2), Object().get(1), pointer(1));
  Parts parts{1, 2, 3};
  auto &[first, second, bits] = parts;
  auto copies = [second, bits, &first] { return first.n + second + bits; };
  auto nested = [=] { return [&](auto k) { return second + k; }(1); };
  first.n = 10, second = 20;
  printf("%d %d %zu %d", copies(), nested(), sizeof nested, [] [[nodiscard]] mutable noexcept -> int { return 4; }());
}
}

namespace bounds {
int pick(int (&)[]) { return 0; }
int pick(int (&)[2]) { return 2; }
int list(int (&&)[]) { return 0; }
int list(int (&&)[2]) { return 2; }
void run() {
  int two[2] = {1, 2}, three[3] = {}, (&all)[] = two, (*pointer)[] = &two;
  printf("%d %d %d %d %d %d", all[1], (*pointer)[0], pick(three), list({1}), list({1, 2}), list({1, 2, 3}));
}
}

Noisy forwarded(Noisy &&n) { return n; }

struct Empty {};
struct Tight { [[no_unique_address]] Empty a, b; int value; unsigned mode : 3 = 5, other : 2 {1}; };
struct Tailed { Tailed() {} long l; char c; };
struct Overlaid { [[no_unique_address]] Tailed t; char next; };
struct Further : Overlaid { char last; };
static_assert(sizeof(Further) == sizeof(Tailed));
struct Plain { int a; char b; };
struct Alike : Empty { const int x; char y; };
static_assert(__is_layout_compatible(Plain, Alike) && !__is_layout_compatible(Plain, Tight));
static_assert(__is_pointer_interconvertible_base_of(Empty, Alike));
static_assert(__reference_converts_from_temporary(const long &, int &));
static_assert(!__reference_constructs_from_temporary(const int &, int &));

int main() {
  for (auto run : {parentheses::run, deduction::run, lambdas::run, bounds::run}) run(), puts("");
  using namespace names::inner;
  printf("%d %d %d %d\n", sum<char>(), int(Uses::x), int(y), low);
  for (Noisy owner(3); int n : {owner.n, 4}) printf(" %d", n);
  forwarded(Noisy(2));
  printf(" %zu %d%d\n", sizeof(Tight), Tight{.value = 1}.mode, Tight().other);
  static_assert(same<decltype(1uz), unsigned long> && same<decltype(1Z), long>);
  int caf\u{e9} = 1;
  printf("\x{41}\o{102}\u{43}\N{LATIN SMALL LETTER D}%d\N{LINE FEED}", caf\N{LATIN SMALL LETTER E WITH ACUTE});
}
