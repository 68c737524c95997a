// A long double has the host's size, layout and format on a GPU too, which computes with it as a double.
// REQUIRES: llc, opt
// RUN: %gocc run -O0 %s | FileCheck --match-full-lines %s
// RUN: %gocc run --offload-arch=gfx90a %s | FileCheck --match-full-lines %s
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -nogpulib -S %s -o - | FileCheck --check-prefix=PTX %s
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a -nogpulib -S %s -o - | FileCheck --check-prefix=AMD %s
#include <float.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

struct Padded {
  char c;
  long double x;
  int n;
};
struct Only {
  long double x;
};
struct Widest {
  char c;
} __attribute__((aligned));
static_assert(sizeof(Padded) == 48 && sizeof(max_align_t) == 32 && alignof(Widest) == 16 && __BIGGEST_ALIGNMENT__ == 16);
static_assert(LDBL_MANT_DIG == 64 && 1.0L + 0x1p-60L > 1.0L);

__device__ Padded initialized = {1, 2.5L, 3};
__constant__ long double table[2];

__device__ long double second(int count, ...) {
  va_list list;
  va_start(list, count);
  va_arg(list, long double);
  long double x = va_arg(list, long double);
  va_end(list);
  return x;
}
__device__ Only twice(Only a) { return {a.x * 2}; }

// PTX: .param .align 16 .b8 parameters_param_1[16]
// AMD: .offset: 16
// AMD-NEXT: .size: 16
extern "C" __global__ void parameters(char c, long double x, Only only, Padded p, _Complex long double z, long double *out) {
  out[0] = c + x;
  out[1] = twice(only).x;
  out[2] = p.x + p.n;
  out[3] = __imag__(z * z + 1.0iL);
  out[4] = initialized.x + table[1];
  out[5] = second(2, 1.0L, -x);
  out[6] = __builtin_fabsl(-x) + 9 * __builtin_floorl(x);
  out[7] = __builtin_signbit(-x) + 2 * __builtin_isinf(x / (c - 1));
  out[7]++;
}

__global__ void convert(int n, const long double *wide, double *narrowed, const double *narrow, long double *widened) {
  for (int i = 0; i < n; i++) {
    narrowed[i] = wide[i];
    widened[i] = narrow[i];
  }
}

template <class T> T *managed(int n) {
  T *p;
  cudaMallocManaged(&p, n * sizeof(T));
  return p;
}

int main() {
  // CHECK: 2.25 7 9.5 13 6.5 -1.25 10.25 4
  long double *out = managed<long double>(8), values[] = {0, 4};
  cudaMemcpyToSymbol(table, values, sizeof values);
  parameters<<<1, 1>>>(1, 1.25L, {3.5L}, {0, 2.5L, 7}, 2.0L + 3.0iL, out);
  cudaDeviceSynchronize();
  for (int i = 0; i < 8; i++) printf(i < 7 ? "%Lg " : "%Lg\n", out[i]);

  // Both conversions give the bits that the host's do, around every edge of a double's range.
  const long double mantissas[] = {1, 1 + 0x1p-63L, 1 + 0x1p-53L, 1 + 0x1p-53L + 0x1p-63L, 1 + 0x3p-53L, 1.5L, 1.75L, 2 - 0x1p-63L};
  const int exponents[] = {-16400, -1140, -1076, -1075, -1074, -1073, -1050, -1023, -1022, 0, 1023, 1024, 16383};
  long double *wide = managed<long double>(256), *widened = managed<long double>(256);
  double *narrow = managed<double>(256), *narrowed = managed<double>(256);
  int n = 0;
  for (int sign = -1; sign <= 1; sign += 2) {
    for (long double mantissa : mantissas)
      for (int exponent : exponents) wide[n++] = sign * __builtin_ldexpl(mantissa, exponent);
    wide[n++] = sign * 0.0L;
    wide[n++] = sign * __builtin_infl();
    wide[n++] = __builtin_copysignl(__builtin_nanl("0x123456789"), sign);
  }
  for (int i = 0; i < n; i++) narrow[i] = wide[i];
  convert<<<1, 1>>>(n, wide, narrowed, narrow, widened);
  cudaDeviceSynchronize();
  int wrong = 0;
  for (int i = 0; i < n; i++) {
    long double exact = narrow[i];
    wrong += memcmp(&narrowed[i], &narrow[i], 8) != 0 || memcmp(&widened[i], &exact, 10) != 0;
  }
  // CHECK-NEXT: 0 of 214 wrong
  printf("%d of %d wrong\n", wrong, n);
}
