// Each operation runs again and again, with an exception from its first event, then from its second, and so on.
// The trace shows what is built, destroyed and freed on each way out.
extern "C" int printf(const char *, ...);
extern "C" void *malloc(unsigned long);
extern "C" void free(void *);
using size_t = unsigned long;

static int fuse, serial, alive;
static void event() {
  if (--fuse == 0) throw serial;
}

struct Part {
  int id;
  Part() { begin(); }
  Part(int) { begin(); }
  Part(const Part &) { begin(); }
  ~Part() { printf(" -%d", id); alive--; }
  void begin() { event(); id = ++serial; printf(" +%d", id); alive++; }
  explicit operator bool() const { event(); return id % 2; }
};

// Its destructor throws, unless another exception is on its way.
struct Fragile {
  Part part;
  ~Fragile() noexcept(false) { event(); }
};

struct __attribute__((trivial_abi)) InRegister {
  int id;
  InRegister() { event(); id = ++serial; alive++; }
  ~InRegister() { printf(" -r%d", id); alive--; }
};

struct Root { Part part; virtual ~Root() {} };
struct Left : virtual Root { Part part; Left() { event(); } };
struct Right : virtual Root {
  Part parts[2];
  Right(int) { event(); }
  Right() : Right(1) { event(); }
};
struct Both : Left, Right { Part part = Part(1); Both() { event(); } };
struct Heir : Right { using Right::Right; Part part; };

struct Bare { ~Bare() { printf(" bare"); } };
struct OnBare : virtual Bare { Bare member; OnBare() { event(); } };

struct Variant {
  Part first;
  union { Part chosen; int other; };
  Variant() : chosen(1) { event(); }
  ~Variant() { chosen.~Part(); }
};

struct Guarded : Left {
  Part part;
  Guarded() try : part(1) { event(); } catch (int) { printf(" handler(%d)", alive); }
};
struct Quiet {
  Fragile member;
  Part last;
  ~Quiet() try { event(); } catch (int) { printf(" handler(%d)", alive); return; }
};
struct Loud : Fragile {
  Fragile members[2];
  virtual ~Loud() noexcept(false) { event(); }
  static void operator delete(void *p) { printf(" freed"); ::operator delete(p); }
};

struct Pair { Part a, b; };
struct Nest : Pair { Part list[3]; Pair inner; };

struct Arena { int id; };
struct Placed {
  Part a, b;
  static void *take(size_t n) { event(); alive++; return malloc(n); }
  static void give(void *p) { alive--; free(p); }
  static void *operator new(size_t n) { return take(n); }
  static void *operator new[](size_t n) { return take(n); }
  static void *operator new(size_t n, Arena, double) { return take(n); }
  template <class T> static void *operator new(size_t n, T *) noexcept { alive++; return malloc(n); }
  static void operator delete(void *p, size_t n) { printf(" delete(%zu)", n); give(p); }
  static void operator delete[](void *p, size_t n) { printf(" delete[](%zu)", n); give(p); }
  static void operator delete(void *p, Arena arena, double d) { printf(" delete(%d, %g)", arena.id, d); give(p); }
  template <class T> static void operator delete(void *p, T *) { printf(" delete<%zu>", sizeof(T)); give(p); }
};

static void take(Part, const Part &, Part) { event(); }
static void takeInRegisters(InRegister, InRegister) { event(); }
static Part named() { Part before, result, after; event(); return result; }
static Part either(bool first) { Part a, b; if (first) return a; return Part(b); }
static void release(int *id) { printf(" released(%d)", *id); }
static int three() { return 3; }

static void exercise(const char *name, void (*operation)()) {
  printf("%s\n", name);
  for (int n = 1;; n++) {
    fuse = n;
    serial = alive = 0;
    try {
      operation();
    } catch (int) {
      printf(" caught");
    }
    printf(" alive=%d\n", alive);
    if (fuse > 0) return;
  }
}
#define EXERCISE(...) exercise(#__VA_ARGS__, [] { __VA_ARGS__; })

// With so many objects, the returns share the code that ends them.
static int crowded(int way) {
  Part a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p;
  Fragile last;
  if (way == 0) return 10;
  {
    Part inner;
    if (way == 1) return inner.id;
  }
  try {
    Fragile other;
    if (way == 2) return Part().id;
  } catch (int) {
    return 12;
  }
  return 13;
}

int main() {
  EXERCISE(Part a; { Part b; event(); } Part c; event());
  EXERCISE(for (int i = 0; Part p = i; i++) { Part q; if (i) break; event(); });
  EXERCISE(Part a; again: { Part b; event(); if (b.id < 3) goto again; });
  EXERCISE(take(1, 2, 3));
  EXERCISE(takeInRegisters({}, {}));
  EXERCISE(Part() && Part() ? take(1, 2, 3) : event());
  EXERCISE(for (int i = 0; i < 2; i++) try { (i || Part()) && (Part(), Part()); } catch (int) { printf(" inner"); });
  EXERCISE(const Part &kept = (Part(), Part()); event());
  EXERCISE(Part p = named(); either(true); either(false));
  EXERCISE(Part grid[2][2]; event());
  EXERCISE(Part list[4] = {1, 2}; event());
  EXERCISE(Part list[three()]; event());
  EXERCISE(Nest n = {{1, 2}, {3}, {4}}; event());
  EXERCISE(Nest n; Nest copy = n);
  EXERCISE(Part a, b[2]; auto f = [a, b, c = Part()] {}; event());
  EXERCISE(Both b);
  EXERCISE(Right r; Heir h(1));
  EXERCISE(Variant v; OnBare b);
  EXERCISE(Guarded g);
  EXERCISE(Quiet q);
  EXERCISE(Part p; Fragile a, b[3]);
  EXERCISE(Loud *p = new Loud; delete p);
  EXERCISE(delete[] new Fragile[2]);
  EXERCISE(delete new Placed);
  EXERCISE(delete[] new Placed[three()]{{1, 2}});
  EXERCISE(delete new (Arena{7}, 0.5) Placed);
  EXERCISE(short where; delete new (&where) Placed);
  EXERCISE(__attribute__((cleanup(release))) int handle = 5; Part p; event());
  EXERCISE(try { throw Pair{1, 2}; } catch (Pair &) { Part p; event(); });
  EXERCISE(try { throw Fragile(); } catch (Fragile &) { Part p; });
  static int way;
  for (way = 0; way < 4; way++) EXERCISE(printf(" =%d", crowded(way)));
  EXERCISE(Part a; ({ Part b; event(); 0; }) + !Part());
  EXERCISE(static Pair once; printf(" %d", once.b.id));
  EXERCISE(thread_local Pair once; printf(" %d", once.b.id));
}
