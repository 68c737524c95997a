// The math functions of the device, under their public names. What is not an instruction or two comes from the files
// math_*.h, or on AMD's GPUs from OCML if the build has it.
// Sees: __CLANG_GPU_APPROX_TRANSCENDENTALS__ __gocc_lacks_ocml
#include "shorthand.h"
#if defined __AMDGCN__ && !defined __gocc_lacks_ocml
#define MATH_FROM_OCML
#define MATH_CALLEE(name, ocml, type) __ocml_##ocml##_##type
#define MATH_IMPORTS(Result, ocml, parameters) \
  extern "C" __device__ __attribute__((const)) Result(float) __ocml_##ocml##_f32 parameters(float); \
  extern "C" __device__ __attribute__((const)) Result(double) __ocml_##ocml##_f64 parameters(double);
// OCML returns a second result through a pointer to private memory.
#define MATH_LOCAL(T) __attribute__((address_space(5))) T *
#else
#define MATH_CALLEE(name, ocml, type) __gocc_##name
#define MATH_IMPORTS(Result, ocml, parameters)
#endif
// These add C++'s overloads to a pair such as sinf and sin. Integers and mixed arguments count as double.
#define MATH_OVERLOADS_1(name) MATH_OVERLOADS_WITH_RESULT(name, float, double)
#define MATH_OVERLOADS_WITH_RESULT(name, Single, Double) CXX_ONLY( \
  GPU_FN Single name(float x) { return name##f(x); } \
  template <class X, class = __gocc_numbers<X>> GPU_FN Double name(X x) { return name((double)x); })
#define MATH_OVERLOADS_2(name) CXX_ONLY( \
  GPU_FN float name(float x, float y) { return name##f(x, y); } \
  template <class X, class Y, class = __gocc_numbers<X, Y>> GPU_FN double name(X x, Y y) { return name((double)x, (double)y); })
#define MATH_FOR_INTEGERS(Result, name, parameters, arguments) CXX_ONLY( \
  template <class X, class = typename __gocc_when<__is_integral(X)>::type> \
  GPU_FN Result name parameters { return name arguments; })
