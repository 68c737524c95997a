// Textures and surfaces of each shape. A texel holds its own place, so a read tells where it came from.
#include "check.h"

enum Shape { LINE, PLANE, VOLUME, LINES, PLANES, CUBE, CUBES };
constexpr int SIDE_LENGTH = 4;

#if ON_HOST
static float texel(int column, int row, int depth, int level = 0) { return (column >> level) + 10 * (row >> level) + 100 * depth + 10000 * level; }

static cudaExtent extent_of(Shape shape, int level) {
  size_t side = SIDE_LENGTH >> level, depths[] = {0, 0, side, 4, 4, 6, 12};
  return {side, shape == LINE || shape == LINES ? 0 : side, depths[shape]};
}

static void fill(cudaArray_t array, Shape shape, int level) {
  cudaMemcpy3DParms copy = {};
  cudaExtent size = extent_of(shape, level);
  copy.extent = size = {size.width, size.height + !size.height, size.depth + !size.depth};
  float texels[SIDE_LENGTH * SIDE_LENGTH * 12];
  for (size_t n = 0; n < size.width * size.height * size.depth; n++)
    texels[n] = texel(n % size.width << level, n / size.width % size.height << level, n / size.width / size.height, level);
  copy.srcPtr = {texels, size.width * sizeof *texels, size.width, size.height}, copy.dstArray = array, copy.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&copy);
}

// The operand x is a texture with two levels and normalized coordinates, and y is a surface. A plane also has z,
// a texture that blends and has a border, and a line has z as a texture of linear memory.
template <Shape SHAPE> static u64 objects(int, int operand) {
  static cudaTextureObject_t made[OPERANDS];
  static bool are_made;
  if (are_made) return made[operand];
  are_made = true;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  unsigned flags = (SHAPE == LINES || SHAPE == PLANES || SHAPE == CUBES ? cudaArrayLayered : 0) | (SHAPE >= CUBE ? cudaArrayCubemap : 0);
  cudaResourceDesc resource = {cudaResourceTypeMipmappedArray};
  cudaTextureDesc sampling = {};
  cudaArray_t array = nullptr;
  cudaMallocMipmappedArray(&resource.res.mipmap.mipmap, &format, extent_of(SHAPE, 0), 2, flags);
  for (int level = 0; level < 2; level++) cudaGetMipmappedArrayLevel(&array, resource.res.mipmap.mipmap, level), fill(array, SHAPE, level);
  sampling.normalizedCoords = true, sampling.maxMipmapLevelClamp = 1;
  cudaCreateTextureObject(made, &resource, &sampling, nullptr);

  resource = {cudaResourceTypeArray}, sampling = {};
  cudaMalloc3DArray(&resource.res.array.array, &format, extent_of(SHAPE, 0), flags | cudaArraySurfaceLoadStore);
  fill(resource.res.array.array, SHAPE, 0);
  cudaCreateSurfaceObject(made + 1, &resource);

  if (SHAPE == PLANE) {
    cudaMalloc3DArray(&resource.res.array.array, &format, extent_of(SHAPE, 0), cudaArrayTextureGather);
    fill(resource.res.array.array, SHAPE, 0);
    sampling.filterMode = cudaFilterModeLinear, sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeBorder;
  } else {
    const short4 rows[] = {{1, -2, 3, -4}, {5, -6, 7, -32768}};
    resource = {cudaResourceTypeLinear}, resource.res.linear = {nullptr, cudaCreateChannelDesc<short4>(), sizeof rows};
    cudaMalloc(&resource.res.linear.devPtr, sizeof rows);
    cudaMemcpy(resource.res.linear.devPtr, rows, sizeof rows, cudaMemcpyHostToDevice);
  }
  cudaCreateTextureObject(made + 2, &resource, &sampling, nullptr);
  return made[operand];
}
#endif

// Thread i has one texel, whose centre is at u, v and t. A step of two texels chooses the second level.
#define PLACE(rows) \
  int column = i % SIDE_LENGTH, row = i / SIDE_LENGTH % rows, depth = i / SIDE_LENGTH / rows; \
  DEVICE(float u = (column + 0.5f) / SIDE_LENGTH, v = (row + 0.5f) / SIDE_LENGTH, t = (depth + 0.5f) / SIDE_LENGTH, read;)
#define STEP (2.0f / SIDE_LENGTH)

