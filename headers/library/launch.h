// What kernel<<<grid, block, shared, stream>>> calls before the kernel.
#include "shorthand.h"

extern "C" __host__ unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, __SIZE_TYPE__ shared = 0, void *stream = 0);

#ifdef __HIP__
extern "C" __host__ int __hipPushCallConfiguration(dim3 grid, dim3 block, __SIZE_TYPE__ shared = 0, void *stream = 0);
#endif

// The type of one channel of a texel.
template <class T> __host__ decltype(T::x) __gocc_channel(T *);
template <class T, class = typename __gocc_when<!__is_class(T)>::type> __host__ T __gocc_channel(const T *);
