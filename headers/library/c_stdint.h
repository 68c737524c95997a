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
