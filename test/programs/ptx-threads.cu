// PTX's instructions on memory, and those by which threads work together.
// GPUs: sm_90
#include "Inputs/report.h"

static __device__ unsigned shared(const void *p) { return __cvta_generic_to_shared(p); }

// The carry passes from one function to the next, and a register from one statement to the next.
static __device__ __forceinline__ unsigned add_cc(unsigned x, unsigned y) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(x) : "r"(y));
  return x;
}
static __device__ __forceinline__ unsigned addc(unsigned x) {
  asm volatile("addc.u32 %0, %0, 0;" : "+r"(x));
  return x;
}
static __device__ unsigned unless(bool ends, unsigned n) {
  if (ends) asm volatile("exit;");
  return n;
}
__global__ void statements(unsigned *out) {
  add_cc(threadIdx.x, -10);
  unsigned n = addc(100);
  asm volatile("{ .reg .pred is_odd;");
  asm volatile("setp.ne.u32 is_odd, %0, 0;" ::"r"(threadIdx.x % 2));
  asm volatile("@is_odd add.u32 %0, %0, %1; }" : "+r"(n) : "n"(-50));
  asm volatile("{ .reg .pred p; setp.eq.u32 p, %0, 7; @p exit; }" ::"r"(threadIdx.x));
  out[threadIdx.x] = unless(threadIdx.x == 20, n);
}

__global__ void registers(unsigned *out) {
  unsigned below;
  asm("{ .reg .u32 t, b, n; mov.u32 t, %%tid.x; mov.u32 b, %%ctaid.x; mov.u32 n, %%ntid.x; mad.lo.u32 t, b, n, t;"
      "mov.u32 b, %%lanemask_lt; popc.b32 b, b; mad.lo.u32 %0, t, WARP_SZ, b; }" : "=r"(below));
  out[blockIdx.x * blockDim.x + threadIdx.x] = below;
}

extern "C" {
__device__ int table[4] = {-1, -2, -3, -4};
}

__global__ void spaces(int *out) {
  __shared__ __align__(16) short tile[64][4];
  const short n = -threadIdx.x;
  asm volatile("st.shared.v4.u16 [%0], {1, 2, %1, 4};" ::"r"(shared(tile[threadIdx.x])), "h"(n) : "memory");
  asm volatile("bar.sync 0;" ::: "memory");
  int mirrored, own, third, local;
  asm volatile("ld.volatile.shared.s16 %0, [%1+-4];" : "=r"(mirrored) : "r"(shared(tile + 64 - threadIdx.x)) : "memory");
  asm volatile("{ .reg .u64 p; cvt.u64.u32 p, %1; cvta.shared.u64 p, p; ld.s16 %0, [p+4]; }"
               : "=r"(own) : "r"(shared(tile[threadIdx.x])) : "memory");
  asm("ld.global.nc.L1::no_allocate.L2::128B.v4.s32 {_, _, %0, _}, [%1];" : "=r"(third) : "l"(out + 64));
  asm("{ .local .align 4 .b8 spill[8]; ld.global.s32 %0, [table+4]; st.local.s32 [spill+4], %0;"
      "ld.local.s8 %0, [spill+4]; }" : "=r"(local));
  asm volatile("st.release.gpu.s32 [%0], %1;" ::"l"(out + threadIdx.x), "r"(mirrored * 100 + own + third + local)
               : "memory");
}

__global__ void atomics(unsigned *out) {
  __shared__ unsigned count;
  if (threadIdx.x == 0) count = 0;
  __syncthreads();
  asm volatile("red.shared.add.u32 [%0], 2;" ::"r"(shared(&count)) : "memory");
  asm volatile("{ .reg .u32 old; atom.global.inc.u32 old, [%0+4], 99; red.relaxed.sys.max.s32 [%0+8], %1; }"
               ::"l"(out), "r"(40 - threadIdx.x) : "memory");
  // One thread at a time adds to a word under a lock.
  asm volatile("{ .reg .pred p; .reg .b32 n;\n"
               "retry: atom.acquire.gpu.cas.b32 n, [%0+16], 0, 1; setp.ne.b32 p, n, 0; @p bra retry;\n"
               "ld.u32 n, [%0+12]; add.u32 n, n, 3; st.u32 [%0+12], n; fence.acq_rel.gpu; atom.exch.b32 n, [%0+16], 0; }"
               ::"l"(out) : "memory");
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(out, count);
}

