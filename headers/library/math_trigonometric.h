// The sine, cosine and tangent. Each takes out a multiple of pi/2, and approximates the rest near 0.
#include "math_shorthand.h"

// An angle of rest + quadrant pi/2, with |rest| about pi/4 at most. A double's rest is too great by the excess.
struct __gocc_float_angle {
  float rest;
  unsigned quadrant;
};
struct __gocc_double_angle {
  double rest, excess;
  unsigned quadrant;
};

// This returns the 64 bits of 2/pi that follow the one worth 2^-skipped, for skipped >= -64.
MATH_FN unsigned long long __gocc_two_over_pi_after(int skipped) {
  const unsigned word = unsigned(skipped + 64) / 64;
  const unsigned shift = unsigned(skipped + 64) % 64;
  return __gocc_two_over_pi[word] << shift | __gocc_two_over_pi[word + 1] >> 1 >> (63 - shift);
}

// Payne and Hanek's reduction. Of x 2/pi, with x = m 2^e for an integer m, only the bits from 2^1 down matter.
// They come from a window of 2/pi that e chooses, and the product is taken modulo the window's width.
MATH_OUT_OF_LINE __gocc_float_angle __gocc_reduce_large_angle(float x) {
  const unsigned bits = __gocc_top(x);
  const int e = int(bits >> 23 & 0xff) - 150;
  const unsigned long long m = (bits & 0x7fffff) | 0x800000;
  unsigned long long turns = m * __gocc_two_over_pi_after(e - 2) + (m * (__gocc_two_over_pi_after(e + 62) >> 32) >> 32);
  if (x < 0) turns = -turns;
  const long long fraction = (long long)(turns << 2) >> 2;
  const float high = fraction;
  const float low = fraction - (long long)high;
  const float rest = FMA(high, QUADRANT_32, FMA(high, QUADRANT_LOW_32, low * QUADRANT_32)) * 0x1p-62f;
  return {FMA(x, 0.0f, rest), unsigned((turns + (1ull << 61)) >> 62)}; // an infinity gives a NaN
}
MATH_OUT_OF_LINE __gocc_double_angle __gocc_reduce_large_angle(double x) {
  typedef unsigned long long Word;
  typedef unsigned __int128 Wide;
  const Word bits = __builtin_bit_cast(Word, x);
  const int e = int(bits >> 52 & 0x7ff) - 1075;
  const Word m = bits << 12 >> 12 | 1ull << 52;
  Wide turns = Wide(m * __gocc_two_over_pi_after(e - 2)) << 64;
  turns += Wide(m) * __gocc_two_over_pi_after(e + 62);
  turns += Wide(m) * __gocc_two_over_pi_after(e + 126) >> 64;
  if (x < 0) turns = -turns;
  // No double is nearer than 2^-62 to a multiple of pi/2, so the 126 bits of the fraction leave enough.
  const double first = double((long long)(turns >> 62) >> 22) * 0x1p-42;
  const double second = double(Word(turns >> 42) << 22 >> 22) * 0x1p-84;
  const double third = double(Word(turns) << 22 >> 22) * 0x1p-126;
  const double high = first + second;
  const double low = FMA(high, QUADRANT_LOW_64, (first - high + second + third) * QUADRANT_64);
  const double rest = FMA(high, QUADRANT_64, low);
  return {FMA(x, 0.0, rest), FMA(-high, QUADRANT_64, rest) - low, unsigned((Word(turns >> 64) + (1ull << 61)) >> 62)};
}

// Cody and Waite's reduction subtracts pi/2 in three parts. The first difference is exact.
MATH_FN __gocc_float_angle __gocc_reduce_angle(float x) {
  if (__builtin_expect(ABS(x) > 0x1p16f, false)) return __gocc_reduce_large_angle(x);
  const float shifted = FMA(x, TWO_OVER_PI_32, ROUNDER_32);
  const float n = shifted - ROUNDER_32;
  const float rest = FMA(n, -QUADRANT_LOWEST_32, FMA(n, -QUADRANT_LOW_32, FMA(n, -QUADRANT_32, x)));
  return {rest, __builtin_bit_cast(unsigned, shifted)};
}
MATH_FN __gocc_double_angle __gocc_reduce_angle(double x) {
  if (__builtin_expect(ABS(x) > 0x1p30, false)) return __gocc_reduce_large_angle(x);
  const double shifted = FMA(x, TWO_OVER_PI_64, ROUNDER_64);
  const double n = shifted - ROUNDER_64;
  const double rest = FMA(n, -QUADRANT_LOW_64, FMA(n, -QUADRANT_64, x));
  return {rest, n * QUADRANT_LOWEST_64, unsigned(__gocc_integer_in(shifted))};
}

