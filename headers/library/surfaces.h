// Reading and writing surface objects. The x coordinate counts bytes.
#include "shorthand.h"
#define TEX_SURFACE_LIST(...) __VA_ARGS__
// The values of hipSurfaceBoundaryMode or cudaSurfaceBoundaryMode.
#define TEX_ZERO 0
#ifdef __HIP__
#define TEX_CLAMP 2
#define TEX_DEFAULT_MODE TEX_ZERO
#else
#define TEX_CLAMP 1
#define TEX_DEFAULT_MODE 2
#endif
#ifdef __NVPTX__
// A surface holds bytes, so only the size of T matters. Data are %0 to %3, the handle is %4, and the coordinates follow.
#define TEX_SURFACE_SIZES(move, ...) \
  if constexpr (sizeof(T) == 1) { TEX_SURFACE_MODES(move, ".b8", "{%0}", __VA_ARGS__) } \
  else if constexpr (sizeof(T) == 2) { TEX_SURFACE_MODES(move, ".b16", "{%0}", __VA_ARGS__) } \
  else if constexpr (sizeof(T) == 4) { TEX_SURFACE_MODES(move, ".b32", "{%0}", __VA_ARGS__) } \
  else if constexpr (sizeof(T) == 8) { TEX_SURFACE_MODES(move, ".v2.b32", "{%0, %1}", __VA_ARGS__) } \
  else { TEX_SURFACE_MODES(move, ".v4.b32", "{%0, %1, %2, %3}", __VA_ARGS__) }
#define TEX_SURFACE_MODES(move, type, ...) \
  if (mode == TEX_ZERO) move(type ".zero ", __VA_ARGS__); \
  else if (mode == TEX_CLAMP) move(type ".clamp ", __VA_ARGS__); \
  else move(type ".trap ", __VA_ARGS__);
#define TEX_SURFACE_LOAD(form, data, shape, at, ...) asm volatile("suld.b." shape form data ", [%4, " at "];" \
  : "=r"(words.at0), "=r"(words.at1), "=r"(words.at2), "=r"(words.at3) : "l"(image.handle), __VA_ARGS__ : "memory")
#define TEX_SURFACE_STORE(form, data, shape, at, ...) asm volatile("sust.b." shape form "[%4, " at "], " data ";" \
  : : "r"(words.at0), "r"(words.at1), "r"(words.at2), "r"(words.at3), "l"(image.handle), __VA_ARGS__ : "memory")
