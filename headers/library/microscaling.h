// The 4-bit and 6-bit floats, which saturate and take NaN as the largest number, and e8m0, the scale of a block of them.
// A rounding is a cudaRoundMode.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals
#include "fp8_shorthand.h"
#define MICRO_SOURCES(define, ...) \
  define(float, float, float, float2, float2, float2, __VA_ARGS__) \
  define(double, double, double, double2, double2, double2, __VA_ARGS__) \
  define(halfraw, __half_raw, __half, halfraw2, __half2_raw, __half2, __VA_ARGS__) \
  define(bfloat16raw, __nv_bfloat16_raw, __nv_bfloat16, bfloat16raw2, __nv_bfloat162_raw, __nv_bfloat162, __VA_ARGS__)
#define MICRO_FROM(name, Scalar, Class, pair_name, Pair, PairClass, kind, Packed, shift, encoded) \
  ANY_FN unsigned char __nv_cvt_##name##_to_##kind(Scalar x, __nv_##kind##_interpretation_t format, int rounding) { return encoded(Class(x)); } \
  ANY_FN Packed __nv_cvt_##pair_name##_to_##kind##x2(Pair v, __nv_##kind##_interpretation_t format, int rounding) { \
    return encoded(PairClass(v).x) | encoded(PairClass(v).y) << shift; \
  }
#define MICRO_TO_HALF(kind, Packed, shift, decoded) \
  ANY_FN __half_raw __nv_cvt_##kind##_to_halfraw(unsigned char x, __nv_##kind##_interpretation_t format) { return __half::__of(decoded(x)); } \
  ANY_FN __half2_raw __nv_cvt_##kind##x2_to_halfraw2(Packed x, __nv_##kind##_interpretation_t format) { \
    return __floats2half2_rn(decoded(x), decoded(x >> shift)); \
  }
#define MICRO_TO_FP4(x) __gocc_e2m1::encode(x, rounding)
#define MICRO_FROM_FP4(x) __gocc_e2m1::decode(x)
#define MICRO_TO_FP6(x) (format ? __gocc_e3m2::encode(x, rounding) : __gocc_e2m3::encode(x, rounding))
#define MICRO_FROM_FP6(x) (format ? __gocc_e3m2::decode(x) : __gocc_e2m3::decode(x))
#define MICRO_TO_SCALE(name, Scalar, Class, pair_name, Pair) \
  ANY_FN unsigned char __nv_cvt_##name##_to_e8m0(Scalar x, __nv_saturation_t saturate, int rounding) { \
    return __gocc_e8m0::encode(Class(x), rounding, saturate); \
  } \
  ANY_FN unsigned short __nv_cvt_##pair_name##_to_e8m0x2(Pair v, __nv_saturation_t saturate, int rounding) { \
    return __nv_cvt_##name##_to_e8m0({v.x}, saturate, rounding) | __nv_cvt_##name##_to_e8m0({v.y}, saturate, rounding) << 8; \
  }
