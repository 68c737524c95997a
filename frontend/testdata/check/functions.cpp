// Declaring, declaring again, and returning from functions. [dcl.fct], [over.oper], [stmt.return]

int result();
long result(); // expected-error {{differ only in their return type}}
void exported();
static void exported(); // expected-error {{static declaration follows non-static declaration}}
void mangled();
extern "C" void mangled(); // expected-error {{different language linkage}}
namespace a { extern "C" void unique(int); }
namespace b { extern "C" void unique(long); } // expected-error {{conflicting types for 'unique'}}
void twice() {} // expected-note {{previous definition is here}}
void twice() {} // expected-error {{redefinition of 'twice'}}
void qualified() const;  // expected-error {{only a non-static member function can have a qualifier}}
virtual void no_class(); // expected-error {{'virtual' cannot appear on this declaration}}

void defaults(int, int = 2);
void defaults(int = 1, int);
void defaults(int, int = 2); // expected-error {{redefinition of default argument}}
void gap(int = 1, int);      // expected-error {{missing default argument on parameter 2}}

void removed() = delete;
void calls_removed() { removed(); } // expected-error {{call to deleted function 'removed'}}

struct S {
  void member();
  void member();            // expected-error {{class member cannot be redeclared}}
  ~S(int);                  // expected-error {{cannot have parameters}}
  explicit void ordinary(); // expected-error {{'explicit' can only appear on a constructor or conversion function}}
  S operator-();
  S operator-(S);
  S operator!(S);           // expected-error {{overloaded 'operator!' has the wrong number of parameters}}
  S operator/();            // expected-error {{overloaded 'operator/' has the wrong number of parameters}}
  static S operator+(S, S); // expected-error {{must be a non-static member function}}
  void operator new(unsigned long); // expected-error {{'operator new' must return 'void *'}}
};
void S::member(int) {}   // expected-error {{does not match any declaration in 'S'}}
int operator+(int, int); // expected-error {{at least one parameter of class or enumeration type}}
int operator[](S, int);  // expected-error {{must be a non-static member function}}

template <class T> void conditional() noexcept(sizeof(T) == 1);
struct Throws { ~Throws() noexcept(false); };
struct Holds { Throws part; };
static_assert(noexcept(conditional<char>()) && !noexcept(conditional<int>()) && !noexcept(Holds()));

void gives() { return 1; } // expected-error {{void function 'gives' should not return a value}}
int keeps() { return; }    // expected-error {{non-void function 'keeps' should return a value}}
int &dangles(int n) { return n; } // expected-warning {{reference to a local variable or temporary is returned}}
auto differs(bool b) {
  if (b) return 1;
  return 2L; // expected-error {{deduced as 'long' here but as 'int' in an earlier return statement}}
}
auto undefined();
int too_early = undefined(); // expected-error {{cannot be used before it is defined}}

struct MoveOnly { MoveOnly(); MoveOnly(MoveOnly &&); };
MoveOnly moves(MoveOnly own) { return own; }
MoveOnly copies(MoveOnly &other) { return other; } // expected-error {{deleted}}
