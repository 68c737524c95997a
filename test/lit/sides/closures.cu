// A closure has one layout, and its kernel one symbol, whatever else only one side sees.
// REQUIRES: llc, opt
// RUN: %gocc run %s | FileCheck --match-full-lines %s
// RUN: %gocc run -x hip %s | FileCheck --match-full-lines %s
#ifdef __HIP__
#include <hip/hip_runtime.h>
#define cudaDeviceSynchronize hipDeviceSynchronize
#endif
#include <stdio.h>

#if defined __CUDA_ARCH__ || defined __HIP_DEVICE_COMPILE__
#define ON_DEVICE(...) __VA_ARGS__
#define ON_HOST(...)
#else
#define ON_DEVICE(...)
#define ON_HOST(...) __VA_ARGS__
#endif

template <class F> struct Followed {
  F body;
  int after;
};
template <class F> __global__ void run(F f) { f(); }
template <class F> __global__ void runFollowed(Followed<F> f) { printf("%d %d\n", f.body(), f.after); }
template <class T> __global__ void name(T) { printf("%d\n", T::value()); }

__host__ int larger(const int &a, const int &b) { return a > b ? a : b; }
__device__ int larger(int a, int b) { return a > b ? a : b; }
struct Box {
  int n;
};
__host__ int operator+(Box a, int b) { return a.n + b; }
__device__ int operator+(Box a, const int &b) { return a.n + b; }

#define TWICE(...) __VA_ARGS__ __VA_ARGS__

int main() {
  // CHECK: first
  // CHECK-NEXT: second
  // CHECK-NEXT: third
  ON_HOST([] {}();)
  run<<<1, 1>>>([] __device__ { printf("first\n"); });
  run<<<1, 1>>>([] __device__ { printf("second\n"); });
  ON_DEVICE([] {}(); [] {}();)
  run<<<1, 1>>>([] __device__ { printf("third\n"); });

  // Two lambdas from one place.
  // CHECK-NEXT: 1 1
  // CHECK-NEXT: 2 1
  int count = 0;
  TWICE(++count; run<<<1, 1>>>([=] __device__ {
          static int calls;
          printf("%d %d\n", count, ++calls);
        });)

  // Local and unnamed classes have numbers too.
  // CHECK-NEXT: 5
  // CHECK-NEXT: 6
  { ON_HOST(struct Local {};) }
  {
    struct Local {
      static constexpr int value() { return 5; }
    };
    name<<<1, 1>>>(Local());
  }
  ON_DEVICE(struct {} unused;)
  struct {
    static constexpr int value() { return 6; }
  } unnamed;
  name<<<1, 1>>>(unnamed);

  // One side binds a reference to each constant, and the other takes its value.
  // CHECK-NEXT: 12 77
  constexpr int five = 5, seven = 7;
  const int three = 3;
  Box box = {2};
  auto constants = [=] __host__ __device__ { return larger(five, larger(seven, 1)) + (box + three); };
  runFollowed<<<1, 1>>>(Followed<decltype(constants)>{constants, 77});

  // The device does not miss what the host captures last.
  // CHECK-NEXT: 2
  run<<<1, 1>>>([=] __device__ {
    printf("%d\n", count);
    ON_HOST((void)(box.n + 1);)
  });
  (void)cudaDeviceSynchronize();
}
