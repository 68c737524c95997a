// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,WIDE
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,OWN

// CHECK-LABEL: @halves(
// CHECK-COUNT-2: fadd {{.*}}half
extern "C" __device__ _Float16 halves(_Float16 a) { return a + a + a; }

// CHECK-LABEL: @brains(
// WIDE-NOT: fptrunc
// WIDE: fadd {{.*}} float
// WIDE-NOT: fptrunc
// WIDE: fadd {{.*}} float
// WIDE-NEXT: fptrunc
// OWN-COUNT-2: fadd {{.*}}bfloat
extern "C" __device__ __bf16 brains(__bf16 a) { return a + a + a; }
