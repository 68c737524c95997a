// NVIDIA's 4-bit float, whose sizes are 0, 0.5, 1, 1.5, 2, 3, 4 and 6. It saturates, and NaN gives 6.
#include "half_shorthand.h"
#define FP8_FP4_FROM(name, Scalar, pair_name, Pair, Wrapped, WrappedPair) \
  ANY_FN unsigned char __nv_cvt_##name##_to_fp4(Scalar x, __nv_fp4_interpretation_t, int rounding) { return __gocc_to_fp4(Wrapped(x), rounding); } \
  ANY_FN unsigned char __nv_cvt_##pair_name##_to_fp4x2(Pair v, __nv_fp4_interpretation_t, int rounding) { \
    return __gocc_to_fp4x2(WrappedPair(v), rounding); \
  }

// The rounding is cudaRoundNearest, which is 0, or cudaRoundZero.
template <class T> ANY_FN unsigned char __gocc_to_fp4(T value, int rounding = 0) {
  float x = __gocc_as_float(value), size = __builtin_fabsf(x);
  if (x != x) return 7;
  float steps = size < 2 ? 2 * size : size < 4 ? size : size < 6 ? size / 2 : 3;
  unsigned code = (rounding ? steps : __builtin_rintf(steps)) + (size < 2 ? 0 : size < 4 ? 2 : 4);
  return code | (__builtin_bit_cast(unsigned, x) >> 28 & 8);
}
template <class Pair> ANY_FN unsigned char __gocc_to_fp4x2(Pair v, int rounding = 0) {
  return __gocc_to_fp4(v.x, rounding) | __gocc_to_fp4(v.y, rounding) << 4;
}

ANY_FN float __gocc_from_fp4(unsigned x) {
  float size = (0xc8643210u >> 4 * (x & 7) & 15) * 0.5f;
  return x & 8 ? -size : size;
}

enum __nv_fp4_interpretation_t { __NV_E2M1 };
typedef unsigned char __nv_fp4_storage_t, __nv_fp4x2_storage_t;
typedef unsigned short __nv_fp4x4_storage_t;

FP8_FP4_FROM(float, float, float2, float2, float, float2)
FP8_FP4_FROM(double, double, double2, double2, double, double2)
FP8_FP4_FROM(halfraw, __half_raw, halfraw2, __half2_raw, __half, __half2)
FP8_FP4_FROM(bfloat16raw, __nv_bfloat16_raw, bfloat16raw2, __nv_bfloat162_raw, HALF_BRAIN, HALF_BRAIN2)

ANY_FN __half_raw __nv_cvt_fp4_to_halfraw(unsigned char x, __nv_fp4_interpretation_t) { return __half::__of(__gocc_from_fp4(x)); }
ANY_FN __half2_raw __nv_cvt_fp4x2_to_halfraw2(unsigned char x, __nv_fp4_interpretation_t) {
  return __floats2half2_rn(__gocc_from_fp4(x), __gocc_from_fp4(x >> 4));
}

struct __nv_fp4_e2m1 {
  unsigned char __x;
  __nv_fp4_e2m1() = default;
  template <class T, class = decltype(__gocc_as_float(T()))> HALF_MEMBER explicit __nv_fp4_e2m1(T x) : __x(__gocc_to_fp4(x)) {}
  HALF_MEMBER explicit operator float() const { return __gocc_from_fp4(__x); }
  HALF_MEMBER explicit operator double() const { return __gocc_from_fp4(__x); }
  HALF_MEMBER explicit operator __half() const { return __half::__of(__gocc_from_fp4(__x)); }
  HALF_MEMBER explicit operator HALF_BRAIN() const { return HALF_BRAIN::__of(__gocc_from_fp4(__x)); }
};

struct __nv_fp4x2_e2m1 {
  unsigned char __x;
  __nv_fp4x2_e2m1() = default;
  template <class Pair, class = decltype(Pair().y)> HALF_MEMBER explicit __nv_fp4x2_e2m1(Pair v) : __x(__gocc_to_fp4x2(v)) {}
  HALF_MEMBER explicit operator float2() const { return make_float2(__gocc_from_fp4(__x), __gocc_from_fp4(__x >> 4)); }
  HALF_MEMBER explicit operator __half2() const { return __float22half2_rn(operator float2()); }
};

struct __nv_fp4x4_e2m1 {
  unsigned short __x;
  __nv_fp4x4_e2m1() = default;
  template <class Quad, class = decltype(Quad().w)> HALF_MEMBER explicit __nv_fp4x4_e2m1(Quad v)
      : __x(__gocc_to_fp4x2(v) | __gocc_to_fp4(v.z) << 8 | __gocc_to_fp4(v.w) << 12) {}
  template <class Pair> HALF_MEMBER explicit __nv_fp4x4_e2m1(Pair low, Pair high) : __x(__gocc_to_fp4x2(low) | __gocc_to_fp4x2(high) << 8) {}
  HALF_MEMBER explicit operator float4() const {
    return make_float4(__gocc_from_fp4(__x), __gocc_from_fp4(__x >> 4), __gocc_from_fp4(__x >> 8), __gocc_from_fp4(__x >> 12));
  }
};