#define TEX_SURFACE_IMPORT(...)
#define TEX_SURFACE_READ(nvidia, ...) __gocc_surface_words<T> words; TEX_SURFACE_SIZES(TEX_SURFACE_LOAD, TEX_SURFACE_LIST nvidia) return words.get();
#define TEX_SURFACE_WRITE(nvidia, ...) __gocc_surface_words<T> words = {}; words.set(value); TEX_SURFACE_SIZES(TEX_SURFACE_STORE, TEX_SURFACE_LIST nvidia)
#else
#define TEX_SURFACE_QUERY(name) extern "C" __device__ int __ockl_image_##name(decltype(__gocc_image(0).descriptor()));
// The last arguments name the queries for the sizes along the axes after x.
#define TEX_SURFACE_IMPORT(shape, At, second, third) \
  extern "C" __device__ __gocc_f4 __ockl_image_load_##shape(decltype(__gocc_image(0).descriptor()), At); \
  extern "C" __device__ void __ockl_image_store_##shape(decltype(__gocc_image(0).descriptor()), At, __gocc_f4); \
  TEX_SURFACE_QUERY(channel_data_type_##shape) TEX_SURFACE_QUERY(channel_order_##shape) \
  TEX_SURFACE_QUERY(width_##shape) TEX_SURFACE_QUERY(second##_##shape) TEX_SURFACE_QUERY(third##_##shape) \
  GPU_FN At __gocc_surface_place_##shape(__gocc_image image, At at, int size, int mode) { \
    const auto words = image.descriptor(); \
    const int bytes = __gocc_element_bytes(__ockl_image_channel_data_type_##shape(words), __ockl_image_channel_order_##shape(words)); \
    const int sizes[] = {__ockl_image_width_##shape(words), __ockl_image_##second##_##shape(words), __ockl_image_##third##_##shape(words)}; \
    return __gocc_surface_place(at, sizes, bytes, size, mode); \
  }
#define TEX_SURFACE_PLACE(shape, ...) image.descriptor(), __gocc_surface_place_##shape(image, __VA_ARGS__, sizeof(T), mode)
#define TEX_SURFACE_READ(nvidia, shape, ...) return __gocc_texel<T>(__ockl_image_load_##shape(TEX_SURFACE_PLACE(shape, __VA_ARGS__)));
#define TEX_SURFACE_WRITE(nvidia, shape, ...) __ockl_image_store_##shape(TEX_SURFACE_PLACE(shape, __VA_ARGS__), __gocc_channels(value));
#endif
#define TEX_SURFACE(name, parameters, arguments, ...) \
  template <class T> GPU_FN T name##read(__gocc_image image, TEX_SURFACE_LIST parameters, int mode = TEX_DEFAULT_MODE) { TEX_SURFACE_READ(__VA_ARGS__) } \
  template <class T> GPU_FN void name##read(T *result, __gocc_image image, TEX_SURFACE_LIST parameters, int mode = TEX_DEFAULT_MODE) { \
    *result = name##read<T>(image, TEX_SURFACE_LIST arguments, mode); \
  } \
  template <class T> GPU_FN void name##write(T value, __gocc_image image, TEX_SURFACE_LIST parameters, int mode = TEX_DEFAULT_MODE) { TEX_SURFACE_WRITE(__VA_ARGS__) }

#ifdef __NVPTX__
template <class T> struct __gocc_surface_words {
  static_assert(sizeof(T) <= 16 && (sizeof(T) & (sizeof(T) - 1)) == 0, "an element of a surface has 1, 2, 4, 8 or 16 bytes");
  unsigned at0, at1, at2, at3;
  __device__ __forceinline__ void set(T value) { __builtin_memcpy(this, &value, sizeof(T)); }
  __device__ __forceinline__ T get() const { T value; __builtin_memcpy(&value, this, sizeof(T)); return value; }
};
#else
template <class T> GPU_FN __gocc_f4 __gocc_channels(T value) {
  typedef typename __gocc_texel_channel<T>::type Channel;
  __gocc_f4 channels = 0;
  _Pragma("unroll") for (unsigned i = 0; i < sizeof(T) / sizeof(Channel); i++) {
    Channel channel = ((const Channel *)&value)[i];
    channels[i] = __is_same(Channel, float) ? channel : __builtin_bit_cast(float, (int)channel);
  }
  return channels;
}
// Each digit, from the right, belongs to one of HSA's channel types or channel orders.
GPU_FN int __gocc_element_bytes(int type, int order) {
  const int channel_bytes = 0x4242142122232121 >> 4 * type & 15;
  const int channels = order < 16 ? 0x4443444443232211 >> 4 * order & 15 : 1;
  return channel_bytes * channels;
}
// Counts x in elements, and applies the boundary mode. Beyond a surface the GPU reads zeros and drops what is written,
// which is all that HIP ever does.
template <class At> GPU_FN At __gocc_surface_place(At at, const int *sizes, int element_bytes, int bytes, int mode) {
  constexpr int count = sizeof(At) < 16 ? sizeof(At) / 4 : 3;
  int along[4] = {};
  __builtin_memcpy(along, &at, sizeof at);
#ifdef __HIP__
  along[0] = element_bytes % 3 ? along[0] >> __builtin_ctz(element_bytes) : along[0] / element_bytes;
#else
  // The GPU moves whole elements, and not the bytes that CUDA asks for.
  if (bytes != element_bytes) __builtin_trap();
  along[0] = along[0] < 0 ? -1 : along[0] / bytes;
  _Pragma("unroll") for (int axis = 0; axis < count; axis++) {
    if (mode == TEX_ZERO || (unsigned)along[axis] < sizes[axis]) continue;
    if (mode != TEX_CLAMP) __builtin_trap();
    along[axis] = along[axis] < 0 ? 0 : sizes[axis] - 1;
  }
#endif
  __builtin_memcpy(&at, along, sizeof at);
  return at;
}
#endif

TEX_SURFACE_IMPORT(1D, int, width, width)
TEX_SURFACE(surf1D, (int x), (x),
  ("1d", "{%5}", "r"(x)), 1D, x)

TEX_SURFACE_IMPORT(2D, __gocc_i2, height, height)
TEX_SURFACE(surf2D, (int x, int y), (x, y),
  ("2d", "{%5, %6}", "r"(x), "r"(y)), 2D, (__gocc_i2{x, y}))

TEX_SURFACE_IMPORT(3D, __gocc_i4, height, depth)
TEX_SURFACE(surf3D, (int x, int y, int z), (x, y, z),
  ("3d", "{%5, %6, %7, %7}", "r"(x), "r"(y), "r"(z)), 3D, (__gocc_i4{x, y, z}))

TEX_SURFACE_IMPORT(1Da, __gocc_i2, array_size, array_size)
TEX_SURFACE(surf1DLayered, (int x, int layer), (x, layer),
  ("a1d", "{%6, %5}", "r"(x), "r"(layer)), 1Da, (__gocc_i2{x, layer}))

TEX_SURFACE_IMPORT(2Da, __gocc_i4, height, array_size)
TEX_SURFACE(surf2DLayered, (int x, int y, int layer), (x, y, layer),
  ("a2d", "{%7, %5, %6, %6}", "r"(x), "r"(y), "r"(layer)), 2Da, (__gocc_i4{x, y, layer}))

TEX_SURFACE(surfCubemap, (int x, int y, int face), (x, y, face),
  ("a2d", "{%7, %5, %6, %6}", "r"(x), "r"(y), "r"(face)), 2Da, (__gocc_i4{x, y, face}))

TEX_SURFACE(surfCubemapLayered, (int x, int y, int face), (x, y, face),
  ("a2d", "{%7, %5, %6, %6}", "r"(x), "r"(y), "r"(face)), 2Da, (__gocc_i4{x, y, face}))
