// new and delete. [expr.new], [expr.delete]

struct Incomplete;
struct Abstract { virtual void f() = 0; };
struct NoDefault { NoDefault(int); };
struct Pooled { static void *operator new(decltype(sizeof 0), int pool); };

static_assert(__is_same(decltype(new int[2][3]), int (*)[3]));
static_assert(__is_same(decltype(new auto(1L)), long *));

void allocate(int n) {
  new int[n]{1, 2};
  new char[3]{"ab"};
  new NoDefault[2]{1, 2};
  new NoDefault[3]{1, 2}; // expected-error {{no matching constructor}}
  new int[1]{1, 2}; // expected-error {{excess elements}}
  new int[n](1); // expected-error {{cannot have initialization arguments}}
  new int[&n]; // expected-error {{non-integer type}}
  new (int &)(n); // expected-error {{cannot allocate}}
  new Incomplete; // expected-error {{incomplete}}
  new Abstract; // expected-error {{abstract}}

  // A class's operator hides the global one.
  new (1) Pooled;
  ::new Pooled;
  new Pooled; // expected-error {{no matching function}}
}

void release(int n, void (*function)(), Incomplete *unknown) {
  delete n; // expected-error {{cannot delete}}
  delete function; // expected-error {{cannot delete}}
  delete unknown; // expected-warning {{incomplete type}}
}
