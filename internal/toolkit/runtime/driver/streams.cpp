// Streams, events and captures in the driver API, and streams that write words of memory and wait for them.

API driver_cuStreamGetCtx(void *handle, Context **out) {
  REQUIRE_STREAM(handle);
  if ((size_t)handle > (size_t)CU_STREAM_PER_THREAD) return give(out, or_primary(stream_of(handle)->context));
  TRY(hook_check_context());
  return gpuCtxGetCurrent(out);
}

API driver_cuStreamGetCtx_v2(void *handle, Context **out, void **green_context) {
  if (green_context) *green_context = nullptr;
  return driver_cuStreamGetCtx(handle, out);
}

API driver_cuStreamGetGreenCtx(void *handle, void **out) {
  REQUIRE_STREAM(handle);
  return give<void *>(out, nullptr);
}

API driver_cuStreamBeginCapture(void *stream) { return gpuStreamBeginCapture(stream, cudaStreamCaptureModeGlobal); }

// Every edge is a full dependency, which is stricter than any other kind. So the data of edges are all zeros.
API gpuStreamGetCaptureInfo_v3(void *handle, int *status, u64 *id, Graph **graph, Node ***needs,
                               const cudaGraphEdgeData **edges, size_t *count) {
  TRY(gpuStreamGetCaptureInfo_v2(handle, status, id, graph, needs, count));
  static const cudaGraphEdgeData *zeros = nullptr;
  const size_t most_edges = KB * KB;
  Locked locked(mutex);
  if (!zeros) zeros = (const cudaGraphEdgeData *)required(map_pages(most_edges * sizeof *zeros));
  if (edges) *edges = zeros;
  return 0;
}

API gpuStreamUpdateCaptureDependencies_v2(void *stream, Node **needs, const void *, size_t count, unsigned flags) {
  return gpuStreamUpdateCaptureDependencies(stream, needs, count, flags);
}

using MemoryOperation = CUstreamBatchMemOpParams;

static bool is_wait(const MemoryOperation &o) {
  return o.operation == CU_STREAM_MEM_OP_WAIT_VALUE_32 || o.operation == CU_STREAM_MEM_OP_WAIT_VALUE_64;
}
static bool is_write(const MemoryOperation &o) {
  return o.operation == CU_STREAM_MEM_OP_WRITE_VALUE_32 || o.operation == CU_STREAM_MEM_OP_WRITE_VALUE_64;
}
static bool is_wide(const MemoryOperation &o) {
  return o.operation == CU_STREAM_MEM_OP_WAIT_VALUE_64 || o.operation == CU_STREAM_MEM_OP_WRITE_VALUE_64;
}

template <class Word, class Signed> static bool is_met(const Word *address, Word value, unsigned condition) {
  const Word found = __atomic_load_n(address, __ATOMIC_ACQUIRE);
  switch (condition) {
  case CU_STREAM_WAIT_VALUE_EQ: return found == value;
  case CU_STREAM_WAIT_VALUE_AND: return (found & value) != 0;
  case CU_STREAM_WAIT_VALUE_NOR: return Word(~(found | value)) != 0;
  }
  return Signed(found - value) >= 0;
}

// A wait and a write have the same fields.
static void perform(const MemoryOperation &o) {
  const auto &w = o.waitValue;
  auto may_go_on = [&] {
    if (__atomic_load_n(&pending_error, __ATOMIC_RELAXED)) return true;
    return is_wide(o) ? is_met<u64, long>((u64 *)w.address, w.value64, w.flags)
                      : is_met<u32, int>((u32 *)w.address, w.value, w.flags);
  };
  while (is_wait(o) && !may_go_on()) sleep_for(20 * MICROSECOND);
  if (IS_CHECKING && is_wait(o)) checker::note_wait_for_value();
  if (is_write(o) && is_wide(o)) __atomic_store_n((u64 *)w.address, w.value64, __ATOMIC_SEQ_CST);
  else if (is_write(o)) __atomic_store_n((u32 *)w.address, w.value, __ATOMIC_SEQ_CST);
}

static int check_operation(const MemoryOperation &o) {
  if (o.operation == CU_STREAM_MEM_OP_BARRIER) return 0;
  REQUIRE(o.operation != CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES, NotSupported);
  const auto &w = o.waitValue;
  REQUIRE(is_wait(o) || is_write(o), InvalidValue);
  REQUIRE(live_allocation((void *)w.address) && w.address % (is_wide(o) ? 8 : 4) == 0, InvalidValue);
  REQUIRE(!(w.flags & CU_STREAM_WAIT_VALUE_FLUSH), NotSupported);
  REQUIRE(w.flags <= (is_wait(o) ? CU_STREAM_WAIT_VALUE_NOR : CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER), InvalidValue);
  return 0;
}

// The data of a task. The operations follow it.
struct OperationBatch {
  size_t count;
  Table<MemoryOperation> operations() const { return {(const MemoryOperation *)(this + 1), count}; }
};

API driver_cuStreamBatchMemOp_v2(void *stream, unsigned count, const MemoryOperation *all, unsigned flags) {
  REQUIRE((all || !count) && count <= 256 && flags == 0, InvalidValue);
  for (unsigned i = 0; i < count; i++) TRY(check_operation(all[i]));
  auto run = [](void *batch) {
    for (const MemoryOperation &o : ((const OperationBatch *)batch)->operations()) perform(o);
  };
  Task *task = make_task(run, sizeof(OperationBatch) + count * sizeof *all);
  task->type = CU_GRAPH_NODE_TYPE_BATCH_MEM_OP;
  OperationBatch *batch = (OperationBatch *)task->data();
  batch->count = count;
  __builtin_memcpy(batch + 1, all, count * sizeof *all);
  return record(submit(stream, task));
}

