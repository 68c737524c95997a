// The 8-bit floats. A format is numbered as both vendors' enumerations do: bit 0 is set for e5m2, and bit 1 for
// AMD's fnuz forms, which have a bias one larger, no infinity, and NaN in the place of -0.
#include "half_shorthand.h"
#define FP8_CONVERSIONS(v) \
  ANY_FN unsigned char v##_cvt_float_to_fp8(float x, FP8_OPTIONS(v)) { return __gocc_to_fp8(x, saturate, format); } \
  ANY_FN unsigned char v##_cvt_double_to_fp8(double x, FP8_OPTIONS(v)) { return __gocc_to_fp8(__gocc_as_float(x), saturate, format); } \
  ANY_FN unsigned char v##_cvt_halfraw_to_fp8(__half_raw x, FP8_OPTIONS(v)) { return __gocc_to_fp8(__half(x).__value(), saturate, format); } \
  ANY_FN unsigned char v##_cvt_bfloat16raw_to_fp8(__nv_bfloat16_raw x, FP8_OPTIONS(v)) { \
    return __gocc_to_fp8(HALF_BRAIN(x).__value(), saturate, format); \
  } \
  ANY_FN __half_raw v##_cvt_fp8_to_halfraw(unsigned char x, v##_fp8_interpretation_t format) { return __half::__of(__gocc_from_fp8(x, format)); }
#define FP8_PAIR_CONVERSIONS(v) \
  ANY_FN unsigned short v##_cvt_float2_to_fp8x2(float2 x, FP8_OPTIONS(v)) { return __gocc_to_fp8x2(x, saturate, format); } \
  ANY_FN unsigned short v##_cvt_double2_to_fp8x2(double2 x, FP8_OPTIONS(v)) { return __gocc_to_fp8x2(x, saturate, format); } \
  ANY_FN unsigned short v##_cvt_halfraw2_to_fp8x2(__half2_raw x, FP8_OPTIONS(v)) { return __gocc_to_fp8x2(__half2(x), saturate, format); } \
  ANY_FN unsigned short v##_cvt_bfloat16raw2_to_fp8x2(__nv_bfloat162_raw x, FP8_OPTIONS(v)) { \
    return __gocc_to_fp8x2(HALF_BRAIN2(x), saturate, format); \
  } \
  ANY_FN __half2_raw v##_cvt_fp8x2_to_halfraw2(unsigned short x, v##_fp8_interpretation_t format) { \
    return __floats2half2_rn(__gocc_from_fp8(x, format), __gocc_from_fp8(x >> 8, format)); \
  }
#define FP8_OPTIONS(v) v##_saturation_t saturate, v##_fp8_interpretation_t format
#define FP8_SCALAR(name, format, ...) \
  struct name { \
    unsigned char __x; \
    static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE; \
    static constexpr auto __default_interpret = format; \
    name() = default; \
    template <class T, class = decltype(__gocc_as_float(T()))> HALF_MEMBER __VA_ARGS__ name(T x) : __x(__gocc_to_fp8(__gocc_as_float(x), true, format)) {} \
    HALF_MEMBER __VA_ARGS__ operator float() const { return __gocc_from_fp8(__x, format); } \
    HALF_MEMBER explicit operator double() const { return (float)*this; } \
    HALF_MEMBER explicit operator __half() const { return __half::__of((float)*this); } \
    HALF_MEMBER explicit operator HALF_BRAIN() const { return HALF_BRAIN::__of((float)*this); } \
    template <class I, class = typename __gocc_when<__is_integral(I)>::type> \
    HALF_MEMBER explicit operator I() const { return __gocc_clamp_to<I>((float)*this); } \
  };
#define FP8_PAIR(name, format, ...) \
  struct name { \
    unsigned short __x; \
    name() = default; \
    HALF_MEMBER __VA_ARGS__ name(float2 v) : __x(__gocc_to_fp8x2(v, true, format)) {} \
    HALF_MEMBER __VA_ARGS__ name(double2 v) : __x(__gocc_to_fp8x2(v, true, format)) {} \
    HALF_MEMBER __VA_ARGS__ name(__half2 v) : __x(__gocc_to_fp8x2(v, true, format)) {} \
    HALF_MEMBER __VA_ARGS__ name(HALF_BRAIN2 v) : __x(__gocc_to_fp8x2(v, true, format)) {} \
    HALF_MEMBER __VA_ARGS__ operator float2() const { return make_float2(__gocc_from_fp8(__x, format), __gocc_from_fp8(__x >> 8, format)); } \
    HALF_MEMBER __VA_ARGS__ operator __half2() const { return __float22half2_rn(operator float2()); } \
  };
#define FP8_QUAD(name, format, ...) \
  struct name { \
    unsigned __x; \
    name() = default; \
    template <class Pair> HALF_MEMBER static unsigned __join(Pair low, Pair high) { \
      return __gocc_to_fp8x2(low, true, format) | (unsigned)__gocc_to_fp8x2(high, true, format) << 16; \
    } \
    HALF_MEMBER float __at(int i) const { return __gocc_from_fp8(__x >> 8 * i, format); } \
    HALF_MEMBER __VA_ARGS__ name(float4 v) : __x(__join(make_float2(v.x, v.y), make_float2(v.z, v.w))) {} \
    HALF_MEMBER __VA_ARGS__ name(double4 v) : __x(__join(make_double2(v.x, v.y), make_double2(v.z, v.w))) {} \
    HALF_MEMBER __VA_ARGS__ name(__half2 low, __half2 high) : __x(__join(low, high)) {} \
    HALF_MEMBER __VA_ARGS__ name(HALF_BRAIN2 low, HALF_BRAIN2 high) : __x(__join(low, high)) {} \
    HALF_MEMBER __VA_ARGS__ operator float4() const { return make_float4(__at(0), __at(1), __at(2), __at(3)); } \
  };

