#define ONE 1
#define EMPTY
#define ADD(a, b) a + b
#define HAS_ONE defined(ONE)
#define HEADER <next.h>
// Each condition that holds writes its line.
#if 1 + 2 * 3 == 7
__LINE__
#endif
#if (2 || 0) == 1
__LINE__
#endif
#if -1 < 0u
__LINE__
#endif
#if -1 > 0
__LINE__
#endif
#if (1 ? -1 : 0u) > 0
__LINE__
#endif
#if (0 ? 1u : -1) > 0
__LINE__
#endif
#if 0 && 1 / 0
__LINE__
#endif
#if 1 || 1 % 0
__LINE__
#endif
#if 1 ? 2 : 1 / 0
__LINE__
#endif
#if 0 ? 1 : 0 ? 2 : 0
__LINE__
#endif
#if -7 / 2 == -3 && -7 % 2 == -1
__LINE__
#endif
#if -1 >> 63 == -1
__LINE__
#endif
#if 1u << 63 > 0
__LINE__
#endif
#if 1 << 1u > -1
__LINE__
#endif
#if ~0u == 0xffffffffffffffff
__LINE__
#endif
#if 0x8000000000000000 > 0
__LINE__
#endif
#if 18446744073709551615 == -1
__LINE__
#endif
#if !0u - 2 < 0
__LINE__
#endif
#if (0u < 1) - 2 < 0
__LINE__
#endif
#if 010 == 8 && 0b11 == 3 && 0XfULL == 15 && 1lu
__LINE__
#endif
#if 'a' == 97 && '\n' == 10 && '\0' == 0
__LINE__
#endif
#if '\377' < 0
__LINE__
#endif
#if 'ab' == 0x6162
__LINE__
#endif
#if L'\xffffffff' < 0
__LINE__
#endif
#if u'a' - 98 < 0
__LINE__
#endif
#if U'a' - 98 < 0
__LINE__
#endif
#if true
__LINE__
#endif
#if false
__LINE__
#endif
#if undefined_name == 0
__LINE__
#endif
#if int
__LINE__
#endif
#if defined ONE && defined(ONE) && !defined TWO
__LINE__
#endif
#if defined(__has_include) && defined __LINE__ && defined(__has_builtin)
__LINE__
#endif
#if defined __has_cpp_attribute
__LINE__
#endif
#if defined __has_c_attribute
__LINE__
#endif
#if HAS_ONE
__LINE__
#endif
#if ADD(ONE, 2) == 3
__LINE__
#endif
#if ADD
__LINE__
#endif
#if EMPTY 1 EMPTY
__LINE__
#endif
#if (0, 1)
__LINE__
#endif
#if 1 /* a
 comment */ - 1
__LINE__
#endif
#if __has_include("conditions.cpp") && !__has_include(<conditions.cpp>)
__LINE__
#endif
#if __has_include(HEADER) && __has_include(<next.h>) && !__has_include("missing.h")
__LINE__
#endif
#if __has_builtin(__builtin_expect) && !__has_builtin(no_such)
__LINE__
#endif
#if __has_attribute(aligned) && __has_attribute(__packed__) && !__has_attribute(no_such)
__LINE__
#endif
#if __has_feature(cxx_lambdas)
__LINE__
#endif
#if __has_feature(__cxx_rvalue_references__)
__LINE__
#endif
#if __has_feature(c_static_assert)
__LINE__
#endif
#if __has_extension(c_static_assert)
__LINE__
#endif
#if __has_feature(address_sanitizer) || __has_feature(modules)
__LINE__
#endif
#if __has_warning("-Wunused-variable")
__LINE__
#endif
#if __has_warning("-Wno-such-warning")
__LINE__
#endif
#if __is_identifier(name) && !__is_identifier(int)
__LINE__
#endif
#if __is_identifier(__is_same)
__LINE__
#endif
#if __is_identifier(class)
__LINE__
#endif
#ifdef __cplusplus
#if not 0 and (1 bitor 2) not_eq 0 and 1'000 == 1000 and compl 0 xor 1
__LINE__
#endif
#endif

#if 0
don't "stop at an open quote
#unknown directive
#if garbage ( (
#else
#error nested
#endif
/*
#else
*/
"/*"
#elifdef TWO
no
#elifndef TWO
yes
#elif 1 / 0
#else
no
#endif
  /* before */ # /* and after */ ifdef ONE // the hash
spaced
%:endif
