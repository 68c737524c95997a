// The built-in operators. [expr.unary.op], [expr.sub], [expr.add], [expr.rel], [expr.ass]

struct Incomplete;
struct Bits { unsigned narrow : 3; int member; };
enum class Scoped { one };

static_assert(__is_same(decltype('a' + 'b'), int) && __is_same(decltype(1u + 1L), long));
static_assert(__is_same(decltype(1 << 1L), int) && __is_same(decltype(+Bits().narrow), int));

void numbers(int n, double d, bool b) {
  d % 2; // expected-error {{invalid operands}}
  ~d; // expected-error {{invalid argument type}}
  Scoped::one + 1; // expected-error {{invalid operands}}
  b++; // expected-error {{cannot apply '++'}}
  n = n / 0; // expected-warning {{division by zero}}
  static_assert(__is_same(decltype(++n), int &) && __is_same(decltype(n++), int));
}

void pointers(int *p, long *other, void *raw, Incomplete *unknown, Bits bits, int Bits::*member) {
  static_assert(__is_same(decltype(p - p), long) && __is_same(decltype(1 [p]), int &));
  p + p; // expected-error {{invalid operands}}
  p - other; // expected-error {{invalid operands}}
  (void)(p < nullptr); // expected-error {{invalid operands}}
  (void)(member < member); // expected-error {{invalid operands}}
  unknown + 1; // expected-error {{incomplete type}}
  *raw; // expected-error {{indirection requires}}
  p[1.0]; // expected-error {{is not an integer}}
  &1; // expected-error {{address of an rvalue}}
  &bits.narrow; // expected-error {{address of bit-field}}
}

void assignments(int n, const int fixed, int *p) {
  int array[2];
  (n = 1) += 2;
  fixed = 1; // expected-error {{const-qualified}}
  n + 1 = 2; // expected-error {{not assignable}}
  array = array; // expected-error {{not assignable}}
  n += p; // expected-error {{invalid operands}}
}
