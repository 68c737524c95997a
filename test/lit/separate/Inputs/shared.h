#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
extern "C" int look_up(const void *);

extern __device__ int total;
extern __constant__ float scale[4];
extern __managed__ int visits;
template <class T> __device__ T best;
__device__ int twice(int);
__global__ void clear(int *);
void other();

template <class T> __global__ void keep(T value) { best<T> = value; }
struct Shape {
  __device__ virtual int area() const;
};
__device__ Shape *make_shape();

// Each file has its own of these.
static __device__ int own;
static __global__ void fill() { own = twice(total); }
