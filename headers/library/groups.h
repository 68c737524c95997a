// Cooperative groups: the grid, the cluster, the block, its tiles, and any set of a warp's lanes.
#include "group_shorthand.h"
#define CG_SPECIAL(name) dim3(__nvvm_read_ptx_sreg_##name##_x(), __nvvm_read_ptx_sreg_##name##_y(), __nvvm_read_ptx_sreg_##name##_z())

namespace cooperative_groups {}

namespace cooperative_groups {
GPU_FN unsigned long long __gocc_volume(dim3 size) { return (unsigned long long)size.x * size.y * size.z; }
GPU_FN unsigned long long __gocc_linear(dim3 at, dim3 size) { return ((unsigned long long)at.z * size.y + at.y) * size.x + at.x; }
GPU_FN unsigned __gocc_block_size() { return blockDim.x * blockDim.y * blockDim.z; }
GPU_FN unsigned __gocc_block_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
GPU_FN unsigned __gocc_rank_among(CG_MASK lanes) {
#ifdef __NVPTX__
  return __builtin_popcount(lanes & __nvvm_read_ptx_sreg_lanemask_lt());
#elif WARP_LANES == 32
  return __builtin_amdgcn_mbcnt_lo(lanes, 0);
#else
  return __builtin_amdgcn_mbcnt_hi(lanes >> 32, __builtin_amdgcn_mbcnt_lo(lanes, 0));
#endif
}
GPU_FN CG_MASK __gocc_tile_lanes(unsigned size) { return ~(CG_MASK)0 >> (WARP_LANES - size) << (__lane_id() & -size); }
// A group may meet from different places in the code, which __syncthreads does not allow on NVIDIA's GPUs.
GPU_FN void __gocc_block_sync() {
#if __has_builtin(__nvvm_barrier_sync) && __CUDA_ARCH__ >= 700
  __nvvm_barrier_sync(0);
#else
  __syncthreads();
#endif
}
// In HIP the barrier of a tile also orders memory for the whole device.
GPU_FN void __gocc_lanes_sync(CG_MASK lanes) {
#if defined __HIP__ && defined __AMDGCN__
  __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "agent");
#endif
  __syncwarp(lanes);
}
// The lowest n of the lanes, or all of them.
GPU_FN CG_MASK __gocc_first_lanes(CG_MASK lanes, unsigned n) {
  CG_MASK rest = lanes;
  for (; n != 0 && rest != 0; n--) rest &= rest - 1;
  return lanes ^ rest;
}
GPU_FN int __gocc_lane_of_rank(CG_MASK lanes, unsigned rank) {
  if (rank == 0) return __builtin_ctzg(lanes);
  return ~lanes == 0 ? rank : BY_TARGET(__nvvm_fns(lanes, 0, rank + 1), __builtin_ctzg(lanes ^ __gocc_first_lanes(lanes, rank), 0));
}
// The pairs of half and bfloat16 are copied by hand, but are only their bits.
template <class T> GPU_FN constexpr bool __gocc_is_plain(long) { return __is_trivially_copyable(T); }
template <class T, class = typename T::__bits> GPU_FN constexpr bool __gocc_is_plain(int) { return true; }
// Applies a shuffle to each 32 bits of a value.
template <class T, class Move> GPU_FN T __gocc_move_words(T value, Move move) {
  static_assert(__gocc_is_plain<T>(0), "only a trivially copyable type can move between threads");
  unsigned words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
  _Pragma("unroll") for (unsigned &word : words) word = move(word);
  __builtin_memcpy(&value, words, sizeof(T));
  return value;
}
}

// A barrier in memory. Each party adds its share of 2^31, so the top bit turns when the last one arrives.
namespace cooperative_groups {
GPU_FN unsigned __gocc_arrive(unsigned *counter, unsigned parties, bool is_first) {
  return atomicAdd(counter, is_first ? 0x80000000 - (parties - 1) : 1);
}
GPU_FN void __gocc_await(volatile unsigned *counter, unsigned before) { while ((int)(*counter ^ before) >= 0) {} }
}

