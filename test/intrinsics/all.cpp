// Prints a line for each intrinsic of the host whose results follow from its arguments.
#include "harness.h"

static void bits() {
  TRY(__andn_u32) TRY(__andn_u64) TRY(__bextr_u32) TRY(__bextr_u64) TRY(__blsi_u32) TRY(__blsi_u64) TRY(__blsmsk_u32)
  TRY(__blsmsk_u64) TRY(__blsr_u32) TRY(__blsr_u64) TRY_WITH(__bsfd, long long, int, note(__bsfd(a | 256)))
  TRY_WITH(__bsfq, long long, int, note(__bsfq(a | 256))) TRY_WITH(__bsrd, long long, int, note(__bsrd(a | 256)))
  TRY_WITH(__bsrq, long long, int, note(__bsrq(a | 256))) TRY(__bswapd) TRY(__bswapq) TRY(__crc32b) TRY(__crc32d)
  TRY(__crc32q) TRY(__crc32w) TRY_ONE(__lzcnt16, long long) TRY(__lzcnt32) TRY_ONE(__lzcnt64, long long)
  TRY(__popcntd) TRY(__popcntq) TRY(__rolb) TRY(__rold) TRY(__rolq) TRY(__rolw) TRY(__rorb) TRY(__rord) TRY(__rorq)
  TRY(__rorw) TRY(__tzcnt_u16) TRY(__tzcnt_u32) TRY(__tzcnt_u64) TRY(_addcarry_u32) TRY(_addcarry_u64) TRY(_andn_u32)
  TRY(_andn_u64) TRY(_bextr2_u32) TRY(_bextr2_u64) TRY(_bextr_u32) TRY(_bextr_u64)
  TRY_WITH(_bit_scan_forward, long long, int, note(_bit_scan_forward(a | 256)))
  TRY_WITH(_bit_scan_reverse, long long, int, note(_bit_scan_reverse(a | 256))) TRY(_blsi_u32) TRY(_blsi_u64)
  TRY(_blsmsk_u32) TRY(_blsmsk_u64) TRY(_blsr_u32) TRY(_blsr_u64) TRY(_bswap) TRY_ONE(_bswap64, long long)
  TRY(_bzhi_u32) TRY(_bzhi_u64) TRY(_castf32_u32) TRY(_castf64_u64) TRY(_castu32_f32) TRY(_castu64_f64)
  TRY(_loadbe_i16) TRY(_loadbe_i32) TRY(_loadbe_i64) TRY_TWO(_lrotl, unsigned long, int)
  TRY_TWO(_lrotr, unsigned long, int) TRY(_lzcnt_u32) TRY(_lzcnt_u64) TRY(_mm_crc32_u16) TRY(_mm_crc32_u32)
  TRY(_mm_crc32_u64) TRY(_mm_crc32_u8) TRY(_mm_popcnt_u32) TRY(_mm_popcnt_u64) TRY(_mm_tzcnt_32) TRY(_mm_tzcnt_64)
  TRY(_mulx_u32) TRY(_mulx_u64) TRY(_pdep_u32) TRY(_pdep_u64) TRY(_pext_u32) TRY(_pext_u64)
  TRY_ONE(_popcnt32, long long) TRY_ONE(_popcnt64, long long) TRY_TWO(_rotl, unsigned long, int)
  TRY_TWO(_rotr, unsigned long, int) TRY_TWO(_rotwl, unsigned long, int) TRY_TWO(_rotwr, unsigned long, int)
  TRY(_storebe_i16) TRY(_storebe_i32) TRY(_storebe_i64) TRY(_subborrow_u32) TRY(_subborrow_u64) TRY(_tzcnt_u16)
  TRY(_tzcnt_u32) TRY(_tzcnt_u64)
}

static void adx() {
#ifdef __ADX__
  TRY(_addcarryx_u32) TRY(_addcarryx_u64)
#endif
}

static void conversions() {
  TRY(_cvtsh_ss) TRY(_mm256_cvtepi16_epi32) TRY(_mm256_cvtepi16_epi64) TRY(_mm256_cvtepi32_epi64)
  TRY(_mm256_cvtepi32_pd) TRY(_mm256_cvtepi32_ps) TRY(_mm256_cvtepi8_epi16) TRY(_mm256_cvtepi8_epi32)
  TRY(_mm256_cvtepi8_epi64) TRY(_mm256_cvtepu16_epi32) TRY(_mm256_cvtepu16_epi64) TRY(_mm256_cvtepu32_epi64)
  TRY(_mm256_cvtepu8_epi16) TRY(_mm256_cvtepu8_epi32) TRY(_mm256_cvtepu8_epi64) TRY(_mm256_cvtpd_epi32)
  TRY(_mm256_cvtpd_ps) TRY(_mm256_cvtph_ps) TRY(_mm256_cvtps_epi32) TRY(_mm256_cvtps_pd) TRY(_mm256_cvtsd_f64)
  TRY(_mm256_cvtsi256_si32) TRY(_mm256_cvtss_f32) TRY(_mm256_cvttpd_epi32) TRY(_mm256_cvttps_epi32) TRY(_mm_cvt_si2ss)
  TRY(_mm_cvt_ss2si) TRY(_mm_cvtepi16_epi32) TRY(_mm_cvtepi16_epi64) TRY(_mm_cvtepi32_epi64) TRY(_mm_cvtepi32_pd)
  TRY(_mm_cvtepi32_ps) TRY(_mm_cvtepi8_epi16) TRY(_mm_cvtepi8_epi32) TRY(_mm_cvtepi8_epi64) TRY(_mm_cvtepu16_epi32)
  TRY(_mm_cvtepu16_epi64) TRY(_mm_cvtepu32_epi64) TRY(_mm_cvtepu8_epi16) TRY(_mm_cvtepu8_epi32) TRY(_mm_cvtepu8_epi64)
  TRY(_mm_cvtpd_epi32) TRY(_mm_cvtpd_ps) TRY(_mm_cvtph_ps) TRY(_mm_cvtps_epi32) TRY(_mm_cvtps_pd) TRY(_mm_cvtsd_f64)
  TRY(_mm_cvtsd_si32) TRY(_mm_cvtsd_si64) TRY(_mm_cvtsd_ss) TRY(_mm_cvtsi128_si32) TRY(_mm_cvtsi128_si64)
  TRY(_mm_cvtsi32_sd) TRY(_mm_cvtsi32_si128) TRY(_mm_cvtsi32_ss) TRY(_mm_cvtsi64_sd) TRY(_mm_cvtsi64_si128)
  TRY(_mm_cvtsi64_ss) TRY(_mm_cvtss_f32) TRY(_mm_cvtss_sd) TRY(_mm_cvtss_si32) TRY(_mm_cvtss_si64) TRY(_mm_cvtt_ss2si)
  TRY(_mm_cvttpd_epi32) TRY(_mm_cvttps_epi32) TRY(_mm_cvttsd_si32) TRY(_mm_cvttsd_si64) TRY(_mm_cvttss_si32)
  TRY(_mm_cvttss_si64)
}

