// This file has no guard, since each inclusion looks at NDEBUG anew.
#define __gocc_c_implicit
#if defined __CUDA__ || defined __HIP__
#define __gocc_c_device
#endif

#undef assert
#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) ((__VA_ARGS__) ? (void)0 : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#endif

#if !defined __cplusplus && !defined static_assert
#define static_assert _Static_assert
#endif