// A cooperative launch on NVIDIA's GPUs passes the address of two words, of which the second is the barrier.
namespace cooperative_groups {
#ifdef __NVPTX__
GPU_FN unsigned *__gocc_grid_words() {
  unsigned high, low;
  asm("mov.u32 %0, %%envreg1;" : "=r"(high));
  asm("mov.u32 %0, %%envreg2;" : "=r"(low));
  return (unsigned *)((unsigned long long)high << 32 | low);
}
GPU_FN bool __gocc_grid_is_valid() { return __gocc_grid_words() != nullptr; }
GPU_FN unsigned __gocc_grid_arrive() {
  if (!__gocc_grid_is_valid()) __builtin_trap();
  __gocc_block_sync();
  if (__gocc_block_rank() != 0) return 0;
  __threadfence();
  return __gocc_arrive(__gocc_grid_words() + 1, __gocc_volume(gridDim), (blockIdx.x | blockIdx.y | blockIdx.z) == 0);
}
GPU_FN void __gocc_grid_wait(unsigned token) {
  if (__gocc_block_rank() == 0) {
    __gocc_await(__gocc_grid_words() + 1, token);
    __threadfence();
  }
  __gocc_block_sync();
}
#else
extern "C" __device__ int __ockl_grid_is_valid();
extern "C" __device__ void __ockl_grid_sync();
GPU_FN bool __gocc_grid_is_valid() { return __ockl_grid_is_valid(); }
GPU_FN unsigned __gocc_grid_arrive() { return 0; }
GPU_FN void __gocc_grid_wait(unsigned) { __ockl_grid_sync(); }
#endif
GPU_FN void __gocc_grid_sync() { __gocc_grid_wait(__gocc_grid_arrive()); }
}

// The grid and a wide tile bring their barrier as a pointer, so that only those who use them pay for it.
namespace cooperative_groups {
class thread_group {
public:
  CG_MASK __lanes; // none if the group is not within one warp
  unsigned long long __rank, __size;
  void (*__barrier)();
  CG_FN explicit thread_group(CG_MASK lanes, unsigned rank, unsigned size) : __lanes(lanes), __rank(rank), __size(size), __barrier() {}
  CG_FN explicit thread_group(unsigned long long rank, unsigned long long size, void (*barrier)(), int)
      : __lanes(0), __rank(rank), __size(size), __barrier(barrier) {}
  CG_FN static bool is_valid() { return true; }
  // A block has no size here. Its numbers are worked out at each use, which frees a register in between.
  CG_FN CG_COUNT thread_rank() const { return __size ? __rank : __gocc_block_rank(); }
  CG_FN CG_COUNT num_threads() const { return __size ? __size : __gocc_block_size(); }
  CG_FN CG_COUNT size() const { return num_threads(); }
  CG_FN void sync() const {
    if (__lanes) __gocc_lanes_sync(__lanes);
    else if (__barrier) __barrier();
    else __gocc_block_sync();
  }
};
}

namespace cooperative_groups {
template <unsigned MaxBlockSize = 1024> struct block_tile_memory {};
class thread_block : public thread_group {
public:
  CG_FN explicit thread_block(int) : thread_group(0, 0, 0) {}
  struct arrival_token {};
  CG_FN static arrival_token barrier_arrive() { return {}; }
  CG_FN static void barrier_wait(arrival_token) { sync(); }
  CG_FN static void sync() { __gocc_block_sync(); }
  CG_FN static unsigned thread_rank() { return __gocc_block_rank(); }
  CG_FN static unsigned num_threads() { return __gocc_block_size(); }
  CG_FN static unsigned size() { return __gocc_block_size(); }
  CG_FN static dim3 group_index() { return blockIdx; }
  CG_FN static dim3 thread_index() { return threadIdx; }
  CG_FN static dim3 group_dim() { return blockDim; }
  CG_FN static dim3 dim_threads() { return blockDim; }
};
GPU_FN thread_block this_thread_block() { return thread_block(0); }
template <unsigned N> GPU_FN thread_block this_thread_block(block_tile_memory<N> &) { return thread_block(0); }
}

