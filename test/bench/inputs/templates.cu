// The benchmark appends a kernel that calls step<N> for each N below the row's count.
// Each call instantiates one class and one function.
template <int N> struct Weights {
  static constexpr int scale = N % 7 + 1;
  int offset = N;
};

template <int N> __attribute__((device)) int step(int x) { return x * Weights<N>::scale + Weights<N>{}.offset; }
