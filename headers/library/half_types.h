// The classes of half and bfloat16. Each holds its bits, and computes in the compiler's own type.
// Sees: __CUDA_NO_HALF_CONVERSIONS__ __HIP_NO_HALF_CONVERSIONS__ __CUDA_NO_BFLOAT16_CONVERSIONS__
#include "half_shorthand.h"
#define HALF_IF_INTEGER(I) typename __gocc_when<__is_integral(I), int>::type = 0
// The CPU computes in float and converts with integers, since its own 16-bit types need a recent libgcc.
#ifdef __gocc_host_side
#define HALF_VALUE(T, Raw, Native) \
  HALF_MEMBER static constexpr T __of(double value) { return Raw{.x = __gocc_encode<__is_same(Native, __bf16) ? 7 : 10>(value)}; } \
  HALF_MEMBER constexpr float __value() const { return __is_same(Native, __bf16) ? __builtin_bit_cast(float, (unsigned)__x << 16) : __gocc_decode_half(__x); }
#define HALF_PAIR_VALUE(P, T) \
  typedef float __native __attribute__((ext_vector_type(2))); \
  HALF_MEMBER static P __of(__native value) { return P(T::__of(value[0]), T::__of(value[1])); } \
  HALF_MEMBER __native __value() const { return __native{x.__value(), y.__value()}; }
#else
#define HALF_VALUE(T, Raw, Native) \
  HALF_MEMBER static constexpr T __of(Native value) { return Raw{.x = __builtin_bit_cast(unsigned short, value)}; } \
  HALF_MEMBER constexpr Native __value() const { return __builtin_bit_cast(Native, __x); }
#define HALF_PAIR_VALUE(P, T) \
  typedef T::__native __native __attribute__((ext_vector_type(2))); \
  HALF_MEMBER static P __of(__native value) { return __builtin_bit_cast(P, value); } \
  HALF_MEMBER __native __value() const { return __builtin_bit_cast(__native, *this); }
#endif
#define HALF_STORAGE(T, Raw, Native) \
  unsigned short __x; \
  typedef Raw __raw; \
  typedef Native __native; \
  typedef unsigned short __bits; \
  T() = default; \
  HALF_MEMBER constexpr T(const Raw &raw) : __x(raw.x) {} \
  HALF_VALUE(T, Raw, Native) \
  HALF_MEMBER constexpr operator Raw() const { return Raw{.x = __x}; } \
  HALF_MEMBER operator Raw() const volatile { return Raw{.x = __x}; } \
  template <class = void> HALF_MEMBER T &operator=(const Raw &raw) { return __x = raw.x, *this; } \
  template <class = void> HALF_MEMBER volatile T &operator=(const Raw &raw) volatile { __x = raw.x; return *this; } \
  template <class R, class = typename __gocc_when<__is_same(R, Raw)>::type> HALF_MEMBER volatile T &operator=(const volatile R &raw) volatile { __x = raw.x; return *this; }
#define HALF_CONVERSIONS(T, Other) \
  HALF_MEMBER constexpr T(float x) : T(__of(x)) {} \
  HALF_MEMBER constexpr T(double x) : T(__of(x)) {} \
  template <class I, HALF_IF_INTEGER(I)> HALF_MEMBER constexpr T(I x) : T(__of(__gocc_narrowable<T>(x))) {} \
  template <class U, class = typename __gocc_when<__is_same(typename U::__native, Other)>::type> \
  HALF_MEMBER explicit constexpr T(U other) : T(__of((float)other.__value())) {} \
  HALF_MEMBER constexpr operator float() const { return __value(); } \
  template <class I, HALF_IF_INTEGER(I)> HALF_MEMBER constexpr operator I() const { return __gocc_clamp_to<I>(__value()); }
#define HALF_PAIR(P, Raw, T, ...) \
  struct alignas(4) P { \
    T x, y; \
    typedef unsigned __bits; \
    P() = default; \
    HALF_MEMBER constexpr P(const T &x, const T &y) : x(x), y(y) {} \
    HALF_MEMBER constexpr P(const Raw &raw) : x(T::__raw{raw.x}), y(T::__raw{raw.y}) {} \
    HALF_MEMBER constexpr operator Raw() const { return __builtin_bit_cast(Raw, *this); } \
    HALF_PAIR_VALUE(P, T) \
    __VA_ARGS__ \
  };

