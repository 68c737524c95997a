// Overloads and layouts are the vendors', in either language for either vendor's GPU.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CUDA,NV
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CUDA,AMD
// RUN: %gocc -x hip --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=HIP,NV
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx1100 -std=c++11 -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=HIP,AMD

#define IS(T, ...) static_assert(__is_same(T, decltype(__VA_ARGS__)), "")

__device__ void types() {
  IS(float, sqrt(1.0f));
  IS(double, sqrt(2));
  IS(double, pow(2, 2));
  IS(double, pow(1.0f, 2.0));
  IS(double, fmax(0, 1.0f));
  IS(float, abs(1.0f));
  IS(long, lround(1));
  IS(bool, isnan(1.0f));
  IS(double, max(1.0f, 2.0));
  IS(unsigned, threadIdx.x + 0);
#ifdef __HIP__
  IS(float, pow(1.0f, 2));
  IS(double, min(1, 2u));
  IS(double, rsqrt(1.0f));
#else
  IS(double, pow(1.0f, 2));
  IS(unsigned, min(1, 2u));
  IS(float, rsqrt(1.0f));
#endif
}

static_assert(sizeof(float3) == 12 && alignof(float4) == 16 && alignof(short4) == 8 && sizeof(char3) == 3 && dim3(2).z == 1, "");
#ifdef __HIP__
static_assert(alignof(double4) == 32 && (make_int2(1, 2) * 3).y == 6, "");
#else
static_assert(alignof(double4) == 16, "");
#endif

// A program's own definitions take the place of the built-in ones.
__device__ int __float_as_int(float) { return 1234; }
__device__ float3 operator+(const float3 &a, const float3 &) { return a; }
__device__ float3 &operator+=(float3 &a, const float3 &) { return a; }
typedef unsigned long long ulong;
#define x_of(v) v.x
#define T "the headers do not see this"

// CUDA: define {{.*}} @_Z6kernelP6float34dim3(
// HIP: define {{.*}} @_Z6kernelP15HIP_vector_typeIfLj3EE4dim3(
// NV-DAG: call {{.*}}__gocc_sinf(
// NV-DAG: call {{.*}}__gocc_normcdfId
// AMD-DAG: call {{.*}} @__ocml_sin_f32(
// AMD-DAG: call {{.*}} @__ocml_ncdf_f64(
__global__ void kernel(float3 *p, dim3 size) {
  uint3 thread = threadIdx;
  size = blockDim;
  p[x_of(thread)] += p[size.y] + make_float3(sin(p->x), normcdf(1), __float_as_int(p->y));
}
