// Declaring and launching kernels.

__global__ int gives_result();             // expected-error {{must have a void return type}}
__global__ void variadic(int, ...);        // expected-error {{cannot be variadic}}
constexpr __global__ void constant();      // expected-error {{cannot be constexpr}}
__global__ __device__ void two_sides();    // expected-error {{cannot also be __host__ or __device__}}
struct S {
  __global__ void member();                // expected-error {{must be a free function or a static member}}
  static __global__ void fine();
};

__global__ void kernel(int);
void plain(int);

void launches(void (*pointer)(int), int (*other)()) {
  kernel<<<1, dim3(2, 2), 16, nullptr>>>(0);
  pointer<<<1, 1>>>(0);
  kernel(0);                      // expected-error {{kernel}}
  kernel<<<1>>>(0);               // expected-error {{takes a grid, a block}}
  plain<<<1, 1>>>(0);             // expected-error {{kernel call to non-global function 'plain'}}
  other<<<1, 1>>>();              // expected-error {{only a kernel, or a pointer to one, can be launched}}
}

__device__ void nested() { kernel<<<1, 1>>>(0); } // expected-error {{launching a kernel from device code}}

// The device instantiates a kernel that only the host's code names.
template <class T> __global__ void fill(T *p) { *p = T::value; } // device-error {{'int'}}
template <class T> void start(T *p) { fill<<<1, 1>>>(p); }       // device-note {{in instantiation of 'fill<int>'}}
void user(int *p) { start(p); }

template <class F> __global__ void apply(F f) { f(); } // device-note {{called by}}
void captures(int n) {
  apply<<<1, 1>>>([=] __device__ { return n; });
  apply<<<1, 1>>>([&] __device__ { return n; }); // device-error {{cannot capture the host's variable 'n' by reference}}
}
