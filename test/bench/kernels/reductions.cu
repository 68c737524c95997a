// Reductions, scans, histograms and sorts: loops over shuffles and barriers, and small arrays that belong in registers.

template <class T> __device__ T warp_sum(T x) {
  for (int step = 16; step > 0; step >>= 1) x += __shfl_down_sync(~0u, x, step);
  return x;
}

template <class T> __global__ void sum(size_t n, const T *in, T *out) {
  __shared__ T partial[32];
  T total = 0;
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) total += in[i];
  total = warp_sum(total);
  if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = total;
  __syncthreads();
  if (threadIdx.x >= 32) return;
  total = warp_sum(threadIdx.x < blockDim.x / 32 ? partial[threadIdx.x] : T(0));
  if (threadIdx.x == 0) atomicAdd(out, total);
}
template __global__ void sum(size_t, const float *, float *);
template __global__ void sum(size_t, const double *, double *);

struct Best {
  float value;
  int index;
};

__device__ const Best &better(const Best &a, const Best &b) { return b.value > a.value ? b : a; }

__global__ void argmax(int n, const float *in, Best *out) {
  __shared__ Best all[256];
  Best mine = {-1e30f, -1};
  for (int i = threadIdx.x; i < n; i += 256) mine = better(mine, Best{in[blockIdx.x * n + i], i});
  all[threadIdx.x] = mine;
  for (int half = 128; half; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) all[threadIdx.x] = better(all[threadIdx.x], all[threadIdx.x + half]);
  }
  if (threadIdx.x == 0) out[blockIdx.x] = all[0];
}

__global__ void __launch_bounds__(128) scan(const int4 *__restrict__ in, int4 *__restrict__ out) {
  __shared__ int totals[4];
  const int lane = threadIdx.x % 32;
  const int warp = threadIdx.x / 32;
  const int at = 2 * (blockIdx.x * 128 + threadIdx.x);
  int items[8];
  for (int i = 0; i < 2; ++i) reinterpret_cast<int4 *>(items)[i] = in[at + i];
  for (int i = 1; i < 8; ++i) items[i] += items[i - 1];
  int running = items[7];
  for (int step = 1; step < 32; step *= 2) {
    const int other = __shfl_up_sync(~0u, running, step);
    if (lane >= step) running += other;
  }
  if (lane == 31) totals[warp] = running;
  __syncthreads();
  int before = running - items[7];
  for (int i = 0; i < warp; ++i) before += totals[i];
  for (int &item : items) item += before;
  for (int i = 0; i < 2; ++i) out[at + i] = reinterpret_cast<int4 *>(items)[i];
}

__global__ void histogram(int n, const uchar4 *pixels, unsigned *bins) {
  __shared__ unsigned own[3][256];
  for (int i = threadIdx.x; i < 768; i += blockDim.x) own[i / 256][i % 256] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) {
    const uchar4 pixel = pixels[i];
    const unsigned char channels[] = {pixel.x, pixel.y, pixel.z};
    for (int c = 0; c < 3; ++c) atomicAdd(&own[c][channels[c]], 1);
  }
  __syncthreads();
  for (int i = threadIdx.x; i < 768; i += blockDim.x) atomicAdd(&bins[i], own[i / 256][i % 256]);
}

template <class T> __device__ void order(T &low, T &high) {
  if (high < low) {
    const T old = low;
    low = high;
    high = old;
  }
}

__global__ void sort_rows(int *rows) {
  constexpr int n = 16;
  int *row = rows + (blockIdx.x * blockDim.x + threadIdx.x) * n;
  int keys[n];
  for (int i = 0; i < n; ++i) keys[i] = row[i];
  for (int size = 2; size <= n; size *= 2)
    for (int stride = size / 2; stride > 0; stride /= 2)
      for (int i = 0; i < n; ++i) {
        const int j = i ^ stride;
        if (j > i && (i & size) == 0) order(keys[i], keys[j]);
        if (j > i && (i & size) != 0) order(keys[j], keys[i]);
      }
  for (int i = 0; i < n; ++i) row[i] = keys[i];
}

__global__ void median(int width, const unsigned char *in, unsigned char *out) {
  const int at = blockIdx.y * width + blockIdx.x * blockDim.x + threadIdx.x;
  unsigned char window[9];
  int n = 0;
  for (int dy = -1; dy <= 1; ++dy)
    for (int dx = -1; dx <= 1; ++dx) window[n++] = in[at + dy * width + dx];
  for (int i = 0; i < 5; ++i)
    for (int j = i + 1; j < 9; ++j) order(window[i], window[j]);
  out[at] = window[4];
}

__global__ void smallest(int n, const float *in, float *out) {
  float best[8];
  for (float &x : best) x = 1e30f;
  for (int i = 0; i < n; ++i) {
    float x = in[i * blockDim.x + threadIdx.x];
    for (int k = 0; k < 8; ++k) order(best[k], x);
  }
  for (int k = 0; k < 8; ++k) out[k * blockDim.x + threadIdx.x] = best[k];
}
