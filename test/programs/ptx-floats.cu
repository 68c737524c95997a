// PTX's floating-point instructions and conversions.
// GPUs: sm_90 gfx90a
#include "Inputs/formats.h"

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
  X("fma.rp.bf16 k, h, i, j", is_plain(BF16(h) * BF16(i), BF16(j)) ? BF16(BF16(h) * BF16(i) + BF16(j), RP) : ANY) \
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
