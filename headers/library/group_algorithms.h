// What the threads of a cooperative group do together.
#include "group_shorthand.h"
#define CG_OPERATION(name, ...) namespace cooperative_groups { \
  template <class T> struct name { CG_FN T operator()(T a, T b) const { return __VA_ARGS__; } }; }
#define CG_HARDWARE_REDUCE(T, name, builtin) \
  GPU_FN T __gocc_reduce_lanes(unsigned lanes, T value, name<T>) { return __reduce_##builtin##_sync(lanes, value); }

CG_OPERATION(plus, a + b)

CG_OPERATION(less, b < a ? b : a)

CG_OPERATION(greater, a < b ? b : a)

CG_OPERATION(bit_and, a & b)

CG_OPERATION(bit_or, a | b)

CG_OPERATION(bit_xor, a ^ b)

namespace cooperative_groups { template <class Group> GPU_FN void sync(const Group &group) { group.sync(); } }

namespace cooperative_groups { template <class Group> GPU_FN void synchronize(const Group &group) { group.sync(); } }

namespace cooperative_groups { template <class Group> GPU_FN bool is_valid(const Group &group) { return group.is_valid(); } }

namespace cooperative_groups { template <class Group> GPU_FN auto thread_rank(const Group &group) { return group.thread_rank(); } }

namespace cooperative_groups { template <class Group> GPU_FN auto group_size(const Group &group) { return group.size(); } }

namespace cooperative_groups {
template <class Group, class T, class Op> GPU_FN T __gocc_scan(const __gocc_lane_group<Group> &lanes, T value, Op op) {
  const Group &group = static_cast<const Group &>(lanes);
  for (unsigned step = 1; step < group.size(); step *= 2) {
    T earlier = group.shfl_up(value, step);
    if (group.thread_rank() >= step) value = op(earlier, value);
  }
  return value;
}
template <unsigned Size, class T, class Op> GPU_FN T __gocc_scan(const __gocc_tile<Size, true> &tile, T value, Op op) {
  unsigned warp = tile.thread_rank() / WARP_LANES;
  value = __gocc_scan(__gocc_tile<WARP_LANES>(0, 1), value, op);
  T earlier = tile.__gather(value, value, WARP_LANES - 1, 0, warp, op);
  return warp == 0 ? value : T(op(earlier, value));
}
// The value of the thread before, and T() for the first.
template <class Group, class T> GPU_FN T __gocc_previous(const __gocc_lane_group<Group> &lanes, T value) {
  value = static_cast<const Group &>(lanes).shfl_up(value, 1);
  return lanes.__rank == 0 ? T() : value;
}
template <unsigned Size, class T> GPU_FN T __gocc_previous(const __gocc_tile<Size, true> &tile, T value) {
  unsigned warp = tile.thread_rank() / WARP_LANES;
  T across = tile.__gather(T(), value, WARP_LANES - 1, warp - 1, warp, [](T a, T) { return a; });
  value = __gocc_tile<WARP_LANES>(0, 1).shfl_up(value, 1);
  return __lane_id() == 0 ? across : value;
}
template <class Group, class T, class Op = plus<T>> GPU_FN T inclusive_scan(const Group &group, T value, Op op = Op()) {
  return __gocc_scan(group, value, op);
}
template <class Group, class T, class Op = plus<T>> GPU_FN T exclusive_scan(const Group &group, T value, Op op = Op()) {
  return __gocc_previous(group, __gocc_scan(group, value, op));
}
}

namespace cooperative_groups {
template <unsigned Size, class T, class Op> GPU_FN T __gocc_reduce(const __gocc_tile<Size, false> &tile, T value, Op op, long) {
  _Pragma("unroll") for (unsigned step = Size / 2; step != 0; step /= 2) value = op(value, tile.shfl_xor(value, step));
  return value;
}
template <unsigned Size, class T, class Op> GPU_FN T __gocc_reduce(const __gocc_tile<Size, true> &tile, T value, Op op, long) {
  value = __gocc_reduce(__gocc_tile<WARP_LANES>(0, 1), value, op, 0);
  return tile.__gather(value, value, 0, 0, Size / WARP_LANES, op);
}
template <class T, class Op> GPU_FN T __gocc_reduce(const coalesced_group &group, T value, Op op, long) {
  // The order decides the last bits of a sum of floats.
  if (group.size() == WARP_LANES) return __gocc_reduce(__gocc_tile<WARP_LANES>(0, 1), value, op, 0l);
  return group.shfl(inclusive_scan(group, value, op), group.size() - 1);
}
#if __has_builtin(__nvvm_redux_sync_add)
CG_HARDWARE_REDUCE(int, plus, add) CG_HARDWARE_REDUCE(int, less, min) CG_HARDWARE_REDUCE(int, greater, max)
CG_HARDWARE_REDUCE(unsigned, plus, add) CG_HARDWARE_REDUCE(unsigned, less, min) CG_HARDWARE_REDUCE(unsigned, greater, max)
CG_HARDWARE_REDUCE(unsigned, bit_and, and) CG_HARDWARE_REDUCE(unsigned, bit_or, or) CG_HARDWARE_REDUCE(unsigned, bit_xor, xor)
template <class Group, class T, template <class> class Op, class = typename Group::__within_warp>
GPU_FN auto __gocc_reduce(const Group &group, T value, Op<T> op, int) -> decltype(__gocc_reduce_lanes(0, value, op)) {
  return __gocc_reduce_lanes(group.__lanes, value, op);
}
#endif
template <class Group, class T, class Op> GPU_FN auto reduce(const Group &group, T value, Op op) {
  return __gocc_reduce(group, value, op, 0);
}
}

// The destination is a cuda::atomic or cuda::atomic_ref, from a toolkit's libcu++.
namespace cooperative_groups {
template <class Atomic, class T, class Op> GPU_FN T __gocc_update(Atomic &to, T value, Op op) {
  T old = to.load();
  while (!to.compare_exchange_weak(old, op(old, value))) {}
  return old;
}
template <class Atomic, class T> GPU_FN T __gocc_update(Atomic &to, T value, plus<T>) { return to.fetch_add(value); }
template <class Group, class Atomic, class T, class Op> GPU_FN void reduce_update_async(const Group &group, Atomic &&to, T value, Op op) {
  value = reduce(group, value, op);
  if (group.thread_rank() == 0) __gocc_update(to, value, op);
}
template <class T> GPU_FN void __gocc_put(T *to, T value, int) { *to = value; }
template <class Atomic, class T> GPU_FN void __gocc_put(Atomic &to, T value, long) { to.store(value); }
template <class Group, class To, class T, class Op> GPU_FN void reduce_store_async(const Group &group, To &&to, T value, Op op) {
  value = reduce(group, value, op);
  if (group.thread_rank() == 0) __gocc_put(to, value, 0);
}
// The last thread holds the total. All learn what the destination held before.
template <class Group, class Atomic, class T, class Op> GPU_FN T __gocc_update_with_last(const Group &group, Atomic &to, T scanned, Op op) {
  unsigned last = group.size() - 1;
  return group.shfl(group.thread_rank() == last ? __gocc_update(to, scanned, op) : scanned, last);
}
template <class Group, class Atomic, class T, class Op = plus<T>> GPU_FN T inclusive_scan_update(const Group &group, Atomic &&to, T value, Op op = Op()) {
  value = inclusive_scan(group, value, op);
  return op(__gocc_update_with_last(group, to, value, op), value);
}
template <class Group, class Atomic, class T, class Op = plus<T>> GPU_FN T exclusive_scan_update(const Group &group, Atomic &&to, T value, Op op = Op()) {
  value = inclusive_scan(group, value, op);
  T old = __gocc_update_with_last(group, to, value, op), earlier = __gocc_previous(group, value);
  return group.thread_rank() == 0 ? old : T(op(old, earlier));
}
}

namespace cooperative_groups {
template <class Group, class F, class... Args> GPU_FN void invoke_one(const Group &group, F &&f, Args &&...args) {
  if (group.thread_rank() == 0) f(static_cast<Args &&>(args)...);
}
template <class Group, class F, class... Args> GPU_FN auto invoke_one_broadcast(const Group &group, F &&f, Args &&...args) {
  __decay(decltype(f(static_cast<Args &&>(args)...))) result{};
  if (group.thread_rank() == 0) result = f(static_cast<Args &&>(args)...);
  return group.shfl(result, 0);
}
}

// The copy is made at once, so waiting for it is only a barrier.
namespace cooperative_groups {
template <class Unit, class Group> GPU_FN void __gocc_copy(const Group &group, void *to, const void *from, __SIZE_TYPE__ count) {
  for (__SIZE_TYPE__ i = group.thread_rank(); i < count; i += group.size()) __builtin_memcpy((Unit *)to + i, (const Unit *)from + i, sizeof(Unit));
}
template <class Group> GPU_FN void memcpy_async(const Group &group, void *to, const void *from, __SIZE_TYPE__ bytes) {
  if (((__SIZE_TYPE__)to | (__SIZE_TYPE__)from | bytes) % 4 == 0) __gocc_copy<unsigned>(group, to, from, bytes / 4);
  else __gocc_copy<char>(group, to, from, bytes);
}
template <class Group, class T> GPU_FN void memcpy_async(const Group &group, T *to, __SIZE_TYPE__ room, const T *from, __SIZE_TYPE__ count) {
  __gocc_copy<T>(group, to, from, room < count ? room : count);
}
}

namespace cooperative_groups {
template <class Group> GPU_FN void wait(const Group &group) { group.sync(); }
template <unsigned Stages, class Group> GPU_FN void wait_prior(const Group &group) { group.sync(); }
}
