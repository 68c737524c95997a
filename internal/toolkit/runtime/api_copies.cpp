// Copying and setting memory, in up to three dimensions, and symbols.

// Where the rows of a box lie.
struct Rows {
  char *start;
  size_t pitch, slice_pitch;

  char *at(size_t y, size_t z) const { return start + y * pitch + z * slice_pitch; }
  size_t span(cudaExtent e) const { return at(e.height - 1, e.depth - 1) + e.width - start; }
};

static Rows rows_at(const void *start, size_t pitch = 0) { return {(char *)start, pitch, 0}; }

static Rows rows_at(cudaPitchedPtr p, cudaPos at) {
  Rows all = {(char *)p.ptr, p.pitch, p.pitch * p.ysize};
  return {all.at(at.y, at.z) + at.x, all.pitch, all.slice_pitch};
}

static bool is_empty(cudaExtent e) { return !e.width || !e.height || !e.depth; }

// One side of a copy must lie within its allocation, and have one if it is said to be on the device.
static bool is_valid_side(Rows rows, cudaExtent extent, bool is_on_device) {
  const Allocation *a = find_allocation(rows.start);
  return a ? !a->is_freed && a->holds(rows.start, rows.span(extent)) : rows.start && !is_on_device;
}

static size_t bytes_in(cudaExtent e) { return e.width * e.height * e.depth; }

constexpr size_t SMALL_TRANSFER = 64 * KB;

static void copy_rows(Rows to, Rows from, cudaExtent extent) {
  if (IS_CHECKING) checker::note_copy(to, from, extent);
  for (size_t z = 0; z < extent.depth; z++)
    for (size_t y = 0; y < extent.height; y++) __builtin_memmove(to.at(y, z), from.at(y, z), extent.width);
}

// The tasks of copies and fills. A node of a graph describes itself by them.
struct Copy {
  Rows to, from;
  cudaExtent extent;
  int kind;
  void operator()() const { copy_rows(to, from, extent); }
};

struct Fill {
  Rows to;
  cudaExtent extent;
  u32 value, element_size;

  template <class T> void fill_row(T *row) const {
    for (size_t x = 0; x < extent.width / sizeof *row; x++) row[x] = value;
  }
  void operator()() const {
    if (IS_CHECKING) checker::note_fill(to, extent);
    for (size_t z = 0; z < extent.depth; z++)
      for (size_t y = 0; y < extent.height; y++) {
        if (element_size == 1) __builtin_memset(to.at(y, z), value, extent.width);
        else if (element_size == 2) fill_row((u16 *)to.at(y, z));
        else fill_row((u32 *)to.at(y, z));
      }
  }
};

// The task holds the bytes themselves, so the caller need not wait until the stream comes to it.
static Task *task_for_staged_copy(Rows to, Rows from, cudaExtent extent) {
  struct Staged {
    Rows to;
    cudaExtent extent;
    Rows bytes() { return {(char *)(this + 1), extent.width, extent.width * extent.height}; }
  };
  auto run = [](void *data) {
    Staged *staged = (Staged *)data;
    copy_rows(staged->to, staged->bytes(), staged->extent);
  };
  Task *task = make_task(run, sizeof(Staged) + bytes_in(extent));
  Staged *staged = (Staged *)task->data();
  *staged = {to, extent};
  copy_rows(staged->bytes(), from, extent);
  task->is_brief = true;
  return task;
}

static int copy(Rows to, Rows from, cudaExtent extent, int kind, void *stream, Timing timing) {
  REQUIRE(kind >= cudaMemcpyHostToHost && kind <= cudaMemcpyDefault, InvalidMemcpyDirection);
  REQUIRE_STREAM(stream);
  if (is_empty(extent)) return record(sticky());
  REQUIRE(is_valid_side(to, extent, kind == cudaMemcpyHostToDevice || kind == cudaMemcpyDeviceToDevice), InvalidValue);
  REQUIRE(is_valid_side(from, extent, kind == cudaMemcpyDeviceToHost || kind == cudaMemcpyDeviceToDevice),
          InvalidValue);
  // When the call returns follows "API synchronization behavior" in the manual of CUDA's runtime.
  const Allocation *target = live_allocation(to.start), *source = live_allocation(from.start);
  const bool is_small = bytes_in(extent) <= SMALL_TRANSFER, is_captured = stream_of(stream)->capture;
  if (timing == ASYNC && !source && is_device_only(target) && is_small && !is_captured)
    return record(submit(stream, task_for_staged_copy(to, from, extent)));
  Task *task = task_for(Copy{to, from, extent, kind}, cudaGraphNodeTypeMemcpy);
  task->is_brief = is_small;
  if (is_captured) return record(submit(stream, task, timing));
  if (is_device_only(target) && is_device_only(source)) return record(submit(stream, task, ASYNC));
  return record(submit(stream, task, target && source ? timing : BLOCKING));
}

static int copy_1d(void *to, const void *from, size_t size, int kind, void *stream, Timing timing) {
  return copy(rows_at(to), rows_at(from), {size, 1, 1}, kind, stream, timing);
}

static int copy_2d(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
                   int kind, void *stream, Timing timing) {
  if (width > least(to_pitch, from_pitch))
    return record(height == 1 ? cudaErrorInvalidValue : cudaErrorInvalidPitchValue);
  return copy(rows_at(to, to_pitch), rows_at(from, from_pitch), {width, height, 1}, kind, stream, timing);
}

