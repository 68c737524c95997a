// What wave.c offers to a kernel.
extern "C" __device__ void check(bool holds, int line);
#define CHECK(...) check(__VA_ARGS__, __LINE__)
