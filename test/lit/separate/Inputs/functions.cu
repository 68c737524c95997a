// The host needs nothing of this file.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
struct Shape {
  __device__ virtual int area() const;
};
__device__ int Shape::area() const { return 6; }
__device__ Shape *make_shape() { return new Shape; }
__device__ int twice(int x) { return 2 * x + sinf(x); }
