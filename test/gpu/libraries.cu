// Kernels that must write the same words whether gocc or nvcc builds them.
// Each runs as 2 blocks of 64 threads on 65536 zeroed words.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <mma.h>

namespace cg = cooperative_groups;
using namespace nvcuda;

static __device__ unsigned thread() { return blockIdx.x * blockDim.x + threadIdx.x; }

static __device__ unsigned scramble(unsigned x) {
  x = (x + 1) * 0x9e3779b1u;
  x = (x ^ x >> 15) * 0x85ebca6bu;
  return x ^ x >> 13;
}

// Each thread fills its own 512 words. The sign and payload of a NaN are not promised.
struct Log {
  unsigned *next;
  __device__ Log(unsigned *out) : next(out + 512 * thread()) {}
  __device__ void word(unsigned x) { *next++ = x; }
  __device__ void wide(unsigned long long x) { word(x ^ scramble(x >> 32)); }
  __device__ void put(float x) { word(x != x ? 0x7fffffff : __float_as_uint(x)); }
  __device__ void put(half x) { word(__hisnan(x) ? 0x7fff : __half_as_ushort(x)); }
  __device__ void put(nv_bfloat16 x) { word(__hisnan(x) ? 0x7fff : __bfloat16_as_ushort(x)); }
  __device__ void put(half2 v) { put(v.x), put(v.y); }
  __device__ void put(nv_bfloat162 v) { put(v.x), put(v.y); }
};

// Floats around the range of half, with many ties, and the special values.
static __device__ float sample(unsigned seed) {
  unsigned r = scramble(seed);
  switch (r % 32) {
  case 0: return __uint_as_float(r & 0x80000000);
  case 1: return __uint_as_float(r & 0x80000000 | 0x7f800000);
  case 2: return __uint_as_float(0x7fc00000);
  case 3: return __uint_as_float(scramble(r));
  }
  unsigned fraction = scramble(r) & 0x7fffff & ~0u << (r >> 8) % 23;
  return __uint_as_float(r & 0x80000000 | (100 + (r >> 16) % 46) << 23 | fraction);
}

