// RUN: %gocc run %s | FileCheck --match-full-lines --check-prefixes=CHECK,FLOAT %s
// RUN: %gocc run -x hip --offload-arch=gfx90a %s | FileCheck --match-full-lines --check-prefixes=CHECK,DOUBLE %s
// RUN: %gocc run -x hip --offload-arch=gfx90a -DBARE %s | FileCheck --match-full-lines --check-prefixes=CHECK,DOUBLE %s
// RUN: %gocc run -x hip --offload-arch=gfx90a -include math.h %s \
// RUN:   | FileCheck --match-full-lines --check-prefixes=CHECK,FLOAT %s
// REQUIRES: llc, opt, libstdc++
//
// On the host, nvcc has the overloads for float in the global namespace whatever the file includes.
// hipcc has those of abs, and the others only after <math.h>.
#ifndef BARE
#include <cmath>
#endif

int main() {
  volatile float hundred = 100;
  printf("%g\n", exp(hundred));
  // FLOAT: inf
  // DOUBLE: 2.68812e+43
  printf("%g %g %ld\n", std::exp(hundred), (double)abs(-0.5), (long)abs(-(1L << 40)));
  // CHECK: inf 0.5 1099511627776
}