static void integers() {
  TRY(_mm256_abs_epi16) TRY(_mm256_abs_epi32) TRY(_mm256_abs_epi8) TRY(_mm256_add_epi16) TRY(_mm256_add_epi32)
  TRY(_mm256_add_epi64) TRY(_mm256_add_epi8) TRY(_mm256_adds_epi16) TRY(_mm256_adds_epi8) TRY(_mm256_adds_epu16)
  TRY(_mm256_adds_epu8) TRY(_mm256_and_si256) TRY(_mm256_andnot_si256) TRY(_mm256_avg_epu16) TRY(_mm256_avg_epu8)
  TRY(_mm256_cmpeq_epi16) TRY(_mm256_cmpeq_epi32) TRY(_mm256_cmpeq_epi64) TRY(_mm256_cmpeq_epi8)
  TRY(_mm256_cmpgt_epi16) TRY(_mm256_cmpgt_epi32) TRY(_mm256_cmpgt_epi64) TRY(_mm256_cmpgt_epi8)
  TRY(_mm256_hadd_epi16) TRY(_mm256_hadd_epi32) TRY(_mm256_hadds_epi16) TRY(_mm256_hsub_epi16) TRY(_mm256_hsub_epi32)
  TRY(_mm256_hsubs_epi16) TRY(_mm256_madd_epi16) TRY(_mm256_maddubs_epi16) TRY(_mm256_max_epi16) TRY(_mm256_max_epi32)
  TRY(_mm256_max_epi8) TRY(_mm256_max_epu16) TRY(_mm256_max_epu32) TRY(_mm256_max_epu8) TRY(_mm256_min_epi16)
  TRY(_mm256_min_epi32) TRY(_mm256_min_epi8) TRY(_mm256_min_epu16) TRY(_mm256_min_epu32) TRY(_mm256_min_epu8)
  TRY(_mm256_movemask_epi8) TRY(_mm256_mul_epi32) TRY(_mm256_mul_epu32) TRY(_mm256_mulhi_epi16)
  TRY(_mm256_mulhi_epu16) TRY(_mm256_mulhrs_epi16) TRY(_mm256_mullo_epi16) TRY(_mm256_mullo_epi32)
  TRY(_mm256_or_si256) TRY(_mm256_packs_epi16) TRY(_mm256_packs_epi32) TRY(_mm256_packus_epi16)
  TRY(_mm256_packus_epi32) TRY(_mm256_sad_epu8) TRY(_mm256_shuffle_epi8) TRY(_mm256_sign_epi16) TRY(_mm256_sign_epi32)
  TRY(_mm256_sign_epi8) TRY(_mm256_sll_epi16) TRY(_mm256_sll_epi32) TRY(_mm256_sll_epi64) TRY(_mm256_slli_epi16)
  TRY(_mm256_slli_epi32) TRY(_mm256_slli_epi64) TRY(_mm256_sllv_epi32) TRY(_mm256_sllv_epi64) TRY(_mm256_sra_epi16)
  TRY(_mm256_sra_epi32) TRY(_mm256_srai_epi16) TRY(_mm256_srai_epi32) TRY(_mm256_srav_epi32) TRY(_mm256_srl_epi16)
  TRY(_mm256_srl_epi32) TRY(_mm256_srl_epi64) TRY(_mm256_srli_epi16) TRY(_mm256_srli_epi32) TRY(_mm256_srli_epi64)
  TRY(_mm256_srlv_epi32) TRY(_mm256_srlv_epi64) TRY(_mm256_sub_epi16) TRY(_mm256_sub_epi32) TRY(_mm256_sub_epi64)
  TRY(_mm256_sub_epi8) TRY(_mm256_subs_epi16) TRY(_mm256_subs_epi8) TRY(_mm256_subs_epu16) TRY(_mm256_subs_epu8)
  TRY(_mm256_testc_si256) TRY(_mm256_testnzc_si256) TRY(_mm256_testz_si256) TRY(_mm256_xor_si256) TRY(_mm_abs_epi16)
  TRY(_mm_abs_epi32) TRY(_mm_abs_epi8) TRY(_mm_add_epi16) TRY(_mm_add_epi32) TRY(_mm_add_epi64) TRY(_mm_add_epi8)
  TRY(_mm_adds_epi16) TRY(_mm_adds_epi8) TRY(_mm_adds_epu16) TRY(_mm_adds_epu8) TRY(_mm_aesdec_si128)
  TRY(_mm_aesdeclast_si128) TRY(_mm_aesenc_si128) TRY(_mm_aesenclast_si128) TRY(_mm_aesimc_si128) TRY(_mm_and_si128)
  TRY(_mm_andnot_si128) TRY(_mm_avg_epu16) TRY(_mm_avg_epu8) TRY(_mm_cmpeq_epi16) TRY(_mm_cmpeq_epi32)
  TRY(_mm_cmpeq_epi64) TRY(_mm_cmpeq_epi8) TRY(_mm_cmpgt_epi16) TRY(_mm_cmpgt_epi32) TRY(_mm_cmpgt_epi64)
  TRY(_mm_cmpgt_epi8) TRY(_mm_cmplt_epi16) TRY(_mm_cmplt_epi32) TRY(_mm_cmplt_epi8) TRY(_mm_hadd_epi16)
  TRY(_mm_hadd_epi32) TRY(_mm_hadds_epi16) TRY(_mm_hsub_epi16) TRY(_mm_hsub_epi32) TRY(_mm_hsubs_epi16)
  TRY(_mm_madd_epi16) TRY(_mm_maddubs_epi16) TRY(_mm_max_epi16) TRY(_mm_max_epi32) TRY(_mm_max_epi8)
  TRY(_mm_max_epu16) TRY(_mm_max_epu32) TRY(_mm_max_epu8) TRY(_mm_min_epi16) TRY(_mm_min_epi32) TRY(_mm_min_epi8)
  TRY(_mm_min_epu16) TRY(_mm_min_epu32) TRY(_mm_min_epu8) TRY(_mm_minpos_epu16) TRY(_mm_movemask_epi8)
  TRY(_mm_mul_epi32) TRY(_mm_mul_epu32) TRY(_mm_mulhi_epi16) TRY(_mm_mulhi_epu16) TRY(_mm_mulhrs_epi16)
  TRY(_mm_mullo_epi16) TRY(_mm_mullo_epi32) TRY(_mm_or_si128) TRY(_mm_packs_epi16) TRY(_mm_packs_epi32)
  TRY(_mm_packus_epi16) TRY(_mm_packus_epi32) TRY(_mm_sad_epu8) TRY(_mm_shuffle_epi8) TRY(_mm_sign_epi16)
  TRY(_mm_sign_epi32) TRY(_mm_sign_epi8) TRY(_mm_sll_epi16) TRY(_mm_sll_epi32) TRY(_mm_sll_epi64) TRY(_mm_slli_epi16)
  TRY(_mm_slli_epi32) TRY(_mm_slli_epi64) TRY(_mm_sllv_epi32) TRY(_mm_sllv_epi64) TRY(_mm_sra_epi16)
  TRY(_mm_sra_epi32) TRY(_mm_srai_epi16) TRY(_mm_srai_epi32) TRY(_mm_srav_epi32) TRY(_mm_srl_epi16) TRY(_mm_srl_epi32)
  TRY(_mm_srl_epi64) TRY(_mm_srli_epi16) TRY(_mm_srli_epi32) TRY(_mm_srli_epi64) TRY(_mm_srlv_epi32)
  TRY(_mm_srlv_epi64) TRY(_mm_sub_epi16) TRY(_mm_sub_epi32) TRY(_mm_sub_epi64) TRY(_mm_sub_epi8) TRY(_mm_subs_epi16)
  TRY(_mm_subs_epi8) TRY(_mm_subs_epu16) TRY(_mm_subs_epu8) TRY_ONE(_mm_test_all_ones, __m128i)
  TRY_TWO(_mm_test_all_zeros, __m128i, __m128i) TRY_TWO(_mm_test_mix_ones_zeros, __m128i, __m128i)
  TRY(_mm_testc_si128) TRY(_mm_testnzc_si128) TRY(_mm_testz_si128) TRY(_mm_xor_si128)
}

