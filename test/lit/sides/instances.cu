// The device has each instance that the host's code comes to, by whatever way. One that it lacked would be an error.
// RUN: %gocc -fsyntax-only -Werror=host-device-mismatch %s
// RUN: not %gocc -fsyntax-only -DHOST_ONLY %s 2>&1 | FileCheck %s

template <int n> __global__ void kernel() {}
template <int n> int launch() {
  // CHECK: :[[@LINE+1]]:3: error: the host uses kernel 'kernel<99>', which is not in the code for
  kernel<n><<<1, 1>>>();
  return 0;
}

template <auto k> void throughArgument() { k<<<1, 1>>>(); }
template <int n> constexpr auto pick() { return kernel<n>; }
template <int n> thread_local int perThread = launch<n>();

template <int n> struct Members {
  virtual void unnamed() { launch<n>(); }
  virtual ~Members() { launch<n + 1>(); }
  static void operator delete(void *) { launch<n + 2>(); }
  friend void befriended(const Members &) { launch<n + 3>(); }
  int member = launch<n + 4>();
  static inline int shared = launch<n + 5>();
  static constexpr void (*table[])() = {kernel<n + 6>};
};

template <int n> struct Copied {
  template <class T> Copied(T) { launch<n>(); }
  Copied(const Copied &) { launch<n + 1>(); }
};
struct Implicit : Copied<20> {
  using Copied::Copied;
};

int host(int i) {
  throughArgument<kernel<1>>();
  constexpr auto picked = pick<2>();
  picked<<<1, 1>>>();
  void (*converted)(int) = [](auto) { launch<3>(); };
  converted(i);
  befriended(Members<10>());
  Members<10>::table[i]<<<1, 1>>>();
  Implicit first(1);
  Implicit second = first;
#if defined HOST_ONLY && !defined __CUDA_ARCH__
  launch<99>();
#endif
  return perThread<4> + Members<10>::shared;
}
