// Arithmetic and conversions in a stated rounding mode: to nearest (rn), toward zero (rz), up (ru) and down (rd).
// Sees: __gocc_flush_denormals
#include "shorthand.h"
// The second argument is the mode's name in PTX, and the third the function that rounds to a whole number in it.
#define ROUNDED_MODES(define, ...) \
  define(rn, rn, rint, __VA_ARGS__) define(rz, rz, trunc, __VA_ARGS__) define(ru, rp, ceil, __VA_ARGS__) define(rd, rm, floor, __VA_ARGS__)
#ifdef __NVPTX__
// The instructions that read or write a float have a form that flushes denormals.
#ifdef __gocc_flush_denormals
#define ROUNDED_FLUSHING(builtin) builtin##_ftz
#define ROUNDED_FOR_f(builtin) builtin##_ftz_f
#else
#define ROUNDED_FLUSHING(builtin) builtin
#define ROUNDED_FOR_f(builtin) builtin##_f
#endif
#define ROUNDED_EXACT(builtin) builtin
#define ROUNDED_FOR_ieee(builtin) builtin##_f
#define ROUNDED_FOR_d(builtin) builtin##_d
#define ROUNDED_OPERATION(mode, ptx, whole, name, T, letter, op, parameters, arguments) \
  GPU_FN T name##_##mode parameters { return ROUNDED_FOR_##letter(__nvvm_##op##_##ptx) arguments; }
#define ROUNDED_TO_FLOAT(mode, ptx, whole, name, builtin, form, To, From) \
  GPU_FN To name##_##mode(From x) { return ROUNDED_##form(__nvvm_##builtin##_##ptx)(x); }
#define ROUNDED_TO_INTEGER ROUNDED_TO_FLOAT
#else
// AMD's instructions have no modes, so the nearest result is moved by a step where the exact one lies beyond it.
#define ROUNDED_OPERATION(mode, ptx, whole, name, T, letter, op, parameters, arguments) \
  GPU_FN T name##_##mode parameters { return __gocc_round_##mode(__gocc_##op<T> arguments); }
#define ROUNDED_TO_FLOAT(mode, ptx, whole, name, builtin, form, To, From) \
  GPU_FN To name##_##mode(From x) { return __gocc_round_##mode(__gocc_convert<To>(x)); }
#define ROUNDED_TO_INTEGER(mode, ptx, whole, name, builtin, form, To, From) \
  GPU_FN To name##_##mode(From x) { return __gocc_saturate<To>(whole(x)); }
#endif
#define ROUNDED_BINARY(name, T, letter, op, second) ROUNDED_MODES(ROUNDED_OPERATION, name, T, letter, op, (T x, T y), (x, second))
#define ROUNDED_UNARY(name, T, letter, op) ROUNDED_MODES(ROUNDED_OPERATION, name, T, letter, op, (T x), (x))
#define ROUNDED_FMA(name, T, letter) ROUNDED_MODES(ROUNDED_OPERATION, name, T, letter, fma, (T x, T y, T z), (x, y, z))

#ifdef __AMDGCN__
// The result nearest to an exact one, which is greater if excess is positive, and less if it is negative.
template <class T> struct __gocc_nearest {
  T value;
  double excess;
  bool cancelled; // a zero that is negative when rounding down
};
GPU_FN float __gocc_step(float x, int steps) { return __int_as_float(__float_as_uint(x) + steps); }
GPU_FN double __gocc_step(double x, int steps) { return __longlong_as_double(__double_as_longlong(x) + steps); }
template <class T> GPU_FN T __gocc_round_rn(__gocc_nearest<T> r) { return r.value; }
template <class T> GPU_FN T __gocc_round_ru(__gocc_nearest<T> r) { return r.excess > 0 ? __gocc_step(r.value, signbit(r.value) ? -1 : 1) : r.value; }
template <class T> GPU_FN T __gocc_round_rd(__gocc_nearest<T> r) {
  return r.excess < 0 ? __gocc_step(r.value, signbit(r.value) ? 1 : -1) : r.cancelled ? T(-0.0) : r.value;
}
template <class T> GPU_FN T __gocc_round_rz(__gocc_nearest<T> r) {
  return (signbit(r.value) ? r.excess > 0 : r.excess < 0) ? __gocc_step(r.value, -1) : r.value;
}
#endif

