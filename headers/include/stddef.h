// glibc includes this file many times, asking for single pieces with __need_ macros.
// The types are always on offer, since a program's own declarations hide them.
#define __gocc_c_stddef

#if !defined __need_size_t && !defined __need_ptrdiff_t && !defined __need_wchar_t && !defined __need_wint_t && \
    !defined __need_NULL && !defined __need_offsetof && !defined __CUDACC_RTC__
#define __need_wchar_t
#define __need_NULL
#define __need_offsetof
#endif

#ifdef __CUDACC_RTC__
// Only the built-in headers come here, and must leave std empty.
#elif defined __cplusplus
#define __gocc_cxx_cstddef
#elif defined __need_wchar_t && !defined __gocc_has_wchar_t
// library/ is C++, where this name is a keyword.
#define __gocc_has_wchar_t
typedef __WCHAR_TYPE__ wchar_t;
#endif

#ifdef __need_wint_t
typedef __WINT_TYPE__ wint_t;
#endif

#ifdef __need_NULL
#undef NULL
#ifdef __cplusplus
#define NULL __null
#else
#define NULL ((void *)0)
#endif
#endif

#if defined __need_offsetof && !defined offsetof
#define offsetof(type, member) __builtin_offsetof(type, member)
#endif

#undef __need_size_t
#undef __need_ptrdiff_t
#undef __need_wchar_t
#undef __need_wint_t
#undef __need_NULL
#undef __need_offsetof
