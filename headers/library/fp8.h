// The 8-bit floats. A format is numbered as both vendors' enumerations do: bit 0 is set for e5m2, and bit 1 for
// AMD's fnuz forms, which have a bias one larger, no infinity, and NaN in the place of -0.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals
#include "fp8_shorthand.h"
// The formats for which HIP uses the GPU's instructions.
#if defined __gocc_host_side
#elif defined __gfx940__ || defined __gfx941__ || defined __gfx942__
#define FP8_IS_NATIVE(format) (format >= __HIP_E4M3_FNUZ)
#elif defined __gfx1200__ || defined __gfx1201__
#define FP8_IS_NATIVE(format) (format < __HIP_E4M3_FNUZ)
#endif
#define FP8_OPTIONS(v) v##_saturation_t saturate, v##_fp8_interpretation_t format
#define FP8_TO(v, Result, name, Source, value) \
  ANY_FN Result v##_cvt_##name(Source x, FP8_OPTIONS(v)) { return __gocc_to_fp8(value, saturate, format); }
#define FP8_CONVERSIONS(v) \
  FP8_TO(v, unsigned char, float_to_fp8, float, x) \
  FP8_TO(v, unsigned char, double_to_fp8, double, x) \
  FP8_TO(v, unsigned char, halfraw_to_fp8, __half_raw, __half(x)) \
  FP8_TO(v, unsigned char, bfloat16raw_to_fp8, __nv_bfloat16_raw, __nv_bfloat16(x)) \
  ANY_FN __half_raw v##_cvt_fp8_to_halfraw(unsigned char x, v##_fp8_interpretation_t format) { \
    return __half::__of(__gocc_from_fp8(x, format)); \
  }
#define FP8_PAIR_TO(v, name, Source, value) \
  ANY_FN unsigned short v##_cvt_##name(Source x, FP8_OPTIONS(v)) { return __gocc_to_fp8x2(value, saturate, format); }
#define FP8_PAIR_CONVERSIONS(v) \
  FP8_PAIR_TO(v, float2_to_fp8x2, float2, x) \
  FP8_PAIR_TO(v, double2_to_fp8x2, double2, x) \
  FP8_PAIR_TO(v, halfraw2_to_fp8x2, __half2_raw, __half2(x)) \
  FP8_PAIR_TO(v, bfloat16raw2_to_fp8x2, __nv_bfloat162_raw, __nv_bfloat162(x)) \
  ANY_FN __half2_raw v##_cvt_fp8x2_to_halfraw2(unsigned short x, v##_fp8_interpretation_t format) { \
    return __floats2half2_rn(__gocc_from_fp8(x, format), __gocc_from_fp8(x >> 8, format)); \
  }
// HIP's conversions are implicit, and its classes describe their format.
#define FP8_SPECIFIER__nv explicit
#define FP8_SPECIFIER__hip
#define FP8_FORMAT__nv(format)
#define FP8_FORMAT__hip(format) \
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE; \
  static constexpr __hip_fp8_interpretation_t __default_interpret = format; \
  static constexpr unsigned __we = format & 1 ? 5 : 4, __wm = 7 - __we;
