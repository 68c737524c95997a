// Name lookup and namespaces. [basic.lookup], [basic.namespace], [class.member.lookup], [temp.res]

namespace a { int x; char f(char); struct S {}; int by_argument(S); }
namespace b { int x; long f(long); }
namespace both { using namespace a; using namespace b; }
static_assert(sizeof(both::f('a')) == 1 && sizeof(both::f(1L)) == 8, "");

int directives() {
  using namespace both;
  return x; // expected-error {{reference to 'x' is ambiguous}}
}
int missing = a::y;   // expected-error {{no member named 'y'}}
using a::S;
int found = by_argument(S());
int in_parentheses = (by_argument)(S()); // expected-error {{undeclared identifier}}

namespace outer { inline namespace v1 { int inner; } }
namespace alias = outer;
namespace alias = outer;
int through_inline = alias::inner;
using alias::v1; // expected-error {{cannot refer to a namespace}}

// A function hides a class of its name, but not from "struct" nor before "::".
struct stat { static const int size = 1; };
int stat(struct stat *);
static_assert(stat::size == 1, "");

void blocks(int parameter) {
  int parameter; // expected-error {{redefinition of 'parameter'}}
  for (int i = 0;;) {
    int i; // expected-error {{redefinition of 'i'}}
    { int i; }
  }
}

struct Left { int m; };
struct Right { int m; };
struct Joined : Left, Right { int get() { return m; } }; // expected-error {{'m'}}
struct Top { char m; };
struct Hides : virtual Top { long m; };
struct Diamond : Hides, virtual Top {};
static_assert(sizeof(Diamond::m) == sizeof(long), "");

// A template sees neither a dependent base nor what follows it, except through the arguments of a call.
const int value = 1;
struct Has { static const int value = 2; };
constexpr int late(long) { return 1; }
template <class T> struct Uses : T {
  static const int unqualified = value, qualified = Uses::value;
  static constexpr int call() { return late(0) + 10 * later(T()); }
};
constexpr int late(int) { return 2; }
constexpr int later(Has) { return 3; }
static_assert(Uses<Has>::unqualified == 1 && Uses<Has>::qualified == 2 && Uses<Has>::call() == 31, "");

// What a statement is depends on the specialization.
template <int> struct Member { static int x(int); };
template <> struct Member<1> { typedef char x; };
void readings(int n) {
  { Member<0>::x(n); static_assert(sizeof(n) == sizeof(int), ""); }
  { Member<1>::x(n); static_assert(sizeof(n) == 1, ""); }
}

// An alias template is declared only after its type, which may name another of the same name. [basic.scope.pdecl]
namespace eager {
template <class T, class U> using second = U;
template <template <class...> class F, class... Ts> struct deferred { using type = F<Ts...>; };
namespace lazy {
template <class T, class U> using second = deferred<second, T, U>;
}
namespace fixed {
template <class U> using second = second<void, U>;
}
template <class T> struct Table { template <class U> using second = second<T, U>; };
struct Plain { template <class U> using second = second<void, U>; };
static_assert(__is_same(Table<char>::second<int>, Plain::second<int>));
static_assert(__is_same(lazy::second<char, int>::type, int) && __is_same(fixed::second<long>, long));
}

// A statement that is read again does not start with the variable that it declares.
namespace read_again {
template <class T, int N> struct kernel { int operator()() { return N; } };
template <class T> struct Traits { using rows = void; };
template <> struct Traits<int> { enum { rows = 4 }; };
int run() {
  kernel<float, Traits<int>::rows> kernel;
  return kernel();
}
template <class T> int run() {
  typedef Traits<T> Own;
  kernel<T, Own::rows> kernel;
  return kernel();
}
int result = run<int>();
}
