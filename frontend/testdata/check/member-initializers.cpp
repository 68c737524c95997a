// The initializers of a constructor. [class.base.init]

struct Base { constexpr Base(int n) : n(n) {} int n; };
struct Ordered : Base {
  int first, second, defaulted = 9;
  constexpr Ordered() : second(first + 1), first(n + 1), Base(1) {}
  constexpr Ordered(int) : Ordered() { defaulted++; }
};
static_assert(Ordered().second == 3 && Ordered().defaulted == 9 && Ordered(0).defaulted == 10);

struct Mistakes {
  int n;
  static int shared;
  Mistakes() : n(1), n(2) {} // expected-error {{multiple initializations}}
  Mistakes(int) : missing(1) {} // expected-error {{does not name a non-static data member}}
  Mistakes(long) : shared(1) {} // expected-error {{does not name a non-static data member}}
  Mistakes(char) : Mistakes(), n(1) {} // expected-error {{must appear alone}}
  Mistakes(float) : Mistakes(1.0f) {} // expected-error {{delegation cycle}}
};

struct References {
  const int &r;
  References() {} // expected-error {{must explicitly initialize the reference member}}
  References(int) : r(1) {} // expected-error {{binds to a temporary}}
};

struct Variant {
  union { int i = 1; char c; };
  constexpr Variant() {}
  constexpr Variant(char c) : c(c) {}
  Variant(int) : i(1), c(2) {} // expected-error {{multiple members of union}}
};
static_assert(Variant().i == 1 && Variant('x').c == 'x');
