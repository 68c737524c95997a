// The host's vector types, the casts between them, and the intrinsics that build a vector from numbers.
#include "x86_shorthand.h"
#define X86_UNALIGNED(lane, name, bytes) typedef lane name __attribute__((vector_size(bytes), aligned(1)));
#define X86_CAST(feature, name, To, From) X86_FN(feature) To name(From a) { return (To)a; }
#define X86_ZERO(feature, prefix, suffix, T) \
  X86_FN(feature) T prefix##setzero_##suffix() { return T{}; } \
  X86_FN(feature) T prefix##undefined_##suffix() { return T{}; }
#define X86_UP_2(m, lane, n) m(lane, n##0), m(lane, n##1)
#define X86_UP_4(m, lane, n) X86_UP_2(m, lane, n##0), X86_UP_2(m, lane, n##1)
#define X86_UP_8(m, lane, n) X86_UP_4(m, lane, n##0), X86_UP_4(m, lane, n##1)
#define X86_UP_16(m, lane, n) X86_UP_8(m, lane, n##0), X86_UP_8(m, lane, n##1)
#define X86_UP_32(m, lane, n) X86_UP_16(m, lane, n##0), X86_UP_16(m, lane, n##1)
#define X86_DOWN_2(m, lane, n) m(lane, n##1), m(lane, n##0)
#define X86_DOWN_4(m, lane, n) X86_DOWN_2(m, lane, n##1), X86_DOWN_2(m, lane, n##0)
#define X86_DOWN_8(m, lane, n) X86_DOWN_4(m, lane, n##1), X86_DOWN_4(m, lane, n##0)
#define X86_DOWN_16(m, lane, n) X86_DOWN_8(m, lane, n##1), X86_DOWN_8(m, lane, n##0)
#define X86_DOWN_32(m, lane, n) X86_DOWN_16(m, lane, n##1), X86_DOWN_16(m, lane, n##0)
#define X86_PARAMETER(lane, name) lane name
#define X86_ARGUMENT(lane, name) name
#define X86_REPEATED(lane, name) x
// set takes the highest lane first, setr the lowest, and set1 one number for all. Lane 5 of 8 is named x101.
#define X86_SET_AS(feature, name, T, lane, count, parameters, argument) \
  X86_FN(feature) T name parameters { \
    X86_VECTOR(lane, Lanes, sizeof(T)) \
    return (T)Lanes{X86_UP_##count(argument, lane, x)}; \
  }
#define X86_SET(feature, prefix, suffix, T, lane, count) \
  X86_SET_AS(feature, prefix##set_##suffix, T, lane, count, (X86_DOWN_##count(X86_PARAMETER, lane, x)), X86_ARGUMENT) \
  X86_SET_AS(feature, prefix##setr_##suffix, T, lane, count, (X86_UP_##count(X86_PARAMETER, lane, x)), X86_ARGUMENT) \
  X86_SET_AS(feature, prefix##set1_##suffix, T, lane, count, (lane x), X86_REPEATED)
#define X86_HALVES(suffix, narrow, wide, kind, half, count) \
  X86_FN("avx") __m256##kind _mm256_setr_m128##kind(__m128##kind low, __m128##kind high) { \
    return __builtin_shufflevector(low, high, X86_EACH_##count(X86_SAME, 0)); \
  } \
  X86_FN("avx") __m256##kind _mm256_set_m128##kind(__m128##kind high, __m128##kind low) { \
    return _mm256_setr_m128##kind(low, high); \
  } \
  X86_FN("avx") __m128##kind _mm256_cast##suffix##256_##narrow(__m256##kind a) { return X86_PART(half, 0, a); } \
  X86_FN("avx") __m256##kind _mm256_zext##suffix##128_##wide(__m128##kind a) { \
    return _mm256_setr_m128##kind(a, __m128##kind{}); \
  } \
  X86_FN("avx") __m256##kind _mm256_cast##suffix##128_##wide(__m128##kind a) { \
    return _mm256_setr_m128##kind(a, __m128##kind{}); \
  }

X86_VECTOR(long long, __m64, 8)

X86_VECTOR(float, __m128, 16) X86_VECTOR(double, __m128d, 16) X86_VECTOR(long long, __m128i, 16)

X86_VECTOR(float, __m256, 32) X86_VECTOR(double, __m256d, 32) X86_VECTOR(long long, __m256i, 32)

X86_UNALIGNED(float, __m128_u, 16) X86_UNALIGNED(double, __m128d_u, 16) X86_UNALIGNED(long long, __m128i_u, 16)
X86_UNALIGNED(float, __m256_u, 32) X86_UNALIGNED(double, __m256d_u, 32) X86_UNALIGNED(long long, __m256i_u, 32)

X86_VECTOR(long long, __v1di, 8) X86_VECTOR(int, __v2si, 8) X86_VECTOR(short, __v4hi, 8) X86_VECTOR(char, __v8qi, 8)
X86_VECTOR(float, __v2sf, 8)

X86_VECTOR(float, __v4sf, 16) X86_VECTOR(double, __v2df, 16)
X86_VECTOR(long long, __v2di, 16) X86_VECTOR(unsigned long long, __v2du, 16)
X86_VECTOR(int, __v4si, 16) X86_VECTOR(unsigned, __v4su, 16)
X86_VECTOR(short, __v8hi, 16) X86_VECTOR(unsigned short, __v8hu, 16)
X86_VECTOR(char, __v16qi, 16) X86_VECTOR(signed char, __v16qs, 16) X86_VECTOR(unsigned char, __v16qu, 16)

X86_VECTOR(float, __v8sf, 32) X86_VECTOR(double, __v4df, 32)
X86_VECTOR(long long, __v4di, 32) X86_VECTOR(unsigned long long, __v4du, 32)
X86_VECTOR(int, __v8si, 32) X86_VECTOR(unsigned, __v8su, 32)
X86_VECTOR(short, __v16hi, 32) X86_VECTOR(unsigned short, __v16hu, 32)
X86_VECTOR(char, __v32qi, 32) X86_VECTOR(signed char, __v32qs, 32) X86_VECTOR(unsigned char, __v32qu, 32)

X86_CAST("sse2", _mm_castps_pd, __m128d, __m128) X86_CAST("sse2", _mm_castps_si128, __m128i, __m128)
X86_CAST("sse2", _mm_castpd_ps, __m128, __m128d) X86_CAST("sse2", _mm_castpd_si128, __m128i, __m128d)
X86_CAST("sse2", _mm_castsi128_ps, __m128, __m128i) X86_CAST("sse2", _mm_castsi128_pd, __m128d, __m128i)

X86_CAST("avx", _mm256_castps_pd, __m256d, __m256) X86_CAST("avx", _mm256_castps_si256, __m256i, __m256)
X86_CAST("avx", _mm256_castpd_ps, __m256, __m256d) X86_CAST("avx", _mm256_castpd_si256, __m256i, __m256d)
X86_CAST("avx", _mm256_castsi256_ps, __m256, __m256i) X86_CAST("avx", _mm256_castsi256_pd, __m256d, __m256i)

X86_HALVES(ps, ps128, ps256, , 4, 8)

X86_HALVES(pd, pd128, pd256, d, 2, 4)

X86_HALVES(si, si128, si256, i, 2, 4)

X86_ZERO("sse", _mm_, ps, __m128) X86_ZERO("sse2", _mm_, pd, __m128d) X86_ZERO("sse2", _mm_, si128, __m128i)

X86_ZERO("avx", _mm256_, ps, __m256) X86_ZERO("avx", _mm256_, pd, __m256d) X86_ZERO("avx", _mm256_, si256, __m256i)

X86_SET("sse", _mm_, ps, __m128, float, 4) X86_SET("sse2", _mm_, pd, __m128d, double, 2)

X86_SET("sse2", _mm_, epi8, __m128i, char, 16) X86_SET("sse2", _mm_, epi16, __m128i, short, 8)

X86_SET("sse2", _mm_, epi32, __m128i, int, 4) X86_SET("sse2", _mm_, epi64x, __m128i, long long, 2)

X86_SET("avx", _mm256_, ps, __m256, float, 8) X86_SET("avx", _mm256_, pd, __m256d, double, 4)

X86_SET("avx", _mm256_, epi8, __m256i, char, 32)

X86_SET("avx", _mm256_, epi16, __m256i, short, 16)

X86_SET("avx", _mm256_, epi32, __m256i, int, 8) X86_SET("avx", _mm256_, epi64x, __m256i, long long, 4)

X86_SET("mmx", _mm_, pi8, __m64, char, 8) X86_SET("mmx", _mm_, pi16, __m64, short, 4)
X86_SET("mmx", _mm_, pi32, __m64, int, 2)

X86_FN("sse") __m128 _mm_set_ss(float x) { return __m128{x}; }
X86_FN("sse") __m128 _mm_set_ps1(float x) { return _mm_set1_ps(x); }
X86_FN("sse2") __m128d _mm_set_sd(double x) { return __m128d{x}; }
X86_FN("sse2") __m128d _mm_set_pd1(double x) { return _mm_set1_pd(x); }
