// Blocks, warps, streams and the host all advance together, also on one core and whatever the shape of a wait.
// REQUIRES: llc, opt
// RUN: %gocc --cpu %s -o %t
// RUN: timeout 60 %t | FileCheck --match-full-lines %s
// RUN: timeout 60 taskset -c "$(taskset -cp $$ | grep -o '[0-9]*$')" %t | FileCheck --match-full-lines %s
#include <stdio.h>
#include <unistd.h>

struct State {
  unsigned arrived, tries, failures, flags[64];
  int work;
};
__managed__ State state;

__device__ bool have_all_come() { return atomicAdd(&state.arrived, 0) == gridDim.x; }
__device__ __noinline__ void work() { state.work++; }

struct Bounded {
  __device__ bool operator()() {
    for (int tries = 0; tries < 20000; tries++)
      if (have_all_come()) return true;
    return false;
  }
};
struct Working {
  __device__ bool operator()() {
    while (!have_all_come()) work();
    return true;
  }
};
struct NeverTheSame {
  __device__ bool operator()() {
    while (!have_all_come())
      if (atomicAdd(&state.tries, 1) > 100000000) return false;
    return true;
  }
};
struct Timed {
  __device__ bool operator()() {
    for (long long start = clock64(); clock64() - start < 50000000000;)
      if (have_all_come()) return true;
    return false;
  }
};
struct Recursive {
  __device__ bool operator()() { return have_all_come() || (*this)(); }
};

template <class Wait> __global__ void meet() {
  if (threadIdx.x == 0) {
    atomicAdd(&state.arrived, 1);
    if (!Wait()()) atomicAdd(&state.failures, 1);
  }
  __syncthreads();
}

// Each block waits, for a limited time, for the one that starts after it.
__global__ void backwards() {
  volatile unsigned *flags = state.flags;
  int tries = 1000000;
  while (blockIdx.x + 1 < gridDim.x && !flags[blockIdx.x + 1] && --tries) {}
  if (!tries) atomicAdd(&state.failures, 1);
  flags[blockIdx.x] = 1;
}

// Only the warp's barrier makes the first warp read the flag again.
__global__ void between_warps() {
  __shared__ int flag;
  if (threadIdx.x == 0) flag = 0;
  __syncthreads();
  if (threadIdx.x == 32) flag = 1;
  if (threadIdx.x < 32)
    while (!__any_sync(~0u, flag)) __syncwarp();
}

__global__ void work_until(volatile unsigned *flag) {
  while (!*flag) work();
}
__global__ void set(volatile unsigned *flag) { *flag = 1; }

// It makes no atomic or volatile read, and so never lets another thread run.
__global__ void mark_until(unsigned *flag, volatile int *mark) {
  while (!*flag) *mark = 1;
}

void report(const char *what) {
  int error = cudaDeviceSynchronize();
  printf("%s: error %d, %u gave up\n", what, error, state.failures);
  state = {};
}

int main() {
  // CHECK: bounded: error 0, 0 gave up
  meet<Bounded><<<12, 64>>>();
  report("bounded");
  // CHECK-NEXT: working: error 0, 0 gave up
  meet<Working><<<32, 1024>>>();
  report("working");
  // CHECK-NEXT: never the same: error 0, 0 gave up
  meet<NeverTheSame><<<12, 64>>>();
  report("never the same");
  // CHECK-NEXT: timed: error 0, 0 gave up
  meet<Timed><<<12, 64>>>();
  report("timed");
  // CHECK-NEXT: recursive: error 0, 0 gave up
  meet<Recursive><<<12, 64>>>();
  report("recursive");
  // CHECK-NEXT: backwards: error 0, 0 gave up
  backwards<<<32, 1>>>();
  report("backwards");
  // CHECK-NEXT: between warps: error 0, 0 gave up
  between_warps<<<1, 64>>>();
  report("between warps");

  cudaStream_t first, second;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  volatile unsigned *flags = state.flags;

  // CHECK-NEXT: beside a busy kernel: error 0, 0 gave up
  work_until<<<1, 1, 0, first>>>(flags);
  meet<Working><<<8, 32, 0, second>>>();
  set<<<1, 1, 0, second>>>(flags);
  report("beside a busy kernel");

  // Work starts although the host never calls the runtime again.
  // CHECK-NEXT: unasked: error 0, 0 gave up
  set<<<1, 1>>>(flags);
  while (!flags[0]) usleep(100);
  report("unasked");

  // CHECK-NEXT: cudaErrorNotReady
  // CHECK-NEXT: until told: error 0, 0 gave up
  mark_until<<<1, 1>>>(state.flags, &state.work);
  puts(cudaGetErrorName(cudaStreamQuery(0)));
  flags[0] = 1;
  report("until told");

  // A program ends even if a kernel does not.
  work_until<<<2, 2>>>(flags);
}
