// Pointers to members, covariant results, and thunks for every kind of signature.
struct Big { int v[20]; };
struct First { int a = 1; __device__ virtual int f(int x) { return a + x; } __device__ int plain() const { return a; } __device__ virtual First *self() { return this; } };
struct Second {
  int b = 2, list[2] = {5, 6};
  __device__ virtual int g(int x) { return b * x; }
  __device__ int plain2(int x) { return b - x; }
  __device__ virtual Second *self2(bool) { return this; }
  __device__ virtual Second &again() { return *this; }
  __device__ virtual Big big(Big in, char c) { return in; }
  __device__ virtual int operator()(int) const & = 0;
};
struct Both : First, Second {
  int c = 3;
  __device__ int g(int x) override { return c * 100 + x; }
  __device__ virtual int h(int x) { return c + 1000 * x; }
  __device__ Both *self() override { return this; }
  __device__ Both *self2(bool real) override { return real ? this : nullptr; }
  __device__ Both &again() override { return *this; }
  __device__ Big big(Big in, char k) override { in.v[19] += c + k; return in; }
  __device__ int operator()(int x) const & override { return x + c; }
};
struct Pad { long pad = 9; __device__ virtual void unused() {} };
struct Last final : Pad, Both { int d = 4; __device__ Last *self() override { return this; } __device__ Last *self2(bool) override { return this; } __device__ int h(int) override { return d; } };
struct Shared { int s = 7; __device__ virtual Shared *get() { return this; } };
struct Middle : virtual Shared { int m = 8; __device__ Middle *get() override { return this; } };
struct Outer : Pad, Middle { int o = 9; __device__ Outer *get() override { return this; } };
struct Table { int Second::*field; int (Both::*method)(int); int rest; };
struct Anonymous { char c; union { int i; float f; }; };
__device__ Table tables[3] = {{&Second::b, &Both::h}, {nullptr, &Second::plain2}};
__device__ int Both::*unset;
struct Literal { int v; __device__ constexpr Literal(int v) : v(v) {} __device__ virtual int get() const { return v; } };
struct Doubled : Literal { __device__ constexpr Doubled(int v) : Literal(v) {} __device__ int get() const override { return 2 * v; } };
template <int (Second::*M)(int), int Second::*F> __device__ int fixed(Second &s) { return (s.*M)(s.*F); }

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  Both both; Last last; Both &x = t & 1 ? both : last; Second &second = x; First &first = x;
  int (Both::*methods[])(int) = {&First::f, &Second::g, &Both::g, &Both::h, &Second::plain2, nullptr};
  for (auto m : methods) *o++ = m ? (x.*m)(t) : 77;
  *o++ = (methods[t % 6] == methods[1]) + 2 * (methods[t % 6] != nullptr) + 4 * !methods[t % 6] + 8 * (methods[4] == &Second::plain2);
  int (Second::*down)(int) = static_cast<int (Second::*)(int)>(methods[3]); *o++ = (second.*down)(2);
  int (Last::*up)(int) = methods[t % 6]; *o++ = up == nullptr ? 5 : (&last->*up)(3);
  int Second::*field = t & 2 ? &Second::b : nullptr; int Last::*moved = field;
  *o++ = moved ? last.*moved : 55; *o++ = 1 + (static_cast<int Second::*>(moved) == field);
  int Both::*fields[4] = {&First::a, &Second::b, &Both::c}; x.*fields[t % 3] += 10; *o++ = x.a + x.b * 20 + x.c * 400 + !fields[3];
  int(Second::*list)[2] = &Second::list; *o++ = (x.*list)[t & 1];
  Table &table = tables[t % 3]; *o++ = (table.field ? x.*table.field : 30) + (table.method ? (x.*table.method)(1) : 40) + !unset;
  Table zeroed{}, made = Table(), some[2] = {}; *o++ = !zeroed.field + 2 * !made.field + 4 * !some[1].field + 8 * !made.method;
  Anonymous an; int Anonymous::*within = &Anonymous::i; an.*within = t; *o++ = an.i + 1;
  *o++ = fixed<&Second::g, &Second::b>(x) + fixed<&Second::plain2, &Second::b>(x);
  *o++ = first.self()->a + second.self2(true)->b * 100 + x.self()->c * 10000; *o++ = 1 + !second.self2(false) + 2 * !x.self2(false);
  *o++ = second.again().b + (&second.again() == &second);
  Second *(Second::*covariant)(bool) = &Second::self2; *o++ = (x.*covariant)(true)->list[1];
  Big big = {{1}}; big.v[19] = t; *o++ = second.big(big, 2).v[19] + big.v[19] * 100; *o++ = second(t);
  Outer outer; Shared &shared = outer; Middle &middle = outer, alone; *o++ = shared.get()->s + middle.get()->m * 10 + outer.get()->o * 100 + ((Shared &)alone).get()->s * 1000;
  constexpr Doubled constant(21); const Literal &literal = constant; *o++ = literal.get();
  *o++ = sizeof methods[0] + sizeof field * 100;
}
