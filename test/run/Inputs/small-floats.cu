// Converts many values to each small float, and prints "format mode source input result" for TestSmallFloats.
#include <cuda_fp4.h>
#include <hip/hip_fp8.h>

extern "C" __device__ int putchar(int);

// The CPU's code calls these where a GPU has an instruction, and the JIT does not have them.
extern "C" __device__ __bf16 __truncdfbf2(double x) {
  unsigned word = __builtin_bit_cast(unsigned, (float)x) & ~0xffffu;
  double below = __builtin_fabs(__builtin_bit_cast(float, word)), step = __builtin_bit_cast(float, word & 0x7f800000) / 128;
  double middle = below + (step == 0 ? 0x1p-133 : step) / 2, size = __builtin_fabs(x);
  bool up = size > below && (size > middle || (size == middle && word & 0x10000));
  return __builtin_bit_cast(__bf16, (unsigned short)((word >> 16) + up));
}
extern "C" __device__ __bf16 __truncsfbf2(float x) { return __truncdfbf2(x); }

static __device__ void text(const char *s) {
  while (*s) putchar(*s++);
  putchar(' ');
}

static __device__ void hex(unsigned long long x, char end) {
  for (int shift = 60; shift >= 0; shift -= 4) putchar("0123456789abcdef"[x >> shift & 15]);
  putchar(end);
}

static __device__ void report(const char *format, const char *mode, const char *source, unsigned long long input, unsigned long long result) {
  text(format), text(mode), text(source), hex(input, ' '), hex(result, '\n');
}

static __device__ unsigned long long bits(double x) { return __builtin_bit_cast(unsigned long long, x); }

#define MODE(name, mode, from, source, x, input) report(#name, #mode, source, input, __##name##_as_ushort(__##from##2##name##_##mode(x)))
#define MODES(name, ...) MODE(name, rn, __VA_ARGS__), MODE(name, rz, __VA_ARGS__), MODE(name, rd, __VA_ARGS__), MODE(name, ru, __VA_ARGS__)

static __device__ void narrow(float x, double near) {
  MODES(half, float, "float", x, bits(x));
  MODES(bfloat16, float, "float", x, bits(x));
  report("half", "rn", "float", bits(near), __half_as_ushort(near));
  report("bfloat16", "rn", "float", bits(near), __bfloat16_as_ushort(near));
}

extern "C" __global__ void test() {
  const char *names[] = {"e4m3", "e5m2", "e4m3fnuz", "e5m2fnuz"};
  unsigned long long state = 1;
  for (int i = 0; i < 2000; i++) {
    state = state * 6364136223846793005 + 1442695040888963407;
    unsigned r = state >> 32;
    // Short fractions make ties, and the double lies just beside the tie.
    unsigned exponent = i % 8 ? 100 + r % 46 : r % 255, fraction = state >> 9 & 0x7fffff & ~0u << (r >> 8) % 24;
    float x = i < 2 ? __builtin_inff() * (2 * i - 1) : __builtin_bit_cast(float, (r & 0x80000000) | exponent << 23 | fraction);
    double near = x * (r & 0x10000 ? 1 + 0x1p-45 : 1 - 0x1p-45);
    narrow(x, near);
    long long integer = ((long long)(state & ~0ull << (r >> 8) % 64) >> r % 64) + i % 3 - 1;
    MODES(half, ll, "integer", integer, integer);
    MODES(bfloat16, ll, "integer", integer, integer);
    report("e2m1", "saturate", "float", bits(near), __nv_fp4_e2m1(near).__x);
    report("e2m1", "saturate", "float", bits(x), __nv_fp4x4_e2m1(make_float4(0, 0, 0, x)).__x >> 12);
    if (i < 16) report("e2m1", "widen", "code", i, bits(half(__nv_cvt_fp4_to_halfraw(i, __NV_E2M1))));
    for (int f = 0; f < 4; f++) {
      auto format = (__hip_fp8_interpretation_t)f;
      report(names[f], "rn", "float", bits(x), __hip_cvt_float_to_fp8(x, __HIP_NOSAT, format));
      report(names[f], "saturate", "float", bits(near), __hip_cvt_double_to_fp8(near, __HIP_SATFINITE, format));
      if (i < 256) report(names[f], "widen", "code", i, bits(half(__hip_cvt_fp8_to_halfraw(i, format))));
    }
  }
}
