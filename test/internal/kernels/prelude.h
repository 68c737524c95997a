// What the made-up kernels compute with. Each function is defined for all its arguments.
extern "C" int printf(const char *, ...);
#define INLINE static __device__ inline

using schar = signed char;
using uchar = unsigned char;
using ushort = unsigned short;
using ll = long long;
using ull = unsigned long long;
using i128 = __int128;
using u128 = unsigned __int128;
template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));
using uchar_4 = Vector<uchar, 4>;
using ushort_2 = Vector<ushort, 2>;
using ushort_8 = Vector<ushort, 8>;
using unsigned_3 = Vector<unsigned, 3>;
using ull_2 = Vector<ull, 2>;
using half_2 = Vector<_Float16, 2>;
using float_4 = Vector<float, 4>;

template <class T> constexpr int lanes = 0;
template <class T, int N> constexpr int lanes<Vector<T, N>> = N;
template <class T> constexpr bool isFloat = __is_floating_point(T) || __is_same(T, _Float16) || __is_same(T, __bf16);
template <class T> constexpr unsigned width = 8 * sizeof(T);

template <int Size> struct OfSize;
template <> struct OfSize<1> { using Type = uchar; };
template <> struct OfSize<2> { using Type = ushort; };
template <> struct OfSize<4> { using Type = unsigned; };
template <> struct OfSize<8> { using Type = ull; };
template <> struct OfSize<16> { using Type = u128; };
template <class T> using Unsigned = typename OfSize<sizeof(T)>::Type;

struct Record {
  schar tag;
  int bits : 5;
  unsigned more : 19;
  struct __attribute__((packed)) { char before; unsigned word; } packed;
  ushort pair[2];
  ull wide;
};

constexpr int threads = 64, blocks = 2;
__constant__ unsigned table[8] = {2, 3, 5, 7, 11, 13, 0x80000011, 0xfffffff3};

template <class T> INLINE unsigned digest(T v) {
  if constexpr (lanes<T> > 0) {
    unsigned sum = 0;
    for (int i = 0; i < lanes<T>; i++) sum = sum * 33 + digest(v[i]);
    return sum;
  } else if constexpr (isFloat<T>) {
    return v != v ? 1 : digest(__builtin_bit_cast(ull, double(v))); // a NaN's bits are the hardware's choice
  } else if constexpr (sizeof(T) > 4) {
    return unsigned(v) ^ unsigned(v >> 32) * 3 ^ unsigned(v >> (width<T> - 40)) * 5 ^ unsigned(v >> (width<T> - 32));
  } else {
    return v;
  }
}

INLINE unsigned digest(Record r) {
  return r.tag + 3u * r.bits + 5u * r.more + 7 * r.packed.word + 11u * r.pair[0] + 13u * r.pair[1] + digest(r.wide);
}

template <class To, class From> INLINE To as(From v) {
  if constexpr (__is_same(To, From)) {
    return v;
  } else if constexpr (lanes<From> > 0 && lanes<From> == lanes<To>) {
    return as<To>(v[1]);
  } else if constexpr (lanes<From> > 0) {
    return as<To>(digest(v));
  } else if constexpr (lanes<To> > 0) {
    To result = {};
    for (int i = 0; i < lanes<To>; i++) result[i] = as<__typeof__(To{}[0])>(digest(v) >> 3 * i & 0xfff);
    return result;
  } else if constexpr (isFloat<From> && !isFloat<To>) {
    return v > From(-100) && v < From(100) ? To(int(v)) : To(digest(v));
  } else if constexpr (isFloat<To> && !isFloat<From> && sizeof(To) == 2) {
    return To(short(v) >> 4);
  } else {
    return To(v);
  }
}

template <class T> INLINE T withLane(T v, unsigned i, T from) {
  v[i % lanes<T>] = from[(i >> 1) % lanes<T>];
  return v;
}

template <class T> INLINE T peek(const unsigned *words, int byte) {
  T v;
  __builtin_memcpy(&v, (const char *)words + byte, sizeof v);
  return v;
}

template <class T> INLINE auto wrapping(T v) { return Unsigned<decltype(+v)>(v); }
template <class T> INLINE T plus(T a, T b) { return wrapping(a) + wrapping(b); }
template <class T> INLINE T minus(T a, T b) { return wrapping(a) - wrapping(b); }
template <class T> INLINE T times(T a, T b) { return wrapping(a) * wrapping(b); }
template <class T> INLINE T over(T a, T b) { return b == 0 || b == T(-1) ? a : a / b; }
template <class T> INLINE T modulo(T a, T b) { return b == 0 || b == T(-1) ? a : a % b; }
template <class T> INLINE T left(T a, T b) { return wrapping(a) << (b & (width<T> - 1)); }
template <class T> INLINE T right(T a, T b) { return a >> (b & (width<T> - 1)); }
template <class T> INLINE T least(T a, T b) { return a < b ? a : b; }
template <class T> INLINE T most(T a, T b) { return a < b ? b : a; }

template <class T> INLINE T rotated(T a, T b) {
  using U = Unsigned<T>;
  return left<U>(a, b) | right<U>(a, -wrapping(b));
}

template <class T> INLINE T counted(T a, T b) {
  using U = Unsigned<T>;
  return __builtin_popcountg(U(a)) + 3 * __builtin_clzg(U(b), 5) + 7 * __builtin_ctzg(U(a), 9) +
         __builtin_bswap32(b) + __builtin_bitreverse16(a) + (__builtin_bswap64(a) >> 9);
}

template <class T> INLINE T checked(T a, T b) {
  T sum, product, difference;
  const int overflows = __builtin_add_overflow(a, b, &sum) + 2 * __builtin_mul_overflow(a, b, &product) +
                        4 * __builtin_sub_overflow(a, b, &difference);
  return sum ^ product ^ plus(difference, T(overflows));
}

INLINE Record turned(Record r, unsigned by) {
  r.pair[by & 1] += r.bits;
  r.wide = r.wide * 3 + r.packed.word;
  r.packed.word ^= by;
  return r;
}

static __device__ __noinline__ Record turnedByCall(Record r, unsigned by) {
  return by & 3 ? turned(turnedByCall(r, by - 1), by) : r;
}

__device__ Record (*turners[2])(Record, unsigned) = {turned, turnedByCall};

static void launch(void (*kernel)(unsigned *, const unsigned *, Record, int), int seed) {
  constexpr int all = threads * blocks;
  unsigned *in, *out;
  cudaMallocManaged(&in, all * sizeof *in);
  cudaMallocManaged(&out, 16 * all * sizeof *out);
  for (unsigned i = 0; i < all; i++) in[i] = (i + 1) * 2654435761u >> i % 4 * 8;
  for (unsigned i = 0; i < 16 * all; i++) out[i] = i;
  kernel<<<blocks, threads>>>(out, in, Record{-3, -7, 12345, {1, 0xdeadbeef}, {60000, 2}, 1ull << 50}, 5);
  const int error = cudaDeviceSynchronize();
  unsigned sum = 0;
  for (unsigned i = 0; i < 16 * all; i++) sum = sum * 33 + out[i];
  printf("seed %d: %08x, error %d\n", seed, sum, error);
  cudaFree(in);
  cudaFree(out);
}
