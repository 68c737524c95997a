// The whole device API reaches machine code, in both dialects.
// REQUIRES: opt, llc, opt-14, llc-14, ptxas
// RUN: %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | opt-22 -O1 | llc-22 -O1 -mcpu=sm_80 -o %t.ptx
// RUN: FileCheck %s --check-prefix=PTX < %t.ptx && ptxas -O0 -c -arch=sm_80 %t.ptx -o %t.o
// RUN: %gocc --llvm-version=14 --cuda-device-only --offload-arch=sm_80 -S -emit-llvm %s -o - | opt-14 -O1 | llc-14 -O1 -mcpu=sm_80 -mattr=+ptx70 -o %t.ptx
// RUN: FileCheck %s --check-prefix=PTX < %t.ptx && ptxas -O0 -c -arch=sm_80 %t.ptx -o %t.o
// RUN: %gocc --cuda-device-only --offload-arch=gfx1030 -S -emit-llvm %s -o - | opt-22 -O1 | llc-22 -O1 -mcpu=gfx1030 | FileCheck %s --check-prefix=GCN
// RUN: %gocc --llvm-version=14 --cuda-device-only --offload-arch=gfx1030 -S -emit-llvm %s -o - | opt-14 -O1 | llc-14 -O1 -mcpu=gfx1030 | FileCheck %s --check-prefix=GCN
#include "../../gpu/device_api.cu"

// PTX-DAG: ex2.approx.f32
// PTX-DAG: fma.rm.f64
// PTX-DAG: dp4a.s32.s32
// PTX-DAG: shfl.sync.bfly.b32
// PTX-DAG: redux.sync.add
// PTX-DAG: atom.sys.max.u32
// PTX-DAG: atom.sys.max.s32
// PTX-DAG: ld.global.cs.v4.u32
// PTX-DAG: ld.global.nc

// GCN-DAG: v_exp_f32
// GCN-DAG: v_perm_b32
// GCN-DAG: v_dot4
// GCN-DAG: ds_bpermute_b32
// GCN-DAG: global_atomic_inc
