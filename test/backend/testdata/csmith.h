// Stands for csmith's header, so that its programs become kernels. Outside CUDA each runs in a process of its own,
// which a timer ends if the program is one of those that run for ever.
#pragma once
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifndef __CUDACC__
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#define __device__
#define __managed__
#endif

#define STATIC static __device__
#define FUNC_NAME(name) (safe_##name)
#define UNDEFINED(value) (value)
#define LOG_INDEX
#define LOG_EXEC
#include <safe_math.h>

static __device__ __managed__ uint64_t checksum;
#define transparent_crc(value, name, verbose) (checksum = checksum * 1000003 + uint64_t(value))
#define platform_main_begin()
#define platform_main_end(sum, verbose)
#define crc32_gentab()

#ifdef __CUDACC__
template <int (*program)()> __global__ void kernel() { program(); }
#endif

template <int (*program)()> void run(int seed) {
  checksum = 0;
#ifdef __CUDACC__
  kernel<program><<<1, 1>>>();
  if (cudaDeviceSynchronize() == cudaSuccess) printf("%d %lx\n", seed, checksum);
#else
  if (fork() != 0) {
    wait(nullptr);
    return;
  }
  const itimerval limit = {{}, {0, 20000}};
  setitimer(ITIMER_VIRTUAL, &limit, nullptr);
  program();
  dprintf(STDOUT_FILENO, "%d %lx\n", seed, checksum);
  _exit(0);
#endif
}
