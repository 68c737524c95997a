// The macros from which the host's intrinsics are made. Most define a form of 128 bits and one of 256 together.
// A kind is what ends the name of a vector type: nothing for floats, d for doubles and i for integers.
#pragma once
#include "../include/__gocc_host.h"
#define X86_FN(feature) static inline C_HOST_SIDE __attribute__((always_inline, target(feature)))
#define X86_NAME_128(name) _mm_##name
#define X86_NAME_256(name) _mm256_##name
#define X86_VECTOR(lane, name, bytes) typedef lane name __attribute__((vector_size(bytes)));
// These two see their operands as a and b, which are vectors of Lanes.
#define X86_UNARY_OF(bits, feature, name, kind, lane, ...) \
  X86_FN(feature) __m##bits##kind X86_NAME_##bits(name)(__m##bits##kind first) { \
    X86_VECTOR(lane, Lanes, bits / 8) \
    Lanes a = (Lanes)first; \
    return (__m##bits##kind)(__VA_ARGS__); \
  }
#define X86_BINARY_OF(bits, feature, name, kind, lane, ...) \
  X86_FN(feature) __m##bits##kind X86_NAME_##bits(name)(__m##bits##kind first, __m##bits##kind second) { \
    X86_VECTOR(lane, Lanes, bits / 8) \
    Lanes a = (Lanes)first, b = (Lanes)second; \
    return (__m##bits##kind)(__VA_ARGS__); \
  }
#define X86_UNARY(narrow, wide, ...) X86_UNARY_OF(128, narrow, __VA_ARGS__) X86_UNARY_OF(256, wide, __VA_ARGS__)
#define X86_BINARY(narrow, wide, ...) X86_BINARY_OF(128, narrow, __VA_ARGS__) X86_BINARY_OF(256, wide, __VA_ARGS__)
// These pass one, two or three operands to a builtin.
#define X86_CALL1(feature, R, name, A, builtin) X86_FN(feature) R name(A a) { return (R)__builtin_ia32_##builtin(a); }
#define X86_CALL2(feature, R, name, A, B, builtin) \
  X86_FN(feature) R name(A a, B b) { return (R)__builtin_ia32_##builtin(a, b); }
#define X86_CALL3(feature, T, name, builtin) \
  X86_FN(feature) T name(T a, T b, T c) { return (T)__builtin_ia32_##builtin(a, b, c); }
// The arguments of __builtin_shufflevector: index(i) for some lanes, from the lane i on.
#define X86_EACH_2(index, i) index((i)), index((i) + 1)
#define X86_EACH_4(index, i) X86_EACH_2(index, i), X86_EACH_2(index, i + 2)
#define X86_EACH_8(index, i) X86_EACH_4(index, i), X86_EACH_4(index, i + 4)
#define X86_EACH_16(index, i) X86_EACH_8(index, i), X86_EACH_8(index, i + 8)
#define X86_EACH_32(index, i) X86_EACH_16(index, i), X86_EACH_16(index, i + 16)
#define X86_SAME(i) i
#define X86_FIRST(i) 0
#define X86_PART(count, from, a) __builtin_shufflevector(a, a, X86_EACH_##count(X86_SAME, from))