static void floats() {
  TRY(_mm256_add_pd) TRY(_mm256_add_ps) TRY(_mm256_addsub_pd) TRY(_mm256_addsub_ps) TRY(_mm256_and_pd)
  TRY(_mm256_and_ps) TRY(_mm256_andnot_pd) TRY(_mm256_andnot_ps) TRY_ONE(_mm256_ceil_pd, __m256d)
  TRY_ONE(_mm256_ceil_ps, __m256) TRY(_mm256_div_pd) TRY(_mm256_div_ps) TRY_ONE(_mm256_floor_pd, __m256d)
  TRY_ONE(_mm256_floor_ps, __m256) TRY(_mm256_fmadd_pd) TRY(_mm256_fmadd_ps) TRY(_mm256_fmaddsub_pd)
  TRY(_mm256_fmaddsub_ps) TRY(_mm256_fmsub_pd) TRY(_mm256_fmsub_ps) TRY(_mm256_fmsubadd_pd) TRY(_mm256_fmsubadd_ps)
  TRY(_mm256_fnmadd_pd) TRY(_mm256_fnmadd_ps) TRY(_mm256_fnmsub_pd) TRY(_mm256_fnmsub_ps) TRY(_mm256_hadd_pd)
  TRY(_mm256_hadd_ps) TRY(_mm256_hsub_pd) TRY(_mm256_hsub_ps) TRY(_mm256_max_pd) TRY(_mm256_max_ps) TRY(_mm256_min_pd)
  TRY(_mm256_min_ps) TRY(_mm256_movemask_pd) TRY(_mm256_movemask_ps) TRY(_mm256_mul_pd) TRY(_mm256_mul_ps)
  TRY(_mm256_or_pd) TRY(_mm256_or_ps) TRY(_mm256_rcp_ps) TRY(_mm256_rsqrt_ps) TRY(_mm256_sqrt_pd) TRY(_mm256_sqrt_ps)
  TRY(_mm256_sub_pd) TRY(_mm256_sub_ps) TRY(_mm256_testc_pd) TRY(_mm256_testc_ps) TRY(_mm256_testnzc_pd)
  TRY(_mm256_testnzc_ps) TRY(_mm256_testz_pd) TRY(_mm256_testz_ps) TRY(_mm256_xor_pd) TRY(_mm256_xor_ps)
  TRY(_mm_add_pd) TRY(_mm_add_ps) TRY(_mm_add_sd) TRY(_mm_add_ss) TRY(_mm_addsub_pd) TRY(_mm_addsub_ps)
  TRY(_mm_and_pd) TRY(_mm_and_ps) TRY(_mm_andnot_pd) TRY(_mm_andnot_ps) TRY_ONE(_mm_ceil_pd, __m128d)
  TRY_ONE(_mm_ceil_ps, __m128) TRY_TWO(_mm_ceil_sd, __m128d, __m128d) TRY_TWO(_mm_ceil_ss, __m128, __m128)
  TRY(_mm_cmpeq_pd) TRY(_mm_cmpeq_ps) TRY(_mm_cmpeq_sd) TRY(_mm_cmpeq_ss) TRY(_mm_cmpge_pd) TRY(_mm_cmpge_ps)
  TRY(_mm_cmpge_sd) TRY(_mm_cmpge_ss) TRY(_mm_cmpgt_pd) TRY(_mm_cmpgt_ps) TRY(_mm_cmpgt_sd) TRY(_mm_cmpgt_ss)
  TRY(_mm_cmple_pd) TRY(_mm_cmple_ps) TRY(_mm_cmple_sd) TRY(_mm_cmple_ss) TRY(_mm_cmplt_pd) TRY(_mm_cmplt_ps)
  TRY(_mm_cmplt_sd) TRY(_mm_cmplt_ss) TRY(_mm_cmpneq_pd) TRY(_mm_cmpneq_ps) TRY(_mm_cmpneq_sd) TRY(_mm_cmpneq_ss)
  TRY(_mm_cmpnge_pd) TRY(_mm_cmpnge_ps) TRY(_mm_cmpnge_sd) TRY(_mm_cmpnge_ss) TRY(_mm_cmpngt_pd) TRY(_mm_cmpngt_ps)
  TRY(_mm_cmpngt_sd) TRY(_mm_cmpngt_ss) TRY(_mm_cmpnle_pd) TRY(_mm_cmpnle_ps) TRY(_mm_cmpnle_sd) TRY(_mm_cmpnle_ss)
  TRY(_mm_cmpnlt_pd) TRY(_mm_cmpnlt_ps) TRY(_mm_cmpnlt_sd) TRY(_mm_cmpnlt_ss) TRY(_mm_cmpord_pd) TRY(_mm_cmpord_ps)
  TRY(_mm_cmpord_sd) TRY(_mm_cmpord_ss) TRY(_mm_cmpunord_pd) TRY(_mm_cmpunord_ps) TRY(_mm_cmpunord_sd)
  TRY(_mm_cmpunord_ss) TRY(_mm_comieq_sd) TRY(_mm_comieq_ss) TRY(_mm_comige_sd) TRY(_mm_comige_ss) TRY(_mm_comigt_sd)
  TRY(_mm_comigt_ss) TRY(_mm_comile_sd) TRY(_mm_comile_ss) TRY(_mm_comilt_sd) TRY(_mm_comilt_ss) TRY(_mm_comineq_sd)
  TRY(_mm_comineq_ss) TRY(_mm_div_pd) TRY(_mm_div_ps) TRY(_mm_div_sd) TRY(_mm_div_ss) TRY_ONE(_mm_floor_pd, __m128d)
  TRY_ONE(_mm_floor_ps, __m128) TRY_TWO(_mm_floor_sd, __m128d, __m128d) TRY_TWO(_mm_floor_ss, __m128, __m128)
  TRY(_mm_fmadd_pd) TRY(_mm_fmadd_ps) TRY(_mm_fmadd_sd) TRY(_mm_fmadd_ss) TRY(_mm_fmaddsub_pd) TRY(_mm_fmaddsub_ps)
  TRY(_mm_fmsub_pd) TRY(_mm_fmsub_ps) TRY(_mm_fmsub_sd) TRY(_mm_fmsub_ss) TRY(_mm_fmsubadd_pd) TRY(_mm_fmsubadd_ps)
  TRY(_mm_fnmadd_pd) TRY(_mm_fnmadd_ps) TRY(_mm_fnmadd_sd) TRY(_mm_fnmadd_ss) TRY(_mm_fnmsub_pd) TRY(_mm_fnmsub_ps)
  TRY(_mm_fnmsub_sd) TRY(_mm_fnmsub_ss) TRY(_mm_hadd_pd) TRY(_mm_hadd_ps) TRY(_mm_hsub_pd) TRY(_mm_hsub_ps)
  TRY(_mm_max_pd) TRY(_mm_max_ps) TRY(_mm_max_sd) TRY(_mm_max_ss) TRY(_mm_min_pd) TRY(_mm_min_ps) TRY(_mm_min_sd)
  TRY(_mm_min_ss) TRY(_mm_move_sd) TRY(_mm_move_ss) TRY(_mm_movemask_pd) TRY(_mm_movemask_ps) TRY(_mm_mul_pd)
  TRY(_mm_mul_ps) TRY(_mm_mul_sd) TRY(_mm_mul_ss) TRY(_mm_or_pd) TRY(_mm_or_ps) TRY(_mm_rcp_ps) TRY(_mm_rcp_ss)
  TRY(_mm_rsqrt_ps) TRY(_mm_rsqrt_ss) TRY(_mm_sqrt_pd) TRY(_mm_sqrt_ps) TRY(_mm_sqrt_sd) TRY(_mm_sqrt_ss)
  TRY(_mm_sub_pd) TRY(_mm_sub_ps) TRY(_mm_sub_sd) TRY(_mm_sub_ss) TRY(_mm_testc_pd) TRY(_mm_testc_ps)
  TRY(_mm_testnzc_pd) TRY(_mm_testnzc_ps) TRY(_mm_testz_pd) TRY(_mm_testz_ps) TRY(_mm_ucomieq_sd) TRY(_mm_ucomieq_ss)
  TRY(_mm_ucomige_sd) TRY(_mm_ucomige_ss) TRY(_mm_ucomigt_sd) TRY(_mm_ucomigt_ss) TRY(_mm_ucomile_sd)
  TRY(_mm_ucomile_ss) TRY(_mm_ucomilt_sd) TRY(_mm_ucomilt_ss) TRY(_mm_ucomineq_sd) TRY(_mm_ucomineq_ss)
  TRY(_mm_xor_pd) TRY(_mm_xor_ps)
}

