// The error of a result, counted in steps from one number of its type to the next.
// It is below N + 1/2 exactly if the result is within N ulps of the correctly rounded one, which is CUDA's measure.

template <class T> using Bits = std::conditional_t<sizeof(T) == 4, int32_t, int64_t>;

// Places count up through the numbers, and both zeros are at 0.
template <class T> MATH_FN Bits<T> place_of(T x) {
  const Bits<T> size = __builtin_bit_cast(Bits<T>, ABS(x));
  return __builtin_bit_cast(Bits<T>, x) < 0 ? -size : size;
}
template <class T> MATH_FN T at_place(Bits<T> place) {
  return place < 0 ? -__builtin_bit_cast(T, -place) : __builtin_bit_cast(T, place);
}

constexpr float WRONG = 1e9;

// The error is how far a result is from the nearest number, less how far the true value is.
template <class T> MATH_FN float steps_from(T result, T nearest, float beyond) {
  const bool has_other_sign = (__gocc_top(result) ^ __gocc_top(nearest)) & SIGN_BIT;
  const Bits<T> steps = __builtin_bit_cast(Bits<T>, ABS(result)) - __builtin_bit_cast(Bits<T>, ABS(nearest));
  const float error = has_other_sign ? WRONG : ABS(float(steps) - beyond);
  return nearest != nearest ? (result != result ? 0 : WRONG) : result != result ? WRONG : error;
}

// This returns the part of a step by which the magnitude of a value exceeds that of the nearest number.
template <class T, class Wide> MATH_FN float beyond_nearest(Wide value) {
  const T nearest = ABS(T(value));
  const Wide excess = ABS(value) - nearest;
  const T neighbor = __builtin_bit_cast(T, __builtin_bit_cast(Bits<T>, nearest) + (excess < 0 ? -1 : 1));
  return nearest < NUMBER(INFINITY) ? float(excess / ABS(Wide(neighbor) - nearest)) : 0;
}

template <class T> static double error_of(const Function<T> &f, T result, Real value) {
  if (f.domain == FROM_8 && isfinite(value)) return isnan(result) ? WRONG : fabsl(result - value);
  if (f.bound == 0) return steps_from(result, T(value), 0);
  // A zero, an infinity or a NaN that is the true value must come out as it is.
  if ((value == 0 || isinf(value)) && result != value) return WRONG;
  // Near a tie, the rounding of the error itself must not make it N + 1/2.
  return steps_from(result, T(value), std::clamp(beyond_nearest<T>(value), -0.4999f, 0.4999f));
}

// The greatest error of a function so far.
template <class T> struct Record {
  double error = 0;
  T arguments[4] = {};
  T result = 0;

  void note(const Record &other) {
    if (other.error > error) *this = other;
  }
};
