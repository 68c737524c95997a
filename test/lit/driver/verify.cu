// RUN: echo '-cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -fsyntax-only -DBREAK_HEADER %s' > %t.rsp
// RUN: %gocc @%t.rsp -verify
// RUN: %gocc --cuda-device-only -fsyntax-only -DBREAK_HEADER -Xclang -verify %s
// RUN: not %gocc @%t.rsp -verify=expected,other -DSURPRISE 2>&1 | FileCheck %s
// RUN: not %gocc @%t.rsp -verify=absent 2>&1 | FileCheck %s --check-prefix=ABSENT
// RUN: %gocc @%t.rsp -verify -DSURPRISE -verify-ignore-unexpected=warning
// CHECK: diagnostics expected but not seen:
// CHECK-NEXT: Line [[#@LINE+4]]: never given
// CHECK-NEXT: diagnostics seen but not expected:
// CHECK-NEXT: Line {{[0-9]+}}: surprise
// ABSENT: no expected directives found
// other-error {{never given}}
#include "Inputs/inner.h" // expected-error@inner.h:3 {{'nowhere'}}
int a = TWICE(1); // expected-error-re {{undeclared {{.*}} 'missing'}}
// expected-error@+1 2 {{undeclared}}
int b = x; int c = y;
int d = z; // #later
// expected-error@#later {{'z'}}
#ifdef SURPRISE
#warning surprise
#endif
#if 0
// expected-error {{skipped}}
#endif
