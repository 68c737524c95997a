namespace n {
enum class Color : char { red, green = -2 };
using Real = float;
}
struct Base { int b; };
struct Point : Base {
  unsigned x : 3;
  int y : 5;
  const char *name;
};
__constant__ Point origin = {{1}, 2, -3, "o"};
__device__ int table[20] = {1, 2};
__device__ int *second = table + 1;

template <class T, int N> __device__ T scaled(T x) { return x * N; }

struct Counter {
  __device__ Counter(int n) : n(n) {}
  __device__ ~Counter() {}
private:
  int n;
};

static __device__ float unused(float x) { return x ?: 0.1f; }
void host() { static int calls; calls++; }

__global__ void k(float *p) {
  Counter c(sizeof(Point) + 1);
  for (int i = 0; i < 4; ++i)
    p[i] += scaled<double, 2>(i);
  switch (table[0]) {
  case -1 ... 1: break;
  default: goto end;
  }
  [p] { __atomic_fetch_add(second, 1, __ATOMIC_RELAXED); }();
end:
  asm("mov.f32 %0, 0f00000000;" : "=f"(*p));
}
