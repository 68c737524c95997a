// What the host and a GPU disagree on is an error at its line.
// RUN: not %gocc --offload-arch=sm_70 --offload-arch=sm_80 -fsyntax-only -ferror-limit=0 %s 2> %t
// RUN: grep -E 'error:|warning:' %t | sort -t: -k2n | FileCheck --implicit-check-not=error: --implicit-check-not=warning: %s
// RUN: %gocc --offload-arch=sm_80 -fsyntax-only -Wno-host-device-mismatch %s

#ifdef __CUDA_ARCH__
#define PICK(host, ...) __VA_ARGS__
#else
#define PICK(host, ...) host
#endif
template <class F> __global__ void run(F f) { f(); }
template <class T> __global__ void take(T) {}

// CHECK: :[[@LINE+1]]:{{.*}} error: 'Extra' has the member 'cache' on sm_70, but not on the host
struct Extra { PICK(, int cache;) int n; };
__global__ void byValue(Extra) {}

// CHECK: :[[@LINE+1]]:{{.*}} error: member 'x' of 'Inner' has size 8 on the host, but 4 on sm_70
struct Inner { PICK(double, float) x; };
struct Outer { Inner *inner[2]; };
__global__ void behindPointers(Outer *p) { p->inner[0]->x = 1; }

// CHECK: :[[@LINE+1]]:{{.*}} error: member 'n' of 'Aligned' is at offset 4 on the host, but at 8 on sm_70
struct alignas(16) Aligned { char c; alignas(PICK(4, 8)) int n; };
struct Derived : Aligned {};
__global__ void inBase(const Derived &) {}

// CHECK: :[[@LINE+1]]:{{.*}} error: member 'a' of 'Bits' has 3 bits on the host, but 4 on sm_70
struct Bits { int a : PICK(3, 4), b : 5; };
__global__ void bits(Bits) {}

// CHECK: :[[@LINE+1]]:{{.*}} error: member 'x' of 'Kind' is an integer on the host, but floating on sm_70
struct Kind { PICK(int, float) x; };
__global__ void kind(Kind) {}

enum Code : PICK(char, int) {};
// CHECK: :[[@LINE+1]]:{{.*}} error: what the parameter points to has size 1 on the host, but 4 on sm_70
__global__ void codes(Code *) {}

struct Tile {
#if __CUDA_ARCH__ >= 800
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'Tile' has the member 'stage' on sm_80, but not on the host
  int stage;
#endif
  int n;
};
__global__ void oneChip(Tile) {}

// CHECK: :[[@LINE+1]]:{{.*}} error: kernel 'retyped' has other parameter types on the host than on sm_70, sm_80
__global__ void retyped(PICK(double, float) *) {}

// CHECK: :[[@LINE+1]]:{{.*}} error: kernel 'plain' has another number of parameters on the host than on sm_70
extern "C" __global__ void plain(PICK(int, int, int)) {}

// CHECK: :[[@LINE+1]]:{{.*}} error: the variable has size 16 on the host, but 32 on sm_70
__constant__ int table[PICK(4, 8)];
PICK(__device__ int hostsOnly;, )

#if !defined __CUDA_ARCH__ || __CUDA_ARCH__ >= 800
__global__ void recent() {}
#endif

void host(int a, int b) {
  cudaMemcpyToSymbol(table, &a, 4);
  // CHECK: :[[@LINE+1]]:{{.*}} error: the host uses device variable 'hostsOnly', which is not in the code for sm_70, sm_80
  PICK((cudaMemcpyToSymbol(hostsOnly, &a, 4)), );
  // CHECK: :[[@LINE+1]]:{{.*}} error: the host uses kernel 'take<double>', which is not in the code for sm_70, sm_80
  take<<<1, 1>>>(PICK(1.0, 1.0f));
#if !defined __CUDA_ARCH__ || __CUDA_ARCH__ >= 800
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the host uses kernel 'recent', which is not in the code for sm_70 [
  recent<<<1, 1>>>();
#endif
  // CHECK: :[[@LINE+1]]:{{.*}} error: the lambda captures 'a' on sm_70, but not on the host
  run<<<1, 1>>>([=] __device__ { return PICK(0, a) + b; });
  // CHECK: :[[@LINE+1]]:{{.*}} error: the lambda captures 'a' on the host, but not on sm_70
  run<<<1, 1>>>([=] __device__ { return PICK(a, 0) + b; });
  // CHECK: :[[@LINE+1]]:{{.*}} error: the lambda captures 'a' before 'b' on the host, but after it on sm_70
  run<<<1, 1>>>([=] __device__ { return PICK(a + b, b + a); });
}

template <class T> void launchOne() {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: the host uses kernel 'take<short>', which is not in the code for sm_70, sm_80
  take<<<1, 1>>>(T());
}
#if !defined(__CUDA_ARCH__) || \
    (__CUDA_ARCH__ >= 900)
template void launchOne<short>();
__global__ void newest() {}
// CHECK: :[[@LINE+1]]:{{.*}} warning: the host uses kernel 'newest', which is not in the code for sm_70, sm_80
void launchNewest() { newest<<<1, 1>>>(); }
#endif

// None of the rest does any harm.
struct Half { PICK(unsigned short bits, _Float16 value); };
struct Words { PICK(char, int) storage[PICK(16, 4)]; PICK(void, Extra) *opaque; };
struct Context { int n; PICK(char name[64];, ) };
struct Params { Half h; Words w; Context *forTheHost; struct Undefined *undefined; Params *next; };
__global__ void harmless(Params p) { p.next->h = p.h; }
__device__ Context unusedByHost;
PICK(__global__ void neverLaunched() {}, )
