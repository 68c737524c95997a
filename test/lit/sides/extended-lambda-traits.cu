// nvcc's traits tell apart the lambdas that host code writes for the device. libcu++ asks them of every function object.
// RUN: %gocc -arch=sm_80 --extended-lambda -fsyntax-only %s

template <class F> constexpr bool forDevice = __nv_is_extended_device_lambda_closure_type(F);
template <class F> constexpr bool forBoth = __nv_is_extended_host_device_lambda_closure_type(F);

void host() {
  auto plain = [] {};
  auto device = [] __device__() -> int { return 1; };
  auto generic = [] __device__(auto x) { return x; };
  auto both = [] __host__ __device__() {};
  static_assert(!forDevice<decltype(plain)> && !forBoth<decltype(plain)>);
  static_assert(forDevice<decltype(device)> && !forBoth<decltype(device)> && forDevice<decltype(generic)>);
  static_assert(!forDevice<decltype(both)> && forBoth<decltype(both)>);
  static_assert(__nv_is_extended_device_lambda_with_preserved_return_type(decltype(device)));
  static_assert(!forDevice<int> && !forBoth<void (*)()>);
}

__global__ void kernel() {
  auto inner = [] __device__() {};
  static_assert(!forDevice<decltype(inner)>);
}
