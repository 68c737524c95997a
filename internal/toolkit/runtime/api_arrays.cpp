// Arrays, copies to and from them, and the objects for textures and surfaces. Their records are never freed.
static_assert(sizeof(cudaResourceDesc) >= sizeof(hipResourceDesc) && sizeof(cudaTextureDesc) >= sizeof(hipTextureDesc),
              "HIP's are the start of CUDA's");

extern "C" cudaChannelFormatDesc gpuCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

// Fills in all but the memory.
static int lay_out(Array &a, const cudaChannelFormatDesc *format, cudaExtent extent, unsigned flags) {
  REQUIRE(format, InvalidValue);
  const auto [x, y, z, w, kind] = *format;
  REQUIRE(kind <= cudaChannelFormatKindNone, NotSupported);
  REQUIRE(kind != cudaChannelFormatKindNone && (x == 32 || x == 16 || (x == 8 && kind != cudaChannelFormatKindFloat)),
          InvalidChannelDescriptor);
  REQUIRE(z == w && (y == x ? z == x || z == 0 : y == 0 && z == 0), InvalidChannelDescriptor);
  REQUIRE(extent.width && extent.width < 1 << 30 && extent.height < 1 << 17 && extent.depth <= 1 << 15, InvalidValue);
  REQUIRE(!(flags & cudaArrayCubemap) || (extent.width == extent.height && extent.depth && extent.depth % 6 == 0),
          InvalidValue);
  size_t texel_size = (x + y + z + w) / 8;
  a = {Array::LIVE,
       *format,
       extent,
       flags,
       0,
       nullptr,
       texel_size,
       extent.width * texel_size,
       {(int)extent.width, most((int)extent.height, 1), most((int)extent.depth, 1)}};
  return 0;
}

API gpuMallocMipmappedArray(Array **out, const cudaChannelFormatDesc *format, cudaExtent extent, unsigned count,
                            unsigned flags) {
  REQUIRE(out && extent.width, InvalidValue);
  const bool has_depth = !(flags & (cudaArrayLayered | cudaArrayCubemap));
  count = most(
      1u, least<unsigned>(count, 64 - __builtin_clzl(extent.width | extent.height | (has_depth ? extent.depth : 0))));
  Array *levels = make<Array>(count);
  for (Array *a = levels; a < levels + count; a++) {
    TRY(lay_out(*a, format, extent, flags));
    TRY(gpuMalloc((void **)&a->data, a->pitch * a->size[1] * a->size[2]));
    auto halved = [](size_t n) { return n > 1 ? n / 2 : n; };
    extent = {halved(extent.width), halved(extent.height), has_depth ? halved(extent.depth) : extent.depth};
  }
  levels->levels = count;
  return give(out, levels);
}

API gpuMalloc3DArray(Array **out, const cudaChannelFormatDesc *format, cudaExtent extent, unsigned flags) {
  return gpuMallocMipmappedArray(out, format, extent, 1, flags);
}
API gpuMallocArray(Array **out, const cudaChannelFormatDesc *format, size_t width, size_t height, unsigned flags) {
  return gpuMalloc3DArray(out, format, {width, height, 0}, flags);
}

#define REQUIRE_ARRAY(a) REQUIRE((a) && (a)->state == Array::LIVE, InvalidResourceHandle)

API gpuFreeArray(Array *levels) {
  if (!levels) return record(sticky());
  REQUIRE_ARRAY(levels);
  for (Array *a = levels; a < levels + levels->levels; a++) {
    TRY(gpuFree(a->data));
    a->state = 0;
  }
  return 0;
}
API gpuFreeMipmappedArray(Array *levels) { return gpuFreeArray(levels); }

// The first level gets a record of its own, which does not claim the others.
API gpuGetMipmappedArrayLevel(Array **out, Array *levels, unsigned level) {
  REQUIRE_ARRAY(levels);
  REQUIRE(out && level < levels->levels, InvalidValue);
  *(*out = make<Array>()) = levels[level];
  return (*out)->levels = 0;
}

API gpuGetChannelDesc(cudaChannelFormatDesc *out, const Array *a) {
  REQUIRE_ARRAY(a);
  return give(out, a->format);
}

API gpuArrayGetInfo(cudaChannelFormatDesc *format, cudaExtent *extent, unsigned *flags, const Array *a) {
  REQUIRE_ARRAY(a);
  if (format) *format = a->format;
  if (extent) *extent = a->extent;
  if (flags) *flags = a->flags;
  return 0;
}

