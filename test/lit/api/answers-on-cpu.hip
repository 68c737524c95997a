// Known answers for the integer, SIMD, atomic and vector functions.
// REQUIRES: clang
// RUN: %gocc --cuda-device-only --offload-arch=gfx900 -S -emit-llvm %s -o - | sed -E -f %S/Inputs/to-cpu.sed > %t.ll
// RUN: clang-22 -w -DLANES=64 -ffp-model=strict %t.ll %S/Inputs/wave.c -lm -o %t && %t
#include <hip/hip_complex.h>
#include "Inputs/check.h"

__device__ void integers() {
  CHECK(__clz(0) == 32 && __clz(1) == 31 && __clzll(1) == 63 && __ffs(0) == 0 && __ffs(8) == 4 && __ffsll(1ll << 40) == 41);
  CHECK(__brev(6) == 0x60000000 && __popcll(~0ull) == 64 && __byte_perm(0x33221100, 0x77665544, 0xf140) == 0x77114400);
  CHECK(__fns(0xaaaaaaaa, 3, 1) == 3 && __fns(0xaaaaaaaa, 2, -1) == 1 && __fns(0xaaaaaaaa, 2, 3) == 7 && __fns(0xaaaaaaaa, 2, 0) == ~0u);
  CHECK(__funnelshift_l(0x89abcdef, 0x01234567, 36) == 0x12345678 && __funnelshift_r(0x89abcdef, 0x01234567, 4) == 0x789abcde);
  CHECK(__funnelshift_l(1, 2, 0) == 2 && __funnelshift_r(1, 2, 32) == 1 && __funnelshift_lc(1, 2, 36) == 1 && __funnelshift_rc(1, 2, 32) == 2);
  CHECK(__mul24(0x01ffffff, 3) == -3 && __umul24(0x01ffffff, 2) == 0x1fffffe && __mulhi(-1, 5) == -1 && __umulhi(~0u, 5) == 4);
  CHECK(__mul64hi(-1, 5) == -1 && __umul64hi(~0ull, 5) == 4 && __sad(-5, 5, 1) == 11 && __usad(5, ~0u, 6) == 0);
  CHECK(__hadd(INT_MAX, INT_MAX - 1) == INT_MAX - 1 && __rhadd(-3, 0) == -1 && __uhadd(~0u, 1) == 1u << 31 && __urhadd(1, 2) == 2);
  CHECK(min(-1, 1) == -1 && min(-1, 1u) == -1 && max(1.0f, NAN) == 1 && abs(-2.5) == 2.5 && abs(-1ll << 40) == 1ll << 40);
  CHECK(__bitextract_u32(0xabcd, 4, 8) == 0xbc && __bitinsert_u32(0xabcd, 0x112, 4, 8) == 0xa12d);
  CHECK(__hiloint2double(__double2hiint(-0.1), __double2loint(-0.1)) == -0.1 && __float_as_uint(nanf("0x12")) == 0x7fc00012);
}

__device__ void lanes() {
  CHECK(__vadd4(0xff7f0180, 0x01010180) == 0x00800200 && __vaddss4(0xff7f0180, 0x01010180) == 0x007f0280);
  CHECK(__vaddus4(0xff7f0180, 0x01010180) == 0xff8002ff && __vsubus2(0x00010005, 0x00020003) == 2 && __vsubss2(0x80000000, 0x00010001) == 0x8000ffff);
  CHECK(__vabs4(0x80ff017f) == 0x8001017f && __vabsss4(0x80ff017f) == 0x7f01017f && __vnegss2(0x80000001) == 0x7fffffff);
  CHECK(__vavgs4(0xff0100fd, 0) == 0xff0100fe && __vavgu2(0xffff0001, 0xffff0002) == 0xffff0002 && __vhaddu2(1, 2) == 1);
  CHECK(__vcmplts4(0xff000100, 0x00000200) == 0xff00ff00 && __vsetltu4(0xff000100, 0x00000200) == 0x100 && __vcmpeq2(5, 6) == 0xffff0000);
  CHECK(__vsads4(0x80000001, 0x7f000003) == 257 && __vabsdiffu4(0x80000001, 0x7f000003) == 0x01000002 && __vmins2(0xffff0002, 1) == 0xffff0001);
  CHECK(__vimax3_s16x2(0xffff0001, 0x80000003, 0xfffe0002) == 0xffff0003 && __viaddmin_s32_relu(-5, 2, 7) == 0 && __viaddmax_u16x2(0xffff, 3, 1) == 2);
  CHECK(__dp4a((int)0xff020304, 0x02020202, 1) == 17 && __dp4a(0xff020304, 0x02020202u, 1u) == 529 && __dp2a_hi((int)0xffff0002, 0x03040506, 0) == 5);
}

