// The frame of these programs. The body of a FAMILY is compiled twice. On the device each CHECK evaluates its first
// argument and stores the result; on the host it evaluates its second, and compares. Neither side sees the other's.
#pragma once
#include <cuda_runtime.h>

#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__) || defined(__amdgcn_processor__)
#define ON_HOST 0
#else
#define ON_HOST 1
#endif

// HIP stands for an AMD GPU here. The host cannot see the chip, so one of AMD's with 32 lanes needs -DWARP=32.
#ifdef __HIP__
#define IS_AMD 1
#else
#define IS_AMD 0
#endif
#ifndef WARP
#define WARP (IS_AMD ? 64 : 32)
#endif

#ifdef __NVCC__
#define NOT_IN_NVCC(...)
#else
#define NOT_IN_NVCC(...) __VA_ARGS__
#endif

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned u32;
typedef unsigned long long u64;
typedef long long i64;

enum Kind { SIGNED, UNSIGNED, HALF, BFLOAT16, SINGLE, DOUBLE };
struct Result { u64 bits; Kind kind; };

#define EITHER_SIDE static inline __host__ __device__
template <class T> EITHER_SIDE Result result_of(T x) { return {(u64)x, T(-1) < T(0) ? SIGNED : UNSIGNED}; }
EITHER_SIDE Result result_of(float x) { union { float x; u32 bits; } pun = {x}; return {pun.bits, SINGLE}; }
EITHER_SIDE Result result_of(double x) { union { double x; u64 bits; } pun = {x}; return {pun.bits, DOUBLE}; }

constexpr int MOST_CHECKS = 2048, OPERANDS = 4;

#if ON_HOST
#include "compare.h"
#define SIDE static
#define DEVICE(...)
#define HOST(...) __VA_ARGS__
#define CHECK(call, ...) checks.on_device(#call, __LINE__, __VA_ARGS__)
// For a function that the host has too.
#define CHECK_BOTH(call, ...) checks.on_both(#call, __LINE__, result_of(call), __VA_ARGS__)
#define RUN_FAMILY(name, T)
#else
struct Checks {
  Result *next;
  int threads;
  __device__ __noinline__ void put(Result result) { *next = result, next += threads; }
};
#define SIDE static __device__
#define DEVICE(...) __VA_ARGS__
#define HOST(...)
#define CHECK(call, ...) checks.put(result_of(call))
#define CHECK_BOTH CHECK
#define RUN_FAMILY(name, T) \
  int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x, size = blockDim.x * blockDim.y * blockDim.z; \
  int i = block * size + (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; \
  if (warpSize != WARP) return; \
  Checks checks = {results + i, threads}; \
  const T *own = inputs + OPERANDS * i; \
  name##_body(checks, i, own[0], own[1], own[2], own[3]); \
  ends[i] = checks.next;
#endif

// Thread i gets the operands x, y, z and w, which are input(i, 0) to input(i, 3). The last arguments make a Launch.
#define FAMILY(name, T, input, ...) \
  SIDE void name##_body(Checks &checks, int i, T x, T y, T z, T w); \
  __global__ void name##_kernel(const T *inputs, Result *results, Result **ends, int threads) { RUN_FAMILY(name, T) } \
  HOST(static Family name##_family(#name, [] { return run<T>(__FILE__, name##_kernel, name##_body, input, Launch{__VA_ARGS__}); });) \
  SIDE void name##_body(Checks &checks, int i, T x, T y, T z, T w)
