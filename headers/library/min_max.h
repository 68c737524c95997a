// min and max in the global namespace, in which CUDA and HIP differ for arguments of two types.
#include "shorthand.h"
#define EXTREME(side, name, op, Result, X, Y) side Result name(X x, Y y) { return (Result)x op (Result)y ? x : y; }
#define EXTREME_OF_FLOATS(side, name) \
  side float name(float x, float y) { return __builtin_f##name##f(x, y); } \
  side double name(double x, double y) { return __builtin_f##name(x, y); }
#define EXTREME_WITH_SIGNS(name, op, T) \
  EXTREME(ANY_FN, name, op, T, T, T) \
  EXTREME(ANY_FN, name, op, unsigned T, unsigned T, unsigned T) \
  EXTREME(ANY_FN, name, op, unsigned T, T, unsigned T) \
  EXTREME(ANY_FN, name, op, unsigned T, unsigned T, T)
// CUDA mixes only signs, and float with double.
#define EXTREME_OF_CUDA(name, op) \
  EXTREME_WITH_SIGNS(name, op, int) EXTREME_WITH_SIGNS(name, op, long) EXTREME_WITH_SIGNS(name, op, long long) \
  EXTREME_OF_FLOATS(ANY_FN, name) \
  ANY_FN double name(float x, double y) { return __builtin_f##name(x, y); } \
  ANY_FN double name(double x, float y) { return __builtin_f##name(x, y); }
// HIP's device compares two of any type, and computes in double for numbers of two types.
#define EXTREME_OF_HIP_DEVICE(name, op) \
  EXTREME_OF_FLOATS(GPU_FN, name) \
  template <class T> GPU_FN T name(T x, T y) { return x op y ? x : y; } \
  template <class X, class Y, class = __gocc_numbers<X, Y>> GPU_FN double name(X x, Y y) { \
    return __builtin_f##name(x, y); \
  }
// HIP's host has only the function for int, and so cuts everything else down to that. Here a fraction is never lost,
// two integers of one type keep it, and only two of different types give an int, after a signed comparison.
#define EXTREME_HOST_FN static __host__ inline
#define EXTREME_OF_HIP_HOST(name, op) \
  EXTREME_OF_FLOATS(EXTREME_HOST_FN, name) \
  EXTREME_OF_ONE_TYPE(name, op, long) EXTREME_OF_ONE_TYPE(name, op, long long) \
  EXTREME(EXTREME_HOST_FN, name, op, unsigned, unsigned, unsigned) \
  template <class X, class Y, class = __gocc_when_convertible<X, Y>, class Common = decltype(+X() + +Y())> \
  EXTREME_HOST_FN typename __gocc_extreme<Common>::type name(X x, Y y) { \
    typedef typename __gocc_extreme<Common>::compared Compared; \
    return (Compared)x op (Compared)y ? (Compared)x : (Compared)y; \
  }
#define EXTREME_OF_ONE_TYPE(name, op, T) \
  EXTREME(EXTREME_HOST_FN, name, op, T, T, T) EXTREME(EXTREME_HOST_FN, name, op, unsigned T, unsigned T, unsigned T)
#if defined(__HIP__) && defined(__cplusplus)
#define EXTREME_OVERLOADS(name, op) \
  EXTREME(ANY_FN, name, op, int, int, int) EXTREME_OF_HIP_DEVICE(name, op) EXTREME_OF_HIP_HOST(name, op)
#else
#define EXTREME_OVERLOADS EXTREME_OF_CUDA
#endif
#define EXTREME_BY_NAME(name, op) \
  EXTREME(ANY_FN, u##name, op, unsigned, unsigned, unsigned) \
  EXTREME(ANY_FN, ll##name, op, long long, long long, long long) \
  EXTREME(ANY_FN, ull##name, op, unsigned long long, unsigned long long, unsigned long long)

template <class X, class Y>
using __gocc_when_convertible = typename __gocc_when<__is_convertible(X, int) && __is_convertible(Y, int)>::type;
template <class Common, unsigned IntegerSize = __is_integral(Common) ? sizeof(Common) : 0> struct __gocc_extreme {
  typedef Common type, compared;
};
template <class Common> struct __gocc_extreme<Common, 4> { typedef int type, compared; };
template <class Common> struct __gocc_extreme<Common, 8> {
  typedef int type;
  typedef long compared;
};

EXTREME_OVERLOADS(min, <)

EXTREME_OVERLOADS(max, >)

EXTREME_BY_NAME(min, <)
EXTREME_BY_NAME(max, >)
