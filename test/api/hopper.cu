// What sm_90 adds: clusters, and atomics of 16 bytes.
// Those need PTX 8.4, which is --cuda-feature=+ptx84 for gocc.
#include <cooperative_groups.h>

#include "check.h"

namespace cg = cooperative_groups;

constexpr int BLOCK = 64, CLUSTER = 4;

#define TRIPLE(call, a, b, c) CHECK(call.x, a); CHECK(call.y, b); CHECK(call.z, c)

FAMILY(clusters, u32, random_word, dim3(2 * CLUSTER, 3), BLOCK, false, CLUSTER) {
  int number = i / BLOCK, rank = number % CLUSTER, next = (rank + 1) % CLUSTER;
  DEVICE(__shared__ u32 board[BLOCK]; cg::cluster_group cluster = cg::this_cluster(); cudaGridDependencySynchronize();)
  TRIPLE(__clusterDim(), CLUSTER, 1, 1); TRIPLE(cluster.dim_blocks(), CLUSTER, 1, 1);
  TRIPLE(__clusterRelativeBlockIdx(), rank, 0, 0); TRIPLE(cluster.block_index(), rank, 0, 0);
  TRIPLE(__clusterGridDimInClusters(), 2, 3, 1);
  TRIPLE(__clusterIdx(), number / CLUSTER % 2, number / CLUSTER / 2, 0);
  CHECK(!!__clusterDimIsSpecified(), true);
  CHECK(__clusterRelativeBlockRank(), rank); CHECK(cluster.block_rank(), rank);
  CHECK(__clusterSizeInBlocks(), CLUSTER); CHECK(cluster.num_blocks(), CLUSTER);
  CHECK(cluster.thread_rank(), i % (CLUSTER * BLOCK));
  CHECK(cluster.num_threads(), CLUSTER * BLOCK);

  DEVICE(board[threadIdx.x] = x; __cluster_barrier_arrive(); __cluster_barrier_wait(); u32 *theirs = (u32 *)__cluster_map_shared_rank(board, next);)
  CHECK(theirs[threadIdx.x], random_word(i + (next - rank) * BLOCK, 0));
  CHECK(__cluster_query_shared_rank(theirs), next); CHECK(cluster.query_shared_rank(board), rank);
  CHECK(!!__isClusterShared(theirs), true); CHECK(!!__isCtaShared(theirs), false); CHECK(!!__isCtaShared(board), true);
  DEVICE(cluster.sync(); *cluster.map_shared_rank(board + threadIdx.x, next) = y;)
  DEVICE(__threadfence_cluster(); __cluster_barrier_arrive_relaxed(); __cluster_barrier_wait(); cudaTriggerProgrammaticLaunchCompletion();)
  CHECK(board[threadIdx.x], random_word(i + ((rank + CLUSTER - 1) % CLUSTER - rank) * BLOCK, 1));
}

struct alignas(16) Wide { u64 low, high; };
static __device__ Wide wides[768];
static __device__ float4 quads[768];

#define WIDE(scope) \
  DEVICE(wides[i] = {x, y};) \
  CHECK(atomicExch##scope(wides + i, Wide{z, x}).high, y); \
  CHECK(atomicCAS##scope(wides + i, Wide{z, y}, Wide{w, z}).high, x); \
  CHECK(wides[i].low, x == y ? w : z); CHECK(wides[i].high, x == y ? z : x); \
  DEVICE(quads[i] = make_float4(1, 2, 3, 4);) \
  CHECK(atomicAdd##scope(quads + i, make_float4(i, 2 * i, 3 * i, 4 * i)).z, 3); \
  CHECK(atomicAdd##scope((float2 *)(quads + i), make_float2(0.5, 0.25)).y, 2 + 2 * i); \
  CHECK(quads[i].x, 1.5 + i); CHECK(quads[i].y, 2.25 + 2 * i); CHECK(quads[i].w, 4 + 4 * i)

FAMILY(wide_atomics, u64, any_integer, 3) { WIDE(); WIDE(_block); WIDE(_system); }
