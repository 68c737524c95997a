// The checks that half and bfloat16 share. The program defines T and P as the class and its pair, NAME as the type's part
// of a function's name, and FORMAT. A, B, C and D are the values of a, b, c and d, and p, q and r are pairs of these.
#pragma once
#include "small_floats.h"

#define JOINED(a, b, c) a##b##c
#define JOIN(a, b, c) JOINED(a, b, c)
#define NAMED(before, after) JOIN(before, NAME, after)
#define NAMED_FAMILY(suffix, ...) EXPANDED_FAMILY(NAMED(, suffix), __VA_ARGS__)
#define EXPANDED_FAMILY(...) FAMILY(__VA_ARGS__)

#if ON_HOST
static u16 any_bits(int i, int operand) { return FORMAT.encode(any_number(FORMAT, i, operand)); }
static u16 spread_bits(int i, int operand) { return i < 36 ? any_bits(i, operand) : i % 2 ? any_bits(i + 1300, operand) : noise(i, operand); }
static float float_near_ties(int i, int operand) { return near_ties(F32, FORMAT, i, operand); }
static double double_near_ties(int i, int operand) { return near_ties(F64, FORMAT, i, operand); }

// The product is exact. An addend too small to show in the sum still breaks a tie.
static Real fused(Real a, Real b, Real c) {
  Real sum = a * b + c;
  return sum == a * b && c != 0 && sum - sum == 0 ? nextafterl(sum, c * INF) : sum;
}
static Real rectified(Real x) { return is_nan(x) ? x : larger(FORMAT.round(x), 0); }

static Want unless_nan(Real a, Real b, Real value) {
  if (is_nan(a) || is_nan(b)) return NOT_A_NUMBER;
  if (FORMAT.encode(1) == F16.encode(1)) return value;
  return either_zero(value); // without the instruction, CUDA's function for bfloat16 does not order the zeros
}

template <class To> static Real to_whole(Mode mode, Real x) {
  return is_nan(x) ? (To)(sizeof(To) == 8 ? 1ull << 63 : 0) : clamp(whole(mode, x), lowest<To>, highest<To>);
}
#endif

#define OPERANDS_OF_BITS \
  T a = NAMED(__ushort_as_, )(x), b = NAMED(__ushort_as_, )(y), c = NAMED(__ushort_as_, )(z), d = NAMED(__ushort_as_, )(w); \
  P p(a, b), q(b, d), r(c, a); \
  HOST(Real A = FORMAT.decode(x), B = FORMAT.decode(y), C = FORMAT.decode(z), D = FORMAT.decode(w);)

// The reference is a function of the operands s, t and u.
#define AS_FUNCTION(...) HOST(auto want = [](Real s, Real t, Real u) -> Want { return __VA_ARGS__; };)
#define LANEWISE(check, single, pair, ...) { \
    AS_FUNCTION(__VA_ARGS__) \
    check(single, want(A, B, C)); \
    check(pair.x, want(A, B, C)); \
    check(pair.y, want(B, D, A)); \
  }
#define BINARY(single, pair, ...) LANEWISE(CHECK_BOTH, single(a, b), pair(p, q), __VA_ARGS__)
#define ARITHMETIC(name, op) \
  BINARY(name, name##2, s op t) BINARY(name##_rn, name##2_rn, s op t) \
  BINARY(name##_sat, name##2_sat, either_zero(unit_clamp(s op t)))
#define OPERATOR(op, assign) { \
    T e = a; \
    P v = p; \
    e assign b, v assign q; \
    LANEWISE(CHECK_BOTH, a op b, (p op q), s op t) LANEWISE(CHECK_BOTH, e, v, s op t) \
  }
#define STEP(op, by) { \
    T e = a; \
    P v = p, old = v op; \
    LANEWISE(CHECK_BOTH, e op, old, s) LANEWISE(CHECK_BOTH, e, v, s + by) \
    e = a, v = p, old = op v; \
    LANEWISE(CHECK_BOTH, op e, old, s + by) \
  }

