// The integer intrinsics, bit by bit and lane by lane, and the casts between bit patterns.
#include "check.h"

#if ON_HOST
static int bit(u64 x, int n) { return n >= 0 && n < 64 && x >> n & 1; }
static int ones(u64 x) { int count = 0; for (int n = 0; n < 64; n++) count += bit(x, n); return count; }
static int leading_zeros(u64 x, int bits) { int n = 0; while (n < bits && !bit(x, bits - 1 - n)) n++; return n; }
static int first_one(u64 x) { for (int n = 0; n < 64; n++) if (bit(x, n)) return n + 1; return 0; }
static u64 reversed(u64 x, int bits) { u64 r = 0; for (int n = 0; n < bits; n++) r = 2 * r + bit(x, n); return r; }
static u64 field(u64 x, int start, int width) { u64 r = 0; while (width-- > 0) r = 2 * r + bit(x, start + width); return r; }
static i64 signed_field(u64 x, int start, int width) { return field(x, start, width) - ((u64)bit(x, start + width - 1) << width); }
static u64 joined(u32 high, u32 low) { return high * 0x100000000ull + low; }

static u64 inserted(u64 x, u64 part, int start, int width) {
  for (int n = 0; n < width && start + n < 64; n++) x ^= u64(bit(x, start + n) != bit(part, n)) << (start + n);
  return x;
}

static int nth_one(u64 mask, int base, int offset) {
  int places[64], count = 0;
  for (int n = 0; n < 64; n++)
    if (int at = offset < 0 ? base - n : base + n; bit(mask, at) && (offset != 0 || n == 0)) places[count++] = at;
  int wanted = offset == 0 ? 1 : offset < 0 ? -offset : offset;
  return wanted <= count ? places[wanted - 1] : -1;
}

static u32 permuted(u32 x, u32 y, u32 selector) {
  u32 r = 0;
  for (int n = 0; n < 4; n++) r += field(joined(y, x), 8 * field(selector, 4 * n, 3), 8) << 8 * n;
  return r;
}

// Long multiplication, one bit at a time.
static u64 high_product(u64 x, u64 y) {
  u64 high = 0;
  for (int n = 0; n < 64; n++) {
    u64 sum = high + (bit(y, n) ? x : 0);
    high = sum / 2 + (u64(sum < high) << 63);
  }
  return high;
}

struct Lanes {
  int bits;
  bool is_signed;
  Real at(u32 word, int n) const { return is_signed ? signed_field(word, n * bits, bits) : (i64)field(word, n * bits, bits); }
  Real saturated(Real x) const { return is_signed ? clamp(x, -ldexpl(1, bits - 1), ldexpl(1, bits - 1) - 1) : clamp(x, 0, ldexpl(1, bits) - 1); }
  Real wrapped(Real x) const { return at((i64)x, 0); }
  u32 map(u32 x, u32 y, u32 z, Real (*f)(Lanes, Real, Real, Real)) const {
    u64 r = 0;
    for (int n = 0; n < 32 / bits; n++) r = inserted(r, (i64)f(*this, at(x, n), at(y, n), at(z, n)), n * bits, bits);
    return r;
  }
  u32 distance(u32 x, u32 y) const { u32 sum = 0; for (int n = 0; n < 32 / bits; n++) sum += fabsl(at(x, n) - at(y, n)); return sum; }
  i64 dot(u32 x, Lanes other, u32 y) const { Real sum = 0; for (int n = 0; n < 32 / bits; n++) sum += at(x, n) * other.at(y, n); return sum; }
};
constexpr Lanes S32{32, true}, U32{32, false}, S16{16, true}, U16{16, false}, S8{8, true}, U8{8, false}, S4{4, true}, U4{4, false};
#endif

