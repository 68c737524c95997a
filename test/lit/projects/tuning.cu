// __maxnreg__ and __cluster_dims__ reach the machine code.
// REQUIRES: llc
// RUN: %gocc --cuda-device-only --offload-arch=sm_90 -S -emit-llvm %s -o - | llc -mcpu=sm_90 | FileCheck %s
// RUN: %gocc --cuda-device-only --offload-arch=gfx1250 -S -emit-llvm %s -o - | FileCheck %s --check-prefix=AMD
// RUN: not %gocc --cuda-device-only --offload-arch=sm_80 -DWRONG -fsyntax-only %s 2>&1 | FileCheck %s --check-prefix=WRONG

// CHECK-LABEL: .entry few(
// CHECK: .maxnreg 40
// AMD-DAG: "amdgpu-num-vgpr"="40"
extern "C" __global__ void __maxnreg__(40) few() {}

// CHECK-LABEL: .entry _Z7groupedILi2EEvv(
// CHECK: .reqnctapercluster 2, 3, 1
// AMD-DAG: "amdgpu-cluster-dims"="2,3,1"
// WRONG-DAG: tuning.cu:[[@LINE+1]]:{{.*}} 'cluster_dims' is not supported for this GPU architecture
template <int N> __global__ void __cluster_dims__(N, N + 1) grouped() {}
template __global__ void grouped<2>();

#ifdef WRONG
// WRONG-DAG: tuning.cu:[[@LINE+1]]:{{.*}} 'maxnreg' applies only to a __global__ function
__device__ void __maxnreg__(40) helper() {}
// WRONG-DAG: tuning.cu:[[@LINE+1]]:{{.*}} 'cluster_dims' must be positive
__global__ void __cluster_dims__(0) empty() {}
#endif
