// Which definitions are checked before they are instantiated, and that checking emits nothing.
// RUN: split-file %s %t
// DEFINE: %{cuda} = %gocc --cuda-device-only --offload-arch=sm_80

// RUN: not %gocc -fsyntax-only -I %t/lib %t/unused.cpp 2>&1 | FileCheck %s --check-prefixes=CLASS,BODY
// RUN: %gocc -fsyntax-only -isystem %t/lib %t/unused.cpp
// RUN: not %gocc -fsyntax-only -fdelayed-template-parsing -I %t/lib %t/unused.cpp 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CLASS --implicit-check-not=misspelt
// RUN: not %{cuda} -x cuda -fsyntax-only -I %t/lib %t/unused.cpp 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CLASS --implicit-check-not=misspelt
// CLASS: lib.h:1:{{.*}} error: unknown type name 'Unknown'
// BODY: lib.h:2:{{.*}} error: use of undeclared identifier 'misspelt'

// RUN: not %{cuda} -fsyntax-only %t/main.cu 2>&1 | FileCheck %s --check-prefix=MAIN
// RUN: %gocc -arch=sm_80 -ptx -fsyntax-only %t/main.cu
// MAIN: error: use of undeclared identifier 'misspelt'

// RUN: %{cuda} -S -emit-llvm %t/binds.cu -o - | FileCheck %s --check-prefix=BINDS --implicit-check-not=launched \
// RUN:   --implicit-check-not=_Z4pick3Tagi
// RUN: %gocc --cuda-host-only -S -emit-llvm %t/binds.cu -o - | not grep -E 'launched|enrol'
// BINDS: call {{.*}} @_Z4pick3Tagl(

// RUN: not %{cuda} -fsyntax-only -DDISCARDS %t/binds.cu 2>&1 | FileCheck %s --check-prefix=DISCARDS
// DISCARDS: error: use of undeclared identifier 'gone'

//--- lib/lib.h
template <class T> struct Broken { Unknown member; };
template <class T> T twice(T v) { return v * misspelt; }

//--- unused.cpp
#include <lib.h>

//--- main.cu
template <class T> __device__ T twice(T v) { return v * misspelt; }

//--- binds.h
struct Tag {};
__device__ int pick(Tag, long);
template <class T> __device__ int choose() { return pick(Tag(), 1); }
__device__ int pick(Tag, int);
template <class T> __device__ void discards() {
  if constexpr (sizeof(T) == 0) gone();
}

//--- binds.cu
#include "binds.h"
template <class T> __global__ void launched(T) {}
int enrol();
template <class T> struct Plugin { static inline int known = enrol(); };
template <class T> int neverUsed() {
  launched<<<1, 1>>>(1);
  auto address = &launched<char>;
  return Plugin<int>::known;
}

__global__ void test(int *out) {
  *out = choose<int>();
#ifdef DISCARDS
  discards<int>();
#endif
}
