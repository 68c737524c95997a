// The host's overloads of <cmath>, and the names in namespace std, which bring the device's overloads along.
// libstdc++'s <cmath> takes this file's place.
// Sees: _GLIBCXX_CMATH __gocc_global_math
#include "../include/__gocc_host.h"
#ifdef _GLIBCXX_CMATH
#define CXX_CMATH(...)
#else
#define CXX_CMATH(...) __VA_ARGS__
#endif
#define CXX_STD(name) CXX_CMATH(namespace std { using ::name; })
// Some releases of libstdc++ lack std::sqrtf and kin, which hipcc has.
#define CXX_SUFFIXED(name) namespace std { using ::name##f; } CXX_STD(name##l)
#define CXX_OVERLOADS(shape, name, ...) \
  C_HOST_SIDE inline shape(float, name, name##f, __VA_ARGS__) \
  C_HOST_SIDE inline shape(long double, name, name##l, __VA_ARGS__) \
  shape##_PROMOTING(name, __VA_ARGS__)
// Until a HIP file includes <math.h>, the host's global exp is only C's, and exp(100.0f) is a finite double.
#if defined(__HIP__) && !defined(__gocc_global_math)
#define CXX_MATH(shape, name, ...) CXX_CMATH(namespace std { using ::name; CXX_OVERLOADS(shape, name, __VA_ARGS__) })
#else
#define CXX_MATH(shape, name, ...) CXX_CMATH(CXX_OVERLOADS(shape, name, __VA_ARGS__)) CXX_STD(name)
#endif
#define CXX_UNARY(T, name, callee, ...) T name(T x) { return callee(x); }
#define CXX_UNARY_PROMOTING(name, ...) CXX_GIVING_PROMOTING(name, double)
#define CXX_GIVING(T, name, callee, Result) Result name(T x) { return callee(x); }
#define CXX_GIVING_PROMOTING(name, Result) \
  template <class A, class = typename __gocc_host_integer<A>::type> C_HOST_SIDE Result name(A x) { return name((double)x); }
#define CXX_TAKING(T, name, callee, Second) T name(T x, Second y) { return callee(x, y); }
#define CXX_TAKING_PROMOTING(name, Second) \
  template <class A, class = typename __gocc_host_integer<A>::type> C_HOST_SIDE double name(A x, Second y) { return name((double)x, y); }
#define CXX_BINARY(T, name, callee, ...) T name(T x, T y) { return callee(x, y); }
#define CXX_BINARY_PROMOTING(name, ...) \
  template <class A, class B, class T = __gocc_host_promoted<A, B>> C_HOST_SIDE T name(A x, B y) { return name((T)x, (T)y); }
#define CXX_TERNARY(T, name, callee, ...) T name(T x, T y, T z) { return callee(x, y, z); }
#define CXX_TERNARY_PROMOTING(name, ...) \
  template <class A, class B, class C, class T = __gocc_host_promoted<__gocc_host_promoted<A, B>, C>> \
  C_HOST_SIDE T name(A x, B y, C z) { return name((T)x, (T)y, (T)z); }
#define CXX_MODF(T, name, callee, ...) T name(T x, T *whole) { return callee(x, whole); }
#define CXX_MODF_PROMOTING(name, ...)
#define CXX_REMQUO(T, name, callee, ...) T name(T x, T y, int *quotient) { return callee(x, y, quotient); }
#define CXX_REMQUO_PROMOTING(name, ...) \
  template <class A, class B, class T = __gocc_host_promoted<A, B>> C_HOST_SIDE T name(A x, B y, int *quotient) { return name((T)x, (T)y, quotient); }
#define CXX_TEST(Result, name, ...) CXX_CMATH( \
  C_HOST_SIDE inline Result name(float x) { return __VA_ARGS__; } \
  C_HOST_SIDE inline Result name(double x) { return __VA_ARGS__; } \
  C_HOST_SIDE inline Result name(long double x) { return __VA_ARGS__; } \
  CXX_GIVING_PROMOTING(name, Result)) CXX_STD(name)
#define CXX_COMPARISON(name, ...) CXX_CMATH( \
  template <class A, class B, class T = __gocc_host_promoted<A, B>> C_HOST_SIDE bool name(A a, B b) { T x = a, y = b; return __VA_ARGS__; }) CXX_STD(name)

