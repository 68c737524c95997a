// Each kernel has a planted fault, and without an argument is its own clean twin.
// REQUIRES: llc, opt
// RUN: %gocc --cpu --check %s -o %t.nvidia
// RUN: %gocc --cpu --check --offload-arch=gfx90a %s -o %t.amd
// RUN: for program in %t.nvidia %t.amd; do \
// RUN:   $program > %t.out 2>&1 && FileCheck --check-prefix=CLEAN --implicit-check-not=error %s < %t.out || exit 1; \
// RUN:   for fault in PAST BEFORE FAR VECTOR COPY CONSTANT LOCAL SHARED DYNAMIC FREED HEAP TWICE HOST STACK NULL ALIGN \
// RUN:       BRANCH TWO ROUNDS CALLER RACE WRITERS REUSE MIXED WARP; do \
// RUN:     not $program $fault 2>&1 | FileCheck --check-prefix=$fault --implicit-check-not=clean %s || exit 1; \
// RUN:   done; \
// RUN: done
// CLEAN: clean
#include <stdio.h>

#define KERNEL(name) __global__ void name(int *data, int bad)
#define ID (blockIdx.x * blockDim.x + threadIdx.x)
constexpr int THREADS = 128, COUNT = 2 * THREADS;

// PAST: check.cu:[[@LINE+2]]:{{[0-9]+}}: error: out of bounds: write of 4 bytes, 0 bytes past the end of an allocation of 1024 bytes of device memory
// PAST-NEXT: in kernel PAST, block (1,0,0), thread (127,0,0)
KERNEL(PAST) { data[ID + bad] = 1; }

// BEFORE: check.cu:[[@LINE+2]]:{{.*}}out of bounds: read of 4 bytes, 4 bytes before the start of an allocation
// BEFORE-NEXT: block (0,0,0), thread (0,0,0)
KERNEL(BEFORE) { data[ID] = data[(int)ID - bad]; }

// FAR: check.cu:[[@LINE+1]]:{{.*}}out of bounds: atomic access of 4 bytes
KERNEL(FAR) { atomicAdd(&data[ID == 5 ? bad << 28 : 0], 1); }

// VECTOR: check.cu:[[@LINE+1]]:{{.*}}out of bounds: write of 16 bytes
KERNEL(VECTOR) { if (ID < COUNT / 4 + bad) ((int4 *)data)[ID] = make_int4(1, 2, 3, 4); }

// COPY: check.cu:[[@LINE+1]]:{{.*}}out of bounds: write of 1025 bytes, at byte 0 of an allocation
KERNEL(COPY) { if (ID == 0) memset(data, 0, COUNT * sizeof(int) + bad); }

__constant__ int table[8], neighbour[8];
// CONSTANT: check.cu:[[@LINE+2]]:{{.*}}0 bytes past the end of the device variable 'table' of 32 bytes
// CONSTANT-NEXT: thread (8,0,0)
KERNEL(CONSTANT) { data[ID] = neighbour[0] + table[threadIdx.x % (8 + bad)]; }

KERNEL(LOCAL) {
  int own[4] = {};
  // LOCAL: check.cu:[[@LINE+1]]:{{.*}}past the end of a local variable of 16 bytes
  data[ID] = own[3 + bad];
}

KERNEL(SHARED) {
  __shared__ int first[THREADS], second[THREADS];
  second[threadIdx.x] = 0;
  // SHARED: check.cu:[[@LINE+2]]:{{.*}}out of bounds: write of 4 bytes, 0 bytes past the end of the shared variable 'first' of 512 bytes
  // SHARED-NEXT: thread (127,0,0)
  first[threadIdx.x + bad] = 1;
}

KERNEL(DYNAMIC) {
  extern __shared__ int dynamic[];
  // DYNAMIC: check.cu:[[@LINE+1]]:{{.*}}past the end of the 512 bytes of dynamic shared memory
  dynamic[threadIdx.x << bad] = 1;
}

// FREED: check.cu:[[@LINE+1]]:{{.*}}use after free: write of 4 bytes, at byte {{[0-9]+}} of a freed allocation of 1024 bytes
KERNEL(FREED) { data[ID] = 1; }

KERNEL(HEAP) {
  int *own = new int(1);
  if (bad) delete own;
  // HEAP: check.cu:[[@LINE+1]]:{{.*}}use after free: read of 4 bytes, {{.*}} from malloc in a kernel
  data[ID] = *own;
  delete own;
}

KERNEL(TWICE) {
  void *own = malloc(8);
  // TWICE: check.cu:[[@LINE+1]]:{{.*}}is freed twice
  for (int i = 0; i <= bad; i++) free(own);
}

// HOST: check.cu:[[@LINE+1]]:{{.*}}host pointer used in a kernel: write of 4 bytes
KERNEL(HOST) { data[ID] = 1; }
// STACK: check.cu:[[@LINE+1]]:{{.*}}host pointer used in a kernel: read of 4 bytes
KERNEL(STACK) { printf("%.0s", data[ID] ? "" : ""); }
// NULL: check.cu:[[@LINE+1]]:{{.*}}null pointer: write of 4 bytes
KERNEL(NONE) { (bad ? nullptr : data)[ID] = 1; }
// ALIGN: check.cu:[[@LINE+1]]:{{.*}}misaligned address: write of 8 bytes
KERNEL(ALIGN) { if (ID == 0) *(long *)(data + bad) = 1; }