// It converts to a thread_group and is not derived from one, or every kernel that names it would hold the barrier.
namespace cooperative_groups {
class grid_group {
public:
  CG_FN operator thread_group() const { return thread_group(thread_rank(), size(), __gocc_grid_sync, 0); }
  CG_FN static bool is_valid() { return __gocc_grid_is_valid(); }
  typedef unsigned arrival_token;
  CG_FN static arrival_token barrier_arrive() { return __gocc_grid_arrive(); }
  CG_FN static void barrier_wait(arrival_token token) { __gocc_grid_wait(token); }
  CG_FN static void sync() { __gocc_grid_sync(); }
  CG_FN static unsigned long long block_rank() { return __gocc_linear(blockIdx, gridDim); }
  CG_FN static unsigned long long num_blocks() { return __gocc_volume(gridDim); }
  CG_FN static CG_COUNT thread_rank() { return block_rank() * __gocc_block_size() + __gocc_block_rank(); }
  CG_FN static CG_COUNT num_threads() { return num_blocks() * __gocc_block_size(); }
  CG_FN static CG_COUNT size() { return num_threads(); }
  CG_FN static dim3 block_index() { return blockIdx; }
  CG_FN static dim3 dim_blocks() { return gridDim; }
  CG_FN static dim3 group_dim() { return CG_BY_VENDOR(gridDim, blockDim); }
  CG_FN static dim3 dim_threads() { return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z); }
  CG_FN static dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y, blockIdx.z * blockDim.z + threadIdx.z);
  }
};
GPU_FN grid_group this_grid() { return {}; }
}

#if __has_builtin(__nvvm_barrier_cluster_wait)
namespace cooperative_groups {
class cluster_group {
public:
  struct arrival_token {};
  CG_FN operator thread_group() const { return thread_group(thread_rank(), size(), sync, 0); }
  CG_FN static arrival_token barrier_arrive() { __nvvm_barrier_cluster_arrive(); return {}; }
  CG_FN static void barrier_wait(arrival_token = {}) { __nvvm_barrier_cluster_wait(); }
  CG_FN static void sync() { barrier_wait(barrier_arrive()); }
  CG_FN static unsigned block_rank() { return __nvvm_read_ptx_sreg_cluster_ctarank(); }
  CG_FN static unsigned num_blocks() { return __nvvm_read_ptx_sreg_cluster_nctarank(); }
  CG_FN static unsigned thread_rank() { return block_rank() * __gocc_block_size() + __gocc_block_rank(); }
  CG_FN static unsigned num_threads() { return num_blocks() * __gocc_block_size(); }
  CG_FN static unsigned size() { return num_threads(); }
  CG_FN static dim3 block_index() { return CG_SPECIAL(cluster_ctaid); }
  CG_FN static dim3 dim_blocks() { return CG_SPECIAL(cluster_nctaid); }
  CG_FN static dim3 dim_threads() { dim3 n = dim_blocks(); return dim3(n.x * blockDim.x, n.y * blockDim.y, n.z * blockDim.z); }
  CG_FN static unsigned query_shared_rank(const void *address) { return __nvvm_getctarank((void *)address); }
  template <class T> CG_FN static T *map_shared_rank(T *address, int rank) { return (T *)__nvvm_mapa((void *)address, rank); }
};
GPU_FN cluster_group this_cluster() { return {}; }
}
#endif

// What every group within one warp has. Group says how a set of lanes turns into a set of ranks.
namespace cooperative_groups {
template <class Group> class __gocc_lane_group : public thread_group {
  CG_FN CG_MASK __ranks(CG_MASK lanes) const { return static_cast<const Group *>(this)->__as_ranks(lanes); }
public:
  typedef void __within_warp;
  unsigned __meta_rank, __meta_size; // no size for a tile of the block, whose numbers are also worked out at each use
  CG_FN __gocc_lane_group(CG_MASK lanes, unsigned rank, unsigned size, unsigned meta_rank, unsigned meta_size)
      : thread_group(lanes, rank, size), __meta_rank(meta_rank), __meta_size(meta_size) {}
  CG_FN void sync() const { __gocc_lanes_sync(__lanes); }
  CG_FN unsigned meta_group_rank() const { return __meta_size ? __meta_rank : __gocc_block_rank() / (unsigned)__size; }
  CG_FN unsigned meta_group_size() const { return __meta_size ? __meta_size : (__gocc_block_size() + (unsigned)__size - 1) / (unsigned)__size; }
  CG_FN int any(int predicate) const { return __any_sync(__lanes, predicate); }
  CG_FN int all(int predicate) const { return __all_sync(__lanes, predicate); }
  CG_FN CG_VOTES ballot(int predicate) const { return __ranks(__ballot_sync(__lanes, predicate)); }
  template <class T> CG_FN CG_VOTES match_any(T value) const { return __ranks(__match_any_sync(__lanes, value)); }
  template <class T> CG_FN CG_VOTES match_all(T value, int &same) const { return __ranks(__match_all_sync(__lanes, value, &same)); }
};
}