NAMED_FAMILY(_arithmetic, u16, any_bits, 8) {
  OPERANDS_OF_BITS
  ARITHMETIC(__hadd, +) ARITHMETIC(__hsub, -) ARITHMETIC(__hmul, *)
  BINARY(__hdiv, __h2div, s / t)
  BINARY(__hmax, __hmax2, larger(s, t))
  BINARY(__hmin, __hmin2, smaller(s, t))
  BINARY(__hmax_nan, __hmax2_nan, unless_nan(s, t, larger(s, t)))
  BINARY(__hmin_nan, __hmin2_nan, unless_nan(s, t, smaller(s, t)))
  LANEWISE(CHECK_BOTH, __hneg(a), __hneg2(p), -s)
  LANEWISE(CHECK_BOTH, __habs(a), __habs2(p), fabsl(s))
  LANEWISE(CHECK, __hfma(a, b, c), __hfma2(p, q, r), fused(s, t, u))
  LANEWISE(CHECK, __hfma_sat(a, b, c), __hfma2_sat(p, q, r), either_zero(unit_clamp(fused(s, t, u))))
  LANEWISE(CHECK, __hfma_relu(a, b, c), __hfma2_relu(p, q, r), either_zero(rectified(fused(s, t, u))))
  CHECK(__hcmadd(p, q, r).x, fused(-B, D, FORMAT.round(fused(A, B, C))));
  CHECK(__hcmadd(p, q, r).y, fused(B, B, FORMAT.round(fused(A, D, A))));
  CHECK(__hadd_rn(__hmul_rn(a, b), c), FORMAT.round(A * B) + C);
  OPERATOR(+, +=) OPERATOR(-, -=) OPERATOR(*, *=) OPERATOR(/, /=)
  STEP(++, 1) STEP(--, -1)
  LANEWISE(CHECK_BOTH, -a, (-p), -s)
  LANEWISE(CHECK_BOTH, +a, (+p), s)
}