// Each thread adds to both halves of 128 bits at once.
__global__ void wide_atomics(unsigned long long *out, float *sums) {
  asm volatile("{ .reg .b128 old, seen, next; .reg .b64 a, b, c, d; .reg .pred p; mov.b128 old, {0, 0};\n"
               "retry: mov.b128 {a, b}, old; add.u64 c, a, 1; add.u64 d, b, 3; mov.b128 next, {c, d};\n"
               "atom.cas.b128 old, [%0], old, next; mov.b128 {c, d}, old;\n"
               "setp.ne.u64 p, a, c; setp.ne.or.u64 p, b, d, p; @p bra retry; atom.exch.b128 _, [%0+16], 7; }"
               ::"l"(out) : "memory");
  asm volatile("red.global.add.v2.f32 [%0], {1.0, 2.0}; red.global.add.f32 [%0+8], 0.5;" ::"l"(sums) : "memory");
}

// The array has 4 by 3 bytes, and byte (x, y) holds x + 10 y.
__global__ void images(int *out, cudaTextureObject_t texture, cudaSurfaceObject_t bytes, cudaSurfaceObject_t words) {
  asm volatile("tex.2d.v4.s32.s32 {%0, _, _, _}, [%1, {3, 1}], {-1, 1};" : "=r"(out[0]) : "l"(texture));
  asm volatile("{ .reg .pred p; tex.2d.v4.s32.f32 {%0, _, _, _}|p, [%1, {0.5, 2.5}], {1, -1}; @!p trap; }"
               : "=r"(out[1]) : "l"(texture));
  asm volatile("txq.width.b32 %0, [%3]; suq.height.b32 %1, [%4]; txq.addr_mode_0.b32 %2, [%3];"
               : "=r"(out[2]), "=r"(out[3]), "=r"(out[4]) : "l"(texture), "l"(bytes));
  asm volatile("{ .reg .pred p; istypep.surfref p, %1; selp.b32 %0, 1, 0, p; }" : "=r"(out[5]) : "l"(bytes));
  asm volatile("sust.p.2d.b32.trap [%1, {1, 0}], 300; suld.b.2d.b8.trap %0, [%1, {1, 0}];" : "=r"(out[6]) : "l"(bytes));
  asm volatile("sust.b.1d.b32.trap [%1, {4}], 5; sured.b.add.1d.u32.trap [%1, {4}], -9; sured.p.max.1d.b32.trap [%1, {1}], 2;"
               "sured.b.or.1d.b32.zero [%1, {400}], 64; suld.b.1d.b32.trap %0, [%1, {4}];" : "=r"(out[7]) : "l"(words));
}

template <class Texel> static cudaResourceDesc array_of(int width, int height) {
  cudaResourceDesc resource = {cudaResourceTypeArray};
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>();
  MUST(cudaMallocArray(&resource.res.array.array, &format, width, height, cudaArraySurfaceLoadStore));
  return resource;
}

static void show_images() {
  const cudaResourceDesc plane = array_of<signed char>(4, 3), line = array_of<int>(2, 0);
  const char texels[] = {0, 1, 2, 3, 10, 11, 12, 13, 20, 21, 22, 23};
  MUST(cudaMemcpy2DToArray(plane.res.array.array, 0, 0, texels, 4, 4, 3, cudaMemcpyHostToDevice));
  const cudaTextureDesc how = {{cudaAddressModeBorder}};
  cudaTextureObject_t texture;
  cudaSurfaceObject_t bytes, words;
  MUST(cudaCreateTextureObject(&texture, &plane, &how, nullptr));
  MUST(cudaCreateSurfaceObject(&bytes, &plane) || cudaCreateSurfaceObject(&words, &line));
  int *out = managed<int>(8);
  images<<<1, 1>>>(out, texture, bytes, words);
  const int expected[] = {22, 11, 4, 3, 4, 1, 127, 2};
  compare("images", out, 8, [&](int i) { return expected[i]; });
}

__global__ void scan(unsigned *out) {
  unsigned sum = threadIdx.x;
  // Each segment has 8 lanes.
  for (int step = 1; step < 8; step *= 2)
    asm volatile("{ .reg .u32 r; .reg .pred p; shfl.sync.up.b32 r|p, %0, %1, 24 << 8, -1; @p add.u32 %0, %0, r; }"
                 : "+r"(sum) : "r"(step));
  out[threadIdx.x] = sum;
}

