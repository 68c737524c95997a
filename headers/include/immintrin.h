// AVX, AVX2, FMA, F16C and SHA, with all that came before them.
#pragma once

#include "smmintrin.h"
#include "wmmintrin.h"

#define _CMP_EQ_OQ 0
#define _CMP_LT_OS 1
#define _CMP_LE_OS 2
#define _CMP_UNORD_Q 3
#define _CMP_NEQ_UQ 4
#define _CMP_NLT_US 5
#define _CMP_NLE_US 6
#define _CMP_ORD_Q 7
#define _CMP_EQ_UQ 8
#define _CMP_NGE_US 9
#define _CMP_NGT_US 10
#define _CMP_FALSE_OQ 11
#define _CMP_NEQ_OQ 12
#define _CMP_GE_OS 13
#define _CMP_GT_OS 14
#define _CMP_TRUE_UQ 15
#define _CMP_EQ_OS 16
#define _CMP_LT_OQ 17
#define _CMP_LE_OQ 18
#define _CMP_UNORD_S 19
#define _CMP_NEQ_US 20
#define _CMP_NLT_UQ 21
#define _CMP_NLE_UQ 22
#define _CMP_ORD_S 23
#define _CMP_EQ_US 24
#define _CMP_NGE_UQ 25
#define _CMP_NGT_UQ 26
#define _CMP_FALSE_OS 27
#define _CMP_NEQ_OS 28
#define _CMP_GE_OQ 29
#define _CMP_GT_OQ 30
#define _CMP_TRUE_US 31
#define _mm_cmp_ps(a, b, test) __builtin_ia32_cmpps((__m128)(a), (__m128)(b), test)
#define _mm_cmp_pd(a, b, test) __builtin_ia32_cmppd((__m128d)(a), (__m128d)(b), test)
#define _mm_cmp_ss(a, b, test) __builtin_ia32_cmpss((__m128)(a), (__m128)(b), test)
#define _mm_cmp_sd(a, b, test) __builtin_ia32_cmpsd((__m128d)(a), (__m128d)(b), test)
#define _mm256_cmp_ps(a, b, test) __builtin_ia32_cmpps256((__m256)(a), (__m256)(b), test)
#define _mm256_cmp_pd(a, b, test) __builtin_ia32_cmppd256((__m256d)(a), (__m256d)(b), test)

#define _mm256_round_ps(a, mode) __builtin_ia32_roundps256((__m256)(a), mode)
#define _mm256_round_pd(a, mode) __builtin_ia32_roundpd256((__m256d)(a), mode)
#define _mm256_dp_ps(a, b, lanes) __builtin_ia32_dpps256((__m256)(a), (__m256)(b), lanes)
#define _mm256_mpsadbw_epu8(a, b, offsets) ((__m256i)__builtin_ia32_mpsadbw256((__v32qi)(a), (__v32qi)(b), offsets))
#define _mm_cvtps_ph(a, mode) ((__m128i)__builtin_ia32_vcvtps2ph((__m128)(a), mode))
#define _mm256_cvtps_ph(a, mode) ((__m128i)__builtin_ia32_vcvtps2ph256((__m256)(a), mode))
#define _cvtss_sh(x, mode) ((unsigned short)__builtin_ia32_vcvtps2ph(_mm_set_ss(x), mode)[0])
#define _mm_sha1rnds4_epu32(a, b, round) ((__m128i)__builtin_ia32_sha1rnds4((__v4si)(a), (__v4si)(b), round))
#define _XCR_XFEATURE_ENABLED_MASK 0

