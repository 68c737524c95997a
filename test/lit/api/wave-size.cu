// A mask of 32 bits is refused where a warp has 64 lanes.
// RUN: %gocc --cuda-device-only --offload-arch=gfx1100 -fsyntax-only %s
// RUN: not %gocc --cuda-device-only --offload-arch=gfx90a -fsyntax-only %s 2>&1 | FileCheck %s

// CHECK: error: {{.*}}a warp of this GPU has 64 lanes
// CHECK: wave-size.cu:7:
__global__ void kernel(int *p) { *p = __shfl_xor_sync(0xffffffff, *p, 1); }
