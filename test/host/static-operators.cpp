// operator() and operator[] may be static in every mode. The object is still evaluated.
#include <cstdio>

struct Table {
  static constexpr int operator()(int a, int b) { return a + b; }
  template <class T> static T operator()(T x) { return -x; }
  static int operator[](int i) { return i * i; }
  int operator[](const char *) const { return 1; }
};
Table made(int &count) { return ++count, Table(); }
static_assert(Table()(1, 2) == 3);

int main() {
  int count = 0;
  int (*pointer)(int, int) = &Table::operator();
  int sum = made(count)(2.5) * 2 + made(count)[3] + made(count)["x"] + pointer(4, 5) + Table::operator[](2);
  std::printf("%d %d\n", sum, count);
}