#define WORD_OPERATION(name, bits, operation) \
  API gpuStream##name##bits(void *stream, CUdeviceptr address, u##bits value, unsigned flags) { \
    MemoryOperation one = {}; \
    one.waitValue = {CU_STREAM_MEM_OP_##operation##_##bits, address, {}, flags}; \
    one.waitValue.value64 = value; \
    return driver_cuStreamBatchMemOp_v2(stream, 1, &one, 0); \
  }
WORD_OPERATION(WaitValue, 32, WAIT_VALUE)
WORD_OPERATION(WaitValue, 64, WAIT_VALUE)
WORD_OPERATION(WriteValue, 32, WRITE_VALUE)
WORD_OPERATION(WriteValue, 64, WRITE_VALUE)

// HIP compares only the bits of a mask.
API host_hipStreamWaitValue32(void *stream, CUdeviceptr address, u32 value, unsigned flags, u32 mask) {
  REQUIRE(mask == ~0u, NotSupported);
  return gpuStreamWaitValue32(stream, address, value, flags);
}
API host_hipStreamWaitValue64(void *stream, CUdeviceptr address, u64 value, unsigned flags, u64 mask) {
  REQUIRE(mask == ~0ul, NotSupported);
  return gpuStreamWaitValue64(stream, address, value, flags);
}

SAME(context_cuStreamCreate, gpuStreamCreateWithFlags)
SAME(context_cuStreamCreateWithPriority, gpuStreamCreateWithPriority)
SAME(driver_cuStreamDestroy, gpuStreamDestroy)
SAME(driver_cuStreamDestroy_v2, gpuStreamDestroy)
SAME(driver_cuStreamGetFlags, gpuStreamGetFlags)
SAME(driver_cuStreamGetPriority, gpuStreamGetPriority)
SAME(driver_cuStreamGetId, gpuStreamGetId)
SAME(driver_cuStreamGetDevice, gpuStreamGetDevice)
SAME(driver_cuStreamGetAttribute, gpuStreamGetAttribute)
SAME(driver_cuStreamSetAttribute, gpuStreamSetAttribute)
SAME(driver_cuStreamCopyAttributes, gpuStreamCopyAttributes)
SAME(driver_cuStreamSynchronize, gpuStreamSynchronize)
SAME(driver_cuStreamQuery, gpuStreamQuery)
SAME(driver_cuStreamWaitEvent, gpuStreamWaitEvent)
SAME(driver_cuStreamAddCallback, gpuStreamAddCallback)
SAME(driver_cuStreamAttachMemAsync, gpuStreamAttachMemAsync)

SAME(driver_cuStreamBeginCapture_v2, gpuStreamBeginCapture)
SAME(driver_cuStreamBeginCaptureToGraph, gpuStreamBeginCaptureToGraph)
SAME(driver_cuStreamEndCapture, gpuStreamEndCapture)
SAME(driver_cuStreamIsCapturing, gpuStreamIsCapturing)
SAME(driver_cuStreamGetCaptureInfo, host_hipStreamGetCaptureInfo)
SAME(driver_cuStreamGetCaptureInfo_v2, gpuStreamGetCaptureInfo_v2)
SAME(driver_cuStreamGetCaptureInfo_v3, gpuStreamGetCaptureInfo_v3)
SAME(driver_cuStreamUpdateCaptureDependencies, gpuStreamUpdateCaptureDependencies)
SAME(driver_cuStreamUpdateCaptureDependencies_v2, gpuStreamUpdateCaptureDependencies_v2)
SAME(driver_cuThreadExchangeStreamCaptureMode, gpuThreadExchangeStreamCaptureMode)

SAME(driver_cuStreamBatchMemOp, driver_cuStreamBatchMemOp_v2)
SAME(driver_cuStreamWaitValue32, gpuStreamWaitValue32)
SAME(driver_cuStreamWaitValue32_v2, gpuStreamWaitValue32)
SAME(driver_cuStreamWaitValue64, gpuStreamWaitValue64)
SAME(driver_cuStreamWaitValue64_v2, gpuStreamWaitValue64)
SAME(driver_cuStreamWriteValue32, gpuStreamWriteValue32)
SAME(driver_cuStreamWriteValue32_v2, gpuStreamWriteValue32)
SAME(driver_cuStreamWriteValue64, gpuStreamWriteValue64)
SAME(driver_cuStreamWriteValue64_v2, gpuStreamWriteValue64)

SAME(context_cuEventCreate, gpuEventCreateWithFlags)
SAME(driver_cuEventDestroy, gpuEventDestroy)
SAME(driver_cuEventDestroy_v2, gpuEventDestroy)
SAME(driver_cuEventRecord, gpuEventRecord)
SAME(driver_cuEventRecordWithFlags, gpuEventRecordWithFlags)
SAME(driver_cuEventQuery, gpuEventQuery)
SAME(driver_cuEventSynchronize, gpuEventSynchronize)
SAME(driver_cuEventElapsedTime, gpuEventElapsedTime)
SAME(driver_cuEventElapsedTime_v2, gpuEventElapsedTime)
