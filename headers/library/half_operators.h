// The operators of half and bfloat16, less those that the program turns off. Those of HIP's half stand in its classes.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals __gocc_no_half_operators __gocc_no_half2_operators __gocc_no_bfloat16_operators __gocc_no_bfloat162_operators
#include "half_shorthand.h"
#if defined __gocc_no_half_operators || HALF_IN_HIP
#define HALF_OF_HALF(...)
#else
#define HALF_OF_HALF(define, ...) HALF_FOR_HALF(define(__half, __VA_ARGS__))
#endif
#if defined __gocc_no_half2_operators || HALF_IN_HIP
#define HALF_OF_HALF2(...)
#else
#define HALF_OF_HALF2(define, ...) HALF_FOR_HALF(define(__half2, __VA_ARGS__))
#endif
#ifdef __gocc_no_bfloat16_operators
#define HALF_OF_BRAIN(...)
#else
#define HALF_OF_BRAIN(define, ...) HALF_FOR_BRAIN(define(__nv_bfloat16, __VA_ARGS__))
#endif
#ifdef __gocc_no_bfloat162_operators
#define HALF_OF_BRAIN2(...)
#else
#define HALF_OF_BRAIN2(define, ...) HALF_FOR_BRAIN(define(__nv_bfloat162, __VA_ARGS__))
#endif
// An operator calls one function for single values, and another for pairs.
#define HALF_OPERATOR(define, op, single, pairwise) \
  HALF_OF_HALF(define, op, single) HALF_OF_BRAIN(define, op, single) \
  HALF_OF_HALF2(define, op, pairwise) HALF_OF_BRAIN2(define, op, pairwise)
#define HALF_PREFIX(V, op, function) ANY_FN V operator op(const V &a) { return function(a); }
#define HALF_INFIX(V, op, function) ANY_FN V operator op(const V &a, const V &b) { return function(a, b); }
#define HALF_COMPOUND(V, op, function) ANY_FN V &operator op(V &a, const V &b) { return a = function(a, b); }
#define HALF_STEP(V, op, function) \
  ANY_FN V &operator op(V &a) { return a = function(a, V::__of(1)); } \
  ANY_FN V operator op(V &a, int) { const V old = a; op a; return old; }
#define HALF_ORDER(V, op, function) ANY_FN bool operator op(const V &a, const V &b) { return function(a, b); }

HALF_OPERATOR(HALF_INFIX, +, __hadd, __hadd2) HALF_OPERATOR(HALF_PREFIX, +, , )

HALF_OPERATOR(HALF_COMPOUND, +=, __hadd, __hadd2)

HALF_OPERATOR(HALF_INFIX, -, __hsub, __hsub2) HALF_OPERATOR(HALF_PREFIX, -, __hneg, __hneg2)

HALF_OPERATOR(HALF_COMPOUND, -=, __hsub, __hsub2)

HALF_OPERATOR(HALF_INFIX, *, __hmul, __hmul2)

HALF_OPERATOR(HALF_COMPOUND, *=, __hmul, __hmul2)

HALF_OPERATOR(HALF_INFIX, /, __hdiv, __h2div)

HALF_OPERATOR(HALF_COMPOUND, /=, __hdiv, __h2div)

HALF_OPERATOR(HALF_STEP, ++, __hadd, __hadd2)

HALF_OPERATOR(HALF_STEP, --, __hsub, __hsub2)

HALF_OPERATOR(HALF_ORDER, ==, __heq, __hbeq2)

// In CUDA both halves of a pair must differ, and in HIP either.
HALF_OPERATOR(HALF_ORDER, !=, __hneu, __hbneu2)

HALF_OPERATOR(HALF_ORDER, <, __hlt, __hblt2)

HALF_OPERATOR(HALF_ORDER, <=, __hle, __hble2)

HALF_OPERATOR(HALF_ORDER, >, __hgt, __hbgt2)

HALF_OPERATOR(HALF_ORDER, >=, __hge, __hbge2)
