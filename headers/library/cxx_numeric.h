// The parts of <numeric> that are one short loop.

namespace std {
template <class It, class T> constexpr T accumulate(It first, It last, T total) {
  for (; first != last; ++first) total = total + *first;
  return total;
}
template <class It, class T, class F> constexpr T accumulate(It first, It last, T total, F f) {
  for (; first != last; ++first) total = f(total, *first);
  return total;
}
}

namespace std {
template <class It, class Other, class T> constexpr T inner_product(It first, It last, Other other, T total) {
  for (; first != last; ++first, ++other) total = total + *first * *other;
  return total;
}
}

namespace std {
template <class It, class T> constexpr void iota(It first, It last, T value) {
  for (; first != last; ++first, ++value) *first = value;
}
}

namespace std {
template <class A, class B> constexpr common_type_t<A, B> gcd(A a, B b) {
  make_unsigned_t<common_type_t<A, B>> x = a, y = b;
  if (a < 0) x = -x;
  if (b < 0) y = -y;
  while (y != 0) x = std::exchange(y, x % y);
  return x;
}
}

namespace std {
template <class A, class B> constexpr common_type_t<A, B> lcm(A a, B b) {
  common_type_t<A, B> x = a, y = b;
  return a == 0 || b == 0 ? 0 : (a < 0 ? -x : x) / std::gcd(a, b) * (b < 0 ? -y : y);
}
}
