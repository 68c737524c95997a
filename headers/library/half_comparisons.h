// The comparisons, minimum and maximum of half and bfloat16.
// Sees: __gocc_hip_half_types __gocc_half __gocc_bfloat16 __gocc_flush_denormals
#include "half_shorthand.h"
#define HALF_TEST(opcode, kind, first, second) { \
    unsigned short holds; \
    asm("{ .reg .pred p; setp." opcode " p, %1, %2; selp.u16 %0, 1, 0, p; }" : "=h"(holds) : kind(first), kind(second)); \
    return holds; \
  }
// LLVM makes four instructions of a comparison of pairs, which is one on NVIDIA's GPUs.
#define HALF_SET(type, P, relation, result) \
  HALF_PTX(type, 53, 90, P, "r", "set." #relation "." result "." #type "x2 %0, %1, %2;", "r"(a.__word()), "r"(b.__word()))
#define HALF_TRUTH(T, holds) T::__with(holds ? HALF_ONE(T).__word() : 0)
// A relation is named as in PTX, where a final u makes it hold for a NaN too.
#define HALF_COMPARISON(T, P, type, name, relation) \
  ANY_FN bool __h##name(T a, T b) { \
    HALF_UNFLUSHED( \
      if constexpr (HALF_SM >= HALF_BY_TYPE(type, 53, 90)) HALF_TEST(#relation "." #type, "h", a.__word(), b.__word()) \
      else HALF_TEST(#relation ".f32", "f", a.__float(), b.__float())) \
    return HALF_RELATION_##relation(a.__value(), b.__value()); \
  } \
  ANY_FN P __h##name##2(P a, P b) { \
    HALF_SET(type, P, relation, #type "x2") \
    return P(HALF_TRUTH(T, __h##name(a.x, b.x)), HALF_TRUTH(T, __h##name(a.y, b.y))); \
  } \
  ANY_FN P __gocc_mask_##name(P a, P b) { \
    HALF_SET(type, P, relation, "u32") \
    return P(T::__with(-__h##name(a.x, b.x)), T::__with(-__h##name(a.y, b.y))); \
  } \
  ANY_FN unsigned __h##name##2_mask(P a, P b) { return __gocc_mask_##name(a, b).__word(); }
#define HALF_RELATION_eq(a, b) a == b
#define HALF_RELATION_ne(a, b) a < b || a > b
#define HALF_RELATION_lt(a, b) a < b
#define HALF_RELATION_le(a, b) a <= b
#define HALF_RELATION_gt(a, b) a > b
#define HALF_RELATION_ge(a, b) a >= b
#define HALF_RELATION_equ(a, b) !(a < b || a > b)
#define HALF_RELATION_neu(a, b) a != b
#define HALF_RELATION_ltu(a, b) !(a >= b)
#define HALF_RELATION_leu(a, b) !(a > b)
#define HALF_RELATION_gtu(a, b) !(a <= b)
#define HALF_RELATION_geu(a, b) !(a < b)
// For halves, HIP's __hbequ2 and its kin are the same as those without the u.
#define HALF_BOTH_HOLD(T, P, type, name) \
  ANY_FN bool __hb##name##2(P a, P b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); } \
  ANY_FN bool __hb##name##u2(P a, P b) { \
    if constexpr (HALF_IN_HIP && HALF_BY_TYPE(type, true, false)) return __hb##name##2(a, b); \
    else return __h##name##u(a.x, b.x) && __h##name##u(a.y, b.y); \
  }
#define HALF_BOTH_DIFFER(T, P, type, ...) \
  ANY_FN bool __hbne2(P a, P b) { return __hne(a.x, b.x) && __hne(a.y, b.y); } \
  ANY_FN bool __hbneu2(P a, P b) { \
    if constexpr (HALF_IN_HIP && HALF_BY_TYPE(type, false, true)) return __hneu(a.x, b.x) || __hneu(a.y, b.y); \
    else return __hneu(a.x, b.x) && __hneu(a.y, b.y); \
  }
#define HALF_INFINITY(type) HALF_BY_TYPE(type, 0x7c00, 0x7f80)
#define HALF_IS_NAN(T, P, type, ...) \
  ANY_FN bool __hisnan(T a) { return (a.__word() & 0x7fff) > HALF_INFINITY(type); } \
  ANY_FN P __hisnan2(P a) { return P(HALF_TRUTH(T, __hisnan(a.x)), HALF_TRUTH(T, __hisnan(a.y))); }
// Only CUDA's tells the sign.
#define HALF_IS_INF(T, P, type, ...) \
  ANY_FN HALF_BY_VENDOR(int, HALF_BY_TYPE(type, bool, int)) __hisinf(T a) { \
    const bool is_positive = a.__word() == HALF_INFINITY(type), is_negative = a.__word() == (0x8000 | HALF_INFINITY(type)); \
    return is_positive HALF_BY_VENDOR(-, +) is_negative; \
  }
// Each extreme passes over a NaN, unless both are. The vendors differ in which zero they pick.
#define HALF_UNLESS_NAN(T, ...) \
  if (__hisnan(b)) return __hisnan(a) ? T::__with(0x7fff) : a; \
  if (__hisnan(a)) return b; \
  return __VA_ARGS__;
#define HALF_BUILTIN_EXTREME(V, name) return V::__of(__builtin_elementwise_##name(a.__value(), b.__value()));
#define HALF_PAIRWISE(P, name) return P(name(a.x, b.x), name(a.y, b.y));
#if HALF_IN_HIP
#define HALF_HIP_max(T, type) HALF_BY_TYPE(type, HALF_UNLESS_NAN(T, __hgt(a, b) ? a : b), HALF_HIP_BRAIN(T, max, a, b))
#define HALF_HIP_min(T, type) HALF_BY_TYPE(type, HALF_UNLESS_NAN(T, __hgt(a, b) ? b : a), HALF_HIP_BRAIN(T, min, b, a))
#ifdef __gocc_host_side
#define HALF_HIP_BRAIN(T, name, lesser, greater) return __hlt(lesser, greater) ? b : a;
#else
#define HALF_HIP_BRAIN(T, name, ...) HALF_BUILTIN_EXTREME(T, name)
#endif
#define HALF_EXTREME(T, P, type, name, ...) \
  ANY_FN T __h##name(T a, T b) { HALF_HIP_##name(T, type) } \
  ANY_FN P __h##name##2(P a, P b) { HALF_PAIRWISE(P, __h##name) }
#elif defined __gocc_host_side || HALF_KEEPS_DENORMALS
// -0 is less than +0, so joining the bits of equal numbers picks the right one.
#define HALF_EXTREME(T, P, type, name, is_chosen, join) \
  ANY_FN T __h##name(T a, T b) { \
    HALF_PTX(type, 80, 80, T, "h", #name "." #type " %0, %1, %2;", "h"(a.__word()), "h"(b.__word())) \
    HALF_UNLESS_NAN(T, __heq(a, b) ? T::__with(a.__word() join b.__word()) : is_chosen(a, b) ? a : b) \
  } \
  ANY_FN P __h##name##2(P a, P b) { \
    HALF_PTX(type, 80, 80, P, "r", #name "." #type "x2 %0, %1, %2;", "r"(a.__word()), "r"(b.__word())) \
    HALF_PAIRWISE(P, __h##name) \
  }
#else
#define HALF_EXTREME(T, P, type, name, ...) \
  ANY_FN T __h##name(T a, T b) { HALF_BUILTIN_EXTREME(T, name) } \
  ANY_FN P __h##name##2(P a, P b) { HALF_BUILTIN_EXTREME(P, name) }
#endif
#if HALF_SM >= 80 && !HALF_IN_HIP
#define HALF_EXTREME_OR_NAN(T, P, type, name, ...) \
  ANY_FN T __h##name##_nan(T a, T b) { \
    HALF_UNFLUSHED(HALF_PTX(type, 80, 80, T, "h", #name ".NaN." #type " %0, %1, %2;", "h"(a.__word()), "h"(b.__word()))) \
    HALF_BUILTIN_EXTREME(T, name##imum) \
  } \
  ANY_FN P __h##name##2_nan(P a, P b) { \
    HALF_UNFLUSHED(HALF_PTX(type, 80, 80, P, "r", #name ".NaN." #type "x2 %0, %1, %2;", "r"(a.__word()), "r"(b.__word()))) \
    HALF_BUILTIN_EXTREME(P, name##imum) \
  }
#else
// Without the instruction, CUDA's bfloat16 does not order the zeros here.
#define HALF_EXTREME_OR_NAN(T, P, type, name, is_chosen) \
  ANY_FN T __h##name##_nan(T a, T b) { \
    if (__hisnan(a)) return HALF_BY_VENDOR(T::__with(0x7fff), a); \
    if (__hisnan(b)) return HALF_BY_VENDOR(T::__with(0x7fff), b); \
    return HALF_BY_TYPE(type, __h##name(a, b), is_chosen(a, b) ? a : b); \
  } \
  ANY_FN P __h##name##2_nan(P a, P b) { HALF_PAIRWISE(P, __h##name##_nan) }
#endif

HALF_EACH(HALF_COMPARISON, eq, eq)

// HIP's holds for a NaN, as C's != does.
#if HALF_IN_HIP
HALF_EACH(HALF_COMPARISON, ne, neu)
#else
HALF_EACH(HALF_COMPARISON, ne, ne)
#endif

HALF_EACH(HALF_COMPARISON, lt, lt)

HALF_EACH(HALF_COMPARISON, le, le)

HALF_EACH(HALF_COMPARISON, gt, gt)

HALF_EACH(HALF_COMPARISON, ge, ge)

HALF_EACH(HALF_COMPARISON, equ, equ)

HALF_EACH(HALF_COMPARISON, neu, neu)

HALF_EACH(HALF_COMPARISON, ltu, ltu)

HALF_EACH(HALF_COMPARISON, leu, leu)

HALF_EACH(HALF_COMPARISON, gtu, gtu)

HALF_EACH(HALF_COMPARISON, geu, geu)

HALF_EACH(HALF_BOTH_HOLD, eq)

HALF_EACH(HALF_BOTH_DIFFER)

HALF_EACH(HALF_BOTH_HOLD, lt)

HALF_EACH(HALF_BOTH_HOLD, le)

HALF_EACH(HALF_BOTH_HOLD, gt)

HALF_EACH(HALF_BOTH_HOLD, ge)

HALF_EACH(HALF_IS_NAN)

HALF_EACH(HALF_IS_INF)

#if HALF_IN_HIP && defined __gocc_half
GPU_FN __half2 __hisinf2(__half2 a) { return __half2(__half::__of(-__hisinf(a.x)), __half::__of(-__hisinf(a.y))); }
#endif

HALF_EACH(HALF_EXTREME, max, __hgt, &)

HALF_EACH(HALF_EXTREME, min, __hlt, |)

HALF_EACH(HALF_EXTREME_OR_NAN, max, __hge)

HALF_EACH(HALF_EXTREME_OR_NAN, min, __hle)
