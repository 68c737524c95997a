// For library/: the forms of a trait in <type_traits>.
#pragma once

#define CXX_TRAIT(name, ...) namespace std { \
  template <class T> struct name : bool_constant<(__VA_ARGS__)> {}; \
  template <class T> inline constexpr bool name##_v = name<T>::value; }
#define CXX_RELATION(name, ...) namespace std { \
  template <class T, class U> struct name : bool_constant<(__VA_ARGS__)> {}; \
  template <class T, class U> inline constexpr bool name##_v = name<T, U>::value; }
#define CXX_TRANSFORM(name, ...) namespace std { \
  template <class T> struct name { using type = __VA_ARGS__; }; \
  template <class T> using name##_t = typename name<T>::type; }