#define MICRO_CLASSES(kind, format, shift, Packed2, Packed4) \
  struct __nv_##kind##_##format { \
    unsigned char __x; \
    __nv_##kind##_##format() = default; \
    FP8_SOURCES(FP8_CONSTRUCTOR, __nv_##kind##_##format, explicit, __gocc_##format::encode(x)) \
    HALF_MEMBER explicit operator float() const { return __gocc_##format::decode(__x); } \
    HALF_MEMBER explicit operator double() const { \
      const float x = (float)*this; /* the least scale is subnormal, and a conversion might flush it */ \
      return __builtin_bit_cast(unsigned, x) == 0x400000 ? 0x1p-127 : x; \
    } \
    HALF_MEMBER explicit operator __half() const { return __half::__of((float)*this); } \
    HALF_MEMBER explicit operator __nv_bfloat16() const { return __nv_bfloat16::__of((float)*this); } \
    template <class I, class = typename __gocc_when<__is_integral(I)>::type> \
    HALF_MEMBER explicit operator I() const { return __gocc_clamp_to<I>((float)*this); } \
  }; \
  struct __nv_##kind##x2_##format { \
    Packed2 __x; \
    __nv_##kind##x2_##format() = default; \
    FP8_PAIR_SOURCES(FP8_CONSTRUCTOR, __nv_##kind##x2_##format, explicit, \
                     __gocc_##format::encode(x.x) | __gocc_##format::encode(x.y) << shift) \
    HALF_MEMBER explicit operator float2() const { return make_float2(__gocc_##format::decode(__x), __gocc_##format::decode(__x >> shift)); } \
    HALF_MEMBER explicit operator __half2() const { return __float22half2_rn(operator float2()); } \
    HALF_MEMBER explicit operator __nv_bfloat162() const { return __float22bfloat162_rn(operator float2()); } \
  }; \
  struct __nv_##kind##x4_##format { \
    Packed4 __x; \
    __nv_##kind##x4_##format() = default; \
    template <class Pair> HALF_MEMBER static Packed4 __join(const Pair &low, const Pair &high) { \
      return __nv_##kind##x2_##format(low).__x | (unsigned)__nv_##kind##x2_##format(high).__x << 2 * shift; \
    } \
    FP8_QUAD_CONSTRUCTORS(__nv_##kind##x4_##format, explicit, low, high) \
    HALF_MEMBER float __at(int i) const { return __gocc_##format::decode(__x >> shift * i); } \
    HALF_MEMBER explicit operator float4() const { return make_float4(__at(0), __at(1), __at(2), __at(3)); } \
  };

template <int Exponent, int Fraction> struct __gocc_minifloat {
  static constexpr unsigned bias = (1 << (Exponent - 1)) - 1, sign = 1 << (Exponent + Fraction), lost = 23 - Fraction;
  static constexpr float steps_in_one = 1 << (bias - 1 + Fraction);
  template <class T> HALF_MEMBER static unsigned encode(T value, int toward_zero = 0) {
    float x = __gocc_as_float(value), steps = __builtin_fabsf(x) * steps_in_one;
    unsigned bits = __builtin_bit_cast(unsigned, x), size = bits & 0x7fffffff, code;
    if (x != x) return sign - 1;
    if (steps < 1 << Fraction) code = toward_zero ? steps : __builtin_rintf(steps);
    else code = ((size + (toward_zero ? 0 : (size >> lost & 1) + (1u << (lost - 1)) - 1)) >> lost) - ((127 - bias) << Fraction);
    return (code < sign ? code : sign - 1) | (bits >> 31 ? sign : 0);
  }
  HALF_MEMBER static float decode(unsigned x) {
    unsigned code = x & (sign - 1);
    float size = code >> Fraction ? __builtin_bit_cast(float, (code << lost) + ((127 - bias) << 23)) : code / steps_in_one;
    return x & sign ? -size : size;
  }
};
typedef __gocc_minifloat<2, 1> __gocc_e2m1;
typedef __gocc_minifloat<2, 3> __gocc_e2m3;
typedef __gocc_minifloat<3, 2> __gocc_e3m2;

// It has no sign and no zero, and 255 is NaN. It is rounded up, which is 2, or toward zero.
struct __gocc_e8m0 {
  template <class T> HALF_MEMBER static unsigned encode(T value, int rounding = 2, bool saturate = true) {
    float x;
    if constexpr (__is_integral(T)) x = __gocc_narrowable<__nv_bfloat16>(value);
    else x = __gocc_as_float(value);
    unsigned size = __builtin_bit_cast(unsigned, x) & 0x7fffffff, code = size <= 0x400000 ? 0 : (size + (rounding == 2 ? 0x7fffff : 0)) >> 23;
    return x != x ? 255 : code == 255 && saturate ? 254 : code;
  }
  HALF_MEMBER static float decode(unsigned char x) { return __builtin_bit_cast(float, x == 255 ? 0x7fffffff : x == 0 ? 0x400000 : x << 23); }
};

enum __nv_fp4_interpretation_t { __NV_E2M1 };
typedef unsigned char __nv_fp4_storage_t, __nv_fp4x2_storage_t;
typedef unsigned short __nv_fp4x4_storage_t;

enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 };
typedef unsigned char __nv_fp6_storage_t;
typedef unsigned short __nv_fp6x2_storage_t;
typedef unsigned __nv_fp6x4_storage_t;

MICRO_SOURCES(MICRO_FROM, fp4, unsigned char, 4, MICRO_TO_FP4)

MICRO_TO_HALF(fp4, unsigned char, 4, MICRO_FROM_FP4)

MICRO_SOURCES(MICRO_FROM, fp6, unsigned short, 8, MICRO_TO_FP6)

MICRO_TO_HALF(fp6, unsigned short, 8, MICRO_FROM_FP6)

MICRO_TO_SCALE(float, float, float, float2, float2)
MICRO_TO_SCALE(double, double, double, double2, double2)
MICRO_TO_SCALE(bfloat16raw, __nv_bfloat16_raw, __nv_bfloat16, bfloat162raw, __nv_bfloat162_raw)

ANY_FN __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(unsigned char x) { return {(unsigned short)(x == 0xff ? 0x7fff : x == 0 ? 0x40 : x << 7)}; }
ANY_FN __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(unsigned short x) { return {__nv_cvt_e8m0_to_bf16raw(x).x, __nv_cvt_e8m0_to_bf16raw(x >> 8).x}; }

MICRO_CLASSES(fp4, e2m1, 4, unsigned char, unsigned short)

MICRO_CLASSES(fp6, e2m3, 8, unsigned short, unsigned)

MICRO_CLASSES(fp6, e3m2, 8, unsigned short, unsigned)

MICRO_CLASSES(fp8, e8m0, 8, unsigned short, unsigned)
