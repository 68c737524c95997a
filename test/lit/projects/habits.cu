// What nvcc takes and Clang refuses.
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -nogpulib -S -emit-llvm %s -o - | FileCheck %s
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -nogpulib -S -emit-llvm -default-device -DNVRTC %s -o - | FileCheck %s --check-prefix=NVRTC

struct Empty {
  __device__ Empty() {}
  int x;
};

// CHECK-DAG: @_ZZ6habitsIiEvPT_E4tile = {{.*}}addrspace(3) global
// CHECK-DAG: define{{.*}} @_Z14__float_as_intf(
__device__ int __float_as_int(float x) { return x; }

// CHECK-DAG: ld.global.cs
// CHECK-DAG: st.global.cg
template <class T> __global__ void habits(T *p) {
  __shared__ Empty tile[4];
  __stcs(p + 1, __ldcs(p));
  __stcg(p, tile[1].x + __float_as_int(1));
}

#ifdef NVRTC
// NVRTC: define{{.*}} @_Z8unmarkedv(
int unmarked() { return threadIdx.x; }
#else
void run(int *p, float x) {
  assert(isfinite(x) && clock() > 0);
  habits << <min(1, 2), max(3u, 4) >> > (p);
}
#endif
