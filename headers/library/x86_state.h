// The host's intrinsics that read or change the state of the processor.
#include "x86_shorthand.h"
#define X86_RANDOM_OF(feature, name, instruction, T) X86_FN(feature) int name(T *p) { \
    bool isReady; \
    __asm__ volatile(instruction " %0" : "=r"(*p), "=@ccc"(isReady)); \
    return isReady; \
  }
#define X86_RANDOM(feature, name) \
  X86_RANDOM_OF(feature, _##name##16_step, #name, unsigned short) X86_RANDOM_OF(feature, _##name##32_step, #name, unsigned) \
  X86_RANDOM_OF(feature, _##name##64_step, #name, unsigned long long)
#define X86_SEGMENT(name, bits, T) \
  X86_FN("fsgsbase") T _read##name##_u##bits() { T base; __asm__ volatile("rd" #name " %0" : "=r"(base)); return base; } \
  X86_FN("fsgsbase") void _write##name##_u##bits(T base) { __asm__ volatile("wr" #name " %0" : : "r"(base) : "memory"); }
#define X86_VECTOR_REGISTERS "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", \
  "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15"
#define X86_AREA(name) \
  X86_FN("fxsr") void _f##name(void *p) { __asm__ volatile("f" #name " (%0)" : : "r"(p) : "memory", X86_VECTOR_REGISTERS); } \
  X86_FN("xsave") void _##name(void *p, unsigned long long parts) { \
    __asm__ volatile(#name " (%0)" : : "r"(p), "a"(parts), "d"(parts >> 32) : "memory", X86_VECTOR_REGISTERS); \
  }

X86_FN("sse") unsigned _mm_getcsr() { unsigned state; __asm__ volatile("stmxcsr %0" : "=m"(state)); return state; }
X86_FN("sse") void _mm_setcsr(unsigned state) { __asm__ volatile("ldmxcsr %0" : : "m"(state) : "memory"); }
X86_FN("sse") void __gocc_set_csr(unsigned field, unsigned value) { _mm_setcsr(_mm_getcsr() & ~field | value); }

X86_FN("default") void _mm_pause() { __builtin_ia32_pause(); }

X86_FN("avx") void _mm256_zeroall() { __builtin_ia32_vzeroall(); }
X86_FN("avx") void _mm256_zeroupper() { __builtin_ia32_vzeroupper(); }

X86_FN("sse3") void _mm_monitor(const void *p, unsigned extensions, unsigned hints) {
  __asm__ volatile("monitor" : : "a"(p), "c"(extensions), "d"(hints));
}
X86_FN("sse3") void _mm_mwait(unsigned extensions, unsigned hints) {
  __asm__ volatile("mwait" : : "c"(extensions), "a"(hints) : "memory");
}

X86_FN("default") unsigned long long __rdtsc() { return __builtin_ia32_rdtsc(); }
X86_FN("default") unsigned long long _rdtsc() { return __builtin_ia32_rdtsc(); }
X86_FN("default") unsigned long long __rdtscp(unsigned *processor) { return __builtin_ia32_rdtscp(processor); }
X86_FN("default") unsigned long long _rdtscp(unsigned *processor) { return __builtin_ia32_rdtscp(processor); }
X86_FN("default") unsigned long long __rdpmc(int counter) { return __builtin_ia32_rdpmc(counter); }
X86_FN("default") unsigned long long _rdpmc(int counter) { return __builtin_ia32_rdpmc(counter); }

X86_FN("default") unsigned long long __readeflags() { return __builtin_ia32_readeflags_u64(); }
X86_FN("default") void __writeeflags(unsigned long long flags) { __builtin_ia32_writeeflags_u64(flags); }

X86_FN("xsave") unsigned long long _xgetbv(unsigned index) { return __builtin_ia32_xgetbv(index); }

X86_AREA(xsave) X86_AREA(xsave64) X86_AREA(xrstor) X86_AREA(xrstor64)

X86_RANDOM("rdrnd", rdrand) X86_RANDOM("rdseed", rdseed)

X86_SEGMENT(fsbase, 32, unsigned) X86_SEGMENT(fsbase, 64, unsigned long long)
X86_SEGMENT(gsbase, 32, unsigned) X86_SEGMENT(gsbase, 64, unsigned long long)
