// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpuinc -nogpulib -O0 -std=c++17 -S -emit-llvm %s -o - \
// RUN:   | llc -mcpu=sm_80 \
// RUN:   | FileCheck %s
// RUN: not %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpuinc -nogpulib -O0 -std=c++17 -DRUNTIME -S -emit-llvm %s -o - 2>&1 \
// RUN:   | FileCheck %s --check-prefix=RUNTIME --implicit-check-not='{{Stack dump|panic:|goroutine }}'
// REQUIRES: llc

// An "n" operand is folded by the frontend even at -O0, also when it is a static
// member named through a parameter. A run-time value is an error.

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))

template <int K> struct Tag { static constexpr int id = K; };

template <int K> __device__ void arrive(Tag<K> t) {
  // CHECK-DAG: bar.sync 5;
  __asm__ volatile("bar.sync %0;" : : "n"(t.id) : "memory");
  // CHECK-DAG: bar.arrive 6, 160;
  __asm__ volatile("bar.arrive %0, %1;" : : "n"(K + 1), "n"(K * 32) : "memory");
}

extern "C" __global__ void stage(int which) {
  arrive(Tag<5>());
#ifdef RUNTIME
  // RUNTIME: 03-asm-immediate.cu:[[@LINE+1]]:{{.*}}error:
  __asm__ volatile("bar.sync %0;" : : "n"(which) : "memory");
#endif
}
