// Every form of initialization, on memory that is not zero beforehand.
typedef decltype(sizeof 0) size_t;
__device__ inline void *operator new(size_t, void *p) noexcept { return p; }
namespace std {
template <class T> class initializer_list {
  const T *first; size_t count;
public:
  __device__ constexpr const T *begin() const { return first; }
  __device__ constexpr const T *end() const { return first + count; }
};
}
struct Defaults { int a = 1, b = a + 1, c[2] = {b, b * 2}; int *self = &a; };
struct Outer { int k; Defaults d{k}; Defaults e; int last = e.b + k; };
struct Implicit { int zero; Defaults d; };
struct Base { int x; char y; };
struct Derived : Base, Defaults { char z; };
struct Padded { int a; char b; __device__ Padded() : a(1), b(2) {} };
struct Packs : Padded { char c; __device__ Packs(char c) : c(c) {} };
struct Empty {};
struct Early { char v; __device__ Early() : v(42) {} };
struct Overlaps : Early, Empty { __device__ Overlaps() : Empty() {} __device__ Overlaps(Empty e) : Empty(e) {} };
struct Unique { char v; [[no_unique_address]] Empty e; [[no_unique_address]] Padded p; char after; };
struct Variant { int tag; union { int i = 7; float f; struct { short lo, hi; }; }; __device__ Variant() : tag(0) {} __device__ Variant(float f) : tag(1), f(f) {} __device__ Variant(short s) : tag(2), lo(s), hi(3) {} };
union Choice { char c; int i = 0x01020304; };
struct Sum { int v = 0; __device__ Sum(std::initializer_list<int> l) { for (int x : l) v = v * 10 + x; } __device__ Sum(int a, int b) : v(a * b) {} };
struct Order { int a, b; __device__ Order(int a, int b) : a(a), b(b) {} };
struct Counter { static constexpr int limit = 9; static constexpr int steps[3] = {1, 2, 3}; mutable int hits = 0; };
struct Constant { int v[3]; constexpr Constant(int k) : v{} { for (int i = 0; i < 3; i++) v[i] = k * i; } };
inline constexpr Constant shared(4);
__device__ int read(const int &v) { return v; }
__device__ constexpr unsigned operator""_k(unsigned long long v) { return v * 1000; }
__device__ unsigned hash(const Defaults &d) { return d.a + d.b * 10 + d.c[0] * 100 + d.c[1] * 1000 + (d.self == &d.a) * 100000; }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  alignas(16) volatile char raw[128];
  auto dirty = [&] { for (auto &c : raw) c = 0x55; return (void *)raw; };
  *o++ = hash(*new (dirty()) Defaults); *o++ = hash(*new (dirty()) Defaults{t}); *o++ = hash(Defaults{t, 5, {}});
  { Outer v{t}; *o++ = hash(v.d) + hash(v.e) + v.last; }
  { Defaults list[3] = {{t}}; *o++ = hash(list[0]) + hash(list[2]); }
  { constexpr Base b{}; Outer v{2}; *o++ = b.x + hash(v.d); }
  *o++ = 1 + (new (dirty()) Implicit())->zero + (new (dirty()) Implicit{})->zero;
  { Derived *d = new (dirty()) Derived{{t}, {}, 3}; *o++ = d->x + d->y + d->z + hash(*d); }
  { Packs p(t), q(99); (Padded &)p = q; *o++ = p.c + sizeof p * 256; Padded &base = p; base = Padded(); *o++ = p.c + 1; }
  { Overlaps a, b{Empty()}; (Empty &)a = Empty(); *o++ = a.v + b.v * 256; }
  { Unique u{5, {}, {}, 6}; u.e = Empty(); u.p = Padded(); *o++ = u.v + u.after * 16 + sizeof u * 256; }
  { Variant a, b(1.5f), c((short)t), d = c; *o++ = a.i + b.f * 2 + d.lo * 100 + d.hi * 10000; }
  { Choice a, b{}, c{'x'}; *o++ = a.i + b.i + c.c; }
  *o++ = Sum{1, t, 3}.v + Sum(4, t).v + Sum({}).v; 
  { int s = 0; for (int v : {t, 2, 3}) s = s * 7 + v; auto kept = {t, t + 1}; *o++ = s + kept.begin()[1]; }
  { int i = t; Order v{i++, i++}; *o++ = v.a * 100 + v.b; }
  { const Counter c; c.hits += read(Counter::limit) + Counter::steps[t % 3]; *o++ = c.hits; }
  { constexpr Constant local(3); static constexpr Constant kept(5); *o++ = local.v[t % 3] + kept.v[t % 3] * 16 + shared.v[t % 3] * 256; }
  { const double &converted = t; const long &&moved = t + 1; *o++ = converted + moved + 2_k; }
  { union { int i; char c[4]; }; i = 0x01020304 + t; *o++ = c[0]; }
}
