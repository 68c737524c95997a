// Default arguments, default member initializers and operands of noexcept are checked though nothing uses them.

void misspelt(int = nowhere); // expected-error {{undeclared identifier 'nowhere'}}
void mistyped(int * = 1.5); // expected-error {{cannot initialize a parameter}}
void usesMistyped() { mistyped(); }
void earlier(int a, int b = a); // expected-error {{cannot use the parameter or local variable 'a'}}
void measured(short a, int b = sizeof(a));
void usesMeasured() { measured(1); }
void throwsIf() noexcept(nowhere); // expected-error {{undeclared identifier 'nowhere'}}

void locals(int n) {
  constexpr int known = 2;
  void byValue(int = known);
  void byVariable(int = n); // expected-error {{cannot use the parameter or local variable 'n'}}
  [](int = n) {}; // expected-error {{cannot use the parameter or local variable 'n'}}
}

class Secret { static int key; };
struct Members {
  void later(int = limit, int = helper()) noexcept(isSafe);
  void object(Members * = this); // expected-error {{invalid use of 'this'}}
  void field(int = x); // expected-error {{invalid use of non-static data member 'x'}}
  void access(int = Secret::key); // expected-error {{key' is a private member}}
  struct Inner { int y = limit; };
  int x = helper() + limit;
  int *wrong = 1.5; // expected-error {{cannot initialize a member}}
  int : 3 = 1; // expected-error {{an unnamed bit-field cannot have a default member initializer}}
  static constexpr int limit = 4;
  static constexpr bool isSafe = true;
  static int helper();
};

struct Flexible { int n; char text[] = "abc"; }; // expected-error {{the bound of an array cannot be deduced}}
struct Recursive { Recursive(const Recursive & = Recursive()); }; // expected-error {{needs its own value}}
struct Circular { int n = Circular().n; }; // expected-error {{needs the initializer of 'n', in which it is used}}
union Both { int a = 1; float b = 2; }; // expected-error {{initializing multiple members of union}}

void (*pointer)(int = 1); // expected-error {{only be specified for parameters in a function declaration}}
typedef void Handler(int = 1); // expected-error {{only be specified for parameters in a function declaration}}

struct Late { Late(int); void f(int); };
Late::Late(int = 0) {} // expected-error {{cannot make a constructor a default, copy or move constructor}}
void Late::f(int = 0) {}

void declaredBefore(int);
struct Host {
  friend void onlyDeclared(int = 1); // expected-error {{must be a definition}}
  friend void defined(Host, int = 1) {}
  friend void declaredBefore(int = 1) {} // expected-error {{must be the only declaration}}
};
void defined(Host, int); // expected-error {{must be the only declaration}}
