#include <hip/hip_runtime.h>

__device__ int collatz(int n) { return n % 2 ? 3 * n + 1 : n / 2; }
