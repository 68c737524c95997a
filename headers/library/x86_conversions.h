// The host's intrinsics that convert lanes to another type.
#include "x86_shorthand.h"
#define X86_CONVERT(feature, name, To, From, ToLanes, FromLanes, count) \
  X86_FN(feature) To name(From a) { return (To)__builtin_convertvector(X86_PART(count, 0, (FromLanes)a), ToLanes); }
#define X86_EXTEND(name, From, Narrow, few, Wide, many) \
  X86_CONVERT("sse4.1", _mm_##name, __m128i, __m128i, Narrow, From, few) \
  X86_CONVERT("avx2", _mm256_##name, __m256i, __m128i, Wide, From, many)
#define X86_TO_INTEGERS(how) \
  X86_CALL1("sse2", __m128i, _mm_##how##ps_epi32, __m128, how##ps2dq) \
  X86_CALL1("sse2", __m128i, _mm_##how##pd_epi32, __m128d, how##pd2dq) \
  X86_CALL1("avx", __m256i, _mm256_##how##ps_epi32, __m256, how##ps2dq256) \
  X86_CALL1("avx", __m128i, _mm256_##how##pd_epi32, __m256d, how##pd2dq256)
#define X86_TO_INTEGER(feature, how, T) \
  X86_CALL1(feature, int, _mm_##how##_si32, T, how##2si) X86_CALL1(feature, long long, _mm_##how##_si64, T, how##2si64) \
  X86_CALL1(feature, long long, _mm_##how##_si64x, T, how##2si64)
#define X86_INTO_LOWEST(feature, name, T, Number) X86_FN(feature) T name(T a, Number x) { a[0] = x; return a; }
#define X86_FROM_INTEGER(feature, scalar, T) \
  X86_INTO_LOWEST(feature, _mm_cvtsi32_##scalar, T, int) X86_INTO_LOWEST(feature, _mm_cvtsi64_##scalar, T, long long) \
  X86_INTO_LOWEST(feature, _mm_cvtsi64x_##scalar, T, long long)
#define X86_FROM_LOWEST(feature, name, Number, T, Lanes) X86_FN(feature) Number name(T a) { return ((Lanes)a)[0]; }

X86_EXTEND(cvtepi8_epi16, __v16qs, __v8hi, 8, __v16hi, 16) X86_EXTEND(cvtepu8_epi16, __v16qu, __v8hi, 8, __v16hi, 16)

X86_EXTEND(cvtepi8_epi32, __v16qs, __v4si, 4, __v8si, 8) X86_EXTEND(cvtepu8_epi32, __v16qu, __v4si, 4, __v8si, 8)
X86_EXTEND(cvtepi16_epi32, __v8hi, __v4si, 4, __v8si, 8) X86_EXTEND(cvtepu16_epi32, __v8hu, __v4si, 4, __v8si, 8)

X86_EXTEND(cvtepi8_epi64, __v16qs, __v2di, 2, __v4di, 4) X86_EXTEND(cvtepu8_epi64, __v16qu, __v2di, 2, __v4di, 4)
X86_EXTEND(cvtepi16_epi64, __v8hi, __v2di, 2, __v4di, 4) X86_EXTEND(cvtepu16_epi64, __v8hu, __v2di, 2, __v4di, 4)
X86_EXTEND(cvtepi32_epi64, __v4si, __v2di, 2, __v4di, 4) X86_EXTEND(cvtepu32_epi64, __v4su, __v2di, 2, __v4di, 4)

X86_CONVERT("sse2", _mm_cvtepi32_ps, __m128, __m128i, __v4sf, __v4si, 4)
X86_CONVERT("sse2", _mm_cvtepi32_pd, __m128d, __m128i, __v2df, __v4si, 2)
X86_CONVERT("avx", _mm256_cvtepi32_ps, __m256, __m256i, __v8sf, __v8si, 8)
X86_CONVERT("avx", _mm256_cvtepi32_pd, __m256d, __m128i, __v4df, __v4si, 4)

X86_CONVERT("sse2", _mm_cvtps_pd, __m128d, __m128, __v2df, __v4sf, 2)
X86_CONVERT("avx", _mm256_cvtps_pd, __m256d, __m128, __v4df, __v4sf, 4)
X86_CALL1("sse2", __m128, _mm_cvtpd_ps, __m128d, cvtpd2ps) X86_CALL1("avx", __m128, _mm256_cvtpd_ps, __m256d, cvtpd2ps256)
X86_FN("sse2") __m128d _mm_cvtss_sd(__m128d a, __m128 b) { a[0] = b[0]; return a; }
X86_FN("sse2") __m128 _mm_cvtsd_ss(__m128 a, __m128d b) { a[0] = b[0]; return a; }

X86_TO_INTEGERS(cvt) X86_TO_INTEGERS(cvtt)

X86_TO_INTEGER("sse", cvtss, __m128) X86_TO_INTEGER("sse", cvttss, __m128)
X86_CALL1("sse", int, _mm_cvt_ss2si, __m128, cvtss2si) X86_CALL1("sse", int, _mm_cvtt_ss2si, __m128, cvttss2si)

X86_TO_INTEGER("sse2", cvtsd, __m128d) X86_TO_INTEGER("sse2", cvttsd, __m128d)

X86_FROM_INTEGER("sse", ss, __m128) X86_FROM_INTEGER("sse2", sd, __m128d) X86_INTO_LOWEST("sse", _mm_cvt_si2ss, __m128, int)

X86_FROM_LOWEST("sse", _mm_cvtss_f32, float, __m128, __m128) X86_FROM_LOWEST("sse2", _mm_cvtsd_f64, double, __m128d, __m128d)
X86_FROM_LOWEST("sse2", _mm_cvtsi128_si32, int, __m128i, __v4si)
X86_FROM_LOWEST("sse2", _mm_cvtsi128_si64, long long, __m128i, __m128i)
X86_FROM_LOWEST("sse2", _mm_cvtsi128_si64x, long long, __m128i, __m128i)

X86_FROM_LOWEST("avx", _mm256_cvtss_f32, float, __m256, __m256)
X86_FROM_LOWEST("avx", _mm256_cvtsd_f64, double, __m256d, __m256d)
X86_FROM_LOWEST("avx", _mm256_cvtsi256_si32, int, __m256i, __v8si)

X86_FN("sse2") __m128i _mm_cvtsi32_si128(int x) { return (__m128i)__v4si{x}; }
X86_FN("sse2") __m128i _mm_cvtsi64_si128(long long x) { return __m128i{x}; }
X86_FN("sse2") __m128i _mm_cvtsi64x_si128(long long x) { return __m128i{x}; }

X86_VECTOR(_Float16, __gocc_halves, 16)
X86_CONVERT("f16c", _mm_cvtph_ps, __m128, __m128i, __v4sf, __gocc_halves, 4)
X86_CONVERT("f16c", _mm256_cvtph_ps, __m256, __m128i, __v8sf, __gocc_halves, 8)
X86_FN("f16c") float _cvtsh_ss(unsigned short bits) { return __builtin_bit_cast(_Float16, bits); }
