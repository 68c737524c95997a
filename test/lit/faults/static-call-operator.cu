// RUN: %gocc -cubin -arch=sm_80 %s -o %t.cubin
// REQUIRES: llc, opt, ptxas, libdevice
//
// Clang takes static operator() and operator[] in every mode, and libcu++ relies on it.
struct Inc {
  __device__ static int operator()(int x) { return x + 1; }
};
struct Sq {
  __device__ static int operator[](int x) { return x * x; }
};
__global__ void k(int *p) { *p = Inc{}(*p) + Sq{}[3]; }
