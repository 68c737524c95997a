// The driver API's copies and fills, and batches of copies.

// Defines a function and its twin that takes a stream, as WITH_ASYNC does.
#define TWINS(name, async_name, parameters, ...) \
  API name(LIST parameters) { \
    void *stream = nullptr; \
    const Timing timing = BLOCKING; \
    return __VA_ARGS__; \
  } \
  API async_name(LIST parameters, void *stream) { \
    const Timing timing = ASYNC; \
    return __VA_ARGS__; \
  }

TWINS(context_cuMemcpy, driver_cuMemcpyAsync, (void *to, const void *from, size_t size),
      copy_1d(to, from, size, cudaMemcpyDefault, stream, timing))
TWINS(driver_cuMemcpyPeer, driver_cuMemcpyPeerAsync, (void *to, Context *, const void *from, Context *, size_t size),
      copy_1d(to, from, size, cudaMemcpyDeviceToDevice, stream, timing))

TWINS(gpuMemcpyHtoA, gpuMemcpyHtoAAsync, (const Array *to, size_t offset, const void *from, size_t size),
      copy_array_1d(TO_ARRAY, to, offset, 0, from, size, cudaMemcpyHostToDevice, stream, timing))
TWINS(gpuMemcpyAtoH, gpuMemcpyAtoHAsync, (void *to, const Array *from, size_t offset, size_t size),
      copy_array_1d(FROM_ARRAY, from, offset, 0, to, size, cudaMemcpyDeviceToHost, stream, timing))

API gpuMemcpyDtoA(const Array *to, size_t offset, const void *from, size_t size) {
  return gpuMemcpyToArray(to, offset, 0, from, size, cudaMemcpyDeviceToDevice);
}
API gpuMemcpyAtoD(void *to, const Array *from, size_t offset, size_t size) {
  return gpuMemcpyFromArray(to, from, offset, 0, size, cudaMemcpyDeviceToDevice);
}
API gpuMemcpyArrayToArray(const Array *to, size_t to_x, size_t to_y, const Array *from, size_t x, size_t y, size_t size,
                          int kind) {
  Rows rows;
  TRY(find_rows(&rows, from, {x, y, 0}, {0, 1, 1}));
  return gpuMemcpyToArray(to, to_x, to_y, rows.start, size, kind);
}
API gpuMemcpyAtoA(const Array *to, size_t to_offset, const Array *from, size_t offset, size_t size) {
  return gpuMemcpyArrayToArray(to, to_offset, 0, from, offset, 0, size, cudaMemcpyDeviceToDevice);
}

// One side of a copy of a box. Positions and widths count bytes.
struct Side {
  int type; // CUmemorytype, or HIP's
  const void *host, *device;
  const Array *array;
  cudaPos at;
  size_t pitch, height;

  bool is_array() const { return type == CU_MEMORYTYPE_ARRAY || type == hipMemoryTypeArray; }
  bool is_on_device() const { return type == CU_MEMORYTYPE_DEVICE || is_array(); }
};

static int find_rows(Rows *out, const Side &side, cudaExtent extent) {
  if (side.is_array()) return ::find_rows(out, side.array, side.at, extent);
  const bool is_unified = side.type == CU_MEMORYTYPE_UNIFIED || side.type == hipMemoryTypeUnified;
  REQUIRE(side.type == CU_MEMORYTYPE_HOST || side.type == CU_MEMORYTYPE_DEVICE || is_unified, InvalidValue);
  // Rows must not run into the next row, nor slices into the next slice. A size of 0 means that they touch.
  const size_t pitch = side.pitch ? side.pitch : extent.width, height = side.height ? side.height : extent.height;
  REQUIRE((extent.height == 1 && extent.depth == 1) || side.at.x + extent.width <= pitch, InvalidValue);
  REQUIRE(extent.depth == 1 || side.at.y + extent.height <= height, InvalidValue);
  void *start = (void *)(side.type == CU_MEMORYTYPE_HOST ? side.host : side.device);
  return give(out, rows_at(cudaPitchedPtr{start, pitch, 0, height}, side.at));
}

static int copy_box(const Side &to, const Side &from, cudaExtent extent, void *stream, Timing timing) {
  if (is_empty(extent)) return copy({}, {}, extent, cudaMemcpyDefault, stream, timing);
  Rows to_rows, from_rows;
  TRY(find_rows(&to_rows, to, extent));
  TRY(find_rows(&from_rows, from, extent));
  const int kinds[2][2] = {{cudaMemcpyDefault, cudaMemcpyHostToDevice},
                           {cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice}};
  return copy(to_rows, from_rows, extent, kinds[from.is_on_device()][to.is_on_device()], stream, timing);
}

