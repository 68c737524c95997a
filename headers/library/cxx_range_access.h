// The functions that reach into a container or an array. [iterator.range]
#define CXX_RANGE_MEMBER(name) \
  template <class C> constexpr auto name(C &c) -> decltype(c.name()) { return c.name(); } \
  template <class C> constexpr auto name(const C &c) -> decltype(c.name()) { return c.name(); }

namespace std {
CXX_RANGE_MEMBER(begin)
template <class T, size_t N> constexpr T *begin(T (&items)[N]) noexcept { return items; }
}

namespace std {
CXX_RANGE_MEMBER(end)
template <class T, size_t N> constexpr T *end(T (&items)[N]) noexcept { return items + N; }
}

namespace std {
CXX_RANGE_MEMBER(data)
template <class T, size_t N> constexpr T *data(T (&items)[N]) noexcept { return items; }
}

namespace std {
template <class C> constexpr auto size(const C &c) -> decltype(c.size()) { return c.size(); }
template <class T, size_t N> constexpr size_t size(const T (&)[N]) noexcept { return N; }
}
