// Beside the system's glibc and libstdc++, the device keeps its own functions and the host gets the system's.
// REQUIRES: libstdc++
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -nogpulib -stdlib=libstdc++ -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,NV
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -stdlib=libstdc++ -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,AMD
#include <algorithm>
#include <cassert>
#include <climits>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <math.h>
#include <new>
#include <stdlib.h>

#include <cuda_fp16.h>

#ifndef __GLIBCXX__
#error "the system's headers were not found"
#endif

using namespace std;

// CHECK-DAG: define {{.*}}@device_side(
// NV-DAG: define {{.*}}__gocc_sinf(
// NV-DAG: declare {{.*}}@__assertfail(
// AMD-DAG: declare {{.*}}@__ocml_sin_f32(
// AMD-DAG: declare {{.*}}@__ockl_dm_alloc(
extern "C" __global__ void device_side(float *out, float x, int i) {
  assert(i < INT_MAX);
  *out = std::sin(x) + sqrt(x) + log(i) + std::abs(x) + abs(i) + std::min(x, 1.0f) + min(i, 2) + isnan(x) + std::fmax(x, 1);
  delete new float(*new (out + 1) float(half(x)));
  std::memset(out + 2, 0, 4);
  std::printf("%d\n", i);
}

template <class T> __global__ void typed(T) {}

// CHECK-DAG: define {{.*}}@_Z5typedIfEvT_(
// CHECK-DAG: define {{.*}}@_Z5typedIlEvT_(
// CHECK-DAG: define {{.*}}@_Z5typedIbEvT_(
int main() {
  typed<<<1, 1>>>(sqrt(2.0f));
  typed<<<1, 1>>>(abs(time(NULL)));
  typed<<<1, 1>>>(isnan(pow(2, 3)));
  return fflush(NULL) + div(1, 2).quot + *strchr("a", 'a');
}
