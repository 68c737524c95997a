// PTX's instructions on integers and bits. The host follows their definitions bit by bit.
// GPUs: sm_90 gfx90a
#include <stdint.h>

#define INPUTS \
  0, 1, 5, 31, 32, 33, 64, 0x108, 0x7fffffff, 0x80000000, 0xffffffff, 0x123456789abcdef7, 0x8000000000000000, \
      0xffffffffffffffff, 0xfedcba98807f01c2

typedef __int128 Wide;
static Wide clamp(Wide n, Wide low, Wide high) { return n < low ? low : n > high ? high : n; }
static uint32_t saturate(Wide n) { return clamp(n, INT32_MIN, INT32_MAX); }
static int64_t low24(uint32_t n) { return int32_t(n << 8) >> 8; }

static uint64_t extract(uint64_t n, unsigned at, unsigned length, unsigned width, bool is_signed) {
  at &= 255, length &= 255;
  const bool sign = is_signed && length && n >> clamp(at + length - 1, 0, width - 1) & 1;
  uint64_t field = 0;
  for (unsigned i = 0; i < width; i++) field |= uint64_t(i < length && at + i < width ? n >> (at + i) & 1 : sign) << i;
  return field;
}

static uint64_t insert(uint64_t field, uint64_t n, unsigned at, unsigned length, unsigned width) {
  for (unsigned i = 0; i < (length & 255) && (at & 255) + i < width; i++)
    n = (n & ~(1ul << ((at & 255) + i))) | (field >> i & 1) << ((at & 255) + i);
  return n;
}

static uint32_t highest(uint64_t n) { return n ? 63 - __builtin_clzl(n) : -1; }

static uint32_t nth_set(uint32_t mask, unsigned base, int offset) {
  if (offset == 0) return mask >> base & 1 ? base : -1;
  for (const int step = offset > 0 ? 1 : -1; base < 32; base += step)
    if (mask >> base & 1 && (offset -= step) == 0) return base;
  return -1;
}

static uint32_t permute(uint32_t low, uint32_t high, uint32_t selector) {
  uint32_t result = 0;
  for (int i = 0; i < 4; i++, selector >>= 4) {
    const int8_t byte = ((uint64_t)high << 32 | low) >> 8 * (selector & 7);
    result |= uint8_t(selector & 8 ? byte >> 7 : byte) << 8 * i;
  }
  return result;
}

static uint32_t logic(uint32_t a, uint32_t b, uint32_t c, int table) {
  uint32_t result = 0;
  for (int i = 0; i < 32; i++) result |= (table >> ((a >> i & 1) * 4 + (b >> i & 1) * 2 + (c >> i & 1)) & 1u) << i;
  return result;
}

// These take an expression of the lanes l and r of a and b.
#define LANES(L, R, lane, ...) \
  [&] { \
    u32 result = 0; \
    for (int n = 0; n < 32; n += 8 * sizeof(L)) { \
      const int l = L(a >> n), r = R(b >> n); \
      result += u32(lane(__VA_ARGS__)) << n; \
    } \
    return result; \
  }()
#define BYTE_SUM(L, R, ...) \
  [&] { \
    u32 sum = c; \
    for (int n = 0; n < 32; n += 8) { \
      const int l = L(a >> n), r = R(b >> n); \
      sum += __VA_ARGS__; \
    } \
    return sum; \
  }()