FAMILY(words, u32, any_word, 6) {
  int a = x, b = y;
  CHECK(__popc(x), ones(x));
  CHECK(__clz(a), leading_zeros(x, 32));
  CHECK(__ffs(a), first_one(x));
  CHECK(__brev(x), reversed(x, 32));
  CHECK((int)__fns(x, y % 32, (int)(z % 21) - 10), nth_one(x, y % 32, (int)(z % 21) - 10));
  CHECK(__byte_perm(x, y, z), permuted(x, y, z));
  CHECK(__funnelshift_l(x, y, z), field(joined(y, x), 32 - z % 32, 32));
  CHECK(__funnelshift_r(x, y, z), field(joined(y, x), z % 32, 32));
  CHECK(__funnelshift_lc(x, y, z), field(joined(y, x), 32 - smaller(z, 32), 32));
  CHECK(__funnelshift_rc(x, y, z), field(joined(y, x), smaller(z, 32), 32));
  CHECK(__mul24(a, b), (int)(signed_field(x, 0, 24) * signed_field(y, 0, 24)));
  CHECK((u32)__umul24(x, y), (u32)(field(x, 0, 24) * field(y, 0, 24)));
  CHECK(__mulhi(a, b), floorl((Real)a * b / 0x1p32));
  CHECK(__umulhi(x, y), floorl((Real)x * y / 0x1p32));
  CHECK(__hadd(a, b), floorl(((Real)a + b) / 2));
  CHECK(__rhadd(a, b), ceill(((Real)a + b) / 2));
  CHECK(__uhadd(x, y), floorl(((Real)x + y) / 2));
  CHECK(__urhadd(x, y), ceill(((Real)x + y) / 2));
  CHECK(__sad(a, b, z), (u32)(u64)(fabsl((Real)a - b) + z));
  CHECK(__usad(x, y, z), (u32)(u64)(fabsl((Real)x - y) + z));
  CHECK(abs(a), only_if(a != lowest<int>, fabsl(a)));
  CHECK_BOTH(min(a, b), smaller(a, b));
  CHECK_BOTH(max(a, b), larger(a, b));
#ifdef __HIP__
  CHECK(min(a, y), smaller(a, y));
  CHECK(max(x, b), larger(x, b));
#else
  CHECK_BOTH(min(a, y), smaller(x, y));
  CHECK_BOTH(max(x, b), larger(x, y));
#endif
  CHECK_BOTH(umin(x, y), smaller(x, y));
  CHECK_BOTH(umax(x, y), larger(x, y));
  CHECK(__int_as_float(a), F32.decode(x));
  CHECK(__uint_as_float(x), F32.decode(x));
  CHECK(__float_as_int((float)a), (int)F32.encode(F32.round(a)));
  CHECK(__float_as_uint(__int_as_float(a)), x);
  CHECK(__hiloint2double(a, b), F64.decode(joined(x, y)));
#ifdef __HIP__
  CHECK(__fns32(x, y % 32, (int)(z % 21) - 10), nth_one(x, y % 32, (int)(z % 21) - 10));
  CHECK(__bitextract_u32(x, y % 32, z % 32), field(x, y % 32, z % 32));
  CHECK(__bitinsert_u32(x, w, y % 32, z % 32), (u32)inserted(x, w, y % 32, z % 32));
#endif
}

