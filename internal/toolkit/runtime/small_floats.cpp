// Half and bfloat16. LLVM computes with them as floats, and calls functions to convert that an older libgcc lacks.

// Rounds a magnitude to the nearest of a narrower format, and returns its bits, which may lie beyond the format's
// largest.
static INLINE u64 narrow(double magnitude, int fraction, int bias) {
  u64 bits = bits_as<u64>(magnitude), significand = (bits & (bit(52) - 1)) | bit(52);
  int exponent = int(bits >> 52) - 1023 + bias, dropped = 52 - fraction + most(1 - exponent, 0);
  if (dropped > 53) return 0;
  u64 kept = (significand + bit(dropped - 1) - 1 + (significand >> dropped & 1)) >> dropped;
  return ((u64)most(exponent - 1, 0) << fraction) + kept;
}

static INLINE u16 to_16_bits(double x, int fraction) {
  const unsigned infinity = 0x7fff >> fraction << fraction;
  if (x != x) return 0x7fff;
  return bits_as<u64>(x) >> 63 << 15 |
         least<u64>(narrow(__builtin_fabs(x), fraction, infinity >> fraction >> 1), infinity);
}

// A small float travels in the low bits of the register of a float. With its own type, LLVM might have these call
// themselves.
static INLINE float in_register(unsigned bits) { return bits_as<float>(bits); }

extern "C" HOT float host___truncdfhf2(double x) { return in_register(to_16_bits(x, 10)); }
extern "C" HOT float host___truncsfhf2(float x) { return host___truncdfhf2(x); }
extern "C" HOT float host___truncdfbf2(double x) { return in_register(to_16_bits(x, 7)); }

// LLVM also moves a bfloat16 by widening it and calling this, so a NaN that fits must keep its bits.
extern "C" HOT float host___truncsfbf2(float x) {
  unsigned bits = bits_as<unsigned>(x);
  return in_register(x != x && u16(bits) != 0 ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
}

static INLINE float half_to_float(unsigned bits) {
  unsigned magnitude = (bits & 0x7fff) << 13;
  unsigned result =
      (bits & 0x7c00) == 0x7c00 ? magnitude | 0x7f800000 : bits_as<unsigned>(bits_as<float>(magnitude) * 0x1p112f);
  return bits_as<float>(result | bits >> 15 << 31);
}

extern "C" HOT float host___extendhfsf2(float x) { return half_to_float((u16)bits_as<unsigned>(x)); }

// The product is exact. The sum is rounded to an odd double if it is not, so that rounding it again is as good as once.
static double sticky_fma(double x, double y, double z) {
  double product = x * y, sum = product + z;
  double lost = __builtin_fabs(product) > __builtin_fabs(z) ? z - (sum - product) : product - (sum - z);
  u64 bits = bits_as<u64>(sum);
  if (sum - sum != 0 || lost == 0 || bits & 1) return sum;
  return bits_as<double>((lost > 0) == (sum > 0) ? bits + 1 : bits - 1);
}

DEVICE_FUNCTION _Float16 device_fma_f16(_Float16 x, _Float16 y, _Float16 z) {
  return bits_as<_Float16>(to_16_bits(sticky_fma((float)x, (float)y, (float)z), 10));
}
DEVICE_FUNCTION __bf16 device_fma_bf16(__bf16 x, __bf16 y, __bf16 z) {
  return bits_as<__bf16>(to_16_bits(sticky_fma((float)x, (float)y, (float)z), 7));
}

#if IS_AMD
DEVICE_FUNCTION float device_amdgcn_fdot2(unsigned x, unsigned y, float sum, bool clamps) {
  sum +=
      (double)half_to_float((u16)x) * half_to_float((u16)y) + (double)half_to_float(x >> 16) * half_to_float(y >> 16);
  return !clamps ? sum : sum > 0 ? least(sum, 1.0f) : 0;
}

// The 8-bit floats of gfx940 to gfx942 have a larger bias, no infinity, and NaN in the place of -0.
constexpr bool IS_FNUZ = starts_with(CHIP.name, "gfx94");

static INLINE unsigned largest_fp8(int fraction) { return IS_FNUZ ? 0x7f : fraction == 2 ? 0x7b : 0x7e; }
static INLINE int fp8_bias(int fraction) { return (fraction == 2 ? 15 : 7) + IS_FNUZ; }

static INLINE unsigned to_fp8(float x, int fraction) {
  const u64 code = least<u64>(narrow(__builtin_fabsf(x), fraction, fp8_bias(fraction)), largest_fp8(fraction) + 1);
  if (IS_FNUZ && code == 0) return 0;
  return (x != x && !IS_FNUZ ? 0x7f : code) | bits_as<unsigned>(x) >> 31 << 7;
}

static INLINE float from_fp8(u8 bits, int fraction) {
  const unsigned code = bits & 0x7f, largest = largest_fp8(fraction);
  if (IS_FNUZ ? bits == 0x80 : code > largest + (fraction == 2)) return __builtin_nanf("");
  const float size =
      code > largest ? __builtin_inff() : ldexpf(bits_as<float>(code << (23 - fraction)), 127 - fp8_bias(fraction));
  return bits & 0x80 ? -size : size;
}

#define FP8_FUNCTIONS(name, fraction) \
  DEVICE_FUNCTION float device_amdgcn_cvt_f32_##name(unsigned four, unsigned index) { \
    return from_fp8(four >> 8 * index, fraction); \
  } \
  DEVICE_FUNCTION unsigned device_amdgcn_cvt_pk_##name##_f32(float low, float high, unsigned old, bool is_upper) { \
    const unsigned pair = to_fp8(high, fraction) << 8 | to_fp8(low, fraction); \
    return is_upper ? pair << 16 | (u16)old : (old & 0xffff0000) | pair; \
  }
FP8_FUNCTIONS(fp8, 3)
FP8_FUNCTIONS(bf8, 2)
#endif
