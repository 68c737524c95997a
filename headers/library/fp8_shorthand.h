// The macros that the floats of 8 bits and fewer share.
#pragma once
#include "half_shorthand.h"
// Applies a macro to each type from which one is made. __gocc_as_float takes them all.
#define FP8_SOURCES(define, ...) \
  define(float, __VA_ARGS__) define(double, __VA_ARGS__) \
  define(__half, __VA_ARGS__) define(__nv_bfloat16, __VA_ARGS__) \
  define(short, __VA_ARGS__) define(unsigned short, __VA_ARGS__) \
  define(int, __VA_ARGS__) define(unsigned, __VA_ARGS__) \
  define(long, __VA_ARGS__) define(unsigned long, __VA_ARGS__) \
  define(long long, __VA_ARGS__) define(unsigned long long, __VA_ARGS__)
#define FP8_PAIR_SOURCES(define, ...) \
  define(float2, __VA_ARGS__) define(double2, __VA_ARGS__) \
  define(__half2, __VA_ARGS__) define(__nv_bfloat162, __VA_ARGS__)
#define FP8_CONSTRUCTOR(Source, name, specifier, ...) HALF_MEMBER specifier name(Source x) : __x(__VA_ARGS__) {}
// Makes four from a vector or from two pairs. The class has __join, which takes the pairs.
#define FP8_QUAD_CONSTRUCTORS(name, specifier, first, second) \
  FP8_CONSTRUCTOR(float4, name, specifier, __join(make_float2(x.x, x.y), make_float2(x.z, x.w))) \
  FP8_CONSTRUCTOR(double4, name, specifier, __join(make_double2(x.x, x.y), make_double2(x.z, x.w))) \
  HALF_MEMBER specifier name(__half2 low, __half2 high) : __x(__join(first, second)) {} \
  HALF_MEMBER specifier name(__nv_bfloat162 low, __nv_bfloat162 high) : __x(__join(first, second)) {}