FAMILY(long_words, u64, any_integer, 6) {
  i64 a = x, b = y;
  CHECK(__popcll(x), ones(x));
  CHECK(__clzll(a), leading_zeros(x, 64));
  CHECK(__ffsll(a), first_one(x));
  CHECK(__brevll(x), reversed(x, 64));
  CHECK(__umul64hi(x, y), high_product(x, y));
  CHECK(__mul64hi(a, b), (i64)(high_product(x, y) - (a < 0 ? y : 0) - (b < 0 ? x : 0)));
  CHECK(abs(a), only_if(a != lowest<i64>, fabsl(a)));
  CHECK(labs(a), only_if(a != lowest<i64>, fabsl(a)));
  CHECK(llabs(a), only_if(a != lowest<i64>, fabsl(a)));
  CHECK_BOTH(min(a, b), smaller(a, b));
#ifdef __HIP__
  CHECK(max(a, y), larger((double)a, (double)y));
#else
  CHECK_BOTH(max(a, y), larger(x, y));
  CHECK_BOTH(min((unsigned long)x, (long)y), smaller(x, y));
#endif
  CHECK_BOTH(max((long)x, (long)y), larger(a, b));
  CHECK_BOTH(llmin(a, b), smaller(a, b));
  CHECK_BOTH(llmax(a, b), larger(a, b));
  CHECK_BOTH(ullmin(x, y), smaller(x, y));
  CHECK_BOTH(ullmax(x, y), larger(x, y));
  CHECK(__longlong_as_double(a), F64.decode(x));
  CHECK(__double_as_longlong((double)a), (i64)F64.encode(F64.round(a)));
  CHECK(__double2hiint(__longlong_as_double(a)), signed_field(x, 32, 32));
  CHECK(__double2loint(__longlong_as_double(a)), signed_field(x, 0, 32));
#ifdef __HIP__
  CHECK(__fns64(x, y % 64, (int)(z % 41) - 20), nth_one(x, y % 64, (int)(z % 41) - 20));
  CHECK(__bitextract_u64(x, y % 64, z % 64), field(x, y % 64, z % 64));
  CHECK(__bitinsert_u64(x, w, y % 64, z % 64), inserted(x, w, y % 64, z % 64));
  CHECK((int)__lastbit_u32_u64(x), first_one(x) - 1);
#endif
}

