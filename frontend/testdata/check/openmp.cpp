// options: -fopenmp
template <class T> void unused(T) {
#pragma omp parallel num_threads(missing) // expected-error {{undeclared identifier 'missing'}}
  {}
}

int global;
thread_local int own;
#pragma omp parallel // expected-error {{can stand only in a function}}
;
#pragma omp declare target // expected-error {{'#pragma omp declare target' is not supported}}
#pragma omp declare simd notinbranch
float vectorized(float);

void directives(int n, int *p) {
#pragma omp target teams // expected-error {{'#pragma omp target' is not supported}}
  n++;
#pragma omp parallel master taskloop // expected-error {{'#pragma omp parallel master taskloop' is not supported}}
  n++;
#pragma omp parallel nowait // expected-error {{the clause 'nowait' is not supported on '#pragma omp parallel'}}
  n++;
#pragma omp parallel allocate(n) // expected-error {{the clause 'allocate' is not supported}}
  n++;
#pragma omp parallel num_threads(1) num_threads(2) // expected-error {{can appear only once}}
  n++;
#pragma omp parallel num_threads(1 2) // expected-error {{expected the end of the expression}}
  n++;
#pragma omp parallel private // expected-error {{expected '(' after 'private'}}
  n++;
#pragma omp parallel private(n // expected-error {{brackets of this OpenMP directive do not match}}
  n++;
#pragma omp parallel reduction(merge: n) // expected-error {{the clause 'reduction' supports only these}}
  n++;
#pragma omp for ordered(1) // expected-error {{an argument of the clause 'ordered' is not supported}}
  for (int i = 0; i < n; i++) {}
#pragma omp for lastprivate(conditional: n) // expected-error {{a modifier of the clause 'lastprivate'}}
  for (int i = 0; i < n; i++) {}
#pragma omp parallel num_threads(p) // expected-error {{needs an integer here, not 'int *'}}
  n++;
#pragma omp single nowait,
  int declared; // expected-error {{and not a declaration}}
#pragma omp section // expected-error {{can stand only in the block of}}
}

void variables(int n, int *p, float f, const int fixed) {
#pragma omp parallel private(n) shared(global) firstprivate(n) // expected-error {{'n' is listed in 'private' already}}
  n++;
#pragma omp parallel private(fixed, own, *p) // expected-error {{the constant 'fixed'}} expected-error {{thread-local variable 'own'}} expected-error {{expected the name of a variable}}
  n++;
#pragma omp parallel reduction(&: f) reduction(+: p[1:]) // expected-error {{does not apply to 'float'}} expected-error {{needs a length}}
  n++;
#pragma omp parallel copyin(global) // expected-error {{must be threadprivate}}
  n++;
#pragma omp threadprivate(n) // expected-error {{no static variable}}
#pragma omp parallel default(none) shared(p)
  {
    int inner = fixed + own + sizeof f;
    *p = inner + n + n; // expected-error {{variable 'n' must be listed in a clause}}
    global++; // expected-error {{variable 'global' must be listed in a clause}}
  }
}

void loops(int n, double x) {
#pragma omp for
  while (n) {} // expected-error {{expected a 'for' loop after '#pragma omp for'}}
#pragma omp for
  for (int i = 0, j = 0; i < n; i++) {} // expected-error {{giving one counter a value}}
#pragma omp for
  for (int i = 0; i * i < n; i++) {} // expected-error {{must compare its counter 'i' with a bound}}
#pragma omp for
  for (int i = 1; i < n; i *= 2) {} // expected-error {{must step its counter 'i'}}
#pragma omp for
  for (x = 0; x < 1; x++) {} // expected-error {{the counter of an OpenMP loop must be}}
#pragma omp for
  for (int i = 0; i < x; i++) {} // expected-error {{needs an integer here}}
#pragma omp for // expected-error {{must step by 1 or -1}}
  for (int i = 0; i != n; i += 2) {}
#pragma omp for collapse(2) lastprivate(x) // expected-error {{where a collapsed loop may depend on an outer one}}
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) x = j;
#pragma omp for collapse(2)
  for (int i = 0; i < n; i++) { // expected-error {{'collapse' needs another 'for' loop}}
    n--;
    for (int j = 0; j < n; j++) {}
  }
}

void jumps(int n) {
  goto inside; // expected-error {{cannot jump from this goto}}
  while (n) {
#pragma omp parallel
    {
    inside:
      if (n == 1) return; // expected-error {{'return' is not allowed in '#pragma omp parallel'}}
      if (n == 2) goto outside; // expected-error {{a goto cannot leave an OpenMP construct}}
      if (n == 3) continue; // expected-error {{'continue' statement not in loop}}
#pragma omp for
      for (int i = 0; i < n; i++) {
        switch (i) { default: break; }
        while (i) break;
        if (i) break; // expected-error {{'break' is not allowed in '#pragma omp for'}}
#pragma omp barrier // expected-error {{cannot stand in '#pragma omp for'}}
#pragma omp ordered // expected-error {{must stand in a loop that has the clause 'ordered'}}
        n++;
      }
    }
  }
outside:;
}

struct Pair { int a, b; };
void atomics(int n, int m, Pair p, Pair q) {
#pragma omp atomic
  n = m + 1; // expected-error {{expected a statement such as 'x += y;'}}
#pragma omp atomic capture
  { m = p.a; p.b++; } // expected-error {{expected a statement such as 'v = x++;'}}
#pragma omp atomic write
  p = q; // expected-error {{needs an lvalue of a scalar type}}
#pragma omp atomic compare // expected-error {{the clause 'compare' is not supported}}
  n = n < m ? m : n;
}