// HIP takes the second pair for the lower one.
#define FP8_QUAD__nv(name) FP8_QUAD_CONSTRUCTORS(name, explicit, low, high)
#define FP8_QUAD__hip(name) FP8_QUAD_CONSTRUCTORS(name, , high, low)
// HIP makes 0 of a NaN in any integer but bool.
#define FP8_WHOLE__nv(I, value) __gocc_clamp_to<I>(value)
#define FP8_WHOLE__hip(I, value) (value != value ? __is_same(I, bool) : __gocc_clamp_to<I>(value))
#define FP8_SCALAR(v, name, format) \
  struct name { \
    unsigned char __x; \
    FP8_FORMAT##v(format) \
    name() = default; \
    FP8_SOURCES(FP8_CONSTRUCTOR, name, FP8_SPECIFIER##v, __gocc_to_fp8(x, true, format)) \
    HALF_MEMBER float __float() const { return __gocc_fp8_member(__x, format); } \
    HALF_MEMBER FP8_SPECIFIER##v operator float() const { return __float(); } \
    HALF_MEMBER FP8_SPECIFIER##v operator double() const { return __float(); } \
    HALF_MEMBER FP8_SPECIFIER##v operator __half() const { return __half::__of(__gocc_from_fp8(__x, format)); } \
    HALF_MEMBER FP8_SPECIFIER##v operator __nv_bfloat16() const { return __nv_bfloat16::__of(__float()); } \
    template <class I, HALF_IF(__is_integral(I))> \
    HALF_MEMBER FP8_SPECIFIER##v operator I() const { return FP8_WHOLE##v(I, __float()); } \
  };
#define FP8_PAIR(v, name, format) \
  struct name { \
    unsigned short __x; \
    FP8_FORMAT##v(format) \
    name() = default; \
    FP8_PAIR_SOURCES(FP8_CONSTRUCTOR, name, FP8_SPECIFIER##v, __gocc_to_fp8x2(x, true, format)) \
    HALF_MEMBER FP8_SPECIFIER##v operator float2() const { \
      return make_float2(__gocc_fp8_member(__x, format), __gocc_fp8_member(__x >> 8, format)); \
    } \
    HALF_MEMBER FP8_SPECIFIER##v operator __half2() const { return v##_cvt_fp8x2_to_halfraw2(__x, format); } \
  };
#define FP8_QUAD(v, name, format) \
  struct name { \
    unsigned __x; \
    FP8_FORMAT##v(format) \
    name() = default; \
    template <class Pair> HALF_MEMBER static unsigned __join(const Pair &low, const Pair &high) { \
      return __gocc_to_fp8x2(low, true, format) | (unsigned)__gocc_to_fp8x2(high, true, format) << 16; \
    } \
    FP8_QUAD##v(name) \
    HALF_MEMBER float __at(int i) const { return __gocc_fp8_member(__x >> 8 * i, format); } \
    HALF_MEMBER FP8_SPECIFIER##v operator float4() const { return make_float4(__at(0), __at(1), __at(2), __at(3)); } \
  };

// Returns a float that rounds to 8 bits as x would.
template <class T> ANY_FN float __gocc_as_float(T x) {
  if constexpr (__is_class(T)) return x.__float();
  else if constexpr (__is_same(T, double)) return __gocc_odd_float(x);
  else return x;
}

// Returns the code of the nearest size, which may lie beyond the format's largest.
ANY_FN unsigned __gocc_round_to_fp8(float x, int format) {
  const unsigned fraction = format & 1 ? 2 : 3, bias = (format & 1 ? 15 : 7) + format / 2;
  const unsigned size = __builtin_bit_cast(unsigned, x) & 0x7fffffff, lost = 23 - fraction;
  if (size < (128 - bias) << 23) return __builtin_rintf(__builtin_fabsf(x) * (1u << (bias - 1 + fraction)));
  return ((size + (size >> lost & 1) + (1u << (lost - 1)) - 1) >> lost) - ((127 - bias) << fraction);
}

// The type of the format picks the vendor. What follows the largest number is infinity, or NaN where there is none.
template <class T> ANY_FN unsigned char __gocc_to_fp8(T value, bool saturate, __nv_fp8_interpretation_t format) {
  const float x = __gocc_as_float(value);
#if HALF_SM && __has_builtin(__nvvm_ff_to_e4m3x2_rn)
  if (saturate && (x == x || !__is_same(T, double))) return format ? __nvvm_ff_to_e5m2x2_rn(0, x) : __nvvm_ff_to_e4m3x2_rn(0, x);
#endif
  if constexpr (__is_same(T, double)) {
    // Only a double's NaN keeps its sign, and what fits of its fraction.
    const auto bits = __builtin_bit_cast(unsigned long long, value);
    if (value != value) return (bits >> 56 & 0x80) | (format ? 0x7e | (bits >> 50 & 1) : 0x7f);
  }
  if (x != x) return 0x7f;
  const unsigned largest = format ? 0x7b : 0x7e, limit = saturate ? largest : largest + 1;
  const unsigned rounded = __gocc_round_to_fp8(x, format), code = rounded < limit ? rounded : limit;
  return code | (__builtin_bit_cast(unsigned, x) >> 24 & 0x80);
}
// In HIP all that exceeds the largest number overflows, though it may round to that. So does a NaN in the fnuz forms.
template <class T> ANY_FN unsigned char __gocc_to_fp8(T value, bool saturate, __hip_fp8_interpretation_t format) {
  const float x = __gocc_as_float(value), size = __builtin_fabsf(x);
  const bool is_wide = format & 1, is_fnuz = format & 2;
  const float most = is_wide ? 57344 : is_fnuz ? 240 : 448;
#ifdef FP8_IS_NATIVE
  if (FP8_IS_NATIVE(format) && !__is_same(T, double)) {
    const float kept = saturate && size < __builtin_inff() ? __builtin_amdgcn_fmed3f(x, most, -most) : x;
    return is_wide ? __builtin_amdgcn_cvt_pk_bf8_f32(kept, kept, 0, false) : __builtin_amdgcn_cvt_pk_fp8_f32(kept, kept, 0, false);
  }
#endif
  const unsigned sign = __builtin_bit_cast(unsigned, x) >> 24 & 0x80, largest = is_fnuz ? 0x7f : is_wide ? 0x7b : 0x7e;
  if (x != x && !is_fnuz) return sign | 0x7f;
  if (!(size <= most)) return sign | (saturate ? largest : largest + 1);
  const unsigned code = __gocc_round_to_fp8(x, format);
  return is_fnuz && code == 0 ? 0 : sign | code;
}

template <class Pair, class Format> ANY_FN unsigned short __gocc_to_fp8x2(const Pair &v, bool saturate, Format format) {
#if HALF_SM && __has_builtin(__nvvm_ff_to_e4m3x2_rn)
  if (saturate && __is_same(Format, __nv_fp8_interpretation_t) && !__is_same(Pair, double2)) {
    const float x = __gocc_as_float(v.x), y = __gocc_as_float(v.y);
    return format ? __nvvm_ff_to_e5m2x2_rn(y, x) : __nvvm_ff_to_e4m3x2_rn(y, x);
  }
#endif
  return __gocc_to_fp8(v.x, saturate, format) | __gocc_to_fp8(v.y, saturate, format) << 8;
}

ANY_FN float __gocc_from_fp8(unsigned char x, int format) {
  const bool is_wide = format & 1, is_fnuz = format & 2;
#ifdef FP8_IS_NATIVE
  if (FP8_IS_NATIVE(format)) return is_wide ? __builtin_amdgcn_cvt_f32_bf8(x, 0) : __builtin_amdgcn_cvt_f32_fp8(x, 0);
#endif
  const unsigned fraction = is_wide ? 2 : 3, bias = (is_wide ? 15 : 7) + is_fnuz, code = x & 0x7f;
  if (is_fnuz ? x == 0x80 : code > (is_wide ? 0x7c : 0x7e)) return __builtin_bit_cast(float, 0x7fffffff);
  if (is_wide && !is_fnuz) return __half::__with(x << 8).__float(); // e5m2 is the top of a half
  const float size = code >> fraction ? __builtin_bit_cast(float, (code << (23 - fraction)) + ((127 - bias) << 23))
                                      : code * (1.0f / (1u << (bias - 1 + fraction)));
  return x & 0x80 ? -size : size;
}

// The value that a class gives as a float. HIP's saturate an infinity, unless an instruction converts it.
ANY_FN float __gocc_fp8_member(unsigned char x, __nv_fp8_interpretation_t format) { return __gocc_from_fp8(x, format); }
ANY_FN float __gocc_fp8_member(unsigned char x, __hip_fp8_interpretation_t format) {
#ifdef FP8_IS_NATIVE
  if (FP8_IS_NATIVE(format)) return __gocc_from_fp8(x, format);
#endif
  return __gocc_from_fp8(format == __HIP_E5M2 && (x & 0x7f) == 0x7c ? x - 1 : x, format);
}

typedef unsigned char __nv_fp8_storage_t, __hip_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t, __hip_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t, __hip_fp8x4_storage_t;

enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };

enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };
enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ };

FP8_CONVERSIONS(__nv)

FP8_PAIR_CONVERSIONS(__nv)

FP8_CONVERSIONS(__hip)

FP8_PAIR_CONVERSIONS(__hip)

FP8_SCALAR(__nv, __nv_fp8_e4m3, __NV_E4M3)

FP8_PAIR(__nv, __nv_fp8x2_e4m3, __NV_E4M3)

FP8_QUAD(__nv, __nv_fp8x4_e4m3, __NV_E4M3)

FP8_SCALAR(__nv, __nv_fp8_e5m2, __NV_E5M2)

FP8_PAIR(__nv, __nv_fp8x2_e5m2, __NV_E5M2)

FP8_QUAD(__nv, __nv_fp8x4_e5m2, __NV_E5M2)

FP8_SCALAR(__hip, __hip_fp8_e4m3, __HIP_E4M3)

FP8_PAIR(__hip, __hip_fp8x2_e4m3, __HIP_E4M3)

FP8_QUAD(__hip, __hip_fp8x4_e4m3, __HIP_E4M3)

FP8_SCALAR(__hip, __hip_fp8_e5m2, __HIP_E5M2)

FP8_PAIR(__hip, __hip_fp8x2_e5m2, __HIP_E5M2)

FP8_QUAD(__hip, __hip_fp8x4_e5m2, __HIP_E5M2)

FP8_SCALAR(__hip, __hip_fp8_e4m3_fnuz, __HIP_E4M3_FNUZ)

FP8_PAIR(__hip, __hip_fp8x2_e4m3_fnuz, __HIP_E4M3_FNUZ)

FP8_QUAD(__hip, __hip_fp8x4_e4m3_fnuz, __HIP_E4M3_FNUZ)

FP8_SCALAR(__hip, __hip_fp8_e5m2_fnuz, __HIP_E5M2_FNUZ)

FP8_PAIR(__hip, __hip_fp8x2_e5m2_fnuz, __HIP_E5M2_FNUZ)

FP8_QUAD(__hip, __hip_fp8x4_e5m2_fnuz, __HIP_E5M2_FNUZ)
