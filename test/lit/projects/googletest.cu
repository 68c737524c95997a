// REQUIRES: llc, opt, libstdc++, gtest
// RUN: not %gocc run -O0 %s -lgtest_main -lgtest | FileCheck %s
//
// GoogleTest's assertions about exceptions work beside kernels, with the library that the system's compiler built.
#include <gtest/gtest.h>
#include <stdexcept>

__global__ void square(int *p) { *p *= *p; }

static int squared(int n) {
  struct Managed {
    int *p;
    Managed() { cudaMallocManaged(&p, sizeof *p); }
    ~Managed() { cudaFree(p); }
  } memory;
  *memory.p = n;
  square<<<1, 1>>>(memory.p);
  cudaDeviceSynchronize();
  if (*memory.p > 100) throw std::out_of_range("too large");
  return *memory.p;
}

// CHECK: [ OK ] Square.Throws
TEST(Square, Throws) {
  EXPECT_EQ(squared(3), 9);
  EXPECT_NO_THROW(squared(10));
  EXPECT_THROW(squared(11), std::logic_error);
}

// CHECK: it throws std::out_of_range with description "too large"
// CHECK: C++ exception with description "too large" thrown in the test body
// CHECK: [ FAILED ] Square.IsReported
TEST(Square, IsReported) {
  EXPECT_THROW(squared(11), std::bad_alloc);
  squared(12);
}
