// The forms of __PRETTY_FUNCTION__ that libraries take apart.
#include <cstdio>

namespace grid {
enum class Axis { x, y };
enum Corner { top, upper = top };
template <class T, int N> struct Box {
  Box() { std::puts(__PRETTY_FUNCTION__); }
  virtual void draw() const & { std::puts(__PRETTY_FUNCTION__); }
  template <class U, class... Rest> static const char *name(int) { return __PRETTY_FUNCTION__; }
};
} // namespace grid

template <auto V> constexpr auto value() { return __PRETTY_FUNCTION__; }

int main() {
  grid::Box<char, 2> box;
  box.draw();
  std::puts(box.name<decltype(box) *, int, grid::Axis>(1));
  std::puts(value<grid::Axis::y>());
  std::puts(value<grid::Axis(5)>());
  std::puts(value<grid::upper>());
  std::puts(value<'a'>());
  std::puts(__PRETTY_FUNCTION__);
}
