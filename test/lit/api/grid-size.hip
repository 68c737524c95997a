// gridDim is a load where the hidden arguments have it, and else a division.
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a -O3 -S -emit-llvm %s -o - | FileCheck %s --implicit-check-not=udiv
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a -O3 -S -emit-llvm -mcode-object-version=4 %s -o - | FileCheck %s --check-prefix=OLD
// REQUIRES: opt

// CHECK: [[HIDDEN:%.*]] = {{.*}} @llvm.amdgcn.implicitarg.ptr()
// CHECK: getelementptr {{.*}} [[HIDDEN]], i64 4
// OLD: udiv
__global__ void rows(unsigned *out) { *out = gridDim.y; }
