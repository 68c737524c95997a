// Partial and explicit specializations, and what is instantiated when. [temp.class.spec], [temp.expl.spec], [temp.inst]

template <class T> struct Kind { static const int value = 0; };
template <class T> struct Kind<T *> { static const int value = 1; };
template <class T> struct Kind<const T *> { static const int value = 2; };
template <> struct Kind<char *> { static const int value = 3; };
static_assert(Kind<int>::value == 0 && Kind<int *>::value == 1, "");
static_assert(Kind<const int *>::value == 2 && Kind<char *>::value == 3, "");
template <> struct Kind<int> {}; // expected-error {{after instantiation}}

template <class T, class U> struct Pair {};
template <class T> struct Pair<T, int> {};
template <class U> struct Pair<int, U> {};
Pair<int, int> both; // expected-error {{ambiguous partial specializations}}

template <class T> struct Twice {};
template <class T> struct Twice {}; // expected-error {{redefinition of}}

// A pattern whose substitution fails does not match.
template <class...> using Void = void;
template <class T, class = void> constexpr bool has_type = false;
template <class T> constexpr bool has_type<T, Void<typename T::type>> = true;
struct Typed { using type = int; };
static_assert(has_type<Typed> && !has_type<int>, "");

// A member is instantiated only when it is needed.
template <class T> struct Lazy {
  struct Inner { typename T::missing m; };
  int unused() { return T::missing; }
  static constexpr int size();
};
template <class U> constexpr int Lazy<U>::size() { return sizeof(U); }
static_assert(Lazy<short>::size() == 2, "");

template <class T> constexpr int which(T) { return 0; }
template <class T> constexpr int which(T *) { return 1; }
template <> constexpr int which(int *) { return 2; } // of the more specialized one
static_assert(which((int *)0) == 2 && which<int *>((int *)0) == 0, "");
template <> int which(int, int);             // expected-error {{no matching function template}}
template <class T> int which<T **>(T **);    // expected-error {{partial specialization is not allowed}}
