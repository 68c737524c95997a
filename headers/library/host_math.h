// The math functions that nvcc gives the host beyond the C library. The forms for float compute in double.
#include "shorthand.h"
#define HOST_FN static __host__ inline
#define HOST_SINGLE(name) \
  HOST_FN float name##f(float x) { return name((double)x); } \
  HOST_OVERLOADS(name)
// As on the device, HIP has no overloads for these.
#define HOST_OVERLOADS(name) CUDA_OVERLOAD( \
  HOST_FN float name(float x) { return name##f(x); } \
  template <class X, class = __gocc_numbers<X>> HOST_FN double name(X x) { return name((double)x); })
#define HOST_PI 3.14159265358979323846
#define HOST_HALF_ROOT_PI 0.88622692545275801365

HOST_FN double rsqrt(double x) { return 1 / __builtin_sqrt(x); }
HOST_SINGLE(rsqrt)

HOST_FN double rcbrt(double x) { return 1 / cbrt(x); }
HOST_SINGLE(rcbrt)

HOST_FN double sinpi(double x) {
  double turn = remainder(x, 2.0);
  if (__builtin_fabs(turn) > 0.5) turn = __builtin_copysign(1, turn) - turn;
  return turn == 0 ? __builtin_copysign(0, x) : sin(HOST_PI * turn);
}
HOST_SINGLE(sinpi)

HOST_FN double cospi(double x) {
  double turn = __builtin_fabs(remainder(x, 2.0));
  return turn <= 0.25 ? cos(HOST_PI * turn) : sin(HOST_PI * (0.5 - turn));
}
HOST_SINGLE(cospi)

HOST_FN void sincospi(double x, double *sine, double *cosine) { *sine = sinpi(x), *cosine = cospi(x); }
HOST_FN void sincospif(float x, float *sine, float *cosine) { *sine = sinpif(x), *cosine = cospif(x); }
CXX_ONLY(HOST_FN void sincospi(float x, float *sine, float *cosine) { sincospif(x, sine, cosine); })

CXX_ONLY(HOST_FN void sincos(float x, float *sine, float *cosine) { *sine = sinf(x), *cosine = cosf(x); })

HOST_FN double erfcx(double x) {
  if (x < -27) return __builtin_inf();
  // The second factor makes up for the rounding of the square.
  if (x < 26) return exp(x * x) * (1 + __builtin_fma(x, x, -(x * x))) * erfc(x);
  double series = 1;
  for (int odd = 15; odd > 0; odd -= 2) series = 1 - odd * series / (2 * x * x);
  return series / (2 * HOST_HALF_ROOT_PI) / x;
}
HOST_SINGLE(erfcx)

// Newton's method, on erf near 0 and on the logarithm of erfc further out.
HOST_FN double __gocc_erf_root(double y) {
  double x = y * HOST_HALF_ROOT_PI;
  for (int step = 0; step < 5 && x != 0; ++step) x -= (erf(x) - y) * HOST_HALF_ROOT_PI * exp(x * x);
  return x;
}
HOST_FN double __gocc_erfc_root(double y) {
  double x = __builtin_sqrt(-log(y));
  for (int step = 0; step < 7 && y > 0; ++step) x += (log(erfcx(x)) - x * x - log(y)) * HOST_HALF_ROOT_PI * erfcx(x);
  return x;
}
HOST_FN double erfinv(double y) {
  return __builtin_fabs(y) <= 0.5 ? __gocc_erf_root(y) : __builtin_copysign(__gocc_erfc_root(1 - __builtin_fabs(y)), y);
}
HOST_FN double erfcinv(double y) { return y < 0.5 ? __gocc_erfc_root(y) : erfinv(1 - y); }
HOST_SINGLE(erfinv) HOST_SINGLE(erfcinv)

HOST_FN double normcdf(double x) {
  // In the lower tail the rounding of x / sqrt(2) would show.
  const double high = 0x1.6a09e667f3bcdp-1, low = -0x1.bdd3413b26456p-55, t = -x * high;
  return erfc(t) / 2 * (t > 1 && t < 30 ? 1 - 2 * t * (__builtin_fma(-x, high, -t) - x * low) : 1);
}
HOST_SINGLE(normcdf)

HOST_FN double normcdfinv(double y) { return 0 - 1.41421356237309504880 * erfcinv(2 * y); }
HOST_SINGLE(normcdfinv)

HOST_OVERLOADS(exp10)

HOST_OVERLOADS(j0) HOST_OVERLOADS(j1)

HOST_OVERLOADS(y0) HOST_OVERLOADS(y1)

CUDA_OVERLOAD(HOST_FN float jn(int n, float x) { return jnf(n, x); })
CUDA_OVERLOAD(HOST_FN float yn(int n, float x) { return ynf(n, x); })
