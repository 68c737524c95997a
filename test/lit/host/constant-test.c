// RUN: %gocc -O2 -S -emit-gocc-ir %s -o - | FileCheck %s --check-prefix=OPTIMIZED
// RUN: %gocc -O0 -S -emit-gocc-ir %s -o - | FileCheck %s --check-prefix=PLAIN

// Whether a local variable is a constant is left to the optimizer, if there is one.
// OPTIMIZED: is.constant
// PLAIN: return i32 0
int known(void) {
  int width = 8;
  return __builtin_constant_p(width);
}
