// bfloat16 and its pair.
#include "small_floats.h"

typedef nv_bfloat16 T;
typedef nv_bfloat162 P;
#define NAME bfloat16
#define FORMAT BF16
#include "half_checks.h"

FAMILY(between_half_and_bfloat16, u16, spread_bits, 4) {
  CHECK_BOTH(__half(__ushort_as_bfloat16(x)), BF16.decode(x));
  CHECK_BOTH(T(__ushort_as_half(x)), F16.decode(x));
}
