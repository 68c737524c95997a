// What -E writes compiles elsewhere, with no header and no -D, to the same object.
// REQUIRES: llc, lld, ptxas, libdevice, ocml, libstdc++
// RUN: mkdir here elsewhere && cp %s here/k.cu && echo 'enum { FROM_HEADER = SEVEN };' > here/own.h

// DEFINE: %{flags} =
// DEFINE: %{language} =
// DEFINE: %{same} = (cd here && %gocc %{flags} -DSEVEN=7 -include own.h -c k.cu -o ../k.o && \
// DEFINE:   %gocc %{flags} -DSEVEN=7 -include own.h -E k.cu -o ../elsewhere/text) && \
// DEFINE:   (cd elsewhere && %gocc %{flags} -x %{language} -c text -o k.o) && cmp k.o elsewhere/k.o

// REDEFINE: %{flags} = --offload-arch=gfx90a --offload-arch=gfx1100 -O2 -x hip
// REDEFINE: %{language} = hip-cpp-output
// RUN: %{same}
// REDEFINE: %{flags} = --offload-arch=sm_80 -fgpu-rdc
// REDEFINE: %{language} = cuda
// RUN: %{same}
// REDEFINE: %{flags} = --offload-arch=sm_70 --offload-arch=sm_80 -O2
// REDEFINE: %{language} = cuda-cpp-output
// RUN: %{same}

// RUN: not %gocc --offload-arch=sm_90 -x cuda-cpp-output -c elsewhere/text 2>&1 | FileCheck %s
// CHECK: 'elsewhere/text' was not preprocessed for sm_90

#include <vector>

// A macro that the compiler defines does not come back.
#undef __x86_64__
constexpr int __x86_64__ = FROM_HEADER;

__host__ __device__ float scaled(float x) {
#if __CUDA_ARCH__ >= 800 || defined(__gfx1100__)
  return sinf(x) * __x86_64__;
#elif defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
  return x * 3;
#else
  return x;
#endif
}

static __global__ void scale(float *x) { x[threadIdx.x] = scaled(x[threadIdx.x]); }

const char *launch(std::vector<float> &values) {
  scale<<<1, 32>>>(values.data());
  return __FILE__;
}
