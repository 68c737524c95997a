// 128-bit integers, without the operations that need a run-time library.
typedef __int128 i128;
typedef unsigned __int128 u128;
struct Wide { char tag; i128 v; u128 bits : 100; i128 small : 7; };
enum Huge : u128 { Top = (u128)1 << 127, Next };
__device__ i128 negative = -((i128)0x123456789abcdef << 40);
__constant__ Wide wide = {1, -2, ~(u128)0 >> 30, -5};
__device__ void put(unsigned *&o, u128 v) { *o++ = v ^ (v >> 32) * 3 ^ (v >> 64) * 5 ^ (v >> 96) * 7; }
__device__ i128 twice(char, i128 v, int by) { return v * 2 + by; }
__device__ Wide bump(Wide w) { w.v++; w.bits += 3; w.small -= 60; return w; }
__device__ int classify(i128 v) {
  switch (v) {
  case -1: return 1;
  case (i128)1 << 64: return 2;
  case 0xffffffffffffffffull: return 3;
  case ((i128)1 << 100) ... ((i128)1 << 101): return 4;
  }
  return 5;
}

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  i128 a = t - 8; u128 b = ~0ull - t;
  put(o, a); put(o, b * b); put(o, a * b); put(o, -b); put(o, ~a);
  put(o, a << (t * 7)); put(o, negative >> (t * 8)); put(o, (u128)negative >> (t * 8));
  put(o, (i128)-1 + a); put(o, (u128)~0ull + a); put(o, (i128)0x8000000000000000ull + a);
  put(o, a + 0xffffffffu); put(o, a + -1ll); put(o, a & -256);
  *o++ = (a < 0) + 2 * (a < b) + 4 * (negative < a) + 8 * !a + 16 * (bool)(b << 64);
  *o++ = 1 << (a & 7);
  put(o, twice(1, negative, t));
  Wide w = bump(wide);
  put(o, w.v); put(o, w.bits); put(o, w.small);
  w.bits = a; put(o, w.bits); put(o, w.small);
  put(o, Next); put(o, t & 1 ? Top : Huge(t));
  *o++ = classify(a) + 10 * classify(b) + 100 * classify(b + 2) + 1000 * classify((i128)t << 98);
  b++; b <<= 3; b -= t; put(o, b);
  constexpr i128 folded = ((i128)1 << 100) / 12345 % ((i128)1 << 70); put(o, folded);
  *o++ = (unsigned)((double)folded / 1e15);
  i128 list[3] = {a, 5}; put(o, list[a & 1] + list[2]);
  *o++ = sizeof(Wide) + 1000 * alignof(i128);
}
