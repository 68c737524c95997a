// The type and category of a ? b : c. [expr.cond]

struct Base {};
struct Derived : Base {};
struct B;
struct A { A(); A(const B &); };
struct B { B(); B(const A &); };

void operands(bool c, int i, const int fixed, long l, Base base, Derived derived, int *p, const void *raw) {
  static_assert(__is_same(decltype(c ? i : i), int &));
  static_assert(__is_same(decltype(c ? i : fixed), const int &));
  static_assert(__is_same(decltype(c ? i : l), long));
  static_assert(__is_same(decltype(c ? i : throw 1), int &));
  static_assert(__is_same(decltype(c ? derived : base), Base &));
  static_assert(__is_same(decltype(c ? Derived() : base), Base));
  static_assert(__is_same(decltype(c ? p : nullptr), int *));
  static_assert(__is_same(decltype(c ? p : raw), const void *));
  static_assert((0 ?: 2) == 2 && (3 ?: 2) == 3);

  c ? p : l; // expected-error {{incompatible operand types}}
  c ? void() : i; // expected-error {{incompatible operand types}}
  c ? A() : B(); // expected-error {{is ambiguous}}
  base ? 1 : 2; // expected-error {{no viable conversion}}
}
