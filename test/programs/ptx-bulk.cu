// Bulk copies, TMA and tensor maps, and what the blocks of a cluster do to each other's memory and barriers.
// GPUs: sm_90a
#include <cuda.h>
#include <cuda_fp16.h>

#include "Inputs/report.h"

#define ASM(text, ...) asm volatile(text ::__VA_ARGS__ : "memory")
#define SHARED(p) "r"((unsigned)__cvta_generic_to_shared(p))
#define COMPLETE ".mbarrier::complete_tx::bytes"

struct Barrier {
  unsigned long long state;
  __device__ void init(int count) {
    ASM("mbarrier.init.shared.b64 [%0], %1; fence.mbarrier_init.release.cluster; fence.proxy.async;", SHARED(this), "r"(count));
  }
  __device__ void expect(int bytes) { ASM("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;", SHARED(this), "r"(bytes)); }
  __device__ void wait(int parity) {
    ASM("{ .reg .pred done; again: mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1; @!done bra again; }", SHARED(this), "r"(parity));
  }
};

__device__ void sync_cluster() { ASM("barrier.cluster.arrive; barrier.cluster.wait;", ); }
__device__ void finish_stores() { ASM("cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;", ); }

__device__ unsigned in_block(const void *p, unsigned rank) {
  unsigned mapped;
  asm("mapa.shared::cluster.u32 %0, %1, %2;" : "=r"(mapped) : SHARED(p), "r"(rank));
  return mapped;
}

// The tensor has 3 images of 6 rows of 5 pixels with 12 channels. Each element holds its index, plus one.
constexpr int C = 12, W = 5, H = 6, IMAGES = 3, ELEMENTS = C * W * H * IMAGES, BOX = 512;

static int element(int c, int w, int h, int n, int outside = 0) {
  const bool is_inside = c >= 0 && c < C && w >= 0 && w < W && h >= 0 && h < H && n >= 0 && n < IMAGES;
  return is_inside ? ((n * H + h) * W + w) * C + c + 1 : outside;
}

__global__ void load(const __grid_constant__ CUtensorMap map, int4 at, int bytes, bool is_im2col, int *out) {
  __shared__ __align__(1024) int box[BOX];
  __shared__ Barrier full;
  if (threadIdx.x == 0) full.init(1);
  __syncthreads();
  if (threadIdx.x == 33) {
    ASM("prefetch.tensormap [%0];", "l"(&map));
    if (is_im2col)
      ASM("cp.async.bulk.tensor.4d.shared::cluster.global.im2col" COMPLETE " [%0], [%1, {%3, %4, %5, %6}], [%2], {%7, %8};",
          SHARED(box), "l"(&map), SHARED(&full), "r"(at.x), "r"(at.y), "r"(at.z), "r"(at.w), "h"(short(2)), "h"(short(1)));
    else
      ASM("cp.async.bulk.tensor.4d.shared::cluster.global" COMPLETE " [%0], [%1, {%3, %4, %5, %6}], [%2];",
          SHARED(box), "l"(&map), SHARED(&full), "r"(at.x), "r"(at.y), "r"(at.z), "r"(at.w));
    full.expect(bytes); // it may come after the bytes
  }
  full.wait(0);
  for (int i = threadIdx.x; i < bytes / 4; i += blockDim.x) out[i] = box[i];
}

// Points a copy of the map at another tensor with fewer rows, stores a box there, and adds it once more further on.
__global__ void store(const CUtensorMap *original, CUtensorMap *changed, int *tensor) {
  __shared__ __align__(128) CUtensorMap map;
  __shared__ __align__(128) int box[32];
  box[threadIdx.x] = threadIdx.x + 1;
  if (threadIdx.x == 0) {
    map = *original;
    ASM("tensormap.replace.tile.global_address.shared::cta.b1024.b64 [%0], %1;"
        "tensormap.replace.tile.global_dim.shared::cta.b1024.b32 [%0], 1, 5;", SHARED(&map), "l"(tensor));
  }
  __syncwarp();
  ASM("tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [%0], [%1], 128;"
      "fence.proxy.tensormap::generic.acquire.gpu [%0], 128; fence.proxy.async;", "l"(changed), SHARED(&map));
  __syncwarp();
  if (threadIdx.x != 0) return;
  ASM("cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {0, 0}], [%1];", "l"(changed), SHARED(box));
  finish_stores();
  ASM("cp.reduce.async.bulk.tensor.2d.global.shared::cta.add.tile.bulk_group [%0, {8, 2}], [%1];", "l"(changed), SHARED(box));
  finish_stores();
}

