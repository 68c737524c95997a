// What goes wrong in a kernel without --check: deadlocks end the program, and the rest reaches the host as on a GPU.
// REQUIRES: llc, opt
// RUN: %gocc --cpu %s -o %t
// RUN: for fault in LANES SPIN BUSY BACKOFF; do not %t $fault 2>&1 | FileCheck --check-prefix=$fault %s || exit 1; done
// RUN: %t SEARCH | FileCheck --check-prefix=SEARCH %s
// RUN: for fault in ASSERT TRAP CRASH DEEP; do %t $fault 2>&1 | FileCheck --check-prefixes=$fault,AFTER %s || exit 1; done
// RUN: %gocc run --offload-arch=gfx1100 %s -- ASSERT 2>&1 | FileCheck --check-prefixes=ASSERT,AFTER %s
#include <assert.h>
#include <stdio.h>

// LANES: failures.cu:[[@LINE+4]]:{{.*}}error: deadlock
// LANES-NEXT: in kernel LANES, block ({{[0-9]}},0,0), thread (0,0,0)
// LANES: failures.cu:[[@LINE+3]]:{{.*}}thread (1,0,0) waits at a barrier, like 62 other threads
__global__ void LANES(int *) {
  if (threadIdx.x == 0) __syncwarp();
  __syncthreads();
}

// SPIN: failures.cu:[[@LINE+3]]:{{.*}}error: deadlock
// SPIN: thread (3,0,0) waits in a loop
__global__ void SPIN(int *flag) {
  if (threadIdx.x == 3) while (atomicAdd(flag, 0) == 0) {}
  __syncthreads();
  *flag = 1;
}

// BUSY: failures.cu:[[@LINE+2]]:{{.*}}error: deadlock
__device__ int rounds[2];
__global__ void BUSY(int *flag) { while (*(volatile int *)flag == 0) rounds[0]++, atomicAdd(rounds + 1, 1); }

struct Backoff {
  unsigned time = 8;
  __device__ void pause() { __nanosleep(time), time = min(2 * time, 256u); }
};
// BACKOFF: failures.cu:[[@LINE+1]]:{{.*}}error: deadlock
__global__ void BACKOFF(int *flag) { for (Backoff b; atomicAdd(flag, 0) == 0;) b.pause(); }

// It changes no memory until it finds what it looks for, and yet is no deadlock. A loop that seemed idle would sleep.
// SEARCH: cudaSuccess
__global__ void SEARCH(int *flag) {
  for (int n = 0; atomicAdd(flag, 0) == 0; n++)
    if (n == 100000) atomicExch(flag, 1);
}

// ASSERT: failures.cu:[[@LINE+2]]: {{.*}}block: [2,0,0], thread: [9,0,0] Assertion `blockIdx.x != 2 || threadIdx.x != 9` failed.
// ASSERT: cudaErrorAssert
__global__ void ASSERT(int *) { assert(blockIdx.x != 2 || threadIdx.x != 9); }

// TRAP: failures.cu:[[@LINE+2]]:{{.*}}the kernel trapped
// TRAP: cudaErrorLaunchFailure
__global__ void TRAP(int *) { __syncthreads(); if (threadIdx.x == 40) __trap(); __syncthreads(); }

// CRASH: kernel CRASH: illegal address
// CRASH: cudaErrorIllegalAddress
__global__ void CRASH(int *flag) { *(int *)(size_t)(*flag + 64) = 1; }

__device__ int descend(volatile int *above) {
  volatile int here[100] = {*above};
  return descend(here) + here[1];
}
// DEEP: stack overflowed
// DEEP: cudaErrorIllegalAddress
__global__ void DEEP(int *flag) { *flag = descend(flag); }

__global__ void fine() { __syncthreads(); if (threadIdx.x == 0) printf("running again\n"); }

// AFTER-SAME: sticky 1
// AFTER-NEXT: running again
int main(int, char **argv) {
  int *flag;
  cudaMalloc(&flag, sizeof *flag);
  cudaMemset(flag, 0, sizeof *flag);
#define CASE(name) if (strcmp(argv[1], #name) == 0) name<<<3, 64>>>(flag);
  CASE(LANES) CASE(SPIN) CASE(BUSY) CASE(BACKOFF) CASE(SEARCH) CASE(ASSERT) CASE(TRAP) CASE(CRASH) CASE(DEEP)
  cudaError_t error = cudaDeviceSynchronize();
  printf("%s sticky %d\n", cudaGetErrorName(error), cudaGetLastError() == error && cudaMalloc(&flag, 4) == error);
  cudaDeviceReset();
  fine<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
