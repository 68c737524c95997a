// AMD's MFMA and WMMA. Each lane takes its elements from the places that the chip's manual gives.
// GPUs: gfx942 gfx1100 gfx1200
#include <hip/hip_runtime.h>
#include <stdio.h>

template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));

__host__ __device__ int left(int row, int k) { return (row * 5 + k * k) % 7 - 3; }
__host__ __device__ int right(int k, int column) { return (k * 3 + column * column / 2) % 5; }
__host__ __device__ int addend(int row, int column) { return row - column; }

// In a sparse factor, each four columns have the first one, and another that depends on the row.
__host__ __device__ int second(int row, int chunk) { return 1 + (row + chunk) % 3; }

__device__ unsigned wrong[3];

// Place gives the row of an element of the result.
template <class Sums, class Place> __device__ void check(int test, Sums sums, int count, int k, bool is_sparse, Place place) {
  const int column = threadIdx.x % 16;
  for (int i = 0; i < count; i++) {
    const int row = place(i);
    int sum = addend(row, column);
    for (int j = 0; j < k; j++) sum += left(row, j) * right(is_sparse ? j / 2 * 4 + j % 2 * second(row, j / 2) : j, column);
    if (sums[i] != sum) atomicAdd(wrong + test, 1);
  }
}

template <class T, int N, class Value> __device__ Vector<T, N> fill(Value value) {
  Vector<T, N> all;
  for (int i = 0; i < N; i++) all[i] = value(i);
  return all;
}

__global__ void products() {
  const int line = threadIdx.x % 16, group = threadIdx.x / 16;
  auto from_left = [=](int first) { return [=](int i) { return left(line, first + i); }; };
  auto from_right = [=](int first) { return [=](int i) { return right(first + i, line); }; };
  auto index = [=](int chunk) { return second(line, chunk) << 2 | second(line, chunk + 1) << 6; };
#if defined __gfx942__
  auto row = [=](int i) { return 4 * group + i; };
  auto start = [=](int i) { return addend(row(i), line); };
  const auto a = fill<_Float16, 4>(from_left(4 * group));
  check(0, __builtin_amdgcn_mfma_f32_16x16x16f16(a, fill<_Float16, 4>(from_right(4 * group)), fill<float, 4>(start), 0, 0, 0), 4, 16, false, row);
  // The index is in the second of the register's bytes.
  check(1, __builtin_amdgcn_smfmac_f32_16x16x32_f16(a, fill<_Float16, 8>(from_right(8 * group)), fill<float, 4>(start), index(2 * group) << 8, 0, 1),
        4, 16, true, row);
  // All four blocks take the left factor of the third, and the right factor of the second.
  const int x = __builtin_bit_cast(int, fill<signed char, 4>(from_left(4 * (group - 2) & 12)));
  const int y = __builtin_bit_cast(int, fill<signed char, 4>(from_right(4 * (group - 1) & 12)));
  check(2, __builtin_amdgcn_mfma_i32_16x16x4i8(x, y, fill<int, 16>([=](int i) { return start(i % 4); }), 2, 2, 5), 16, 4, false,
        [=](int i) { return row(i % 4); });
#elif defined __gfx1100__
  auto row = [=](int i) { return 2 * i + group; };
  auto start = [=](int i) { return addend(row(i), line); };
  const auto a = fill<_Float16, 16>(from_left(0)), b = fill<_Float16, 16>(from_right(0));
  check(0, __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, b, fill<float, 8>(start)), 8, 16, false, row);
  const Vector<_Float16, 16> halves =
      __builtin_amdgcn_wmma_f16_16x16x16_f16_w32(a, b, fill<_Float16, 16>([=](int i) { return i % 2 * start(i / 2); }), true);
  check(1, halves.odd, 8, 16, false, row);
  const auto x = __builtin_bit_cast(Vector<int, 4>, fill<signed char, 16>(from_left(0)));
  const auto y = __builtin_bit_cast(Vector<int, 4>, fill<signed char, 16>(from_right(0)));
  check(2, __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(true, x, false, y, fill<int, 8>(start), false), 8, 16, false, row);
#elif defined __gfx1200__
  auto row = [=](int i) { return 8 * group + i; };
  auto start = [=](int i) { return addend(row(i), line); };
  const auto a = fill<_Float16, 8>(from_left(8 * group));
  check(0, __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(a, fill<_Float16, 8>(from_right(8 * group)), fill<float, 8>(start)), 8, 16, false, row);
  const auto x = __builtin_bit_cast(Vector<int, 2>, fill<signed char, 8>(from_left(8 * group)));
  const auto wide = __builtin_bit_cast(Vector<int, 4>, fill<signed char, 16>(from_right(16 * group)));
  check(1, __builtin_amdgcn_swmmac_i32_16x16x32_iu8_w32(true, x, false, wide, fill<int, 8>(start), index(4 * group) | index(4 * group + 2) << 8, false),
        8, 16, true, row);
  const auto y = __builtin_bit_cast(Vector<int, 2>, fill<signed char, 8>(from_right(8 * group)));
  check(2, __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(true, x, false, y, fill<int, 8>(start), true), 8, 16, false, row);
#elif __HIP_DEVICE_COMPILE__
#error no products for this chip
#endif
}

int main() {
  hipDeviceProp_t device;
  unsigned counts[3] = {1, 1, 1};
  (void)hipGetDeviceProperties(&device, 0);
  products<<<1, device.warpSize>>>();
  const int error = hipMemcpyFromSymbol(counts, HIP_SYMBOL(wrong), sizeof counts);
  printf("error %d; wrong: %u %u %u\n", error, counts[0], counts[1], counts[2]);
}
