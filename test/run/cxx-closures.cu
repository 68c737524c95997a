// Lambdas, captures and structured bindings.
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
namespace std {
template <class T> struct tuple_size;
template <decltype(sizeof 0) I, class T> struct tuple_element;
}
struct Tuple { Log &l; int v; template <int I> __device__ Noisy get() const { return {l, v + I}; } };
template <> struct std::tuple_size<Tuple> { static constexpr int value = 2; };
template <decltype(sizeof 0) I> struct std::tuple_element<I, Tuple> { using type = Noisy; };
struct Fields { int a : 4; int &r; Noisy n; };
struct Widget {
  int v, scaled = [this] { return v * 2; }();
  __device__ auto byPointer() { return [=] { return ++v; }; }
  __device__ auto byCopy() const { return [*this]() mutable { return v + scaled; }; }
  __device__ int nested(int k) { return [&] { return [=](auto x) { return v + k + x + twice(); }(1); }(); }
  __device__ int twice() const { return 2 * v; }
};
template <class... F> struct Overloaded : F... { using F::operator()...; };
template <class... F> Overloaded(F...) -> Overloaded<F...>;
template <class... T> __device__ auto bundle(T... v) { return [=](int k) { return (k + ... + v); }; }
__device__ int apply(int (*f)(int), int v) { return f(v); }
__device__ int defaulted(int v = [] { return 6; }()) { return v; }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  Log l{1, out + t * 64};
  { Noisy a(l, 1), b(l, 2); auto f = [b, &a, c = Noisy(l, 3)] { return a.id + b.id + c.id; }; auto g = f; l.note(g()); } l.flush();
  { Noisy list[2] = {{l, 1}, {l, 2}}; l.note([=] { return list[1].id; }()); } l.flush();
  { Noisy a(l, 1); auto f = [n = static_cast<Noisy &&>(a), &r = a.id]() mutable { return ++n.id + r++; }; f(); l.note(f() + a.id); } l.flush();
  { int x = t, &r = x; auto f = [r]() mutable { return ++r; }; auto g = [&r] { return ++r; }; f(); g(); l.note(f() * 100 + x); } l.flush();
  { int x = t; l.note([x]() mutable { x++; return [&] { x++; return [x] { return x; }; }(); }()()); } l.flush();
  { int grid[2][2] = {{1, 2}, {t, 4}}; auto f = [grid] { return grid[1][0]; }; grid[1][0] = 99; l.note(f() + sizeof f); } l.flush();
  { const int n = 5; constexpr float k = 1.5f; auto f = [] { int a[n] = {n}; return a[0] * k; }; l.note(f() + sizeof f); } l.flush();
  { Widget w{t}; auto p = w.byPointer(); auto c = w.byCopy(); p(); l.note(c() * 100 + w.v); l.note(w.nested(3)); } l.flush();
  l.note(apply([](int v) { return v * 3; }, t) + apply([](auto v) { return v + 1; }, t) + defaulted()); l.flush();
  { Noisy (*make)(Log &, int) = [](Log &l, int id) { return Noisy(l, id); }; Noisy n = make(l, 4); } l.flush();
  { auto fact = [](auto &self, int n) -> int { return n < 2 ? 1 : n * self(self, n - 1); }; l.note(fact(fact, t % 6)); } l.flush();
  { Overloaded f{[t](int v) { return v + t; }, [&l](float) { return (int)l.hash; }}; l.note(f(1) + f(1.f)); } l.flush();
  l.note(bundle(t, 'a', 2.5)(1) + bundle()(2)); l.flush();
  { int x = 1; auto f = [&]() -> decltype(auto) { return (x); }; f() = t; l.note(x); } l.flush();
  { auto [a, b] = Tuple{l, t}; l.note(a.id * 10 + b.id); } l.flush();
  { int x = 1; Fields f{3, x, {l, 1}}; auto [a, r, n] = f; a = 9; r = t; auto &[a2, r2, n2] = f; a2++; l.note(a + f.a * 16 + x * 256 + n.id); } l.flush();
  { Noisy list[2] = {{l, 1}, {l, 2}}; auto [a, b] = list; auto &[c, d] = list; l.note(a.id + d.id); } l.flush();
  { struct P { int x, y; } list[] = {{1, t}, {3, 4}}; for (auto &[x, y] : list) x += y; for (const auto [x, y] : list) l.note(x * y); } l.flush();
  { int x = 0; const auto &[a, r, n] = Fields{1, x, {l, 5}}; r = 4; l.note(a + x + n.id); } l.flush();
}
