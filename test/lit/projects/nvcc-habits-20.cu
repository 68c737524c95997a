// What kernels that were written against nvcc's C++20 take for granted.
// REQUIRES: libstdc++
// RUN: %gocc -std=c++20 -arch=sm_90a -fsyntax-only %s 2>&1 | FileCheck %s
// RUN: %gocc -std=c++20 -arch=sm_90a -fsyntax-only -diag-suppress 2361 %s 2>&1 | FileCheck %s --allow-empty --check-prefix=QUIET
// RUN: not %gocc -std=c++20 --offload-arch=sm_90a -fsyntax-only %s 2>&1 | FileCheck %s --check-prefix=CLANG
// QUIET-NOT: warning

#include <cooperative_groups.h>

struct Tile { int row, column; };

// CHECK: :[[@LINE+2]]:{{.*}} warning: non-constant-expression cannot be narrowed
// CLANG: :[[@LINE+1]]:{{.*}} error: non-constant-expression cannot be narrowed
__global__ void place(Tile *tile) { *tile = {blockIdx.x, 0}; }

// The vendor's cooperative_groups.h includes <chrono>.
auto started = std::chrono::steady_clock::now();
