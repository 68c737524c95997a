// <new>. The device's operators are in c_device.h.
#include "../include/__gocc_host.h"

namespace std {
struct nothrow_t { explicit nothrow_t() = default; };
inline constexpr nothrow_t nothrow{};
}

namespace std { enum class align_val_t : size_t {}; }

namespace std { template <class T> constexpr T *launder(T *p) noexcept { return __builtin_launder(p); } }

C_HOST_SIDE inline void *operator new(size_t, void *place) noexcept { return place; }
C_HOST_SIDE void *operator new(size_t, const std::nothrow_t &) noexcept;
C_HOST_SIDE void *operator new(size_t, std::align_val_t);
#if defined __CUDA__ || defined __HIP__
__attribute__((device)) inline void *operator new(size_t size, const std::nothrow_t &) noexcept { return operator new(size); }
#endif

C_HOST_SIDE inline void *operator new[](size_t, void *place) noexcept { return place; }
C_HOST_SIDE void *operator new[](size_t, const std::nothrow_t &) noexcept;
C_HOST_SIDE void *operator new[](size_t, std::align_val_t);
#if defined __CUDA__ || defined __HIP__
__attribute__((device)) inline void *operator new[](size_t size, const std::nothrow_t &) noexcept { return operator new[](size); }
#endif

C_HOST_SIDE inline void operator delete(void *, void *) noexcept {}
C_HOST_SIDE void operator delete(void *, const std::nothrow_t &) noexcept;
C_HOST_SIDE void operator delete(void *, std::align_val_t) noexcept;

C_HOST_SIDE inline void operator delete[](void *, void *) noexcept {}
C_HOST_SIDE void operator delete[](void *, const std::nothrow_t &) noexcept;
C_HOST_SIDE void operator delete[](void *, std::align_val_t) noexcept;
