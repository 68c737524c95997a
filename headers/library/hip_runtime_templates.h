// The inline functions of HIP's runtime API.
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

RUNTIME_API hipChannelFormatDesc hipCreateChannelDesc(int, int, int, int, hipChannelFormatKind);

RUNTIME_API hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *, const hipResourceDesc *);
RUNTIME_API hipError_t hipDestroySurfaceObject(hipSurfaceObject_t);
