// Loads and stores with a hint for the caches. They take any type, and move it in the widest pieces that its alignment allows.
#include "shorthand.h"
#define CACHE_PIECES(T) __gocc_pieces<T, alignof(T) < 16 ? alignof(T) : 16>
#ifdef __NVPTX__
#define CACHE_LOAD(name, hint, plain) \
  GPU_FN unsigned char __gocc##name(const unsigned char *p) { unsigned r; asm volatile("ld.global." hint ".u8 %0, [%1];" : "=r"(r) : CACHE_ADDRESS : "memory"); return r; } \
  GPU_FN unsigned short __gocc##name(const unsigned short *p) { unsigned short r; asm volatile("ld.global." hint ".u16 %0, [%1];" : "=h"(r) : CACHE_ADDRESS : "memory"); return r; } \
  GPU_FN unsigned __gocc##name(const unsigned *p) { unsigned r; asm volatile("ld.global." hint ".u32 %0, [%1];" : "=r"(r) : CACHE_ADDRESS : "memory"); return r; } \
  GPU_FN unsigned long __gocc##name(const unsigned long *p) { unsigned long r; asm volatile("ld.global." hint ".u64 %0, [%1];" : "=l"(r) : CACHE_ADDRESS : "memory"); return r; } \
  GPU_FN __gocc_words __gocc##name(const __gocc_words *p) { \
    unsigned x, y, z, w; \
    asm volatile("ld.global." hint ".v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(x), "=r"(y), "=r"(z), "=r"(w) : CACHE_ADDRESS : "memory"); \
    return __gocc_words{x, y, z, w}; \
  } \
  CACHE_LOAD_IN_PIECES(name, __gocc##name)
#define CACHE_STORE(name, hint, plain) \
  GPU_FN void __gocc##name(unsigned char v, unsigned char *p) { asm volatile("st.global." hint ".u8 [%0], %1;" ::CACHE_ADDRESS, "r"((unsigned)v) : "memory"); } \
  GPU_FN void __gocc##name(unsigned short v, unsigned short *p) { asm volatile("st.global." hint ".u16 [%0], %1;" ::CACHE_ADDRESS, "h"(v) : "memory"); } \
  GPU_FN void __gocc##name(unsigned v, unsigned *p) { asm volatile("st.global." hint ".u32 [%0], %1;" ::CACHE_ADDRESS, "r"(v) : "memory"); } \
  GPU_FN void __gocc##name(unsigned long v, unsigned long *p) { asm volatile("st.global." hint ".u64 [%0], %1;" ::CACHE_ADDRESS, "l"(v) : "memory"); } \
  GPU_FN void __gocc##name(__gocc_words v, __gocc_words *p) { \
    asm volatile("st.global." hint ".v4.u32 [%0], {%1, %2, %3, %4};" ::CACHE_ADDRESS, "r"(v.x), "r"(v.y), "r"(v.z), "r"(v.w) : "memory"); \
  } \
  CACHE_STORE_IN_PIECES(name, __gocc##name)
#define CACHE_ADDRESS "l"(__cvta_generic_to_global(p))
#else
#define CACHE_LOAD(name, hint, plain) CACHE_LOAD_IN_PIECES(name, plain)
#define CACHE_STORE(name, hint, plain) CACHE_STORE_IN_PIECES(name, plain)
#endif
#define CACHE_LOAD_IN_PIECES(name, load) \
  template <class T> GPU_FN T name(const T *p) { \
    CACHE_PIECES(T) v; \
    _Pragma("unroll") for (unsigned i = 0; i < sizeof v / sizeof *v.pieces; ++i) v.pieces[i] = load(((const CACHE_PIECES(T) *)p)->pieces + i); \
    return __builtin_bit_cast(T, v); \
  }
#define CACHE_STORE_IN_PIECES(name, store) \
  template <class T> GPU_FN void name(T *p, typename __gocc_when<true, T>::type value) { \
    CACHE_PIECES(T) v = __builtin_bit_cast(CACHE_PIECES(T), value); \
    _Pragma("unroll") for (unsigned i = 0; i < sizeof v / sizeof *v.pieces; ++i) store(v.pieces[i], ((CACHE_PIECES(T) *)p)->pieces + i); \
  }

typedef unsigned __gocc_words __attribute__((ext_vector_type(4)));
template <class T, unsigned Size> struct __gocc_pieces;
template <class T> struct __gocc_pieces<T, 1> { unsigned char pieces[sizeof(T)]; };
template <class T> struct __gocc_pieces<T, 2> { unsigned short pieces[sizeof(T) / 2]; };
template <class T> struct __gocc_pieces<T, 4> { unsigned pieces[sizeof(T) / 4]; };
template <class T> struct __gocc_pieces<T, 8> { unsigned long pieces[sizeof(T) / 8]; };
template <class T> struct __gocc_pieces<T, 16> { __gocc_words pieces[sizeof(T) / 16]; };

#ifdef __NVPTX__
GPU_FN unsigned char __gocc_ldg(const unsigned char *p) { return __nvvm_ldg_uc(p); }
GPU_FN unsigned short __gocc_ldg(const unsigned short *p) { return __nvvm_ldg_us(p); }
GPU_FN unsigned __gocc_ldg(const unsigned *p) { return __nvvm_ldg_ui(p); }
GPU_FN unsigned long __gocc_ldg(const unsigned long *p) { return __nvvm_ldg_ul(p); }
GPU_FN __gocc_words __gocc_ldg(const __gocc_words *p) { return __nvvm_ldg_ui4(p); }
CACHE_LOAD_IN_PIECES(__ldg, __gocc_ldg)
#else
template <class T> GPU_FN T __ldg(const T *p) { return *p; }
#endif

// AMD's GPUs have one hint, for data that is not needed again. A volatile access passes their nearest cache by.
#ifdef __AMDGCN__
template <class T> GPU_FN T __gocc_load(const T *p) { return *p; }
template <class T> GPU_FN T __gocc_load_afresh(const T *p) { return *(const volatile T *)p; }
template <class T> GPU_FN void __gocc_store(T value, T *p) { *p = value; }
template <class T> GPU_FN void __gocc_store_through(T value, T *p) { *(volatile T *)p = value; }
#endif

CACHE_LOAD(__ldca, "ca", __gocc_load)

CACHE_LOAD(__ldcg, "cg", __gocc_load_afresh)

CACHE_LOAD(__ldcs, "cs", __builtin_nontemporal_load)

CACHE_LOAD(__ldlu, "lu", __builtin_nontemporal_load)

CACHE_LOAD(__ldcv, "cv", __gocc_load_afresh)

CACHE_STORE(__stwb, "wb", __gocc_store)

CACHE_STORE(__stcg, "cg", __gocc_store)

CACHE_STORE(__stcs, "cs", __builtin_nontemporal_store)

CACHE_STORE(__stwt, "wt", __gocc_store_through)

// libcu++ has later accesses through the pointer carry a policy for the L2 cache. They are right without it.
GPU_FN void *__nv_associate_access_property(const void *p, unsigned long long) { return const_cast<void *>(p); }
