// Inputs for floating-point instructions, and their formats. The host rounds by searching a format's numbers for the
// two around the exact result.
#include <math.h>
#include <stdint.h>

// Each serves as a double, its low word as a float, and that word's halves as halves.
#define INPUTS \
  0, 0x8000000080000000, 0x3ff000003f803c00, 0xbff00000bf80bc01, 0x400921fb40490fdb, 0x3fd555553eaaaaab, 1, \
      0x800fffff807f83ff, 0x7fefffff7f7f7bff, 0x7ff000007f800000, 0x7ff800007fc07e01, 0xc0effe00c77ff000, \
      0x3e60000033000000, 0x4004000040208000, 0x43e0000143e80001, 0x0020000000001001, 0xb6a000003ac04100

typedef long double Exact;
enum Mode { RN, RZ, RM, RP, RNA };

struct Format {
  int exponent, fraction;
  uint64_t largest;

  uint64_t sign() const { return 1ul << (exponent + fraction); }
  Exact magnitude(uint64_t code) const {
    const int biased = code >> fraction, bias = (1 << (exponent - 1)) - 1;
    const uint64_t significand = (code & ((1ul << fraction) - 1)) | uint64_t(biased != 0) << fraction;
    return ldexpl(significand, (biased ? biased : 1) - bias - fraction);
  }
  Exact operator()(uint64_t code) const {
    const uint64_t rest = code & (sign() - 1);
    const bool is_infinite = rest == largest + 1 && rest != sign() - 1;
    const Exact x = is_infinite ? INFINITY : rest > largest ? NAN : magnitude(rest);
    return code & sign() ? -x : x;
  }
  uint64_t operator()(Exact x, Mode mode, bool saturates = false) const {
    if (x != x) return sign() - 1;
    const bool is_negative = __builtin_signbit(x);
    x = fabsl(x);
    uint64_t code = 0;
    for (uint64_t step = sign() / 2; step; step /= 2)
      if (code + step <= largest && magnitude(code + step) <= x) code += step;
    const Exact below = x - magnitude(code), above = magnitude(code + 1) - x;
    const bool is_nearer_above = above < below || (above == below && (mode == RNA || code % 2));
    code += x == INFINITY || (mode == RN || mode == RNA ? is_nearer_above : below && mode == (is_negative ? RM : RP));
    return (saturates && code > largest ? largest : code) | is_negative * sign();
  }
};

constexpr Format F64 = {11, 52, 0x7fefffffffffffff}, F32 = {8, 23, 0x7f7fffff}, TF32 = {8, 10, 0x3fbff},
                 F16 = {5, 10, 0x7bff}, BF16 = {8, 7, 0x7f7f}, E4M3 = {4, 3, 0x7e}, E5M2 = {5, 2, 0x7b};

// The results of arithmetic, in which a NaN may be any.
#define OR_ANY(format, exact, mode) ((exact) != (exact) ? ANY : format(exact, mode))

static Exact flush(Exact x) { return fabsl(x) < 0x1p-126L ? copysignl(0, x) : x; }
static Exact saturate(Exact x) { return x > 0 ? fminl(x, 1) : 0; }
static Exact rectify(Exact x) { return x <= 0 ? 0 : x; }
static Exact clamp(Exact x, Exact low, Exact high) { return x != x ? 0 : fminl(fmaxl(x, low), high); }
static Exact least(Exact x, Exact y) { return x == y ? (__builtin_signbit(x) ? x : y) : fminl(x, y); }
// Whether the sum is exact, and not a zero whose sign depends on the mode.
static bool is_plain(Exact x, Exact y) { return x + y - x == y && x + y - y == x && x + y != 0; }
