// Streams, events and callbacks, and graphs that are captured or built by hand.
#include "Inputs/report.h"

__global__ void step(int *x, int factor, int term) { *x = *x * factor + term; }
static void CUDART_CB note(void *x) { printf("callback sees %d\n", *(int *)x); }

int main() {
  int *x, *seen;
  cudaStream_t first, second;
  cudaEvent_t start, end;
  MUST(cudaMalloc(&x, sizeof *x) || cudaMallocHost(&seen, sizeof *seen) || cudaMemset(x, 0, sizeof *x) || cudaDeviceSynchronize());
  MUST(cudaStreamCreate(&first) || cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking) || cudaEventCreate(&start) || cudaEventCreate(&end));
  auto give_work = [&](int term) {
    step<<<1, 1, 0, first>>>(x, 2, term);
    MUST(cudaEventRecord(start, first) || cudaStreamWaitEvent(second, start, 0));
    step<<<1, 1, 0, second>>>(x, 10, 0);
    MUST(cudaEventRecord(end, second) || cudaStreamWaitEvent(first, end, 0));
    MUST(cudaMemcpyAsync(seen, x, sizeof *x, cudaMemcpyDeviceToHost, first) || cudaLaunchHostFunc(first, note, seen));
  };
  give_work(1);
  float time = -1;
  MUST(cudaStreamSynchronize(first) || cudaEventElapsedTime(&time, start, end));
  printf("time passes: %d\n", time >= 0);

  cudaGraph_t graph;
  cudaGraphExec_t exec;
  auto capture = [&](int term) {
    MUST(cudaStreamBeginCapture(first, cudaStreamCaptureModeGlobal));
    give_work(term);
    MUST(cudaStreamEndCapture(first, &graph));
  };
  auto describe = [&] {
    size_t nodes, edges, roots;
    MUST(cudaGraphGetNodes(graph, nullptr, &nodes) || cudaGraphGetEdges(graph, nullptr, nullptr, &edges) || cudaGraphGetRootNodes(graph, nullptr, &roots));
    printf("%zu nodes, %zu edges, %zu roots\n", nodes, edges, roots);
  };
  auto launch = [&] { MUST(cudaGraphLaunch(exec, first) || cudaStreamSynchronize(first)); };
  capture(2);
  describe();
  MUST(cudaGraphInstantiate(&exec, graph, 0) || cudaGraphDestroy(graph));
  launch(), launch();
  capture(3);
  cudaGraphExecUpdateResultInfo update;
  MUST(cudaGraphExecUpdate(exec, graph, &update));
  launch();

  // The nodes are added in the reverse of the order in which they must run.
  cudaGraphNode_t nodes[4];
  int factor = 3, term = 4;
  void *arguments[] = {&x, &factor, &term};
  cudaHostNodeParams host = {note, seen};
  cudaKernelNodeParams kernel = {(void *)step, 1, 1, 0, arguments};
  cudaMemsetParams fill = {x, 0, 5, sizeof *x, 1, 1};
  MUST(cudaGraphCreate(&graph, 0) || cudaGraphAddHostNode(nodes + 3, graph, nullptr, 0, &host));
  MUST(cudaGraphAddMemcpyNode1D(nodes + 2, graph, nullptr, 0, seen, x, sizeof *x, cudaMemcpyDeviceToHost));
  MUST(cudaGraphAddKernelNode(nodes + 1, graph, nullptr, 0, &kernel) || cudaGraphAddMemsetNode(nodes, graph, nullptr, 0, &fill));
  MUST(cudaGraphAddDependencies(graph, nodes, nodes + 1, 3));
  describe();
  MUST(cudaGraphInstantiate(&exec, graph, 0));
  term = 100;
  launch();
  MUST(cudaGraphExecKernelNodeSetParams(exec, nodes[1], &kernel));
  launch();
  MUST(cudaGraphNodeSetEnabled(exec, nodes[1], 0));
  launch();
  MUST(cudaGraphExecDestroy(exec) || cudaGraphDestroy(graph) || cudaStreamDestroy(first) || cudaStreamDestroy(second));
}
