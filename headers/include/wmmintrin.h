// AES and carry-less multiplication.
#pragma once

#include "xmmintrin.h"

#define _mm_aeskeygenassist_si128(a, round) __builtin_ia32_aeskeygenassist128((__m128i)(a), round)
#define _mm_clmulepi64_si128(a, b, halves) __builtin_ia32_pclmulqdq128((__m128i)(a), (__m128i)(b), halves)
