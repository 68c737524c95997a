// REQUIRES: libstdc++
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | FileCheck %s

// A toolkit includes <math.h> before the program starts, so programs redefine its functions first and include it later.

#define cosf(x) __cosf(((float)(x)))
#include <math.h>

// CHECK-LABEL: define {{.*}}@wave(
// CHECK: call {{.*}}__cosf
extern "C" __global__ void wave(float *out) { *out = cosf(*out); }
