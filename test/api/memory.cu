// Cache hints, address spaces, barriers, fences, asynchronous copies, the heap and the clocks.
#include <assert.h>
#include <cuda_awbarrier_primitives.h>
#include <cuda_pipeline_primitives.h>

#include "small_floats.h"

constexpr int BLOCK = 128, THREADS = 2 * BLOCK;

static __device__ uint4 slots[THREADS];
static __device__ const uint4 fixed[2] = {{1, 2, 3, 4}, {0xfffffff5, 6, 7, 8}};
static __constant__ u32 constant_word = 77;

// It reads a value of each size from the thread's slot, and writes each in its place, beside bytes that must stay.
#define LOADS(load) \
  CHECK(load((const signed char *)own + 1), (signed char)(x >> 8)); \
  CHECK(load((const u16 *)own + 3), y >> 16); \
  CHECK(load((const __half *)own), F16.decode(x)); \
  CHECK(load((const float *)own + 2), F32.decode(z)); \
  CHECK(load((const u64 *)own + 1), (u64)w << 32 | z); \
  CHECK(load((const uchar4 *)own).z, (u8)(x >> 16)); \
  CHECK(load((const uint4 *)own).w, w)
#define STORES(store) \
  DEVICE(store(own, make_uint4(w, z, y, x)); store((u8 *)own + 1, (u8)x); store((short *)own + 2, (short)y);) \
  CHECK(own->x, (w & 0xffff00ff) | (x & 255) << 8); CHECK(own->y, (z & 0xffff0000) | (y & 0xffff)); CHECK(own->z, y); CHECK(own->w, x); \
  DEVICE(store((double *)own, (double)x); store((int *)own + 2, (int)z);) \
  CHECK(__hiloint2double(own->y, own->x), x); CHECK(own->z, z); CHECK(own->w, x)

FAMILY(cache_hints, u32, random_word, 2, BLOCK) {
  // NVIDIA's hinted accesses do not tell the compiler that they touch memory.
  DEVICE(uint4 *own = slots + i; *own = make_uint4(x, y, z, w); __syncthreads();)
  LOADS(__ldca); LOADS(__ldcg); LOADS(__ldcs); LOADS(__ldcv); LOADS(__ldlu);
  DEVICE(*own = make_uint4(x, y, z, w); __syncthreads();)
  CHECK(__nv_associate_access_property(fixed, 0x1000000000000000) == fixed, true);
  CHECK(__ldg(fixed + i % 2).y, i % 2 ? 6 : 2);
  CHECK(__ldg((const signed char *)(fixed + i % 2)), i % 2 ? -11 : 1);
  CHECK(__ldg((const short *)(fixed + i % 2)), i % 2 ? -11 : 1);
  CHECK(__ldg(&fixed[i % 2].z), i % 2 ? 7 : 3);
  CHECK(__ldg((const u64 *)fixed + i % 2), i % 2 ? 0x400000003 : 0x200000001);
  STORES(__stwb); STORES(__stcg); STORES(__stcs); STORES(__stwt);
}

#define SPACE(p, global, shared, local) CHECK(!!__isGlobal(p), global); CHECK(!!__isShared(p), shared); CHECK(!!__isLocal(p), local)
#define ROUND_TRIP(space, p) *(u32 *)__cvta_##space##_to_generic(__cvta_generic_to_##space(p))

FAMILY(address_spaces, u32, random_word, 2, BLOCK) {
  DEVICE(__shared__ u32 shared[BLOCK]; u32 local[2] = {z, w}; shared[threadIdx.x] = y, slots[i].x = x;)
  DEVICE(u32 *volatile any = i % 3 == 0 ? &slots[i].x : i % 3 == 1 ? shared + threadIdx.x : local;)
  SPACE(any, i % 3 == 0, i % 3 == 1, i % 3 == 2);
  SPACE(shared, false, true, false);
  CHECK(ROUND_TRIP(global, &slots[i].x), x);
  CHECK(ROUND_TRIP(shared, shared + threadIdx.x), y);
  CHECK(ROUND_TRIP(local, local + i % 2), i % 2 ? w : z);
  CHECK(ROUND_TRIP(constant, &constant_word), 77);
  CHECK((u32)__cvta_generic_to_shared(shared + 5) - (u32)__cvta_generic_to_shared(shared), 20);
#if !IS_AMD
  CHECK(!!__isConstant(&constant_word), true);
  CHECK(!!__isConstant(any), false);
#endif
}

