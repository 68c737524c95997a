// The logarithms. Each takes out a power of two, and approximates the rest near 1.
// Sees: __gocc_flush_denormals
#include "math_shorthand.h"

// x = 2^exponent (1 + excess), with 1 + excess in [sqrt(1/2), sqrt(2)].
// If x is 0, negative or not finite, the exponent is its logarithm, and so decides any sum that it is in.
template <class T> struct __gocc_log_argument { T excess, exponent; };
MATH_FN __gocc_log_argument<float> __gocc_reduce_log(float x) {
  float bias = 0;
#if !defined __gocc_flush_denormals || !defined __NVPTX__
  const bool is_tiny = x < 0x1p-126f;
  bias = is_tiny ? -23.0f : 0.0f;
  x = is_tiny ? x * 0x1p23f : x;
#endif
  const unsigned bits = __builtin_bit_cast(unsigned, x);
  const int field = (bits - 0x3f3504f3) & 0xff800000;
  const bool is_ordinary = bits - 0x00800000 < 0x7f000000;
  const float exponent = is_ordinary ? FMA(float(field), 0x1p-23f, bias) : __gocc_estimate_log2(x);
  return {__builtin_bit_cast(float, bits - field) - 1, exponent};
}
MATH_FN __gocc_log_argument<double> __gocc_reduce_log(double x) {
  int bias = 0;
  if (__gocc_top(x) - 0x00100000 >= 0x7fe00000) {
    if (!(x > 0 && x < 1)) return {0, x == 0 ? -INFINITY_64 : FMA(x, INFINITY_64, INFINITY_64)};
    x *= 0x1p54;
    bias = -54;
  }
  const int field = (__gocc_top(x) - 0x3fe6a09e) & 0xfff00000;
  return {__gocc_with_top(x, __gocc_top(x) - field) - 1, double((field >> 20) + bias)};
}

// This is log(1 + f). With s = 2f / (2 + f) that is log((2 + s) / (2 - s)), whose series is odd and short.
MATH_FN __gocc_sum<double> __gocc_log_near_one(double f) {
  const double r = __gocc_reciprocal(2 + f);
  const double s = (f + f) * r;
  const double s_low = FMA(-s, f, 2 * (f - s)) * r;
  const double square = s * s;
  return {s, FMA(s * square, __gocc_log_ratio_polynomial(square), s_low)};
}

MATH_FN float __gocc_log(float x) {
  const __gocc_log_argument<float> a = __gocc_reduce_log(x);
  return FMA(a.exponent, LN2_32, FMA(a.excess * __gocc_log_polynomial(a.excess), a.excess, a.excess));
}
MATH_FN double __gocc_log(double x) {
  const __gocc_log_argument<double> a = __gocc_reduce_log(x);
  const __gocc_sum<double> rest = __gocc_log_near_one(a.excess);
  return FMA(a.exponent, LN2_64, rest.high + FMA(a.exponent, LN2_LOW_64, rest.low));
}

MATH_FN float __gocc_log2(float x) {
  const __gocc_log_argument<float> a = __gocc_reduce_log(x);
  return a.exponent + FMA(a.excess, LOG2E_32, a.excess * __gocc_log2_polynomial(a.excess));
}
MATH_FN double __gocc_log2(double x) {
  const __gocc_log_argument<double> a = __gocc_reduce_log(x);
  const __gocc_sum<double> rest = __gocc_log_near_one(a.excess);
  return a.exponent + FMA(rest.high, LOG2E_64, FMA(rest.high, LOG2E_LOW_64, rest.low * LOG2E_64));
}

MATH_FN float __gocc_log10(float x) {
  const __gocc_log_argument<float> a = __gocc_reduce_log(x);
  const float low = FMA(a.excess, __gocc_log10_polynomial(a.excess), a.exponent * LOG10_2_LOW_32);
  return FMA(a.exponent, LOG10_2_32, FMA(a.excess, LOG10E_32, low));
}
MATH_FN double __gocc_log10(double x) {
  const __gocc_log_argument<double> a = __gocc_reduce_log(x);
  const __gocc_sum<double> rest = __gocc_log_near_one(a.excess);
  const double low = FMA(a.exponent, LOG10_2_LOW_64, FMA(rest.high, LOG10E_LOW_64, rest.low * LOG10E_64));
  return FMA(a.exponent, LOG10_2_64, FMA(rest.high, LOG10E_64, low));
}

// The power of two leaves 1 + x in [3/4, 3/2), for then x 2^-n + (2^-n - 1) is exact wherever that matters.
MATH_FN float __gocc_log1p(float x) {
  const float sum = 1 + x;
  const int field = (__gocc_top(sum) - 0x3f400000) & 0xff800000;
  const float four_over_power = __gocc_with_top(x, __gocc_top(4.0f) - field);
  const float f = __gocc_with_top(x, __gocc_top(x) - field) + FMA(four_over_power, 0.25f, -1.0f);
  const float result = FMA(float(field), LN2_32 * 0x1p-23f, FMA(f * __gocc_log1p_polynomial(f), f, f));
  return __gocc_top(sum) - 1 < 0x7f7fffff ? COPYSIGN(result, x) : __gocc_estimate_log2(sum);
}
// What 1 + x loses in rounding is added back, times the slope of the logarithm.
MATH_FN double __gocc_log1p(double x) {
  const double sum = 1 + x;
  const __gocc_log_argument<double> a = __gocc_reduce_log(sum);
  if (!(ABS(a.exponent) < INFINITY_64)) return a.exponent;
  const __gocc_sum<double> rest = __gocc_log_near_one(a.excess);
  const double low = FMA(x - (sum - 1), __gocc_reciprocal(sum), FMA(a.exponent, LN2_LOW_64, rest.low));
  return COPYSIGN(FMA(a.exponent, LN2_64, rest.high + low), x);
}

// This has 6 bits more than a float, or 11 more than a double, for an exponential to magnify.
// The low part may be as much as 2^-12 of the high one.
template <class T> MATH_FN __gocc_sum<T> __gocc_precise_log(T x) {
  const __gocc_log_argument<T> a = __gocc_reduce_log(x);
  const T f = a.excess;
  const T r = __gocc_rough_reciprocal(FMA(f, T(0.5), T(1)));
  const T s = f * r;
  const T s_low = FMA(s * T(-0.5), f, f - s) * r;
  const T square = s * s;
  const T cube = s * square;
  const T head = FMA(cube, NUMBER(TWELFTH), s);
  T tail = FMA(cube, NUMBER(TWELFTH), s - head);
  tail = FMA(s_low, FMA(square, T(0.2555), T(1)), tail); // the slope is 4 / (4 - s^2)
  if (sizeof(T) == 8) tail = FMA(FMA(s, FMA(s, s, -square), FMA(s, square, -cube)), NUMBER(TWELFTH), tail);
  tail = FMA(cube, FMA(square, __gocc_precise_log_polynomial(square), NUMBER(TWELFTH_LOW)), tail);
  const T high = FMA(a.exponent, NUMBER(LN2), head);
  return {high, FMA(a.exponent, NUMBER(LN2_LOW), FMA(a.exponent, NUMBER(LN2), -high) + head) + tail};
}
