// Binary floating-point formats, worked out from their definitions in long double, and the inputs of the checks.
#pragma once
#include <math.h>

// It holds every 64-bit integer and every double.
typedef long double Real;
constexpr Real INF = __builtin_infl(), NOT_A_NUMBER = __builtin_nanl(""), PI = 3.14159265358979323846264338327950288L;

enum Mode { rn, rz, ru, rd };

static inline bool is_nan(Real x) { return x != x; }
static inline bool is_negative(Real x) { return __builtin_signbitl(x); }
static inline Real smaller(Real x, Real y) { return is_nan(x) || y < x || (x == y && is_negative(y)) ? y : x; }
static inline Real larger(Real x, Real y) { return -smaller(-x, -y); }
static inline Real clamp(Real x, Real low, Real high) { return x < low ? low : x > high ? high : x; }
static inline Real unit_clamp(Real x) { return x > 0 ? smaller(x, 1) : 0; }
static inline Real whole(Mode mode, Real x) { return mode == rn ? rintl(x) : mode == rz ? truncl(x) : mode == ru ? ceill(x) : floorl(x); }

struct Format {
  int exponent_bits, fraction_bits, bias;

  int exponent_of(Real x) const { return x == 0 || ilogbl(x) < 1 - bias ? 1 - bias : ilogbl(x); }
  u64 sign() const { return 1ull << (exponent_bits + fraction_bits); }
  u64 infinity() const { return sign() - (1ull << fraction_bits); }

  // These three let the exponent grow without end.
  Real magnitude(u64 code) const {
    int exponent = code >> fraction_bits;
    u64 one = 1ull << fraction_bits;
    return ldexpl(code % one + (exponent ? one : 0), (exponent ? exponent : 1) - bias - fraction_bits);
  }
  Real round_freely(Real x, Mode mode = rn) const {
    if (x - x != 0) return x;
    int unit = exponent_of(x) - fraction_bits;
    return ldexpl(whole(mode, ldexpl(x, -unit)), unit);
  }
  u64 code_of(Real x) const { return ((u64)(exponent_of(x) + bias - 1) << fraction_bits) + (u64)ldexpl(fabsl(x), fraction_bits - exponent_of(x)); }

  // These three follow IEEE 754, with infinities and NaNs.
  Real decode(u64 bits) const {
    u64 code = bits & (sign() - 1);
    Real size = code < infinity() ? magnitude(code) : code == infinity() ? INF : NOT_A_NUMBER;
    return bits & sign() ? -size : size;
  }
  Real round(Real x, Mode mode = rn) const {
    Real rounded = round_freely(x, mode), largest = magnitude(infinity() - 1);
    if (x - x != 0 || fabsl(rounded) <= largest) return rounded;
    return copysignl(mode == rn || mode == (x > 0 ? ru : rd) ? INF : largest, x);
  }
  u64 encode(Real x) const { return is_nan(x) ? sign() - 1 : (is_negative(x) ? sign() : 0) | (fabsl(x) == INF ? infinity() : code_of(x)); }
};

constexpr Format F16{5, 10, 15}, BF16{8, 7, 127}, F32{8, 23, 127}, F64{11, 52, 1023};

template <class T> constexpr Real lowest = T(-1) < 0 ? -Real(1ull << (8 * sizeof(T) - 1)) : 0;
template <class T> constexpr Real highest = lowest<T> + Real(~0ull >> (64 - 8 * sizeof(T)));
template <class T, int N> constexpr int count_of(const T (&)[N]) { return N; }

static inline u64 noise(int i, int operand) {
  u64 x = (i * 16ull + operand + 1) * 0x9e3779b97f4a7c15;
  x = (x ^ x >> 31) * 0xd6e8feb86659fd93;
  return (x ^ x >> 29) * 0xd6e8feb86659fd93 ^ x >> 32;
}

// The first threads get every pair of edges as x and y. Returns -1 for the others.
static inline int edge_number(int i, int operand, int edges) {
  return i >= edges * edges ? -1 : operand == 0 ? i % edges : operand == 1 ? i / edges : noise(i, operand) % edges;
}