static void shuffles() {
  TRY_TWO_AND(_mm256_alignr_epi8, __m256i, __m256i, 255) TRY_TWO_AND(_mm256_blend_epi16, __m256i, __m256i, 255)
  TRY_TWO_AND(_mm256_blend_epi32, __m256i, __m256i, 255) TRY_TWO_AND(_mm256_blend_pd, __m256d, __m256d, 15)
  TRY_TWO_AND(_mm256_blend_ps, __m256, __m256, 255) TRY(_mm256_blendv_epi8) TRY(_mm256_blendv_pd)
  TRY(_mm256_blendv_ps) TRY(_mm256_broadcastb_epi8) TRY(_mm256_broadcastd_epi32) TRY(_mm256_broadcastq_epi64)
  TRY(_mm256_broadcastsd_pd) TRY(_mm256_broadcastss_ps) TRY(_mm256_broadcastw_epi16)
  TRY_ONE_AND(_mm256_bslli_epi128, __m256i, 255) TRY_ONE_AND(_mm256_bsrli_epi128, __m256i, 255)
  TRY_ONE_AND(_mm256_extract_epi16, __m256i, 15) TRY_ONE_AND(_mm256_extract_epi32, __m256i, 7)
  TRY_ONE_AND(_mm256_extract_epi64, __m256i, 3) TRY_ONE_AND(_mm256_extract_epi8, __m256i, 31)
  TRY_ONE_AND(_mm256_extractf128_pd, __m256d, 1) TRY_ONE_AND(_mm256_extractf128_ps, __m256, 1)
  TRY_ONE_AND(_mm256_extractf128_si256, __m256i, 1) TRY_ONE_AND(_mm256_extracti128_si256, __m256i, 1)
  TRY_TWO_AND(_mm256_insert_epi16, __m256i, long long, 15) TRY_TWO_AND(_mm256_insert_epi32, __m256i, long long, 7)
  TRY_TWO_AND(_mm256_insert_epi64, __m256i, long long, 3) TRY_TWO_AND(_mm256_insert_epi8, __m256i, long long, 31)
  TRY_TWO_AND(_mm256_insertf128_pd, __m256d, __m128d, 1) TRY_TWO_AND(_mm256_insertf128_ps, __m256, __m128, 1)
  TRY_TWO_AND(_mm256_insertf128_si256, __m256i, __m128i, 1) TRY_TWO_AND(_mm256_inserti128_si256, __m256i, __m128i, 1)
  TRY(_mm256_movedup_pd) TRY(_mm256_movehdup_ps) TRY(_mm256_moveldup_ps)
  TRY_TWO_AND(_mm256_permute2f128_pd, __m256d, __m256d, 255) TRY_TWO_AND(_mm256_permute2f128_ps, __m256, __m256, 255)
  TRY_TWO_AND(_mm256_permute2f128_si256, __m256i, __m256i, 255)
  TRY_TWO_AND(_mm256_permute2x128_si256, __m256i, __m256i, 255) TRY_ONE_AND(_mm256_permute4x64_epi64, __m256i, 255)
  TRY_ONE_AND(_mm256_permute4x64_pd, __m256d, 255) TRY_ONE_AND(_mm256_permute_pd, __m256d, 15)
  TRY_ONE_AND(_mm256_permute_ps, __m256, 255) TRY(_mm256_permutevar8x32_epi32) TRY(_mm256_permutevar8x32_ps)
  TRY(_mm256_permutevar_pd) TRY(_mm256_permutevar_ps) TRY_ONE_AND(_mm256_shuffle_epi32, __m256i, 255)
  TRY_TWO_AND(_mm256_shuffle_pd, __m256d, __m256d, 15) TRY_TWO_AND(_mm256_shuffle_ps, __m256, __m256, 255)
  TRY_ONE_AND(_mm256_shufflehi_epi16, __m256i, 255) TRY_ONE_AND(_mm256_shufflelo_epi16, __m256i, 255)
  TRY_ONE_AND(_mm256_slli_si256, __m256i, 255) TRY_ONE_AND(_mm256_srli_si256, __m256i, 255) TRY(_mm256_unpackhi_epi16)
  TRY(_mm256_unpackhi_epi32) TRY(_mm256_unpackhi_epi64) TRY(_mm256_unpackhi_epi8) TRY(_mm256_unpackhi_pd)
  TRY(_mm256_unpackhi_ps) TRY(_mm256_unpacklo_epi16) TRY(_mm256_unpacklo_epi32) TRY(_mm256_unpacklo_epi64)
  TRY(_mm256_unpacklo_epi8) TRY(_mm256_unpacklo_pd) TRY(_mm256_unpacklo_ps)
  TRY_TWO_AND(_mm_alignr_epi8, __m128i, __m128i, 255) TRY_TWO_AND(_mm_blend_epi16, __m128i, __m128i, 255)
  TRY_TWO_AND(_mm_blend_epi32, __m128i, __m128i, 15) TRY_TWO_AND(_mm_blend_pd, __m128d, __m128d, 3)
  TRY_TWO_AND(_mm_blend_ps, __m128, __m128, 15) TRY(_mm_blendv_epi8) TRY(_mm_blendv_pd) TRY(_mm_blendv_ps)
  TRY(_mm_broadcastb_epi8) TRY(_mm_broadcastd_epi32) TRY(_mm_broadcastq_epi64) TRY(_mm_broadcastsd_pd)
  TRY(_mm_broadcastss_ps) TRY(_mm_broadcastw_epi16) TRY_ONE_AND(_mm_bslli_si128, __m128i, 255)
  TRY_ONE_AND(_mm_bsrli_si128, __m128i, 255) TRY_ONE_AND(_mm_extract_epi16, __m128i, 7)
  TRY_ONE_AND(_mm_extract_epi32, __m128i, 3) TRY_ONE_AND(_mm_extract_epi64, __m128i, 1)
  TRY_ONE_AND(_mm_extract_epi8, __m128i, 15) TRY_ONE_AND(_mm_extract_ps, __m128, 3)
  TRY_TWO_AND(_mm_insert_epi16, __m128i, long long, 7) TRY_TWO_AND(_mm_insert_epi32, __m128i, long long, 3)
  TRY_TWO_AND(_mm_insert_epi64, __m128i, long long, 1) TRY_TWO_AND(_mm_insert_epi8, __m128i, long long, 15)
  TRY_TWO_AND(_mm_insert_ps, __m128, __m128, 255) TRY(_mm_move_epi64) TRY(_mm_movedup_pd) TRY(_mm_movehdup_ps)
  TRY(_mm_movehl_ps) TRY(_mm_moveldup_ps) TRY(_mm_movelh_ps) TRY_ONE_AND(_mm_permute_pd, __m128d, 3)
  TRY_ONE_AND(_mm_permute_ps, __m128, 255) TRY(_mm_permutevar_pd) TRY(_mm_permutevar_ps)
  TRY_ONE_AND(_mm_shuffle_epi32, __m128i, 255) TRY_TWO_AND(_mm_shuffle_pd, __m128d, __m128d, 3)
  TRY_TWO_AND(_mm_shuffle_ps, __m128, __m128, 255) TRY_ONE_AND(_mm_shufflehi_epi16, __m128i, 255)
  TRY_ONE_AND(_mm_shufflelo_epi16, __m128i, 255) TRY_ONE_AND(_mm_slli_si128, __m128i, 255)
  TRY_ONE_AND(_mm_srli_si128, __m128i, 255) TRY(_mm_unpackhi_epi16) TRY(_mm_unpackhi_epi32) TRY(_mm_unpackhi_epi64)
  TRY(_mm_unpackhi_epi8) TRY(_mm_unpackhi_pd) TRY(_mm_unpackhi_ps) TRY(_mm_unpacklo_epi16) TRY(_mm_unpacklo_epi32)
  TRY(_mm_unpacklo_epi64) TRY(_mm_unpacklo_epi8) TRY(_mm_unpacklo_pd) TRY(_mm_unpacklo_ps)
}

