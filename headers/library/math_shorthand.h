// The macros that the files of the math library share. docs/math.md describes the library.
#pragma once
#include "shorthand.h"
#include "math_numbers.h"
// The library's arithmetic is as written, whatever the program's flags. For the same reason it has no division and no
// square root of floats, which flags may make approximate.
#define MATH_AS_WRITTEN __attribute__((optimize("no-fast-math", "fp-contract=off")))
#define MATH_FN GPU_FN MATH_AS_WRITTEN
// For what is long, and is seldom reached or costs far more than a call.
#define MATH_OUT_OF_LINE static __device__ __attribute__((noinline, const)) MATH_AS_WRITTEN
// The operands of these must have one type, so no float becomes a double by mistake.
#define FMA __builtin_elementwise_fma
#define ABS __builtin_elementwise_abs
#define COPYSIGN __builtin_elementwise_copysign
#define MIN __builtin_elementwise_min
#define MAX __builtin_elementwise_max
#define RINT __builtin_elementwise_rint
#define TRUNC __builtin_elementwise_trunc
#define INFINITY_32 __builtin_inff()
#define INFINITY_64 __builtin_inf()
#define NAN_32 __builtin_nanf("")
#define NAN_64 __builtin_nan("")
// Adding this rounds a small number to an integer, which then stands in the low bits of the sum.
#define ROUNDER_32 0x1.8p23f
#define ROUNDER_64 0x1.8p52
// These are for templates, whose parameter T is float or double.
#define BY_TYPE(single, twice) (sizeof(T) == 4 ? (single) : (twice))
#define NUMBER(name) T(BY_TYPE(name##_32, name##_64))
#define EXPONENT_BIAS BY_TYPE(127, 1023)
#define EXPONENT_PLACE BY_TYPE(23, 20) // in the top word
#define SIGN_BIT 0x80000000u
