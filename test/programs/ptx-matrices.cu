// mma, ldmatrix and their kin. The host deals each matrix out to the lanes as PTX's figures show it.
// GPUs: sm_90
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <string.h>

#include "Inputs/report.h"

// What one lane holds of the two factors and of the sum.
struct Lane {
  unsigned a[4], b[2], c[4];
};

#define PRODUCT(name, instruction, operands) \
  __global__ void name(Lane *lanes) { \
    Lane &l = lanes[threadIdx.x]; \
    asm volatile("mma.sync.aligned." instruction " " operands ";" : "+r"(l.c[0]), "+r"(l.c[1]), "+r"(l.c[2]), "+r"(l.c[3]) \
                 : "r"(l.a[0]), "r"(l.a[1]), "r"(l.a[2]), "r"(l.a[3]), "r"(l.b[0]), "r"(l.b[1])); \
  }
#define WHOLE "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3}"

PRODUCT(halves, "m16n8k8.row.col.f16.f16.f16.f16", "{%0, %1}, {%4, %5}, {%8}, {%0, %1}")
PRODUCT(brains, "m16n8k16.row.col.f32.bf16.bf16.f32", WHOLE)
PRODUCT(tensor_floats, "m16n8k8.row.col.f32.tf32.tf32.f32", WHOLE)
PRODUCT(tiny_floats, "m16n8k32.row.col.f32.e4m3.e5m2.f32", WHOLE)
PRODUCT(bytes, "m16n8k32.row.col.s32.s8.u8.s32", WHOLE)
PRODUCT(nibbles, "m8n8k32.row.col.s32.u4.s4.s32", "{%0, %1}, {%4}, {%8}, {%0, %1}")
PRODUCT(bits, "m16n8k256.row.col.s32.b1.b1.s32.and.popc", WHOLE)

// A type of element holds the integers from least on, and so many of them are used.
struct Element {
  int bits, least, count;
  unsigned (*encode)(int);
};
static unsigned as_float(int n) { return __builtin_bit_cast(unsigned, float(n)); }
static unsigned as_integer(int n) { return n; }
const Element F16 = {16, -3, 7, [](int n) -> unsigned { return __half_as_ushort(__float2half(n)); }},
              BF16 = {16, -3, 7, [](int n) { return as_float(n) >> 16; }}, F32 = {32, -3, 7, as_float},
              E4M3 = {8, -3, 7, [](int n) -> unsigned { return __nv_fp8_e4m3(float(n)).__x; }},
              E5M2 = {8, -3, 7, [](int n) -> unsigned { return __nv_fp8_e5m2(float(n)).__x; }},
              S32 = {32, -3, 7, as_integer}, S8 = {8, -128, 251, as_integer}, U8 = {8, 0, 251, as_integer},
              S4 = {4, -8, 13, as_integer}, U4 = {4, 0, 13, as_integer}, B1 = {1, 0, 2, as_integer};

static int entry(Element e, int row, int column) { return e.least + (row * 37 + column * column * 11) / 3 % e.count; }

// A lane holds a run of neighbours in a row, then the run 8 rows below, and then goes on to the right.
template <class Value> static void deal(unsigned *words, int lane, Element e, int rows, int columns, int run, Value value) {
  int filled = 0;
  for (int left = lane % 4 * run; left < columns; left += 4 * run)
    for (int row = lane / 4; row < rows; row += 8)
      for (int column = left; column < left + run; column++, filled += e.bits)
        words[filled / 32] |= (e.encode(value(row, column)) & ((1ull << e.bits) - 1)) << filled % 32;
}

static void test(const char *name, void (*kernel)(Lane *), int m, int k, Element a, Element b, Element c) {
  Lane *lanes = managed<Lane>(32);
  for (int i = 0; i < 32; i++) {
    deal(lanes[i].a, i, a, m, k, 32 / a.bits, [=](int row, int j) { return entry(a, row, j); });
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
      for (int j = 0; j < k; j++) sum += entry(a, row, j) * entry(b, j, column);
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

int main() {
  test("f16", halves, 16, 8, F16, F16, F16);
  test("bf16", brains, 16, 16, BF16, BF16, F32);
  test("tf32", tensor_floats, 16, 8, F32, F32, F32);
  test("fp8", tiny_floats, 16, 32, E4M3, E5M2, F32);
  test("bytes", bytes, 16, 32, S8, U8, S32);
  test("nibbles", nibbles, 8, 32, U4, S4, S32);
  test("bits", bits, 16, 256, B1, B1, S32);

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
