// The atomic functions. Each is relaxed, and comes for the device, the block and the system.
// Sees: __AMDGCN_UNSAFE_FP_ATOMICS__
#include "shorthand.h"
#define ATOMIC_SCOPES(define, name, ...) define(name, DEVICE, __VA_ARGS__) define(name##_block, WRKGRP, __VA_ARGS__) define(name##_system, SYSTEM, __VA_ARGS__)
#define ATOMIC_INTEGERS(define, ...) \
  define(__VA_ARGS__, int, 32, s) define(__VA_ARGS__, unsigned, 32, u) define(__VA_ARGS__, long, 64, s) \
  define(__VA_ARGS__, unsigned long, 64, u) define(__VA_ARGS__, long long, 64, s) define(__VA_ARGS__, unsigned long long, 64, u)
#define ATOMIC_FLOATS(define, ...) define(__VA_ARGS__, float, 32, f) define(__VA_ARGS__, double, 64, f)
#define ATOMIC_WORD_32 unsigned
#define ATOMIC_WORD_64 unsigned long long
// LLVM's NVPTX back end drops the scope of a read-modify-write, which then holds for the device only,
// and its scoped intrinsics take every minimum as signed. So the system's scope is spelled out.
#if defined(__NVPTX__) && __CUDA_ARCH__ >= 600
#define ATOMIC_IN_SYSTEM(generic, spelled_out) spelled_out
#else
#define ATOMIC_IN_SYSTEM(generic, spelled_out) generic
#endif
#define ATOMIC_IN_DEVICE(generic, spelled_out) generic
#define ATOMIC_IN_WRKGRP(generic, spelled_out) generic
#define ATOMIC_REGISTER_32 "r"
#define ATOMIC_REGISTER_64 "l"
#define ATOMIC_PTX(instruction, T, bits, value) \
  ATOMIC_WORD_##bits old; \
  asm volatile("atom.sys." instruction #bits " %0, [%1], %2;" : "=" ATOMIC_REGISTER_##bits(old) \
               : "l"(address), ATOMIC_REGISTER_##bits(__builtin_bit_cast(ATOMIC_WORD_##bits, value)) : "memory"); \
  return __builtin_bit_cast(T, old)
// Some of AMD's instructions are lost on fine-grained memory, such as the host's and managed memory, or on another
// GPU's. Told that the address may be there, the back end makes a loop of those.
#define ATOMIC_ANYWHERE [[clang::atomic(fine_grained_memory, remote_memory)]]
#define ATOMIC_INTEGER_MEMORY_DEVICE
#define ATOMIC_INTEGER_MEMORY_WRKGRP
#define ATOMIC_INTEGER_MEMORY_SYSTEM ATOMIC_ANYWHERE
#ifdef __AMDGCN_UNSAFE_FP_ATOMICS__
#define ATOMIC_FLOAT_MEMORY(scope) ATOMIC_INTEGER_MEMORY_##scope
#else
#define ATOMIC_FLOAT_MEMORY(scope) ATOMIC_ANYWHERE
#endif
#define ATOMIC_FETCH(name, scope, op, instruction, T, bits, memory) \
  GPU_FN T name(T *address, T value) { \
    memory { \
      ATOMIC_IN_##scope(return __scoped_atomic_##op(address, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_##scope), \
                        ATOMIC_PTX(instruction, T, bits, value)); \
    } \
  }