// This is the sine of the angle, some quadrants further on. The order of the signs keeps that of a zero.
MATH_FN float __gocc_sine_of(__gocc_float_angle angle, unsigned further) {
  const unsigned quadrant = angle.quadrant + further;
  const float square = angle.rest * angle.rest;
  const float sine = FMA(FMA(angle.rest, square, 0.0f), __gocc_sin_polynomial(square), angle.rest);
  const float cosine = FMA(square, __gocc_cos_polynomial(square), 1.0f);
  const float size = quadrant & 1 ? cosine : sine;
  return __builtin_bit_cast(float, __builtin_bit_cast(unsigned, size) ^ (quadrant << 30 & SIGN_BIT));
}
MATH_FN double __gocc_sine_of(__gocc_double_angle angle, unsigned further) {
  const unsigned quadrant = angle.quadrant + further;
  const double square = angle.rest * angle.rest;
  const double sine = angle.rest - FMA(-angle.rest * square, __gocc_sin_polynomial(square), angle.excess);
  const double cosine = FMA(square, FMA(square, __gocc_precise_cos_polynomial(square), -0.5), 1.0);
  const double size = quadrant & 1 ? cosine : sine;
  return __gocc_with_top(size, __gocc_top(size) ^ (quadrant << 30 & SIGN_BIT));
}

MATH_FN float __gocc_sin(float x) { return __gocc_sine_of(__gocc_reduce_angle(x), 0); }
MATH_FN double __gocc_sin(double x) { return __gocc_sine_of(__gocc_reduce_angle(x), 0); }

MATH_FN float __gocc_cos(float x) { return __gocc_sine_of(__gocc_reduce_angle(x), 1); }
MATH_FN double __gocc_cos(double x) { return __gocc_sine_of(__gocc_reduce_angle(x), 1); }

template <class T> MATH_FN void __gocc_sincos(T x, T *sine, T *cosine) {
  const auto angle = __gocc_reduce_angle(x);
  *sine = __gocc_sine_of(angle, 0);
  *cosine = __gocc_sine_of(angle, 1);
}

MATH_FN float __gocc_tan(float x) {
  const __gocc_float_angle angle = __gocc_reduce_angle(x);
  const float square = angle.rest * angle.rest;
  const float tangent = FMA(square * __gocc_tan_polynomial(square), angle.rest, angle.rest);
  return angle.quadrant & 1 ? __gocc_estimate_reciprocal(-tangent) : tangent;
}
// The sine and the cosine each keep what their last addition drops, and the remainder of the quotient counts that.
MATH_FN double __gocc_tan(double x) {
  const __gocc_double_angle angle = __gocc_reduce_angle(x);
  const double r = angle.rest;
  const double square = r * r;
  const double sine_drop = FMA(-r * square, __gocc_sin_polynomial(square), angle.excess);
  const double cosine_slope = FMA(square, __gocc_precise_cos_polynomial(square), -0.5);
  const double sine_high = r - sine_drop;
  const double cosine_high = FMA(square, cosine_slope, 1.0);
  const __gocc_sum<double> sine = {sine_high, r - sine_high - sine_drop};
  const __gocc_sum<double> cosine = {cosine_high, FMA(r, angle.excess, FMA(square, cosine_slope, 1 - cosine_high))};
  const bool is_odd = angle.quadrant & 1;
  const __gocc_sum<double> above = is_odd ? cosine : sine;
  const __gocc_sum<double> below = is_odd ? sine : cosine;
  const double reciprocal = __gocc_reciprocal(below.high);
  const double q = above.high * reciprocal;
  const double tangent = FMA(FMA(q, below.low, FMA(q, below.high, -above.high) - above.low), -reciprocal, q);
  return is_odd ? -tangent : tangent;
}

// This is sin(pi x), some quadrants further on. The reduction is exact, and a number with no fraction left is even.
MATH_FN float __gocc_sinpi_rest(float square) { return __gocc_sinpif_polynomial(square); }
MATH_FN double __gocc_sinpi_rest(double square) { return __gocc_sinpi_polynomial(square); }
template <class T> MATH_FN T __gocc_sine_of_half_turns(T x, unsigned further) {
  const T near = ABS(x) < T(BY_TYPE(0x1p24, 0x1p53)) ? x : T(0);
  const T n = RINT(near + near);
  const unsigned quadrant = unsigned(sizeof(T) == 4 ? int(n) : (long long)n) + further;
  const T rest = FMA(x, T(0), FMA(n, T(-0.5), near)); // an infinity gives a NaN
  const T square = rest * rest;
  const T sine = FMA(rest, NUMBER(PI), rest * __gocc_sinpi_rest(square));
  const T cosine = FMA(square, __gocc_cospi_polynomial(square), T(1));
  const T size = quadrant & 1 ? cosine : sine;
  return quadrant & 2 ? 0 - size : size;
}
template <class T> MATH_FN T __gocc_sinpi(T x) {
  const T sine = __gocc_sine_of_half_turns(x, 0);
  return sine == 0 ? x * 0 : sine;
}
template <class T> MATH_FN T __gocc_cospi(T x) { return __gocc_sine_of_half_turns(x, 1); }
template <class T> MATH_FN void __gocc_sincospi(T x, T *sine, T *cosine) {
  *sine = __gocc_sinpi(x);
  *cosine = __gocc_cospi(x);
}
