// Reading textures, and reading and writing surfaces. The handle of either is the address of an Image.

union Texel {
  u32 bits[4];
  float values[4];
};

// These are numbered as in texture.go and surface.go of package ptx.
enum Shape { LINE, PLANE, VOLUME, LINES, PLANES, CUBE, CUBES };
enum Reading { PLAIN, AT_LEVEL, BY_GRADIENT, GATHER, FETCH = GATHER + 4 };
enum class Query {
  WIDTH, HEIGHT, DEPTH, LAYERS, IS_LINEAR, IS_NORMALIZED, LEVELS, SAMPLES, FORCES_UNNORMALIZED, FILTER,
  ADDRESS_MODE_X, ADDRESS_MODE_Y, ADDRESS_MODE_Z, IS_SIGNED, IS_SURFACE
};

static INLINE int dimensions_of(Shape shape) {
  return shape == LINE || shape == LINES ? 1 : shape == PLANE || shape == PLANES ? 2 : 3;
}
static INLINE bool has_layers(Shape shape) { return shape == LINES || shape == PLANES || shape == CUBES; }

COLD static void tell_image_fault(const Lane *lane, const char *site, const char *fault) {
  if (!fails_first(lane->block, cudaErrorIllegalAddress)) return;
  fprintf(stderr, "%s: error: %s\n", site_name(site), fault);
  name_thread(lane);
  if (CHECK && !checker::goes_on_after_faults()) exit_after_report();
}

NORETURN static INLINE void fail_on_image(Thread *t, const char *fault) {
  tell_image_fault(t->lane, t->site, fault);
  gocc_fail(t->block, cudaErrorIllegalAddress);
}

static INLINE const Image &image_of(Thread *t, const void *handle) {
  const Image *image = (const Image *)handle;
  if (UNLIKELY(!image || image->state != Image::LIVE))
    fail_on_image(t, "this texture or surface object has been destroyed, or was never made");
  if (UNLIKELY(image->array->state != Array::LIVE))
    fail_on_image(t, "use after free: the array of this texture or surface object has been freed");
  return *image;
}

// Channel turns the bits of one into those of the result.
template <class T, class Channel> static INLINE Texel read_channels(const Array &a, const char *p, Channel channel) {
  const T *all = (const T *)p;
  if (a.texel_size == sizeof(T)) return {{channel(all[0])}};
  if (a.texel_size == 2 * sizeof(T)) return {{channel(all[0]), channel(all[1])}};
  return {{channel(all[0]), channel(all[1]), channel(all[2]), a.texel_size > 3 * sizeof(T) ? channel(all[3]) : 0}};
}

template <class T> static INLINE Texel read_integers(const Array &a, const char *p, bool normalizes) {
  const float largest = bit(8 * sizeof(T) - (T(-1) < 0)) - 1;
  if (normalizes) return read_channels<T>(a, p, [=](T n) { return bits_as<u32>(most(n / largest, -1.0f)); });
  return read_channels<T>(a, p, [](T n) { return (u32)n; });
}

__attribute__((noinline)) static Texel read_narrow_texel(const Array &a, const char *p, bool normalizes) {
  if (a.format.f == cudaChannelFormatKindFloat)
    return read_channels<u16>(a, p, [](u16 bits) { return bits_as<u32>(half_to_float(bits)); });
  if (a.format.f == cudaChannelFormatKindSigned)
    return a.format.x == 8 ? read_integers<signed char>(a, p, normalizes) : read_integers<short>(a, p, normalizes);
  return a.format.x == 8 ? read_integers<u8>(a, p, normalizes) : read_integers<u16>(a, p, normalizes);
}

static INLINE Texel read_texel(const Array &a, const char *p, bool normalizes) {
  return a.format.x == 32 ? read_integers<u32>(a, p, false) : read_narrow_texel(a, p, normalizes);
}

