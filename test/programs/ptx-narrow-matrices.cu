// Blackwell's matrices of narrow floats: scales for blocks of a row, and the loads and stores of bytes.
// GPUs: sm_120a
#include "Inputs/matrices.h"
#include "Inputs/report.h"

struct Lane {
  unsigned a[4], b[2], left_scales, right_scales;
  float sums[4];
};

#define PRODUCT(name, instruction, selectors) \
  __global__ void name(Lane *lanes) { \
    Lane &l = lanes[threadIdx.x]; \
    asm volatile("mma.sync.aligned." instruction " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%12, %12, %12, %12}" selectors ";" \
                 : "=f"(l.sums[0]), "=f"(l.sums[1]), "=f"(l.sums[2]), "=f"(l.sums[3]) \
                 : "r"(l.a[0]), "r"(l.a[1]), "r"(l.a[2]), "r"(l.a[3]), "r"(l.b[0]), "r"(l.b[1]), "r"(l.left_scales), "r"(l.right_scales), "f"(0.0f)); \
  }

PRODUCT(in_bytes, "m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e3m2.f32", "")
PRODUCT(scaled, "m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0", ", %10, {2, 1}, %11, {0, 3}")

static unsigned as_e2m1(int n) { return (n < 0) << 3 | "\0\2\4\5"[abs(n)]; }
const Element E2M1 = {4, -3, 7, as_e2m1}, PADDED_E2M1 = {8, -3, 7, [](int n) { return as_e2m1(n) << 2; }},
              E3M2 = {8, -3, 7, [](int n) -> unsigned { return (n < 0) << 5 | "\0\14\20\22"[abs(n)]; }};

static int exponent(int line, int half) { return (line + line / 8 + half) % 3; }

static void test(const char *name, void (*kernel)(Lane *), Element a, Element b, bool is_scaled) {
  const int k = 256 / a.bits;
  Lane *lanes = managed<Lane>(32);
  auto scales = [](int line) { return (127 + exponent(line, 0)) | (127 + exponent(line, 1)) << 8; };
  for (int i = 0; i < 32; i++) {
    deal(lanes[i].a, i, a, 16, k, 32 / a.bits, [=](int row, int j) { return entry(a, row, j); });
    deal(lanes[i].b, i, b, 8, k, 32 / b.bits, [=](int column, int j) { return entry(b, j, column); });
    if (i % 4 >= 2) lanes[i].left_scales = scales(i / 4 + i % 2 * 8) << 16;
    if (i % 4 == 3) lanes[i].right_scales = scales(i / 4);
  }
  kernel<<<1, 32>>>(lanes);
  finish();
  float sums[16 * 8];
  for (int i = 0; i < 128; i++) sums[i] = lanes[i / 8 % 8 * 4 + i % 8 / 2].sums[i / 64 * 2 + i % 2];
  compare(name, sums, 128, [=](int i) {
    int sum = 0;
    for (int j = 0; j < k; j++)
      sum += entry(a, i / 8, j) * entry(b, j, i % 8) * (is_scaled ? 1 << exponent(i / 8, j / 32) << exponent(i % 8, j / 32) : 1);
    return sum;
  });
}

// Each byte of the source holds its own index.
__global__ void moves(unsigned *loaded, unsigned char *stored) {
  __shared__ __align__(16) unsigned char from[16][16], to[8][16];
  const unsigned lane = threadIdx.x;
  for (int i = lane; i < 256; i += 32) from[i / 16][i % 16] = i;
  __syncwarp();
  asm volatile("ldmatrix.sync.aligned.m16n16.x1.trans.b8 {%0, %1}, [%3];"
               "ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32 {%2}, [%3];"
               "stmatrix.sync.aligned.m16n8.x1.trans.b8 [%4], {%5};"
               : "=r"(loaded[lane]), "=r"(loaded[32 + lane]), "=r"(loaded[64 + lane])
               : "l"(from[lane % 16]), "l"(to[lane % 8]), "r"(0x03020100 + lane * 0x04040404) : "memory");
  __syncwarp();
  for (int i = lane; i < 128; i += 32) stored[i] = to[i / 16][i % 16];
}

int main() {
  test("in bytes", in_bytes, PADDED_E2M1, E3M2, false);
  test("scaled", scaled, E2M1, E2M1, true);
  unsigned char *loaded = managed<unsigned char>(3 * 128), *stored = managed<unsigned char>(128);
  moves<<<1, 32>>>((unsigned *)loaded, stored);
  compare("transposed", loaded, 256, [](int i) { return i % 16 * 16 + i / 16; });
  compare("widened", loaded + 256, 128, [](int i) {
    const int byte = i / 16 * 16 + i % 16 * 6 / 8;
    return (byte | (byte + 1) << 8) >> i % 16 * 6 % 8 & 63;
  });
  compare("stored", stored, 128, [](int i) { return (i % 8 * 4 + i / 32) * 4 + i / 8 % 2 * 2 + i / 16 % 2; });
}
