// Launches the kernel of the file CASE as test/run/Inputs/host.c does.
static __device__ inline unsigned tid() { return threadIdx.x; }
static __device__ inline unsigned bid() { return blockIdx.x; }
static __device__ inline void barrier() { __syncthreads(); }

#include CASE

extern "C" int printf(const char *, ...);

int main() {
  constexpr int words = 1024;
  unsigned *out;
  cudaMallocManaged(&out, words * sizeof *out);
  cudaMemset(out, 0, words * sizeof *out);
  test<<<2, 8>>>(out);
  const int error = cudaDeviceSynchronize();
  for (int i = 0; i < words; i++)
    if (out[i]) printf("out[%d] = 0x%08x\n", i, out[i]);
  return error;
}
