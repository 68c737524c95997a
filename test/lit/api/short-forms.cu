// Functions that are an instruction or two on the GPU must not fall back to a loop or a division.
// RUN: %gocc --cuda-device-only --offload-arch=sm_90 -O3 -S %s -o - | FileCheck %s --check-prefix=NVIDIA --implicit-check-not=atom.cas --implicit-check-not=div.rn
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a -O3 -S %s -o - | FileCheck %s --check-prefix=AMD
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a -mcode-object-version=4 -S -emit-llvm %s -o - | FileCheck %s --check-prefix=OLD
// REQUIRES: llc, opt
#include <cooperative_groups.h>
#include <cuda_bf16.h>

// AMD-LABEL: blocks:
// AMD-NOT: v_rcp
// AMD: s_endpgm
// OLD: udiv i32
extern "C" __global__ void blocks(unsigned *out) { *out = gridDim.y; }

#ifdef __NVPTX__
// NVIDIA-LABEL: .entry pairs(
// NVIDIA-DAG: set.lt.f16x2.f16x2
// NVIDIA-DAG: rcp.approx.ftz.f32
// NVIDIA-DAG: max.NaN.f16x2
// NVIDIA-DAG: atom.add.noftz.f16x2
// NVIDIA-DAG: atom.add.noftz.bf16x2
// NVIDIA-DAG: atom.gpu.add.v4.f32
extern "C" __global__ void pairs(half2 *h, nv_bfloat162 *b, float4 *f) {
  atomicAdd(h, __hmax2_nan(__hlt2(h[1], h[2]), h[3] / h[4]));
  atomicAdd(b, b[1]), atomicAdd(f, f[1]);
}

// A group may meet from different places in the code, which bar.sync does not allow.
// NVIDIA-LABEL: .entry meet(
// NVIDIA: barrier.sync
extern "C" __global__ void meet() { cooperative_groups::this_thread_block().sync(); }
#endif
