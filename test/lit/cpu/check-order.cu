// --check finds races on global memory, unset memory and the host's faults. Each case has a planted fault, and without
// an argument is its own clean twin. With GOCC_CHECK=continue one process meets them all.
// REQUIRES: llc, opt
// RUN: %gocc --cpu --check %s -o %t
// RUN: env GOCC_CHECK=leaks %t 2>&1 | FileCheck --check-prefix=CLEAN --implicit-check-not=error %s
// RUN: env GOCC_CHECK=continue,leaks not %t bad 2>&1 | FileCheck --implicit-check-not=error: %s
// RUN: not %t bad 2>&1 | FileCheck --check-prefix=FIRST --implicit-check-not=error: %s
// RUN: env GOCC_CHECK=no-races not %t bad 2>&1 | FileCheck --check-prefix=UNRACED --implicit-check-not=race %s
// RUN: env GOCC_CHECK=lakes not %t 2>&1 | FileCheck --check-prefix=SETTING %s
// CLEAN: 0 of {{[1-9][0-9]}} cases failed
// FIRST: error: race on global memory
// UNRACED: error: device pointer
// SETTING: GOCC_CHECK has 'lakes'
#include <algorithm>
#include <cooperative_groups.h>
#include <cuda_pipeline.h>
#include <stdio.h>
#include <vector>

constexpr int BLOCKS = 8, THREADS = 64, COUNT = BLOCKS * THREADS, BYTES = COUNT * sizeof(int);
#define ID (blockIdx.x * blockDim.x + threadIdx.x)

static bool bad;
static int *a, *b, *unset, *pinned, *managed;
static cudaStream_t left, right;
static cudaEvent_t event;
static std::vector<void (*)()> cases;

