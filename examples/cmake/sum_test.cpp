#include "sum.h"

#include <cstdio>
#include <numeric>

int main() {
  for (int count : {1, 33, 100000}) {
    std::vector<int> values(count);
    std::iota(values.begin(), values.end(), -10);
    long long got = sum(values);
    long long want = std::accumulate(values.begin(), values.end(), 0LL);
    if (got != want) {
      std::printf("%d values add up to %lld, not %lld\n", count, got, want);
      return 1;
    }
  }
}
