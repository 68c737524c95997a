// Runs instructions of PTX on every triple of some inputs, and holds the results against what the host works out.
//
// The file that includes this defines INPUTS, and CASES(X) as a list of X(instructions, expected result). Both have
// the inputs as x, y and z, their low words as a, b and c, and their low halves as h, i and j. The instructions write
// one of w, d and k, which are as wide as those, and may use the predicates p and q.
#include <stdint.h>
#include <stdio.h>

typedef uint64_t u64;
typedef uint32_t u32;
typedef int64_t s64;
typedef int32_t s32;

// Stands for a result that is left open.
constexpr u64 ANY = 0xa5a5a5a5a5a5a5a5;

constexpr u64 inputs[] = {INPUTS};
constexpr int COUNT = sizeof inputs / sizeof *inputs, TRIPLES = COUNT * COUNT * COUNT;
__device__ const u64 device_inputs[] = {INPUTS};

#define ON_DEVICE(text, ...) \
  asm("{ .reg .b64 x, y, z, w, t; .reg .b32 a, b, c, d; .reg .b16 h, i, j, k; .reg .pred p, q;" \
      "mov.b64 x, %1; mov.b64 y, %2; mov.b64 z, %3; mov.b64 w, 0; mov.b32 d, 0; mov.b16 k, 0;" \
      "mov.b64 {a, _}, x; mov.b64 {b, _}, y; mov.b64 {c, _}, z;" \
      "cvt.u16.u32 h, a; cvt.u16.u32 i, b; cvt.u16.u32 j, c;" text \
      "; cvt.u64.u32 t, d; or.b64 w, w, t; cvt.u64.u16 t, k; or.b64 %0, w, t; }" \
      : "=l"(*out++) : "l"(x), "l"(y), "l"(z));
#define ON_HOST(text, ...) *out++ = (__VA_ARGS__);
#define TEXT(text, ...) text,

const char *const texts[] = {CASES(TEXT)};
constexpr int CASE_COUNT = sizeof texts / sizeof *texts;

__global__ void compute(u64 *out) {
  const u64 x = device_inputs[blockIdx.x], y = device_inputs[blockIdx.y], z = device_inputs[threadIdx.x];
  out += ((blockIdx.x * COUNT + blockIdx.y) * COUNT + threadIdx.x) * CASE_COUNT;
  CASES(ON_DEVICE)
}

static void expect(u64 *out, u64 x, u64 y, u64 z) {
  const u32 a = x, b = y, c = z;
  const uint16_t h = x, i = y, j = z;
  CASES(ON_HOST)
}

int main() {
  u64 *got;
  cudaMallocManaged(&got, sizeof(u64[TRIPLES][CASE_COUNT]));
  compute<<<dim3(COUNT, COUNT), COUNT>>>(got);
  if (cudaDeviceSynchronize() != cudaSuccess) return 1;
  bool is_wrong[CASE_COUNT] = {};
  int right = CASE_COUNT;
  for (int n = 0; n < TRIPLES; n++, got += CASE_COUNT) {
    const u64 x = inputs[n / COUNT / COUNT], y = inputs[n / COUNT % COUNT], z = inputs[n % COUNT];
    u64 want[CASE_COUNT];
    expect(want, x, y, z);
    for (int i = 0; i < CASE_COUNT; i++) {
      if (got[i] == want[i] || want[i] == ANY || is_wrong[i]) continue;
      printf("%s of %lx, %lx, %lx gives %lx, not %lx\n", texts[i], x, y, z, got[i], want[i]);
      is_wrong[i] = true;
      right--;
    }
  }
  printf("%d of %d right\n", right, CASE_COUNT);
}
