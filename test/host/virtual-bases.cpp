// Thunks and layouts that only unusual hierarchies need.
#include <cstdarg>
#include <cstdio>

// A variadic function cannot be called from its thunk.
struct Padding { virtual void pad() {} long padding = 0; };
struct Summing { int base = 100; virtual double sum(int n, ...) = 0; virtual Summing *self(int, ...) = 0; };
template <class... Bases> struct Sum : Padding, Bases... {
  double total = 0.5;
  double sum(int n, ...) override {
    static int calls;
    va_list list;
    va_start(list, n);
    while (n--) total += va_arg(list, double);
    va_end(list);
    return total + ++calls;
  }
  Sum *self(int n, ...) override { return n ? this : nullptr; }
};
struct Sharing : virtual Summing {};

void call(Summing &&s) {
  std::printf("%g ", s.sum(2, 1.0, 2.0));
  std::printf("%g %d %d\n", s.sum(1, 8.0), s.self(1, 2)->base, !s.self(0));
}

// The empty base of a virtual base counts where that shares its place with another class.
struct Empty {};
struct NearlyEmpty : Empty { virtual void f() {} };
struct Claims : virtual NearlyEmpty {};
struct After : Claims, Empty {};
struct Before : Empty, Claims { char c; };
struct Derived : Empty {};
struct Far : virtual Claims, virtual Derived {};

int main() {
  call(Sum<Summing>());
  call(Sum<Sharing>());
  Far far;
  std::printf("%zu %zu %td\n", sizeof(After), sizeof(Before), (char *)(Derived *)&far - (char *)&far);
}
