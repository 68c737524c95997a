namespace heads {
template <class... Ts, class U> struct PackFirst; // expected-error {{must be the last template parameter}}
template <class... Ts, class U> void deduced(U);
template <class T = int, class U> struct Gap; // expected-error {{missing a default argument}}
template <class T, class U = int> struct Merged;
template <class T = int, class U> struct Merged {};
template <class T, class U = int> struct Merged; // expected-error {{redefinition of default template argument}}
template <class... Ts = int> struct PackDefault; // expected-error {{pack cannot have a default argument}}
template <class T> struct Shadows {
  typedef int T; // expected-error {{declaration of 'T' shadows template parameter}}
};
template <class T> struct Nested {
  template <class T> void f(); // expected-error {{declaration of 'T' shadows template parameter}}
  template <class U> ~Nested(); // expected-error {{a destructor cannot be a template}}
  template <class U> virtual void g(); // expected-error {{cannot be virtual}}
  template <class U> U field; // expected-error {{cannot be a template}}
  template <class U = int> friend struct Friend; // expected-error {{default template argument is not allowed}}
  template <int> friend struct Nested; // expected-error {{template parameters differ}}
  void Nested::h(); // expected-error {{extra qualification}}
};
template <class T> void local() {
  struct S { template <class U> void f(); }; // expected-error {{inside of a function or local class}}
}
template <class T> int one, two; // expected-error {{only one entity}}
extern "C" {
template <class T> void linkage(); // expected-error {{must have C++ linkage}}
}
template <class T> void added(int);
template <class T> void added(int = 0); // expected-error {{default arguments cannot be added}}
template <class T> void gone() = delete;
template <class T> void gone() {} // expected-error {{redefinition}}
template <class T> void late();
template <class T> void late() = delete; // expected-error {{must be the first declaration}}
template <class... Ts> struct Fixed { template <Ts... values, class Tag> struct Row {}; };
template <class T> struct Mentions { using Visitor = void (*)(struct Reader &, T); };
template <class T> void read(Reader &, T);
} // namespace heads

namespace partial {
template <class T, class U> struct A;
template <class T, class U> struct A<T, U>; // expected-error {{does not specialize any template argument}}
template <class T> struct A<int, int>; // expected-error {{does not use any of its template parameters}}
template <class T> struct A<typename T::X, int>; // expected-error {{cannot be deduced}}
template <class... Ts> struct A<int, Ts...>; // expected-error {{not more specialized}}
template <class T = int> struct A<T *, int>; // expected-error {{not allowed in a partial specialization}}
template <class T, T v> struct B;
template <class T> struct B<T *, nullptr>; // expected-error {{depends on a template parameter}}
template <auto v> struct C;
template <class T, T *v> struct C<v>;
} // namespace partial

namespace specializations {
namespace home {
template <class T> struct A { void f(); template <class U> void g(U); };
template <class T> void f(T, int = 0);
template <class T> void undefined();
} // namespace home
namespace away {
template <> struct home::A<char> {}; // expected-error {{must be declared in its scope}}
}
using namespace home;
template <> struct home::A<long> { void f(); };
template <> void A<long>::f() {} // expected-error {{not a specialization}}
template <> void A<int>::f() {}
template <> template <> void A<short>::f() {} // expected-error {{extraneous 'template<>'}}
template <> void A<int>::g(int) {} // expected-error {{needs one more 'template<>'}}
template <class T> template <> void A<T>::g(int) {} // expected-error {{unless the templates around it are}}
template <> void home::f(char, int = 1); // expected-error {{cannot have default arguments}}
void use() { f(1.0); }
template <> void home::f(double, int) {} // expected-error {{after instantiation}}

template struct A<float>; // expected-error {{must stand in its namespace}}
template struct home::A<double>;
template struct home::A<double>; // expected-error {{duplicate explicit instantiation}}
template struct home::A<bool> {}; // expected-error {{cannot have a definition}}
template void home::undefined<int>(); // expected-error {{undefined function template}}

template <class T> void again(T);
template <> void again(int);
template <> void again(int) = delete; // expected-error {{must be the first declaration}}
template <> constexpr void again(char);
template <> void again(char); // expected-error {{either all declarations}}
} // namespace specializations

namespace arguments {
template <class, class> struct Two;
template <template <class> class> struct TakesOne;
TakesOne<Two> *a; // expected-error {{has other template parameters}}
template <int> struct Bits {};
template <long n> void wide(Bits<n>);
template <class T> void any(T);
void f(int n) {
  wide(Bits<1>()); // expected-error {{no matching function}}
  int grid[n][n];
  any(grid); // expected-error {{no matching function}}
  for (auto &row : grid) {}
  any<int (*)[n]>(grid); // expected-error {{cannot be a template argument}}
}
template <class T> int operator+(T, T);
int sum = operator+<int>(1, 2); // expected-error {{no matching function}}

struct Left { Left(int); };
struct Right { Right(int); };
template <class T> void ordered(T, Left);
template <class T> void ordered(T *, Right);
void g(int *p) { ordered(p, 0); } // expected-error {{ambiguous}}

constexpr int zero = 0;
template <class T, T = zero> struct Bound {};
template <class T> void bound(Bound<const T &>);
void h() { bound(Bound<const int &>()); }

template <class T> struct Holder { T member; }; // expected-error {{cannot become a function}}
Holder<void()> holder;
} // namespace arguments

namespace friends {
template <class T> struct Reader { int allowed(); int other(); };
class Secret {
  static int value;
  template <class T> friend int Reader<T>::allowed();
  template <class T> friend struct Hidden;
};
template <class T> int Reader<T>::allowed() { return Secret::value; }
template <class T> int Reader<T>::other() { return Secret::value; } // expected-error {{private member}}
template struct Reader<int>;
Hidden<int> *early; // expected-error {{unknown type name 'Hidden'}}
template <class T> struct Hidden {};
Hidden<int> late;
template <class T> void f(T);
template <class T> struct A {
  friend void f<T>(T) {} // expected-error {{can have no definition}}
  friend void g<T>(T); // expected-error {{no function template named 'g'}}
  template <class U> friend struct Hidden<U *>; // expected-error {{partial specialization cannot be declared as a friend}}
};
template <class T> void twice(T) {}
template <class T> struct B {
  template <class U> friend void twice(U) {} // expected-error {{redefinition}}
  friend int T::run(); // expected-error {{result type}}
};
struct Runner { void run(); };
B<Runner> b;

struct Host { template <class T> friend int hidden(Host, T) { return 0; } };
template <> int hidden(Host, char) { return 1; }
namespace inner {
class Guest { friend void f<int>(int); };
}
} // namespace friends

namespace guides {
template <class T> struct Box { Box(...); };
Box(int) -> Box<int>;
Box(int) -> Box<long>; // expected-error {{redeclaration of a deduction guide}}
Box(char) -> int; // expected-error {{must end in a specialization}}
Box(float) -> Box<float> {} // expected-error {{cannot have a definition}}
namespace elsewhere {
Box(long) -> Box<long>; // expected-error {{same scope as its template}}
}
explicit Box(double) -> Box<double>;
Box direct{1.0};
Box copied = {1.0}; // expected-error {{is explicit}}

template <class T> struct Configured {
  struct Options {};
  enum class Mode { fast };
  Configured(T, Options = {}, Mode = Mode::fast);
};
static_assert(__is_same(decltype(Configured(1)), Configured<int>));
static_assert(__is_same(decltype(Configured('a', {})), Configured<char>));
} // namespace guides