static void accesses() {
  TRY(_mm256_broadcast_pd) TRY(_mm256_broadcast_ps) TRY(_mm256_broadcast_sd) TRY(_mm256_broadcast_ss)
  TRY(_mm256_lddqu_si256) TRY(_mm256_load_pd) TRY(_mm256_load_ps) TRY(_mm256_load_si256) TRY(_mm256_loadu2_m128)
  TRY(_mm256_loadu2_m128d) TRY(_mm256_loadu2_m128i) TRY(_mm256_loadu_pd) TRY(_mm256_loadu_ps) TRY(_mm256_loadu_si256)
  TRY(_mm256_maskload_epi32) TRY(_mm256_maskload_epi64) TRY(_mm256_maskload_pd) TRY(_mm256_maskload_ps)
  TRY(_mm256_maskstore_epi32) TRY(_mm256_maskstore_epi64) TRY(_mm256_maskstore_pd) TRY(_mm256_maskstore_ps)
  TRY(_mm256_store_pd) TRY(_mm256_store_ps) TRY(_mm256_store_si256) TRY(_mm256_storeu2_m128) TRY(_mm256_storeu2_m128d)
  TRY(_mm256_storeu2_m128i) TRY(_mm256_storeu_pd) TRY(_mm256_storeu_ps) TRY(_mm256_storeu_si256)
  TRY(_mm256_stream_load_si256) TRY(_mm256_stream_pd) TRY(_mm256_stream_ps) TRY(_mm256_stream_si256)
  TRY(_mm_broadcast_ss) TRY(_mm_lddqu_si128) TRY(_mm_load1_pd) TRY(_mm_load1_ps) TRY(_mm_load_pd)
  TRY_ONE(_mm_load_pd1, double *) TRY(_mm_load_ps) TRY_ONE(_mm_load_ps1, float *) TRY(_mm_load_sd) TRY(_mm_load_si128)
  TRY(_mm_load_ss) TRY_ONE(_mm_loaddup_pd, double *) TRY(_mm_loadh_pd) TRY(_mm_loadh_pi) TRY(_mm_loadl_epi64)
  TRY(_mm_loadl_pd) TRY(_mm_loadl_pi) TRY(_mm_loadr_pd) TRY(_mm_loadr_ps) TRY(_mm_loadu_pd) TRY(_mm_loadu_ps)
  TRY(_mm_loadu_si128) TRY(_mm_loadu_si16) TRY(_mm_loadu_si32) TRY(_mm_loadu_si64) TRY(_mm_maskload_epi32)
  TRY(_mm_maskload_epi64) TRY(_mm_maskload_pd) TRY(_mm_maskload_ps) TRY(_mm_maskmoveu_si128) TRY(_mm_maskstore_epi32)
  TRY(_mm_maskstore_epi64) TRY(_mm_maskstore_pd) TRY(_mm_maskstore_ps) TRY(_mm_store1_pd) TRY(_mm_store1_ps)
  TRY(_mm_store_pd) TRY(_mm_store_pd1) TRY(_mm_store_ps) TRY(_mm_store_ps1) TRY(_mm_store_sd) TRY(_mm_store_si128)
  TRY(_mm_store_ss) TRY(_mm_storeh_pd) TRY(_mm_storeh_pi) TRY(_mm_storel_epi64) TRY(_mm_storel_pd) TRY(_mm_storel_pi)
  TRY(_mm_storer_pd) TRY(_mm_storer_ps) TRY(_mm_storeu_pd) TRY(_mm_storeu_ps) TRY(_mm_storeu_si128)
  TRY(_mm_storeu_si16) TRY(_mm_storeu_si32) TRY(_mm_storeu_si64) TRY(_mm_stream_load_si128) TRY(_mm_stream_pd)
  TRY(_mm_stream_ps) TRY(_mm_stream_si128) TRY(_mm_stream_si32) TRY(_mm_stream_si64)
}

