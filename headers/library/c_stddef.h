// The types of <stddef.h>.

typedef __SIZE_TYPE__ size_t;

typedef __PTRDIFF_TYPE__ ptrdiff_t;

#ifdef __x86_64__
typedef struct __attribute__((aligned(16))) { char __bytes[32]; } max_align_t;
#else
typedef struct { long long __integer; long double __floating; } max_align_t;
#endif
