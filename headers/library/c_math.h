// The host's functions of <math.h>. Each line declares the forms for double, float and long double.
#include "../include/__gocc_host.h"
#define C_MATH(shape, name, ...) \
  C_HOST shape(double, name, __VA_ARGS__) noexcept; \
  C_HOST shape(float, name##f, __VA_ARGS__) noexcept; \
  C_HOST shape(long double, name##l, __VA_ARGS__) noexcept;
#define C_UNARY(T, name, ...) T name(T)
#define C_BINARY(T, name, ...) T name(T, T)
#define C_TERNARY(T, name, ...) T name(T, T, T)
#define C_GIVING(T, name, Result) Result name(T)
#define C_TAKING(T, name, Second) T name(T, Second)
#define C_MODF(T, name, ...) T name(T, T *)
#define C_REMQUO(T, name, ...) T name(T, T, int *)
#define C_SINCOS(T, name, ...) void name(T, T *, T *)
#define C_BESSEL(T, name, ...) T name(int, T)
#define C_NAN(T, name, ...) T name(const char *)

typedef float float_t;
typedef double double_t;

C_MATH(C_UNARY, acos)

C_MATH(C_UNARY, acosh)

C_MATH(C_UNARY, asin)

C_MATH(C_UNARY, asinh)

C_MATH(C_UNARY, atan)

C_MATH(C_UNARY, atanh)

C_MATH(C_UNARY, cbrt)

C_MATH(C_UNARY, ceil)

C_MATH(C_UNARY, cos)

C_MATH(C_UNARY, cosh)

C_MATH(C_UNARY, erf)

C_MATH(C_UNARY, erfc)

C_MATH(C_UNARY, exp)

C_MATH(C_UNARY, exp2)

C_MATH(C_UNARY, expm1)

C_MATH(C_UNARY, fabs)

C_MATH(C_UNARY, floor)

C_MATH(C_UNARY, lgamma)

C_MATH(C_UNARY, log)

C_MATH(C_UNARY, log10)

C_MATH(C_UNARY, log1p)

C_MATH(C_UNARY, log2)

C_MATH(C_UNARY, logb)

C_MATH(C_UNARY, nearbyint)

C_MATH(C_UNARY, rint)

C_MATH(C_UNARY, round)

C_MATH(C_UNARY, sin)

C_MATH(C_UNARY, sinh)

C_MATH(C_UNARY, sqrt)

C_MATH(C_UNARY, tan)

C_MATH(C_UNARY, tanh)

C_MATH(C_UNARY, tgamma)

C_MATH(C_UNARY, trunc)

C_MATH(C_UNARY, exp10)

C_MATH(C_UNARY, j0)

C_MATH(C_UNARY, j1)

C_MATH(C_UNARY, y0)

C_MATH(C_UNARY, y1)

C_MATH(C_BINARY, atan2)

C_MATH(C_BINARY, copysign)

C_MATH(C_BINARY, fdim)

C_MATH(C_BINARY, fmax)

C_MATH(C_BINARY, fmin)

C_MATH(C_BINARY, fmod)

C_MATH(C_BINARY, hypot)

C_MATH(C_BINARY, nextafter)

C_MATH(C_BINARY, pow)

C_MATH(C_BINARY, remainder)

C_MATH(C_GIVING, ilogb, int)

C_MATH(C_GIVING, lrint, long)

C_MATH(C_GIVING, lround, long)

C_MATH(C_GIVING, llrint, long long)

C_MATH(C_GIVING, llround, long long)

C_MATH(C_TAKING, frexp, int *)

C_MATH(C_TAKING, ldexp, int)

C_MATH(C_TAKING, scalbn, int)

C_MATH(C_TAKING, scalbln, long)

C_MATH(C_TAKING, nexttoward, long double)

C_MATH(C_TERNARY, fma)

C_MATH(C_MODF, modf)

C_MATH(C_REMQUO, remquo)

C_MATH(C_SINCOS, sincos)

C_MATH(C_BESSEL, jn)

C_MATH(C_BESSEL, yn)

C_MATH(C_NAN, nan)

enum { FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL, FP_NORMAL };

C_MATH(C_GIVING, __isnan, int)
C_MATH(C_GIVING, __isinf, int)
C_MATH(C_GIVING, __finite, int)
C_MATH(C_GIVING, __signbit, int)