namespace cooperative_groups {
class coalesced_group : public __gocc_lane_group<coalesced_group> {
public:
  CG_FN explicit coalesced_group(CG_MASK lanes, unsigned meta_rank = 0, unsigned meta_size = 1)
      : __gocc_lane_group<coalesced_group>(lanes, __gocc_rank_among(lanes), __builtin_popcountll(lanes), meta_rank, meta_size) {}
  CG_FN CG_MASK __as_ranks(CG_MASK lanes) const {
    if (size() == WARP_LANES) return lanes;
    CG_MASK ranks = 0, rank = 1;
    for (CG_MASK rest = __lanes; rest != 0; rest &= rest - 1, rank <<= 1) ranks |= lanes & rest & -rest ? rank : 0;
    return ranks;
  }
  CG_FN unsigned thread_rank() const { return __rank; }
  CG_FN unsigned num_threads() const { return __size; }
  CG_FN unsigned size() const { return __size; }
  template <class T> CG_FN T __from_lane(T value, int lane) const {
    CG_MASK lanes = __lanes;
    return __gocc_move_words(value, [=](unsigned word) { return __shfl_sync(lanes, word, lane); });
  }
  // The lane that lies so many ranks above or below, or else the thread's own.
  CG_FN int __neighbour(unsigned delta, bool is_above) const {
#ifdef __NVPTX__
    int count = min(delta, 32u) + 1, lane = __nvvm_fns(__lanes, __lane_id(), is_above ? count : -count);
    return lane < 0 ? __lane_id() : lane;
#else
    return __gocc_lane_of_rank(__lanes, is_above ? (__rank + delta < __size ? __rank + delta : __rank) : (delta <= __rank ? __rank - delta : __rank));
#endif
  }
  template <class T> CG_FN T shfl(T value, unsigned rank) const {
    return __from_lane(value, __gocc_lane_of_rank(__lanes, CG_BY_VENDOR(rank, rank % size())));
  }
  template <class T> CG_FN T shfl_up(T value, unsigned delta) const { return __from_lane(value, __neighbour(delta, false)); }
  template <class T> CG_FN T shfl_down(T value, unsigned delta) const { return __from_lane(value, __neighbour(delta, true)); }
};
GPU_FN coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }
}