#define MODES(put, name, x) put(name##_rn(x)), put(name##_rz(x)), put(name##_rd(x)), put(name##_ru(x))
#define CONVERSIONS(kernel, name, T) \
  extern "C" __global__ void kernel(unsigned *out) { \
    Log log(out); \
    for (unsigned round = 0; round < 8; round++) { \
      unsigned seed = thread() * 8 + round, r = scramble(seed); \
      float x = sample(seed); \
      long long big = (long long)((unsigned long long)r << 32 | scramble(r)) >> r % 64; \
      T h = __float2##name(x); \
      MODES(log.put, __float2##name, x); \
      MODES(log.put, __int2##name, (int)big); \
      MODES(log.put, __uint2##name, (unsigned)big); \
      MODES(log.put, __short2##name, (short)big); \
      MODES(log.put, __ll2##name, big); \
      MODES(log.put, __ull2##name, (unsigned long long)big); \
      MODES(log.word, __##name##2int, h); \
      MODES(log.word, __##name##2uint, h); \
      MODES(log.word, __##name##2short, h); \
      MODES(log.word, __##name##2ushort, h); \
      MODES(log.wide, __##name##2ll, h); \
      MODES(log.wide, __##name##2ull, h); \
      log.put(__double2##name(x * (1 + 0x1p-40))), log.put((float)h), log.put(T((int)r >> 12)); \
      log.word((int)h), log.word((unsigned char)h), log.word((signed char)h), log.word((bool)h); \
    } \
  }
CONVERSIONS(half_conversions, half, half)
CONVERSIONS(bfloat16_conversions, bfloat16, nv_bfloat16)

template <class T, class P> static __device__ void arithmetic(unsigned *out) {
  Log log(out);
  for (unsigned round = 0; round < 8; round++) {
    unsigned seed = (thread() * 8 + round) * 3;
    T a = sample(seed), b = round == 0 ? a : T(sample(seed + 1)), c = sample(seed + 2);
    P p(a, b), q(b, c), r(c, a);
    log.put(a + b), log.put(a - c), log.put(b * c), log.put(-a), log.put(__habs(a)), log.put(__hfma(a, b, c));
    log.put(__hadd_rn(__hmul_rn(a, b), c)), log.put(__hmax(a, b)), log.put(__hmin(a, b)), log.put(__hmax_nan(a, b));
    // Adding 0 hides the sign of a zero.
    log.put((float)__hadd_sat(a, b) + 0.0f), log.put((float)__hfma_sat(a, b, c) + 0.0f), log.put((float)__hfma_relu(a, b, c) + 0.0f);
    log.put(p + q), log.put(q * r), log.put(__hfma2(p, q, r)), log.put(__hcmadd(p, q, r)), log.put(__hmin2(p, q)), log.put(__hneg2(p));
    log.put(__hlt2(p, q)), log.put(__hgeu2(p, q)), log.put(__hisnan2(p)), log.put(__lowhigh2highlow(p));
    log.word(__hne2_mask(p, q)), log.word(__hisinf(a));
    log.word((a == b) | (a != b) << 1 | (a < b) << 2 | (a >= b) << 3 | __hne(a, b) << 4 | __hequ(a, b) << 5 | __hleu(a, b) << 6 |
             (p == q) << 7 | (p != q) << 8 | (p < q) << 9 | __hbgtu2(p, q) << 10);
    log.put(hfloor(a)), log.put(hceil(a)), log.put(hrint(a)), log.put(htrunc(a)), log.put(++c);
    log.put(__shfl_xor_sync(~0u, a, 5)), log.put(__shfl_down_sync(~0u, p, 3, 8));
  }
}
extern "C" __global__ void half_arithmetic(unsigned *out) { arithmetic<half, half2>(out); }
extern "C" __global__ void bfloat16_arithmetic(unsigned *out) { arithmetic<nv_bfloat16, nv_bfloat162>(out); }

// NVIDIA's forms of these are approximate, so a last bit may differ.
extern "C" __global__ void half_functions(unsigned *out) {
  Log log(out);
  for (unsigned round = 0; round < 16; round++) {
    half a = sample(thread() * 16 + round), b = sample(5000 + thread() * 16 + round);
    log.put(a / b), log.put(hsqrt(a)), log.put(hrsqrt(a)), log.put(hrcp(a)), log.put(hexp(a)), log.put(hexp2(a));
    log.put(hlog(a)), log.put(hlog2(a)), log.put(hsin(a)), log.put(hcos(a));
  }
}

// The sums are small integers, so their order does not matter.
extern "C" __global__ void half_atomics(unsigned *out) {
  unsigned i = thread();
  atomicAdd((half *)out + i % 7, half(i % 4));
  atomicAdd((half2 *)out + 8 + i % 3, half2(half(1), half(i % 5)));
  atomicAdd((nv_bfloat16 *)(out + 16) + i % 7, nv_bfloat16(i % 4));
  atomicAdd((nv_bfloat162 *)out + 24 + i % 3, nv_bfloat162(nv_bfloat16(1), nv_bfloat16(i % 5)));
}

extern "C" __global__ void fp8_conversions(unsigned *out) {
  Log log(out);
  for (unsigned round = 0; round < 16; round++) {
    unsigned seed = thread() * 16 + round;
    float x = sample(seed), y = sample(seed + 9000);
    for (int i = 0; i < 4; i++) {
      __nv_saturation_t saturate = i & 1 ? __NV_SATFINITE : __NV_NOSAT;
      __nv_fp8_interpretation_t format = i & 2 ? __NV_E5M2 : __NV_E4M3;
      log.word(__nv_cvt_float_to_fp8(x, saturate, format));
      log.word(x != x ? 0 : __nv_cvt_double_to_fp8(x * (1 + 0x1p-40), saturate, format));
      log.word(__nv_cvt_float2_to_fp8x2(make_float2(x, y), saturate, format));
    }
    log.put(half(__nv_cvt_fp8_to_halfraw(seed, __NV_E4M3))), log.put(half(__nv_cvt_fp8_to_halfraw(seed, __NV_E5M2)));
    log.put((float)__nv_fp8_e4m3(x)), log.put(__nv_fp8_e5m2(half(y)).operator half()), log.word((int)__nv_fp8_e4m3(y));
    __nv_fp8x4_e4m3 quad(make_float4(x, y, 1, -3));
    log.word(quad.__x), log.put(quad.operator float4().y), log.put(__nv_fp8x2_e5m2(make_float2(x, y)).operator half2());
  }
}

struct Triple { short a, b, c; };

template <class Group> static __device__ void collectives(Log &log, const Group &g) {
  int x = scramble(thread()) % 1000 - 500;
  log.word(g.thread_rank()), log.word(g.size()), log.word(g.meta_group_rank()), log.word(g.meta_group_size());
  log.word(g.shfl(x, g.size() - 1)), log.word(g.any(x > 480)), log.word(g.all(x > -480));
  log.word(cg::reduce(g, x, cg::plus<int>())), log.word(cg::reduce(g, x, cg::less<int>()));
  log.word(cg::reduce(g, (unsigned)x, cg::bit_xor<unsigned>())), log.put(cg::reduce(g, (float)x, cg::greater<float>()));
  log.wide(cg::reduce(g, (long long)x * (1ll << 30), [](long long a, long long b) { return a + b; }));
  log.word(cg::inclusive_scan(g, x)), log.word(cg::exclusive_scan(g, x)), log.word(cg::inclusive_scan(g, x, cg::greater<int>()));
  g.sync();
}

template <class Group> static __device__ void lane_collectives(Log &log, const Group &g) {
  int x = scramble(thread()) % 1000;
  collectives(log, g);
  log.word(g.ballot(x & 1)), log.word(g.match_any(x % 3)), log.word(g.shfl(Triple{1, 2, (short)x}, 0).c);
  int up = g.shfl_up(x, 1), down = g.shfl_down(x, 2);
  log.word(g.thread_rank() >= 1 ? up : 0), log.word(g.thread_rank() + 2 < g.size() ? down : 0);
}

extern "C" __global__ void group_tiles(unsigned *out) {
  Log log(out);
  cg::grid_group grid = cg::this_grid();
  cg::thread_block block = cg::this_thread_block();
  log.word(grid.thread_rank()), log.word(grid.size()), log.word(grid.block_rank()), log.word(block.thread_rank()), log.word(block.group_index().x);
  auto warp = cg::tiled_partition<32>(block);
  cg::thread_block_tile<4> quad = cg::tiled_partition<4>(warp);
  lane_collectives(log, warp), lane_collectives(log, cg::tiled_partition<8>(block)), lane_collectives(log, quad);
  log.word(quad.shfl_xor(thread(), 3));
  cg::thread_group erased = cg::tiled_partition(block, 16), smaller = cg::tiled_partition(erased, 2);
  log.word(erased.thread_rank()), log.word(erased.size()), log.word(smaller.thread_rank());
  erased.sync();
}

extern "C" __global__ void group_of_two_warps(unsigned *out) {
  Log log(out);
  __shared__ cg::block_tile_memory<64> memory;
  collectives(log, cg::tiled_partition<64>(cg::this_thread_block(memory)));
}

extern "C" __global__ void group_partitions(unsigned *out) {
  Log log(out);
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  lane_collectives(log, cg::binary_partition(warp, scramble(thread()) & 4));
  warp.sync();
  cg::coalesced_group same = cg::labeled_partition(warp, (int)(scramble(thread()) % 5));
  log.word(same.thread_rank()), log.word(same.size()), log.word(cg::reduce(same, thread(), cg::plus<unsigned>()));
  cg::coalesced_group pairs = cg::tiled_partition(same, 2);
  log.word(pairs.thread_rank()), log.word(pairs.size()), log.word(pairs.shfl(thread(), 0));
}

extern "C" __global__ void group_copy(unsigned *out) {
  __shared__ unsigned staged[100];
  cg::thread_block block = cg::this_thread_block();
  unsigned *mine = out + 1000 * blockIdx.x;
  for (unsigned i = threadIdx.x; i < 100; i += 64) mine[i] = scramble(i);
  block.sync();
  cg::memcpy_async(block, staged, mine, sizeof staged);
  cg::wait(block);
  mine[200 + threadIdx.x] = staged[99 - threadIdx.x];
}

// The elements are small integers, so every product is exact. Each warp has 2048 words for its result.
template <int m, int n, int k, class T, class Stored, class Sum, class LayoutA, class LayoutB>
static __device__ void multiply(unsigned *out, wmma::layout_t layout) {
  __shared__ __align__(32) Stored a[32 * 32], b[32 * 32];
  __shared__ __align__(32) Sum c[32 * 32];
  for (unsigned i = threadIdx.x; i < 32 * 32; i += 64)
    a[i] = (float)(scramble(i) % 7), b[i] = (float)(scramble(i + 2000 + blockIdx.x) % 5), c[i] = (float)(i % 11);
  __syncthreads();
  wmma::fragment<wmma::matrix_a, m, n, k, T, LayoutA> left;
  wmma::fragment<wmma::matrix_b, m, n, k, T, LayoutB> right;
  wmma::fragment<wmma::accumulator, m, n, k, Sum> sum, ones;
  wmma::load_matrix_sync(left, a, 32);
  wmma::load_matrix_sync(right, b, 32);
  wmma::load_matrix_sync(sum, c, 32, wmma::mem_col_major);
  wmma::fill_fragment(ones, 1.0f);
  wmma::mma_sync(sum, left, right, sum);
  for (int i = 0; i < sum.num_elements; i++) sum.x[i] += ones.x[i];
  wmma::store_matrix_sync((Sum *)(out + thread() / 32 * 2048), sum, 32, layout);
}

extern "C" __global__ void wmma_half(unsigned *out) {
  multiply<16, 16, 16, half, half, float, wmma::row_major, wmma::col_major>(out, wmma::mem_row_major);
  multiply<32, 8, 16, half, half, half, wmma::col_major, wmma::row_major>(out + 8192, wmma::mem_col_major);
  multiply<8, 32, 16, half, half, float, wmma::row_major, wmma::row_major>(out + 16384, wmma::mem_row_major);
}

extern "C" __global__ void wmma_others(unsigned *out) {
  multiply<16, 16, 16, signed char, signed char, int, wmma::row_major, wmma::col_major>(out, wmma::mem_row_major);
  multiply<32, 8, 16, nv_bfloat16, nv_bfloat16, float, wmma::col_major, wmma::col_major>(out + 8192, wmma::mem_row_major);
  multiply<16, 16, 8, wmma::precision::tf32, float, float, wmma::row_major, wmma::col_major>(out + 16384, wmma::mem_col_major);
}

extern "C" __global__ void wmma_double(unsigned *out) {
  multiply<8, 8, 4, double, double, double, wmma::row_major, wmma::col_major>(out, wmma::mem_row_major);
}
