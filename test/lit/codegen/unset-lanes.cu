// A value that only one lane has set does not let the optimizer send every lane into the branch that sets it.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -O3 -S -emit-llvm %s -o - | FileCheck %s
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -w -O3 -S -emit-llvm %s -o - | FileCheck %s
// REQUIRES: opt
#ifdef __HIP__
#include <hip/hip_runtime.h>
#define FROM_LEADER(x) __shfl(x, 0)
#else
#define FROM_LEADER(x) __shfl_sync(~0u, x, 0)
#endif
#define KERNEL extern "C" __global__ void

struct Ticket { int number; };
struct Unbuilt {
  int number;
  __device__ Unbuilt() {}
};
static __device__ int share(int x) { return FROM_LEADER(x); }
static __device__ int shareMarked(int __attribute__((maybe_undef)) x) { return share(x); }
static __device__ int shareReference(const int &x) { return share(x); }
static __device__ int shareClass(Ticket t) { return share(t.number); }
static __device__ int shareBool(bool b) { return share(b); }
static __device__ int drawIfLeader(int *counter) {
  if (threadIdx.x == 0) return atomicAdd(counter, 1);
}

// CHECK-COUNT-10: br i1
#define CASE(name, Type, set, use)                    \
  KERNEL name(int *counter, int *out) {               \
    Type x;                                           \
    if (threadIdx.x == 0) set = atomicAdd(counter, 1); \
    out[threadIdx.x] = use;                           \
  }
CASE(wrapper, int, x, share(x))
CASE(marked, int, x, shareMarked(x))
CASE(reference, int, x, shareReference(x))
CASE(member, Ticket, x.number, shareClass(x))
CASE(truth, bool, x, shareBool(x))
CASE(divisor, int, x, share(1000 / x))
CASE(memberDivisor, Unbuilt, x.number, share(1000 / x.number))
CASE(element, int4, x.w, share(x.w))
CASE(lambda, int, x, [](int v) { return share(v); }(x))
KERNEL result(int *counter, int *out) { out[threadIdx.x] = share(drawIfLeader(counter)); }
