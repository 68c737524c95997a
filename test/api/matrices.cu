// wmma. The factors are small integers, so every sum is exact in any order.
#include <mma.h>

#include "small_floats.h"

using namespace nvcuda::wmma;

constexpr int SIZE = 32; // of the square in which each matrix lies

EITHER_SIDE int entry(int matrix, int row, int column) { return (row * (5 + matrix) + column * column * 3 + row * column + matrix) % 7; }

#if ON_HOST
static int product(int row, int column, int k, int least) {
  int sum = entry(2, row, column);
  for (int n = 0; n < k; n++) sum += (entry(0, row, n) + least) * (entry(1, n, column) + least);
  return sum;
}
#else
template <class T> static __device__ T *filled(T *square, int matrix, bool by_column, int least) {
  for (int n = threadIdx.x; n < SIZE * SIZE; n += WARP) square[n] = T(float(least + (by_column ? entry(matrix, n % SIZE, n / SIZE) : entry(matrix, n / SIZE, n % SIZE))));
  __syncthreads();
  return square;
}
#endif

// Stored is the type of a factor in memory, and least is the smallest entry of one.
template <int M, int N, int K, class T, class Stored, class Sum, bool A_BY_COLUMN, class LayoutA, class LayoutB>
SIDE void multiply(Checks &checks, int i, void *space, int least) {
#if !ON_HOST
  fragment<matrix_a, M, N, K, T, LayoutA> a;
  fragment<matrix_b, M, N, K, T, LayoutB> b;
  fragment<accumulator, M, N, K, Sum> c, d;
  load_matrix_sync(a, filled((Stored *)space, 0, A_BY_COLUMN, least), SIZE), __syncthreads();
  load_matrix_sync(b, filled((Stored *)space, 1, !A_BY_COLUMN, least), SIZE), __syncthreads();
  load_matrix_sync(c, filled((Sum *)space, 2, true, 0), SIZE, mem_col_major), __syncthreads();
  mma_sync(d, a, b, c);
  fill_fragment(c, Sum(3.0f));
  for (int n = 0; n < d.num_elements; n++) d.x[n] += c.x[n];
  store_matrix_sync((Sum *)space, d, SIZE, mem_row_major), __syncthreads();
#endif
  for (int n = i; n < M * N; n += WARP) CHECK(((Sum *)space)[n / N * SIZE + n % N], product(n / N, n % N, K, least) + 3);
  DEVICE(__syncthreads();)
}

#define ROW_BY_COLUMN false, row_major, col_major
#define COLUMN_BY_ROW true, col_major, row_major

FAMILY(matrices, float, any_float, 1, WARP) {
  DEVICE(__shared__ __align__(32) double space[SIZE * SIZE];) HOST(void *space = nullptr;)
  multiply<16, 16, 16, half, half, float, ROW_BY_COLUMN>(checks, i, space, -3);
  multiply<32, 8, 16, half, half, half, COLUMN_BY_ROW>(checks, i, space, -3);
  multiply<8, 32, 16, __nv_bfloat16, __nv_bfloat16, float, COLUMN_BY_ROW>(checks, i, space, -3);
  multiply<16, 16, 16, signed char, signed char, int, COLUMN_BY_ROW>(checks, i, space, -100);
  multiply<32, 8, 16, u8, u8, int, ROW_BY_COLUMN>(checks, i, space, 200);
  multiply<16, 16, 8, precision::tf32, float, float, ROW_BY_COLUMN>(checks, i, space, -3);
  multiply<8, 8, 4, double, double, double, COLUMN_BY_ROW>(checks, i, space, -3);
}

#if ON_HOST
static float near_tf32_ties(int i, int operand) { return near_ties(F32, Format{8, 10, 127}, i, operand); }

// A tie goes away from zero.
static Real to_tf32(Real x) {
  int unit = F32.exponent_of(x - x == 0 ? x : 0) - 10;
  return ldexpl(roundl(ldexpl(x, -unit)), unit);
}
#endif

FAMILY(tf32, float, near_tf32_ties, 2) { CHECK(__float_to_tf32(x), only_if(x == x, to_tf32(x))); }

#if !IS_AMD
#if ON_HOST
// A row of the first factor and a column of the second are four words each, and thread n has the nth word of both.
template <class Term> static int packed_product(int n, Term term) {
  int sum = 5;
  for (int word = 0; word < 4; word++) sum += term(random_word(n / 8 * 4 + word, 0), random_word(n % 8 * 4 + word, 1));
  return sum;
}
template <class T> static int nibbles(u32 a, u32 b) {
  int sum = 0;
  for (int shift = 0; shift < 32; shift += 4) sum += ((T)(a << shift) >> 28) * ((T)(b << shift) >> 28);
  return sum;
}
#endif

#define PACKED(K, T, multiply, ...) { \
    DEVICE(fragment<matrix_a, 8, 8, K, experimental::precision::T, row_major> a; fragment<matrix_b, 8, 8, K, experimental::precision::T, col_major> b; \
           fragment<accumulator, 8, 8, K, int> c; \
           fill_fragment(c, 5); load_matrix_sync(a, rows, K); load_matrix_sync(b, columns, K); \
           multiply; __syncthreads(); store_matrix_sync(sums, c, 8, mem_row_major); __syncthreads();) \
    CHECK(sums[i], packed_product(i, __VA_ARGS__)); CHECK(sums[i + 32], packed_product(i + 32, __VA_ARGS__)); \
  }

FAMILY(packed_matrices, u32, random_word, 1, 32) {
  DEVICE(__shared__ __align__(32) u32 rows[32]; __shared__ __align__(32) u32 columns[32]; __shared__ __align__(32) int sums[64];)
  DEVICE(rows[i] = x, columns[i] = y; __syncthreads();)
  PACKED(32, s4, mma_sync(c, a, b, c), nibbles<int>)
  PACKED(32, u4, mma_sync(c, a, b, c), nibbles<u32>)
  PACKED(128, b1, bmma_sync(c, a, b, c), [](u32 a, u32 b) { return __builtin_popcount(a ^ b); })
  PACKED(128, b1, bmma_sync(c, a, b, c, experimental::bmmaBitOpAND), [](u32 a, u32 b) { return __builtin_popcount(a & b); })
}
#endif
