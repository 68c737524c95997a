// The constant interpreter must agree with execution: each function runs once in the compiler and once on the device.
template <int N> struct Table {
  unsigned at[N];
  constexpr Table(unsigned seed) : at{} { for (auto &x : at) x = seed = seed * 1664525u + 1013904223u; }
  constexpr Table sorted() const {
    Table t = *this;
    for (int i = 1; i < N; i++)
      for (int j = i; j && t.at[j - 1] > t.at[j]; --j) { auto old = t.at[j]; t.at[j] = t.at[j - 1]; t.at[j - 1] = old; }
    return t;
  }
};
struct Flags { unsigned low : 3; int high : 5; };
struct Shape { int sides = 3; constexpr int twice() const { return 2 * sides; } };
struct Named : Shape { const char *name; constexpr Named(const char *n) : Shape{4}, name(n) {} };

constexpr unsigned hash(const char *s) { unsigned h = 5381; while (*s) h = h * 33 ^ *s++; return h; }
constexpr unsigned operator""_hash(const char *s, decltype(sizeof 0)) { return hash(s); }
template <char... Digits> constexpr unsigned operator""_bits() { unsigned n = 0; ((n = 2 * n + Digits - '0'), ...); return n; }
constexpr long double operator""_half(long double x) { return x / 2; }

constexpr unsigned mixed(int n) {
  Flags flags{1, -2};
  flags.low += n, flags.high -= n;
  Named named("abc");
  int (Shape::*method)() const = &Shape::twice;
  auto scale = [n, &named](auto x) { return x * n + named.name[1]; };
  auto [low, high] = flags;
  unsigned result = scale(low) + scale(1.5) + high + (named.*method)();
  switch (n % 3) {
  case 0: result += 100; [[fallthrough]];
  case 1: result ^= 0xff; break;
  default: do result >>= 1; while (result > 50);
  }
  return result + unsigned((__int128(n) << 70) >> 68) + unsigned(1.0f / 3 * n * 1000);
}
template <int N> __device__ unsigned both(int n) { constexpr unsigned folded = mixed(N); return folded * (folded == mixed(n)); }

__device__ constexpr Table<6> table = Table<6>(1).sorted();
inline constexpr unsigned key = "key"_hash;

extern "C" __global__ void test(unsigned *out) {
  int t = bid() * 8 + tid(), zero = t >> 8;
  unsigned *o = out + t * 64;
  *o++ = both<3>(zero + 3), *o++ = both<7>(zero + 7), *o++ = both<11>(zero + 11);
  *o++ = table.at[t % 6], *o++ = Table<6>(zero + 1).sorted().at[t % 6];
  *o++ = key, *o++ = hash("key" + zero), *o++ = 101101_bits, *o++ = unsigned(double(9.0_half) * 10);
}
