// Reading texture objects. Each instruction moves four 32-bit channels.
#include "shorthand.h"
#define TEX_LIST(...) __VA_ARGS__
#define TEX_FUNCTION(name, parameters, arguments, ...) \
  template <class T> GPU_FN T name(__gocc_image image, TEX_LIST parameters) { __VA_ARGS__ } \
  template <class T> GPU_FN void name(T *result, __gocc_image image, TEX_LIST parameters) { *result = name<T>(image, TEX_LIST arguments); }
#ifdef __NVPTX__
#define TEX_ASM(before, channel, after, ...) \
  asm(before channel after : "=r"(bits[0]), "=r"(bits[1]), "=r"(bits[2]), "=r"(bits[3]) : "l"(image.handle), __VA_ARGS__)
// The operands from %5 on are the arguments, in order.
#define TEX_READ(instruction, coordinate, operands, ...) { \
  unsigned bits[4]; \
  typedef typename __gocc_texel_channel<T>::type Channel; \
  if constexpr (__is_same(Channel, float)) TEX_ASM(instruction, ".v4.f32.", TEX_TAIL(coordinate, operands), __VA_ARGS__); \
  else if constexpr (__is_signed(Channel)) TEX_ASM(instruction, ".v4.s32.", TEX_TAIL(coordinate, operands), __VA_ARGS__); \
  else TEX_ASM(instruction, ".v4.u32.", TEX_TAIL(coordinate, operands), __VA_ARGS__); \
  return __gocc_texel<T>(bits); }
#define TEX_TAIL(coordinate, operands) coordinate " {%0, %1, %2, %3}, [%4, " operands ";"
#define TEX_FETCH(nvidia, amd) TEX_READ nvidia
// A sparse texture also says whether the texels are there. The answer takes the place of the handle.
#define TEX_SPARSE_ASM(instruction, channel, coordinate, operands, ...) \
  asm("{ .reg .pred p; " instruction channel coordinate " {%0, %1, %2, %3}|p, [%4, " operands "; selp.u64 %4, 1, 0, p; }" \
      : "=r"(bits[0]), "=r"(bits[1]), "=r"(bits[2]), "=r"(bits[3]), "+l"(image.handle) : __VA_ARGS__)
#define TEX_SPARSE_READ(instruction, ...) { \
  unsigned bits[4]; \
  typedef typename __gocc_texel_channel<T>::type Channel; \
  if constexpr (__is_same(Channel, float)) TEX_SPARSE_ASM(instruction, ".v4.f32.", __VA_ARGS__); \
  else if constexpr (__is_signed(Channel)) TEX_SPARSE_ASM(instruction, ".v4.s32.", __VA_ARGS__); \
  else TEX_SPARSE_ASM(instruction, ".v4.u32.", __VA_ARGS__); \
  *is_resident = image.handle; \
  return __gocc_texel<T>(bits); }
#define TEX_WITH_SPARSE(name, parameters, arguments, nvidia, amd) \
  TEX_FUNCTION(name, parameters, arguments, TEX_READ nvidia) \
  TEX_FUNCTION(name, (TEX_LIST parameters, bool *is_resident), (TEX_LIST arguments, is_resident), TEX_SPARSE_READ nvidia)
#else
#define TEX_WITH_SPARSE(name, parameters, arguments, nvidia, amd) TEX_FUNCTION(name, parameters, arguments, TEX_FETCH(nvidia, amd))
#define TEX_DESCRIPTOR const __attribute__((address_space(4))) unsigned *
#define TEX_IMPORT(name, ...) extern "C" __device__ __gocc_f4 __ockl_image_##name(TEX_DESCRIPTOR, __VA_ARGS__);
#define TEX_SAMPLE(name, ...) __ockl_image_##name(image.descriptor(), image.descriptor() + 12, __VA_ARGS__)
#define TEX_FETCH(nvidia, amd) return __gocc_texel<T>(amd);
#endif

struct __gocc_image {
  unsigned long long handle;
  __device__ __forceinline__ __gocc_image(unsigned long long handle) : handle(handle) {}
  template <class Object> __device__ __forceinline__ __gocc_image(Object *object) : handle((unsigned long long)object) {}
#ifdef __AMDGCN__
  // The image's twelve words are followed by the sampler's.
  __device__ __forceinline__ TEX_DESCRIPTOR descriptor() const { return (TEX_DESCRIPTOR)handle; }
#endif
};

