// Shuffles, votes, matches and reductions, in waves of both sizes.
// REQUIRES: clang
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a -S -emit-llvm %s -o - | sed -E -f %S/Inputs/to-cpu.sed > %t.ll
// RUN: clang-22 -w -DLANES=64 -ffp-model=strict %t.ll %S/Inputs/wave.c -lm -o %t && %t
// RUN: %gocc --cuda-device-only --offload-arch=gfx1100 -S -emit-llvm %s -o - | sed -E -f %S/Inputs/to-cpu.sed > %t.ll
// RUN: clang-22 -w -DLANES=32 -ffp-model=strict %t.ll %S/Inputs/wave.c -lm -o %t && %t
#include "Inputs/check.h"

extern "C" __global__ void test() {
  const int t = threadIdx.x, lane = t % warpSize, first = t - lane;
  const unsigned long long all = ~0ull >> (64 - warpSize), octet = 0xffull << (lane & ~7);
  CHECK(__lane_id() == lane && __activemask() == all);
  CHECK(__lanemask_lt() == (1ull << lane) - 1 && (__lanemask_lt() ^ __lanemask_eq() ^ __lanemask_gt()) == all);
  for (int width = 2; width <= warpSize; width *= 2) {
    const int start = t & -width, place = t - start;
    CHECK(__shfl(t, 5, width) == start + 5 % width);
    CHECK(__shfl_sync(all, t * 0.5f, -1, width) == (start + width - 1) * 0.5f);
    CHECK(__shfl_up_sync(all, t * -0x100000001ll, 3, width) == (place >= 3 ? t - 3 : t) * -0x100000001ll);
    CHECK(__shfl_down(t + 0.1, 3, width) == (place + 3 < width ? t + 3 : t) + 0.1);
    CHECK(__shfl_xor_sync(all, t, 4, width) == (width > 4 || t & 4 ? t ^ 4 : t));
  }
  CHECK(__shfl_down((short)t, 1) == min(t + 1, first + warpSize - 1));
  CHECK(__ballot(t & 1) == (0xaaaaaaaaaaaaaaaa & all));
  CHECK(__ballot_sync(octet, t & 1) == (0xaaaaaaaaaaaaaaaa & octet));
  CHECK(__any(t == 40) == (first + warpSize > 40));
  CHECK(__all(t != 40) == (first + warpSize <= 40));
  CHECK(__any_sync(octet, t == 3) == (t < 8));
  CHECK(__all_sync(octet, t != 3) == (t >= 8));
  CHECK(__uni_sync(octet, t > 11) == (t / 8 != 1));
  CHECK(__match_any(t % 4) == (0x1111111111111111ull << t % 4 & all));
  CHECK(__match_any_sync(octet, t % 2 * 1e300) == (0x5555555555555555ull << t % 2 & octet));
  int same;
  CHECK(__match_all_sync(octet, t / 8, &same) == octet && same);
  CHECK(__match_all_sync(all, t / 8, &same) == 0 && !same);
  CHECK(__reduce_add_sync(all, lane) == warpSize * (warpSize - 1) / 2);
  CHECK(__reduce_add_sync(octet, t) == 8 * (t & ~7) + 28);
  CHECK(__reduce_min_sync(all, lane - 5) == -5);
  CHECK(__reduce_max_sync(all, lane - 5u) == ~0u);
  CHECK(__reduce_or_sync(octet, t) == (t | 7));
  CHECK(__reduce_and_sync(octet, t) == (t & ~7));
  CHECK(__reduce_xor_sync(octet, 1u << t % 8) == 0xff);
  CHECK(__syncthreads_count(t % 3 == 0) == 22);
  CHECK(__syncthreads_and(t < 64));
  CHECK(!__syncthreads_and(t < 63));
  CHECK(__syncthreads_or(t == 63));
  CHECK(!__syncthreads_or(t == 64));
}
