// The conversions of half.
#include "half_shorthand.h"

typedef __half half, nv_half, __nv_half;

typedef __half2 half2, nv_half2, __nv_half2;

typedef __half_raw __nv_half_raw;

typedef __half2_raw __nv_half2_raw;

HALF_FLOATS(half, __half)

HALF_FROM(__float2half, float, __half)

HALF_BITS(half, __half)

HALF_FLOAT_PAIRS(half, __half, __half2)

HALF_MAKE_PAIR(half, __half, __half2)

HALF_PICK(low, x, half, __half, __half2)

HALF_PICK(high, y, half, __half, __half2)

ANY_FN __half2 __lowhigh2highlow(__half2 v) { return __half2(v.y, v.x); }

HALF_FROM(__short2half, short, __half)

HALF_TO_INTEGER(__half2short, short, __half)

HALF_FROM(__ushort2half, unsigned short, __half)

HALF_TO_INTEGER(__half2ushort, unsigned short, __half)

HALF_FROM(__int2half, int, __half)

HALF_TO_INTEGER(__half2int, int, __half)

HALF_FROM(__uint2half, unsigned, __half)

HALF_TO_INTEGER(__half2uint, unsigned, __half)

HALF_FROM(__ll2half, long long, __half)

HALF_TO_INTEGER(__half2ll, long long, __half)

HALF_FROM(__ull2half, unsigned long long, __half)

HALF_TO_INTEGER(__half2ull, unsigned long long, __half)

ANY_FN signed char __half2char_rz(__half x) { return __gocc_clamp_to<signed char>(x.__value()); }
ANY_FN unsigned char __half2uchar_rz(__half x) { return __gocc_clamp_to<unsigned char>(x.__value()); }