static void types() {
  TRY(_mm256_castpd256_pd128) TRY(_mm256_castpd_ps) TRY(_mm256_castpd_si256) TRY(_mm256_castps256_ps128)
  TRY(_mm256_castps_pd) TRY(_mm256_castps_si256) TRY(_mm256_castsi256_pd) TRY(_mm256_castsi256_ps)
  TRY(_mm256_castsi256_si128) TRY(_mm256_set1_epi16) TRY(_mm256_set1_epi32) TRY(_mm256_set1_epi64x)
  TRY(_mm256_set1_epi8) TRY(_mm256_set1_pd) TRY(_mm256_set1_ps) TRY(_mm256_set_epi16) TRY(_mm256_set_epi32)
  TRY(_mm256_set_epi64x) TRY(_mm256_set_epi8) TRY(_mm256_set_m128) TRY(_mm256_set_m128d) TRY(_mm256_set_m128i)
  TRY(_mm256_set_pd) TRY(_mm256_set_ps) TRY(_mm256_setr_epi16) TRY(_mm256_setr_epi32) TRY(_mm256_setr_epi8)
  TRY(_mm256_setr_m128) TRY(_mm256_setr_m128d) TRY(_mm256_setr_m128i) TRY(_mm256_setr_pd) TRY(_mm256_setr_ps)
  TRY(_mm256_setzero_pd) TRY(_mm256_setzero_ps) TRY(_mm256_setzero_si256) TRY(_mm256_zextpd128_pd256)
  TRY(_mm256_zextps128_ps256) TRY(_mm256_zextsi128_si256) TRY(_mm_castpd_ps) TRY(_mm_castpd_si128) TRY(_mm_castps_pd)
  TRY(_mm_castps_si128) TRY(_mm_castsi128_pd) TRY(_mm_castsi128_ps) TRY(_mm_set1_epi16) TRY(_mm_set1_epi32)
  TRY(_mm_set1_epi64x) TRY(_mm_set1_epi8) TRY(_mm_set1_pd) TRY(_mm_set1_pi16) TRY(_mm_set1_pi32) TRY(_mm_set1_pi8)
  TRY(_mm_set1_ps) TRY(_mm_set_epi16) TRY(_mm_set_epi32) TRY(_mm_set_epi64x) TRY(_mm_set_epi8) TRY(_mm_set_pd)
  TRY(_mm_set_pd1) TRY(_mm_set_pi16) TRY(_mm_set_pi32) TRY(_mm_set_pi8) TRY(_mm_set_ps) TRY(_mm_set_ps1)
  TRY(_mm_set_sd) TRY(_mm_set_ss) TRY(_mm_setr_epi16) TRY(_mm_setr_epi32) TRY(_mm_setr_epi8) TRY(_mm_setr_pd)
  TRY(_mm_setr_pi16) TRY(_mm_setr_pi32) TRY(_mm_setr_pi8) TRY(_mm_setr_ps) TRY(_mm_setzero_pd) TRY(_mm_setzero_ps)
  TRY(_mm_setzero_si128)
}

