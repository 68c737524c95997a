// Fast math turns the float transcendentals into the approximate instructions, and leaves double alone.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -fgpu-approx-transcendentals -S -emit-llvm %s -o - | FileCheck %s --check-prefix=FAST
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | FileCheck %s --check-prefix=ACCURATE

// FAST-NOT: {{@__nv_(sinf|powf|sincosf)}}
// FAST: declare {{.*}}@__nv_sin(
// FAST-NOT: {{@__nv_(sinf|powf|sincosf)}}
// ACCURATE-NOT: .approx
// ACCURATE: declare {{.*}}@__nv_sinf(
// ACCURATE-NOT: .approx
__global__ void kernel(float *p) {
  sincosf(sin(p[0]) + powf(p[1], p[2]) + sin((double)p[3]), p, p + 1);
}
