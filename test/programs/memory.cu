// Each kind of memory, copies in up to three dimensions, and symbols.
#include <initializer_list>
#include "Inputs/report.h"

__constant__ int scale[4] = {1, 2, 3, 4};
__device__ int counter = 5, *pointer = &counter;
__managed__ int tally = 7;
template <class T> __device__ T per_type;

__global__ void use_symbols() { tally += *pointer * scale[2], counter++, per_type<double> = 0.5; }
__global__ void add(int *to, const int *from) { to[threadIdx.x] += from[threadIdx.x]; }

__global__ void number(cudaPitchedPtr box) {
  char *row = (char *)box.ptr + (blockIdx.x * box.ysize + threadIdx.y) * box.pitch;
  ((int *)row)[threadIdx.x] = 100 * blockIdx.x + 10 * threadIdx.y + threadIdx.x;
}

struct Shape {
  __device__ virtual ~Shape() {}
  __device__ virtual int area() const = 0;
};
struct Square : Shape {
  int side;
  __device__ Square(int side) : side(side) {}
  __device__ int area() const override { return side * side; }
};
__global__ void make_shapes(Shape **shapes) { shapes[threadIdx.x] = new Square(threadIdx.x); }
__global__ void use_shapes(Shape **shapes, int *out) { out[threadIdx.x] = shapes[7 - threadIdx.x]->area(), delete shapes[7 - threadIdx.x]; }
__global__ void exhaust(void **out) { *out = malloc(1 << 30); }

static int type_of(const void *p) {
  cudaPointerAttributes attributes;
  MUST(cudaPointerGetAttributes(&attributes, p));
  return attributes.type;
}

int main() {
  int nine = 9, got, *address;
  size_t size;
  double fraction;
  MUST(cudaMemcpyToSymbol(scale, &nine, sizeof nine, 2 * sizeof nine));
  use_symbols<<<1, 1>>>();
  MUST(cudaMemcpyFromSymbol(&fraction, per_type<double>, sizeof fraction));
  MUST(cudaGetSymbolAddress((void **)&address, counter));
  MUST(cudaMemcpy(&got, address, sizeof got, cudaMemcpyDefault));
  MUST(cudaGetSymbolSize(&size, scale));
  printf("tally %d, counter %d, fraction %g, size %zu\n", tally, got, fraction, size);

  static int pageable[1024];
  int *device, *pinned, *mapped, *pooled, *both = managed<int>(8);
  MUST(cudaMalloc(&device, 8 * sizeof(int)));
  MUST(cudaMallocHost(&pinned, 8 * sizeof(int)));
  MUST(cudaMallocAsync(&pooled, 8 * sizeof(int), 0));
  printf("types %d %d %d %d, aligned %d\n", type_of(pageable), type_of(pinned), type_of(device + 3), type_of(both), (size_t)device % 256 == 0);
  MUST(cudaHostRegister(pageable, sizeof pageable, cudaHostRegisterMapped));
  MUST(cudaHostGetDevicePointer(&mapped, pageable, 0));
  for (int i = 0; i < 8; i++) pageable[i] = i, pinned[i] = 10 * i;
  MUST(cudaMemsetAsync(pooled, 1, 8 * sizeof(int)));
  MUST(cudaMemcpy(device, pooled, 8 * sizeof(int), cudaMemcpyDeviceToDevice));
  for (int *from : {mapped, pinned, device}) add<<<1, 8>>>(both, from);
  compare("kinds", both, 8, [](int i) { return 11 * i + 0x01010101; });
  MUST(cudaHostUnregister(pageable) || cudaFreeAsync(pooled, 0) || cudaFreeHost(pinned) || cudaFree(device));

  cudaPitchedPtr box;
  MUST(cudaMalloc3D(&box, make_cudaExtent(5 * sizeof(int), 4, 3)));
  number<<<3, dim3(5, 4)>>>(box);
  MUST(cudaMemset2D((char *)box.ptr + 2 * box.pitch, box.pitch, 0, 2 * sizeof(int), 2));
  MUST(cudaMemcpy2D(pageable, 3 * sizeof(int), (int *)box.ptr + 1, box.pitch, 3 * sizeof(int), 4, cudaMemcpyDeviceToHost));
  compare("2D", pageable, 12, [](int i) { return i >= 6 && i % 3 == 0 ? 0 : i / 3 * 10 + i % 3 + 1; });
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = box, copy.srcPos = make_cudaPos(2 * sizeof(int), 1, 1), copy.kind = cudaMemcpyDeviceToHost;
  copy.dstPtr = make_cudaPitchedPtr(pageable, 2 * sizeof(int), 2, 3), copy.extent = make_cudaExtent(2 * sizeof(int), 3, 2);
  MUST(cudaMemcpy3D(&copy));
  compare("3D", pageable, 12, [](int i) { return 112 + i / 6 * 100 + i / 2 % 3 * 10 + i % 2; });

  Shape **shapes = managed<Shape *>(8);
  make_shapes<<<1, 8>>>(shapes);
  use_shapes<<<1, 8>>>(shapes, both);
  compare("heap", both, 8, [](int i) { return (7 - i) * (7 - i); });
  exhaust<<<1, 1>>>((void **)shapes);
  compare("full heap", (size_t *)shapes, 1, [](int) { return 0; });
}
