// Warp operations in branches, loops and calls, and after lanes have returned, at any size of warp.
// GPUs: sm_80 gfx90a gfx1100
#include "Inputs/report.h"

#if defined(__AMDGCN__)
typedef unsigned long long Mask;
#else
typedef unsigned Mask;
#endif
#define LANE int(threadIdx.x % warpSize)
#define ALL (~Mask(0) >> (8 * sizeof(Mask) - warpSize))
typedef unsigned long long Word;

__global__ void branches(Word *out) {
  Mask thirds = __ballot_sync(ALL, LANE % 3 == 0);
  if (LANE % 3 == 0) out[threadIdx.x] = __ballot_sync(thirds, LANE % 2 == 0);
  else out[threadIdx.x] = __shfl_sync(ALL & ~thirds, (Word)threadIdx.x << 33, 1);
}

// Each lane leaves after its own number of rounds.
__global__ void loop(Word *out) {
  Mask alive = ALL;
  for (int round = 0;; round++) {
    bool stays = round < LANE % 5;
    alive = __ballot_sync(alive, stays);
    if (!stays) break;
    out[threadIdx.x] += __popcll(alive);
  }
}

// Lanes that leave a loop or take a branch early wait for the rest at its end.
__global__ void rejoining(Word *out) {
  Word count = 0;
  for (int round = 0; round < LANE % 5; round++) count += __activemask() != 0;
  count += 100 * __popcll(__ballot_sync(ALL, 1));
  switch (LANE % 3) {
  case 0: count += __activemask() == 0; break;
  case 1: do count += __activemask() == 0; while (count == 0);
  }
  out[threadIdx.x] = count + 100000 * __popcll(__ballot_sync(ALL, 1));
}

__device__ __noinline__ int sum_of(Mask lanes, int x) {
  int sum = 0;
  for (Mask left = lanes; left; left &= left - 1) sum += __shfl_sync(lanes, x, __ffsll((long long)left) - 1);
  return sum;
}

__global__ void calls(Word *out) {
  Mask low = __ballot_sync(ALL, LANE < 7);
  if (LANE >= 20) return;
  if (LANE < 7) out[threadIdx.x] = sum_of(low, LANE);
  else out[threadIdx.x] = sum_of(0xfffff & ~low, 2 * LANE);
}

__global__ void matches(Word *out) { out[threadIdx.x] = __match_any_sync(ALL, LANE % 4 * 1.5); }

__global__ void segments(Word *out) {
  out[threadIdx.x] = __shfl_up_sync(ALL, LANE, 3, 8) + 100 * __shfl_down_sync(ALL, LANE, 3, 16) + 10000 * __shfl_xor_sync(ALL, LANE, 5);
}

// The last warp of the block is not full.
__global__ void partial(Word *out) {
  int lanes = min(warpSize, (int)blockDim.x - (int)threadIdx.x / warpSize * warpSize);
  out[threadIdx.x] = __popcll(__ballot_sync(ALL >> (warpSize - lanes), 1));
}

// One lane adds for all that are active, however many those are.
__global__ void aggregated(Word *out, unsigned *next) {
  if (threadIdx.x % 3 == 0) return;
  Mask active = __activemask();
  int leader = __ffsll((long long)active) - 1;
  unsigned first = LANE == leader ? atomicAdd(next, __popcll(active)) : 0;
  out[__shfl_sync(active, first, leader) + __popcll(active & ((Mask(1) << LANE) - 1))]++;
}

// The old way to end a reduction, which relies on lanes running in step.
__global__ void in_step(Word *out) {
  __shared__ volatile int sums[64];
  sums[threadIdx.x] = threadIdx.x;
  __syncthreads();
  if (threadIdx.x < 32)
    for (int step = 32; step > 0; step /= 2) sums[threadIdx.x] += sums[threadIdx.x + step];
  if (threadIdx.x == 0) *out = sums[0];
}

__global__ void votes(Word *out) {
  out[threadIdx.x] = __syncthreads_count(threadIdx.x % 3 == 0) + 1000 * !!__syncthreads_or(threadIdx.x == 77) + 10000 * !!__syncthreads_and(threadIdx.x != 77);
}

int main() {
  const int n = 128;
  int warp;
  MUST(cudaDeviceGetAttribute(&warp, cudaDevAttrWarpSize, 0));
  auto lanes = [&](auto holds) {
    Word mask = 0;
    for (int lane = 0; lane < warp; lane++) mask |= Word(holds(lane)) << lane;
    return mask;
  };
  auto run = [&](const char *name, void (*kernel)(Word *), int threads, auto expected) {
    Word *out = managed<Word>(n);
    kernel<<<1, threads>>>(out);
    compare(name, out, threads, [&](int i) { return expected(i, i % warp); });
  };
  run("branches", branches, n, [&](int i, int lane) { return lane % 3 ? Word(i - lane + 1) << 33 : lanes([](int l) { return l % 6 == 0; }); });
  run("loop", loop, n, [&](int, int lane) {
    int sum = 0;
    for (int round = 0; round < lane % 5; round++) sum += __builtin_popcountll(lanes([&](int l) { return round < l % 5; }));
    return sum;
  });
  run("rejoining", rejoining, n, [&](int, int lane) { return lane % 5 + 100100 * warp; });
  run("calls", calls, n, [](int, int lane) { return lane < 7 ? 21 : lane < 20 ? 338 : 0; });
  run("matches", matches, n, [&](int, int lane) { return lanes([&](int l) { return l % 4 == lane % 4; }); });
  run("segments", segments, n, [](int, int lane) { return (lane % 8 < 3 ? lane : lane - 3) + 100 * (lane % 16 > 12 ? lane : lane + 3) + 10000 * (lane ^ 5); });
  run("partial", partial, 75, [&](int i, int) { return i < 64 ? warp : 11; });
  run("in step", in_step, 64, [](int i, int) { return i ? 0 : 63 * 32; });
  run("votes", votes, n, [](int, int) { return 1043; });
  Word *out = managed<Word>(3 * n);
  aggregated<<<3, n>>>(out, managed<unsigned>(1));
  compare("aggregated", out, 3 * n, [](int i) { return i < 3 * 85; });
}
