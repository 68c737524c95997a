// The order among streams, events and callbacks while a stream is held up, and the rules of capture.
// REQUIRES: llc, opt
// RUN: %gocc --cpu %s -o %t
// RUN: timeout 60 %t | FileCheck --match-full-lines --implicit-check-not="line {{.*}}" %s
// RUN: env CUDA_LAUNCH_BLOCKING=1 %t blocking | FileCheck --check-prefix=BLOCKING %s
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#define EXPECT(call, error) \
  if (cudaError_t got = (call); got != error) printf("line %d: %s\n", __LINE__, cudaGetErrorName(got))
#define OK(call) EXPECT(call, cudaSuccess)

__managed__ int value, seen;
__global__ void set(int to) { value = to; }
__global__ void look() { seen = value; }
__global__ void wait_for_ever() { while (atomicAdd(&seen, 1) != -1) seen = 0; }
__global__ void fail() { __trap(); }

cudaStream_t blocking, other, apart;
cudaEvent_t event;
cudaGraph_t graph;
int is_open;

void hold(cudaStream_t stream) {
  __atomic_store_n(&is_open, 0, __ATOMIC_SEQ_CST);
  auto wait = [](void *) {
    while (!__atomic_load_n(&is_open, __ATOMIC_SEQ_CST)) usleep(100);
  };
  OK(cudaLaunchHostFunc(stream, wait, nullptr));
}

void let_go() {
  __atomic_store_n(&is_open, 1, __ATOMIC_SEQ_CST);
  OK(cudaDeviceSynchronize());
}

template <class Call> cudaError_t on_another_thread(Call call) {
  pthread_t thread;
  void *result;
  pthread_create(&thread, nullptr, [](void *p) { return (void *)(size_t)(*(Call *)p)(); }, &call);
  pthread_join(thread, &result);
  return (cudaError_t)(size_t)result;
}

void order() {
  hold(blocking);
  set<<<1, 1, 0, blocking>>>(1);
  OK(cudaEventRecord(event, blocking));
  EXPECT(cudaEventQuery(event), cudaErrorNotReady);
  EXPECT(cudaStreamQuery(0), cudaErrorNotReady);
  OK(cudaGetLastError());
  OK(cudaStreamSynchronize(other));
  OK(cudaStreamWaitEvent(apart, event));
  look<<<1, 1, 0, apart>>>();
  // The wait is for the record that there was when it was given.
  OK(cudaEventRecord(event, other));
  OK(cudaEventSynchronize(event));
  EXPECT(cudaStreamQuery(apart), cudaErrorNotReady);
  let_go();
  // CHECK: after an event: 1
  printf("after an event: %d\n", seen);

  int *device, pageable = 2;
  OK(cudaMalloc(&device, 2 * sizeof(int)));
  hold(0);
  OK(cudaMemset(device, 0, 2 * sizeof(int)));
  OK(cudaMemcpyAsync(device, &pageable, sizeof(int), cudaMemcpyHostToDevice));
  OK(cudaMemcpy(device + 1, device, sizeof(int), cudaMemcpyDeviceToDevice));
  pageable = 0;
  OK(cudaStreamSynchronize(apart));
  let_go();
  OK(cudaMemcpy(&pageable, device + 1, sizeof(int), cudaMemcpyDeviceToHost));
  // CHECK-NEXT: copies that do not wait: 2
  printf("copies that do not wait: %d\n", pageable);

  cudaGraphExec_t exec;
  OK(cudaStreamBeginCapture(apart, cudaStreamCaptureModeGlobal));
  OK(cudaStreamWaitEvent(apart, event, cudaEventWaitExternal));
  look<<<1, 1, 0, apart>>>();
  OK(cudaStreamEndCapture(apart, &graph));
  OK(cudaGraphInstantiate(&exec, graph, 0));
  hold(blocking);
  set<<<1, 1, 0, blocking>>>(3);
  OK(cudaEventRecord(event, blocking));
  OK(cudaGraphLaunch(exec, apart));
  EXPECT(cudaStreamQuery(apart), cudaErrorNotReady);
  let_go();
  // CHECK-NEXT: a graph waits for an event: 3
  printf("a graph waits for an event: %d\n", seen);

  // The second launch of a graph waits for the first.
  hold(apart);
  OK(cudaGraphLaunch(exec, apart));
  OK(cudaGraphLaunch(exec, other));
  usleep(10000);
  EXPECT(cudaStreamQuery(other), cudaErrorNotReady);
  let_go();

  OK(cudaLaunchHostFunc(other, [](void *) { EXPECT(cudaDeviceSynchronize(), cudaErrorNotPermitted); }, nullptr));
  for (int i = 1; i <= 10000; i++) set<<<1, 1, 0, other>>>(i);
  OK(cudaStreamSynchronize(other));
  // CHECK-NEXT: a long queue: 10000
  printf("a long queue: %d\n", value);
}

