// Stencils: neighbours at constant offsets, halos in shared memory, and a queue of planes in registers.

__global__ void jacobi(int width, int height, const float *__restrict__ in, float *__restrict__ out) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 1 || y < 1 || x >= width - 1 || y >= height - 1) return;
  out[y * width + x] = 0.25f * (in[(y - 1) * width + x] + in[(y + 1) * width + x] + in[y * width + x - 1] +
                                in[y * width + x + 1]);
}

__constant__ float taps[5][5];

__global__ void convolve(int width, int height, const float *in, float *out) {
  __shared__ float tile[20][20];
  for (int i = threadIdx.y * 16 + threadIdx.x; i < 400; i += 256) {
    const int x = min(max(int(blockIdx.x) * 16 + i % 20 - 2, 0), width - 1);
    const int y = min(max(int(blockIdx.y) * 16 + i / 20 - 2, 0), height - 1);
    tile[i / 20][i % 20] = in[y * width + x];
  }
  __syncthreads();
  float sum = 0;
  for (int dy = 0; dy < 5; ++dy)
    for (int dx = 0; dx < 5; ++dx) sum += taps[dy][dx] * tile[threadIdx.y + dy][threadIdx.x + dx];
  out[(blockIdx.y * 16 + threadIdx.y) * width + blockIdx.x * 16 + threadIdx.x] = sum;
}

struct Grid {
  int nx, ny, nz;
  double weights[5];
};

__global__ void march(Grid grid, const double *__restrict__ in, double *__restrict__ out) {
  const int plane = grid.nx * grid.ny;
  int at = (blockIdx.y * blockDim.y + threadIdx.y) * grid.nx + blockIdx.x * blockDim.x + threadIdx.x;
  double queue[9];
  for (int i = 1; i < 9; ++i) queue[i] = in[at + (i - 1) * plane];
  at += 4 * plane;
  for (int z = 4; z < grid.nz - 4; ++z, at += plane) {
    for (int i = 0; i < 8; ++i) queue[i] = queue[i + 1];
    queue[8] = in[at + 4 * plane];
    double sum = grid.weights[0] * queue[4];
    for (int r = 1; r <= 4; ++r)
      sum += grid.weights[r] * (queue[4 - r] + queue[4 + r] + in[at - r] + in[at + r] + in[at - r * grid.nx] +
                                in[at + r * grid.nx]);
    out[at] = sum;
  }
}

__global__ void transpose(int n, const float *in, float *out) {
  __shared__ float tile[32][33];
  int x = blockIdx.x * 32 + threadIdx.x;
  int y = blockIdx.y * 32 + threadIdx.y;
  for (int j = 0; j < 32; j += 8) tile[threadIdx.y + j][threadIdx.x] = in[(y + j) * n + x];
  __syncthreads();
  x = blockIdx.y * 32 + threadIdx.x;
  y = blockIdx.x * 32 + threadIdx.y;
  for (int j = 0; j < 32; j += 8) out[(y + j) * n + x] = tile[threadIdx.x][threadIdx.y + j];
}
