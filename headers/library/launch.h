// What kernel<<<grid, block, shared, stream>>> calls before the kernel.
#include "shorthand.h"

extern "C" __host__ unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, __SIZE_TYPE__ shared = 0, void *stream = 0);
