// The host's half of check.h: it launches each family, compares, and prints a line for each.
#pragma once
#include <stdio.h>
#include <string.h>

#include "numbers.h"

// What a check expects: the value, rounded to the nearest of the result's type, or one within either distance of that.
struct Want {
  Real value, ulps = 0, absolute = 0;
  bool is_open = false;
  template <class T> Want(T value) : value(value) {}
};

static inline Want ulps(Real most, Want want) { return want.ulps = most, want; }
static inline Want within(Real most, Want want) { return want.absolute = most, want; }
// The vendor leaves the result open for other inputs.
static inline Want only_if(bool is_defined, Want want) { return want.is_open |= !is_defined, want; }
static inline Want either_zero(Want want) { return want.value == 0 ? within(0x1p-2000L, want) : want; }

static inline Format format_of(Kind kind) { return kind == HALF ? F16 : kind == BFLOAT16 ? BF16 : kind == SINGLE ? F32 : F64; }
static inline Real value_of(Result r) { return r.kind == SIGNED ? Real((i64)r.bits) : r.kind == UNSIGNED ? Real(r.bits) : format_of(r.kind).decode(r.bits); }

static inline bool agrees(Result result, Want want) {
  Real got = value_of(result);
  if (want.is_open) return true;
  if (result.kind == SIGNED || result.kind == UNSIGNED) return got == want.value;
  if (is_nan(got) || is_nan(want.value)) return is_nan(got) && is_nan(want.value);
  if (want.absolute > 0 && fabsl(got - want.value) <= want.absolute) return true;
  Format f = format_of(result.kind);
  u64 bits = f.encode(f.round(want.value));
  if (want.value == 0 || fabsl(want.value) == INF || want.ulps == 0) return bits == result.bits;
  auto place = [&](u64 bits) { return bits & f.sign() ? -Real(bits - f.sign()) : Real(bits); };
  return fabsl(place(bits) - place(result.bits)) <= want.ulps;
}

struct Checks {
  const char *file;
  const Result *next; // null without a GPU
  const Result *end;
  int threads, thread;
  Real operands[3];
  long compared, wrong;
  const char *told[200];
  int told_count;

  // A check tells only of its first mismatch.
  void compare(const char *side, const char *call, int line, Result got, Want want) {
    compared += !want.is_open;
    if (agrees(got, want)) return;
    wrong++;
    for (int n = 0; n < told_count; n++)
      if (told[n] == call) return;
    if (told_count == count_of(told)) return;
    told[told_count++] = call;
    printf("%s:%d: on the %s %s is %.20Lg, not %.20Lg, in thread %d with x = %.20Lg, y = %.20Lg, z = %.20Lg\n",
           file, line, side, call, value_of(got), want.value, thread, operands[0], operands[1], operands[2]);
  }
  void on_device(const char *call, int line, Want want) {
    if (!next) return;
    if (next < end) compare("device", call, line, *next, want);
    next += threads;
  }
  void on_both(const char *call, int line, Result on_host, Want want) {
    on_device(call, line, want);
    compare("host", call, line, on_host, want);
  }
};

struct Launch {
  dim3 grid, block = 256;
  bool is_cooperative = false;
  unsigned cluster = 0; // blocks along x
};

static inline cudaError_t launch(const void *kernel, Launch how, void **arguments) {
  if (how.is_cooperative) return cudaLaunchCooperativeKernel(kernel, how.grid, how.block, arguments, 0, 0);
  if (how.cluster == 0) return cudaLaunchKernel(kernel, how.grid, how.block, arguments, 0, 0);
  cudaLaunchAttribute cluster = {cudaLaunchAttributeClusterDimension};
  cluster.val.clusterDim = {how.cluster, 1, 1};
  cudaLaunchConfig_t config = {how.grid, how.block, 0, 0, &cluster, 1};
  return cudaLaunchKernelExC(&config, kernel, arguments);
}

struct Tally { long compared, wrong; };

// Without a GPU it still checks the host's functions.
template <class T>
static Tally run(const char *file, void (*kernel)(const T *, Result *, Result **, int), void (*body)(Checks &, int, T, T, T, T), T (*input)(int, int), Launch how) {
  int threads = how.grid.x * how.grid.y * how.grid.z * how.block.x * how.block.y * how.block.z;
  T *inputs = nullptr;
  Result *results = nullptr, **ends = nullptr;
  cudaError_t error = cudaMallocManaged(&inputs, OPERANDS * threads * sizeof *inputs);
  if (!error) error = cudaMallocManaged(&results, (size_t)MOST_CHECKS * threads * sizeof *results);
  if (!error) error = cudaMallocManaged(&ends, threads * sizeof *ends);
  for (int n = 0; !error && n < OPERANDS * threads; n++) inputs[n] = input(n / OPERANDS, n % OPERANDS), ends[n / OPERANDS] = nullptr;
  void *arguments[] = {&inputs, &results, &ends, &threads};
  if (!error) error = launch((const void *)kernel, how, arguments);
  if (!error) error = cudaDeviceSynchronize();
  if (error) printf("%s: %s\n", file, cudaGetErrorName(error));

  Checks checks = {file, nullptr, nullptr, threads};
  int astray = 0;
  for (int i = 0; i < threads; i++) {
    T x[] = {input(i, 0), input(i, 1), input(i, 2), input(i, 3)};
    for (int n = 0; n < 3; n++) checks.operands[n] = x[n];
    checks.thread = i, checks.next = error ? nullptr : results + i, checks.end = error ? nullptr : ends[i];
    body(checks, i, x[0], x[1], x[2], x[3]);
    if (checks.next != checks.end && !astray++) printf("%s: thread %d made other checks on the device than on the host, or WARP is wrong\n", file, i);
  }
  cudaFree(inputs), cudaFree(results), cudaFree(ends);
  return {checks.compared, checks.wrong + astray + (error != cudaSuccess)};
}

struct Family {
  static inline Family *first, **last = &first;
  const char *name;
  Tally (*run)();
  bool is_fatal; // it leaves the GPU unusable, so it runs only when it is named
  Family *next = nullptr;
  Family(const char *name, Tally (*run)(), bool is_fatal = false) : name(name), run(run), is_fatal(is_fatal) { *last = this, last = &next; }
};

// Runs the family that the argument names, or else all. It is weak, so that several of these programs also link into one.
__attribute__((weak)) int main(int count, char **arguments) {
  int ran = 0, failed = 0;
  for (Family *family = Family::first; family; family = family->next) {
    if (count > 1 ? strcmp(arguments[1], family->name) != 0 : family->is_fatal) continue;
    Tally tally = family->run();
    printf("%s: %ld values, %ld wrong\n", family->name, tally.compared, tally.wrong);
    ran++, failed += tally.wrong != 0;
  }
  printf("%d of %d families failed\n", failed, ran);
  return failed != 0 || ran == 0;
}
