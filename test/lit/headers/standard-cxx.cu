// The built-in C++ headers, by their constant values and in device code.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -nogpulib -nostdlibinc -S -emit-llvm %s -o - | FileCheck %s
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -nostdlibinc -S -emit-llvm %s -o - | FileCheck %s
#include <algorithm>
#include <array>
#include <cassert>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <functional>
#include <limits>
#include <new>
#include <numeric>
#include <tuple>
#include <type_traits>
#include <utility>

using namespace std;
#define SAME(...) static_assert(is_same_v<__VA_ARGS__>)
enum class Small : unsigned char {};
struct Point { int x; constexpr int plus(int y) const { return x + y; } };

SAME(make_unsigned_t<const long long>, const unsigned long long);
SAME(make_signed_t<Small>, signed char);
SAME(make_signed_t<unsigned long>, long);
SAME(underlying_type_t<Small>, unsigned char);
SAME(decay_t<const int (&)[2]>, const int *);
SAME(common_type_t<char, short &, float>, float);
SAME(invoke_result_t<int Point::*, Point *>, int &);
SAME(decltype(std::atan2(1.0f, 2)), double);
SAME(decltype(std::sqrt(1.0f)), float);
SAME(decltype(std::abs(1L)), long);
SAME(std::int64_t, long);
SAME(tuple_element_t<1, const pair<int, char>>, const char);
SAME(make_index_sequence<2>, index_sequence<0, 1>);
static_assert(is_invocable_r_v<long, int (*)(int), char> && !is_invocable_v<int (*)(int), Point>);
static_assert(conjunction_v<is_copy_assignable<Point>, negation<is_copy_constructible<void>>> && extent_v<int[2][3], 1> == 3 && rank_v<int[2][3]> == 2);

static_assert(numeric_limits<int>::min() == INT_MIN && numeric_limits<uint64_t>::max() == UINT64_MAX && numeric_limits<bool>::max());
static_assert(numeric_limits<const signed char>::lowest() == -128 && numeric_limits<long>::digits10 == 18 && !numeric_limits<Point>::is_specialized);
static_assert(numeric_limits<float>::epsilon() == 0x1p-23 && numeric_limits<double>::lowest() == -DBL_MAX && numeric_limits<float>::infinity() > FLT_MAX);
static_assert(to_integer<int>((byte{3} << 2 | byte{1}) & ~byte{4}) == 9 && sizeof(PRIu64) == 3);

constexpr array primes{2, 3, 5, 7};
static_assert(primes.size() == 4 && get<2>(primes) == 5 && primes.at(3) == 7 && primes < array{2, 4, 0, 0} && array<int, 0>{}.empty());
static_assert(std::max({1, 9, 4}) == 9 && std::min(2, 3, greater<>()) == 3 && std::clamp(7, 0, 5) == 5 && gcd(-12, 18) == 6 && lcm(4, 6) == 12);
static_assert(*lower_bound(primes.begin(), primes.end(), 4) == 5 && accumulate(begin(primes), end(primes), 1, multiplies<int>()) == 210);
static_assert(invoke(&Point::plus, Point{1}, 2) == 3 && make_pair(1, 2) < make_pair(1, 3));
static_assert(get<char>(make_tuple(1, 'a')) == 'a' && tuple<long, int>(tuple(1, 2)) == tuple(1, 2) && tuple(1, 2) < tuple(1, 3));
static_assert(tuple_cat(tuple(1), pair(2, 3), tuple<>()) == tuple(1, 2, 3) && apply(plus<>(), tuple(1, 2)) == 3);

constexpr int rearranged() {
  array<int, 3> a{1, 2, 3};
  reverse(a.begin(), a.end());
  auto [x, y, z] = a;
  tie(x, ignore, z) = make_tuple(4, 0, y);
  swap(x, y);
  auto [first, second] = pair(x, exchange(y, 0));
  return first * 100 + second * 10 + z;
}
static_assert(rearranged() == 242);

// CHECK-LABEL: define {{.*}}@kernel(
extern "C" __global__ void kernel(float *out, tuple<int, float> t) {
  auto [i, f] = t;
  Point *heap = new Point{i}, *placed = new (out + 4) Point{2};
  int *many = new (nothrow) int[i];
  for (int j : {1, 2}) out[j] = std::max(std::sqrt(f), std::fabs(f)) + std::abs(heap->x) + std::isnormal(f) + std::fpclassify(f) + sqrtf(f) + sqrt(i);
  assert(placed->x == 2);
  std::memcpy(out, many, 4);
  std::printf("%" PRIu64 "\n", uint64_t(i));
  std::free(std::malloc(4));
  delete heap;
  delete[] many;
}

template <class T> __global__ void from_host(T) {}

// CHECK: define {{.*}}@_Z9from_hostIfEvT_(
int main(int, char **argv) {
  std::FILE *file = std::fopen(argv[1], "r");
  std::fprintf(stderr, "%ld %d\n", std::time(nullptr) + clock(), std::atoi(std::strchr(argv[1], '=')));
  assert(file != NULL && isfinite(std::pow(2, 3)));
  from_host<<<1, 1>>>(std::max(std::exp(1.0f), fmax(1.0f, 2.0f)));
  std::exit(EXIT_SUCCESS);
}
