// CUDA's runtime API as kernels call it.
//
// What a grid launches starts when all its threads have ended, one task at a time and in the order in which they were
// given, tail launches last. That order is right for any use of streams and events, so those need no state.
#define DEVICE_API(name) DEVICE_FUNCTION int device___cudaCDP2##name

// A kernel runs on the host's threads, whose last error is not its own.
template <class Call> COLD static int apart_from_host(Call call) {
  HostThread *self = host_thread();
  const int hosts_error = self->last_error;
  const int error = call();
  self->last_error = hosts_error;
  return error;
}

static INLINE int record_in(Thread *t, int error) {
  if (error) t->last_error = error;
  return error;
}

#define AS_ON_HOST(call) record_in(t, apart_from_host([=] { return (int)(call); }))

DEVICE_API(PeekAtLastError)(Thread *t) { return t->last_error; }
DEVICE_API(GetLastError)(Thread *t) {
  const int error = t->last_error;
  t->last_error = 0;
  return error;
}
DEVICE_FUNCTION const char *device___cudaCDP2GetErrorName(cudaError_t code) { return cudaGetErrorName(code); }
DEVICE_FUNCTION const char *device___cudaCDP2GetErrorString(cudaError_t code) { return cudaGetErrorString(code); }

DEVICE_API(GetDevice)(Thread *t, int *out) { return AS_ON_HOST(gpuGetDevice(out)); }
DEVICE_API(GetDeviceCount)(Thread *t, int *out) { return AS_ON_HOST(gpuGetDeviceCount(out)); }
DEVICE_API(RuntimeGetVersion)(Thread *t, int *out) { return AS_ON_HOST(cudaRuntimeGetVersion(out)); }
DEVICE_API(DeviceGetCacheConfig)(Thread *t, int *out) { return AS_ON_HOST(gpuDeviceGetCacheConfig(out)); }
DEVICE_API(DeviceGetSharedMemConfig)(Thread *t, int *out) { return AS_ON_HOST(gpuDeviceGetSharedMemConfig(out)); }
DEVICE_API(DeviceGetLimit)(Thread *t, size_t *out, int name) { return AS_ON_HOST(gpuDeviceGetLimit(out, name)); }
DEVICE_API(DeviceGetAttribute)(Thread *t, int *out, cudaDeviceAttr attribute, int device) {
  return AS_ON_HOST(cudaDeviceGetAttribute(out, attribute, device));
}
DEVICE_API(FuncGetAttributes)(Thread *t, cudaFuncAttributes *out, const void *kernel) {
  return AS_ON_HOST(cudaFuncGetAttributes(out, kernel));
}
DEVICE_API(OccupancyMaxActiveBlocksPerMultiprocessor)(Thread *t, int *out, const void *kernel, int threads,
                                                      size_t size) {
  return AS_ON_HOST(gpuOccupancyMaxActiveBlocksPerMultiprocessor(out, kernel, threads, size));
}
DEVICE_API(OccupancyMaxActiveBlocksPerMultiprocessorWithFlags)(Thread *t, int *out, const void *kernel, int threads,
                                                               size_t size, unsigned) {
  return device___cudaCDP2OccupancyMaxActiveBlocksPerMultiprocessor(t, out, kernel, threads, size);
}

DEVICE_API(Malloc)(Thread *t, void **out, size_t size) {
  *out = device_malloc(size);
  return record_in(t, *out ? 0 : cudaErrorMemoryAllocation);
}
DEVICE_API(Free)(Thread *t, void *p) {
  device_free(t, p);
  return 0;
}

DEVICE_FUNCTION void device_cudaGraphSetConditional(u64 handle, unsigned value) {
  __atomic_store_n(&((GraphCondition *)handle)->value, value, __ATOMIC_RELAXED);
}

