// The error function, its kin and their inverses.
#include "math_shorthand.h"

// Away from 0 it is 1 less an exponential, in which the error of that counts ever less.
MATH_FN float __gocc_erf(float x) {
  const float a = ABS(x);
  const float near = FMA(a, __gocc_erf_polynomial(a * a), a);
  const float far = 1 - __gocc_estimate_exp2(__gocc_erf_tail_polynomial(MIN(a, 4.0f)));
  return COPYSIGN(a >= 1 ? far : near, x);
}
MATH_FN double __gocc_erf(double x) {
  const double a = __gocc_at_most(ABS(x), 6.0);
  const double rest = a * __gocc_erf_exponent_polynomial(a);
  const double exponent = a + rest;
  const __gocc_exponential<double> e = __gocc_split_exp(-exponent, exponent - a - rest);
  const double scale = __gocc_two_to<double>(e.power);
  return COPYSIGN(FMA(scale, e.excess(), scale - 1), x);
}

// This is erfcx(a) for a finite a >= 0. All of that range is mapped to [-1, 1], on which (1 + 2a) erfcx(a) is smooth.
// Each quotient is corrected by a remainder in a itself, since the sums with a are rounded.
MATH_FN float __gocc_erfcx_excess(float t) { return __gocc_erfcxf_polynomial(t); }
MATH_FN double __gocc_erfcx_excess(double t) { return __gocc_erfcx_polynomial(t); }
template <class T> MATH_FN T __gocc_positive_erfcx(T a) {
  const T middle = BY_TYPE(2, 4);
  const T over_sum = __gocc_rough_reciprocal(a + middle);
  const T rough = FMA(-2 * middle, over_sum, T(1));
  const T t = FMA(FMA(rough, -a, FMA(rough + 1, -middle, a)), over_sum, rough);
  const T excess = __gocc_erfcx_excess(t);
  const T over_part = __gocc_rough_reciprocal(FMA(a, T(0.125), T(0.0625))); // 1 + 2a may overflow
  const T q = FMA(excess, over_part, over_part);
  const T remainder = FMA(q * T(-0.125), a, T(1)) + FMA(q, T(-0.0625), excess);
  return FMA(remainder, over_part, q) * T(0.0625);
}

// This is factor * exp(sign a^2), without the error of the square.
template <class T> MATH_FN T __gocc_times_exp_of_square(T factor, T sign, T a) {
  const T high = sign * a * a;
  return __gocc_times_exp(factor, high, FMA(sign * a, a, -high));
}

template <class T> MATH_FN T __gocc_erfc(T x) {
  const T a = __gocc_at_most(ABS(x), T(BY_TYPE(11, 28)));
  const T tail = __gocc_times_exp_of_square(__gocc_positive_erfcx(a), T(-1), a);
  return x < 0 ? 2 - tail : tail;
}

template <class T> MATH_FN T __gocc_erfcx(T x) {
  const T a = x < 0 ? MIN(-x, T(BY_TYPE(10, 27))) : x;
  const T positive = __gocc_positive_erfcx(a);
  if (x < 0) return __gocc_times_exp_of_square(T(2), T(1), a) - positive;
  return x == NUMBER(INFINITY) ? T(0) : positive;
}

// This is erfc(-x / sqrt(2)) / 2. Only the exponential would magnify the rounding of that quotient, so it takes x.
template <class T> MATH_FN T __gocc_normcdf(T x) {
  const T a = __gocc_at_most(ABS(x), T(BY_TYPE(15, 39)));
  const T tail = __gocc_times_exp_of_square(__gocc_positive_erfcx(a * (NUMBER(ROOT_TWO) / 2)) * T(0.5), T(-0.5), a);
  return x < 0 ? tail : 1 - tail;
}

// This is erfinv(y) / y - 1, given room = 1 - y^2 in [1/128, 1]. The estimate is best near 1, so it gets a mantissa.
MATH_FN float __gocc_erfinv_excess(float room) {
  const int field = (__gocc_top(room) - 0x3f400000) & 0xff800000;
  const float rest = __gocc_estimate_log2(__gocc_with_top(room, __gocc_top(room) - field));
  return __gocc_erfinvf_polynomial(FMA(float(field), -0x1p-23f, -rest));
}
MATH_FN double __gocc_erfinv_excess(double room) { return __gocc_erfinv_polynomial(-2 - __gocc_log(room)); }

// This is erfcinv(y) where y (2 - y) < 1/128. It tends to sqrt(-log(y)).
MATH_FN float __gocc_erfcinv_rest(float t) { return __gocc_erfcinvf_polynomial(t); }
MATH_FN double __gocc_erfcinv_rest(double t) { return __gocc_erfcinv_polynomial(t); }
template <class T> MATH_OUT_OF_LINE T __gocc_erfcinv_tail(T y) {
  const T s = __gocc_root(-__gocc_log(y));
  return y == 0 ? NUMBER(INFINITY) : s + __gocc_erfcinv_rest(__gocc_rough_rsqrt(s) - T(0.375));
}

template <class T> MATH_FN T __gocc_erfinv(T y) {
  const T a = ABS(y);
  const T room = FMA(-a, a, T(1));
  return COPYSIGN(room >= T(0x1p-7) ? FMA(a, __gocc_erfinv_excess(room), a) : __gocc_erfcinv_tail(1 - a), y);
}

template <class T> MATH_FN T __gocc_erfcinv(T y) {
  const T room = 2 * FMA(y * T(-0.5), y, y);
  if (room >= T(0x1p-7)) return FMA(1 - y, __gocc_erfinv_excess(room), 1 - y);
  return COPYSIGN(__gocc_erfcinv_tail(y < 1 ? y : 2 - y), 1 - y);
}

template <class T> MATH_FN T __gocc_normcdfinv(T y) { return FMA(__gocc_erfcinv(y + y), -NUMBER(ROOT_TWO), T(0)); }
