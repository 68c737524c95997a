// The built-in header that stands for a toolkit's is a system header, even where -I has led to it.
// REQUIRES: cuda-headers, libstdc++
// RUN: %gocc -arch=sm_80 -I %cuda_path/include -Werror -fsyntax-only %s
#include <stdint.h>

#include <cuda.h>

static_assert(sizeof(CUdeviceptr) == sizeof(uint64_t) && INT8_MAX == 127);
