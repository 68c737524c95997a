// What the interpreter computes, and what it refuses. [expr.const]

constexpr int classify(int n) {
  int steps = 0;
  switch (n) {
    for (; steps < 3; steps++) {
    case 1: steps += 10;
    }
    return steps;
  case 2 ... 4: return -1;
  default: break;
  }
  do steps--; while (false);
  return steps * 2;
}
static_assert(classify(1) == 11 && classify(3) == -1 && classify(9) == -2);

constexpr double nan = __builtin_nan("");
static_assert(nan != nan && !(nan == nan) && !(nan < 1) && !(nan >= 1) && 0.0 == -0.0);
static_assert(-1 < 0 && ~0ull > 0 && -((__int128)1 << 64) < -1 && ~(unsigned __int128)0 > ~0ull);

constexpr int table[2] = {1, 2};
int variable;
const int merely_const[1] = {1};
int ordinary();
constexpr int &dangling() { int local = 1, *p = &local; return *p; }

static_assert(table + 2 - table == 2 && &table[0] != &variable);
static_assert(2147483647 + variable); // expected-error {{not a constant expression}}
static_assert(merely_const[0]); // expected-error {{not a constant expression}}
static_assert(ordinary()); // expected-error {{not a constant expression}}
static_assert((variable = 1)); // expected-error {{not a constant expression}}
static_assert(*(table + 2)); // expected-error {{not a constant expression}}
static_assert(table + 3 != nullptr); // expected-error {{not a constant expression}}
static_assert(table < &variable); // expected-error {{not a constant expression}}
static_assert(*(const char *)table); // expected-error {{not a constant expression}}
static_assert(dangling()); // expected-error {{not a constant expression}}

constexpr int add(int a, int b) { return a + b; }
constexpr int shift(int a, int b) { return a << b; }
static_assert(shift(1, 31) < 0);
static_assert(add(2147483647, 1)); // expected-error {{not a constant expression}}
static_assert(shift(1, 32)); // expected-error {{not a constant expression}}
static_assert(shift(-1, 1)); // expected-error {{not a constant expression}}
