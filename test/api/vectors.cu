// The vector types with HIP's operators, and complex numbers.
#include <cuComplex.h>
#ifdef __HIP__
#include <hip/hip_complex.h>
#endif

#include "check.h"

// HIP aligns a vector of four to its size, and CUDA to 16 bytes at most.
#define VECTORS(name, T) { \
    T a = x, b = y, c = z, d = w; \
    name##1 one = make_##name##1(a); name##2 two = make_##name##2(a, b); \
    name##3 three = make_##name##3(a, b, c); name##4 four = make_##name##4(a, b, c, d); \
    CHECK_BOTH(one.x, a); CHECK_BOTH(two.y, b); CHECK_BOTH(three.y, b); CHECK_BOTH(three.z, c); CHECK_BOTH(four.x, a); CHECK_BOTH(four.w, d); \
    CHECK_BOTH(sizeof one + sizeof two + sizeof three + sizeof four, 10 * sizeof(T)); \
    CHECK_BOTH(alignof(name##2), 2 * sizeof(T)); CHECK_BOTH(alignof(name##3), sizeof(T)); \
    CHECK_BOTH(alignof(name##4), IS_AMD || sizeof(T) < 8 ? 4 * sizeof(T) : 16); \
  }

FAMILY(vector_types, u64, noise, 1, 32) {
  VECTORS(char, signed char) VECTORS(uchar, u8) VECTORS(short, short) VECTORS(ushort, u16) VECTORS(int, int) VECTORS(uint, u32)
  VECTORS(long, long) VECTORS(ulong, unsigned long) VECTORS(longlong, i64) VECTORS(ulonglong, u64) VECTORS(float, float) VECTORS(double, double)
}

#ifdef __HIP__
#define ELEMENTWISE(T, op, assign) \
  CHECK_BOTH((u op v).x, T(a op b)); CHECK_BOTH((u op v)[last], T(c op d)); \
  CHECK_BOTH((u op b)[last], T(c op b)); CHECK_BOTH((a op v)[last], T(a op d)); \
  CHECK_BOTH(((t = u) assign v)[last], T(c op d)); CHECK_BOTH(((t = u) assign b).x, T(a op b))

// The first and last elements of u are a and c, and those of v are b and d.
template <class T, int N> SIDE void operators(Checks &checks, T a, T b, T c, T d) {
  constexpr int last = N - 1;
  HIP_vector_type<T, N> u(a), v(b), t;
  if (N == 1) c = a, d = b;
  u[last] = c, v[last] = d;
  ELEMENTWISE(T, +, +=); ELEMENTWISE(T, -, -=); ELEMENTWISE(T, *, *=); ELEMENTWISE(T, /, /=);
  CHECK_BOTH((-u)[last], T(-c));
  CHECK_BOTH((++(t = u))[last], T(c + 1)); CHECK_BOTH((t--)[last], T(c + 1)); CHECK_BOTH(t.x, a);
  CHECK_BOTH((--t)[last], T(c - 1)); CHECK_BOTH((t++).x, T(a - 1));
  CHECK_BOTH(t == u, true); CHECK_BOTH(u != v, a != b || c != d); CHECK_BOTH(u == a, a == c);
  if constexpr (__is_integral(T)) {
    ELEMENTWISE(T, %, %=); ELEMENTWISE(T, &, &=); ELEMENTWISE(T, |, |=); ELEMENTWISE(T, ^, ^=); ELEMENTWISE(T, <<, <<=); ELEMENTWISE(T, >>, >>=);
    CHECK_BOTH((~u)[last], T(~c));
  }
}

FAMILY(vector_operators, u32, random_word, 1) {
  int a = x % 12 - 2, b = y % 7 + 1, c = z % 5, d = w % 7 + 1;
  operators<int, 3>(checks, a, b, c, d);
  operators<u8, 4>(checks, a, b, c, d);
  operators<float, 2>(checks, a, b, c, d);
  operators<double, 1>(checks, a, b, c, d);
}
#endif

#if ON_HOST
// All four parts share a scale, which is at times so large or small that a square would leave the range of float.
static float complex_part(int i, int operand) { return ldexpl((i64)noise(i, operand), -63 + (i % 4 == 0 ? 100 : i % 4 == 1 ? -100 : i % 7)); }
#endif

#define PARTS(call, error, real, imaginary) CHECK_BOTH(call.x, within(error, real)); CHECK_BOTH(call.y, within(error, imaginary))
#define COMPLEX(v, Complex, f, epsilon) { \
    v##Complex p = make_##v##Complex(x, y), q = make_##v##Complex(z, w); \
    HOST(Real a = x, b = y, c = z, d = w, size = hypotl(a, b), other = hypotl(c, d), square = c * c + d * d;) \
    CHECK_BOTH(v##Creal##f(p), a); CHECK_BOTH(v##Cimag##f(p), b); \
    CHECK_BOTH(v##Cabs##f(p), ulps(3, size)); \
    PARTS(v##Conj##f(p), 0, a, -b); \
    PARTS(v##Cadd##f(p, q), 0, a + c, b + d); \
    PARTS(v##Csub##f(p, q), 0, a - c, b - d); \
    PARTS(v##Cdiv##f(p, q), size / other * 8 * epsilon, (a * c + b * d) / square, (b * c - a * d) / square); \
    if (i % 4 > 1) { \
      PARTS(v##Cmul##f(p, q), size * other * 2 * epsilon, a * c - b * d, a * d + b * c); \
      PARTS(v##Cfma##f(p, q, q), (size + 1) * other * 4 * epsilon, a * c - b * d + c, a * d + b * c + d); \
    } \
  }
#define VENDOR(v) \
  COMPLEX(v, FloatComplex, f, 0x1p-23) COMPLEX(v, DoubleComplex, , 0x1p-52) \
  PARTS(v##ComplexFloatToDouble(v##Complex(make_##v##Complex(x, y))), 0, x, y); \
  PARTS(v##ComplexDoubleToFloat(make_double2(x / 3.0, y / 7.0)), 0, x / 3.0, y / 7.0)

FAMILY(complex_numbers, float, complex_part, 2) {
  VENDOR(cu);
#ifdef __HIP__
  if (i % 4 > 1) { // HIP scales nothing, so the squares must stay in range
    VENDOR(hip);
    CHECK_BOTH(hipCsqabsf(make_float2(x, y)), ulps(2, (Real)x * x + (Real)y * y));
    CHECK_BOTH(hipCsqabs(make_double2(x, y)), ulps(2, (Real)x * x + (Real)y * y));
  }
#endif
}
