// C = A B for row-major matrices, A being m by k and B k by n. Launch it with
// blocks of tile by tile threads, on a grid that covers C.
constexpr int tile = 16;

extern "C" __global__ void __launch_bounds__(tile * tile)
matmul(const float *__restrict__ a, const float *__restrict__ b, float *__restrict__ c, int m, int n, int k) {
  __shared__ float aTile[tile][tile], bTile[tile][tile];
  int x = threadIdx.x, y = threadIdx.y;
  int row = blockIdx.y * tile + y, column = blockIdx.x * tile + x;

  float sum = 0;
  for (int start = 0; start < k; start += tile) {
    aTile[y][x] = row < m && start + x < k ? a[row * k + start + x] : 0;
    bTile[y][x] = column < n && start + y < k ? b[(start + y) * n + column] : 0;
    __syncthreads();
#pragma unroll
    for (int i = 0; i < tile; ++i) sum = fmaf(aTile[y][i], bTile[i][x], sum);
    __syncthreads();
  }
  if (row < m && column < n) c[row * n + column] = sum;
}
