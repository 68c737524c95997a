// Destructors on every way out of a scope.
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
__device__ int returns(Log &l, int t) {
  Noisy a(l, 1);
  if (t == 0) return a.id;
  { Noisy b(l, 2); if (t == 1) return Noisy(l, 3).id + b.id; }
  for (Noisy c(l, 4); Noisy d{l, c.id < 7}; c.id++, Noisy(l, 5)) {
    Noisy e(l, 6);
    if (t == c.id) return l.hash;
    if (t == c.id + 4) break;
    if (t & 1) continue;
    Noisy f(l, 7);
  }
  return l.hash;
}
__device__ void gotos(Log &l, int t) {
  Noisy a(l, 1);
again:
  Noisy b(l, 2);
  {
    const Noisy &kept = Noisy(l, 3);
    Noisy list[2] = {{l, 4}, {l, 5}};
    if (t-- > 12) goto again;
    if (t & 1) goto out;
    { Noisy c(l, 6); if (t & 2) goto inner; Noisy d(l, 7); }
  inner:
    l.note(1);
  }
  l.note(2);
out:
  l.note(3);
}
__device__ void switches(Log &l, int t) {
  for (int i = 0; i < 3; i++)
    switch (Noisy s(l, t + i); Noisy(l, 1).id + s.id % 5) {
    case 1: { Noisy a(l, 2); break; }
    case 2: { Noisy a(l, 3); continue; }
    case 3: { Noisy a(l, 4); }
    case 4: l.note(5); if (i) return;
    default: Noisy last(l, 6);
    }
}
__device__ void conditions(Log &l, int t) {
  if (Noisy a{l, t}) l.note(1); else if (Noisy b(l, t / 2); b) return; else l.note(2);
  int n = t;
  while (Noisy w{l, n}) { n /= 2; if (n == 3) continue; if (n == 5) break; Noisy body(l, 8); }
  do { Noisy body(l, 9); if (++n & 1) continue; l.note(3); } while (Noisy(l, n).id < 5 && Noisy(l, n + 1).id);
  if (!Noisy(l, t) || (Noisy(l, t / 2) && !Noisy(l, t / 4))) l.note(4);
  if (t & 1) Noisy alone(l, 7);
  for (int i = 0; i < 4; i++) (t >> i & 1 ? Noisy(l, i) : Noisy(l, 9)), t & 2 && Noisy(l, 8);
}
__device__ int add(const Noisy &a, int b) { return a.id + b; }
__device__ int expressions(Log &l, int t) {
  int r = ({ Noisy a(l, 1); if (t == 1) return 5; a.id + Noisy(l, 2).id; });
  for (int i = 0; i < 3; i++) l.note(add(Noisy(l, 3), ({ Noisy b(l, 4); if (i == t) break; if (i + 4 == t) continue; 1; })));
  add(Noisy(l, 5), ({ if (t == 8) goto out; if (t == 9) return 1; 2; }));
  r += t & 1 ? ({ Noisy c(l, 6); c.id; }) : 0;
  r += add(Noisy(l, 7), ({ int k = 0; retry: Noisy d(l, 8); if (++k < 2) goto retry; k; }));
out:
  return r;
}
struct Parts {
  Noisy a, list[2];
  int t;
  __device__ Parts(Log &l, int t) : a(l, Noisy(l, 9).id), list{{l, 2}, {l, 3}}, t(t) { Noisy body(l, 4); if (t & 1) return; l.note(1); }
  __device__ Parts(Log &l) : Parts(l, Noisy(l, 5).id) { l.note(2); }
  __device__ ~Parts() { Noisy body(a.log, 6); if (t & 2) return; a.log.note(3); }
};
__device__ void nothing(Log &l) { Noisy a(l, 1); return Noisy(l, 2).log.note(1); }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  Log l{1, out + t * 64};
  l.note(returns(l, t)); l.flush();
  gotos(l, t); l.flush();
  switches(l, t); l.flush();
  conditions(l, t); l.flush();
  l.note(expressions(l, t)); l.flush();
  { Parts p(l, t), q(l); } l.flush();
  nothing(l); l.flush();
}