// Brings an index into the texture, or returns -1 for the border. Only normalized coordinates repeat.
static INLINE int address(const Image &image, int axis, int index, int size) {
  if (unsigned(index) < unsigned(size)) return index;
  int mode = image.array->flags & cudaArrayCubemap ? cudaAddressModeClamp : image.sampling.addressMode[axis];
  if (mode == cudaAddressModeBorder) return -1;
  if (mode == cudaAddressModeClamp || !image.sampling.normalizedCoords) return index < 0 ? 0 : size - 1;
  int period = mode == cudaAddressModeMirror ? 2 * size : size, within = (index % period + period) % period;
  return within < size ? within : period - 1 - within;
}

// The index of an axis beyond the dimensions is a layer, and is valid.
static Texel texel_at(const Image &image, const Array &a, int dimensions, const int *index, unsigned corner) {
  int at[3] = {index[0], index[1], index[2]};
  for (int axis = 0; axis < dimensions; axis++)
    if ((at[axis] = address(image, axis, at[axis] + (corner >> axis & 1), a.size[axis])) < 0)
      return *(const Texel *)image.sampling.borderColor;
  return read_texel(a, a.at(at[0], at[1], at[2]), normalizes(image));
}

// The hardware keeps 8 bits of a weight.
static INLINE float coarse(float weight) { return __builtin_rintf(weight * 256) / 256; }

struct Sample {
  float at[3];
  int layer;
  float level;
  const float *dx, *dy;
  u32 offsets; // in texels, a signed byte for each axis
};

static INLINE int offset_along(int axis, u32 offsets) { return (signed char)(offsets >> 8 * axis); }

static Texel sample_level(const Image &image, const Array &a, int dimensions, const Sample &s, int layer,
                          Reading reading) {
  const bool gathers = reading >= GATHER, blends = gathers || image.sampling.filterMode == cudaFilterModeLinear;
  const bool is_normalized = image.sampling.normalizedCoords || a.flags & cudaArrayCubemap;
  int index[3] = {0, 0, layer};
  float weights[3];
  for (int axis = 0; axis < dimensions; axis++) {
    float x = (is_normalized ? s.at[axis] * a.size[axis] : s.at[axis]) - (blends ? 0.5f : 0);
    x = x == x ? least(most(x, -0x1p30f), 0x1p30f) : 0;
    index[axis] = __builtin_floorf(x);
    weights[axis] = coarse(x - index[axis]);
    index[axis] += offset_along(axis, s.offsets);
  }
  if (!blends) return texel_at(image, a, dimensions, index, 0);
  Texel sum = {};
  if (gathers) {
    const unsigned corners[] = {2, 3, 1, 0};
    for (int i = 0; i < 4; i++) sum.bits[i] = texel_at(image, a, dimensions, index, corners[i]).bits[reading - GATHER];
    return sum;
  }
  for (unsigned corner = 0; corner < 1u << dimensions; corner++) {
    float weight = 1;
    for (int axis = 0; axis < dimensions; axis++) weight *= corner >> axis & 1 ? weights[axis] : 1 - weights[axis];
    if (weight == 0) continue;
    Texel texel = texel_at(image, a, dimensions, index, corner);
    for (int i = 0; i < 4; i++) sum.values[i] += weight * texel.values[i];
  }
  return sum;
}

// Turns a direction into the coordinates on a face of a cube, and returns the face.
static int project(float *at) {
  float x = at[0], y = at[1], z = at[2], along[] = {__builtin_fabsf(x), __builtin_fabsf(y), __builtin_fabsf(z)};
  int axis = along[0] > along[1] && along[0] > along[2] ? 0
             : along[1] > along[2]                      ? 1
                                                        : 2,
      face = 2 * axis + (at[axis] < 0);
  const float s[] = {-z, z, x, x, x, -x}, t[] = {-y, -y, z, -z, -y, -y};
  at[0] = (s[face] / along[axis] + 1) / 2;
  at[1] = (t[face] / along[axis] + 1) / 2;
  return face;
}

static float level_of(const Image &image, int dimensions, const Sample &s) {
  float along_x = 0, along_y = 0;
  for (int axis = 0; axis < dimensions; axis++) {
    float size = image.sampling.normalizedCoords ? image.array->size[axis] : 1;
    along_x += s.dx[axis] * size * s.dx[axis] * size;
    along_y += s.dy[axis] * size * s.dy[axis] * size;
  }
  return log2f(most(along_x, along_y)) / 2;
}