template <class T, bool = __is_class(T)> struct __gocc_texel_channel {
  static_assert(__is_same(T, float) || (__is_integral(T) && sizeof(T) <= 4), "a channel is a float, or an integer of at most 32 bits");
  typedef T type;
};
template <class T> struct __gocc_texel_channel<T, true> : __gocc_texel_channel<decltype(T::x)> {};
template <class T, class Bits> GPU_FN T __gocc_texel(const Bits &bits) {
  typedef typename __gocc_texel_channel<T>::type Channel;
  struct { Channel at[sizeof(T) / sizeof(Channel)]; } texel;
  _Pragma("unroll") for (unsigned i = 0; i < sizeof(T) / sizeof(Channel); i++) {
    auto word = bits[i];
    __builtin_memcpy(texel.at + i, &word, sizeof(Channel));
  }
  return __builtin_bit_cast(T, texel);
}

#ifdef __AMDGCN__
typedef float __gocc_f2 __attribute__((ext_vector_type(2))), __gocc_f4 __attribute__((ext_vector_type(4)));
typedef int __gocc_i2 __attribute__((ext_vector_type(2))), __gocc_i4 __attribute__((ext_vector_type(4)));
#endif

#ifdef __AMDGCN__
TEX_IMPORT(load_1Db, int)
#endif
TEX_FUNCTION(tex1Dfetch, (int x), (x), TEX_FETCH(("tex.1d", "s32", "{%5}]", "r"(x)), __ockl_image_load_1Db(image.descriptor(), x)))

#ifdef __AMDGCN__
TEX_IMPORT(sample_1D, TEX_DESCRIPTOR, float)
#endif
TEX_FUNCTION(tex1D, (float x), (x),
  TEX_FETCH(("tex.1d", "f32", "{%5}]", "f"(x)),
            TEX_SAMPLE(sample_1D, x)))

#ifdef __AMDGCN__
TEX_IMPORT(sample_lod_1D, TEX_DESCRIPTOR, float, float)
#endif
TEX_FUNCTION(tex1DLod, (float x, float level), (x, level),
  TEX_FETCH(("tex.level.1d", "f32", "{%5}], %6", "f"(x), "f"(level)),
            TEX_SAMPLE(sample_lod_1D, x, level)))

#ifdef __AMDGCN__
TEX_IMPORT(sample_grad_1D, TEX_DESCRIPTOR, float, float, float)
#endif
TEX_FUNCTION(tex1DGrad, (float x, float dx, float dy), (x, dx, dy),
  TEX_FETCH(("tex.grad.1d", "f32", "{%5}], {%6}, {%7}", "f"(x), "f"(dx), "f"(dy)),
            TEX_SAMPLE(sample_grad_1D, x, dx, dy)))

#ifdef __AMDGCN__
TEX_IMPORT(sample_2D, TEX_DESCRIPTOR, __gocc_f2)
#endif
TEX_WITH_SPARSE(tex2D, (float x, float y), (x, y),
  ("tex.2d", "f32", "{%5, %6}]", "f"(x), "f"(y)),
  TEX_SAMPLE(sample_2D, (__gocc_f2{x, y})))

#ifdef __AMDGCN__
TEX_IMPORT(sample_lod_2D, TEX_DESCRIPTOR, __gocc_f2, float)
#endif
TEX_WITH_SPARSE(tex2DLod, (float x, float y, float level), (x, y, level),
  ("tex.level.2d", "f32", "{%5, %6}], %7", "f"(x), "f"(y), "f"(level)),
  TEX_SAMPLE(sample_lod_2D, (__gocc_f2{x, y}), level))

#ifdef __AMDGCN__
TEX_IMPORT(sample_grad_2D, TEX_DESCRIPTOR, __gocc_f2, __gocc_f2, __gocc_f2)
#endif
TEX_WITH_SPARSE(tex2DGrad, (float x, float y, float2 dx, float2 dy), (x, y, dx, dy),
  ("tex.grad.2d", "f32", "{%5, %6}], {%7, %8}, {%9, %10}", "f"(x), "f"(y), "f"(dx.x), "f"(dx.y), "f"(dy.x), "f"(dy.y)),
  TEX_SAMPLE(sample_grad_2D, (__gocc_f2{x, y}), (__gocc_f2{dx.x, dx.y}), (__gocc_f2{dy.x, dy.y})))

#ifdef __AMDGCN__
TEX_IMPORT(sample_3D, TEX_DESCRIPTOR, __gocc_f4)
#endif
TEX_WITH_SPARSE(tex3D, (float x, float y, float z), (x, y, z),
  ("tex.3d", "f32", "{%5, %6, %7, %7}]", "f"(x), "f"(y), "f"(z)),
  TEX_SAMPLE(sample_3D, (__gocc_f4{x, y, z})))

#ifdef __AMDGCN__
TEX_IMPORT(sample_lod_3D, TEX_DESCRIPTOR, __gocc_f4, float)
#endif
TEX_WITH_SPARSE(tex3DLod, (float x, float y, float z, float level), (x, y, z, level),
  ("tex.level.3d", "f32", "{%5, %6, %7, %7}], %8", "f"(x), "f"(y), "f"(z), "f"(level)),
  TEX_SAMPLE(sample_lod_3D, (__gocc_f4{x, y, z}), level))

