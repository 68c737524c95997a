// The vector types, float4 and kin. In HIP C++ they are instances of a class template, whose name is part of a kernel's symbol.
#include "shorthand.h"
#if defined(__HIP__) && defined(__cplusplus)
#define VECTOR_TYPE(name, T, count, align, ...) typedef HIP_vector_type<T, count> name;
#else
#define VECTOR_TYPE(name, T, count, align, ...) struct __align__(align) name { T __VA_ARGS__; }; typedef struct name name;
#endif
#if defined(__HIP__) && defined(__cplusplus)
#define VECTOR_CHAR char
#else
#define VECTOR_CHAR signed char
#endif
#define VECTOR_1(name, T) VECTOR_TYPE(name, T, 1, sizeof(T), x) \
  ANY_FN constexpr name make_##name(T x) { return name{x}; }
#define VECTOR_2(name, T) VECTOR_TYPE(name, T, 2, 2 * sizeof(T), x, y) \
  ANY_FN constexpr name make_##name(T x, T y) { return name{x, y}; }
#define VECTOR_3(name, T) VECTOR_TYPE(name, T, 3, sizeof(T), x, y, z) \
  ANY_FN constexpr name make_##name(T x, T y, T z) { return name{x, y, z}; }
#define VECTOR_4(name, T) VECTOR_TYPE(name, T, 4, sizeof(T) < 4 ? 4 * sizeof(T) : 16, x, y, z, w) \
  ANY_FN constexpr name make_##name(T x, T y, T z, T w) { return name{x, y, z, w}; }
#define VECTOR_MEMBERS(native, ...) \
  typedef T native; \
  union { struct { T __VA_ARGS__; }; Native_vec_ data; }; \
  typedef T value_type; \
  HIP_vector_type() = default; \
  __host__ __device__ __forceinline__ T &operator[](__SIZE_TYPE__ i) { return (&x)[i]; } \
  __host__ __device__ __forceinline__ const T &operator[](__SIZE_TYPE__ i) const { return (&x)[i]; }
#define VECTOR_SCALAR class U, class = typename __gocc_when<__is_convertible(U, T)>::type

template <bool, class T = void> struct __gocc_when {};
template <class T> struct __gocc_when<true, T> { typedef T type; };

#if defined(__HIP__) && defined(__cplusplus)
template <class T, unsigned N> struct HIP_vector_type;
template <class T> struct HIP_vector_type<T, 1> {
  VECTOR_MEMBERS(Native_vec_ __attribute__((ext_vector_type(1))), x)
  template <VECTOR_SCALAR> explicit constexpr HIP_vector_type(U all) : x(all) {}
  template <class U> explicit constexpr HIP_vector_type(const HIP_vector_type<U, 1> &v) : x(v.x) {}
};
template <class T> struct alignas(2 * sizeof(T)) HIP_vector_type<T, 2> {
  VECTOR_MEMBERS(Native_vec_ __attribute__((ext_vector_type(2))), x, y)
  template <VECTOR_SCALAR> explicit constexpr HIP_vector_type(U all) : x(all), y(all) {}
  template <class U> explicit constexpr HIP_vector_type(const HIP_vector_type<U, 2> &v) : x(v.x), y(v.y) {}
  template <class X, class Y> constexpr HIP_vector_type(X x, Y y) : x(x), y(y) {}
};
template <class T> struct HIP_vector_type<T, 3> {
  VECTOR_MEMBERS(Native_vec_[3], x, y, z)
  template <VECTOR_SCALAR> explicit constexpr HIP_vector_type(U all) : x(all), y(all), z(all) {}
  template <class U> explicit constexpr HIP_vector_type(const HIP_vector_type<U, 3> &v) : x(v.x), y(v.y), z(v.z) {}
  template <class X, class Y, class Z> constexpr HIP_vector_type(X x, Y y, Z z) : x(x), y(y), z(z) {}
};
template <class T> struct alignas(4 * sizeof(T)) HIP_vector_type<T, 4> {
  VECTOR_MEMBERS(Native_vec_ __attribute__((ext_vector_type(4))), x, y, z, w)
  template <VECTOR_SCALAR> explicit constexpr HIP_vector_type(U all) : x(all), y(all), z(all), w(all) {}
  template <class U> explicit constexpr HIP_vector_type(const HIP_vector_type<U, 4> &v) : x(v.x), y(v.y), z(v.z), w(v.w) {}
  template <class X, class Y, class Z, class W> constexpr HIP_vector_type(X x, Y y, Z z, W w) : x(x), y(y), z(z), w(w) {}
};
#endif

VECTOR_1(char1, VECTOR_CHAR)

VECTOR_2(char2, VECTOR_CHAR)

VECTOR_3(char3, VECTOR_CHAR)

VECTOR_4(char4, VECTOR_CHAR)

VECTOR_1(uchar1, unsigned char)

VECTOR_2(uchar2, unsigned char)

VECTOR_3(uchar3, unsigned char)

VECTOR_4(uchar4, unsigned char)

VECTOR_1(short1, short)

VECTOR_2(short2, short)

VECTOR_3(short3, short)

VECTOR_4(short4, short)

VECTOR_1(ushort1, unsigned short)

VECTOR_2(ushort2, unsigned short)

VECTOR_3(ushort3, unsigned short)

VECTOR_4(ushort4, unsigned short)

VECTOR_1(int1, int)

VECTOR_2(int2, int)

VECTOR_3(int3, int)

VECTOR_4(int4, int)

VECTOR_1(uint1, unsigned)

VECTOR_2(uint2, unsigned)

VECTOR_3(uint3, unsigned)

VECTOR_4(uint4, unsigned)

VECTOR_1(long1, long)

VECTOR_2(long2, long)

VECTOR_3(long3, long)

VECTOR_4(long4, long)

VECTOR_1(ulong1, unsigned long)

VECTOR_2(ulong2, unsigned long)

VECTOR_3(ulong3, unsigned long)

VECTOR_4(ulong4, unsigned long)

VECTOR_1(longlong1, long long)

VECTOR_2(longlong2, long long)

VECTOR_3(longlong3, long long)

VECTOR_4(longlong4, long long)

VECTOR_1(ulonglong1, unsigned long long)

VECTOR_2(ulonglong2, unsigned long long)

VECTOR_3(ulonglong3, unsigned long long)

VECTOR_4(ulonglong4, unsigned long long)

VECTOR_1(float1, float)

VECTOR_2(float2, float)

VECTOR_3(float3, float)

VECTOR_4(float4, float)

VECTOR_1(double1, double)

VECTOR_2(double2, double)

VECTOR_3(double3, double)

VECTOR_4(double4, double)
