// Nothing here is instantiated, except where a comment says so.

struct Point { int x, y; void move(int); };
struct Incomplete;
int takes(int);
template <class T, int N = 1> struct Row { typedef T Item; template <int I> T at(); };

namespace names {
template <class T> T undeclared(T v) {
  misspelt(v); // the arguments may bring it
  misspelt(1); // expected-error {{use of undeclared identifier 'misspelt'}}
  ::misspelt(v); // expected-error {{no member named 'misspelt' in the global namespace}}
  (misspelt)(v); // expected-error {{use of undeclared identifier 'misspelt'}}
  Nothing n; // expected-error {{unknown type name 'Nothing'}}
  Row<T, count> row; // expected-error {{use of undeclared identifier 'count'}}
  return v * factor; // expected-error {{use of undeclared identifier 'factor'}}
}
template <int N> void knownType() {
  absent(N); // expected-error {{use of undeclared identifier 'absent'}}
  absent(sizeof(Row<int, N>)); // expected-error {{use of undeclared identifier 'absent'}}
  N = 2; // expected-error {{not assignable}}
  char fits{N};
  const int twice = 2 * N;
  Row<int, twice> row;
  row.anything();
}
template <class T> using Alias = Gone<T>; // expected-error {{unknown type name 'Gone'}}
template <class T> const T variable = T(gone); // expected-error {{use of undeclared identifier 'gone'}}
auto lambda = [](auto x) { return x + gone; }; // expected-error {{use of undeclared identifier 'gone'}}
template <class T> auto signature(T x) -> decltype(x + gone); // expected-error {{use of undeclared identifier 'gone'}}
template <class T> void discarded() {
  if constexpr (sizeof(T) == 0) gone(); // expected-error {{use of undeclared identifier 'gone'}}
  static_assert(false, "only an instantiation fails");
}
} // namespace names

namespace expressions {
template <class T> int *statements(T t, Point p, const Point fixed) {
  t.use(takes("text")); // expected-error {{cannot initialize a parameter}}
  p.z = t; // expected-error {{no member named 'z'}}
  fixed.move(1); // expected-error {{no matching member function}}
  int *q = 1.5; // expected-error {{cannot initialize a variable}}
  auto copy = p;
  copy.z++; // expected-error {{no member named 'z'}}
  const int two = 2;
  Row<int, two>().nothing(); // expected-error {{no member named 'nothing'}}
  Incomplete object; // expected-error {{incomplete type}}
  int p; // expected-error {{redefinition of 'p'}}
  if (fixed) {} // expected-error {{'const Point'}}
  for (int i : 3) {} // expected-error {{invalid range expression}}
  [&] { return fixed.x + two + later; }; // expected-error {{use of undeclared identifier 'later'}}
  break; // expected-error {{not in loop or switch}}
  return 1.5; // expected-error {{cannot initialize the result}}
}
template <class T> void jumps() { goto nowhere; } // expected-error {{undeclared label 'nowhere'}}

// An instantiation does not report it again.
template <class T> int once(T) { return gone; } // expected-error {{use of undeclared identifier 'gone'}}
int sum = once(1) + once(2.0);
} // namespace expressions

namespace members {
template <class T> struct Base { int inherited; void helper(); };
template <class T> struct Derived : Base<T>, Point {
  Derived() : Base(), own(0) {} // expected-error {{'members::Base'}}
  Derived(int) : absent(0) {} // expected-error {{does not name a non-static data member or base class}}
  int get() { return this->inherited + Derived::inherited + x + own + definedLater(); }
  int bare() { return inherited; } // expected-error {{use of undeclared identifier 'inherited'}}
  void call() { helper(); } // expected-error {{use of undeclared identifier 'helper'}}
  void write() const { own = 1; } // expected-error {{const}}
  static int shared() { return own; } // expected-error {{invalid use of non-static data member 'own'}}
  static void *self() { return this; } // expected-error {{invalid use of 'this'}}
  int definedLater();
  int own;
};

template <class T> struct Closed {
  typename Closed::Missing a; // expected-error {{no member named 'Missing' in 'Closed'}}
  void f(Closed<T> &other) {
    this->missing(); // expected-error {{no member named 'missing' in 'Closed'}}
    other.missing(); // expected-error {{no member named 'missing' in 'Closed'}}
    int n = f + 1; // expected-error {{must be called}}
    Closed<T *>::missing();
  }
  Closed copy; // expected-error {{field has incomplete type}}
  Incomplete part; // expected-error {{field has incomplete type}}
  int twice;
  char twice; // expected-error {{redefinition of 'twice'}}
  void g(const T &);
  void g(T const &); // expected-error {{class member cannot be redeclared}}
  void g(T *);
  void g(typename T::A);
  void g(typename T::B);
  int initialized = gone; // expected-error {{use of undeclared identifier 'gone'}}
  void defaulted(int *p = 1.5); // expected-error {{cannot initialize a parameter}}
  struct tag {} tag;
  union { int left; float right; };
  int either() { return left; }
};

class Private { typedef int Type; };
template <class T> Private::Type locked(); // expected-error {{private member}}

struct Ordinary {
  template <class T> int sees(T) noexcept(isSafe) { return last + this->last; }
  template <class T> int misses(T) { return this->none; } // expected-error {{no member named 'none'}}
  static constexpr bool isSafe = true;
  int last;
};
} // namespace members

