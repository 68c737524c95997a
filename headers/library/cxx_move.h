// std::move and std::forward. NVRTC has them without <type_traits>, which its programs write themselves.
// Unless: _GLIBCXX_TYPE_TRAITS

namespace std {}

namespace std { template <class T> struct __gocc_referent { typedef __remove_reference_t(T) type; }; }

namespace std {
template <class T> constexpr typename __gocc_referent<T>::type &&move(T &&x) noexcept {
  return static_cast<typename __gocc_referent<T>::type &&>(x);
}
}

namespace std {
template <class T> constexpr T &&forward(typename __gocc_referent<T>::type &x) noexcept { return static_cast<T &&>(x); }
template <class T> constexpr T &&forward(typename __gocc_referent<T>::type &&x) noexcept {
  static_assert(!__is_lvalue_reference(T), "an rvalue cannot be forwarded as an lvalue");
  return static_cast<T &&>(x);
}
}
