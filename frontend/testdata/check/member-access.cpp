// x.m, p->m and pointers to members. [expr.ref], [expr.mptr.oper]

struct Other { int n; };
struct S {
  int n;
  mutable int cache;
  unsigned bits : 2;
  union { int inner; };
  void change();
  static int without_object() { return n; } // expected-error {{invalid use of non-static data member}}
};
struct Smart { S *operator->() const; };

static_assert(sizeof(S::n) == sizeof(int));
static_assert(__is_same(decltype((S().n)), int &&));
static_assert(__is_same(decltype(&S::inner), int S::*));

void access(S s, const S fixed, S *p, Smart smart, int number) {
  smart->inner = fixed.cache = 1;
  fixed.n = 1; // expected-error {{read-only}}
  s.missing; // expected-error {{no member named}}
  p.n; // expected-error {{did you mean to use '->'}}
  s->n; // expected-error {{did you mean to use '.'}}
  number.n; // expected-error {{not a structure or union}}
  s.Other::n; // expected-error {{is not a base}}
  (void)s.change; // expected-error {{must be called}}

  using Int = int;
  number.~Int();
  s.~Int(); // expected-error {{does not match}}
}

void pointers(S s, const S fixed, Other other) {
  s.*&S::n = 1;
  &S::bits; // expected-error {{bit-field}}
  other.*&S::n; // expected-error {{invalid operands}}
  (fixed.*&S::change)(); // expected-error {{cannot be called}}
}
