// The common functions of AMD's OCML, for a build that lacks it. They define what a program only declares, and the
// builtins that no instruction computes.
// Sees: __gocc_lacks_ocml
#include "math_shorthand.h"
#if defined __AMDGCN__ && defined __gocc_lacks_ocml
#define OCML(Result, name, parameters, ...) GPU_FN Result __ocml_##name parameters { return __VA_ARGS__; }
#else
#define OCML(...)
#endif
// A pair such as __ocml_sin_f32 and __ocml_sin_f64. Its result and parameters are macros of the type.
#define OCML_PAIR(Result, name, parameters, ...) \
  OCML(Result(float), name##_f32, parameters(float), __VA_ARGS__) \
  OCML(Result(double), name##_f64, parameters(double), __VA_ARGS__)
#define OCML_1(name) OCML_PAIR(TYPE_ITSELF, name, TAKES_X, __gocc_##name(x))
#define OCML_2(name) OCML_PAIR(TYPE_ITSELF, name, TAKES_XY, __gocc_##name(x, y))

OCML_1(sin)

OCML_1(cos)

OCML_1(tan)

OCML_1(asin)

OCML_1(acos)

OCML_1(atan)

OCML_1(sinh)

OCML_1(cosh)

OCML_1(tanh)

OCML_1(asinh)

OCML_1(acosh)

OCML_1(atanh)

OCML_1(sinpi)

OCML_1(cospi)

OCML_1(exp)

OCML_1(exp2)

OCML_1(exp10)

OCML_1(expm1)

OCML_1(log)

OCML_1(log2)

OCML_1(log10)

OCML_1(log1p)

OCML_1(logb)

OCML_1(cbrt)

OCML_1(rcbrt)

OCML_1(rsqrt)

OCML_1(erf)

OCML_1(erfc)

OCML_1(erfcx)

OCML_1(erfinv)

OCML_1(erfcinv)

OCML_PAIR(TYPE_ITSELF, ncdf, TAKES_X, __gocc_normcdf(x))

OCML_PAIR(TYPE_ITSELF, ncdfinv, TAKES_X, __gocc_normcdfinv(x))

OCML_1(lgamma)

OCML_1(tgamma)

OCML_1(j0)

OCML_1(j1)

OCML_1(y0)

OCML_1(y1)

OCML_PAIR(TYPE_ITSELF, i0, TAKES_X, __gocc_cyl_bessel_i0(x))

OCML_PAIR(TYPE_ITSELF, i1, TAKES_X, __gocc_cyl_bessel_i1(x))

OCML_2(atan2)

OCML_2(hypot)

OCML_2(rhypot)

OCML_2(fmod)

OCML_2(remainder)

OCML_2(fdim)

OCML_2(nextafter)

OCML_2(pow)

OCML_PAIR(TYPE_ITSELF, pown, TAKES_XN, __gocc_powi(x, n))

OCML_PAIR(TYPE_ITSELF, ldexp, TAKES_XN, __gocc_ldexp(x, n))
OCML_PAIR(TYPE_ITSELF, scalbn, TAKES_XN, __gocc_ldexp(x, n))

OCML_PAIR(TYPE_INT, ilogb, TAKES_X, __gocc_ilogb(x))

OCML_PAIR(TYPE_ITSELF, len3, TAKES_XYZ, __gocc_norm3d(x, y, z))
OCML_PAIR(TYPE_ITSELF, rlen3, TAKES_XYZ, __gocc_rnorm3d(x, y, z))
OCML_PAIR(TYPE_ITSELF, len4, TAKES_XYZW, __gocc_norm4d(x, y, z, w))
OCML_PAIR(TYPE_ITSELF, rlen4, TAKES_XYZW, __gocc_rnorm4d(x, y, z, w))

// A second result goes to private memory.
#define OCML_PRIVATE(T) __attribute__((address_space(5))) T *
#define OCML_COSINE(T) (T x, OCML_PRIVATE(T) cosine)
#define OCML_EXPONENT(T) (T x, OCML_PRIVATE(int) exponent)
#define OCML_QUOTIENT(T) (T x, T y, OCML_PRIVATE(int) quotient)
OCML_PAIR(TYPE_ITSELF, sincos, OCML_COSINE, *cosine = __gocc_cos(x), __gocc_sin(x))
OCML_PAIR(TYPE_ITSELF, sincospi, OCML_COSINE, *cosine = __gocc_cospi(x), __gocc_sinpi(x))
OCML_PAIR(TYPE_ITSELF, frexp, OCML_EXPONENT, __gocc_frexp(x, (int *)exponent))
OCML_PAIR(TYPE_ITSELF, remquo, OCML_QUOTIENT, __gocc_remquo(x, y, (int *)quotient))

OCML_PAIR(TYPE_ITSELF, floor, TAKES_X, __builtin_elementwise_floor(x))
OCML_PAIR(TYPE_ITSELF, ceil, TAKES_X, __builtin_elementwise_ceil(x))
OCML_PAIR(TYPE_ITSELF, trunc, TAKES_X, __builtin_elementwise_trunc(x))
OCML_PAIR(TYPE_ITSELF, rint, TAKES_X, __builtin_elementwise_rint(x))
OCML_PAIR(TYPE_ITSELF, nearbyint, TAKES_X, __builtin_elementwise_nearbyint(x))
OCML_PAIR(TYPE_ITSELF, round, TAKES_X, __builtin_elementwise_round(x))
OCML_PAIR(TYPE_ITSELF, sqrt, TAKES_X, __builtin_elementwise_sqrt(x))

OCML_PAIR(TYPE_ITSELF, fabs, TAKES_X, ABS(x))
OCML_PAIR(TYPE_ITSELF, copysign, TAKES_XY, COPYSIGN(x, y))
OCML_PAIR(TYPE_ITSELF, fmin, TAKES_XY, MIN(x, y))
OCML_PAIR(TYPE_ITSELF, fmax, TAKES_XY, MAX(x, y))
OCML_PAIR(TYPE_ITSELF, fma, TAKES_XYZ, FMA(x, y, z))

OCML(_Float16, sin_f16, (_Float16 x), __gocc_sin(float(x)))
OCML(_Float16, cos_f16, (_Float16 x), __gocc_cos(float(x)))
