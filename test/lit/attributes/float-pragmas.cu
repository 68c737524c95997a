// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -ffast-math -S -emit-llvm %s -o - | FileCheck %s

#define TWO_STEPS { return a * b + a / b; }
extern "C" {

// CHECK-LABEL: @fast(
// CHECK: fmul contract reassoc nsz arcp afn nnan ninf float
__device__ float fast(float a, float b) TWO_STEPS

#pragma float_control(precise, on, push)
// CHECK-LABEL: @precise(
// CHECK: fdiv float
// CHECK: call float @llvm.fmuladd
__device__ float precise(float a, float b) TWO_STEPS
}
template <class T> __device__ T later(T a, T b) TWO_STEPS
struct Sum {
  float value;
  __device__ Sum(float a, float b) : value(a - b) {}
};
#pragma float_control(pop)

// CHECK-LABEL: @blocks(
// CHECK: fadd contract nsz afn nnan ninf float
// CHECK: fsub nsz afn nnan ninf float
// CHECK: fmul contract nsz afn nnan ninf float
// CHECK: fdiv contract reassoc nsz afn nnan ninf float
extern "C" __device__ float blocks(float a, float b) {
#define OFF off
#pragma clang fp reassociate(OFF) reciprocal(off)
  a = a + b;
  {
#pragma STDC FP_CONTRACT OFF
    a = a - b;
  }
  a = a * b;
  a = ({ _Pragma("clang fp reassociate(on)") a / b; });
  return [=] { return a - b; }();
}

// The end of a block ends its pragmas, but the end of a namespace does not.
// CHECK-LABEL: @after_block(
// CHECK: fmul contract reassoc nsz arcp afn nnan ninf float
extern "C" __device__ float after_block(float a, float b) TWO_STEPS
namespace n {
#pragma clang fp contract(off)
}
// CHECK-LABEL: @after_namespace(
// CHECK: fmul reassoc nsz arcp afn nnan ninf float
extern "C" __device__ float after_namespace(float a, float b) TWO_STEPS

// CHECK-LABEL: @by_attribute(
// CHECK: fmul float
extern "C" __device__ __attribute__((optimize("no-fast-math"))) float by_attribute(float a, float b) TWO_STEPS

// A template and a member's initializer keep the pragmas of their definitions.
// CHECK-LABEL: @uses(
// CHECK-LABEL: define {{.*}} @_Z5later
// CHECK: fdiv double
// CHECK-LABEL: define {{.*}} @_ZN3SumC
// CHECK: fsub float
extern "C" __device__ float uses(float a) { return later<double>(a, a) + Sum(a, a).value; }

// The back end reads these too.
// CHECK: attributes #{{[0-9]+}} = {{.*}}"no-nans-fp-math"
// CHECK: attributes #{{[0-9]+}} = { convergent noinline nounwind "no-trapping-math"
