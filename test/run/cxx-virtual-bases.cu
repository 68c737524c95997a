// Virtual and multiple inheritance: layout, casts, and calls while an object is built and destroyed.
struct Log {
  unsigned hash, *out;
  __device__ void note(long event) { hash = hash * 33 + event; }
  __device__ void flush() { *out++ = hash; hash = 1; }
};
__device__ void operator delete(void *) noexcept {}
__device__ void operator delete(void *, unsigned long) noexcept {}
#define CLASS(C, n) \
  int own = n; \
  __device__ int who() const override { return n * 100 + own + root; } \
  __device__ ~C() { look(); }
struct Root {
  Log &log;
  int root;
  __device__ Root(Log &log, int root) : log(log), root(root) { look(); }
  __device__ virtual int who() const { return root; }
  __device__ virtual int rarely() const { return 1; }
  __device__ virtual ~Root() { look(); }
  __device__ void look() const { log.note(who()); log.note(rarely()); }
};
struct Left : virtual Root { CLASS(Left, 1) __device__ Left(Log &l) : Root(l, 10) { look(); } __device__ virtual int left() { return own; } };
struct Right : virtual Root { CLASS(Right, 2) __device__ Right(Log &l) : Root(l, 20) { look(); } __device__ int rarely() const override { return own + 5; } };
struct Diamond : Left, Right { CLASS(Diamond, 3) __device__ Diamond(Log &l) : Root(l, 30), Left(l), Right(l) { look(); } __device__ Diamond(Log &l, int) : Diamond(l) { look(); } };
struct Pad { char pad[5] = {1}; __device__ virtual int padding() { return pad[0]; } };
struct Deep : Pad, virtual Diamond { CLASS(Deep, 4) __device__ Deep(Log &l) : Root(l, 40), Diamond(l, 0) { look(); log.note(left()); } __device__ int left() override { return own * 3; } };
struct Deeper : virtual Pad, Deep { CLASS(Deeper, 5) __device__ Deeper(Log &l) : Root(l, 50), Diamond(l), Deep(l) { look(); } };

// A base with nothing but a table pointer is shared as a primary base, which only one class can keep.
struct Face { __device__ virtual int f() { return 1; } __device__ virtual int g() { return 2; } };
struct A : virtual Face { int a = 3; __device__ A(Log &l) { l.note(f() + g()); } __device__ int f() override { return a; } };
struct B : virtual Face { int b = 4; __device__ B(Log &l) { l.note(f() + g()); l.note(((Face *)this)->g()); } __device__ int g() override { return b; } };
struct AB : A, B { __device__ AB(Log &l) : A(l), B(l) { l.note(((B *)this)->f() + ((A *)this)->g() * 10); } };
struct Far : Pad, virtual B, virtual A { __device__ Far(Log &l) : B(l), A(l) { l.note(f() * 10 + g()); } };

struct Data { int v; };
struct Empty {};
struct P : virtual Data, virtual Empty { char p; };
struct Q : virtual Data, Empty { short q; };
struct PQ : P, Q { alignas(16) char z; };
struct Twice1 : Pad { __device__ int padding() override { return 11; } };
struct Twice2 : Pad {};
struct Twice : Twice1, Twice2 {};
struct Inherits : Left { using Left::Left; __device__ Inherits(Log &l, int) : Root(l, 60), Left(l) {} };
template <class To, class From> __device__ long offset(From &from) { return (char *)static_cast<To *>(&from) - (char *)&from; }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  Log l{1, out + t * 64};
  { Left x(l); } l.flush();
  { Diamond x(l); l.flush(); Right &r = x; r.look(); l.note(r.Right::who()); l.note(static_cast<Diamond &>(r).own); l.flush(); } l.flush();
  { Deep x(l); l.flush(); ((Left &)x).look(); l.note(((Left &)x).left()); l.flush(); } l.flush();
  { Deeper x(l); l.flush(); l.note(offset<Root>(x)); l.note(offset<Right>(x)); l.note(offset<Deep>(x)); l.note(sizeof x); l.flush(); } l.flush();
  { Diamond list[2] = {{l}, {l, 1}}, copy = list[t & 1]; copy.look(); } l.flush();
  { AB x(l); l.note(offset<Face>(x)); l.note(offset<Face>((B &)x)); l.note(sizeof x); } l.flush();
  { Far x(l); B &b = x; l.note(b.f()); l.note(offset<Face>(x)); l.note(offset<A>(x)); l.note(sizeof x); } l.flush();
  { PQ x = PQ(), y; l.note(x.v + x.p + x.q); x.v = t; x.p = 2; x.q = 3; y = x; PQ z = y; Q q = z; l.note(z.v + z.p + z.q + q.v);
    l.note(offset<Data>(x)); l.note(offset<Q>(x)); l.note(sizeof x); l.note(sizeof q); } l.flush();
  { Twice x; Pad *one = (Twice1 *)&x, *two = (Twice2 *)&x; l.note(one->padding() * 100 + two->padding()); } l.flush();
  { Diamond x(l), *p = t & 1 ? &x : nullptr; Right *r = p; Root *root = r; l.note(!r + 2 * !root + 4 * !static_cast<Diamond *>(r) + 8 * (r == p)); } l.flush();
  { Inherits x(l, 1); } l.flush();
}
