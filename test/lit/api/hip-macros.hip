// RUN: %gocc --offload-arch=gfx90a --cuda-device-only -fsyntax-only -DLANES=64 -DON_DEVICE=1 %s
// RUN: %gocc --offload-arch=gfx1100 --cuda-device-only -fsyntax-only -DLANES=32 -DON_DEVICE=1 %s
// RUN: %gocc --offload-arch=gfx90a --cuda-host-only -fsyntax-only -DLANES=64 -DON_DEVICE=0 %s
//
// Programs choose their code by these macros, and an undefined one silently counts as 0.
static_assert(__AMDGCN_WAVEFRONT_SIZE == LANES && __AMDGCN_WAVEFRONT_SIZE__ == LANES, "");
#include <hip/hip_runtime.h>
static_assert(__HIP_ARCH_HAS_WARP_SHUFFLE__ == ON_DEVICE && __HIP_ARCH_HAS_DYNAMIC_PARALLEL__ == 0, "");
static_assert(HIP_VERSION == HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH, "");
