// Powers, and the roots other than the square root.
#include "math_shorthand.h"

// This is exp(y log(x)) for an x with no sign. It gives a NaN for 0 times infinity, as in 0^0 and 1^inf.
template <class T> MATH_FN T __gocc_exp_of_log(T x, T y) {
  const __gocc_sum<T> log = __gocc_precise_log(x);
  const T rough = y * log.high;
  const T rest = y * log.low;
  const T high = FMA(y, log.high, rest);
  const T result = __gocc_times_exp(T(1), high, FMA(y, log.high, -high) + rest);
  return ABS(rough) < T(BY_TYPE(128, 1024)) ? result : rough < 0 ? T(0) : rough + NUMBER(INFINITY);
}
MATH_FN float __gocc_unsigned_pow(float x, float y) { return __gocc_exp_of_log(x, y); }
MATH_OUT_OF_LINE double __gocc_unsigned_pow(double x, double y) { return __gocc_exp_of_log(x, y); }
template <class T> MATH_FN T __gocc_pow(T x, T y) {
  if (y == 2) return x * x; // where y is this constant, as it often is, nothing else remains
  const T power = __gocc_unsigned_pow(ABS(x), y);
  const T size = y == 0 || ABS(x) == 1 ? T(1) : power;
  const T half = y * T(0.5);
  if (TRUNC(y) == y) return TRUNC(half) == half ? size : COPYSIGN(size, x);
  return x < 0 && x > -NUMBER(INFINITY) ? NUMBER(NAN) : size;
}

// A float cannot hold every exponent.
template <class T> MATH_FN T __gocc_powi(T x, int n) {
  return n >= -0x1000000 && n <= 0x1000000 ? __gocc_pow(x, T(n)) : T(__gocc_pow(double(x), double(n)));
}

MATH_FN double __gocc_rsqrt(double x) {
  if (__gocc_top(x) - 0x00100000 < 0x7fe00000) return __gocc_rough_rsqrt(x);
  const double scaled = x * 0x1p54;
  return x > 0 && x < 1 ? __gocc_rough_rsqrt(scaled) * 0x1p27 : __gocc_estimate_rsqrt(scaled);
}

// The first step leaves r within an ulp. From each such r the second rounds correctly, as trying every float shows.
MATH_FN float __gocc_nearest_rsqrt(float x) {
  const float estimate = __gocc_rsqrt(x);
  const float r = FMA(FMA(-x * estimate, estimate, 1.0f), estimate * 0.5f, estimate);
  const float root = x * r;
  const float e = FMA(FMA(-x, r, root), r, FMA(-root, r, 1.0f));
  return e == e ? FMA(FMA(e, 0.375f, 0.5f), e * r, r) : estimate;
}

// A float is scaled away from the denormals, and the estimates give a root that one step of Newton's method finishes.
MATH_FN float __gocc_cbrt(float x) {
  const bool is_small = ABS(x) < 1;
  const float a = is_small ? ABS(x) * 0x1p96f : ABS(x);
  const float r = __gocc_estimate_exp2(__gocc_estimate_log2(a) * (-2.0f / 3));
  const float y = a * r;
  const float root = FMA(FMA(-y * y, y, a), r * (1.0f / 3), y) * (is_small ? 0x1p-32f : 1.0f);
  return root == root ? COPYSIGN(root, x) : x + x;
}
// A double starts from a float, whose square is exact. With e = 1 - y^3 / m, the root is y (1 + e/3 + 2/9 e^2 + ...).
MATH_FN double __gocc_cbrt(double x) {
  if (!__gocc_is_finite_nonzero(x)) return x + x;
  const __gocc_fields<double> a = __gocc_fields_of(x);
  const int third = a.exponent / 3;
  const double m = a.mantissa * __gocc_two_to<double>(a.exponent - 3 * third);
  const double y = __gocc_estimate_exp2(__gocc_estimate_log2(float(m)) * (1.0f / 3));
  const double e = FMA(-y * y, y, m) * __gocc_reciprocal(m);
  return FMA(FMA(e, 2.0 / 9, 1.0 / 3), e * y, y) * COPYSIGN(__gocc_two_to<double>(third), x);
}

// These go as the cube root does, with e = 1 - m r^3.
MATH_FN float __gocc_rcbrt(float x) {
  const bool is_small = ABS(x) < 1;
  const float a = is_small ? ABS(x) * 0x1p96f : ABS(x);
  const float r = __gocc_estimate_exp2(__gocc_estimate_log2(a) * (-1.0f / 3));
  const float root = FMA(FMA(-r * r, r * a, 1.0f), r * (1.0f / 3), r) * (is_small ? 0x1p32f : 1.0f);
  return COPYSIGN(root == root ? root : r, x);
}
MATH_FN double __gocc_rcbrt(double x) {
  if (!__gocc_is_finite_nonzero(x)) return __gocc_estimate_reciprocal(x);
  const __gocc_fields<double> a = __gocc_fields_of(x);
  const int third = a.exponent / 3;
  const double m = a.mantissa * __gocc_two_to<double>(a.exponent - 3 * third);
  const double r = __gocc_estimate_exp2(__gocc_estimate_log2(float(m)) * (-1.0f / 3));
  const double e = FMA(-r * r, r * m, 1.0);
  return FMA(FMA(e, 2.0 / 9, 1.0 / 3), e * r, r) * COPYSIGN(__gocc_two_to<double>(-third), x);
}
