// The Bessel functions. Up to 8 those of the orders 0 and 1 are polynomials around their zeros, where the relative
// error would otherwise have no bound. Beyond it they are waves.
#include "math_shorthand.h"
#define BESSEL_AROUND_ZERO(piece, x) \
  (__gocc_##piece##_distance(x) * __gocc_##piece##_polynomial(__gocc_##piece##_distance(x)))

// This is J(a) for a >= 8, or one quadrant behind that Y(a). a is reduced first, as a sum with it would be rounded.
template <class T> MATH_OUT_OF_LINE T __gocc_bessel_wave(T a, int order, int behind) {
  if (a == NUMBER(INFINITY)) return 0;
  const T r = __gocc_rough_reciprocal(a);
  const T amplitude = order == 0 ? __gocc_amplitude_0_polynomial(r * r) : __gocc_amplitude_1_polynomial(r * r);
  const T lead = order == 0 ? __gocc_phase_0_polynomial(r * r) : __gocc_phase_1_polynomial(r * r);
  auto angle = __gocc_reduce_angle(a);
  angle.rest = FMA(lead, r, angle.rest);
  const bool is_late = angle.rest < 0; // then the phase's -pi/4 is +pi/4 in the quadrant before
  angle.rest += is_late ? NUMBER(PI) / 4 : -NUMBER(PI) / 4;
  return amplitude * __gocc_rough_rsqrt(a) * __gocc_sine_of(angle, 1 - order - behind - is_late);
}

template <class T> MATH_FN T __gocc_j0_near_zero(T x) { return FMA(x * x, __gocc_j0_polynomial(x * x), T(1)); }
template <class T> MATH_OUT_OF_LINE T __gocc_j0(T x) {
  const T a = ABS(x);
  if (a >= 8) return __gocc_bessel_wave(a, 0, 0);
  if (a >= 7) return BESSEL_AROUND_ZERO(j0_3, a);
  if (a >= 4) return BESSEL_AROUND_ZERO(j0_2, a);
  if (a >= T(1.5)) return BESSEL_AROUND_ZERO(j0_1, a);
  return __gocc_j0_near_zero(a);
}

template <class T> MATH_FN T __gocc_j1_near_zero(T x) { return x * __gocc_j1_polynomial(x * x); }
template <class T> MATH_OUT_OF_LINE T __gocc_j1(T x) {
  const T a = ABS(x);
  const T sign = COPYSIGN(T(1), x);
  if (a >= 8) return sign * __gocc_bessel_wave(a, 1, 0);
  if (a >= T(5.5)) return sign * BESSEL_AROUND_ZERO(j1_2, a);
  if (a >= T(2.25)) return sign * BESSEL_AROUND_ZERO(j1_1, a);
  return __gocc_j1_near_zero(x);
}

template <class T> MATH_OUT_OF_LINE T __gocc_y0(T x) {
  if (x >= 8) return __gocc_bessel_wave(x, 0, 1);
  if (x >= T(5.5)) return BESSEL_AROUND_ZERO(y0_4, x);
  if (x >= T(2.75)) return BESSEL_AROUND_ZERO(y0_3, x);
  if (x >= T(1.375)) return __gocc_y0_2_polynomial(x - 2);
  if (x >= T(0.625)) return BESSEL_AROUND_ZERO(y0_1, x);
  return FMA(NUMBER(TWO_OVER_PI) * __gocc_j0_near_zero(x), __gocc_log(x), __gocc_y0_polynomial(x * x));
}

template <class T> MATH_OUT_OF_LINE T __gocc_y1(T x) {
  if (x >= 8) return __gocc_bessel_wave(x, 1, 1);
  if (x >= 7) return BESSEL_AROUND_ZERO(y1_3, x);
  if (x >= T(3.5)) return BESSEL_AROUND_ZERO(y1_2, x);
  if (x >= T(1.5)) return BESSEL_AROUND_ZERO(y1_1, x);
  if (x == 0) return -NUMBER(INFINITY);
  const T lift = 0x1p60; // for a denormal x
  const T rest = FMA(NUMBER(TWO_OVER_PI) * __gocc_j1_near_zero(x), __gocc_log(x), x * __gocc_y1_polynomial(x * x));
  return FMA(__gocc_reciprocal(x * lift), -NUMBER(TWO_OVER_PI) * lift, rest);
}

// The other orders follow from f(n + 1) = 2n/x f(n) - f(n - 1), which for floats is also computed in double.
MATH_FN double __gocc_bessel_upward(int n, double x, double previous, double current) {
  const double step = 2 / x;
#pragma nounroll
  for (int i = 1; i < n && ABS(current) < INFINITY_64; ++i) {
    const double next = FMA(i * step, current, -previous);
    previous = current;
    current = next;
  }
  return n < 0 ? NAN_64 : n == 0 ? previous : current;
}

MATH_OUT_OF_LINE double __gocc_yn(int n, double x) { return __gocc_bessel_upward(n, x, __gocc_y0(x), __gocc_y1(x)); }
MATH_FN float __gocc_yn(int n, float x) { return float(__gocc_yn(n, double(x))); }

// Upward, J is unstable below the order. There the ratios of neighbours are found from far enough above.
MATH_OUT_OF_LINE double __gocc_jn(int n, double x) {
  const double order_0 = __gocc_j0(x);
  const double order_1 = __gocc_j1(x);
  if (n < 2 || !(ABS(x) <= n)) return __gocc_bessel_upward(n, x, order_0, order_1);
  double ratio = 0;
  double product = 1;
#pragma nounroll
  for (unsigned i = n + 20 + unsigned(__gocc_root(40.0 * n)); i > 1; --i) {
    ratio = x / FMA(-x, ratio, 2.0 * i);
    if (i <= unsigned(n)) product *= ratio;
  }
  return product * (ABS(order_1) > ABS(order_0) ? order_1 : order_0 * x / FMA(-x, ratio, 2.0));
}
MATH_FN float __gocc_jn(int n, float x) { return float(__gocc_jn(n, double(x))); }

// This is exp(a) / sqrt(a) times a polynomial, for a >= 8. The limit on a is past where every result overflows.
template <class T> MATH_FN T __gocc_modified_bessel_tail(T x, int order) {
  const T a = MIN(ABS(x), T(BY_TYPE(100, 720)));
  const T t = __gocc_rough_reciprocal(a) - T(0.0625);
  const T factor = order == 0 ? __gocc_i0_tail_polynomial(t) : __gocc_i1_tail_polynomial(t);
  return __gocc_times_exp(__gocc_quotient(factor, __gocc_root(a)), a, T(0));
}
// The series in x^2 magnify the rounding of that. Where it matters, their logarithms have a slope of about 1/15.
template <class T> MATH_FN T __gocc_with_exact_square(T series, T x) {
  return FMA(series * T(1.0 / 15), FMA(x, x, -(x * x)), series);
}

template <class T> MATH_OUT_OF_LINE T __gocc_cyl_bessel_i0(T x) {
  if (ABS(x) >= 8) return __gocc_modified_bessel_tail(x, 0);
  return __gocc_with_exact_square(FMA(x * x, __gocc_i0_polynomial(x * x), T(1)), x);
}

template <class T> MATH_OUT_OF_LINE T __gocc_cyl_bessel_i1(T x) {
  if (ABS(x) >= 8) return COPYSIGN(__gocc_modified_bessel_tail(x, 1), x);
  return x * __gocc_with_exact_square(__gocc_i1_polynomial(x * x), x);
}
