// The rules of [expr.const] for objects: lifetimes, unions, const, and pointers within subobjects.

union Number { int whole; float real; };
constexpr Number one{1};
static_assert(one.whole == 1);
constexpr float punned = one.real; // expected-error {{constant expression}}
constexpr float realOf(Number n) { return n.real; } // expected-note {{inactive union member 'Number::real'}}
static_assert(realOf(one) > 0); // expected-error {{not a constant}}
constexpr Number copied = one;
static_assert(copied.whole == 1);
constexpr Number zeros[3] = {};
static_assert(zeros[2].whole == 0);
constexpr int switched(int n) {
  Number u{n};
  u.real = 1; // expected-note {{assignment to the inactive union member}}
  return 0;
}
static_assert(switched(1) == 0); // expected-error {{not a constant}}
constexpr float replaced() {
  Number u{1};
  u = Number{.real = 2};
  return u.real;
}
static_assert(replaced() == 2);
// A static initializer may still read the bytes, as in GNU C.
const float folded = one.real;

constexpr int own = own + 1; // expected-error {{constant expression}} expected-note {{outside its lifetime}}
struct Early { int first = second, second = 1; };
constexpr Early early{}; // expected-error {{constant expression}}
struct Partial { int set = 1, unset; };
constexpr Partial partial = Partial();
static_assert(partial.unset == 0);
template <class T> constexpr T forgotten(bool sets) {
  T value;
  if (sets) value = 1;
  return value; // expected-note {{read of an uninitialized object}}
}
static_assert(forgotten<int>(true) == 1);
static_assert(forgotten<int>(false) == 1); // expected-error {{not a constant}}

struct Counter {
  int count;
  mutable int reads;
  constexpr Counter() : count(0), reads(0) { ++count; }
  constexpr int bump() const { return ++const_cast<Counter *>(this)->count; } // expected-note {{modification of a const object}}
  constexpr int read() const { return ++reads; }
};
constexpr int bumpPlain() { Counter c; return c.bump(); }
constexpr int bumpConst() { const Counter c; return c.bump(); }
constexpr int readConst() { const Counter c; return c.read(); }
static_assert(bumpPlain() == 2 && readConst() == 1);
static_assert(bumpConst() == 2); // expected-error {{not a constant}}
constexpr Counter counter;
constexpr Counter twin = counter; // expected-error {{constant expression}} expected-note {{mutable member}}
constexpr int sneak() { // expected-error {{never produces a constant expression}}
  const int limit = 3;
  return *const_cast<int *>(&limit) = 4;
}

constexpr const int &same(const int &n) { return n; }
constexpr int dangles() {
  const int &n = same(1);
  return n; // expected-note {{lifetime has ended}}
}
static_assert(dangles() == 1); // expected-error {{not a constant}}
constexpr int escapes(bool reads) {
  int *p = nullptr;
  { int inner = 1; p = &inner; }
  return reads ? *p : 0;
}
static_assert(escapes(false) == 0);
static_assert(escapes(true) == 1); // expected-error {{not a constant}}

struct Point { int x, y; };
constexpr Point point{1, 2};
constexpr int grid[2][2] = {{1, 2}, {3, 4}};
static_assert(&point.x + 1 == &point.y && grid[0] + 2 == grid[1] && *(grid[1] + 2 - 1) == 4);
constexpr int beside = (&point.x)[1]; // expected-error {{constant expression}} expected-note {{past the end}}
constexpr int below = grid[0][2]; // expected-error {{constant expression}}
constexpr const int *far = grid[0] + 3; // expected-error {{constant expression}} expected-note {{outside the array}}
constexpr long apart = grid[1] - grid[0]; // expected-error {{constant expression}} expected-note {{same array}}
static_assert(+"ab" != +"cd");

struct Base { int b = 1; };
struct Left : Base { int l = 2; };
struct Right : Base { int r = 3; };
constexpr Left left;
constexpr const Base &base = left;
static_assert(static_cast<const Left &>(base).l == 2);
constexpr const Right *right = static_cast<const Right *>(&base); // expected-error {{constant expression}} expected-note {{not of that class}}
static_assert(base.*static_cast<int Base::*>(&Left::l) == 2);
constexpr const void *erased = &point;
constexpr const Point *restored = static_cast<const Point *>(erased); // expected-error {{constant expression}}

const double ratio = 1.5;
constexpr double doubled = ratio * 2; // expected-error {{constant expression}}
const int rounded = ratio;
static_assert(rounded == 1); // expected-error {{not a constant}}
int folds[rounded];
long table[4];
void references(Counter &unknown) {
  long &last = table[3];
  static_assert(&last == table + 3);
  static_assert(&unknown != nullptr); // expected-error {{not a constant}}
}

constexpr int remainder = (-2147483647 - 1) % -1; // expected-error {{constant expression}}
constexpr int shifted = -1 << 1; // expected-error {{constant expression}} expected-note {{before C++20}}

struct Plain { Plain(); };
struct Holder { Plain part; };
constexpr int takes(Holder) { return 0; } // expected-error {{not a literal type}}
constexpr int defines(bool b) {
  if (b) { Plain local; } // expected-error {{not a literal type}}
  return 0;
}
struct Shared : virtual Base { constexpr Shared() {} }; // expected-error {{virtual base}}
struct Destroyed { constexpr ~Destroyed() {} }; // expected-error {{before C++20}}
struct Unset { int n; constexpr Unset() = default; }; // expected-error {{cannot be defaulted as constexpr}}
extern constexpr int declared; // expected-error {{must be a definition}}
int runs();
struct Late { static const int n = runs(); }; // expected-error {{in-class initializer}}

struct Linked { const Linked *self = this; };
void addressesOfLocals() {
  static constexpr Linked kept;
  constexpr Linked linked;    // expected-error {{must be initialized by a constant expression}}
  constexpr const int &r = 1; // expected-error {{must be initialized by a constant expression}}
}
constexpr int earlier[3] = {1, earlier[0]};
static_assert(earlier[1] == 1 && earlier[2] == 0);
constexpr int ahead[2] = {ahead[1], 1}; // expected-error {{must be initialized by a constant expression}}
constexpr void *code = (void *)runs;    // expected-error {{must be initialized by a constant expression}}

struct Tags { struct {} first, second; } tags;
constexpr int ignores(Tags) { return 1; }
static_assert(ignores(tags) == 1);

constexpr int remembers(bool does) {
  static constexpr int fixed = 1;
  if (does) { static int calls; }
  return fixed;
}
static_assert(remembers(false) == 1);
static_assert(remembers(true) == 1); // expected-error {{not a constant}}

struct Bare { int n; };
template <class T> constexpr int leavesUnset() { T t; return 1; }
static_assert(leavesUnset<Tags>() == 1);
static_assert(leavesUnset<Bare>() == 1); // expected-error {{not a constant}}

struct Unfinished {
  static constexpr int size() { return 4; }
  void later() { static_assert(size() == 4); }
  static_assert(size() == 4); // expected-error {{not a constant}}
};
