__global__ void scale_each(int *values, int factor) { values[threadIdx.x] *= factor; }

void scale(int *values, int count, int factor) { scale_each<<<1, count>>>(values, factor); }
