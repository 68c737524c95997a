// With a toolkit on the search path the built-in headers still win, and its libraries' headers work beside them.
// A project's own cuda.h is no part of a toolkit.
// RUN: rm -rf %t && mkdir -p %t/toolkit/crt %t/project
// RUN: echo '#error vendor' > %t/toolkit/crt/host_defines.h && echo '#error vendor' > %t/toolkit/cuComplex.h
// RUN: echo '#error vendor' > %t/toolkit/cuda_runtime.h && echo '#include "cuComplex.h"' > %t/toolkit/cublas_v2.h
// RUN: echo 'struct Own {};' > %t/project/cuda.h
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -I %t/project -isystem %t/toolkit -fsyntax-only %s
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_runtime.h>

struct CUstream_st;
static_assert(__is_same(cudaStream_t, CUstream_st *), "");

__global__ void kernel(cuComplex *z, Own) { *z = cuConjf(z[threadIdx.x]); }
