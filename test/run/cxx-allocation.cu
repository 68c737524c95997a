// Arrays of objects, new and delete in all their forms.
// Each event of an object's life goes into a hash, so that a missing, extra or misplaced one shows.
struct Log {
  unsigned hash, *out;
  __device__ void note(int event) { hash = hash * 33 + event; }
  __device__ void flush() { *out++ = hash; hash = 1; }
};
struct Noisy {
  Log &log;
  int id;
  __device__ Noisy(Log &log, int id) : log(log), id(id) { log.note(100 + id); }
  __device__ Noisy(const Noisy &n) : log(n.log), id(n.id + 10) { log.note(200 + id); }
  __device__ Noisy(Noisy &&n) : log(n.log), id(n.id + 20) { log.note(300 + id); }
  __device__ Noisy &operator=(const Noisy &n) { log.note(400 + id * 7 + n.id); return *this; }
  __device__ Noisy &operator=(Noisy &&n) { log.note(500 + id * 7 + n.id); return *this; }
  __device__ ~Noisy() { log.note(600 + id); }
  __device__ explicit operator bool() const { return id & 1; }
};
typedef decltype(sizeof 0) size_t;
__device__ Log *logs[16];
__device__ Log &here() { return *logs[bid() * 8 + tid()]; }
alignas(64) __device__ char heap[16][4096];
__device__ size_t used[16];
__device__ void *take(size_t n) {
  const int t = bid() * 8 + tid();
  here().note(n);
  char *p = heap[t] + used[t];
  used[t] += (n + 63) / 64 * 64;
  for (size_t i = 0; i < n; i++) p[i] = 0x55;
  return p;
}
__device__ void give(void *p) { here().note((char *)p - heap[bid() * 8 + tid()]); }
__device__ void *operator new(size_t n) { return take(n); }
__device__ void *operator new[](size_t n) { here().note(1); return take(n); }
__device__ void operator delete(void *p) noexcept { give(p); }
__device__ void operator delete[](void *p) noexcept { here().note(2); give(p); }
__device__ void operator delete(void *p, size_t) noexcept { give(p); }
__device__ void operator delete[](void *p, size_t) noexcept { here().note(2); give(p); }
__device__ inline void *operator new(size_t, void *p) noexcept { return p; }
__device__ inline void *operator new[](size_t, void *p) noexcept { return p; }
struct Maybe { bool works; };
__device__ void *operator new(size_t n, Maybe m) noexcept { return m.works ? take(n) : nullptr; }
struct Auto : Noisy { __device__ Auto(const Noisy &n = Noisy(here(), 7)) : Noisy(here(), here().hash % 8) {} };
struct alignas(16) Wide { int v = 3; __device__ ~Wide() { here().note(v); } };
struct Pooled {
  int v[3];
  __device__ static void *operator new(size_t n) { here().note(3); return take(n); }
  __device__ static void *operator new[](size_t n) { here().note(4); return take(n); }
  __device__ static void operator delete(void *p, size_t n) { here().note(n); give(p); }
  __device__ static void operator delete[](void *p, size_t n) { here().note(n); give(p); }
};
struct Left { long a = 1; __device__ virtual ~Left() { here().note(5); } };
struct Right { long b = 2; __device__ virtual ~Right() { here().note(6); } };
struct Joined : Left, Right, Pooled { Auto member; };
struct Half { int zeroed; Wide wide; };
struct Big { int v[24]; };
__device__ Big big(int t) { Big b = {{t}}; b.v[23] = 9; return b; }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  Log l{1, out + t * 64};
  logs[t] = &l;
  { Auto grid[2][2]; } l.flush();
  { Auto partly[4] = {Noisy(l, 1)}; } l.flush();
  { struct Rows { Auto a[2][2]; } r, s = r; s = r; } l.flush();
  { int *a = new int, *b = new int(), *c = new int{t}; l.note(*b + *c); delete a; delete b; delete c; } l.flush();
  { int *p = new int[t % 4 + 2]{7, t}; l.note(p[0] + p[1] + p[t % 4 + 1]); delete[] p; } l.flush();
  { short *p = new short[t](); l.note(t ? p[t - 1] : 0); delete[] p; } l.flush();
  { char *p = new char[t + 4]{"abc"}; l.note(p[1] + p[t + 3]); delete[] p; } l.flush();
  { Auto *p = new Auto[t % 3]; delete[] p; } l.flush();
  { auto *p = new Wide[t % 2 + 1][2]; p[0][1].v = 8; delete[] p; } l.flush();
  { Noisy *p = new Noisy[2]{{l, 1}, {l, 2}}; delete[] p; } l.flush();
  { Pooled *p = new Pooled(), *q = new Pooled[t % 3], *r = ::new Pooled; l.note(p->v[2]); delete p; delete[] q; ::delete r; } l.flush();
  { Right *p = new Joined; delete p; } l.flush();
  { Right *p = ::new Joined; ::delete p; } l.flush();
  { Noisy *p = new (Maybe{t > 7}) Noisy(l, Noisy(l, 1).id + 1); l.note(!p); delete p; } l.flush();
  { Half *p = new Half(); l.note(p->zeroed + p->wide.v); delete p; } l.flush();
  { alignas(16) char raw[64]; Wide *p = new (raw) Wide[3]; l.note((char *)p - raw); p[1].~Wide(); } l.flush();
  { Big *p = new (take(sizeof(Big))) Big(big(t)); l.note(p->v[0] + p->v[23]); } l.flush();
  { Left *p = new (take(sizeof(Joined))) Left; p->~Left(); p = ::new (p) Joined; p->Left::~Left(); } l.flush();
  { const Noisy *p = new const Noisy(l, 1); delete (l.note(1), p); delete (Left *)nullptr; delete[] (Wide *)nullptr; } l.flush();
  { typedef int I; auto p = new auto(t); p->~I(); int Half::**q = new (int Half::*)(); l.note(*q == nullptr); } l.flush();
}
