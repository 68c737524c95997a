// The functions, each with its bound from CUDA's programming guide and a more precise reference.
using Real = long double;
constexpr Real PI = 3.14159265358979323846264338327950288L, INF = INFINITY, NOT_A_NUMBER = NAN;
#include "../../api/math_references.h"

// Near the zeros of the Bessel functions even a long double has too few digits, so their series are summed in quads.
using Quad = __float128;

static Quad quad_log(Real x) {
  const auto twice_atanh = [](Quad s) {
    Quad sum = 0;
    for (int odd = 71; odd > 0; odd -= 2) sum = sum * s * s + Quad(2) / odd;
    return sum * s;
  };
  static const Quad log_2 = twice_atanh(Quad(1) / 3);
  int exponent;
  const Quad m = frexpl(x, &exponent);
  return twice_atanh((m - 1) / (m + 1)) + exponent * log_2;
}

static Real bessel(bool is_second_kind, int order, Real x) {
  if (x < 0 && !is_second_kind) return bessel(false, order, -x) * (order == 0 ? 1 : -1);
  if (!(x > 0x1p-10 && x < 8)) return is_second_kind ? ynl(order, x) : jnl(order, x);
  const Quad euler = 0.577215664901532860606512090082402431Q;
  const Quad pi = 3.14159265358979323846264338327950288Q;
  Quad term = order == 0 ? 1 : x / 2;
  Quad harmonics = order;
  Quad first_kind = term;
  Quad weighted = term * harmonics;
  for (int k = 1; k < 36; k++) {
    term *= Quad(x) * x / (-4 * k * (k + order));
    harmonics += Quad(2 * k + order) / (k * (k + order));
    first_kind += term;
    weighted += term * harmonics;
  }
  if (!is_second_kind) return first_kind;
  return (2 * (quad_log(x / 2) + euler) * first_kind - weighted - Quad(2 * order) / x) / pi;
}

static Real last_quotient_bits(Real x, Real y) {
  int quotient;
  return isnan(remquol(x, y, &quotient)) ? 0 : quotient % 8;
}

// An integer argument is made from the bits of y.
template <class T> static int integer_below(int limit, T y) { return (__gocc_top(y) * 2654435761u >> 8) % limit; }

// A periodic function is a quotient of two of these, from which its references can be had by adding angles.
struct Wave {
  enum Part { SINE, COSINE, ONE };
  Real (*sine)(Real);
  Real (*cosine)(Real);
  Part above, below;
};

enum Domain { EVERYWHERE, BELOW_8, FROM_8, AWAY_FROM_NEGATIVE_ZEROS };

template <class T> struct Function {
  using Arguments = const T *const[4];
  const char *name;
  int arity;
  double bound; // in ulps from the correctly rounded result, or from 8 on absolute
  void (*compute)(Arguments, T *__restrict results, int count);
  Real (*reference)(T x, T y, T z, T w);
  Domain domain = EVERYWHERE;
  Wave wave = {};

  bool covers(T x) const {
    switch (domain) {
    case BELOW_8: return !(ABS(x) >= 8);
    case FROM_8: return !(ABS(x) < 8);
    case AWAY_FROM_NEGATIVE_ZEROS: return !(x > BY_TYPE(-10.001, -23.0001) && x < BY_TYPE(-2.264, -2.2637));
    default: return true;
    }
  }
};

#define ROW(name, arity, single, twice, computed, expected, ...) \
  Function<T> { \
    name, arity, BY_TYPE(single, twice), \
    [](const T *const arguments[4], T *__restrict results, int count) { \
      const T *xs = arguments[0], *ys = arguments[1], *zs = arguments[2], *ws = arguments[3]; \
      for (int i = 0; i < count; i++) { \
        [[maybe_unused]] const T x = xs[i], y = ys[i], z = zs[i], w = ws[i]; \
        [[maybe_unused]] int integer; \
        results[i] = computed; \
      } \
    }, \
    [](T x, T y, T z, T w) -> Real { return expected; }, __VA_ARGS__ \
  }
#define ONE(name, single, twice, ...) ROW(#name, 1, single, twice, __gocc_##name(x), __VA_ARGS__)
#define LIKE_C(name, single, twice) ONE(name, single, twice, name##l(x), )
#define TWO(name, single, twice, expected) ROW(#name, 2, single, twice, __gocc_##name(x, y), expected, )
#define PERIODIC(name, single, twice, expected, sine, cosine, above, below) \
  ONE(name, single, twice, expected, EVERYWHERE, Wave{sine, cosine, Wave::above, Wave::below})
