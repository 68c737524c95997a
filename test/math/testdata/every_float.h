// Trying a function on every float. The reference would take hours, so it is computed at a few floats of each block of
// neighbours, and the rest follow from those. The worst of a block is then measured against the reference itself.

class EveryFloat {
public:
  explicit EveryFloat(const Function<float> &f) : f(f) {}

  // It leaves out the floats whose exponent is further from 0 than the reach.
  Record<float> run(int reach) {
    const std::vector<Leaning> leanings = leanings_that_matter();
    for (uint64_t first = 0; first < 1ull << 32; first += BLOCK) {
      const int field = first >> 23 & 0xff;
      if (abs(field - 127) > reach) continue;
      for (int i = 0; i < BLOCK; i++) x[i] = __builtin_bit_cast(float, uint32_t(first + i));
      if (!f.covers(x[0]) && !f.covers(x[BLOCK - 1])) continue;
      fill_values();
      round_values();
      // Away from 1 the functions repeat from one power of two to the next, or hardly change.
      if (abs(field - 127) > 8) try_block(leanings[(field + (first >> 31)) % leanings.size()]);
      else for (const Leaning &way : leanings) try_block(way);
    }
    return record;
  }

private:
  static constexpr int BLOCK = 16384;
  const Function<float> &f;
  Record<float> record;
  float x[BLOCK], results[BLOCK], nearest[BLOCK], beyond[BLOCK], errors[BLOCK];
  double values[BLOCK];
  float step = 0; // between the floats for which the two tables hold
  double step_sines[BLOCK], step_cosines[BLOCK];

  Real reference(int i) const { return f.reference(x[i], 0, 0, 0); }

  void compute(const Leaning &way, float *into) {
    const float *const columns[4] = {x, x, x, x};
    leaning = way;
    f.compute(columns, into, BLOCK);
  }

  // An estimate matters if its direction changes a result for any of a million samples.
  std::vector<Leaning> leanings_that_matter() {
    std::vector<Leaning> leanings = {Leaning{}};
    for (int estimate = 0; estimate < ESTIMATES; estimate++) {
      if (!matters(estimate)) continue;
      for (int i = leanings.size() - 1; i >= 0; i--) {
        leanings[i].of[estimate] = -1;
        leanings.push_back(leanings[i]);
        leanings.back().of[estimate] = 1;
      }
    }
    return leanings;
  }

  bool matters(int estimate) {
    const Leaning up = {1, 1, 1, 1};
    Leaning down = up;
    down.of[estimate] = -1;
    for (uint32_t round = 0; round < 64; round++) {
      for (uint32_t i = 0; i < BLOCK; i++) x[i] = __builtin_bit_cast(float, (round * BLOCK + i) * 2654435761u);
      compute(down, results);
      compute(up, nearest);
      if (memcmp(results, nearest, sizeof results) != 0) return true;
    }
    return false;
  }

  void try_block(const Leaning &way) {
    compute(way, results);
    int worst = 0; // positive floats are in the order of their bits
    for (int i = 0; i < BLOCK; i++) {
      errors[i] = steps_from(results[i], nearest[i], beyond[i]);
      worst = MAX(worst, __builtin_bit_cast(int, errors[i]));
    }
    const float doubtful = f.bound == 0 ? 0.499 : record.error + 0.001;
    if (__builtin_bit_cast(float, worst) <= doubtful) return;
    for (int i = 0; i < BLOCK; i++)
      if (errors[i] > doubtful && f.covers(x[i]))
        record.note({error_of(f, results[i], reference(i)), {x[i]}, results[i]});
  }