#define LEVELS(name, coarse_depth, ...) \
  CHECK(name<float>(x, __VA_ARGS__), texel(column, row, depth)); \
  CHECK((name(&read, x, __VA_ARGS__), read), texel(column, row, depth)); \
  CHECK(name##Lod<float>(x, __VA_ARGS__, 1), texel(column, row, coarse_depth, 1))

// What a kernel writes to a surface is certain only for the next.
#define SHAPE_FAMILY(name, shape, rows, depths, surface, ...) \
  SIDE void name##_textures(Checks &checks, int i, u64 x, u64 z); \
  FAMILY(name, u64, objects<shape>, 1, SIDE_LENGTH * rows * depths) { \
    PLACE(rows) \
    name##_textures(checks, i, x, z); \
    CHECK(surface##read<float>(y, __VA_ARGS__), texel(column, row, depth)); \
    DEVICE(surface##write(i + 0.5f, y, __VA_ARGS__);) \
  } \
  FAMILY(name##_written, u64, objects<shape>, 1, SIDE_LENGTH * rows * depths) { \
    PLACE(rows) \
    CHECK((surface##read(&read, y, __VA_ARGS__), read), i + 0.5); \
  } \
  SIDE void name##_textures(Checks &checks, int i, u64 x, u64 z)

SHAPE_FAMILY(line, LINE, 1, 1, surf1D, 4 * column) {
  PLACE(1)
  LEVELS(tex1D, 0, u);
  CHECK(tex1DGrad<float>(x, u, STEP, 0), texel(column, 0, 0, 1));
  CHECK(tex1D<float>(x, u + 3), texel(column, 0, 0));
  CHECK(tex1Dfetch<short4>(z, i).x, i == 0 ? 1 : i == 1 ? 5 : 0);
  CHECK(tex1Dfetch<short4>(z, i).w, i == 0 ? -4 : i == 1 ? -32768 : 0);
}

SHAPE_FAMILY(plane, PLANE, SIDE_LENGTH, 1, surf2D, 4 * column, row) {
  PLACE(SIDE_LENGTH)
  LEVELS(tex2D, 0, u, v);
  CHECK(tex2DGrad<float>(x, u, v, make_float2(0, 0), make_float2(0, STEP)), texel(column, row, 0, 1));
  HOST(auto near = [&](int right, int down) { return column + right < SIDE_LENGTH && row + down < SIDE_LENGTH ? texel(column + right, row + down, 0) : 0; };)
  CHECK(tex2D<float>(z, column + 0.75f, row + 1), (3 * near(0, 0) + near(1, 0) + 3 * near(0, 1) + near(1, 1)) / 8);
  DEVICE(float4 corners = tex2Dgather<float4>(z, column + 1, row + 1);)
  CHECK(corners.x, near(0, 1)); CHECK(corners.y, near(1, 1)); CHECK(corners.z, near(1, 0)); CHECK(corners.w, near(0, 0));
}

SHAPE_FAMILY(volume, VOLUME, SIDE_LENGTH, SIDE_LENGTH, surf3D, 4 * column, row, depth) {
  PLACE(SIDE_LENGTH)
  LEVELS(tex3D, depth / 2, u, v, t);
  CHECK(tex3DGrad<float>(x, u, v, t, make_float4(0, 0, STEP, 0), make_float4(0, 0, 0, 0)), texel(column, row, depth / 2, 1));
}

SHAPE_FAMILY(lines, LINES, 1, 4, surf1DLayered, 4 * column, depth) {
  PLACE(1)
  LEVELS(tex1DLayered, depth, u, depth);
  CHECK(tex1DLayeredGrad<float>(x, u, depth, 0, STEP), texel(column, 0, depth, 1));
}

SHAPE_FAMILY(planes, PLANES, SIDE_LENGTH, 4, surf2DLayered, 4 * column, row, depth) {
  PLACE(SIDE_LENGTH)
  LEVELS(tex2DLayered, depth, u, v, depth);
  CHECK(tex2DLayeredGrad<float>(x, u, v, depth, make_float2(STEP, 0), make_float2(0, 0)), texel(column, row, depth, 1));
}

// The direction in which a point of a face lies.
#define DIRECTION DEVICE( \
  float s = 2 * u - 1, r = 2 * v - 1; \
  const float3 faces[] = {{1, -r, -s}, {-1, -r, s}, {s, 1, r}, {s, -1, -r}, {s, -r, 1}, {-s, -r, -1}}, d = faces[depth % 6]; \
  const float4 still = make_float4(0, 0, 0, 0);)

SHAPE_FAMILY(cube, CUBE, SIDE_LENGTH, 6, surfCubemap, 4 * column, row, depth) {
  PLACE(SIDE_LENGTH) DIRECTION
  LEVELS(texCubemap, depth, d.x, d.y, d.z);
#if !IS_AMD
  CHECK(texCubemapGrad<float>(x, d.x, d.y, d.z, still, still), texel(column, row, depth));
#endif
}

SHAPE_FAMILY(cubes, CUBES, SIDE_LENGTH, 12, surfCubemapLayered, 4 * column, row, depth) {
  PLACE(SIDE_LENGTH) DIRECTION
  LEVELS(texCubemapLayered, depth, d.x, d.y, d.z, depth / 6);
#if !IS_AMD
  CHECK(texCubemapLayeredGrad<float>(x, d.x, d.y, d.z, depth / 6, still, still), texel(column, row, depth));
#endif
}
