// <limits>.
// Unless: _GLIBCXX_NUMERIC_LIMITS
#define CXX_FLOAT_LIMITS(T, P, suffix) \
  template <> struct numeric_limits<T> : __gocc_float_limits<T> { \
    static constexpr int digits = __##P##_MANT_DIG__, digits10 = __##P##_DIG__, max_digits10 = __##P##_DECIMAL_DIG__; \
    static constexpr int min_exponent = __##P##_MIN_EXP__, min_exponent10 = __##P##_MIN_10_EXP__; \
    static constexpr int max_exponent = __##P##_MAX_EXP__, max_exponent10 = __##P##_MAX_10_EXP__; \
    static constexpr T min() noexcept { return __##P##_MIN__; } \
    static constexpr T max() noexcept { return __##P##_MAX__; } \
    static constexpr T lowest() noexcept { return -__##P##_MAX__; } \
    static constexpr T epsilon() noexcept { return __##P##_EPSILON__; } \
    static constexpr T denorm_min() noexcept { return __##P##_DENORM_MIN__; } \
    static constexpr T infinity() noexcept { return __builtin_inf##suffix(); } \
    static constexpr T quiet_NaN() noexcept { return __builtin_nan##suffix(""); } \
    static constexpr T signaling_NaN() noexcept { return __builtin_nans##suffix(""); } \
  };

namespace std {
enum float_round_style { round_indeterminate = -1, round_toward_zero, round_to_nearest, round_toward_infinity, round_toward_neg_infinity };
enum float_denorm_style { denorm_indeterminate = -1, denorm_absent, denorm_present };
}

namespace std {
template <class T, bool = __is_integral(T)> struct __gocc_limits {
  static constexpr bool is_specialized = false, is_signed = false, is_integer = false, is_exact = false, is_bounded = false;
  static constexpr bool is_modulo = false, is_iec559 = false, traps = false, tinyness_before = false;
  static constexpr bool has_infinity = false, has_quiet_NaN = false, has_signaling_NaN = false, has_denorm_loss = false;
  static constexpr float_denorm_style has_denorm = denorm_absent;
  static constexpr float_round_style round_style = round_toward_zero;
  static constexpr int radix = 0, digits = 0, digits10 = 0, max_digits10 = 0;
  static constexpr int min_exponent = 0, min_exponent10 = 0, max_exponent = 0, max_exponent10 = 0;
  static constexpr T min() noexcept { return T(); }
  static constexpr T max() noexcept { return T(); }
  static constexpr T lowest() noexcept { return T(); }
  static constexpr T epsilon() noexcept { return T(); }
  static constexpr T round_error() noexcept { return T(); }
  static constexpr T denorm_min() noexcept { return T(); }
  static constexpr T infinity() noexcept { return T(); }
  static constexpr T quiet_NaN() noexcept { return T(); }
  static constexpr T signaling_NaN() noexcept { return T(); }
};
template <class T> struct __gocc_limits<T, true> : __gocc_limits<T, false> {
  static constexpr bool is_specialized = true, is_signed = __is_signed(T), is_integer = true, is_exact = true, is_bounded = true;
  static constexpr bool is_modulo = !is_signed && !__is_same(T, bool), traps = true;
  static constexpr int radix = 2, digits = __is_same(T, bool) ? 1 : 8 * sizeof(T) - is_signed, digits10 = digits * 30103 / 100000;
  static constexpr T max() noexcept { return T(((T(1) << (digits - 1)) - 1) * 2 + 1); }
  static constexpr T min() noexcept { return is_signed ? T(-max() - 1) : T(0); }
  static constexpr T lowest() noexcept { return min(); }
};
template <class T> struct __gocc_float_limits : __gocc_limits<T> {
  static constexpr bool is_specialized = true, is_signed = true, is_bounded = true, is_iec559 = true;
  static constexpr bool has_infinity = true, has_quiet_NaN = true, has_signaling_NaN = true;
  static constexpr float_denorm_style has_denorm = denorm_present;
  static constexpr float_round_style round_style = round_to_nearest;
  static constexpr int radix = 2;
  static constexpr T round_error() noexcept { return 0.5; }
};
template <class T> struct numeric_limits : __gocc_limits<T> {};
template <class T> struct numeric_limits<const T> : numeric_limits<T> {};
template <class T> struct numeric_limits<volatile T> : numeric_limits<T> {};
template <class T> struct numeric_limits<const volatile T> : numeric_limits<T> {};
CXX_FLOAT_LIMITS(float, FLT, f)
CXX_FLOAT_LIMITS(double, DBL, )
CXX_FLOAT_LIMITS(long double, LDBL, l)
}