// A stream or an event can be made only with the flag that says what the device cannot do.
static INLINE int make_handle(Thread *t, void **out, bool has_flag) {
  if (!out || !has_flag) return record_in(t, cudaErrorInvalidValue);
  *out = t->lane;
  return 0;
}
DEVICE_API(StreamCreateWithFlags)(Thread *t, void **out, unsigned flags) {
  return make_handle(t, out, flags == cudaStreamNonBlocking);
}
DEVICE_API(EventCreateWithFlags)(Thread *t, void **out, unsigned flags) {
  return make_handle(t, out, flags == cudaEventDisableTiming);
}
DEVICE_API(StreamDestroy)(void *) { return 0; }
DEVICE_API(EventDestroy)(void *) { return 0; }

// A function that takes a stream has a second name, by which stream 0 is the thread's own. Here that is no difference.
#define IN_STREAM(name, parameters, ...) \
  DEVICE_API(name) parameters { return __VA_ARGS__; } \
  DEVICE_API(name##_ptsz) parameters { return __VA_ARGS__; }

IN_STREAM(EventRecord, (void *, void *), 0)
IN_STREAM(EventRecordWithFlags, (void *, void *, unsigned), 0)
IN_STREAM(StreamWaitEvent, (void *, void *, unsigned), 0)

COLD static void adopt(Launch *parent, void *stream, Task *task) {
  Locked locked(mutex);
  TaskQueue &queue = stream == cudaStreamTailLaunch ? parent->tails : parent->children;
  (queue.last ? queue.last->next : queue.first) = task;
  queue.last = task;
}

// Copies from one box of bytes to another, or without a source fills one.
COLD static int adopt_transfer(Launch *parent, void *stream, cudaPitchedPtr to, cudaPitchedPtr from, int value,
                               cudaExtent extent) {
  const bool has_rows = extent.height > 1 || extent.depth > 1;
  if (has_rows && (extent.width > to.pitch || (from.ptr && extent.width > from.pitch)))
    return cudaErrorInvalidPitchValue;
  adopt(parent, stream, task_for([=] {
          for (size_t z = 0; z < extent.depth; z++)
            for (size_t y = 0; y < extent.height; y++) {
              char *row = (char *)to.ptr + (z * to.ysize + y) * to.pitch;
              if (from.ptr) __builtin_memmove(row, (char *)from.ptr + (z * from.ysize + y) * from.pitch, extent.width);
              else __builtin_memset(row, value, extent.width);
            }
        }));
  return 0;
}

static INLINE int fill_later(Thread *t, void *stream, cudaPitchedPtr to, int value, cudaExtent extent) {
  return record_in(t, adopt_transfer(t->launch, stream, to, {}, value, extent));
}

static INLINE int copy_later(Thread *t, void *stream, cudaPitchedPtr to, cudaPitchedPtr from, cudaExtent extent,
                             int kind) {
  if (kind != cudaMemcpyDeviceToDevice && kind != cudaMemcpyDefault)
    return record_in(t, cudaErrorInvalidMemcpyDirection);
  if (!from.ptr && extent.width > 0) return record_in(t, cudaErrorInvalidValue);
  return record_in(t, adopt_transfer(t->launch, stream, to, from, 0, extent));
}

static INLINE cudaPitchedPtr moved_to(cudaPitchedPtr box, cudaPos at) {
  box.ptr = (char *)box.ptr + (at.z * box.ysize + at.y) * box.pitch + at.x;
  return box;
}

// A struct that device code passes by value arrives as a pointer.
IN_STREAM(MemsetAsync, (Thread *t, void *to, int value, size_t size, void *stream),
          fill_later(t, stream, {to}, value, {size, 1, 1}))
IN_STREAM(Memset2DAsync, (Thread *t, void *to, size_t pitch, int value, size_t width, size_t height, void *stream),
          fill_later(t, stream, {to, pitch}, value, {width, height, 1}))
IN_STREAM(Memset3DAsync, (Thread *t, const cudaPitchedPtr *to, int value, const cudaExtent *extent, void *stream),
          fill_later(t, stream, *to, value, *extent))
IN_STREAM(MemcpyAsync, (Thread *t, void *to, void *from, size_t size, int kind, void *stream),
          copy_later(t, stream, {to}, {from}, {size, 1, 1}, kind))
IN_STREAM(Memcpy2DAsync,
          (Thread *t, void *to, size_t to_pitch, void *from, size_t from_pitch, size_t width, size_t height, int kind,
           void *stream),
          copy_later(t, stream, {to, to_pitch}, {from, from_pitch}, {width, height, 1}, kind))
IN_STREAM(Memcpy3DAsync, (Thread *t, const cudaMemcpy3DParms *p, void *stream),
          copy_later(t, stream, moved_to(p->dstPtr, p->dstPos), moved_to(p->srcPtr, p->srcPos), p->extent, p->kind))

// This stands before the buffer into which device code writes the arguments of a launch.
struct BufferHead {
  void *allocation;
  size_t size;
  Task *task; // if the configuration has come with the request for the buffer
};

static INLINE BufferHead *head_of(void *buffer) { return (BufferHead *)buffer - 1; }

COLD static void *make_buffer(size_t size, Task *task) {
  const size_t alignment = 256;
  void *allocation = allocate(HEAP, sizeof(BufferHead) + alignment + size, 0);
  if (!allocation) {
    free(task);
    return nullptr;
  }
  void *buffer = (void *)round_up((size_t)allocation + sizeof(BufferHead), alignment);
  *head_of(buffer) = {allocation, size, task};
  return buffer;
}

// Takes the buffer over. It may be null for a kernel without parameters, and the task is if it could not be made.
COLD static void adopt_launch(Launch *parent, void *stream, Task *task, void *buffer) {
  if (task && buffer)
    __builtin_memcpy(arguments_of(task), buffer, least(kernel_of(task)->arguments_size, head_of(buffer)->size));
  if (task) adopt(parent, stream, task);
  if (buffer) release(find_allocation(head_of(buffer)->allocation));
}

static INLINE int configure(Thread *t, Task **task, const void *kernel, dim3 grid, dim3 block, unsigned shared) {
  *task = nullptr;
  return AS_ON_HOST(make_launch(task, kernel, grid, block, shared, false, nullptr));
}

static INLINE void *buffer_for(Thread *t, size_t size, Task *task) {
  void *buffer = make_buffer(size, task);
  record_in(t, buffer ? 0 : cudaErrorMemoryAllocation);
  return buffer;
}

DEVICE_FUNCTION void *device___cudaCDP2GetParameterBuffer(Thread *t, size_t, size_t size) {
  return buffer_for(t, size, nullptr);
}

static INLINE int launch_later(Thread *t, const void *kernel, void *buffer, dim3 grid, dim3 block, unsigned shared,
                               void *stream) {
  Task *task;
  const int error = configure(t, &task, kernel, grid, block, shared);
  adopt_launch(t->launch, stream, task, buffer);
  return error;
}

IN_STREAM(LaunchDevice,
          (Thread *t, void *kernel, void *buffer, const dim3 *grid, const dim3 *block, unsigned shared, void *stream),
          launch_later(t, kernel, buffer, *grid, *block, shared, stream))

DEVICE_FUNCTION void *device___cudaCDP2GetParameterBufferV2(Thread *t, void *kernel, const dim3 *grid,
                                                            const dim3 *block, unsigned shared) {
  Task *task;
  if (configure(t, &task, kernel, *grid, *block, shared)) return nullptr;
  return buffer_for(t, kernel_of(task)->arguments_size, task);
}

static INLINE int launch_configured(Thread *t, void *buffer, void *stream) {
  if (!buffer || !head_of(buffer)->task) return record_in(t, cudaErrorInvalidValue);
  adopt_launch(t->launch, stream, head_of(buffer)->task, buffer);
  return 0;
}

IN_STREAM(LaunchDeviceV2, (Thread *t, void *buffer, void *stream), launch_configured(t, buffer, stream))
