// SSE and SSE2, which every x86-64 host has. The headers of later extensions add nothing to these.
#pragma once

#include <stdlib.h>

#define __gocc_sse

#define _MM_HINT_NTA 0
#define _MM_HINT_T2 1
#define _MM_HINT_T1 2
#define _MM_HINT_T0 3
#define _mm_prefetch(p, hint) __builtin_prefetch((const void *)(p), 0, (hint) & 3)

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
#define _MM_GET_ROUNDING_MODE() (_mm_getcsr() & _MM_ROUND_MASK)
#define _MM_GET_FLUSH_ZERO_MODE() (_mm_getcsr() & _MM_FLUSH_ZERO_MASK)
#define _MM_GET_DENORMALS_ZERO_MODE() (_mm_getcsr() & _MM_DENORMALS_ZERO_MASK)
#define _MM_SET_ROUNDING_MODE(mode) __gocc_set_csr(_MM_ROUND_MASK, mode)
#define _MM_SET_FLUSH_ZERO_MODE(mode) __gocc_set_csr(_MM_FLUSH_ZERO_MASK, mode)
#define _MM_SET_DENORMALS_ZERO_MODE(mode) __gocc_set_csr(_MM_DENORMALS_ZERO_MASK, mode)

#define _MM_SHUFFLE(d, c, b, a) ((d) * 64 + (c) * 16 + (b) * 4 + (a))
#define _MM_SHUFFLE2(b, a) ((b) * 2 + (a))
#define _MM_TRANSPOSE4_PS(a, b, c, d) __gocc_transpose(&(a), &(b), &(c), &(d))
