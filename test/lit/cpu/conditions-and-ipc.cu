// Conditional nodes of graphs, and memory and an event that two processes share.
// REQUIRES: llc, opt
// RUN: %gocc run %s | FileCheck %s
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define MUST(call) do { if (int error = (call)) printf("line %d: error %d\n", __LINE__, error), _exit(1); } while (0)

// Takes one step of Collatz's sequence, and tells the loop whether to go on.
__global__ void step(int *n, bool is_odd, cudaGraphConditionalHandle goes_on) {
  n[0] = is_odd ? 3 * n[0] + 1 : n[0] / 2;
  n[1]++;
  cudaGraphSetConditional(goes_on, n[0] != 1);
}

__global__ void choose(int *n, cudaGraphConditionalHandle is_odd) { cudaGraphSetConditional(is_odd, n[0] % 2); }

static cudaGraph_t *add_conditional(cudaGraph_t graph, cudaGraphConditionalHandle handle, cudaGraphConditionalNodeType type,
                                    unsigned size) {
  cudaGraphNode_t before, node;
  size_t count = 1;
  MUST(cudaGraphGetNodes(graph, &before, &count));
  cudaGraphNodeParams p = {cudaGraphNodeTypeConditional};
  p.conditional = {handle, type, size};
  MUST(cudaGraphAddNode(&node, graph, &before, count, &p));
  return p.conditional.phGraph_out;
}

template <class Launch> static void fill(cudaGraph_t graph, Launch launch) {
  MUST(cudaStreamBeginCaptureToGraph(cudaStreamPerThread, graph, nullptr, nullptr, 0, cudaStreamCaptureModeGlobal));
  launch(cudaStreamPerThread);
  MUST(cudaStreamEndCapture(cudaStreamPerThread, nullptr));
}

static void conditions() {
  int *n;
  cudaGraph_t graph;
  cudaGraphExec_t exec;
  cudaGraphConditionalHandle goes_on, is_odd;
  MUST(cudaMallocManaged(&n, 8) || cudaGraphCreate(&graph, 0));
  MUST(cudaGraphConditionalHandleCreate(&goes_on, graph, 1, cudaGraphCondAssignDefault));
  cudaGraph_t body = add_conditional(graph, goes_on, cudaGraphCondTypeWhile, 1)[0];
  MUST(cudaGraphConditionalHandleCreate(&is_odd, body));
  fill(body, [=](cudaStream_t s) { choose<<<1, 1, 0, s>>>(n, is_odd); });
  cudaGraph_t *arms = add_conditional(body, is_odd, cudaGraphCondTypeIf, 2);
  for (int arm = 0; arm < 2; arm++) fill(arms[arm], [=](cudaStream_t s) { step<<<1, 1, 0, s>>>(n, arm == 0, goes_on); });
  MUST(cudaGraphInstantiate(&exec, graph, 0) || cudaGraphDestroy(graph));
  // CHECK: 6 takes 8 steps
  // CHECK-NEXT: 27 takes 111 steps
  for (int start = 6; start < 30; start += 21) {
    n[0] = start;
    n[1] = 0;
    MUST(cudaGraphLaunch(exec, 0) || cudaDeviceSynchronize());
    printf("%d takes %d steps\n", start, n[1]);
  }
}

struct Handles {
  cudaIpcMemHandle_t memory;
  cudaIpcEventHandle_t event;
};

__global__ void add(int *n, int term) { *n += term; }

static void be_guest(int channel, int answer) {
  Handles handles;
  int *n;
  cudaEvent_t added;
  MUST(read(channel, &handles, sizeof handles) != sizeof handles);
  MUST(cudaIpcOpenMemHandle((void **)&n, handles.memory, cudaIpcMemLazyEnablePeerAccess));
  MUST(cudaIpcOpenEventHandle(&added, handles.event));
  MUST(cudaLaunchHostFunc(0, [](void *) { usleep(20000); }, nullptr));
  add<<<1, 1>>>(n, 2);
  MUST(cudaEventRecord(added) || write(answer, "", 1) != 1 || cudaIpcCloseMemHandle(n));
  _exit(0);
}

int main() {
  setvbuf(stdout, nullptr, _IONBF, 0);
  int there[2], back[2];
  MUST(pipe(there) || pipe(back));
  // Each closes the end that the other writes to, so that neither outlives a failure of the other.
  if (fork() == 0) close(there[1]), be_guest(there[0], back[1]);
  close(back[1]);
  conditions();

  Handles handles;
  int *n, value = 40, status;
  cudaEvent_t added;
  MUST(cudaMalloc(&n, 4) || cudaMemcpy(n, &value, 4, cudaMemcpyDefault) || cudaIpcGetMemHandle(&handles.memory, n));
  MUST(cudaEventCreateWithFlags(&added, cudaEventInterprocess | cudaEventDisableTiming));
  MUST(cudaIpcGetEventHandle(&handles.event, added));
  MUST(write(there[1], &handles, sizeof handles) != sizeof handles || read(back[0], &status, 1) != 1);
  MUST(cudaStreamWaitEvent(0, added) || cudaMemcpy(&value, n, 4, cudaMemcpyDefault));
  wait(&status);
  // CHECK-NEXT: 42, status 0, cudaErrorDeviceUninitialized
  printf("%d, status %d, %s\n", value, status, cudaGetErrorName(cudaIpcOpenMemHandle((void **)&n, handles.memory, 1)));
}
