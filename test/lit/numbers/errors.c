// RUN: %gocc -cc1 -triple amdgcn-amd-amdhsa -std=gnu11 -fsyntax-only -verify %s

int n;
int at_file_scope[n]; // expected-error {{array size is not a constant expression}} expected-note {{read of}}
_Complex _Bool truth; // expected-error {{the parts of a complex number cannot have type 'bool'}}

void arrays(int k) {
  static int kept[k]; // expected-error {{cannot have static storage duration}}
  extern int (*linked)[k]; // expected-error {{a name with linkage cannot have the variably modified type}}
  int listed[k] = {1}; // expected-error {{variable-sized object may not be initialized}}
  int star[*]; // expected-error {{star modifier used outside of function prototype}}
  int fraction[k * 1.0]; // expected-error {{array size has non-integer type 'double'}}
  typedef int row[k];
  struct holder { row member; }; // expected-error {{only a variable or typedef in a function}}
  (void)(row){0}; // expected-error {{variable-sized object may not be initialized}}
  _Static_assert(sizeof(row) > 0, ""); // expected-error {{not a constant expression}} expected-note {{read of}}
  _Static_assert(sizeof(row *) == 8 && _Alignof(row) == 4, "");
}

void jumps(int k) {
  goto after_array; // expected-error {{cannot jump from this goto statement to its label}}
  int array[k]; // expected-note {{jump bypasses the declaration of a variably modified type}}
after_array:
  switch (k) {
    typedef int (*rows)[k]; // expected-note {{jump bypasses the declaration of a variably modified type}}
  case 1:; // expected-error {{cannot jump from switch statement to this case label}}
  }
}

void complex_numbers(_Complex double z, int *p) {
  n = z < z; // expected-error {{invalid operands to binary expression ('_Complex double' and '_Complex double')}}
  z %= 2; // expected-error {{invalid operands}}
  p = (int *)z; // expected-error {{cannot cast}}
  n = __real__ p; // expected-error {{invalid type 'int *' to '__real__'}}
  __imag__ n = 1; // expected-error {{expression is not assignable}}
  _Complex double three = {1, 2, 3}; // expected-error {{excess elements}}
}
