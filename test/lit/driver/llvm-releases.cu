// Each release of LLVM gets what it understands: none may drop a kernel's limits, or an atomic's order or scope.
// REQUIRES: older-llvm, ptxas, libdevice, lld, libstdc++

// DEFINE: %{llvm} =
// DEFINE: %{check} = \
// DEFINE:   %gocc --llvm-path=%{llvm} --backend=llvm --cuda-device-only --offload-arch=sm_90 -O2 -S %s -o k.ptx 2>&1 | not grep . && \
// DEFINE:   FileCheck %s --input-file=k.ptx && ptxas -arch=sm_90 k.ptx -o k.cubin && \
// DEFINE:   %gocc --llvm-path=%{llvm} -x hip --cuda-device-only --offload-arch=gfx90a -O2 -S %s -o - 2>&1 | \
// DEFINE:     FileCheck %s --check-prefix=AMD --implicit-check-not=warning --implicit-check-not="not a recognized" && \
// DEFINE:   %gocc run --llvm-path=%{llvm} --offload-arch=sm_90 %s | FileCheck %s --check-prefix=CPU

// REDEFINE: %{llvm} = %older_llvm-18
// RUN: %{check}
// REDEFINE: %{llvm} = %older_llvm-19
// RUN: %{check}
// REDEFINE: %{llvm} = %older_llvm-20
// RUN: %{check}
// REDEFINE: %{llvm} = %older_llvm-21
// RUN: %{check}

// The release is found on PATH, or in ROCm, unless it is named.
// RUN: env PATH=%older_llvm-19/bin %gocc --backend=llvm --cuda-device-only --offload-arch=sm_90 -S -nogpulib %s -o - \
// RUN:   | FileCheck %s --check-prefix=FOUND
// FOUND: .version 8.5
// RUN: mkdir rocm && ln -s %older_llvm-20 rocm/llvm
// RUN: env PATH=%older_llvm-18/bin %gocc --rocm-path=rocm -x hip --cuda-device-only --offload-arch=gfx950 \
// RUN:   -S -nogpulib %s -o - | FileCheck %s --check-prefix=AMD
// RUN: not %gocc --llvm-path=%older_llvm-19 --llvm-version=20 --cuda-device-only -S %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NAMED
// NAMED: cannot find '{{.*}}' of LLVM 20 in {{.*}} is of LLVM 19

// What a release lacks is an error.
// RUN: not %gocc --llvm-version=19 --cuda-device-only --offload-arch=sm_100 -S -emit-llvm %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CHIP
// CHIP: LLVM 19 does not know the GPU architecture 'sm_100'
// RUN: not %gocc --llvm-version=18 --cuda-device-only --offload-arch=sm_90 -DNEWER -S -emit-llvm %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LACKS

// RUN: for release in 19 20 21; do %gocc --llvm-path=%older_llvm-$release --backend=llvm --cuda-device-only \
// RUN:   --offload-arch=sm_90 -O2 -DNEWER -S -nogpulib %s -o - | FileCheck %s --check-prefix=IN-PLACE || exit 1; done

#include <cstdio>

// CHECK-LABEL: .entry count(
// CHECK: .maxntid 128
// CHECK: bar.sync
// CHECK: bar.red.popc
// CHECK: atom.sys.cas.b32
// CHECK: atom.sys.add.u32
// CHECK: {{membar.sys|st.release.sys}}
// AMD-LABEL: count:
// AMD: s_barrier
// AMD: .max_flat_workgroup_size: 128
extern "C" __global__ void __launch_bounds__(128) count(int *out) {
  __shared__ int squares[64];
  int own[4] = {1, 2, 3, 4};
  squares[threadIdx.x] = threadIdx.x * threadIdx.x;
  __syncthreads();
  const int even = __syncthreads_count(squares[63 - threadIdx.x] % 2 == 0);
  atomicCAS_system(out, 0, even);
  atomicAdd_system(out + 1, own[threadIdx.x % 4]);
  __atomic_store_n(out + 2, 7, __ATOMIC_RELEASE);
}

#ifdef NEWER
struct Table {
  int values[8];
};
// IN-PLACE-LABEL: .entry pick(
// IN-PLACE-NOT: .local
// IN-PLACE: ret;
// LACKS: :[[@LINE+1]]:{{.*}} error: __grid_constant__ needs sm_70 or later, and LLVM 19 or later
extern "C" __global__ void pick(const __grid_constant__ Table table, int *out) {
  asm volatile("prefetch.tensormap [%0];" ::"l"(&table));
  // LACKS: :[[@LINE+1]]:{{.*}} error: '__nvvm_nanosleep' is not available in LLVM 18
  __nvvm_nanosleep(*out);
}
#endif

#ifndef __HIP__
// CPU: 32 160 7 caught
int main() {
  int *out;
  cudaMallocManaged(&out, 3 * sizeof(int));
  cudaMemset(out, 0, 3 * sizeof(int));
  count<<<1, 64>>>(out);
  cudaDeviceSynchronize();
  try {
    throw out[2];
  } catch (int last) {
    printf("%d %d %d caught\n", out[0], out[1], last);
  }
}
#endif