#define SIDE(p, side, z, height) \
  Side{p->side##MemoryType, p->side##Host, (const void *)p->side##Device, (const Array *)p->side##Array, \
       {p->side##XInBytes, p->side##Y, z}, p->side##Pitch, height}

// HIP's struct for this is the same.
static int copy_plane(const CUDA_MEMCPY2D *p, void *stream, Timing timing) {
  REQUIRE(p, InvalidValue);
  return copy_box(SIDE(p, dst, 0, 0), SIDE(p, src, 0, 0), {p->WidthInBytes, p->Height, 1}, stream, timing);
}

template <class Parameters> static int copy_volume(const Parameters *p, void *stream, Timing timing) {
  REQUIRE(p && p->srcLOD == 0 && p->dstLOD == 0, InvalidValue);
  return copy_box(SIDE(p, dst, p->dstZ, p->dstHeight), SIDE(p, src, p->srcZ, p->srcHeight),
                  {p->WidthInBytes, p->Height, p->Depth}, stream, timing);
}

TWINS(gpuMemcpyParam2D, gpuMemcpyParam2DAsync, (const CUDA_MEMCPY2D *p), copy_plane(p, stream, timing))
TWINS(context_cuMemcpy3D_v2, driver_cuMemcpy3DAsync_v2, (const CUDA_MEMCPY3D *p), copy_volume(p, stream, timing))
TWINS(driver_cuMemcpy3DPeer, driver_cuMemcpy3DPeerAsync, (const CUDA_MEMCPY3D_PEER *p), copy_volume(p, stream, timing))
TWINS(gpuDrvMemcpy3D, gpuDrvMemcpy3DAsync, (const HIP_MEMCPY3D *p), copy_volume(p, stream, timing))

// The copies of a batch are made one by one. Each reads pageable memory before the call returns, which suits every
// order of access that can be asked for.
template <class CopyOne> static int copy_batch(size_t count, size_t *failed, void *stream, CopyOne copy_one) {
  if (failed) *failed = -1;
  REQUIRE_STREAM(stream);
  REQUIRE(count > 0 && stream_of(stream) != &default_stream, InvalidValue);
  for (size_t i = 0; i < count; i++)
    if (int error = copy_one(i)) {
      if (failed) *failed = i;
      return error;
    }
  return 0;
}

API gpuMemcpyBatchAsync(void **to, void **from, const size_t *sizes, size_t count, const void *, const size_t *, size_t,
                        size_t *failed, void *stream) {
  REQUIRE(to && from && sizes, InvalidValue);
  return copy_batch(count, failed, stream,
                    [=](size_t i) { return driver_cuMemcpyAsync(to[i], from[i], sizes[i], stream); });
}

static const Array *array_of(const cudaMemcpy3DOperand &o) {
  return o.type == cudaMemcpyOperandTypeArray ? (const Array *)o.op.array.array : nullptr;
}

// An operand counts in the texels of the copy's array, or without one in bytes.
static Side side_of(const cudaMemcpy3DOperand &o, size_t unit) {
  if (!array_of(o))
    return {CU_MEMORYTYPE_UNIFIED, nullptr, o.op.ptr.ptr, nullptr, {}, o.op.ptr.rowLength * unit, o.op.ptr.layerHeight};
  const cudaOffset3D at = o.op.array.offset;
  return {CU_MEMORYTYPE_ARRAY, nullptr, nullptr, array_of(o), {at.x * unit, at.y, at.z}};
}

API gpuMemcpy3DBatchAsync(size_t count, const cudaMemcpy3DBatchOp *all, size_t *failed, u64 flags, void *stream) {
  REQUIRE(all && flags == 0, InvalidValue);
  return copy_batch(count, failed, stream, [=](size_t i) {
    const cudaMemcpy3DBatchOp &one = all[i];
    const Array *array = array_of(one.dst) ? array_of(one.dst) : array_of(one.src);
    const size_t unit = array ? array->texel_size : 1;
    const cudaExtent extent = {one.extent.width * unit, one.extent.height, one.extent.depth};
    return copy_box(side_of(one.dst, unit), side_of(one.src, unit), extent, stream, ASYNC);
  });
}

template <class T>
static int fill_plane(void *to, size_t pitch, T value, size_t width, size_t height, void *stream, Timing timing) {
  REQUIRE((size_t)to % sizeof value == 0 && (height <= 1 || pitch % sizeof value == 0), InvalidValue);
  return fill(rows_at(to, pitch), value, {width * sizeof value, height, 1}, stream, timing);
}

#define FILLS(bits) \
  TWINS(context_cuMemsetD##bits##_v2, driver_cuMemsetD##bits##Async, (void *to, u##bits value, size_t count), \
        fill_plane(to, 0, value, count, 1, stream, timing)) \
  TWINS(context_cuMemsetD2D##bits##_v2, driver_cuMemsetD2D##bits##Async, \
        (void *to, size_t pitch, u##bits value, size_t width, size_t height), \
        fill_plane(to, pitch, value, width, height, stream, timing))
FILLS(8)
FILLS(16)
FILLS(32)

SAME(context_cuMemcpyHtoD_v2, gpuMemcpyHtoD)
SAME(context_cuMemcpyDtoH_v2, gpuMemcpyDtoH)
SAME(context_cuMemcpyDtoD_v2, gpuMemcpyDtoD)
SAME(context_cuMemcpyHtoA_v2, gpuMemcpyHtoA)
SAME(context_cuMemcpyAtoH_v2, gpuMemcpyAtoH)
SAME(context_cuMemcpyDtoA_v2, gpuMemcpyDtoA)
SAME(context_cuMemcpyAtoD_v2, gpuMemcpyAtoD)
SAME(context_cuMemcpyAtoA_v2, gpuMemcpyAtoA)
SAME(context_cuMemcpy2D_v2, gpuMemcpyParam2D)
SAME(context_cuMemcpy2DUnaligned_v2, gpuMemcpyParam2D)
SAME(driver_cuMemcpyHtoDAsync_v2, gpuMemcpyHtoDAsync)
SAME(driver_cuMemcpyDtoHAsync_v2, gpuMemcpyDtoHAsync)
SAME(driver_cuMemcpyDtoDAsync_v2, gpuMemcpyDtoDAsync)
SAME(driver_cuMemcpyHtoAAsync_v2, gpuMemcpyHtoAAsync)
SAME(driver_cuMemcpyAtoHAsync_v2, gpuMemcpyAtoHAsync)
SAME(driver_cuMemcpy2DAsync_v2, gpuMemcpyParam2DAsync)
SAME(driver_cuMemcpyBatchAsync, gpuMemcpyBatchAsync)
SAME(driver_cuMemcpy3DBatchAsync, gpuMemcpy3DBatchAsync)
SAME(gpuDrvMemcpy2DUnaligned, gpuMemcpyParam2D)
