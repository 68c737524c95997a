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

// A dependent name needs no "typename" in sizeof, unless that would make a substitution succeed.
struct Layout { using block = float[8]; };
template <class L> constexpr int bytes() { return sizeof(L::block) + alignof(L::block); }
template <class L> constexpr bool substitutes(char (*)[sizeof(L::block)]) { return true; }
template <class L> constexpr bool substitutes(...) { return false; }
static_assert(bytes<Layout>() == 36 && !substitutes<Layout>(nullptr));

// The vendor's cooperative_groups.h includes <chrono>.
auto started = std::chrono::steady_clock::now();
