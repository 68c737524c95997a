// SSE4.1 and SSE4.2. An intrinsic whose instruction needs a constant is a macro.
#pragma once

#include "popcntintrin.h"
#include "xmmintrin.h"

#define _MM_FROUND_TO_NEAREST_INT 0
#define _MM_FROUND_TO_NEG_INF 1
#define _MM_FROUND_TO_POS_INF 2
#define _MM_FROUND_TO_ZERO 3
#define _MM_FROUND_CUR_DIRECTION 4
#define _MM_FROUND_RAISE_EXC 0
#define _MM_FROUND_NO_EXC 8
#define _MM_FROUND_NINT 0
#define _MM_FROUND_FLOOR 1
#define _MM_FROUND_CEIL 2
#define _MM_FROUND_TRUNC 3
#define _MM_FROUND_RINT 4
#define _MM_FROUND_NEARBYINT 12
#define _mm_round_ps(a, mode) __builtin_ia32_roundps((__m128)(a), mode)
#define _mm_round_pd(a, mode) __builtin_ia32_roundpd((__m128d)(a), mode)
#define _mm_round_ss(a, b, mode) __builtin_ia32_roundss((__m128)(a), (__m128)(b), mode)
#define _mm_round_sd(a, b, mode) __builtin_ia32_roundsd((__m128d)(a), (__m128d)(b), mode)

#define _mm_dp_ps(a, b, lanes) __builtin_ia32_dpps((__m128)(a), (__m128)(b), lanes)
#define _mm_dp_pd(a, b, lanes) __builtin_ia32_dppd((__m128d)(a), (__m128d)(b), lanes)
#define _mm_mpsadbw_epu8(a, b, offsets) ((__m128i)__builtin_ia32_mpsadbw128((__v16qi)(a), (__v16qi)(b), offsets))

#define _MM_MK_INSERTPS_NDX(from, to, cleared) ((from) << 6 | (to) << 4 | (cleared))
#define _MM_EXTRACT_FLOAT(to, a, index) ((void)((to) = ((__m128)(a))[(index) & 3]))
#define _MM_PICK_OUT_PS(a, index) _mm_insert_ps(_mm_setzero_ps(), a, _MM_MK_INSERTPS_NDX(index, 0, 0xe))

#define _SIDD_UBYTE_OPS 0x00
#define _SIDD_UWORD_OPS 0x01
#define _SIDD_SBYTE_OPS 0x02
#define _SIDD_SWORD_OPS 0x03
#define _SIDD_CMP_EQUAL_ANY 0x00
#define _SIDD_CMP_RANGES 0x04
#define _SIDD_CMP_EQUAL_EACH 0x08
#define _SIDD_CMP_EQUAL_ORDERED 0x0c
#define _SIDD_POSITIVE_POLARITY 0x00
#define _SIDD_NEGATIVE_POLARITY 0x10
#define _SIDD_MASKED_POSITIVE_POLARITY 0x20
#define _SIDD_MASKED_NEGATIVE_POLARITY 0x30
#define _SIDD_LEAST_SIGNIFICANT 0x00
#define _SIDD_MOST_SIGNIFICANT 0x40
#define _SIDD_BIT_MASK 0x00
#define _SIDD_UNIT_MASK 0x40
#define _mm_cmpistrm(a, b, mode) ((__m128i)__builtin_ia32_pcmpistrm128((__v16qi)(a), (__v16qi)(b), mode))
#define _mm_cmpistri(a, b, mode) __builtin_ia32_pcmpistri128((__v16qi)(a), (__v16qi)(b), mode)
#define _mm_cmpistra(a, b, mode) __builtin_ia32_pcmpistria128((__v16qi)(a), (__v16qi)(b), mode)
#define _mm_cmpistrc(a, b, mode) __builtin_ia32_pcmpistric128((__v16qi)(a), (__v16qi)(b), mode)
#define _mm_cmpistro(a, b, mode) __builtin_ia32_pcmpistrio128((__v16qi)(a), (__v16qi)(b), mode)
#define _mm_cmpistrs(a, b, mode) __builtin_ia32_pcmpistris128((__v16qi)(a), (__v16qi)(b), mode)
#define _mm_cmpistrz(a, b, mode) __builtin_ia32_pcmpistriz128((__v16qi)(a), (__v16qi)(b), mode)
#define _mm_cmpestrm(a, lengthA, b, lengthB, mode) \
  ((__m128i)__builtin_ia32_pcmpestrm128((__v16qi)(a), lengthA, (__v16qi)(b), lengthB, mode))
#define _mm_cmpestri(a, lengthA, b, lengthB, mode) \
  __builtin_ia32_pcmpestri128((__v16qi)(a), lengthA, (__v16qi)(b), lengthB, mode)
#define _mm_cmpestra(a, lengthA, b, lengthB, mode) \
  __builtin_ia32_pcmpestria128((__v16qi)(a), lengthA, (__v16qi)(b), lengthB, mode)
#define _mm_cmpestrc(a, lengthA, b, lengthB, mode) \
  __builtin_ia32_pcmpestric128((__v16qi)(a), lengthA, (__v16qi)(b), lengthB, mode)
#define _mm_cmpestro(a, lengthA, b, lengthB, mode) \
  __builtin_ia32_pcmpestrio128((__v16qi)(a), lengthA, (__v16qi)(b), lengthB, mode)
#define _mm_cmpestrs(a, lengthA, b, lengthB, mode) \
  __builtin_ia32_pcmpestris128((__v16qi)(a), lengthA, (__v16qi)(b), lengthB, mode)
#define _mm_cmpestrz(a, lengthA, b, lengthB, mode) \
  __builtin_ia32_pcmpestriz128((__v16qi)(a), lengthA, (__v16qi)(b), lengthB, mode)
