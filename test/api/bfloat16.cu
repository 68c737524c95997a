// bfloat16 and its pair, and HIP's older class.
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

#ifdef __HIP__
#include <hip/hip_bfloat16.h>

FAMILY(older_bfloat16, float, float_near_ties, 4) {
  hip_bfloat16 a(x), b(y, hip_bfloat16::truncate), c = a;
  HOST(Real A = BF16.round(x), B = BF16.round(y, rz);)
  CHECK_BOTH((float)a, A);
  CHECK_BOTH((float)b, B);
  CHECK_BOTH((float)-a, -A);
  CHECK_BOTH((float)(a + b), BF16.round(A + B));
  CHECK_BOTH((float)(a - b), BF16.round(A - B));
  CHECK_BOTH((float)(a * b), BF16.round(F32.round(A * B)));
  CHECK_BOTH((float)(a / b), BF16.round(F32.round(A / B)));
  CHECK_BOTH((float)++c, BF16.round(A + 1));
  CHECK_BOTH(a < b, A < B);
}
#endif
