// PTX's floating-point instructions and conversions. The host rounds by searching a format's numbers for the two
// around the exact result.
// GPUs: sm_90
#include <math.h>
#include <stdint.h>

// Each serves as a double, its low word as a float, and that word's halves as halves.
#define INPUTS \
  0, 0x8000000080000000, 0x3ff000003f803c00, 0xbff00000bf80bc01, 0x400921fb40490fdb, 0x3fd555553eaaaaab, 1, \
      0x800fffff807f83ff, 0x7fefffff7f7f7bff, 0x7ff000007f800000, 0x7ff800007fc07e01, 0xc0effe00c77ff000, \
      0x3e60000033000000, 0x4004000040208000, 0x43e0000143e80001, 0x0020000000001001, 0xb6a000003ac04100

typedef long double Exact;
enum Mode { RN, RZ, RM, RP, RNA };

struct Format {
  int exponent, fraction;
  uint64_t largest;

  uint64_t sign() const { return 1ul << (exponent + fraction); }
  Exact magnitude(uint64_t code) const {
    const int biased = code >> fraction, bias = (1 << (exponent - 1)) - 1;
    const uint64_t significand = (code & ((1ul << fraction) - 1)) | uint64_t(biased != 0) << fraction;
    return ldexpl(significand, (biased ? biased : 1) - bias - fraction);
  }
  Exact operator()(uint64_t code) const {
    const uint64_t rest = code & (sign() - 1);
    const bool is_infinite = rest == largest + 1 && rest != sign() - 1;
    const Exact x = is_infinite ? INFINITY : rest > largest ? NAN : magnitude(rest);
    return code & sign() ? -x : x;
  }
  uint64_t operator()(Exact x, Mode mode, bool saturates = false) const {
    if (x != x) return sign() - 1;
    const bool is_negative = __builtin_signbit(x);
    x = fabsl(x);
    uint64_t code = 0;
    for (uint64_t step = sign() / 2; step; step /= 2)
      if (code + step <= largest && magnitude(code + step) <= x) code += step;
    const Exact below = x - magnitude(code), above = magnitude(code + 1) - x;
    const bool is_nearer_above = above < below || (above == below && (mode == RNA || code % 2));
    code += x == INFINITY || (mode == RN || mode == RNA ? is_nearer_above : below && mode == (is_negative ? RM : RP));
    return (saturates && code > largest ? largest : code) | is_negative * sign();
  }
};

constexpr Format F64 = {11, 52, 0x7fefffffffffffff}, F32 = {8, 23, 0x7f7fffff}, TF32 = {8, 10, 0x3fbff},
                 F16 = {5, 10, 0x7bff}, BF16 = {8, 7, 0x7f7f}, E4M3 = {4, 3, 0x7e}, E5M2 = {5, 2, 0x7b};

// The results of arithmetic, in which a NaN may be any.
#define OR_ANY(format, exact, mode) ((exact) != (exact) ? ANY : format(exact, mode))

static Exact flush(Exact x) { return fabsl(x) < 0x1p-126L ? copysignl(0, x) : x; }
static Exact saturate(Exact x) { return x > 0 ? fminl(x, 1) : 0; }
static Exact rectify(Exact x) { return x <= 0 ? 0 : x; }
static Exact clamp(Exact x, Exact low, Exact high) { return x != x ? 0 : fminl(fmaxl(x, low), high); }
static Exact least(Exact x, Exact y) { return x == y ? (__builtin_signbit(x) ? x : y) : fminl(x, y); }
// Whether the sum is exact, and not a zero whose sign depends on the mode.
static bool is_plain(Exact x, Exact y) { return x + y - x == y && x + y - y == x && x + y != 0; }

