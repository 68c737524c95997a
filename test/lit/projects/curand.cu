// The toolkit's own library headers work beside the built-in ones.
// REQUIRES: cuda-headers, libstdc++, llc
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -nogpulib -isystem %cuda_path/include -S -emit-llvm %s -o - | llc -mcpu=sm_80 | FileCheck %s
// RUN: %gocc --cuda-host-only --offload-arch=sm_80 --cuda-path=%cuda_path -fsyntax-only %s
#include <cublas_v2.h>
#include <curand.h>
#include <curand_kernel.h>

// CHECK-DAG: .entry _Z4drawI17curandStateXORWOWEvPf(
// CHECK-DAG: .entry _Z4drawI24curandStatePhilox4_32_10EvPf(
template <class State> __global__ void draw(float *p) {
  State state;
  curand_init(1, threadIdx.x, 0, &state);
  p[threadIdx.x] = curand_uniform(&state) + curand_normal(&state) + curand_poisson(&state, 3);
}

void run(cublasHandle_t handle, cudaStream_t stream, float *p, __half *h, cuComplex *z) {
  draw<curandState><<<1, 32, 0, stream>>>(p);
  draw<curandStatePhilox4_32_10_t><<<1, 32>>>(p);
  cublasSetStream(handle, stream);
  cublasHgemm(handle, CUBLAS_OP_N, CUBLAS_OP_T, 1, 1, 1, h, h, 1, h, 1, h, h, 1);
  cublasScalEx(handle, 1, z, CUDA_C_32F, z, CUDA_C_32F, 1, CUDA_C_32F);
}
