// The math functions whose results are exact: exponents, remainders and neighbours.
#include "math_shorthand.h"

// A factor other than the last is below 1 only if the last is tiny. So no result but 0 is rounded twice.
template <class T> MATH_FN T __gocc_ldexp(T x, int n) {
  const int least = 1 - EXPONENT_BIAS;
  const int last = MIN(MAX(n, least), EXPONENT_BIAS);
  const int middle = MIN(MAX(n - last, least), EXPONENT_BIAS);
  const int first = MIN(MAX(n - last - middle, least), EXPONENT_BIAS);
  return x * __gocc_two_to<T>(first) * __gocc_two_to<T>(middle) * __gocc_two_to<T>(last);
}

template <class T> MATH_FN T __gocc_frexp(T x, int *exponent) {
  const __gocc_fields<T> fields = __gocc_fields_of(x);
  const bool is_ordinary = __gocc_is_finite_nonzero(x);
  *exponent = is_ordinary ? fields.exponent + 1 : 0;
  return is_ordinary ? COPYSIGN(fields.mantissa * T(0.5), x) : x + x;
}

// The vendors differ for a NaN.
template <class T> MATH_FN int __gocc_ilogb(T x) {
  if (__gocc_is_finite_nonzero(x)) return __gocc_fields_of(x).exponent;
  return BY_TARGET(ABS(x) > 0, x != 0) ? __INT_MAX__ : -__INT_MAX__ - 1;
}

template <class T> MATH_FN T __gocc_logb(T x) {
  if (__gocc_is_finite_nonzero(x)) return T(__gocc_fields_of(x).exponent);
  return x == 0 ? -NUMBER(INFINITY) : x * x;
}

template <class T> MATH_FN T __gocc_fdim(T x, T y) { return x <= y ? T(0) : x - y; }

template <class Bits, class T> MATH_FN T __gocc_neighbor(T x, T y) {
  if (__builtin_isunordered(x, y)) return x + y;
  if (x == y) return y;
  if (x == 0) return __builtin_bit_cast(T, Bits(y > 0 ? 1 : ~(~Bits(0) >> 1) + 1));
  return __builtin_bit_cast(T, Bits(__builtin_bit_cast(Bits, x) + ((x < y) == (x > 0) ? 1 : -1)));
}
MATH_FN float __gocc_nextafter(float x, float y) { return __gocc_neighbor<unsigned>(x, y); }
MATH_FN double __gocc_nextafter(double x, double y) { return __gocc_neighbor<unsigned long long>(x, y); }

// |x| = (quotient divisor + rest) 2^exponent, with |y| = divisor 2^exponent and |rest| < divisor.
// The quotient has only its low bits.
template <class T> struct __gocc_division {
  T rest, divisor;
  int exponent;
  unsigned quotient;
};
// This is long division for 0 < |y| <= |x|. Each digit is as long as the reciprocal allows, and its remainder is exact.
template <class T> MATH_FN __gocc_division<T> __gocc_long_division(T x, T y) {
  const __gocc_fields<T> above = __gocc_fields_of(x);
  const __gocc_fields<T> below = __gocc_fields_of(y);
  const T reciprocal = __gocc_rough_reciprocal(below.mantissa);
  T rest = above.mantissa;
  unsigned quotient = 0;
  int bits = above.exponent - below.exponent;
#pragma nounroll
  do {
    const int step = MIN(bits, BY_TYPE(19, 48));
    rest *= __gocc_two_to<T>(step);
    const T shifted = FMA(rest, reciprocal, NUMBER(ROUNDER));
    rest = FMA(NUMBER(ROUNDER) - shifted, below.mantissa, rest);
    quotient = (step < 32 ? quotient << step : 0) + __gocc_integer_in(shifted);
    bits -= step;
  } while (bits > 0);
  return {rest, below.mantissa, below.exponent, quotient};
}

template <class T> MATH_FN T __gocc_fmod(T x, T y) {
  if (!(ABS(x) < NUMBER(INFINITY) && ABS(y) > 0)) return NUMBER(NAN);
  if (ABS(x) < ABS(y)) return x;
  const __gocc_division<T> d = __gocc_long_division(x, y);
  return COPYSIGN(__gocc_times_two_to(d.rest < 0 ? d.rest + d.divisor : d.rest, d.exponent), x);
}

// The quotient is the nearest integer, or the even one of two. Its sign and last three bits are stored.
template <class T> MATH_FN T __gocc_remquo(T x, T y, int *quotient) {
  *quotient = 0;
  if (!(ABS(x) < NUMBER(INFINITY) && ABS(y) > 0)) return NUMBER(NAN);
  __gocc_division<T> d = {ABS(x), ABS(y), 0, 0};
  if (ABS(x) >= ABS(y)) d = __gocc_long_division(x, y);
  const T twice = 2 * ABS(d.rest);
  if (twice > d.divisor || (twice == d.divisor && d.quotient & 1)) {
    d.quotient += d.rest < 0 ? -1 : 1;
    d.rest -= COPYSIGN(d.divisor, d.rest);
  }
  const int last_bits = d.quotient & 7;
  *quotient = (__gocc_top(x) ^ __gocc_top(y)) & SIGN_BIT ? -last_bits : last_bits;
  return __gocc_times_two_to(d.rest, d.exponent) * COPYSIGN(T(1), x);
}
template <class T> MATH_FN T __gocc_remainder(T x, T y) {
  int quotient;
  return __gocc_remquo(x, y, &quotient);
}

// The payload of a NaN is the number in the string, as strtoull reads it.
MATH_FN unsigned long long __gocc_nan_payload(const char *text) {
  unsigned base = *text != '0' ? 10 : (text[1] | 32) == 'x' ? (text += 2, 16) : 8;
  unsigned long long payload = 0;
  for (; *text; ++text) {
    unsigned digit = *text <= '9' ? *text - '0' : *text >= 'A' ? (*text | 32) - 'a' + 10 : base;
    if (digit >= base) return 0;
    payload = payload * base + digit;
  }
  return payload;
}
MATH_FN float __gocc_nanf(const char *text) {
  return __builtin_bit_cast(float, unsigned(0x7fc00000 | (__gocc_nan_payload(text) & 0x3fffff)));
}
MATH_FN double __gocc_nan(const char *text) {
  return __builtin_bit_cast(double, 0x7ff8ull << 48 | __gocc_nan_payload(text) << 13 >> 13);
}