#if ON_HOST
static int multiples_in_block(int i, u32 of) {
  int count = 0;
  for (int n = 0; n < BLOCK; n++) count += random_word(i - i % BLOCK + n, 0) % of == 0;
  return count;
}
static u32 opposite(int i, int operand) { return random_word(i ^ (BLOCK - 1), operand); }
#endif

// Each thread posts a word, and reads that of the thread at the other end of the block.
#define EXCHANGE(operand, word, ...) \
  DEVICE(__syncthreads(); board[threadIdx.x] = word; __VA_ARGS__;) \
  CHECK(board[BLOCK - 1 - threadIdx.x], opposite(i, operand))
#define PUBLISH(fence, round) \
  fence(); \
  *(volatile int *)&flags[threadIdx.x] = round; \
  while (*(volatile int *)&flags[BLOCK - 1 - threadIdx.x] != round) __nanosleep(20); \
  fence()

FAMILY(barriers, u32, random_word, 2, BLOCK) {
  DEVICE(__shared__ u32 board[BLOCK]; __shared__ int flags[BLOCK]; flags[threadIdx.x] = 0;)
  for (u32 of = 1; of < 5000; of *= 7) {
    CHECK(__syncthreads_count(x % of == 0), multiples_in_block(i, of));
    CHECK(!!__syncthreads_and(x % of == 0), multiples_in_block(i, of) == BLOCK);
    CHECK(!!__syncthreads_or(x % of == 0), multiples_in_block(i, of) != 0);
#ifndef __HIP__
    CHECK(syncthreads_count(x % of == 0), multiples_in_block(i, of));
    CHECK(syncthreads_and(x % of == 0), multiples_in_block(i, of) == BLOCK);
    CHECK(syncthreads_or(x % of == 0), multiples_in_block(i, of) != 0);
#endif
  }
  EXCHANGE(0, x, __syncthreads());
  EXCHANGE(1, y, PUBLISH(__threadfence_block, 1));
  EXCHANGE(2, z, PUBLISH(__threadfence, 2));
  EXCHANGE(3, w, PUBLISH(__threadfence_system, 3));
#if !IS_AMD
  EXCHANGE(0, x, __barrier_sync(1));
  // The outer warps meet at one barrier, and the inner ones at another.
  EXCHANGE(1, y, __barrier_sync_count(threadIdx.x - 32 < 64 ? 2 : 3, 64));
#endif
}