namespace outside {
template <class T> struct A {
  typedef T Item;
  void f(T);
  int g(int = 0) const noexcept;
  template <class U> void h(U);
  static int count;
  struct Inner;
  int field;
};
template <class U> void A<U>::f(Item) { field = count; }
template <class U> void A<U>::f(U *) {} // expected-error {{does not match any declaration in 'A'}}
template <class U> void A<U>::none() {} // expected-error {{does not match any declaration in 'A'}}
template <class U> int A<U>::g(int) {} // expected-error {{does not match any declaration in 'A'}}
template <class U> long A<U>::g(int) const noexcept { return 0; } // expected-error {{result type of 'g' differs}}
template <class U> template <class V> void A<U>::h(V) { T t; } // expected-error {{unknown type name 'T'}}
template <class U> int A<U>::count = gone; // expected-error {{use of undeclared identifier 'gone'}}
template <class U> int A<U>::field; // expected-error {{does not match any declaration in 'A'}}
template <class U> void A<U>::Inner::early() {} // expected-error {{before its class 'Inner' is}}
template <class U> struct A<U>::Inner { Item item(); };
template <class U> U A<U>::Inner::item() { return count; }
template <class U, int> void A<U>::f(U) {} // expected-error {{template parameters differ}}
} // namespace outside

namespace keywords {
template <class T> void f(T t, Row<T> row) {
  t.template get<int>();
  row.at<0>(); // expected-error {{use 'template' keyword}}
  typename Row<T>::Rebind<int> e; // expected-error {{use 'template' keyword}}
  Row<Row<T>::Item> a; // expected-error {{did you forget 'typename'?}}
  Row<T, T> b; // expected-error {{template argument 2 must be an expression}}
  Row<T, 1, 2> c; // expected-error {{too many template arguments}}
  typename T d; // expected-error {{expected a qualified name after 'typename'}}
}
template <class T> void g() { Row<T>::Item(); } // expected-error {{missing 'typename'}}
template void g<int>();
} // namespace keywords

namespace packs {
template <class... Ts> struct A : Ts { // expected-error {{unexpanded parameter pack 'Ts'}}
  Ts member; // expected-error {{unexpanded parameter pack 'Ts'}}
  void f(Ts... args) {
    takes(args); // expected-error {{unexpanded parameter pack 'args'}}
    (takes(args), ...);
    [args...] { return sizeof...(args); };
  }
};
template <class T> int size = sizeof...(T); // expected-error {{does not refer to the name of a parameter pack}}
} // namespace packs

namespace binding {
struct Tag {};
char pick(Tag, long);
template <class T> constexpr int fixed() { return sizeof(pick(Tag(), 1)); }
template <class T> constexpr int open() { return sizeof(pick(T(), 1)); }
template <int N> constexpr int byValue() { return sizeof(pick(Tag(), N)); }
long pick(Tag, int);
static_assert(fixed<Tag>() == 1 && byValue<1>() == 1 && open<Tag>() == sizeof(long));

// A signature sees neither its own function nor a later member.
char depth(...);
template <class T> auto depth(T *p) -> char (&)[sizeof(depth(*p)) + 1];
static_assert(sizeof(depth((int **)0)) == 2);
template <class> struct Probe {
  template <class T> static char which();
  template <class T> static auto call() -> decltype(which<T>());
  template <class T> static long which(...);
};
static_assert(sizeof(Probe<void>::call<int>()) == 1);
} // namespace binding

template <class T> void comparesWithType(T t) { t.get<int>(); } // expected-error {{use 'template' keyword}}
