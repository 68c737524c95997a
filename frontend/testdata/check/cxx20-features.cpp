// options: -std=c++20
bool runTime();
struct Explicit {
  explicit(runTime()) Explicit(int); // expected-error {{not a constant expression}}
  explicit(2) Explicit(long);        // expected-error {{cannot be narrowed}}
  explicit(true) Explicit(char *);
};
Explicit copied = nullptr; // expected-error {{no viable conversion}}

const char *narrow = u8"text";   // expected-error {{cannot initialize}}
char8_t wide[] = "text";         // expected-error {{array initializer}}
char named = '\N{NO SUCH NAME}'; // expected-error {{not the name of a Unicode character}}
static_assert(U'\N{HANGUL SYLLABLE GAG}' == 0xac01 && U'\N{CJK UNIFIED IDEOGRAPH-4E00}' == 0x4e00 && '\N{DELETE}' == 127);
char octal = '\o{8}';            // expected-error {{digits of base 8}}

struct Index { int x, y; };
struct Nested { Index i; int &r; };
Index many(1, 2, 3);        // expected-error {{excess elements}}
Nested elided(1, 2);        // expected-error {{no viable conversion}}
Nested unbound(Index{1, 2}); // expected-error {{reference member}}
struct Declared { Declared() = default; int n; };
Declared declared{1}; // expected-error {{no matching constructor}}

template <class T> struct Two { T a, b; };
Two mixed{1, 2.0}; // expected-error {{no matching constructor or deduction guide}}
template <class T> using Pointers = Two<T *>;
Pointers numbers{1, 2}; // expected-error {{no matching constructor or deduction guide}}

enum class Axis { x };
enum class Other { x };
void both() {
  using enum Axis;
  using enum Other; // expected-error {{conflicts with a name}}
  using enum Index; // expected-error {{not an enumeration}}
}
template <class T> struct Dependent { using enum T::E; }; // expected-error {{depends on a template parameter}}

struct Bits { int bits : 2; };
void lambdas(int n) {
  auto captures = [n] { return n; };
  decltype(captures) again; // expected-error {{deleted}}
  [n]() static {};          // expected-error {{neither capture nor be mutable}}
  auto [bits] = Bits{};
  [&bits] {};               // expected-error {{cannot be captured by reference}}
  [] { return bits; };      // expected-error {{cannot be implicitly captured}}
}

int unbounded(int (&all)[]) {
  int (&two)[2] = all; // expected-error {{cannot bind}}
  return two[0];
}

struct Wrapper { Explicit e; };
Wrapper direct{.e{nullptr}};
Wrapper indirect{.e = {nullptr}}; // expected-error {{explicit in copy-initialization}}
Index backwards{.y = 1, .x = 2};  // expected-warning {{'x' is initialized before 'y'}}
template <class T> concept Backwards = requires { T{.y = 1, .x = 2}; };
static_assert(!Backwards<Index>);
union Either { int i; float f; };
Either twice{.i = 1, .f = 2}; // expected-error {{only one member of a union}}

struct Pinned { Pinned(const Pinned &); Pinned(Pinned &&) = delete; };
Pinned moved(Pinned p) { return p; } // expected-error {{deleted}}
struct Odd { Odd(); Odd(const Odd &&) = default; };
static_assert(!__is_constructible(Odd, Odd));

[[nodiscard("it may fail")]] int launch();
[[nodiscard(1)]] int numbered(); // expected-error {{must be one string literal}}
[[nodiscard("a", "b")]] int twoReasons(); // expected-error {{must be one string literal}}
struct [[nodiscard]] Status {};
struct Lock { [[nodiscard]] Lock(int); Lock(); };
template <class T> [[nodiscard]] T make();
Status query();
void discards() {
  launch();    // expected-warning {{attribute: it may fail}}
  query();     // expected-warning {{of type declared with 'nodiscard'}}
  make<int>(); // expected-warning {{of function declared with 'nodiscard'}}
  Lock{1};     // expected-warning {{of function declared with 'nodiscard'}}
  Lock{};
}

namespace std { struct destroying_delete_t {}; }
struct Destroying {
  void operator delete(void *, std::destroying_delete_t);             // expected-error {{a pointer to its class}}
  void operator delete(Destroying *, std::destroying_delete_t, char); // expected-error {{only a size and an alignment}}
};

inline namespace outer::inner {} // expected-error {{cannot start with 'inline'}}

// The members of an aggregate may have its nested types and constants.
template <class T> struct Nesting {
  struct Inner { T value; };
  static constexpr int count = 2;
  T first;
  Inner inner;
  int rest[count];
};
static_assert(Nesting{1.5, {2}, {3, 4}}.inner.value == 2.0);

// In parentheses a list is the first element, but for a member.
constexpr Index firstOnly[2]({1, 2});
struct Whole { int parts[2]; constexpr Whole() : parts({1, 2}) {} };
static_assert(firstOnly[0].y == 2 && Whole().parts[1] == 2);

template <class T> struct Unqualified { template <class U> bool operator==(const Unqualified<U> &); };
bool asWritten(Unqualified<int> a, Unqualified<long> b) { return a == b; }
