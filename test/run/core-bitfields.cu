// Bit-fields, packing and alignment: layout, promotions and neighbours that must survive.
enum Colour : unsigned char { Red, Green, Blue = 3 };
struct Flags { bool on : 1; Colour colour : 2; int s : 5; unsigned u : 24; long long big : 40; char after; };
struct Gaps { char a : 3; int : 0; char b : 7, c : 7; short : 4; short d : 9; long : 0; char e; };
struct __attribute__((packed)) Tight { char a; int b : 20; long long c : 61; short d; int list[2]; };
#pragma pack(push, 2)
struct Two { char a; double b; int c : 30, d : 5; };
#pragma pack(1)
struct One { char a; Two two; float f; };
#pragma pack(pop)
struct Lifted { char a; int b __attribute__((aligned(16))); alignas(32) char c; int d __attribute__((packed)); };
union Overlay { unsigned word; struct { unsigned low : 4, mid : 20, high : 8; }; int three : 3; };
struct Base { int x : 5; __device__ Base() : x(-3) {} };
struct Derived : Base { char y : 4; char z; __device__ Derived(int t) : y(t), z(9) {} };
typedef int Loose __attribute__((aligned(1)));
__device__ Flags global = {true, Blue, -7, 0xabcdef, -(1ll << 38), 'x'};
__constant__ Tight tight = {1, -2, 1ll << 59, 4, {5, 6}};
__device__ unsigned sum(Flags f) { return f.on + f.colour * 2 + f.s * 8 + f.u + (unsigned)(f.big >> 20) + f.after; }
__device__ unsigned sum(Tight v) { return v.a + v.b * 3 + (unsigned)(v.c >> 31) + v.d * 5 + *v.list + v.list[1] * 7; }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  Flags f = {t > 3, Green, t - 8, 5u * t, -1ll * t << 30, 1};
  *o++ = sum(f); *o++ = sum(global);
  *o++ = (f.s = 17 + t); *o++ = (f.u = -1); *o++ = f.u++; *o++ = f.u + 1; *o++ = --f.u;
  *o++ = (f.s += 100) * 2; *o++ = f.u - 0x1000000 < 0; *o++ = -f.colour < 0;
  f.on = t & 2; f.on |= 4 & t; f.big >>= 3; f.s /= -2; f.u *= 0.5; *o++ = sum(f);
  (f.s = 3) += t; (t, f.u) = 9; ++++f.s; *o++ = sum(f);
  const int &copied = f.s; f.s = 0; *o++ = copied;
  *o++ = t & 1 ? f.s : global.s;
  Flags fresh; fresh.s = t; fresh.u = 3; *o++ = fresh.s + fresh.u;
  volatile Flags held = {}; held.s = t; held.u = held.s; *o++ = held.u + held.big;
  Gaps g = {1, 2, 3, -4, 5}; g.c = t; *o++ = g.a + g.b * 10 + g.c * 100 + g.d * 1000 + g.e;
  Tight v = tight; v.b += t; v.c = -v.c - t; v.list[t & 1] = 77; *o++ = sum(v); *o++ = sum(tight);
  One one[2] = {{1, {2, 3.5, -4, 5}, 6}, {7}}; one[1].two = one[0].two; one[1].two.d += t;
  *o++ = one[1].two.b * 2 + one[1].two.c + one[1].two.d + one[1].a + one[1].f + 100;
  Overlay u = {0x12345678}; u.mid = t; u.three = -1; *o++ = u.word;
  Derived d(t); d.x++; *o++ = d.x + d.y * 32 + d.z * 1024;
  Base &base = d; base = Base(); *o++ = d.x + d.y * 32 + d.z * 1024;
  char raw[9] = {}; *(Loose *)(raw + 1) = 0x01020304 * t; *o++ = raw[1] + raw[4] * 256;
  alignas(64) char lifted[3]; *o++ = 1 + (unsigned long)lifted % 64;
  *o++ = sizeof(Flags) | sizeof(Gaps) << 8 | sizeof(Tight) << 16 | sizeof(Two) << 24;
  *o++ = sizeof(One) | sizeof(Lifted) << 8 | alignof(Lifted) << 16 | sizeof(Derived) << 24;
  *o++ = __builtin_offsetof(Lifted, d) | __builtin_offsetof(One, two.b) << 8 | __builtin_offsetof(Tight, list[1]) << 16 | __builtin_offsetof(Gaps, e) << 24;
}
