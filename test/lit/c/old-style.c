// What old programs do, and newer standards forbid.
// RUN: %gocc -w -Wno-return-mismatch -S -emit-llvm %s -o - | FileCheck %s
// RUN: not %gocc -fsyntax-only %s 2>&1 | FileCheck %s --check-prefix=STRICT

int next(void);

// CHECK-LABEL: define {{.*}} @drops(
// CHECK: call i32 @next()
// STRICT: error: void function 'drops' should not return a value
void drops(void) { return next(); }

// CHECK-LABEL: define {{.*}} @omits(
// STRICT: error: non-void function 'omits' should return a value
double omits(void) {
  next();
  return;
}

int first(a, b) int a, b; { return a; }

// CHECK-LABEL: define {{.*}} @passes_fewer(
// CHECK: call i32 @first(i32 {{.*}}1)
// STRICT: warning: 'first' is defined with 2 parameters, and called with 1 arguments
int passes_fewer(void) { return first(1); }
