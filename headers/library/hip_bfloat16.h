// HIP's older bfloat16, which computes in float.
#include "half_shorthand.h"
#define HALF_OLD_ARITHMETIC(op) \
  friend HALF_MEMBER hip_bfloat16 operator op(hip_bfloat16 a, hip_bfloat16 b) { return hip_bfloat16((float)a op (float)b); } \
  friend HALF_MEMBER hip_bfloat16 &operator op##=(hip_bfloat16 &a, hip_bfloat16 b) { return a = a op b; }
#define HALF_OLD_STEP(op) \
  friend HALF_MEMBER hip_bfloat16 &operator op##op(hip_bfloat16 &a) { return a = hip_bfloat16((float)a op 1); } \
  friend HALF_MEMBER hip_bfloat16 operator op##op(hip_bfloat16 &a, int) { hip_bfloat16 old = a; op##op a; return old; }

struct hip_bfloat16 {
  unsigned short data;
  enum truncate_t { truncate };
  hip_bfloat16() = default;
  HALF_MEMBER explicit hip_bfloat16(float x) : hip_bfloat16(x, truncate) {
    unsigned bits = __builtin_bit_cast(unsigned, x);
    if (x == x) data = (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  }
  HALF_MEMBER explicit hip_bfloat16(float x, truncate_t) : data(__builtin_bit_cast(unsigned, x) >> 16 | (x != x)) {}
  HALF_MEMBER static hip_bfloat16 round_to_bfloat16(float x) { return hip_bfloat16(x); }
  HALF_MEMBER static hip_bfloat16 round_to_bfloat16(float x, truncate_t) { return hip_bfloat16(x, truncate); }
  HALF_MEMBER hip_bfloat16 &operator=(float x) { return *this = hip_bfloat16(x); }
  HALF_MEMBER operator float() const { return __builtin_bit_cast(float, (unsigned)data << 16); }
  friend HALF_MEMBER hip_bfloat16 operator+(hip_bfloat16 a) { return a; }
  friend HALF_MEMBER hip_bfloat16 operator-(hip_bfloat16 a) { return a.data ^= 0x8000, a; }
  HALF_OLD_ARITHMETIC(+) HALF_OLD_ARITHMETIC(-) HALF_OLD_ARITHMETIC(*) HALF_OLD_ARITHMETIC(/) HALF_OLD_STEP(+) HALF_OLD_STEP(-)
};
