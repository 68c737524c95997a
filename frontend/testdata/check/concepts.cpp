// options: -std=c++20

template <class T, class U> concept Same = __is_same(T, U);
template <class T> concept Small = sizeof(T) <= 4;
template <class T> concept Tiny = Small<T> && sizeof(T) == 1;
template <class T> concept Nested = requires { typename T::type; };
struct Has { using type = int; };

namespace definitions {
template <class T> concept Twice = true;
template <class T> concept Twice = false; // expected-error {{redefinition of 'Twice'}}
struct Taken;
template <class T> concept Taken = true;               // expected-error {{redefinition of 'Taken'}}
template <Small T> concept Constrained = true;         // expected-error {{cannot have associated constraints}}
template <class T> concept Itself = Itself<T *>;       // expected-error {{cannot refer to itself}}
struct S { template <class T> concept Member = true; }; // expected-error {{global or namespace scope}}
template <class T> concept Number = 1 + 1;             // expected-error {{must be of type 'bool' (found 'int')}}
template <class T> requires Same<T> void few();        // expected-error {{too few template arguments}}
template <class... T> requires Same<T...> void open(); // expected-error {{cannot be expanded into the fixed parameters}}
template <Same T> void lacks();                        // expected-error {{requires more than 1 template argument}}
template <int N> concept Positive = N > 0;
template <Positive T> void value();                    // expected-error {{cannot constrain a type}}
bool bare = Small;                                     // expected-error {{requires template arguments}}
}

namespace clauses {
template <class T> requires sizeof(T) == 1 void a(); // expected-error {{parentheses are required}}
template <int N> requires N == 1 void b();           // expected-error {{parentheses are required}}
template <class T> requires __is_same(T, int) void trait();
template <class... T> requires Small<T> void c();    // expected-error {{unexpanded parameter pack 'T'}}
void plain() requires true;                          // expected-error {{non-templated function}}
template <class T> int object requires true;         // expected-error {{only be used when declaring a function}}
template <class T> auto late() requires true -> int; // expected-error {{must appear before}}
}

namespace satisfaction {
template <class T> struct Explodes { static_assert(sizeof(T) == 0); static constexpr bool value = true; };
template <class T> concept And = Tiny<T> && Explodes<T>::value;
template <class T> concept Or = Small<T> || Explodes<T>::value;
static_assert(!And<int> && Or<int>);

// An argument that cannot be substituted fails only the atoms that use it.
template <class T, class U> concept Either = Small<T> || Small<U>;
template <class T> concept WithMember = Either<T, typename T::type>;
static_assert(WithMember<char> && !WithMember<double>);

// A negation is an atom, which is false if it cannot be substituted.
template <class T> concept NotSmallMember = !Small<typename T::type>;
static_assert(!NotSmallMember<int> && !NotSmallMember<Has>);

template <class T> requires(T::value) struct Converts {}; // expected-error {{must be of type 'bool' (found 'const int')}}
struct One { static constexpr int value = 1; };
Converts<One> converts; // expected-error {{constraints not satisfied}}

// The constraints come before the signature, whose substitution would be an error.
template <Tiny T> auto guarded(T) -> decltype(Explodes<T>::value);
int guarded(...);
int result = guarded(1);
}

namespace requirements {
template <class T> concept Adds = requires(T a, const T &b) {
  a + b;
  { a += b } noexcept -> Same<T &>;
  { b } -> Same<const T &>;
  requires Small<T>;
};
struct Throws { Throws operator+(Throws); Throws &operator+=(Throws); };
static_assert(Adds<int> && !Adds<long> && !Adds<Throws> && !Adds<Has> && !Adds<void>);
template <class... T> concept Sums = requires(T... each) { (each + ...); };
static_assert(Sums<int, char> && !Sums<int, Has>);

class Closed { int hidden; };
template <class T> concept Open = requires(T t) { t.hidden; };
static_assert(!Open<Closed>);

struct Incomplete;
struct Immortal { ~Immortal() = delete; };
template <class T> concept Makes = requires(T make()) { make(); };
static_assert(Makes<Has> && !Makes<Incomplete> && !Makes<Immortal>);

template <class T> concept Never = requires(T t) { t + (Has() + 1); }; // expected-error {{invalid operands}}
bool outside = requires { Has() + 1; };                          // expected-error {{invalid operands}}
bool empty = requires {};                                        // expected-error {{at least one requirement}}
bool defaulted = requires(int i = 0) { i; };                     // expected-error {{default argument}}
template <class T> concept Arrow = requires { { 1 } -> int; };   // expected-error {{expected concept name}}
}

namespace notes {
template <class T> concept Big = !Small<T> || Nested<T>;
// expected-note@-1 {{because '!Small<T>' is false}} expected-note@-1 {{and 'int' does not satisfy 'Nested'}}
template <Big T> void f(T); // expected-note {{because 'int' does not satisfy 'notes::Big'}}
// expected-note@-1 {{candidate 'void f(T)' not viable}}
void call() { f(1); }       // expected-error {{no matching function}}

template <class T> concept Quiet = requires(T t) {
  { t() } noexcept; // expected-note {{because 't()' may throw an exception}}
};
static_assert(Quiet<void (*)()>); // expected-error {{static assertion failed}}
static_assert(Quiet<int>);        // expected-error {{static assertion failed}}
// expected-note@-4 {{because 't()' would be invalid: called object type 'int' is not a function}}

template <class T> requires (sizeof(T) > 1) void g(T);                  // expected-note {{only if a concept holds it}}
template <class T> requires (sizeof(T) > 1) && Small<T> void g(T);      // expected-note {{also written here}}
void ambiguous() { g(1); }                                                  // expected-error {{ambiguous}}
}

