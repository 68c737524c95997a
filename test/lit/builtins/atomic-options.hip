// DEFINE: %{hip} = %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpuinc -nogpulib -S -emit-llvm %s -o -
// DEFINE: %{check} = FileCheck %s -DFINE='!amdgpu.no.fine.grained.memory' -DREMOTE='!amdgpu.no.remote.memory' -DDENORMAL='!amdgpu.ignore.denormal.mode'
// RUN: %{hip} | %{check} --check-prefixes=CHECK,PLAIN
// RUN: %{hip} -fatomic-fine-grained-memory -fatomic-remote-memory -fatomic-ignore-denormal-mode | %{check} --check-prefixes=CHECK,FLAGS
// RUN: %{hip} --llvm-version=14 -munsafe-fp-atomics | FileCheck %s --check-prefix=OLD

#define DEVICE extern "C" __attribute__((device))

// CHECK-LABEL: @options(
DEVICE void options(float *p, int *n) {
  // PLAIN: fadd {{.*}} 1.0{{.*}} align 4, [[FINE]] !{{[0-9]+}}, [[REMOTE]] !{{[0-9]+$}}
  // FLAGS: fadd {{.*}} 1.0{{.*}} align 4, [[DENORMAL]] !{{[0-9]+$}}
  // OLD: atomicrmw fadd
  __atomic_fetch_add(p, 1, 0);
  [[clang::atomic(fine_grained_memory, no_remote_memory, ignore_denormal_mode)]] {
    // CHECK: fadd {{.*}} 2.0{{.*}} align 4, [[REMOTE]] !{{[0-9]+}}, [[DENORMAL]] !{{[0-9]+$}}
    // OLD-NOT: atomicrmw
    // OLD: cmpxchg
    __atomic_fetch_add(p, 2, 0);
    [[clang::atomic(no_fine_grained_memory, no_ignore_denormal_mode)]] {
      // CHECK: fadd {{.*}} 3.0{{.*}} align 4, [[FINE]] !{{[0-9]+}}, [[REMOTE]] !{{[0-9]+$}}
      __atomic_fetch_add(p, 3, 0);
    }
    // CHECK: atomicrmw add {{.*}} align 4, !noalias.addrspace !{{[0-9]+}}, [[REMOTE]] !{{[0-9]+$}}
    __hip_atomic_fetch_add(n, 4, 0, __HIP_MEMORY_SCOPE_AGENT);
  }
  // CHECK: atomicrmw add {{.*}} seq_cst, align 4{{$}}
  __sync_fetch_and_add(n, 5);
}
// OLD: "amdgpu-unsafe-fp-atomics"="true"
