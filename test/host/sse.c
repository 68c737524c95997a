// Prints what the SSE and SSE2 functions make of awkward lanes.
#include <emmintrin.h>
#include <stdio.h>

static volatile union { unsigned words[4]; __m128i i; __m128 s; __m128d d; } inputs[] = {
    {{0x3fc00000, 0xc0200000, 0x7fc00000, 0x40490fdb}}, {{0x40200000, 0xc0200000, 0x3f800000, 0xc00c8001}},
    {{0x80ff7f01, 0x41dffe00, 0x80000000, 0x7ff87fff}}, {{3, 0, 0xfedcba98, 0xbff80000}},
};

static void print(const char *name, const void *p, int size) {
  printf("%s ", name);
  while (size--) printf("%02x", ((const unsigned char *)p)[size]);
  puts("");
}
#define SHOW(...) { __typeof__(__VA_ARGS__) result = __VA_ARGS__; print(#__VA_ARGS__, &result, sizeof result); }
#define I(name) SHOW(_mm_##name(i, j))
#define F(name) SHOW(_mm_##name##_ps(s, t)) SHOW(_mm_##name##_pd(d, e))
#define L(name) F(name) SHOW(_mm_##name##_ss(s, t)) SHOW(_mm_##name##_sd(d, e))
#define C(name) L(cmp##name) SHOW(_mm_comi##name##_ss(s, t)) SHOW(_mm_ucomi##name##_sd(d, e))
#define W(name) I(name##_epi8) I(name##_epi16) I(name##_epi32)
#define S(name) W(name) I(name##_epi64) I(name##s_epi8) I(name##s_epi16) I(name##s_epu8) I(name##s_epu16)
#define SHIFT(name, lanes) I(name##_##lanes) SHOW(_mm_##name##i_##lanes(i, 5)) SHOW(_mm_##name##i_##lanes(i, 40))

static void floats(__m128 s, __m128 t, __m128d d, __m128d e) {
  L(add) L(sub) L(mul) L(div) L(min) L(max) F(and) F(or) F(xor) F(andnot) F(unpacklo) F(unpackhi)
  C(eq) C(neq) C(lt) C(le) C(gt) C(ge) L(cmpnlt) L(cmpnle) L(cmpngt) L(cmpnge) L(cmpord) L(cmpunord)
  SHOW(_mm_sqrt_ps(s)) SHOW(_mm_rsqrt_ss(s)) SHOW(_mm_rcp_ps(s)) SHOW(_mm_sqrt_pd(d)) SHOW(_mm_sqrt_sd(d, e))
  SHOW(_mm_shuffle_ps(s, t, _MM_SHUFFLE(0, 3, 1, 2))) SHOW(_mm_shuffle_pd(d, e, _MM_SHUFFLE2(0, 1)))
  SHOW(_mm_movehl_ps(s, t)) SHOW(_mm_movelh_ps(s, t)) SHOW(_mm_move_ss(s, t)) SHOW(_mm_movemask_ps(s)) SHOW(_mm_movemask_pd(d))
  SHOW(_mm_cvtps_epi32(s)) SHOW(_mm_cvttps_epi32(s)) SHOW(_mm_cvtpd_epi32(d)) SHOW(_mm_cvttpd_epi32(d)) SHOW(_mm_cvtps_pd(s))
  SHOW(_mm_cvtpd_ps(d)) SHOW(_mm_cvtss_sd(d, s)) SHOW(_mm_cvtsd_ss(s, d)) SHOW(_mm_cvtss_si32(s)) SHOW(_mm_cvttsd_si64(d))
  SHOW(_mm_cvtsi32_ss(s, -7)) SHOW(_mm_cvtss_f32(s))
  __m128 u = _mm_castpd_ps(d), v = _mm_castpd_ps(e);
  _MM_TRANSPOSE4_PS(s, t, u, v);
  SHOW(s) SHOW(t) SHOW(u) SHOW(v)
}

static void integers(__m128i i, __m128i j) {
  S(add) S(sub) W(cmpeq) W(cmplt) W(cmpgt) W(unpacklo) W(unpackhi) I(unpacklo_epi64) I(unpackhi_epi64) I(andnot_si128)
  I(mullo_epi16) I(mulhi_epi16) I(mulhi_epu16) I(mul_epu32) I(madd_epi16) I(avg_epu8) I(avg_epu16) I(sad_epu8)
  I(min_epu8) I(max_epu8) I(min_epi16) I(max_epi16) I(packs_epi16) I(packs_epi32) I(packus_epi16)
  SHIFT(sll, epi16) SHIFT(sll, epi32) SHIFT(sll, epi64) SHIFT(srl, epi16) SHIFT(srl, epi32) SHIFT(srl, epi64) SHIFT(sra, epi16) SHIFT(sra, epi32)
  SHOW(_mm_slli_si128(i, 3)) SHOW(_mm_srli_si128(i, 5)) SHOW(_mm_shuffle_epi32(i, 0x1e)) SHOW(_mm_shufflelo_epi16(i, 0x1e))
  SHOW(_mm_shufflehi_epi16(i, 0x1e)) SHOW(_mm_insert_epi16(i, -2, 6)) SHOW(_mm_extract_epi16(i, 3)) SHOW(_mm_movemask_epi8(i))
  SHOW(_mm_cvtepi32_ps(i)) SHOW(_mm_cvtepi32_pd(i)) SHOW(_mm_cvtsi128_si32(i)) SHOW(_mm_move_epi64(i))
}

int main(void) {
  for (int n = 0; n < 4; n++) {
    floats(inputs[n].s, inputs[n ^ 1].s, inputs[n].d, inputs[n ^ 1].d);
    integers(inputs[n].i, inputs[3 - n].i);
  }
  char *p = _mm_malloc(64, 64);
  SHOW((long)p % 64)
  _mm_store_si128((__m128i *)p, _mm_set_epi8(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16));
  _mm_stream_ps((float *)p + 4, _mm_set_ps(1, 2, 3, 4));
  _mm_storel_epi64((__m128i *)(p + 9), _mm_setr_epi16(1, 2, 3, 4, 5, 6, 7, 8));
  _mm_sfence();
  SHOW(_mm_loadu_si128((__m128i *)(p + 3))) SHOW(_mm_loadl_epi64((__m128i *)(p + 1))) SHOW(_mm_load1_ps((float *)p + 5))
  SHOW(_mm_loadh_pd(_mm_set1_pd(-0.0), (double *)p)) SHOW(_mm_cvtsi32_si128(-1))
  _mm_free(p);
  _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
  SHOW(_MM_GET_FLUSH_ZERO_MODE())
}