#define ATOMIC_BITWISE(name, scope, op, instruction, T, bits, kind) \
  ATOMIC_FETCH(name, scope, op, instruction, T, bits, ATOMIC_INTEGER_MEMORY_##scope)
#define ATOMIC_BY_KIND(name, scope, op, instruction, T, bits, kind) \
  ATOMIC_BITWISE(name, scope, op, instruction #kind, T, bits, kind)
#define ATOMIC_ADD_FLOAT(name, scope, T, bits, kind) \
  ATOMIC_FETCH(name, scope, fetch_add, "add.f", T, bits, ATOMIC_FLOAT_MEMORY(scope))
#define ATOMIC_ADD(name, scope, unused) \
  ATOMIC_INTEGERS(ATOMIC_BITWISE, name, scope, fetch_add, "add.u") ATOMIC_FLOATS(ATOMIC_ADD_FLOAT, name, scope)
// These work on global memory only, and each element is atomic by itself.
#define ATOMIC_ADD_VECTORS(name, scope, unused) \
  GPU_FN float2 name(float2 *p, float2 v) { \
    asm volatile("atom." ATOMIC_PTX_##scope ".add.v2.f32 {%0, %1}, [%2], {%0, %1};" : "+f"(v.x), "+f"(v.y) : "l"(p) : "memory"); \
    return v; \
  } \
  GPU_FN float4 name(float4 *p, float4 v) { \
    asm volatile("atom." ATOMIC_PTX_##scope ".add.v4.f32 {%0, %1, %2, %3}, [%4], {%0, %1, %2, %3};" \
                 : "+f"(v.x), "+f"(v.y), "+f"(v.z), "+f"(v.w) : "l"(p) : "memory"); \
    return v; \
  }
#define ATOMIC_PTX_DEVICE "gpu"
#define ATOMIC_PTX_WRKGRP "cta"
#define ATOMIC_PTX_SYSTEM "sys"
#define ATOMIC_NEGATED(name, add, T, bits, kind) GPU_FN T name(T *address, T value) { return add(address, -value); }
#define ATOMIC_SUBTRACT(name, add) ATOMIC_INTEGERS(ATOMIC_NEGATED, name, add) ATOMIC_FLOATS(ATOMIC_NEGATED, name, add)
#define ATOMIC_LOGIC(name, scope, op) ATOMIC_INTEGERS(ATOMIC_BITWISE, name, scope, fetch_##op, #op ".b")
#define ATOMIC_SWAP_BITS(name, T, bits, kind) \
  GPU_FN T name(T *address, T value) { \
    return __builtin_bit_cast(T, name((ATOMIC_WORD_##bits *)address, __builtin_bit_cast(ATOMIC_WORD_##bits, value))); \
  }
#define ATOMIC_EXCHANGE(name, scope, unused) ATOMIC_INTEGERS(ATOMIC_BITWISE, name, scope, exchange_n, "exch.b") ATOMIC_FLOATS(ATOMIC_SWAP_BITS, name)
// The expression gives the new value from old. Bits are compared, so that a NaN cannot keep the loop going.
#define ATOMIC_LOOP(name, scope, updated, T, bits, kind) \
  GPU_FN T name(T *address, T value) { \
    ATOMIC_WORD_##bits seen = *(volatile ATOMIC_WORD_##bits *)address, expected; \
    T old; \
    do { \
      expected = seen, old = __builtin_bit_cast(T, seen); \
      seen = ATOMIC_CAS_##scope((ATOMIC_WORD_##bits *)address, expected, __builtin_bit_cast(ATOMIC_WORD_##bits, (T)(updated))); \
    } while (seen != expected); \
    return old; \
  }
#define ATOMIC_CAS_DEVICE atomicCAS
#define ATOMIC_CAS_WRKGRP atomicCAS_block
#define ATOMIC_CAS_SYSTEM atomicCAS_system
// Only HIP has the minimum and maximum of floats. CUDA programs define their own.
// A NaN is never stored, and never replaced. -0 is less than +0.
#define ATOMIC_REPLACES_min (value < old || (value == old && signbit(value)))
#define ATOMIC_REPLACES_max (value > old || (value == old && signbit(old)))
#ifdef __HIP__
#define ATOMIC_FLOAT_EXTREME(name, scope, op) ATOMIC_FLOATS(ATOMIC_LOOP, name, scope, ATOMIC_REPLACES_##op ? value : old)
#else
#define ATOMIC_FLOAT_EXTREME(name, scope, op)
#endif
#define ATOMIC_EXTREME(name, scope, op) ATOMIC_INTEGERS(ATOMIC_BY_KIND, name, scope, fetch_##op, #op ".") ATOMIC_FLOAT_EXTREME(name, scope, op)
#define ATOMIC_COMPARE(name, scope, T, bits, kind) \
  GPU_FN T name(T *address, T expected, T value) { \
    ATOMIC_IN_##scope(ATOMIC_GENERIC_COMPARE(scope), ATOMIC_SYSTEM_COMPARE(T, bits)); \
  }
#define ATOMIC_GENERIC_COMPARE(scope) \
  __scoped_atomic_compare_exchange(address, &expected, &value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, __MEMORY_SCOPE_##scope); \
  return expected
#define ATOMIC_SYSTEM_COMPARE(T, bits) \
  return __builtin_bit_cast(T, ATOMIC_SYSTEM_CAS_##bits(address, __builtin_bit_cast(ATOMIC_WORD_##bits, expected), __builtin_bit_cast(ATOMIC_WORD_##bits, value)))
#define ATOMIC_SYSTEM_CAS_32(address, ...) __nvvm_atom_sys_cas_gen_i((int *)address, __VA_ARGS__)
#define ATOMIC_SYSTEM_CAS_64(address, ...) __nvvm_atom_sys_cas_gen_ll((long long *)address, __VA_ARGS__)
#define ATOMIC_COMPARE_ALL(name, scope, unused) ATOMIC_INTEGERS(ATOMIC_COMPARE, name, scope) ATOMIC_FLOATS(ATOMIC_COMPARE, name, scope)
// Any trivially copyable type of 16 bytes, aligned to as many.
#if defined(__NVPTX__) && __CUDA_ARCH__ >= 900 && defined(__cplusplus)
#define ATOMIC_WIDE template <class T, class = typename __gocc_when<sizeof(T) == 16 && alignof(T) >= 16 && __is_trivially_copyable(T)>::type> GPU_FN
#define ATOMIC_WIDE_EXCHANGE(name, scope, unused) ATOMIC_WIDE T name(T *address, T value) { \
    return __builtin_bit_cast(T, __scoped_atomic_exchange_n((__int128 *)address, __builtin_bit_cast(__int128, value), __ATOMIC_RELAXED, __MEMORY_SCOPE_##scope)); \
  }
#define ATOMIC_WIDE_COMPARE(name, scope, unused) ATOMIC_WIDE T name(T *address, T expected, T value) { ATOMIC_GENERIC_COMPARE(scope); }
#else
#define ATOMIC_WIDE_EXCHANGE(...)
#define ATOMIC_WIDE_COMPARE(...)
#endif
#ifdef __NVPTX__
#define ATOMIC_WRAPPING(name, op, updated) ATOMIC_SCOPES(ATOMIC_WRAPPING_PTX, name, op)
#define ATOMIC_WRAPPING_PTX(name, scope, op) \
  GPU_FN unsigned name(unsigned *address, unsigned limit) { \
    return ATOMIC_IN_##scope(__nvvm_atom_##op##_gen_ui, __nvvm_atom_sys_##op##_gen_ui)(address, limit); \
  }
#else
#define ATOMIC_WRAPPING(name, op, updated) \
  ATOMIC_WRAPPING_AMD(name, "agent", op) ATOMIC_WRAPPING_AMD(name##_block, "workgroup", op) \
  ATOMIC_LOOP(name##_system, SYSTEM, updated, unsigned, 32, u)
#define ATOMIC_WRAPPING_AMD(name, scope, op) \
  GPU_FN unsigned name(unsigned *address, unsigned limit) { \
    return __builtin_amdgcn_atomic_##op##32(address, limit, __ATOMIC_RELAXED, scope); \
  }
#endif
// The hardware's addition is lost on fine-grained memory, and may flush denormals. Private memory has no atomics.
#define ATOMIC_UNSAFE_ADD(T, global) \
  GPU_FN T unsafeAtomicAdd(T *address, T value) { \
    if (!__isGlobal(address)) return __isShared(address) ? atomicAdd(ATOMIC_IN_SPACE(T, 3), value) : __gocc_add_private(address, value); \
    return global((__attribute__((address_space(1))) T *)address, value); \
  }
#define ATOMIC_IN_SPACE(T, space) (T *)(__attribute__((address_space(space))) T *)address

ATOMIC_SCOPES(ATOMIC_ADD, atomicAdd, )
#if defined(__NVPTX__) && __CUDA_ARCH__ >= 900
ATOMIC_SCOPES(ATOMIC_ADD_VECTORS, atomicAdd, )
#endif

ATOMIC_SUBTRACT(atomicSub, atomicAdd)
ATOMIC_SUBTRACT(atomicSub_block, atomicAdd_block)
ATOMIC_SUBTRACT(atomicSub_system, atomicAdd_system)

ATOMIC_SCOPES(ATOMIC_EXCHANGE, atomicExch, )
ATOMIC_SCOPES(ATOMIC_WIDE_EXCHANGE, atomicExch, )

ATOMIC_SCOPES(ATOMIC_EXTREME, atomicMin, min)

ATOMIC_SCOPES(ATOMIC_EXTREME, atomicMax, max)

ATOMIC_SCOPES(ATOMIC_LOGIC, atomicAnd, and)

ATOMIC_SCOPES(ATOMIC_LOGIC, atomicOr, or)

ATOMIC_SCOPES(ATOMIC_LOGIC, atomicXor, xor)

ATOMIC_WRAPPING(atomicInc, inc, old >= value ? 0 : old + 1)
ATOMIC_WRAPPING(atomicDec, dec, old == 0 || old > value ? value : old - 1)

ATOMIC_SCOPES(ATOMIC_COMPARE_ALL, atomicCAS, )
ATOMIC_SCOPES(ATOMIC_WIDE_COMPARE, atomicCAS, )
ATOMIC_COMPARE(atomicCAS, DEVICE, unsigned short, 16, u)

#if __has_builtin(__builtin_amdgcn_global_atomic_fadd_f64)
template <class T> GPU_FN T __gocc_add_private(T *address, T value) { T old = *address; *address = old + value; return old; }
ATOMIC_UNSAFE_ADD(float, __builtin_amdgcn_global_atomic_fadd_f32)
ATOMIC_UNSAFE_ADD(double, __builtin_amdgcn_global_atomic_fadd_f64)
#else
ATOMIC_FETCH(unsafeAtomicAdd, DEVICE, fetch_add, "add.f", float, 32, )
ATOMIC_FETCH(unsafeAtomicAdd, DEVICE, fetch_add, "add.f", double, 64, )
#endif
GPU_FN void atomicAddNoRet(float *address, float value) { unsafeAtomicAdd(address, value); }

// These never use the hardware's addition, even under -munsafe-fp-atomics.
ATOMIC_FLOATS(ATOMIC_LOOP, safeAtomicAdd, DEVICE, old + value)

ATOMIC_FLOATS(ATOMIC_LOOP, safeAtomicMin, DEVICE, value < old ? value : old)
ATOMIC_FLOATS(ATOMIC_LOOP, safeAtomicMax, DEVICE, value > old ? value : old)
ATOMIC_FLOATS(ATOMIC_LOOP, unsafeAtomicMin, DEVICE, value < old ? value : old)
ATOMIC_FLOATS(ATOMIC_LOOP, unsafeAtomicMax, DEVICE, value > old ? value : old)