FAMILY(memory_barriers, u32, random_word, 2, BLOCK) {
  DEVICE(__shared__ u32 board[BLOCK]; __shared__ __mbarrier_t barrier; __shared__ uint4 copies[BLOCK]; __mbarrier_token_t token;)
  DEVICE(if (threadIdx.x == 0) __mbarrier_init(&barrier, BLOCK);)
  EXCHANGE(0, x, token = __mbarrier_arrive(&barrier); while (!__mbarrier_test_wait(&barrier, token)) {});
  EXCHANGE(1, y, __mbarrier_arrive(&barrier); while (!__mbarrier_test_wait_parity(&barrier, 1)) {});
  EXCHANGE(2, z, token = __mbarrier_arrive(&barrier); while (!__mbarrier_try_wait(&barrier, token, 100)) {});
  EXCHANGE(3, w, i % 2 ? __mbarrier_arrive_and_drop(&barrier) : __mbarrier_arrive(&barrier); while (!__mbarrier_try_wait_parity(&barrier, 1, 100)) {});
  // Half the threads have dropped out, so the others complete this phase.
  EXCHANGE(0, x, __syncthreads(); if (i % 2 == 0) __mbarrier_arrive(&barrier); while (!__mbarrier_test_wait_parity(&barrier, 0)) {});
  DEVICE(__syncthreads(); if (threadIdx.x == 0) __mbarrier_inval(&barrier), __mbarrier_init(&barrier, BLOCK);)
  CHECK_BOTH(__mbarrier_maximum_count(), 16383);
  DEVICE(__shared__ __mbarrier_t lone[BLOCK]; __mbarrier_init(lone + threadIdx.x, 5 + i); __mbarrier_arrive(lone + threadIdx.x);)
  CHECK(__mbarrier_token_pending_count(__mbarrier_arrive(lone + threadIdx.x)), 4 + i);

  DEVICE(slots[i] = make_uint4(x, y, z, w); uint4 *own = copies + threadIdx.x; __threadfence(); __syncthreads();)
  DEVICE(__pipeline_memcpy_async(own, slots + i, 16, 6); __pipeline_commit(); __pipeline_wait_prior(0);)
  CHECK(own->y, y); CHECK(own->z, z & 0xffff); CHECK(own->w, 0);
  DEVICE(__pipeline_memcpy_async(&own->z, slots + i, 8); __pipeline_commit(); __pipeline_memcpy_async(own, &slots[i].w, 4); __pipeline_commit();)
  CHECK((__pipeline_wait_prior(1), own->w), y);
  CHECK((__pipeline_wait_prior(0), own->x), w);
  DEVICE(__pipeline_memcpy_async(own, slots + i, 16); __pipeline_arrive_on(&barrier); token = __mbarrier_arrive(&barrier);)
  DEVICE(while (!__mbarrier_test_wait(&barrier, token)) {})
  CHECK(copies[BLOCK - 1 - threadIdx.x].z, opposite(i, 2));
}

struct Counted {
  int *alive;
  __device__ Counted(int *alive = nullptr) : alive(alive) { if (alive) ++*alive; }
  __device__ ~Counted() { if (alive) --*alive; }
};

FAMILY(heap, u32, random_word, 2, BLOCK) {
  int size = 8 + x % 200;
  DEVICE(u8 *bytes = (u8 *)malloc(size); memset(bytes, y, size); memcpy(bytes + 1, &z, 4); __syncthreads();)
  CHECK((size_t)bytes % 16, 0);
  CHECK(bytes[0], (u8)y); CHECK(bytes[4], z >> 24); CHECK(bytes[size - 1], (u8)y);
#ifndef __NVCC__
  DEVICE(memmove(bytes + 2, bytes + 1, 4);)
  CHECK(bytes[5], z >> 24);
#endif
  DEVICE(free(bytes); int alive = 0; Counted *one = new Counted(&alive), *many = new Counted[3]{&alive, &alive};)
  CHECK(alive, 3);
  DEVICE(delete one;)
  CHECK(alive, 2);
  DEVICE(delete[] many; assert(alive == 0);)
  CHECK(alive, 0);
}

#define ADVANCES(clock) { DEVICE(auto start = clock(); int rounds = 0; while (clock() == start && ++rounds < 1 << 24) {}) CHECK(rounds < 1 << 24, true); }

FAMILY(clocks, u32, random_word, 1, 4) {
  ADVANCES(clock) ADVANCES(clock64)
  DEVICE(long long before = clock64(); __nanosleep(1000);)
  CHECK(clock64() >= before, true);
#ifdef __HIP__
  ADVANCES(__clock) ADVANCES(__clock64) ADVANCES(wall_clock64)
  CHECK(__smid() < 1024, true);
#else
  CHECK((__pm0(), __pm1(), __pm2(), __pm3(), true), true);
#endif
}
