// Arithmetic and conversions in a stated rounding mode.
#include "check.h"

#if ON_HOST
#include <fenv.h>

enum Operation { ADD, SUBTRACT, MULTIPLY, DIVIDE, ROOT, FUSED };

// The x87 unit rounds in the same direction as the second rounding does, so that rounding twice does no harm.
template <class T> static Real compute(Mode mode, Operation op, T first, T second = 0, T third = 0) {
  if (mode == rn) {
    T x = first, y = second;
    return op == ADD ? x + y : op == SUBTRACT ? x - y : op == MULTIPLY ? x * y : op == DIVIDE ? x / y : op == ROOT ? (T)__builtin_sqrt(x)
           : sizeof x == 4 ? __builtin_fmaf(x, y, third) : __builtin_fma(x, y, third);
  }
  volatile Real x = first, y = second, z = third;
  fesetround(mode == rz ? FE_TOWARDZERO : mode == ru ? FE_UPWARD : FE_DOWNWARD);
  volatile Real wide = op == ADD ? x + y : op == SUBTRACT ? x - y : op == MULTIPLY ? x * y : op == DIVIDE ? x / y : op == ROOT ? sqrtl(x) : fmal(x, y, z);
  fesetround(FE_TONEAREST);
  return (sizeof(T) == 4 ? F32 : F64).round(wide, mode);
}

// It saturates. NaN gives 0, but on NVIDIA's GPUs the top bit alone if either type has 64 bits.
template <class To, class From> static Real to_integer(Mode mode, From x) {
  if (x != x) return IS_AMD || sizeof(To) + sizeof x == 8 ? 0 : (To)(1ull << (8 * sizeof(To) - 1));
  return clamp(whole(mode, x), lowest<To>, highest<To>);
}

static float float_near_ties(int i, int operand) { return near_ties(F32, F16, i, operand); }
static double double_near_ties(int i, int operand) { return near_ties(F64, F32, i, operand); }
#endif

#define EACH_MODE(check, ...) check(rn, __VA_ARGS__); check(rz, __VA_ARGS__); check(ru, __VA_ARGS__); check(rd, __VA_ARGS__)

#define ARITHMETIC(mode, T, letter, fused) \
  CHECK(__##letter##add_##mode(x, y), compute(mode, ADD, x, y)); \
  CHECK(__##letter##sub_##mode(x, y), compute(mode, SUBTRACT, x, y)); \
  CHECK(__##letter##mul_##mode(x, y), compute(mode, MULTIPLY, x, y)); \
  CHECK(__##letter##div_##mode(x, y), compute(mode, DIVIDE, x, y)); \
  CHECK(__##letter##rcp_##mode(x), compute(mode, DIVIDE, T(1), x)); \
  CHECK(__##letter##sqrt_##mode(x), compute(mode, ROOT, x)); \
  CHECK(fused##_##mode(x, y, z), compute(mode, FUSED, x, y, z))
#define IEEE_FMA(mode, ...) CHECK(__fmaf_ieee_##mode(x, y, z), compute(mode, FUSED, x, y, z))

FAMILY(float_rounding, float, any_float, 10) {
  EACH_MODE(ARITHMETIC, float, f, __fmaf);
  EACH_MODE(IEEE_FMA, );
  CHECK(__frsqrt_rn(x), 1 / sqrtl(x));
  CHECK(__fadd_rn(__fmul_rn(x, y), z), compute(rn, ADD, (float)compute(rn, MULTIPLY, x, y), z));
}

FAMILY(double_rounding, double, any_double, 10) {
  EACH_MODE(ARITHMETIC, double, d, __fma);
  CHECK(__dadd_rn(__dmul_rn(x, y), z), compute(rn, ADD, (double)compute(rn, MULTIPLY, x, y), z));
}

#define TO_INTEGERS(mode, from) \
  CHECK(__##from##2int_##mode(x), to_integer<int>(mode, x)); \
  CHECK(__##from##2uint_##mode(x), to_integer<u32>(mode, x)); \
  CHECK(__##from##2ll_##mode(x), to_integer<i64>(mode, x)); \
  CHECK(__##from##2ull_##mode(x), to_integer<u64>(mode, x))
#define TO_FLOAT(mode, name, From, format) CHECK(name##_##mode((From)x), format.round((From)x, mode))

FAMILY(from_float, float, float_near_ties, 6) { EACH_MODE(TO_INTEGERS, float); }

FAMILY(from_double, double, double_near_ties, 6) {
  EACH_MODE(TO_INTEGERS, double);
  EACH_MODE(TO_FLOAT, __double2float, double, F32);
}

FAMILY(from_integers, u64, any_integer, 8) {
  EACH_MODE(TO_FLOAT, __int2float, int, F32);
  EACH_MODE(TO_FLOAT, __uint2float, u32, F32);
  EACH_MODE(TO_FLOAT, __ll2float, i64, F32);
  EACH_MODE(TO_FLOAT, __ull2float, u64, F32);
  EACH_MODE(TO_FLOAT, __ll2double, i64, F64);
  EACH_MODE(TO_FLOAT, __ull2double, u64, F64);
  CHECK(__int2double_rn((int)x), (int)x);
  CHECK(__uint2double_rn((u32)x), (u32)x);
}

#ifndef __HIP__
#define OLD_SPELLINGS(mode, Mode) \
  CHECK(dadd(x, y, Mode), compute(mode, ADD, x, y)); \
  CHECK(dsub(x, y, Mode), compute(mode, ADD, x, -y)); \
  CHECK(dmul(x, y, Mode), compute(mode, MULTIPLY, x, y)); \
  CHECK(fma(x, 1.0, y, Mode), compute(mode, ADD, x, y)); \
  CHECK(double2int(x, Mode), to_integer<int>(mode, x)); \
  CHECK(double2uint(x, Mode), to_integer<u32>(mode, x)); \
  CHECK(double2ll(x, Mode), to_integer<i64>(mode, x)); \
  CHECK(double2ull(x, Mode), to_integer<u64>(mode, x)); \
  CHECK(ll2double(wide, Mode), F64.round(wide, mode)); \
  CHECK(ull2double(wide, Mode), F64.round((u64)wide, mode))

FAMILY(old_spellings, double, double_near_ties, 2) {
  const i64 wide = i * 0x9e3779b97f4a7c15;
  OLD_SPELLINGS(rn, cudaRoundNearest);
  OLD_SPELLINGS(rz, cudaRoundZero);
  OLD_SPELLINGS(ru, cudaRoundPosInf);
  OLD_SPELLINGS(rd, cudaRoundMinInf);
  CHECK(double2int(x), to_integer<int>(rz, x));
  CHECK(int2double(-i) + uint2double(2 * i) + float2double(i), 2 * i);
}
#endif
