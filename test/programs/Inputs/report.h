// Shared by the programs here, whose output must not depend on the GPU.
#include <stdio.h>
#include <stdlib.h>

#define MUST(call) do { if (int error_ = (call)) printf("line %d: error %d\n", __LINE__, error_), exit(1); } while (0)
#define SHOW(call) printf("%s: %s\n", #call, cudaGetErrorName(call)), (void)cudaGetLastError()

template <class T> T *managed(size_t count, int byte = 0) {
  T *p;
  MUST(cudaMallocManaged(&p, count * sizeof(T)));
  MUST(cudaMemset(p, byte, count * sizeof(T)));
  MUST(cudaDeviceSynchronize());
  return p;
}

inline void finish() {
  MUST(cudaGetLastError());
  MUST(cudaDeviceSynchronize());
}

// Counts the values that differ from those worked out on the host.
template <class T, class Expected> void compare(const char *what, const T *got, int count, Expected expected) {
  finish();
  int wrong = 0;
  for (int i = 0; i < count; i++)
    if (got[i] != (T)expected(i) && wrong++ == 0) printf("%s[%d] is %.17g, not %.17g\n", what, i, (double)got[i], (double)(T)expected(i));
  printf("%s: %d wrong\n", what, wrong);
}
