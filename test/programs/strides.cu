// Kernels without barriers, whose threads the CPU runs in rows, and whose loops it takes round by round where that is safe.
#include "Inputs/report.h"

#define ID (blockIdx.x * blockDim.x + threadIdx.x)
#define THREADS (gridDim.x * blockDim.x)
#define KERNEL(name) __global__ void name(int *out, int n)

KERNEL(guarded) { if (ID < n && ID % 64 != 63) out[ID] = ID; else if (ID < n) out[ID] = -1; }
KERNEL(plain) { for (int i = ID; i < n; i += THREADS) out[i] += i; }
KERNEL(wide) { size_t step = THREADS, i = ID; while (i < n) out[i] += i, i += step; }
KERNEL(skipping) { for (int i = ID; i < n; i += THREADS) { if (i % 3) continue; out[i] += i; } }
KERNEL(leaving) { for (int i = ID; i < n; i += THREADS) { if (i % 7 == 0) break; out[i] += i; } }
KERNEL(counting) { for (int i = ID; i < n; i += THREADS) atomicAdd(out + i % 5, 1); }
KERNEL(nested) { for (int i = ID; i < n; i += THREADS) for (int j = 0; j < i % 4; j++) out[i] += j + 1; }
KERNEL(growing) { for (int i = ID, step = THREADS; i < n; i += step) out[i] += 1, step *= 2; }

KERNEL(carrying) {
  int sum = 0, last, i;
  char rounds = 0;
  for (i = ID; i < n; i += THREADS, rounds++) {
    if (rounds) out[i] = last;
    sum += i, last = i;
  }
  out[ID] = sum + rounds + i;
}

__device__ void bump(int &x) { x++; }
KERNEL(aliased) {
  int count = 0, other = 0, *p = &count;
  for (int i = ID; i < n; i += THREADS) ++*p, bump(other), out[i] = count + 100 * other;
}

KERNEL(swapping) {
  int a = 0, b = 100, *p = &a;
  for (int i = ID; i < n; i += THREADS) out[i] = ++*p, p = p == &a ? &b : &a;
}

KERNEL(windowed) {
  int window[4] = {};
  for (int i = ID; i < n; i += THREADS) out[i] = window[i / THREADS % 2] += 1;
}

// What it reads before the loop is what the loop changes.
KERNEL(rereading) {
  int first = out[ID];
  for (int i = ID; i < n; i += THREADS) out[i] = first + 1;
}

// Each thread has its own array, though a row of them may run as one vector.
__device__ int pick(const int *values, int i) { return values[i]; }
__device__ void put(int *values, int i, int x) { values[i] = x; }
KERNEL(own) {
  int values[4];
  for (int j = 0; j < 4; j++) put(values, (ID + j) % 4, ID + j);
  out[ID] = pick(values, out[ID]);
}

// This one can tell where a block ends.
KERNEL(placed) { out[ID] = ID + 1000 * threadIdx.x; }

struct Counter { int next; };
__global__ void by_value(int *out, int n, Counter c) { for (int i = ID; i < n; i += THREADS) out[i] = c.next++; }

__global__ void box(int *out, int width, int height) {
  int x = ID, y = blockIdx.y * blockDim.y + threadIdx.y, z = blockIdx.z * blockDim.z + threadIdx.z;
  if (x >= width || y >= height) return;
  out[(z * height + y) * width + x] += 1 + x + 1000 * y + 100000 * z;
}

int main() {
  const int threads = 3 * 40, n = 1001;
  auto run = [&](const char *name, void (*kernel)(int *, int), auto expected) {
    int *out = managed<int>(n);
    kernel<<<3, 40>>>(out, n);
    compare(name, out, n, expected);
  };
  run("guarded", guarded, [](int i) { return i >= threads ? 0 : i == 63 ? -1 : i; });
  run("plain", plain, [](int i) { return i; });
  run("wide", wide, [](int i) { return i; });
  run("skipping", skipping, [](int i) { return i % 3 ? 0 : i; });
  run("leaving", leaving, [](int i) {
    for (int j = i; j >= 0; j -= threads)
      if (j % 7 == 0) return 0;
    return i;
  });
  run("counting", counting, [](int i) { return i < 5 ? 200 + (i == 0) : 0; });
  run("nested", nested, [](int i) { return i % 4 * (i % 4 + 1) / 2; });
  run("growing", growing, [](int i) { return i / threads == 0 || i / threads == 2 || i / threads == 6; });
  run("carrying", carrying, [](int i) {
    int total = 0, j = i;
    for (; j < n; j += threads) total += j + 1;
    return i < threads ? total + j : i - threads;
  });
  run("aliased", aliased, [](int i) { return 101 * (i / threads + 1); });
  run("swapping", swapping, [](int i) { return i / threads % 2 * 100 + i / threads / 2 + 1; });
  run("windowed", windowed, [](int i) { return i / threads / 2 + 1; });
  run("rereading", rereading, [](int) { return 1; });
  run("own", own, [](int i) { return i < threads ? (i + 3) / 4 * 4 : 0; });

  int *out = managed<int>(n);
  placed<<<250, 4>>>(out, n);
  compare("placed", out, 1000, [](int i) { return i + i % 4 * 1000; });
  by_value<<<3, 40>>>(out, n, {5});
  compare("by value", out, n, [](int i) { return 5 + i / threads; });
  const int width = 333, height = 45, depth = 6;
  box<<<dim3(21, 12, 3), dim3(16, 4, 2)>>>(out = managed<int>(width * height * depth), width, height);
  compare("box", out, width * height * depth, [](int i) { return 1 + i % width + i / width % height * 1000 + i / width / height * 100000; });
}
