// RUN: %gocc -S -emit-llvm %s -o - | FileCheck %s

// CHECK: @infinite = {{.*}} x86_fp80 0xK7FFF8000000000000000
long double infinite = __builtin_infl();
// CHECK: @quiet = {{.*}} x86_fp80 0xK7FFFC000000000000005
long double quiet = __builtin_nanl("5");
// CHECK: @wide = {{.*}} fp128 0xL00000000000000007FFF000000000000
__float128 wide = __builtin_inff128();
