// Operations on the two halves or four bytes of a word, and dot products.
#include "shorthand.h"
// The expression gives a lane of the result from the lanes a, b and c, which lie between least and greatest.
#define SIMD_LANES(T, ...) { \
    const int bits = 8 * sizeof(T), mask = (1 << bits) - 1, least = (T)-1 < 0 ? ~(mask >> 1) : 0, greatest = least + mask; \
    unsigned result = 0; \
    _Pragma("unroll") for (int shift = 0; shift < 32; shift += bits) { \
      int a = (T)(x >> shift), b = (T)(y >> shift), c = (T)(z >> shift); \
      __VA_ARGS__; \
    } \
    return result; \
  }
#define SIMD_SET(value) result |= (unsigned)((value) & mask) << shift
#define SIMD_CLAMP(value) max(least, min(value, greatest))
#define SIMD_1(name, T, value) GPU_FN unsigned name(unsigned x) { const unsigned y = 0, z = 0; SIMD_LANES(T, SIMD_SET(value)) }
#define SIMD_2(name, T, ...) GPU_FN unsigned name(unsigned x, unsigned y) { const unsigned z = 0; SIMD_LANES(T, __VA_ARGS__) }
#define SIMD_UNARY(name, value) SIMD_1(name##2, short, value) SIMD_1(name##4, signed char, value)
#define SIMD_SIGNED(name, ...) SIMD_2(name##2, short, __VA_ARGS__) SIMD_2(name##4, signed char, __VA_ARGS__)
#define SIMD_UNSIGNED(name, ...) SIMD_2(name##2, unsigned short, __VA_ARGS__) SIMD_2(name##4, unsigned char, __VA_ARGS__)
#define SIMD_BOTH(name, ...) SIMD_SIGNED(name##s, __VA_ARGS__) SIMD_UNSIGNED(name##u, __VA_ARGS__)
#define SIMD_WRAPPING(name, ...) \
  GPU_FN unsigned name##2(unsigned x, unsigned y) { const unsigned tops = 0x80008000; return __VA_ARGS__; } \
  GPU_FN unsigned name##4(unsigned x, unsigned y) { const unsigned tops = 0x80808080; return __VA_ARGS__; }
// Of PTX's video instructions, this is the one that the hardware still has.
#ifdef __NVPTX__
#define SIMD_BYTE_DISTANCE(name, suffix, ...) \
  GPU_FN unsigned name(unsigned x, unsigned y) { unsigned r; asm("vabsdiff4.u32.u32.u32" suffix " %0, %1, %2, %3;" : "=r"(r) : "r"(x), "r"(y), "r"(0)); return r; }
#else
#define SIMD_BYTE_DISTANCE(name, suffix, ...) SIMD_2(name, unsigned char, __VA_ARGS__)
#endif
#define SIMD_DISTANCE(name, suffix, ...) \
  SIMD_SIGNED(name##s, __VA_ARGS__) SIMD_2(name##u2, unsigned short, __VA_ARGS__) SIMD_BYTE_DISTANCE(name##u4, suffix, __VA_ARGS__)
#define SIMD_ORDER(name, op) SIMD_BOTH(__vcmp##name, SIMD_SET(-(a op b))) SIMD_BOTH(__vset##name, SIMD_SET(a op b))
#define SIMD_EQUALITY(name, op) SIMD_UNSIGNED(__vcmp##name, SIMD_SET(-(a op b))) SIMD_UNSIGNED(__vset##name, SIMD_SET(a op b))
// The instructions for dynamic programming, which the host has as well.
#define SIMD_THREE_WAY(name, value) \
  ANY_FN int name##_s32(int a, int b, int c) { typedef int Lane; return value; } \
  ANY_FN unsigned name##_u32(unsigned a, unsigned b, unsigned c) { typedef unsigned Lane; return value; } \
  ANY_FN int name##_s32_relu(int a, int b, int c) { return max(name##_s32(a, b, c), 0); } \
  ANY_FN unsigned name##_s16x2(unsigned x, unsigned y, unsigned z) { typedef short Lane; SIMD_LANES(Lane, SIMD_SET(value)) } \
  ANY_FN unsigned name##_u16x2(unsigned x, unsigned y, unsigned z) { typedef unsigned short Lane; SIMD_LANES(Lane, SIMD_SET(value)) } \
  ANY_FN unsigned name##_s16x2_relu(unsigned x, unsigned y, unsigned z) { return __vimax3_s16x2(name##_s16x2(x, y, z), 0, 0); }
#define SIMD_CHOICE(name, T, op) ANY_FN T name(T a, T b, bool *first) { *first = a op b; return a op b ? a : b; }
#define SIMD_CHOICES(name, T, op) ANY_FN unsigned name(unsigned x, unsigned y, bool *high, bool *low) { \
    const unsigned z = 0; \
    SIMD_LANES(T, *(shift ? high : low) = a op b; SIMD_SET(a op b ? a : b)) \
  }
