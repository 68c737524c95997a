// The host's intrinsics on the bits of one integer: BMI, BMI2, LZCNT, POPCNT, CRC32, ADX and MOVBE, and those of every x86.
#include "x86_shorthand.h"
#define X86_U32 unsigned
#define X86_U64 unsigned long long
#define X86_OF_ONE(feature, R, name, T, ...) X86_FN(feature) R name(T x) { return __VA_ARGS__; }
#define X86_BMI_OF(bits, name, ...) \
  X86_OF_ONE("bmi", X86_U##bits, _##name##_u##bits, X86_U##bits, __VA_ARGS__) \
  X86_OF_ONE("bmi", X86_U##bits, __##name##_u##bits, X86_U##bits, __VA_ARGS__)
#define X86_BMI(...) X86_BMI_OF(32, __VA_ARGS__) X86_BMI_OF(64, __VA_ARGS__)
#define X86_TRAILING(R, name, T) X86_OF_ONE("default", R, name, T, __builtin_ctzg(x, int(8 * sizeof x)))
#define X86_LEADING(name, T) X86_OF_ONE("lzcnt", T, name, T, __builtin_clzg(x, int(8 * sizeof x)))
#define X86_FIELDS(bits, T, size) \
  X86_FN("bmi") T _andn_u##bits(T a, T b) { return ~a & b; } \
  X86_FN("bmi") T __andn_u##bits(T a, T b) { return ~a & b; } \
  X86_CALL2("bmi", T, __bextr_u##bits, T, T, bextr_u##bits) X86_CALL2("bmi", T, _bextr2_u##bits, T, T, bextr_u##bits) \
  X86_FN("bmi") T _bextr_u##bits(T a, unsigned start, unsigned length) { \
    return __bextr_u##bits(a, start & 0xff | (length & 0xff) << 8); \
  } \
  X86_CALL2("bmi2", T, _bzhi_u##bits, T, T, bzhi_##size) X86_CALL2("bmi2", T, _pdep_u##bits, T, T, pdep_##size) \
  X86_CALL2("bmi2", T, _pext_u##bits, T, T, pext_##size)
#define X86_WIDE_PRODUCT(bits, T, Wide) X86_FN("bmi2") T _mulx_u##bits(T a, T b, T *high) { \
    Wide product = (Wide)a * b; \
    *high = product >> bits; \
    return product; \
  }
#define X86_CARRY(feature, name, T, builtin) X86_FN(feature) unsigned char name(unsigned char carry, T a, T b, T *result) { \
    T next; \
    *result = __builtin_##builtin(a, b, carry != 0, &next); \
    return next; \
  }
#define X86_CHECKSUM(bits, letter, R, T, size) \
  X86_CALL2("crc32", R, _mm_crc32_u##bits, R, T, crc32##size) X86_CALL2("crc32", R, __crc32##letter, R, T, crc32##size)
#define X86_ROTATE(left, right, T, bits) \
  X86_FN("default") T left(T x, int count) { return __builtin_rotateleft##bits(x, count); } \
  X86_FN("default") T right(T x, int count) { return __builtin_rotateright##bits(x, count); }
#define X86_SCAN(forward, reverse, T, Unsigned) \
  X86_OF_ONE("default", int, forward, T, __builtin_ctzg((Unsigned)x)) \
  X86_OF_ONE("default", int, reverse, T, 8 * sizeof x - 1 - __builtin_clzg((Unsigned)x))
#define X86_BIG_ENDIAN(bits, T) \
  X86_FN("movbe") T _loadbe_i##bits(const void *p) { T x; __builtin_memcpy(&x, p, sizeof x); return __builtin_bswap##bits(x); } \
  X86_FN("movbe") void _storebe_i##bits(void *p, T x) { x = __builtin_bswap##bits(x); __builtin_memcpy(p, &x, sizeof x); }
#define X86_SAME_BITS(name, To, From) X86_OF_ONE("default", To, name, From, __builtin_bit_cast(To, x))

X86_BMI(blsi, x & -x) X86_BMI(blsmsk, x ^ (x - 1)) X86_BMI(blsr, x & (x - 1))

X86_TRAILING(unsigned short, _tzcnt_u16, unsigned short) X86_TRAILING(unsigned short, __tzcnt_u16, unsigned short)
X86_TRAILING(X86_U32, _tzcnt_u32, X86_U32) X86_TRAILING(X86_U32, __tzcnt_u32, X86_U32) X86_TRAILING(int, _mm_tzcnt_32, X86_U32)
X86_TRAILING(X86_U64, _tzcnt_u64, X86_U64) X86_TRAILING(X86_U64, __tzcnt_u64, X86_U64)
X86_TRAILING(long long, _mm_tzcnt_64, X86_U64)

X86_LEADING(__lzcnt16, unsigned short) X86_LEADING(__lzcnt32, X86_U32) X86_LEADING(__lzcnt64, X86_U64)
X86_LEADING(_lzcnt_u32, X86_U32) X86_LEADING(_lzcnt_u64, X86_U64)

X86_OF_ONE("popcnt", int, _mm_popcnt_u32, X86_U32, __builtin_popcount(x))
X86_OF_ONE("popcnt", long long, _mm_popcnt_u64, X86_U64, __builtin_popcountll(x))
X86_OF_ONE("default", int, __popcntd, X86_U32, __builtin_popcount(x))
X86_OF_ONE("default", int, _popcnt32, X86_U32, __builtin_popcount(x))
X86_OF_ONE("default", long long, __popcntq, X86_U64, __builtin_popcountll(x))
X86_OF_ONE("default", long long, _popcnt64, X86_U64, __builtin_popcountll(x))

X86_FIELDS(32, X86_U32, si) X86_FIELDS(64, X86_U64, di)

X86_WIDE_PRODUCT(32, X86_U32, X86_U64) X86_WIDE_PRODUCT(64, X86_U64, unsigned __int128)

X86_CARRY("default", _addcarry_u32, X86_U32, addc) X86_CARRY("default", _addcarry_u64, X86_U64, addcll)
X86_CARRY("default", _subborrow_u32, X86_U32, subc) X86_CARRY("default", _subborrow_u64, X86_U64, subcll)
X86_CARRY("adx", _addcarryx_u32, X86_U32, addc) X86_CARRY("adx", _addcarryx_u64, X86_U64, addcll)

X86_CHECKSUM(8, b, X86_U32, unsigned char, qi) X86_CHECKSUM(16, w, X86_U32, unsigned short, hi)
X86_CHECKSUM(32, d, X86_U32, X86_U32, si) X86_CHECKSUM(64, q, X86_U64, X86_U64, di)

X86_ROTATE(__rolb, __rorb, unsigned char, 8) X86_ROTATE(__rolw, __rorw, unsigned short, 16)
X86_ROTATE(__rold, __rord, X86_U32, 32) X86_ROTATE(__rolq, __rorq, X86_U64, 64)
X86_ROTATE(_rotwl, _rotwr, unsigned short, 16) X86_ROTATE(_rotl, _rotr, X86_U32, 32) X86_ROTATE(_lrotl, _lrotr, X86_U64, 64)

X86_SCAN(__bsfd, __bsrd, int, X86_U32) X86_SCAN(__bsfq, __bsrq, long long, X86_U64)
X86_SCAN(_bit_scan_forward, _bit_scan_reverse, int, X86_U32)

X86_OF_ONE("default", int, __bswapd, int, __builtin_bswap32(x)) X86_OF_ONE("default", int, _bswap, int, __builtin_bswap32(x))
X86_OF_ONE("default", long long, __bswapq, long long, __builtin_bswap64(x))
X86_OF_ONE("default", long long, _bswap64, long long, __builtin_bswap64(x))

X86_BIG_ENDIAN(16, short) X86_BIG_ENDIAN(32, int) X86_BIG_ENDIAN(64, long long)

X86_SAME_BITS(_castf32_u32, X86_U32, float) X86_SAME_BITS(_castu32_f32, float, X86_U32)
X86_SAME_BITS(_castf64_u64, X86_U64, double) X86_SAME_BITS(_castu64_f64, double, X86_U64)