// The expression gives a lane of the result from the lanes a, b and c.
#define BY_LANE(format, ...) format.map(x, y, z, [](Lanes lanes, Real a, Real b, Real c) -> Real { return __VA_ARGS__; })
#define PACKED(name, sign, operands, ...) \
  CHECK(name##2 operands, BY_LANE(sign##16, __VA_ARGS__)); \
  CHECK(name##4 operands, BY_LANE(sign##8, __VA_ARGS__))
#define BOTH_SIGNS(name, ...) PACKED(name##s, S, (x, y), __VA_ARGS__); PACKED(name##u, U, (x, y), __VA_ARGS__)
#define ORDER(name, op) BOTH_SIGNS(__vcmp##name, a op b ? -1 : 0); BOTH_SIGNS(__vset##name, a op b ? 1 : 0)

FAMILY(simd, u32, any_word, 4) {
  PACKED(__vabs, S, (x), fabsl(a));
  PACKED(__vabsss, S, (x), lanes.saturated(fabsl(a)));
  PACKED(__vneg, S, (x), -a);
  PACKED(__vnegss, S, (x), lanes.saturated(-a));
  PACKED(__vadd, U, (x, y), a + b);
  PACKED(__vsub, U, (x, y), a - b);
  PACKED(__vaddss, S, (x, y), lanes.saturated(a + b));
  PACKED(__vaddus, U, (x, y), lanes.saturated(a + b));
  PACKED(__vsubss, S, (x, y), lanes.saturated(a - b));
  PACKED(__vsubus, U, (x, y), lanes.saturated(a - b));
  PACKED(__vhaddu, U, (x, y), floorl((a + b) / 2));
  BOTH_SIGNS(__vavg, roundl((a + b) / 2));
  BOTH_SIGNS(__vabsdiff, fabsl(a - b));
  BOTH_SIGNS(__vmin, smaller(a, b));
  BOTH_SIGNS(__vmax, larger(a, b));
  PACKED(__vcmpeq, U, (x, y), a == b ? -1 : 0);
  PACKED(__vcmpne, U, (x, y), a != b ? -1 : 0);
  PACKED(__vseteq, U, (x, y), a == b);
  PACKED(__vsetne, U, (x, y), a != b);
  ORDER(lt, <); ORDER(le, <=); ORDER(gt, >); ORDER(ge, >=);
  CHECK(__vsads2(x, y), S16.distance(x, y));
  CHECK(__vsadu2(x, y), U16.distance(x, y));
  CHECK(__vsads4(x, y), S8.distance(x, y));
  CHECK(__vsadu4(x, y), U8.distance(x, y));
}

#define THREE_WAY(name, ...) \
  CHECK_BOTH((u32)name##_s32(x, y, z), BY_LANE(S32, __VA_ARGS__)); \
  CHECK_BOTH(name##_u32(x, y, z), BY_LANE(U32, __VA_ARGS__)); \
  CHECK_BOTH(name##_s16x2(x, y, z), BY_LANE(S16, __VA_ARGS__)); \
  CHECK_BOTH(name##_u16x2(x, y, z), BY_LANE(U16, __VA_ARGS__)); \
  CHECK_BOTH((u32)name##_s32_relu(x, y, z), BY_LANE(S32, larger(0, __VA_ARGS__))); \
  CHECK_BOTH(name##_s16x2_relu(x, y, z), BY_LANE(S16, larger(0, __VA_ARGS__)))
#define CHOICE(name, format, pick, op) \
  CHECK_BOTH((u32)name(x, y, &low), BY_LANE(format, pick(a, b))); CHECK_BOTH(low, format.at(x, 0) op format.at(y, 0))
#define CHOICES(name, format, pick, op) \
  CHECK_BOTH(name(x, y, &high, &low), BY_LANE(format, pick(a, b))); \
  CHECK_BOTH(low, format.at(x, 0) op format.at(y, 0)); CHECK_BOTH(high, format.at(x, 1) op format.at(y, 1))
#define EXTREMES(name, pick, op) \
  THREE_WAY(__vi##name##3, pick(pick(a, b), c)); \
  THREE_WAY(__viadd##name, pick(lanes.wrapped(a + b), c)); \
  CHECK_BOTH((u32)__vi##name##_s32_relu(x, y), BY_LANE(S32, larger(0, pick(a, b)))); \
  CHECK_BOTH(__vi##name##_s16x2_relu(x, y), BY_LANE(S16, larger(0, pick(a, b)))); \
  CHOICE(__vib##name##_s32, S32, pick, op); CHOICE(__vib##name##_u32, U32, pick, op); \
  CHOICES(__vib##name##_s16x2, S16, pick, op); CHOICES(__vib##name##_u16x2, U16, pick, op)

FAMILY(dynamic_programming, u32, any_word, 4) {
  bool high, low;
  EXTREMES(max, larger, >=);
  EXTREMES(min, smaller, <=);
}

#define BYTES(make, x) make(x, x >> 8, x >> 16, x >> 24)
#define HALVES(make, x) make(x, x >> 16)
#define DOT(name, bits, shift, split, make) \
  CHECK(name((int)x, (int)y, (int)z), (int)(S##bits.dot(x, S8, y >> shift) + z)); \
  CHECK(name(x, y, z), (u32)(U##bits.dot(x, U8, y >> shift) + z)); \
  CHECK(name(split(make_##make, x), BYTES(make_char4, y), (int)z), (int)(S##bits.dot(x, S8, y >> shift) + z)); \
  CHECK(name(split(make_u##make, x), BYTES(make_uchar4, y), z), (u32)(U##bits.dot(x, U8, y >> shift) + z))
#define MIXED_DOT(Sum, lanes, first, second) \
  CHECK(amd_mixed_dot(first, second, (Sum)z, false), (Sum)(lanes.dot(x, lanes, y) + z)); \
  CHECK(amd_mixed_dot(first, second, (Sum)z, true), clamp(lanes.dot(x, lanes, y) + (Sum)z, lowest<Sum>, highest<Sum>))

FAMILY(dot_products, u32, any_word, 4) {
  DOT(__dp4a, 8, 0, BYTES, char4);
  DOT(__dp2a_lo, 16, 0, HALVES, short2);
  DOT(__dp2a_hi, 16, 16, HALVES, short2);
#ifdef __HIP__
  MIXED_DOT(int, S16, HALVES(make_short2, x), HALVES(make_short2, y));
  MIXED_DOT(u32, U16, HALVES(make_ushort2, x), HALVES(make_ushort2, y));
  MIXED_DOT(int, S8, BYTES(make_char4, x), BYTES(make_char4, y));
  MIXED_DOT(u32, U8, BYTES(make_uchar4, x), BYTES(make_uchar4, y));
  MIXED_DOT(int, S4, (int)x, (int)y);
  MIXED_DOT(u32, U4, x, y);
#endif
}