// For floats the C library's doubles will do, and are much faster.
#define BESSEL(name, is_second_kind, order) \
  ONE(name, 9, 7, BY_TYPE(name(x), bessel(is_second_kind, order, x)), BELOW_8), \
  ONE(name, 2.2e-6, 5e-12, BY_TYPE(name(x), name##l(x)), FROM_8)

// The most used come first.
template <class T> static std::vector<Function<T>> functions() {
  std::vector<Function<T>> list = {
    LIKE_C(exp, 2, 1),
    LIKE_C(log, 1, 1),
    LIKE_C(tanh, 2, 1),
    LIKE_C(erf, 2, 2),
    PERIODIC(sin, 2, 2, sinl(x), sinl, cosl, SINE, ONE),
    PERIODIC(cos, 2, 2, cosl(x), sinl, cosl, COSINE, ONE),
    TWO(pow, 4, 2, powl(x, y)),
    ONE(rsqrt, 2, 1, 1 / sqrtl(x), ),
    LIKE_C(exp2, 2, 1),
    LIKE_C(exp10, 2, 1),
    LIKE_C(expm1, 1, 1),
    LIKE_C(log2, 1, 1),
    LIKE_C(log10, 2, 1),
    LIKE_C(log1p, 1, 1),
    PERIODIC(tan, 4, 2, tanl(x), sinl, cosl, SINE, COSINE),
    PERIODIC(sinpi, 1, 2, sine_of_half_turns(x), sine_of_half_turns, cosine_of_half_turns, SINE, ONE),
    PERIODIC(cospi, 1, 2, cosine_of_half_turns(x), sine_of_half_turns, cosine_of_half_turns, COSINE, ONE),
    LIKE_C(asin, 2, 2),
    LIKE_C(acos, 2, 2),
    LIKE_C(atan, 2, 2),
    TWO(atan2, 3, 2, atan2l(x, y)),
    LIKE_C(sinh, 3, 2),
    LIKE_C(cosh, 2, 1),
    LIKE_C(asinh, 3, 3),
    LIKE_C(acosh, 4, 3),
    LIKE_C(atanh, 3, 2),
    LIKE_C(cbrt, 1, 1),
    ONE(rcbrt, 1, 1, 1 / cbrtl(x), ),
    TWO(hypot, 3, 2, length(x, y)),
    TWO(rhypot, 2, 1, 1 / length(x, y)),
    ROW("norm3d", 3, 3, 2, __gocc_norm3d(x, y, z), length(x, y, z), ),
    ROW("rnorm3d", 3, 2, 1, __gocc_rnorm3d(x, y, z), 1 / length(x, y, z), ),
    ROW("norm4d", 4, 3, 2, __gocc_norm4d(x, y, z, w), length(x, y, z, w), ),
    ROW("rnorm4d", 4, 2, 1, __gocc_rnorm4d(x, y, z, w), 1 / length(x, y, z, w), ),
    LIKE_C(erfc, 4, 5),
    ONE(erfcx, 4, 4, scaled_erfc(x), ),
    ONE(erfinv, 2, 5, inverse_erf(x), ),
    ONE(erfcinv, 4, 6, inverse_erfc(x), ),
    ONE(normcdf, 5, 5, erfcl(-x / sqrtl(2)) / 2, ),
    ONE(normcdfinv, 5, 8, 0 - sqrtl(2) * inverse_erfc(2.0L * x), ),
    ONE(lgamma, 6, 4, BY_TYPE(lgamma(double(x)), lgammal(x)), AWAY_FROM_NEGATIVE_ZEROS),
    ONE(tgamma, 5, 10, BY_TYPE(tgamma(double(x)), tgammal(x)), ),
    ONE(cyl_bessel_i0, 6, 6, bessel_i(0, x), ),
    ONE(cyl_bessel_i1, 6, 6, bessel_i(1, x), ),
    BESSEL(j0, false, 0),
    BESSEL(j1, false, 1),
    BESSEL(y0, true, 0),
    BESSEL(y1, true, 1),
    ROW("jn", 2, 2.2e-6, 5e-12, __gocc_jn(integer_below(130, y), x), jnl(integer_below(130, y), x), FROM_8),
    ROW("yn", 2, 2.2e-6, 5e-12, __gocc_yn(integer_below(6, y), x), ynl(integer_below(6, y), x), FROM_8),
    LIKE_C(logb, 0, 0),
    ROW("frexp", 1, 0, 0, __gocc_frexp(x, &integer), ({ int exponent; frexpl(x, &exponent); }), ),
    ROW("ldexp", 2, 0, 0, __gocc_ldexp(x, integer_below(BY_TYPE(600, 4400), y) - BY_TYPE(300, 2200)),
        ldexpl(x, integer_below(BY_TYPE(600, 4400), y) - BY_TYPE(300, 2200)), ),
    TWO(fmod, 0, 0, fmodl(x, y)),
    TWO(remainder, 0, 0, remainderl(x, y)),
    ROW("remquo", 2, 0, 0, (__gocc_remquo(x, y, &integer), integer), last_quotient_bits(x, y), ),
  };
  if constexpr (sizeof(T) == 4) list.push_back(ONE(nearest_rsqrt, 0, 0, 1 / sqrtl(x), ));
  return list;
}
