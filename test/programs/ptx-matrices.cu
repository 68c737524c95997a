// mma, ldmatrix and their kin. The host deals each matrix out to the lanes as PTX's figures show it.
// GPUs: sm_90
#include <string.h>

#include "Inputs/matrices.h"
#include "Inputs/report.h"

// What one lane holds of the two factors and of the sum.
struct Lane {
  unsigned a[4], b[4], c[4], metadata;
};

#define PRODUCT(name, instruction, operands) \
  __global__ void name(Lane *lanes) { \
    Lane &l = lanes[threadIdx.x]; \
    asm volatile("mma" instruction " " operands ";" : "+r"(l.c[0]), "+r"(l.c[1]), "+r"(l.c[2]), "+r"(l.c[3]) \
                 : "r"(l.a[0]), "r"(l.a[1]), "r"(l.a[2]), "r"(l.a[3]), "r"(l.b[0]), "r"(l.b[1]), "r"(l.b[2]), "r"(l.b[3]), \
                   "r"(l.metadata)); \
  }
#define WHOLE "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3}"

PRODUCT(halves, ".sync.aligned.m16n8k8.row.col.f16.f16.f16.f16", "{%0, %1}, {%4, %5}, {%8}, {%0, %1}")
PRODUCT(brains, ".sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32", WHOLE)
PRODUCT(tensor_floats, ".sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32", WHOLE)
PRODUCT(tiny_floats, ".sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32", WHOLE)
PRODUCT(bytes, ".sync.aligned.m16n8k32.row.col.s32.s8.u8.s32", WHOLE)
PRODUCT(nibbles, ".sync.aligned.m8n8k32.row.col.s32.u4.s4.s32", "{%0, %1}, {%4}, {%8}, {%0, %1}")
PRODUCT(bits, ".sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc", WHOLE)
#define SPARSE "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9, %10, %11}, {%0, %1, %2, %3}, %12, "
#define SHORT_SPARSE "{%0, %1, %2, %3}, {%4, %5}, {%8, %9}, {%0, %1, %2, %3}, %12, "
PRODUCT(sparse_halves, ".sp.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32", SHORT_SPARSE "3")
PRODUCT(sparse_floats, ".sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.tf32.tf32.f32", SPARSE "1")
PRODUCT(sparse_bytes, ".sp.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32", SHORT_SPARSE "1")
PRODUCT(sparse_nibbles, ".sp.sync.aligned.m16n8k128.row.col.s32.u4.s4.s32", SPARSE "0")

// For a sparse product, the metadata starts at one of each four lanes.
static void test(const char *name, void (*kernel)(Lane *), int m, int k, Element a, Element b, Element c, int first_lane = -1) {
  const Sparsity sparsity = {a.bits};
  const int stored = first_lane < 0 ? k : k / 2;
  Lane *lanes = managed<Lane>(32);
  for (int i = 0; i < 32; i++) {
    if (i % 4 >= first_lane) lanes[i].metadata = sparsity.word(i / 4, i % 4 - first_lane);
    deal(lanes[i].a, i, a, m, stored, 32 / a.bits, [=](int row, int j) { return entry(a, row, j); });
    deal(lanes[i].b, i, b, 8, k, 32 / b.bits, [=](int column, int j) { return entry(b, j, column); });
    deal(lanes[i].c, i, c, m, 8, 2, [=](int row, int column) { return entry(c, row, column); });
  }
  void *arguments[] = {&lanes};
  MUST(cudaLaunchKernel((void *)kernel, 1, 32, arguments));
  finish();
  int wrong = 0;
  for (int i = 0; i < 32; i++) {
    unsigned want[4] = {};
    deal(want, i, c, m, 8, 2, [=](int row, int column) {
      int sum = entry(c, row, column);
      for (int j = 0; j < stored; j++) sum += entry(a, row, j) * entry(b, stored < k ? sparsity.column(row, j) : j, column);
      return sum;
    });
    wrong += memcmp(want, lanes[i].c, sizeof want) != 0;
  }
  printf("%s: %d wrong\n", name, wrong);
}

// The lanes hold one element of each factor.
__global__ void doubles(double *out) {
  const double a = threadIdx.x, b = 100 - threadIdx.x;
  asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {0.5, 0.5};"
               : "=d"(out[2 * threadIdx.x]), "=d"(out[2 * threadIdx.x + 1]) : "d"(a), "d"(b));
}

// Each of two matrices is transposed three times, and they change places.
__global__ void moves(unsigned short *out) {
  __shared__ __align__(16) unsigned short from[16][8], to[16][8];
  for (int i = threadIdx.x; i < 128; i += 32) from[i / 8][i % 8] = i;
  __syncwarp();
  asm volatile("{ .reg .b32 x, y; ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {x, y}, [%0];"
               "movmatrix.sync.aligned.m8n8.trans.b16 x, x; movmatrix.sync.aligned.m8n8.trans.b16 y, y;"
               "stmatrix.sync.aligned.m8n8.x2.trans.b16 [%1], {y, x}; }"
               ::"r"((unsigned)__cvta_generic_to_shared(from[threadIdx.x % 16])), "l"(to[threadIdx.x % 16]) : "memory");
  __syncwarp();
  for (int i = threadIdx.x; i < 128; i += 32) out[i] = to[i / 8][i % 8];
}

