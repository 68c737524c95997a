// half, bfloat16, fp8, cooperative groups and wmma reach machine code on old and new GPUs of both vendors.
// REQUIRES: llc, opt
// RUN: %gocc --cuda-device-only --offload-arch=sm_90 -nogpulib -S -emit-llvm %s -o - | opt -O1 | llc -mcpu=sm_90 | FileCheck --check-prefix=NEW %s
// RUN: %gocc --cuda-device-only --offload-arch=sm_60 -nogpulib -S -emit-llvm %s -o - | opt -O1 | llc -mcpu=sm_60 -mattr=+ptx81 | FileCheck --check-prefix=OLD %s
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -S -emit-llvm %s -o - | opt -O1 | llc -mcpu=gfx90a | FileCheck --check-prefix=AMD %s
// RUN: %gocc --cuda-device-only --offload-arch=sm_90 -nogpulib -fsyntax-only -w %S/../../gpu/libraries.cu
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx1100 -nogpulib -fsyntax-only -w %S/../../gpu/libraries.cu
#include <cooperative_groups.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp8.h>
#include <mma.h>

namespace cg = cooperative_groups;
using namespace nvcuda::wmma;

static_assert(alignof(half2) == 4 && alignof(nv_bfloat162) == 4 && sizeof(__hip_fp8x4_e5m2_fnuz) == 4 && __is_trivial(half));
static_assert(__half_as_ushort(1.5f) == 0x3e00 && __bfloat16_as_ushort(257) == 0x4380 && (int)half(-2.75) == -2);

// NEW-LABEL: .entry small_floats(
// NEW: fma.rn.f16x2
// NEW: mul.rn.f16
// NEW: add.rn.f16
// NEW: cvt.rn.satfinite.e4m3x2.f32
// OLD-LABEL: .entry small_floats(
// OLD-NOT: e4m3
// AMD-LABEL: small_floats:
// AMD: v_pk_fma_f16
extern "C" __global__ void small_floats(half2 *p, half *h, __nv_fp8_e4m3 *e, hip_bfloat16 *old) {
  volatile __shared__ half staged;
  p[0] = __hfma2(p[1], p[2], p[3]);
  staged = __hadd_rn(__hmul_rn(h[1], h[2]), h[3]);
  h[0] = staged;
  *e = __nv_fp8_e4m3(nv_bfloat16(h[4]));
  old[0] += -old[1] * hip_bfloat16(__hip_fp8_e4m3_fnuz(2.0f));
}

// NEW-LABEL: .entry groups(
// NEW: redux.sync.add
// NEW: %envreg1
// OLD-LABEL: .entry groups(
// OLD: shfl.sync.bfly
// AMD-LABEL: groups:
// AMD: __ockl_grid_sync
extern "C" __global__ void groups(int *x) {
  cg::thread_block block = cg::this_thread_block();
  x[0] = reduce(cg::tiled_partition<16>(block), x[threadIdx.x], cg::plus<int>());
  x[1] = exclusive_scan(cg::coalesced_threads(), x[2]) + reduce(cg::tiled_partition<128>(block), x[3], cg::less<int>());
  sync(cg::this_grid());
#if __CUDA_ARCH__ >= 900
  __shared__ int mine;
  cg::this_cluster().sync();
  x[2] = *cg::this_cluster().map_shared_rank(&mine, 1);
#endif
}

// NEW-LABEL: .entry matrices(
// NEW: wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32
// OLD-LABEL: .entry matrices(
// OLD: shfl.sync.idx
// AMD-LABEL: matrices:
// AMD: ds_bpermute
extern "C" __global__ void matrices(half *in, float *out) {
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, col_major> b;
  fragment<accumulator, 16, 16, 16, float> c;
  load_matrix_sync(a, in, 16);
  load_matrix_sync(b, in + 256, 16);
  fill_fragment(c, 0);
  mma_sync(c, a, b, c);
  store_matrix_sync(out, c, 16, mem_row_major);
}
