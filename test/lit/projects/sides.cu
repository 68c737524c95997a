// As with nvcc, the declarations of a function add up their sides.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - 2> %t.err | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARNING < %t.err
// RUN: not %gocc --cuda-device-only --offload-arch=sm_80 -w -DNEVER -S -emit-llvm %s -o - 2>&1 | FileCheck %s --check-prefix=NEVER

int laterBoth(int);
int laterDevice(int);
__host__ __device__ int laterPlain(int);
template <class T> T generic(T);
int never(int);
struct Plain {
  __device__ int marked();
  int unmarked();
};
template <class T> struct Box {
  __device__ T marked();
  T unmarked();
  template <class U> __device__ U member();
};
struct Zeroed {
  int x = 0;
};

extern "C" __global__ void calls(int *p) {
  // WARNING: sides.cu:[[@LINE+1]]:{{.*}} warning: the constructor of 'tile' is not run
  __shared__ Zeroed tile[4];
  Box<int> box;
  *p = laterBoth(1) + laterDevice(2) + laterPlain(3) + generic(4) + Plain().marked() + Plain().unmarked() + box.marked() +
       box.unmarked() + box.member<int>() + tile[1].x;
#ifdef NEVER
  // NEVER: sides.cu:[[@LINE+3]]:{{.*}} error: no matching function for call to 'never'
  // NEVER: call to __host__ function from __global__ function
  // NEVER: 1 error
  never(5);
#endif
}

// CHECK-DAG: define{{.*}} @_Z9laterBothi(
__host__ __device__ int laterBoth(int x) { return x; }
// CHECK-DAG: define{{.*}} @_Z11laterDevicei(
__device__ int laterDevice(int x) { return x + threadIdx.x; }
// CHECK-DAG: define{{.*}} @_Z10laterPlaini(
int laterPlain(int x) { return x; }
// CHECK-DAG: define{{.*}} @_Z7genericIiET_S0_(
template <class T> __device__ T generic(T x) { return x; }
// CHECK-DAG: define{{.*}} @_ZN5Plain6markedEv(
int Plain::marked() { return threadIdx.x; }
// CHECK-DAG: define{{.*}} @_ZN5Plain8unmarkedEv(
__device__ int Plain::unmarked() { return 1; }
// CHECK-DAG: define{{.*}} @_ZN3BoxIiE6markedEv(
template <class T> T Box<T>::marked() { return 1; }
// CHECK-DAG: define{{.*}} @_ZN3BoxIiE8unmarkedEv(
template <class T> __host__ __device__ T Box<T>::unmarked() { return 1; }
// CHECK-DAG: define{{.*}} @_ZN3BoxIiE6memberIiEET_v(
template <class T> template <class U> U Box<T>::member() { return 1; }
int never(int x) { return x; }

#ifdef __CUDA_ARCH__
__device__ int rotate(int x) { return __funnelshift_l(x, x, 1); }
#else
int rotate(int x) { return x << 1 | unsigned(x) >> 31; }
#endif
template <int N> __global__ void launched(int) {}
// WARNING: sides.cu:[[@LINE+2]]:{{.*}} warning: call to __device__ function 'rotate' from host code
// CHECK-DAG: define{{.*}} @_Z8launchedILi1EEvi(
void host() { launched<1><<<1, 1>>>(rotate(1)); }
