#include <stdio.h>

template <class T, class U> concept Same = __is_same(T, U);
template <class T> concept Small = sizeof(T) <= 4;
template <class T> concept Tiny = Small<T> && sizeof(T) == 1;

int size(auto) { return 8; }
int size(Small auto) { return 4; }
int size(Tiny auto) { return 1; }
int count(Small auto... all) { return (0 + ... + all); }
template <class T> int mixed(T, Same<T> auto) { return 1; }
template <class T> int mixed(T, auto) { return 2; }

template <class T> struct Holder {
  T value;
  Holder(T v) : value(v) {}
  Holder(Tiny auto a, Tiny auto b) requires Small<T> : value(a + b) {}
  Holder(const Holder &) requires Small<T> = default;
  Holder(const Holder &other) : value(other.value + 100) {}
  ~Holder() requires Small<T> = default;
  ~Holder() { printf("destroyed %d\n", int(value)); }
  operator int() const requires Small<T> { return 1; }
  operator int() const { return 2; }
  int outside(auto) const;

  // Each specialization has a friend of its own, though the signatures are the same.
  friend int which(const auto &) requires Small<T> { return sizeof(T); }
};
template <class T> int Holder<T>::outside(auto x) const { return value + x; }

// The selected members decide whether it travels in registers.
template <class T> __attribute__((noinline)) int byValue(Holder<T> h) { return h.value; }

template <class T> struct Derived : Holder<T> { using Holder<T>::Holder; };

template <class T> struct Guided {
  static constexpr bool isSmall = Small<T>;
  Guided(T) requires isSmall {}
  Guided(long) {}
  int size = sizeof(T);
};
template <class T> requires(!Small<T>) Guided(T) -> Guided<char>;

template <class T> int describe(T t) {
  if constexpr (requires { t.value; })
    return t.value;
  else if constexpr (requires { *t; })
    return *t;
  else
    return -1;
}

template <class... F> struct Overloaded : F... { using F::operator()...; };
template <class... F> Overloaded(F...) -> Overloaded<F...>;

int main() {
  printf("%d %d %d\n", size(1.0), size(1), size('a'));
  printf("%d %d %d %d\n", count(), count(1, 'a'), mixed(1, 2), mixed(1, 'a'));
  Holder<int> small(3);
  Holder<long> large(4);
  Holder<short> sum('\1', '\2');
  printf("%d %d %d\n", int(small), int(large), small.outside(4));
  printf("%d\n", byValue(small));
  printf("%d\n", byValue(large));
  printf("%d %d\n", which(small), which(sum));
  printf("%d\n", Derived<int>('\3', '\4').value);
  printf("%d %d\n", Guided(1).size, Guided(1L).size);
  int seven = 7;
  printf("%d %d %d\n", describe(small), describe(&seven), describe(1.5));

  Overloaded visit{
      []<Tiny T>(T) { return 1; },
      []<class T> requires Small<T>(T) { return 2; },
      [](auto x) requires(sizeof(x) > 4) { return 3; },
  };
  printf("%d %d %d\n", visit('a'), visit(1), visit(1.0));
  auto first = []<class T, int N>(T(&array)[N], Same<int> auto step) { return array[N - step]; };
  int array[] = {1, 2, 3};
  printf("%d\n", first(array, 1));
}
