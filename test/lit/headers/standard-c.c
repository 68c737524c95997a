// The built-in C headers, for a bare triple and for HIP under a C standard.
// RUN: %gocc -cc1 -triple nvptx64-nvidia-cuda -emit-llvm %s -o - | FileCheck %s
// RUN: %gocc -x hip -std=gnu11 --cuda-device-only --offload-arch=gfx90a -nogpulib -nostdlibinc -S -emit-llvm %s -o - | FileCheck %s

// The requests that glibc makes.
#define __need_size_t
#include <stddef.h>
#define __need___va_list
#include <stdarg.h>
#if defined __need_size_t || defined __need___va_list || defined va_start
#error "a request for one piece must not last, nor bring the macros"
#endif

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <iso646.h>
#include <limits.h>
#include <math.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <stdnoreturn.h>
#include <string.h>
#include <time.h>

#ifndef __HIP__
#define __device__
#endif

struct record { bool flag; alignas(8) wchar_t letter; int_least16_t count; };
static_assert(offsetof(struct record, count) == 12 and sizeof(size_t) == 8 and sizeof(struct tm) == 56, "layout");
static_assert(INT64_MIN < INT_MIN && UINT64_C(1) << 63 > INT64_MAX && UINT8_MAX == UCHAR_MAX && FLT_MANT_DIG == 24, "limits");

// CHECK-LABEL: define {{.*}}check
// CHECK: call {{.*}}__assert_fail
__device__ uint32_t check(struct record *r, float x) {
  assert(r != NULL);
  memset(r, 0, sizeof *r);
  return isnan(x) ? UINT32_MAX : fabsf(x);
}

#define NDEBUG
#include <assert.h>
static_assert(sizeof(assert(undeclared), 'x') == sizeof(int), "a second inclusion sees NDEBUG");
