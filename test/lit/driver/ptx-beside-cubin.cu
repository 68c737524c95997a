// -arch=sm_80 asks for a cubin and for PTX, and one compilation gives both.
// REQUIRES: llc, ptxas
// RUN: %gocc --backend=llvm -arch=sm_80 -fatbin -no-compress -v %s -o k.fatbin 2>&1 | FileCheck %s
// RUN: grep -a 'entry store' k.fatbin
// CHECK: /llc
// CHECK-NOT: /llc
// CHECK: kind=elf,sm=80{{.*}}kind=ptx,sm=80
extern "C" __global__ void store(int *p) { *p = 1; }
