// Copies, moves, elision, parameters and the temporaries that references keep.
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
struct Self { const Self *self = this; int v; __device__ Self(int v) : v(v) {} Self(const Self &) = delete; };
struct Both { Noisy a; Noisy b[2]; int plain; };
struct View { const Noisy &a; Noisy &&b; };
struct Maker { Log &l; __device__ operator Noisy() const { return {l, 3}; } };
struct Child : Noisy { using Noisy::Noisy; Noisy extra{log, id + 1}; };
__device__ Self pinned(int v) { return v > 20 ? Self(v) : pinned(v + 7); }
__device__ Noisy fresh(Log &l, int id) { return Noisy(l, id); }
__device__ Noisy named(Log &l, int t) { Noisy other(l, 1), n(l, 2); if (t & 1) return n; n.id++; return n; }
__device__ Noisy either(Log &l, int t) { Noisy a(l, 1), b(l, 2); if (t & 1) return a; return b; }
__device__ Noisy chosen(Log &l, int t) { Noisy a(l, 1), b(l, 2); return t & 1 ? a : b; }
__device__ Noisy scoped(Log &l, int t) { for (int i = 0; i < 3; i++) { Noisy n(l, i); if (i == t) return n; } return {l, 9}; }
__device__ Noisy sliced(Log &l) { Child c(l, 1); return c; }
__device__ View viewing(Log &l) { View v{Noisy(l, 1), fresh(l, 2)}; return v; }
__device__ int look(const Noisy &n, const Noisy &) { return n.id; }
__device__ int fallback(Log &l, const Both &b, const int &n = 4) { l.note(b.plain + n); return n; }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  Log l{1, out + t * 64};
  { Self s = pinned(t), list[2] = {pinned(1), Self(2)}; l.note((s.self == &s) + 2 * (list[0].self == list) + s.v); } l.flush();
  { Noisy n = Noisy(Noisy(fresh(l, 1))); } l.flush();
  { Noisy n = named(l, t); } l.flush();
  { Noisy n = either(l, t); } l.flush();
  { Noisy n = chosen(l, t); } l.flush();
  { Noisy n = scoped(l, t); } l.flush();
  { Noisy n = sliced(l); } l.flush();
  { Noisy a(l, 1), b = t & 1 ? a : Noisy(l, 2), c = (l.note(1), fresh(l, 3)), d = static_cast<Noisy>(a); } l.flush();
  { Noisy n = Maker{l}; const Noisy &r = Maker{l}; n = Maker{l}; } l.flush();
  { Both a{{l, 1}, {fresh(l, 2), {l, 3}}, t}, b = a, c = static_cast<Both &&>(a); b = c; c = static_cast<Both &&>(b); l.note(c.plain); } l.flush();
  { View v{Noisy(l, 1), fresh(l, 2)}; l.note(1); } l.flush();
  { const View &v = {Noisy(l, 1), fresh(l, 2)}; l.note(1); } l.flush();
  { const Noisy &part = Both{{l, 1}, {{l, 2}, {l, 3}}}.b[1]; l.note(part.id); } l.flush();
  { Noisy &&cast = static_cast<Noisy &&>(Noisy(l, 1)); const Noisy &last = (Noisy(l, 2), Noisy(l, 3)); l.note(1); } l.flush();
  { Noisy a(l, 1); Noisy &&r = t & 1 ? static_cast<Noisy &&>(a) : static_cast<Noisy &&>(Noisy(l, 2)); l.note(r.id); } l.flush();
  { const Noisy(&list)[2] = {{l, 1}, {l, 2}}; l.note(list[1].id); } l.flush();
  { int Noisy::*field = &Noisy::id; const int &id = Noisy(l, 4).*field; l.note(id); } l.flush();
  l.note(look(Noisy(l, 1), fresh(l, 2)) + fallback(l, {{l, 3}, {{l, 4}, {l, 5}}, 6})); l.flush();
  { Noisy a(l, 1); (l.note(1), a) = (l.note(2), fresh(l, 2)); (l.note(3), a).operator=((l.note(4), a)); } l.flush();
  fresh(l, 1); (void)fresh(l, 2); t & 1 ? fresh(l, 3) : fresh(l, 4); Both{{l, 5}, {{l, 6}, {l, 7}}}; l.flush();
  viewing(l); l.flush();
  { Child c(l, t), d = c; } l.flush();
  for (const Noisy &n : Both{{l, 1}, {{l, 2}, {l, 3}}}.b) l.note(n.id);
  l.flush();
}
