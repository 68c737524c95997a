#include "shared.h"

__device__ int (*operation)(int) = twice;
__global__ void run() { total = operation(scale[1]) + visits + make_shape()->area(); }

int main() {
  run<<<1, 1>>>();
  clear<<<1, 1>>>(nullptr);
  keep<<<1, 1>>>(1);
  fill<<<1, 1>>>();
  look_up(&total);
  look_up(scale);
  look_up(&visits);
  look_up(&best<int>);
  look_up(&own);
  other();
}
