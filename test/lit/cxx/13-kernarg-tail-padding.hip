// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpuinc -nogpulib -O0 -std=c++17 -S -emit-llvm %s -o - \
// RUN:   | llc -mcpu=gfx90a \
// RUN:   | FileCheck %s
// REQUIRES: llc

// A class with reusable tail padding is often given a packed IR type. As a
// kernel argument it keeps its C++ size and alignment: offsets 0, 8 and 32.

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))

class Span {
  double lo, hi;
  char open;
public:
  __device__ double width() const { return hi - lo + open; }
};
static_assert(sizeof(Span) == 24 && alignof(Span) == 8, "");

// CHECK:      .args:
// CHECK:      .offset: 0{{$}}
// CHECK-NEXT: .size: 2{{$}}
// CHECK:      .offset: 8{{$}}
// CHECK-NEXT: .size: 24
// CHECK:      .offset: 32
// CHECK-NEXT: .size: 8
extern "C" __global__ void measure(short scale, Span s, double *out) { *out = scale * s.width(); }
