// Names of the headers that nvcc includes load on first use, and the program's macros stay the same whatever it names.
// REQUIRES: libstdc++, llc
// RUN: %gocc run -Werror %s | FileCheck %s
// RUN: %gocc run -Werror -DLATER %s | FileCheck %s

// The rule names the same headers with and without compiling.
// RUN: %gocc --offload-arch=sm_80 --cuda-device-only -M -MT x %s > alone.d
// RUN: %gocc --offload-arch=sm_80 --cuda-device-only -MD -MT x -MF beside.d -S -emit-llvm %s
// RUN: cmp alone.d beside.d
// RUN: grep -q /stdio.h alone.d

// Preprocessed text has them already.
// RUN: %gocc --offload-arch=sm_80 --cuda-host-only -E -P %s -o whole.cu
// RUN: %gocc --offload-arch=sm_80 --cuda-host-only -w -fsyntax-only whole.cu

// The built-in declarations of these yield to the system's, though that is included only afterward.
template <class T> using IfFloat = std::enable_if_t<std::is_floating_point<T>::value, std::initializer_list<T>>;
constexpr int largest = std::numeric_limits<short>::max();
#include <type_traits>

#if defined _STDIO_H || defined _TIME_H || defined INT32_MAX
#error the macros of a header that was not included
#endif
#if BYTE_ORDER == BIG_ENDIAN || !defined EOF
#error these macros come with nvcc's headers
#endif

static_assert(INT32_MAX == 0x7fffffff && INT8_MIN == -128 && UINT64_MAX == SIZE_MAX && sizeof(tm) == 56);

__global__ void measure(uint32_t *size) {
#ifdef __CUDA_ARCH__
  *size = sizeof(timespec);
#endif
}

int main() {
  uint32_t *size;
  cudaMallocManaged(&size, sizeof *size);
  measure<<<1, 1>>>(size);
  cudaDeviceSynchronize();
  std::pair<int, int> pair(1, 2);
  std::swap(pair.first, pair.second);
  timespec now;
  int *spare = new (std::nothrow) int(clock_gettime(CLOCK_MONOTONIC, &now));
  // CHECK: 16 2 0 A 1
  fprintf(stdout, "%u %d %d %c %d\n", *size, std::move(pair).first, *spare, toupper('a'), std::fpclassify(0.0) == FP_ZERO);
}

#ifdef LATER
#define sin(x) __sinf(x)
#define y1 7
#include <cmath>
#include <cstdio>
#include <ctime>
#include <vector>
static_assert(y1 == 7);
#endif
