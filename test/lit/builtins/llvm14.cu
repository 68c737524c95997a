// REQUIRES: llc-14
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpuinc -nogpulib --llvm-version=14 -S -emit-llvm %s -o %t.ll
// RUN: llc-14 -mcpu=sm_80 %t.ll -o - | FileCheck %s
// RUN: not %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpuinc -nogpulib --llvm-version=14 -S -emit-llvm -DNEWER %s -o %t 2>&1 | FileCheck %s --check-prefix=NEWER
#define DEVICE extern "C" __attribute__((device))

// CHECK-LABEL: memory(
// CHECK-DAG: bar.sync %r
// CHECK-DAG: ld.global.nc
// CHECK-DAG: atom.inc.u32
// CHECK-DAG: atom.cta.max.u32
// CHECK-DAG: match.any.sync.b64
// CHECK-DAG: bar.red.popc
DEVICE unsigned memory(unsigned *p, unsigned char *bytes) {
  __nvvm_bar_sync(*p);
  __nvvm_memset(bytes, 1, 4, 1);
  __nvvm_memcpy(bytes + 4, bytes, 4, 1);
  return __nvvm_ldg_ui(p) + __nvvm_atom_inc_gen_ui(p, 9) + __nvvm_atom_cta_max_gen_ui(p, 9) + __nvvm_match_any_sync_i64(-1, *p) + __nvvm_bar0_popc(*p);
}

// CHECK-LABEL: library(
// CHECK: tanf
// CHECK: frexp
DEVICE double library(float x, int *e) { return __builtin_frexp(__builtin_tanf(x), e); }

// CHECK-LABEL: product(
// CHECK-NOT: call
// CHECK: ret;
DEVICE bool product(long a, unsigned long b, long *r) { return __builtin_mul_overflow(a, b, r); }

#ifdef NEWER
// NEWER: error: '__nvvm_activemask' is not available in LLVM 14
DEVICE unsigned newer() { return __nvvm_activemask(); }
#endif
