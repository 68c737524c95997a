// GNU's complex numbers.

constexpr _Complex double z = {1, 2};
static_assert(__real__(z * z) == -3 && __imag__(z * z) == 4 && z / z == 1);
static_assert(__imag__ ~z == -2 && __imag__(z + 1) == 2 && __imag__ 5 == 0);
static_assert(__is_same(decltype((_Complex float)1 + 1.0), _Complex double));

void operands(_Complex double w, int *p) {
  __imag__ w = 1;
  bool nonzero = w;
  double by_cast = (double)w;
  double silently = w; // expected-error {{cannot initialize}}
  (void)(w < w); // expected-error {{invalid operands}}
  w % 2; // expected-error {{invalid operands}}
  __real__ p; // expected-error {{invalid type}}
  __builtin_complex(1, 2); // expected-error {{must be a floating-point number}}
  __builtin_complex(1.0, 2.0f); // expected-error {{of the type of the first}}
}
