// The host's intrinsics on __m64. Each works in the low half of an SSE register, so none touches the x87 unit.
#include "x86_shorthand.h"
#define MMX_WIDE(a) _mm_movpi64_epi64(a)
#define MMX_LOW(...) _mm_movepi64_pi64((__m128i)(__VA_ARGS__))
#define MMX_BINARY(feature, name, ...) X86_FN(feature) __m64 _mm_##name(__m64 a, __m64 b) { return MMX_LOW(__VA_ARGS__); }
#define MMX_LIKE(feature, name, wide) MMX_BINARY(feature, name, _mm_##wide(MMX_WIDE(a), MMX_WIDE(b)))
#define MMX_AS(feature, name, lanes) MMX_LIKE(feature, name##_##lanes, name##_e##lanes)
#define MMX_SIZES(feature, name) MMX_AS(feature, name, pi8) MMX_AS(feature, name, pi16) MMX_AS(feature, name, pi32)
#define MMX_SATURATING(name) MMX_AS("mmx", name, pi8) MMX_AS("mmx", name, pi16) MMX_AS("mmx", name, pu8) MMX_AS("mmx", name, pu16)
// The lanes of both operands go into the low half of the result.
#define MMX_JOINED(feature, name, wide) MMX_BINARY(feature, name, _mm_##wide(_mm_setr_epi64(a, b), __m128i{}))
#define MMX_HORIZONTAL(name) MMX_JOINED("ssse3", name##_pi16, name##_epi16) \
  MMX_JOINED("ssse3", name##_pi32, name##_epi32) MMX_JOINED("ssse3", name##s_pi16, name##s_epi16)
#define MMX_UNPACK(lanes) MMX_AS("mmx", unpacklo, lanes) \
  MMX_BINARY("mmx", unpackhi_##lanes, __m128i{_mm_unpacklo_e##lanes(MMX_WIDE(a), MMX_WIDE(b))[1]})
#define MMX_SHIFT(name, lanes, wide) MMX_LIKE("mmx", name##_##lanes, name##_##wide) \
  X86_FN("mmx") __m64 _mm_##name##i_##lanes(__m64 a, int count) { return MMX_LOW(_mm_##name##i_##wide(MMX_WIDE(a), count)); }
#define MMX_ABSOLUTE(lanes) X86_FN("ssse3") __m64 _mm_abs_##lanes(__m64 a) { return MMX_LOW(_mm_abs_e##lanes(MMX_WIDE(a))); }
#define MMX_TO_FLOATS(name, Lanes) \
  X86_FN("sse") __m128 _mm_cvt##name##_ps(__m64 a) { return __builtin_convertvector(X86_PART(4, 0, (Lanes)MMX_WIDE(a)), __m128); }
#define MMX_FROM_FLOATS(name, T, wide) X86_FN("sse2") __m64 _mm_##name(T a) { return MMX_LOW(_mm_##wide(a)); }

X86_FN("sse2") __m128i _mm_movpi64_epi64(__m64 a) { return __m128i{a[0]}; }
X86_FN("sse2") __m64 _mm_movepi64_pi64(__m128i a) { return __m64{a[0]}; }
X86_FN("sse2") __m128i _mm_setr_epi64(__m64 low, __m64 high) { return __m128i{low[0], high[0]}; }
X86_FN("sse2") __m128i _mm_set_epi64(__m64 high, __m64 low) { return __m128i{low[0], high[0]}; }
X86_FN("sse2") __m128i _mm_set1_epi64(__m64 a) { return __m128i{a[0], a[0]}; }

X86_FN("mmx") void _mm_empty() { __asm__ volatile("emms"); }
X86_FN("mmx") __m64 _mm_setzero_si64() { return __m64{}; }
X86_FN("mmx") __m64 _mm_cvtsi32_si64(int x) { return (__m64)__v2si{x}; }
X86_FN("mmx") int _mm_cvtsi64_si32(__m64 a) { return a[0]; }
X86_FN("mmx") __m64 _mm_cvtsi64_m64(long long x) { return __m64{x}; }
X86_FN("mmx") long long _mm_cvtm64_si64(__m64 a) { return a[0]; }

MMX_SIZES("mmx", add) MMX_SIZES("mmx", sub) MMX_LIKE("sse2", add_si64, add_epi64) MMX_LIKE("sse2", sub_si64, sub_epi64)

MMX_SATURATING(adds) MMX_SATURATING(subs)

MMX_SIZES("mmx", cmpeq) MMX_SIZES("mmx", cmpgt)

MMX_LIKE("mmx", and_si64, and_si128) MMX_LIKE("mmx", andnot_si64, andnot_si128)
MMX_LIKE("mmx", or_si64, or_si128) MMX_LIKE("mmx", xor_si64, xor_si128)

MMX_AS("mmx", madd, pi16) MMX_AS("mmx", mulhi, pi16) MMX_AS("mmx", mullo, pi16) MMX_AS("sse", mulhi, pu16)
MMX_LIKE("sse2", mul_su32, mul_epu32) MMX_AS("ssse3", maddubs, pi16) MMX_AS("ssse3", mulhrs, pi16)

MMX_AS("sse", avg, pu8) MMX_AS("sse", avg, pu16) MMX_AS("sse", sad, pu8)
MMX_AS("sse", min, pi16) MMX_AS("sse", max, pi16) MMX_AS("sse", min, pu8) MMX_AS("sse", max, pu8)

MMX_JOINED("mmx", packs_pi16, packs_epi16) MMX_JOINED("mmx", packs_pi32, packs_epi32)
MMX_JOINED("mmx", packs_pu16, packus_epi16) MMX_UNPACK(pi8) MMX_UNPACK(pi16) MMX_UNPACK(pi32)

MMX_SHIFT(sll, pi16, epi16) MMX_SHIFT(sll, pi32, epi32) MMX_SHIFT(sll, si64, epi64) MMX_SHIFT(sra, pi16, epi16)
MMX_SHIFT(srl, pi16, epi16) MMX_SHIFT(srl, pi32, epi32) MMX_SHIFT(srl, si64, epi64) MMX_SHIFT(sra, pi32, epi32)

MMX_HORIZONTAL(hadd) MMX_HORIZONTAL(hsub) MMX_SIZES("ssse3", sign) MMX_ABSOLUTE(pi8) MMX_ABSOLUTE(pi16) MMX_ABSOLUTE(pi32)

MMX_BINARY("ssse3", shuffle_pi8, _mm_shuffle_epi8(_mm_set1_epi64(a), MMX_WIDE(b)))
X86_FN("ssse3") __m64 _mm_alignr_pi8(__m64 a, __m64 b, int count) { return MMX_LOW(_mm_srli_si128(_mm_set_epi64(a, b), count)); }
X86_FN("sse") __m64 _mm_shuffle_pi16(__m64 a, int control) { return MMX_LOW(_mm_shufflelo_epi16(MMX_WIDE(a), control)); }
X86_FN("sse") int _mm_extract_pi16(__m64 a, int index) { return _mm_extract_epi16(MMX_WIDE(a), index & 3); }
X86_FN("sse") __m64 _mm_insert_pi16(__m64 a, int x, int index) { return MMX_LOW(_mm_insert_epi16(MMX_WIDE(a), x, index & 3)); }
X86_FN("sse") int _mm_movemask_pi8(__m64 a) { return _mm_movemask_epi8(MMX_WIDE(a)); }

X86_FN("sse") void _mm_stream_pi(void *p, __m64 a) { _mm_stream_si64(p, a[0]); }
X86_FN("sse") void _mm_maskmove_si64(__m64 a, __m64 mask, char *p) {
  // The instruction for 16 bytes could fault on the eight beyond.
  for (int i = 0; i < 8; i++)
    if (((__v8qi)mask)[i] & 0x80) p[i] = ((__v8qi)a)[i];
}

MMX_TO_FLOATS(pi8, __v16qs) MMX_TO_FLOATS(pu8, __v16qu) MMX_TO_FLOATS(pi16, __v8hi) MMX_TO_FLOATS(pu16, __v8hu)
X86_FN("sse") __m128 _mm_cvtpi32x2_ps(__m64 a, __m64 b) { return _mm_cvtepi32_ps(_mm_setr_epi64(a, b)); }
X86_FN("sse") __m128 _mm_cvtpi32_ps(__m128 a, __m64 b) { return __builtin_shufflevector(_mm_cvtpi32x2_ps(b, b), a, 0, 1, 6, 7); }
X86_FN("sse") __m128 _mm_cvt_pi2ps(__m128 a, __m64 b) { return _mm_cvtpi32_ps(a, b); }
X86_FN("sse2") __m128d _mm_cvtpi32_pd(__m64 a) { return _mm_cvtepi32_pd(MMX_WIDE(a)); }

MMX_FROM_FLOATS(cvtps_pi32, __m128, cvtps_epi32) MMX_FROM_FLOATS(cvt_ps2pi, __m128, cvtps_epi32)
MMX_FROM_FLOATS(cvttps_pi32, __m128, cvttps_epi32) MMX_FROM_FLOATS(cvtt_ps2pi, __m128, cvttps_epi32)
MMX_FROM_FLOATS(cvtpd_pi32, __m128d, cvtpd_epi32) MMX_FROM_FLOATS(cvttpd_pi32, __m128d, cvttpd_epi32)
X86_FN("sse") __m64 _mm_cvtps_pi16(__m128 a) { return MMX_LOW(_mm_packs_epi32(_mm_cvtps_epi32(a), __m128i{})); }
X86_FN("sse") __m64 _mm_cvtps_pi8(__m128 a) { return _mm_packs_pi16(_mm_cvtps_pi16(a), __m64{}); }
