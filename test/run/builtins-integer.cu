// The builtins on bits and the checked arithmetic, at run time and as constants.
typedef unsigned __int128 u128;
typedef short s4 __attribute__((ext_vector_type(4)));
typedef unsigned u2 __attribute__((vector_size(8)));

__host__ __device__ constexpr unsigned mix(unsigned h, unsigned long v) { return (h ^ unsigned(v) ^ unsigned(v >> 29)) * 16777619u; }

__host__ __device__ constexpr unsigned bits(long x) {
  unsigned h = 1;
  const unsigned long results[] = {
      (unsigned long)__builtin_ffs(x), (unsigned long)__builtin_ffsl(x), (unsigned long)__builtin_parity(x), (unsigned long)__builtin_parityll(x),
      (unsigned long)__builtin_clrsb(x), (unsigned long)__builtin_clrsbl(x), (unsigned long)__builtin_clzs(x | 1), (unsigned long)__builtin_ctzs(x | 256),
      (unsigned long)__builtin_clzg((unsigned char)x, -1), (unsigned long)__builtin_ctzg(u128(x) << 64, 128), (unsigned long)__builtin_popcountg(u128(x)),
      __builtin_bitreverse8(x), __builtin_bitreverse16(x), __builtin_bitreverse32(x), __builtin_bitreverse64(x), __builtin_bswap16(x), __builtin_bswap64(x),
      __builtin_rotateleft8(x, 11), __builtin_rotateright16(x, x), __builtin_rotateleft32(x, 0), __builtin_rotateright64(x, 70),
      (unsigned long)__builtin_abs(int(x) / 2), (unsigned long)__builtin_labs(x / 2),
      (unsigned long)__builtin_align_up(x / 2, 64), (unsigned long)__builtin_align_down(int(x), 16), __builtin_is_aligned(x, 8),
  };
  for (unsigned long v : results)
    h = mix(h, v);
  return h;
}

template <class A, class B, class R> __host__ __device__ constexpr unsigned checked(unsigned h, long x, long y) {
  R sum = 0, difference = 0, product = 0;
  h = mix(h, __builtin_add_overflow(A(x), B(y), &sum) + 2 * __builtin_sub_overflow(A(x), B(y), &difference) + 4 * __builtin_mul_overflow(A(x), B(y), &product));
  return mix(mix(mix(h, sum), difference), product);
}

__host__ __device__ constexpr unsigned overflows(long x, long y) {
  unsigned h = checked<int, int, int>(1, x, y);
  h = checked<int, unsigned, int>(h, x, y);
  h = checked<int, unsigned, unsigned>(h, x, y);
  h = checked<long, unsigned long, long>(h, x, y);
  h = checked<long, long, unsigned long>(h, x, y);
  h = checked<unsigned long, unsigned long, long>(h, x, y);
  h = checked<unsigned long, signed char, short>(h, x, y);
  h = checked<short, short, unsigned char>(h, x, y);
  h = checked<unsigned, unsigned, long>(h, x, y);
  h = checked<__int128, long, __int128>(h, x, y);
  unsigned carry = 0, borrow = 0;
  h = mix(h, __builtin_addc(x, y, 1, &carry));
  h = mix(h, __builtin_subc(x, y, 1, &borrow));
  return mix(h, carry + 2 * borrow);
}

__host__ __device__ constexpr unsigned lanes(long x) {
  const s4 a = {short(x), short(x >> 16), 32000, -32000}, b = {short(x >> 32), -1, short(x), short(x)};
  const u2 u = {unsigned(x), 7}, v = {4000000000u, unsigned(x)};
  unsigned h = mix(1, __builtin_reduce_add(__builtin_elementwise_add_sat(a, b) >> 2));
  h = mix(h, __builtin_reduce_xor(__builtin_elementwise_sub_sat(a, b)));
  h = mix(h, __builtin_reduce_min(__builtin_elementwise_max(a, b)));
  h = mix(h, __builtin_reduce_max(__builtin_elementwise_min(u, v)));
  h = mix(h, __builtin_reduce_or(__builtin_elementwise_sub_sat(u, v)));
  h = mix(h, __builtin_reduce_and(__builtin_elementwise_add_sat(u, v)));
  h = mix(h, __builtin_reduce_mul(__builtin_elementwise_popcount(u)));
  h = mix(h, __builtin_reduce_xor(__builtin_elementwise_fshl(u, v, u)));
  h = mix(h, __builtin_reduce_xor(__builtin_elementwise_fshr(a, b, a)));
  h = mix(h, __builtin_reduce_xor(__builtin_elementwise_bitreverse(a)));
  return mix(h, __builtin_reduce_xor(__builtin_elementwise_abs(a >> 1)));
}

constexpr long least = -9223372036854775807 - 1;
constexpr long samples[16] = {0, 1, -1, 2, -2, 255, -128, 65536, 2147483647, -2147483648, 4294967295, 4294967296, 0x123456789abcdef0, -3037000500, ~least, least};

struct Results { unsigned of[16][18]; };

__host__ __device__ constexpr Results tabulate() {
  Results r = {};
  for (int i = 0; i < 16; i++) {
    for (int j = 0; j < 16; j++)
      r.of[i][j] = overflows(samples[i], samples[j]);
    r.of[i][16] = bits(samples[i]);
    r.of[i][17] = lanes(samples[i]);
  }
  return r;
}

__device__ constexpr Results folded = tabulate();

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  for (long y : samples)
    *o++ = overflows(samples[t], y);
  *o++ = bits(samples[t]);
  *o++ = lanes(samples[t]);
  for (unsigned v : folded.of[t])
    *o++ = v;
}
