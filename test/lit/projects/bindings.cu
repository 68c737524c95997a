// What host libraries such as pybind11 and Catch do on the way to a launch.
// REQUIRES: libstdc++
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -w -S -emit-llvm %s -o - | FileCheck %s
#include <optional>
#include <sm_35_intrinsics.h>
#include <typeinfo>

template class std::optional<int>;

template <int N> __global__ void kernel() {}

template <class... T> struct List {};
template <class... T> constexpr int kind() { return 1; }
template <template <class...> class... T> constexpr int kind() { return 2; }
using Pair = List<int, int>;
static_assert(kind<Pair>() == 1 && kind<List<int>>() == 1 && kind<List>() == 2);

template <template <class> class> struct Holder {};
template <class T> struct Self : Holder<Self> {
  Holder<Self> again;
};
Self<int> self;

// nvcc drops this function before it looks at the call.
static void unused() { __trap(); }

// CHECK: define{{.*}} @_Z6kernelILi2EEvv(
// CHECK-NOT: typeid
void launch() {
  constexpr const std::type_info *types[] = {&typeid(int), &typeid(Pair), &typeid(const int &)};
  kernel<1 + (types[0] == types[2]) + (types[0] == types[1])><<<1, 1>>>();
}
