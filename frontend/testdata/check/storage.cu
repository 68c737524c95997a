// __device__, __constant__, __shared__ and __managed__ variables.

__device__ int number();
struct Empty { __device__ Empty() {} int n; };
struct Busy { __device__ Busy() : n(number()) {} int n; };
struct Ends { __device__ ~Ends() { number(); } };

__device__ __constant__ int both_words = 1;
__constant__ __shared__ int two_memories; // expected-error {{can be in only one of}}
__device__ Empty empty;
__device__ Busy busy;                // expected-error {{dynamic initialization is not supported}}
__device__ int computed = number();  // expected-error {{dynamic initialization is not supported}}
__device__ Ends ends;                // expected-error {{cannot have a destructor that does anything}}
__shared__ int shared;
__shared__ int with_value = 1;       // expected-error {{initialization is not supported for __shared__ variables}}
__device__ int *to_shared = &shared; // expected-error {{the address of a __shared__ variable is not known}}

__device__ void locals() {
  static __device__ int kept;
  __constant__ int automatic; // expected-error {{not allowed on non-static local variables}}
  __shared__ Empty fine;
  __shared__ Busy skipped;    // expected-warning {{the constructor of 'skipped' is not run}}
  extern __shared__ float dynamic[];
  thread_local int each;      // device-error {{thread-local storage is not supported on the device}}
}

void host() {
  __shared__ int nowhere; // expected-error {{not allowed in __host__ functions}}
}

// The device gets a copy of a host constant, unless that can change or leads back to the host.
struct Cached { mutable int hits; };
int host_variable;
const int table[] = {1, 2};
const Cached cached = {0};
int *const pointer[] = {&host_variable};
__device__ int reads(int i) {
  return table[i] +
         cached.hits + // device-error {{reference to __host__ variable 'cached'}}
         *pointer[i];  // device-error {{reference to __host__ variable 'pointer'}}
}
