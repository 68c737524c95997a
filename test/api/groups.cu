// Cooperative groups. Each check describes its group by the threads that are in it.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "check.h"

namespace cg = cooperative_groups;

constexpr int BLOCK = 256;

#if ON_HOST
// The operands x of the threads of i's block that pass a test, in order.
struct Members {
  u32 values[BLOCK];
  int size = 0, rank = 0;

  template <class Test> Members(int i, Test is_member) {
    for (int other = i - i % BLOCK; other < i - i % BLOCK + BLOCK; other++)
      if (is_member(other)) rank = other == i ? size : rank, values[size++] = random_word(other, 0);
  }
  template <class Combine> u32 fold(int count, Combine combine) const {
    u32 result = count ? values[0] : 0;
    for (int n = 1; n < count; n++) result = combine(result, values[n]);
    return result;
  }
  template <class Test> u64 where(Test test) const {
    u64 ranks = 0;
    for (int n = 0; n < size; n++) ranks |= u64(test(values[n])) << n;
    return ranks;
  }
};
#endif

#define MEMBERS(...) HOST(Members m(i, [&](int other) { return __VA_ARGS__; });)
#define FOLD(count, ...) m.fold(count, [](u32 a, u32 b) { return __VA_ARGS__; })

#define RANKS(group) \
  CHECK(group.thread_rank(), m.rank); CHECK(cg::thread_rank(group), m.rank); \
  CHECK(group.size(), m.size); CHECK(group.num_threads(), m.size); CHECK(cg::group_size(group), m.size); \
  DEVICE(group.sync(); cg::sync(group);)

#define ALGORITHMS(group) \
  CHECK(group.shfl(x, 3 % group.size()), m.values[3 % m.size]); \
  CHECK(!!group.any(x % 64 == 0), FOLD(m.size, a % 64 ? b : a) % 64 == 0); \
  CHECK(!!group.all(x % 64 != 0), FOLD(m.size, a % 64 ? b : a) % 64 != 0); \
  CHECK(cg::reduce(group, x, cg::plus<u32>()), FOLD(m.size, a + b)); \
  CHECK(cg::reduce(group, (int)x, cg::less<int>()), (int)FOLD(m.size, (int)a < (int)b ? a : b)); \
  CHECK(cg::reduce(group, (double)x, cg::greater<double>()), FOLD(m.size, a > b ? a : b)); \
  CHECK(cg::reduce(group, x, cg::bit_xor<u32>()), FOLD(m.size, a ^ b)); \
  CHECK(cg::inclusive_scan(group, x), FOLD(m.rank + 1, a + b)); \
  CHECK(cg::exclusive_scan(group, x), FOLD(m.rank, a + b)); \
  CHECK(cg::inclusive_scan(group, x, cg::bit_and<u32>()), FOLD(m.rank + 1, a & b)); \
  CHECK(cg::exclusive_scan(group, x, cg::bit_or<u32>()), FOLD(m.rank, a | b))

#define WITHIN_WARP(group) \
  CHECK(group.shfl(make_uint3(0, y, x), y % group.size()).z, m.values[y % m.size]); \
  CHECK(group.shfl_down(x, 0), x); \
  CHECK(group.shfl_up(x, 3), m.values[m.rank < 3 ? m.rank : m.rank - 3]); \
  CHECK(group.shfl_down((double)x, 2), m.values[m.rank + 2 < m.size ? m.rank + 2 : m.rank]); \
  CHECK(group.ballot(x % 3 == 0), m.where([](u32 a) { return a % 3 == 0; })); \
  CHECK(group.match_any(x % 3), m.where([&](u32 a) { return a % 3 == x % 3; })); \
  DEVICE(int same;) \
  CHECK(group.match_all(7, same), m.where([](u32) { return true; })); CHECK(!!same, true); \
  CHECK(cg::invoke_one_broadcast(group, [](int n) { return n + 1; }, (int)group.size()), m.size + 1)

template <int SIZE> SIDE void tiles(Checks &checks, int i, u32 x, u32 y) {
  DEVICE(cg::thread_block_tile<SIZE> tile = cg::tiled_partition<SIZE>(cg::this_thread_block());)
  MEMBERS(other / SIZE == i / SIZE)
  RANKS(tile)
  CHECK(tile.meta_group_rank(), i % BLOCK / SIZE);
  CHECK(tile.meta_group_size(), BLOCK / SIZE);
  ALGORITHMS(tile);
  if constexpr (SIZE <= WARP) {
    WITHIN_WARP(tile);
    CHECK(tile.shfl_xor(x, SIZE - 1), m.values[SIZE - 1 - m.rank]);
  }
}

FAMILY(tiles, u32, random_word, 2, dim3(16, 4, 4)) {
  tiles<4>(checks, i, x, y);
  tiles<WARP>(checks, i, x, y);
  tiles<128>(checks, i, x, y);
}

SIDE DEVICE(__noinline__) void coalesced(Checks &checks, u32 x, u32 y, DEVICE(const cg::coalesced_group &group) HOST(const Members &m)) {
  RANKS(group)
  ALGORITHMS(group);
  WITHIN_WARP(group);
}

#define PART(group, ...) { MEMBERS(other / WARP == i / WARP && (__VA_ARGS__)) coalesced(checks, x, y, DEVICE(group) HOST(m)); }

