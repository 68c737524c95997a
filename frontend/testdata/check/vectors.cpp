// GNU's vectors and OpenCL's.

typedef int gnu4 __attribute__((vector_size(16)));
typedef int int2 __attribute__((ext_vector_type(2)));
typedef int int3 __attribute__((ext_vector_type(3)));
typedef int int4 __attribute__((ext_vector_type(4)));
typedef float float4 __attribute__((ext_vector_type(4)));

// Clang does not evaluate these at compile time.
constexpr int4 counted = {0, 1, 2, 3};
static_assert(counted.hi.x == 2 && counted.lo.y == 1 && counted.even.y == 2 && counted.odd.y == 3);
static_assert(counted.wzyx.s0 == 3 && counted.b == 2 && (counted > 1).w == -1 && (counted * 2).z == 4);

void components(int4 v, int3 odd, gnu4 gnu) {
  static_assert(__is_same(decltype(+odd.hi), int2));
  v.zyx.xy = 1;
  v.xx = 1; // expected-error {{not assignable}}
  odd.w; // expected-error {{illegal vector component}}
  v.xg; // expected-error {{illegal vector component}}
  gnu.x; // expected-error {{not a structure or union}}
  &v.x; // expected-error {{vector element}}
}

void operators(int4 v, int2 half, float4 f, gnu4 gnu) {
  static_assert(__is_same(decltype(f < f), int4));
  v = 1;
  gnu = 1; // expected-error {{cannot initialize}}
  v + half; // expected-error {{invalid operands}}
  v + 1.5f; // expected-error {{invalid operands}}
  f % f; // expected-error {{invalid operands}}
  f = v ? f : f;
  half ? f : f; // expected-error {{does not fit the operands}}
  half = __builtin_shufflevector(v, v, 7, -1);
  __builtin_shufflevector(v, v, 8); // expected-error {{outside the valid range}}
  __builtin_convertvector(half, float4); // expected-error {{cannot convert the lanes}}
}
