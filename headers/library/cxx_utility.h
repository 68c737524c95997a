// <utility>, but for move and forward.
// Unless: _GLIBCXX_TYPE_TRAITS
#include "../include/__gocc_comparisons.h"

namespace std { template <class T> constexpr const T &as_const(T &x) noexcept { return x; } }

namespace std { template <class T> constexpr T *addressof(T &x) noexcept { return __builtin_addressof(x); } }

namespace std {
template <class T> constexpr enable_if_t<__is_constructible(T, T &&) && __is_assignable(T &, T &&)> swap(T &a, T &b) {
  T held = static_cast<T &&>(a);
  a = static_cast<T &&>(b);
  b = static_cast<T &&>(held);
}
template <class T, size_t N> constexpr void swap(T (&a)[N], T (&b)[N]) {
  for (size_t i = 0; i < N; i++) swap(a[i], b[i]);
}
}

namespace std {
template <class T, class U = T> constexpr T exchange(T &x, U &&value) {
  T old = static_cast<T &&>(x);
  x = static_cast<U &&>(value);
  return old;
}
}

namespace std {
template <class T, T... Values> struct integer_sequence {
  using value_type = T;
  static constexpr size_t size() noexcept { return sizeof...(Values); }
};
template <size_t... Values> using index_sequence = integer_sequence<size_t, Values...>;
template <class T, T N> using make_integer_sequence = __make_integer_seq<integer_sequence, T, N>;
template <size_t N> using make_index_sequence = make_integer_sequence<size_t, N>;
template <class... T> using index_sequence_for = make_index_sequence<sizeof...(T)>;
}

namespace std {
template <class T> struct tuple_size;
template <class T, class = void> struct __gocc_tuple_size {};
template <class T> struct __gocc_tuple_size<T, void_t<decltype(tuple_size<T>::value)>> : integral_constant<size_t, tuple_size<T>::value> {};
template <class T> struct tuple_size<const T> : __gocc_tuple_size<T> {};
template <class T> inline constexpr size_t tuple_size_v = tuple_size<T>::value;
template <size_t I, class T> struct tuple_element;
template <size_t I, class T> using tuple_element_t = typename tuple_element<I, T>::type;
template <size_t I, class T> struct tuple_element<I, const T> { using type = const tuple_element_t<I, T>; };
}

namespace std {
template <class A, class B> struct pair {
  using first_type = A;
  using second_type = B;
  A first;
  B second;
  constexpr pair() : first(), second() {}
  constexpr pair(const A &a, const B &b) : first(a), second(b) {}
  template <class X = A, class Y = B, enable_if_t<__is_constructible(A, X &&) && __is_constructible(B, Y &&), int> = 0>
  constexpr pair(X &&a, Y &&b) : first(static_cast<X &&>(a)), second(static_cast<Y &&>(b)) {}
  template <class X, class Y, enable_if_t<__is_constructible(A, const X &) && __is_constructible(B, const Y &), int> = 0>
  constexpr pair(const pair<X, Y> &other) : first(other.first), second(other.second) {}
  template <class X, class Y> constexpr pair &operator=(const pair<X, Y> &other) {
    first = other.first;
    second = other.second;
    return *this;
  }
  constexpr void swap(pair &other) {
    using std::swap;
    swap(first, other.first);
    swap(second, other.second);
  }
  friend constexpr bool operator==(const pair &a, const pair &b) { return a.first == b.first && a.second == b.second; }
  friend constexpr bool operator<(const pair &a, const pair &b) { return a.first < b.first || (!(b.first < a.first) && a.second < b.second); }
  CXX_DERIVED_COMPARISONS(const pair &a, const pair &b)
};
template <class A, class B> pair(A, B) -> pair<A, B>;
}
// Qualified, so that the index does not list this section before the primary templates.
template <class A, class B> struct std::tuple_size<std::pair<A, B>> : std::integral_constant<size_t, 2> {};
template <class A, class B> struct std::tuple_element<0, std::pair<A, B>> { using type = A; };
template <class A, class B> struct std::tuple_element<1, std::pair<A, B>> { using type = B; };

namespace std {
template <class A, class B> constexpr pair<decay_t<A>, decay_t<B>> make_pair(A &&a, B &&b) {
  return pair<decay_t<A>, decay_t<B>>(static_cast<A &&>(a), static_cast<B &&>(b));
}
}

namespace std {
template <class P> constexpr auto &__gocc_half_of(P &p, integral_constant<size_t, 0>) noexcept { return p.first; }
template <class P> constexpr auto &__gocc_half_of(P &p, integral_constant<size_t, 1>) noexcept { return p.second; }
template <size_t I, class A, class B> constexpr tuple_element_t<I, pair<A, B>> &get(pair<A, B> &p) noexcept {
  return std::__gocc_half_of(p, integral_constant<size_t, I>());
}
template <size_t I, class A, class B> constexpr const tuple_element_t<I, pair<A, B>> &get(const pair<A, B> &p) noexcept {
  return std::__gocc_half_of(p, integral_constant<size_t, I>());
}
template <size_t I, class A, class B> constexpr tuple_element_t<I, pair<A, B>> &&get(pair<A, B> &&p) noexcept {
  return static_cast<tuple_element_t<I, pair<A, B>> &&>(std::__gocc_half_of(p, integral_constant<size_t, I>()));
}
}
