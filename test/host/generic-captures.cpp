// What a generic lambda captures shows in its size, and in the copies that it makes.
#include <cstdio>

struct Loud {
  Loud() = default;
  Loud(const Loud &) { std::puts("copied"); }
  char bytes[24] = {};
};

struct Widget {
  int scale = 3;
  int get(int n) { return n * scale; }
  static int get(double) { return -1; }

  template <class F> static void show(F f) { std::printf("%zu %d\n", sizeof f, int(f(2))); }

  void run() {
    show([&](auto x) { return get(x); });
    show([&](auto) { return get(5); });
    show([&](auto) { return get(0.5); });
    show([&](auto) { return Widget::get(0.5); });
    show([&](auto x) { return get(0.5) + get(x); });
    show([&](auto x) { return sizeof(get(x)) + sizeof scale + noexcept(this->get(x)); });
    Loud loud;
    show([=](auto x) { return sizeof loud + sizeof(decltype(loud.bytes[x])); });
    show([=](auto x) { return sizeof loud + loud.bytes[x]; });
    int length = scale + 2;
    int row[length];
    std::printf("%zu\n", [&](auto) { return sizeof row; }(0));
  }
};

int main() { Widget().run(); }