#ifdef __AMDGCN__
TEX_IMPORT(sample_grad_3D, TEX_DESCRIPTOR, __gocc_f4, __gocc_f4, __gocc_f4)
#endif
TEX_WITH_SPARSE(tex3DGrad, (float x, float y, float z, float4 dx, float4 dy), (x, y, z, dx, dy),
  ("tex.grad.3d", "f32", "{%5, %6, %7, %7}], {%8, %9, %10, %10}, {%11, %12, %13, %13}", "f"(x), "f"(y), "f"(z), "f"(dx.x), "f"(dx.y), "f"(dx.z), "f"(dy.x), "f"(dy.y), "f"(dy.z)),
  TEX_SAMPLE(sample_grad_3D, (__gocc_f4{x, y, z}), (__gocc_f4{dx.x, dx.y, dx.z}), (__gocc_f4{dy.x, dy.y, dy.z})))

#ifdef __AMDGCN__
TEX_IMPORT(sample_1Da, TEX_DESCRIPTOR, __gocc_f2)
#endif
TEX_FUNCTION(tex1DLayered, (float x, int layer), (x, layer),
  TEX_FETCH(("tex.a1d", "f32", "{%6, %5}]", "f"(x), "r"(layer)),
            TEX_SAMPLE(sample_1Da, (__gocc_f2{x, (float)layer}))))

#ifdef __AMDGCN__
TEX_IMPORT(sample_lod_1Da, TEX_DESCRIPTOR, __gocc_f2, float)
#endif
TEX_FUNCTION(tex1DLayeredLod, (float x, int layer, float level), (x, layer, level),
  TEX_FETCH(("tex.level.a1d", "f32", "{%6, %5}], %7", "f"(x), "r"(layer), "f"(level)),
            TEX_SAMPLE(sample_lod_1Da, (__gocc_f2{x, (float)layer}), level)))

#ifdef __AMDGCN__
TEX_IMPORT(sample_grad_1Da, TEX_DESCRIPTOR, __gocc_f2, float, float)
#endif
TEX_FUNCTION(tex1DLayeredGrad, (float x, int layer, float dx, float dy), (x, layer, dx, dy),
  TEX_FETCH(("tex.grad.a1d", "f32", "{%6, %5}], {%7}, {%8}", "f"(x), "r"(layer), "f"(dx), "f"(dy)),
            TEX_SAMPLE(sample_grad_1Da, (__gocc_f2{x, (float)layer}), dx, dy)))

#ifdef __AMDGCN__
TEX_IMPORT(sample_2Da, TEX_DESCRIPTOR, __gocc_f4)
#endif
TEX_WITH_SPARSE(tex2DLayered, (float x, float y, int layer), (x, y, layer),
  ("tex.a2d", "f32", "{%7, %5, %6, %6}]", "f"(x), "f"(y), "r"(layer)),
  TEX_SAMPLE(sample_2Da, (__gocc_f4{x, y, (float)layer})))

#ifdef __AMDGCN__
TEX_IMPORT(sample_lod_2Da, TEX_DESCRIPTOR, __gocc_f4, float)
#endif
TEX_WITH_SPARSE(tex2DLayeredLod, (float x, float y, int layer, float level), (x, y, layer, level),
  ("tex.level.a2d", "f32", "{%7, %5, %6, %6}], %8", "f"(x), "f"(y), "r"(layer), "f"(level)),
  TEX_SAMPLE(sample_lod_2Da, (__gocc_f4{x, y, (float)layer}), level))

#ifdef __AMDGCN__
TEX_IMPORT(sample_grad_2Da, TEX_DESCRIPTOR, __gocc_f4, __gocc_f2, __gocc_f2)
#endif
TEX_WITH_SPARSE(tex2DLayeredGrad, (float x, float y, int layer, float2 dx, float2 dy), (x, y, layer, dx, dy),
  ("tex.grad.a2d", "f32", "{%7, %5, %6, %6}], {%8, %9}, {%10, %11}", "f"(x), "f"(y), "r"(layer), "f"(dx.x), "f"(dx.y), "f"(dy.x), "f"(dy.y)),
  TEX_SAMPLE(sample_grad_2Da, (__gocc_f4{x, y, (float)layer}), (__gocc_f2{dx.x, dx.y}), (__gocc_f2{dy.x, dy.y})))

#ifdef __AMDGCN__
TEX_IMPORT(sample_CM, TEX_DESCRIPTOR, __gocc_f4)
#endif
TEX_FUNCTION(texCubemap, (float x, float y, float z), (x, y, z),
  TEX_FETCH(("tex.cube", "f32", "{%5, %6, %7, %7}]", "f"(x), "f"(y), "f"(z)),
            TEX_SAMPLE(sample_CM, (__gocc_f4{x, y, z}))))

