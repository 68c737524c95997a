// A statement that starts with a built-in that yields a type is a declaration.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -fsyntax-only %s

template <class F> __device__ auto result_of(F f) {
  __decay(decltype(f())) result{};
  __remove_cvref(const int &) one = 1;
  static_assert(__is_same(decltype(one), int));
  return result + one;
}

__global__ void kernel(float *out) { *out = result_of([] { return 1.5f; }); }
