// HIP's older bfloat16, which computes in float.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals
#include "half_shorthand.h"
#define HALF_OLD_ARITHMETIC(op) \
  friend HALF_MEMBER hip_bfloat16 operator op(hip_bfloat16 a, hip_bfloat16 b) { return hip_bfloat16((float)a op (float)b); } \
  friend HALF_MEMBER hip_bfloat16 &operator op##=(hip_bfloat16 &a, hip_bfloat16 b) { return a = a op b; }
#define HALF_OLD_STEP(op) \
  friend HALF_MEMBER hip_bfloat16 &operator op##op(hip_bfloat16 &a) { return a = hip_bfloat16((float)a op 1); } \
  friend HALF_MEMBER hip_bfloat16 operator op##op(hip_bfloat16 &a, int) { hip_bfloat16 old = a; op##op a; return old; }
#define HALF_OLD_ORDER(op, ...) friend HALF_MEMBER bool operator op(hip_bfloat16 a, hip_bfloat16 b) { return __VA_ARGS__; }

struct hip_bfloat16 {
  unsigned short data;
  enum truncate_t { truncate };
  hip_bfloat16() = default;
  HALF_MEMBER explicit hip_bfloat16(float x) : data(__gocc_encode_hip_brain(x)) {}
  HALF_MEMBER explicit hip_bfloat16(float x, truncate_t)
      : data(x != x ? __gocc_encode_hip_brain(x) : __builtin_bit_cast(unsigned, x) >> 16) {}
  HALF_MEMBER static hip_bfloat16 round_to_bfloat16(float x) { return hip_bfloat16(x); }
  HALF_MEMBER static hip_bfloat16 round_to_bfloat16(float x, truncate_t) { return hip_bfloat16(x, truncate); }
  HALF_MEMBER hip_bfloat16 &operator=(const float &x) { return *this = hip_bfloat16(x); }
  HALF_MEMBER operator float() const { return __builtin_bit_cast(float, (unsigned)data << 16); }
  friend HALF_MEMBER hip_bfloat16 operator+(hip_bfloat16 a) { return a; }
  friend HALF_MEMBER hip_bfloat16 operator-(hip_bfloat16 a) { a.data ^= 0x8000; return a; }
  HALF_OLD_ARITHMETIC(+) HALF_OLD_ARITHMETIC(-) HALF_OLD_ARITHMETIC(*) HALF_OLD_ARITHMETIC(/)
  HALF_OLD_STEP(+) HALF_OLD_STEP(-)
  // These hold for a NaN. The other comparisons, and writing to a stream, are those of float.
  HALF_OLD_ORDER(<=, !((float)a > (float)b))
  HALF_OLD_ORDER(>=, !((float)a < (float)b))
};

typedef struct { unsigned short data; } hip_bfloat16_public;

namespace std {
HALF_MEMBER constexpr bool isinf(hip_bfloat16 a) { return (a.data & 0x7fff) == 0x7f80; }
}

namespace std {
HALF_MEMBER constexpr bool isnan(hip_bfloat16 a) { return (a.data & 0x7fff) > 0x7f80; }
}

namespace std {
HALF_MEMBER constexpr bool iszero(hip_bfloat16 a) { return (a.data & 0x7fff) == 0; }
}
