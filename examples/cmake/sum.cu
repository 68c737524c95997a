#include "sum.h"

#include <memory>
#include <stdexcept>

namespace {

__global__ void add_up(const int *values, size_t count, unsigned long long *total) {
  long long own = 0;
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) own += values[i];
  for (int distance = warpSize / 2; distance > 0; distance /= 2) own += __shfl_down_sync(0xffffffff, own, distance);
  if (threadIdx.x % warpSize == 0) atomicAdd(total, own);
}

void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

template <class T> auto copy_to_device(const T *values, size_t count) {
  T *memory;
  check(cudaMalloc(&memory, count * sizeof(T)));
  std::unique_ptr<T, cudaError_t (*)(void *)> owner(memory, cudaFree);
  check(cudaMemcpy(memory, values, count * sizeof(T), cudaMemcpyHostToDevice));
  return owner;
}

} // namespace

long long sum(const std::vector<int> &values) {
  unsigned long long total = 0;
  auto device_values = copy_to_device(values.data(), values.size());
  auto device_total = copy_to_device(&total, 1);
  add_up<<<32, 256>>>(device_values.get(), values.size(), device_total.get());
  check(cudaGetLastError());
  check(cudaMemcpy(&total, device_total.get(), sizeof total, cudaMemcpyDeviceToHost));
  return total;
}
