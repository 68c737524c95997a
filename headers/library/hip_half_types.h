// HIP's classes of half and bfloat16. Their conversions to integers are plain casts.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals __gocc_no_half_conversions __gocc_no_half_operators
// Unless: __CUDA__
#include "half_shorthand.h"
#define HIP_HALF_ARITHMETIC(T, op, function) \
  HALF_MEMBER T &operator op##=(const T &b) { return *this = function(*this, b); } \
  friend HALF_MEMBER T operator op(const T &a, const T &b) { return function(a, b); }
#define HIP_HALF_STEP(T, op, one) \
  HALF_MEMBER T &operator op##op() { return *this op##= one; } \
  HALF_MEMBER T operator op##op(int) { const T old = *this; op##op *this; return old; }
// Each of !=, <= and >= is the opposite of another. So it holds for a NaN, and for pairs if it holds for either half.
#ifdef __gocc_no_half_operators
#define HIP_HALF_OPERATORS(...)
#else
#define HIP_HALF_OPERATORS(T, two, divide, equal, less, one) \
  HIP_HALF_ARITHMETIC(T, +, __hadd##two) HIP_HALF_ARITHMETIC(T, -, __hsub##two) \
  HIP_HALF_ARITHMETIC(T, *, __hmul##two) HIP_HALF_ARITHMETIC(T, /, divide) \
  HIP_HALF_STEP(T, +, one) HIP_HALF_STEP(T, -, one) \
  HALF_MEMBER T operator+() const { return *this; } \
  HALF_MEMBER T operator-() const { return __hneg##two(*this); } \
  friend HALF_MEMBER bool operator==(const T &a, const T &b) { return equal(a, b); } \
  friend HALF_MEMBER bool operator!=(const T &a, const T &b) { return !equal(a, b); } \
  friend HALF_MEMBER bool operator<(const T &a, const T &b) { return less(a, b); } \
  friend HALF_MEMBER bool operator>(const T &a, const T &b) { return less(b, a); } \
  friend HALF_MEMBER bool operator<=(const T &a, const T &b) { return !less(b, a); } \
  friend HALF_MEMBER bool operator>=(const T &a, const T &b) { return !less(a, b); }
#endif
// Assignment rounds twice, by way of float, and construction nearly always once.
#define HIP_BRAIN_FROM(Number) \
  HALF_MEMBER constexpr __hip_bfloat16(Number x) : __hip_bfloat16(__of(__narrowed(x))) {} \
  HALF_MEMBER constexpr __hip_bfloat16 &operator=(Number x) { return *this = __of(x); }

struct __half_raw { union { _Float16 data; unsigned short x; }; };

typedef _Float16 _Float16_2 __attribute__((ext_vector_type(2)));
struct __half2_raw { union { struct { __half_raw x, y; }; _Float16_2 data; }; };

struct __half {
  union { _Float16 data; unsigned short __x; };
  HALF_STORAGE(__half, __half_raw)
  HALF_VALUE
#ifndef __gocc_no_half_conversions
  HALF_MEMBER constexpr __half(_Float16 x) : __x(__builtin_bit_cast(unsigned short, x)) {}
  template <class N, HALF_IF(__is_arithmetic(N))> HALF_MEMBER constexpr __half(N x) : __half(__of(x)) {}
  template <class N, HALF_IF(__is_arithmetic(N))> HALF_MEMBER constexpr __half &operator=(N x) { return *this = __of(x); }
  template <class N, HALF_IF(__is_arithmetic(N))> HALF_MEMBER constexpr operator N() const { return __value(); }
#endif
  HIP_HALF_OPERATORS(__half, , __hdiv, __heq, __hlt, HALF_ONE(__half))
};

struct __half2 {
  union { struct { __half x, y; }; _Float16_2 data; };
  HALF_PAIR_STORAGE(__half2, __half, __half2_raw)
  HALF_PAIR_VALUE(__half2, __half)
  HALF_MEMBER constexpr __half2(_Float16_2 both) : data(both) {}
  HALF_MEMBER operator _Float16_2() const { return data; }
  HIP_HALF_OPERATORS(__half2, 2, __h2div, __hbeq2, __hblt2, __half2(HALF_ONE(__half), HALF_ONE(__half)))
};

typedef struct { unsigned short x; } __hip_bfloat16_raw, __nv_bfloat16_raw;

typedef struct alignas(4) { unsigned short x, y; } __hip_bfloat162_raw, __nv_bfloat162_raw;

// It computes in float on every side, so nothing is fused.
struct __hip_bfloat16 {
  unsigned short __x;
  HALF_STORAGE(__hip_bfloat16, __hip_bfloat16_raw)
  HALF_FLOAT_VALUE(__hip_bfloat16, float, __gocc_encode_hip_brain)
  HALF_BRAIN_FLOAT
  // HIP mends only the rounding to float that goes away from zero.
  HALF_MEMBER static constexpr float __narrowed(double x) {
    const float near = x;
    const bool is_beyond = __builtin_fabs(near) > __builtin_fabs(x);
    return is_beyond ? __builtin_bit_cast(float, (__builtin_bit_cast(unsigned, near) - 1) | 1) : near;
  }
  HALF_FROM_NUMBER(__hip_bfloat16, float, __of(x))
  HALF_FROM_NUMBER(__hip_bfloat16, short, __of(x))
  HALF_FROM_NUMBER(__hip_bfloat16, unsigned short, __of(x))
  HIP_BRAIN_FROM(double) HIP_BRAIN_FROM(int) HIP_BRAIN_FROM(unsigned)
  HIP_BRAIN_FROM(long) HIP_BRAIN_FROM(unsigned long) HIP_BRAIN_FROM(long long) HIP_BRAIN_FROM(unsigned long long)
  template <class U, HALF_IF(__is_same(typename U::__raw, __half_raw))>
  HALF_MEMBER explicit constexpr __hip_bfloat16(U half) : __hip_bfloat16(half.__float()) {}
  HALF_MEMBER constexpr operator float() const { return __float(); }
  template <class I, HALF_IF(__is_integral(I))> HALF_MEMBER constexpr operator I() const { return __float(); }
};
typedef __hip_bfloat16 __nv_bfloat16;

struct alignas(4) __hip_bfloat162 {
  __hip_bfloat16 x, y;
  HALF_PAIR_STORAGE(__hip_bfloat162, __hip_bfloat16, __hip_bfloat162_raw)
  HALF_PAIR_FLOAT_VALUE(__hip_bfloat162, __hip_bfloat16)
  HALF_PAIR_COPIES(__hip_bfloat162)
  HALF_MEMBER operator float2() const { return make_float2(x.__float(), y.__float()); }
};
typedef __hip_bfloat162 __nv_bfloat162;
