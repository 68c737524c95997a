// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | FileCheck %s

// Launch bounds hold from whichever declaration has them.

// CHECK-DAG: define {{.*}}@_Z6middleILi96EEvv() #[[MIDDLE:[0-9]+]]
template <int N> __global__ void middle();
template <int M> __global__ void __launch_bounds__(M) middle();
template <int N> __global__ void middle() {}
template __global__ void middle<96>();

// CHECK-DAG: define {{.*}}@_Z7specialILi1EEvv() #[[SPECIAL:[0-9]+]]
template <int N> __global__ void __launch_bounds__(64 * N) special() {}
template <> __global__ void special<1>() {}

// CHECK-DAG: define {{.*}}@_Z12instantiatedIiEvv() #[[INSTANTIATED:[0-9]+]]
template <class> __global__ void __launch_bounds__(256) instantiated() {}
template __global__ void __launch_bounds__(32) instantiated<int>();

// CHECK-DAG: define {{.*}}@_ZN4KeptIiE6unusedEv(
template <class T> struct Kept { __attribute__((used)) static __device__ void unused() {} };
Kept<int> kept;

// nvcc gives an alias template its alignment, though Clang does not.
template <class T> using Wide __attribute__((aligned(16))) = T;
struct Holder { char c; Wide<int> i; };
static_assert(sizeof(Holder) == 32);

// CHECK-DAG: attributes #[[MIDDLE]] = {{.*}}"nvvm.maxntid"="96"
// CHECK-DAG: attributes #[[SPECIAL]] = {{.*}}"nvvm.maxntid"="64"
// CHECK-DAG: attributes #[[INSTANTIATED]] = {{.*}}"nvvm.maxntid"="32"