__device__ void atomics() {
  unsigned u = 4;
  CHECK(atomicInc(&u, 5) == 4 && atomicInc_block(&u, 5) == 5 && atomicDec_system(&u, 9) == 0 && atomicSub(&u, 2) == 9 && u == 7);
  CHECK(atomicCAS(&u, 1, 2) == 7 && atomicCAS(&u, 7, 2) == 7 && atomicMax(&u, ~0u) == 2 && atomicAnd(&u, 6) == ~0u && atomicXor(&u, 3) == 6 && u == 5);
  float f = 1;
  CHECK(atomicAdd(&f, 2) == 1 && atomicMin(&f, -1.0f) == 3 && safeAtomicAdd(&f, 0.5f) == -1 && atomicExch(&f, NAN) == -0.5f);
  CHECK(isnan(atomicMax(&f, 2.0f)) && isnan(atomicExch(&f, 2.0f)) && atomicCAS(&f, 2.0f, 3.0f) == 2 && unsafeAtomicAdd(&f, 1) == 3 && f == 4);
  long long wide = -1;
  CHECK(atomicMax(&wide, 1ll << 40) == -1 && atomicMin_system(&wide, -2ll) == 1ll << 40 && wide == -2);
}

__device__ void vectors() {
  float4 v = make_float4(1, 2, 3, 4);
  CHECK(v * 2 - v == v && 12 / v == float4(12, 6, 4, 3) && -v != v && float4(2) == 2 && int4(v) % 3 == int4{1, 2, 0, 1});
  v += 1, v *= v, ++v;
  CHECK(v == float4(5, 10, 17, 26) && v[2] == 17 && (uint2(1, 6) << 1 | 1) == uint2(3, 13) && ~uchar3(0, 1, 255) == uchar3(255, 254, 0));
  __stcs(&v, float4(7));
  CHECK(__ldcs(&v) == 7 && __ldg(&v.y) == 7 && __ldcg((float3 *)&v) == 7);
  hipDoubleComplex z = make_hipDoubleComplex(3, 4);
  CHECK(hipCabs(z) == 5 && hipCmul(z, hipConj(z)) == double2(25, 0) && fabs(hipCdiv(hipCmul(z, z), z).y - 4) < 1e-14);
  CHECK(hipCabsf(float2(0)) == 0 && hipCabsf(float2(3, 4)) == 5 && hipCfma(z, z, z) == double2(-4, 28));
}

__device__ void classes() {
  double whole;
  CHECK(modf(-2.5, &whole) == -0.5 && whole == -2 && signbit(modf(-INFINITY, &whole)) && lround(-2.5) == -3 && lrintf(2.5f) == 2);
  CHECK(!isnormal(1e-40f) && isnormal(1e-40) && isfinite(1) && isinf(-INFINITY) && fpclassify(0.0) == 2 && isunordered(NAN, 1));
  CHECK(isnan(__saturatef(NAN)) && __saturatef(2) == 1 && __saturatef(0.5f) == 0.5f);
}

extern "C" __global__ void test() { integers(), lanes(), atomics(), vectors(), classes(); }