static void mmx() {
  TRY(_mm_abs_pi16) TRY(_mm_abs_pi32) TRY(_mm_abs_pi8) TRY(_mm_add_pi16) TRY(_mm_add_pi32) TRY(_mm_add_pi8)
  TRY(_mm_add_si64) TRY(_mm_adds_pi16) TRY(_mm_adds_pi8) TRY(_mm_adds_pu16) TRY(_mm_adds_pu8)
  TRY_TWO_AND(_mm_alignr_pi8, __m64, __m64, 255) TRY(_mm_and_si64) TRY(_mm_andnot_si64) TRY(_mm_avg_pu16)
  TRY(_mm_avg_pu8) TRY(_mm_cmpeq_pi16) TRY(_mm_cmpeq_pi32) TRY(_mm_cmpeq_pi8) TRY(_mm_cmpgt_pi16) TRY(_mm_cmpgt_pi32)
  TRY(_mm_cmpgt_pi8) TRY(_mm_cvt_pi2ps) TRY(_mm_cvt_ps2pi) TRY(_mm_cvtm64_si64) TRY(_mm_cvtpd_pi32)
  TRY(_mm_cvtpi16_ps) TRY(_mm_cvtpi32_pd) TRY(_mm_cvtpi32_ps) TRY(_mm_cvtpi32x2_ps) TRY(_mm_cvtpi8_ps)
  TRY(_mm_cvtps_pi16) TRY(_mm_cvtps_pi32) TRY(_mm_cvtps_pi8) TRY(_mm_cvtpu16_ps) TRY(_mm_cvtpu8_ps)
  TRY(_mm_cvtsi32_si64) TRY(_mm_cvtsi64_m64) TRY(_mm_cvtsi64_si32) TRY(_mm_cvtt_ps2pi) TRY(_mm_cvttpd_pi32)
  TRY(_mm_cvttps_pi32) TRY_ONE_AND(_mm_extract_pi16, __m64, 3) TRY(_mm_hadd_pi16) TRY(_mm_hadd_pi32)
  TRY(_mm_hadds_pi16) TRY(_mm_hsub_pi16) TRY(_mm_hsub_pi32) TRY(_mm_hsubs_pi16)
  TRY_TWO_AND(_mm_insert_pi16, __m64, long long, 3) TRY(_mm_madd_pi16) TRY(_mm_maddubs_pi16) TRY(_mm_maskmove_si64)
  TRY(_mm_max_pi16) TRY(_mm_max_pu8) TRY(_mm_min_pi16) TRY(_mm_min_pu8) TRY(_mm_movemask_pi8) TRY(_mm_movepi64_pi64)
  TRY(_mm_movpi64_epi64) TRY(_mm_mul_su32) TRY(_mm_mulhi_pi16) TRY(_mm_mulhi_pu16) TRY(_mm_mulhrs_pi16)
  TRY(_mm_mullo_pi16) TRY(_mm_or_si64) TRY(_mm_packs_pi16) TRY(_mm_packs_pi32) TRY(_mm_packs_pu16) TRY(_mm_sad_pu8)
  TRY(_mm_set1_epi64) TRY(_mm_set_epi64) TRY(_mm_setr_epi64) TRY(_mm_setzero_si64)
  TRY_ONE_AND(_mm_shuffle_pi16, __m64, 255) TRY(_mm_shuffle_pi8) TRY(_mm_sign_pi16) TRY(_mm_sign_pi32)
  TRY(_mm_sign_pi8) TRY(_mm_sll_pi16) TRY(_mm_sll_pi32) TRY(_mm_sll_si64) TRY(_mm_slli_pi16) TRY(_mm_slli_pi32)
  TRY(_mm_slli_si64) TRY(_mm_sra_pi16) TRY(_mm_sra_pi32) TRY(_mm_srai_pi16) TRY(_mm_srai_pi32) TRY(_mm_srl_pi16)
  TRY(_mm_srl_pi32) TRY(_mm_srl_si64) TRY(_mm_srli_pi16) TRY(_mm_srli_pi32) TRY(_mm_srli_si64) TRY(_mm_stream_pi)
  TRY(_mm_sub_pi16) TRY(_mm_sub_pi32) TRY(_mm_sub_pi8) TRY(_mm_sub_si64) TRY(_mm_subs_pi16) TRY(_mm_subs_pi8)
  TRY(_mm_subs_pu16) TRY(_mm_subs_pu8) TRY(_mm_unpackhi_pi16) TRY(_mm_unpackhi_pi32) TRY(_mm_unpackhi_pi8)
  TRY(_mm_unpacklo_pi16) TRY(_mm_unpacklo_pi32) TRY(_mm_unpacklo_pi8) TRY(_mm_xor_si64)
}

static void sha() {
#ifdef __SHA__
  TRY(_mm_sha1msg1_epu32) TRY(_mm_sha1msg2_epu32) TRY(_mm_sha1nexte_epu32) TRY(_mm_sha256msg1_epu32)
  TRY(_mm_sha256msg2_epu32) TRY(_mm_sha256rnds2_epu32) TRY_TWO_AND(_mm_sha1rnds4_epu32, __m128i, __m128i, 3)
#endif
}

