// The GPUs' back ends and ptxas take full debug information, which says in what memory each variable lies.
// REQUIRES: llc, opt, ptxas, lld, llc-14, opt-14

// RUN: %gocc -arch=sm_80 -G -ptx %s -o - | FileCheck %s --check-prefix=PTX
// RUN: %gocc -arch=sm_80 -G -cubin %s -o %t.cubin
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -g -O2 --cuda-noopt-device-debug -c %s -o %t.cubin
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -g -c %s -o %t.hsaco
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -g -O3 -c %s -o %t.hsaco
// RUN: %gocc --llvm-version=14 -arch=sm_80 -G -ptx %s -o - | FileCheck %s --check-prefix=PTX

// PTX: .target sm_80, debug
// PTX: .section .debug_info

// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -g -S -emit-llvm %s -o %t.ll
// RUN: FileCheck %s --check-prefixes=CHECK,NVIDIA < %t.ll
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -g -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --check-prefixes=CHECK,AMD

// CHECK-DAG: emissionKind: FullDebug
// CHECK-DAG: !DISubprogram(name: "scale", linkageName: "_Z5scalePf4Pair"
// CHECK-DAG: !DILocalVariable(name: "pair", arg: 2,
// CHECK-DAG: [[TILE:![0-9]+]] = distinct !DIGlobalVariable(name: "tile"
// CHECK-DAG: [[FACTOR:![0-9]+]] = distinct !DIGlobalVariable(name: "factor"
// CHECK-DAG: [[TOTAL:![0-9]+]] = distinct !DIGlobalVariable(name: "total"
// CHECK-DAG: (var: [[TOTAL]], expr: !DIExpression())
// NVIDIA-DAG: (var: [[TILE]], expr: !DIExpression(DW_OP_constu, 8, DW_OP_swap, DW_OP_xderef))
// NVIDIA-DAG: (var: [[FACTOR]], expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
// AMD-DAG: (var: [[TILE]], expr: !DIExpression(DW_OP_constu, 2, DW_OP_swap, DW_OP_xderef))
// AMD-DAG: @llvm.dbg.declare(metadata ptr addrspace(5) %i, {{.*}} !DIExpression(DW_OP_constu, 1, DW_OP_swap,

struct Pair {
  int first : 4, second;
  __device__ virtual int sum() const { return first + second; }
};
__device__ float total;
__constant__ float factor = 2;

__global__ void scale(float *data, Pair pair) {
  __shared__ float tile[32];
  extern __shared__ float more[];
  static int calls;
  int i = threadIdx.x;
  auto times = [&](float x) { return x * factor + i; };
  tile[i] = more[i] = times(data[i]);
  __syncthreads();
  total = tile[0] + more[1] + pair.first + calls++;
}