// Returns a float that rounds to 8 bits as x would: of an inexact double, the neighbour whose last bit is set.
ANY_FN float __gocc_as_float(float x) { return x; }
ANY_FN float __gocc_as_float(double x) {
  float near = x;
  if (near == x || x != x) return near;
  return __builtin_bit_cast(float, (__builtin_bit_cast(unsigned, near) - (__builtin_fabsf(near) > __builtin_fabs(x))) | 1);
}
template <class I, class = typename __gocc_when<__is_integral(I)>::type> ANY_FN float __gocc_as_float(I x) { return x; }
template <class T, class = typename T::__raw, class = void> ANY_FN float __gocc_as_float(T x) { return x.__value(); }

ANY_FN unsigned char __gocc_to_fp8(float x, bool saturate, int format) {
#if !defined __gocc_host_side && __has_builtin(__nvvm_ff_to_e4m3x2_rn)
  if (saturate && format < 2) return format ? __nvvm_ff_to_e5m2x2_rn(0, x) : __nvvm_ff_to_e4m3x2_rn(0, x);
#endif
  bool wide = format & 1, fnuz = format & 2;
  unsigned fraction = wide ? 2 : 3, bias = (wide ? 15 : 7) + fnuz, largest = fnuz ? 0x7f : wide ? 0x7b : 0x7e;
  unsigned bits = __builtin_bit_cast(unsigned, x), size = bits & 0x7fffffff, lost = 23 - fraction, code;
  if (size > 0x7f800000 || (fnuz && size == 0x7f800000)) return fnuz ? 0x80 : 0x7f;
  if (size < (128 - bias) << 23) code = __builtin_rintf(__builtin_fabsf(x) * (1u << (bias - 1 + fraction)));
  else code = ((size + (size >> lost & 1) + (1u << (lost - 1)) - 1) >> lost) - ((127 - bias) << fraction);
  // What follows the largest number is infinity, or NaN where there is none.
  if (code > largest) code = saturate ? largest : largest + 1;
  return fnuz && code == 0 ? 0 : code | (bits >> 24 & 0x80);
}

template <class Pair> ANY_FN unsigned short __gocc_to_fp8x2(Pair v, bool saturate, int format) {
  float x = __gocc_as_float(v.x), y = __gocc_as_float(v.y);
#if !defined __gocc_host_side && __has_builtin(__nvvm_ff_to_e4m3x2_rn)
  if (saturate && format < 2) return format ? __nvvm_ff_to_e5m2x2_rn(y, x) : __nvvm_ff_to_e4m3x2_rn(y, x);
#endif
  return __gocc_to_fp8(x, saturate, format) | __gocc_to_fp8(y, saturate, format) << 8;
}

ANY_FN float __gocc_from_fp8(unsigned char x, int format) {
  bool wide = format & 1, fnuz = format & 2;
  unsigned fraction = wide ? 2 : 3, bias = (wide ? 15 : 7) + fnuz, code = x & 0x7f;
  if (fnuz ? x == 0x80 : code > (wide ? 0x7c : 0x7e)) return __builtin_bit_cast(float, 0x7fffffff);
  if (wide && !fnuz) return __ushort_as_half(x << 8).__value(); // e5m2 is the top of a half
  float size = code >> fraction ? __builtin_bit_cast(float, (code << (23 - fraction)) + ((127 - bias) << 23))
                                : code * (1.0f / (1u << (bias - 1 + fraction)));
  return x & 0x80 ? -size : size;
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

FP8_SCALAR(__nv_fp8_e4m3, __NV_E4M3, explicit)

FP8_PAIR(__nv_fp8x2_e4m3, __NV_E4M3, explicit)

FP8_QUAD(__nv_fp8x4_e4m3, __NV_E4M3, explicit)

FP8_SCALAR(__nv_fp8_e5m2, __NV_E5M2, explicit)

FP8_PAIR(__nv_fp8x2_e5m2, __NV_E5M2, explicit)

FP8_QUAD(__nv_fp8x4_e5m2, __NV_E5M2, explicit)

FP8_SCALAR(__hip_fp8_e4m3, __HIP_E4M3)

FP8_PAIR(__hip_fp8x2_e4m3, __HIP_E4M3)

FP8_QUAD(__hip_fp8x4_e4m3, __HIP_E4M3)

FP8_SCALAR(__hip_fp8_e5m2, __HIP_E5M2)

FP8_PAIR(__hip_fp8x2_e5m2, __HIP_E5M2)

FP8_QUAD(__hip_fp8x4_e5m2, __HIP_E5M2)

FP8_SCALAR(__hip_fp8_e4m3_fnuz, __HIP_E4M3_FNUZ)

FP8_PAIR(__hip_fp8x2_e4m3_fnuz, __HIP_E4M3_FNUZ)

FP8_QUAD(__hip_fp8x4_e4m3_fnuz, __HIP_E4M3_FNUZ)

FP8_SCALAR(__hip_fp8_e5m2_fnuz, __HIP_E5M2_FNUZ)

FP8_PAIR(__hip_fp8x2_e5m2_fnuz, __HIP_E5M2_FNUZ)

FP8_QUAD(__hip_fp8x4_e5m2_fnuz, __HIP_E5M2_FNUZ)
