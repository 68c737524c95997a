// Shuffles, votes, matches and reductions, in whole warps and among some of their lanes.
#include "small_floats.h"

#if WARP == 64
typedef u64 Mask;
#else
typedef u32 Mask;
#endif
constexpr Mask ALL = ~Mask(0);

#if ON_HOST
// The operand of another lane of thread i's warp.
static u32 of_lane(int i, int lane, int operand = 0) { return random_word(i - i % WARP + lane, operand); }

template <class Test> static Mask lanes_where(int i, Mask among, Test test) {
  Mask found = 0;
  for (int lane = 0; lane < WARP; lane++) found |= Mask(among >> lane & 1 && test(of_lane(i, lane))) << lane;
  return found;
}

template <class T, class Combine> static T combined(int i, Mask among, T start, Combine combine) {
  for (int lane = 0; lane < WARP; lane++)
    if (among >> lane & 1) start = combine(start, (T)of_lane(i, lane));
  return start;
}
#endif

#define LANES_WHERE(...) lanes_where(i, mask, [&](u32 other) { return __VA_ARGS__; })
#define COMBINED(T, start, ...) combined<T>(i, mask, start, [](T a, T b) { return __VA_ARGS__; })

#if IS_AMD
#define WITHOUT_MASK(...) __VA_ARGS__
#else
#define WITHOUT_MASK(...)
#endif

