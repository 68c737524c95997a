// Arrays, textures and surfaces as the driver API describes them. HIP has the same structs and numbers.

struct ArrayFormat {
  CUarray_format name;
  cudaChannelFormatKind kind;
  int bits;
};

static const ArrayFormat array_formats[] = {
    {CU_AD_FORMAT_UNSIGNED_INT8, cudaChannelFormatKindUnsigned, 8},
    {CU_AD_FORMAT_UNSIGNED_INT16, cudaChannelFormatKindUnsigned, 16},
    {CU_AD_FORMAT_UNSIGNED_INT32, cudaChannelFormatKindUnsigned, 32},
    {CU_AD_FORMAT_SIGNED_INT8, cudaChannelFormatKindSigned, 8},
    {CU_AD_FORMAT_SIGNED_INT16, cudaChannelFormatKindSigned, 16},
    {CU_AD_FORMAT_SIGNED_INT32, cudaChannelFormatKindSigned, 32},
    {CU_AD_FORMAT_HALF, cudaChannelFormatKindFloat, 16},
    {CU_AD_FORMAT_FLOAT, cudaChannelFormatKindFloat, 32},
};

static int find_channels(cudaChannelFormatDesc *out, CUarray_format name, unsigned count) {
  REQUIRE(name && (count == 1 || count == 2 || count == 4), InvalidValue);
  for (const ArrayFormat &f : array_formats) {
    const int y = count > 1 ? f.bits : 0, z_and_w = count > 2 ? f.bits : 0;
    if (f.name == name) return give(out, {f.bits, y, z_and_w, z_and_w, f.kind});
  }
  return record(cudaErrorNotSupported);
}

static void describe_channels(const cudaChannelFormatDesc &channels, CUarray_format *name, unsigned *count) {
  for (const ArrayFormat &f : array_formats)
    if (f.kind == channels.f && f.bits == channels.x) *name = f.name;
  *count = channels.z ? 4 : channels.y ? 2 : 1;
}

API gpuMipmappedArrayCreate(Array **out, const CUDA_ARRAY3D_DESCRIPTOR *d, unsigned levels) {
  REQUIRE(d, InvalidValue);
  cudaChannelFormatDesc channels;
  TRY(find_channels(&channels, d->Format, d->NumChannels));
  return gpuMallocMipmappedArray(out, &channels, {d->Width, d->Height, d->Depth}, levels, d->Flags);
}

API gpuArray3DCreate(Array **out, const CUDA_ARRAY3D_DESCRIPTOR *d) { return gpuMipmappedArrayCreate(out, d, 1); }

API gpuArrayCreate(Array **out, const CUDA_ARRAY_DESCRIPTOR *d) {
  REQUIRE(d, InvalidValue);
  const CUDA_ARRAY3D_DESCRIPTOR flat = {d->Width, d->Height, 0, d->Format, d->NumChannels};
  return gpuArray3DCreate(out, &flat);
}

API gpuArrayDestroy(Array *a) {
  REQUIRE_ARRAY(a);
  return gpuFreeArray(a);
}

API gpuArray3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR *out, const Array *a) {
  REQUIRE_ARRAY(a);
  TRY(give(out, {a->extent.width, a->extent.height, a->extent.depth}));
  describe_channels(a->format, &out->Format, &out->NumChannels);
  return give(&out->Flags, a->flags);
}

API gpuArrayGetDescriptor(CUDA_ARRAY_DESCRIPTOR *out, const Array *a) {
  CUDA_ARRAY3D_DESCRIPTOR d;
  TRY(gpuArray3DGetDescriptor(&d, a));
  REQUIRE(d.Depth == 0, InvalidValue);
  return give(out, {d.Width, d.Height, d.Format, d.NumChannels});
}

static int convert(cudaResourceDesc *out, const CUDA_RESOURCE_DESC *given) {
  REQUIRE(given && given->flags == 0 && unsigned(given->resType) <= CU_RESOURCE_TYPE_PITCH2D, InvalidValue);
  *out = {cudaResourceType(given->resType)};
  const auto &r = given->res;
  if (given->resType == CU_RESOURCE_TYPE_LINEAR) {
    out->res.linear = {(void *)r.linear.devPtr, {}, r.linear.sizeInBytes};
    return find_channels(&out->res.linear.desc, r.linear.format, r.linear.numChannels);
  }
  if (given->resType == CU_RESOURCE_TYPE_PITCH2D) {
    out->res.pitch2D = {(void *)r.pitch2D.devPtr, {}, r.pitch2D.width, r.pitch2D.height, r.pitch2D.pitchInBytes};
    return find_channels(&out->res.pitch2D.desc, r.pitch2D.format, r.pitch2D.numChannels);
  }
  out->res.array.array = (cudaArray_t)r.array.hArray;
  REQUIRE_ARRAY((const Array *)r.array.hArray);
  return 0;
}

static int bits_of_channel(const cudaResourceDesc &r) {
  if (r.resType == cudaResourceTypeLinear) return r.res.linear.desc.x;
  if (r.resType == cudaResourceTypePitch2D) return r.res.pitch2D.desc.x;
  return ((const Array *)r.res.array.array)->format.x;
}

