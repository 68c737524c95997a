// DEFINE: %{ir} = %gocc -S -emit-llvm %s -o -
// RUN: %{ir} -ffast-math -fno-finite-math-only -fcommon -fcf-protection -fno-delete-null-pointer-checks | FileCheck %s
// RUN: %{ir} -freciprocal-math -fno-strict-overflow | FileCheck %s --check-prefix=PART
// RUN: %{ir} -frounding-math | FileCheck %s --check-prefix=ROUNDS
// RUN: %gocc -fsyntax-only -Werror %s -g -O2 -fstack-protector-strong -Wformat -Werror=format-security -Wdate-time \
// RUN:   -D_FORTIFY_SOURCE=2 -march=nocona -mtune=haswell -ftree-vectorize -fPIC -fno-plt -pipe -fmessage-length=0 \
// RUN:   -flto=auto -ffat-lto-objects -Wp,-D_GLIBCXX_ASSERTIONS -Wa,--noexecstack -m64 -mno-omit-leaf-frame-pointer
// RUN: not %{ir} -Wa,-mintel-syntax -ftrapv -m32 --coverage 2>&1 | FileCheck %s --check-prefix=REFUSED

// REFUSED: '-Wa,-mintel-syntax': gocc runs no assembler
// REFUSED: '-ftrapv': gocc does not support it
// REFUSED: '-m32': gocc's host code is for the 64-bit
// REFUSED: '--coverage': gocc does not instrument

// CHECK: @shared = weak
int shared;

// CHECK: fdiv reassoc nsz arcp {{(contract )?}}afn float
// PART: fdiv arcp float
// ROUNDS: constrained.fdiv
float ratio(float a, float b) { return a / b; }

// PART: add i32
int next(int x) { return x + 1; }

// CHECK: null_pointer_is_valid
// CHECK: "cf-protection-branch"
// CHECK: "cf-protection-return"
