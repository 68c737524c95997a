// RUN: not %gocc --cuda-device-only --offload-arch=sm_80 -ferror-limit=0 -fsyntax-only %s 2>&1 | FileCheck %s

// What gocc does not honour is reported, wherever it stands.

// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: '#pragma clang fp eval_method(double)' is not supported
#pragma clang fp eval_method(double)
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: a constant rounding mode
#pragma STDC FENV_ROUND FE_UPWARD
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: '#pragma clang section' is not supported
#pragma clang section data = "mine"
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: '#pragma options align' is not supported
#pragma options align = packed
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: a scalar storage order
#pragma scalar_storage_order big-endian
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: '#pragma clang attribute pop' has no matching push
#pragma clang attribute pop
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: the attribute 'ms_abi' is not supported
void convention(int (__attribute__((ms_abi)) *callback)());
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: the attribute 'pass_object_size' is not supported
void sized(char *p __attribute__((pass_object_size(0))));
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: the attribute 'enable_if' is not supported
template <class T> void chosen(T t) __attribute__((enable_if(true, "")));
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: the attribute 'matrix_type' is not supported
using Matrix = float __attribute__((matrix_type(2, 2)));
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: the attribute 'preserve_most' is not supported
auto cast = (void(__attribute__((preserve_most)) *)())0;
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: the attribute 'musttail' is not supported
__device__ int tail(int x) { [[clang::musttail]] return tail(x); }
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: Microsoft's layout of bit-fields
struct __attribute__((ms_struct)) Bits { char a : 1; int b : 1; };
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: a scalar storage order other
struct __attribute__((scalar_storage_order("big-endian"))) Big { int i; };
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: the attribute 'constructor' on a GPU
__device__ __attribute__((constructor)) void early() {}
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: the option 'trapv'
__attribute__((optimize("trapv"))) void traps();
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: a static declaration cannot have the attribute 'weak'
static int weak __attribute__((weak));
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: 'gone' is unavailable
__device__ void gone() __attribute__((unavailable)); __device__ void calls() { gone(); }
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: a __grid_constant__ parameter must be const
__global__ void changing(__grid_constant__ int n) {}
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: only a parameter of a __global__ function
__device__ void no_kernel(const __grid_constant__ int n) {}
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: every declaration of 'differs'
__global__ void differs(const __grid_constant__ int n); __global__ void differs(const int n) {}
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: '#pragma clang fp' can stand only
__device__ float late(float x) { x++; _Pragma("clang fp contract(off)") return x; }
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: warning: the attribute 'aligned' is ignored, since it must follow
__align__(16) struct Stray { int i; };
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: error: an initializer with side effects for a range
__device__ void range(int i) { int a[4] = {[0 ... 3] = i++}; }
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: warning: the attribute 'packed' is ignored, since it does not apply to a typedef
typedef struct { int i; } Loose __attribute__((packed));
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: warning: unknown attribute 'unheard_of'
namespace __attribute__((unheard_of)) space {}
// CHECK-DAG: refused.cu:[[@LINE+1]]:{{[0-9]+}}: warning: the count -1 is out of range
__device__ void negative() { _Pragma("unroll -1") for (;;) {} }
