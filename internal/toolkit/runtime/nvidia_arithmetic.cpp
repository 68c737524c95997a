// NVIDIA's arithmetic instructions. The approximate ones are at least as accurate as on a GPU.

// The operands and the result are volatile, which keeps the operation between the two changes of mode.
#define ROUNDED(Result, mode, ...) \
  { \
    fesetround(mode); \
    volatile Result result = __VA_ARGS__; \
    fesetround(FE_TONEAREST); \
    return result; \
  }
#define MODES(define, ...) \
  define(rn, FE_TONEAREST, rint, __VA_ARGS__) define(rz, FE_TOWARDZERO, trunc, __VA_ARGS__) \
  define(rm, FE_DOWNWARD, floor, __VA_ARGS__) define(rp, FE_UPWARD, ceil, __VA_ARGS__)
#define ARITHMETIC(name, mode, whole, T, letter, suffix) \
  DEVICE_FUNCTION T device_nvvm_add_##name##_##letter(volatile T x, volatile T y) ROUNDED(T, mode, x + y) \
  DEVICE_FUNCTION T device_nvvm_mul_##name##_##letter(volatile T x, volatile T y) ROUNDED(T, mode, x * y) \
  DEVICE_FUNCTION T device_nvvm_div_##name##_##letter(volatile T x, volatile T y) ROUNDED(T, mode, x / y) \
  DEVICE_FUNCTION T device_nvvm_rcp_##name##_##letter(volatile T x) ROUNDED(T, mode, 1 / x) \
  DEVICE_FUNCTION T device_nvvm_sqrt_##name##_##letter(volatile T x) ROUNDED(T, mode, __builtin_sqrt##suffix(x)) \
  DEVICE_FUNCTION T device_nvvm_fma_##name##_##letter(volatile T x, volatile T y, volatile T z) \
    ROUNDED(T, mode, __builtin_fma##suffix(x, y, z))
// Converting an unsigned 0 subtracts, which gives -0 when rounding down.
#define TO_FLOAT(name, mode, whole, from, From, to, To) \
  DEVICE_FUNCTION To device_nvvm_##from##2##to##_##name(volatile From x) \
    ROUNDED(To, mode, __is_integral(From) && x == 0 ? (To)0 : (To)x)
#define TO_INTEGER(name, mode, whole, from, From, to, To) \
  DEVICE_FUNCTION To device_nvvm_##from##2##to##_##name(From x) { return saturate<To>((From)__builtin_##whole(x)); }
#define CONVERSIONS(name, Integer) \
  MODES(TO_FLOAT, name, Integer, f, float) MODES(TO_FLOAT, name, Integer, d, double) \
  MODES(TO_INTEGER, f, float, name, Integer) MODES(TO_INTEGER, d, double, name, Integer)

// NaN gives 0, or the top bit alone if either type has 64 bits.
template <class To, class From> static INLINE To saturate(From x) {
  const To top = To(1ul << (8 * sizeof(To) - 1)), smallest = To(-1) < 0 ? top : 0, largest = ~smallest;
  if (x != x) return sizeof(To) == 8 || sizeof(From) == 8 ? top : 0;
  return x <= (From)smallest ? smallest : x >= (From)largest ? largest : (To)x;
}

MODES(ARITHMETIC, float, f, f)
MODES(ARITHMETIC, double, d, )
MODES(TO_FLOAT, d, double, f, float)
CONVERSIONS(i, int)
CONVERSIONS(ui, unsigned)
CONVERSIONS(ll, long)
CONVERSIONS(ull, u64)

static INLINE float flushed(float x) { return __builtin_fabsf(x) < __FLT_MIN__ ? __builtin_copysignf(0, x) : x; }
#define FLUSHING(name, ...) \
  DEVICE_FUNCTION float device_nvvm_add_##name##_ftz_f(float x, float y) { return FLUSHED_2(add_##name); } \
  DEVICE_FUNCTION float device_nvvm_mul_##name##_ftz_f(float x, float y) { return FLUSHED_2(mul_##name); } \
  DEVICE_FUNCTION float device_nvvm_div_##name##_ftz_f(float x, float y) { return FLUSHED_2(div_##name); } \
  DEVICE_FUNCTION float device_nvvm_rcp_##name##_ftz_f(float x) { return FLUSHED_1(rcp_##name); } \
  DEVICE_FUNCTION float device_nvvm_sqrt_##name##_ftz_f(float x) { return FLUSHED_1(sqrt_##name); } \
  DEVICE_FUNCTION float device_nvvm_fma_##name##_ftz_f(float x, float y, float z) { \
    return flushed(device_nvvm_fma_##name##_f(flushed(x), flushed(y), flushed(z))); \
  } \
  DEVICE_FUNCTION float device_nvvm_d2f_##name##_ftz(double x) { return flushed(device_nvvm_d2f_##name(x)); } \
  FLUSHING_TO_INTEGER(f2i_##name, int) FLUSHING_TO_INTEGER(f2ui_##name, unsigned) \
  FLUSHING_TO_INTEGER(f2ll_##name, long) FLUSHING_TO_INTEGER(f2ull_##name, u64)
#define FLUSHED_1(name) flushed(device_nvvm_##name##_f(flushed(x)))
#define FLUSHED_2(name) flushed(device_nvvm_##name##_f(flushed(x), flushed(y)))
#define FLUSHING_TO_INTEGER(name, To) \
  DEVICE_FUNCTION To device_nvvm_##name##_ftz(float x) { return device_nvvm_##name(flushed(x)); }

MODES(FLUSHING, )

#define APPROXIMATE(name, type, ...) \
  DEVICE_FUNCTION float device_nvvm_##name##_approx_##type(float x) { return __VA_ARGS__; } \
  DEVICE_FUNCTION float device_nvvm_##name##_approx_ftz_##type(float x) { return x = flushed(x), flushed(__VA_ARGS__); }

DEVICE_FUNCTION float device_nvvm_ex2_approx_f32(float x) { return power_of_two(x); }
DEVICE_FUNCTION float device_nvvm_ex2_approx_ftz_f32(float x) { return normal_power_of_two(x); }
APPROXIMATE(lg2, f, binary_logarithm(x))
APPROXIMATE(sin, f, sinf(x))
APPROXIMATE(cos, f, cosf(x))
APPROXIMATE(sqrt, f, __builtin_sqrtf(x))
APPROXIMATE(rsqrt, f, 1 / __builtin_sqrt(x))
APPROXIMATE(rcp, f, 1 / x)
DEVICE_FUNCTION double device_nvvm_rcp_approx_ftz_d(double x) {
  const auto flush = [](double x) { return __builtin_fabs(x) < __DBL_MIN__ ? __builtin_copysign(0, x) : x; };
  return flush(1 / flush(x));
}
DEVICE_FUNCTION double device_nvvm_rsqrt_approx_d(double x) { return 1 / __builtin_sqrt(x); }
DEVICE_FUNCTION float device_ptx_tanh(float x) { return tanh(x); }

// It multiplies by the reciprocal, which is 0 for a huge divisor.
DEVICE_FUNCTION float device_nvvm_div_approx_f(float x, float y) {
  return __builtin_fabsf(y) > 0x1p126f ? x * __builtin_copysignf(0, y) : x / y;
}
DEVICE_FUNCTION float device_nvvm_div_approx_ftz_f(float x, float y) {
  return flushed(device_nvvm_div_approx_f(flushed(x), flushed(y)));
}
DEVICE_FUNCTION float device_nvvm_saturate_f(float x) { return x > 0 ? least(x, 1.0f) : 0; }
DEVICE_FUNCTION float device_nvvm_saturate_ftz_f(float x) { return FLUSHED_1(saturate); }
DEVICE_FUNCTION double device_nvvm_saturate_d(double x) { return x > 0 ? least(x, 1.0) : 0; }
DEVICE_FUNCTION float device_nvvm_fmin_f(float x, float y) { return __builtin_fminf(x, y); }
DEVICE_FUNCTION float device_nvvm_fmax_f(float x, float y) { return __builtin_fmaxf(x, y); }
DEVICE_FUNCTION double device_nvvm_fmin_d(double x, double y) { return __builtin_fmin(x, y); }
DEVICE_FUNCTION double device_nvvm_fmax_d(double x, double y) { return __builtin_fmax(x, y); }

DEVICE_FUNCTION int device_nvvm_mulhi_i(int x, int y) { return (long)x * y >> 32; }
DEVICE_FUNCTION unsigned device_nvvm_mulhi_ui(unsigned x, unsigned y) { return (u64)x * y >> 32; }
DEVICE_FUNCTION long device_nvvm_mulhi_ll(long x, long y) { return (__int128)x * y >> 64; }
DEVICE_FUNCTION u64 device_nvvm_mulhi_ull(u64 x, u64 y) { return (unsigned __int128)x * y >> 64; }
DEVICE_FUNCTION int device_nvvm_mul24_i(unsigned x, unsigned y) { return long(int(x << 8) >> 8) * (int(y << 8) >> 8); }
DEVICE_FUNCTION unsigned device_nvvm_mul24_ui(unsigned x, unsigned y) { return (x & 0xffffff) * (y & 0xffffff); }
DEVICE_FUNCTION unsigned device_nvvm_sad_i(int x, int y, unsigned sum) { return sum + most(x, y) - least(x, y); }
DEVICE_FUNCTION unsigned device_nvvm_sad_ui(unsigned x, unsigned y, unsigned sum) {
  return sum + most(x, y) - least(x, y);
}

// Each nibble of the selector picks a byte, or with its top bit that byte's sign.
DEVICE_FUNCTION unsigned device_nvvm_prmt(unsigned low, unsigned high, unsigned selector) {
  unsigned result = 0;
  for (int i = 0; i < 4; i++, selector >>= 4) {
    signed char byte = ((u64)high << 32 | low) >> 8 * (selector & 7);
    result |= unsigned(u8(selector & 8 ? byte >> 7 : byte)) << 8 * i;
  }
  return result;
}

DEVICE_FUNCTION unsigned device_nvvm_fns(unsigned mask, unsigned base, int offset) {
  if (offset == 0) return base < 32 && mask >> base & 1 ? base : ~0u;
  for (int step = offset > 0 ? 1 : -1; base < 32; base += step)
    if (mask >> base & 1 && (offset -= step) == 0) return base;
  return ~0u;
}

DEVICE_FUNCTION unsigned device_nvvm_f2tf32_rna(float x) {
  return x != x ? 0x7fffe000 : (bits_as<unsigned>(x) + 0x1000) & 0xffffe000;
}

// These give the largest finite value for anything beyond it.
static INLINE unsigned to_fp8(float x, int fraction, int bias, unsigned largest) {
  return x != x ? 0x7f
                : (bits_as<unsigned>(x) >> 31 << 7) | least<u64>(narrow(__builtin_fabsf(x), fraction, bias), largest);
}
DEVICE_FUNCTION u16 device_nvvm_ff_to_e4m3x2_rn(float high, float low) {
  return to_fp8(high, 3, 7, 0x7e) << 8 | to_fp8(low, 3, 7, 0x7e);
}
DEVICE_FUNCTION u16 device_nvvm_ff_to_e5m2x2_rn(float high, float low) {
  return to_fp8(high, 2, 15, 0x7b) << 8 | to_fp8(low, 2, 15, 0x7b);
}
