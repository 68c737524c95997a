// Variadic device functions run on the CPU, with each vendor's layout of the arguments.
// REQUIRES: llc, opt
// RUN: %gocc run %s | FileCheck --match-full-lines %s
// RUN: %gocc run --check --offload-arch=gfx90a %s | FileCheck --match-full-lines %s
#include <stdarg.h>
#include <stdio.h>

struct Odd {
  char bytes[3];
};

__device__ double total(const char *kinds, va_list list) {
  double sum = 0;
  for (; *kinds; kinds++)
    sum += *kinds == 'i' ? va_arg(list, int) : *kinds == 'd' ? va_arg(list, double) : va_arg(list, Odd).bytes[2];
  return sum;
}

__device__ double twice(const char *kinds, ...) {
  va_list list, again;
  va_start(list, kinds);
  va_copy(again, list);
  double sum = total(kinds, list) + total(kinds, again);
  va_end(list);
  va_end(again);
  return sum;
}

__global__ void kernel() {
  auto *pointer = twice;
  printf("%g %g %g\n", twice(""), twice("idoid", 'a' - 96, 2.5f, Odd{{0, 0, 10}}, 100, 1000.0), pointer("i", 4));
}

int main() {
  // CHECK: 0 2227 8
  kernel<<<1, 1>>>();
  cudaDeviceSynchronize();
}
