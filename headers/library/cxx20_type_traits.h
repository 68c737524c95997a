// What C++20 adds to <type_traits>.
// Unless: _GLIBCXX_TYPE_TRAITS
#include "../include/__gocc_traits.h"

CXX_TRAIT(is_bounded_array, __is_bounded_array(T))

CXX_TRAIT(is_unbounded_array, __is_unbounded_array(T))

CXX_RELATION(is_nothrow_convertible, __is_nothrow_convertible(T, U))

CXX_RELATION(is_layout_compatible, __is_layout_compatible(T, U))

CXX_RELATION(is_pointer_interconvertible_base_of, __is_pointer_interconvertible_base_of(T, U))

CXX_TRANSFORM(remove_cvref, __remove_cvref(T))

CXX_TRANSFORM(type_identity, T)

namespace std { constexpr bool is_constant_evaluated() noexcept { return __builtin_is_constant_evaluated(); } }
