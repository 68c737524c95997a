// The floating-point instructions that came with sm_100.
// GPUs: sm_100a
#include "Inputs/formats.h"

// Stochastic rounding adds some random bits below the last place, and then drops them.
static uint64_t at_random(Format format, Exact x, unsigned random, int bits, bool saturates) {
  const uint64_t code = format(x, RZ, saturates), rest = code & (format.sign() - 1);
  if (!isfinite(x)) return code;
  const Exact part = (fabsl(x) - format.magnitude(rest)) / (format.magnitude(rest + 1) - format.magnitude(rest));
  return code + (part + ldexpl(random, -bits) >= 1 && !(saturates && rest == format.largest));
}

static unsigned scale_of(Exact x, Mode mode, int largest) {
  if (x != x) return 255;
  int code = 0;
  while (code < largest && (mode == RP ? ldexpl(1, code - 127) < fabsl(x) : ldexpl(2, code - 127) <= fabsl(x))) code++;
  return code;
}
static Exact scale(int code) { return code == 255 ? NAN : ldexpl(1, code - 127); }

#define CASES(X) \
  X("mov.b32 d, 0x0c001fff; cvt.rs.f16x2.f32 d, a, b, d", \
    at_random(F16, F32(a), 0xc00, 13, false) << 16 | at_random(F16, F32(b), 0x1fff, 13, false)) \
  X("cvt.rs.relu.satfinite.bf16x2.f32 d, a, b, c", \
    at_random(BF16, rectify(F32(a)), c >> 16, 16, true) << 16 | at_random(BF16, rectify(F32(b)), j, 16, true)) \
  X("cvt.rs.satfinite.e4m3x4.f32 d, {a, 0f00000000, b, 0f38000000}, c", \
    at_random(E4M3, F32(a), c >> 16, 16, true) << 24 | at_random(E4M3, F32(b), j, 16, true) << 8 | ((j & 63) == 63)) \
  X("cvt.rp.satfinite.ue8m0x2.f32 k, a, b", scale_of(F32(a), RP, 254) << 8 | scale_of(F32(b), RP, 254)) \
  X("cvt.rz.ue8m0x2.bf16x2 k, a", scale_of(BF16(a >> 16), RZ, 255) << 8 | scale_of(BF16(h), RZ, 255)) \
  X("cvt.rn.bf16x2.ue8m0x2 d, h", BF16(scale(h >> 8), RN) << 16 | BF16(scale(h & 255), RN)) \
  X("sub.rp.f32.bf16 d, h, b", is_plain(BF16(h), -F32(b)) ? F32(BF16(h) - F32(b), RP) : ANY) \
  X("fma.rn.f32.f16 d, h, i, c", is_plain(F16(h) * F16(i), F32(c)) ? F32(F16(h) * F16(i) + F32(c), RN) : ANY) \
  X("mov.b16 j, 0x7ff7; fma.rn.oob.f16 k, h, j, i", 0) \
  X("mov.b64 t, {a, b}; mul.rm.ftz.f32x2 t, t, t; mov.b64 {_, d}, t", \
    OR_ANY(F32, flush(flush(F32(b)) * flush(F32(b))), RM)) \
  X("redux.sync.min.f32 d, c, 0x1ffff", 0xc77ff000) \
  X("redux.sync.max.abs.f32 d, c, 0x1ffff", 0x7f800000) \
  X("redux.sync.min.NaN.f32 d, c, 0x1ffff", 0x7fffffff)

#include "Inputs/instructions.h"