#define __gocc_masked_gather(builtin, T, others, base, offsets, mask, scale) \
  ((T)__builtin_ia32_gather##builtin((T)(others), base, offsets, (T)(mask), scale))
#define __gocc_gather(builtin, T, prefix, base, offsets, scale) \
  __gocc_masked_gather(builtin, T, prefix##set1_epi32(0), base, offsets, prefix##set1_epi32(-1), scale)
#define _mm_i32gather_ps(...) __gocc_gather(d_ps, __m128, _mm_, __VA_ARGS__)
#define _mm_i32gather_pd(...) __gocc_gather(d_pd, __m128d, _mm_, __VA_ARGS__)
#define _mm_i32gather_epi32(...) __gocc_gather(d_d, __m128i, _mm_, __VA_ARGS__)
#define _mm_i32gather_epi64(...) __gocc_gather(d_q, __m128i, _mm_, __VA_ARGS__)
#define _mm_i64gather_ps(...) __gocc_gather(q_ps, __m128, _mm_, __VA_ARGS__)
#define _mm_i64gather_pd(...) __gocc_gather(q_pd, __m128d, _mm_, __VA_ARGS__)
#define _mm_i64gather_epi32(...) __gocc_gather(q_d, __m128i, _mm_, __VA_ARGS__)
#define _mm_i64gather_epi64(...) __gocc_gather(q_q, __m128i, _mm_, __VA_ARGS__)
#define _mm256_i32gather_ps(...) __gocc_gather(d_ps256, __m256, _mm256_, __VA_ARGS__)
#define _mm256_i32gather_pd(...) __gocc_gather(d_pd256, __m256d, _mm256_, __VA_ARGS__)
#define _mm256_i32gather_epi32(...) __gocc_gather(d_d256, __m256i, _mm256_, __VA_ARGS__)
#define _mm256_i32gather_epi64(...) __gocc_gather(d_q256, __m256i, _mm256_, __VA_ARGS__)
#define _mm256_i64gather_ps(...) __gocc_gather(q_ps256, __m128, _mm_, __VA_ARGS__)
#define _mm256_i64gather_pd(...) __gocc_gather(q_pd256, __m256d, _mm256_, __VA_ARGS__)
#define _mm256_i64gather_epi32(...) __gocc_gather(q_d256, __m128i, _mm_, __VA_ARGS__)
#define _mm256_i64gather_epi64(...) __gocc_gather(q_q256, __m256i, _mm256_, __VA_ARGS__)
#define _mm_mask_i32gather_ps(...) __gocc_masked_gather(d_ps, __m128, __VA_ARGS__)
#define _mm_mask_i32gather_pd(...) __gocc_masked_gather(d_pd, __m128d, __VA_ARGS__)
#define _mm_mask_i32gather_epi32(...) __gocc_masked_gather(d_d, __m128i, __VA_ARGS__)
#define _mm_mask_i32gather_epi64(...) __gocc_masked_gather(d_q, __m128i, __VA_ARGS__)
#define _mm_mask_i64gather_ps(...) __gocc_masked_gather(q_ps, __m128, __VA_ARGS__)
#define _mm_mask_i64gather_pd(...) __gocc_masked_gather(q_pd, __m128d, __VA_ARGS__)
#define _mm_mask_i64gather_epi32(...) __gocc_masked_gather(q_d, __m128i, __VA_ARGS__)
#define _mm_mask_i64gather_epi64(...) __gocc_masked_gather(q_q, __m128i, __VA_ARGS__)
#define _mm256_mask_i32gather_ps(...) __gocc_masked_gather(d_ps256, __m256, __VA_ARGS__)
#define _mm256_mask_i32gather_pd(...) __gocc_masked_gather(d_pd256, __m256d, __VA_ARGS__)
#define _mm256_mask_i32gather_epi32(...) __gocc_masked_gather(d_d256, __m256i, __VA_ARGS__)
#define _mm256_mask_i32gather_epi64(...) __gocc_masked_gather(d_q256, __m256i, __VA_ARGS__)
#define _mm256_mask_i64gather_ps(...) __gocc_masked_gather(q_ps256, __m128, __VA_ARGS__)
#define _mm256_mask_i64gather_pd(...) __gocc_masked_gather(q_pd256, __m256d, __VA_ARGS__)
#define _mm256_mask_i64gather_epi32(...) __gocc_masked_gather(q_d256, __m128i, __VA_ARGS__)
#define _mm256_mask_i64gather_epi64(...) __gocc_masked_gather(q_q256, __m256i, __VA_ARGS__)
