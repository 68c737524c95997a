// Complex numbers on the device, through calls and in memory. Clang calls these routines, which its wrapper headers would supply.
#define ROUTINES(T, mul, div) \
  extern "C" __device__ _Complex T mul(T a, T b, T c, T d) { return {a * c - b * d, a * d + b * c}; } \
  extern "C" __device__ _Complex T div(T a, T b, T c, T d) { return {(a * c + b * d) / (c * c + d * d), (b * c - a * d) / (c * c + d * d)}; }
ROUTINES(float, __mulsc3, __divsc3)
ROUTINES(double, __muldc3, __divdc3)

struct Sample { char tag; _Complex float z; };
__device__ Sample samples[2] = {{1, {1, 2}}, {2, 3.0fi}};
constexpr _Complex double unit = {0, 1};

template <class Z> __device__ __attribute__((noinline)) Z step(Z z, Z by) { return z * z / by + 1; }
__device__ Sample conjugated(Sample s) { return {s.tag, ~s.z}; }

template <class Z> __device__ void put(unsigned *&out, Z z) { *out++ = int(__real__ z * 64), *out++ = int(__imag__ z * 64); }

extern "C" __global__ void test(unsigned *out) {
  int t = tid() + 8 * bid();
  out += 32 * t;
  _Complex float f = conjugated(samples[t % 2]).z + t;
  _Complex double d = f * unit;
  _Complex int n = {t, 3};
  put(out, step<_Complex float>(f, 2 - 2i)), put(out, step(d, 4 * unit)), put(out, step<_Complex int>(n, 1 + 2i));
  d *= f, d -= 0.5, d /= 4, __imag__ d += 1;
  put(out, d), put(out, -f);
  *out++ = (d == f) + 2 * (f != 0) + 4 * !n;
}
