// The macros that half and bfloat16 share. T is one of the two classes, and P its pair.
//
// The language decides what a function means, and the GPU how it is built. A file that includes this one sees
// __gocc_hip_half_types, __gocc_half, __gocc_bfloat16 and __gocc_flush_denormals.
#pragma once
#include "shorthand.h"
#define HALF_MEMBER __host__ __device__ __forceinline__
#if defined __gocc_hip_half_types && !defined __CUDA__
#define HALF_IN_HIP 1
#define HALF_BY_VENDOR(nvidia, amd) amd
#else
#define HALF_IN_HIP 0
#define HALF_BY_VENDOR(nvidia, amd) nvidia
#endif
// The generation of the GPU that runs the code, or 0 unless it is NVIDIA's.
#if defined __NVPTX__ && !defined __gocc_host_side
#define HALF_SM (__CUDA_ARCH__ / 10)
#else
#define HALF_SM 0
#endif
#ifdef __gocc_half
#define HALF_FOR_HALF(...) __VA_ARGS__
#else
#define HALF_FOR_HALF(...)
#endif
#ifdef __gocc_bfloat16
#define HALF_FOR_BRAIN(...) __VA_ARGS__
#else
#define HALF_FOR_BRAIN(...)
#endif
#define HALF_EACH(define, ...) \
  HALF_FOR_HALF(define(__half, __half2, f16, __VA_ARGS__)) \
  HALF_FOR_BRAIN(define(__nv_bfloat16, __nv_bfloat162, bf16, __VA_ARGS__))
// Chooses by PTX's name for the type.
#define HALF_BY_TYPE(type, half, brain) HALF_BY_TYPE_##type(half, brain)
#define HALF_BY_TYPE_f16(half, brain) half
#define HALF_BY_TYPE_bf16(half, brain) brain
// Returns what an instruction gives, from one generation of NVIDIA's GPUs on. HIP's bfloat16 computes in float instead.
#if HALF_SM
#define HALF_PTX(type, half_sm, brain_sm, Result, kind, text, ...) \
  if constexpr (HALF_SM >= HALF_BY_TYPE(type, half_sm, HALF_BY_VENDOR(brain_sm, 1000))) { \
    typename Result::__bits word = 0; \
    asm(text : "=" kind(word) : __VA_ARGS__); \
    return Result::__with(word); \
  }
#else
#define HALF_PTX(...)
#endif
// Where denormal floats are flushed, LLVM flushes halves and bfloat16s too, and nvcc does not. So there the headers
// name the instruction.
#if HALF_SM && defined __gocc_flush_denormals
#define HALF_KEEPS_DENORMALS 1
#define HALF_UNFLUSHED(...) __VA_ARGS__
#else
#define HALF_KEEPS_DENORMALS 0
#define HALF_UNFLUSHED(...)
#endif
// Both vendors' classes have these members.
//   __with(word), __word()   from and to the bits
//   __of(value), __value()   from and to the type that it computes in
//   __float()                to float, with its denormals
#define HALF_STORAGE(T, Raw) \
  typedef Raw __raw; \
  typedef unsigned short __bits; \
  T() = default; \
  HALF_MEMBER constexpr T(const Raw &raw) : __x(raw.x) {} \
  HALF_MEMBER static constexpr T __with(__bits word) { return Raw{.x = word}; } \
  HALF_MEMBER constexpr __bits __word() const { return __x; } \
  HALF_MEMBER constexpr operator Raw() const { return Raw{.x = __x}; } \
  HALF_MEMBER operator Raw() const volatile { return Raw{.x = __x}; } \
  HALF_MEMBER T &operator=(const Raw &raw) { __x = raw.x; return *this; } \
  HALF_MEMBER volatile T &operator=(const Raw &raw) volatile { __x = raw.x; return *this; } \
  HALF_MEMBER volatile T &operator=(const volatile Raw &raw) volatile { __x = raw.x; return *this; }
#define HALF_NATIVE_VALUE(T, Native, mends_nan) \
  typedef Native __native; \
  HALF_MEMBER static constexpr T __of(Native value) { \
    const __bits word = __builtin_bit_cast(__bits, value); \
    if constexpr (mends_nan) return __with((word & 0x7fff) > 0x7f80 ? 0x7fff : word); \
    else return __with(word); \
  } \
  HALF_MEMBER constexpr Native __value() const { return __builtin_bit_cast(Native, __x); }
