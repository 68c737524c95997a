// _Float16 and __fp16: rounding at each step, conversions and constants.
typedef _Float16 h;
typedef h h2 __attribute__((ext_vector_type(2)));
struct Pair { h a; char c; h b; };
__device__ h table[] = {1, 0.1f16, -65504, 6e-8, 1.0 / 3};
__device__ unsigned bits(h v) { return 0x10000 | __builtin_bit_cast(unsigned short, v); }
__device__ Pair swap(Pair p) { return {p.b, p.c, p.a}; }
__device__ int kind(h) { return 1; }
__device__ int kind(float) { return 2; }
__device__ int kind(double) { return 3; }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  h a = t * 0.37f + 1, b = table[t % 5];
  *o++ = bits(a); *o++ = bits(b);
  *o++ = bits(a + b); *o++ = bits(a * b); *o++ = bits(a / 3); *o++ = bits(-a);
  *o++ = bits((h)(2049 + t)); *o++ = bits((h)(70000u * t)); *o++ = bits((h)(1.0004882812500002 + t));
  *o++ = (int)a + 100 * (a > b) + 1000 * !b + 10000 * (bool)a;
  a++; *o++ = bits(a); a -= 0.25; *o++ = bits(a); a *= t; *o++ = bits(a--); *o++ = bits(a);
  int n = 10; n += a; *o++ = n;
  *o++ = kind(a + 1) + 10 * kind(a + 1.f) + 100 * kind(a * 1.0) + 1000 * kind(t ? a : b) + 10000 * kind(+a);
  Pair p = swap({a, 1, b}); *o++ = bits(p.a) * 3 + bits(p.b);
  h2 v = {a, 2}; v = v * v.yx; *o++ = __builtin_bit_cast(unsigned, v);
  __fp16 stored = t + 0.3f; stored += 1; stored++;
  *o++ = (unsigned)(stored * stored * 1000) + kind(stored + stored);
  constexpr h folded = (h)0.1 + (h)0.2; *o++ = bits(folded);
  *o++ = sizeof(Pair);
}
