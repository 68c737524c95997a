// Template argument deduction, partial ordering and auto. [temp.deduct], [temp.func.order], [dcl.spec.auto]

#define SAME(x, ...) static_assert(__is_same(decltype(x), __VA_ARGS__), "")
template <class...> struct Is {};
template <int> struct Number {};

template <class T> Is<T> by_value(T);
template <class T> Is<T> by_reference(T &);
template <class T> Is<T> forwarded(T &&);
extern const int constant;
extern int variable, array[3];
SAME(by_value(constant), Is<int>);
SAME(by_value(array), Is<int *>);
SAME(by_reference(constant), Is<const int>);
SAME(by_reference(array), Is<int[3]>);
SAME(forwarded(variable), Is<int &>);
SAME(forwarded(1), Is<int>);

template <class T, int N> Number<N> length(const T (&)[N]);
SAME(length(array), Number<3>);
SAME(length({1, 2}), Number<2>);

template <class T> struct Base { using type = T; };
struct Derived : Base<char> {};
struct Both : Base<char>, Base<int> {};
template <class T> Is<T> from_base(Base<T> *);
SAME(from_base((Derived *)0), Is<char>);

template <class T> void twice(T, T);
template <class T> void non_deduced(typename Base<T>::type);
void overloaded(int), overloaded(char *);
template <class T> Is<T> from_set(void (*)(T *));
SAME(from_set(overloaded), Is<char>);

void failures() {
  twice(1, 2L); // expected-error {{no matching function}}
  twice<long>(1, 2L);
  non_deduced(1);       // expected-error {{no matching function}}
  from_base((Both *)0); // expected-error {{no matching function}}
  by_value({1});        // expected-error {{no matching function}}
  by_value(overloaded); // expected-error {{no matching function}}
}

// Substitution failure is not an error.
template <class T> Number<1> probe(typename T::type *);
template <class T> Number<0> probe(...);
SAME(probe<Derived>(0), Number<1>);
SAME(probe<int>(0), Number<0>);

template <class T> Number<0> ordered(T);
template <class T> Number<1> ordered(T *);
template <class T> Number<2> ordered(const T *);
template <class... T> Number<3> ordered(T...);
SAME(ordered(1), Number<0>);
SAME(ordered(&variable), Number<1>);
SAME(ordered(&constant), Number<2>);
template <class T> void unordered(T, int);
template <class T> void unordered(int, T);
void tie() { unordered(1, 1); } // expected-error {{ambiguous}}

struct Converts { template <class T> operator T *(); };
char *converted = Converts();

auto copy = constant;
auto &reference = constant;
decltype(auto) parenthesized = (variable);
SAME(copy, int);
SAME(reference, const int &);
SAME(parenthesized, int &);
auto *no_pointer = 1; // expected-error {{cannot deduce}}
auto i = 1, d = 2.0;  // expected-error {{the type is deduced as}}

// Class template arguments. [over.match.class.deduct]
template <class T> struct Box { Box(T); };
Box(char) -> Box<long>;
SAME(Box(1), Box<int>);
SAME(Box('a'), Box<long>);
SAME(Box(Box(1)), Box<int>);
Box nothing(1, 2); // expected-error {{no matching constructor or deduction guide}}
