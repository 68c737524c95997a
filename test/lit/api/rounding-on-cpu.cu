// The rounding modes that AMD's GPUs get in software agree with the CPU's own.
// REQUIRES: clang
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a -S -emit-llvm %s -o - | sed -E -f %S/Inputs/to-cpu.sed > %t.ll
// RUN: clang-22 -w -DLANES=64 -ffp-model=strict %t.ll %S/Inputs/wave.c -lm -o %t && %t
#include "Inputs/check.h"

extern "C" {
__device__ float host__fadd(int, float, float), host__fsub(int, float, float), host__fmul(int, float, float), host__fdiv(int, float, float),
    host__frcp(int, float), host__fsqrt(int, float), host__fmaf(int, float, float, float), host__ll2float(int, long long),
    host__ull2float(int, unsigned long long), host__double2float(int, double), host__int2float(int, int), host__uint2float(int, unsigned);
__device__ double host__dadd(int, double, double), host__dsub(int, double, double), host__dmul(int, double, double),
    host__ddiv(int, double, double), host__drcp(int, double), host__dsqrt(int, double), host__fma(int, double, double, double),
    host__ll2double(int, long long), host__ull2double(int, unsigned long long), host_jn(int, double), host_yn(int, double);
}

__device__ bool same(double x, double y) { return x != x ? y != y : __double_as_longlong(x) == __double_as_longlong(y); }

#define MODES(f, ...) \
  CHECK(same(f##_rn(__VA_ARGS__), host##f(0, __VA_ARGS__)) && same(f##_rz(__VA_ARGS__), host##f(1, __VA_ARGS__)) && \
        same(f##_ru(__VA_ARGS__), host##f(2, __VA_ARGS__)) && same(f##_rd(__VA_ARGS__), host##f(3, __VA_ARGS__)))

struct Random {
  unsigned long long state;
  __device__ unsigned long long bits() {
    state = state * 6364136223846793005 + 1442695040888963407;
    return state ^ state >> 29;
  }
  // Significands that are empty, short or full, and exponents at both ends, near 1 or anywhere.
  __device__ unsigned long long number(int exponent_bits, int fraction_bits) {
    unsigned long long top = (1 << exponent_bits) - 1, ones = (1ull << fraction_bits) - 1, choice = bits() >> 32;
    unsigned long long exponents[] = {0, 1, top, top - 1, top / 2, top / 2 + bits() % 5, top / 2 - bits() % 70, bits() & top};
    unsigned long long fractions[] = {0, 1, ones, bits() << (fraction_bits - 3), bits(), bits()};
    return ((choice >> 20 & 1) << exponent_bits | exponents[choice % 8]) << fraction_bits | (fractions[choice / 8 % 6] & ones);
  }
  __device__ float single() { return __uint_as_float(number(8, 23)); }
  __device__ double precise() { return __longlong_as_double(number(11, 52)); }
};

extern "C" __global__ void test() {
  Random random{threadIdx.x};
  for (int round = 0; round < 1000; ++round) {
    float x = random.single(), y = random.single(), z = round % 4 ? random.single() : -x * y;
    double a = random.precise(), b = random.precise(), c = round % 4 ? random.precise() : -a * b;
    unsigned long long n = round ? random.bits() >> round % 64 : ~0ull;
    MODES(__fadd, x, y);
    MODES(__fsub, x, y);
    MODES(__fmul, x, y);
    MODES(__fdiv, x, y);
    MODES(__frcp, x);
    MODES(__fsqrt, x);
    MODES(__fmaf, x, y, z);
    MODES(__dadd, a, b);
    MODES(__dsub, a, b);
    MODES(__dmul, a, b);
    MODES(__ddiv, a, b);
    MODES(__drcp, a);
    MODES(__dsqrt, a);
    MODES(__fma, a, b, c);
    MODES(__double2float, a);
    MODES(__int2float, n);
    MODES(__uint2float, n);
    MODES(__ll2float, n);
    MODES(__ull2float, n);
    MODES(__ll2double, n);
    MODES(__ull2double, n);
  }
  CHECK(__float2int_rn(2.5f) == 2 && __float2int_ru(2.1f) == 3 && __float2int_rd(-2.1f) == -3 && __float2int_rz(-2.9f) == -2);
  CHECK(__float2int_rz(1e20f) == INT_MAX && __float2int_rz(-1e20f) == INT_MIN && __float2uint_rn(-5) == 0 && __float2int_rn(NAN) == 0);
  CHECK(__double2ull_rz(1e30) == ULLONG_MAX && __double2ll_rd(-1e30) == LLONG_MIN && __double2uint_ru(4294967294.5) == UINT_MAX);
  for (int n = 0; n < 30; ++n) {
    double x = 0.1 + 0.5 * threadIdx.x;
    CHECK(fabs(jn(n, x) - host_jn(n, x)) <= 1e-12 * (n > x ? fabs(host_jn(n, x)) : 1));
    CHECK(fabs(yn(n, x) - host_yn(n, x)) <= 1e-12 * fmax(1, fabs(host_yn(n, x))));
  }
}