// BRANCH: check.cu:[[@LINE+4]]:{{.*}}divergent barrier
// BRANCH-NEXT: in kernel BRANCH, block ({{[01]}},0,0), thread (0,0,0)
// BRANCH-NEXT: waits at a barrier, like 15 other threads
// BRANCH-NEXT: thread (16,0,0) has returned, like 111 other threads
KERNEL(BRANCH) { if (bad ? threadIdx.x < 16 : blockIdx.x == 1) __syncthreads(); }

KERNEL(TWO) {
  // TWO: check.cu:[[@LINE+2]]:{{.*}}divergent barrier
  // TWO: check.cu:[[@LINE+2]]:{{.*}}note: {{.*}} thread (1,0,0) waits at a barrier
  if ((bad ? threadIdx.x : blockIdx.x) % 2 == 0) __syncthreads();
  else __syncthreads();
}

// ROUNDS: check.cu:[[@LINE+1]]:{{.*}}divergent barrier
KERNEL(ROUNDS) { for (int i = threadIdx.x; i < 3 * THREADS + bad; i += THREADS) __syncthreads(); }

// CALLER: check.cu:[[@LINE+1]]:{{.*}}divergent barrier
__device__ __noinline__ void meet() { __syncthreads(); }
KERNEL(CALLER) {
  if (bad && threadIdx.x < 64) meet();
  else meet();
}

KERNEL(RACE) {
  __shared__ int tile[THREADS];
  // RACE: check.cu:[[@LINE+3]]:{{.*}}race on shared memory: write at byte 256 of 'tile'
  // RACE-NEXT: in kernel RACE, block ({{[01]}},0,0), thread (64,0,0)
  // RACE-NEXT: check.cu:[[@LINE+3]]:{{.*}}note: it races with this read by block ({{[01]}},0,0), thread (0,0,0)
  tile[threadIdx.x] = ID;
  if (!bad) __syncthreads();
  data[ID] = tile[threadIdx.x ^ 64];
}

KERNEL(WRITERS) {
  __shared__ int winner;
  __shared__ char bytes[THREADS];
  bytes[threadIdx.x] = 1;
  // WRITERS: check.cu:[[@LINE+1]]:{{.*}}race on shared memory: write at byte 0 of 'winner'
  winner = bad ? threadIdx.x : 7;
}

KERNEL(REUSE) {
  __shared__ int tile[THREADS];
  for (int round = 0; round < 2; round++) {
    // REUSE: check.cu:[[@LINE+4]]:{{.*}}race on shared memory: read
    // REUSE: check.cu:[[@LINE+1]]:{{.*}}races with this write
    tile[threadIdx.x] = round;
    __syncthreads();
    data[ID] += tile[(threadIdx.x + THREADS - 1) % THREADS];
    if (!bad) __syncthreads();
  }
}

KERNEL(MIXED) {
  __shared__ int sum;
  if (threadIdx.x == 0) sum = 0;
  if (!bad) __syncthreads();
  // MIXED: check.cu:[[@LINE+1]]:{{.*}}race on shared memory: atomic access
  atomicAdd(&sum, 1);
}

KERNEL(WARP) {
  __shared__ int tile[THREADS];
  // WARP: check.cu:[[@LINE+1]]:{{.*}}race on shared memory
  tile[threadIdx.x] = ID;
  if (!bad) __syncwarp();
  data[ID] = tile[threadIdx.x ^ 1];
}

int main(int argc, char **argv) {
#define CASE(name) {#name, name}
  struct { const char *name; void (*kernel)(int *, int); } cases[] = {
      CASE(PAST), CASE(BEFORE), CASE(FAR), CASE(VECTOR), CASE(COPY), CASE(CONSTANT), CASE(LOCAL), CASE(SHARED), CASE(DYNAMIC),
      CASE(FREED), CASE(HEAP), CASE(TWICE), CASE(HOST), CASE(STACK), {"NULL", NONE}, CASE(ALIGN),
      CASE(BRANCH), CASE(TWO), CASE(ROUNDS), CASE(CALLER), CASE(RACE), CASE(WRITERS), CASE(REUSE), CASE(MIXED), CASE(WARP)};
  for (auto c : cases) {
    int bad = argc > 1 && strcmp(argv[1], c.name) == 0, *data, onStack[COUNT] = {};
    cudaMalloc(&data, sizeof onStack);
    cudaMemset(data, 0, sizeof onStack);
    if (c.kernel == FREED && bad) cudaFree(data);
    if (c.kernel == HOST && bad) data = (int *)malloc(sizeof onStack);
    if (c.kernel == HOST && !bad) cudaMallocHost(&data, sizeof onStack);
    if (c.kernel == STACK && !bad) cudaHostRegister(onStack, sizeof onStack, 0);
    c.kernel<<<2, THREADS, THREADS * sizeof(int)>>>(c.kernel == STACK ? onStack : data, bad);
    if (cudaDeviceSynchronize() != cudaSuccess) return 2;
  }
  puts("clean");
}
