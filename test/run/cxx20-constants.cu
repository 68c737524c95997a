// Template parameter objects and the results of consteval functions on the device.

struct Tile { unsigned rows, columns, steps[3]; };
template <Tile T, float Scale> __device__ unsigned step(unsigned i) { return T.steps[i % 3] * Scale + T.rows; }

consteval Tile square(unsigned n) {
  unsigned *steps = new unsigned[3]{n, n * n, n * n * n};
  Tile tile{n, n, {steps[0], steps[1], steps[2]}};
  delete[] steps;
  return tile;
}

struct Guard {
  unsigned value;
  constexpr ~Guard() {}
};
constexpr Guard guard{9};
__device__ constinit unsigned base = square(2).steps[2];

__device__ unsigned read(const Guard &g) { return g.value; }

extern "C" __global__ void test(unsigned *out) {
  unsigned i = bid() * 8 + tid();
  Tile local = square(3);
  out[i] = step<square(4), 0.5f>(i) + local.steps[i % 3] + base + read(guard);
}
