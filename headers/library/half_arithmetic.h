// The arithmetic of half and bfloat16.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals
#include "half_shorthand.h"
// These define a function for one value, whose register is of kind "h", and for a pair, whose type ends in x2.
#define HALF_BOTH(T, P, type, define, name, pairwise, ...) \
  define(T, type, "h", #type, name, __VA_ARGS__) define(P, type, "r", #type "x2", pairwise, __VA_ARGS__)
#define HALF_EACH_AND_PAIR(...) HALF_EACH(HALF_BOTH, __VA_ARGS__)
#define HALF_IN(kind, value) kind(value.__word())
// Before sm_90 a bfloat16 has no sum or product of its own, but only a fused form, in which each is rounded by itself.
#define HALF_AS_FMA_add(V) a, V::__of(1), b
#define HALF_AS_FMA_sub(V) b, V::__of(-1), a
#define HALF_AS_FMA_mul(V) a, b, V::__of(-0.0f)
#define HALF_IS_FUSED(type) (HALF_SM == 0 || HALF_SM >= HALF_BY_TYPE(type, 53, 90))
#define HALF_OPERATION(V, type, kind, suffix, name, opcode, op, rounding, may_fuse) \
  ANY_FN V name(V a, V b) { \
    HALF_UNFLUSHED( \
      HALF_PTX(type, 53, 90, V, kind, #opcode rounding "." suffix " %0, %1, %2;", HALF_IN(kind, a), HALF_IN(kind, b)) \
      if constexpr (HALF_BY_TYPE(type, false, !HALF_IN_HIP)) return __gocc_fma(HALF_AS_FMA_##opcode(V));) \
    if constexpr (may_fuse && HALF_IS_FUSED(type)) { \
      return V::__of(a.__value() op b.__value()); \
    } else { \
      _Pragma("clang fp contract(off)") return V::__of(a.__value() op b.__value()); \
    } \
  }
#define HALF_FUSED(V, type, kind, suffix, name, ...) \
  GPU_FN V name(V a, V b, V c) { \
    HALF_UNFLUSHED( \
      HALF_PTX(type, 53, 80, V, kind, "fma.rn." suffix " %0, %1, %2, %3;", \
               HALF_IN(kind, a), HALF_IN(kind, b), HALF_IN(kind, c)) \
      if constexpr (HALF_BY_TYPE(type, false, !HALF_IN_HIP)) return __gocc_fma_in_float(a, b, c);) \
    return V::__of(__builtin_elementwise_fma(a.__value(), b.__value(), c.__value())); \
  }
#define HALF_FMA(T, P, ...) \
  GPU_FN T __hfma(T a, T b, T c) { return __gocc_fma(a, b, c); } \
  GPU_FN P __hfma2(P a, P b, P c) { return __gocc_fma(a, b, c); }
#define HALF_DIVISION(T, P, ...) \
  ANY_FN T __hdiv(T a, T b) { return __gocc_divide(a, b); } \
  ANY_FN P __h2div(P a, P b) { \
    if constexpr (HALF_SM > 0) return P(__gocc_divide(a.x, b.x), __gocc_divide(a.y, b.y)); \
    else return P::__of(a.__value() / b.__value()); \
  }
// CUDA makes 0 of a NaN and of -0, and HIP leaves both alone.
#if HALF_IN_HIP
#define HALF_UNIT(T, P, ...) \
  ANY_FN T __gocc_unit(T a) { return __hlt(a, T::__with(0)) ? T::__with(0) : __hgt(a, HALF_ONE(T)) ? HALF_ONE(T) : a; } \
  ANY_FN P __gocc_unit(P a) { return P(__gocc_unit(a.x), __gocc_unit(a.y)); }
#else
#define HALF_UNIT(T, P, ...) \
  ANY_FN T __gocc_unit(T a) { return __hmin(__hmax(a, T::__with(0)), HALF_ONE(T)); } \
  ANY_FN P __gocc_unit(P a) { return __hmin2(__hmax2(a, P::__with(0)), P(HALF_ONE(T), HALF_ONE(T))); }
#endif
#define HALF_SATURATED(T, P, type, name) \
  ANY_FN T name##_sat(T a, T b) { return __gocc_unit(name(a, b)); } \
  ANY_FN P name##2_sat(P a, P b) { return __gocc_unit(name##2(a, b)); }
#define HALF_SATURATED_FMA(T, P, ...) \
  GPU_FN T __hfma_sat(T a, T b, T c) { return __gocc_unit(__gocc_fma(a, b, c)); } \
  GPU_FN P __hfma2_sat(P a, P b, P c) { return __gocc_unit(__gocc_fma(a, b, c)); }
#define HALF_RECTIFIED_FMA(T, P, ...) \
  GPU_FN T __hfma_relu(T a, T b, T c) { return __hmax_nan(__gocc_fma(a, b, c), T::__with(0)); } \
  GPU_FN P __hfma2_relu(P a, P b, P c) { return __hmax2_nan(__gocc_fma(a, b, c), P::__with(0)); }
#define HALF_COMPLEX_FMA(T, P, ...) \
  GPU_FN P __hcmadd(P a, P b, P c) { \
    return P(__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))); \
  }
// HIP changes the sign's bit, even of a NaN.
#define HALF_SIGN(V, type, kind, suffix, name, opcode, op, on_bits) \
  ANY_FN V name(V a) { \
    HALF_UNFLUSHED(HALF_PTX(type, 53, 80, V, kind, #opcode "." suffix " %0, %1;", HALF_IN(kind, a))) \
    if constexpr (HALF_KEEPS_DENORMALS || (HALF_IN_HIP && sizeof a.__value() > sizeof a)) { \
      return V::__with(a.__word() on_bits); \
    } else { \
      return V::__of(op(a.__value())); \
    } \
  }

HALF_EACH_AND_PAIR(HALF_OPERATION, __hadd, __hadd2, add, +, "", true)

HALF_EACH_AND_PAIR(HALF_OPERATION, __hadd_rn, __hadd2_rn, add, +, ".rn", false)

HALF_EACH_AND_PAIR(HALF_OPERATION, __hsub, __hsub2, sub, -, "", true)

HALF_EACH_AND_PAIR(HALF_OPERATION, __hsub_rn, __hsub2_rn, sub, -, ".rn", false)

HALF_EACH_AND_PAIR(HALF_OPERATION, __hmul, __hmul2, mul, *, "", true)

HALF_EACH_AND_PAIR(HALF_OPERATION, __hmul_rn, __hmul2_rn, mul, *, ".rn", false)

#if HALF_KEEPS_DENORMALS
template <class V> GPU_FN V __gocc_fma_in_float(V a, V b, V c) {
  if constexpr (sizeof(V) == 2) return V::__of(__nvvm_fma_rn_f(a.__float(), b.__float(), c.__float()));
  else return V(__gocc_fma_in_float(a.x, b.x, c.x), __gocc_fma_in_float(a.y, b.y, c.y));
}
#endif

HALF_EACH_AND_PAIR(HALF_FUSED, __gocc_fma, __gocc_fma, )

HALF_EACH(HALF_FMA)

// NVIDIA's exact division of floats is a long subroutine. With so few bits its approximate one rounds the same way.
template <class T> ANY_FN T __gocc_divide(T a, T b) {
#if HALF_SM
  const float x = a.__float(), y = b.__float();
  if constexpr (__is_same(T, __half)) {
    // One correction makes a quotient exact if it can be, as a tie between denormals needs.
    const float reciprocal = __nvvm_rcp_approx_ftz_f(y), quotient = x * reciprocal;
    const float rest = __builtin_fmaf(-y, quotient, x);
    // An infinity or a zero leaves no rest.
    return T::__of(rest < 0 || rest > 0 ? __builtin_fmaf(rest, reciprocal, quotient) : quotient);
  } else {
    // The reciprocal of a huge divisor would vanish.
    const float scale = __builtin_fabsf(y) >= 0x1p126f ? 0.25f : 1;
    return T::__of(__nvvm_mul_rn_f(__nvvm_div_approx_f(x, __nvvm_mul_rn_f(y, scale)), scale));
  }
#else
  return T::__of(a.__value() / b.__value());
#endif
}

HALF_EACH(HALF_DIVISION)

HALF_EACH(HALF_UNIT)

HALF_EACH(HALF_SATURATED, __hadd)

HALF_EACH(HALF_SATURATED, __hsub)

HALF_EACH(HALF_SATURATED, __hmul)

HALF_EACH(HALF_SATURATED_FMA)

HALF_EACH(HALF_RECTIFIED_FMA)

HALF_EACH(HALF_COMPLEX_FMA)

HALF_EACH_AND_PAIR(HALF_SIGN, __hneg, __hneg2, neg, -, ^ 0x80008000)

HALF_EACH_AND_PAIR(HALF_SIGN, __habs, __habs2, abs, __builtin_elementwise_abs, & 0x7fff7fff)

#if HALF_IN_HIP && defined __gocc_half
GPU_FN float amd_mixed_dot(__half2 a, __half2 b, float sum, bool saturate) {
#if __has_builtin(__builtin_amdgcn_fdot2)
  return saturate ? __builtin_amdgcn_fdot2(a.data, b.data, sum, true) : __builtin_amdgcn_fdot2(a.data, b.data, sum, false);
#else
  sum = __builtin_fmaf(a.y.__float(), b.y.__float(), __builtin_fmaf(a.x.__float(), b.x.__float(), sum));
  return saturate ? __builtin_fminf(__builtin_fmaxf(sum, 0), 1) : sum;
#endif
}
#endif
