// RUN: %gocc run --offload-arch=gfx90a %s | FileCheck --match-full-lines %s
// REQUIRES: llc, opt
//
// HIP's lane masks hold only active lanes, a negative distance shuffles the other way, and the two zeros match.
// CHECK: a 2a00 3 ffff
#include <hip/hip_runtime.h>

__global__ void kernel() {
  int lane = threadIdx.x, neighbour = __shfl_down(lane, -2);
  unsigned long long zeros = __match_any(lane % 2 ? -0.0f : 0.0f);
  if (lane % 2 == 0 || lane == 7 || lane == 15) return;
  unsigned long below = __lanemask_lt(), above = __lanemask_gt();
  if (lane == 5) printf("%lx %lx %d %llx\n", below, above, neighbour, zeros);
}

int main() {
  kernel<<<1, 16>>>();
  (void)hipDeviceSynchronize();
}