#define CASES(X) \
  X("add.sat.s32 d, a, b", saturate((s64)(s32)a + (s32)b)) \
  X("sub.sat.s32 d, a, b", saturate((s64)(s32)a - (s32)b)) \
  X("add.s16x2 d, a, b", LANES(int16_t, int16_t, uint16_t, l + r)) \
  X("sub.u16 k, h, i", uint16_t(h - i)) \
  X("add.cc.u64 t, x, y; addc.cc.u64 t, y, z; addc.u32 d, 0, 0", (((Wide)x + y >> 64) + y + z) >> 64) \
  X("sub.cc.u32 d, a, b; subc.cc.u32 d, b, c; subc.u32 d, 7, 0", 7 - ((s64)b - c - (a < b) < 0)) \
  X("sub.cc.u32 d, a, b; addc.u32 d, 0, 0", a >= b) \
  X("mad.lo.cc.u32 d, a, b, c; madc.hi.u32 d, a, b, 0", ((u64)a * b + c) >> 32) \
  X("mul.hi.s32 d, a, b", u32((s64)(s32)a * (s32)b >> 32)) \
  X("mul.hi.u64 w, x, y", (unsigned __int128)x * y >> 64) \
  X("mul.wide.s16 d, h, i", u32((int16_t)h * (int16_t)i)) \
  X("mad.wide.s32 w, a, b, z", (s64)(s32)a * (s32)b + z) \
  X("mad.hi.sat.s32 d, a, b, c", saturate(((s64)(s32)a * (s32)b >> 32) + (s32)c)) \
  X("mul24.hi.s32 d, a, b", u32(low24(a) * low24(b) >> 16)) \
  X("mad24.lo.u32 d, a, b, c", (a & 0xffffff) * (b & 0xffffff) + c) \
  X("sad.s32 d, a, b, c", c + ((s32)a < (s32)b ? b - a : a - b)) \
  X("div.s32 d, a, b", b ? u32((s64)(s32)a / (s32)b) : ANY) \
  X("rem.u64 w, x, y", y ? x % y : ANY) \
  X("abs.s32 d, a; neg.s32 d, d", (s32)a < 0 ? a : -a) \
  X("min.u64 w, x, y", x < y ? x : y) \
  X("max.s16x2.relu d, a, b", LANES(int16_t, int16_t, uint16_t, clamp(l > r ? l : r, 0, 32767))) \
  X("dp4a.s32.u32 d, a, b, c", BYTE_SUM(int8_t, uint8_t, l * r)) \
  X("dp2a.hi.u32.s32 d, a, b, c", c + (a & 0xffff) * int8_t(b >> 16) + (a >> 16) * int8_t(b >> 24)) \
  X("not.b32 d, a; xor.b32 d, d, b; and.b32 d, d, ~(0xf << 4 | 03) - 2 * 2", (~a ^ b) & (~0xf3u - 4)) \
  X("cnot.b64 w, x", !x) \
  X("lop3.b32 d, a, b, c, 0x1e", logic(a, b, c, 0x1e)) \
  X("lop3.b32 d, a, b, c, (0xf0 & 0xcc) | 0xaa", (a & b) | c) \
  X("lop3.b32 d, a, b, c, 0x69", logic(a, b, c, 0x69)) \
  X("shl.b16 k, h, b", b < 16 ? uint16_t(h << b) : 0) \
  X("shr.u64 w, x, b", b < 64 ? x >> b : 0) \
  X("shr.s32 d, a, b", u32((s32)a >> clamp(b, 0, 31))) \
  X("shf.l.clamp.b32 d, a, b, c", ((u64)b << 32 | a) << clamp(c, 0, 32) >> 32) \
  X("shf.r.wrap.b32 d, a, b, c", u32(((u64)b << 32 | a) >> c % 32)) \
  X("prmt.b32 d, a, b, c", permute(a, b, c)) \
  X("prmt.b32.f4e d, a, b, c", permute(a, b, 0x3210 + 0x1111 * (c & 3))) \
  X("prmt.b32.rc8 d, a, b, c", permute(a, b, 0x1111 * (c & 3))) \
  X("popc.b64 d, x", __builtin_popcountl(x)) \
  X("clz.b32 d, a", 31 - highest(a)) \
  X("brev.b32 d, a; bfind.u32 d, d", a ? 31 - __builtin_ctz(a) : ~0u) \
  X("bfind.s64 d, x", highest((s64)x < 0 ? ~x : x)) \
  X("bfind.shiftamt.u32 d, a", a ? 31 - highest(a) : ~0u) \
  X("and.b32 b, b, 31; cvt.s32.s8 c, c; fns.b32 d, a, b, c", nth_set(a, b & 31, (int8_t)c)) \
  X("bfe.u32 d, a, b, c", extract(a, b, c, 32, false)) \
  X("bfe.s32 d, a, b, c", extract(a, b, c, 32, true)) \
  X("bfe.s64 w, x, b, c", extract(x, b, c, 64, true)) \
  X("bfi.b32 d, a, 0x5a5a5a5a, b, c", insert(a, 0x5a5a5a5a, b, c, 32)) \
  X("bfi.b64 w, x, y, c, 13", insert(x, y, c, 13, 64)) \
  X("bmsk.clamp.b32 d, a, b", insert(~0u, 0, clamp(a, 0, 32), clamp(b, 0, 32), 32)) \
  X("szext.wrap.s32 d, a, b", extract(a, 0, b % 32, 32, true)) \
  X("setp.lo.u32 p|q, a, b; selp.b32 d, 1, 2, p; @q add.u32 d, d, 4", a < b ? 1 : 6) \
  X("setp.ne.b32 q, c, 0; setp.ge.and.s64 p, x, y, !q; @!p mov.b32 d, -1", (s64)x >= (s64)y && !c ? 0 : ~0u) \
  X("set.lt.f32.s32 d, a, b", (s32)a < (s32)b ? 0x3f800000 : 0) \
  X("slct.b64.s32 w, x, y, c", (s32)c >= 0 ? x : y) \
  X("mov.b64 w, {j, h, i, h}", j | (u64)h << 16 | (u64)i << 32 | (u64)h << 48) \
  X(".reg .v2 .b32 v; .reg .b32 r<3>; mov.b64 v, x; mov.b32 r2, v.y; add.u32 d, r2, v.x", u32(a + (x >> 32))) \
  X("cvt.s64.s8 w, a", (int8_t)a) \
  X("cvt.s8.u32 d, a", u32((int8_t)a)) \
  X("cvt.sat.s16.u64 k, x", (uint16_t)clamp(x, 0, 32767)) \
  X("cvt.sat.u64.s32 w, a", clamp((s32)a, 0, INT32_MAX)) \
  X("cvt.pack.sat.s8.s32.b32 d, a, b, c", \
    c << 16 | uint8_t(clamp((s32)a, -128, 127)) << 8 | uint8_t(clamp((s32)b, -128, 127))) \
  X("vadd.s32.u32.s32.sat d, a.b1, b", saturate((s64)uint8_t(a >> 8) + (s32)b)) \
  X("vshr.u32.u32.u32.clamp.add d, a, b, c", u32(((u64)a >> clamp(b, 0, 32)) + c)) \
  X("vsub4.u32.u32.u32.sat d, a, b, c", LANES(uint8_t, uint8_t, uint8_t, clamp(l - r, 0, 255))) \
  X("vavrg2.s32.s32.s32 d, a, b, c", LANES(int16_t, int16_t, uint16_t, (l + r + (l + r >= 0)) >> 1)) \
  X("vabsdiff4.u32.u32.u32.add d, a, b, c", BYTE_SUM(uint8_t, uint8_t, l > r ? l - r : r - l)) \
  X("vset4.s32.s32.lt d, a, b, c", LANES(int8_t, int8_t, uint8_t, l < r)) \
  X("vadd.s32.s32.s32.sat d.b2, a, b.h1, c", \
    (c & 0xff00ffff) | uint8_t(clamp((s64)(s32)a + int16_t(b >> 16), -128, 127)) << 16) \
  X("vmad.s32.s32.u32.sat d, a, b, -c", saturate((Wide)(s32)a * b - (s32)c)) \
  X("vmad.u32.u32.u32.po.shr15 d, a.h1, b, c", u32(((Wide)(a >> 16) * b + c + 1) >> 15)) \
  X("vmad.s32.u32.u32 d, -a.b0, b, c", u32(c - (a & 255) * b)) \
  X("vadd2.u32.u32.u32 d.h1, a.h20, b.h03, c", u32(h + i) << 16 | j) \
  X("vmax4.u32.u32.u32.add d.b30, a.b4321, b.b4321, c", c + (b & 255) + (a >> 8 & 255)) \
  X("setp.ne.b32 q, c, 0; lop3.and.b32 d|p, a, b, c, 0xc0, q; @p add.u32 d, d, 1", (a & b) + ((a & b) && c)) \
  X("mov.b32 d, (1 < 2 && 3 != 3 ? 4 : 5) + (-1 < 0U) + ((.s64)~0 >> 1 == -1)", 6) \
  X("again: setp.eq.u32 p, a, 0; @p bra done; shr.u32 a, a, 1; add.u32 c, c, 1; bra.uni again; done: mov.b32 d, c", \
    c + highest(a) + 1)

#include "Inputs/instructions.h"