#define HALF_FLOAT_VALUE(T, Source, encode) \
  typedef float __native; \
  HALF_MEMBER static constexpr T __of(Source value) { return __with(encode(value)); } \
  HALF_MEMBER constexpr float __value() const { return __float(); }
// The CPU computes in float and converts with integers, since its own 16-bit types need a recent libgcc.
#ifdef __gocc_host_side
#define HALF_VALUE \
  HALF_FLOAT_VALUE(__half, double, __gocc_encode<10>) \
  HALF_MEMBER constexpr float __float() const { return __gocc_decode_half(__x); }
#elif HALF_KEEPS_DENORMALS
// LLVM must see no half at all, since it would narrow the program's own arithmetic on floats to that.
#define HALF_VALUE \
  typedef float __native; \
  template <class N> HALF_MEMBER static constexpr __half __of(N value) { return __with(__gocc_hidden_half(value)); } \
  HALF_MEMBER constexpr float __value() const { return __gocc_hidden_float(__x); } \
  HALF_MEMBER constexpr float __float() const { return __value(); }
#else
#define HALF_VALUE \
  HALF_NATIVE_VALUE(__half, _Float16, false) \
  HALF_MEMBER constexpr float __float() const { return __value(); }
#endif
#define HALF_BRAIN_FLOAT \
  HALF_MEMBER constexpr float __float() const { return __builtin_bit_cast(float, (unsigned)__x << 16); }
#define HALF_PAIR_STORAGE(P, T, Raw) \
  typedef unsigned __bits; \
  typedef unsigned __any_bits __attribute__((may_alias)); \
  typedef T::__native __native __attribute__((ext_vector_type(2))); \
  P() = default; \
  HALF_MEMBER constexpr P(const T &first, const T &second) : x(first), y(second) {} \
  HALF_MEMBER constexpr P(const Raw &raw) : x(T::__raw{raw.x}), y(T::__raw{raw.y}) {} \
  HALF_MEMBER P &operator=(const Raw &raw) { return *this = P(raw); } \
  HALF_MEMBER constexpr operator Raw() const { return __builtin_bit_cast(Raw, x.__x | (unsigned)y.__x << 16); } \
  HALF_MEMBER static P __with(__bits word) { P pair; *(__any_bits *)&pair = word; return pair; } \
  HALF_MEMBER __bits __word() const { return *(const __any_bits *)this; }
// A pair moves as __whole. As an integer it would be packed with shifts.
#define HALF_PAIR_NATIVE_VALUE(P, T) \
  typedef __native __whole __attribute__((may_alias)); \
  HALF_MEMBER static P __of(__native value) { P pair; *(__whole *)&pair = value; return pair; } \
  HALF_MEMBER __native __value() const { return *(const __whole *)this; }
#define HALF_PAIR_FLOAT_VALUE(P, T) \
  typedef __any_bits __whole; \
  HALF_MEMBER static P __of(__native value) { return P(T::__of(value[0]), T::__of(value[1])); } \
  HALF_MEMBER __native __value() const { return __native{x.__value(), y.__value()}; }
#if defined __gocc_host_side || HALF_KEEPS_DENORMALS
#define HALF_PAIR_VALUE HALF_PAIR_FLOAT_VALUE
#else
#define HALF_PAIR_VALUE HALF_PAIR_NATIVE_VALUE
#endif
// A pair that the vendor copies by hand is passed and returned in memory, and its objects must link with gocc's.
#define HALF_PAIR_COPIES(P) \
  HALF_MEMBER constexpr P(const P &other) : x(), y() { *this = other; } \
  HALF_MEMBER constexpr P &operator=(const P &other) { \
    if (__builtin_is_constant_evaluated()) { \
      x = other.x; \
      y = other.y; \
    } else { \
      *(__whole *)this = *(const __whole *)&other; \
    } \
    return *this; \
  }
#define HALF_FROM_NUMBER(T, Number, ...) \
  HALF_MEMBER constexpr T(Number x) : T(__VA_ARGS__) {} \
  HALF_MEMBER constexpr T &operator=(Number x) { return *this = T(x); }
#define HALF_IF(condition) typename __gocc_when<condition, int>::type = 0
#define HALF_ONE(T) T::__of(1.0f)
