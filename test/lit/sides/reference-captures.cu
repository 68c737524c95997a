// A lambda that the device runs cannot lead back to the host's stack.
// RUN: %gocc -cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -fsyntax-only -verify -verify-ignore-unexpected=note %s
#include <cuda_runtime.h>

template <class F> __global__ void run(F f) { f(); }

void refused(int *p) {
  run<<<1, 1>>>([&] __device__ { *p = 0; });            // expected-error {{cannot capture the host's variable 'p' by reference}}
  run<<<1, 1>>>([&r = *p] __device__ { r = 0; });       // expected-error {{variable 'r' by reference}}
  run<<<1, 1>>>([&p] __device__(auto...) { *p = 0; });  // expected-error {{variable 'p' by reference}}
  auto inner = [&] { *p = 0; };                         // expected-error {{variable 'p' by reference}}
  run<<<1, 1>>>([=] __device__ { inner(); });
  [&](auto) { run<<<1, 1>>>([&] __device__ { *p = 0; }); }(1); // expected-error {{variable 'p' by reference}}
}

struct Object {
  int n;
  void launch() { run<<<1, 1>>>([&] __device__ { n = 1; }); }
};

void accepted(int *p, Object *managed) {
  [&] __host__ __device__ { *p = 0; }();
  const int one = 1;
  run<<<1, 1>>>([&] __device__ { return one; });
  run<<<1, 1>>>([=] __device__ { [&] { *p = 0; }(); });
  managed->launch();
}
