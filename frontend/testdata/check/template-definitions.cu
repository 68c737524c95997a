// What nvcc lets pass in a template is accepted in CUDA.

template <class T> struct Row { template <int I> __device__ T at(); };
template <class T, class Unused> struct Row<T *> {};

template <class T> struct Lenient {
  template <class T> __device__ void hides(T);
  __device__ int Lenient::qualified();
  __device__ int f() {
    if constexpr (sizeof(T) == 0) this->absent();
    if constexpr (sizeof(T) == 0) return;
    return 1;
  }
};

// The side of a call matters only to an instantiation.
int onHost();
template <class T> __device__ int wrongSide() { return onHost(); }

// A call is resolved for the side of its template.
__host__ int *bySide();
__device__ int bySide();
template <class T> __host__ int *hostCaller() { return bySide(); }
template <class T> __device__ int deviceCaller() { return bySide(); }

template <class T> __global__ void kernel(T *out) {
  __shared__ float tile[32];
  out[threadIdx.x] = tile[threadIdx.w]; // expected-error {{no member named 'w'}}
  __syncthread(); // expected-error {{use of undeclared identifier '__syncthread'}}
}
