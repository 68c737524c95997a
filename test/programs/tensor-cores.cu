// wmma in each type and layout, fed by asynchronous copies through a barrier in shared memory.
#include <cuda_awbarrier_primitives.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_pipeline.h>
#include <mma.h>
#include <type_traits>
#include "Inputs/report.h"

using namespace nvcuda::wmma;
constexpr int SIDE = 32, COUNT = SIDE * SIDE;

template <int m, int n, int k, class Factor, class Stored, class Sum, class LayoutA, class LayoutB>
__global__ void multiply(const Stored *a, const Stored *b, Sum *c) {
  __shared__ __align__(32) char bytes[COUNT * sizeof(Stored)];
  __shared__ __mbarrier_t barrier;
  if (threadIdx.x == 0) __mbarrier_init(&barrier, blockDim.x);
  __syncthreads();
  for (int i = 16 * threadIdx.x; i < sizeof bytes; i += 16 * blockDim.x) __pipeline_memcpy_async(bytes + i, (const char *)a + i, 16);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  for (__mbarrier_token_t token = __mbarrier_arrive(&barrier); !__mbarrier_test_wait(&barrier, token);) {}
  __syncwarp();
  if (threadIdx.x >= warpSize) return;
  fragment<matrix_a, m, n, k, Factor, LayoutA> left;
  fragment<matrix_b, m, n, k, Factor, LayoutB> right;
  fragment<accumulator, m, n, k, Sum> sum;
  load_matrix_sync(left, (const Stored *)bytes, SIDE);
  load_matrix_sync(right, b, SIDE);
  load_matrix_sync(sum, c, SIDE, mem_col_major);
  mma_sync(sum, left, right, sum);
  store_matrix_sync(c + COUNT, sum, SIDE, mem_row_major);
}

template <int m, int n, int k, class Factor, class Sum, class LayoutA, class LayoutB, class Stored = Factor> void test(const char *name) {
  auto value = [](int i) { return i * 37 % 101 % 9 - 4; };
  Stored *a = managed<Stored>(COUNT), *b = managed<Stored>(COUNT);
  Sum *c = managed<Sum>(2 * COUNT);
  for (int i = 0; i < COUNT; i++) a[i] = (float)value(i), b[i] = (float)value(i + 5), c[i] = (float)value(i + 9);
  multiply<m, n, k, Factor, Stored, Sum, LayoutA, LayoutB><<<1, 128>>>(a, b, c);
  finish();
  float got[m * n];
  for (int i = 0; i < m * n; i++) got[i] = c[COUNT + i / n * SIDE + i % n];
  auto at = [](bool by_row, int row, int column) { return by_row ? row * SIDE + column : column * SIDE + row; };
  compare(name, got, m * n, [&](int i) {
    int sum = value(at(false, i / n, i % n) + 9);
    for (int j = 0; j < k; j++) sum += value(at(std::is_same<LayoutA, row_major>(), i / n, j)) * value(at(std::is_same<LayoutB, row_major>(), j, i % n) + 5);
    return sum;
  });
}

int main() {
  test<16, 16, 16, half, float, row_major, col_major>("half");
  test<32, 8, 16, half, half, col_major, row_major>("half sums");
  test<8, 32, 16, nv_bfloat16, float, row_major, row_major>("bfloat16");
  test<32, 8, 16, signed char, int, col_major, col_major>("bytes");
  test<16, 16, 8, precision::tf32, float, row_major, col_major, float>("tf32");
  test<8, 8, 4, double, double, row_major, col_major>("double");
}
