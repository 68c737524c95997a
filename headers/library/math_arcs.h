// The inverses of the sine, cosine and tangent.
#include "math_shorthand.h"

// This is asin(|x|) up to 9/16, and beyond that acos(|x|) / 2 = asin(sqrt((1 - |x|) / 2)).
template <class T> MATH_FN bool __gocc_is_steep(T x) { return ABS(x) > T(0.5625); }
template <class T> MATH_FN T __gocc_reduced_asin(T x) {
  const T complement = FMA(ABS(x), T(-0.5), T(0.5));
  const T square = __gocc_is_steep(x) ? complement : x * x;
  const T sine = __gocc_is_steep(x) ? __gocc_root(complement) : ABS(x);
  return FMA(square * __gocc_asin_polynomial(square), sine, sine);
}

template <class T> MATH_FN T __gocc_asin(T x) {
  const T angle = __gocc_reduced_asin(x);
  return COPYSIGN(__gocc_is_steep(x) ? FMA(angle, T(-2), NUMBER(PI) / 2) + NUMBER(PI_LOW) / 2 : angle, x);
}

template <class T> MATH_FN T __gocc_acos(T x) {
  const T angle = __gocc_reduced_asin(x);
  if (x > T(0.5625)) return angle + angle;
  const T half = NUMBER(PI) / 2 - (__gocc_is_steep(x) ? angle : COPYSIGN(angle, x)) + NUMBER(PI_LOW) / 2;
  return __gocc_is_steep(x) ? half + half : half;
}

// This is atan(q) for q in [0, 1].
template <class T> MATH_FN T __gocc_reduced_atan(T q) {
  const T square = q * q;
  return FMA(square * __gocc_atan_polynomial(square), q, q);
}

template <class T> MATH_FN T __gocc_atan(T x) {
  const bool is_steep = ABS(x) > 1;
  const T angle = __gocc_reduced_atan(is_steep ? __gocc_rough_reciprocal(MIN(ABS(x), T(0x1p60))) : ABS(x));
  return COPYSIGN(is_steep ? NUMBER(PI) / 2 - angle + NUMBER(PI_LOW) / 2 : angle, x);
}

// The scale keeps the reciprocal of the larger part and the remainder of the quotient away from the denormals.
template <class T> MATH_FN T __gocc_atan2(T y, T x) {
  const T smaller = MIN(ABS(x), ABS(y));
  const T larger = MAX(ABS(x), ABS(y));
  const T scale = larger > T(BY_TYPE(0x1p64, 0x1p512)) ? T(BY_TYPE(0x1p-32, 0x1p-128)) : T(BY_TYPE(0x1p32, 0x1p128));
  T q = __gocc_quotient(smaller * scale, larger * scale);
  if (q != q) q = smaller == NUMBER(INFINITY) ? 1 : 0; // the larger part is 0 or infinite
  T angle = __gocc_reduced_atan(q);
  const bool is_steep = ABS(y) > ABS(x);
  const bool is_left = __gocc_top(x) & SIGN_BIT;
  const T half_turns = is_steep ? T(0.5) : is_left ? T(1) : T(0);
  angle = FMA(half_turns, NUMBER(PI_LOW), FMA(half_turns, NUMBER(PI), is_steep == is_left ? angle : -angle));
  return __builtin_isunordered(x, y) ? x + y : COPYSIGN(angle, y);
}
