// The function objects of <functional>.
#define CXX_BINARY_OBJECT(name, Result, op) namespace std { \
  template <class T = void> struct name { constexpr Result operator()(const T &a, const T &b) const { return a op b; } }; \
  template <> struct name<void> { \
    using is_transparent = void; \
    template <class A, class B> constexpr auto operator()(A &&a, B &&b) const -> decltype(static_cast<A &&>(a) op static_cast<B &&>(b)) { \
      return static_cast<A &&>(a) op static_cast<B &&>(b); \
    } \
  }; }
#define CXX_UNARY_OBJECT(name, Result, op) namespace std { \
  template <class T = void> struct name { constexpr Result operator()(const T &a) const { return op a; } }; \
  template <> struct name<void> { \
    using is_transparent = void; \
    template <class A> constexpr auto operator()(A &&a) const -> decltype(op static_cast<A &&>(a)) { return op static_cast<A &&>(a); } \
  }; }

CXX_BINARY_OBJECT(plus, T, +)

CXX_BINARY_OBJECT(minus, T, -)

CXX_BINARY_OBJECT(multiplies, T, *)

CXX_BINARY_OBJECT(divides, T, /)

CXX_BINARY_OBJECT(modulus, T, %)

CXX_BINARY_OBJECT(bit_and, T, &)

CXX_BINARY_OBJECT(bit_or, T, |)

CXX_BINARY_OBJECT(bit_xor, T, ^)

CXX_BINARY_OBJECT(equal_to, bool, ==)

CXX_BINARY_OBJECT(not_equal_to, bool, !=)

CXX_BINARY_OBJECT(less, bool, <)

CXX_BINARY_OBJECT(greater, bool, >)

CXX_BINARY_OBJECT(less_equal, bool, <=)

CXX_BINARY_OBJECT(greater_equal, bool, >=)

CXX_BINARY_OBJECT(logical_and, bool, &&)

CXX_BINARY_OBJECT(logical_or, bool, ||)

CXX_UNARY_OBJECT(negate, T, -)

CXX_UNARY_OBJECT(bit_not, T, ~)

CXX_UNARY_OBJECT(logical_not, bool, !)

namespace std {
template <class F, class... Args> constexpr invoke_result_t<F, Args...> invoke(F &&f, Args &&...args) {
  return std::__gocc_invoke(static_cast<F &&>(f), static_cast<Args &&>(args)...);
}
}
