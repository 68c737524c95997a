// cuComplex.h and hip/hip_complex.h. The order of the operations is each vendor's, since it decides the last bits.
#include "shorthand.h"
#define COMPLEX_FUNCTIONS(vendor, Complex, T, f) \
  typedef T##2 Complex; \
  ANY_FN Complex make_##Complex(T real, T imaginary) { return make_##T##2(real, imaginary); } \
  ANY_FN T vendor##Creal##f(Complex z) { return z.x; } \
  ANY_FN T vendor##Cimag##f(Complex z) { return z.y; } \
  ANY_FN Complex vendor##Conj##f(Complex z) { return make_##Complex(z.x, -z.y); } \
  ANY_FN Complex vendor##Cadd##f(Complex a, Complex b) { return make_##Complex(a.x + b.x, a.y + b.y); } \
  ANY_FN Complex vendor##Csub##f(Complex a, Complex b) { return make_##Complex(a.x - b.x, a.y - b.y); }
#define COMPLEX_NVIDIA_FUNCTIONS(Complex, T, f) \
  COMPLEX_FUNCTIONS(cu, Complex, T, f) \
  ANY_FN Complex cuCmul##f(Complex a, Complex b) { \
    return make_##Complex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); \
  } \
  ANY_FN Complex cuCfma##f(Complex a, Complex b, Complex c) { \
    return make_##Complex(a.x * b.x + c.x - a.y * b.y, a.y * b.x + (a.x * b.y + c.y)); \
  } \
  /* Both are scaled first, so that the squares neither overflow nor vanish. */ \
  ANY_FN Complex cuCdiv##f(Complex a, Complex b) { \
    T scale = 1 / (__builtin_fabs##f(b.x) + __builtin_fabs##f(b.y)); \
    a = make_##Complex(a.x * scale, a.y * scale); \
    b = make_##Complex(b.x * scale, b.y * scale); \
    scale = 1 / (b.x * b.x + b.y * b.y); \
    return make_##Complex((a.x * b.x + a.y * b.y) * scale, (a.y * b.x - a.x * b.y) * scale); \
  } \
  ANY_FN T cuCabs##f(Complex z) { \
    const T x = __builtin_fabs##f(z.x), y = __builtin_fabs##f(z.y); \
    const T larger = x > y ? x : y, ratio = (x > y ? y : x) / larger; \
    return ratio != ratio ? x + y : larger * __builtin_sqrt##f(1 + ratio * ratio); \
  }
// HIP scales nothing.
#define COMPLEX_AMD_FUNCTIONS(Complex, T, f) \
  COMPLEX_FUNCTIONS(hip, Complex, T, f) \
  ANY_FN Complex hipCmul##f(Complex a, Complex b) { \
    return make_##Complex(a.x * b.x - a.y * b.y, a.y * b.x + a.x * b.y); \
  } \
  ANY_FN Complex hipCfma##f(Complex a, Complex b, Complex c) { \
    return make_##Complex(a.x * b.x + c.x - a.y * b.y, a.x * b.y + (a.y * b.x + c.y)); \
  } \
  ANY_FN T hipCsqabs##f(Complex z) { return z.x * z.x + z.y * z.y; } \
  ANY_FN T hipCabs##f(Complex z) { return __builtin_sqrt##f(hipCsqabs##f(z)); } \
  ANY_FN Complex hipCdiv##f(Complex a, Complex b) { \
    const T square = hipCsqabs##f(b); \
    return make_##Complex((a.x * b.x + a.y * b.y) / square, (a.y * b.x - a.x * b.y) / square); \
  }
#define COMPLEX_CONVERSIONS(vendor) \
  typedef vendor##FloatComplex vendor##Complex; \
  ANY_FN float2 make_##vendor##Complex(float real, float imaginary) { return make_float2(real, imaginary); } \
  ANY_FN double2 vendor##ComplexFloatToDouble(float2 z) { return make_double2(z.x, z.y); } \
  ANY_FN float2 vendor##ComplexDoubleToFloat(double2 z) { return make_float2(z.x, z.y); }

COMPLEX_NVIDIA_FUNCTIONS(cuFloatComplex, float, f)

COMPLEX_NVIDIA_FUNCTIONS(cuDoubleComplex, double, )

COMPLEX_CONVERSIONS(cu)

COMPLEX_AMD_FUNCTIONS(hipFloatComplex, float, f)

COMPLEX_AMD_FUNCTIONS(hipDoubleComplex, double, )

COMPLEX_CONVERSIONS(hip)
