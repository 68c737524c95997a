// On AMD's GPUs a __managed__ variable is reached through a pointer that the runtime sets.
// REQUIRES: opt, opt-14
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a -S -emit-llvm %s -o - | opt -passes=verify -S | FileCheck %s
// RUN: %gocc --cuda-device-only --offload-arch=gfx90a --llvm-version=14 -S -emit-llvm %s -o - | opt-14 -verify -disable-output

// CHECK: @count.managed = protected addrspace(1) externally_initialized global i32 3
// CHECK: @count = protected addrspace(1) externally_initialized global ptr addrspace(1) null
__managed__ int count = 3;

// CHECK: [[HOME:%.*]] = load ptr addrspace(1), ptr addrspace(1) @count,
// CHECK: [[FLAT:%.*]] = addrspacecast ptr addrspace(1) [[HOME]] to ptr
// CHECK: store i32 4, ptr [[FLAT]]
__global__ void set() { count = 4; }
