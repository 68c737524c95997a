// RUN: %gocc -S -emit-llvm %s -o - | FileCheck %s
// RUN: not %gocc -S -emit-llvm -DREADS %s -o - 2>&1 | FileCheck %s --check-prefix=READS

// CHECK-LABEL: define {{.*}}@patch(
// CHECK: call ptr @llvm.stacksave
// CHECK: call void @llvm.clear_cache(
// CHECK: call void @llvm.stackrestore
extern "C" void patch(char *code) {
  void *top = __builtin_stack_save();
  __builtin___clear_cache(code, code + 8);
  __builtin_stack_restore(top);
}

// CHECK-LABEL: define {{.*}}@ignoresRest(
// CHECK: call {{.*}}i32 (i32, ...)
extern "C" int ignoresRest() {
  int (*first)(int, ...) = [](auto n, ...) { return n; };
  return first(1, 2.0);
}

#ifdef READS
// READS: error: a pointer to a lambda that uses 'va_start' is not supported
void (*reads)(int, ...) = [](int n, ...) {
  __builtin_va_list rest;
  __builtin_va_start(rest, n);
};
#endif
