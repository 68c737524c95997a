// RUN: echo '--target=nvptx64-nvidia-cuda -march=sm_80 -S -emit-llvm -O2 -Xclang -disable-llvm-passes %s -o -' > %t.rsp
// RUN: %gocc @%t.rsp -fstrict-aliasing | FileCheck %s
// RUN: %gocc @%t.rsp -ffp-contract=fast | FileCheck %s --implicit-check-not=tbaa --check-prefix=FAST
// RUN: %gocc @%t.rsp -ffp-contract=off -fwrapv -fno-strict-aliasing | FileCheck %s --implicit-check-not=tbaa --check-prefix=PLAIN
// RUN: %gocc @%t.rsp -gline-tables-only -fdebug-compilation-dir=/elsewhere | FileCheck %s --check-prefix=LINES
// RUN: not %gocc @%t.rsp -nostdinc 2>&1 | FileCheck %s --check-prefix=BARE
// CHECK: llvm.fmuladd
// CHECK: !tbaa
// CHECK: add nsw i32
// FAST: fmul contract float
// PLAIN: fmul float
// PLAIN: add i32
// LINES: directory: "/elsewhere"
// BARE: 'stddef.h' file not found
#include <stddef.h>
float fused(float a, float b, float c) { return a * b + c; }
int next(int *p) { return *p + 1; }
