// What both vendors' approximate instructions are computed with. The math library itself is in the built-in headers.
extern "C" {
float sinf(float), cosf(float), log2f(float), floorf(float), fminf(float, float), fmaxf(float, float);
float ldexpf(float, int);
double sin(double), cos(double), tanh(double), fmod(double, double), frexp(double, int *);
}

// The next three are within an ulp or two, like the instructions. They call nothing, so that loops over them vectorize.
static INLINE float normal_power_of_two(float x) {
  constexpr double LN2 = 0x1.62e42fefa39efp-1, SQUARE = LN2 * LN2, FOURTH = SQUARE * SQUARE;
  constexpr float ROUNDER = 0x1.8p23f;
  const float shifted = x + ROUNDER;
  const float f = x - (shifted - ROUNDER);
  // The terms of Taylor's series are taken in pairs, which the processor computes side by side.
  const float second = __builtin_fmaf(f, SQUARE * LN2 / 6, SQUARE / 2);
  const float fourth = __builtin_fmaf(f, FOURTH * LN2 / 120, FOURTH / 24);
  const float sixth = __builtin_fmaf(f, FOURTH * SQUARE * LN2 / 5040, FOURTH * SQUARE / 720);
  const float rest = __builtin_fmaf(__builtin_fmaf(sixth, f * f, fourth), f * f, second);
  const float near_one = __builtin_fmaf(__builtin_fmaf(rest, f, LN2), f, 1);
  const float power = bits_as<float>(bits_as<unsigned>(near_one) + (bits_as<unsigned>(shifted) << 23));
  return x < -126 ? 0 : x < 128 ? power : x + __builtin_inff();
}

static INLINE float power_of_two(float x) {
  const bool is_denormal = x < -126;
  return normal_power_of_two(is_denormal ? x + 64 : x) * (is_denormal ? 0x1p-64f : 1);
}

// With the mantissa m within a factor sqrt(2) of 1, log(m) = 2 atanh(s) for s = (m - 1) / (m + 1).
static INLINE float binary_logarithm(float x) {
  constexpr double TWICE_LOG2E = 0x1.71547652b82fep1;
  const bool is_denormal = x < __FLT_MIN__;
  const unsigned bits = bits_as<unsigned>(is_denormal ? x * 0x1p23f : x);
  const int field = (bits - 0x3f3504f3) & 0xff800000;
  const float m = bits_as<float>(bits - field);
  const float s = (m - 1) / (m + 1);
  float sum = TWICE_LOG2E / 9;
#pragma unroll
  for (int odd = 7; odd > 0; odd -= 2) sum = __builtin_fmaf(sum, s * s, TWICE_LOG2E / odd);
  const float result = __builtin_fmaf(sum, s, (field >> 23) - (is_denormal ? 23 : 0));
  return x > 0 ? (x < __builtin_inff() ? result : x) : x == 0 ? -__builtin_inff() : __builtin_nanf("");
}

DEVICE_FUNCTION float device_exp2_f32(float x) { return power_of_two(x); }
DEVICE_FUNCTION float device_log2_f32(float x) { return binary_logarithm(x); }

// The sine of x half turns and some quarter turns more. The reduction is exact.
static float sine_of_turns(double x, int quarters) {
  constexpr double PI = 0x1.921fb54442d18p1;
  if (x - x != 0) return x - x;
  const double within = fmod(x, 2);
  const double nearest = __builtin_rint(2 * within);
  const double rest = within - nearest / 2;
  const int quadrant = ((int)nearest + quarters) & 3;
  if (rest == 0 && quadrant % 2 == 0) return quarters ? 0 : __builtin_copysign(0, x);
  const double result = quadrant % 2 ? cos(rest * PI) : sin(rest * PI);
  return quadrant < 2 ? result : -result;
}