// The four products differ, since the factors follow from the lanes' numbers.
__global__ void quads(float *out) {
  const unsigned lane = threadIdx.x;
  const __half2 x[] = {{float(lane), 1}, {2, 3}}, y[] = {{1, float(lane)}, {-1, 2}};
  const unsigned *a = (const unsigned *)x, *b = (const unsigned *)y;
  float *d = out + 8 * lane;
  asm volatile("mma.sync.aligned.m8n8k4.row.row.f32.f16.f16.f16 {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9}, {%10, %11}, {%8, %9, %10, %11};"
               : "=f"(d[0]), "=f"(d[1]), "=f"(d[2]), "=f"(d[3]), "=f"(d[4]), "=f"(d[5]), "=f"(d[6]), "=f"(d[7])
               : "r"(a[0]), "r"(a[1]), "r"(b[0]), "r"(b[1]));
}

static int quad_result(int n) {
  const int lane = n / 8, i = n % 8, first = lane & 12, row = (lane & 1) + (i & 2) + lane / 16 * 4, column = (i & 5) + (lane & 2);
  auto held = [](int lane, int i) { return (const int[]){lane, 1, 2, 3, 1, lane, -1, 2}[i]; };
  const int lane_of_row = first + row / 4 * 16 + row % 4;
  int sum = held(lane_of_row, column);
  for (int j = 0; j < 4; j++) sum += held(lane_of_row, j) * held(first + column / 4 * 16 + j, 4 + column % 4);
  return sum;
}

// The left factor has 32 rows of 16, and the right one 8 columns, with the strides that are implied.
__global__ void fragments(const __half *a, const __half *b, float *sums) {
  asm volatile("{ .reg .b32 a<8>, b<8>; .reg .f32 c<8>;"
               "wmma.load.a.sync.aligned.row.m32n8k16.global.f16 {a0, a1, a2, a3, a4, a5, a6, a7}, [%0];"
               "wmma.load.b.sync.aligned.col.m32n8k16.f16 {b0, b1, b2, b3, b4, b5, b6, b7}, [%1];"
               "wmma.load.c.sync.aligned.col.m32n8k16.f32 {c0, c1, c2, c3, c4, c5, c6, c7}, [%2];"
               "wmma.mma.sync.aligned.row.col.m32n8k16.f32.f32 {c0, c1, c2, c3, c4, c5, c6, c7},"
               "  {a0, a1, a2, a3, a4, a5, a6, a7}, {b0, b1, b2, b3, b4, b5, b6, b7}, {c0, c1, c2, c3, c4, c5, c6, c7};"
               "wmma.store.d.sync.aligned.row.m32n8k16.f32 [%2], {c0, c1, c2, c3, c4, c5, c6, c7}, 8; }"
               ::"l"(a), "l"(b), "l"(sums) : "memory");
}

int main() {
  test("f16", halves, 16, 8, F16, F16, F16);
  test("bf16", brains, 16, 16, BF16, BF16, F32);
  test("tf32", tensor_floats, 16, 8, F32, F32, F32);
  test("fp8", tiny_floats, 16, 32, E4M3, E5M2, F32);
  test("bytes", bytes, 16, 32, S8, U8, S32);
  test("nibbles", nibbles, 8, 32, U4, S4, S32);
  test("bits", bits, 16, 256, B1, B1, S32);
  test("sparse f16", sparse_halves, 16, 16, F16, F16, F32, 3);
  test("sparse tf32", sparse_floats, 16, 16, F32, F32, F32, 2);
  test("sparse bytes", sparse_bytes, 16, 32, S8, U8, S32, 2);
  test("sparse nibbles", sparse_nibbles, 16, 128, U4, S4, S32, 0);

  float *floats = managed<float>(256);
  quads<<<1, 32>>>(floats);
  compare("m8n8k4", floats, 256, quad_result);
  __half *factors = managed<__half>(40 * 16);
  for (int i = 0; i < 40 * 16; i++) factors[i] = entry(F16, i / 16, i % 16);
  for (int i = 0; i < 256; i++) floats[i] = i;
  fragments<<<1, 32>>>(factors, factors + 32 * 16, floats);
  compare("wmma", floats, 256, [](int i) {
    int sum = i % 8 * 32 + i / 8;
    for (int j = 0; j < 16; j++) sum += entry(F16, i / 8, j) * entry(F16, 32 + i % 8, j);
    return sum;
  });

  double *sums = managed<double>(64);
  doubles<<<1, 32>>>(sums);
  compare("f64", sums, 64, [](int i) {
    double sum = 0.5;
    for (int j = 0; j < 4; j++) sum += (i / 8 * 4 + j) * (100 - (i % 8 * 4 + j));
    return sum;
  });
  unsigned short *moved = managed<unsigned short>(128);
  moves<<<1, 32>>>(moved);
  compare("moves", moved, 128, [](int i) { return (i & 64 ^ 64) + i % 8 * 8 + i / 8 % 8; });
}
