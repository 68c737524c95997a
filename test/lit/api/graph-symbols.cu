// RUN: %gocc --cuda-host-only -S -emit-llvm %s -o - | FileCheck %s
//
// A graph's copy to a symbol takes the variable, even if that is a pointer, and cuda.h renames as the toolkit's does.
#include <cuda.h>

__device__ int *pointer;

// CHECK-DAG: call {{.*}}@cuGraphInstantiateWithFlags(
// CHECK-DAG: call {{.*}}@cuStreamGetCaptureInfo_v2(
int drive(CUgraphExec *exec, CUgraph graph, CUstreamCaptureStatus *status) {
  return cuGraphInstantiate(exec, graph, 0) + cuStreamGetCaptureInfo(0, status, nullptr, nullptr, nullptr, nullptr);
}

// CHECK-DAG: call {{.*}}@_ZL36cudaGraphMemcpyNodeSetParamsToSymbolIPiE{{.*}}@pointer
int set(cudaGraphNode_t node, int **from) {
  return cudaGraphMemcpyNodeSetParamsToSymbol(node, pointer, from, sizeof pointer, 0, cudaMemcpyHostToDevice);
}
