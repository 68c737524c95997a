// REQUIRES: llc
// DEFINE: %{flags} = -fPIC -fstack-protector-strong -fstack-clash-protection -fno-omit-frame-pointer \
// DEFINE:   -fvisibility-inlines-hidden -ffunction-sections -fdata-sections
// RUN: %gocc %{flags} --cuda-host-only -S %s -o - | FileCheck %s
// RUN: %gocc %{flags} --cuda-device-only -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefix=DEVICE --implicit-check-not=ssp --implicit-check-not=probe-stack
// RUN: %gocc -fPIC --cuda-host-only -S %s -o - \
// RUN:   | FileCheck %s --check-prefix=PLAIN --implicit-check-not=__stack_chk_fail --implicit-check-not=.hidden

// CHECK: .section .text.large,
// CHECK: movq %rsp, %rbp
// CHECK: subq $4096, %rsp
// CHECK-NEXT: movq $0, (%rsp)
// CHECK: __stack_chk_fail
// CHECK: .hidden _Z5firstPc
// CHECK: .section .data.counter,
// DEVICE: define {{.*}} @large(
// PLAIN: large:
__host__ __device__ inline int first(char *p) { return *p; }
extern "C" __host__ __device__ int large() {
  char buffer[6000];
  return first(buffer);
}
int counter = 1;
