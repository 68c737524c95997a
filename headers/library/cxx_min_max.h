// std::min and std::max, which need no #include in CUDA and HIP.
// Unless: _GLIBCXX_TYPE_TRAITS _INITIALIZER_LIST
#define CXX_EXTREME(name, second_wins) namespace std { \
  template <class T, class Less> constexpr const T &name(const T &a, const T &b, Less less) { return second_wins ? b : a; } \
  template <class T> constexpr const T &name(const T &a, const T &b) { return std::name(a, b, __gocc_less()); } \
  template <class T, class Less = __gocc_less> constexpr T name(initializer_list<T> all, Less less = Less()) { \
    const T *best = all.begin(); \
    for (const T &item : all) best = &std::name(*best, item, less); \
    return *best; \
  } }

namespace std { struct __gocc_less { template <class A, class B> constexpr bool operator()(const A &a, const B &b) const { return a < b; } }; }

CXX_EXTREME(min, less(b, a))

CXX_EXTREME(max, less(a, b))