#define MATH_BUILTIN_1(name) \
  GPU_FN float name##f(float x) { return __builtin_##name##f(x); } \
  GPU_FN double name(double x) { return __builtin_##name(x); } \
  MATH_OVERLOADS_1(name)
#define MATH_BUILTIN_2(name) \
  GPU_FN float name##f(float x, float y) { return __builtin_##name##f(x, y); } \
  GPU_FN double name(double x, double y) { return __builtin_##name(x, y); } \
  MATH_OVERLOADS_2(name)
// A pair that calls a library. Its parameters are a macro of the type.
#define MATH_PAIR(name, ocml, parameters, arguments) \
  MATH_IMPORTS(TYPE_ITSELF, ocml, parameters) \
  GPU_FN float name##f parameters(float) { return MATH_CALLEE(name, ocml, f32) arguments; } \
  GPU_FN double name parameters(double) { return MATH_CALLEE(name, ocml, f64) arguments; }
// Under fast math, choose picks the intrinsic for float. HIP does that for fewer functions than CUDA.
#define MATH_OR_APPROXIMATE(name, choose, parameters, arguments) \
  MATH_IMPORTS(TYPE_ITSELF, name, parameters) \
  GPU_FN float name##f parameters(float) { return choose(__##name##f, MATH_CALLEE(name, name, f32)) arguments; } \
  GPU_FN double name parameters(double) { return MATH_CALLEE(name, name, f64) arguments; }
#define MATH_ACCURATE(approximate, accurate) accurate
#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
#define MATH_CHOICE(approximate, accurate) approximate
#else
#define MATH_CHOICE MATH_ACCURATE
#endif
#ifdef HIP_ON_AMD
#define MATH_CUDA_CHOICE MATH_ACCURATE
#else
#define MATH_CUDA_CHOICE MATH_CHOICE
#endif
#define MATH_LIBRARY_1(name) MATH_PAIR(name, name, TAKES_X, (x)) MATH_OVERLOADS_1(name)
// HIP has no overloads for what is not in <cmath>, so there rsqrt of a float is a double.
#define MATH_EXTRA_OVERLOADS(name) CUDA_OVERLOAD(MATH_OVERLOADS_1(name))
#define MATH_EXTRA(name, ocml) MATH_PAIR(name, ocml, TAKES_X, (x)) MATH_EXTRA_OVERLOADS(name)
#define MATH_LIBRARY_2(name) MATH_PAIR(name, name, TAKES_XY, (x, y)) MATH_OVERLOADS_2(name)
#define MATH_LIBRARY_3(name, ocml) MATH_PAIR(name, ocml, TAKES_XYZ, (x, y, z))
#define MATH_LIBRARY_4(name, ocml) MATH_PAIR(name, ocml, TAKES_XYZW, (x, y, z, w))
#define MATH_TO_INTEGER(name, result, rounding) \
  GPU_FN result name##f(float x) { return __float2ll_rz(rounding##f(x)); } \
  GPU_FN result name(double x) { return __double2ll_rz(rounding(x)); } \
  MATH_OVERLOADS_WITH_RESULT(name, result, result)
#ifdef MATH_FROM_OCML
#define MATH_SINE_AND_COSINE(name, T, base, type) \
  extern "C" __device__ T __ocml_##base##_##type(T, MATH_LOCAL(T)); \
  GPU_FN void name(T x, T *sine, T *cosine) { T c; *sine = __ocml_##base##_##type(x, (MATH_LOCAL(T))&c); *cosine = c; }
#define MATH_REMQUO(name, T, type) \
  extern "C" __device__ T __ocml_remquo_##type(T, T, MATH_LOCAL(int)); \
  GPU_FN T name(T x, T y, int *quotient) { \
    int q; \
    T rest = __ocml_remquo_##type(x, y, (MATH_LOCAL(int))&q); \
    *quotient = q; \
    return rest; \
  }
#else
#define MATH_SINE_AND_COSINE(name, T, base, type) GPU_FN void name(T x, T *sine, T *cosine) { __gocc_##base(x, sine, cosine); }
#define MATH_REMQUO(name, T, type) GPU_FN T name(T x, T y, int *quotient) { return __gocc_remquo(x, y, quotient); }
#endif
#define MATH_TRUTH BY_LANGUAGE(int, bool)
#define MATH_TEST(name, ...) \
  GPU_FN bool name(float x) { return __VA_ARGS__; } \
  GPU_FN bool name(double x) { return __VA_ARGS__; } \
  template <class X, class = __gocc_numbers<X>> GPU_FN bool name(X x) { return name((double)x); }
#define MATH_COMPARISON(name, ...) \
  template <class X, class Y, class = __gocc_numbers<X, Y>> GPU_FN bool name(X x, Y y) { return __VA_ARGS__; }

template <class X, class Y = X, class Z = X>
using __gocc_numbers = typename __gocc_when<__is_arithmetic(X) && __is_arithmetic(Y) && __is_arithmetic(Z)>::type;

MATH_BUILTIN_1(fabs)

MATH_BUILTIN_1(floor)

MATH_BUILTIN_1(ceil)

MATH_BUILTIN_1(trunc)

MATH_BUILTIN_1(rint)

MATH_BUILTIN_1(nearbyint)

MATH_BUILTIN_1(round)

MATH_BUILTIN_1(sqrt)

MATH_BUILTIN_2(fmin)

MATH_BUILTIN_2(fmax)

MATH_BUILTIN_2(copysign)

MATH_OR_APPROXIMATE(sin, MATH_CHOICE, TAKES_X, (x))
MATH_OVERLOADS_1(sin)

MATH_OR_APPROXIMATE(cos, MATH_CHOICE, TAKES_X, (x))
MATH_OVERLOADS_1(cos)

MATH_OR_APPROXIMATE(tan, MATH_CUDA_CHOICE, TAKES_X, (x))
MATH_OVERLOADS_1(tan)

MATH_LIBRARY_1(asin)

MATH_LIBRARY_1(acos)

MATH_LIBRARY_1(atan)

MATH_LIBRARY_1(sinh)

MATH_LIBRARY_1(cosh)

#if defined(__NVPTX__) && __CUDA_ARCH__ >= 750
MATH_OR_APPROXIMATE(tanh, MATH_CHOICE, TAKES_X, (x))
MATH_OVERLOADS_1(tanh)
#else
MATH_LIBRARY_1(tanh)
#endif

MATH_LIBRARY_1(asinh)

MATH_LIBRARY_1(acosh)

MATH_LIBRARY_1(atanh)

MATH_EXTRA(sinpi, sinpi)

MATH_EXTRA(cospi, cospi)

MATH_OR_APPROXIMATE(exp, MATH_CUDA_CHOICE, TAKES_X, (x))
MATH_OVERLOADS_1(exp)

MATH_LIBRARY_1(exp2)

MATH_OR_APPROXIMATE(exp10, MATH_CUDA_CHOICE, TAKES_X, (x))
MATH_EXTRA_OVERLOADS(exp10)

MATH_LIBRARY_1(expm1)

MATH_OR_APPROXIMATE(log, MATH_CHOICE, TAKES_X, (x))
MATH_OVERLOADS_1(log)

MATH_OR_APPROXIMATE(log2, MATH_CHOICE, TAKES_X, (x))
MATH_OVERLOADS_1(log2)

MATH_OR_APPROXIMATE(log10, MATH_CUDA_CHOICE, TAKES_X, (x))
MATH_OVERLOADS_1(log10)

MATH_LIBRARY_1(log1p)

MATH_LIBRARY_1(logb)

MATH_LIBRARY_1(cbrt)

MATH_EXTRA(rcbrt, rcbrt)

MATH_EXTRA(rsqrt, rsqrt)

MATH_LIBRARY_1(erf)

MATH_LIBRARY_1(erfc)

MATH_EXTRA(erfcx, erfcx)

MATH_EXTRA(erfinv, erfinv)

MATH_EXTRA(erfcinv, erfcinv)

MATH_LIBRARY_1(lgamma)

MATH_LIBRARY_1(tgamma)

MATH_EXTRA(j0, j0)

MATH_EXTRA(j1, j1)

MATH_EXTRA(y0, y0)

MATH_EXTRA(y1, y1)

MATH_EXTRA(normcdf, ncdf)

MATH_EXTRA(normcdfinv, ncdfinv)

MATH_EXTRA(cyl_bessel_i0, i0)

MATH_EXTRA(cyl_bessel_i1, i1)

MATH_LIBRARY_2(atan2)

MATH_LIBRARY_2(hypot)

MATH_PAIR(rhypot, rhypot, TAKES_XY, (x, y))

MATH_LIBRARY_2(fmod)

MATH_LIBRARY_2(remainder)

MATH_LIBRARY_2(fdim)

MATH_LIBRARY_2(nextafter)

MATH_OR_APPROXIMATE(pow, MATH_CUDA_CHOICE, TAKES_XY, (x, y))
MATH_OVERLOADS_2(pow)
// HIP keeps the overloads of C++98. In CUDA, as in C++11, an integer counts as a double.
#ifdef __HIP__
CXX_ONLY(GPU_FN float pow(float x, int n) { return powif(x, n); })
CXX_ONLY(GPU_FN double pow(double x, int n) { return powi(x, n); })
#endif

MATH_PAIR(powi, pown, TAKES_XN, (x, n))

GPU_FN float nexttowardf(float x, double y) {
  return x == y || y != y ? (float)y : nextafterf(x, x < y ? __builtin_inff() : -__builtin_inff());
}
GPU_FN double nexttoward(double x, double y) { return nextafter(x, y); }
CXX_ONLY(GPU_FN float nexttoward(float x, double y) { return nexttowardf(x, y); })
MATH_FOR_INTEGERS(double, nexttoward, (X x, double y), ((double)x, y))

MATH_LIBRARY_3(norm3d, len3)
MATH_LIBRARY_3(rnorm3d, rlen3)

MATH_LIBRARY_4(norm4d, len4)
MATH_LIBRARY_4(rnorm4d, rlen4)

MATH_TO_INTEGER(lrint, long, rint)

MATH_TO_INTEGER(llrint, long long, rint)

MATH_TO_INTEGER(lround, long, round)

MATH_TO_INTEGER(llround, long long, round)

GPU_FN float fmaf(float x, float y, float z) { return __builtin_fmaf(x, y, z); }
GPU_FN double fma(double x, double y, double z) { return __builtin_fma(x, y, z); }
#ifdef __cplusplus
GPU_FN float fma(float x, float y, float z) { return fmaf(x, y, z); }
template <class X, class Y, class Z, class = __gocc_numbers<X, Y, Z>> GPU_FN double fma(X x, Y y, Z z) { return __builtin_fma(x, y, z); }
#ifdef __HIP__
GPU_FN _Float16 fma(_Float16 x, _Float16 y, _Float16 z) { return __builtin_fmaf16(x, y, z); }
#endif
#endif

GPU_FN float fdividef(float x, float y) { return MATH_CHOICE(__fdividef(x, y), x / y); }
GPU_FN double fdivide(double x, double y) { return x / y; }

MATH_SINE_AND_COSINE(__gocc_accurate_sincosf, float, sincos, f32)
GPU_FN void sincosf(float x, float *sine, float *cosine) { MATH_CUDA_CHOICE(__sincosf, __gocc_accurate_sincosf)(x, sine, cosine); }
MATH_SINE_AND_COSINE(sincos, double, sincos, f64)
CXX_ONLY(GPU_FN void sincos(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); })

MATH_SINE_AND_COSINE(sincospif, float, sincospi, f32)
MATH_SINE_AND_COSINE(sincospi, double, sincospi, f64)
CXX_ONLY(GPU_FN void sincospi(float x, float *sine, float *cosine) { sincospif(x, sine, cosine); })

MATH_REMQUO(remquof, float, f32)
MATH_REMQUO(remquo, double, f64)
CXX_ONLY(GPU_FN float remquo(float x, float y, int *quotient) { return remquof(x, y, quotient); })
CXX_ONLY(template <class X, class Y, class = __gocc_numbers<X, Y>> GPU_FN double remquo(X x, Y y, int *quotient) {
  return remquo((double)x, (double)y, quotient);
})

MATH_IMPORTS(TYPE_INT, ilogb, TAKES_X)
GPU_FN int ilogbf(float x) { return MATH_CALLEE(ilogb, ilogb, f32)(x); }
GPU_FN int ilogb(double x) { return MATH_CALLEE(ilogb, ilogb, f64)(x); }
MATH_OVERLOADS_WITH_RESULT(ilogb, int, int)

#ifdef __NVPTX__
MATH_PAIR(ldexp, ldexp, TAKES_XN, (x, n))
#else
GPU_FN float ldexpf(float x, int n) { return __builtin_amdgcn_ldexpf(x, n); }
GPU_FN double ldexp(double x, int n) { return __builtin_amdgcn_ldexp(x, n); }
#endif
CXX_ONLY(GPU_FN float ldexp(float x, int n) { return ldexpf(x, n); })
MATH_FOR_INTEGERS(double, ldexp, (X x, int n), ((double)x, n))

GPU_FN float scalbnf(float x, int n) { return ldexpf(x, n); }
GPU_FN double scalbn(double x, int n) { return ldexp(x, n); }
GPU_FN float scalblnf(float x, long n) { return ldexpf(x, max(-0x7fffffffL, min(n, 0x7fffffffL))); }
GPU_FN double scalbln(double x, long n) { return ldexp(x, (int)max(-0x7fffffffL, min(n, 0x7fffffffL))); }
CXX_ONLY(GPU_FN float scalbn(float x, int n) { return scalbnf(x, n); })
CXX_ONLY(GPU_FN float scalbln(float x, long n) { return scalblnf(x, n); })
MATH_FOR_INTEGERS(double, scalbn, (X x, int n), ((double)x, n))
MATH_FOR_INTEGERS(double, scalbln, (X x, long n), ((double)x, n))

#ifdef __NVPTX__
GPU_FN float frexpf(float x, int *exponent) { return __gocc_frexp(x, exponent); }
GPU_FN double frexp(double x, int *exponent) { return __gocc_frexp(x, exponent); }
#else
GPU_FN float frexpf(float x, int *exponent) {
  *exponent = __builtin_amdgcn_frexp_expf(x);
  return __builtin_amdgcn_frexp_mantf(x);
}
GPU_FN double frexp(double x, int *exponent) {
  *exponent = __builtin_amdgcn_frexp_exp(x);
  return __builtin_amdgcn_frexp_mant(x);
}
#endif
CXX_ONLY(GPU_FN float frexp(float x, int *exponent) { return frexpf(x, exponent); })
MATH_FOR_INTEGERS(double, frexp, (X x, int *exponent), ((double)x, exponent))

GPU_FN float modff(float x, float *whole) { *whole = truncf(x); return copysignf(isinf(x) ? 0 : x - truncf(x), x); }
GPU_FN double modf(double x, double *whole) { *whole = trunc(x); return copysign(isinf(x) ? 0 : x - trunc(x), x); }
CXX_ONLY(GPU_FN float modf(float x, float *whole) { return modff(x, whole); })

// OCML has none of these, nor of the next four.
GPU_FN float jnf(int n, float x) { return __gocc_jn(n, x); }
GPU_FN double jn(int n, double x) { return __gocc_jn(n, x); }
GPU_FN float ynf(int n, float x) { return __gocc_yn(n, x); }
GPU_FN double yn(int n, double x) { return __gocc_yn(n, x); }
CUDA_OVERLOAD(GPU_FN float jn(int n, float x) { return jnf(n, x); })
CUDA_OVERLOAD(GPU_FN float yn(int n, float x) { return ynf(n, x); })

GPU_FN float normf(int count, const float *v) { return __gocc_norm(count, v); }
GPU_FN double norm(int count, const double *v) { return __gocc_norm(count, v); }
GPU_FN float rnormf(int count, const float *v) { return __gocc_rnorm(count, v); }
GPU_FN double rnorm(int count, const double *v) { return __gocc_rnorm(count, v); }

GPU_FN float nanf(const char *text) { return __gocc_nanf(text); }
GPU_FN double nan(const char *text) { return __gocc_nan(text); }

MATH_TEST(isnan, x != x)

MATH_TEST(isinf, fabs(x) == __builtin_inff())

MATH_TEST(isfinite, fabs(x) < __builtin_inff())

MATH_TEST(isnormal, isfinite(x) && fabs(x) >= (decltype(x))(sizeof x == 4 ? __FLT_MIN__ : __DBL_MIN__))

GPU_FN bool signbit(float x) { return __builtin_bit_cast(int, x) < 0; }
GPU_FN bool signbit(double x) { return __builtin_bit_cast(long long, x) < 0; }
template <class X, class = __gocc_numbers<X>> GPU_FN bool signbit(X x) { return signbit((double)x); }

// The classes are numbered as glibc's FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL and FP_NORMAL.
GPU_FN int fpclassify(float x) { return isnan(x) ? 0 : isinf(x) ? 1 : x == 0 ? 2 : isnormal(x) ? 4 : 3; }
GPU_FN int fpclassify(double x) { return isnan(x) ? 0 : isinf(x) ? 1 : x == 0 ? 2 : isnormal(x) ? 4 : 3; }
MATH_FOR_INTEGERS(int, fpclassify, (X x), ((double)x))

MATH_COMPARISON(isgreater, x > y)
MATH_COMPARISON(isgreaterequal, x >= y)
MATH_COMPARISON(isless, x < y)
MATH_COMPARISON(islessequal, x <= y)
MATH_COMPARISON(islessgreater, x < y || x > y)
MATH_COMPARISON(isunordered, x != x || y != y)

GPU_FN MATH_TRUTH __isnanf(float x) { return isnan(x); }
GPU_FN MATH_TRUTH __isnan(double x) { return isnan(x); }
GPU_FN MATH_TRUTH __isinff(float x) { return isinf(x); }
GPU_FN MATH_TRUTH __isinf(double x) { return isinf(x); }
GPU_FN MATH_TRUTH __finitef(float x) { return isfinite(x); }
GPU_FN MATH_TRUTH __finite(double x) { return isfinite(x); }
GPU_FN MATH_TRUTH __signbitf(float x) { return signbit(x); }
GPU_FN MATH_TRUTH __signbit(double x) { return signbit(x); }
