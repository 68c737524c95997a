// RUN: %gocc -fvisibility=hidden -O1 -Xclang -disable-llvm-passes -S -emit-llvm %s -o out.ll -Werror
// RUN: FileCheck %s < out.ll

// Pragmas, namespaces and classes hand attributes to the declarations within them.

// CHECK-DAG: @shown = dso_local global
// CHECK-DAG: @unshown = hidden global
#pragma GCC visibility push(default)
int shown;
// CHECK-DAG: define dso_local {{.*}}@_ZN4Open6methodEv(
// CHECK-DAG: @_ZTV4Open = weak_odr dso_local
struct Open { virtual int method(); };
// CHECK-DAG: define protected void @_ZN5inner1fEv(
namespace inner __attribute__((visibility("protected"))) { void f() {} }
// CHECK-DAG: define dso_local void @_ZN5inner1gEv(
namespace inner { void g() {} }
// CHECK-DAG: define hidden void @_Z8explicitv(
__attribute__((visibility("hidden"))) void explicit_() asm("_Z8explicitv");
void explicit_() {}
#pragma GCC visibility pop
int unshown;
int Open::method() { return 0; }

// CHECK-DAG: define internal {{.*}}@_ZN7Private1fEv(
struct __attribute__((internal_linkage)) Private { static void f(); };
void Private::f() {}
void use() { Private::f(); }

// CHECK-DAG: @undeclared = weak {{.*}}alias {{.*}}@target
extern "C" void target() {}
#pragma weak undeclared = target

// CHECK-DAG: define {{.*}}@_Z6placedv() {{.*}}section "special"
// CHECK-DAG: @variable = hidden global i32 0, align
#pragma clang attribute mine.push([[gnu::section("special")]], apply_to = any(function, enum))
void placed() {}
int variable;
#pragma clang attribute mine.pop

// CHECK-DAG: define {{.*}}@_Z4slowv() #[[SLOW:[0-9]+]]
#pragma clang optimize off
void slow() {}
#pragma clang optimize on

// CHECK-DAG: define {{.*}}@_Z4widei({{.*}} #[[WIDE:[0-9]+]]
// CHECK-DAG: add i32 %{{.*}}, 123
// CHECK-DAG: add nsw i32 %{{.*}}, 456
#pragma GCC push_options
#pragma GCC target("avx2,tune=skylake")
#pragma GCC optimize("O3", "wrapv", "no-tree-loop-distribute-patterns")
int wide(int x) { return x + 123; }
#pragma GCC pop_options
int narrow(int x) { return x + 456; }

// CHECK-DAG: @fast = hidden thread_local(localexec) global
__declspec(thread) int fast __attribute__((tls_model("local-exec")));
// CHECK-DAG: @llvm.used = {{.*}}@_ZL8retained
__attribute__((used, retain)) static int retained;
__declspec(align(32)) struct Aligned { int i; };
static_assert(alignof(Aligned) == 32);

// CHECK-DAG: define weak {{.*}}@_Z8trailingv(
auto trailing() -> int __attribute__((weak));
auto trailing() -> int { return 0; }

// CHECK-DAG: notail call void @_Z6callerv(
[[clang::not_tail_called]] void caller();
[[gnu::error("gone")]] void gone();
void calls() { caller(), gone(); }

// CHECK-DAG: attributes #[[SLOW]] = {{.*}} optnone
// CHECK-DAG: attributes #[[WIDE]] = {{.*}}"no-builtins"{{.*}}+avx2
// CHECK-DAG: attributes {{.*}}"dontcall-error"="gone"
