// The absolute value, the integer intrinsics, and the casts between bit patterns.
#include "shorthand.h"
#define INTEGER_PUN(name, To, From) GPU_FN To name(From x) { return __builtin_bit_cast(To, x); }

GPU_FN int abs(int x) { return x < 0 ? -(unsigned)x : x; }
GPU_FN long labs(long x) { return x < 0 ? -(unsigned long)x : x; }
GPU_FN long long llabs(long long x) { return labs(x); }
#ifdef __cplusplus
GPU_FN long abs(long x) { return labs(x); }
GPU_FN long long abs(long long x) { return labs(x); }
GPU_FN float abs(float x) { return __builtin_fabsf(x); }
GPU_FN double abs(double x) { return __builtin_fabs(x); }
#endif

INTEGER_PUN(__float_as_int, int, float)
INTEGER_PUN(__float_as_uint, unsigned, float)
INTEGER_PUN(__int_as_float, float, int)
INTEGER_PUN(__uint_as_float, float, unsigned)

INTEGER_PUN(__double_as_longlong, long long, double)
INTEGER_PUN(__longlong_as_double, double, long long)
GPU_FN int __double2hiint(double x) { return __double_as_longlong(x) >> 32; }
GPU_FN int __double2loint(double x) { return __double_as_longlong(x); }
GPU_FN double __hiloint2double(int high, int low) { return __longlong_as_double((unsigned long long)high << 32 | (unsigned)low); }

GPU_FN BY_LANGUAGE(int, unsigned) __popc(unsigned x) { return __builtin_popcount(x); }
GPU_FN BY_LANGUAGE(int, unsigned) __popcll(unsigned long long x) { return __builtin_popcountll(x); }

GPU_FN int __clz(int x) { return x ? __builtin_clz(x) : 32; }
GPU_FN int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }

GPU_FN int __ffs(int x) { return BY_TARGET(32 - __clz(x & -(unsigned)x), x ? __builtin_ctz(x) + 1 : 0); }
GPU_FN int __ffsll(long long x) { return x ? __builtin_ctzll(x) + 1 : 0; }

GPU_FN unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
GPU_FN unsigned long long __brevll(unsigned long long x) { return __builtin_bitreverse64(x); }

// The position of the offset-th set bit of mask, counting up or down from base.
GPU_FN int __fns64(unsigned long mask, unsigned base, int offset) {
  if (offset == 0) return base < 64 && mask >> base & 1 ? base : -1;
  for (int step = offset > 0 ? 1 : -1; base < 64; base += step)
    if (mask >> base & 1 && (offset -= step) == 0) return base;
  return -1;
}
GPU_FN int __fns32(unsigned mask, unsigned base, int offset) { return BY_TARGET(__nvvm_fns, __fns64)(mask, base, offset); }
GPU_FN BY_LANGUAGE(unsigned, int) __fns(unsigned mask, unsigned base, int offset) { return __fns32(mask, base, offset); }

// Each of the low four nibbles of the selector picks one of the eight bytes by its low three bits.
GPU_FN unsigned __byte_perm(unsigned x, unsigned y, unsigned selector) {
  return BY_TARGET(__nvvm_prmt(x, y, selector & 0x7777),
                   __builtin_amdgcn_perm(y, x, (selector & 7) | (selector & 0x70) << 4 | (selector & 0x700) << 8 | (selector & 0x7000) << 12));
}

// The back ends recognize these as one instruction.
GPU_FN unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) { return high << (shift & 31) | low >> 1 >> (~shift & 31); }
GPU_FN unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) { return low >> (shift & 31) | high << 1 << (~shift & 31); }
GPU_FN unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) { return shift < 32 ? __funnelshift_l(low, high, shift) : low; }
GPU_FN unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) { return shift < 32 ? __funnelshift_r(low, high, shift) : high; }

GPU_FN int __mul24(int x, int y) { return BY_TARGET(__nvvm_mul24_i(x, y), (long long)(x << 8 >> 8) * (y << 8 >> 8)); }
GPU_FN BY_LANGUAGE(unsigned, int) __umul24(unsigned x, unsigned y) { return BY_TARGET(__nvvm_mul24_ui(x, y), (x & 0xffffff) * (y & 0xffffff)); }

GPU_FN int __mulhi(int x, int y) { return BY_TARGET(__nvvm_mulhi_i(x, y), (long long)x * y >> 32); }
GPU_FN unsigned __umulhi(unsigned x, unsigned y) { return BY_TARGET(__nvvm_mulhi_ui(x, y), (unsigned long long)x * y >> 32); }
GPU_FN long long __mul64hi(long long x, long long y) { return BY_TARGET(__nvvm_mulhi_ll(x, y), (__int128)x * y >> 64); }
GPU_FN unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
  return BY_TARGET(__nvvm_mulhi_ull(x, y), (unsigned __int128)x * y >> 64);
}

GPU_FN int __hadd(int x, int y) { return (x & y) + ((x ^ y) >> 1); }
GPU_FN int __rhadd(int x, int y) { return (x | y) - ((x ^ y) >> 1); }
GPU_FN unsigned __uhadd(unsigned x, unsigned y) { return (x & y) + ((x ^ y) >> 1); }
GPU_FN unsigned __urhadd(unsigned x, unsigned y) { return (x | y) - ((x ^ y) >> 1); }

GPU_FN unsigned __sad(int x, int y, unsigned sum) { return BY_TARGET(__nvvm_sad_i(x, y, sum), sum + max(x, y) - min(x, y)); }
GPU_FN unsigned __usad(unsigned x, unsigned y, unsigned sum) { return BY_TARGET(__nvvm_sad_ui(x, y, sum), sum + max(x, y) - min(x, y)); }

#ifdef __HIP__
GPU_FN unsigned __bitextract_u32(unsigned x, unsigned offset, unsigned width) { return x >> (offset & 31) & ((1u << (width & 31)) - 1); }
GPU_FN unsigned long __bitextract_u64(unsigned long x, unsigned offset, unsigned width) { return x >> (offset & 63) & ((1ul << (width & 63)) - 1); }
GPU_FN unsigned __bitinsert_u32(unsigned x, unsigned bits, unsigned offset, unsigned width) {
  unsigned mask = ((1u << (width & 31)) - 1) << (offset & 31);
  return (x & ~mask) | (bits << (offset & 31) & mask);
}
GPU_FN unsigned long __bitinsert_u64(unsigned long x, unsigned long bits, unsigned offset, unsigned width) {
  unsigned long mask = ((1ul << (width & 63)) - 1) << (offset & 63);
  return (x & ~mask) | (bits << (offset & 63) & mask);
}
GPU_FN unsigned __lastbit_u32_u64(unsigned long x) { return x ? __builtin_ctzl(x) : ~0u; }
#endif

// The vendors' headers bring these names in from the system's.
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
#ifdef __HIP__
typedef unsigned char uchar;
typedef unsigned long long ullong;
#endif
