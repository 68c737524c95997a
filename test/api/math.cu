// The math library, against the host's in long double. The bounds are those of CUDA's programming guide.
#include "check.h"

#if ON_HOST
#include "math_references.h"

// Near their zeros Bessel functions are only held to an absolute error.
template <class T> static Want bessel(Real x, Real value) { return within(sizeof(T) == 4 ? 2.2e-6 : 5e-12, ulps(sizeof(T) == 4 ? 9 : 7, value)); }
static Want to_long(Real x) { return only_if(fabsl(x) < 0x1p63L, x); }
static int low_quotient(Real x, Real y) { int quotient; return remquol(x, y, &quotient), quotient % 8; }
static Real fraction(Real x) { int exponent; return frexpl(x, &exponent); }
static Want exponent(Real x) { return only_if(x - x == 0, x == 0 ? 0 : ilogbl(x) + 1); }

// The pairs of edges would give each x 36 times.
template <class T> static T lone_number(int i, int operand) { return any_number(sizeof(T) == 4 ? F32 : F64, i < 36 ? i : i + 1300, operand); }
#endif

// F is the suffix of the names, and BOUND picks the bound for float or for double.
#define BOUND(single, twice) (sizeof x == 4 ? single : twice)
#define ONE(F, name, single, twice, ...) CHECK(name##F(x), ulps(BOUND(single, twice), __VA_ARGS__))
#define LIKE_C(F, name, single, twice) ONE(F, name, single, twice, name##l(x))
#define TWO(F, name, single, twice) CHECK(name##F(x, y), ulps(BOUND(single, twice), name##l(x, y)))

