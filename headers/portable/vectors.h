// The vector types and dim3, laid out and named in symbols as they are in gocc's own code.
#pragma once
#include "keywords.h"

#if defined __cplusplus && defined __gocc_is_hip
template <class T, unsigned N> struct HIP_vector_type;
#define __gocc_VECTOR_TEMPLATE(count, align, ...)                        \
  template <class T> struct alignas(align) HIP_vector_type<T, count> {   \
    typedef T value_type;                                                \
    T __VA_ARGS__;                                                       \
  };
__gocc_VECTOR_TEMPLATE(1, sizeof(T), x)
__gocc_VECTOR_TEMPLATE(2, 2 * sizeof(T), x, y)
__gocc_VECTOR_TEMPLATE(3, sizeof(T), x, y, z)
__gocc_VECTOR_TEMPLATE(4, 4 * sizeof(T), x, y, z, w)
#define __gocc_VECTOR(name, T, count, align, ...) typedef HIP_vector_type<T, count> name;
#define __gocc_VECTOR_CHAR char
#else
#define __gocc_VECTOR(name, T, count, align, ...) typedef struct __align__(align) name { T __VA_ARGS__; } name;
#define __gocc_VECTOR_CHAR signed char
#endif

#define __gocc_VECTORS(stem, T)                                                                         \
  __gocc_VECTOR(stem##1, T, 1, sizeof(T), x)                                                            \
  __gocc_VECTOR(stem##2, T, 2, 2 * sizeof(T), x, y)                                                     \
  __gocc_VECTOR(stem##3, T, 3, sizeof(T), x, y, z)                                                      \
  __gocc_VECTOR(stem##4, T, 4, sizeof(T) < 4 ? 4 * sizeof(T) : 16, x, y, z, w)                          \
  __gocc_ANY_FN stem##1 make_##stem##1(T x) { stem##1 v = {x}; return v; }                              \
  __gocc_ANY_FN stem##2 make_##stem##2(T x, T y) { stem##2 v = {x, y}; return v; }                      \
  __gocc_ANY_FN stem##3 make_##stem##3(T x, T y, T z) { stem##3 v = {x, y, z}; return v; }              \
  __gocc_ANY_FN stem##4 make_##stem##4(T x, T y, T z, T w) { stem##4 v = {x, y, z, w}; return v; }

__gocc_VECTORS(char, __gocc_VECTOR_CHAR)
__gocc_VECTORS(uchar, unsigned char)
__gocc_VECTORS(short, short)
__gocc_VECTORS(ushort, unsigned short)
__gocc_VECTORS(int, int)
__gocc_VECTORS(uint, unsigned)
__gocc_VECTORS(long, long)
__gocc_VECTORS(ulong, unsigned long)
__gocc_VECTORS(longlong, long long)
__gocc_VECTORS(ulonglong, unsigned long long)
__gocc_VECTORS(float, float)
__gocc_VECTORS(double, double)

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  constexpr dim3(unsigned width = 1, unsigned height = 1, unsigned depth = 1) : x(width), y(height), z(depth) {}
  constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  constexpr operator uint3() const { return uint3{x, y, z}; }
#endif
} dim3;

#ifdef __cplusplus
#include <type_traits>
// The type of one channel of a texel.
template <class T> decltype(T::x) __gocc_channel(T *);
template <class T, class = typename std::enable_if<!std::is_class<T>::value>::type> T __gocc_channel(const T *);
#endif
