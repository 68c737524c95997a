// Threads that wait for each other in loops: within a warp, between blocks, and for the host.
#include "Inputs/report.h"

// Taking the lock and giving it back in one branch also works where the lanes of a warp run in step.
__global__ void locked(int *lock, volatile int *count) {
  for (bool is_done = false; !is_done;) {
    if (atomicCAS(lock, 0, 1) != 0) continue;
    __threadfence();
    *count = *count + 1, is_done = true;
    __threadfence();
    atomicExch(lock, 0);
  }
}

// Each block needs the sum of those that took a ticket before it.
__global__ void chain(unsigned *tickets, volatile int *sums) {
  if (threadIdx.x != 0) return;
  int ticket = atomicAdd(tickets, 1);
  while (ticket > 0 && sums[ticket - 1] == 0) {}
  sums[ticket] = (ticket ? sums[ticket - 1] : 0) + ticket + 1;
}

// The first warp waits for the last, which on the CPU has not even started.
__global__ void handed(int *out) {
  __shared__ volatile int flag, value;
  if (threadIdx.x == 0) flag = 0;
  __syncthreads();
  if (threadIdx.x == 127) value = 42, __threadfence_block(), flag = 1;
  if (threadIdx.x == 0) {
    while (!flag) {}
    __threadfence_block();
    *out = value;
  }
}

__global__ void answer(volatile int *box) {
  while (box[0] == 0) box[1] = box[1] + 1;
  box[1] = box[0] * 2;
}

__global__ void timed(int *out) {
  for (long long start = clock64(); clock64() - start < 100000;) {}
  *out = 1;
}

int main() {
  int *values = managed<int>(100);
  locked<<<4, 96>>>(managed<int>(1), values);
  compare("lock", values, 1, [](int) { return 4 * 96; });
  chain<<<100, 32>>>(managed<unsigned>(1), values = managed<int>(100));
  compare("chain", values, 100, [](int i) { return (i + 1) * (i + 2) / 2; });
  handed<<<1, 128>>>(values);
  compare("flag", values, 1, [](int) { return 42; });
  timed<<<1, 1>>>(values);
  compare("clock", values, 1, [](int) { return 1; });

  volatile int *box;
  MUST(cudaHostAlloc((void **)&box, 2 * sizeof(int), cudaHostAllocMapped));
  box[0] = box[1] = 0;
  answer<<<1, 1>>>(box);
  SHOW(cudaStreamQuery(0));
  box[0] = 21;
  finish();
  printf("host: %d\n", box[1]);
}
