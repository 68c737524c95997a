// What the host has of <assert.h>, <stdio.h> and <time.h> in every CUDA or HIP file.
#include "../include/__gocc_host.h"

C_HOST __attribute__((noreturn)) void __assert_fail(const char *, const char *, unsigned, const char *) noexcept;

C_HOST int printf(const char *, ...);

typedef long clock_t;

C_HOST long clock() noexcept;

typedef long time_t;

C_HOST long time(long *) noexcept;
