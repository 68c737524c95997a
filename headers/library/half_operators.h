// The operators of half and bfloat16, less those that the program turns off.
// Sees: __gocc_bfloat16 __CUDA_NO_HALF_OPERATORS__ __CUDA_NO_HALF2_OPERATORS__ __HIP_NO_HALF_OPERATORS__ __CUDA_NO_BFLOAT16_OPERATORS__ __CUDA_NO_BFLOAT162_OPERATORS__
#include "half_shorthand.h"
#if defined __CUDA_NO_HALF_OPERATORS__ || defined __HIP_NO_HALF_OPERATORS__
#define HALF_FOR_HALF(...)
#else
#define HALF_FOR_HALF(define, ...) define(__half, __VA_ARGS__)
#endif
#if defined __CUDA_NO_HALF2_OPERATORS__ || defined __HIP_NO_HALF_OPERATORS__
#define HALF_FOR_HALF2(...)
#else
#define HALF_FOR_HALF2(define, ...) define(__half2, __VA_ARGS__)
#endif
#if defined __CUDA_NO_BFLOAT16_OPERATORS__ || !defined __gocc_bfloat16
#define HALF_FOR_BRAIN(...)
#else
#define HALF_FOR_BRAIN(define, ...) define(HALF_BRAIN, __VA_ARGS__)
#endif
#if defined __CUDA_NO_BFLOAT162_OPERATORS__ || !defined __gocc_bfloat16
#define HALF_FOR_BRAIN2(...)
#else
#define HALF_FOR_BRAIN2(define, ...) define(HALF_BRAIN2, __VA_ARGS__)
#endif
#define HALF_FOR_SCALARS(...) HALF_FOR_HALF(__VA_ARGS__) HALF_FOR_BRAIN(__VA_ARGS__)
#define HALF_FOR_PAIRS(...) HALF_FOR_HALF2(__VA_ARGS__) HALF_FOR_BRAIN2(__VA_ARGS__)
#define HALF_FOR_ALL(...) HALF_FOR_SCALARS(__VA_ARGS__) HALF_FOR_PAIRS(__VA_ARGS__)
#define HALF_PREFIX(T, op) ANY_FN T operator op(const T &a) { return T::__of(op a.__value()); }
#define HALF_INFIX(T, op) ANY_FN T operator op(const T &a, const T &b) { return T::__of(a.__value() op b.__value()); }
#define HALF_COMPOUND(T, op) ANY_FN T &operator op##=(T &a, const T &b) { return a = T::__of(a.__value() op b.__value()); }
#define HALF_QUOTIENT(T, ...) ANY_FN T operator/(const T &a, const T &b) { return T::__of(__gocc_divide(a.__value(), b.__value())); }
#define HALF_COMPOUND_QUOTIENT(T, ...) ANY_FN T &operator/=(T &a, const T &b) { return a = T::__of(__gocc_divide(a.__value(), b.__value())); }
#define HALF_STEP(T, op) \
  ANY_FN T &operator op##op(T &a) { return a = T::__of(a.__value() op 1); } \
  ANY_FN T operator op##op(T &a, int) { T old = a; op##op a; return old; }
#define HALF_ORDER(T, op) ANY_FN bool operator op(const T &a, const T &b) { return a.__value() op b.__value(); }
// A comparison of pairs holds if it holds for both halves. That goes for != too.
#define HALF_PAIR_ORDER(P, op) \
  ANY_FN bool operator op(const P &a, const P &b) { return a.x.__value() op b.x.__value() && a.y.__value() op b.y.__value(); }

HALF_FOR_ALL(HALF_INFIX, +) HALF_FOR_ALL(HALF_PREFIX, +)

HALF_FOR_ALL(HALF_COMPOUND, +)

HALF_FOR_ALL(HALF_INFIX, -) HALF_FOR_ALL(HALF_PREFIX, -)

HALF_FOR_ALL(HALF_COMPOUND, -)

HALF_FOR_ALL(HALF_INFIX, *)

HALF_FOR_ALL(HALF_COMPOUND, *)

HALF_FOR_ALL(HALF_QUOTIENT, )

HALF_FOR_ALL(HALF_COMPOUND_QUOTIENT, )

HALF_FOR_ALL(HALF_STEP, +)

HALF_FOR_ALL(HALF_STEP, -)

HALF_FOR_SCALARS(HALF_ORDER, ==) HALF_FOR_PAIRS(HALF_PAIR_ORDER, ==)

HALF_FOR_SCALARS(HALF_ORDER, !=) HALF_FOR_PAIRS(HALF_PAIR_ORDER, !=)

HALF_FOR_SCALARS(HALF_ORDER, <) HALF_FOR_PAIRS(HALF_PAIR_ORDER, <)

HALF_FOR_SCALARS(HALF_ORDER, <=) HALF_FOR_PAIRS(HALF_PAIR_ORDER, <=)

HALF_FOR_SCALARS(HALF_ORDER, >) HALF_FOR_PAIRS(HALF_PAIR_ORDER, >)

HALF_FOR_SCALARS(HALF_ORDER, >=) HALF_FOR_PAIRS(HALF_PAIR_ORDER, >=)
