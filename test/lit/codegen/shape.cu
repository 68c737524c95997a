// Unoptimized IR has Clang's shape and names.
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,NV --implicit-check-not='!tbaa' --implicit-check-not=lifetime --implicit-check-not=optnone
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpulib -w -S -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,AMD
// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpulib -w -S -emit-llvm %s -o - --llvm-version=14 | FileCheck %s --check-prefix=OLD --implicit-check-not=noundef
struct Counter { int n; unsigned low : 3, high : 5; __device__ int add(int by); };
// CHECK-LABEL: @_ZN7Counter3addEi(ptr {{.*}}%this, i32 %by)
// NV:        %this.addr = alloca ptr, align 8
// NV:        %by.addr = alloca i32, align 4
// NV:        %this1 = load ptr, ptr %this.addr
// NV:        store i32 %by, ptr %by.addr, align 4
// AMD:       %by.addr = alloca i32, align 4, addrspace(5)
// AMD:       %by.addr.ascast = addrspacecast ptr addrspace(5) %by.addr to ptr
// AMD:       store i32 %by, ptr %by.addr.ascast, align 4
// CHECK:     br i1 %cmp, label %if.then, label %if.end
// CHECK:     store i32 0, ptr %retval
// CHECK:     %n = getelementptr inbounds nuw %struct.Counter, ptr %this1, i32 0, i32 0
// CHECK:     %add = add nsw i32
// The neighbours of a bit-field may be undefined, so they are read once and masked.
// CHECK:     %bf.clear = and i8 %bf.load, 7
// CHECK:     %bf.set = or i8 %bf.clear,
// CHECK:     {{^}}return:
// OLD:       @_ZN7Counter3addEi(%struct.Counter* %this, i32 %by)
// OLD:       store i32 %by, i32* %by.addr, align 4
__device__ int Counter::add(int by) {
  if (by < 0) return 0;
  n += by;
  high = by;
  return n;
}
// CHECK-LABEL: @_Z5loopsPfj(
// CHECK: %arrayidx = getelementptr inbounds nuw float, ptr
// CHECK: br label %for.cond, !llvm.loop [[ALL:![0-9]+]]
// CHECK: br label %while.cond, !llvm.loop [[FOUR:![0-9]+]]
// CHECK: label %do.end, !llvm.loop [[NEVER:![0-9]+]]
__device__ void loops(float *p, unsigned n) {
#pragma unroll
  for (unsigned i = 0; i < 8; i++) p[i] = 0;
#pragma unroll 4
  while (n--) *p++ = 1;
#pragma unroll 1
  do ++*p; while (*p < 5);
}
// CHECK:     attributes #0 = { convergent noinline nounwind
// AMD-DAG:   [[ENDS:![0-9]+]] = !{!"llvm.loop.mustprogress"}
// CHECK-DAG: [[ENABLE:![0-9]+]] = !{!"llvm.loop.unroll.enable"}
// CHECK-DAG: [[COUNT:![0-9]+]] = !{!"llvm.loop.unroll.count", i32 4}
// CHECK-DAG: [[DISABLE:![0-9]+]] = !{!"llvm.loop.unroll.disable"}
// AMD-DAG:   [[ALL]] = distinct !{[[ALL]], [[ENDS]], [[ENABLE]]}
// AMD-DAG:   [[FOUR]] = distinct !{[[FOUR]], [[ENDS]], [[COUNT]]}
// AMD-DAG:   [[NEVER]] = distinct !{[[NEVER]], [[ENDS]], [[DISABLE]]}
// NV-DAG:    [[ALL]] = distinct !{[[ALL]], [[ENABLE]]}
// NV-DAG:    [[FOUR]] = distinct !{[[FOUR]], [[COUNT]]}
// NV-DAG:    [[NEVER]] = distinct !{[[NEVER]], [[DISABLE]]}
