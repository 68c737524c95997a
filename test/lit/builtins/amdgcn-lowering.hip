// REQUIRES: llc, llc-14
// DEFINE: %{hip} = %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpuinc -nogpulib -S -emit-llvm %s
// RUN: %{hip} -o %t.ll && FileCheck %s --check-prefixes=CHECK,NEW < %t.ll && llc -mcpu=gfx90a %t.ll -o /dev/null
// RUN: %{hip} --llvm-version=14 -o %t.ll && FileCheck %s --check-prefixes=CHECK,OLD < %t.ll && llc-14 -mcpu=gfx90a %t.ll -o /dev/null

// The builtins of AMD's that are more than one intrinsic, or that LLVM 14 spells differently.

#define DEVICE extern "C" __attribute__((device))

// CHECK-LABEL: @fences(
DEVICE void fences() {
  // CHECK: fence seq_cst{{$}}
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
  // CHECK: fence syncscope("agent-one-as") acquire{{$}}
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent-one-as");
  // NEW: fence syncscope("workgroup") release, !mmra [[LOCAL:![0-9]+]]
  // OLD: fence syncscope("workgroup") release{{$}}
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup", "local");
  // NEW: fence syncscope("cluster") acq_rel, !mmra [[BOTH:![0-9]+]]
  // OLD: fence syncscope("agent") acq_rel{{$}}
  __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "cluster", "local", "global", "local");
}

// CHECK-LABEL: @wrapping(
DEVICE void wrapping(unsigned *p, volatile unsigned long *q) {
  // NEW: atomicrmw uinc_wrap ptr {{.*}}, i32 7 syncscope("agent") seq_cst, align 4, !amdgpu.no.fine.grained.memory !{{[0-9]+$}}
  // OLD: fence syncscope("agent") seq_cst
  // OLD-NEXT: @llvm.amdgcn.atomic.inc.i32.p0i32({{.*}}, i32 7, i32 0, i32 0, i1 false)
  // OLD-NEXT: fence syncscope("agent") acquire
  __builtin_amdgcn_atomic_inc32(p, 7, __ATOMIC_SEQ_CST, "agent");
  // NEW: atomicrmw volatile udec_wrap ptr {{.*}}, i64 7 monotonic
  // OLD-NOT: fence
  // OLD: @llvm.amdgcn.atomic.dec.i64.p0i64({{.*}}, i1 true)
  __builtin_amdgcn_atomic_dec64(q, 7, __ATOMIC_RELAXED, "");
}

// CHECK-LABEL: @lanes(
DEVICE void lanes(unsigned *o, float f, double d, short s, bool *flag) {
  // NEW: @llvm.amdgcn.ballot.i32(i1 true)
  // OLD: @llvm.amdgcn.ballot.i64(i1 true)
  // OLD-NEXT: trunc i64
  o[0] = __builtin_amdgcn_read_exec_lo();
  // CHECK: [[MASK:%.*]] = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  // CHECK-NEXT: lshr i64 [[MASK]], 32
  o[1] = __builtin_amdgcn_read_exec_hi();
  // NEW: @llvm.amdgcn.readlane.i32(
  // OLD: @llvm.amdgcn.readlane(
  o[2] = __builtin_amdgcn_readlane(s, 1);
  // CHECK: [[BITS:%.*]] = bitcast float {{.*}} to i32
  // CHECK-NEXT: @llvm.amdgcn.update.dpp.i32(i32 poison, i32 [[BITS]], i32 273, i32 15, i32 3, i1 true)
  o[3] = __builtin_amdgcn_mov_dpp(f, 0x111, 15, 3, true);
  // CHECK: @llvm.amdgcn.update.dpp.i64(i64 %{{.*}}, i64 %{{.*}}, i32 1, i32 15, i32 15, i1 false)
  // CHECK-NEXT: bitcast i64 {{.*}} to double
  o[4] = __builtin_amdgcn_update_dpp(d, d + 1, 1, 15, 15, false);
  // CHECK: zext i16
  // CHECK-NEXT: @llvm.amdgcn.update.dpp.i32(
  // CHECK-NEXT: trunc i32 {{.*}} to i16
  o[5] = __builtin_amdgcn_mov_dpp(s, 1, 15, 15, false);
  // CHECK: [[PAIR:%.*]] = call { float, i1 } @llvm.amdgcn.div.scale.f32(
  // CHECK: extractvalue { float, i1 } [[PAIR]], 1
  // CHECK: store i8
  o[6] = __builtin_amdgcn_div_scalef(f, f, true, flag);
  // NEW: @llvm.ldexp.f32.i32(
  // OLD: @llvm.amdgcn.ldexp.f32(
  o[7] = __builtin_amdgcn_ldexpf(f, 3);
  // NEW: @llvm.amdgcn.implicitarg.ptr()
  // NEW-NEXT: getelementptr {{.*}} 14
  // OLD: @llvm.amdgcn.dispatch.ptr()
  // OLD-NEXT: getelementptr {{.*}} 6
  o[8] = __builtin_amdgcn_workgroup_size_y();
}

// NEW-DAG: [[LOCAL]] = !{!"amdgpu-synchronize-as", !"local"}
// NEW-DAG: [[BOTH]] = !{!{{[0-9]+}}, [[LOCAL]]}
