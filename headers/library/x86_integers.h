// The host's intrinsics for arithmetic on vectors of integers, from SSE2 to AVX2, and those for ciphers and hashes.
#include "x86_shorthand.h"
#define X86_INTEGER(feature, name, lane, ...) X86_BINARY(feature, "avx2", name, i, lane, __VA_ARGS__)
#define X86_INTEGER_CALL(feature, name, builtin) \
  X86_CALL2(feature, __m128i, _mm_##name, __m128i, __m128i, builtin##128) \
  X86_CALL2("avx2", __m256i, _mm256_##name, __m256i, __m256i, builtin##256)
#define X86_WRAPPING(name, op) \
  X86_INTEGER("sse2", name##_epi8, unsigned char, a op b) X86_INTEGER("sse2", name##_epi16, unsigned short, a op b) \
  X86_INTEGER("sse2", name##_epi32, unsigned, a op b) X86_INTEGER("sse2", name##_epi64, unsigned long long, a op b)
#define X86_LANEWISE(feature, name, lane, builtin) X86_INTEGER(feature, name, lane, __builtin_elementwise_##builtin(a, b))
#define X86_SATURATING(name, builtin) \
  X86_LANEWISE("sse2", name##_epi8, signed char, builtin) X86_LANEWISE("sse2", name##_epu8, unsigned char, builtin) \
  X86_LANEWISE("sse2", name##_epi16, short, builtin) X86_LANEWISE("sse2", name##_epu16, unsigned short, builtin)
#define X86_INTEGER_EXTREME(name) \
  X86_LANEWISE("sse4.1", name##_epi8, signed char, name) X86_LANEWISE("sse2", name##_epu8, unsigned char, name) \
  X86_LANEWISE("sse2", name##_epi16, short, name) X86_LANEWISE("sse4.1", name##_epu16, unsigned short, name) \
  X86_LANEWISE("sse4.1", name##_epi32, int, name) X86_LANEWISE("sse4.1", name##_epu32, unsigned, name)
#define X86_INTEGER_COMPARE(name, op, feature64) \
  X86_INTEGER("sse2", name##_epi8, signed char, a op b) X86_INTEGER("sse2", name##_epi16, short, a op b) \
  X86_INTEGER("sse2", name##_epi32, int, a op b) X86_INTEGER(feature64, name##_epi64, long long, a op b)
#define X86_WHOLE(name, ...) \
  X86_BINARY_OF(128, "sse2", name##_si128, i, long long, __VA_ARGS__) \
  X86_BINARY_OF(256, "avx2", name##_si256, i, long long, __VA_ARGS__)
#define X86_ABSOLUTE(name, lane) X86_UNARY("ssse3", "avx2", name, i, lane, __builtin_elementwise_abs(a))
#define X86_LOW_SIGNED(a) ((a) << 32 >> 32)
#define X86_SHIFT(name, lanes, size) \
  X86_CALL2("sse2", __m128i, _mm_##name##_##lanes, __m128i, __m128i, p##name##size##128) \
  X86_CALL2("sse2", __m128i, _mm_##name##i_##lanes, __m128i, int, p##name##size##i128) \
  X86_CALL2("avx2", __m256i, _mm256_##name##_##lanes, __m256i, __m128i, p##name##size##256) \
  X86_CALL2("avx2", __m256i, _mm256_##name##i_##lanes, __m256i, int, p##name##size##i256)
#define X86_SHIFT_EACH(name, lanes, narrow, wide) \
  X86_CALL2("avx2", __m128i, _mm_##name##_##lanes, __m128i, __m128i, p##name##narrow) \
  X86_CALL2("avx2", __m256i, _mm256_##name##_##lanes, __m256i, __m256i, p##name##wide)
#define X86_HORIZONTAL(name) \
  X86_INTEGER_CALL("ssse3", name##_epi16, p##name##w) X86_INTEGER_CALL("ssse3", name##_epi32, p##name##d) \
  X86_INTEGER_CALL("ssse3", name##s_epi16, p##name##sw)
#define X86_BIT_TEST(name) \
  X86_CALL2("sse4.1", int, _mm_##name##_si128, __m128i, __m128i, p##name##128) \
  X86_CALL2("avx", int, _mm256_##name##_si256, __m256i, __m256i, p##name##256)
#define X86_ROUND_OF(feature, name, builtin) X86_CALL2(feature, __m128i, _mm_##name, __m128i, __m128i, builtin)

X86_WRAPPING(add, +)

X86_WRAPPING(sub, -)

X86_SATURATING(adds, add_sat)

X86_SATURATING(subs, sub_sat)

X86_INTEGER_EXTREME(min)

X86_INTEGER_EXTREME(max)

X86_INTEGER_COMPARE(cmpeq, ==, "sse4.1")

X86_INTEGER_COMPARE(cmpgt, >, "sse4.2")

X86_BINARY_OF(128, "sse2", cmplt_epi8, i, signed char, a < b) X86_BINARY_OF(128, "sse2", cmplt_epi16, i, short, a < b)
X86_BINARY_OF(128, "sse2", cmplt_epi32, i, int, a < b)

X86_WHOLE(and, a & b) X86_WHOLE(andnot, ~a & b) X86_WHOLE(or, a | b) X86_WHOLE(xor, a ^ b)

X86_ABSOLUTE(abs_epi8, signed char) X86_ABSOLUTE(abs_epi16, short) X86_ABSOLUTE(abs_epi32, int)

X86_INTEGER("sse2", mullo_epi16, unsigned short, a * b) X86_INTEGER("sse4.1", mullo_epi32, unsigned, a * b)
X86_INTEGER("sse2", mul_epu32, unsigned long long, (a & 0xffffffff) * (b & 0xffffffff))
X86_INTEGER("sse4.1", mul_epi32, long long, X86_LOW_SIGNED(a) * X86_LOW_SIGNED(b))

X86_INTEGER_CALL("sse2", mulhi_epi16, pmulhw) X86_INTEGER_CALL("sse2", mulhi_epu16, pmulhuw)
X86_INTEGER_CALL("ssse3", mulhrs_epi16, pmulhrsw)

X86_INTEGER_CALL("sse2", madd_epi16, pmaddwd) X86_INTEGER_CALL("ssse3", maddubs_epi16, pmaddubsw)

X86_INTEGER_CALL("sse2", avg_epu8, pavgb) X86_INTEGER_CALL("sse2", avg_epu16, pavgw)
X86_INTEGER_CALL("sse2", sad_epu8, psadbw) X86_CALL1("sse4.1", __m128i, _mm_minpos_epu16, __m128i, phminposuw128)

X86_INTEGER_CALL("ssse3", sign_epi8, psignb) X86_INTEGER_CALL("ssse3", sign_epi16, psignw)
X86_INTEGER_CALL("ssse3", sign_epi32, psignd)

X86_HORIZONTAL(hadd) X86_HORIZONTAL(hsub)

X86_INTEGER_CALL("sse2", packs_epi16, packsswb) X86_INTEGER_CALL("sse2", packs_epi32, packssdw)
X86_INTEGER_CALL("sse2", packus_epi16, packuswb) X86_INTEGER_CALL("sse4.1", packus_epi32, packusdw)

X86_INTEGER_CALL("ssse3", shuffle_epi8, pshufb)

X86_SHIFT(sll, epi16, w) X86_SHIFT(sll, epi32, d) X86_SHIFT(sll, epi64, q)

X86_SHIFT(srl, epi16, w) X86_SHIFT(srl, epi32, d) X86_SHIFT(srl, epi64, q)

X86_SHIFT(sra, epi16, w) X86_SHIFT(sra, epi32, d)

X86_SHIFT_EACH(sllv, epi32, 4si, 8si) X86_SHIFT_EACH(sllv, epi64, 2di, 4di) X86_SHIFT_EACH(srav, epi32, 4si, 8si)
X86_SHIFT_EACH(srlv, epi32, 4si, 8si) X86_SHIFT_EACH(srlv, epi64, 2di, 4di)

X86_CALL1("sse2", int, _mm_movemask_epi8, __m128i, pmovmskb128)
X86_CALL1("avx2", int, _mm256_movemask_epi8, __m256i, pmovmskb256)

X86_BIT_TEST(testz) X86_BIT_TEST(testc) X86_BIT_TEST(testnzc)
X86_FN("sse4.1") int _mm_test_all_zeros(__m128i mask, __m128i a) { return _mm_testz_si128(mask, a); }
X86_FN("sse4.1") int _mm_test_all_ones(__m128i a) { return _mm_testc_si128(a, ~__m128i{}); }
X86_FN("sse4.1") int _mm_test_mix_ones_zeros(__m128i mask, __m128i a) { return _mm_testnzc_si128(mask, a); }

X86_ROUND_OF("aes", aesenc_si128, aesenc128) X86_ROUND_OF("aes", aesenclast_si128, aesenclast128)
X86_ROUND_OF("aes", aesdec_si128, aesdec128) X86_ROUND_OF("aes", aesdeclast_si128, aesdeclast128)
X86_CALL1("aes", __m128i, _mm_aesimc_si128, __m128i, aesimc128)

X86_ROUND_OF("sha", sha1msg1_epu32, sha1msg1) X86_ROUND_OF("sha", sha1msg2_epu32, sha1msg2)
X86_ROUND_OF("sha", sha256msg1_epu32, sha256msg1) X86_ROUND_OF("sha", sha256msg2_epu32, sha256msg2)
X86_ROUND_OF("sha", sha1nexte_epu32, sha1nexte) X86_CALL3("sha", __m128i, _mm_sha256rnds2_epu32, sha256rnds2)