// Rounds to the nearest 16-bit float that has so many bits of fraction.
template <int Fraction> ANY_FN constexpr unsigned short __gocc_encode(double x) {
  const unsigned long long bits = __builtin_bit_cast(unsigned long long, x), infinity = 0x7fff >> Fraction << Fraction, one = 1ull << 52;
  const int exponent = (int)(bits >> 52 & 0x7ff) - 1024 + (1 << (14 - Fraction)), sign = bits >> 48 & 0x8000;
  const int lost = 52 - Fraction + (exponent < 1 ? 1 - exponent : 0);
  if (x != x) return 0x7fff;
  if (lost > 53) return sign;
  unsigned long long code = (bits & (one - 1)) | one;
  code = ((code + (code >> lost & 1) + (1ull << (lost - 1)) - 1) >> lost) + (exponent < 1 ? 0 : (exponent - 1) << Fraction);
  return sign | (code < infinity ? code : infinity);
}

ANY_FN constexpr float __gocc_decode_half(unsigned bits) {
  const unsigned code = bits & 0x7fff;
  const float size = code < 0x400 ? code * 0x1p-24f : __builtin_bit_cast(float, (code << 13) + ((code < 0x7c00 ? 112 : 224) << 23));
  return bits & 0x8000 ? -size : size;
}

// Converts as NVIDIA's GPUs do: toward zero, clamped, and NaN gives 0, or in 64 bits the top bit alone.
template <class I> ANY_FN constexpr I __gocc_clamp_to(float x) {
  constexpr int digits = 8 * sizeof(I) - __is_signed(I);
  constexpr float beyond = 2.0f * (1ull << (digits - 1));
  if (__is_same(I, bool)) return x != 0;
#if defined __NVPTX__ && !defined __gocc_host_side
  if (!__builtin_is_constant_evaluated()) {
    if (sizeof(I) == 8) return __is_signed(I) ? (I)__nvvm_f2ll_rz(x) : (I)__nvvm_f2ull_rz(x);
    if (sizeof(I) == 4) return __is_signed(I) ? (I)__nvvm_f2i_rz(x) : (I)__nvvm_f2ui_rz(x);
    if (sizeof(I) < 4) return max(__is_signed(I) ? (int)-beyond : 0, min(__nvvm_f2i_rz(x), (int)beyond - 1));
  }
#endif
  // Each choice is between two values at hand, so none becomes a branch.
  constexpr float least = __is_signed(I) ? -beyond : 0;
  const float raised = x < least ? least : x;
  const I whole = raised < beyond ? raised : 0, unless_nan = x >= beyond ? I(~0ull >> (64 - digits)) : whole;
  return sizeof(I) == 8 && x != x ? I(1ull << 63) : unless_nan;
}

// Returns a float that rounds to T as x would. The bits that do not fit stick to the last one that does.
template <class T> ANY_FN constexpr float __gocc_narrowable(float x) { return x; }
template <class T, class I> ANY_FN constexpr float __gocc_narrowable(I x) {
  if (sizeof(I) <= 2 || __is_same(typename T::__native, _Float16)) return x;
  unsigned long long size = x < 0 ? -(unsigned long long)x : x, lost = ~0ull >> __builtin_clzll(size | 1) >> 24;
  float sticky = (size | ((size & lost) + lost)) & ~lost;
  return x < 0 ? -sticky : sticky;
}

// Rounds down, toward zero or up, for a direction of -1, 0 or 1. Neighbouring values have neighbouring bits.
template <class T> ANY_FN T __gocc_round_toward(float x, int direction) {
  T nearest = T::__of(x);
  float got = __builtin_fabsf(nearest.__value()), wanted = __builtin_fabsf(x);
  if (direction == (x < 0 ? -1 : 1)) nearest.__x += got < wanted;
  else nearest.__x -= got > wanted;
  return nearest;
}

