// The GPU's estimates, in place of headers/library/math_hardware.h. Each can be made as wrong as it may be.

// The direction of each estimate's error is -1, 0 or 1.
enum Estimate { RECIPROCAL, RSQRT, EXP2, LOG2, ESTIMATES };
struct Leaning {
  int of[ESTIMATES];
};
static Leaning leaning;

template <class T> MATH_FN T flushed(T x) { return ABS(x) < T(BY_TYPE(FLT_MIN, DBL_MIN)) ? COPYSIGN(T(0), x) : x; }
template <class T> MATH_FN bool is_ordinary(T x) { return (x != 0) & (ABS(x) < NUMBER(INFINITY)); }

MATH_FN float stepped(float x, int steps) {
  return is_ordinary(x) ? __builtin_bit_cast(float, __builtin_bit_cast(int, x) + steps) : x;
}

// This returns the float that is farthest from a value in one direction, with no more than some error.
MATH_FN float farthest(double value, double error, int direction) {
  const double limit = ABS(value) + direction * error;
  const float nearest = limit;
  const float size = stepped(nearest, (nearest - limit) * direction > 0 ? -direction : 0);
  return is_ordinary(value) ? size * float(COPYSIGN(1.0, value)) : float(value);
}

// These two have no calls or branches, so that loops over them are vectorized. They are right to 40 bits.
MATH_FN double power_of_two(float x) {
  const float kept = x < -200 ? -200 : x > 200 ? 200 : x;
  const float whole = RINT(kept);
  const double r = (kept - whole) * M_LN2;
  double sum = 1 / 3628800.0;
  for (double factorial : {362880, 40320, 5040, 720, 120, 24, 6, 2, 1, 1}) sum = FMA(sum, r, 1 / factorial);
  return sum * __builtin_bit_cast(double, __builtin_bit_cast(uint64_t, whole + (ROUNDER_64 + 1023)) << 52);
}
MATH_FN double binary_logarithm(float x) {
  const int exponent = int(__builtin_bit_cast(unsigned, x) - 0x3f3504f3) >> 23;
  const double m = __builtin_bit_cast(float, __builtin_bit_cast(unsigned, x) - (unsigned(exponent) << 23));
  const double s = (m - 1) / (m + 1);
  double sum = 1 / 13.0;
  for (double odd : {11, 9, 7, 5, 3, 1}) sum = FMA(sum, s * s, 1 / odd);
  return FMA(sum, s * (2 * M_LOG2E), double(exponent));
}

MATH_FN float __gocc_estimate_reciprocal(float x) {
  return flushed(stepped(flushed(1 / flushed(x)), leaning.of[RECIPROCAL]));
}
MATH_FN double __gocc_estimate_reciprocal(double x) {
  return flushed(1 / flushed(x) * (1 + leaning.of[RECIPROCAL] * 0x1p-19));
}

MATH_FN float __gocc_rsqrt(float x) {
  const double value = 1 / __builtin_elementwise_sqrt(double(x));
  return farthest(value, ABS(value) * 1.2777e-7, leaning.of[RSQRT]); // 2^-22.9
}
MATH_FN float __gocc_estimate_rsqrt(float x) { return __gocc_rsqrt(flushed(x)); }
MATH_FN double __gocc_estimate_rsqrt(double x) {
  return 1 / __builtin_elementwise_sqrt(flushed(x)) * (1 + leaning.of[RSQRT] * 0x1p-19);
}

// It is 2 ulps from the nearest float, and from 0 to about 1 it is 1 ulp.
MATH_FN float __gocc_exp2(float x) {
  const float nearest = power_of_two(x);
  const int steps = (x >= 0) & (x < 1.001f) ? 1 : nearest > 0x1p-147f ? 2 : 0;
  return stepped(nearest, steps * leaning.of[EXP2]);
}
MATH_FN float __gocc_estimate_exp2(float x) { return flushed(__gocc_exp2(x)); }

// With no direction it is left out, which saves time for the functions that take only its special values.
MATH_FN float __gocc_estimate_log2(float x) {
  float estimate = NAN;
  if (leaning.of[LOG2] != 0) {
    const double value = binary_logarithm(x);
    estimate = farthest(value, MAX(ABS(value), 1.0) * 0x1p-22, leaning.of[LOG2]);
  }
  return flushed(x) == 0 ? -INFINITY : x == INFINITY ? x : x > 0 ? estimate : NAN;
}

MATH_FN float __gocc_clamp_to_unit(float x) { return x > 1 ? 1 : x > 0 ? x : 0; }