#define UNARY(T, F) \
  LIKE_C(F, fabs, 0, 0); LIKE_C(F, floor, 0, 0); LIKE_C(F, ceil, 0, 0); LIKE_C(F, trunc, 0, 0); \
  LIKE_C(F, rint, 0, 0); LIKE_C(F, nearbyint, 0, 0); LIKE_C(F, round, 0, 0); LIKE_C(F, logb, 0, 0); \
  LIKE_C(F, sin, 2, 2); LIKE_C(F, cos, 2, 2); LIKE_C(F, tan, 4, 2); \
  LIKE_C(F, asin, 2, 2); LIKE_C(F, acos, 2, 2); LIKE_C(F, atan, 2, 2); \
  LIKE_C(F, sinh, 3, 2); LIKE_C(F, cosh, 2, 1); LIKE_C(F, tanh, 2, 1); \
  LIKE_C(F, asinh, 3, 3); LIKE_C(F, acosh, 4, 3); LIKE_C(F, atanh, 3, 2); \
  LIKE_C(F, exp, 2, 1); LIKE_C(F, exp2, 2, 1); LIKE_C(F, exp10, 2, 1); LIKE_C(F, expm1, 1, 1); \
  LIKE_C(F, log, 1, 1); LIKE_C(F, log2, 1, 1); LIKE_C(F, log10, 2, 1); LIKE_C(F, log1p, 1, 1); \
  LIKE_C(F, cbrt, 1, 1); LIKE_C(F, erf, 2, 2); LIKE_C(F, erfc, 4, 5); LIKE_C(F, tgamma, 5, 10); \
  ONE(F, sqrt, 0, 0, sizeof x == 4 ? sqrtl(x) : __builtin_sqrt(x)); \
  ONE(F, lgamma, 6, 4, only_if(!(x > -11.0001 && x < -2.2637), lgammal(x))); \
  ONE(F, rsqrt, 2, 1, 1 / sqrtl(x)); \
  ONE(F, rcbrt, 1, 1, 1 / cbrtl(x)); \
  ONE(F, sinpi, 1, 2, sine_of_half_turns(x)); \
  ONE(F, cospi, 1, 2, either_zero(cosine_of_half_turns(x))); \
  ONE(F, erfcx, 4, 4, scaled_erfc(x)); \
  ONE(F, erfinv, 2, 5, inverse_erf(x)); \
  ONE(F, erfcinv, 4, 6, either_zero(inverse_erfc(x))); \
  ONE(F, normcdf, 5, 5, erfcl(-x / sqrtl(2)) / 2); \
  ONE(F, normcdfinv, 5, 8, either_zero(-sqrtl(2) * inverse_erfc(2.0L * x))); \
  ONE(F, cyl_bessel_i0, 6, 6, bessel_i(0, x)); \
  ONE(F, cyl_bessel_i1, 6, 6, bessel_i(1, x)); \
  CHECK(j0##F(x), bessel<T>(x, j0l(x))); CHECK(j1##F(x), bessel<T>(x, j1l(x))); \
  CHECK(y0##F(x), bessel<T>(x, y0l(x))); CHECK(y1##F(x), bessel<T>(x, y1l(x))); \
  CHECK(jn##F(i % 7, x), bessel<T>(x, jnl(i % 7, x))); \
  CHECK(yn##F(i % 7, x), ulps(2 + 3 * 7, bessel<T>(x, ynl(i % 7, x)))); \
  CHECK(jn##F(-1, x), NOT_A_NUMBER); CHECK(yn##F(-1, x), NOT_A_NUMBER); \
  CHECK(lrint##F(x), to_long(rintl(x))); CHECK(llrint##F(x), to_long(rintl(x))); \
  CHECK(lround##F(x), to_long(roundl(x))); CHECK(llround##F(x), to_long(roundl(x))); \
  CHECK(ilogb##F(x), only_if(!IS_AMD || (x == x && x != 0), x == 0 || x != x ? lowest<int> : ilogbl(x))); \
  int n = i % 5 == 0 ? (i - 500) * 5 : i % 61 - 30; \
  CHECK(ldexp##F(x, n), ldexpl(x, n)); CHECK(scalbn##F(x, n), ldexpl(x, n)); CHECK(scalbln##F(x, n), ldexpl(x, n)); \
  CHECK(scalbln##F(x, (long)n << 32), ldexpl(x, n > 0 ? 5000 : n < 0 ? -5000 : 0)); \
  HOST(Want integer_power = only_if(!(i % 9 < 4 && fabsl(logbl(x)) > 30), ulps(4, powl(x, i % 9 - 4)));) \
  CHECK(pow(x, i % 9 - 4), integer_power); NOT_IN_NVCC(CHECK(powi##F(x, i % 9 - 4), integer_power);) \
  DEVICE(T first, second; int power;) \
  CHECK((sincos##F(x, &first, &second), first), ulps(2, sinl(x))); CHECK(second, ulps(2, cosl(x))); \
  CHECK((sincospi##F(x, &first, &second), first), ulps(BOUND(1, 2), sine_of_half_turns(x))); \
  CHECK(second, ulps(BOUND(1, 2), either_zero(cosine_of_half_turns(x)))); \
  CHECK(frexp##F(x, &power), fraction(x)); CHECK(power, exponent(x)); \
  CHECK(modf##F(x, &first), copysignl(fabsl(x) == INF ? 0 : x - truncl(x), x)); CHECK(first, truncl(x)); \
  CHECK(!!isnan(x), is_nan(x)); CHECK(!!__isnan##F(x), is_nan(x)); \
  CHECK(!!isinf(x), fabsl(x) == INF); CHECK(!!__isinf##F(x), fabsl(x) == INF); \
  CHECK(!!isfinite(x), fabsl(x) < INF); CHECK(!!__finite##F(x), fabsl(x) < INF); \
  CHECK(!!signbit(x), is_negative(x)); CHECK(!!__signbit##F(x), is_negative(x)); \
  CHECK(abs(x), fabsl(x))

#define BINARY(T, F) \
  TWO(F, atan2, 3, 2); TWO(F, hypot, 3, 2); TWO(F, pow, 4, 2); TWO(F, fmod, 0, 0); TWO(F, remainder, 0, 0); \
  TWO(F, copysign, 0, 0); \
  CHECK(fdim##F(x, y), x <= y ? 0 : x - y); \
  CHECK(fmin##F(x, y), smaller(x, y)); CHECK(min(x, y), smaller(x, y)); \
  CHECK(fmax##F(x, y), larger(x, y)); CHECK(max(x, y), larger(x, y)); \
  CHECK(nextafter##F(x, y), nexttoward##F(x, y)); NOT_IN_NVCC(CHECK(nexttoward##F(x, y), nexttoward##F(x, y));) \
  CHECK(fma##F(x, y, z), __builtin_fma##F(x, y, z)); \
  CHECK(rhypot##F(x, y), ulps(BOUND(2, 1), 1 / length(x, y))); \
  CHECK(norm3d##F(x, y, z), ulps(BOUND(3, 2), length(x, y, z))); \
  CHECK(rnorm3d##F(x, y, z), ulps(BOUND(2, 1), 1 / length(x, y, z))); \
  CHECK(norm4d##F(x, y, z, w), ulps(BOUND(3, 2), length(x, y, z, w))); \
  CHECK(rnorm4d##F(x, y, z, w), ulps(BOUND(2, 1), 1 / length(x, y, z, w))); \
  DEVICE(T vector[] = {x, y, z, w}; int quotient;) \
  CHECK(norm##F(4, vector), ulps(4, length(x, y, z, w))); \
  CHECK(rnorm##F(3, vector), ulps(4, 1 / length(x, y, z))); \
  CHECK(remquo##F(x, y, &quotient), remainderl(x, y)); \
  CHECK(quotient % 8, only_if(!is_nan(remainderl(x, y)), low_quotient(x, y)))

FAMILY(float_unary, float, lone_number<float>, 4) { UNARY(float, f); }
FAMILY(double_unary, double, lone_number<double>, 4) { UNARY(double, ); }
FAMILY(float_binary, float, any_float, 8) { BINARY(float, f); }
FAMILY(double_binary, double, any_double, 8) { BINARY(double, ); }

// No bound promises these, but programs count on them.
#define WHOLE(T, F) \
  const T n = i % 15; \
  const int ten = i % BOUND(11, 23); \
  HOST(const Real power = powl(10, ten);) \
  CHECK(pow##F(n, i % 7), powl(n, i % 7)); CHECK(pow##F(10, ten), power); CHECK(pow##F(n * n, 0.5), n); \
  CHECK(log10##F(pow##F(10, ten)), ten); CHECK(log2##F(ldexp##F(1, i % 200 - 100)), i % 200 - 100); \
  CHECK(exp2##F(i % 200 - 100), ldexpl(1, i % 200 - 100)); CHECK(exp##F(0 * n), 1); CHECK(cosh##F(0 * n), 1); \
  CHECK(cbrt##F(i * i * i), i); CHECK(hypot##F(3 * i, 4 * i), 5 * i); CHECK(tgamma##F(n + 1), (T)tgammal(n + 1)); \
  CHECK(acos##F(0 * n - 1), (T)PI); CHECK(4 * atan##F(0 * n + 1), (T)PI); CHECK(atan2##F(0 * n, -1), (T)PI)

FAMILY(float_whole, float, any_float, 1) { WHOLE(float, f); }
FAMILY(double_whole, double, any_double, 1) { WHOLE(double, ); }

FAMILY(math_overloads, float, any_float, 6) {
  CHECK(sizeof sin(x) + sizeof pow(x, y) + sizeof fma(x, y, z), 12);
  CHECK(exp(x), ulps(2, expl(x)));
  CHECK(atan2(x, y), ulps(3, atan2l(x, y)));
  CHECK(min(x, (double)y), smaller(x, y));
  CHECK(max((double)x, y), larger(x, y));
  CHECK(fdividef(x, y), x / y);
  CHECK(fdivide(x, y), (double)x / y);
  CHECK(nanf(""), NOT_A_NUMBER);
  CHECK(nan(""), NOT_A_NUMBER);
  CHECK(__float_as_uint(nanf("0x12")), only_if(IS_AMD, 0x7fc00012));
#ifndef __NVCC__
  CHECK(sqrt(i), __builtin_sqrt(i));
  CHECK(hypot(i, x), ulps(2, hypotl(i, x)));
  CHECK(isnormal(x), fabsl(x) >= 0x1p-126 && fabsl(x) < INF);
  CHECK(fpclassify(x), is_nan(x) ? FP_NAN : fabsl(x) == INF ? FP_INFINITE : x == 0 ? FP_ZERO : fabsl(x) < 0x1p-126 ? FP_SUBNORMAL : FP_NORMAL);
  CHECK(isgreater(x, y), x > y);
  CHECK(isgreaterequal(x, y), x >= y);
  CHECK(isless(x, y), x < y);
  CHECK(islessequal(x, y), x <= y);
  CHECK(islessgreater(x, y), x < y || x > y);
  CHECK(isunordered(x, y), is_nan(x) || is_nan(y));
#endif
}

FAMILY(fast_math, float, any_float, 8) {
  HOST(bool is_angle = !(fabsl(x) > PI); Real size = fabsl(x) < 200 ? fabsl(x) : 0;)
  CHECK(__expf(x), within(0x1p-126, ulps(2 + floorl(1.173 * size), expl(x))));
  CHECK(__exp10f(x), within(0x1p-126, ulps(2 + floorl(2.97 * size), exp10l(x))));
  CHECK(__logf(x), within(exp2l(-21.41), ulps(3, logl(x))));
  CHECK(__log2f(x), within(0x1p-22, ulps(2, log2l(x))));
  CHECK(__log10f(x), within(0x1p-24, ulps(3, log10l(x))));
  CHECK(__sinf(x), only_if(is_angle, within(exp2l(-21.41), sinl(x))));
  CHECK(__cosf(x), only_if(is_angle, within(exp2l(-21.19), cosl(x))));
  CHECK(__tanf(x), only_if(fabsl(x) < 1, within(0x1p-19, tanl(x))));
  DEVICE(float sine, cosine; __sincosf(x, &sine, &cosine);)
  CHECK(sine, only_if(is_angle, within(exp2l(-21.41), sinl(x))));
  CHECK(cosine, only_if(is_angle, within(exp2l(-21.19), cosl(x))));
  CHECK(__tanhf(x), within(fabsl(tanhl(x)) * 0x1p-11, ulps(1, tanhl(x))));
  CHECK(__powf(x, y), only_if(x > 0.01 && x < 100 && fabsl(y) < 8, within(powl(x, y) * 0x1p-16, powl(x, y))));
  CHECK(__fdividef(x, y), only_if(fabsl(y) >= 0x1p-126 && fabsl(y) <= 0x1p126, ulps(2, (Real)x / y)));
#ifdef __HIP__
  CHECK(__saturatef(x), either_zero(x != x ? x : unit_clamp(x)));
#else
  CHECK(__saturatef(x), either_zero(unit_clamp(x)));
#endif
}
