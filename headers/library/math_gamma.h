// The gamma function and its logarithm. Both follow from gamma(x + 1) = x gamma(x) near 0, from Stirling's series
// further out, and from gamma(x) gamma(-x) = -pi / (x sin(pi x)) for negative x.
#include "math_shorthand.h"

// This is what Stirling's formula lacks of lgamma(a), for a >= 8.
template <class T> MATH_FN T __gocc_stirling_rest(T a) {
  const T r = __gocc_rough_reciprocal(a);
  return r * __gocc_stirling_polynomial(r * r);
}

// Each range gives it as rest + factor log(argument), so that all share one logarithm.
template <class T> MATH_FN T __gocc_positive_lgamma(T a) {
  T rest;
  T factor = 1;
  T argument = 1;
  if (a < T(0.6875)) {
    rest = a * __gocc_lgamma_1_polynomial(a);
    factor = -1;
    argument = a;
  } else if (a < T(1.5)) {
    return FMA(a - 1, __gocc_lgamma_1_polynomial(a - 1), T(0));
  } else if (a < 8) {
#pragma nounroll
    for (; a > T(2.5); a -= 1) argument *= a - 1;
    rest = (a - 2) * __gocc_lgamma_2_polynomial(a - 2);
  } else {
    rest = NUMBER(HALF_LOG_TWO_PI) + __gocc_stirling_rest(a) - a;
    factor = a - T(0.5);
    argument = a;
  }
  return FMA(factor, __gocc_log(argument), rest);
}
template <class T> MATH_OUT_OF_LINE T __gocc_lgamma(T x) {
  const T a = ABS(x);
  if (a == NUMBER(INFINITY)) return a;
  const T positive = __gocc_positive_lgamma(a);
  if (!(x < T(-0x1p-60))) return positive;
  const T sine = ABS(__gocc_sinpi(a));
  return sine == 0 ? NUMBER(INFINITY) : -__gocc_log(__gocc_quotient(a * sine, NUMBER(PI))) - positive;
}

// This multiplies or divides gamma(1 + t) by the numbers between, and keeps what each product drops.
// They start from a power of two that lifts a denormal x.
template <class T> MATH_FN T __gocc_gamma_by_steps(T x) {
  const T lift = BY_TYPE(0x1p32, 0x1p64);
  const T n = RINT(x);
  const T t = x - n;
  if (t == 0 && n <= 0) return x == 0 ? COPYSIGN(NUMBER(INFINITY), x) : NUMBER(NAN);
  __gocc_sum<T> product = {lift, 0};
#pragma nounroll
  for (T k = MIN(n, T(1)); k < MAX(n, T(1)); k += 1) {
    const T high = product.high * (t + k);
    product = {high, FMA(product.low, t + k, FMA(product.high, t + k, -high))};
  }
  const T excess = t * __gocc_tgamma_polynomial(t);
  if (n >= 1) return __gocc_quotient(product.high + product.low, 1 + excess) * (1 / lift);
  return __gocc_reciprocal(product.high + FMA(product.high, excess, product.low)) * lift;
}
// Here gamma(a) = sqrt(2 pi) exp(high + low). The limit on a is past where every result overflows or vanishes.
template <class T> MATH_OUT_OF_LINE T __gocc_tgamma(T x) {
  if (!(ABS(x) >= BY_TYPE(16, 24))) return __gocc_gamma_by_steps(x);
  const T a = MIN(ABS(x), T(BY_TYPE(45, 190)));
  const __gocc_sum<T> log = __gocc_precise_log(a);
  const T product = (a - T(0.5)) * log.high;
  const T head = product - a;
  const T dropped = FMA(a - T(0.5), log.high, -product) + (product - head - a);
  const T tail = FMA(a - T(0.5), log.low, dropped) + __gocc_stirling_rest(a);
  const T high = head + tail;
  const T low = head - high + tail;
  if (x > 0) return __gocc_times_exp(NUMBER(ROOT_TWO_PI), high, low);
  return __gocc_times_exp(__gocc_quotient(NUMBER(ROOT_TWO_PI) / 2, a * __gocc_sinpi(x)), -high, -low);
}
