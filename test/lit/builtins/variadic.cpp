// RUN: %gocc -cc1 -triple nvptx64-nvidia-cuda -target-cpu sm_80 -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,PTX
// RUN: %gocc -cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx90a -emit-llvm %s -o - | FileCheck %s --check-prefixes=CHECK,AMD
struct Pair { int a; double b; };

// CHECK-LABEL: @sum(i32 %n, ...)
// CHECK: call void @llvm.va_start.p0(ptr %list
// CHECK: call void @llvm.va_copy.p0(ptr %again{{.*}}, ptr %list
// PTX: getelementptr inbounds i8, ptr %{{.*}}, i64 7
// PTX: call ptr @llvm.ptrmask.p0.i64(ptr %{{.*}}, i64 -8)
// AMD-NOT: ptrmask
// CHECK: getelementptr inbounds i8, ptr %{{.*}}, i64 8
// PTX: load double, ptr %{{.*}}, align 8
// AMD: load double, ptr %{{.*}}, align 4
// CHECK: getelementptr inbounds i8, ptr %{{.*}}, i64 16
// CHECK: call void @llvm.memcpy{{.*}}, i64 16, i1 false)
// CHECK: call void @llvm.va_end.p0(
extern "C" double sum(int n, ...) {
  __builtin_va_list list, again;
  __builtin_va_start(list, n);
  __builtin_va_copy(again, list);
  double d = __builtin_va_arg(list, double);
  Pair p = __builtin_va_arg(list, Pair);
  __builtin_va_end(list);
  return d + p.b;
}

// CHECK-LABEL: @format(
// CHECK: call i32 (ptr, i64, ptr, ...) @snprintf(ptr %{{.*}}, i64 8, ptr {{.*}}, double
// CHECK: call i32 @vsnprintf(
extern "C" void format(char *s, float f, __builtin_va_list list) {
  __builtin_snprintf(s, 8, "%f", f);
  __builtin_vsnprintf(s, 8, "%f", list);
}

// CHECK-LABEL: @allocate(
// CHECK: call {{.*}}ptr @_Znwm(i64 {{.*}}8)
// CHECK: call void @_ZdlPv(
extern "C" void allocate() { __builtin_operator_delete(__builtin_operator_new(8)); }

static_assert(__builtin_types_compatible_p(const int, int) && !__builtin_types_compatible_p(long, int), "");
