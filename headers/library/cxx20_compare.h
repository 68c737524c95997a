// <compare>. The compiler reads the constants of each category, and fills in its one member.
// Unless: _COMPARE
#define CXX_ORDERING(name) \
  signed char __value; \
  constexpr explicit name(signed char value) noexcept : __value(value) {} \
  friend class weak_ordering; \
  friend class strong_ordering; \
public: \
  friend constexpr bool operator==(name, name) noexcept = default; \
  friend constexpr bool operator==(name a, __gocc_zero) noexcept { return a.__value == 0; } \
  friend constexpr bool operator<(name a, __gocc_zero) noexcept { return a.__value == -1; } \
  friend constexpr bool operator>(name a, __gocc_zero) noexcept { return a.__value == 1; } \
  friend constexpr bool operator<=(name a, __gocc_zero) noexcept { return a.__value <= 0; } \
  friend constexpr bool operator>=(name a, __gocc_zero) noexcept { return a.__value == 0 || a.__value == 1; } \
  friend constexpr bool operator<(__gocc_zero, name a) noexcept { return a > 0; } \
  friend constexpr bool operator>(__gocc_zero, name a) noexcept { return a < 0; } \
  friend constexpr bool operator<=(__gocc_zero, name a) noexcept { return a >= 0; } \
  friend constexpr bool operator>=(__gocc_zero, name a) noexcept { return a <= 0; } \
  friend constexpr name operator<=>(name a, __gocc_zero) noexcept { return a; } \
  friend constexpr name operator<=>(__gocc_zero, name a) noexcept { return name(a.__value == 2 ? 2 : -a.__value); }

// The numbers are those of libstdc++, so that objects can pass between the two.
namespace std {
struct __gocc_zero { constexpr __gocc_zero(__gocc_zero *) noexcept {} };
class weak_ordering;
class strong_ordering;
class partial_ordering {
  CXX_ORDERING(partial_ordering)
  static const partial_ordering less, equivalent, greater, unordered;
};
inline constexpr partial_ordering partial_ordering::less(-1);
inline constexpr partial_ordering partial_ordering::equivalent(0);
inline constexpr partial_ordering partial_ordering::greater(1);
inline constexpr partial_ordering partial_ordering::unordered(2);
class weak_ordering {
  CXX_ORDERING(weak_ordering)
  static const weak_ordering less, equivalent, greater;
  constexpr operator partial_ordering() const noexcept { return partial_ordering(__value); }
};
inline constexpr weak_ordering weak_ordering::less(-1);
inline constexpr weak_ordering weak_ordering::equivalent(0);
inline constexpr weak_ordering weak_ordering::greater(1);
class strong_ordering {
  CXX_ORDERING(strong_ordering)
  static const strong_ordering less, equal, equivalent, greater;
  constexpr operator partial_ordering() const noexcept { return partial_ordering(__value); }
  constexpr operator weak_ordering() const noexcept { return weak_ordering(__value); }
};
inline constexpr strong_ordering strong_ordering::less(-1);
inline constexpr strong_ordering strong_ordering::equal(0);
inline constexpr strong_ordering strong_ordering::equivalent(0);
inline constexpr strong_ordering strong_ordering::greater(1);
}

namespace std {
constexpr bool is_eq(partial_ordering order) noexcept { return order == 0; }
constexpr bool is_neq(partial_ordering order) noexcept { return order != 0; }
constexpr bool is_lt(partial_ordering order) noexcept { return order < 0; }
constexpr bool is_lteq(partial_ordering order) noexcept { return order <= 0; }
constexpr bool is_gt(partial_ordering order) noexcept { return order > 0; }
constexpr bool is_gteq(partial_ordering order) noexcept { return order >= 0; }
}

namespace std {
template <class... T> struct common_comparison_category {
  using type = conditional_t<(__is_same(T, strong_ordering) && ...), strong_ordering,
               conditional_t<((__is_same(T, strong_ordering) || __is_same(T, weak_ordering)) && ...), weak_ordering,
               conditional_t<((__is_same(T, strong_ordering) || __is_same(T, weak_ordering) || __is_same(T, partial_ordering)) && ...),
                             partial_ordering, void>>>;
};
template <class... T> using common_comparison_category_t = typename common_comparison_category<T...>::type;
}

namespace std {
template <class T, class U = T> struct compare_three_way_result {};
template <class T, class U> requires requires(const remove_reference_t<T> &a, const remove_reference_t<U> &b) { a <=> b; }
struct compare_three_way_result<T, U> {
  using type = decltype(std::declval<const remove_reference_t<T> &>() <=> std::declval<const remove_reference_t<U> &>());
};
template <class T, class U = T> using compare_three_way_result_t = typename compare_three_way_result<T, U>::type;
}

namespace std {
template <class T, class Category = partial_ordering>
concept three_way_comparable =
    totally_ordered<T> && same_as<common_comparison_category_t<compare_three_way_result_t<T>, Category>, Category>;
}

namespace std {
struct compare_three_way {
  using is_transparent = void;
  template <class T, class U> constexpr auto operator()(T &&a, U &&b) const -> decltype(static_cast<T &&>(a) <=> static_cast<U &&>(b)) {
    return static_cast<T &&>(a) <=> static_cast<U &&>(b);
  }
};
}
