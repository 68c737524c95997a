// RUN: not %gocc -cc1 -triple nvptx64-nvidia-cuda -fsyntax-only %s 2>&1 | FileCheck %s
constexpr char unterminated[2] = {'a', 'b'};
constexpr int overlapping(int size) { int a[3] = {}; __builtin_memcpy(a, a + 1, size); return 0; }

// CHECK: this call of __builtin_clz is not allowed
constexpr int a = __builtin_clz(0);
// CHECK: this call of __builtin_abs is not allowed
constexpr int b = __builtin_abs(-2147483647 - 1);
// CHECK: access outside the bounds of an object
constexpr auto c = __builtin_strlen(unterminated);
// CHECK: copies from overlaps
constexpr int d = overlapping(8);
// CHECK: this call of __builtin_sqrt is not allowed
constexpr double e = __builtin_sqrt(2);