template <class T, bool = __is_integral(T) || __is_enum(T)> struct __gocc_host_integer {};
template <class T> struct __gocc_host_integer<T, true> { typedef double type; };

// Beside a float, an enumerator is left to the overload for float.
template <class T, class Other>
struct __gocc_host_floating : __gocc_host_integer<T, __is_integral(T) || (__is_enum(T) && !__is_same(Other, float))> {};
template <class Other> struct __gocc_host_floating<float, Other> { typedef float type; };
template <class Other> struct __gocc_host_floating<double, Other> { typedef double type; };
template <class Other> struct __gocc_host_floating<long double, Other> { typedef long double type; };
template <class A, class B> using __gocc_host_promoted =
    decltype(typename __gocc_host_floating<A, B>::type() + typename __gocc_host_floating<B, A>::type());

CXX_STD(float_t) CXX_STD(double_t)

CXX_MATH(CXX_UNARY, acos)

CXX_SUFFIXED(acos)

CXX_MATH(CXX_UNARY, acosh)

CXX_SUFFIXED(acosh)

CXX_MATH(CXX_UNARY, asin)

CXX_SUFFIXED(asin)

CXX_MATH(CXX_UNARY, asinh)

CXX_SUFFIXED(asinh)

CXX_MATH(CXX_UNARY, atan)

CXX_SUFFIXED(atan)

CXX_MATH(CXX_UNARY, atanh)

CXX_SUFFIXED(atanh)

CXX_MATH(CXX_UNARY, cbrt)

CXX_SUFFIXED(cbrt)

CXX_MATH(CXX_UNARY, ceil)

CXX_SUFFIXED(ceil)

CXX_MATH(CXX_UNARY, cos)

CXX_SUFFIXED(cos)

CXX_MATH(CXX_UNARY, cosh)

CXX_SUFFIXED(cosh)

CXX_MATH(CXX_UNARY, erf)

CXX_SUFFIXED(erf)

CXX_MATH(CXX_UNARY, erfc)

CXX_SUFFIXED(erfc)

CXX_MATH(CXX_UNARY, exp)

CXX_SUFFIXED(exp)

CXX_MATH(CXX_UNARY, exp2)

CXX_SUFFIXED(exp2)

CXX_MATH(CXX_UNARY, expm1)

CXX_SUFFIXED(expm1)

CXX_MATH(CXX_UNARY, fabs)

CXX_SUFFIXED(fabs)

CXX_MATH(CXX_UNARY, floor)

CXX_SUFFIXED(floor)

CXX_MATH(CXX_UNARY, lgamma)

CXX_SUFFIXED(lgamma)

CXX_MATH(CXX_UNARY, log)

CXX_SUFFIXED(log)

CXX_MATH(CXX_UNARY, log10)

CXX_SUFFIXED(log10)

CXX_MATH(CXX_UNARY, log1p)

CXX_SUFFIXED(log1p)

CXX_MATH(CXX_UNARY, log2)

CXX_SUFFIXED(log2)

CXX_MATH(CXX_UNARY, logb)

CXX_SUFFIXED(logb)

CXX_MATH(CXX_UNARY, nearbyint)

CXX_SUFFIXED(nearbyint)

CXX_MATH(CXX_UNARY, rint)

CXX_SUFFIXED(rint)

CXX_MATH(CXX_UNARY, round)

CXX_SUFFIXED(round)

CXX_MATH(CXX_UNARY, sin)

CXX_SUFFIXED(sin)

CXX_MATH(CXX_UNARY, sinh)

CXX_SUFFIXED(sinh)

CXX_MATH(CXX_UNARY, sqrt)

