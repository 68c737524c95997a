// Clocks, traps and address spaces.
#include "shorthand.h"
#define MACHINE_SPACE(name, Name, number, on_amd) \
  GPU_FN unsigned __is##Name(const void *p) { return BY_TARGET(__nvvm_isspacep_##name(p), on_amd); } \
  MACHINE_CASTS(name, number)
#define MACHINE_CASTS(name, number) \
  GPU_FN __SIZE_TYPE__ __cvta_generic_to_##name(const void *p) { return (__SIZE_TYPE__)(const __attribute__((address_space(number))) void *)p; } \
  GPU_FN void *__cvta_##name##_to_generic(__SIZE_TYPE__ bits) { return (void *)(__attribute__((address_space(number))) void *)bits; }

GPU_FN long long clock64() { return BY_TARGET(__nvvm_read_ptx_sreg_clock64(), __builtin_readcyclecounter()); }
GPU_FN BY_LANGUAGE(long, long long) clock() { return clock64(); }

#ifdef __HIP__
GPU_FN long long __clock64() { return clock64(); }
GPU_FN long long __clock() { return clock64(); }
#if __has_builtin(__builtin_amdgcn_s_sendmsg_rtnl)
GPU_FN long long wall_clock64() { return __builtin_amdgcn_s_sendmsg_rtnl(0x83); } // the message that asks for the real time
#elif __has_builtin(__builtin_amdgcn_s_memrealtime)
GPU_FN long long wall_clock64() { return __builtin_amdgcn_s_memrealtime(); }
#endif
#endif

// A number for the compute unit, from the fields of the hardware's registers that tell it from the others.
#ifdef __HIP__
#define MACHINE_FIELD(id, offset, size) __builtin_amdgcn_s_getreg((size - 1) << 11 | offset << 6 | id)
GPU_FN unsigned __smid() {
#if defined __NVPTX__
  return __nvvm_read_ptx_sreg_smid();
#elif WARP_LANES == 32 || defined __GFX10__ || defined __GFX11__ || defined __GFX12__
  return MACHINE_FIELD(23, 18, 3) << 5 | MACHINE_FIELD(23, 16, 1) << 4 | MACHINE_FIELD(23, 10, 4);
#elif __has_builtin(__builtin_amdgcn_cvt_f32_fp8)
  return MACHINE_FIELD(20, 0, 4) << 6 | MACHINE_FIELD(4, 13, 2) << 4 | MACHINE_FIELD(4, 8, 4);
#elif __has_builtin(__builtin_amdgcn_mfma_f32_32x32x1f32)
  return MACHINE_FIELD(4, 13, 3) << 4 | MACHINE_FIELD(4, 8, 4);
#else
  return MACHINE_FIELD(4, 13, 2) << 4 | MACHINE_FIELD(4, 8, 4);
#endif
}
#endif

#if defined(__AMDGCN__)
// One s_sleep lasts up to 64 cycles.
GPU_FN void __nanosleep(unsigned nanoseconds) {
  for (unsigned i = 0; i <= min(nanoseconds, 1000000u) / 64; ++i) __builtin_amdgcn_s_sleep(1);
}
#elif __has_builtin(__nvvm_nanosleep)
GPU_FN void __nanosleep(unsigned nanoseconds) { __nvvm_nanosleep(nanoseconds); }
#elif __CUDA_ARCH__ >= 700
GPU_FN void __nanosleep(unsigned nanoseconds) { asm volatile("nanosleep.u32 %0;" ::"r"(nanoseconds)); }
#endif

GPU_FN __attribute__((noreturn)) void __trap() { __builtin_trap(); }
GPU_FN void __brkpt() { BY_TARGET(asm volatile("brkpt;"), __builtin_debugtrap()); }

MACHINE_SPACE(global, Global, 1, !__builtin_amdgcn_is_shared(p) && !__builtin_amdgcn_is_private(p))

MACHINE_SPACE(shared, Shared, 3, __builtin_amdgcn_is_shared(p))

MACHINE_SPACE(local, Local, 5, __builtin_amdgcn_is_private(p))

#if defined(__NVPTX__) && __CUDA_ARCH__ >= 700
GPU_FN unsigned __isGridConstant(const void *p) {
  unsigned is;
  asm("{ .reg .pred p; isspacep.param p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(is) : "l"(p));
  return is;
}
GPU_FN __SIZE_TYPE__ __cvta_generic_to_grid_constant(const void *p) { asm("cvta.to.param.u64 %0, %0;" : "+l"(p)); return (__SIZE_TYPE__)p; }
GPU_FN void *__cvta_grid_constant_to_generic(__SIZE_TYPE__ bits) { asm("cvta.param.u64 %0, %0;" : "+l"(bits)); return (void *)bits; }
#endif

// On AMD's GPUs constant memory is a part of global memory that cannot be told from the rest.
#ifdef __NVPTX__
GPU_FN unsigned __isConstant(const void *p) { return __nvvm_isspacep_const(p); }
#endif
MACHINE_CASTS(constant, 4)

#ifdef __NVPTX__
GPU_FN unsigned __pm0() { return __nvvm_read_ptx_sreg_pm0(); }
GPU_FN unsigned __pm1() { return __nvvm_read_ptx_sreg_pm1(); }
GPU_FN unsigned __pm2() { return __nvvm_read_ptx_sreg_pm2(); }
GPU_FN unsigned __pm3() { return __nvvm_read_ptx_sreg_pm3(); }
#else
GPU_FN unsigned __mbcnt_lo(unsigned mask, unsigned sum) { return __builtin_amdgcn_mbcnt_lo(mask, sum); }
GPU_FN unsigned __mbcnt_hi(unsigned mask, unsigned sum) { return __builtin_amdgcn_mbcnt_hi(mask, sum); }
#endif
