// Atomics, small floats, conversions and math, printed by the kernel.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include "Inputs/report.h"

struct Totals {
  int sum, least, bits;
  unsigned wrapped;
  unsigned long long wide;
  float single;
  double twice;
  half small;
  half2 pair;
};

__global__ void gather(Totals *t) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  __shared__ int local;
  if (threadIdx.x == 0) local = 0;
  __syncthreads();
  atomicAdd(&local, i), atomicMin(&t->least, 5 - i), atomicXor(&t->bits, i * i), atomicInc(&t->wrapped, 99);
  atomicMax(&t->wide, (unsigned long long)i << 40), atomicAdd(&t->single, 0.25f), atomicAdd(&t->twice, 0.5 * i);
  atomicAdd(&t->small, __float2half(1)), atomicAdd(&t->pair, __floats2half2_rn(0.5f, -1));
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(&t->sum, local);
}

__global__ void tell(const Totals *t, float one, float huge) {
  printf("%d %d %#x %u %llu %g %g\n", t->sum, t->least, t->bits, t->wrapped, t->wide, t->single, t->twice);
  printf("%g %g %g\n", __half2float(t->small), __low2float(t->pair), __high2float(t->pair));
  half third = __float2half(one / 3);
  nv_bfloat16 coarse = __float2bfloat16(one / 3);
  printf("half %04x %04x %04x\n", __half_as_ushort(third), __half_as_ushort(__hfma(third, third, third)), __half_as_ushort(__float2half(huge)));
  printf("bfloat16 %04x %04x\n", __bfloat16_as_ushort(coarse), __bfloat16_as_ushort(coarse * coarse));
  printf("saturated %d %d %u\n", (int)huge, (int)-huge, (unsigned)-one);
  printf("rounded %a %a %d\n", __fdiv_rd(one, 3), __fdiv_ru(one, 3), __float2int_rn(2.5f * one));
  printf("math %.5f %.5f %.5f %.12f %.12f %.5f\n", sinf(one), expf(one), rsqrtf(2 * one), erf((double)one), pow(2.0, 0.5 * one), normcdff(one));
  printf("[%5s|%-5s|%c|%+08.2f|%hd|%lld|%%|%e]\n", "ab", "cd", 'e', one, (short)-3, 1ll << 40, 12345.678);
}

__global__ void in_order() {
  printf("first %d\n", threadIdx.x);
  printf("second %d\n", threadIdx.x);
}

int main() {
  Totals *totals = managed<Totals>(1);
  gather<<<10, 101>>>(totals);
  tell<<<1, 1>>>(totals, 1, 1e20f);
  in_order<<<1, 2>>>();
  finish();
}
