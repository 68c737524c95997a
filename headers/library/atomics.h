// The atomic functions. Each is relaxed, and comes for the device, the block and the system.
#include "shorthand.h"
#define ATOMIC_SCOPES(define, name, ...) \
  define(name, __MEMORY_SCOPE_DEVICE, __VA_ARGS__) \
  define(name##_block, __MEMORY_SCOPE_WRKGRP, __VA_ARGS__) \
  define(name##_system, __MEMORY_SCOPE_SYSTEM, __VA_ARGS__)
#define ATOMIC_INTEGERS(define, name, scope, op) \
  define(name, scope, op, int) define(name, scope, op, unsigned) \
  define(name, scope, op, long) define(name, scope, op, unsigned long) \
  define(name, scope, op, long long) define(name, scope, op, unsigned long long)
#define ATOMIC_FETCH(name, scope, op, T) \
  GPU_FN T name(T *address, T value) { return __scoped_atomic_##op(address, value, __ATOMIC_RELAXED, scope); }
#define ATOMIC_FOR_INTEGERS(name, scope, op) ATOMIC_INTEGERS(ATOMIC_FETCH, name, scope, op)
#define ATOMIC_FOR_NUMBERS(name, scope, op) \
  ATOMIC_FOR_INTEGERS(name, scope, op) ATOMIC_FETCH(name, scope, op, float) ATOMIC_FETCH(name, scope, op, double)
#define ATOMIC_COMPARE(name, scope, op, T) \
  GPU_FN T name(T *address, T expected, T value) { \
    __scoped_atomic_##op(address, &expected, &value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, scope); \
    return expected; \
  }
#define ATOMIC_COMPARE_ALL(name, scope, op) \
  ATOMIC_INTEGERS(ATOMIC_COMPARE, name, scope, op) ATOMIC_COMPARE(name, scope, op, unsigned short) \
  ATOMIC_COMPARE(name, scope, op, float) ATOMIC_COMPARE(name, scope, op, double)

ATOMIC_SCOPES(ATOMIC_FOR_NUMBERS, atomicAdd, fetch_add)

ATOMIC_SCOPES(ATOMIC_FOR_NUMBERS, atomicSub, fetch_sub)

ATOMIC_SCOPES(ATOMIC_FOR_INTEGERS, atomicExch, exchange_n)

ATOMIC_SCOPES(ATOMIC_FOR_INTEGERS, atomicMin, fetch_min)

ATOMIC_SCOPES(ATOMIC_FOR_INTEGERS, atomicMax, fetch_max)

ATOMIC_SCOPES(ATOMIC_FOR_INTEGERS, atomicAnd, fetch_and)

ATOMIC_SCOPES(ATOMIC_FOR_INTEGERS, atomicOr, fetch_or)

ATOMIC_SCOPES(ATOMIC_FOR_INTEGERS, atomicXor, fetch_xor)

ATOMIC_SCOPES(ATOMIC_COMPARE_ALL, atomicCAS, compare_exchange)