#define SHUFFLE(name, argument, source) { \
    HOST(int from = source; u32 a = of_lane(i, from), b = of_lane(i, from, 1);) \
    CHECK(name##_sync(ALL, x, argument, width), a); \
    CHECK(name##_sync(ALL, (int)x, argument, width), (int)a); \
    CHECK(name##_sync(ALL, (float)x, argument, width), a); \
    CHECK(name##_sync(ALL, (u64)x << 32 | y, argument, width), (u64)a << 32 | b); \
    CHECK(name##_sync(ALL, (long)x - y, argument, width), (long)a - b); \
    CHECK(name##_sync(ALL, x + y / 65536.0, argument, width), a + b / 65536.0L); \
    CHECK(name##_sync(ALL, __ushort_as_half(x), argument, width), F16.decode(a)); \
    CHECK(name##_sync(ALL, __nv_bfloat162(__ushort_as_bfloat16(x), __ushort_as_bfloat16(y)), argument, width).y, BF16.decode(b)); \
    WITHOUT_MASK(CHECK(name(x, argument, width), a); CHECK(name(__ushort_as_half(x), argument, width), F16.decode(a));) \
  }

// Each block has its own width and distance.
FAMILY(shuffles, u32, random_word, 42, 2 * WARP) {
  int lane = i % WARP, block = i / (2 * WARP), width = WARP >> block % 6, delta = block * block / 3 % WARP, start = lane - lane % width;
  SHUFFLE(__shfl, z % 256, start + z % 256 % width)
  SHUFFLE(__shfl_up, delta, lane - delta < start ? lane : lane - delta)
  SHUFFLE(__shfl_down, delta, lane + delta >= start + width ? lane : lane + delta)
  SHUFFLE(__shfl_xor, delta, (lane ^ delta) >= start + width ? lane : lane ^ delta)
  CHECK(__shfl_sync(ALL, x, WARP - 1), of_lane(i, WARP - 1));
  CHECK(__shfl_down_sync(ALL, x, 1), of_lane(i, lane + (lane < WARP - 1)));
}

// The lanes of the mask call it together. The limit makes a vote unanimous in some warps.
SIDE void collectives(Checks &checks, int i, u32 x, Mask mask) {
  u32 limit = i / WARP % 4 == 0 ? 0 : i / WARP % 4 == 1 ? ~0u : 1u << 31, kinds = i / WARP % 5 + 1;
  HOST(Mask votes = LANES_WHERE(other < limit), same = LANES_WHERE(other % kinds == x % kinds);)
  CHECK(__ballot_sync(mask, x < limit), votes);
  CHECK(!!__any_sync(mask, x < limit), votes != 0);
  CHECK(!!__all_sync(mask, x < limit), votes == mask);
  CHECK(!!__uni_sync(mask, x < limit), votes == 0 || votes == mask);
  CHECK(__match_any_sync(mask, x % kinds), same);
  CHECK(__match_any_sync(mask, (u64)(x % kinds) << 40), same);
  CHECK(__match_any_sync(mask, (double)(x % kinds)), same);
  DEVICE(int all;)
  CHECK(__match_all_sync(mask, (float)(x % kinds), &all), same == mask ? mask : 0);
  CHECK(!!all, same == mask);
  CHECK(__reduce_add_sync(mask, x), COMBINED(u32, 0, a + b));
  CHECK(__reduce_add_sync(mask, (int)x), (int)COMBINED(u32, 0, a + b));
  CHECK(__reduce_min_sync(mask, x), COMBINED(u32, x, a < b ? a : b));
  CHECK(__reduce_min_sync(mask, (int)x), COMBINED(int, x, a < b ? a : b));
  CHECK(__reduce_max_sync(mask, x), COMBINED(u32, x, a > b ? a : b));
  CHECK(__reduce_max_sync(mask, (int)x), COMBINED(int, x, a > b ? a : b));
  CHECK(__reduce_and_sync(mask, x | x << 3 | x >> 5 | x << 9), COMBINED(u32, ~0u, a & (b | b << 3 | b >> 5 | b << 9)));
  CHECK(__reduce_or_sync(mask, x & x << 3 & x >> 5 & x << 9), COMBINED(u32, 0, a | (b & b << 3 & b >> 5 & b << 9)));
  CHECK(__reduce_xor_sync(mask, x), COMBINED(u32, 0, a ^ b));
  CHECK(__shfl_sync(mask, x, __ffsll(mask) - 1), of_lane(i, __builtin_ctzll(mask)));
  DEVICE(__syncwarp(mask);)
#if IS_AMD
  CHECK(__activemask(), mask);
  CHECK(__ballot(x < limit), votes);
  CHECK(__ballot64(x < limit), votes);
  CHECK(__any(x < limit), votes != 0);
  CHECK(__all(x < limit), votes == mask);
  CHECK(__match_any(x % kinds), same);
  CHECK(__match_all(x % kinds, &all), same == mask ? mask : 0);
#endif
}

FAMILY(whole_warps, u32, random_word, 10, 2 * WARP) {
  CHECK(__activemask(), ALL);
  CHECK(warpSize, WARP);
  collectives(checks, i, x, ALL);
#ifdef __HIP__
  int lane = i % WARP;
  CHECK(__lane_id(), lane);
  CHECK(__lanemask_eq(), ldexpl(1, lane));
  CHECK(__lanemask_lt(), ldexpl(1, lane) - 1);
  CHECK(__lanemask_gt(), ldexpl(1, WARP) - ldexpl(2, lane));
  CHECK(__mbcnt_lo(x, 5), 5 + __builtin_popcountll(lane < 32 ? x % (1ull << lane) : x));
  CHECK(__mbcnt_hi(x, 7), 7 + __builtin_popcountll(lane < 32 ? 0 : x % (1ull << (lane - 32))));
#endif
}

FAMILY(divided_warps, u32, random_word, 10, 2 * WARP) {
  Mask chosen = (i / WARP + 1) * 0x9e3779b97f4a7c15 >> 7;
  if (chosen >> i % WARP & 1) {
    collectives(checks, i, x, chosen);
  } else {
    CHECK(__ballot_sync((Mask)~chosen, 1), (Mask)~chosen);
    collectives(checks, i, x, ~chosen);
  }
}

// The last warp of the block has 5 lanes.
FAMILY(short_warp, u32, random_word, 1, 2 * WARP + 5) { collectives(checks, i, x, i < 2 * WARP ? ALL : 31); }

#ifndef __HIP__
// nvcc has these only before sm_70.
FAMILY(old_votes, u32, random_word, 1) {
  NOT_IN_NVCC(CHECK(ballot(i % 2), 0xaaaaaaaa); CHECK(any(i % WARP == 3), true); CHECK(all(i % WARP != 3), false);)
}
#endif
