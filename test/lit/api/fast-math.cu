// Fast math turns the float transcendentals into the approximate instructions, and leaves double alone.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -fgpu-approx-transcendentals -S -emit-llvm %s -o - | FileCheck %s --check-prefix=FAST
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | FileCheck %s --check-prefix=ACCURATE

// FAST-NOT: {{__gocc_(sinf|powIf|sincosIf)}}
// FAST: define {{.*}}__gocc_sind(
// FAST-NOT: {{__gocc_(sinf|powIf|sincosIf)}}
// ACCURATE-NOT: sin.approx
// ACCURATE: define {{.*}}__gocc_sinf(
// ACCURATE-NOT: sin.approx
__global__ void kernel(float *p) {
  sincosf(sin(p[0]) + powf(p[1], p[2]) + sin((double)p[3]), p, p + 1);
}
