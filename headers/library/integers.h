// Minimum, maximum and absolute value, the integer intrinsics, and the casts between bit patterns.
#include "shorthand.h"
#define INTEGER_EXTREME(name, op, result, X, Y) ANY_FN result name(X x, Y y) { return (result)x op (result)y ? x : y; }
#define INTEGER_EXTREMES(name, op, T) \
  INTEGER_EXTREME(name, op, T, T, T) \
  INTEGER_EXTREME(name, op, unsigned T, unsigned T, unsigned T) \
  INTEGER_EXTREME(name, op, unsigned T, T, unsigned T) \
  INTEGER_EXTREME(name, op, unsigned T, unsigned T, T)
#define INTEGER_MIN_OR_MAX(name, op) \
  INTEGER_EXTREMES(name, op, int) INTEGER_EXTREMES(name, op, long) INTEGER_EXTREMES(name, op, long long) \
  ANY_FN float name(float x, float y) { return x op y || y != y ? x : y; } \
  ANY_FN double name(double x, double y) { return x op y || y != y ? x : y; } \
  ANY_FN double name(float x, double y) { return x op y || y != y ? x : y; } \
  ANY_FN double name(double x, float y) { return x op y || y != y ? x : y; }
#define INTEGER_NAMED_EXTREMES(name, op) \
  INTEGER_EXTREME(u##name, op, unsigned, unsigned, unsigned) \
  INTEGER_EXTREME(ll##name, op, long long, long long, long long) \
  INTEGER_EXTREME(ull##name, op, unsigned long long, unsigned long long, unsigned long long)
#define INTEGER_PUN(name, To, From) GPU_FN To name(From x) { return __builtin_bit_cast(To, x); }

INTEGER_MIN_OR_MAX(min, <)
#if defined(__HIP__) && defined(__cplusplus)
template <class T> GPU_FN T min(T x, T y) { return x < y ? x : y; }
#endif

INTEGER_MIN_OR_MAX(max, >)
#if defined(__HIP__) && defined(__cplusplus)
template <class T> GPU_FN T max(T x, T y) { return x > y ? x : y; }
#endif

INTEGER_NAMED_EXTREMES(min, <)
INTEGER_NAMED_EXTREMES(max, >)

GPU_FN int abs(int x) { return x < 0 ? -(unsigned)x : x; }
GPU_FN long labs(long x) { return x < 0 ? -(unsigned long)x : x; }
GPU_FN long long llabs(long long x) { return labs(x); }
#ifdef __cplusplus
GPU_FN long abs(long x) { return labs(x); }
GPU_FN long long abs(long long x) { return labs(x); }
GPU_FN float abs(float x) { return __builtin_fabsf(x); }
GPU_FN double abs(double x) { return __builtin_fabs(x); }
#endif

INTEGER_PUN(__float_as_int, int, float)
INTEGER_PUN(__float_as_uint, unsigned, float)
INTEGER_PUN(__int_as_float, float, int)
INTEGER_PUN(__uint_as_float, float, unsigned)

INTEGER_PUN(__double_as_longlong, long long, double)
INTEGER_PUN(__longlong_as_double, double, long long)
GPU_FN int __double2hiint(double x) { return __double_as_longlong(x) >> 32; }
GPU_FN int __double2loint(double x) { return __double_as_longlong(x); }
GPU_FN double __hiloint2double(int high, int low) { return __longlong_as_double((unsigned long long)high << 32 | (unsigned)low); }
