// new and delete choose the operator of their own side, with the size and the alignment as the vendors do.
// REQUIRES: llc, opt
// RUN: %gocc run %s | FileCheck --match-full-lines %s
#include <new>
#include <stdio.h>
#include <stdlib.h>

struct Split {
  int x[3];
  __host__ static void operator delete(void *) { printf("host\n"); }
  __device__ static void operator delete(void *, size_t size) { printf("device %d\n", (int)size); }
};
template <class T> __host__ __device__ void destroy(T *p) { delete p; }

struct Virtual {
  __host__ __device__ virtual ~Virtual() {}
  __device__ static void operator delete(void *) { printf("virtual device\n"); }
  __host__ static void operator delete(void *, size_t size) { printf("virtual host %d\n", (int)size); }
};

struct alignas(256) Wide {
  char c;
};
struct alignas(64) Own {
  __device__ static void *operator new(size_t) noexcept { return nullptr; }
  __device__ static void *operator new(size_t, std::align_val_t align) noexcept {
    printf("aligned to %d\n", (int)align);
    return nullptr;
  }
};

__device__ void operator delete[](void *) noexcept { printf("array\n"); }
__device__ void operator delete(void *) noexcept { printf("plain\n"); }
__device__ void operator delete(void *, size_t size) noexcept { printf("sized %d\n", (int)size); }

__global__ void kernel() {
  // CHECK: device 12
  // CHECK-NEXT: virtual device
  destroy(new Split);
  destroy(new Virtual);

  // CHECK-NEXT: sized 8
  // CHECK-NEXT: array
  delete new double;
  delete[] new double[2];

  // CHECK-NEXT: aligned to 64
  // CHECK-NEXT: 0
  (void)new Own;
  Wide *volatile objects[] = {new Wide, new Wide, new Wide[3]};
  printf("%d\n", int(((size_t)objects[0] | (size_t)objects[1] | (size_t)objects[2]) % 256));
  delete objects[0];
  delete objects[1];
  delete[] objects[2];
}

int main() {
  kernel<<<1, 1>>>();
  cudaDeviceSynchronize();
  // CHECK-NEXT: host
  // CHECK-NEXT: virtual host 8
  destroy(new Split);
  destroy(new Virtual);
}
