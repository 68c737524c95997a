// The host's intrinsics that move lanes. One with a control is a loop, which folds to the instruction once it is inlined.
#include "x86_shorthand.h"
// The expression gives lane i of the result. Most instructions work within each block of 16 bytes, which starts at base.
#define X86_EACH_LANE(T, ...) \
  const int block = 16 / sizeof a[0]; \
  Lanes result = a; \
  _Pragma("unroll") for (int i = 0; i < int(sizeof a / sizeof a[0]); i++) { \
    const int within = i % block, base = i - within; \
    result[i] = __VA_ARGS__; \
  } \
  return (T)result;
#define X86_PERMUTE_OF(bits, feature, name, kind, lane, ...) \
  X86_FN(feature) __m##bits##kind X86_NAME_##bits(name)(__m##bits##kind first, int control) { \
    X86_VECTOR(lane, Lanes, bits / 8) \
    Lanes a = (Lanes)first; \
    X86_EACH_LANE(__m##bits##kind, __VA_ARGS__) \
  }
#define X86_MIX_OF(bits, feature, name, kind, lane, ...) \
  X86_FN(feature) __m##bits##kind X86_NAME_##bits(name)(__m##bits##kind first, __m##bits##kind second, int control) { \
    X86_VECTOR(lane, Lanes, bits / 8) \
    Lanes a = (Lanes)first, b = (Lanes)second; \
    X86_EACH_LANE(__m##bits##kind, __VA_ARGS__) \
  }
