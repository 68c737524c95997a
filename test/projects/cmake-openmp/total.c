#include <omp.h>

int total(const int *values) {
  int sum = 0;
#pragma omp parallel num_threads(3) reduction(+: sum)
  sum += values[omp_get_thread_num()];
  return sum;
}
