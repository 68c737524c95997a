// Classification, comparison and the exact operations of the math builtins, at run time and as constants.
typedef float f4 __attribute__((ext_vector_type(4)));

template <class T> __host__ __device__ constexpr unsigned classes(T x) {
  return __builtin_isnan(x) | __builtin_isinf(x) << 1 | __builtin_isfinite(x) << 2 | __builtin_isnormal(x) << 3 | __builtin_issubnormal(x) << 4 |
         __builtin_iszero(x) << 5 | __builtin_issignaling(x) << 6 | __builtin_signbit(x) << 7 |
         __builtin_isfpclass(x, 0x0ac) << 10 | __builtin_isfpclass(x, 0x352) << 11;
}

static_assert(__builtin_isinf_sign(-__builtin_inf()) == -1 && __builtin_isinf_sign(__builtin_inff()) == 1 && __builtin_isinf_sign(-1.0) == 0, "");
static_assert(__builtin_fpclassify(1, 2, 3, 4, 5, 1e-40f) == 4 && __builtin_fpclassify(1, 2, 3, 4, 5, 1e-40) == 3, "");

__host__ __device__ constexpr unsigned order(float x, double y) {
  return __builtin_isgreater(x, y) | __builtin_isgreaterequal(x, y) << 1 | __builtin_isless(x, y) << 2 | __builtin_islessequal(x, y) << 3 |
         __builtin_islessgreater(x, y) << 4 | __builtin_isunordered(x, y) << 5;
}

__host__ __device__ constexpr unsigned word(float x) { return __builtin_isnan(x) ? 1 : __builtin_bit_cast(unsigned, x); }

constexpr unsigned samples[16] = {0, 0x80000000, 1, 0x807fffff, 0x00800000, 0x3f800000, 0xbfc00000, 0x40200000,
                                  0x7f7fffff, 0x7f800000, 0xff800000, 0x7fc00000, 0xffc00001, 0x42f6e979, 0xc0490fdb, 0x3f800001};

struct Row { unsigned of[10]; };

__host__ __device__ constexpr Row exact(int i) {
  const float x = __builtin_bit_cast(float, samples[i]);
  const float tame = i < 8 || i > 12 ? x : 3;
  return {{classes(x), classes(double(x)), order(x, 1), order(x, __builtin_nan("")), word(__builtin_fabsf(x)), word(__builtin_copysignf(2, x)),
           word(__builtin_fmaxf(x, -1)), word(__builtin_fminf(2, x)), word(__builtin_elementwise_fma(tame, tame, -1.0f)), classes(__builtin_nansf(""))}};
}

__device__ constexpr Row folded[16] = {exact(0), exact(1), exact(2),  exact(3),  exact(4),  exact(5),  exact(6),  exact(7),
                                       exact(8), exact(9), exact(10), exact(11), exact(12), exact(13), exact(14), exact(15)};

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  for (unsigned v : exact(t).of)
    *o++ = v;
  for (unsigned v : folded[t].of)
    *o++ = v;
  const float x = __builtin_bit_cast(float, samples[t]);
  *o++ = word(__builtin_rintf(x));
  *o++ = word(__builtin_roundf(x));
  *o++ = word(__builtin_roundevenf(x));
  *o++ = word(__builtin_nearbyintf(x));
  *o++ = word(__builtin_fmaf(x, x, -1));
  *o++ = word(__builtin_fmodf(t * 1.25f, 3));
  const f4 v = {x, 2.5f, -7.25f, float(t)};
  *o++ = word(__builtin_reduce_max(__builtin_elementwise_floor(v)));
  *o++ = word(__builtin_reduce_min(__builtin_elementwise_copysign(__builtin_elementwise_abs(v), -v)));
}
