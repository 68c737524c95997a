// The macros from which half.h and bfloat16.h make their conversions.
#pragma once
#include "half_shorthand.h"
#define HALF_ROUNDED_TO(name, I, T) \
  ANY_FN I name##_rn(T x) { return __gocc_clamp_to<I>(__builtin_rintf(x.__float())); } \
  ANY_FN I name##_rz(T x) { return __gocc_clamp_to<I>(x.__float()); } \
  ANY_FN I name##_rd(T x) { return __gocc_clamp_to<I>(__gocc_floor(x)); } \
  ANY_FN I name##_ru(T x) { return __gocc_clamp_to<I>(__gocc_ceil(x)); }
#define HALF_ROUNDED_FROM(name, From, T) \
  ANY_FN constexpr T name##_rn(From x) { return T::__of(__gocc_narrowable<T>(x)); } \
  ANY_FN T name##_rz(From x) { return __gocc_round_toward<T>(__gocc_narrowable<T>(x), 0); } \
  ANY_FN T name##_rd(From x) { return __gocc_round_toward<T>(__gocc_narrowable<T>(x), -1); } \
  ANY_FN T name##_ru(From x) { return __gocc_round_toward<T>(__gocc_narrowable<T>(x), 1); }
#define HALF_BITS(name, T) \
  ANY_FN constexpr short __##name##_as_short(T x) { return x.__word(); } \
  ANY_FN constexpr unsigned short __##name##_as_ushort(T x) { return x.__word(); } \
  ANY_FN constexpr T __short_as_##name(short bits) { return T::__with(bits); } \
  ANY_FN constexpr T __ushort_as_##name(unsigned short bits) { return T::__with(bits); }
#define HALF_FLOATS(name, T, of_double) \
  ANY_FN constexpr T __float2##name(float x) { return T::__of(x); } \
  ANY_FN constexpr T __double2##name(double x) { return T::__of(of_double(x)); } \
  ANY_FN constexpr float __##name##2float(T x) { return x.__float(); }
#define HALF_FLOAT_PAIRS(name, T, P, type) \
  ANY_FN constexpr P __floats2##name##2_rn(float x, float y) { \
    HALF_UNFLUSHED(if (!__builtin_is_constant_evaluated()) { \
      HALF_PTX(type, 80, 80, P, "r", "cvt.rn." #type "x2.f32 %0, %2, %1;", "f"(x), "f"(y)) \
    }) \
    return P(T::__of(x), T::__of(y)); \
  } \
  ANY_FN constexpr P __float2##name##2_rn(float x) { return P(T::__of(x), T::__of(x)); } \
  ANY_FN constexpr P __float22##name##2_rn(float2 v) { return __floats2##name##2_rn(v.x, v.y); } \
  ANY_FN float2 __##name##22float2(P v) { return make_float2(v.x.__float(), v.y.__float()); }
#define HALF_MAKE_PAIR(name, T, P) \
  ANY_FN constexpr P make_##name##2(T x, T y) { return P(x, y); } \
  ANY_FN constexpr P __halves2##name##2(T x, T y) { return P(x, y); } \
  ANY_FN constexpr P __##name##2##name##2(T x) { return P(x, x); }
#define HALF_PICK(part, member, name, T, P) \
  ANY_FN T __##part##2##name(P v) { return v.member; } \
  ANY_FN P __##part##2##name##2(P v) { return P(v.member, v.member); } \
  ANY_FN P __##part##s2##name##2(P a, P b) { return P(a.member, b.member); } \
  ANY_FN float __##part##2float(P v) { return v.member.__float(); }
