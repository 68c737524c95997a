// <array>.
#include "../include/__gocc_comparisons.h"

namespace std {
template <class T, size_t N> struct __gocc_items { using type = T[N]; };
template <class T> struct __gocc_items<T, 0> {
  struct type { constexpr operator T *() const noexcept { return nullptr; } };
};
template <class T, size_t N> struct array {
  using value_type = T;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using reference = T &;
  using const_reference = const T &;
  using pointer = T *;
  using const_pointer = const T *;
  using iterator = T *;
  using const_iterator = const T *;
  typename __gocc_items<T, N>::type __items;
  constexpr T *data() noexcept { return __items; }
  constexpr const T *data() const noexcept { return __items; }
  constexpr T &operator[](size_t i) noexcept { return data()[i]; }
  constexpr const T &operator[](size_t i) const noexcept { return data()[i]; }
  // There are no exceptions to throw.
  constexpr T &at(size_t i) { return i < N ? void() : __builtin_trap(), data()[i]; }
  constexpr const T &at(size_t i) const { return i < N ? void() : __builtin_trap(), data()[i]; }
  constexpr T &front() noexcept { return data()[0]; }
  constexpr const T &front() const noexcept { return data()[0]; }
  constexpr T &back() noexcept { return data()[N - 1]; }
  constexpr const T &back() const noexcept { return data()[N - 1]; }
  constexpr T *begin() noexcept { return data(); }
  constexpr const T *begin() const noexcept { return data(); }
  constexpr const T *cbegin() const noexcept { return data(); }
  constexpr T *end() noexcept { return data() + N; }
  constexpr const T *end() const noexcept { return data() + N; }
  constexpr const T *cend() const noexcept { return data() + N; }
  constexpr size_t size() const noexcept { return N; }
  constexpr size_t max_size() const noexcept { return N; }
  constexpr bool empty() const noexcept { return N == 0; }
  constexpr void fill(const T &value) { for (T &item : *this) item = value; }
  constexpr void swap(array &other) {
    using std::swap;
    for (size_t i = 0; i < N; i++) swap(data()[i], other[i]);
  }
  friend constexpr bool operator==(const array &a, const array &b) {
    for (size_t i = 0; i < N; i++) if (!(a[i] == b[i])) return false;
    return true;
  }
  friend constexpr bool operator<(const array &a, const array &b) {
    for (size_t i = 0; i < N; i++) {
      if (a[i] < b[i]) return true;
      if (b[i] < a[i]) return false;
    }
    return false;
  }
  CXX_DERIVED_COMPARISONS(const array &a, const array &b)
};
template <class T, class... Rest> array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;
}
// Qualified, so that the index does not list this section before the primary templates.
template <class T, size_t N> struct std::tuple_size<std::array<T, N>> : std::integral_constant<size_t, N> {};
template <size_t I, class T, size_t N> struct std::tuple_element<I, std::array<T, N>> {
  static_assert(I < N, "the index is out of range");
  using type = T;
};

namespace std {
template <size_t I, class T, size_t N> constexpr tuple_element_t<I, array<T, N>> &get(array<T, N> &a) noexcept { return a[I]; }
template <size_t I, class T, size_t N> constexpr const tuple_element_t<I, array<T, N>> &get(const array<T, N> &a) noexcept { return a[I]; }
template <size_t I, class T, size_t N> constexpr tuple_element_t<I, array<T, N>> &&get(array<T, N> &&a) noexcept { return static_cast<T &&>(a[I]); }
}
