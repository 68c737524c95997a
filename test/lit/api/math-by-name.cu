// Each of libdevice's names gives the same code as the function of the device API, with nothing installed.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 --cuda-path=%t -S %s -o %t.public
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 --cuda-path=%t -S %s -o %t.named -DBY_NAME
// RUN: cmp %t.public %t.named
// RUN: FileCheck %s --implicit-check-not=.extern < %t.named
// CHECK: .entry exp_double(

// The code of the library is the same whatever the program lets the compiler do to its own arithmetic.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S %s -o %t.precise -DBY_NAME -DLIBRARY_ONLY -ffp-contract=off
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S %s -o %t.fast -DBY_NAME -DLIBRARY_ONLY -ffast-math
// RUN: cmp %t.precise %t.fast

#ifdef BY_NAME
#define CALL(public_name, name) __nv_##name
#else
#define CALL(public_name, name) public_name
#endif
#define KERNEL(kernel, T, ...) \
  extern "C" __global__ void kernel(T *p, int *n, void *out) { \
    const auto result = __VA_ARGS__; \
    *(decltype(+result) *)out = result; \
  }
#define PAIR(name, ...) \
  KERNEL(name##_float, float, CALL(name##f, name##f)(__VA_ARGS__)) \
  KERNEL(name##_double, double, CALL(name, name)(__VA_ARGS__))
#define ONE(name) PAIR(name, p[0])
#define TWO(name) PAIR(name, p[0], p[1])
#define INTRINSIC(name, T, ...) KERNEL(name##_kernel, T, CALL(__##name, name)(__VA_ARGS__))
#define FAST(name, ...) KERNEL(fast_##name, float, CALL(__##name, fast_##name)(__VA_ARGS__))
#define ROUNDED(name, ...) \
  INTRINSIC(name##_rn, __VA_ARGS__) INTRINSIC(name##_rz, __VA_ARGS__) \
  INTRINSIC(name##_ru, __VA_ARGS__) INTRINSIC(name##_rd, __VA_ARGS__)

ONE(sin) ONE(cos) ONE(tan) ONE(asin) ONE(acos) ONE(atan) ONE(sinh) ONE(cosh) ONE(tanh) ONE(asinh) ONE(acosh) ONE(atanh)
ONE(sinpi) ONE(cospi) ONE(exp) ONE(exp2) ONE(exp10) ONE(expm1) ONE(log) ONE(log2) ONE(log10) ONE(log1p) ONE(logb)
ONE(ilogb) ONE(cbrt) ONE(rcbrt) ONE(rsqrt) ONE(erf) ONE(erfc) ONE(erfcx) ONE(erfinv) ONE(erfcinv) ONE(normcdf)
ONE(normcdfinv) ONE(lgamma) ONE(tgamma) ONE(j0) ONE(j1) ONE(y0) ONE(y1) ONE(cyl_bessel_i0) ONE(cyl_bessel_i1)
TWO(atan2) TWO(hypot) TWO(rhypot) TWO(fmod) TWO(remainder) TWO(fdim) TWO(nextafter) TWO(pow)
PAIR(powi, *p, *n) PAIR(ldexp, *p, *n) PAIR(scalbn, *p, *n) PAIR(frexp, *p, n) PAIR(remquo, p[0], p[1], n)
PAIR(jn, *n, *p) PAIR(yn, *n, *p) PAIR(norm, *n, p) PAIR(rnorm, *n, p)
PAIR(norm3d, p[0], p[1], p[2]) PAIR(rnorm3d, p[0], p[1], p[2])
PAIR(norm4d, p[0], p[1], p[2], p[3]) PAIR(rnorm4d, p[0], p[1], p[2], p[3])
INTRINSIC(frsqrt_rn, float, *p)

#ifndef LIBRARY_ONLY
ONE(fabs) ONE(floor) ONE(ceil) ONE(trunc) ONE(rint) ONE(nearbyint) ONE(round) ONE(sqrt) ONE(llrint) ONE(llround)
TWO(fmin) TWO(fmax) TWO(copysign) PAIR(fma, p[0], p[1], p[2])
FAST(expf, *p) FAST(exp10f, *p) FAST(logf, *p) FAST(log2f, *p) FAST(log10f, *p) FAST(sinf, *p) FAST(cosf, *p)
FAST(tanf, *p) FAST(tanhf, *p) FAST(powf, p[0], p[1]) FAST(fdividef, p[0], p[1]) INTRINSIC(saturatef, float, *p)
ROUNDED(fadd, float, p[0], p[1]) ROUNDED(fsub, float, p[0], p[1]) ROUNDED(fmul, float, p[0], p[1])
ROUNDED(fdiv, float, p[0], p[1]) ROUNDED(frcp, float, *p) ROUNDED(fsqrt, float, *p)
ROUNDED(dadd, double, p[0], p[1]) ROUNDED(dsub, double, p[0], p[1]) ROUNDED(dmul, double, p[0], p[1])
ROUNDED(ddiv, double, p[0], p[1]) ROUNDED(drcp, double, *p) ROUNDED(dsqrt, double, *p)
ROUNDED(fmaf, float, p[0], p[1], p[2]) ROUNDED(fmaf_ieee, float, p[0], p[1], p[2]) ROUNDED(fma, double, p[0], p[1], p[2])
ROUNDED(float2int, float, *p) ROUNDED(float2uint, float, *p) ROUNDED(float2ll, float, *p) ROUNDED(float2ull, float, *p)
ROUNDED(double2int, double, *p) ROUNDED(double2uint, double, *p) ROUNDED(double2ll, double, *p)
ROUNDED(double2ull, double, *p) ROUNDED(double2float, double, *p)
ROUNDED(int2float, int, *p) ROUNDED(uint2float, unsigned, *p) ROUNDED(ll2float, long long, *p)
ROUNDED(ull2float, long long, *p) ROUNDED(ll2double, long long, *p) ROUNDED(ull2double, long long, *p)
INTRINSIC(double2hiint, double, *p) INTRINSIC(double2loint, double, *p) INTRINSIC(popc, int, *p)
INTRINSIC(clz, int, *p) INTRINSIC(clzll, long long, *p) INTRINSIC(brev, int, *p) INTRINSIC(byte_perm, int, p[0], p[1], *n)
INTRINSIC(mul24, int, *p, *n) INTRINSIC(umul24, int, *p, *n) INTRINSIC(mulhi, int, *p, *n) INTRINSIC(umulhi, int, *p, *n)
INTRINSIC(mul64hi, long long, p[0], p[1]) INTRINSIC(umul64hi, long long, p[0], p[1])
INTRINSIC(hadd, int, *p, *n) INTRINSIC(rhadd, int, *p, *n) INTRINSIC(uhadd, int, *p, *n) INTRINSIC(urhadd, int, *p, *n)
INTRINSIC(sad, int, p[0], p[1], *n) INTRINSIC(usad, int, p[0], p[1], *n)
#endif