#define CAPTURE(stream, mode, end, ...) \
  OK(cudaStreamBeginCapture(stream, cudaStreamCaptureMode##mode)); \
  __VA_ARGS__; \
  EXPECT(cudaStreamEndCapture(stream, &graph), end); \
  if (!graph != (end != cudaSuccess)) printf("line %d: wrong graph\n", __LINE__); \
  cudaGetLastError()

void capture() {
  const cudaError_t invalidated = cudaErrorStreamCaptureInvalidated, unsupported = cudaErrorStreamCaptureUnsupported;
  void *p;
  cudaStreamCaptureStatus status;
  auto allocate = [&] { return cudaMalloc(&p, 4); };
  auto launch = [](cudaStream_t stream) {
    look<<<1, 1, 0, stream>>>();
    return cudaGetLastError();
  };
  CAPTURE(blocking, Global, invalidated, EXPECT(launch(0), cudaErrorStreamCaptureImplicit));
  CAPTURE(apart, Global, cudaSuccess, OK(launch(0)));
  CAPTURE(blocking, Global, cudaSuccess, EXPECT(cudaStreamIsCapturing(0, &status), cudaErrorStreamCaptureImplicit));

  CAPTURE(apart, Global, invalidated, EXPECT(on_another_thread(allocate), unsupported));
  CAPTURE(apart, ThreadLocal, cudaSuccess, OK(on_another_thread(allocate)));
  CAPTURE(apart, ThreadLocal, invalidated, EXPECT(allocate(), unsupported));
  CAPTURE(apart, Relaxed, cudaSuccess, OK(allocate()));
  CAPTURE(apart, Relaxed, invalidated, EXPECT(cudaDeviceSynchronize(), unsupported));
  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  OK(cudaThreadExchangeStreamCaptureMode(&mode));
  CAPTURE(apart, Global, cudaSuccess, OK(allocate()));
  OK(cudaThreadExchangeStreamCaptureMode(&mode));

  CAPTURE(apart, Global, invalidated, {
    EXPECT(cudaStreamQuery(apart), unsupported);
    EXPECT(launch(apart), invalidated);
    OK(cudaStreamIsCapturing(apart, &status));
  });
  // CHECK-NEXT: status 2
  printf("status %d\n", status);

  CAPTURE(apart, Global, invalidated, EXPECT(cudaStreamWaitEvent(apart, event), cudaErrorStreamCaptureIsolation));
  CAPTURE(apart, Global, invalidated, {
    OK(cudaEventRecord(event, apart));
    EXPECT(cudaEventSynchronize(event), cudaErrorCapturedEvent);
  });
  auto fork = [&] {
    OK(cudaEventRecord(event, apart));
    OK(cudaStreamWaitEvent(other, event));
    OK(launch(other));
  };
  CAPTURE(apart, Global, cudaErrorStreamCaptureUnjoined, fork());
  CAPTURE(apart, Global, cudaSuccess, {
    fork();
    OK(cudaEventRecord(event, other));
    OK(cudaStreamWaitEvent(apart, event));
    OK(launch(apart));
  });
  CAPTURE(apart, Global, invalidated, {
    fork();
    EXPECT(cudaStreamEndCapture(other, &graph), cudaErrorStreamCaptureUnmatched);
  });
  CAPTURE(apart, Global, invalidated, {
    OK(cudaEventRecord(event, apart));
    CAPTURE(other, Global, invalidated, EXPECT(cudaStreamWaitEvent(other, event), cudaErrorStreamCaptureMerge));
  });
}

void nodes() {
  cudaGraph_t outer, child;
  cudaGraphExec_t exec;
  cudaGraphNode_t first, second;
  cudaEvent_t found;
  unsigned long long flags;
  OK(cudaGraphCreate(&outer, 0));
  OK(cudaGraphCreate(&child, 0));
  OK(cudaGraphAddEventRecordNode(&first, outer, nullptr, 0, event));
  OK(cudaGraphEventRecordNodeGetEvent(first, &found));
  EXPECT(cudaGraphEventWaitNodeGetEvent(first, &found), cudaErrorInvalidValue);
  OK(cudaGraphAddChildGraphNode(&second, outer, &first, 1, child));
  OK(cudaGraphChildGraphNodeGetGraph(second, &child));
  OK(cudaStreamBeginCaptureToGraph(apart, child, nullptr, nullptr, 0, cudaStreamCaptureModeGlobal));
  set<<<1, 1, 0, apart>>>(7);
  OK(cudaStreamEndCapture(apart, &child));
  OK(cudaGraphInstantiate(&exec, outer, cudaGraphInstantiateFlagAutoFreeOnLaunch));
  OK(cudaGraphExecGetFlags(exec, &flags));
  OK(cudaGraphLaunch(exec, 0));
  OK(cudaDeviceSynchronize());
  // CHECK-NEXT: nodes: 1 1 7
  printf("nodes: %d %llu %d\n", found == event, flags, value);
}

void arguments() {
  void *p;
  unsigned flags;
  EXPECT(cudaSetDeviceFlags(cudaDeviceScheduleSpin | cudaDeviceScheduleYield), cudaErrorInvalidValue);
  EXPECT(cudaHostAlloc(&p, 4, 64), cudaErrorInvalidValue);
  EXPECT(cudaEventCreateWithFlags(&event, cudaEventInterprocess), cudaErrorInvalidValue);
  EXPECT(cudaStreamBeginCapture(apart, (cudaStreamCaptureMode)3), cudaErrorInvalidValue);
  OK(cudaMalloc(&p, 256));
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = copy.dstPtr = make_cudaPitchedPtr(p, 16, 16, 2);
  copy.kind = cudaMemcpyDefault;
  copy.extent = make_cudaExtent(16, 2, 2);
  copy.srcPos = make_cudaPos(1, 0, 0);
  EXPECT(cudaMemcpy3D(&copy), cudaErrorInvalidValue);
  copy.srcPos = make_cudaPos(0, 1, 0);
  EXPECT(cudaMemcpy3D(&copy), cudaErrorInvalidValue);
  OK(cudaGetDeviceFlags(&flags));
  // CHECK-NEXT: flags 8
  printf("flags %u\n", flags);
}

void failure() {
  auto tell = [](cudaStream_t, cudaError_t error, void *) { printf("callback: %s\n", cudaGetErrorName(error)); };
  wait_for_ever<<<1, 1, 0, apart>>>();
  hold(other);
  fail<<<1, 1, 0, other>>>();
  OK(cudaLaunchHostFunc(other, [](void *) { puts("a host function ran"); }, nullptr));
  // CHECK-NEXT: callback: cudaErrorLaunchFailure
  OK(cudaStreamAddCallback(other, tell, nullptr, 0));
  __atomic_store_n(&is_open, 1, __ATOMIC_SEQ_CST);
  EXPECT(cudaDeviceSynchronize(), cudaErrorLaunchFailure);
  OK(cudaDeviceReset());
  EXPECT(cudaStreamQuery(other), cudaErrorInvalidResourceHandle);
  EXPECT(cudaEventQuery(event), cudaErrorInvalidResourceHandle);
}

int main(int argc, char **) {
  if (argc > 1) {
    fail<<<1, 1>>>();
    // BLOCKING: cudaErrorLaunchFailure
    return puts(cudaGetErrorName(cudaGetLastError())) < 0;
  }
  OK(cudaStreamCreate(&blocking));
  OK(cudaStreamCreate(&other));
  OK(cudaStreamCreateWithFlags(&apart, cudaStreamNonBlocking));
  OK(cudaEventCreate(&event));
  order();
  capture();
  nodes();
  arguments();
  failure();
  // CHECK-NEXT: end
  puts("end");
}
