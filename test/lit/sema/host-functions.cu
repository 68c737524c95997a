// Every function that the user wrote is checked, whichever side is being compiled.
// RUN: not %gocc --cuda-device-only --offload-arch=sm_80 -fsyntax-only %s 2>&1 | FileCheck %s
// RUN: not %gocc --cuda-host-only -fsyntax-only %s 2>&1 | FileCheck %s

// CHECK-DAG: [[@LINE+1]]:{{.*}}error: use of undeclared identifier 'first'
void plain() { first(); }
// CHECK-DAG: [[@LINE+1]]:{{.*}}error: use of undeclared identifier 'second'
static inline void unused() { second(); }
struct Class {
  // CHECK-DAG: [[@LINE+1]]:{{.*}}error: use of undeclared identifier 'third'
  void member() { third(); }
};
// CHECK-DAG: [[@LINE+1]]:{{.*}}error: member reference base type 'int'
template <class T> void instance(T x) { x.fourth; }
inline void user() { instance(1); }
// CHECK-DAG: [[@LINE+1]]:{{.*}}error: use of undeclared identifier 'fifth'
__device__ inline void on_device() { fifth(); }
