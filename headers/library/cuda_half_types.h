// CUDA's classes of half and bfloat16.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals __gocc_no_half_conversions __gocc_no_bfloat16_conversions
// Unless: __HIP__
#include "half_shorthand.h"
#define HALF_FROM_INTEGER(T, I) HALF_FROM_NUMBER(T, I, __of(__gocc_narrowable<T>(x)))
#define HALF_CONVERSIONS(T, of_double, OtherRaw) \
  HALF_FROM_NUMBER(T, float, __of(x)) \
  HALF_FROM_NUMBER(T, double, __of(of_double(x))) \
  HALF_FROM_INTEGER(T, short) HALF_FROM_INTEGER(T, unsigned short) \
  HALF_FROM_INTEGER(T, int) HALF_FROM_INTEGER(T, unsigned) \
  HALF_FROM_INTEGER(T, long) HALF_FROM_INTEGER(T, unsigned long) \
  HALF_FROM_INTEGER(T, long long) HALF_FROM_INTEGER(T, unsigned long long) \
  template <class U, HALF_IF(__is_same(typename U::__raw, OtherRaw))> \
  HALF_MEMBER explicit constexpr T(U other) : T(__of(other.__float())) {} \
  HALF_MEMBER constexpr operator float() const { return __float(); } \
  template <class I, HALF_IF(__is_integral(I))> \
  HALF_MEMBER constexpr operator I() const { return __gocc_clamp_to<I>(__float()); }
#define HALF_PAIR(P, T, Raw) \
  struct alignas(4) P { \
    T x, y; \
    HALF_PAIR_STORAGE(P, T, Raw) \
    HALF_PAIR_VALUE(P, T) \
    HALF_PAIR_COPIES(P) \
  };

struct __half_raw { unsigned short x; };

struct alignas(4) __half2_raw { unsigned short x, y; };

struct __half {
  unsigned short __x;
  HALF_STORAGE(__half, __half_raw)
  HALF_VALUE
#ifndef __gocc_no_half_conversions
  HALF_CONVERSIONS(__half, , __nv_bfloat16_raw)
#endif
};

HALF_PAIR(__half2, __half, __half2_raw)

typedef struct { unsigned short x; } __nv_bfloat16_raw, __hip_bfloat16_raw;

typedef struct alignas(4) { unsigned short x, y; } __nv_bfloat162_raw, __hip_bfloat162_raw;

struct __nv_bfloat16 {
  unsigned short __x;
  HALF_STORAGE(__nv_bfloat16, __nv_bfloat16_raw)
#ifdef __gocc_host_side
  HALF_FLOAT_VALUE(__nv_bfloat16, double, __gocc_encode<7>)
#else
  // Where LLVM rounds with integers, it makes another NaN than the instruction does.
  HALF_NATIVE_VALUE(__nv_bfloat16, __bf16, HALF_SM > 0 && HALF_SM < 80)
#endif
  HALF_BRAIN_FLOAT
#ifndef __gocc_no_bfloat16_conversions
  HALF_CONVERSIONS(__nv_bfloat16, HALF_UNFLUSHED(__gocc_odd_float), __half_raw)
#endif
};
typedef __nv_bfloat16 __hip_bfloat16;

HALF_PAIR(__nv_bfloat162, __nv_bfloat16, __nv_bfloat162_raw)
typedef __nv_bfloat162 __hip_bfloat162;
