// The operators of HIP's vector types. They are all templates outside the class, so that a program's own take precedence.
#include "shorthand.h"
#if defined(__HIP__) && defined(__cplusplus)
#define VECTOR_OF_T HIP_vector_type<T, N>
#define VECTOR_FN template <class T, unsigned N> ANY_FN constexpr
#define VECTOR_FN_WITH_SCALAR template <class T, unsigned N, class U, class = typename __gocc_when<__is_convertible(U, T)>::type> ANY_FN constexpr
#define VECTOR_BINARY(op) \
  template <class T> ANY_FN constexpr HIP_vector_type<T, 1> operator op(const HIP_vector_type<T, 1> &a, const HIP_vector_type<T, 1> &b) { \
    return HIP_vector_type<T, 1>(a.x op b.x); \
  } \
  template <class T> ANY_FN constexpr HIP_vector_type<T, 2> operator op(const HIP_vector_type<T, 2> &a, const HIP_vector_type<T, 2> &b) { \
    return {a.x op b.x, a.y op b.y}; \
  } \
  template <class T> ANY_FN constexpr HIP_vector_type<T, 3> operator op(const HIP_vector_type<T, 3> &a, const HIP_vector_type<T, 3> &b) { \
    return {a.x op b.x, a.y op b.y, a.z op b.z}; \
  } \
  template <class T> ANY_FN constexpr HIP_vector_type<T, 4> operator op(const HIP_vector_type<T, 4> &a, const HIP_vector_type<T, 4> &b) { \
    return {a.x op b.x, a.y op b.y, a.z op b.z, a.w op b.w}; \
  } \
  VECTOR_FN_WITH_SCALAR VECTOR_OF_T operator op(const VECTOR_OF_T &a, U b) { return a op VECTOR_OF_T(b); } \
  VECTOR_FN_WITH_SCALAR VECTOR_OF_T operator op(U a, const VECTOR_OF_T &b) { return VECTOR_OF_T(a) op b; }
#define VECTOR_ASSIGNMENT(assign, op) \
  VECTOR_FN VECTOR_OF_T &operator assign(VECTOR_OF_T &a, const VECTOR_OF_T &b) { return a = a op b; } \
  VECTOR_FN_WITH_SCALAR VECTOR_OF_T &operator assign(VECTOR_OF_T &a, U b) { return a = a op VECTOR_OF_T(b); } \
  VECTOR_FN VECTOR_OF_T &operator assign(VECTOR_OF_T &&a, const VECTOR_OF_T &b) { return a assign b; } \
  VECTOR_FN_WITH_SCALAR VECTOR_OF_T &operator assign(VECTOR_OF_T &&a, U b) { return a assign b; }
#define VECTOR_STEP(step, op) \
  VECTOR_FN VECTOR_OF_T &operator step(VECTOR_OF_T &a) { return a = a op 1; } \
  template <class T, unsigned N> ANY_FN VECTOR_OF_T operator step(VECTOR_OF_T &a, int) { VECTOR_OF_T old = a; step a; return old; }
#define VECTOR_COMPARISON(op, all_equal) \
  template <class T, unsigned N> ANY_FN bool operator op(const VECTOR_OF_T &a, const VECTOR_OF_T &b) { \
    bool equal = true; \
    for (unsigned i = 0; i < N; ++i) equal &= a[i] == b[i]; \
    return equal == all_equal; \
  } \
  VECTOR_FN_WITH_SCALAR bool operator op(const VECTOR_OF_T &a, U b) { return a op VECTOR_OF_T(b); } \
  VECTOR_FN_WITH_SCALAR bool operator op(U a, const VECTOR_OF_T &b) { return VECTOR_OF_T(a) op b; }
#define VECTOR_UNARY(op) \
  template <class T, unsigned N> ANY_FN VECTOR_OF_T operator op(VECTOR_OF_T a) { \
    for (unsigned i = 0; i < N; ++i) a[i] = op a[i]; \
    return a; \
  }
#else
#define VECTOR_BINARY(op)
#define VECTOR_ASSIGNMENT(assign, op)
#define VECTOR_STEP(step, op)
#define VECTOR_COMPARISON(op, all_equal)
#define VECTOR_UNARY(op)
#endif

VECTOR_BINARY(+)

VECTOR_ASSIGNMENT(+=, +)

VECTOR_BINARY(-)
VECTOR_UNARY(-)

VECTOR_ASSIGNMENT(-=, -)

VECTOR_BINARY(*)

VECTOR_ASSIGNMENT(*=, *)

VECTOR_BINARY(/)

VECTOR_ASSIGNMENT(/=, /)

VECTOR_BINARY(%)

VECTOR_ASSIGNMENT(%=, %)

VECTOR_BINARY(&)

VECTOR_ASSIGNMENT(&=, &)

VECTOR_BINARY(|)

VECTOR_ASSIGNMENT(|=, |)

VECTOR_BINARY(^)

VECTOR_ASSIGNMENT(^=, ^)

VECTOR_BINARY(<<)

VECTOR_ASSIGNMENT(<<=, <<)

VECTOR_BINARY(>>)

VECTOR_ASSIGNMENT(>>=, >>)

VECTOR_UNARY(~)

VECTOR_STEP(++, +)

VECTOR_STEP(--, -)

VECTOR_COMPARISON(==, true)

VECTOR_COMPARISON(!=, false)