API gpuTexObjectCreate(Image **out, const CUDA_RESOURCE_DESC *given, const CUDA_TEXTURE_DESC *d, const void *view) {
  REQUIRE(d, InvalidValue);
  cudaResourceDesc resource;
  TRY(convert(&resource, given));
  cudaTextureDesc how = {};
  for (int axis = 0; axis < 3; axis++) how.addressMode[axis] = cudaTextureAddressMode(d->addressMode[axis]);
  how.filterMode = cudaTextureFilterMode(d->filterMode);
  // Narrow integers become floats, unless a flag says otherwise.
  if (!(d->flags & CU_TRSF_READ_AS_INTEGER) && bits_of_channel(resource) < 32)
    how.readMode = cudaReadModeNormalizedFloat;
  how.sRGB = (d->flags & CU_TRSF_SRGB) != 0;
  __builtin_memcpy(how.borderColor, d->borderColor, sizeof how.borderColor);
  how.normalizedCoords = (d->flags & CU_TRSF_NORMALIZED_COORDINATES) != 0;
  how.maxAnisotropy = d->maxAnisotropy;
  how.mipmapFilterMode = cudaTextureFilterMode(d->mipmapFilterMode);
  how.mipmapLevelBias = d->mipmapLevelBias;
  how.minMipmapLevelClamp = d->minMipmapLevelClamp;
  how.maxMipmapLevelClamp = d->maxMipmapLevelClamp;
  TRY(gpuCreateTextureObject(out, &resource, &how, view));
  return give(&(*out)->driver_flags, d->flags);
}

API gpuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC *out, const Image *image) {
  REQUIRE_IMAGE(image);
  TRY(give(out, {}));
  const cudaTextureDesc &how = image->sampling;
  for (int axis = 0; axis < 3; axis++) out->addressMode[axis] = CUaddress_mode(how.addressMode[axis]);
  out->filterMode = CUfilter_mode(how.filterMode);
  out->flags = image->driver_flags;
  if (how.normalizedCoords) out->flags |= CU_TRSF_NORMALIZED_COORDINATES;
  if (how.readMode == cudaReadModeElementType && image->array->format.x < 32) out->flags |= CU_TRSF_READ_AS_INTEGER;
  __builtin_memcpy(out->borderColor, how.borderColor, sizeof how.borderColor);
  out->maxAnisotropy = how.maxAnisotropy;
  out->mipmapFilterMode = CUfilter_mode(how.mipmapFilterMode);
  out->mipmapLevelBias = how.mipmapLevelBias;
  out->minMipmapLevelClamp = how.minMipmapLevelClamp;
  out->maxMipmapLevelClamp = how.maxMipmapLevelClamp;
  return 0;
}

API gpuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC *out, const Image *image) {
  REQUIRE_IMAGE(image);
  TRY(give(out, {CUresourcetype(image->resource.resType)}));
  const auto &r = image->resource.res;
  if (out->resType == CU_RESOURCE_TYPE_LINEAR) {
    out->res.linear = {(CUdeviceptr)r.linear.devPtr, {}, 0, r.linear.sizeInBytes};
    describe_channels(r.linear.desc, &out->res.linear.format, &out->res.linear.numChannels);
  } else if (out->resType == CU_RESOURCE_TYPE_PITCH2D) {
    const auto &p = r.pitch2D;
    out->res.pitch2D = {(CUdeviceptr)p.devPtr, {}, 0, p.width, p.height, p.pitchInBytes};
    describe_channels(p.desc, &out->res.pitch2D.format, &out->res.pitch2D.numChannels);
  } else {
    out->res.array.hArray = (CUarray)r.array.array;
  }
  return 0;
}

API context_cuSurfObjectCreate(Image **out, const CUDA_RESOURCE_DESC *given) {
  cudaResourceDesc resource;
  TRY(convert(&resource, given));
  return gpuCreateSurfaceObject(out, &resource);
}

SAME(context_cuArrayCreate_v2, gpuArrayCreate)
SAME(context_cuArray3DCreate_v2, gpuArray3DCreate)
SAME(context_cuMipmappedArrayCreate, gpuMipmappedArrayCreate)
SAME(context_cuTexObjectCreate, gpuTexObjectCreate)
SAME(driver_cuArrayDestroy, gpuArrayDestroy)
SAME(driver_cuArrayGetDescriptor_v2, gpuArrayGetDescriptor)
SAME(driver_cuArray3DGetDescriptor_v2, gpuArray3DGetDescriptor)
SAME(driver_cuMipmappedArrayDestroy, gpuArrayDestroy)
SAME(driver_cuMipmappedArrayGetLevel, gpuGetMipmappedArrayLevel)
SAME(driver_cuTexObjectDestroy, gpuDestroyTextureObject)
SAME(driver_cuTexObjectGetTextureDesc, gpuTexObjectGetTextureDesc)
SAME(driver_cuTexObjectGetResourceDesc, gpuTexObjectGetResourceDesc)
SAME(driver_cuSurfObjectDestroy, gpuDestroyTextureObject)
SAME(driver_cuSurfObjectGetResourceDesc, gpuTexObjectGetResourceDesc)
SAME(gpuMipmappedArrayDestroy, gpuArrayDestroy)
SAME(gpuMipmappedArrayGetLevel, gpuGetMipmappedArrayLevel)
SAME(gpuTexObjectDestroy, gpuDestroyTextureObject)