FAMILY(partitions, u32, random_word, 2, BLOCK) {
  DEVICE(auto warp = cg::tiled_partition<WARP>(cg::this_thread_block());)
  PART(cg::labeled_partition(warp, y % 5), random_word(other, 1) % 5 == y % 5)
  PART(cg::binary_partition(warp, y % 2), random_word(other, 1) % 2 == y % 2)
  PART(cg::tiled_partition(cg::binary_partition(warp, i % 2), 4), other % 2 == i % 2 && other / 8 == i / 8)
  {
    MEMBERS(other / 8 == i / 8)
    DEVICE(cg::thread_group eight = cg::tiled_partition(cg::this_thread_block(), 8);)
    CHECK(eight.thread_rank(), m.rank);
    CHECK(eight.size(), m.size);
    CHECK(cg::tiled_partition<8>(warp).meta_group_rank(), i % WARP / 8);
    CHECK(cg::reduce(cg::tiled_partition<8>(warp), x, [](u32 a, u32 b) { return a + b; }), FOLD(8, a + b));
  }
  CHECK(cg::this_thread().size(), 1);
  CHECK(cg::thread_group(cg::this_thread_block()).thread_rank(), i % BLOCK);
  CHECK(cg::thread_group(cg::this_thread_block()).size(), BLOCK);
  DEVICE(warp.sync();)
  if (i % 3 == 0) PART(cg::coalesced_threads(), other % 3 == 0)
}

#define TRIPLE(call, a, b, c) CHECK(dim3(call).x, a); CHECK(dim3(call).y, b); CHECK(dim3(call).z, c)

static __device__ u32 posted[12 * BLOCK];

FAMILY(blocks_and_grid, u32, random_word, dim3(2, 3, 2), dim3(16, 4, 4), true) {
  DEVICE(__shared__ cg::block_tile_memory<BLOCK> memory; cg::thread_block block = cg::this_thread_block(memory); cg::grid_group grid = cg::this_grid();)
  int rank = i % BLOCK, number = i / BLOCK;
  MEMBERS(true)
  RANKS(block)
  TRIPLE(threadIdx, rank % 16, rank / 16 % 4, rank / 64); TRIPLE(block.thread_index(), rank % 16, rank / 16 % 4, rank / 64);
  TRIPLE(blockIdx, number % 2, number / 2 % 3, number / 6); TRIPLE(block.group_index(), number % 2, number / 2 % 3, number / 6);
  TRIPLE(blockDim, 16, 4, 4); TRIPLE(block.dim_threads(), 16, 4, 4);
  TRIPLE(gridDim, 2, 3, 2); TRIPLE(grid.dim_blocks(), 2, 3, 2);
  CHECK(grid.is_valid(), true);
  CHECK(grid.thread_rank(), i);
  CHECK(grid.size(), 12 * BLOCK);
  CHECK(grid.block_rank(), number);
  CHECK(grid.num_blocks(), 12);
  NOT_IN_NVCC(CHECK(cg::is_valid(grid), true); DEVICE(cg::synchronize(block);))

  DEVICE(posted[i] = x; grid.sync();)
  CHECK(posted[(i + 1000) % (12 * BLOCK)], random_word((i + 1000) % (12 * BLOCK), 0));
  DEVICE(grid.barrier_wait(grid.barrier_arrive()); posted[i] = y; cg::sync(grid);)

  DEVICE(__shared__ u32 copy[BLOCK], calls, total; cg::memcpy_async(block, copy, posted + 5, sizeof copy); cg::wait(block);)
  CHECK(copy[BLOCK - 1 - rank], random_word(5 + BLOCK - 1 - rank, 1));
  DEVICE(calls = 0; block.sync(); cg::memcpy_async(block, copy, 100, posted, 200); cg::wait_prior<0>(block);)
  CHECK(copy[rank], random_word(rank < 100 ? rank : rank + 5, 1));
  DEVICE(cg::invoke_one(cg::tiled_partition<16>(block), [&] { atomicAdd(&calls, 1); });)
  DEVICE(if (rank < WARP) cg::reduce_store_async(cg::tiled_partition<WARP>(block), &total, x, cg::plus<u32>()); block.sync();)
  CHECK(calls, BLOCK / 16);
  CHECK(total, FOLD(WARP, a + b));
}

// With nvcc the destination must be one of libcu++'s atomics. gocc takes any class with their functions.
#ifndef __NVCC__
struct Counter {
  u32 *word;
  __device__ u32 fetch_add(u32 n) { return atomicAdd(word, n); }
};

FAMILY(group_updates, u32, random_word, 1, BLOCK) {
  DEVICE(__shared__ u32 words[BLOCK]; auto tile = cg::tiled_partition<16>(cg::this_thread_block()); Counter counter = {words + i / 16};)
  MEMBERS(other / 16 == i / 16)
  HOST(u32 sum = FOLD(16, a + b);)
  DEVICE(words[i] = 9; __syncthreads(); cg::reduce_update_async(tile, counter, x, cg::plus<u32>()); tile.sync();)
  CHECK(cg::inclusive_scan_update(tile, counter, x), 9 + sum + FOLD(m.rank + 1, a + b));
  CHECK(cg::exclusive_scan_update(tile, counter, x), 9 + 2 * sum + FOLD(m.rank, a + b));
  CHECK(*counter.word, 9 + 3 * sum);
}
#endif
