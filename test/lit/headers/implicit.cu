// What nvcc's own headers bring along is there with no #include.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -nogpulib -nostdlibinc -fsyntax-only %s

// A program for NVRTC may bring its own.
namespace std {
template <class T> struct is_void { static constexpr int value = 7; };
template <class T> constexpr const T &as_const(T &x) noexcept { return x; }
}
static_assert(std::is_void<int>::value == 7 && std::integral_constant<int, 2>() == std::max(1, 2) && std::numeric_limits<int>::max() == INT_MAX);

using namespace std;
int count, copy, size;

template <class T> __global__ void kernel(T x, float *out) {
  assert(out != NULL);
  *out = std::forward<T>(x) + std::as_const(x) + std::sqrt(M_PI) + min(x, 1.0f) + std::min(x, 1.0f);
}

int main() {
  kernel<<<1, 1>>>(sqrtf(count + copy + size + max(1, 2)), (float *)malloc(strlen("four")));
  printf("%d %ld\n", isfinite(1.0f), clock() / CLOCKS_PER_SEC);
}
