// The conversions of bfloat16.
#include "half_shorthand.h"

typedef HALF_BRAIN nv_bfloat16;

typedef HALF_BRAIN2 nv_bfloat162;

HALF_FLOATS(bfloat16, HALF_BRAIN)

HALF_FROM(__float2bfloat16, float, HALF_BRAIN)

HALF_BITS(bfloat16, HALF_BRAIN)

HALF_FLOAT_PAIRS(bfloat16, HALF_BRAIN, HALF_BRAIN2)

HALF_MAKE_PAIR(bfloat16, HALF_BRAIN, HALF_BRAIN2)

HALF_PICK(low, x, bfloat16, HALF_BRAIN, HALF_BRAIN2)

HALF_PICK(high, y, bfloat16, HALF_BRAIN, HALF_BRAIN2)

ANY_FN HALF_BRAIN2 __lowhigh2highlow(HALF_BRAIN2 v) { return HALF_BRAIN2(v.y, v.x); }

HALF_FROM(__short2bfloat16, short, HALF_BRAIN)

HALF_TO_INTEGER(__bfloat162short, short, HALF_BRAIN)

HALF_FROM(__ushort2bfloat16, unsigned short, HALF_BRAIN)

HALF_TO_INTEGER(__bfloat162ushort, unsigned short, HALF_BRAIN)

HALF_FROM(__int2bfloat16, int, HALF_BRAIN)

HALF_TO_INTEGER(__bfloat162int, int, HALF_BRAIN)

HALF_FROM(__uint2bfloat16, unsigned, HALF_BRAIN)

HALF_TO_INTEGER(__bfloat162uint, unsigned, HALF_BRAIN)

HALF_FROM(__ll2bfloat16, long long, HALF_BRAIN)

HALF_TO_INTEGER(__bfloat162ll, long long, HALF_BRAIN)

HALF_FROM(__ull2bfloat16, unsigned long long, HALF_BRAIN)

HALF_TO_INTEGER(__bfloat162ull, unsigned long long, HALF_BRAIN)

ANY_FN signed char __bfloat162char_rz(HALF_BRAIN x) { return __gocc_clamp_to<signed char>(x.__value()); }
ANY_FN unsigned char __bfloat162uchar_rz(HALF_BRAIN x) { return __gocc_clamp_to<unsigned char>(x.__value()); }