#define COMPARISON(name, ...) \
  BINARY(__h##name, __h##name##2, __VA_ARGS__) { \
    AS_FUNCTION(__VA_ARGS__) \
    CHECK_BOTH(__hb##name##2(p, q), want(A, B, 0).value && want(B, D, 0).value); \
    CHECK_BOTH(__h##name##2_mask(p, q), want(A, B, 0).value * 0xffff + want(B, D, 0).value * 0xffff0000); \
  }
#define ORDER(name, op) \
  COMPARISON(name, !is_nan(s) && !is_nan(t) && s op t) \
  COMPARISON(name##u, is_nan(s) || is_nan(t) || s op t) \
  CHECK_BOTH(a op b, A op B); \
  CHECK_BOTH(p op q, A op B && B op D);

NAMED_FAMILY(_comparisons, u16, any_bits, 6) {
  OPERANDS_OF_BITS
  ORDER(eq, ==) ORDER(ne, !=) ORDER(lt, <) ORDER(le, <=) ORDER(gt, >) ORDER(ge, >=)
  LANEWISE(CHECK_BOTH, __hisnan(a), __hisnan2(p), is_nan(s))
  CHECK_BOTH(__hisinf(a), A == INF ? 1 : A == -INF ? -1 : 0);
}

#define FUNCTION(name, ...) LANEWISE(CHECK, h##name(a), h2##name(p), __VA_ARGS__)

NAMED_FAMILY(_functions, u16, spread_bits, 4) {
  OPERANDS_OF_BITS
  FUNCTION(ceil, ceill(s)) FUNCTION(floor, floorl(s)) FUNCTION(rint, rintl(s)) FUNCTION(trunc, truncl(s))
  FUNCTION(sqrt, ulps(1, sqrtl(s))) FUNCTION(rsqrt, ulps(1, 1 / sqrtl(s))) FUNCTION(rcp, ulps(1, 1 / s))
  FUNCTION(exp, ulps(1, expl(s))) FUNCTION(exp2, ulps(1, exp2l(s))) FUNCTION(exp10, ulps(1, exp10l(s)))
  FUNCTION(log, ulps(1, logl(s))) FUNCTION(log2, ulps(1, log2l(s))) FUNCTION(log10, ulps(1, log10l(s)))
  FUNCTION(sin, ulps(1, sinl(s))) FUNCTION(cos, ulps(1, cosl(s)))
  FUNCTION(tanh, ulps(1, tanhl(s))) FUNCTION(tanh_approx, ulps(2, tanhl(s)))
}

#define EACH_MODE(check, ...) check(rn, __VA_ARGS__); check(rz, __VA_ARGS__); check(ru, __VA_ARGS__); check(rd, __VA_ARGS__)
#define TO_INTEGER(mode, name, I) CHECK(NAMED(__, 2##name##_##mode)(a), to_whole<I>(mode, A))
#define FROM(mode, name, From) CHECK(NAMED(__##name##2, _##mode)((From)x), FORMAT.round((From)x, mode))
#define FROM_FLOAT(mode, ...) CHECK_BOTH(NAMED(__float2, _##mode)(x), FORMAT.round(x, mode))
#define PAIR(call, first, second) CHECK_BOTH(call.x, first); CHECK_BOTH(call.y, second)

NAMED_FAMILY(_widening, u16, spread_bits, 4) {
  OPERANDS_OF_BITS
  EACH_MODE(TO_INTEGER, short, short); EACH_MODE(TO_INTEGER, ushort, u16);
  EACH_MODE(TO_INTEGER, int, int); EACH_MODE(TO_INTEGER, uint, u32);
  EACH_MODE(TO_INTEGER, ll, i64); EACH_MODE(TO_INTEGER, ull, u64);
  TO_INTEGER(rz, char, signed char); TO_INTEGER(rz, uchar, u8);
  CHECK_BOTH((int)a, to_whole<int>(rz, A));
  CHECK_BOTH((u8)a, to_whole<u8>(rz, A));
  CHECK_BOTH((bool)a, A != 0);
  CHECK_BOTH((float)a, A);
  CHECK_BOTH(NAMED(__, 2float)(a), A);
  CHECK_BOTH(JOIN(__, NAME, _as_ushort)(a), x);
  CHECK_BOTH(JOIN(__, NAME, _as_short)(a), (short)x);
  CHECK_BOTH(NAMED(__short_as_, )(x), A);
  CHECK_BOTH(__low2float(p), A);
  CHECK_BOTH(__high2float(p), B);
  CHECK_BOTH(NAMED(__low2, )(p), A);
  CHECK_BOTH(NAMED(__high2, )(p), B);
  PAIR(NAMED(__, 22float2)(p), A, B);
  PAIR(NAMED(make_, 2)(a, b), A, B);
  PAIR(NAMED(__halves2, 2)(a, b), A, B);
  PAIR(JOIN(NAMED(__, 2), NAME, 2)(a), A, A);
  PAIR(NAMED(__low2, 2)(p), A, A);
  PAIR(NAMED(__high2, 2)(p), B, B);
  PAIR(NAMED(__lows2, 2)(p, r), A, C);
  PAIR(NAMED(__highs2, 2)(p, q), B, D);
  PAIR(__lowhigh2highlow(p), B, A);
}

NAMED_FAMILY(_from_float, float, float_near_ties, 8) {
  EACH_MODE(FROM_FLOAT, );
  CHECK_BOTH(NAMED(__float2, )(x), x);
  CHECK_BOTH(T(x), x);
  PAIR(NAMED(__floats2, 2_rn)(x, y), x, y);
  PAIR(NAMED(__float2, 2_rn)(x), x, x);
  PAIR(NAMED(__float22, 2_rn)(make_float2(x, y)), x, y);
}

NAMED_FAMILY(_from_double, double, double_near_ties, 8) {
  CHECK_BOTH(NAMED(__double2, )(x), x);
  CHECK_BOTH(T(x), x);
}

NAMED_FAMILY(_from_integers, u64, any_integer, 8) {
  EACH_MODE(FROM, short, short); EACH_MODE(FROM, ushort, u16);
  EACH_MODE(FROM, int, int); EACH_MODE(FROM, uint, u32);
  EACH_MODE(FROM, ll, i64); EACH_MODE(FROM, ull, u64);
  CHECK_BOTH(T((int)x), (int)x);
  CHECK_BOTH(T(x), x);
}
