// RUN: echo '--cuda-device-only -E -P "-DWORDS=two words" -DONE -DGONE -UGONE -D "F(x)=x+1"' > %t.rsp
// RUN: %gocc @%t.rsp -I %S/Inputs -include %S/Inputs/inner.h -x cuda - < %s | FileCheck %s
// CHECK: values two words 1 GONE 2+1 ((3) + missing) "<stdin>"
#include <outer.h>
values WORDS ONE GONE F(2) TWICE(3) __FILE__

// RUN: %gocc @%t.rsp -isystem%S/Inputs -O2 -ffast-math -fgpu-rdc -Xcompiler -fPIC,-DONE_MORE=7 %s | FileCheck %s --check-prefix=MODES
// MODES: modes 1 __NO_INLINE__ 1 1 1 7
modes __OPTIMIZE__ __NO_INLINE__ __FAST_MATH__ __FINITE_MATH_ONLY__ __CLANG_RDC__ ONE_MORE

// RUN: env SOURCE_DATE_EPOCH=86400 CPATH=%S/Inputs %gocc @%t.rsp --offload-arch=sm_80,gfx90a %s | FileCheck %s --check-prefix=BOTH
// BOTH: target 800 __gfx90a__ "Jan  2 1970"
// BOTH: target 600 1
target __CUDA_ARCH__ __gfx90a__ __DATE__

// RUN: %gocc @%t.rsp -I%S/Inputs %s -o %t.i -MD -MP -MT first -MQ 'a b' -MF %t.d && FileCheck %s --check-prefix=RULE < %t.d
// RULE: first a\ b: {{.*}}preprocessor.cu \
// RULE-NEXT: Inputs/outer.h \
// RULE-NEXT: Inputs/inner.h{{$}}
// RULE-NEXT: Inputs/outer.h:
// RULE-NEXT: Inputs/inner.h:
// RUN: %gocc --cuda-device-only -isystem %S/Inputs -MM %s | FileCheck %s --check-prefix=OWN
// OWN: preprocessor.o: {{.*}}preprocessor.cu{{$}}