CXX_SUFFIXED(sqrt)

CXX_MATH(CXX_UNARY, tan)

CXX_SUFFIXED(tan)

CXX_MATH(CXX_UNARY, tanh)

CXX_SUFFIXED(tanh)

CXX_MATH(CXX_UNARY, tgamma)

CXX_SUFFIXED(tgamma)

CXX_MATH(CXX_UNARY, trunc)

CXX_SUFFIXED(trunc)

CXX_MATH(CXX_BINARY, atan2)

CXX_SUFFIXED(atan2)

CXX_MATH(CXX_BINARY, copysign)

CXX_SUFFIXED(copysign)

CXX_MATH(CXX_BINARY, fdim)

CXX_SUFFIXED(fdim)

CXX_MATH(CXX_BINARY, fmax)

CXX_SUFFIXED(fmax)

CXX_MATH(CXX_BINARY, fmin)

CXX_SUFFIXED(fmin)

CXX_MATH(CXX_BINARY, fmod)

CXX_SUFFIXED(fmod)

CXX_MATH(CXX_BINARY, hypot)
CXX_CMATH(namespace std {
  template <class A, class B, class C, class T = __gocc_host_promoted<__gocc_host_promoted<A, B>, C>>
  CXX_BOTH T hypot(A x, B y, C z) { return std::hypot(std::hypot((T)x, (T)y), (T)z); }
})

CXX_SUFFIXED(hypot)

CXX_MATH(CXX_BINARY, nextafter)

CXX_SUFFIXED(nextafter)

CXX_MATH(CXX_BINARY, pow)

CXX_SUFFIXED(pow)

CXX_MATH(CXX_BINARY, remainder)

CXX_SUFFIXED(remainder)

CXX_MATH(CXX_GIVING, ilogb, int)

CXX_SUFFIXED(ilogb)

CXX_MATH(CXX_GIVING, lrint, long)

CXX_SUFFIXED(lrint)

CXX_MATH(CXX_GIVING, lround, long)

CXX_SUFFIXED(lround)

CXX_MATH(CXX_GIVING, llrint, long long)

CXX_SUFFIXED(llrint)

CXX_MATH(CXX_GIVING, llround, long long)

CXX_SUFFIXED(llround)

CXX_MATH(CXX_TAKING, frexp, int *)

CXX_SUFFIXED(frexp)

CXX_MATH(CXX_TAKING, ldexp, int)

CXX_SUFFIXED(ldexp)

CXX_MATH(CXX_TAKING, scalbn, int)

CXX_SUFFIXED(scalbn)

CXX_MATH(CXX_TAKING, scalbln, long)

CXX_SUFFIXED(scalbln)

CXX_MATH(CXX_TAKING, nexttoward, long double)

CXX_SUFFIXED(nexttoward)

CXX_MATH(CXX_TERNARY, fma)

CXX_SUFFIXED(fma)

CXX_MATH(CXX_MODF, modf)

CXX_SUFFIXED(modf)

CXX_MATH(CXX_REMQUO, remquo)

CXX_SUFFIXED(remquo)

CXX_STD(nan) CXX_SUFFIXED(nan)

CXX_TEST(bool, isnan, __builtin_isnan(x))

CXX_TEST(bool, isinf, __builtin_isinf(x))

CXX_TEST(bool, isfinite, __builtin_isfinite(x))

CXX_TEST(bool, signbit, __builtin_signbit(x))

CXX_TEST(bool, isnormal, __builtin_isnormal(x))

// The numbers are those of FP_NAN and kin.
CXX_TEST(int, fpclassify, __builtin_fpclassify(0, 1, 4, 3, 2, x))

CXX_COMPARISON(isgreater, x > y)

CXX_COMPARISON(isgreaterequal, x >= y)

CXX_COMPARISON(isless, x < y)

CXX_COMPARISON(islessequal, x <= y)

CXX_COMPARISON(islessgreater, x < y || x > y)

CXX_COMPARISON(isunordered, x != x || y != y)
