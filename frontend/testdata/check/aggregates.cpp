// Aggregate initialization. [dcl.init.aggr]

struct Pair { int a[2], b; };
struct Base { int x; };
struct Derived : Base { int y = x + 1; };
struct Empty {};

constexpr Pair elided = {1, 2, 3};
static_assert(elided.a[1] == 2 && elided.b == 3);
constexpr Pair omitted = {{1}};
static_assert(omitted.a[1] == 0 && omitted.b == 0);
constexpr Derived defaulted = {{4}};
static_assert(defaulted.y == 5);
int deduced[][2] = {1, 2, 3};
static_assert(sizeof deduced == 4 * sizeof(int));

union Choice { int first; int second = 7; };
constexpr Choice by_default = {};
static_assert(by_default.second == 7);

Pair too_many = {1, 2, 3, 4}; // expected-error {{excess elements}}
Choice two_members = {1, 2}; // expected-error {{excess elements}}
struct HoldsEmpty { Empty e; int n; };
HoldsEmpty needs_braces = {1}; // expected-error {{requires explicit braces}}
struct HoldsReference { int n; int &r; };
HoldsReference unbound = {1}; // expected-error {{reference member}}
Pair narrowed = {1.5}; // expected-error {{cannot be narrowed}}
