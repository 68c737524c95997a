// Sum and argmax by warp shuffles, on managed memory.
// GPUs: sm_80
#include <cuda_runtime.h>
#include <limits.h>
#include <stdio.h>

#define FULL 0xffffffffu

struct Result { long long sum; int best, where; };

// Lane 0 gets the sum; every lane gets the maximum. Ties go to the lower index.
__device__ Result warp_reduce(Result r) {
    for (int d = warpSize / 2; d > 0; d /= 2) {
        r.sum += __shfl_down_sync(FULL, r.sum, d);
        int best = __shfl_xor_sync(FULL, r.best, d), where = __shfl_xor_sync(FULL, r.where, d);
        if (best > r.best || (best == r.best && where < r.where)) {
            r.best = best;
            r.where = where;
        }
    }
    return r;
}

__global__ void reduce(const int *x, int n, Result *per_block) {
    __shared__ Result per_warp[32];
    const Result none = {0, INT_MIN, INT_MAX};
    Result r = none;
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
        r.sum += x[i];
        if (x[i] > r.best) { r.best = x[i]; r.where = i; }
    }
    int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
    r = warp_reduce(r);
    if (lane == 0) per_warp[warp] = r;
    __syncthreads();
    if (warp == 0) {
        r = none;
        if (lane < blockDim.x / 32) r = per_warp[lane];
        r = warp_reduce(r);
        if (lane == 0) per_block[blockIdx.x] = r;
    }
}

// Four independent groups of eight lanes; each lane reports its group's mean.
__global__ void group_means(const int *x, double *mean) {
    double v = x[threadIdx.x];
    for (int d = 1; d < 8; d *= 2) {
        double below = __shfl_up_sync(FULL, v, d, 8);
        if (threadIdx.x % 8 >= d) v += below;
    }
    mean[threadIdx.x] = __shfl_sync(FULL, v, 7, 8) / 8;
}

static unsigned seed = 3;
static unsigned next_random(void) { return (seed = seed * 1664525u + 1013904223u) >> 8; }

int main(void) {
    const int n = 50021, blocks = 6;
    int *x;
    Result *results;
    double *mean;
    cudaMallocManaged(&x, n * sizeof(int));
    cudaMallocManaged(&results, blocks * sizeof(Result));
    cudaMallocManaged(&mean, 32 * sizeof(double));
    for (int i = 0; i < n; ++i) x[i] = ((int)(next_random() % 2001) - 300) * 1001;

    reduce<<<blocks, 160>>>(x, n, results);
    group_means<<<1, 32>>>(x, mean);
    if (cudaDeviceSynchronize() != cudaSuccess) return 1;

    long long total = 0;
    for (int b = 0; b < blocks; ++b) {
        printf("block %d: sum %lld, max %d at %d\n", b, results[b].sum, results[b].best, results[b].where);
        total += results[b].sum;
    }
    printf("total %lld\n", total);
    for (int lane = 0; lane < 32; lane += 9) printf("lane %d: group mean %.3f\n", lane, mean[lane]);
    cudaFree(x);
    cudaFree(results);
    cudaFree(mean);
    return 0;
}
