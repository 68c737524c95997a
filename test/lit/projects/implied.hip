// What the vendors' headers include is there for a program that relies on it.
// REQUIRES: libstdc++
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a -Werror -S -emit-llvm %s -o - | FileCheck %s
// RUN: %gocc --cuda-host-only --offload-arch=gfx90a -Werror -fsyntax-only %s
// RUN: not %gocc --cuda-device-only --offload-arch=gfx90a -DTYPO -fsyntax-only %s 2>&1 | FileCheck %s --check-prefix=TYPO
#include <hip/hip_runtime.h>

// CHECK: define{{.*}} @_Z4fillIjEvPT_(
template <class T> __global__ void fill(T *p) { *p = std::array<T, 2>{1, 2}[threadIdx.x]; }

void run(FILE *log, std::unique_ptr<uint32_t[]> &p) {
  std::sort(&p[0], &p[2]);
  fill<<<1, 1>>>(p.get());
  fprintf(log, "%f\n", drand48());
#ifdef TYPO
  // TYPO-NOT: error
  // TYPO: implied.hip:[[@LINE+2]]:3: error: use of undeclared identifier 'fflash'
  // TYPO: 1 error
  fflash(log);
#endif
}
