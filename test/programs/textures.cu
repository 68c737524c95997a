// Textures in each mode of addressing and filtering, and surfaces.
#include "Inputs/report.h"

typedef cudaTextureObject_t Texture;

template <class Read> __global__ void read_at(float *out, Read read) { out[threadIdx.x] = read(threadIdx.x); }

template <class Read> void show(const char *what, int count, Read read) {
  static float *out = managed<float>(16);
  read_at<<<1, count>>>(out, read);
  finish();
  printf("%s:", what);
  for (int i = 0; i < count; i++) printf(" %g", out[i]);
  puts("");
}

static Texture texture_of(cudaResourceDesc resource, cudaTextureAddressMode mode, bool is_normalized = false, bool blends = false, bool scales = false) {
  cudaTextureDesc how = {};
  how.addressMode[0] = how.addressMode[1] = how.addressMode[2] = mode, how.normalizedCoords = is_normalized, how.maxMipmapLevelClamp = 9;
  how.filterMode = how.mipmapFilterMode = blends ? cudaFilterModeLinear : cudaFilterModePoint;
  how.readMode = scales ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
  Texture texture;
  MUST(cudaCreateTextureObject(&texture, &resource, &how, nullptr));
  return texture;
}

// Texel (x, y, z) holds start + x + 10 y + 100 z.
static void fill(cudaArray_t array, cudaExtent extent, float start = 1) {
  extent.height += !extent.height, extent.depth += !extent.depth;
  float values[128], *next = values;
  for (int z = 0; z < extent.depth; z++)
    for (int y = 0; y < extent.height; y++)
      for (int x = 0; x < extent.width; x++) *next++ = start + x + 10 * y + 100 * z;
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(values, extent.width * sizeof(float), extent.width, extent.height);
  copy.dstArray = array, copy.extent = extent, copy.kind = cudaMemcpyHostToDevice;
  MUST(cudaMemcpy3D(&copy));
}

static cudaResourceDesc array_of(cudaExtent extent, unsigned flags = 0) {
  cudaResourceDesc resource = {cudaResourceTypeArray};
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  MUST(cudaMalloc3DArray(&resource.res.array.array, &format, extent, flags));
  fill(resource.res.array.array, extent);
  return resource;
}

__global__ void negate(cudaSurfaceObject_t surface) {
  int x = threadIdx.x * sizeof(float), y = threadIdx.y;
  surf2Dwrite(-surf2Dread<float>(surface, x, y, cudaBoundaryModeZero), surface, x, y, cudaBoundaryModeZero);
}

int main() {
  cudaResourceDesc line = array_of({4, 0, 0}), plane = array_of({4, 3, 0}, cudaArraySurfaceLoadStore | cudaArrayTextureGather);
  const char *modes[] = {"wrap", "clamp", "mirror", "border"};
  Texture t;
  for (int mode = 0; mode < 4; mode++) {
    t = texture_of(line, (cudaTextureAddressMode)mode, true);
    show(modes[mode], 12, [=] __device__(int i) { return tex1D<float>(t, (i - 3.5f) / 4); });
  }
  t = texture_of(plane, cudaAddressModeClamp, false, true);
  show("bilinear", 6, [=] __device__(int i) { return tex2D<float>(t, 0.75f * i, 1.25f); });
  t = texture_of(plane, cudaAddressModeClamp);
  show("gather", 4, [=] __device__(int i) { float4 v = tex2Dgather<float4>(t, 2, 1); return (&v.x)[i]; });
  t = texture_of(array_of({4, 3, 2}), cudaAddressModeBorder, false, true);
  show("volume", 4, [=] __device__(int i) { return tex3D<float>(t, 1.5f, 2.5f, 0.5f * i); });
  t = texture_of(array_of({4, 3, 2}, cudaArrayLayered), cudaAddressModeClamp);
  show("layers", 2, [=] __device__(int i) { return tex2DLayered<float>(t, 3, 1, i); });
  t = texture_of(array_of({2, 2, 6}, cudaArrayCubemap), cudaAddressModeClamp, true);
  show("cube", 6, [=] __device__(int i) {
    float major = i % 2 ? -1 : 1;
    return texCubemap<float>(t, i / 2 == 0 ? major : 0.5f, i / 2 == 1 ? major : 0.5f, i / 2 == 2 ? major : 0.5f);
  });

  cudaResourceDesc levels = {cudaResourceTypeMipmappedArray};
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  MUST(cudaMallocMipmappedArray(&levels.res.mipmap.mipmap, &format, {4, 4, 0}, 3));
  for (unsigned level = 0; level < 3; level++) {
    cudaArray_t array;
    MUST(cudaGetMipmappedArrayLevel(&array, levels.res.mipmap.mipmap, level));
    fill(array, {4u >> level, 4u >> level, 0}, 1000 * level);
  }
  t = texture_of(levels, cudaAddressModeClamp, true, true);
  show("levels", 6, [=] __device__(int i) { return tex2DLod<float>(t, 0, 0, 0.5f * i); });

  cudaResourceDesc bytes = {cudaResourceTypeLinear};
  bytes.res.linear = {managed<char4>(2, 0x81), cudaCreateChannelDesc<char4>(), 2 * sizeof(char4)};
  t = texture_of(bytes, cudaAddressModeClamp);
  show("fetch", 3, [=] __device__(int i) { return tex1Dfetch<char4>(t, i).z; });
  t = texture_of(bytes, cudaAddressModeClamp, false, false, true);
  show("scaled", 1, [=] __device__(int i) { return tex1Dfetch<float4>(t, i).w; });

  cudaSurfaceObject_t surface;
  float copy[3][4];
  MUST(cudaCreateSurfaceObject(&surface, &plane));
  negate<<<1, dim3(5, 2)>>>(surface);
  MUST(cudaMemcpy2DFromArray(copy, sizeof *copy, plane.res.array.array, 0, 0, sizeof *copy, 3, cudaMemcpyDeviceToHost));
  compare("surface", *copy, 12, [](int i) { return (i < 8 ? -1 : 1) * (1 + i % 4 + i / 4 * 10); });
  MUST(cudaDestroySurfaceObject(surface) || cudaDestroyTextureObject(t) || cudaFreeArray(plane.res.array.array) || cudaFreeMipmappedArray(levels.res.mipmap.mipmap));
}
