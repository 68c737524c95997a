// wgmma. The host lays each factor out in shared memory as PTX's canonical layouts say.
// GPUs: sm_90a
#include <string.h>

#include "Inputs/matrices.h"
#include "Inputs/report.h"

constexpr int N = 16, ROOM = 8192;

struct Problem {
  unsigned char memory[2][ROOM];
  unsigned long long descriptors[2]; // without the addresses
  unsigned a[128][4], c[128][8], metadata[128];
  int adds;
};

#define PRODUCT(name, instruction, operands) \
  __global__ void name(Problem *p) { \
    __shared__ __align__(1024) unsigned char left[ROOM]; \
    extern __shared__ __align__(1024) unsigned char right[]; \
    for (int i = threadIdx.x; i < ROOM; i += 128) left[i] = p->memory[0][i], right[i] = p->memory[1][i]; \
    asm volatile("fence.proxy.async;" ::: "memory"); \
    __syncthreads(); \
    auto describe = [=](int i, const void *start) { return p->descriptors[i] | ((size_t)start & 0x3ffff) >> 4; }; \
    unsigned *a = p->a[threadIdx.x], *c = p->c[threadIdx.x]; \
    asm volatile("{ .reg .pred adds; setp.ne.b32 adds, %15, 0; wgmma.fence.sync.aligned;" \
                 "wgmma.mma_async" instruction " " operands ";" \
                 "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0; }" \
                 : "+r"(c[0]), "+r"(c[1]), "+r"(c[2]), "+r"(c[3]), "+r"(c[4]), "+r"(c[5]), "+r"(c[6]), "+r"(c[7]) \
                 : "l"(describe(0, left)), "l"(describe(1, right)), "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), \
                   "r"(p->metadata[threadIdx.x]), "r"(p->adds) : "memory"); \
    /* One thread may reuse the memory once it has waited. */ \
    if (threadIdx.x == 0) memset(right, 0xff, ROOM); \
  }
#define SUMS "{%0, %1, %2, %3, %4, %5, %6, %7}, "
#define REGISTERS "{%10, %11, %12, %13}, "

PRODUCT(halves, ".sync.aligned.m64n16k16.f16.f16.f16", "{%0, %1, %2, %3}, %8, %9, adds, 1, 1, 0, 0")
PRODUCT(transposed, ".sync.aligned.m64n16k16.f32.bf16.bf16", SUMS "%8, %9, adds, -1, 1, 1, 1")
PRODUCT(tiny_floats, ".sync.aligned.m64n16k32.f32.e4m3.e5m2", SUMS REGISTERS "%9, adds, -1, -1")
PRODUCT(sparse_floats, ".sp.sync.aligned.m64n16k16.f32.tf32.tf32", SUMS REGISTERS "%9, %14, 1, adds, 1, 1")
PRODUCT(sparse_bytes, ".sp.sync.aligned.m64n16k64.s32.s8.u8", SUMS "%8, %9, %14, 0, adds")

struct Case {
  const char *name;
  void (*kernel)(Problem *);
  int k;
  Element a, b, c;
  bool is_transposed;
  int first_lane; // with the metadata, or -1
};

// A block has 8 lines of some width. The blocks go along the lines first.
template <class Value>
static unsigned long long lay_out(unsigned char *memory, int width, Element e, int rows, int columns, bool is_transposed, Value value) {
  const int size = e.bits / 8, line_bytes = (is_transposed ? rows : columns) * size;
  const int along = 8 * width, across = along * ((line_bytes + width - 1) / width);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++) {
      const int line = is_transposed ? column : row, byte = (is_transposed ? row : column) * size;
      const int plain = line / 8 * across + byte / width * along + line % 8 * width + byte % width;
      const unsigned bits = e.encode(value(row, column));
      memcpy(memory + (plain ^ plain / 128 % (width / 16) * 16), &bits, size);
    }
  const bool is_swapped = is_transposed && width == 16;
  const unsigned long long leading = is_swapped ? across : along, stride = is_swapped ? along : across;
  return leading / 16 << 16 | stride / 16 << 32 | (width == 128 ? 1ull : width == 64 ? 2 : width == 32 ? 3 : 0) << 62;
}

static int count_wrong(const Case &c, int width) {
  Problem *p = managed<Problem>(1);
  const Sparsity sparsity = {c.a.bits};
  const int stored = c.first_lane < 0 ? c.k : c.k / 2;
  p->adds = width != 64;
  p->descriptors[0] = lay_out(p->memory[0], width, c.a, 64, stored, c.is_transposed, [&](int row, int j) { return entry(c.a, row, j); });
  p->descriptors[1] = lay_out(p->memory[1], width, c.b, N, c.k, c.is_transposed, [&](int column, int j) { return entry(c.b, j, column); });
  for (int i = 0; i < 128; i++) {
    const int top = i / 32 * 16, lane = i % 32;
    deal(p->a[i], lane, c.a, 16, stored, 32 / c.a.bits, [&](int row, int j) { return entry(c.a, top + row, j); });
    deal(p->c[i], lane, c.c, 16, N, 2, [&](int row, int column) { return entry(c.c, top + row, column); });
    if (i % 4 >= c.first_lane) p->metadata[i] = sparsity.word(top + lane / 4, i % 4 - c.first_lane);
  }
  c.kernel<<<1, 128, ROOM>>>(p);
  finish();
  int wrong = 0;
  for (int i = 0; i < 128; i++) {
    unsigned want[8] = {};
    deal(want, i % 32, c.c, 16, N, 2, [&](int row, int column) {
      row += i / 32 * 16;
      int sum = 0;
      for (int j = 0; j < stored; j++) sum += entry(c.a, row, j) * entry(c.b, stored < c.k ? sparsity.column(row, j) : j, column);
      return (c.is_transposed ? -sum : sum) + p->adds * entry(c.c, row, column);
    });
    wrong += memcmp(want, p->c[i], sizeof want) != 0;
  }
  return wrong;
}

int main() {
  const Case cases[] = {{"f16", halves, 16, F16, F16, F16, false, -1},
                        {"transposed", transposed, 16, BF16, BF16, F32, true, -1},
                        {"fp8", tiny_floats, 32, E4M3, E5M2, F32, false, -1},
                        {"sparse tf32", sparse_floats, 16, F32, F32, F32, false, 2},
                        {"sparse bytes", sparse_bytes, 64, S8, U8, S32, false, 0}};
  for (const Case &c : cases) {
    int wrong = 0;
    // A row of a sparse product's right factor is too long for the narrowest swizzle.
    for (int width = 16; width <= 128; width *= 2) wrong += width == 32 && c.first_lane >= 0 ? 0 : count_wrong(c, width);
    printf("%s: %d wrong\n", c.name, wrong);
  }
}
