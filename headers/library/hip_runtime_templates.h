// The inline functions of HIP's runtime API.
#include "../include/__gocc_hip_runtime_flags.h"
#include "runtime_templates.h"

RUNTIME_ALLOCATE(hip)

RUNTIME_ALLOCATE_MORE(hip)

RUNTIME_SYMBOLS(hip)

RUNTIME_KERNELS(hip, hipFuncCache_t)

RUNTIME_OCCUPANCY(hip)

RUNTIME_CHANNELS(hip)

RUNTIME_SHAPES(hip)

template <class T> RUNTIME_FN hipError_t hipHostMalloc(T **p, size_t size, unsigned flags = hipHostMallocDefault) {
  return hipHostMalloc((void **)p, size, flags);
}

template <class... Parameters, class... Arguments>
RUNTIME_FN void hipExtLaunchKernelGGL(void (*kernel)(Parameters...), const dim3 &grid, const dim3 &block, unsigned shared, hipStream_t stream,
                                      hipEvent_t start, hipEvent_t stop, unsigned flags, Arguments... arguments) {
  [&](Parameters... converted) {
    void *addresses[] = {(void *)&converted..., nullptr};
    (void)hipExtLaunchKernel((const void *)kernel, grid, block, addresses, shared, stream, start, stop, flags);
  }(arguments...);
}

template <class T> RUNTIME_FN hipError_t hipMallocHost(T **p, size_t size) { return hipMallocHost((void **)p, size); }

template <class T> RUNTIME_FN hipError_t hipHostAlloc(T **p, size_t size) { return hipHostAlloc((void **)p, size, 0); }

typedef int hipLaunchParm;
