// The macros that half and bfloat16 share. T is one of the two classes, and P its pair.
#pragma once
#include "shorthand.h"
#define HALF_MEMBER __host__ __device__ __forceinline__
// The class's name is part of a kernel's symbol, so it follows the language.
#ifdef __HIP__
#define HALF_BRAIN __hip_bfloat16
#define HALF_BRAIN2 __hip_bfloat162
#else
#define HALF_BRAIN __nv_bfloat16
#define HALF_BRAIN2 __nv_bfloat162
#endif
#define HALF_TO_INTEGER(name, I, T) \
  ANY_FN I name##_rn(T x) { return __gocc_clamp_to<I>(__builtin_rintf(x.__value())); } \
  ANY_FN I name##_rz(T x) { return __gocc_clamp_to<I>(x.__value()); } \
  ANY_FN I name##_rd(T x) { return __gocc_clamp_to<I>(__builtin_floorf(x.__value())); } \
  ANY_FN I name##_ru(T x) { return __gocc_clamp_to<I>(__builtin_ceilf(x.__value())); }
#define HALF_FROM(name, From, T) \
  ANY_FN constexpr T name##_rn(From x) { return T::__of(__gocc_narrowable<T>(x)); } \
  ANY_FN T name##_rz(From x) { return __gocc_round_toward<T>(__gocc_narrowable<T>(x), 0); } \
  ANY_FN T name##_rd(From x) { return __gocc_round_toward<T>(__gocc_narrowable<T>(x), -1); } \
  ANY_FN T name##_ru(From x) { return __gocc_round_toward<T>(__gocc_narrowable<T>(x), 1); }
#define HALF_BITS(name, T) \
  ANY_FN constexpr short __##name##_as_short(T x) { return x.__x; } \
  ANY_FN constexpr unsigned short __##name##_as_ushort(T x) { return x.__x; } \
  ANY_FN constexpr T __short_as_##name(short bits) { return T::__raw{.x = (unsigned short)bits}; } \
  ANY_FN constexpr T __ushort_as_##name(unsigned short bits) { return T::__raw{.x = bits}; }
#define HALF_FLOATS(name, T) \
  ANY_FN constexpr T __float2##name(float x) { return T::__of(x); } \
  ANY_FN constexpr T __double2##name(double x) { return T::__of(x); } \
  ANY_FN constexpr float __##name##2float(T x) { return x.__value(); }
#define HALF_FLOAT_PAIRS(name, T, P) \
  ANY_FN constexpr P __floats2##name##2_rn(float x, float y) { return P(T::__of(x), T::__of(y)); } \
  ANY_FN constexpr P __float2##name##2_rn(float x) { return __floats2##name##2_rn(x, x); } \
  ANY_FN constexpr P __float22##name##2_rn(float2 v) { return __floats2##name##2_rn(v.x, v.y); } \
  ANY_FN float2 __##name##22float2(P v) { return make_float2(v.x.__value(), v.y.__value()); }
#define HALF_MAKE_PAIR(name, T, P) \
  ANY_FN constexpr P make_##name##2(T x, T y) { return P(x, y); } \
  ANY_FN constexpr P __halves2##name##2(T x, T y) { return P(x, y); } \
  ANY_FN constexpr P __##name##2##name##2(T x) { return P(x, x); }
#define HALF_PICK(part, member, name, T, P) \
  ANY_FN T __##part##2##name(P v) { return v.member; } \
  ANY_FN P __##part##2##name##2(P v) { return P(v.member, v.member); } \
  ANY_FN P __##part##s2##name##2(P a, P b) { return P(a.member, b.member); } \
  ANY_FN float __##part##2float(P v) { return v.member.__value(); }
