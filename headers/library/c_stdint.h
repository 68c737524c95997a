// The types of <stdint.h>, which C++ has in namespace std as well.
#ifdef __cplusplus
#define C_STDINT_ONE(type, name) typedef type name; namespace std { using ::name; }
#else
#define C_STDINT_ONE(type, name) typedef type name;
#endif
#define C_STDINT(name, like) C_STDINT_ONE(__##like##_TYPE__, name) C_STDINT_ONE(__U##like##_TYPE__, u##name)

C_STDINT(int8_t, INT8)

C_STDINT(int16_t, INT16)

C_STDINT(int32_t, INT32)

C_STDINT(int64_t, INT64)

C_STDINT(int_least8_t, INT8)

C_STDINT(int_least16_t, INT16)

C_STDINT(int_least32_t, INT32)

C_STDINT(int_least64_t, INT64)

C_STDINT(int_fast8_t, INT8)

#ifdef __linux__
C_STDINT(int_fast16_t, INT64)
C_STDINT(int_fast32_t, INT64)
#else
C_STDINT(int_fast16_t, INT16)
C_STDINT(int_fast32_t, INT32)
#endif

C_STDINT(int_fast64_t, INT64)

C_STDINT(intptr_t, INTPTR)

C_STDINT(intmax_t, INTMAX)

// nvcc has no such macros before <stdint.h>, so #ifdef must not find them. As constants they need no include either.
#if defined __CUDA__ && defined __cplusplus
constexpr auto INT8_MAX = __INT8_MAX__, INT8_MIN = -__INT8_MAX__ - 1;
constexpr auto UINT8_MAX = __UINT8_MAX__;
#endif

#if defined __CUDA__ && defined __cplusplus
constexpr auto INT16_MAX = __INT16_MAX__, INT16_MIN = -__INT16_MAX__ - 1;
constexpr auto UINT16_MAX = __UINT16_MAX__;
#endif

#if defined __CUDA__ && defined __cplusplus
constexpr auto INT32_MAX = __INT32_MAX__, INT32_MIN = -__INT32_MAX__ - 1;
constexpr auto UINT32_MAX = __UINT32_MAX__;
#endif

#if defined __CUDA__ && defined __cplusplus
constexpr auto INT64_MAX = __INT64_MAX__, INT64_MIN = -__INT64_MAX__ - 1;
constexpr auto UINT64_MAX = __UINT64_MAX__;
#endif

#if defined __CUDA__ && defined __cplusplus
constexpr auto SIZE_MAX = __SIZE_MAX__;
#endif
