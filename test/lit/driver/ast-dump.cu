// RUN: env PATH= %gocc --cuda-device-only -Xclang -ast-dump %s | FileCheck %s --check-prefixes=CHECK,DEVICE
// RUN: %gocc -cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -ast-dump %s | FileCheck %s --check-prefixes=CHECK,DEVICE
// RUN: %gocc --cuda-host-only -fsyntax-only -Xclang -ast-dump %s | FileCheck %s --check-prefixes=CHECK,HOST
// CHECK: Unit
// DEVICE: Var <{{.*}}> onDevice 'int'
// HOST: Var <{{.*}}> onHost 'int'
#ifdef __CUDA_ARCH__
__attribute__((device)) int onDevice;
#else
int onHost;
#endif

// CHECK: Func <{{.*}}[[#@LINE+4]]:30> scale 'void (float *, int)' __global__
// CHECK-NEXT: param: Var <col:43> x 'float *'
// DEVICE: Assign <col:58> 'float' lvalue '*='
// DEVICE: Cast <col:61> 'float'
__attribute__((global)) void scale(float *x, int n) { *x *= n; }

// Every side is shown, the host's last. The dump takes the place of the code, so no tool is needed.
// RUN: env PATH= %gocc -c --offload-arch=sm_80,sm_90 -Xclang -ast-dump %s -o %t && FileCheck %s --check-prefix=ALL < %t
// ALL: onDevice
// ALL: onDevice
// ALL: onHost

// After an error there is no tree.
// RUN: not %gocc --cuda-device-only -Xclang -ast-dump -DBROKEN %s 2>&1 | FileCheck %s --check-prefix=BROKEN
// BROKEN: error: use of undeclared identifier 'missing'
// BROKEN-NOT: Func <
#ifdef BROKEN
int broken = missing;
#endif

// RUN: not %gocc -ast-dump %s 2>&1 | FileCheck %s --check-prefix=DRIVER
// DRIVER: unknown argument '-ast-dump'; did you mean '-Xclang -ast-dump'?
