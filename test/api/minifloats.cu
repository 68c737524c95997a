// The floats of 8, 6 and 4 bits.
#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>

#include "small_floats.h"

#if ON_HOST
enum Specials { ALL_FINITE, ONE_NAN, LIKE_IEEE, NAN_FOR_MINUS_ZERO };

struct Minifloat {
  Format f;
  Specials specials;

  u32 largest() const { return specials == LIKE_IEEE ? f.infinity() - 1 : f.sign() - 1 - (specials == ONE_NAN); }
  Real decode(u32 bits) const {
    u32 code = bits % f.sign(), sign = bits & f.sign();
    if (specials == LIKE_IEEE) return f.decode(sign | code);
    if (code > largest() || (specials == NAN_FOR_MINUS_ZERO && sign && !code)) return NOT_A_NUMBER;
    return sign ? -f.magnitude(code) : f.magnitude(code);
  }
  Real round(Real x, bool saturates = true, Mode mode = rn) const {
    Real top = f.magnitude(largest()), rounded = f.round_freely(x, mode);
    if (is_nan(x)) return specials == ALL_FINITE ? top : x;
    if (specials == NAN_FOR_MINUS_ZERO && (rounded == 0 || fabsl(x) == INF)) return rounded == 0 ? 0 : NOT_A_NUMBER;
    return fabsl(rounded) <= top ? rounded : copysignl(saturates ? top : specials == LIKE_IEEE ? INF : NOT_A_NUMBER, x);
  }
};

constexpr Minifloat E4M3{{4, 3, 7}, ONE_NAN}, E5M2{{5, 2, 15}, LIKE_IEEE}, E2M1{{2, 1, 1}, ALL_FINITE}, E2M3{{2, 3, 1}, ALL_FINITE}, E3M2{{3, 2, 3}, ALL_FINITE};
constexpr Minifloat E4M3_FNUZ{{4, 3, 8}, NAN_FOR_MINUS_ZERO}, E5M2_FNUZ{{5, 2, 16}, NAN_FOR_MINUS_ZERO};

// A NaN has several codes, so those results are left to the checks that read the code back.
static Want code(Minifloat m, Real rounded) {
  u32 size = fabsl(rounded) == INF ? m.f.infinity() : is_nan(rounded) ? 0 : m.f.code_of(rounded);
  return only_if(!is_nan(rounded), size | (is_negative(rounded) ? m.f.sign() : 0));
}

static Real scale(u8 code) { return code == 255 ? NOT_A_NUMBER : ldexpl(1, code - 127); }
static int scale_code(Real x, bool saturates, Mode mode) {
  if (is_nan(x)) return 255;
  int exponent = fabsl(x) <= 0x1p-127 ? -127 : fabsl(x) == INF ? 128 : ilogbl(x) + (mode == ru && ldexpl(1, ilogbl(x)) < fabsl(x));
  return smaller(exponent + 127, saturates ? 254 : 255);
}

static double near_some_tie(int i, int operand) {
  const Minifloat formats[] = {E4M3, E5M2, E4M3_FNUZ, E5M2_FNUZ, E2M1, E2M3, E3M2};
  u64 choice = noise(i, operand + 12);
  return near_ties(choice & 1 ? F64 : F32, formats[choice / 2 % 7].f, i, operand);
}
static u32 every_byte(int i, int operand) { return (u32)noise(i, operand) << 8 | i; }
#endif

// Each source type holds x and y as nearly as it can.
#define SOURCES \
  float2 singles = make_float2(x, y); \
  double2 doubles = make_double2(x, y); \
  __half2 halves(__double2half(x), __double2half(y)); \
  __nv_bfloat162 brains(__double2bfloat16(x), __double2bfloat16(y));

