// A lambda may name its template parameters, which Clang takes before C++20 too.
template <int N> struct Tag {};
template <int N, class F> __device__ void each(F f) {
  if constexpr (N > 0) {
    each<N - 1>(f);
    f.template operator()<N>();
  }
}

extern "C" __global__ void test(unsigned *out) {
  unsigned sum = tid(), *mine = out + 4 * (8 * bid() + tid());
  each<4>([&]<int I>() { sum = sum * 3 + I; });
  mine[0] = sum;
  mine[1] = [=]<class T, int N>(T x, Tag<N>, auto y) { return sizeof(T) * N + x + y + sum; }(char(2), Tag<5>{}, 9u);
  mine[2] = []<class... T>(T... x) { return (sizeof...(T) + ... + x); }(1, 2u, tid());
  mine[3] = []<class T = short>() { return sizeof(T); }();
}
