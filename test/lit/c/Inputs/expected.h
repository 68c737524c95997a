// What Clang's CUDA wrapper declares before it includes the device functions.
#include <stddef.h>
#define __device__ __attribute__((device))
#define __forceinline__ __inline__ __attribute__((always_inline))
