// A condition that starts with typename may be an expression, as in libstdc++'s basic_string::operator+.
// RUN: %gocc --cuda-device-only -fsyntax-only %s
struct Traits { struct yes { constexpr explicit operator bool() const { return true; } }; typedef int number; };
template <class T> constexpr int choose() {
  if constexpr (typename T::yes{}) {
    if (typename T::number n = 2) return n;
  }
  return 0;
}
static_assert(choose<Traits>() == 2);
