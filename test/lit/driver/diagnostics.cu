// RUN: rm -f %t.ll && not %gocc --cuda-device-only --offload-arch=sm_80 -S -emit-llvm -DBREAK_HEADER %s -o %t.ll 2>&1 | FileCheck %s
// RUN: test ! -e %t.ll
// CHECK: warning: 'AGAIN' macro redefined [-Wmacro-redefined]
// CHECK: In file included from {{.*}}diagnostics.cu:[[#@LINE+4]]:
// CHECK-NEXT: In file included from {{.*}}outer.h:1:
// CHECK-NEXT: inner.h:3:14: error: use of undeclared identifier 'nowhere'
// CHECK-NEXT: 3 | int broken = nowhere;
#include "Inputs/outer.h"
#define AGAIN 1
#define AGAIN 2
#ifndef ONLY_WARN
// CHECK: diagnostics.cu:[[#@LINE+1]]:42: error: use of undeclared identifier 'missing'
__attribute__((device)) int f() { return TWICE(1); }
#endif
// CHECK: inner.h:1:25: note: expanded from macro 'TWICE'
// CHECK: 1 warning and 2 errors generated when compiling for sm_80.

// RUN: echo '--cuda-device-only -fsyntax-only %s' > %t.rsp
// RUN: not %gocc @%t.rsp -DBREAK_HEADER -ferror-limit=1 2>&1 | FileCheck %s --check-prefix=LIMIT
// LIMIT: fatal error: too many errors emitted, stopping now
// RUN: not %gocc @%t.rsp -DONLY_WARN -Werror 2>&1 | FileCheck %s --check-prefix=PROMOTED
// RUN: not %gocc @%t.rsp -DONLY_WARN -Wno-everything -Werror=macro-redefined 2>&1 | FileCheck %s --check-prefix=PROMOTED
// PROMOTED: error: 'AGAIN' macro redefined [-Werror,-Wmacro-redefined]
// RUN: %gocc @%t.rsp -DONLY_WARN -Werror -Wno-error=macro-redefined -Wunused-varable 2>&1 -Wno-error | FileCheck %s --check-prefix=KEPT
// KEPT: warning: unknown warning option '-Wunused-varable'; did you mean '-Wunused-variable'?
// KEPT: 1 warning generated
// RUN: %gocc @%t.rsp -DONLY_WARN -Werror -w 2> %t.err && test ! -s %t.err
// RUN: %gocc @%t.rsp -DONLY_WARN -Werror -Wshadow -Wno-macro-redefined 2> %t.err && test ! -s %t.err

// RUN: not %gocc @%t.rsp -fcolor-diagnostics 2>&1 | FileCheck %s --check-prefix=COLOR
// COLOR: [0;1;31merror:
// RUN: not %gocc @%t.rsp -w -fdiagnostics-format=sarif 2>&1 | FileCheck %s --check-prefix=SARIF
// SARIF: "version": "2.1.0"
// SARIF: "level": "error"
// SARIF: "uri": "file:///{{.*}}diagnostics.cu"
// SARIF: "startColumn": 42
// SARIF: "text": "expanded from macro 'TWICE'"
// SARIF-NOT: generated
