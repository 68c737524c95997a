// SSE to SSSE3.
#pragma once

#include <stdlib.h>

#include "mmintrin.h"

#define _MM_ALIGN16 __attribute__((aligned(16)))

#define _MM_HINT_NTA 0
#define _MM_HINT_T2 1
#define _MM_HINT_T1 2
#define _MM_HINT_T0 3
#define _MM_HINT_ET1 6
#define _MM_HINT_ET0 7
#define _mm_prefetch(p, hint) __builtin_prefetch((const void *)(p), (hint) >> 2 & 1, (hint) & 3)

#define _MM_ROUND_NEAREST 0u
#define _MM_ROUND_DOWN 0x2000u
#define _MM_ROUND_UP 0x4000u
#define _MM_ROUND_TOWARD_ZERO 0x6000u
#define _MM_ROUND_MASK 0x6000u
#define _MM_FLUSH_ZERO_OFF 0u
#define _MM_FLUSH_ZERO_ON 0x8000u
#define _MM_FLUSH_ZERO_MASK 0x8000u
#define _MM_DENORMALS_ZERO_OFF 0u
#define _MM_DENORMALS_ZERO_ON 0x40u
#define _MM_DENORMALS_ZERO_MASK 0x40u
#define _MM_EXCEPT_INVALID 0x1u
#define _MM_EXCEPT_DENORM 0x2u
#define _MM_EXCEPT_DIV_ZERO 0x4u
#define _MM_EXCEPT_OVERFLOW 0x8u
#define _MM_EXCEPT_UNDERFLOW 0x10u
#define _MM_EXCEPT_INEXACT 0x20u
#define _MM_EXCEPT_MASK 0x3fu
#define _MM_MASK_INVALID 0x80u
#define _MM_MASK_DENORM 0x100u
#define _MM_MASK_DIV_ZERO 0x200u
#define _MM_MASK_OVERFLOW 0x400u
#define _MM_MASK_UNDERFLOW 0x800u
#define _MM_MASK_INEXACT 0x1000u
#define _MM_MASK_MASK 0x1f80u
#define _MM_GET_EXCEPTION_STATE() (_mm_getcsr() & _MM_EXCEPT_MASK)
#define _MM_GET_EXCEPTION_MASK() (_mm_getcsr() & _MM_MASK_MASK)
#define _MM_GET_ROUNDING_MODE() (_mm_getcsr() & _MM_ROUND_MASK)
#define _MM_GET_FLUSH_ZERO_MODE() (_mm_getcsr() & _MM_FLUSH_ZERO_MASK)
#define _MM_GET_DENORMALS_ZERO_MODE() (_mm_getcsr() & _MM_DENORMALS_ZERO_MASK)
#define _MM_SET_EXCEPTION_STATE(state) __gocc_set_csr(_MM_EXCEPT_MASK, state)
#define _MM_SET_EXCEPTION_MASK(mask) __gocc_set_csr(_MM_MASK_MASK, mask)
#define _MM_SET_ROUNDING_MODE(mode) __gocc_set_csr(_MM_ROUND_MASK, mode)
#define _MM_SET_FLUSH_ZERO_MODE(mode) __gocc_set_csr(_MM_FLUSH_ZERO_MASK, mode)
#define _MM_SET_DENORMALS_ZERO_MODE(mode) __gocc_set_csr(_MM_DENORMALS_ZERO_MASK, mode)

#define _MM_SHUFFLE(d, c, b, a) ((d) * 64 + (c) * 16 + (b) * 4 + (a))
#define _MM_SHUFFLE2(b, a) ((b) * 2 + (a))
#define _MM_TRANSPOSE4_PS(a, b, c, d) __gocc_transpose(&(a), &(b), &(c), &(d))
