#include "shared.h"

__device__ int total;
__constant__ float scale[4];
__managed__ int visits;
__global__ void clear(int *p) { *p = 0; }

void other() {
  keep<<<1, 1>>>(2);
  fill<<<1, 1>>>();
  look_up(&own);
}
