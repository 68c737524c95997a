// A math builtin that the back end lacks goes to the vendor's library, and computes what the host's does.
// RUN: %gocc --cuda-path=%cuda_path -arch=sm_80 -cubin -O1 %s -o %t.cubin
// RUN: %gocc -x hip --rocm-path=%rocm_path --cuda-device-only --offload-arch=gfx90a -c -O1 %s -o %t.co
// RUN: %gocc run -O0 %s | FileCheck %s
// REQUIRES: opt, llc, lld, ptxas, libdevice, ocml
// CHECK-NOT: differs
// CHECK: compared 93
#include <stdio.h>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

typedef float Pair __attribute__((ext_vector_type(2)));
#define IN_EACH_TYPE(name, ...) \
  *out++ = __builtin_##name##f(__VA_ARGS__), *out++ = __builtin_##name(__VA_ARGS__), *out++ = __builtin_##name##l(__VA_ARGS__);

__host__ __device__ int compute(double *out, float x, float y) {
  double *start = out;
  IN_EACH_TYPE(sin, x) IN_EACH_TYPE(cos, x) IN_EACH_TYPE(tan, x) IN_EACH_TYPE(asin, x) IN_EACH_TYPE(acos, x)
  IN_EACH_TYPE(atan, x) IN_EACH_TYPE(sinh, x) IN_EACH_TYPE(cosh, x) IN_EACH_TYPE(tanh, x) IN_EACH_TYPE(exp, x)
  IN_EACH_TYPE(exp2, x) IN_EACH_TYPE(exp10, x) IN_EACH_TYPE(log, x) IN_EACH_TYPE(log2, x) IN_EACH_TYPE(log10, x)
  IN_EACH_TYPE(erf, x) IN_EACH_TYPE(cbrt, x) IN_EACH_TYPE(ilogb, x) IN_EACH_TYPE(lrint, y) IN_EACH_TYPE(llround, y)
  IN_EACH_TYPE(atan2, x, y) IN_EACH_TYPE(pow, y, x) IN_EACH_TYPE(powi, y, 3) IN_EACH_TYPE(ldexp, x, 5)
  IN_EACH_TYPE(hypot, x, y) IN_EACH_TYPE(fmod, y * 0x1p80f, 7) IN_EACH_TYPE(remainder, y, x)
  for (int i = 0; i < 2; i++, y = -y) {
    float whole, sine, cosine;
    *out++ = __builtin_modff(y, &whole);
    __builtin_sincosf(y, &sine, &cosine);
    *out++ = whole, *out++ = sine, *out++ = cosine;
    Pair powers = __builtin_elementwise_exp(Pair{x, y});
    *out++ = powers.x, *out++ = powers.y;
  }
  return out - start;
}

__global__ void onDevice(double *out, float x, float y) { compute(out, x, y); }

#ifndef __HIP__
int main() {
  double expected[100], *got;
  cudaMallocManaged(&got, sizeof expected);
  onDevice<<<1, 1>>>(got, 0.375f, 2.5f);
  cudaDeviceSynchronize();
  int count = compute(expected, 0.375f, 2.5f);
  for (int i = 0; i < count; i++)
    if (!(__builtin_fabs(got[i] - expected[i]) <= 1e-6 * __builtin_fabs(expected[i]))) printf("%d differs\n", i);
  printf("compared %d\n", count);
}
#endif
