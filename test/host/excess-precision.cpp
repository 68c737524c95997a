// A chain of arithmetic on a type of 16 bits is rounded once.
#include <cstdio>

// At large, the type's step is 2.
template <class T> void chains(T large, T one) {
  auto show = [](double x) { std::printf("%g ", x); };
  show(large + one + one);
  show(T(large + one) + one);
  show(static_cast<T>(large + one) + one);
  show(-(large + one) + large);
  show(+(large + one) - large);
  show((large + one) * (one + one + one) / (large + one));
  show(large + one > large);
  show((one > 0 ? large + one : one) + one);
  show(T(1) / T(3) * T(3) - one);
  T sum = one;
  sum += large + one;
  show(sum);
  sum = large;
  sum -= large + one;
  show(sum);
  int whole = int(large) + 1;
  whole += one + one;
  show(whole);
  typedef T Pair __attribute__((vector_size(4)));
  Pair lanes = {large, one}, ones = {one, one};
  lanes = lanes + ones + ones;
  show(lanes[0]);
  show(lanes[1]);
  std::puts("");
}

int main() { chains<_Float16>(2048, 1); }