#ifdef __AMDGCN__
TEX_IMPORT(sample_lod_CM, TEX_DESCRIPTOR, __gocc_f4, float)
#endif
TEX_FUNCTION(texCubemapLod, (float x, float y, float z, float level), (x, y, z, level),
  TEX_FETCH(("tex.level.cube", "f32", "{%5, %6, %7, %7}], %8", "f"(x), "f"(y), "f"(z), "f"(level)),
            TEX_SAMPLE(sample_lod_CM, (__gocc_f4{x, y, z}), level)))

#ifdef __NVPTX__
TEX_FUNCTION(texCubemapGrad, (float x, float y, float z, float4 dx, float4 dy), (x, y, z, dx, dy),
  TEX_READ("tex.grad.cube", "f32", "{%5, %6, %7, %7}], {%8, %9, %10, %10}, {%11, %12, %13, %13}",
           "f"(x), "f"(y), "f"(z), "f"(dx.x), "f"(dx.y), "f"(dx.z), "f"(dy.x), "f"(dy.y), "f"(dy.z)))
#endif

#ifdef __AMDGCN__
TEX_IMPORT(sample_CMa, TEX_DESCRIPTOR, __gocc_f4)
#endif
TEX_FUNCTION(texCubemapLayered, (float x, float y, float z, int layer), (x, y, z, layer),
  TEX_FETCH(("tex.acube", "f32", "{%8, %5, %6, %7}]", "f"(x), "f"(y), "f"(z), "r"(layer)),
            TEX_SAMPLE(sample_CMa, (__gocc_f4{x, y, z, (float)layer}))))

#ifdef __AMDGCN__
TEX_IMPORT(sample_lod_CMa, TEX_DESCRIPTOR, __gocc_f4, float)
#endif
TEX_FUNCTION(texCubemapLayeredLod, (float x, float y, float z, int layer, float level), (x, y, z, layer, level),
  TEX_FETCH(("tex.level.acube", "f32", "{%8, %5, %6, %7}], %9", "f"(x), "f"(y), "f"(z), "r"(layer), "f"(level)),
            TEX_SAMPLE(sample_lod_CMa, (__gocc_f4{x, y, z, (float)layer}), level)))

#ifdef __NVPTX__
TEX_FUNCTION(texCubemapLayeredGrad, (float x, float y, float z, int layer, float4 dx, float4 dy), (x, y, z, layer, dx, dy),
  TEX_READ("tex.grad.acube", "f32", "{%8, %5, %6, %7}], {%9, %10, %11, %11}, {%12, %13, %14, %14}",
           "f"(x), "f"(y), "f"(z), "r"(layer), "f"(dx.x), "f"(dx.y), "f"(dx.z), "f"(dy.x), "f"(dy.y), "f"(dy.z)))
#endif

#ifdef __AMDGCN__
TEX_IMPORT(gather4r_2D, TEX_DESCRIPTOR, __gocc_f2)
TEX_IMPORT(gather4g_2D, TEX_DESCRIPTOR, __gocc_f2)
TEX_IMPORT(gather4b_2D, TEX_DESCRIPTOR, __gocc_f2)
TEX_IMPORT(gather4a_2D, TEX_DESCRIPTOR, __gocc_f2)
#endif
#define TEX_GATHER(c) TEX_FETCH(("tld4." #c ".2d", "f32", "{%5, %6}]", "f"(x), "f"(y)), TEX_SAMPLE(gather4##c##_2D, (__gocc_f2{x, y})))
template <class T> GPU_FN T tex2Dgather(__gocc_image image, float x, float y, int channel = 0) {
  switch (channel) {
  case 1: TEX_GATHER(g)
  case 2: TEX_GATHER(b)
  case 3: TEX_GATHER(a)
  default: TEX_GATHER(r)
  }
}
template <class T> GPU_FN void tex2Dgather(T *result, __gocc_image image, float x, float y, int channel = 0) {
  *result = tex2Dgather<T>(image, x, y, channel);
}
#ifdef __NVPTX__
#define TEX_SPARSE_GATHER(c) TEX_SPARSE_READ("tld4." #c ".2d", "f32", "{%5, %6}]", "f"(x), "f"(y))
template <class T> GPU_FN T tex2Dgather(__gocc_image image, float x, float y, bool *is_resident, int channel = 0) {
  switch (channel) {
  case 1: TEX_SPARSE_GATHER(g)
  case 2: TEX_SPARSE_GATHER(b)
  case 3: TEX_SPARSE_GATHER(a)
  default: TEX_SPARSE_GATHER(r)
  }
}
template <class T> GPU_FN void tex2Dgather(T *result, __gocc_image image, float x, float y, bool *is_resident, int channel = 0) {
  *result = tex2Dgather<T>(image, x, y, is_resident, channel);
}
#endif
