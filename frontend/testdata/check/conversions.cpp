// Standard and user-defined conversions, references and narrowing. [conv], [class.conv], [dcl.init.ref]

#define SAME(x, ...) static_assert(__is_same(decltype(x), __VA_ARGS__), "")

struct Bits { unsigned narrow : 3, full : 32; } bits;
SAME('a' + 'b', int);
SAME(+bits.narrow, int);
SAME(+bits.full, unsigned);
SAME(1u + 1L, long);
SAME(1UL + 1LL, unsigned long long);

struct Base { int m; };
struct Derived : Base { int own; };
SAME(true ? (const Derived *)0 : (Base *)0, const Base *);

int **pointer;
const int *const *all_const = pointer;
const int **hole = pointer;      // expected-error {{cannot initialize}}
int *from_void = (void *)0;      // expected-error {{cannot initialize}}
int Derived::*down = &Base::m;
int Base::*up = &Derived::own;   // expected-error {{cannot initialize}}

void may_throw();
void (*promises)() noexcept = may_throw; // expected-error {{cannot initialize}}

struct FromInt { FromInt(int); };
struct FromThat { FromThat(FromInt); };
struct Flag { explicit operator bool(); };
struct Either { operator int(); operator float(); };
FromInt one_step = 1;
FromThat two_steps = 1;   // expected-error {{conversion}}
bool direct(Flag{});
bool copied = Flag();     // expected-error {{conversion}}
long unclear = Either();  // expected-error {{is ambiguous}}

int i;
const int constant = 1;
struct Refers { operator int &(); };
const long &to_temporary = i;
int &by_function = Refers();
int &to_rvalue = 1;     // expected-error {{cannot bind to a temporary}}
int &&to_lvalue = i;    // expected-error {{cannot bind to lvalue}}
int &drops = constant;  // expected-error {{drops qualifiers}}
long &unrelated = i;    // expected-error {{unrelated type}}
unsigned &field = bits.narrow; // expected-error {{bit-field}}

char fits{65};
long widens{i};
float rounds{0.1};
char too_large{300};   // expected-error {{evaluates to 300}}
char unknown{i};       // expected-error {{non-constant-expression cannot be narrowed}}
int truncates{1.0};    // expected-error {{cannot be narrowed}}
float inexact{16777217}; // expected-error {{cannot be narrowed}}