namespace cooperative_groups {
template <unsigned Size, bool = (Size > WARP_LANES)> class __gocc_tile;
template <unsigned Size> class __gocc_tile<Size, false> : public __gocc_lane_group<__gocc_tile<Size>> {
public:
  CG_FN __gocc_tile(unsigned meta_rank, unsigned meta_size)
      : __gocc_lane_group<__gocc_tile>(__gocc_tile_lanes(Size), thread_rank(), Size, meta_rank, meta_size) {}
  CG_FN operator coalesced_group() const {
    return coalesced_group(this->__lanes, this->meta_group_rank(), this->meta_group_size());
  }
  template <class Parent> CG_FN static void __prepare(const Parent &) {}
  CG_FN static CG_MASK __as_ranks(CG_MASK lanes) { return lanes >> (__lane_id() & -Size); }
  CG_FN static unsigned thread_rank() { return __lane_id() & (Size - 1); }
  CG_FN static constexpr unsigned num_threads() { return Size; }
  CG_FN static constexpr unsigned size() { return Size; }
  template <class T> CG_FN T shfl(T value, int rank) const {
    return __gocc_move_words(value, [=](unsigned word) { return __shfl_sync(__gocc_tile_lanes(Size), word, rank, Size); });
  }
  template <class T> CG_FN T shfl_up(T value, unsigned delta) const {
    return __gocc_move_words(value, [=](unsigned word) { return __shfl_up_sync(__gocc_tile_lanes(Size), word, delta, Size); });
  }
  template <class T> CG_FN T shfl_down(T value, unsigned delta) const {
    return __gocc_move_words(value, [=](unsigned word) { return __shfl_down_sync(__gocc_tile_lanes(Size), word, delta, Size); });
  }
  template <class T> CG_FN T shfl_xor(T value, unsigned bits) const {
    return __gocc_move_words(value, [=](unsigned word) { return __shfl_xor_sync(__gocc_tile_lanes(Size), word, bits, Size); });
  }
};
// A tile of several warps meets in shared memory, where it has a barrier and 32 bytes for each warp.
template <unsigned Size> class __gocc_tile<Size, true> : public thread_group {
  unsigned __meta_rank, __meta_size;
  struct __meeting { unsigned counter, slots[Size / WARP_LANES][8]; };
  CG_FN static __meeting &__place() {
    __shared__ __meeting places[1024 / Size];
    return places[__gocc_block_rank() / Size];
  }
public:
  CG_FN __gocc_tile(unsigned meta_rank, unsigned meta_size)
      : thread_group(thread_rank(), Size, sync, 0), __meta_rank(meta_rank), __meta_size(meta_size) {}
  template <class Parent> CG_FN static void __prepare(const Parent &parent) {
    parent.sync();
    if (thread_rank() == 0) __place().counter = 0;
    parent.sync();
  }
  CG_FN static void sync() {
    __syncwarp();
    if (__lane_id() == 0) {
      __threadfence_block();
      __gocc_await(&__place().counter, __gocc_arrive(&__place().counter, Size / WARP_LANES, thread_rank() == 0));
      __threadfence_block();
    }
    __syncwarp();
  }
  // Each warp offers the value of one lane. Returns start combined with those of the warps in [from, to).
  template <class T, class Op> CG_FN static T __gather(T start, T value, unsigned lane, unsigned from, unsigned to, Op op) {
    static_assert(sizeof(T) <= 32 && __gocc_is_plain<T>(0), "a tile of several warps moves trivially copyable values of at most 32 bytes");
    if (__lane_id() == lane) __builtin_memcpy(__place().slots[thread_rank() / WARP_LANES], &value, sizeof(T));
    sync();
    for (unsigned warp = from; warp < to; warp++) {
      __builtin_memcpy(&value, __place().slots[warp], sizeof(T));
      start = warp == from ? value : T(op(start, value));
    }
    sync();
    return start;
  }
  CG_FN static unsigned thread_rank() { return __gocc_block_rank() & (Size - 1); }
  CG_FN static constexpr unsigned num_threads() { return Size; }
  CG_FN static constexpr unsigned size() { return Size; }
  CG_FN unsigned meta_group_rank() const { return __meta_rank; }
  CG_FN unsigned meta_group_size() const { return __meta_size; }
  CG_FN int any(int predicate) const {
    return __gather<int>(0, __any_sync(~(CG_MASK)0, predicate), 0, 0, Size / WARP_LANES, [](int a, int b) { return a | b; });
  }
  CG_FN int all(int predicate) const { return !any(!predicate); }
  template <class T> CG_FN T shfl(T value, unsigned rank) const {
    unsigned warp = rank % Size / WARP_LANES;
    return __gather(value, value, rank % WARP_LANES, warp, warp + 1, [](T a, T) { return a; });
  }
};
template <unsigned Size, class Parent = void> class thread_block_tile;
template <unsigned Size> class thread_block_tile<Size, void> : public __gocc_tile<Size> {
  static_assert(Size != 0 && (Size & (Size - 1)) == 0 && Size <= 1024, "the size of a tile must be a power of two, at most 1024");
public:
  CG_FN thread_block_tile(unsigned meta_rank, unsigned meta_size) : __gocc_tile<Size>(meta_rank, meta_size) {}
};
template <unsigned Size, class Parent> class thread_block_tile : public thread_block_tile<Size, void> {
public:
  CG_FN thread_block_tile(unsigned meta_rank, unsigned meta_size) : thread_block_tile<Size, void>(meta_rank, meta_size) {}
};
}

