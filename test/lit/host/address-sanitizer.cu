// RUN: %gocc --cpu -arch=sm_80 -Xcompiler -fsanitize=address %s -o %t
// RUN: %t | FileCheck %s --check-prefix=GOOD
// RUN: not %t heap 2>&1 | FileCheck %s --check-prefix=HEAP
// RUN: not %t scope 2>&1 | FileCheck %s --check-prefix=SCOPE
// RUN: not %t global 2>&1 | FileCheck %s --check-prefix=GLOBAL
// RUN: not %gocc -fsanitize=address,undefined -c %s 2>&1 | FileCheck %s --check-prefix=OTHER
// REQUIRES: llc, opt, libstdc++

// GOOD: sum 63
// HEAP: heap-buffer-overflow
// SCOPE: stack-use-after-scope
// GLOBAL: global-buffer-overflow
// OTHER: error: {{.*}}and not 'undefined'
#if !__SANITIZE_ADDRESS__ || !__has_feature(address_sanitizer)
#error
#endif

__global__ void reverse(int *out) {
  __shared__ int all[64];
  all[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = all[63 - threadIdx.x];
}

int table[2];

__attribute__((no_sanitize("address"))) int unchecked(volatile int *p) { return p[2] * 0; }

int main(int count, char **words) {
  int *onDevice, *onHost = new int[2], *gone;
  cudaMalloc(&onDevice, 256);
  reverse<<<1, 64>>>(onDevice);
  cudaMemcpy(onHost, onDevice, 8, cudaMemcpyDeviceToHost);
  {
    int local = 0;
    gone = &local;
  }
  switch (count > 1 ? words[1][0] : 0) {
  case 'h': return onHost[count];
  case 's': return *gone;
  case 'g': return table[count];
  }
  printf("sum %d\n", onHost[0] + unchecked(onHost));
  delete[] onHost;
}