static void macros() {
  TRY_ONE_AND(_mm_round_ps, __m128, 15) TRY_TWO_AND(_mm_cmp_ps, __m128, __m128, 31)
  TRY_TWO_AND(_mm_round_ss, __m128, __m128, 15) TRY_TWO_AND(_mm_cmp_ss, __m128, __m128, 31)
  TRY_TWO_AND(_mm_dp_ps, __m128, __m128, 255) TRY_ONE_AND(_mm_round_pd, __m128d, 15)
  TRY_TWO_AND(_mm_cmp_pd, __m128d, __m128d, 31) TRY_TWO_AND(_mm_round_sd, __m128d, __m128d, 15)
  TRY_TWO_AND(_mm_cmp_sd, __m128d, __m128d, 31) TRY_TWO_AND(_mm_dp_pd, __m128d, __m128d, 255)
  TRY_TWO_AND(_mm_mpsadbw_epu8, __m128i, __m128i, 255) TRY_ONE_AND(_mm_cvtps_ph, __m128, 3)
  TRY_GATHER(_mm_, i32gather_ps, __m128, float, __m128i, 0x1f0000001f)
  TRY_GATHER(_mm_, i32gather_pd, __m128d, double, __m128i, 0x1f0000001f)
  TRY_GATHER(_mm_, i32gather_epi32, __m128i, int, __m128i, 0x1f0000001f)
  TRY_GATHER(_mm_, i32gather_epi64, __m128i, long long, __m128i, 0x1f0000001f)
  TRY_GATHER(_mm_, i64gather_ps, __m128, float, __m128i, 0x1f)
  TRY_GATHER(_mm_, i64gather_pd, __m128d, double, __m128i, 0x1f)
  TRY_GATHER(_mm_, i64gather_epi32, __m128i, int, __m128i, 0x1f)
  TRY_GATHER(_mm_, i64gather_epi64, __m128i, long long, __m128i, 0x1f) TRY_ONE_AND(_mm256_round_ps, __m256, 15)
  TRY_TWO_AND(_mm256_cmp_ps, __m256, __m256, 31) TRY_TWO_AND(_mm256_dp_ps, __m256, __m256, 255)
  TRY_ONE_AND(_mm256_round_pd, __m256d, 15) TRY_TWO_AND(_mm256_cmp_pd, __m256d, __m256d, 31)
  TRY_TWO_AND(_mm256_mpsadbw_epu8, __m256i, __m256i, 255) TRY_ONE_AND(_mm256_cvtps_ph, __m256, 3)
  TRY_GATHER(_mm256_, i32gather_ps, __m256, float, __m256i, 0x1f0000001f)
  TRY_GATHER(_mm256_, i32gather_pd, __m256d, double, __m128i, 0x1f0000001f)
  TRY_GATHER(_mm256_, i32gather_epi32, __m256i, int, __m256i, 0x1f0000001f)
  TRY_GATHER(_mm256_, i32gather_epi64, __m256i, long long, __m128i, 0x1f0000001f)
  TRY_GATHER(_mm256_, i64gather_ps, __m128, float, __m256i, 0x1f)
  TRY_GATHER(_mm256_, i64gather_pd, __m256d, double, __m256i, 0x1f)
  TRY_GATHER(_mm256_, i64gather_epi32, __m128i, int, __m256i, 0x1f)
  TRY_GATHER(_mm256_, i64gather_epi64, __m256i, long long, __m256i, 0x1f)
  TRY_TWO_AND(_mm_cmpistrm, __m128i, __m128i, 127) TRY_LENGTHS(_mm_cmpestrm)
  TRY_TWO_AND(_mm_cmpistri, __m128i, __m128i, 127) TRY_LENGTHS(_mm_cmpestri)
  TRY_TWO_AND(_mm_cmpistra, __m128i, __m128i, 127) TRY_LENGTHS(_mm_cmpestra)
  TRY_TWO_AND(_mm_cmpistrc, __m128i, __m128i, 127) TRY_LENGTHS(_mm_cmpestrc)
  TRY_TWO_AND(_mm_cmpistro, __m128i, __m128i, 127) TRY_LENGTHS(_mm_cmpestro)
  TRY_TWO_AND(_mm_cmpistrs, __m128i, __m128i, 127) TRY_LENGTHS(_mm_cmpestrs)
  TRY_TWO_AND(_mm_cmpistrz, __m128i, __m128i, 127) TRY_LENGTHS(_mm_cmpestrz) TRY_ONE_AND(_cvtss_sh, float, 3)
  TRY_ONE_AND(_mm_aeskeygenassist_si128, __m128i, 255) TRY_TWO_AND(_mm_clmulepi64_si128, __m128i, __m128i, 0x11)
}

static void processor() {
  unsigned a, b, c, d;
  int isThere = __get_cpuid_count(7, 0, &a, &b, &c, &d);
  printf("cpuid %d %d %d\n", isThere, !!(b & bit_AVX2), __get_cpuid_max(0, nullptr) >= 7);
  __builtin_cpu_init();
  printf("supports %d %d %d %d\n", __builtin_cpu_supports("avx2"), __builtin_cpu_supports("avx512f"),
         __builtin_cpu_supports("sha"), __builtin_cpu_supports("x86-64-v3"));
  printf("is %d %d %d\n", __builtin_cpu_is("intel"), __builtin_cpu_is("amd"), __builtin_cpu_is("znver2"));
  unsigned long long before = __rdtsc();
  _mm_pause();
  _mm_lfence();
  _mm_prefetch((const char *)memory, _MM_HINT_T0);
  printf("time %d\n", __rdtscp(&a) > before);
  _MM_SET_ROUNDING_MODE(_MM_ROUND_UP);
  printf("state %x %d\n", _MM_GET_ROUNDING_MODE(), int(_xgetbv(0) & 6));
  void *aligned = _mm_malloc(10, 4096);
  printf("aligned %d\n", (size_t)aligned % 4096 == 0);
  _mm_free(aligned);
  TRY_WITH(_MM_TRANSPOSE4_PS, __m128, __m128, __m128 c = -a, d = -b; _MM_TRANSPOSE4_PS(a, b, c, d); note(a); note(d))
}

int main() {
  bits();
  adx();
  conversions();
  integers();
  floats();
  shuffles();
  accesses();
  types();
  mmx();
  sha();
  macros();
  processor();
}
