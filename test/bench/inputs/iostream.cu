#include <iostream>
#include <vector>

template <class T> __global__ void scale(T *x, T factor, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] *= factor;
}

int main() {
  std::vector<float> values(1024, 1.0f);
  size_t bytes = values.size() * sizeof(float);
  float *device;
  cudaMalloc(&device, bytes);
  cudaMemcpy(device, values.data(), bytes, cudaMemcpyHostToDevice);
  scale<<<4, 256>>>(device, 2.0f, static_cast<int>(values.size()));
  cudaMemcpy(values.data(), device, bytes, cudaMemcpyDeviceToHost);
  std::cout << "first: " << values.front() << std::endl;
}