#define CASES(X) \
  X("add.rn.f32 d, a, b", OR_ANY(F32, F32(a) + F32(b), RN)) \
  X("sub.rm.f32 d, a, b", is_plain(F32(a), -F32(b)) ? F32(F32(a) - F32(b), RM) : ANY) \
  X("add.rz.f64 w, x, y", is_plain(F64(x), F64(y)) ? F64(F64(x) + F64(y), RZ) : ANY) \
  X("mul.rp.f32 d, a, b", OR_ANY(F32, F32(a) * F32(b), RP)) \
  X("add.ftz.sat.f32 d, a, b", F32(saturate(flush(F32(a)) + flush(F32(b))), RN)) \
  X("fma.rz.f32 d, a, b, c", is_plain(F32(a) * F32(b), F32(c)) ? F32(F32(a) * F32(b) + F32(c), RZ) : ANY) \
  X("mad.rn.f32 d, a, 0f40000000, -1.5", OR_ANY(F32, F32(a) * 2 - 1.5, RN)) \
  X("div.rm.f32 d, a, b", OR_ANY(F32, F32(a) / F32(b), RM)) \
  X("rcp.rp.f32 d, a", OR_ANY(F32, 1 / F32(a), RP)) \
  X("sqrt.rz.f32 d, a", OR_ANY(F32, sqrtl(F32(a)), RZ)) \
  X("cvt.rni.f32.f32 a, a; ex2.approx.ftz.f32 d, a", OR_ANY(F32, flush(exp2l(rintl(F32(a)))), RN)) \
  X("neg.ftz.f32 d, a", OR_ANY(F32, -flush(F32(a)), RN)) \
  X("copysign.f64 w, x, y", (x & F64.sign()) | (y & ~F64.sign())) \
  X("min.f32 d, a, b", F32(least(F32(a), F32(b)), RN)) \
  X("min.NaN.f16 k, h, i", F16(isunordered(F16(h), F16(i)) ? NAN : least(F16(h), F16(i)), RN)) \
  X("max.xorsign.abs.f32 d, a, b", \
    F32(copysignl(fmaxl(fabsl(F32(a)), fabsl(F32(b))), s32(a ^ b) < 0 ? -1 : 1), RN)) \
  X("add.f16 k, h, i", OR_ANY(F16, F16(h) + F16(i), RN)) \
  X("mul.sat.f16x2 d, a, b", F16(saturate(F16(h) * F16(i)), RN) | F16(saturate(F16(a >> 16) * F16(b >> 16)), RN) << 16) \
  X("fma.rn.relu.f16 k, h, i, j", F16(rectify(F16(h) * F16(i) + F16(j)), RN)) \
  X("mul.rn.bf16 k, h, i", OR_ANY(BF16, BF16(h) * BF16(i), RN)) \
  X("setp.ltu.ftz.f32 p, a, b; selp.b32 d, 1, 0, p", !(flush(F32(a)) >= flush(F32(b)))) \
  X("setp.gt.f16x2 p|q, a, b; selp.b32 d, 1, 0, p; @q add.u32 d, d, 2", \
    (F16(h) > F16(i)) + 2 * (F16(a >> 16) > F16(b >> 16))) \
  X("set.le.bf16x2.bf16x2 d, a, b", (BF16(h) <= BF16(i)) * 0x3f80 | (BF16(a >> 16) <= BF16(b >> 16)) * 0x3f800000) \
  X("set.nan.u32.f64 d, x, y", isunordered(F64(x), F64(y)) ? ~0u : 0) \
  X("testp.subnormal.f32 p, a; selp.b32 d, 1, 0, p", F32(a) != 0 && flush(F32(a)) == 0) \
  X("cvt.rn.f16.f32 k, a", F16(F32(a), RN)) \
  X("cvt.rn.f16.f64 k, x", F16(F64(x), RN)) \
  X("cvt.rz.f16.f32 k, a", F16(F32(a), RZ)) \
  X("cvt.rp.f16.f64 k, x", F16(F64(x), RP)) \
  X("cvt.rm.f32.f64 d, x", F32(F64(x), RM)) \
  X("cvt.rn.bf16.f32 k, a", BF16(F32(a), RN)) \
  X("cvt.rn.f16.bf16 k, h", F16(BF16(h), RN)) \
  X("cvt.rn.relu.satfinite.f16x2.f32 d, a, b", F16(rectify(F32(a)), RN, true) << 16 | F16(rectify(F32(b)), RN, true)) \
  X("cvt.rz.bf16x2.f32 d, a, b", BF16(F32(a), RZ) << 16 | BF16(F32(b), RZ)) \
  X("cvt.rna.tf32.f32 d, a", TF32(F32(a), RNA) << 13) \
  X("cvt.rn.satfinite.e4m3x2.f32 k, a, b", E4M3(F32(a), RN, true) << 8 | E4M3(F32(b), RN, true)) \
  X("cvt.rn.satfinite.e5m2x2.f16x2 k, a", E5M2(F16(a >> 16), RN, true) << 8 | E5M2(F16(h), RN, true)) \
  X("cvt.rn.f16x2.e4m3x2 d, h", F16(E4M3(h >> 8), RN) << 16 | F16(E4M3(h), RN)) \
  X("cvt.rn.f16x2.e5m2x2 d, h", F16(E5M2(h >> 8), RN) << 16 | F16(E5M2(h), RN)) \
  X("cvt.f32.f16 d, h", OR_ANY(F32, F16(h), RN)) \
  X("cvt.f64.bf16 w, h", OR_ANY(F64, BF16(h), RN)) \
  X("cvt.ftz.f64.f32 w, a", OR_ANY(F64, flush(F32(a)), RN)) \
  X("cvt.sat.f32.f32 d, a", F32(saturate(F32(a)), RN)) \
  X("cvt.rpi.f16.f16 k, h", F16(ceill(F16(h)), RN)) \
  X("cvt.rzi.f64.f64 w, x", OR_ANY(F64, truncl(F64(x)), RN)) \
  X("cvt.rni.sat.s8.f32 d, a", u32((s32)clamp(rintl(F32(a)), -128, 127))) \
  X("cvt.rmi.u32.f16 d, h", (u32)clamp(floorl(F16(h)), 0, UINT32_MAX)) \
  X("cvt.rzi.s64.f64 w, x", F64(x) != F64(x) ? INT64_MIN : (s64)clamp(F64(x), INT64_MIN, INT64_MAX)) \
  X("cvt.rn.f32.u64 d, x", F32(x, RN)) \
  X("cvt.rp.f32.s64 d, x", F32((s64)x, RP)) \
  X("cvt.rz.f64.u64 w, x", F64(x, RZ)) \
  X("cvt.rm.f16.s32 k, a", F16((s32)a, RM)) \
  X("cvt.rn.bf16.u64 k, x", BF16(x, RN))

#include "Inputs/instructions.h"