namespace placeholders {
Small auto a = 1;
Small auto b = 1.0; // expected-error {{deduced type 'double' does not satisfy 'Small'}}
const Same<int> auto &c = a;
Same<int &> decltype(auto) d = (a);
Same<int> decltype(auto) e = (a);             // expected-error {{does not satisfy}}
Tiny auto result() { return 1; }              // expected-error {{does not satisfy}}
Same<void> auto nothing() {}
Small wrong();                                // expected-error {{expected 'auto' or 'decltype(auto)'}}
struct Pair { char x, y; };
Small auto [x, y] = Pair{};                   // expected-error {{constrained 'auto'}}
template <Tiny auto N> struct Value {};
Value<'a'> letter;
Value<1> number;                              // expected-error {{does not satisfy}}
void inner(auto, void (*)(auto));             // expected-error {{'auto' is not allowed here}}
void trailing(auto (*)() -> int);
void (*notTemplate)(int (*)()) = trailing;
}

namespace ordering {
template <class T> constexpr int pick(T) { return 0; }
template <Small T> constexpr int pick(T) { return 1; }
template <Tiny T> constexpr int pick(T) { return 2; }
static_assert(pick(1.0) == 0 && pick(1) == 1 && pick('a') == 2);
static_assert(static_cast<int (*)(char)>(pick)('a') == 2);

template <class T> requires Small<T> || Nested<T> constexpr int wide(T) { return 0; }
template <class T> requires Nested<T> && Tiny<T> constexpr int wide(T) { return 1; }
static_assert(wide(1) == 0 && wide(Has{}) == 1);

// Like tokens are different atoms, and so are like atoms with different arguments.
template <class T> requires(sizeof(T) <= 4) void atoms(T);
template <class T> requires(sizeof(T) <= 4) && true void atoms(T);
template <class T> requires Small<T> void mapped(T);
template <class T> requires Small<const T> && true void mapped(T);
void call() {
  atoms(1);  // expected-error {{ambiguous}}
  mapped(1); // expected-error {{ambiguous}}
}

template <class T> constexpr int kind = 0;
template <Small T> constexpr int kind<T> = 1;
template <Tiny T> constexpr int kind<T> = 2;
static_assert(kind<long> == 0 && kind<int> == 1 && kind<char> == 2);

template <Small auto N> constexpr int byValue() { return 1; }
template <Tiny auto N> constexpr int byValue() { return 2; }
static_assert(byValue<1>() == 1 && byValue<'a'>() == 2);

template <template <Small> class> struct TakesSmall {};
template <class> struct Any;
template <Tiny> struct OnlyTiny;
TakesSmall<Any> any;
TakesSmall<OnlyTiny> tiny; // expected-error {{more constrained than the template template parameter}}
}

namespace redeclarations {
template <Small T> struct A;
template <Small U> struct A {};
template <Tiny T> struct A;                   // expected-error {{constraints differ}}
template <class T> requires Small<T> struct A; // expected-error {{constraints differ}}
template <Small T> void twice(T) {}
void twice(::Small auto) {}                   // expected-error {{redefinition}}

template <class T, class U> struct B {
  using First = T;
  constexpr int f() requires Small<First>;
  constexpr int f() requires Small<U> && Tiny<U>;
  int g() requires Tiny<T>;
  template <Same<T> V> constexpr int h(V);
};
template <class X, class Y> constexpr int B<X, Y>::f() requires Small<First> { return 1; }
template <class X, class Y> constexpr int B<X, Y>::f() requires Small<Y> && Tiny<Y> { return 2; }
template <class X, class Y> template <Same<X> W> constexpr int B<X, Y>::h(W) { return 3; }
static_assert(B<int, long>().f() == 1 && B<long, char>().f() == 2 && B<int, int>().h(1) == 3);
auto member = &B<int, int>::g; // expected-error {{could not be resolved}}
template struct B<int, long>;

template <Small T> struct C { void f(); };
template <class T> void C<T>::f() {} // expected-error {{constraints differ}}
}

namespace special_members {
template <class T> struct Box {
  Box() = default;
  Box(const Box &) requires Small<T> = default;
  Box(const Box &) {}
  ~Box() requires Small<T> = default;
  ~Box() {}
};
static_assert(__is_trivially_copyable(Box<int>) && !__is_trivially_copyable(Box<long>));
static_assert(__is_trivially_destructible(Box<int>) && !__is_trivially_destructible(Box<long>));

template <class T> struct Never { ~Never() requires Tiny<T>; }; // expected-error {{no matching destructor}}
Never<int> *never = new Never<int>;
}

namespace optional_typename {
template <class T> T::type result();
template <class T> using Alias = T::type;
template <class T, T::type N = 0, class U = T::type> struct S {
  T::type field;
  auto method(T::type) -> T::type;
  void *make() { return new T::type(static_cast<T::type>(1)); }
};
template <class T, T::type N, class U> auto S<T, N, U>::method(T::type) -> T::type { return 0; }
template struct S<Has>;
template <class T> void parameter(int, T::type x); // expected-error {{missing 'typename'}}
}

// A namespace that is declared later hides nothing from a constraint.
namespace detail { template <class> concept Early = true; }
namespace library {
template <class T> concept Uses = detail::Early<T>;
namespace detail {}
static_assert(Uses<int>);
}

// A local constant of a constrained member is no member itself.
int run_time_value();
template <class T> struct Group {
  template <Small U> static int leader() {
    const int lane = run_time_value() & 3;
    return lane;
  }
};
