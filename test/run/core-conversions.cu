// Mixed arithmetic, compound assignment and casts at the edges of their types.
enum Small : signed char { Low = -128, High = 127 };
enum class Flag : bool { Off, On };
enum Plain { A, B = 0x80000000u };
__device__ unsigned fold(unsigned long long v) { return v ^ v >> 32 ^ 1; }
__device__ unsigned fold(double v) { return fold(__builtin_bit_cast(unsigned long long, v)); }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  signed char c = -100 - t; unsigned char u = 200 + t; short s = -t; bool b = t & 2; unsigned long long big = ~0ull - t;
  c /= u; *o++ = c; c = -100; c >>= 2; *o++ = c; u <<= 3; *o++ = u; u -= 300.5 - 400; *o++ = u;
  s %= 5u; *o++ = s; s = 32767; s++; *o++ = s; c = -128; *o++ = --c;
  b += 2; *o++ = b; b -= 1; *o++ = b + 2; b = t; b *= 0.25; *o++ = b + 2; b ^= t; *o++ = b + 2;
  int i = -7 - t; i /= 2u; *o++ = i; i = -7; i *= 1.5f; *o++ = i; i >>= 1ull; *o++ = i; i = -9; i /= 2ll; *o++ = i;
  *o++ = fold((double)big); *o++ = fold((double)(float)(big >> t)); *o++ = fold((unsigned long long)(1e19 + t * 1e17));
  *o++ = fold((double)(t > 3)); *o++ = fold((double)-0.0f * t); *o++ = fold(-(0.0 * t));
  float nan = __builtin_nanf(""); *o++ = (nan != nan) + 2 * (nan < t) + 4 * !(nan >= t) + 8 * (bool)nan + 16 * !nan;
  float f = 16777216; f++; f += 1.00000001; *o++ = f; f = 0.1f; *o++ = (f == 0.1) + 2 * (f == 0.1f);
  *o++ = (-1 < 1u + t) + 2 * (-1l < 1u + t) + 4 * (c < u) + 8 * (B > -1 - t) + 16 * (Low < t);
  Small small = Small(t * 20); *o++ = small; *o++ = (int)(Flag)(t & 1) + 2; *o++ = fold((double)small);
  Flag flag = t > 3 ? Flag::On : Flag::Off; *o++ = (flag == Flag::On) + 2 * (flag < Flag::On);
  switch (flag) { case Flag::On: *o++ = 7; break; case Flag::Off: *o++ = 8; }
  int list[20], *p = list + 10; unsigned char step = 200; signed char back = -3;
  p += back; p -= 2u; p = p + true; *o++ = p - list; *o++ = list - p; *o++ = &p[back] - list; *o++ = (char *)list + step / 4 - (char *)p;
  int(*rows)[4] = (int(*)[4])list; rows += 2; --rows; *o++ = *rows - list;
  *o++ = fold((unsigned long long)(char *)(long)-t); *o++ = fold((unsigned long long)(char *)(unsigned)-t);
  *o++ = (bool)p + 2 * (p != nullptr) + 4 * !(void *)(long)t;
  wchar_t w = -1 - t; char16_t h = -1 - t; char32_t full = -1 - t; *o++ = (w < 0) + h + (full > 0);
  *o++ = fold((unsigned long long)(t & 1 ? -1 : 1u)); *o++ = fold((unsigned long long)(t & 1 ? c : 'a'));
  *o++ = ~u + -u + !u + +c; *o++ = fold(1ull << (t + 40)); *o++ = u << 20 >> t;
  decltype(nullptr) null = nullptr; int *from = null; *o++ = 1 + !from + (null == from);
}