__global__ void votes(unsigned (*out)[64]) {
  const unsigned i = threadIdx.x;
  asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, 35; vote.sync.ballot.b32 %0, !p, -1; }" : "=r"(out[0][i]) : "r"(i));
  asm volatile("match.any.sync.b32 %0, %1, -1;" : "=r"(out[1][i]) : "r"(i / 4));
  asm volatile("match.all.sync.b32 %0, %1, -1;" : "=r"(out[2][i]) : "r"(i / 40));
  asm volatile("redux.sync.min.s32 %0, %1, -1;" : "=r"(out[3][i]) : "r"(20 - i));
  asm volatile("{ .reg .pred p; elect.sync _|p, -1; vote.sync.ballot.b32 %0, p, -1; popc.b32 %0, %0; }" : "=r"(out[4][i]));
  asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, 35; bar.red.popc.u32 %0, %2, 32, p; }"
               : "=r"(out[5][i]) : "r"(i), "r"(1 + i / 32));
}

// The odd threads copy only half of their bytes.
__global__ void copies(unsigned *out, const unsigned *in) {
  __shared__ __align__(8) unsigned tile[64][2];
  __shared__ unsigned long long barrier;
  if (threadIdx.x == 0) asm volatile("mbarrier.init.shared.b64 [%0], 64;" ::"r"(shared(&barrier)) : "memory");
  __syncthreads();
  asm volatile("cp.async.ca.shared.global [%0], [%1], 8, %2; cp.async.wait_all;\n"
               "{ .reg .pred p; mbarrier.arrive.shared.b64 _, [%3];\n"
               "wait: mbarrier.try_wait.parity.shared.b64 p, [%3], 0; @!p bra wait; }"
               ::"r"(shared(tile[threadIdx.x])), "l"(in), "r"(threadIdx.x % 2 ? 4 : 8), "r"(shared(&barrier)) : "memory");
  out[threadIdx.x] = tile[63 - threadIdx.x][0] + tile[63 - threadIdx.x][1];
}

// One warp hands five rounds of numbers to the other, and neither waits where it need not.
__global__ void relay(unsigned *out, unsigned producer) {
  __shared__ unsigned slots[32];
  const unsigned lane = threadIdx.x % 32;
  for (int round = 0; round < 5; round++) {
    if (threadIdx.x / 32 == producer) {
      slots[lane] = lane << round;
      asm volatile("bar.arrive 1, 64; bar.sync 2, 64;" ::: "memory");
    } else {
      asm volatile("bar.sync 1, 64;" ::: "memory");
      out[32 * producer + lane] += slots[31 - lane];
      asm volatile("bar.arrive 2, 64;" ::: "memory");
    }
  }
}

int main() {
  unsigned *out = managed<unsigned>(6 * 64);
  statements<<<1, 64>>>(out);
  compare("statements", out, 64, [](int i) { return i == 7 || i == 20 ? 0 : 100 + (i >= 10) - i % 2 * 50; });
  registers<<<2, 64>>>(out);
  compare("registers", out, 128, [](int i) { return i * 32 + i % 32; });
  out[66] = 7;
  spaces<<<1, 64>>>((int *)out);
  compare("spaces", (int *)out, 64, [](int i) { return (i - 63) * 100 - i + 7 - 2; });

  out = managed<unsigned>(6 * 64);
  atomics<<<2, 64>>>(out);
  finish();
  printf("atomics: %u %u %u %u\n", out[0], out[1], out[2], out[3]);
  unsigned long long *wide = managed<unsigned long long>(4);
  float *floats = managed<float>(3);
  wide_atomics<<<4, 64>>>(wide, floats);
  finish();
  printf("wide: %llu %llu %llu %g %g %g\n", wide[0], wide[1], wide[2], floats[0], floats[1], floats[2]);
  show_images();
  scan<<<1, 64>>>(out);
  compare("scan", out, 64, [](int i) { return (i - i % 8 + i) * (i % 8 + 1) / 2; });
  votes<<<1, 64>>>((unsigned (*)[64])out);
  compare("ballot", out, 64, [](int i) { return i < 32 ? 0 : ~7u; });
  compare("match.any", out + 64, 64, [](int i) { return 15u << (i & 28); });
  compare("match.all", out + 128, 64, [](int i) { return i < 32 ? ~0u : 0; });
  compare("redux", out + 192, 64, [](int i) { return 20 - (i | 31); });
  compare("elect", out + 256, 64, [](int) { return 1; });
  compare("bar.red", out + 320, 64, [](int i) { return i < 32 ? 32 : 3; });
  copies<<<1, 64>>>(out, managed<unsigned>(2, 1));
  compare("copies", out, 64, [](int i) { return 0x01010101 * (1 + i % 2); });
  out = managed<unsigned>(64);
  relay<<<1, 64>>>(out, 0);
  relay<<<1, 64>>>(out, 1);
  compare("bar.arrive", out, 64, [](int i) { return (31 - i % 32) * 31; });
}
