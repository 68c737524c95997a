// What the math functions give, where the C library has no such function. The includer defines Real, PI, INF and
// NOT_A_NUMBER.
static Real sine_of_half_turns(Real x) {
  Real rest = remainderl(x, 1);
  return rest == 0 ? copysignl(0, x) : sinl(PI * rest) * (fabsl(remainderl(x, 2)) > 0.5 || (remainderl(x, 2) != rest) ? -1 : 1);
}
static Real cosine_of_half_turns(Real x) { return sinl(PI * (0.5 - fabsl(remainderl(x, 2)))); }

// Laplace's continued fraction serves where the product would overflow or lose digits.
static Real scaled_erfc(Real x) {
  if (x < 8) return x < -100 ? INF : expl(x * x) * erfcl(x);
  Real tail = x;
  for (int k = 40; k > 0; k--) tail = x + k / 2.0L / tail;
  return 1 / sqrtl(PI) / tail;
}

// Newton's method closes in from one side, since erf is concave and erfc convex, and stops when it stands still.
static Real inverse_erfc(Real y);
static Real inverse_erf(Real y) {
  if (!(fabsl(y) <= 0.5)) return copysignl(inverse_erfc(1 - fabsl(y)), y);
  Real x = 0 * y;
  for (int step = 0; step < 7 && y != 0; step++) x += (y - erfl(x)) * sqrtl(PI) / 2 * expl(x * x);
  return x;
}
static Real inverse_erfc(Real y) {
  if (!(y > 0)) return y == 0 ? INF : NOT_A_NUMBER;
  if (y >= 0.5) return inverse_erf(1 - y);
  Real x = sqrtl(-logl(y * (2 - y))) * 0.88L;
  for (Real last = -1; x > last;) last = x, x += (erfcl(x) - y) * sqrtl(PI) / 2 * expl(x * x);
  return x;
}

static Real bessel_i(int order, Real x) {
  if (!(fabsl(x) < 800)) return INF * (order ? x : fabsl(x));
  Real sum = order ? x / 2 : 1, term = sum;
  for (int k = 1; fabsl(term) > fabsl(sum) * 0x1p-70L; k++) sum += term *= x * x / 4 / k / (k + order);
  return sum;
}

static Real length(Real x, Real y, Real z = 0, Real w = 0) {
  return fabsl(x) == INF || fabsl(y) == INF || fabsl(z) == INF || fabsl(w) == INF ? INF : sqrtl(x * x + y * y + z * z + w * w);
}
