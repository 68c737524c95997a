// Structs of every shape as arguments and results, directly and through pointers.
typedef float f3 __attribute__((ext_vector_type(3)));
struct Empty {};
template <class T, int N> struct List { T v[N]; };
template <class A, class B> struct Two { A a; B b; };
template <class A, class B> union Either { A a; B b; };
struct __attribute__((packed)) Packed { char a; long b; short c; };
struct alignas(32) Lifted { int a; };
struct Bits { unsigned a : 8, b : 24; unsigned long c : 32, d : 32; };
struct Padded { int a; char b; __device__ Padded() {} };
struct Reuses : Padded { char c[3]; };
struct OnEmpty : Empty { float f; };
struct Holder { Empty e; double d; };

// Each mask has a 1 for the bytes that belong to a member.
template <class T> __device__ T pass(int pad, T v, char more) { ((unsigned char *)&v)[0] += pad + more; return v; }
template <class T> __device__ T crowded(List<long, 7> first, T a, T b, T c, int pick) { return pick & 1 ? a : first.v[6] ? b : c; }
template <class T> __device__ void check(unsigned *&o, int t, unsigned long mask = ~0ul) {
  struct { T v; unsigned char guard[8]; } in, result;
  unsigned char *p = (unsigned char *)&in.v, *q = (unsigned char *)&result.v;
  for (unsigned i = 0; i < sizeof(T); i++) p[i] = (i * 7 + t) & 63;
  for (int i = 0; i < 8; i++) result.guard[i] = i;
  T (*volatile indirect)(int, T, char) = pass<T>;
  result.v = crowded<T>({{1, 2, 3, 4, 5, 6, t & 2}}, pass(1, in.v, 2), indirect(3, in.v, 4), in.v, t);
  unsigned h = sizeof(T);
  for (unsigned i = 0; i < sizeof(T); i++)
    if (mask >> i % 64 & 1) h = h * 31 + q[i] + p[i];
  for (int i = 0; i < 8; i++) h = h * 3 + result.guard[i];
  *o++ = h;
}
__device__ Two<bool, bool> both(bool a, Two<bool, int> b) { return {!a, b.a}; }
__device__ List<int, 20> reversed(const List<int, 20> &in) { List<int, 20> r; for (int i = 0; i < 20; i++) r.v[i] = in.v[19 - i]; return r; }
__device__ long narrow(signed char a, unsigned char b, short c, unsigned short d, bool e) { return a + b * 3l + c * 5l + d * 7l + e; }
__device__ signed char minus(int v) { return -v; }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  check<Empty>(o, t, 0); check<List<Empty, 3>>(o, t, 0);
  check<List<char, 1>>(o, t); check<List<char, 2>>(o, t); check<List<char, 3>>(o, t); check<List<char, 5>>(o, t);
  check<List<char, 7>>(o, t); check<List<char, 9>>(o, t); check<List<short, 3>>(o, t); check<List<float, 1>>(o, t);
  check<List<int, 16>>(o, t); check<List<int, 17>>(o, t); check<List<void *, 1>>(o, t);
  check<Two<char, double>>(o, t, 0xff01); check<Two<float, float>>(o, t); check<Two<Two<int, char>, char>>(o, t, 0x11f);
  check<Two<f3, char>>(o, t, 0x10fff); check<List<f3, 1>>(o, t, 0xfff); check<Two<char, __int128>>(o, t, 0xffff0001);
  check<Either<char, double>>(o, t); check<Either<int, List<char, 11>>>(o, t, 0x7ff);
  check<Either<f3, List<int, 4>>>(o, t, 0xfff); check<Either<Empty, short>>(o, t);
  check<Packed>(o, t); check<Lifted>(o, t, 0xf); check<Bits>(o, t, 0xffff0f0f & 0xff0f); check<Reuses>(o, t);
  check<OnEmpty>(o, t); check<Holder>(o, t, 0xff00);
  Two<bool, bool> b = both(t & 1, {t > 4, 0}); *o++ = b.a + 2 * b.b + 4;
  List<int, 20> list; for (int i = 0; i < 20; i++) list.v[i] = i + t;
  list = reversed(list); *o++ = list.v[0] * 100 + list.v[19];
  *o++ = narrow(-t, -t, -t, -t, t); *o++ = minus(t);
}