// One side of a copy. Its position and the extent count bytes in x.
static int find_rows(Rows *out, const Array *a, cudaPos at, cudaExtent extent) {
  REQUIRE_ARRAY(a);
  REQUIRE(at.x + extent.width <= a->pitch && at.y + extent.height <= (size_t)a->size[1] &&
              at.z + extent.depth <= (size_t)a->size[2],
          InvalidValue);
  return give(out, Rows{a->at(0, at.y, at.z) + at.x, a->pitch, a->pitch * a->size[1]});
}

// With an array on either side, the width counts texels, and so does the position in an array.
static int copy_3d(const cudaMemcpy3DParms *p, void *stream, Timing timing) {
  REQUIRE(p && !p->srcArray != !p->srcPtr.ptr && !p->dstArray != !p->dstPtr.ptr, InvalidValue);
  const Array *arrays[] = {(const Array *)p->dstArray, (const Array *)p->srcArray};
  const size_t unit = arrays[0] ? arrays[0]->texel_size : arrays[1] ? arrays[1]->texel_size : 1;
  const cudaExtent extent = {p->extent.width * unit, p->extent.height, p->extent.depth};
  Rows sides[] = {rows_at(p->dstPtr, p->dstPos), rows_at(p->srcPtr, p->srcPos)};
  for (int i = 0; i < 2; i++) {
    cudaPos at = i ? p->srcPos : p->dstPos;
    if (arrays[i]) TRY(find_rows(sides + i, arrays[i], {at.x * unit, at.y, at.z}, extent));
    REQUIRE(extent.width <= sides[i].pitch, InvalidPitchValue);
    if (arrays[i]) continue;
    // Rows must not run into the next row, nor slices into the next slice.
    const size_t height = i ? p->srcPtr.ysize : p->dstPtr.ysize;
    REQUIRE(at.x <= sides[i].pitch - extent.width, InvalidValue);
    REQUIRE((extent.depth <= 1 && at.z == 0) || at.y + extent.height <= height, InvalidValue);
  }
  return copy(sides[0], sides[1], extent, p->kind, stream, timing);
}

static_assert(sizeof(cudaMemcpy3DParms) == sizeof(hipMemcpy3DParms), "one function takes both");

static int copy_3d_between(const cudaMemcpy3DPeerParms *p, void *stream, Timing timing) {
  REQUIRE(p, InvalidValue);
  REQUIRE(p->srcDevice == 0 && p->dstDevice == 0, InvalidDevice);
  cudaMemcpy3DParms plain = {p->srcArray, p->srcPos, p->srcPtr, p->dstArray,
                             p->dstPos,   p->dstPtr, p->extent, cudaMemcpyDeviceToDevice};
  return copy_3d(&plain, stream, timing);
}

enum Direction { TO_ARRAY, FROM_ARRAY };

static int copy_array_2d(Direction direction, const Array *a, size_t x, size_t y, const void *other, size_t pitch,
                         size_t width, size_t height, int kind, void *stream, Timing timing) {
  Rows rows;
  TRY(find_rows(&rows, a, {x, y, 0}, {width, height, 1}));
  return direction == TO_ARRAY
             ? copy_2d(rows.start, rows.pitch, other, pitch, width, height, kind, stream, timing)
             : copy_2d((void *)other, pitch, rows.start, rows.pitch, width, height, kind, stream, timing);
}

// Such a copy goes on from one row into the next.
static int copy_array_1d(Direction direction, const Array *a, size_t x, size_t y, const void *other, size_t size,
                         int kind, void *stream, Timing timing) {
  Rows rows;
  TRY(find_rows(&rows, a, {x, y, 0}, {0, 1, 1}));
  return direction == TO_ARRAY ? copy_1d(rows.start, other, size, kind, stream, timing)
                               : copy_1d((void *)other, rows.start, size, kind, stream, timing);
}

WITH_ASYNC(Memcpy3D, (const cudaMemcpy3DParms *p), copy_3d(p, stream, timing))
WITH_ASYNC(Memcpy3DPeer, (const cudaMemcpy3DPeerParms *p), copy_3d_between(p, stream, timing))
WITH_ASYNC(Memcpy2DToArray,
           (const Array *to, size_t x, size_t y, const void *from, size_t pitch, size_t width, size_t height, int kind),
           copy_array_2d(TO_ARRAY, to, x, y, from, pitch, width, height, kind, stream, timing))
WITH_ASYNC(Memcpy2DFromArray,
           (void *to, size_t pitch, const Array *from, size_t x, size_t y, size_t width, size_t height, int kind),
           copy_array_2d(FROM_ARRAY, from, x, y, to, pitch, width, height, kind, stream, timing))
