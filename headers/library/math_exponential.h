// The exponential functions. Each takes out a power of two, and approximates the rest near 1.
#include "math_shorthand.h"

// This is 2^(x (high + low)). It takes out n, the floor of the product kept within [-126, 127].
// So the estimate sees a fraction from 0 to barely over 1, where it is best, unless the result is not normal.
MATH_FN float __gocc_exp2_of_product(float x, float high, float low) {
  const float place = __gocc_clamp_to_unit(FMA(x, high * (1.0f / 253), 125.4999f * (1.0f / 253)));
  const float shifted = FMA(place, 253.0f, ROUNDER_32 + 1); // its low bits are n + 127, the exponent's field
  const float fraction = FMA(x, low, FMA(x, high, (ROUNDER_32 + 127) - shifted));
  return __gocc_estimate_exp2(fraction) * __builtin_bit_cast(float, __builtin_bit_cast(unsigned, shifted) << 23);
}

// This is exp(r) 2^n, for |r| <= log(2) / 2 and shifted = n + ROUNDER.
MATH_FN double __gocc_reduced_exp(double r, double shifted) {
  const double near_one = FMA(FMA(__gocc_exp_polynomial(r), r, 1.0), r, 1.0);
  const double n = shifted - ROUNDER_64;
  const unsigned power = __gocc_integer_in(shifted);
  if (ABS(n) < 1022) return __gocc_with_top(near_one, __gocc_top(near_one) + (power << 20));
  if (ABS(n) < 2048 - 4) return __gocc_times_two_to(near_one, power);
  return n < 0 ? 0 : n + INFINITY_64;
}

MATH_FN float __gocc_exp(float x) { return __gocc_exp2_of_product(x, LOG2E_32, LOG2E_LOW_32); }
MATH_FN double __gocc_exp(double x) {
  const double shifted = FMA(x, LOG2E_64, ROUNDER_64);
  const double n = shifted - ROUNDER_64;
  return __gocc_reduced_exp(FMA(n, -LN2_LOW_64, FMA(n, -LN2_64, x)), shifted);
}

MATH_FN double __gocc_exp2(double x) {
  const double shifted = x + ROUNDER_64;
  const double fraction = x - (shifted - ROUNDER_64);
  return __gocc_reduced_exp(FMA(fraction, LN2_64, fraction * LN2_LOW_64), shifted);
}

MATH_FN float __gocc_exp10(float x) { return __gocc_exp2_of_product(x, LOG2_10_32, LOG2_10_LOW_32); }
MATH_FN double __gocc_exp10(double x) {
  const double shifted = FMA(x, LOG2_10_64, ROUNDER_64);
  const double n = shifted - ROUNDER_64;
  const double rest = FMA(n, -LOG10_2_64, x); // exact
  return __gocc_reduced_exp(FMA(rest, LN10_64, FMA(rest, LN10_LOW_64, n * (-LOG10_2_LOW_64 * LN10_64))), shifted);
}

// exp(high + low) = 2^power (1 + excess). low must be tiny beside 1, and high no more than twice what overflows.
template <class T> struct __gocc_exponential {
  T head, tail;
  int power;
  __device__ __forceinline__ MATH_AS_WRITTEN T excess() const { return head + tail; }
};
template <class T> MATH_FN __gocc_exponential<T> __gocc_split_exp(T high, T low) {
  const T shifted = FMA(high, NUMBER(LOG2E), NUMBER(ROUNDER));
  const T n = shifted - NUMBER(ROUNDER);
  const T head = FMA(n, -NUMBER(LN2), high); // exact
  const T tail = FMA(n, -NUMBER(LN2_LOW), low);
  const T r = head + tail;
  return {head, FMA(r * r, __gocc_exp_polynomial(r), tail), __gocc_integer_in(shifted)};
}

// This is factor * exp(high + low), which may be finite where the exponential alone is not.
template <class T> MATH_FN T __gocc_times_exp(T factor, T high, T low) {
  const __gocc_exponential<T> e = __gocc_split_exp(high, low);
  return __gocc_times_two_to(FMA(factor, e.excess(), factor), e.power);
}

// It is computed as twice its half, since 2^power may overflow where the result does not.
// From 2^1 (1 + excess) - 1 below 1/2, the rounding of the excess would count twice. So that is summed in its parts.
template <class T> MATH_FN T __gocc_expm1(T x) {
  const __gocc_exponential<T> e = __gocc_split_exp(MIN(MAX(x, T(-40)), T(BY_TYPE(89, 710))), T(0));
  const T scale = __gocc_two_to<T>(e.power - 1);
  const T half = e.power == 1 ? e.head + T(0.5) + e.tail : FMA(scale, e.excess(), scale - T(0.5));
  return ABS(x) > T(0x1p-60) ? half + half : x;
}
