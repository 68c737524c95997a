// Libraries include the vendors' internal files after the public ones, or in their place.
// RUN: %gocc -arch=sm_80 -nogpulib -fsyntax-only --cuda-path=%t.none %s
// RUN: %gocc -x hip --offload-arch=gfx90a -nogpulib -fsyntax-only %s
//
// A toolkit's own are not read, though a project's are.
// RUN: mkdir -p kit/crt kit/hip/amd_detail kit/cooperative_groups/details own
// RUN: touch kit/crt/host_defines.h kit/hip/hip_version.h
// RUN: for f in cuda_bf16.hpp crt/math_functions.hpp crt/mma.h cooperative_groups/details/helpers.h \
// RUN:   hip/amd_detail/amd_hip_bf16.h hip/amd_detail/amd_hip_atomic.h; do echo '#error read' > kit/$f; done
// RUN: %gocc -arch=sm_80 -nogpulib -fsyntax-only -I kit %s
// RUN: %gocc -x hip --offload-arch=gfx90a -nogpulib -fsyntax-only -I kit %s
// RUN: echo '#error own' > own/cuda_bf16.hpp
// RUN: not %gocc -arch=sm_80 -nogpulib -fsyntax-only -I own %s 2>&1 | FileCheck %s
// CHECK: error: {{.*}}own
#ifdef __HIP__
#include <hip/amd_detail/amd_hip_atomic.h>
#include <hip/amd_detail/amd_hip_bf16.h>
#include <hip/amd_detail/amd_hip_cooperative_groups.h>
#ifdef __CUDA_BF16_TYPES_EXIST__
#error "a library would take this for CUDA"
#endif
#else
#include <cuda_bf16.h>
#include <cuda_bf16.hpp>
#include <cooperative_groups/details/helpers.h>
#include <crt/math_functions.hpp>
#include <crt/mma.h>
#include <sm_60_atomic_functions.hpp>
#if !defined __CUDA_BF16_H__ || !defined __CUDA_FP16_H__
#error "libraries test the guards"
#endif
#endif

__global__ void k(float *p) { p[cooperative_groups::this_grid().thread_rank()] = __float2bfloat16(1); }
