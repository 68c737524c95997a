// REQUIRES: llc, llc-14
// DEFINE: %{cuda} = %gocc -x cuda --cuda-device-only -nogpuinc -nogpulib -S -emit-llvm %s -o -
// RUN: %{cuda} --offload-arch=sm_80 | llc -mcpu=sm_80 | FileCheck %s --check-prefixes=CHECK,NEW
// RUN: %{cuda} --offload-arch=sm_52 | llc -mcpu=sm_52 | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: %{cuda} --offload-arch=sm_80 --llvm-version=14 | llc-14 -mcpu=sm_80 | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: %{cuda} --offload-arch=sm_90 --cuda-feature=+ptx83 -DWIDE | llc -mcpu=sm_90 -mattr=+ptx83 | FileCheck %s --check-prefix=WIDE

// The order of an atomic reaches the PTX, also where the back end would drop it or fail on it.

#define DEVICE extern "C" __attribute__((device))

// CHECK-LABEL: .func relaxed(
// CHECK-NOT: {{fence|membar}}
// CHECK: atom.add.u32
// CHECK-NOT: {{fence|membar}}
DEVICE void relaxed(int *p) { __atomic_fetch_add(p, 1, __ATOMIC_RELAXED); }

// CHECK-LABEL: .func ordered(
// NEW: fence.sc.gpu;
// OLD: membar.gl;
// CHECK-NEXT: atom.add.u32
// NEW-NEXT: fence.acq_rel.gpu;
// OLD-NEXT: membar.gl;
DEVICE void ordered(int *p) { __scoped_atomic_fetch_add(p, 1, __ATOMIC_SEQ_CST, __MEMORY_SCOPE_DEVICE); }

// CHECK-LABEL: .func handoff(
// NEW: ld.acquire.cta
// NEW: st.release.sys
// OLD: ld.volatile
// OLD-NEXT: membar.cta;
// OLD: membar.sys;
// OLD-NEXT: st.volatile
DEVICE void handoff(int *p) { __atomic_store_n(p, __scoped_atomic_load_n(p, __ATOMIC_ACQUIRE, __MEMORY_SCOPE_WVFRNT), __ATOMIC_RELEASE); }

// A cluster is the device where there are none, and a fence for one thread is no instruction.
// CHECK-LABEL: .func fences(
// NEW: fence.acq_rel.gpu;
// OLD: membar.gl;
// CHECK-NOT: {{fence\.|membar}}
// CHECK: ret;
DEVICE void fences() {
  __scoped_atomic_thread_fence(__ATOMIC_ACQ_REL, __MEMORY_SCOPE_CLUSTR);
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
}

#ifdef WIDE
// WIDE: atom.relaxed.sys.cas.b128
DEVICE bool wide(__int128 *p, __int128 *expected) { return __atomic_compare_exchange_n(p, expected, 1, false, 0, 0); }
#endif
