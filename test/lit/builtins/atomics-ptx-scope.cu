// A read-modify-write keeps its scope in PTX, though LLVM's back end drops that of atomicrmw.
// RUN: %gocc --cuda-path=%cuda_path -arch=sm_80 -ptx %s -o - | FileCheck %s
// RUN: %gocc --cuda-path=%cuda_path -arch=sm_80 -cubin %s -o %t.cubin
// RUN: %gocc --cuda-path=%cuda_path -arch=sm_80 -ptx --backend=llvm %s -o - | FileCheck %s
// RUN: %gocc --cuda-path=%cuda_path -arch=sm_80 -cubin --backend=llvm %s -o %t.cubin
// REQUIRES: opt, llc, ptxas

// CHECK: atom.sys{{(.global)?}}.add.u32
// CHECK: atom.sys{{(.global)?}}.max.u64
// CHECK: atom.sys{{(.global)?}}.add.f32
// CHECK: fence.sc.sys
// CHECK: atom{{(.acquire)?}}.sys{{(.global)?}}.exch.b32
// CHECK: atom{{.*}}.sys{{.*}}.cas
// CHECK: atom.cta{{(.global)?}}.add.u32
// CHECK: atom.global.add.u32
extern "C" __global__ void scopes(int *i, unsigned long *u, float *f, char *c) {
  __atomic_fetch_sub(i, 1, __ATOMIC_RELAXED);
  __atomic_fetch_max(u, 7, __ATOMIC_RELAXED);
  __atomic_fetch_add(f, 1.0f, __ATOMIC_RELAXED);
  i[1] = __atomic_exchange_n(i, 5, __ATOMIC_SEQ_CST);
  __atomic_fetch_or(c, 1, __ATOMIC_RELAXED);
  atomicAdd_block(i, 2);
  atomicAdd(i, 3);
}