WITH_ASYNC(MemcpyToArray, (const Array *to, size_t x, size_t y, const void *from, size_t size, int kind),
           copy_array_1d(TO_ARRAY, to, x, y, from, size, kind, stream, timing))
WITH_ASYNC(MemcpyFromArray, (void *to, const Array *from, size_t x, size_t y, size_t size, int kind),
           copy_array_1d(FROM_ARRAY, from, x, y, to, size, kind, stream, timing))

API gpuMemcpy2DArrayToArray(const Array *to, size_t to_x, size_t to_y, const Array *from, size_t x, size_t y,
                            size_t width, size_t height, int kind) {
  Rows rows;
  TRY(find_rows(&rows, from, {x, y, 0}, {width, height, 1}));
  return gpuMemcpy2DToArray(to, to_x, to_y, rows.start, rows.pitch, width, height, kind);
}

static int find_array(Image *image) {
  const auto &r = image->resource.res;
  Array &view = image->view;
  image->array = &view;
  if (image->resource.resType == cudaResourceTypeLinear) {
    TRY(lay_out(view, &r.linear.desc, {1, 0, 0}, 0));
    view.data = (char *)r.linear.devPtr;
    view.size[0] = least<size_t>(r.linear.sizeInBytes / view.texel_size, __INT_MAX__);
  } else if (image->resource.resType == cudaResourceTypePitch2D) {
    TRY(lay_out(view, &r.pitch2D.desc, {r.pitch2D.width, r.pitch2D.height, 0}, 0));
    REQUIRE(r.pitch2D.pitchInBytes >= view.pitch && r.pitch2D.pitchInBytes % 32 == 0, InvalidValue);
    view.data = (char *)r.pitch2D.devPtr;
    view.pitch = r.pitch2D.pitchInBytes;
  } else {
    image->array = (const Array *)r.array.array;
    REQUIRE_ARRAY(image->array);
  }
  REQUIRE(live_allocation(image->array->data), InvalidValue);
  return 0;
}

// Sampling is a description of either vendor, and may be null.
static int create_image(Image **out, const void *resource, const void *sampling, const void *view) {
  REQUIRE(out && resource, InvalidValue);
  REQUIRE(!view, NotSupported);
  Image *image = make<Image>();
  __builtin_memcpy(&image->resource, resource, sizeof(hipResourceDesc));
  if (sampling) __builtin_memcpy(&image->sampling, sampling, sizeof(hipTextureDesc));
  TRY(find_array(image));
  const cudaTextureDesc &how = image->sampling;
  const cudaChannelFormatDesc &format = image->array->format;
  REQUIRE(!how.sRGB, NotSupported);
  REQUIRE(!normalizes(*image) || format.x < 32, InvalidNormSetting);
  REQUIRE(how.filterMode == cudaFilterModePoint || format.f == cudaChannelFormatKindFloat || normalizes(*image) ||
              image->resource.resType == cudaResourceTypeLinear,
          InvalidFilterSetting);
  image->is_surface = !sampling;
  image->state = Image::LIVE;
  return give(out, image);
}

API gpuCreateTextureObject(Image **out, const void *resource, const void *sampling, const void *view) {
  REQUIRE(sampling, InvalidValue);
  return create_image(out, resource, sampling, view);
}

API gpuCreateSurfaceObject(Image **out, const cudaResourceDesc *resource) {
  REQUIRE(resource && resource->resType == cudaResourceTypeArray, InvalidValue);
  return create_image(out, resource, nullptr, nullptr);
}

#define REQUIRE_IMAGE(image) REQUIRE((image) && (image)->state == Image::LIVE, InvalidValue)

API gpuDestroyTextureObject(Image *image) {
  if (!image) return 0;
  REQUIRE_IMAGE(image);
  TRY(await_device());
  return image->state = 0;
}
API gpuDestroySurfaceObject(Image *image) { return gpuDestroyTextureObject(image); }

API gpuGetTextureObjectResourceDesc(hipResourceDesc *out, const Image *image) {
  REQUIRE_IMAGE(image);
  return give(out, *(const hipResourceDesc *)&image->resource);
}
API gpuGetSurfaceObjectResourceDesc(hipResourceDesc *out, const Image *image) {
  return gpuGetTextureObjectResourceDesc(out, image);
}
API host_cudaGetTextureObjectTextureDesc(cudaTextureDesc *out, const Image *image) {
  REQUIRE_IMAGE(image);
  return give(out, image->sampling);
}
API host_hipGetTextureObjectTextureDesc(hipTextureDesc *out, const Image *image) {
  REQUIRE_IMAGE(image);
  return give(out, *(const hipTextureDesc *)&image->sampling);
}
