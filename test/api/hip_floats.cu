// HIP's small floats, on what they mean in HIP alone. test/vendors compares all their values with AMD's headers.
#include "small_floats.h"

#ifdef __HIP__
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp8.h>

#if ON_HOST
static u16 any_half(int i, int operand) { return F16.encode(any_number(F16, i, operand)); }
static float float_near_ties(int i, int operand) { return near_ties(F32, BF16, i, operand); }
static u16 any_byte(int i, int) { return i % 256; }
#endif

FAMILY(hip_half, u16, any_half, 8) {
  half a = __ushort_as_half(x), b = __ushort_as_half(y), c = __ushort_as_half(z);
  half2 p(a, b), q(b, c);
  HOST(Real A = F16.decode(x), B = F16.decode(y), C = F16.decode(z);)
  HOST(Real sum = A * B + B * C + A, slack = (fabsl(A * B) + fabsl(B * C) + fabsl(A)) * 0x1p-22;)
  CHECK_BOTH(p != q, A != B || B != C);
  CHECK_BOTH(p >= q, !(A < B && B < C));
  CHECK_BOTH(a <= b, !(A > B));
  CHECK_BOTH(__hne(a, b), A != B);
  CHECK_BOTH(__hisinf(a), fabsl(A) == INF);
  CHECK(__hisinf2(p).y, fabsl(B) == INF ? -1 : 0);
  CHECK(hsin(a), ulps(1, sinl(A)));
  CHECK(hcos(a), ulps(1, cosl(A)));
  CHECK(hexp2(a), ulps(1, exp2l(A)));
  CHECK(amd_mixed_dot(p, q, (float)a, false), within(slack < INF ? slack : 0, sum));
  CHECK(amd_mixed_dot(p, q, (float)a, true), within(slack + 0x1p-30, unit_clamp(sum)));
}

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
  CHECK_BOTH(std::iszero(a), A == 0);
}

// Every finite code comes back from each wider type.
#define ROUND_TRIP(name, interpretation, is_finite) if (is_finite) { \
    const half wide = __hip_cvt_fp8_to_halfraw(x, interpretation); \
    const half2 both = __hip_cvt_fp8x2_to_halfraw2(x, interpretation); \
    const float f = wide; \
    const __hip_bfloat16 brain = f; \
    CHECK_BOTH(__hip_cvt_float_to_fp8(f, __HIP_NOSAT, interpretation), x); \
    CHECK_BOTH(__hip_cvt_double_to_fp8(f, __HIP_NOSAT, interpretation), x); \
    CHECK_BOTH(__hip_cvt_halfraw_to_fp8(wide, __HIP_NOSAT, interpretation), x); \
    CHECK_BOTH(__hip_cvt_bfloat16raw_to_fp8(brain, __HIP_NOSAT, interpretation), x); \
    CHECK_BOTH(__hip_cvt_float2_to_fp8x2(make_float2(f, 0), __HIP_NOSAT, interpretation), x); \
    CHECK_BOTH(__hip_cvt_double2_to_fp8x2(make_double2(f, 0), __HIP_NOSAT, interpretation), x); \
    CHECK_BOTH(__hip_cvt_halfraw2_to_fp8x2(both, __HIP_NOSAT, interpretation), x); \
    CHECK_BOTH(__hip_cvt_bfloat16raw2_to_fp8x2(__hip_bfloat162(brain, 0), __HIP_NOSAT, interpretation), x); \
    CHECK_BOTH(__hip_fp8_##name(f).__x, x); \
    CHECK_BOTH(__hip_fp8x2_##name(both).__x, x); \
    CHECK_BOTH(__hip_fp8x4_##name(make_float4(f, 0, 0, 0)).__x, x); \
  }

FAMILY(hip_fp8, u16, any_byte, 1) {
  ROUND_TRIP(e4m3, __HIP_E4M3, x % 128 < 0x7f)
  ROUND_TRIP(e5m2, __HIP_E5M2, x % 128 < 0x7c)
  ROUND_TRIP(e4m3_fnuz, __HIP_E4M3_FNUZ, x != 0x80)
  ROUND_TRIP(e5m2_fnuz, __HIP_E5M2_FNUZ, x != 0x80)
}
#endif
