// <type_traits>, on the compiler's own traits.
// Unless: _GLIBCXX_TYPE_TRAITS
#include "../include/__gocc_host.h"
#include "../include/__gocc_traits.h"
#define CXX_CONSTRUCTIBLE(name) namespace std { \
  template <class T, class... Args> struct name : bool_constant<__##name(T, Args...)> {}; \
  template <class T, class... Args> inline constexpr bool name##_v = name<T, Args...>::value; }
#define CXX_SIGNS(T, Signed, Unsigned) template <> struct __gocc_signs<T> { using __signed_type = Signed; using __unsigned_type = Unsigned; };

namespace std {
template <class T, T Value> struct integral_constant {
  static constexpr T value = Value;
  using value_type = T;
  using type = integral_constant;
  constexpr operator T() const noexcept { return Value; }
  constexpr T operator()() const noexcept { return Value; }
};
template <bool Value> using bool_constant = integral_constant<bool, Value>;
using true_type = integral_constant<bool, true>;
using false_type = integral_constant<bool, false>;
}

namespace std {
template <bool, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { using type = T; };
template <bool Condition, class T = void> using enable_if_t = typename enable_if<Condition, T>::type;
}

namespace std {
template <bool, class Then, class Else> struct conditional { using type = Then; };
template <class Then, class Else> struct conditional<false, Then, Else> { using type = Else; };
template <bool Condition, class Then, class Else> using conditional_t = typename conditional<Condition, Then, Else>::type;
}

namespace std { template <class...> using void_t = void; }

namespace std {
template <class T> CXX_BOTH T &&__gocc_declval(int);
template <class T> CXX_BOTH T __gocc_declval(long);
template <class T> CXX_BOTH decltype(std::__gocc_declval<T>(0)) declval() noexcept;
}

namespace std {
template <class...> struct conjunction : true_type {};
template <class B> struct conjunction<B> : B {};
template <class B, class... Rest> struct conjunction<B, Rest...> : conditional_t<bool(B::value), conjunction<Rest...>, B> {};
template <class... B> inline constexpr bool conjunction_v = conjunction<B...>::value;
}

namespace std {
template <class...> struct disjunction : false_type {};
template <class B> struct disjunction<B> : B {};
template <class B, class... Rest> struct disjunction<B, Rest...> : conditional_t<bool(B::value), B, disjunction<Rest...>> {};
template <class... B> inline constexpr bool disjunction_v = disjunction<B...>::value;
}

CXX_TRAIT(negation, !bool(T::value))

CXX_TRAIT(is_void, __is_void(T))

CXX_TRAIT(is_integral, __is_integral(T))

CXX_TRAIT(is_floating_point, __is_floating_point(T))

CXX_TRAIT(is_arithmetic, __is_arithmetic(T))

CXX_TRAIT(is_fundamental, __is_fundamental(T))

CXX_TRAIT(is_compound, __is_compound(T))

CXX_TRAIT(is_scalar, __is_scalar(T))

CXX_TRAIT(is_object, __is_object(T))

CXX_TRAIT(is_array, __is_array(T))

CXX_TRAIT(is_pointer, __is_pointer(T))

CXX_TRAIT(is_reference, __is_reference(T))

CXX_TRAIT(is_lvalue_reference, __is_lvalue_reference(T))

CXX_TRAIT(is_rvalue_reference, __is_rvalue_reference(T))

CXX_TRAIT(is_function, __is_function(T))

CXX_TRAIT(is_member_pointer, __is_member_pointer(T))

CXX_TRAIT(is_member_function_pointer, __is_member_function_pointer(T))

CXX_TRAIT(is_member_object_pointer, __is_member_object_pointer(T))

CXX_TRAIT(is_const, __is_const(T))

CXX_TRAIT(is_volatile, __is_volatile(T))

CXX_TRAIT(is_signed, __is_signed(T))

CXX_TRAIT(is_unsigned, __is_unsigned(T))

CXX_TRAIT(is_class, __is_class(T))

CXX_TRAIT(is_union, __is_union(T))

