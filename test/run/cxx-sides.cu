// CUDA's rules: overloading by side, implicit host-device functions, and what only the host uses.
__host__ int side() { return 1; }
__device__ int side() { return 2; }
__host__ __device__ int shared() { return side() * 10; }
__host__ int better(int) { return 3; }
__device__ int better(long) { return 4; }
constexpr int square(int v) { return v * v; }
int hostOnly(int);
template <class T> __host__ __device__ int either(T v) { if constexpr (sizeof(T) == 1) return hostOnly(v); else return v + 1; }
inline __host__ __device__ int neverEmitted() { return hostOnly(1); }
struct Member { int v; __device__ Member() : v(5) {} __device__ Member(const Member &m) : v(m.v + 1) {} };
struct Implicit { Member m; int k = side(); };
struct Split { int v; __host__ Split() : v(1) {} __device__ Split() : v(2) {} };
#pragma clang force_cuda_host_device begin
int forced(int v) { return v + side(); }
template <class T> struct Forced { T v; T get() const { return v; } };
#pragma clang force_cuda_host_device end
const int hostConstant = 12;
constexpr int hostTable[] = {3, 1, 4};
struct EmptyConstructor { int v; __device__ EmptyConstructor() {} };
__device__ EmptyConstructor zeroed;
template <class T> __device__ T perType = T(2.5);
template <int N> __constant__ int perValue[2] = {N, N * 2};
inline __device__ int next() { static int n = 3; return n++; }
template <class T> __device__ int count() { static T n; return ++n; }
template <class T> __global__ void launched(T *p) { *p = 1; }
template __global__ void launched<short>(short *);

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  *o++ = side() + shared() + better(1) * 100; *o++ = square(t) + either(t);
  { Implicit a, b = a; Split s; *o++ = b.m.v + b.k * 10 + s.v * 100; }
  *o++ = forced(t) + Forced<int>{t}.get();
  *o++ = [] { return side(); }() + [] __device__ { return side(); }() * 10 + [] __host__ __device__ { return side(); }() * 100;
  { int (*p)() = side; *o++ = p(); }
  { const int *p = &hostConstant; *o++ = *p + hostTable[t % 3] + zeroed.v; }
  *o++ = perType<int> + perType<float> * 2 + perValue<7>[t & 1];
  *o++ = next(); *o++ = count<int>() + count<char>() * 100 + count<int>() * 10000;
  __shared__ EmptyConstructor slots[8];
  slots[tid()].v = t; barrier(); *o++ = slots[7 - tid()].v + 1;
#ifdef __CUDA_ARCH__
  *o++ = 1;
#elif defined(__HIP_DEVICE_COMPILE__)
  *o++ = 2;
#endif
}