__attribute__((noinline)) static Texel sample_anywhere(const Image &image, Shape shape, Reading reading, Sample s) {
  const Array *levels = image.array;
  const int faces = shape >= CUBE ? 6 : 1, dimensions = shape >= CUBE ? 2 : dimensions_of(shape);
  int layer = most(0, least(s.layer, levels->size[2] / faces - 1)) * faces;
  if (shape >= CUBE) layer = least(layer + project(s.at), levels->size[2] - 1);
  if (levels->levels <= 1) return sample_level(image, *levels, dimensions, s, layer, reading);
  const cudaTextureDesc &how = image.sampling;
  float level = (reading == BY_GRADIENT ? level_of(image, dimensions, s) : s.level) + how.mipmapLevelBias;
  level =
      least(most(least(most(level, how.minMipmapLevelClamp), how.maxMipmapLevelClamp), 0.0f), levels->levels - 1.0f);
  int lower = how.mipmapFilterMode == cudaFilterModeLinear ? level : level + 0.5f;
  Texel texel = sample_level(image, levels[lower], dimensions, s, layer, reading);
  if (float weight = coarse(level - lower); how.mipmapFilterMode == cudaFilterModeLinear && weight > 0) {
    Texel upper = sample_level(image, levels[lower + 1], dimensions, s, layer, reading);
    for (int i = 0; i < 4; i++) texel.values[i] += weight * (upper.values[i] - texel.values[i]);
  }
  return texel;
}

// Most samples lie away from the edges of a plain texture, where no mode of addressing matters.
template <Shape SHAPE> __attribute__((noinline)) static Texel sample_plainly(const Image &image, float x, float y) {
  const Array &a = *image.array;
  const bool blends = image.sampling.filterMode == cudaFilterModeLinear;
  float at[2] = {x, y};
  for (int axis = 0; axis < dimensions_of(SHAPE); axis++) {
    if (image.sampling.normalizedCoords) at[axis] *= a.size[axis];
    if (blends) at[axis] -= 0.5f;
    if (!(at[axis] >= 0 && at[axis] < a.size[axis] - blends)) return sample_anywhere(image, SHAPE, PLAIN, {{x, y}});
  }
  const int column = at[0], row = at[1];
  const char *const first = a.at(column, row, 0);
  if (!blends) return read_texel(a, first, normalizes(image));
  const float right = coarse(at[0] - column), below = coarse(at[1] - row);
  Texel sum = {};
#pragma unroll
  for (unsigned corner = 0; corner < 1u << dimensions_of(SHAPE); corner++) {
    const float weight = (corner & 1 ? right : 1 - right) * (corner & 2 ? below : 1 - below);
    if (weight == 0) continue;
    const Texel texel = read_texel(a, first + corner % 2 * a.texel_size + corner / 2 * a.pitch, normalizes(image));
    for (int i = 0; i < 4; i++) sum.values[i] += weight * texel.values[i];
  }
  return sum;
}

static INLINE Texel sample(const Image &image, Shape shape, Reading reading, Sample s) {
  const bool is_plain = reading == PLAIN && !s.offsets && image.array->levels <= 1;
  if (is_plain && shape == LINE) return sample_plainly<LINE>(image, s.at[0], 0);
  if (is_plain && shape == PLANE) return sample_plainly<PLANE>(image, s.at[0], s.at[1]);
  return sample_anywhere(image, shape, reading, s);
}

// Stores the channels that the format has. An integer that is too wide loses its high bits.
static void write_texel(const Array &a, char *p, Texel texel) {
  const size_t bytes = a.format.x / 8;
  for (size_t i = 0; p && i * bytes < a.texel_size; i++) {
    if (bytes == 2 && a.format.f == cudaChannelFormatKindFloat) texel.bits[i] = to_16_bits(texel.values[i], 10);
    __builtin_memcpy(p + i * bytes, texel.bits + i, bytes);
  }
}

