// <tuple>. The last element comes first in memory, as in libstdc++, so that a host can pass one to a kernel.
#define CXX_TUPLE_COMPARISON(op, ...) \
  template <class... U> friend constexpr bool operator op(const tuple &a, const tuple<U...> &b) { \
    static_assert(sizeof...(T) == sizeof...(U), "the tuples differ in length"); \
    return __VA_ARGS__; \
  }

namespace std {
template <size_t I, class... T> struct __gocc_elements {
  constexpr __gocc_elements() {}
  constexpr __gocc_elements(int) {}
  template <class Other> constexpr void __assign(Other &&) {}
  template <class Other> constexpr bool __equals(const Other &) const { return true; }
  template <class Other> constexpr bool __precedes(const Other &) const { return false; }
};
template <size_t I, class T> struct __gocc_element { T __value; };
template <size_t I, class T> constexpr T &__gocc_at(__gocc_element<I, T> &e) noexcept { return e.__value; }
template <size_t I, class T> constexpr const T &__gocc_at(const __gocc_element<I, T> &e) noexcept { return e.__value; }
template <size_t I, class T> constexpr T &&__gocc_at(__gocc_element<I, T> &&e) noexcept { return static_cast<T &&>(e.__value); }
template <size_t I, class T, class... Rest> struct __gocc_elements<I, T, Rest...> : __gocc_elements<I + 1, Rest...>, __gocc_element<I, T> {
  using __rest = __gocc_elements<I + 1, Rest...>;
  constexpr __gocc_elements() : __rest(), __gocc_element<I, T>() {}
  template <class U, class... Others> constexpr __gocc_elements(int, U &&first, Others &&...others)
      : __rest(0, static_cast<Others &&>(others)...), __gocc_element<I, T>{static_cast<T>(static_cast<U &&>(first))} {}
  template <class Other> constexpr void __assign(Other &&other) {
    std::__gocc_at<I>(*this) = std::__gocc_at<I>(static_cast<Other &&>(other));
    __rest::__assign(static_cast<Other &&>(other));
  }
  template <class Other> constexpr bool __equals(const Other &other) const {
    return std::__gocc_at<I>(*this) == std::__gocc_at<I>(other) && __rest::__equals(other);
  }
  template <class Other> constexpr bool __precedes(const Other &other) const {
    return std::__gocc_at<I>(*this) < std::__gocc_at<I>(other) || (!(std::__gocc_at<I>(other) < std::__gocc_at<I>(*this)) && __rest::__precedes(other));
  }
};
template <class... T> class tuple : public __gocc_elements<0, T...> {
  using __all = __gocc_elements<0, T...>;
  template <bool SameLength, class... U> struct __takes : false_type {};
  template <class... U> struct __takes<true, U...> : bool_constant<(__is_constructible(T, U) && ...)> {};
  template <class... U> using __if_takes = enable_if_t<__takes<sizeof...(T) == sizeof...(U) && sizeof...(U) != 0, U...>::value, int>;
  template <class Other, size_t... I> constexpr tuple(index_sequence<I...>, Other &&other, __all *)
      : __all(0, std::__gocc_at<I>(static_cast<Other &&>(other))...) {}
public:
  constexpr tuple() {}
  tuple(const tuple &) = default;
  tuple(tuple &&) = default;
  template <int N = sizeof...(T), enable_if_t<N != 0, int> = 0> constexpr tuple(const T &...values) : __all(0, values...) {}
  template <class... U, enable_if_t<!(__is_same(decay_t<U>, tuple) && ...), int> = 0, __if_takes<U &&...> = 0>
  constexpr tuple(U &&...values) : __all(0, static_cast<U &&>(values)...) {}
  template <class... U, __if_takes<const U &...> = 0>
  constexpr tuple(const tuple<U...> &other) : tuple(index_sequence_for<U...>(), other, (__all *)nullptr) {}
  template <class... U, __if_takes<U &&...> = 0>
  constexpr tuple(tuple<U...> &&other) : tuple(index_sequence_for<U...>(), static_cast<tuple<U...> &&>(other), (__all *)nullptr) {}
  template <class A, class B, __if_takes<const A &, const B &> = 0> constexpr tuple(const pair<A, B> &p) : __all(0, p.first, p.second) {}
  constexpr tuple &operator=(const tuple &other) { return this->__assign(other), *this; }
  constexpr tuple &operator=(tuple &&other) { return this->__assign(static_cast<tuple &&>(other)), *this; }
  template <class... U, enable_if_t<sizeof...(U) == sizeof...(T), int> = 0>
  constexpr tuple &operator=(const tuple<U...> &other) { return this->__assign(other), *this; }
  template <class... U, enable_if_t<sizeof...(U) == sizeof...(T), int> = 0>
  constexpr tuple &operator=(tuple<U...> &&other) { return this->__assign(static_cast<tuple<U...> &&>(other)), *this; }
  template <class A, class B> constexpr tuple &operator=(const pair<A, B> &p) { return *this = tuple<const A &, const B &>(p.first, p.second); }
  CXX_TUPLE_COMPARISON(==, a.__equals(b))
  CXX_TUPLE_COMPARISON(!=, !a.__equals(b))
  CXX_TUPLE_COMPARISON(<, a.__precedes(b))
  CXX_TUPLE_COMPARISON(>, b.__precedes(a))
  CXX_TUPLE_COMPARISON(<=, !b.__precedes(a))
  CXX_TUPLE_COMPARISON(>=, !a.__precedes(b))
};
template <class... T> tuple(T...) -> tuple<T...>;
}
// Qualified, so that the index does not list this section before the primary templates.
template <class... T> struct std::tuple_size<std::tuple<T...>> : std::integral_constant<size_t, sizeof...(T)> {};
template <size_t I, class... T> struct std::tuple_element<I, std::tuple<T...>> { using type = __type_pack_element<I, T...>; };