CXX_TRAIT(is_enum, __is_enum(T))

CXX_TRAIT(is_empty, __is_empty(T))

CXX_TRAIT(is_polymorphic, __is_polymorphic(T))

CXX_TRAIT(is_abstract, __is_abstract(T))

CXX_TRAIT(is_final, __is_final(T))

CXX_TRAIT(is_aggregate, __is_aggregate(T))

CXX_TRAIT(is_pod, __is_pod(T))

CXX_TRAIT(is_trivial, __is_trivial(T))

CXX_TRAIT(is_standard_layout, __is_standard_layout(T))

CXX_TRAIT(is_literal_type, __is_literal_type(T))

CXX_TRAIT(is_trivially_copyable, __is_trivially_copyable(T))

CXX_TRAIT(is_destructible, __is_destructible(T))

CXX_TRAIT(is_trivially_destructible, __is_trivially_destructible(T))

CXX_TRAIT(is_nothrow_destructible, __is_nothrow_destructible(T))

CXX_TRAIT(is_null_pointer, __is_same(__remove_cv(T), decltype(nullptr)))

CXX_TRAIT(has_virtual_destructor, __has_virtual_destructor(T))

CXX_TRAIT(has_unique_object_representations, __has_unique_object_representations(T))

CXX_RELATION(is_same, __is_same(T, U))

CXX_RELATION(is_base_of, __is_base_of(T, U))

CXX_RELATION(is_convertible, __is_convertible(T, U))

CXX_RELATION(is_assignable, __is_assignable(T, U))

CXX_RELATION(is_trivially_assignable, __is_trivially_assignable(T, U))

CXX_RELATION(is_nothrow_assignable, __is_nothrow_assignable(T, U))

CXX_CONSTRUCTIBLE(is_constructible)

CXX_TRAIT(is_default_constructible, __is_constructible(T))

CXX_TRAIT(is_copy_constructible, __is_constructible(T, __add_lvalue_reference(const T)))

CXX_TRAIT(is_move_constructible, __is_constructible(T, __add_rvalue_reference(T)))

CXX_TRAIT(is_copy_assignable, __is_assignable(__add_lvalue_reference(T), __add_lvalue_reference(const T)))

CXX_TRAIT(is_move_assignable, __is_assignable(__add_lvalue_reference(T), __add_rvalue_reference(T)))

CXX_CONSTRUCTIBLE(is_trivially_constructible)

CXX_TRAIT(is_trivially_default_constructible, __is_trivially_constructible(T))

CXX_TRAIT(is_trivially_copy_constructible, __is_trivially_constructible(T, __add_lvalue_reference(const T)))

CXX_TRAIT(is_trivially_move_constructible, __is_trivially_constructible(T, __add_rvalue_reference(T)))

CXX_TRAIT(is_trivially_copy_assignable, __is_trivially_assignable(__add_lvalue_reference(T), __add_lvalue_reference(const T)))

CXX_TRAIT(is_trivially_move_assignable, __is_trivially_assignable(__add_lvalue_reference(T), __add_rvalue_reference(T)))

CXX_CONSTRUCTIBLE(is_nothrow_constructible)

CXX_TRAIT(is_nothrow_default_constructible, __is_nothrow_constructible(T))

CXX_TRAIT(is_nothrow_copy_constructible, __is_nothrow_constructible(T, __add_lvalue_reference(const T)))

CXX_TRAIT(is_nothrow_move_constructible, __is_nothrow_constructible(T, __add_rvalue_reference(T)))

CXX_TRAIT(is_nothrow_copy_assignable, __is_nothrow_assignable(__add_lvalue_reference(T), __add_lvalue_reference(const T)))

CXX_TRAIT(is_nothrow_move_assignable, __is_nothrow_assignable(__add_lvalue_reference(T), __add_rvalue_reference(T)))

CXX_TRANSFORM(remove_const, __remove_const(T))

CXX_TRANSFORM(remove_volatile, __remove_volatile(T))

CXX_TRANSFORM(remove_cv, __remove_cv(T))

CXX_TRANSFORM(remove_pointer, __remove_pointer(T))

