// <concepts>, without those that need common_reference.
// Unless: _GLIBCXX_CONCEPTS

// Both orders are asked, so that same_as<A, B> and same_as<B, A> subsume each other.
namespace std {
template <class T, class U> concept __gocc_same = __is_same(T, U);
template <class T, class U> concept same_as = __gocc_same<T, U> && __gocc_same<U, T>;
}

namespace std {
template <class Derived, class Base>
concept derived_from = __is_base_of(Base, Derived) && __is_convertible(const volatile Derived *, const volatile Base *);
}

namespace std {
template <class From, class To>
concept convertible_to = __is_convertible(From, To) && requires { static_cast<To>(std::declval<From>()); };
}

namespace std {
template <class T> concept integral = __is_integral(T);
template <class T> concept signed_integral = integral<T> && __is_signed(T);
template <class T> concept unsigned_integral = integral<T> && !signed_integral<T>;
template <class T> concept floating_point = __is_floating_point(T);
}

namespace std {
template <class To, class From>
concept assignable_from = __is_lvalue_reference(To) && requires(To to, From &&from) {
  { to = static_cast<From &&>(from) } -> same_as<To>;
};
}

namespace std { template <class T> concept swappable = requires(T &a, T &b) { swap(a, b); }; }

namespace std {
template <class T> concept destructible = __is_nothrow_destructible(T);
template <class T, class... Args> concept constructible_from = destructible<T> && __is_constructible(T, Args...);
template <class T> concept default_initializable = constructible_from<T> && requires { T{}; ::new T; };
template <class T> concept move_constructible = constructible_from<T, T> && convertible_to<T, T>;
template <class T>
concept copy_constructible = move_constructible<T> && constructible_from<T, T &> && convertible_to<T &, T> &&
    constructible_from<T, const T &> && convertible_to<const T &, T> && constructible_from<T, const T> && convertible_to<const T, T>;
}

namespace std {
template <class T> concept __gocc_testable = convertible_to<T, bool> && requires(T &&x) {
  { !static_cast<T &&>(x) } -> convertible_to<bool>;
};
template <class T> concept equality_comparable = requires(const remove_reference_t<T> &a) {
  { a == a } -> __gocc_testable;
  { a != a } -> __gocc_testable;
};
template <class T> concept totally_ordered = equality_comparable<T> && requires(const remove_reference_t<T> &a) {
  { a < a } -> __gocc_testable;
  { a > a } -> __gocc_testable;
  { a <= a } -> __gocc_testable;
  { a >= a } -> __gocc_testable;
};
}

namespace std {
template <class T> concept movable = __is_object(T) && move_constructible<T> && assignable_from<T &, T> && swappable<T>;
template <class T>
concept copyable = copy_constructible<T> && movable<T> && assignable_from<T &, T &> && assignable_from<T &, const T &> &&
    assignable_from<T &, const T>;
template <class T> concept semiregular = copyable<T> && default_initializable<T>;
template <class T> concept regular = semiregular<T> && equality_comparable<T>;
}

namespace std {
template <class F, class... Args> concept invocable = is_invocable_v<F, Args...>;
template <class F, class... Args> concept regular_invocable = invocable<F, Args...>;
template <class F, class... Args> concept predicate = regular_invocable<F, Args...> && __gocc_testable<invoke_result_t<F, Args...>>;
}
