// Rules whose breach gives another result, and no error.
#include <cstdio>

template <class T> struct Box {
  Box(T) {}
  static constexpr int depth = 1;
};
template <class T> struct Box<Box<T>> {
  Box(Box<T>) {}
  static constexpr int depth = 1 + Box<T>::depth;
};
template <class T> Box(Box<T>) -> Box<Box<T>>;
template <class T> struct Copied {
  Copied(T) {}
};
template <class T> Copied(T) -> Copied<T>;

struct Square;
struct Figure {
  virtual Figure &operator=(const Square &) { return *this; }
};
struct Square : Figure {
  int side = 0;
};

template <class T, class = void> struct HasKey {
  static constexpr bool value = false;
};
template <class T> struct HasKey<T, decltype(void(T::key))> {
  static constexpr bool value = true;
};
class Open {
  static const int key = 0;
  template <class, class> friend struct HasKey;
};
class Shut {
  static const int key = 0;
};

typedef char Cell __attribute__((aligned(16)));
typedef char Cell __attribute__((aligned(4)));

int main() {
  Box inner(1);
  Box outer(inner);
  Copied one(1);
  Copied two(one);
  Square a, b;
  b.side = 3;
  static_cast<Figure &>(a) = b;
  std::printf("%d %d %d\n", outer.depth, __is_same(decltype(one), decltype(two)), a.side);
  std::printf("%d %d %zu\n", HasKey<Open>::value, HasKey<Shut>::value, alignof(Cell));
}
