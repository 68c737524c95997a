// The host's intrinsics for arithmetic on floats and doubles, from SSE to AVX and FMA.
#include "x86_shorthand.h"
#define X86_PACKED(name, ...) \
  X86_BINARY("sse", "avx", name##_ps, , float, __VA_ARGS__) X86_BINARY("sse2", "avx", name##_pd, d, double, __VA_ARGS__)
// The scalar forms compute the lowest lane, and keep the others of the first operand.
#define X86_LOWEST(feature, name, T, ...) X86_FN(feature) T name(T a, T b) { a[0] = __VA_ARGS__; return a; }
#define X86_ARITHMETIC(name, op) X86_PACKED(name, a op b) \
  X86_LOWEST("sse", _mm_##name##_ss, __m128, a[0] op b[0]) X86_LOWEST("sse2", _mm_##name##_sd, __m128d, a[0] op b[0])
#define X86_BITWISE(name, ...) \
  X86_BINARY("sse", "avx", name##_ps, , unsigned, __VA_ARGS__) \
  X86_BINARY("sse2", "avx", name##_pd, d, unsigned long long, __VA_ARGS__)
#define X86_PACKED_CALL(feature, name) \
  X86_CALL2(feature, __m128, _mm_##name##_ps, __m128, __m128, name##ps) \
  X86_CALL2(feature, __m128d, _mm_##name##_pd, __m128d, __m128d, name##pd) \
  X86_CALL2("avx", __m256, _mm256_##name##_ps, __m256, __m256, name##ps256) \
  X86_CALL2("avx", __m256d, _mm256_##name##_pd, __m256d, __m256d, name##pd256)
#define X86_EXTREME(name) X86_PACKED_CALL("sse2", name) \
  X86_CALL2("sse", __m128, _mm_##name##_ss, __m128, __m128, name##ss) \
  X86_CALL2("sse2", __m128d, _mm_##name##_sd, __m128d, __m128d, name##sd)
#define X86_ESTIMATE(name) \
  X86_CALL1("sse", __m128, _mm_##name##_ps, __m128, name##ps) X86_CALL1("sse", __m128, _mm_##name##_ss, __m128, name##ss) \
  X86_CALL1("avx", __m256, _mm256_##name##_ps, __m256, name##ps256)
#define X86_TEST_OF(feature, name, packed, scalar, T, ...) \
  X86_FN(feature) T _mm_cmp##name##_##packed(T a, T b) { return (T)(__VA_ARGS__); } \
  X86_FN(feature) T _mm_cmp##name##_##scalar(T a, T b) { \
    return _mm_move_##scalar(a, _mm_cmp##name##_##packed(_mm_set_##scalar(a[0]), _mm_set_##scalar(b[0]))); \
  }
#define X86_TEST(name, ...) \
  X86_TEST_OF("sse", name, ps, ss, __m128, __VA_ARGS__) X86_TEST_OF("sse2", name, pd, sd, __m128d, __VA_ARGS__)
#define X86_COMPARE(name, op) X86_TEST(name, a op b) \
  X86_FN("sse") int _mm_comi##name##_ss(__m128 a, __m128 b) { return a[0] op b[0]; } \
  X86_FN("sse") int _mm_ucomi##name##_ss(__m128 a, __m128 b) { return a[0] op b[0]; } \
  X86_FN("sse2") int _mm_comi##name##_sd(__m128d a, __m128d b) { return a[0] op b[0]; } \
  X86_FN("sse2") int _mm_ucomi##name##_sd(__m128d a, __m128d b) { return a[0] op b[0]; }
#define X86_ORDER(name, op) X86_COMPARE(name, op) X86_TEST(n##name, ~(a op b))
#define X86_ROUND(name, mode) \
  X86_FN("sse4.1") __m128 _mm_##name##_ps(__m128 a) { return __builtin_ia32_roundps(a, mode); } \
  X86_FN("sse4.1") __m128d _mm_##name##_pd(__m128d a) { return __builtin_ia32_roundpd(a, mode); } \
  X86_FN("sse4.1") __m128 _mm_##name##_ss(__m128 a, __m128 b) { return __builtin_ia32_roundss(a, b, mode); } \
  X86_FN("sse4.1") __m128d _mm_##name##_sd(__m128d a, __m128d b) { return __builtin_ia32_roundsd(a, b, mode); } \
  X86_FN("avx") __m256 _mm256_##name##_ps(__m256 a) { return __builtin_ia32_roundps256(a, mode); } \
  X86_FN("avx") __m256d _mm256_##name##_pd(__m256d a) { return __builtin_ia32_roundpd256(a, mode); }
#define X86_SIGN_TEST(name) \
  X86_CALL2("avx", int, _mm_##name##_ps, __m128, __m128, v##name##ps) \
  X86_CALL2("avx", int, _mm_##name##_pd, __m128d, __m128d, v##name##pd) \
  X86_CALL2("avx", int, _mm256_##name##_ps, __m256, __m256, v##name##ps256) \
  X86_CALL2("avx", int, _mm256_##name##_pd, __m256d, __m256d, v##name##pd256)
#define X86_TERNARY(name, T, ...) X86_FN("fma") T name(T a, T b, T c) { return __VA_ARGS__; }
#define X86_FUSED_OF(name, packed, scalar, kind, product, addend) \
  X86_TERNARY(_mm_##name##_##packed, __m128##kind, __builtin_elementwise_fma(product a, b, addend c)) \
  X86_TERNARY(_mm256_##name##_##packed, __m256##kind, __builtin_elementwise_fma(product a, b, addend c)) \
  X86_TERNARY(_mm_##name##_##scalar, __m128##kind, a[0] = __builtin_elementwise_fma(product a[0], b[0], addend c[0]), a)
#define X86_FUSED(name, ...) X86_FUSED_OF(name, ps, ss, , __VA_ARGS__) X86_FUSED_OF(name, pd, sd, d, __VA_ARGS__)
#define X86_ALTERNATING(packed, kind) \
  X86_CALL3("fma", __m128##kind, _mm_fmaddsub_##packed, vfmaddsub##packed) \
  X86_CALL3("fma", __m256##kind, _mm256_fmaddsub_##packed, vfmaddsub##packed##256) \
  X86_TERNARY(_mm_fmsubadd_##packed, __m128##kind, _mm_fmaddsub_##packed(a, b, -c)) \
  X86_TERNARY(_mm256_fmsubadd_##packed, __m256##kind, _mm256_fmaddsub_##packed(a, b, -c))

X86_ARITHMETIC(add, +)

X86_ARITHMETIC(sub, -)

X86_ARITHMETIC(mul, *)

X86_ARITHMETIC(div, /)

X86_BITWISE(and, a & b) X86_BITWISE(andnot, ~a & b)

X86_BITWISE(or, a | b) X86_BITWISE(xor, a ^ b)

X86_EXTREME(min) X86_EXTREME(max)

X86_PACKED_CALL("sse3", addsub) X86_PACKED_CALL("sse3", hadd) X86_PACKED_CALL("sse3", hsub)

X86_ESTIMATE(rcp) X86_ESTIMATE(rsqrt)

X86_UNARY("sse", "avx", sqrt_ps, , float, __builtin_elementwise_sqrt(a))
X86_UNARY("sse2", "avx", sqrt_pd, d, double, __builtin_elementwise_sqrt(a))
X86_FN("sse") __m128 _mm_sqrt_ss(__m128 a) { a[0] = __builtin_elementwise_sqrt(a[0]); return a; }
X86_LOWEST("sse2", _mm_sqrt_sd, __m128d, __builtin_elementwise_sqrt(b[0]))

X86_LOWEST("sse", _mm_move_ss, __m128, b[0]) X86_LOWEST("sse2", _mm_move_sd, __m128d, b[0])

X86_COMPARE(eq, ==) X86_COMPARE(neq, !=)

X86_ORDER(lt, <) X86_ORDER(le, <=)

X86_ORDER(gt, >) X86_ORDER(ge, >=)

X86_TEST(ord, (a == a) & (b == b)) X86_TEST(unord, (a != a) | (b != b))

X86_ROUND(floor, 1) X86_ROUND(ceil, 2)

X86_CALL1("sse", int, _mm_movemask_ps, __m128, movmskps) X86_CALL1("sse2", int, _mm_movemask_pd, __m128d, movmskpd)
X86_CALL1("avx", int, _mm256_movemask_ps, __m256, movmskps256)
X86_CALL1("avx", int, _mm256_movemask_pd, __m256d, movmskpd256)

X86_SIGN_TEST(testz) X86_SIGN_TEST(testc) X86_SIGN_TEST(testnzc)

X86_FUSED(fmadd, +, +)

X86_FUSED(fmsub, +, -) X86_FUSED(fnmadd, -, +) X86_FUSED(fnmsub, -, -)

X86_ALTERNATING(ps, ) X86_ALTERNATING(pd, d)
