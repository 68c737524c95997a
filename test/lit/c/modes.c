/* DEFINE: %{c} = %gocc --target=nvptx64-nvidia-cuda -march=sm_80 -ffreestanding -nogpulib -S -emit-llvm -o -
   RUN: %{c} -ansi -DC89 %s | FileCheck %s --check-prefixes=CHECK,C89
   RUN: %{c} -std=gnu89 %s | FileCheck %s
   RUN: %{c} -std=c99 -DC99 %s | FileCheck %s --check-prefixes=CHECK,C99
   RUN: %{c} -std=c17 -DC99 %s | FileCheck %s --check-prefixes=CHECK,C99
*/

#ifdef C89
/* C89: define {{.*}}i32 @implicit(i32 {{.*}}, double {{.*}})
*/
implicit(inline, restrict) float restrict; { register asm = inline; return asm + restrict; }
#endif

#ifdef C99
/* An inline definition is emitted only where a declaration says extern.
   C99-NOT: define {{(dso_local )?}}i32 @only_inline(
   C99: define {{(dso_local )?}}i32 @external(
*/
inline int only_inline(void) { return 1; }
inline int external(int *restrict p) { return *p; }
extern int external(int *p);
int row_sum(int n, const int row[static n + 1], int other[*]);
int row_sum(int n, const int row[const n], int *other) { return row[n] + *other; }
#endif

/* CHECK: define {{.*}}ptx_kernel void @first(
   CHECK: define {{.*}}ptx_kernel void @second(
*/
__attribute__((nvptx_kernel)) void first(void) {}
[[clang::device_kernel]] void second(int *p) {
#pragma STDC FP_CONTRACT OFF
end:
}
