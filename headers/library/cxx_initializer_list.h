// <initializer_list>. The compiler fills in the two members.
// Unless: _INITIALIZER_LIST

namespace std {}

namespace std {
template <class T> class initializer_list {
  const T *__first;
  size_t __length;
public:
  using value_type = T;
  using reference = const T &;
  using const_reference = const T &;
  using size_type = size_t;
  using iterator = const T *;
  using const_iterator = const T *;
  constexpr initializer_list() noexcept : __first(nullptr), __length(0) {}
  constexpr size_t size() const noexcept { return __length; }
  constexpr const T *begin() const noexcept { return __first; }
  constexpr const T *end() const noexcept { return __first + __length; }
};
}