// Returns where some bytes of a surface are, or null for none. The coordinates are x, in bytes, and then y or the
// layer.
static INLINE char *surface_bytes(Thread *t, const Array &a, Shape shape, const int *coordinates, int size, int mode) {
  int at[3] = {coordinates[0], shape == LINE || shape == LINES ? 0 : coordinates[1],
               shape == LINES  ? coordinates[1]
               : shape > PLANE ? coordinates[2]
                               : 0};
  const int last[3] = {int(a.size[0] * a.texel_size) - size, a.size[1] - 1, a.size[2] - 1};
  for (int axis = 0; axis < 3; axis++) {
    if (at[axis] >= 0 && at[axis] <= last[axis]) continue;
    if (mode == cudaBoundaryModeTrap) fail_on_image(t, "out of bounds: the coordinates lie outside the surface");
    if (mode == cudaBoundaryModeZero || last[axis] < 0) return nullptr;
    at[axis] = at[axis] < 0 ? 0 : last[axis];
  }
  return a.at(0, at[1], at[2]) + at[0];
}

#if !IS_AMD
// The operands are the handle, the coordinates, any layer, and then the level or the two gradients.
struct ImageOperands {
  const void *handle;
  union {
    float values[10];
    int integers[10];
  };
};

// The operands are integers: the coordinates, any layer, and the level. What lies outside gives zeros.
static INLINE Texel fetch_at(const Image &image, Shape shape, const int *operands, u32 offsets) {
  const int count = dimensions_of(shape);
  const unsigned level = operands[count + has_layers(shape)];
  if (level > 0 && level >= image.array->levels) return {};
  const Array &a = image.array[level];
  int at[3] = {0, 0, has_layers(shape) ? operands[count] : 0};
  for (int axis = 0; axis < count; axis++) at[axis] = unsigned(operands[axis]) + offset_along(axis, offsets);
  for (int axis = 0; axis < 3; axis++)
    if (unsigned(at[axis]) >= unsigned(a.size[axis])) return {};
  return read_texel(a, a.at(at[0], at[1], at[2]), normalizes(image));
}

HOOK void hook_tex(Thread *t, const ImageOperands *in, Texel *out, Shape shape, Reading reading, u32 offsets) {
  const Image &image = image_of(t, in->handle);
  const int count = dimensions_of(shape);
  const float *at = in->values, *rest = at + count + has_layers(shape);
  if (reading == FETCH) *out = fetch_at(image, shape, in->integers, offsets);
  else
    *out = sample(image, shape, reading,
                  {{at[0], count > 1 ? at[1] : 0, count > 2 ? at[2] : 0},
                   has_layers(shape) ? in->integers[count] : 0,
                   reading == AT_LEVEL ? *rest : 0,
                   rest,
                   rest + count,
                   offsets});
}

// With a size of 0 the access is to a whole texel, and x counts those.
static INLINE char *surface_place(Thread *t, const ImageOperands *in, Shape shape, int size, int mode) {
  const Array &a = *image_of(t, in->handle).array;
  if (size) return surface_bytes(t, a, shape, in->integers, size, mode);
  int at[3] = {};
  __builtin_memcpy(at, in->integers, (dimensions_of(shape) + has_layers(shape)) * sizeof(int));
  at[0] = most(-1, least(at[0], a.size[0])) * a.texel_size;
  return surface_bytes(t, a, shape, at, a.texel_size, mode);
}

HOOK void hook_surface_address(Thread *t, const ImageOperands *in, char **out, Shape shape, int size, int mode) {
  *out = surface_place(t, in, shape, size, mode);
}

HOOK void hook_suld(Thread *t, const ImageOperands *in, Texel *out, Shape shape, int size, int mode) {
  *out = {};
  if (const char *p = surface_place(t, in, shape, size, mode)) __builtin_memcpy(out, p, size);
}

// Limits each channel to the range of a format of narrow integers.
static Texel saturated(const cudaChannelFormatDesc &format, Texel texel) {
  if (format.x == 32 || format.f == cudaChannelFormatKindFloat) return texel;
  const int half = 1 << (format.x - 1);
  for (u32 &channel : texel.bits) {
    if (format.f == cudaChannelFormatKindSigned) channel = most(-half, least<int>(channel, half - 1));
    else channel = least<u32>(channel, 2 * half - 1);
  }
  return texel;
}