// The quotient of two values of a class or of its pair. NVIDIA's exact division of floats is a long subroutine, and with
// so few bits its approximate one is near enough to round the same way.
#if defined __NVPTX__ && !defined __gocc_host_side
GPU_FN _Float16 __gocc_divide(_Float16 a, _Float16 b) {
  // One correction makes a quotient exact if it can be, as a tie between denormals needs. An infinity or a zero gives no rest.
  float x = a, y = b, reciprocal = __nvvm_rcp_approx_ftz_f(y), quotient = x * reciprocal, rest = __builtin_fmaf(-y, quotient, x);
  return rest < 0 || rest > 0 ? __builtin_fmaf(rest, reciprocal, quotient) : quotient;
}
template <class Brain, class = typename __gocc_when<sizeof(Brain) == 2>::type> GPU_FN Brain __gocc_divide(Brain a, Brain b) {
  // The reciprocal of a huge divisor would vanish.
  float scale = __builtin_fabsf(b) > 0x1p126f ? 0.25f : 1;
  return __nvvm_div_approx_f((float)a * scale, (float)b * scale);
}
template <class Pair, class = decltype(Pair()[0]), class = void> GPU_FN Pair __gocc_divide(Pair a, Pair b) {
  return Pair{__gocc_divide(a[0], b[0]), __gocc_divide(a[1], b[1])};
}
#else
template <class Value> ANY_FN Value __gocc_divide(Value a, Value b) { return a / b; }
#endif

#ifdef __HIP__
struct __half_raw { union { _Float16 data; unsigned short x; }; };
#else
struct __half_raw { unsigned short x; };
#endif

#ifdef __HIP__
typedef _Float16 _Float16_2 __attribute__((ext_vector_type(2)));
struct __half2_raw { union { struct { __half_raw x, y; }; _Float16_2 data; }; };
#else
struct alignas(4) __half2_raw { unsigned short x, y; };
#endif

struct __half {
  HALF_STORAGE(__half, __half_raw, _Float16)
#if !defined __CUDA_NO_HALF_CONVERSIONS__ && !defined __HIP_NO_HALF_CONVERSIONS__
  HALF_CONVERSIONS(__half, __bf16)
  template <class U, typename __gocc_when<__is_same(U, _Float16), long>::type = 0> HALF_MEMBER constexpr __half(U x) : __half(__of(x)) {}
#endif
};

#ifdef __HIP__
HALF_PAIR(__half2, __half2_raw, __half,
  template <class V, class = typename __gocc_when<__is_same(V, _Float16_2)>::type> HALF_MEMBER __half2(V v) : __half2(__builtin_bit_cast(__half2, v)) {}
  template <class V, class = typename __gocc_when<__is_same(V, _Float16_2)>::type> HALF_MEMBER operator V() const { return __builtin_bit_cast(V, *this); })
#else
HALF_PAIR(__half2, __half2_raw, __half)
#endif

typedef struct { unsigned short x; } __nv_bfloat16_raw, __hip_bfloat16_raw;

typedef struct alignas(4) { unsigned short x, y; } __nv_bfloat162_raw, __hip_bfloat162_raw;

struct HALF_BRAIN {
  HALF_STORAGE(HALF_BRAIN, __nv_bfloat16_raw, __bf16)
#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
  HALF_CONVERSIONS(HALF_BRAIN, _Float16)
#endif
};
#ifdef __HIP__
typedef __hip_bfloat16 __nv_bfloat16;
#else
typedef __nv_bfloat16 __hip_bfloat16;
#endif

#ifdef __HIP__
HALF_PAIR(HALF_BRAIN2, __nv_bfloat162_raw, HALF_BRAIN, HALF_MEMBER operator float2() const { return make_float2(x.__value(), y.__value()); })
typedef __hip_bfloat162 __nv_bfloat162;
#else
HALF_PAIR(HALF_BRAIN2, __nv_bfloat162_raw, HALF_BRAIN)
typedef __nv_bfloat162 __hip_bfloat162;
#endif