#define SIMD_EXTREMES(name, op) \
  SIMD_THREE_WAY(__vi##name##3, name(name(a, b), c)) \
  SIMD_THREE_WAY(__viadd##name, name(+(Lane)((unsigned)a + b), +(Lane)c)) \
  ANY_FN int __vi##name##_s32_relu(int a, int b) { return max(name(a, b), 0); } \
  ANY_FN unsigned __vi##name##_s16x2_relu(unsigned x, unsigned y) { return __vi##name##3_s16x2_relu(x, y, y); } \
  SIMD_CHOICE(__vib##name##_s32, int, op) SIMD_CHOICE(__vib##name##_u32, unsigned, op) \
  SIMD_CHOICES(__vib##name##_s16x2, short, op) SIMD_CHOICES(__vib##name##_u16x2, unsigned short, op)
#if defined(__NVPTX__) && __CUDA_ARCH__ >= 610
#define SIMD_DOT(instruction, type, Wide, Narrow, first) asm(instruction "." #type "." #type " %0, %1, %2, %0;" : "+r"(sum) : "r"(x), "r"(y));
#else
#define SIMD_DOT(instruction, type, Wide, Narrow, first) \
  _Pragma("unroll") for (unsigned i = 0; i < 4 / sizeof(Wide); ++i) sum += (unsigned)((Wide)(x >> 8 * sizeof(Wide) * i) * (Narrow)(y >> 8 * (first + i)));
#endif
#define SIMD_DOTS(name, instruction, Wide, Pack, first) \
  GPU_FN int name(int x, int y, int sum) { SIMD_DOT(instruction, s32, signed Wide, signed char, first) return sum; } \
  GPU_FN unsigned name(unsigned x, unsigned y, unsigned sum) { SIMD_DOT(instruction, u32, unsigned Wide, unsigned char, first) return sum; } \
  SIMD_PACKED_DOTS(name, Pack)
#define SIMD_PACKED_DOTS(name, Pack) \
  GPU_FN int name(Pack x, char4 y, int sum) { return name(__builtin_bit_cast(int, x), __builtin_bit_cast(int, y), sum); } \
  GPU_FN unsigned name(u##Pack x, uchar4 y, unsigned sum) { return name(__builtin_bit_cast(unsigned, x), __builtin_bit_cast(unsigned, y), sum); }

SIMD_UNARY(__vabs, a < 0 ? -a : a)
SIMD_UNARY(__vabsss, SIMD_CLAMP(a < 0 ? -a : a))

SIMD_UNARY(__vneg, -a)
SIMD_UNARY(__vnegss, SIMD_CLAMP(-a))

// The top bit of each lane is set aside, so that no carry or borrow crosses into the next.
SIMD_WRAPPING(__vadd, ((x & ~tops) + (y & ~tops)) ^ ((x ^ y) & tops))
SIMD_SIGNED(__vaddss, SIMD_SET(SIMD_CLAMP(a + b)))
SIMD_UNSIGNED(__vaddus, SIMD_SET(SIMD_CLAMP(a + b)))

SIMD_WRAPPING(__vsub, ((x | tops) - (y & ~tops)) ^ (~(x ^ y) & tops))
SIMD_SIGNED(__vsubss, SIMD_SET(SIMD_CLAMP(a - b)))
SIMD_UNSIGNED(__vsubus, SIMD_SET(SIMD_CLAMP(a - b)))

// The average rounds away from zero.
SIMD_BOTH(__vavg, SIMD_SET((a + b + (a + b >= 0)) >> 1))
SIMD_UNSIGNED(__vhaddu, SIMD_SET((a + b) >> 1))

SIMD_DISTANCE(__vabsdiff, "", SIMD_SET(a < b ? b - a : a - b))
SIMD_DISTANCE(__vsad, ".add", result += a < b ? b - a : a - b)

SIMD_BOTH(__vmin, SIMD_SET(min(a, b)))
SIMD_BOTH(__vmax, SIMD_SET(max(a, b)))

SIMD_EQUALITY(eq, ==)
SIMD_EQUALITY(ne, !=)

SIMD_ORDER(lt, <)

SIMD_ORDER(le, <=)

SIMD_ORDER(gt, >)

SIMD_ORDER(ge, >=)

SIMD_EXTREMES(max, >=)

SIMD_EXTREMES(min, <=)

#if __has_builtin(__builtin_amdgcn_sdot4) && __has_builtin(__builtin_amdgcn_udot4)
GPU_FN int __dp4a(int x, int y, int sum) { return __builtin_amdgcn_sdot4(x, y, sum, false); }
GPU_FN unsigned __dp4a(unsigned x, unsigned y, unsigned sum) { return __builtin_amdgcn_udot4(x, y, sum, false); }
SIMD_PACKED_DOTS(__dp4a, char4)
#else
SIMD_DOTS(__dp4a, "dp4a", char, char4, 0)
#endif

SIMD_DOTS(__dp2a_lo, "dp2a.lo", short, short2, 0)
SIMD_DOTS(__dp2a_hi, "dp2a.hi", short, short2, 2)

#if defined(__HIP__) && defined(__cplusplus)
template <class Sum, int Bits> GPU_FN Sum __gocc_dot(unsigned x, unsigned y, long long sum, bool saturate) {
  _Pragma("unroll") for (int shift = 32 - Bits; shift >= 0; shift -= Bits) sum += (long long)((Sum)(x << shift) >> (32 - Bits)) * ((Sum)(y << shift) >> (32 - Bits));
  const long long least = (Sum)-1 < 0 ? -0x80000000LL : 0;
  return saturate ? max(least, min(sum, least + 0xffffffffLL)) : sum;
}
#define SIMD_MIXED_DOT(Sum, Pack, bits) GPU_FN Sum amd_mixed_dot(Pack x, Pack y, Sum sum, bool saturate) { \
    return __gocc_dot<Sum, bits>(__builtin_bit_cast(unsigned, x), __builtin_bit_cast(unsigned, y), sum, saturate); \
  }
SIMD_MIXED_DOT(int, short2, 16) SIMD_MIXED_DOT(int, char4, 8) SIMD_MIXED_DOT(int, int, 4)
SIMD_MIXED_DOT(unsigned, ushort2, 16) SIMD_MIXED_DOT(unsigned, uchar4, 8) SIMD_MIXED_DOT(unsigned, unsigned, 4)
#endif