HOOK void hook_sust(Thread *t, const Texel *data, void *, Shape shape, int size, int mode) {
  const ImageOperands *in = (const ImageOperands *)(data + 1);
  const Array &a = *image_of(t, in->handle).array;
  char *p = surface_place(t, in, shape, size, mode);
  if (!size) write_texel(a, p, saturated(a.format, *data));
  else if (p) __builtin_memcpy(p, data, size);
}

// PTX numbers them wrap, mirror, clamp as OpenGL does, clamp to the edge, and border.
static int address_mode_in_ptx(int mode) {
  if (mode == cudaAddressModeWrap) return 0;
  if (mode == cudaAddressModeMirror) return 1;
  return mode == cudaAddressModeClamp ? 3 : 4;
}

DEVICE_FUNCTION int device_ptx_image_query(Thread *t, const void *handle, Query query, unsigned level) {
  const Image &image = image_of(t, handle);
  const unsigned levels = most(image.array->levels, 1u);
  const Array &a = image.array[least(level, levels - 1)];
  const bool is_layered = a.flags & cudaArrayLayered;
  switch (query) {
  case Query::WIDTH: return a.size[0];
  case Query::HEIGHT: return a.size[1];
  case Query::DEPTH: return a.size[2];
  case Query::LAYERS: return is_layered ? a.size[2] / (a.flags & cudaArrayCubemap ? 6 : 1) : 0;
  case Query::IS_LINEAR: return image.array == &image.view;
  case Query::IS_NORMALIZED: return image.sampling.normalizedCoords != 0;
  case Query::LEVELS: return levels;
  case Query::SAMPLES:
  case Query::FORCES_UNNORMALIZED: return 0;
  case Query::FILTER: return image.sampling.filterMode == cudaFilterModeLinear;
  case Query::IS_SIGNED: return a.format.f == cudaChannelFormatKindSigned;
  case Query::IS_SURFACE: return image.is_surface;
  default: return address_mode_in_ptx(image.sampling.addressMode[int(query) - int(Query::ADDRESS_MODE_X)]);
  }
}
#else
// OCKL's functions take their coordinates as one vector, whose last part is any layer.
typedef float Float2 __attribute__((ext_vector_type(2))), Float4 __attribute__((ext_vector_type(4)));
typedef int Int2 __attribute__((ext_vector_type(2))), Int4 __attribute__((ext_vector_type(4)));

static INLINE Float4 sample_vector(Thread *t, const void *handle, Shape shape, Reading reading, const void *vector,
                                   float level, const void *dx, const void *dy) {
  const float *at = (const float *)vector;
  const int count = dimensions_of(shape);
  return bits_as<Float4>(sample(image_of(t, handle), shape, reading,
                                {{at[0], count > 1 ? at[1] : 0, count > 2 ? at[2] : 0},
                                 has_layers(shape) ? (int)at[count] : 0,
                                 level,
                                 (const float *)dx,
                                 (const float *)dy}));
}

#define SAMPLE_FUNCTION(name, shape, reading, At, level, dx, dy, ...) \
  DEVICE_FUNCTION Float4 device___ockl_image_##name(Thread *t, const void *handle, const void *, At at, \
                                                    ##__VA_ARGS__) { \
    return sample_vector(t, handle, shape, Reading(reading), &at, level, dx, dy); \
  }