// A number of the format: an edge, a tie, a small one with few bits, or any at all.
static inline Real any_number(Format f, int i, int operand) {
  Real tiny = f.magnitude(1), normal = f.magnitude(1ull << f.fraction_bits), step = ldexpl(1, -f.fraction_bits);
  const Real edges[] = {0, 1, 0.5, 1.5, 2, 2.5, 3, 1 + step, 1 - step / 2, 0.5 - step / 4, step / 2, 1 / step + 1,
                        tiny, normal - tiny, normal, f.magnitude(f.infinity() - 1), INF, NOT_A_NUMBER};
  if (int n = edge_number(i, operand, 2 * count_of(edges)); n >= 0) return n % 2 ? -edges[n / 2] : edges[n / 2];
  u64 bits = noise(i, operand);
  Real unit = ldexpl((i64)noise(i, operand + 4), -63);
  switch (i % 8) {
  case 0: case 1: return f.decode(bits);
  case 2: return f.round(unit);
  case 3: return f.round(unit * 8);
  case 4: return f.round(unit * 120);
  case 5: return f.round(rintl(unit * 64) / 4);
  case 6: return f.round(ldexpl(unit, bits % 80 - 12));
  }
  // The third operand all but cancels the product of the first two.
  return f.round(operand == 2 ? -any_number(f, i, 0) * any_number(f, i, 1) : ldexpl(unit, int(bits % 24) - 12));
}

// A number beside a tie or a value of the narrower format, now and then; or beside a power of two up to 2^64.
static inline Real near_ties(Format f, Format narrow, int i, int operand) {
  u64 bits = noise(i, operand + 8), code = bits % (narrow.sign() + 1);
  if (i < 72 || i % 4 == 0) return any_number(f, i < 72 ? i : i / 4 + 1200, operand);
  if (i % 16 == 1) code = code % 2 ? code % 8 : narrow.infinity() - code % 3;
  Real x = i % 4 == 3 ? ldexpl(1, code % 65) - (bits >> 40) % 3 / 2.0L : (narrow.magnitude(code) + narrow.magnitude(code + (bits >> 50 & 3 ? 1 : 0))) / 2;
  return f.decode((f.encode(f.round(x)) + (bits >> 56) % 3 - (x != 0)) ^ (bits >> 63 ? f.sign() : 0));
}

static inline float any_float(int i, int operand) { return any_number(F32, i, operand); }
static inline double any_double(int i, int operand) { return any_number(F64, i, operand); }

// Lanes of 8, 16 and 32 bits at their limits, and runs of ones, which make ties when they are rounded.
static inline u64 any_integer(int i, int operand) {
  const u64 edges[] = {0, 1, 2, 31, 32, 33, 0x7fff, 0x8000, 0xffffff, 0x800000, 0x1000001, 0x7f80ff00, 0x807f01ff, 0x7fff8000, 0x8000ffff, 0x7fffffff,
                       0x80000000, 0xffffffff, 1ull << 32, (1ull << 53) + 1, ~0ull >> 1, 1ull << 63, ~1ull, ~0ull};
  if (int n = edge_number(i, operand, count_of(edges)); n >= 0) return edges[n];
  u64 bits = noise(i, operand), shifts = noise(i, operand + 4);
  u64 sparse = (1ull << shifts % 64 | 1ull << (shifts >> 8) % 64 | (bits & 1) << (shifts >> 16) % 64) + (bits >> 8) % 3 - 1;
  switch (i % 8) {
  case 0: return bits >> shifts % 64;
  case 1: return (i64)bits >> shifts % 64;
  case 2: return sparse;
  case 3: return (u64)(((i64)bits >> 63 | 1) * (((1ull << (i % 3 ? i % 3 == 1 ? 8 : 11 : 24) | (bits & 3)) << shifts % 39) + (bits >> 8) % 3 - 1));
  case 4: return noise(i, 0) ^ (bits & 0xff00 << shifts % 3 * 8);
  }
  return bits;
}
static inline u32 any_word(int i, int operand) { return any_integer(i, operand); }
static inline u32 random_word(int i, int operand) { return noise(i, operand); }