#define CASE(name) void name(); static int name##_index = (cases.push_back(name), 0); void name()
#define KERNEL(name) \
  __global__ void name(int *a, int *b, int *unset, bool bad); \
  CASE(name##_case) { name<<<BLOCKS, THREADS>>>(a, b, unset, bad); } \
  __global__ void name(int *a, int *b, int *unset, bool bad)

// Within a kernel.

KERNEL(blocks) {
  // CHECK: check-order.cu:[[@LINE+2]]:{{.*}}error: race on global memory
  // CHECK: check-order.cu:[[@LINE+1]]:{{.*}}note: it races with {{.*}} no fence and flag between the blocks
  if (threadIdx.x == 0) bad ? *a += 1 : atomicAdd(a, 1);
}

KERNEL(threads) {
  // CHECK: error: race on global memory: write at byte {{[0-9]+}} of an allocation of 2048 bytes
  // CHECK: check-order.cu:[[@LINE+3]]:{{.*}}note: it races with this read {{.*}} no barrier
  a[ID] = ID;
  if (!bad) __syncthreads();
  b[ID] = a[ID ^ 32];
}

// Many read a word, and the one that runs last writes it.
KERNEL(last_writer) {
  b[ID] = a[0];
  __syncthreads();
  // CHECK: error: race on global memory
  if (ID == COUNT - 1) a[!bad] = 1;
}

KERNEL(last_block) {
  __shared__ bool is_last;
  a[ID] = 1;
  __syncthreads();
  if (threadIdx.x == 0) {
    if (!bad) __threadfence();
    is_last = atomicInc((unsigned *)b, BLOCKS) == BLOCKS - 1;
  }
  __syncthreads();
  // CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: race on global memory: read
  for (int i = threadIdx.x; is_last && i < COUNT; i += THREADS) b[1 + threadIdx.x] += a[i];
  if (is_last && threadIdx.x == 0) *b = 0;
}

// A block that does not look at the count cannot know that it is the last, even if it happens to be.
KERNEL(presumed_last) {
  if (threadIdx.x != 0) return;
  a[blockIdx.x] = 1;
  __threadfence();
  atomicAdd(b, 1);
  if (blockIdx.x != BLOCKS - 1) return;
  while (!bad && atomicAdd(b, 0) < BLOCKS) continue;
  // CHECK: error: race on global memory
  b[1] = a[0];
}

// Each block learns of all before it through its neighbour, and its other threads only at the barrier.
KERNEL(look_back) {
  volatile int *ready = b;
  if (threadIdx.x == 0) {
    while (blockIdx.x > 0 && !ready[blockIdx.x - 1]) continue;
    a[blockIdx.x] = 1;
    __threadfence();
    ready[blockIdx.x] = 1;
  }
  if (!bad) __syncthreads();
  // CHECK: error: race on global memory
  if (blockIdx.x > 0) unset[ID] = a[0];
}

// As in a compaction in place, each block overwrites what the one before has read.
KERNEL(in_place) {
  volatile int *ready = b;
  const int kept = a[ID];
  __syncthreads();
  if (threadIdx.x == 0) {
    ready[blockIdx.x] = 1;
    while (blockIdx.x > 0 && !bad && !ready[blockIdx.x - 1]) continue;
  }
  __syncthreads();
  // CHECK: error: race on global memory
  if (blockIdx.x > 0) a[ID - THREADS] = kept + 1;
}

KERNEL(lock) {
  if (threadIdx.x != 0) return;
  while (atomicCAS(b, 0, 1)) continue;
  // CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: race on global memory
  *a += 1;
  bad ? __threadfence_block() : __threadfence();
  atomicExch(b, 0);
}

// CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: race on global memory: atomic access
KERNEL(scope) { atomicAdd_block(bad ? a : a + blockIdx.x, 1); }

// A GPU has these in registers, where no alignment counts.
__device__ __noinline__ void fetch(int *to, const int *from) { *(int4 *)to = *(const int4 *)from; }
KERNEL(local_vector) {
  int own[8];
  fetch(own + threadIdx.x % 4, a);
}

// These are meant to meet.
KERNEL(harmless) {
  a[0] = 1;
  ((int4 *)a)[1] = make_int4(1, 2, 3, 4);
  if ((int)ID > a[1]) atomicMax(&a[1], ID);
  int old = *b, assumed;
  do old = atomicCAS(b, assumed = old, old + 1);
  while (old != assumed);
}

__global__ void reverse(int *a, int *b, bool bad) {
  a[ID] = ID;
  bad ? __syncthreads() : cooperative_groups::this_grid().sync();
  // CHECK: error: race on global memory
  b[ID] = a[COUNT - 1 - ID];
}
CASE(grid) {
  void *arguments[] = {&a, &b, &bad};
  cudaLaunchCooperativeKernel((void *)reverse, BLOCKS, THREADS, arguments);
}

// Between streams, and with the host.

__global__ void fill(int *to) { to[ID] = 1; }
__global__ void copy(int *to, const int *from) { to[ID] = from[ID]; }
#define IN(stream) <<<BLOCKS, THREADS, 0, stream>>>

CASE(events) {
  // CHECK: error: race between streams
  // CHECK: note: it races with this {{.*}} by kernel {{fill|copy}}
  // CHECK-DAG: check-order.cu:[[@LINE+2]]:{{.*}}note: kernel fill was launched here
  // CHECK-DAG: check-order.cu:[[@LINE+4]]:{{.*}}note: kernel copy was launched here
  fill IN(left)(a);
  cudaEventRecord(event, left);
  if (!bad) cudaStreamWaitEvent(right, event);
  copy IN(right)(b, a);
}

CASE(legacy) {
  // CHECK: error: race between streams
  cudaMemset(unset, 1, BYTES);
  copy IN(bad ? right : left)(b, unset);
}

CASE(waits) {
  fill IN(left)(a);
  cudaEventRecord(event, left);
  fill IN(left)(b);
  while (cudaEventQuery(event) == cudaErrorNotReady) continue;
  // CHECK: error: race between streams
  cudaMemcpyAsync(pinned, bad ? b : a, BYTES, cudaMemcpyDeviceToHost, right);
}

CASE(graph) {
  cudaGraph_t graph;
  cudaGraphExec_t exec;
  cudaStreamBeginCapture(left, cudaStreamCaptureModeGlobal);
  fill IN(left)(a);
  cudaEventRecord(event, left);
  cudaStreamWaitEvent(right, event);
  copy IN(left)(b, a);
  // CHECK: error: race between streams
  copy IN(right)(bad ? b : unset, a);
  cudaEventRecord(event, right);
  cudaStreamWaitEvent(left, event);
  cudaStreamEndCapture(left, &graph);
  cudaGraphInstantiate(&exec, graph, 0);
  cudaGraphLaunch(exec, left);
  cudaGraphLaunch(exec, right);
}

// The two are told in the order in which they happen to run.
CASE(early_read) {
  // CHECK: error: race between the host and the device
  cudaMemcpyAsync(pinned, a, BYTES / 2, cudaMemcpyDeviceToHost, left);
  pinned[COUNT / 2] = 1;
  if (!bad) cudaStreamSynchronize(left);
  pinned[COUNT - 1] = pinned[0];
}

CASE(unwaited_kernel) {
  // CHECK: error: race between the host and the device
  fill IN(left)(managed);
  if (!bad) cudaLaunchHostFunc(left, [](void *) { managed[0]++; }, nullptr);
  cudaStreamSynchronize(bad ? right : left);
  *pinned = managed[0];
}

__global__ void answer(int *box) {
  while (!*(volatile int *)box) continue;
  box[3] = box[2];
  __threadfence_system();
  *(volatile int *)(box + 1) = 1;
}
CASE(mailbox) {
  pinned[0] = pinned[1] = 0;
  answer<<<1, 1, 0, left>>>(pinned);
  pinned[2] = 7;
  *(volatile int *)pinned = 1;
  while (!*(volatile int *)(pinned + 1)) continue;
  pinned[4] = pinned[3];
}

// CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: device pointer used on the host: read of 4 bytes, at byte 8
CASE(device_pointer) { *pinned = (bad ? a : managed)[2]; }
// CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: device pointer used on the host: write
CASE(in_header) { std::fill_n(bad ? a : managed, 4, 1); }
// CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: device pointer used on the host: read of 16 bytes
CASE(in_library) { *pinned = memcmp(bad ? a : pinned, managed, 16); }

// Memory that nothing has set.

KERNEL(unset_global) {
  if (ID < COUNT - bad) unset[ID] = 1;
  // CHECK: check-order.cu:[[@LINE+2]]:{{.*}}error: uninitialized global memory: read of 4 bytes, at byte 2044
  // CHECK: check-order.cu:[[@LINE+2]]:{{.*}}note: the value is used here
  const int x = unset[ID];
  a[ID] = x;
}

__device__ int larger(int x, int y) { return x > y ? x : y; }
KERNEL(unset_shared) {
  __shared__ int tile[THREADS];
  if (threadIdx.x < THREADS / 2) tile[threadIdx.x] = 1;
  // CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: uninitialized shared memory: read of 4 bytes, at byte 128 of 'tile'
  const int x = 2 * tile[threadIdx.x];
  if (threadIdx.x < THREADS / 2 + bad) a[ID] = larger(x, 1);
}

KERNEL(unset_sum) {
  __shared__ int sum;
  if (threadIdx.x == 0 && !bad) sum = 0;
  __syncthreads();
  // CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: uninitialized shared memory
  atomicAdd(&sum, 1);
}

// Padding, members and bit-fields that are unset may be copied, as a whole or word by word.
struct alignas(16) Padded {
  int set, skipped;
  unsigned low : 4, high : 4;
};
KERNEL(padding) {
  if (ID >= 32) return;
  Padded *items = (Padded *)unset;
  items[ID].set = 1;
  items[ID].low = 1;
  __syncwarp();
  items[32 + ID] = items[ID];
  for (int i = 0; i < 4; i++) unset[4 * (64 + ID) + i] = unset[4 * (32 + ID) + i];
  // CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: uninitialized global memory
  const Padded item = items[64 + ID];
  a[ID] = 2 * (bad ? item.skipped : item.set);
}

CASE(unset_result) {
  cudaMemcpy(b, unset, BYTES, cudaMemcpyDeviceToDevice);
  cudaMemset(b, 0, !bad);
  // CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: uninitialized global memory: nothing has set any of the 2048 bytes
  cudaMemcpyAsync(pinned, b, BYTES, cudaMemcpyDeviceToHost);
}

// Asynchronous copies to shared memory.

KERNEL(early_group) {
  __shared__ int tile[2][THREADS];
  for (int stage = 0; stage < 2; stage++) {
    // CHECK: check-order.cu:[[@LINE+7]]:{{.*}}error: asynchronous copy not waited for: read of 4 bytes, at byte 256
    // CHECK: check-order.cu:[[@LINE+1]]:{{.*}}note: this copy by
    __pipeline_memcpy_async(&tile[stage][threadIdx.x], a + ID, sizeof(int));
    __pipeline_commit();
  }
  __pipeline_wait_prior(1);
  __syncthreads();
  b[ID] = tile[bad][threadIdx.x];
}

// A wait is only for the thread's own copies.
KERNEL(others_copy) {
  __shared__ int tile[THREADS];
  __pipeline_memcpy_async(tile + threadIdx.x, a + ID, sizeof(int));
  __pipeline_commit();
  __syncthreads();
  __pipeline_wait_prior(0);
  if (!bad) __syncthreads();
  // CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: race on shared memory
  if (threadIdx.x > 0) b[ID] = tile[threadIdx.x - 1];
}

KERNEL(early_barrier) {
  __shared__ int tile[THREADS];
  __shared__ __mbarrier_t barrier;
  if (threadIdx.x == 0) __mbarrier_init(&barrier, THREADS);
  __syncthreads();
  __pipeline_memcpy_async(tile + threadIdx.x, a + ID, sizeof(int));
  __pipeline_arrive_on(&barrier);
  const __mbarrier_token_t token = __mbarrier_arrive(&barrier);
  if (bad) __syncthreads();
  while (!bad && !__mbarrier_test_wait(&barrier, token)) continue;
  // CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: asynchronous copy not waited for
  b[ID] = tile[threadIdx.x ^ 32];
}

int main(int argc, char **) {
  bad = argc > 1;
  cudaStreamCreate(&left);
  cudaStreamCreateWithFlags(&right, cudaStreamNonBlocking);
  cudaEventCreate(&event);
  cudaMallocHost(&pinned, BYTES);
  // CHECK: 27 of 30 cases failed
  // CHECK: check-order.cu:[[@LINE+1]]:{{.*}}error: leak: 2048 bytes of managed memory in 1 allocation
  cudaMallocManaged(&managed, BYTES);
  int failures = 0;
  for (auto run : cases) {
    for (int **memory : {&a, &b, &unset}) cudaMalloc(memory, BYTES);
    for (int *memory : {a, b}) cudaMemset(memory, 0, BYTES);
    cudaDeviceSynchronize();
    run();
    failures += cudaDeviceSynchronize() != cudaSuccess;
    for (int *memory : {a, b, unset}) cudaFree(memory);
  }
  printf("%d of %zu cases failed\n", failures, cases.size());
  cudaFreeHost(pinned);
  if (!bad) cudaFree(managed);
}
