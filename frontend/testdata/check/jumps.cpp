// break, continue, goto and case. [stmt.jump], [stmt.dcl], [stmt.switch]

struct Guard { ~Guard(); };

void outside_loops(int n) {
  break;    // expected-error {{'break' statement not in loop or switch statement}}
  continue; // expected-error {{'continue' statement not in loop statement}}
  switch (n) {
  case 0: break;
  case 1: continue; // expected-error {{'continue' statement not in loop statement}}
  }
  while (n) {
    switch (n) { default: continue; }
    [] { break; }(); // expected-error {{'break' statement not in loop}}
  }
  case 2:; // expected-error {{must be in a switch statement}}
}

void labels() {
  goto missing; // expected-error {{use of undeclared label 'missing'}}
twice:;         // expected-note {{previous definition is here}}
twice:;         // expected-error {{redefinition of label 'twice'}}
  { __label__ twice; goto twice; twice:; }
}

void past_initialization() {
  goto first; // expected-error {{cannot jump from this goto statement to its label}}
  int initialized = 1; // expected-note {{jump bypasses variable initialization}}
first:
  goto second;
  int vacuous;
second:
  goto third; // expected-error {{cannot jump}}
  Guard guard;
third:
  goto first; // leaving a scope is allowed
}

void cases(int n, float x) {
  switch (x) {} // expected-error {{requires expression of integer type}}
  switch (n) {
  case 1:       // expected-note {{previous case defined here}}
  case 2 - 1:   // expected-error {{duplicate case value '1'}}
  case 5 ... 9:
  case 7:       // expected-error {{duplicate case value '7'}}
  case n:       // expected-error {{case value is not a constant expression}}
  case 1.5:     // expected-error {{is not an integer}}
  default:
  default:      // expected-error {{multiple default labels}}
    int late = 0;
  case 20:;     // expected-error {{cannot jump from switch statement to this case label}}
  }
}

void computed(void *to) {
  goto *to; // expected-error {{takes the address of no label}}
}

void computed_out_of_scope() {
  void *to = &&out;
  {
    Guard guard; // expected-note {{jump leaves the scope}}
    goto *to;    // expected-error {{cannot jump from this computed goto}}
  }
out:;
}
