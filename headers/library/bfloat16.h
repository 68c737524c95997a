// The conversions of bfloat16.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals __gocc_no_bfloat16_names
#include "half_conversion_shorthand.h"

#ifndef __gocc_no_bfloat16_names
typedef __nv_bfloat16 nv_bfloat16;
#endif

#ifndef __gocc_no_bfloat16_names
typedef __nv_bfloat162 nv_bfloat162;
#endif

HALF_FLOATS(bfloat16, __nv_bfloat16, HALF_BY_VENDOR(HALF_UNFLUSHED(__gocc_odd_float), __hip_bfloat16::__narrowed))

HALF_ROUNDED_FROM(__float2bfloat16, float, __nv_bfloat16)

HALF_BITS(bfloat16, __nv_bfloat16)

HALF_FLOAT_PAIRS(bfloat16, __nv_bfloat16, __nv_bfloat162, bf16)

HALF_MAKE_PAIR(bfloat16, __nv_bfloat16, __nv_bfloat162)

HALF_PICK(low, x, bfloat16, __nv_bfloat16, __nv_bfloat162)

HALF_PICK(high, y, bfloat16, __nv_bfloat16, __nv_bfloat162)

ANY_FN __nv_bfloat162 __lowhigh2highlow(__nv_bfloat162 v) { return __nv_bfloat162(v.y, v.x); }

HALF_ROUNDED_FROM(__short2bfloat16, short, __nv_bfloat16)

HALF_ROUNDED_TO(__bfloat162short, short, __nv_bfloat16)

HALF_ROUNDED_FROM(__ushort2bfloat16, unsigned short, __nv_bfloat16)

HALF_ROUNDED_TO(__bfloat162ushort, unsigned short, __nv_bfloat16)

HALF_ROUNDED_FROM(__int2bfloat16, int, __nv_bfloat16)

HALF_ROUNDED_TO(__bfloat162int, int, __nv_bfloat16)

HALF_ROUNDED_FROM(__uint2bfloat16, unsigned, __nv_bfloat16)

HALF_ROUNDED_TO(__bfloat162uint, unsigned, __nv_bfloat16)

HALF_ROUNDED_FROM(__ll2bfloat16, long long, __nv_bfloat16)

HALF_ROUNDED_TO(__bfloat162ll, long long, __nv_bfloat16)

HALF_ROUNDED_FROM(__ull2bfloat16, unsigned long long, __nv_bfloat16)

HALF_ROUNDED_TO(__bfloat162ull, unsigned long long, __nv_bfloat16)

ANY_FN signed char __bfloat162char_rz(__nv_bfloat16 x) { return __gocc_clamp_to<signed char>(x.__float()); }
ANY_FN unsigned char __bfloat162uchar_rz(__nv_bfloat16 x) { return __gocc_clamp_to<unsigned char>(x.__float()); }
