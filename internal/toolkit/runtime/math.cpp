// The functions of libdevice and OCML. The C library has most of them.
#if IS_AMD
#define MATH_FUNCTIONS(nvidia, amd, Result, parameters, single, ...) \
  DEVICE_FUNCTION Result(float) device___ocml_##amd##_f32 parameters(float) { return single; } \
  DEVICE_FUNCTION Result(double) device___ocml_##amd##_f64 parameters(double) { return __VA_ARGS__; }
#else
#define MATH_FUNCTIONS(nvidia, amd, Result, parameters, single, ...) \
  DEVICE_FUNCTION Result(float) device___nv_##nvidia##f parameters(float) { return single; } \
  DEVICE_FUNCTION Result(double) device___nv_##nvidia parameters(double) { return __VA_ARGS__; }
#endif
#define SAME(T) T
#define INT(T) int
#define VOID(T) void
#define X(T) (T x)
#define XY(T) (T x, T y)
#define XYZ(T) (T x, T y, T z)
#define XYZW(T) (T x, T y, T z, T w)
#define XN(T) (T x, int n)
#define NX(T) (int n, T x)
#define X_EXPONENT(T) (T x, int *n)
#define XY_QUOTIENT(T) (T x, T y, int *n)
#define X_COSINE(T) (T x, T *cosine)
#define X_SINE_COSINE(T) (T x, T *sine, T *cosine)
#define VECTOR(T) (int n, const T *v)
#define FROM_C(name, Result, parameters, arguments) \
  extern "C" Result(float) name##f parameters(float); \
  extern "C" Result(double) name parameters(double); \
  MATH_FUNCTIONS(name, name, Result, parameters, name##f arguments, name arguments)
#define C_1(name) FROM_C(name, SAME, X, (x))
#define C_2(name) FROM_C(name, SAME, XY, (x, y))
// The C library's error in these is above the vendors' bounds, so they work in the next wider type.
#define WIDENED(name) \
  extern "C" double name(double); \
  extern "C" long double name##l(long double); \
  MATH_FUNCTIONS(name, name, SAME, X, name(x), name##l(x))
// The float function of these works in double.
#define OWN(nvidia, amd, parameters, ...) MATH_FUNCTIONS(nvidia, amd, SAME, parameters, (__VA_ARGS__), __VA_ARGS__)
// nvcc gives the host these too.
#define OWN_1(nvidia, amd, ...) \
  OWN(nvidia, amd, X, __VA_ARGS__) \
  extern "C" float host_##nvidia##f(float x) { return __VA_ARGS__; } \
  extern "C" double host_##nvidia(double x) { return __VA_ARGS__; }

C_1(sin)
C_1(cos)
C_1(tan)
C_1(asin)
C_1(acos)
C_1(atan)
C_1(sinh)
C_1(asinh)
C_1(acosh)
C_1(atanh)
C_1(exp)
C_1(exp2)
C_1(expm1)
C_1(log)
C_1(log2)
C_1(log1p)
C_1(logb)
C_1(sqrt)
C_1(erf)
C_1(erfc)
C_1(j0)
C_1(j1)
C_1(y0)
C_1(y1)
C_1(fabs)
C_1(floor)
C_1(ceil)
C_1(trunc)
C_1(rint)
C_1(nearbyint)
C_1(round)
WIDENED(cosh)
WIDENED(tanh)
WIDENED(exp10)
WIDENED(log10)
WIDENED(cbrt)
WIDENED(lgamma)
WIDENED(tgamma)
C_2(atan2)
C_2(hypot)
C_2(fmod)
C_2(remainder)
C_2(fdim)
C_2(nextafter)
C_2(pow)
C_2(fmin)
C_2(fmax)
C_2(copysign)
FROM_C(fma, SAME, XYZ, (x, y, z))
FROM_C(ldexp, SAME, XN, (x, n))
FROM_C(frexp, SAME, X_EXPONENT, (x, n))
FROM_C(remquo, SAME, XY_QUOTIENT, (x, y, n))
extern "C" double jn(int, double), yn(int, double);
extern "C" int ilogb(double);

constexpr double PI = 0x1.921fb54442d18p1, PI_REST = 0x1.1a62633145c07p-53, ROOT_PI = 0x1.c5bf891b4ef6bp0;
constexpr double ROOT_HALF = 0x1.6a09e667f3bcdp-1, ROOT_HALF_REST = -0x1.bdd3413b26456p-55;
constexpr double INFINITE = __builtin_inf(), NOT_A_NUMBER = __builtin_nan("");

// The sine of x half turns and some quarter turns more. The reduction is exact.
static double sine_of_turns(double x, int quarters) {
  if (x - x != 0) return x - x;
  double within = fmod(x, 2), nearest = rint(2 * within), rest = within - nearest / 2;
  double angle = rest * PI, lost = fma(rest, PI, -angle) + rest * PI_REST;
  int quadrant = ((int)nearest + quarters) & 3;
  if (rest == 0 && quadrant % 2 == 0) return quarters ? 0 : copysign(0, x);
  double result = quadrant % 2 ? cos(angle) - lost * angle : sin(angle) + lost;
  return quadrant < 2 ? result : -result;
}

// One step of Newton's method, with the error found exactly.
static double reciprocal_root(double x) {
  double root = __builtin_sqrt(x), y = 1 / root;
  if (!(x > 0x1p-900 && x < 0x1p900)) return y;
  return y + y * (fma(-y, root, 1) + fma(root, root, -x) * y * y / 2);
}

static double reciprocal_cube_root(double x) {
  double y = 1 / cbrt(x), square = y * y, scaled = x * y;
  if (y == 0 || x == 0) return y;
  return y + y * (fma(-scaled, square, 1) - scaled * fma(y, y, -square) - square * fma(x, y, -scaled)) / 3;
}

static double scaled_erfc(double x) {
  if (x < -27) return INFINITE;
  if (x < 25) return exp(x * x) * erfc(x) * (1 + fma(x, x, -x * x));
  double sum = 1;
  for (int k = 10; k > 0; k--) sum = 1 - sum * (2 * k - 1) / (2 * x * x);
  return sum / ROOT_PI / x;
}

// For y from 0 to a half, by Newton's method on the logarithm, which cannot underflow.
static double inverse_erfc_tail(double y) {
  double x = __builtin_sqrt(-log(y));
  for (int step = 0; step < 8; step++) {
    double scaled = scaled_erfc(x), excess = x < 25 ? log1p((erfc(x) - y) / y) : log(scaled) - fma(x, x, log(y));
    x += excess * scaled * ROOT_PI / 2;
  }
  return x;
}

static double inverse_erf(double y) {
  if (!(fabs(y) < 1)) return fabs(y) == 1 ? y * INFINITE : NOT_A_NUMBER;
  if (fabs(y) > 0.5) return copysign(inverse_erfc_tail(1 - fabs(y)), y);
  double x = y * (ROOT_PI / 2);
  for (int step = 0; step < 5 && fabs(y) > 0x1p-30; step++) x -= (erf(x) - y) * exp(x * x) * ROOT_PI / 2;
  return x;
}

static double inverse_erfc(double y) {
  if (y > 0 && y < 0.5) return inverse_erfc_tail(y);
  return y < 0 ? NOT_A_NUMBER : inverse_erf(1 - y);
}

static double normal_distribution(double x) {
  double scaled = -x * ROOT_HALF, result = erfc(scaled) / 2;
  if (!(x < -1 && x > -40)) return result;
  return result - result * 2 * scaled * (fma(-x, ROOT_HALF, -scaled) - x * ROOT_HALF_REST);
}

// The modified Bessel function of order 0 or 1: its power series, or from 30 on its asymptotic one.
static double bessel_i(int order, double signed_x) {
  long double x = fabs(signed_x), term = order && x < 30 ? x / 2 : 1, sum = term;
  if (!(x < 800)) return (order ? signed_x : x) * INFINITE;
  for (int k = 1; k < (x < 30 ? 64 : 24); k++)
    sum += term *= x < 30 ? x * x / (4 * k * (k + order)) : ((2 * k - 1) * (2 * k - 1) - 4 * order) / (8 * k * x);
  if (x >= 30) sum *= exp(x / 2) / __builtin_sqrtl(2 * PI * x) * exp(x / 2);
  return order ? copysign(sum, signed_x) : sum;
}

// No square of a double leaves the range of long double. An infinite part counts for more than a NaN.
template <class T> static long double length_of(int count, const T *v) {
  long double sum = 0;
  for (; count-- > 0; v++) {
    if (fabs(*v) == INFINITE) return INFINITE;
    sum += (long double)*v * *v;
  }
  return __builtin_sqrtl(sum);
}

static long double length(double x, double y, double z = 0, double w = 0) {
  const double parts[] = {x, y, z, w};
  return length_of(4, parts);
}

OWN_1(sinpi, sinpi, sine_of_turns(x, 0))
OWN_1(cospi, cospi, sine_of_turns(x, 1))
OWN_1(rsqrt, rsqrt, sizeof x == 4 ? 1 / __builtin_sqrt(x) : reciprocal_root(x))
OWN_1(rcbrt, rcbrt, reciprocal_cube_root(x))
OWN_1(erfcx, erfcx, scaled_erfc(x))
OWN_1(erfinv, erfinv, inverse_erf(x))
OWN_1(erfcinv, erfcinv, inverse_erfc(x))
OWN_1(normcdf, ncdf, normal_distribution(x))
OWN_1(normcdfinv, ncdfinv, 0 - inverse_erfc(2.0 * x) * (2 * ROOT_HALF))
OWN_1(cyl_bessel_i0, i0, bessel_i(0, x))
OWN_1(cyl_bessel_i1, i1, bessel_i(1, x))
OWN(powi, pown, XN, pow(x, n))
OWN(rhypot, rhypot, XY, 1 / length(x, y))
OWN(norm3d, len3, XYZ, length(x, y, z))
OWN(rnorm3d, rlen3, XYZ, 1 / length(x, y, z))
OWN(norm4d, len4, XYZW, length(x, y, z, w))
OWN(rnorm4d, rlen4, XYZW, 1 / length(x, y, z, w))

#if IS_AMD
MATH_FUNCTIONS(, ilogb, INT, X, x != x ? __INT_MAX__ : ilogb(x), x != x ? __INT_MAX__ : ilogb(x))
MATH_FUNCTIONS(, sincos, SAME, X_COSINE, (*cosine = cosf(x), sinf(x)), *cosine = cos(x), sin(x))
OWN(, sincospi, X_COSINE, *cosine = sine_of_turns(x, 1), sine_of_turns(x, 0))
#else
MATH_FUNCTIONS(ilogb, , INT, X, ilogb(x), ilogb(x))
MATH_FUNCTIONS(sincos, , VOID, X_SINE_COSINE, void((*sine = sinf(x), *cosine = cosf(x))),
               void((*sine = sin(x), *cosine = cos(x))))
#define BOTH_TURNS void((*sine = sine_of_turns(x, 0), *cosine = sine_of_turns(x, 1)))
MATH_FUNCTIONS(sincospi, , VOID, X_SINE_COSINE, BOTH_TURNS, BOTH_TURNS)
OWN(jn, , NX, n < 0 ? NOT_A_NUMBER : jn(n, x))
OWN(yn, , NX, n < 0 ? NOT_A_NUMBER : yn(n, x))
OWN(norm, , VECTOR, length_of(n, v))
OWN(rnorm, , VECTOR, 1 / length_of(n, v))
DEVICE_FUNCTION float device___nv_frsqrt_rn(float x) { return reciprocal_root(x); }
#endif