// The grids of one launch on several GPUs. CUDA has deprecated it, and needs its device runtime for it.
#ifdef __AMDGCN__
namespace cooperative_groups {
extern "C" {
__device__ unsigned __ockl_multi_grid_num_grids(), __ockl_multi_grid_grid_rank();
__device__ unsigned __ockl_multi_grid_size(), __ockl_multi_grid_thread_rank();
__device__ int __ockl_multi_grid_is_valid();
__device__ void __ockl_multi_grid_sync();
}
class multi_grid_group {
public:
  CG_FN operator thread_group() const { return thread_group(thread_rank(), size(), sync, 0); }
  CG_FN static bool is_valid() { return __ockl_multi_grid_is_valid(); }
  CG_FN static void sync() { __ockl_multi_grid_sync(); }
  CG_FN static unsigned num_grids() { return __ockl_multi_grid_num_grids(); }
  CG_FN static unsigned grid_rank() { return __ockl_multi_grid_grid_rank(); }
  CG_FN static CG_COUNT thread_rank() { return __ockl_multi_grid_thread_rank(); }
  CG_FN static CG_COUNT size() { return __ockl_multi_grid_size(); }
};
GPU_FN multi_grid_group this_multi_grid() { return {}; }
}
#endif

namespace cooperative_groups {
GPU_FN thread_block_tile<1> this_thread() { return {0, 1}; }
}

namespace cooperative_groups {
GPU_FN constexpr unsigned __gocc_most_threads(const thread_block *) { return 1024; }
template <unsigned Size> GPU_FN constexpr unsigned __gocc_most_threads(const thread_block_tile<Size> *) { return Size; }
template <unsigned Size, class Parent> GPU_FN thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  constexpr unsigned most = __gocc_most_threads((const Parent *)nullptr);
  static_assert(Size <= most, "a tile cannot be larger than the group that it is cut from");
  if (Size < most || __is_same(Parent, thread_block)) __gocc_tile<Size>::__prepare(parent);
  if constexpr (Size <= WARP_LANES && __is_same(Parent, thread_block)) return {0, 0};
  else return {parent.thread_rank() / Size, (parent.size() + Size - 1) / Size};
}
GPU_FN coalesced_group tiled_partition(const coalesced_group &parent, unsigned size) {
  unsigned tile = parent.thread_rank() / size;
  CG_MASK rest = parent.__lanes ^ __gocc_first_lanes(parent.__lanes, tile * size);
  return coalesced_group(__gocc_first_lanes(rest, size), tile, (parent.size() + size - 1) / size);
}
GPU_FN thread_group tiled_partition(const thread_group &parent, unsigned size) {
  if (size == 0 || size > WARP_LANES || (size & (size - 1)) != 0) __builtin_trap();
  if (parent.__lanes) return tiled_partition(coalesced_group(parent.__lanes), size);
  // The block's last warp may be short.
  unsigned rank = __gocc_block_rank() & (size - 1), left = __gocc_block_size() - (__gocc_block_rank() - rank);
  if (left < size) return thread_group(__gocc_first_lanes(__gocc_tile_lanes(size), left), rank, left);
  return thread_group(__gocc_tile_lanes(size), rank, size);
}
}

namespace cooperative_groups {
template <class Group, class Label> GPU_FN coalesced_group labeled_partition(const __gocc_lane_group<Group> &parent, Label label) {
  if (__is_same(Label, bool)) return binary_partition(parent, label);
  CG_MASK lanes = __match_any_sync(parent.__lanes, (long long)label), leader = lanes & -lanes;
  CG_MASK leaders = __ballot_sync(parent.__lanes, leader >> __lane_id() == 1);
  return coalesced_group(lanes, __builtin_popcountll(leaders & (leader - 1)), __builtin_popcountll(leaders));
}
}

namespace cooperative_groups {
template <class Group> GPU_FN coalesced_group binary_partition(const __gocc_lane_group<Group> &parent, bool side) {
  CG_MASK chosen = __ballot_sync(parent.__lanes, side);
  if (chosen == 0 || chosen == parent.__lanes) return coalesced_group(parent.__lanes);
  // HIP does not number the parts.
  return coalesced_group(side ? chosen : parent.__lanes ^ chosen, CG_BY_VENDOR(side, 0), CG_BY_VENDOR(2, 1));
}
}
