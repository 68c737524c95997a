// A nested namespace of the built-in headers is found even if nothing in it has been used yet.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | FileCheck %s
#include <mma.h>

namespace narrow = nvcuda::wmma::experimental::precision;

// CHECK: define {{.*}} @_Z1kPN6nvcuda4wmma12experimental9precision2s4EPNS0_9precision4tf32E(
__global__ void k(narrow::s4 *, nvcuda::wmma::precision::tf32 *) {}
