// A hint that the optimizer cannot follow is no cause for a warning, as with nvcc.
// RUN: %gocc -arch=sm_80 -ptx %s -o %t.ptx 2>&1 | not grep .
// REQUIRES: llc
__global__ void search(const int *x, int *found) {
#pragma unroll
  while (*x != 0) x += *x;
  *found = x[1];
}
