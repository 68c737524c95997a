// Which specifiers go together, and where a type may be defined.

typedef static int StaticAlias; // expected-error {{only one storage class}}
typedef inline void InlineAlias(); // expected-error {{a typedef cannot be inline}}
typedef int operator-(); // expected-error {{a typedef must be a plain name}}
register int globalRegister; // expected-error {{only a local variable or a parameter can be 'register'}}
extern constexpr int declaredOnly; // expected-error {{must be a definition}}
extern constexpr int defined = 1;
static thread_local int perThread;
inline struct Lone {}; // expected-error {{only a function or a variable can be inline}}

struct Members {
  static int count;
  static void reset();
  static mutable int both; // expected-error {{only one storage class}}
  extern int elsewhere; // expected-error {{a member cannot be 'extern' or 'register'}}
  friend extern void befriended(); // expected-error {{a friend declaration cannot have a storage class}}
  extern "C" { void linked(); } // expected-error {{a linkage specification can stand only in a namespace}}
};
static int Members::count; // expected-error {{'static' can only be specified inside the class definition}}
static void Members::reset() {} // expected-error {{'static' can only be specified inside the class definition}}

void staticParameter(static int); // expected-error {{a parameter cannot have a storage class}}
void constantParameter(constexpr int); // expected-error {{a parameter cannot have a storage class}}
void qualifiedVoid(const void); // expected-error {{a parameter cannot have type 'void'}}
void methodParameter(int() const); // expected-error {{the qualified function type}}

void blocks() {
  static void hidden(); // expected-error {{declared in a block cannot be static}}
  inline int local = 0; // expected-error {{a declaration in a block cannot be inline}}
  int list[2] = {};
  if (static int once = 1) {} // expected-error {{the variable of a condition cannot have a storage class}}
  if (constexpr int known = 1) {}
  for (static int each : list) {} // expected-error {{the variable of a range-based for cannot have a storage class}}
  while (enum Flag { off } flag = off) {} // expected-error {{a type cannot be defined in a condition}}
  (void)sizeof(struct Measured {}); // expected-error {{a type cannot be defined in an expression}}
  (void)new struct Allocated {}; // expected-error {{a type cannot be defined in an expression}}
}

struct Result {} makeResult(); // expected-error {{cannot be defined in the result type}}
void takeEnum(enum Mode { fast }); // expected-error {{cannot be defined in a parameter type}}
using Aliased = struct { int x; };

const decltype(auto) constant = 1; // expected-error {{'decltype(auto)' cannot be combined}}
decltype(auto) *pointer = &perThread; // expected-error {{cannot form a pointer, a reference or an array}}
decltype(auto) function = blocks; // expected-error {{a variable cannot have the function type}}
auto first(), second(); // expected-error 2 {{must be the only declaration in its group}}

typedef struct {} Unnamed;
struct Unnamed byAlias; // expected-error {{the type alias 'Unnamed' cannot be referred to with 'struct'}}
typedef struct Named {} Named;
struct Named byName;
union Named; // expected-error {{'Named' was declared as a struct, not a union}}
