// REQUIRES: clang, llc
// RUN: clang -print-resource-dir | sed "s|.*|-idirafter &/include|" > %t.rsp
// RUN: %gocc --target=nvptx64-nvidia-cuda -march=sm_80 -ffreestanding -nogpulib @%t.rsp -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s --check-prefix=NVPTX < %t.ll
// RUN: llc -mcpu=sm_80 -filetype=null %t.ll
// RUN: %gocc --target=amdgcn-amd-amdhsa -mcpu=gfx90a -ffreestanding -nogpulib @%t.rsp -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s --check-prefix=AMDGCN < %t.ll
// RUN: llc -mcpu=gfx90a -filetype=null %t.ll
#include <gpuintrin.h>

static __gpu_local uint32_t total [[clang::loader_uninitialized]];

// NVPTX: define {{.*}}ptx_kernel void @reduce(
// NVPTX: call {{.*}}@llvm.nvvm.shfl.sync.idx.i32(
// AMDGCN: define {{.*}}amdgpu_kernel void @reduce(
// AMDGCN: call {{.*}}@llvm.amdgcn.ds.bpermute(
__gpu_kernel void reduce(uint32_t *out, float *f) {
  uint32_t id = __gpu_block_id(0) * __gpu_num_threads(0) + __gpu_thread_id(0);
  uint64_t mask = __gpu_lane_mask();
  total = __gpu_lane_sum_u32(mask, out[id]) + __gpu_ballot(mask, id & 1) + __gpu_match_any_u32(mask, id);
  __gpu_sync_threads();
  f[id] = __gpu_shuffle_idx_f32(mask, 0, f[id], __gpu_num_lanes()) + __gpu_read_first_lane_f64(mask, f[0]);
  if (__gpu_is_first_in_lane(mask) && !__gpu_is_ptr_local(out)) out[__gpu_num_blocks(0)] = total;
}
