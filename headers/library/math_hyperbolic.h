// The hyperbolic functions and their inverses.
#include "math_shorthand.h"

// This is (exp(a) + sign exp(-a)) / 2, for a >= 0. The power of two comes last, since exp(a) overflows first.
template <class T> MATH_FN T __gocc_mean_of_exps(T a, T sign) {
  const __gocc_exponential<T> e = __gocc_split_exp(__gocc_at_most(a, T(BY_TYPE(90, 711))), T(0));
  const T weight = sign * __gocc_two_to<T>(-2 * MIN(unsigned(e.power), 60u));
  return __gocc_times_two_to(1 + FMA(weight, __gocc_rough_reciprocal(1 + e.excess()), e.excess()), e.power - 1);
}

template <class T> MATH_FN T __gocc_cosh(T x) {
  const T mean = __gocc_mean_of_exps(ABS(x), T(1));
  return mean < 1 ? T(1) : mean; // rounding must not leave the function's range
}

template <class T> MATH_FN T __gocc_sinh(T x) {
  if (ABS(x) > T(1.5)) return COPYSIGN(__gocc_mean_of_exps(ABS(x), T(-1)), x);
  return FMA(x * x * __gocc_sinh_polynomial(x * x), x, x);
}

// Away from 0 it is 1 - 2 / (exp(2 |x|) + 1), in which the error of the exponential counts ever less.
MATH_FN float __gocc_tanh(float x) {
  const float a = ABS(x);
  const float near = FMA(a * a * __gocc_tanhf_polynomial(a * a), a, a);
  const float far = FMA(__gocc_estimate_reciprocal(__gocc_estimate_exp2(a * (2 * LOG2E_32)) + 1), -2.0f, 1.0f);
  return COPYSIGN(a < 1 ? near : far, x);
}
MATH_FN double __gocc_tanh(double x) {
  const double a = ABS(x);
  if (!(a > 0.625)) return COPYSIGN(FMA(a * a * __gocc_tanh_polynomial(a * a), a, a), x);
  const __gocc_exponential<double> e = __gocc_split_exp(2 * MIN(a, 32.0), 0.0);
  const double scale = __gocc_two_to<double>(e.power);
  return COPYSIGN(FMA(__gocc_reciprocal(FMA(scale, e.excess(), scale + 1)), -2.0, 1.0), x);
}

// This is log(a + sqrt(a^2 + 1)), with the 1 taken out of the sum, or for a huge a just log(2a).
template <class T> MATH_FN T __gocc_asinh(T x) {
  const T a = ABS(x);
  const bool is_huge = a > T(0x1p60);
  const T excess = FMA(a * __gocc_rough_reciprocal(1 + __gocc_root(FMA(a, a, T(1)))), a, a);
  return COPYSIGN(__gocc_log1p(is_huge ? a : excess) + (is_huge ? NUMBER(LN2) : T(0)), x);
}

template <class T> MATH_FN T __gocc_acosh(T x) {
  const T t = x - 1;
  const bool is_huge = x > T(0x1p60);
  const T excess = x < 1 ? NUMBER(NAN) : t + __gocc_root(FMA(t, t, t + t));
  return __gocc_log1p(is_huge ? x : excess) + (is_huge ? NUMBER(LN2) : T(0));
}

// This is log((1 + a) / (1 - a)) / 2, with the 1 and the greatest term taken out of the quotient.
template <class T> MATH_FN T __gocc_atanh(T x) {
  const T a = ABS(x);
  const T excess = a < 1 ? FMA(a + a, __gocc_quotient(a, 1 - a), a + a) : a == 1 ? NUMBER(INFINITY) : NUMBER(NAN);
  return COPYSIGN(__gocc_log1p(excess) * T(0.5), x);
}
