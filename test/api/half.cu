// half and half2.
#include "small_floats.h"

typedef half T;
typedef half2 P;
#define NAME half
#define FORMAT F16
#include "half_checks.h"

#ifdef __HIP__
FAMILY(half_dot_product, u16, any_bits, 8) {
  OPERANDS_OF_BITS
  HOST(Real sum = A * B + B * D + C, slack = (fabsl(A * B) + fabsl(B * D) + fabsl(C)) * 0x1p-22;)
  CHECK(amd_mixed_dot(p, q, (float)c, false), within(slack < INF ? slack : 0, sum));
  CHECK(amd_mixed_dot(p, q, (float)c, true), within(slack + 0x1p-30, unit_clamp(sum)));
}
#endif
