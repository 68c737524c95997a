// The objects that cannot be made, copied or destroyed.

struct Sealed { ~Sealed() = delete; };
class Private { ~Private(); };
struct Holder { Private part; Holder() {} }; // expected-error {{is a private member of 'Private'}}
struct Implicit : Sealed {};
static_assert(!__is_constructible(Implicit));
auto *implicit = new Implicit; // expected-error {{implicitly-deleted}}
auto *one = new Sealed;
auto *several = new Sealed[2]; // expected-error {{call to deleted function}}
struct Pair { Sealed a; int b; };
auto *pair = new Pair{{}, 1}; // expected-error {{call to deleted function}}
int *negative = new int[-1]; // expected-error {{negative or too large}}

class Pooled { void operator delete(void *); };
void release(Pooled *p) { delete p; } // expected-error {{is a private member of 'Pooled'}}

struct Guarded { protected: Guarded(); ~Guarded(); void method(); };
struct Heir : Guarded {
  void make() { new Guarded; } // expected-error {{is a protected member}}
  void end(Guarded *p) { delete p; } // expected-error {{is a protected member}}
  auto own() { return &Heir::method; }
  auto parenthesized() { return &(Heir::method); } // expected-error {{must be called}}
};
auto destructor = &Sealed::~Sealed; // expected-error {{a destructor must be called}}

struct Name { Name(); };
struct Complete { Name name; int count = 0; };
struct Partial { Name name; int count; };
const Complete complete;
const Partial partial; // expected-error {{default initialization of an object of const type}}
struct Outer { const Partial part; } outer; // expected-error {{implicitly-deleted}}
extern void nothing; // expected-error {{incomplete type 'void'}}
Name::Name typed; // expected-error {{refers to the constructor}}

struct Plain { int x; };
void copies(volatile Plain &shared, Plain local) {
  Plain copy = shared; // expected-error {{no matching constructor}}
  shared = local; // expected-error {{no viable overloaded}}
}

struct Abstract { virtual void f() = 0; };
void captures(Abstract &a) { [a] {}; } // expected-error {{is an abstract class}}
struct Wrapper { operator const Plain &(); };
Plain &&moved = Wrapper(); // expected-error {{cannot bind to the lvalue that 'Wrapper' converts to}}
void takesDouble(double);
void braces() { takesDouble({{1}}); } // expected-error {{too many braces}}
auto function = const_cast<void (*)()>(&braces); // expected-error {{const_cast}}

struct Referring { int &r; Referring &operator=(const Referring &); };
Referring &Referring::operator=(const Referring &) = default; // expected-error {{since it would be deleted}}

struct Open { int n; char text[]; };
struct Extended : Open {}; // expected-error {{has a flexible array member}}
struct Middle : virtual Name {};
struct Twice : Name, Middle { Twice() : Name() {} }; // expected-error {{both a direct base and a virtual one}}

struct Server {
  struct Options { int port = 80; };
  Server(Options = Options()); // expected-error {{are needed before the end of 'Server'}}
};

struct Fields {
  int operator+; // expected-error {{only a function can have the name of an operator}}
  static union { int shared; }; // expected-error {{cannot have a storage class}}
};

struct Copy;
struct Original { Original(const Copy &, int = 0); };
struct Copy : Original { using Original::Original; Copy(Copy &); };
extern const Copy fixed;
Copy withTwo(fixed, 1);
Copy withOne(fixed); // expected-error {{no matching constructor}}

struct Either { operator int(); operator Plain(); };
void operator+(Plain, Plain);
void adds(Either e) { e + e; } // expected-error {{is ambiguous}}

struct Unknown;
static_assert(__is_base_of(Unknown, Unknown) && !__is_base_of(Unknown, Name));
bool derives = __is_base_of(Name, Unknown); // expected-error {{incomplete type 'Unknown'}}
enum Growing { first = sizeof(__underlying_type(Growing)) }; // expected-error {{not known before its closing brace}}

extern "C" static void hidden(); // expected-error {{cannot be combined with 'static'}}
struct Borrower : Plain { using typename Plain::x; }; // expected-error {{is not a type}}

struct Sized { Sized(int); };
struct WithDefault : Sized { using Sized::Sized; Name name; Sized other{1}; };
struct WithoutDefault : Sized { using Sized::Sized; Sized other; };
static_assert(__is_constructible(WithDefault, int) && !__is_constructible(WithoutDefault, int));
WithoutDefault lacking(1); // expected-error {{another base or a member has no default}}

void quiet() noexcept;
void quietToo() noexcept;
struct Host {
  friend void quiet() noexcept(false); // expected-error {{differs from that of its earlier declaration}}
  friend void quietToo() noexcept(isQuiet);
  static constexpr bool isQuiet = true;
};
void block() {
  void declared(int);
  struct Local { friend void declared(); }; // expected-error {{must have been declared in the block}}
}

inline namespace version { extern int twice; }
extern int twice;
int either = ::twice; // expected-error {{is ambiguous}}

struct Row {
  int cells[2];
  Row() : cells((int[]){1, 2}) {} // expected-error {{cannot be initialized from another array}}
};

struct Shape : Pooled { virtual ~Shape() {} }; // expected-error {{no usual 'operator delete' that it may call}}
union Nested { int a; union { int b; }; Nested() : a(1), b(2) {} }; // expected-error {{multiple members of union}}
