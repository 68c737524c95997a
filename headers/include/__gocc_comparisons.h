// For library/: the other comparisons of a class, from its == and <.
#pragma once

#define CXX_DERIVED_COMPARISONS(...) \
  friend constexpr bool operator!=(__VA_ARGS__) { return !(a == b); } \
  friend constexpr bool operator>(__VA_ARGS__) { return b < a; } \
  friend constexpr bool operator<=(__VA_ARGS__) { return !(b < a); } \
  friend constexpr bool operator>=(__VA_ARGS__) { return !(a < b); }
