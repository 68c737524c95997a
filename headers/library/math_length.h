// The lengths of vectors, and their reciprocals. The parts are scaled by the largest, so that no square that matters
// overflows or vanishes. An infinite part counts for more than a NaN.
#include "math_shorthand.h"

// down takes the largest part to below 4, and to 1 or more unless it is denormal. up is the reciprocal of that.
template <class T> struct __gocc_scales { T down, up; };
template <class T> MATH_FN __gocc_scales<T> __gocc_scales_for(T largest) {
  const unsigned unit = 1 << EXPONENT_PLACE;
  const unsigned field = MIN(MAX(__gocc_top(largest) & -unit, unit), (2 * EXPONENT_BIAS - 1) * unit);
  return {__gocc_with_top(T(0), 2 * EXPONENT_BIAS * unit - field), __gocc_with_top(T(0), field)};
}

// A sum of the squares of scaled parts. For the reciprocal of a double it is exact, as that has the tightest bound:
// it starts from 128, so that what each addition drops can be found by one subtraction.
template <class T, bool is_reciprocal> struct __gocc_squares {
  static constexpr bool is_exact = is_reciprocal && sizeof(T) == 8;
  static constexpr int start = is_exact ? 128 : 0;
  __gocc_scales<T> scales;
  T high, low;
  __device__ __forceinline__ MATH_AS_WRITTEN void add(T part) {
    const T x = part * scales.down;
    const T sum = FMA(x, x, high);
    if (is_exact) low += FMA(x, x, high - sum);
    high = sum;
  }
  __device__ __forceinline__ MATH_AS_WRITTEN T result(T largest) const {
    if (largest == NUMBER(INFINITY)) return is_reciprocal ? T(0) : largest;
    if (!is_reciprocal) return __gocc_root(high) * scales.up;
    const T head = high - start;
    const T sum = is_exact ? head + low : high;
    if (sum == 0) return NUMBER(INFINITY);
    const T r = T(float(__gocc_estimate_rsqrt(sum))); // so short that its square is exact in a double
    const T square = r * r;
    const T e = FMA(-head, square, T(1)) - (is_exact ? low * square : head * FMA(r, r, -square));
    return FMA(is_exact ? FMA(e, T(0.375), T(0.5)) : T(0.5), e * r, r) * scales.down;
  }
};

// The parts beyond the count are ignored.
template <bool is_reciprocal, int count, class T> MATH_FN T __gocc_length(T x, T y, T z, T w) {
  T largest = MAX(ABS(x), ABS(y));
  if (count > 2) largest = MAX(largest, ABS(z));
  if (count > 3) largest = MAX(largest, ABS(w));
  typedef __gocc_squares<T, is_reciprocal> Squares;
  Squares squares = {__gocc_scales_for(largest), Squares::start, 0};
  squares.add(x);
  squares.add(y);
  if (count > 2) squares.add(z);
  if (count > 3) squares.add(w);
  return squares.result(largest);
}

template <class T> MATH_FN T __gocc_hypot(T x, T y) { return __gocc_length<false, 2>(x, y, x, x); }
template <class T> MATH_FN T __gocc_rhypot(T x, T y) { return __gocc_length<true, 2>(x, y, x, x); }
template <class T> MATH_FN T __gocc_norm3d(T x, T y, T z) { return __gocc_length<false, 3>(x, y, z, x); }
template <class T> MATH_FN T __gocc_rnorm3d(T x, T y, T z) { return __gocc_length<true, 3>(x, y, z, x); }
template <class T> MATH_FN T __gocc_norm4d(T x, T y, T z, T w) { return __gocc_length<false, 4>(x, y, z, w); }
template <class T> MATH_FN T __gocc_rnorm4d(T x, T y, T z, T w) { return __gocc_length<true, 4>(x, y, z, w); }

template <bool is_reciprocal, class T> MATH_FN T __gocc_length_of(int count, const T *parts) {
  T largest = 0;
  for (int i = 0; i < count; ++i) largest = MAX(largest, ABS(parts[i]));
  typedef __gocc_squares<T, is_reciprocal> Squares;
  Squares squares = {__gocc_scales_for(largest), Squares::start, 0};
  for (int i = 0; i < count; ++i) squares.add(parts[i]);
  return squares.result(largest);
}
template <class T> MATH_FN T __gocc_norm(int count, const T *parts) { return __gocc_length_of<false>(count, parts); }
template <class T> MATH_FN T __gocc_rnorm(int count, const T *parts) { return __gocc_length_of<true>(count, parts); }
