// The functions of NVIDIA's libdevice. They define what a program only declares, and the builtins that no instruction
// computes. A program may do that without the device API's headers, so nothing here uses those.
// Sees: __gocc_flush_denormals
#include "math_shorthand.h"
#ifdef __NVPTX__
#define LIBDEVICE(Result, name, parameters, ...) GPU_FN Result __nv_##name parameters { return __VA_ARGS__; }
#else
#define LIBDEVICE(...)
#endif
#ifdef __gocc_flush_denormals
#define LIBDEVICE_FLUSHING(name) __nvvm_##name##_ftz
#define LIBDEVICE_FOR_f(name) __nvvm_##name##_ftz_f
#else
#define LIBDEVICE_FLUSHING(name) __nvvm_##name
#define LIBDEVICE_FOR_f(name) __nvvm_##name##_f
#endif
#define LIBDEVICE_EXACT(name) __nvvm_##name
#define LIBDEVICE_FOR_ieee(name) __nvvm_##name##_f
#define LIBDEVICE_FOR_d(name) __nvvm_##name##_d
// A pair such as __nv_sinf and __nv_sin. Its result and parameters are macros of the type.
#define LIBDEVICE_PAIR(Result, name, parameters, ...) \
  LIBDEVICE(Result(float), name##f, parameters(float), __VA_ARGS__) \
  LIBDEVICE(Result(double), name, parameters(double), __VA_ARGS__)
#define LIBDEVICE_1(name) LIBDEVICE_PAIR(TYPE_ITSELF, name, TAKES_X, __gocc_##name(x))
#define LIBDEVICE_2(name) LIBDEVICE_PAIR(TYPE_ITSELF, name, TAKES_XY, __gocc_##name(x, y))
#define LIBDEVICE_BUILTIN_1(name) LIBDEVICE_PAIR(TYPE_ITSELF, name, TAKES_X, __builtin_elementwise_##name(x))
// The second argument is the mode's name in PTX.
#define LIBDEVICE_MODES(define, ...) \
  define(rn, rn, __VA_ARGS__) define(rz, rz, __VA_ARGS__) define(ru, rp, __VA_ARGS__) define(rd, rm, __VA_ARGS__)
#define LIBDEVICE_OPERATION(mode, ptx, name, T, letter, op, parameters, arguments) \
  LIBDEVICE(T, name##_##mode, parameters(T), LIBDEVICE_FOR_##letter(op##_##ptx) arguments)
#define LIBDEVICE_ROUNDED(...) LIBDEVICE_MODES(LIBDEVICE_OPERATION, __VA_ARGS__)
#define LIBDEVICE_CONVERSION(mode, ptx, name, builtin, form, To, From) \
  LIBDEVICE(To, name##_##mode, (From x), LIBDEVICE_##form(builtin##_##ptx)(x))
#define LIBDEVICE_CONVERSIONS(...) LIBDEVICE_MODES(LIBDEVICE_CONVERSION, __VA_ARGS__)

LIBDEVICE_1(sin)

LIBDEVICE_1(cos)

LIBDEVICE_1(tan)

LIBDEVICE_1(asin)

LIBDEVICE_1(acos)

LIBDEVICE_1(atan)

LIBDEVICE_1(sinh)

LIBDEVICE_1(cosh)

LIBDEVICE_1(tanh)

LIBDEVICE_1(asinh)

LIBDEVICE_1(acosh)

LIBDEVICE_1(atanh)

LIBDEVICE_1(sinpi)

LIBDEVICE_1(cospi)

LIBDEVICE_1(exp)

LIBDEVICE_1(exp2)

LIBDEVICE_1(exp10)

LIBDEVICE_1(expm1)

LIBDEVICE_1(log)

LIBDEVICE_1(log2)

LIBDEVICE_1(log10)

LIBDEVICE_1(log1p)

LIBDEVICE_1(logb)

LIBDEVICE_1(cbrt)

LIBDEVICE_1(rcbrt)

LIBDEVICE_1(rsqrt)

LIBDEVICE_1(erf)

LIBDEVICE_1(erfc)

LIBDEVICE_1(erfcx)

LIBDEVICE_1(erfinv)

LIBDEVICE_1(erfcinv)

LIBDEVICE_1(normcdf)

LIBDEVICE_1(normcdfinv)

LIBDEVICE_1(lgamma)

LIBDEVICE_1(tgamma)

LIBDEVICE_1(j0)

LIBDEVICE_1(j1)

LIBDEVICE_1(y0)

LIBDEVICE_1(y1)

LIBDEVICE_1(cyl_bessel_i0)

LIBDEVICE_1(cyl_bessel_i1)

LIBDEVICE_2(atan2)

LIBDEVICE_2(hypot)

LIBDEVICE_2(rhypot)

LIBDEVICE_2(fmod)

LIBDEVICE_2(remainder)

LIBDEVICE_2(fdim)

LIBDEVICE_2(nextafter)

LIBDEVICE_2(pow)

LIBDEVICE_PAIR(TYPE_ITSELF, powi, TAKES_XN, __gocc_powi(x, n))

LIBDEVICE_PAIR(TYPE_ITSELF, ldexp, TAKES_XN, __gocc_ldexp(x, n))
LIBDEVICE_PAIR(TYPE_ITSELF, scalbn, TAKES_XN, __gocc_ldexp(x, n))

LIBDEVICE_PAIR(TYPE_INT, ilogb, TAKES_X, __gocc_ilogb(x))

LIBDEVICE_PAIR(TYPE_ITSELF, jn, TAKES_NX, __gocc_jn(n, x))
LIBDEVICE_PAIR(TYPE_ITSELF, yn, TAKES_NX, __gocc_yn(n, x))

LIBDEVICE_PAIR(TYPE_ITSELF, norm3d, TAKES_XYZ, __gocc_norm3d(x, y, z))
LIBDEVICE_PAIR(TYPE_ITSELF, rnorm3d, TAKES_XYZ, __gocc_rnorm3d(x, y, z))
LIBDEVICE_PAIR(TYPE_ITSELF, norm4d, TAKES_XYZW, __gocc_norm4d(x, y, z, w))
LIBDEVICE_PAIR(TYPE_ITSELF, rnorm4d, TAKES_XYZW, __gocc_rnorm4d(x, y, z, w))
#define LIBDEVICE_VECTOR(T) (int count, const T *parts)
LIBDEVICE_PAIR(TYPE_ITSELF, norm, LIBDEVICE_VECTOR, __gocc_norm(count, parts))
LIBDEVICE_PAIR(TYPE_ITSELF, rnorm, LIBDEVICE_VECTOR, __gocc_rnorm(count, parts))

#define LIBDEVICE_TWO_RESULTS(T) (T x, T *sine, T *cosine)
#define LIBDEVICE_VOID(T) void
LIBDEVICE_PAIR(LIBDEVICE_VOID, sincos, LIBDEVICE_TWO_RESULTS, __gocc_sincos(x, sine, cosine))
LIBDEVICE_PAIR(LIBDEVICE_VOID, sincospi, LIBDEVICE_TWO_RESULTS, __gocc_sincospi(x, sine, cosine))

LIBDEVICE(float, frexpf, (float x, int *exponent), __gocc_frexp(x, exponent))
LIBDEVICE(double, frexp, (double x, int *exponent), __gocc_frexp(x, exponent))
LIBDEVICE(float, remquof, (float x, float y, int *quotient), __gocc_remquo(x, y, quotient))
LIBDEVICE(double, remquo, (double x, double y, int *quotient), __gocc_remquo(x, y, quotient))
LIBDEVICE(float, modff, (float x, float *whole), __builtin_modff(x, whole))
LIBDEVICE(double, modf, (double x, double *whole), __builtin_modf(x, whole))
LIBDEVICE(float, nanf, (const signed char *text), __gocc_nanf((const char *)text))
LIBDEVICE(double, nan, (const signed char *text), __gocc_nan((const char *)text))

LIBDEVICE_BUILTIN_1(floor)
LIBDEVICE_BUILTIN_1(ceil)
LIBDEVICE_BUILTIN_1(trunc)
LIBDEVICE_BUILTIN_1(rint)
LIBDEVICE_BUILTIN_1(nearbyint)
LIBDEVICE_BUILTIN_1(round)
LIBDEVICE_BUILTIN_1(sqrt)

LIBDEVICE_PAIR(TYPE_ITSELF, fabs, TAKES_X, ABS(x))
LIBDEVICE_PAIR(TYPE_ITSELF, copysign, TAKES_XY, COPYSIGN(x, y))
LIBDEVICE_PAIR(TYPE_ITSELF, fmin, TAKES_XY, MIN(x, y))
LIBDEVICE_PAIR(TYPE_ITSELF, fmax, TAKES_XY, MAX(x, y))
LIBDEVICE_PAIR(TYPE_ITSELF, fma, TAKES_XYZ, FMA(x, y, z))

LIBDEVICE(long long, llrintf, (float x), __builtin_llrintf(x))
LIBDEVICE(long long, llrint, (double x), __builtin_llrint(x))
LIBDEVICE(long long, llroundf, (float x), __builtin_llroundf(x))
LIBDEVICE(long long, llround, (double x), __builtin_llround(x))

LIBDEVICE(int, isnanf, (float x), __builtin_isnan(x))
LIBDEVICE(int, isnand, (double x), __builtin_isnan(x))
LIBDEVICE(int, isinff, (float x), __builtin_isinf(x))
LIBDEVICE(int, isinfd, (double x), __builtin_isinf(x))
LIBDEVICE(int, finitef, (float x), __builtin_isfinite(x))
LIBDEVICE(int, isfinited, (double x), __builtin_isfinite(x))
LIBDEVICE(int, signbitf, (float x), __gocc_top(x) >> 31)
LIBDEVICE(int, signbitd, (double x), __gocc_top(x) >> 31)

LIBDEVICE(float, fast_expf, (float x), __gocc_exp2(x * LOG2E_32))
LIBDEVICE(float, fast_exp10f, (float x), __gocc_exp2(x * LOG2_10_32))
LIBDEVICE(float, fast_log2f, (float x), LIBDEVICE_FOR_f(lg2_approx)(x))
LIBDEVICE(float, fast_logf, (float x), __nv_fast_log2f(x) * LN2_32)
LIBDEVICE(float, fast_log10f, (float x), __nv_fast_log2f(x) * (LOG10_2_32 + LOG10_2_LOW_32))
LIBDEVICE(float, fast_powf, (float x, float y), __gocc_exp2(y * __nv_fast_log2f(x)))
LIBDEVICE(float, fast_fdividef, (float x, float y), LIBDEVICE_FOR_f(div_approx)(x, y))
LIBDEVICE(float, fast_sinf, (float x), LIBDEVICE_FOR_f(sin_approx)(x))
LIBDEVICE(float, fast_cosf, (float x), LIBDEVICE_FOR_f(cos_approx)(x))
LIBDEVICE(float, fast_tanf, (float x), __nv_fast_fdividef(__nv_fast_sinf(x), __nv_fast_cosf(x)))
LIBDEVICE(void, fast_sincosf, (float x, float *sine, float *cosine),
          void((*sine = __nv_fast_sinf(x), *cosine = __nv_fast_cosf(x))))
LIBDEVICE(float, fast_tanhf, (float x), __gocc_fast_tanh(x))
LIBDEVICE(float, saturatef, (float x), __gocc_clamp_to_unit(x))
LIBDEVICE(double, rcp64h, (double x), __gocc_estimate_reciprocal(x))
LIBDEVICE(float, frsqrt_rn, (float x), __gocc_nearest_rsqrt(x))

LIBDEVICE_ROUNDED(fadd, float, f, add, TAKES_XY, (x, y))
LIBDEVICE_ROUNDED(fsub, float, f, add, TAKES_XY, (x, -y))
LIBDEVICE_ROUNDED(fmul, float, f, mul, TAKES_XY, (x, y))
LIBDEVICE_ROUNDED(fdiv, float, f, div, TAKES_XY, (x, y))
LIBDEVICE_ROUNDED(frcp, float, f, rcp, TAKES_X, (x))
LIBDEVICE_ROUNDED(fsqrt, float, f, sqrt, TAKES_X, (x))

LIBDEVICE_ROUNDED(dadd, double, d, add, TAKES_XY, (x, y))
LIBDEVICE_ROUNDED(dsub, double, d, add, TAKES_XY, (x, -y))
LIBDEVICE_ROUNDED(dmul, double, d, mul, TAKES_XY, (x, y))
LIBDEVICE_ROUNDED(ddiv, double, d, div, TAKES_XY, (x, y))
LIBDEVICE_ROUNDED(drcp, double, d, rcp, TAKES_X, (x))
LIBDEVICE_ROUNDED(dsqrt, double, d, sqrt, TAKES_X, (x))

LIBDEVICE_ROUNDED(fmaf, float, f, fma, TAKES_XYZ, (x, y, z))
LIBDEVICE_ROUNDED(fmaf_ieee, float, ieee, fma, TAKES_XYZ, (x, y, z))
LIBDEVICE_ROUNDED(fma, double, d, fma, TAKES_XYZ, (x, y, z))

LIBDEVICE_CONVERSIONS(float2int, f2i, FLUSHING, int, float)
LIBDEVICE_CONVERSIONS(float2uint, f2ui, FLUSHING, unsigned, float)
LIBDEVICE_CONVERSIONS(float2ll, f2ll, FLUSHING, long long, float)
LIBDEVICE_CONVERSIONS(float2ull, f2ull, FLUSHING, unsigned long long, float)

LIBDEVICE_CONVERSIONS(int2float, i2f, EXACT, float, int)
LIBDEVICE_CONVERSIONS(uint2float, ui2f, EXACT, float, unsigned)
LIBDEVICE_CONVERSIONS(ll2float, ll2f, EXACT, float, long long)
LIBDEVICE_CONVERSIONS(ull2float, ull2f, EXACT, float, unsigned long long)
LIBDEVICE_CONVERSIONS(double2float, d2f, FLUSHING, float, double)

LIBDEVICE_CONVERSIONS(double2int, d2i, EXACT, int, double)
LIBDEVICE_CONVERSIONS(double2uint, d2ui, EXACT, unsigned, double)
LIBDEVICE_CONVERSIONS(double2ll, d2ll, EXACT, long long, double)
LIBDEVICE_CONVERSIONS(double2ull, d2ull, EXACT, unsigned long long, double)

LIBDEVICE_CONVERSIONS(ll2double, ll2d, EXACT, double, long long)
LIBDEVICE_CONVERSIONS(ull2double, ull2d, EXACT, double, unsigned long long)
LIBDEVICE(double, int2double_rn, (int x), x)
LIBDEVICE(double, uint2double_rn, (unsigned x), x)

LIBDEVICE(unsigned short, float2half_rn, (float x), __builtin_bit_cast(unsigned short, _Float16(x)))
LIBDEVICE(float, half2float, (unsigned short x), __builtin_bit_cast(_Float16, x))

LIBDEVICE(int, float_as_int, (float x), __builtin_bit_cast(int, x))
LIBDEVICE(unsigned, float_as_uint, (float x), __builtin_bit_cast(unsigned, x))
LIBDEVICE(float, int_as_float, (int x), __builtin_bit_cast(float, x))
LIBDEVICE(float, uint_as_float, (unsigned x), __builtin_bit_cast(float, x))
LIBDEVICE(long long, double_as_longlong, (double x), __builtin_bit_cast(long long, x))
LIBDEVICE(double, longlong_as_double, (long long x), __builtin_bit_cast(double, x))
LIBDEVICE(int, double2hiint, (double x), __builtin_bit_cast(long long, x) >> 32)
LIBDEVICE(int, double2loint, (double x), __builtin_bit_cast(long long, x))
LIBDEVICE(double, hiloint2double, (int high, int low), __gocc_with_top(__nv_longlong_as_double(low), high))

LIBDEVICE(int, abs, (int x), ABS(x))
LIBDEVICE(long long, llabs, (long long x), ABS(x))
LIBDEVICE(int, min, TAKES_XY(int), MIN(x, y))
LIBDEVICE(int, max, TAKES_XY(int), MAX(x, y))
LIBDEVICE(unsigned, umin, TAKES_XY(unsigned), MIN(x, y))
LIBDEVICE(unsigned, umax, TAKES_XY(unsigned), MAX(x, y))
LIBDEVICE(long long, llmin, TAKES_XY(long long), MIN(x, y))
LIBDEVICE(long long, llmax, TAKES_XY(long long), MAX(x, y))
LIBDEVICE(unsigned long long, ullmin, TAKES_XY(unsigned long long), MIN(x, y))
LIBDEVICE(unsigned long long, ullmax, TAKES_XY(unsigned long long), MAX(x, y))

LIBDEVICE(int, popc, (unsigned x), __builtin_popcount(x))
LIBDEVICE(int, popcll, (unsigned long long x), __builtin_popcountll(x))
LIBDEVICE(int, clz, (int x), x ? __builtin_clz(x) : 32)
LIBDEVICE(int, clzll, (long long x), x ? __builtin_clzll(x) : 64)
LIBDEVICE(int, ffs, (int x), __builtin_ffs(x))
LIBDEVICE(int, ffsll, (long long x), __builtin_ffsll(x))
LIBDEVICE(int, brev, (int x), __builtin_bitreverse32(x))
LIBDEVICE(long long, brevll, (long long x), __builtin_bitreverse64(x))
LIBDEVICE(int, byte_perm, (int x, int y, int selector), __nvvm_prmt(x, y, selector & 0x7777))

LIBDEVICE(int, mul24, TAKES_XY(int), __nvvm_mul24_i(x, y))
LIBDEVICE(unsigned, umul24, TAKES_XY(unsigned), __nvvm_mul24_ui(x, y))
LIBDEVICE(int, mulhi, TAKES_XY(int), __nvvm_mulhi_i(x, y))
LIBDEVICE(unsigned, umulhi, TAKES_XY(unsigned), __nvvm_mulhi_ui(x, y))
LIBDEVICE(long long, mul64hi, TAKES_XY(long long), __nvvm_mulhi_ll(x, y))
LIBDEVICE(unsigned long long, umul64hi, TAKES_XY(unsigned long long), __nvvm_mulhi_ull(x, y))
LIBDEVICE(int, hadd, TAKES_XY(int), (x & y) + ((x ^ y) >> 1))
LIBDEVICE(int, rhadd, TAKES_XY(int), (x | y) - ((x ^ y) >> 1))
LIBDEVICE(unsigned, uhadd, TAKES_XY(unsigned), (x & y) + ((x ^ y) >> 1))
LIBDEVICE(unsigned, urhadd, TAKES_XY(unsigned), (x | y) - ((x ^ y) >> 1))
LIBDEVICE(int, sad, TAKES_XYZ(int), __nvvm_sad_i(x, y, z))
LIBDEVICE(unsigned, usad, TAKES_XYZ(unsigned), __nvvm_sad_ui(x, y, z))
