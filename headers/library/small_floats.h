// Rounding to and from half and bfloat16, for both vendors' classes.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals
#include "half_shorthand.h"

// Rounds to the nearest 16-bit float that has so many bits of fraction. CUDA has one NaN, and HIP keeps what fits.
template <int Fraction> ANY_FN constexpr unsigned short __gocc_encode(double x) {
  typedef unsigned long long Word;
  const Word bits = __builtin_bit_cast(Word, x), infinity = 0x7fff >> Fraction << Fraction, one = 1ull << 52;
  const int exponent = (int)(bits >> 52 & 0x7ff) - 1024 + (1 << (14 - Fraction));
  const int sign = bits >> 48 & 0x8000;
  const int lost = 52 - Fraction + (exponent < 1 ? 1 - exponent : 0);
  if (x != x) return HALF_BY_VENDOR(0x7fff, sign | infinity | (bits | one / 2) % one >> (52 - Fraction));
  if (lost > 53) return sign;
  Word code = (bits & (one - 1)) | one;
  code = (code + (code >> lost & 1) + (1ull << (lost - 1)) - 1) >> lost;
  if (exponent >= 1) code += (exponent - 1) << Fraction;
  return sign | (code < infinity ? code : infinity);
}

// HIP's rounding to bfloat16. A NaN keeps its upper half, and stays a NaN.
ANY_FN constexpr unsigned short __gocc_encode_hip_brain(float x) {
  const unsigned bits = __builtin_bit_cast(unsigned, x);
  const unsigned rounded = bits + 0x7fff + (bits >> 16 & 1), kept = bits & 0xffff ? bits | 0x10000 : bits;
  return (~bits & 0x7f800000 ? rounded : kept) >> 16;
}

ANY_FN constexpr float __gocc_decode_half(unsigned bits) {
  const unsigned code = bits & 0x7fff;
  if (!HALF_IN_HIP && code > 0x7c00) return __builtin_bit_cast(float, 0x7fffffff);
  const unsigned bias = code < 0x7c00 ? 112 : 224;
  const float size = code < 0x400 ? code * 0x1p-24f : __builtin_bit_cast(float, (code << 13) + (bias << 23));
  return bits & 0x8000 ? -size : size;
}

#if HALF_KEEPS_DENORMALS
template <class N> GPU_FN constexpr unsigned short __gocc_hidden_half(N x) {
  unsigned short word = __builtin_bit_cast(unsigned short, (_Float16)x);
  if (__builtin_is_constant_evaluated() || __builtin_constant_p(x)) return word;
  if constexpr (__is_same(N, double)) asm("cvt.rn.f16.f64 %0, %1;" : "=h"(word) : "d"(x));
  else asm("cvt.rn.f16.f32 %0, %1;" : "=h"(word) : "f"((float)x));
  return word;
}
GPU_FN constexpr float __gocc_hidden_float(unsigned short word) {
  float x = __builtin_bit_cast(_Float16, word);
  if (__builtin_is_constant_evaluated() || __builtin_constant_p(word)) return x;
  asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(word));
  return x;
}
#endif

// Converts as NVIDIA's GPUs do: toward zero, clamped, and NaN gives 0, or in 64 bits the top bit alone.
template <class I> ANY_FN constexpr I __gocc_clamp_to(float x) {
  constexpr int digits = 8 * sizeof(I) - __is_signed(I);
  constexpr float beyond = 2.0f * (1ull << (digits - 1));
  if (__is_same(I, bool)) return __builtin_bit_cast(unsigned, x) << 1;
#if HALF_SM
  if (!__builtin_is_constant_evaluated()) {
    if (sizeof(I) == 8) return __is_signed(I) ? (I)__nvvm_f2ll_rz(x) : (I)__nvvm_f2ull_rz(x);
    if (sizeof(I) == 4) return __is_signed(I) ? (I)__nvvm_f2i_rz(x) : (I)__nvvm_f2ui_rz(x);
    if (sizeof(I) < 4) return max(__is_signed(I) ? (int)-beyond : 0, min(__nvvm_f2i_rz(x), (int)beyond - 1));
  }
#endif
  // Each choice is between two values at hand, so none becomes a branch.
  constexpr float least = __is_signed(I) ? -beyond : 0;
  const float raised = x < least ? least : x;
  const I whole = raised < beyond ? raised : 0;
  const I unless_nan = x >= beyond ? I(~0ull >> (64 - digits)) : whole;
  return sizeof(I) == 8 && x != x ? I(1ull << 63) : unless_nan;
}

// Returns a float that rounds to T as x would. The bits that do not fit stick to the last one that does.
template <class T> ANY_FN constexpr float __gocc_narrowable(float x) { return x; }
template <class T, class I> ANY_FN constexpr float __gocc_narrowable(I x) {
  if (sizeof(I) <= 2 || __is_same(T, __half)) return x;
  const unsigned long long size = x < 0 ? -(unsigned long long)x : x;
  const unsigned long long lost = ~0ull >> __builtin_clzll(size | 1) >> 24;
  const float sticky = (size | ((size & lost) + lost)) & ~lost;
  return x < 0 ? -sticky : sticky;
}

// Does the same for a double: of an inexact one, it returns the neighbour whose last bit is set.
ANY_FN constexpr float __gocc_odd_float(double x) {
  float near = x;
  double kept = near;
#if HALF_KEEPS_DENORMALS
  if (!__builtin_is_constant_evaluated()) {
    near = __nvvm_d2f_rn(x);
    asm("cvt.f64.f32 %0, %1;" : "=d"(kept) : "f"(near));
  }
#endif
  if (kept == x || x != x) return near;
  const bool is_beyond = __builtin_fabs(kept) > __builtin_fabs(x);
  return __builtin_bit_cast(float, (__builtin_bit_cast(unsigned, near) - is_beyond) | 1);
}

// Rounds down, toward zero or up, for a direction of -1, 0 or 1. Sizes are ordered as their bits are.
template <class T> ANY_FN T __gocc_round_toward(float x, int direction) {
  const T nearest = T::__of(x);
  const unsigned got = __builtin_bit_cast(unsigned, nearest.__float()) & 0x7fffffff;
  const unsigned wanted = __builtin_bit_cast(unsigned, x) & 0x7fffffff;
  const bool is_outward = direction == (__builtin_bit_cast(int, x) < 0 ? -1 : 1);
  const int step = is_outward ? got < wanted : -(got > wanted);
  return T::__with(nearest.__word() + (wanted > 0x7f800000 ? 0 : step));
}

// These keep a denormal of bfloat16, which is one of float too.
#if HALF_KEEPS_DENORMALS
#define HALF_WHOLE(name, mode) \
  template <class T> ANY_FN float __gocc_##name(T x) { \
    float whole; \
    asm("cvt." #mode ".f32.f32 %0, %1;" : "=f"(whole) : "f"(x.__float())); \
    return whole; \
  }
#else
#define HALF_WHOLE(name, mode) \
  template <class T> ANY_FN float __gocc_##name(T x) { return __builtin_##name##f(x.__float()); }
#endif
HALF_WHOLE(floor, rmi) HALF_WHOLE(ceil, rpi)