#define X86_PERMUTE(narrow, wide, ...) X86_PERMUTE_OF(128, narrow, __VA_ARGS__) X86_PERMUTE_OF(256, wide, __VA_ARGS__)
#define X86_MIX(narrow, wide, ...) X86_MIX_OF(128, narrow, __VA_ARGS__) X86_MIX_OF(256, wide, __VA_ARGS__)
#define X86_BIT(n) (control >> (n) & 1)
#define X86_TWO_BITS(n) (control >> 2 * (n) & 3)
#define X86_DISTANCE (control & 0xff)
#define X86_BYTE_SHIFT(name, ...) \
  X86_PERMUTE_OF(128, "sse2", name##_si128, i, char, __VA_ARGS__) \
  X86_PERMUTE_OF(256, "avx2", name##_si256, i, char, __VA_ARGS__) \
  X86_FN("sse2") __m128i _mm_b##name##_si128(__m128i a, int count) { return _mm_##name##_si128(a, count); } \
  X86_FN("avx2") __m256i _mm256_b##name##_epi128(__m256i a, int count) { return _mm256_##name##_si256(a, count); }
#define X86_BLEND(narrow, wide, name, kind, lane) X86_MIX(narrow, wide, name, kind, lane, X86_BIT(i % 8) ? b[i] : a[i])
#define X86_CHOOSE_BLOCKS(feature, name, kind, lane) X86_MIX_OF(256, feature, name, kind, lane, \
  X86_BIT(i / block * 4 + 3) ? 0 : (X86_BIT(i / block * 4 + 1) ? b : a)[X86_BIT(i / block * 4) * block + within])
#define X86_PICK(count, index, ...) __builtin_shufflevector(__VA_ARGS__, X86_EACH_##count(index, 0))
#define X86_BLOCK int(16 / sizeof a[0])
#define X86_LOW_PAIRS(i) (i) - (i) % X86_BLOCK + (i) % X86_BLOCK / 2 + (i) % 2 * int(sizeof a / sizeof a[0])
#define X86_HIGH_PAIRS(i) X86_LOW_PAIRS(i) + X86_BLOCK / 2
#define X86_EVEN(i) (i) & ~1
#define X86_ODD(i) (i) | 1
#define X86_UNPACK(narrow, wide, suffix, kind, lane, few, many) \
  X86_BINARY_OF(128, narrow, unpacklo_##suffix, kind, lane, X86_PICK(few, X86_LOW_PAIRS, a, b)) \
  X86_BINARY_OF(128, narrow, unpackhi_##suffix, kind, lane, X86_PICK(few, X86_HIGH_PAIRS, a, b)) \
  X86_BINARY_OF(256, wide, unpacklo_##suffix, kind, lane, X86_PICK(many, X86_LOW_PAIRS, a, b)) \
  X86_BINARY_OF(256, wide, unpackhi_##suffix, kind, lane, X86_PICK(many, X86_HIGH_PAIRS, a, b))
#define X86_DUPLICATE(name, kind, lane, index, few, many) \
  X86_UNARY_OF(128, "sse3", name, kind, lane, X86_PICK(few, index, a, a)) \
  X86_UNARY_OF(256, "avx", name, kind, lane, X86_PICK(many, index, a, a))
#define X86_BROADCAST(name, kind, Lanes, few, many) \
  X86_FN("avx2") __m128##kind _mm_##name(__m128##kind a) { \
    return (__m128##kind)X86_PICK(few, X86_FIRST, (Lanes)a, (Lanes)a); \
  } \
  X86_FN("avx2") __m256##kind _mm256_##name(__m128##kind a) { \
    return (__m256##kind)X86_PICK(many, X86_FIRST, (Lanes)a, (Lanes)a); \
  }
#define X86_ONE_LANE_OF(bits, feature, suffix, lane, Number) \
  X86_FN(feature) Number X86_NAME_##bits(extract_##suffix)(__m##bits##i a, int index) { \
    X86_VECTOR(lane, Lanes, bits / 8) \
    return ((Lanes)a)[index & (sizeof a / sizeof(lane) - 1)]; \
  } \
  X86_FN(feature) __m##bits##i X86_NAME_##bits(insert_##suffix)(__m##bits##i a, Number x, int index) { \
    X86_VECTOR(lane, Lanes, bits / 8) \
    Lanes result = (Lanes)a; \
    result[index & (sizeof a / sizeof(lane) - 1)] = x; \
    return (__m##bits##i)result; \
  }
#define X86_ONE_LANE(feature, ...) X86_ONE_LANE_OF(128, feature, __VA_ARGS__) X86_ONE_LANE_OF(256, "avx", __VA_ARGS__)
#define X86_ONE_BLOCK(feature, suffix, kind, count) \
  X86_FN(feature) __m128##kind _mm256_extract##suffix(__m256##kind a, int index) { \
    return index & 1 ? X86_PART(count, count, a) : X86_PART(count, 0, a); \
  } \
  X86_FN(feature) __m256##kind _mm256_insert##suffix(__m256##kind a, __m128##kind b, int index) { \
    if (index & 1) return _mm256_setr_m128##kind(X86_PART(count, 0, a), b); \
    return _mm256_setr_m128##kind(b, X86_PART(count, count, a)); \
  }

X86_MIX("sse", "avx", shuffle_ps, , float, (within < 2 ? a : b)[base + X86_TWO_BITS(within)])
X86_MIX("sse2", "avx", shuffle_pd, d, double, (within < 1 ? a : b)[base + X86_BIT(i)])

X86_PERMUTE("avx", "avx", permute_ps, , float, a[base + X86_TWO_BITS(within)])
X86_PERMUTE("avx", "avx", permute_pd, d, double, a[base + X86_BIT(i)])

X86_PERMUTE("sse2", "avx2", shuffle_epi32, i, int, a[base + X86_TWO_BITS(within)])

X86_PERMUTE("sse2", "avx2", shufflelo_epi16, i, short, a[within < 4 ? base + X86_TWO_BITS(within) : i])
X86_PERMUTE("sse2", "avx2", shufflehi_epi16, i, short, a[within < 4 ? i : base + 4 + X86_TWO_BITS(within - 4)])

X86_PERMUTE_OF(256, "avx2", permute4x64_epi64, i, long long, a[X86_TWO_BITS(i)])
X86_PERMUTE_OF(256, "avx2", permute4x64_pd, d, double, a[X86_TWO_BITS(i)])

X86_BYTE_SHIFT(slli, within >= X86_DISTANCE ? a[i - X86_DISTANCE] : 0)

X86_BYTE_SHIFT(srli, within + X86_DISTANCE < block ? a[i + X86_DISTANCE] : 0)

X86_MIX("ssse3", "avx2", alignr_epi8, i, char,
        within + X86_DISTANCE < block ? b[i + X86_DISTANCE] : within + X86_DISTANCE < 2 * block ? a[i + X86_DISTANCE - block] : 0)

X86_BLEND("sse4.1", "avx", blend_ps, , float) X86_BLEND("sse4.1", "avx", blend_pd, d, double)

X86_BLEND("sse4.1", "avx2", blend_epi16, i, short) X86_BLEND("avx2", "avx2", blend_epi32, i, int)

X86_CALL3("sse4.1", __m128, _mm_blendv_ps, blendvps) X86_CALL3("avx", __m256, _mm256_blendv_ps, blendvps256)
X86_CALL3("sse4.1", __m128d, _mm_blendv_pd, blendvpd) X86_CALL3("avx", __m256d, _mm256_blendv_pd, blendvpd256)
X86_CALL3("sse4.1", __m128i, _mm_blendv_epi8, pblendvb128) X86_CALL3("avx2", __m256i, _mm256_blendv_epi8, pblendvb256)

X86_CHOOSE_BLOCKS("avx", permute2f128_ps, , float) X86_CHOOSE_BLOCKS("avx", permute2f128_pd, d, double)

X86_CHOOSE_BLOCKS("avx", permute2f128_si256, i, long long) X86_CHOOSE_BLOCKS("avx2", permute2x128_si256, i, long long)

X86_MIX_OF(128, "sse4.1", insert_ps, , float, X86_BIT(i) ? 0 : i == X86_TWO_BITS(2) ? b[X86_TWO_BITS(3)] : a[i])
X86_FN("sse4.1") int _mm_extract_ps(__m128 a, int index) { return ((__v4si)a)[index & 3]; }

X86_CALL2("avx", __m128, _mm_permutevar_ps, __m128, __m128i, vpermilvarps)
X86_CALL2("avx", __m128d, _mm_permutevar_pd, __m128d, __m128i, vpermilvarpd)
X86_CALL2("avx", __m256, _mm256_permutevar_ps, __m256, __m256i, vpermilvarps256)
X86_CALL2("avx", __m256d, _mm256_permutevar_pd, __m256d, __m256i, vpermilvarpd256)
X86_CALL2("avx2", __m256, _mm256_permutevar8x32_ps, __m256, __m256i, permvarsf256)
X86_CALL2("avx2", __m256i, _mm256_permutevar8x32_epi32, __m256i, __m256i, permvarsi256)

X86_UNPACK("sse", "avx", ps, , float, 4, 8)

X86_UNPACK("sse2", "avx", pd, d, double, 2, 4)

X86_UNPACK("sse2", "avx2", epi8, i, char, 16, 32)

X86_UNPACK("sse2", "avx2", epi16, i, short, 8, 16)

X86_UNPACK("sse2", "avx2", epi32, i, int, 4, 8)

X86_UNPACK("sse2", "avx2", epi64, i, long long, 2, 4)

X86_BINARY_OF(128, "sse", movehl_ps, , float, __builtin_shufflevector(a, b, 6, 7, 2, 3))
X86_BINARY_OF(128, "sse", movelh_ps, , float, __builtin_shufflevector(a, b, 0, 1, 4, 5))
X86_FN("sse2") __m128i _mm_move_epi64(__m128i a) { return __m128i{a[0]}; }

X86_DUPLICATE(moveldup_ps, , float, X86_EVEN, 4, 8) X86_DUPLICATE(movehdup_ps, , float, X86_ODD, 4, 8)
X86_DUPLICATE(movedup_pd, d, double, X86_EVEN, 2, 4)

X86_BROADCAST(broadcastss_ps, , __v4sf, 4, 8) X86_BROADCAST(broadcastsd_pd, d, __v2df, 2, 4)

X86_BROADCAST(broadcastb_epi8, i, __v16qi, 16, 32) X86_BROADCAST(broadcastw_epi16, i, __v8hi, 8, 16)
X86_BROADCAST(broadcastd_epi32, i, __v4si, 4, 8) X86_BROADCAST(broadcastq_epi64, i, __v2di, 2, 4)

X86_FN("avx2") __m256i _mm256_broadcastsi128_si256(__m128i a) { return _mm256_setr_m128i(a, a); }
X86_FN("avx2") __m256i _mm_broadcastsi128_si256(__m128i a) { return _mm256_setr_m128i(a, a); }

X86_ONE_LANE("sse4.1", epi8, unsigned char, int) X86_ONE_LANE("sse2", epi16, unsigned short, int)

X86_ONE_LANE("sse4.1", epi32, int, int) X86_ONE_LANE("sse4.1", epi64, long long, long long)

X86_ONE_BLOCK("avx", f128_ps, , 4) X86_ONE_BLOCK("avx", f128_pd, d, 2)

X86_ONE_BLOCK("avx", f128_si256, i, 2) X86_ONE_BLOCK("avx2", i128_si256, i, 2)

X86_FN("sse") void __gocc_transpose(__m128 *a, __m128 *b, __m128 *c, __m128 *d) {
  __m128 lowAB = _mm_unpacklo_ps(*a, *b), lowCD = _mm_unpacklo_ps(*c, *d);
  __m128 highAB = _mm_unpackhi_ps(*a, *b), highCD = _mm_unpackhi_ps(*c, *d);
  *a = _mm_movelh_ps(lowAB, lowCD);
  *b = _mm_movehl_ps(lowCD, lowAB);
  *c = _mm_movelh_ps(highAB, highCD);
  *d = _mm_movehl_ps(highCD, highAB);
}
