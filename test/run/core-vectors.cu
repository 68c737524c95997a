// ext_vector_type and vector_size: operators, swizzles, conversions and layout.
typedef float f4 __attribute__((ext_vector_type(4)));
typedef float f3 __attribute__((ext_vector_type(3)));
typedef float f2 __attribute__((ext_vector_type(2)));
typedef int i4 __attribute__((ext_vector_type(4)));
typedef int i8 __attribute__((ext_vector_type(8)));
typedef unsigned char b4 __attribute__((ext_vector_type(4)));
typedef int g4 __attribute__((vector_size(16)));
typedef unsigned u4 __attribute__((vector_size(16)));
typedef short s8 __attribute__((vector_size(16)));
typedef double d2 __attribute__((vector_size(16)));
struct Mixed { char c; f3 v; b4 b; };
__device__ f4 table[2] = {{1, 2, 3, 4}, {5, 6}};
__constant__ Mixed mixed = {1, {2, 3, 4}, {5, 6, 7, 8}};
#define put(o, vector, n) ({ auto v = (vector); unsigned h = 1; for (int i = 0; i < n; i++) h = h * 31 + (unsigned)(long long)(v[i] * 8.0); *o++ = h; })
__device__ f3 cross(f3 a, f3 b) { return a.yzx * b.zxy - a.zxy * b.yzx; }
__device__ i8 widen(i4 a) { return a.xyzwwzyx; }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  f4 a = {1.5f, (float)t, -3, 4}, b = t + 1;
  put(o, a + b * 2 - 1 / b, 4);
  put(o, -a, 4);
  put(o, a < b, 4);
  a.xz = b.yw + 1; put(o, a, 4);
  a.wzyx = a; put(o, a, 4);
  a.hi.x = 9; put(o, a, 4);
  a.wzy.yx = f2{20, 21}; put(o, a, 4);
  a.odd += a.even; put(o, a, 4);
  a.lo[t & 1] = 33; put(o, a, 4);
  *o++ = a.wzyx[t & 3] + a.s3 + a.hi.lo + 100;
  a[t & 3]++; a.y *= 2; put(o, a, 4);
  put(o, cross(a.xyz, f3{1, 2, (float)t}), 3);
  f3 three = a.rgb; three.hi.x = 7; put(o, three, 3);
  f4 *p = &a; p->zw = p->xy; put(o, *p, 4);
  i4 m = {t - 3, 0, -1, 1}, n = {1, 2, 3, 4};
  put(o, m ? n : -n, 4);
  put(o, m > 0 ? n : 7, 4);
  put(o, !m, 4); put(o, m && n, 4); put(o, m || 0, 4);
  put(o, ~m << n, 4); put(o, m >> 1, 4); put(o, m % n, 4);
  put(o, widen(m).s7531, 4); put(o, widen(m).hi.odd, 2);
  b4 bytes = {250, (unsigned char)t, 3, 128};
  put(o, bytes + bytes, 4); put(o, bytes >> 1, 4); put(o, bytes > (b4)127, 4);
  bytes *= (unsigned char)3; *o++ = __builtin_bit_cast(unsigned, bytes);
  g4 g = {t, -t, 7}; u4 u = (u4)g;
  put(o, g / 2, 4); put(o, u / 2, 4); put(o, u > 5, 4); put(o, g ? g : g + 9, 4);
  put(o, 1 << (g & 7), 4);
  g += 2; g[3] = g[t & 1]; put(o, g, 4);
  put(o, (s8)g, 8);
  d2 d = {0.5, t * 1.0}; put(o, d * d + 1, 2); put(o, (d == d2{0.5, 3}), 2);
  put(o, __builtin_convertvector(a, i4), 4);
  put(o, __builtin_convertvector(bytes, f4), 4);
  put(o, __builtin_shufflevector(m, n, 7, 0, 5), 3);
  put(o, table[t & 1], 4); put(o, mixed.v, 3); put(o, mixed.b, 4);
  Mixed copy = mixed; copy.v.z = t; put(o, copy.v, 3);
  volatile f4 held = a; held.y = 5; held.zw = f2{1, 2}; put(o, (f4)held, 4);
  put(o, f4(), 4); put(o, (f4)(2.5f), 4); put(o, t & 1 ? a : b, 4);
  constexpr i4 folded = i4{1, 2, 3, 4} * 3 + 1; put(o, folded, 4);
  *o++ = sizeof(f3) + alignof(f3) * 100 + sizeof(Mixed) * 10000;
}