#define SAMPLE_FUNCTIONS(name, shape, At, Gradient) \
  SAMPLE_FUNCTION(sample_##name, shape, PLAIN, At, 0, nullptr, nullptr) \
  SAMPLE_FUNCTION(sample_lod_##name, shape, AT_LEVEL, At, level, nullptr, nullptr, float level) \
  SAMPLE_FUNCTION(sample_grad_##name, shape, BY_GRADIENT, At, 0, &dx, &dy, Gradient dx, Gradient dy)

SAMPLE_FUNCTIONS(1D, LINE, float, float)
SAMPLE_FUNCTIONS(2D, PLANE, Float2, Float2)
SAMPLE_FUNCTIONS(3D, VOLUME, Float4, Float4)
SAMPLE_FUNCTIONS(1Da, LINES, Float2, float)
SAMPLE_FUNCTIONS(2Da, PLANES, Float4, Float2)
SAMPLE_FUNCTIONS(CM, CUBE, Float4, Float4)
SAMPLE_FUNCTIONS(CMa, CUBES, Float4, Float4)
SAMPLE_FUNCTION(gather4r_2D, PLANE, GATHER, Float2, 0, nullptr, nullptr)
SAMPLE_FUNCTION(gather4g_2D, PLANE, GATHER + 1, Float2, 0, nullptr, nullptr)
SAMPLE_FUNCTION(gather4b_2D, PLANE, GATHER + 2, Float2, 0, nullptr, nullptr)
SAMPLE_FUNCTION(gather4a_2D, PLANE, GATHER + 3, Float2, 0, nullptr, nullptr)

// An index outside the memory gives zeros.
static INLINE Texel fetch(const Image &image, int x) {
  const Array &a = *image.array;
  return unsigned(x) < unsigned(a.size[0]) ? read_texel(a, a.at(x, 0, 0), normalizes(image)) : Texel{};
}

DEVICE_FUNCTION Float4 device___ockl_image_load_1Db(Thread *t, const void *handle, int x) {
  return bits_as<Float4>(fetch(image_of(t, handle), x));
}

// Here x counts texels, and what lies outside reads as zeros.
static INLINE char *surface_texel(Thread *t, const Array &a, Shape shape, void *vector) {
  *(int *)vector *= a.texel_size;
  return surface_bytes(t, a, shape, (const int *)vector, a.texel_size, cudaBoundaryModeZero);
}

// These give HSA's numbers: for the type of a channel of that size, and for r, rg and rgba.
static int channel_type(const Array &a) { return a.format.x == 8 ? 11 : a.format.x == 16 ? 12 : 13; }
static int channel_order(const Array &a) { return a.format.w ? 8 : a.format.y ? 3 : 1; }

#define SURFACE_QUERY(name, ...) \
  DEVICE_FUNCTION int device___ockl_image_##name(Thread *t, const void *handle) { \
    const Array &a = *image_of(t, handle).array; \
    return __VA_ARGS__; \
  }
SURFACE_QUERY(height_2D, a.size[1])
SURFACE_QUERY(height_3D, a.size[1])
SURFACE_QUERY(height_2Da, a.size[1])
SURFACE_QUERY(depth_3D, a.size[2])
SURFACE_QUERY(array_size_1Da, a.size[2])
SURFACE_QUERY(array_size_2Da, a.size[2])

#define SURFACE_FUNCTIONS(name, shape, At) \
  SURFACE_QUERY(width_##name, a.size[0]) \
  SURFACE_QUERY(channel_data_type_##name, channel_type(a)) \
  SURFACE_QUERY(channel_order_##name, channel_order(a)) \
  DEVICE_FUNCTION Float4 device___ockl_image_load_##name(Thread *t, const void *handle, At at) { \
    const Array &a = *image_of(t, handle).array; \
    const char *p = surface_texel(t, a, shape, &at); \
    return bits_as<Float4>(p ? read_texel(a, p, false) : Texel{}); \
  } \
  DEVICE_FUNCTION void device___ockl_image_store_##name(Thread *t, const void *handle, At at, Float4 value) { \
    const Array &a = *image_of(t, handle).array; \
    write_texel(a, surface_texel(t, a, shape, &at), bits_as<Texel>(value)); \
  }

SURFACE_FUNCTIONS(1D, LINE, int)
SURFACE_FUNCTIONS(2D, PLANE, Int2)
SURFACE_FUNCTIONS(3D, VOLUME, Int4)
SURFACE_FUNCTIONS(1Da, LINES, Int2)
SURFACE_FUNCTIONS(2Da, PLANES, Int4)
#endif
