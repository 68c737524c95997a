// Seeded samples of a function's arguments, with many where functions are hard to get right.

template <class T> class Sampler {
public:
  void fill(const Function<T> &f, long index, T arguments[4]) {
    const int count = std::size(edges);
    const bool is_edge = index < (f.arity == 1 ? 2 * count : 4 * count * count);
    for (int i = 0; i < 4; i++) {
      if (is_edge && i < 2) arguments[i] = index % 2 ? -edges[index / 2 % count] : edges[index / 2 % count];
      else arguments[i] = i == 0 ? any() : companion(arguments[0]);
      index /= 2 * count;
    }
  }

private:
  using Limits = std::numeric_limits<T>;
  static constexpr T edges[] = {
    0, Limits::denorm_min(), Limits::min(), 0.25, 0.5, 1, 1.5, 2, 3, 8, 1 / Limits::epsilon() + 1,
    T(BY_TYPE(0x1.f37c8ap+95, 0x1.6ac5b262ca1ffp+849)), // very near to a multiple of pi/2
    Limits::max(), Limits::infinity(), Limits::quiet_NaN(),
  };
  // Zeros of the Bessel functions, the ends of ranges and of pieces.
  static constexpr double landmarks[] = {
    2.404825557695773, 5.520078110286311, 3.831705970207512, 7.015586669815619, 0.8935769662791675,
    3.957678419314858, 7.086051060301773, 2.197141326031017, 5.429681040794135, M_SQRT1_2, M_SQRT2, M_LN2 / 2,
    0.5625, 0.625, 0.6875, 1, 1, 2, 2.2637, 0x1p-8, BY_TYPE(88.7228, 709.7827), BY_TYPE(87.3365, 708.3964),
    BY_TYPE(103.972, 745.1332), BY_TYPE(35.0401, 171.6244), BY_TYPE(0x1p16, 0x1p30),
  };
  uint64_t state = 1;

  uint64_t bits() {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (state ^ state >> 29) * 0xbf58476d1ce4e5b9u ^ state >> 32;
  }
  int below(int limit) { return (bits() >> 33) % limit; }
  Real signed_unit() { return int64_t(bits()) * 0x1p-63L; }
  T near(Real x) { return x * (below(2) ? 1 : -1) * (1 + ldexpl(signed_unit(), -below(Limits::digits + 2))); }

  T any() {
    switch (below(8)) {
    case 0: return __builtin_bit_cast(T, Bits<T>(bits()));
    case 1: return ldexpl(signed_unit(), below(128) - 64);
    case 2: return near(landmarks[below(std::size(landmarks))]);
    case 3: return near(below(1 << below(31)) * (below(2) ? PI / 2 : 0.5));
    case 4: return ldexpl(signed_unit(), below(12));
    default: return ldexpl(signed_unit(), below(5) - 1);
    }
  }

  // A later argument is often of the first one's size, or an exponent that leaves its power in range.
  T companion(T first) {
    switch (below(6)) {
    case 0: return first * ldexpl(signed_unit(), below(8) - 3);
    case 1: return near(first);
    case 2: return signed_unit() * BY_TYPE(150, 1075) / log2l(ABS(first));
    case 3: return below(41) - 20;
    default: return any();
    }
  }
};

// With -ftz a function takes a denormal float for zero, and may give 0 for a result that is not clearly normal.
static void set_flushing(bool flushes) {
  const unsigned both_modes = 0x8040;
  _mm_setcsr(flushes ? _mm_getcsr() | both_modes : _mm_getcsr() & ~both_modes);
}

// Each sample is tried with the estimates leaning every way.
template <class T> static Record<T> try_samples(const Function<T> &f, long count, bool flushes) {
  Sampler<T> sampler;
  Record<T> record;
  for (long i = 0; i < count; i++) {
    T a[4];
    sampler.fill(f, i, a);
    if (!f.covers(a[0])) continue;
    for (T &argument : a) argument = flushes ? flushed(argument) : argument;
    const Real value = f.reference(a[0], a[1], a[2], a[3]);
    const bool may_vanish = flushes && fabsl(value) < FLT_MIN * 1.000001L;
    const T *const columns[4] = {a, a + 1, a + 2, a + 3};
    T previous = 0;
    for (int way = 0; way < 1 << ESTIMATES; way++) {
      for (int estimate = 0; estimate < ESTIMATES; estimate++) leaning.of[estimate] = way >> estimate & 1 ? 1 : -1;
      T result;
      if (flushes) set_flushing(true);
      f.compute(columns, &result, 1);
      if (flushes) set_flushing(false);
      const bool is_new = way == 0 || result != previous;
      if (is_new && !(may_vanish && result == 0))
        record.note({error_of(f, result, value), {a[0], a[1], a[2], a[3]}, result});
      previous = result;
    }
  }
  return record;
}