  // This does what beyond_nearest does, without a division.
  void round_values() {
    for (int i = 0; i < BLOCK; i++) {
      const double size = ABS(values[i]) > FLT_MIN ? ABS(values[i]) : FLT_MIN;
      const uint64_t field = __builtin_bit_cast(uint64_t, size) & 0x7ffull << 52;
      const double per_step = __builtin_bit_cast(double, ((2 * 1023 + 23ull) << 52) - field);
      nearest[i] = values[i];
      const float part = (ABS(values[i]) - ABS(nearest[i])) * per_step;
      beyond[i] = ABS(nearest[i]) < INFINITY ? part : 0;
    }
  }

  void fill_values() {
    const float size = ABS(x[0]);
    const float last_of_waves = f.wave.sine == sine_of_half_turns ? 0x1p23f : INFINITY;
    if (f.wave.sine && size >= 1 && size < last_of_waves) add_angles();
    else interpolate(0, BLOCK);
  }

  // A cubic through four floats serves if it agrees with the reference at two more. Otherwise the stretch is halved.
  void interpolate(int first, int count) {
    if (count <= 16) {
      for (int i = first; i < first + count; i++) values[i] = reference(i);
      return;
    }
    const int nodes[4] = {0, count / 4 - 1, count - count / 4, count - 1};
    double c[4];
    for (int k = 0; k < 4; k++) c[k] = in_reach(reference(first + nodes[k]));
    const bool is_constant = is_same(c[0], c[1]) && is_same(c[0], c[2]) && is_same(c[0], c[3]);
    for (int order = 1; order < 4 && !is_constant; order++)
      for (int k = 3; k >= order; k--) c[k] = (c[k] - c[k - 1]) / (nodes[k] - nodes[k - order]);
    const auto cubic = [&](double t) {
      return FMA(FMA(FMA(c[3], t - nodes[2], c[2]), t - nodes[1], c[1]), t, c[0]);
    };
    const auto agrees = [&](int i) {
      const double value = in_reach(reference(first + i));
      const double least = MIN(ABS(c[0]), ABS(cubic(count - 1)));
      const bool has_one_sign = c[0] * cubic(count - 1) > 0;
      return is_constant ? is_same(value, c[0]) : has_one_sign && ABS(cubic(i) - value) <= least * 0x1p-34;
    };
    if (agrees(count / 2) && agrees(count / 10)) {
      if (is_constant) std::fill_n(values + first, count, c[0]);
      else for (int i = 0; i < count; i++) values[first + i] = cubic(i);
    } else {
      interpolate(first, count / 2);
      interpolate(first + count / 2, count / 2);
    }
  }

  // What is far beyond the range of floats counts as constant.
  static double in_reach(Real value) {
    if (isnan(value)) return NAN;
    return fabsl(value) > 0x1p130L ? value * INF : fabsl(value) < 0x1p-160L ? value * 0 : value;
  }

  static bool is_same(double a, double b) { return memcmp(&a, &b, sizeof a) == 0; }

  // The sums lose their relative accuracy near a zero, so the reference is asked there.
  void add_angles() {
    if (step != x[1] - x[0]) {
      step = x[1] - x[0];
      for (int i = 0; i < BLOCK; i++) {
        step_sines[i] = f.wave.sine(Real(step) * i);
        step_cosines[i] = f.wave.cosine(Real(step) * i);
      }
    }
    const double sine = f.wave.sine(x[0]);
    const double cosine = f.wave.cosine(x[0]);
    const Wave wave = f.wave;
    int nearly_zero = 0;
    for (int i = 0; i < BLOCK; i++) {
      const double s = sine * step_cosines[i] + cosine * step_sines[i];
      const double c = cosine * step_cosines[i] - sine * step_sines[i];
      values[i] = (wave.above == Wave::SINE ? s : c) / (wave.below == Wave::COSINE ? c : 1);
      nearly_zero += !is_trusted(values[i]);
    }
    for (int i = 0; i < BLOCK && nearly_zero > 0; i++)
      if (!is_trusted(values[i])) values[i] = reference(i);
  }

  static bool is_trusted(double value) { return (ABS(value) > 1e-5) & (ABS(value) < 1e5); }
};
