// The host's intrinsics that load and store vectors, and order or hint at accesses. A vector may alias anything.
#include "x86_shorthand.h"
#define X86_ALIASING(T, alignment) struct __attribute__((packed, may_alias, aligned(alignment))) Memory { T value; };
#define X86_ACCESS(feature, load, store, T, Pointee, alignment) \
  X86_FN(feature) T load(const Pointee *p) { X86_ALIASING(T, alignment) return ((const Memory *)p)->value; } \
  X86_FN(feature) void store(Pointee *p, T a) { X86_ALIASING(T, alignment) ((Memory *)p)->value = a; }
#define X86_MEMORY(feature, prefix, suffix, T, Aligned, Unaligned) \
  X86_ACCESS(feature, prefix##load_##suffix, prefix##store_##suffix, T, Aligned, sizeof(T)) \
  X86_ACCESS(feature, prefix##loadu_##suffix, prefix##storeu_##suffix, T, Unaligned, 1) \
  X86_FN(feature) void prefix##stream_##suffix(void *p, T a) { __builtin_nontemporal_store(a, (T *)p); }
// These replace one lane of a vector, and store one.
#define X86_ONE_OF(feature, load, store, T, Pointee, lane, index) \
  X86_FN(feature) T load(T a, const Pointee *p) { \
    X86_VECTOR(lane, Lanes, sizeof(T)) X86_ALIASING(lane, 1) \
    Lanes result = (Lanes)a; \
    result[index] = ((const Memory *)p)->value; \
    return (T)result; \
  } \
  X86_FN(feature) void store(Pointee *p, T a) { \
    X86_VECTOR(lane, Lanes, sizeof(T)) X86_ALIASING(lane, 1) \
    ((Memory *)p)->value = ((Lanes)a)[index]; \
  }
#define X86_LOW_BITS(bits, lane) \
  X86_ONE_OF("sse2", __gocc_load_low##bits, _mm_storeu_si##bits, __m128i, void, lane, 0) \
  X86_FN("sse2") __m128i _mm_loadu_si##bits(const void *p) { return __gocc_load_low##bits(__m128i{}, p); }
#define X86_SCALAR(feature, packed, scalar, T, lane, ...) \
  X86_ONE_OF(feature, __gocc_load_##scalar, _mm_store_##scalar, T, lane, lane, 0) \
  X86_FN(feature) T _mm_load_##scalar(const lane *p) { return __gocc_load_##scalar(T{}, p); } \
  X86_FN(feature) T _mm_load1_##packed(const lane *p) { return _mm_set1_##packed(_mm_load_##scalar(p)[0]); } \
  X86_FN(feature) T _mm_load_##packed##1(const lane *p) { return _mm_load1_##packed(p); } \
  X86_FN(feature) void _mm_store1_##packed(lane *p, T a) { _mm_store_##packed(p, _mm_set1_##packed(a[0])); } \
  X86_FN(feature) void _mm_store_##packed##1(lane *p, T a) { _mm_store1_##packed(p, a); } \
  X86_FN(feature) T _mm_loadr_##packed(const lane *p) { \
    return __builtin_shufflevector(_mm_load_##packed(p), T{}, __VA_ARGS__); \
  } \
  X86_FN(feature) void _mm_storer_##packed(lane *p, T a) { \
    _mm_store_##packed(p, __builtin_shufflevector(a, a, __VA_ARGS__)); \
  }
#define X86_TWO_PLACES(kind, suffix, Pointee, count) \
  X86_FN("avx") __m256##kind _mm256_loadu2_m128##kind(const Pointee *high, const Pointee *low) { \
    return _mm256_set_m128##kind(_mm_loadu_##suffix(high), _mm_loadu_##suffix(low)); \
  } \
  X86_FN("avx") void _mm256_storeu2_m128##kind(Pointee *high, Pointee *low, __m256##kind a) { \
    _mm_storeu_##suffix(low, X86_PART(count, 0, a)); \
    _mm_storeu_##suffix(high, X86_PART(count, count, a)); \
  }
#define X86_MASKED_OF(bits, feature, suffix, kind, lane, builtin) \
  X86_CALL2(feature, __m##bits##kind, X86_NAME_##bits(maskload_##suffix), const lane *, __m##bits##i, maskload##builtin) \
  X86_FN(feature) void X86_NAME_##bits(maskstore_##suffix)(lane *p, __m##bits##i mask, __m##bits##kind a) { \
    __builtin_ia32_maskstore##builtin(p, mask, a); \
  }
#define X86_MASKED(feature, suffix, kind, lane, builtin) \
  X86_MASKED_OF(128, feature, suffix, kind, lane, builtin) X86_MASKED_OF(256, feature, suffix, kind, lane, builtin##256)

X86_MEMORY("sse", _mm_, ps, __m128, float, float)

X86_MEMORY("sse2", _mm_, pd, __m128d, double, double)

X86_MEMORY("sse2", _mm_, si128, __m128i, __m128i, __m128i_u)

X86_MEMORY("avx", _mm256_, ps, __m256, float, float)

X86_MEMORY("avx", _mm256_, pd, __m256d, double, double)

X86_MEMORY("avx", _mm256_, si256, __m256i, __m256i, __m256i_u)

X86_SCALAR("sse", ps, ss, __m128, float, 3, 2, 1, 0)

X86_SCALAR("sse2", pd, sd, __m128d, double, 1, 0)
X86_FN("sse3") __m128d _mm_loaddup_pd(const double *p) { return _mm_load1_pd(p); }

X86_LOW_BITS(16, short) X86_LOW_BITS(32, int)

X86_LOW_BITS(64, long long)
X86_FN("sse2") __m128i _mm_loadl_epi64(const __m128i_u *p) { return _mm_loadu_si64(p); }
X86_FN("sse2") void _mm_storel_epi64(__m128i_u *p, __m128i a) { _mm_storeu_si64(p, a); }

X86_ONE_OF("sse2", _mm_loadl_pd, _mm_storel_pd, __m128d, double, double, 0)
X86_ONE_OF("sse2", _mm_loadh_pd, _mm_storeh_pd, __m128d, double, double, 1)

X86_ONE_OF("sse", _mm_loadl_pi, _mm_storel_pi, __m128, __m64, double, 0)
X86_ONE_OF("sse", _mm_loadh_pi, _mm_storeh_pi, __m128, __m64, double, 1)

X86_FN("avx") __m128 _mm_broadcast_ss(const float *p) { return _mm_load1_ps(p); }
X86_FN("avx") __m256 _mm256_broadcast_ss(const float *p) { return _mm256_set1_ps(_mm_load_ss(p)[0]); }

X86_FN("avx") __m256d _mm256_broadcast_sd(const double *p) { return _mm256_set1_pd(_mm_load_sd(p)[0]); }

X86_FN("avx") __m256 _mm256_broadcast_ps(const __m128 *p) { return _mm256_loadu2_m128((const float *)p, (const float *)p); }
X86_FN("avx") __m256d _mm256_broadcast_pd(const __m128d *p) { return (__m256d)_mm256_broadcast_ps((const __m128 *)p); }

X86_TWO_PLACES(, ps, float, 4) X86_TWO_PLACES(d, pd, double, 2) X86_TWO_PLACES(i, si128, __m128i_u, 2)

X86_CALL1("sse3", __m128i, _mm_lddqu_si128, const __m128i_u *, lddqu)
X86_CALL1("avx", __m256i, _mm256_lddqu_si256, const __m256i_u *, lddqu256)

X86_FN("sse4.1") __m128i _mm_stream_load_si128(const void *p) { return __builtin_nontemporal_load((const __m128i *)p); }
X86_FN("avx2") __m256i _mm256_stream_load_si256(const void *p) { return __builtin_nontemporal_load((const __m256i *)p); }
X86_FN("sse2") void _mm_stream_si32(void *p, int x) { __builtin_nontemporal_store(x, (int *)p); }
X86_FN("sse2") void _mm_stream_si64(void *p, long long x) { __builtin_nontemporal_store(x, (long long *)p); }
X86_FN("sse2") void _mm_maskmoveu_si128(__m128i a, __m128i mask, char *p) { __builtin_ia32_maskmovdqu(a, mask, p); }

X86_MASKED("avx", ps, , float, ps) X86_MASKED("avx", pd, d, double, pd)

X86_MASKED("avx2", epi32, i, int, d) X86_MASKED("avx2", epi64, i, long long, q)

X86_FN("sse") void _mm_sfence() { __builtin_ia32_sfence(); }
X86_FN("sse2") void _mm_lfence() { __builtin_ia32_lfence(); }
X86_FN("sse2") void _mm_mfence() { __builtin_ia32_mfence(); }
X86_FN("sse2") void _mm_clflush(const void *p) { __builtin_ia32_clflush(p); }

X86_FN("clflushopt") void _mm_clflushopt(const void *p) { __builtin_ia32_clflushopt(p); }
X86_FN("clwb") void _mm_clwb(const void *p) { __builtin_ia32_clwb(p); }
X86_FN("sse") void _m_prefetch(const void *p) { __builtin_prefetch(p, 0, 3); }
X86_FN("sse") void _m_prefetchw(const volatile void *p) { __builtin_prefetch((const void *)p, 1, 3); }

C_HOST void *__gocc_memalign(__SIZE_TYPE__, __SIZE_TYPE__) __asm__("memalign");
C_HOST void __gocc_free(void *) __asm__("free");
static inline C_HOST_SIDE void *_mm_malloc(__SIZE_TYPE__ size, __SIZE_TYPE__ alignment) {
  return alignment & (alignment - 1) ? nullptr : __gocc_memalign(alignment, size);
}
static inline C_HOST_SIDE void _mm_free(void *p) { __gocc_free(p); }
