// The device has every variable and kernel that the host uses, however it comes to use them.
// REQUIRES: llc, opt
// RUN: %gocc run -Werror %s | FileCheck --match-full-lines %s
// RUN: %gocc -Werror -fsyntax-only -x hip %s
#ifdef __HIP__
#include <hip/hip_runtime.h>
#define cudaMemcpyFromSymbol hipMemcpyFromSymbol
#define cudaDeviceSynchronize hipDeviceSynchronize
#endif
#include <stdio.h>

void show(const void *symbol) {
  int value = -1;
  (void)cudaMemcpyFromSymbol(&value, symbol, sizeof value);
  printf(" %d", value);
}

static __device__ int onlyInHostPass = 1;
static __device__ const int inTable = 2;
const void *const table[] = {&inTable};
namespace {
__constant__ int unnamed = 3;
}
__device__ constexpr int constant = 4;
template <class T> __device__ T instance = 5;
template <class T> static __constant__ T staticInstance = 6;
inline __device__ int inlined = 7;
template <class T> struct Holder {
  static inline __device__ T member = 8;
};
template <class T> __managed__ T managedInstance = 11;

template <int n> void locals() {
  static __device__ int local = n;
  show(&local);
}

// The device never emits this, and the host makes do with its own copy.
inline __host__ __device__ int lookUp(int i) {
  static __device__ const int local[] = {12, 13};
  return local[i];
}

template <int n> __global__ void kernel() { printf(" %d", n); }
void (*const kernels[])() = {kernel<1>};
template <int n> constexpr auto kernelOf = kernel<n>;
void byDefault(void (*k)() = kernel<3>) { k<<<1, 1>>>(); }

int main(int argc, char **) {
  // CHECK: variables 1 2 3 4 5 6 7 8 9 10 11 13
  printf("variables");
#if !defined __CUDA_ARCH__ && !defined __HIP_DEVICE_COMPILE__
  show(&onlyInHostPass);
#endif
  show(table[argc - 1]);
  show(&unnamed);
  show(&constant);
  show(&instance<int>);
  show(&staticInstance<int>);
  show(&inlined);
  show(&Holder<int>::member);
  locals<9>();
  static __managed__ int local = 10;
  printf(" %d %d %d\n", local, managedInstance<int>, lookUp(argc));

  // CHECK-NEXT: kernels 1 2 3 {{4|5}}
  printf("kernels");
  kernels[argc - 1]<<<1, 1>>>();
  kernelOf<2><<<1, 1>>>();
  byDefault();
#if defined __cpp_exceptions || defined __cpp_rtti
  kernel<4><<<1, 1>>>();
#else
  kernel<5><<<1, 1>>>();
#endif
  (void)cudaDeviceSynchronize();
  printf("\n");
}
