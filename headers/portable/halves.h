// half and bfloat16 as host code uses them: stored, converted, and computed with as floats.
#pragma once
#include "vectors.h"
#ifdef __cplusplus
#include <math.h>

// A format of 16 bits, by how many of them are its fraction's.
template <int Fraction> struct __gocc_small_float {
  static constexpr int bias = (1 << (14 - Fraction)) - 1, infinity = 0x7fff >> Fraction << Fraction;

  static float widen(unsigned short bits) {
    const int exponent = (bits & 0x7fff) >> Fraction, fraction = bits & ((1 << Fraction) - 1);
    float size = ldexpf(float(fraction), 1 - bias - Fraction);
    if ((bits & infinity) == infinity) size = fraction ? NAN : INFINITY;
    else if (exponent > 0) size = ldexpf(float(fraction | 1 << Fraction), exponent - bias - Fraction);
    return bits >> 15 ? -size : size;
  }

  // Rounds to nearest, and a tie to even. A carry out of the fraction goes into the exponent by itself.
  static unsigned short narrow(double x) {
    if (isnan(x)) return 0x7fff;
    const int sign = signbit(x) ? 0x8000 : 0;
    if (fabs(x) >= ldexp(1, bias + 1)) return (unsigned short)(sign | infinity);
    const int exponent = fabs(x) < ldexp(1, 1 - bias) ? 1 - bias : ilogb(x);
    const double scaled = ldexp(fabs(x), Fraction - exponent);
    const int steps = int(scaled - remainder(scaled, 1));
    return (unsigned short)(sign | (((exponent + bias - 1) << Fraction) + steps));
  }
};

#define __gocc_SMALL_FLOAT_OPERATOR(T, op)                                                                  \
  inline T operator op(const T &a, const T &b) { return T(double(float(a)) op double(float(b))); }          \
  inline T &operator op##=(T &a, const T &b) { return a = a op b; }

// The copy constructor of a pair makes it be passed in memory.
#define __gocc_SMALL_FLOAT(T, Pair, Raw, fraction, name, pair_name, pair_copies)                            \
  struct Raw { unsigned short x; };                                                                         \
  struct T {                                                                                                \
    unsigned short __x;                                                                                     \
    T() = default;                                                                                          \
    constexpr T(Raw raw) : __x(raw.x) {}                                                                    \
    template <class Number, class = typename std::enable_if<std::is_arithmetic<Number>::value>::type>       \
    T(Number x) : __x(__gocc_small_float<fraction>::narrow(double(x))) {}                                   \
    constexpr operator Raw() const { return Raw{__x}; }                                                     \
    operator float() const { return __gocc_small_float<fraction>::widen(__x); }                             \
  };                                                                                                        \
  struct alignas(4) Pair {                                                                                  \
    T x, y;                                                                                                 \
    Pair() = default;                                                                                       \
    constexpr Pair(const T &low, const T &high) : x(low), y(high) {}                                        \
    constexpr Pair(const Pair &other) pair_copies                                                           \
    Pair &operator=(const Pair &) = default;                                                                \
  };                                                                                                        \
  __gocc_SMALL_FLOAT_OPERATOR(T, +) __gocc_SMALL_FLOAT_OPERATOR(T, -)                                       \
  __gocc_SMALL_FLOAT_OPERATOR(T, *) __gocc_SMALL_FLOAT_OPERATOR(T, /)                                       \
  inline T operator-(const T &a) { return Raw{(unsigned short)(a.__x ^ 0x8000)}; }                          \
  inline T __float2##name(float x) { return x; }                                                            \
  inline T __float2##name##_rn(float x) { return x; }                                                       \
  inline T __double2##name(double x) { return x; }                                                          \
  inline float __##name##2float(T x) { return x; }                                                          \
  inline unsigned short __##name##_as_ushort(T x) { return x.__x; }                                         \
  inline T __ushort_as_##name(unsigned short bits) { return Raw{bits}; }                                    \
  inline Pair make_##pair_name(T low, T high) { return {low, high}; }                                       \
  inline Pair __floats2##pair_name##_rn(float low, float high) { return {low, high}; }                      \
  inline Pair __float2##pair_name##_rn(float both) { return {both, both}; }                                 \
  inline Pair __float22##pair_name##_rn(float2 v) { return {v.x, v.y}; }                                    \
  inline float2 __##pair_name##2float2(const Pair &v) { return make_float2(v.x, v.y); }                     \
  inline float __low2float(const Pair &v) { return v.x; }                                                   \
  inline float __high2float(const Pair &v) { return v.y; }
#define __gocc_COPIES_ITSELF : x(other.x), y(other.y) {}
#endif