namespace std {
template <size_t I, class... T> constexpr tuple_element_t<I, tuple<T...>> &get(tuple<T...> &t) noexcept { return std::__gocc_at<I>(t); }
template <size_t I, class... T> constexpr const tuple_element_t<I, tuple<T...>> &get(const tuple<T...> &t) noexcept { return std::__gocc_at<I>(t); }
template <size_t I, class... T> constexpr tuple_element_t<I, tuple<T...>> &&get(tuple<T...> &&t) noexcept {
  return std::__gocc_at<I>(static_cast<tuple<T...> &&>(t));
}
template <class U, size_t I> constexpr U &__gocc_of_type(__gocc_element<I, U> &e) noexcept { return e.__value; }
template <class U, size_t I> constexpr const U &__gocc_of_type(const __gocc_element<I, U> &e) noexcept { return e.__value; }
template <class U, class... T> constexpr U &get(tuple<T...> &t) noexcept { return std::__gocc_of_type<U>(t); }
template <class U, class... T> constexpr const U &get(const tuple<T...> &t) noexcept { return std::__gocc_of_type<U>(t); }
template <class U, class... T> constexpr U &&get(tuple<T...> &&t) noexcept { return static_cast<U &&>(std::__gocc_of_type<U>(t)); }
}

namespace std {
template <class... T> constexpr tuple<decay_t<T>...> make_tuple(T &&...values) { return tuple<decay_t<T>...>(static_cast<T &&>(values)...); }
}

namespace std { template <class... T> constexpr tuple<T &...> tie(T &...values) noexcept { return tuple<T &...>(values...); } }

namespace std {
template <class... T> constexpr tuple<T &&...> forward_as_tuple(T &&...values) noexcept { return tuple<T &&...>(static_cast<T &&>(values)...); }
}

namespace std {
struct __gocc_ignore { template <class T> constexpr const __gocc_ignore &operator=(const T &) const { return *this; } };
inline constexpr __gocc_ignore ignore{};
}

namespace std {
template <class F, class Tuple, size_t... I> constexpr decltype(auto) __gocc_apply(F &&f, Tuple &&t, index_sequence<I...>) {
  return std::__gocc_invoke(static_cast<F &&>(f), std::get<I>(static_cast<Tuple &&>(t))...);
}
template <class F, class Tuple> constexpr decltype(auto) apply(F &&f, Tuple &&t) {
  return std::__gocc_apply(static_cast<F &&>(f), static_cast<Tuple &&>(t), make_index_sequence<tuple_size<decay_t<Tuple>>::value>());
}
}

namespace std {
template <class A, class B, size_t... I, size_t... J> constexpr auto __gocc_join(A &&a, B &&b, index_sequence<I...>, index_sequence<J...>) {
  return tuple<tuple_element_t<I, decay_t<A>>..., tuple_element_t<J, decay_t<B>>...>(
      std::get<I>(static_cast<A &&>(a))..., std::get<J>(static_cast<B &&>(b))...);
}
template <class T> using __gocc_indices = make_index_sequence<tuple_size<decay_t<T>>::value>;
template <class... Tuples> struct __gocc_cat { static constexpr tuple<> __of() { return {}; } };
template <class First, class... Rest> struct __gocc_cat<First, Rest...> {
  static constexpr auto __of(First &&first, Rest &&...rest) {
    auto tail = __gocc_cat<Rest...>::__of(static_cast<Rest &&>(rest)...);
    return std::__gocc_join(static_cast<First &&>(first), std::move(tail), __gocc_indices<First>(), __gocc_indices<decltype(tail)>());
  }
};
template <class... Tuples> constexpr auto tuple_cat(Tuples &&...all) { return __gocc_cat<Tuples...>::__of(static_cast<Tuples &&>(all)...); }
}
