// The conversions of half.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals __gocc_no_half_names
#include "half_conversion_shorthand.h"
// HIP's conversions between halves and integers are plain casts, whatever rounding their names give.
// So are those from float on the host.
#define HALF_CAST(name, To, From, value) \
  ANY_FN constexpr To name##_rn(From x) { return value; } \
  ANY_FN constexpr To name##_rz(From x) { return value; } \
  ANY_FN constexpr To name##_rd(From x) { return value; } \
  ANY_FN constexpr To name##_ru(From x) { return value; }
#if HALF_IN_HIP
#define HALF_TO_INTEGER(name, I) HALF_CAST(name, I, __half, x.__value())
#define HALF_FROM_INTEGER_IN_MODES(name, I) HALF_CAST(name, __half, I, __half::__of(x))
#else
#define HALF_TO_INTEGER(name, I) HALF_ROUNDED_TO(name, I, __half)
#define HALF_FROM_INTEGER_IN_MODES(name, I) HALF_ROUNDED_FROM(name, I, __half)
#endif

#ifndef __gocc_no_half_names
typedef __half half, nv_half, __nv_half;
#endif

#ifndef __gocc_no_half_names
typedef __half2 half2, nv_half2, __nv_half2;
#endif

typedef __half_raw __nv_half_raw;

typedef __half2_raw __nv_half2_raw;

HALF_FLOATS(half, __half, )

#if HALF_IN_HIP && defined __gocc_host_side
HALF_CAST(__float2half, __half, float, __half::__of(x))
#else
HALF_ROUNDED_FROM(__float2half, float, __half)
#endif

HALF_BITS(half, __half)

HALF_FLOAT_PAIRS(half, __half, __half2, f16)

HALF_MAKE_PAIR(half, __half, __half2)

HALF_PICK(low, x, half, __half, __half2)

HALF_PICK(high, y, half, __half, __half2)

ANY_FN __half2 __lowhigh2highlow(__half2 v) { return __half2(v.y, v.x); }

HALF_FROM_INTEGER_IN_MODES(__short2half, short)

HALF_TO_INTEGER(__half2short, short)

HALF_FROM_INTEGER_IN_MODES(__ushort2half, unsigned short)

HALF_TO_INTEGER(__half2ushort, unsigned short)

HALF_FROM_INTEGER_IN_MODES(__int2half, int)

HALF_TO_INTEGER(__half2int, int)

HALF_FROM_INTEGER_IN_MODES(__uint2half, unsigned)

HALF_TO_INTEGER(__half2uint, unsigned)

HALF_FROM_INTEGER_IN_MODES(__ll2half, long long)

HALF_TO_INTEGER(__half2ll, long long)

HALF_FROM_INTEGER_IN_MODES(__ull2half, unsigned long long)

HALF_TO_INTEGER(__half2ull, unsigned long long)

ANY_FN signed char __half2char_rz(__half x) { return __gocc_clamp_to<signed char>(x.__float()); }
ANY_FN unsigned char __half2uchar_rz(__half x) { return __gocc_clamp_to<unsigned char>(x.__float()); }
