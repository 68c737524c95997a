// std::byte.
#define CXX_BYTE_BITWISE(op) \
  constexpr byte operator op(byte a, byte b) noexcept { return byte((unsigned char)a op (unsigned char)b); } \
  constexpr byte &operator op##=(byte &a, byte b) noexcept { return a = a op b; }
#define CXX_BYTE_SHIFT(op) \
  template <class I> constexpr byte operator op(byte a, I by) noexcept { return byte((unsigned char)((unsigned)a op by)); } \
  template <class I> constexpr byte &operator op##=(byte &a, I by) noexcept { return a = a op by; }

namespace std { enum class byte : unsigned char {}; }

namespace std { template <class I> constexpr I to_integer(byte a) noexcept { return I(a); } }

namespace std { constexpr byte operator~(byte a) noexcept { return byte((unsigned char)~(unsigned)a); } }

namespace std { CXX_BYTE_BITWISE(&) }

namespace std { CXX_BYTE_BITWISE(|) }

namespace std { CXX_BYTE_BITWISE(^) }

namespace std { CXX_BYTE_SHIFT(<<) }

namespace std { CXX_BYTE_SHIFT(>>) }
