// The flags that relax floating-point arithmetic.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - | FileCheck %s -DFLAGS='contract ' --implicit-check-not=denormal
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - -ffp-contract=off | FileCheck %s -DFLAGS=
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -w -S -emit-llvm %s -o - -ffast-math | FileCheck %s -DFLAGS='contract reassoc nsz arcp afn nnan ninf ' --check-prefixes=CHECK,FAST
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - -fgpu-flush-denormals-to-zero | FileCheck %s --check-prefix=FLUSH
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -S -emit-llvm -ffp-contract=on %s -o - | FileCheck %s --check-prefix=FUSED
// CHECK: %mul = fmul [[FLAGS]]float
// CHECK: %add = fadd [[FLAGS]]float
// CHECK: %cmp = fcmp [[FLAGS]]ogt float
// FUSED: call float @llvm.fmuladd.f32(
// FAST:  "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true"
// FLUSH: "denormal-fp-math-f32"="preserve-sign,preserve-sign"
// FLUSH: !"nvvm-reflect-ftz", i32 1}
__device__ bool above(float a, float b, float c) { return a * b + c > 0; }