#define FROM_ONE(v, kind, bits, m, saturates, mode, options, one, two, first, pair, Wide) \
  CHECK_BOTH(v##_cvt_##one##_to_##kind(first, options), code(m, m.round(Wide.round(x), saturates, mode))); \
  CHECK_BOTH(v##_cvt_##two##_to_##kind##x2(pair, options) % (1 << bits), code(m, m.round(Wide.round(x), saturates, mode))); \
  CHECK_BOTH(v##_cvt_##two##_to_##kind##x2(pair, options) >> bits, code(m, m.round(Wide.round(y), saturates, mode)))
#define OPTIONS(first, second) first, second
#define FROM_EACH(v, kind, bits, m, saturates, mode, first, second) \
  FROM_ONE(v, kind, bits, m, saturates, mode, OPTIONS(first, second), float, float2, singles.x, singles, F32); \
  FROM_ONE(v, kind, bits, m, saturates, mode, OPTIONS(first, second), double, double2, doubles.x, doubles, F64); \
  FROM_ONE(v, kind, bits, m, saturates, mode, OPTIONS(first, second), halfraw, halfraw2, halves.x, halves, F16); \
  FROM_ONE(v, kind, bits, m, saturates, mode, OPTIONS(first, second), bfloat16raw, bfloat16raw2, brains.x, brains, BF16)

// The format and the saturation vary from thread to thread.
#define TO_FP8(v, V, count, ...) { \
    int format = i / 2 % count; \
    HOST(const Minifloat formats[] = {__VA_ARGS__}, m = formats[format];) \
    v##_saturation_t saturation = i % 2 ? V##_SATFINITE : V##_NOSAT; \
    v##_fp8_interpretation_t kind = (v##_fp8_interpretation_t)(V##_E4M3 + format); \
    FROM_EACH(v, fp8, 8, m, i % 2, rn, saturation, kind); \
    CHECK_BOTH(__half(v##_cvt_fp8_to_halfraw(v##_cvt_double_to_fp8(x, saturation, kind), kind)), m.round(x, i % 2)); \
  }

#define CLASSES(v, kind, name, m) \
  CHECK_BOTH((float)v##_##kind##_##name(x), m.round(x)); \
  CHECK_BOTH((float)v##_##kind##_##name(halves.x), m.round(F16.round(x))); \
  CHECK_BOTH((float)v##_##kind##_##name(i - 300), m.round(i - 300)); \
  CHECK_BOTH(((float2)v##_##kind##x2_##name(singles)).y, m.round(F32.round(y))); \
  CHECK_BOTH(((float4)v##_##kind##x4_##name(make_double4(x, y, z, w))).z, m.round(z)); \
  CHECK_BOTH(((float4)v##_##kind##x4_##name(brains, brains)).w, m.round(BF16.round(y)))

FAMILY(to_fp8, double, near_some_tie, 12) {
  SOURCES
  TO_FP8(__nv, __NV, 2, E4M3, E5M2)
  CLASSES(__nv, fp8, e4m3, E4M3);
  CLASSES(__nv, fp8, e5m2, E5M2);
}

FAMILY(to_fp6_and_fp4, double, near_some_tie, 8) {
  SOURCES
  cudaRoundMode rounding = i % 3 ? cudaRoundNearest : cudaRoundZero;
  __nv_fp6_interpretation_t kind = i / 4 % 2 ? __NV_E3M2 : __NV_E2M3;
  HOST(Mode mode = i % 3 ? rn : rz; Minifloat m = i / 4 % 2 ? E3M2 : E2M3;)
  FROM_EACH(__nv, fp6, 8, m, true, mode, kind, rounding);
  FROM_EACH(__nv, fp4, 4, E2M1, true, mode, __NV_E2M1, rounding);
  CLASSES(__nv, fp6, e2m3, E2M3);
  CLASSES(__nv, fp6, e3m2, E3M2);
  CLASSES(__nv, fp4, e2m1, E2M1);
}

#define TO_SCALE(one, two, first, pair, Wide) \
  CHECK_BOTH(__nv_cvt_##one##_to_e8m0(first, saturation, rounding), scale_code(Wide.round(x), i % 2, mode)); \
  CHECK_BOTH(__nv_cvt_##two##_to_e8m0x2(pair, saturation, rounding), scale_code(Wide.round(x), i % 2, mode) + 256 * scale_code(Wide.round(y), i % 2, mode))

FAMILY(to_scales, double, near_some_tie, 8) {
  SOURCES
  __nv_saturation_t saturation = i % 2 ? __NV_SATFINITE : __NV_NOSAT;
  cudaRoundMode rounding = i % 3 ? cudaRoundPosInf : cudaRoundZero;
  HOST(Mode mode = i % 3 ? ru : rz;)
  TO_SCALE(float, float2, singles.x, singles, F32);
  if (!(fabs(x) >= 0x1p128 || fabs(y) >= 0x1p128)) { TO_SCALE(double, double2, doubles.x, doubles, F64); }
  TO_SCALE(bfloat16raw, bfloat162raw, brains.x, brains, BF16);
  CHECK_BOTH((float)__nv_fp8_e8m0(x), scale(scale_code(x, true, ru)));
  CHECK_BOTH(((float2)__nv_fp8x2_e8m0(singles)).y, scale(scale_code(singles.y, true, ru)));
  CHECK_BOTH(((float4)__nv_fp8x4_e8m0(make_double4(x, y, z, w))).z, scale(scale_code(z, true, ru)));
}

#define DECODE(v, kind, name, bits, format, m) { \
    u32 codes = x & (bits == 4 ? 0xff : bits == 6 ? 0x3f3f : 0xffff), second = codes >> (bits == 4 ? 4 : 8); \
    v##_##kind##_##name one; \
    one.__x = codes % (1 << bits); \
    CHECK_BOTH(__half(v##_cvt_##kind##_to_halfraw(one.__x, format)), m.decode(codes)); \
    CHECK_BOTH(__half2(v##_cvt_##kind##x2_to_halfraw2(codes, format)).x, m.decode(codes)); \
    CHECK_BOTH(__half2(v##_cvt_##kind##x2_to_halfraw2(codes, format)).y, m.decode(second)); \
    CHECK_BOTH((double)one, m.decode(codes)); \
    CHECK_BOTH((__nv_bfloat16)one, m.decode(codes)); \
    CHECK_BOTH((short)one, is_nan(m.decode(codes)) ? 0 : clamp(truncl(m.decode(codes)), -32768, 32767)); \
  }

FAMILY(from_minifloats, u32, every_byte, 1) {
  DECODE(__nv, fp8, e4m3, 8, __NV_E4M3, E4M3)
  DECODE(__nv, fp8, e5m2, 8, __NV_E5M2, E5M2)
  DECODE(__nv, fp6, e2m3, 6, __NV_E2M3, E2M3)
  DECODE(__nv, fp6, e3m2, 6, __NV_E3M2, E3M2)
  DECODE(__nv, fp4, e2m1, 4, __NV_E2M1, E2M1)
  CHECK_BOTH(__nv_bfloat16(__nv_cvt_e8m0_to_bf16raw(x)), scale(x));
  CHECK_BOTH(__nv_bfloat162(__nv_cvt_e8m0x2_to_bf162raw(x)).y, scale(x >> 8));
}