// An infinite or NaN operand makes the excess NaN, which moves nothing. Products are taken of the
// significands alone, so that their error terms cannot underflow.
#ifdef __AMDGCN__
GPU_FN __gocc_nearest<double> __gocc_excess_of_sum(double x, double y, double sum) {
#pragma clang fp contract(off)
  return {sum, fabs(x) > fabs(y) ? y - (sum - x) : x - (sum - y), sum == 0 && signbit(x) != signbit(y)};
}
template <class T> GPU_FN __gocc_nearest<T> __gocc_add(T x, T y) {
#pragma clang fp contract(off)
  __gocc_nearest<double> r = __gocc_excess_of_sum(x, y, x + y);
  return {x + y, r.excess, r.cancelled};
}
template <class T> GPU_FN __gocc_nearest<T> __gocc_mul(T x, T y) {
#pragma clang fp contract(off)
  int ex, ey;
  double mx = frexp((double)x, &ex), my = frexp((double)y, &ey);
  return {x * y, fma(mx, my, -ldexp((double)(x * y), -ex - ey)), false};
}
template <class T> GPU_FN __gocc_nearest<T> __gocc_div(T x, T y) {
#pragma clang fp contract(off)
  int ex, ey;
  double mx = frexp((double)x, &ex), my = frexp((double)y, &ey);
  return {x / y, fma(-ldexp((double)(x / y), ey - ex), my, mx) * my, false};
}
template <class T> GPU_FN __gocc_nearest<T> __gocc_rcp(T x) { return __gocc_div(T(1), x); }
template <class T> GPU_FN __gocc_nearest<T> __gocc_sqrt(T x) {
  double scale = x < 1 ? 0x1p200 : 1, root = sqrt(x) * scale;
  return {sqrt(x), fma(-root, root, x * scale * scale), false};
}
template <class T> GPU_FN __gocc_nearest<T> __gocc_fma(T x, T y, T z) {
#pragma clang fp contract(off)
  T r = fma(x, y, z);
  bool cancelled = r == 0 && (signbit(x) != signbit(y)) != signbit(z);
  if (x == 0 || y == 0 || !isfinite(x) || !isfinite(y) || !isfinite(z)) return {r, 0, cancelled};
  if (isinf(r)) return {r, -r, false};
  int ex, ey, ez;
  double mx = frexp((double)x, &ex), my = frexp((double)y, &ey), mz = frexp((double)z, &ez), product = mx * my;
  if (z != 0 && ez - ex - ey > 200) return {r, product, false};
  // Sum the terms without error. The last part that is not zero is the largest, and gives the sign.
  double parts[] = {fma(mx, my, -product), product, ldexp(mz, max(ez - ex - ey, -200)), -ldexp((double)r, -ex - ey)};
  for (int next = 2; next < 4; ++next)
    for (int i = 0; i < next; ++i) {
      __gocc_nearest<double> sum = __gocc_excess_of_sum(parts[i], parts[next], parts[i] + parts[next]);
      parts[i] = sum.excess, parts[next] = sum.value;
    }
  double excess = parts[3] != 0 ? parts[3] : parts[2] != 0 ? parts[2] : parts[1] != 0 ? parts[1] : parts[0];
  return {r, excess, cancelled && excess == 0};
}
#endif

#ifdef __AMDGCN__
template <class To> GPU_FN __gocc_nearest<To> __gocc_convert(double x) { return {(To)x, x - (To)x, false}; }
template <class To, class From> GPU_FN __gocc_nearest<To> __gocc_convert(From x) {
  From low = x & 0xffff;
  return {(To)x, (double)(x - low) - (To)x + low, false};
}
template <class To, class From> GPU_FN To __gocc_saturate(From x) {
  const To least = To(-1) < 0 ? To(1ull << (8 * sizeof(To) - 1)) : 0, greatest = ~least;
  // Each choice is between two values at hand, so none becomes a branch.
  const bool is_above = x >= (From)greatest;
  From within = fmax(x, (From)least);
  within = (x != x) | is_above ? 0 : within;
  const To whole = within;
  return is_above ? greatest : whole;
}
#endif

ROUNDED_BINARY(__fadd, float, f, add, y)

ROUNDED_BINARY(__fsub, float, f, add, -y)

ROUNDED_BINARY(__fmul, float, f, mul, y)

ROUNDED_BINARY(__fdiv, float, f, div, y)

ROUNDED_UNARY(__frcp, float, f, rcp)

ROUNDED_UNARY(__fsqrt, float, f, sqrt)

ROUNDED_BINARY(__dadd, double, d, add, y)

ROUNDED_BINARY(__dsub, double, d, add, -y)

ROUNDED_BINARY(__dmul, double, d, mul, y)

ROUNDED_BINARY(__ddiv, double, d, div, y)

ROUNDED_UNARY(__drcp, double, d, rcp)

ROUNDED_UNARY(__dsqrt, double, d, sqrt)

ROUNDED_FMA(__fmaf, float, f)

ROUNDED_FMA(__fmaf_ieee, float, ieee)

ROUNDED_FMA(__fma, double, d)

GPU_FN float __frsqrt_rn(float x) { return __gocc_nearest_rsqrt(x); }

ROUNDED_MODES(ROUNDED_TO_FLOAT, __double2float, d2f, FLUSHING, float, double)

GPU_FN double __int2double_rn(int x) { return x; }
GPU_FN double __uint2double_rn(unsigned x) { return x; }

ROUNDED_MODES(ROUNDED_TO_INTEGER, __float2int, f2i, FLUSHING, int, float)

ROUNDED_MODES(ROUNDED_TO_FLOAT, __int2float, i2f, EXACT, float, int)

ROUNDED_MODES(ROUNDED_TO_INTEGER, __float2uint, f2ui, FLUSHING, unsigned, float)

ROUNDED_MODES(ROUNDED_TO_FLOAT, __uint2float, ui2f, EXACT, float, unsigned)

ROUNDED_MODES(ROUNDED_TO_INTEGER, __float2ll, f2ll, FLUSHING, long long, float)

ROUNDED_MODES(ROUNDED_TO_FLOAT, __ll2float, ll2f, EXACT, float, long long)

ROUNDED_MODES(ROUNDED_TO_INTEGER, __float2ull, f2ull, FLUSHING, unsigned long long, float)

ROUNDED_MODES(ROUNDED_TO_FLOAT, __ull2float, ull2f, EXACT, float, unsigned long long)

ROUNDED_MODES(ROUNDED_TO_INTEGER, __double2int, d2i, EXACT, int, double)

ROUNDED_MODES(ROUNDED_TO_INTEGER, __double2uint, d2ui, EXACT, unsigned, double)

ROUNDED_MODES(ROUNDED_TO_INTEGER, __double2ll, d2ll, EXACT, long long, double)

ROUNDED_MODES(ROUNDED_TO_FLOAT, __ll2double, ll2d, EXACT, double, long long)

ROUNDED_MODES(ROUNDED_TO_INTEGER, __double2ull, d2ull, EXACT, unsigned long long, double)

ROUNDED_MODES(ROUNDED_TO_FLOAT, __ull2double, ull2d, EXACT, double, unsigned long long)
