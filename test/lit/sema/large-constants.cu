// Constants that nvcc takes, which need more steps or bytes than a small limit allows.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | FileCheck %s
// RUN: %gocc --cuda-host-only -S -emit-llvm %s -o - | FileCheck %s --check-prefix=HOST

constexpr unsigned mix(int rounds) {
  unsigned x = 0;
  for (int i = 0; i < rounds; i++) {
    x += 2;
    x -= 1;
  }
  return x;
}
// CHECK: @mixed = {{.*}} i32 400000
__device__ unsigned mixed = mix(400000);

struct Cell {
  int value = 0;
};
// CHECK: @cells = {{.*}} zeroinitializer
__device__ Cell cells[100000000];

// One that is too large to hold is initialized before all others.
// HOST: @llvm.global_ctors = {{.*}} i32 1, ptr @__cxx_global_var_init
struct Huge {
  char unused[1 << 27];
  int last;
} huge = {{}, 1};