// Each block of four gets a multicast from the first, and three more values from the one before it.
__global__ void __cluster_dims__(4) exchange(const int *in, int *out, __half *halves, int *least) {
  __shared__ __align__(16) int got[12], own[4];
  __shared__ __align__(16) __half ones[8];
  __shared__ Barrier full;
  const unsigned rank = blockIdx.x % 4, next = (rank + 1) % 4;
  if (threadIdx.x >= 40) return; // the cluster's barrier does not wait for these
  if (threadIdx.x == 0) {
    full.init(2);
    got[10] = 1000;
    for (int i = 0; i < 4; i++) own[i] = -int(blockIdx.x) * i;
    for (__half &one : ones) one = 1;
    ASM("fence.proxy.async;", );
  }
  sync_cluster();
  if (threadIdx.x == 0) {
    const unsigned there = in_block(got, next), barrier = in_block(&full, next);
    full.expect(16 + 16 + 8 + 4);
    if (rank == 0)
      ASM("cp.async.bulk.shared::cluster.global" COMPLETE ".multicast::cluster [%0], [%1], 16, [%2], %3;",
          SHARED(got), "l"(in + blockIdx.x), SHARED(&full), "h"(short(15)));
    ASM("cp.async.bulk.shared::cluster.shared::cta" COMPLETE " [%0+16], [%1], 16, [%2];", "r"(there), SHARED(own), "r"(barrier));
    ASM("st.async.weak.shared::cluster" COMPLETE ".v2.b32 [%0+32], {%2, 7}, [%1];"
        "red.async.relaxed.cluster.shared::cluster" COMPLETE ".add.u32 [%0+40], %2, [%1];", "r"(there), "r"(barrier), "r"(rank));
    ASM("{ .reg .b32 owner; getctarank.shared::cluster.u32 owner, %0; st.shared::cluster.b32 [%0+44], owner; }"
        "mbarrier.arrive.release.cluster.shared::cluster.b64 _, [%1];", "r"(there), "r"(barrier));
    ASM("cp.reduce.async.bulk.global.shared::cta.bulk_group.add.noftz.f16 [%0], [%1], 16;", "l"(halves), SHARED(ones));
    ASM("cp.reduce.async.bulk.global.shared::cta.bulk_group.min.s32 [%0], [%1], 16;", "l"(least), SHARED(own));
    finish_stores();
  }
  full.wait(0);
  if (threadIdx.x < 12) out[12 * blockIdx.x + threadIdx.x] = got[threadIdx.x];
  sync_cluster();
}

struct Request {
  CUtensorMapDataType type = CU_TENSOR_MAP_DATA_TYPE_INT32;
  unsigned rank = 4;
  int *tensor;
  cuuint64_t sizes[4] = {C, W, H, IMAGES}, strides[3] = {4 * C, 4 * C * W, 4 * C * W * H};
  cuuint32_t box[4] = {8, 4, 5, 2}, steps[4] = {1, 1, 2, 1};
  CUtensorMapSwizzle swizzle = CU_TENSOR_MAP_SWIZZLE_NONE;
  CUtensorMapFloatOOBfill fill = CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE;

  CUresult encode(CUtensorMap *map) const {
    return cuTensorMapEncodeTiled(map, type, rank, tensor, sizes, strides, box, steps, CU_TENSOR_MAP_INTERLEAVE_NONE, swizzle,
                                  CU_TENSOR_MAP_L2_PROMOTION_NONE, fill);
  }
};