static int find_symbol(const void *symbol, size_t offset, size_t size, char **address) {
  const Binding *b = binding_of(symbol);
  REQUIRE(b && b->variable, InvalidSymbol);
  REQUIRE(offset <= b->variable->size && size <= b->variable->size - offset, InvalidValue);
  return give(address, b->variable->address + offset);
}

API gpuGetSymbolAddress(char **out, const void *symbol) { return find_symbol(symbol, 0, 0, out); }

API gpuGetSymbolSize(size_t *out, const void *symbol) {
  char *address;
  TRY(gpuGetSymbolAddress(&address, symbol));
  return give(out, binding_of(symbol)->variable->size);
}

static int copy_symbol(const void *symbol, const void *other, size_t size, size_t offset, int kind, int usual_kind,
                       void *stream, Timing timing) {
  char *address;
  TRY(find_symbol(symbol, offset, size, &address));
  REQUIRE(kind == usual_kind || kind == cudaMemcpyDeviceToDevice || kind == cudaMemcpyDefault, InvalidMemcpyDirection);
  return usual_kind == cudaMemcpyHostToDevice ? copy_1d(address, other, size, kind, stream, timing)
                                              : copy_1d((void *)other, address, size, kind, stream, timing);
}

template <class T> static int fill(Rows to, T value, cudaExtent extent, void *stream, Timing timing = ASYNC) {
  REQUIRE_STREAM(stream);
  if (is_empty(extent)) return record(sticky());
  REQUIRE(is_valid_side(to, extent, true) && (extent.height == 1 || extent.width <= to.pitch), InvalidValue);
  Task *task = task_for(Fill{to, extent, value, sizeof value}, cudaGraphNodeTypeMemset);
  task->is_brief = bytes_in(extent) <= SMALL_TRANSFER;
  // Even the plain call waits only if the host could see the difference.
  const bool is_unseen = is_device_only(live_allocation(to.start)) && !stream_of(stream)->capture;
  return record(submit(stream, task, is_unseen ? ASYNC : timing));
}

// Defines a function and its twin that takes a stream. The body sees the stream and the timing.
#define LIST(...) __VA_ARGS__
#define WITH_ASYNC(name, parameters, ...) \
  API gpu##name(LIST parameters) { \
    void *stream = nullptr; \
    const Timing timing = BLOCKING; \
    return __VA_ARGS__; \
  } \
  API gpu##name##Async(LIST parameters, void *stream) { \
    const Timing timing = ASYNC; \
    return __VA_ARGS__; \
  }

WITH_ASYNC(Memcpy, (void *to, const void *from, size_t size, int kind), copy_1d(to, from, size, kind, stream, timing))
WITH_ASYNC(MemcpyHtoD, (void *to, const void *from, size_t size),
           copy_1d(to, from, size, cudaMemcpyHostToDevice, stream, timing))
WITH_ASYNC(MemcpyDtoH, (void *to, const void *from, size_t size),
           copy_1d(to, from, size, cudaMemcpyDeviceToHost, stream, timing))
WITH_ASYNC(MemcpyDtoD, (void *to, const void *from, size_t size),
           copy_1d(to, from, size, cudaMemcpyDeviceToDevice, stream, timing))
WITH_ASYNC(MemcpyPeer, (void *to, int to_device, const void *from, int from_device, size_t size),
           to_device || from_device ? record(cudaErrorInvalidDevice)
                                    : copy_1d(to, from, size, cudaMemcpyDeviceToDevice, stream, timing))
WITH_ASYNC(Memcpy2D,
           (void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height, int kind),
           copy_2d(to, to_pitch, from, from_pitch, width, height, kind, stream, timing))
WITH_ASYNC(MemcpyToSymbol, (const void *symbol, const void *from, size_t size, size_t offset, int kind),
           copy_symbol(symbol, from, size, offset, kind, cudaMemcpyHostToDevice, stream, timing))
WITH_ASYNC(MemcpyFromSymbol, (void *to, const void *symbol, size_t size, size_t offset, int kind),
           copy_symbol(symbol, to, size, offset, kind, cudaMemcpyDeviceToHost, stream, timing))
API gpuMemcpyWithStream(void *to, const void *from, size_t size, int kind, void *stream) {
  return copy_1d(to, from, size, kind, stream, BLOCKING);
}

WITH_ASYNC(Memset, (void *to, int value, size_t size), fill<u8>(rows_at(to), value, {size, 1, 1}, stream, timing))
WITH_ASYNC(Memset2D, (void *to, size_t pitch, int value, size_t width, size_t height),
           fill<u8>(rows_at(to, pitch), value, {width, height, 1}, stream, timing))
WITH_ASYNC(Memset3D, (cudaPitchedPtr to, int value, cudaExtent extent),
           fill<u8>(rows_at(to, {0, 0, 0}), value, extent, stream, timing))
WITH_ASYNC(MemsetD8, (void *to, u8 value, size_t count), fill(rows_at(to), value, {count, 1, 1}, stream, timing))
WITH_ASYNC(MemsetD16, (void *to, u16 value, size_t count),
           fill(rows_at(to), value, {2 * count, 1, 1}, stream, timing))
WITH_ASYNC(MemsetD32, (void *to, u32 value, size_t count),
           fill(rows_at(to), value, {4 * count, 1, 1}, stream, timing))
