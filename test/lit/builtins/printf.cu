// RUN: %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpuinc -nogpulib -S -emit-llvm %s -o - | FileCheck %s --check-prefix=PTX
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpuinc -nogpulib -S -emit-llvm %s -o - | FileCheck %s --check-prefix=AMD
// RUN: %gocc -x hip --cuda-device-only --offload-arch=gfx90a -nogpuinc -nogpulib -S -emit-llvm --llvm-version=14 %s -o - | FileCheck %s --check-prefix=OLD
// RUN: not %gocc -x cuda --cuda-device-only --offload-arch=sm_80 -nogpuinc -nogpulib -S -emit-llvm -DWRONG %s -o %t 2>&1 | FileCheck %s --check-prefix=WRONG
#define DEVICE extern "C" __attribute__((device))
DEVICE int printf(const char *, ...);

// PTX: %printf_args = type { i32, double, i32, ptr, ptr }
// PTX-LABEL: @mixed(
// PTX: store double %conv{{.*}}, align 8
// PTX: call i32 @vprintf(ptr @.str, ptr %tmp)
// AMD-LABEL: @mixed(
// AMD: [[BEGIN:%[0-9]+]] = call i64 @__ockl_printf_begin(i64 0)
// AMD: call i64 @__ockl_printf_append_string_n(i64 [[BEGIN]], ptr {{.*}}@.str{{.*}}, i64 18, i32 0)
// AMD: call i64 @__ockl_printf_append_args(i64 %{{[0-9]+}}, i32 1, i64 %{{[0-9]+}}, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i32 0)
// AMD: bitcast double %conv{{.*}} to i64
// AMD: @__ockl_printf_append_args(
// AMD: @__ockl_printf_append_args({{.*}}, i64 4, i64 0
// AMD: strlen.while:
// AMD: @__ockl_printf_append_string_n({{.*}}, i32 0)
// AMD: ptrtoint
// AMD: @__ockl_printf_append_args({{.*}}, i32 1)
// OLD: declare i64 @__ockl_printf_append_string_n(i64, i8*, i64, i32)
DEVICE int mixed(char c, float f, const char *s) { return printf("%c%% %f %*s %p %n", c, f, 4, s, s); }

// PTX-LABEL: @plain(
// PTX: call i32 @vprintf(ptr @.str{{.*}}, ptr null)
// AMD-LABEL: @plain(
// AMD: @__ockl_printf_append_string_n({{.*}}, i64 3, i32 1)
DEVICE void plain() { __builtin_printf("hi"); }

// PTX-NOT: @printf
// AMD-NOT: @printf

#ifdef WRONG
struct Pair { int a, b; };
// WRONG: printf.cu:[[@LINE+1]]:{{.*}} error: device printf cannot take an argument of type 'Pair'
DEVICE void wrong(Pair p) { printf("%d", p); }
#endif
