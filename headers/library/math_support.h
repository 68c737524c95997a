// What the math functions are built from: the fields of a number, and division and roots over a limited range.
#include "math_shorthand.h"

// The top word holds the sign, the exponent and the first bits of the fraction.
MATH_FN unsigned __gocc_top(float x) { return __builtin_bit_cast(unsigned, x); }
MATH_FN unsigned __gocc_top(double x) { return __builtin_bit_cast(unsigned long long, x) >> 32; }
MATH_FN float __gocc_with_top(float, unsigned top) { return __builtin_bit_cast(float, top); }
MATH_FN double __gocc_with_top(double x, unsigned top) {
  const unsigned bottom = __builtin_bit_cast(unsigned long long, x);
  return __builtin_bit_cast(double, (unsigned long long)top << 32 | bottom);
}

// These take a sum with ROUNDER.
MATH_FN int __gocc_integer_in(float shifted) { return __builtin_bit_cast(unsigned, shifted) - 0x4b400000; }
MATH_FN int __gocc_integer_in(double shifted) { return __builtin_bit_cast(long long, shifted); }

// The power must be a normal number.
template <class T> MATH_FN T __gocc_two_to(unsigned n) {
  return __gocc_with_top(T(0), (n + EXPONENT_BIAS) << EXPONENT_PLACE);
}

// Two steps take an x near 1 to any result, and only the second rounds.
template <class T> MATH_FN T __gocc_times_two_to(T x, int n) {
  return x * __gocc_two_to<T>(n >> 1) * __gocc_two_to<T>(n - (n >> 1));
}

// A number with twice the digits of T.
template <class T> struct __gocc_sum { T high, low; };

// Here and in a quotient, the divisor and its reciprocal must be normal. The error is little over half an ulp.
MATH_FN float __gocc_reciprocal(float x) {
  const float r = __gocc_estimate_reciprocal(x);
  return FMA(r, FMA(-x, r, 1.0f), r);
}
MATH_FN double __gocc_reciprocal(double x) {
  const double r = __gocc_estimate_reciprocal(x);
  const double e = FMA(-x, r, 1.0);
  return FMA(r, FMA(e, e, e), r);
}

// This is within 1 ulp, which serves where a remainder corrects the result anyway.
MATH_FN float __gocc_rough_reciprocal(float x) { return __gocc_estimate_reciprocal(x); }
MATH_FN double __gocc_rough_reciprocal(double x) { return __gocc_reciprocal(x); }

template <class T> MATH_FN T __gocc_quotient(T x, T y) {
  const T r = __gocc_rough_reciprocal(y);
  const T q = x * r;
  return FMA(FMA(-q, y, x), r, q);
}

// x must be normal. With e = 1 - x r^2, the root is r / sqrt(1 - e) = r (1 + e/2 + 3/8 e^2 + ...).
MATH_FN float __gocc_rough_rsqrt(float x) { return __gocc_estimate_rsqrt(x); }
MATH_FN double __gocc_rough_rsqrt(double x) {
  const double r = __gocc_estimate_rsqrt(x);
  const double e = FMA(-x * r, r, 1.0);
  return FMA(FMA(e, 0.375, 0.5), e * r, r);
}

// x must be 0 or normal. The error is little over half an ulp.
template <class T> MATH_FN T __gocc_root(T x) {
  const T r = __gocc_rough_rsqrt(x);
  const T root = x * r;
  return x == 0 ? x : FMA(FMA(-root, root, x), r * T(0.5), root);
}

// |x| = mantissa * 2^exponent, with the mantissa in [1, 2). x must be finite, and not 0.
template <class T> struct __gocc_fields {
  T mantissa;
  int exponent;
};
template <class T> MATH_FN __gocc_fields<T> __gocc_fields_of(T x) {
  const bool is_denormal = (__gocc_top(x) & ~SIGN_BIT) >> EXPONENT_PLACE == 0;
  const T normal = is_denormal ? x * T(0x1p60) : x;
  const unsigned top = __gocc_top(normal) & ~SIGN_BIT;
  const unsigned fraction = top & ((1 << EXPONENT_PLACE) - 1);
  const int exponent = int(top >> EXPONENT_PLACE) - (is_denormal ? EXPONENT_BIAS + 60 : EXPONENT_BIAS);
  return {__gocc_with_top(normal, EXPONENT_BIAS << EXPONENT_PLACE | fraction), exponent};
}

// This keeps a NaN, where MIN would drop it.
template <class T> MATH_FN T __gocc_at_most(T x, T limit) { return x > limit ? limit : x; }

template <class T> MATH_FN bool __gocc_is_finite_nonzero(T x) { return x != 0 && ABS(x) < NUMBER(INFINITY); }