CXX_TRANSFORM(remove_extent, __remove_extent(T))

CXX_TRANSFORM(remove_all_extents, __remove_all_extents(T))

CXX_TRANSFORM(add_pointer, __add_pointer(T))

CXX_TRANSFORM(add_lvalue_reference, __add_lvalue_reference(T))

CXX_TRANSFORM(add_rvalue_reference, __add_rvalue_reference(T))

CXX_TRANSFORM(decay, __decay(T))

CXX_TRANSFORM(remove_reference, __remove_reference_t(T))

CXX_TRANSFORM(add_const, const T)

CXX_TRANSFORM(add_volatile, volatile T)

CXX_TRANSFORM(add_cv, const volatile T)

namespace std {
template <class T, bool = __is_enum(T)> struct __gocc_underlying {};
template <class T> struct __gocc_underlying<T, true> { using type = __underlying_type(T); };
template <class T> struct underlying_type : __gocc_underlying<T> {};
template <class T> using underlying_type_t = typename underlying_type<T>::type;
}

namespace std {
template <class T> struct alignment_of : integral_constant<size_t, alignof(T)> {};
template <class T> inline constexpr size_t alignment_of_v = alignof(T);
}

namespace std {
template <class T> struct rank : integral_constant<size_t, 0> {};
template <class T> struct rank<T[]> : integral_constant<size_t, rank<T>::value + 1> {};
template <class T, size_t N> struct rank<T[N]> : integral_constant<size_t, rank<T>::value + 1> {};
template <class T> inline constexpr size_t rank_v = rank<T>::value;
}

namespace std {
template <class T, unsigned I = 0> struct extent : integral_constant<size_t, 0> {};
template <class T, unsigned I> struct extent<T[], I> : integral_constant<size_t, I == 0 ? 0 : extent<T, I - 1>::value> {};
template <class T, size_t N, unsigned I> struct extent<T[N], I> : integral_constant<size_t, I == 0 ? N : extent<T, I - 1>::value> {};
template <class T, unsigned I = 0> inline constexpr size_t extent_v = extent<T, I>::value;
}

namespace std {
template <size_t Size, size_t Alignment = 16> struct aligned_storage {
  struct type { alignas(Alignment) unsigned char __bytes[Size]; };
};
template <size_t Size, size_t Alignment = 16> using aligned_storage_t = typename aligned_storage<Size, Alignment>::type;
}

// Enumerations and character types go by their size.
namespace std {
template <class T> struct __gocc_signs;
CXX_SIGNS(signed char, signed char, unsigned char)
CXX_SIGNS(short, short, unsigned short)
CXX_SIGNS(int, int, unsigned)
CXX_SIGNS(long, long, unsigned long)
CXX_SIGNS(long long, long long, unsigned long long)
CXX_SIGNS(unsigned long long, long long, unsigned long long)
CXX_SIGNS(__int128, __int128, unsigned __int128)
template <class T> struct __gocc_signs
    : __gocc_signs<conditional_t<sizeof(T) == 1, signed char, conditional_t<sizeof(T) == 2, short,
                   conditional_t<sizeof(T) == 4, int, conditional_t<sizeof(T) == 8, long, __int128>>>>> {
  static_assert((__is_integral(T) || __is_enum(T)) && !__is_same(T, bool), "only integers and enumerations have a signed and an unsigned form");
};
template <class From, class To, class Const = conditional_t<__is_const(From), const To, To>>
using __gocc_with_cv_of = conditional_t<__is_volatile(From), volatile Const, Const>;
}

CXX_TRANSFORM(make_signed, __gocc_with_cv_of<T, typename __gocc_signs<__remove_cv(T)>::__signed_type>)

CXX_TRANSFORM(make_unsigned, __gocc_with_cv_of<T, typename __gocc_signs<__remove_cv(T)>::__unsigned_type>)

