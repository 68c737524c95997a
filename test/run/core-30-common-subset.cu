// Code that means the same in C and C++, which TestSameIRAsC also compiles as C.
typedef struct cell { short key; unsigned char flags : 3, depth : 5; float weight; struct cell *next; } cell;
typedef union { float f; unsigned bits; } word;
enum { EMPTY, USED = 4, LAST };
__constant__ int primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
__device__ const char greeting[] = "com" "mon";

__device__ inline unsigned mix(unsigned h, unsigned v) { return (h ^ v) * 16777619u + (h >> 13 | h << 19); }
static __device__ int clamp(int v, int low, int high) { return v < low ? low : v > high ? high : v; }
__device__ unsigned fold(const int *values, int n, unsigned (*step)(unsigned, unsigned)) {
  unsigned h = 2166136261u;
#pragma unroll 2
  for (int i = 0; i < n; ++i) h = step(h, values[i]);
  return h;
}
__device__ cell heavier(cell a, cell b) {
  if (a.weight > b.weight || (a.weight == b.weight && !(a.key >= b.key))) return a;
  return b;
}
__device__ int classify(long n) {
  int steps = 0;
again:
  switch (n % 4) {
  case 0: if (!n) break;
  case 2: n /= 2; steps++; goto again;
  default: do n -= 3, steps += 2; while (n > 0);
  }
  return steps;
}

extern "C" __global__ void test(unsigned *out) {
  __shared__ int tile[2][8];
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 16;
  cell a = {(short)t, USED, 9, t * 0.5f, 0}, b = {7, EMPTY, 30, 3.0f, &a};
  word w;
  tile[1][tid()] = primes[t & 7] * t;
  barrier();
  *o++ = fold(tile[1], 8, mix);
  *o++ = heavier(a, b).depth + b.next->flags + sizeof(cell) + LAST;
  *o++ = clamp(t * t - 20, -5, 99) + greeting[t % sizeof greeting];
  *o++ = classify(t * 12L);
  w.f = (float)(t / 3.0) + 1;
  *o++ = w.bits;
  *o = ({ int twice = t << 1; twice | 1; });
}
