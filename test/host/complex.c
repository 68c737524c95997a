// Complex and wide numbers: arithmetic, special values, the library's functions, and how they travel.
#include <complex.h>
#include <math.h>
#include <stdio.h>

#define SHOW(z) printf("%s = %La %La\n", #z, (long double)__real__(z), (long double)__imag__(z))
#define EACH(name, z) SHOW(__builtin_##name##f(z)), SHOW(__builtin_##name(z)), SHOW(__builtin_##name##l(z)), SHOW(name(z))

static const double complex folded = (1.5 + 2i) * (3 - 0.25i) / (2 + I);
struct Pair { char tag; float complex z; };

float complex twiceF(float complex z) { return z + z; }
long double complex twiceL(long double complex z) { return 2 * z; }
struct Pair turned(struct Pair p) { p.z *= I; return p; }
_Complex int product(_Complex int a, _Complex int b) { return a * b; }

int main(void) {
  volatile double one = 1, zero = 0;
  double complex z = one * 0.5 + 0.75 * I, infinite = __builtin_complex(one / zero, one);
  SHOW(folded), SHOW(z * z), SHOW(z / (z + 2)), SHOW(3 - z), SHOW(1 / z), SHOW(-z), SHOW(~z);
  printf("%d %d %d %d\n", z == z, z != 0.5, !z, isinf(creal(infinite * z)) != 0);
  SHOW(twiceF(z)), SHOW(twiceL(z)), SHOW(turned((struct Pair){'a', z}).z), SHOW(product(2 + 3i, 4 - 5i)), SHOW((7 + 9i) / (1 + 2i));
  z++, z *= z, z -= 1.5f, __imag__ z += 0.125;
  SHOW(z), SHOW((float)z), SHOW((_Bool)z), SHOW(one ? z : 2.0f);
  EACH(cabs, z), EACH(carg, z), EACH(creal, z), EACH(cimag, z), EACH(conj, z), EACH(cproj, z), EACH(cexp, z), EACH(clog, z), EACH(csqrt, z);
  EACH(csin, z), EACH(ccos, z), EACH(ctan, z), EACH(csinh, z), EACH(ccosh, z), EACH(ctanh, z);
  EACH(casin, z), EACH(cacos, z), EACH(catan, z), EACH(casinh, z), EACH(cacosh, z), EACH(catanh, z);
  SHOW(__builtin_cpowf(z, z)), SHOW(__builtin_cpow(z, 2)), SHOW(__builtin_cpowl(2, z));

  long double third = 1.0L / 3, late = (long double)one / 3;
  __float128 wide = (__float128)one / 3;
  printf("%La %d %La %La %zu\n", third, third == late, 1e4000L, (long double)(wide - late), sizeof third);
  printf("%llu %La\n", (unsigned long long)(late * 0x3p62L), (long double)18446744073709551615ull);
}
