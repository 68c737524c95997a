// For an optimizer, the code after a for loop stands before the loop's body. Each keeps its own line.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -S -emit-llvm %s -o - -O2 -Xclang -disable-llvm-passes -gline-tables-only | FileCheck %s
// CHECK:     {{^}}for.end:
// CHECK-NEXT: ret void, !dbg [[AFTER:![0-9]+]]
// CHECK:     [[FILE:![0-9]+]] = !DIFile(filename: "{{.*}}line-after-loop.cu"
// CHECK:     !DICompileUnit({{.*}}file: [[FILE]],
// CHECK:     [[AFTER]] = !DILocation(line: [[@LINE+2]], column: 21
__device__ void clear(float *p, int n) {
  for (int i = 0; i < n; i++)
    p[i] = 0;
}
