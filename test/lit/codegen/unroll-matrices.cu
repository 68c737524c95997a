// As with nvcc, #pragma unroll does not make thousands of copies of a product of matrices.
// RUN: %gocc -arch=sm_80 -ptx %s -o - | FileCheck %s
#include <mma.h>
using namespace nvcuda::wmma;

// CHECK: wmma.mma
// CHECK: bra
__global__ void k(const half *in, float *out) {
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, col_major> b;
  fragment<accumulator, 16, 16, 16, float> sum;
  load_matrix_sync(a, in, 16);
  load_matrix_sync(b, in, 16);
  fill_fragment(sum, 0);
#pragma unroll
  for (int i = 0; i < 2048; i++) mma_sync(sum, a, b, sum);
  store_matrix_sync(out, sum, 16, mem_row_major);
}