int main() {
  int *tensor = managed<int>(ELEMENTS), *out = managed<int>(BOX);
  for (int i = 0; i < ELEMENTS; i++) tensor[i] = i + 1;
  Request r;
  r.tensor = tensor;
  CUtensorMap map;
  MUST(r.encode(&map));
  load<<<1, 64>>>(map, {8, -1, 2, 1}, 8 * 4 * 3 * 2 * 4, false, out);
  compare("tile", out, 192, [](int i) { return element(8 + i % 8, i / 8 % 4 - 1, 2 + i / 32 % 3 * 2, 1 + i / 96); });

  Request wide = r;
  wide.type = CU_TENSOR_MAP_DATA_TYPE_FLOAT32;
  wide.fill = CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA;
  wide.box[3] = 1;
  for (int chunks = 2; chunks <= 8; chunks *= 2) {
    wide.box[0] = 4 * chunks;
    wide.swizzle = CUtensorMapSwizzle(wide.swizzle + 1);
    MUST(wide.encode(&map));
    load<<<1, 64>>>(map, {-4, 0, 0, 2}, 12 * 16 * chunks, false, out);
    compare("swizzled", out, 48 * chunks, [=](int i) {
      const int plain = i ^ i / 32 % chunks * 4, row = plain / (4 * chunks);
      return element(plain % (4 * chunks) - 4, row % 4, row / 4 * 2, 2, 0x7ff77ff7);
    });
  }

  // A filter of 3 by 3 with a padding of 1 takes every other row, so it has 5 by 3 places in an image.
  const int corner[] = {-1, -1};
  MUST(cuTensorMapEncodeIm2col(&map, r.type, 4, tensor, r.sizes, r.strides, corner, corner, 4, 32, r.steps, CU_TENSOR_MAP_INTERLEAVE_NONE,
                               r.swizzle, CU_TENSOR_MAP_L2_PROMOTION_NONE, r.fill));
  load<<<1, 64>>>(map, {4, 1, 1, 1}, 32 * 16, true, out);
  compare("im2col", out, 128, [](int i) {
    const int place = 15 + 5 + 2 + i / 4;
    return element(4 + i % 4, place % 5 - 1 + 2, place / 5 % 3 * 2 - 1 + 1, place / 15);
  });

  Request flat = r;
  flat.rank = 2;
  flat.sizes[1] = 100;
  CUtensorMap *maps = managed<CUtensorMap>(2);
  MUST(flat.encode(maps));
  MUST(cudaMemset(out, 0, 4 * BOX));
  store<<<1, 32>>>(maps, maps + 1, out);
  compare("stores", out, 8 * C, [](int i) {
    const int x = i % C, y = i / C;
    return x < 8 ? (y < 4) * (8 * y + x + 1) : (y >= 2 && y < 5) * (8 * (y - 2) + x - 7);
  });

  __half *halves = managed<__half>(8);
  int *least = managed<int>(4);
  exchange<<<8, 64>>>(tensor, out, halves, least);
  compare("cluster", out, 96, [](int i) {
    const int first = i / 48 * 4, rank = i / 12 % 4, before = (rank + 3) % 4, j = i % 12;
    return j < 4 ? first + j + 1 : j < 8 ? -(first + before) * (j - 4) : j == 8 ? before : j == 9 ? 7 : j == 10 ? 1000 + before : rank;
  });
  compare("sums", (short *)halves, 8, [](int) { return 0x4800; });
  compare("least", least, 4, [](int i) { return -7 * i; });

#define REFUSED(change) do { Request bad = r; bad.change; printf("%s: %d\n", #change, bad.encode(&map)); } while (0)
  REFUSED(rank = 0);
  REFUSED(tensor++);
  REFUSED(strides[1] += 8);
  REFUSED(box[0] = 3);
  REFUSED(box[2] = 257);
  REFUSED(steps[1] = 9);
  REFUSED(fill = wide.fill);
  REFUSED(box[0] = 12; bad.swizzle = CU_TENSOR_MAP_SWIZZLE_32B);
  printf("moved: %d %d\n", cuTensorMapReplaceAddress(maps, tensor + 4), cuTensorMapReplaceAddress(maps, tensor + 2));
}
