// Where the expressions of C differ from those of C++. (C17 6.5)

#define HAS_TYPE(x, T) _Static_assert(_Generic(x, T: 1, default: 0), #x)

struct Fixed { const int n; };
union Number { int i; float f; };
enum Color { red };

void types(char c, int *p, const void *raw) {
  HAS_TYPE('a', int);
  HAS_TYPE(1 < 2, int);
  HAS_TYPE(c ? c : c, int);
  HAS_TYPE("text", char *);
  HAS_TYPE(c ? p : (void *)0, int *);
  HAS_TYPE(c ? p : raw, const void *);
  _Generic(c, int: 0); // expected-error {{not compatible with any generic association}}
}

void conversions(int *p, const int *fixed, unsigned *other_sign, float *other, void *raw, long n) {
  enum Color color = n;
  union Number number = (union Number)1.0f;
  p = raw;
  p = 1 - 1;
  p = fixed; // expected-warning {{discards qualifiers}}
  p = other_sign; // expected-warning {{different sign}}
  p = other; // expected-error {{incompatible pointer types}}
  p = n; // expected-error {{between integer and pointer}}
  n = p == other; // expected-warning {{distinct pointer types}}
  n = p == n; // expected-warning {{a pointer meets an integer}}
  p = (int *)1.0; // expected-error {{cannot cast}}
}

void lvalues(int n, _Bool b, struct Fixed *fixed) {
  int *literal = &(int){1};
  b++;
  (n = 1) = 2; // expected-error {{not assignable}}
  (n, n) = 2; // expected-error {{not assignable}}
  fixed[0] = fixed[1]; // expected-error {{has a const member}}
}