namespace std {
template <class...> struct common_type {};
template <class... T> using common_type_t = typename common_type<T...>::type;
template <class T, class U, class = void> struct __gocc_either {};
template <class T, class U> struct __gocc_either<T, U, void_t<decltype(true ? std::declval<T>() : std::declval<U>())>> {
  using type = decay_t<decltype(true ? std::declval<T>() : std::declval<U>())>;
};
template <class, class Common, class... Rest> struct __gocc_common_rest {};
template <class Common, class... Rest>
struct __gocc_common_rest<void_t<typename Common::type>, Common, Rest...> : common_type<typename Common::type, Rest...> {};
template <class T> struct common_type<T> : common_type<T, T> {};
template <class T, class U> struct common_type<T, U>
    : conditional_t<__is_same(T, decay_t<T>) && __is_same(U, decay_t<U>), __gocc_either<T, U>, common_type<decay_t<T>, decay_t<U>>> {};
template <class T, class U, class V, class... Rest> struct common_type<T, U, V, Rest...> : __gocc_common_rest<void, common_type<T, U>, V, Rest...> {};
}

// A pointer to a member is called on an object, or else on what its first argument points to. [func.require]
namespace std {
template <class Class, class T, enable_if_t<__is_base_of(Class, decay_t<T>), int> = 0>
constexpr T &&__gocc_object(T &&x) noexcept { return static_cast<T &&>(x); }
template <class Class, class T, enable_if_t<!__is_base_of(Class, decay_t<T>), int> = 0>
constexpr auto __gocc_object(T &&x) noexcept -> decltype(*static_cast<T &&>(x)) { return *static_cast<T &&>(x); }
template <class F, class... Args>
constexpr auto __gocc_invoke(F &&f, Args &&...args) -> decltype(static_cast<F &&>(f)(static_cast<Args &&>(args)...)) {
  return static_cast<F &&>(f)(static_cast<Args &&>(args)...);
}
template <class M, class Class, class T, class... Args, enable_if_t<__is_function(M), int> = 0>
constexpr auto __gocc_invoke(M Class::*f, T &&x, Args &&...args)
    -> decltype((std::__gocc_object<Class>(static_cast<T &&>(x)).*f)(static_cast<Args &&>(args)...)) {
  return (std::__gocc_object<Class>(static_cast<T &&>(x)).*f)(static_cast<Args &&>(args)...);
}
template <class M, class Class, class T, enable_if_t<!__is_function(M), int> = 0>
constexpr auto __gocc_invoke(M Class::*field, T &&x) -> decltype(std::__gocc_object<Class>(static_cast<T &&>(x)).*field) {
  return std::__gocc_object<Class>(static_cast<T &&>(x)).*field;
}
template <class, class... Call> struct __gocc_result { static constexpr bool __valid = false; };
template <class... Call> struct __gocc_result<void_t<decltype(std::__gocc_invoke(std::declval<Call>()...))>, Call...> {
  static constexpr bool __valid = true;
  using type = decltype(std::__gocc_invoke(std::declval<Call>()...));
};
}

namespace std {
template <class F, class... Args> struct invoke_result : __gocc_result<void, F, Args...> {};
template <class F, class... Args> using invoke_result_t = typename invoke_result<F, Args...>::type;
}

namespace std {
template <class> struct result_of;
template <class F, class... Args> struct result_of<F(Args...)> : __gocc_result<void, F, Args...> {};
template <class Call> using result_of_t = typename result_of<Call>::type;
}

namespace std {
template <class F, class... Args> struct is_invocable : bool_constant<__gocc_result<void, F, Args...>::__valid> {};
template <class F, class... Args> inline constexpr bool is_invocable_v = is_invocable<F, Args...>::value;
}

namespace std {
template <class R, class Result, bool = Result::__valid> struct __gocc_gives : false_type {};
template <class R, class Result> struct __gocc_gives<R, Result, true> : bool_constant<__is_void(R) || __is_convertible(typename Result::type, R)> {};
template <class R, class F, class... Args> struct is_invocable_r : __gocc_gives<R, __gocc_result<void, F, Args...>> {};
template <class R, class F, class... Args> inline constexpr bool is_invocable_r_v = is_invocable_r<R, F, Args...>::value;
}
