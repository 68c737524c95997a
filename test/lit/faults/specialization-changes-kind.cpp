// RUN: %gocc run %s | FileCheck --match-full-lines %s
// REQUIRES: llc, opt, libstdc++
//
// A name is a type in one specialization and a value in another, so the same tokens declare or call.
//
// CHECK: 5
#include <cstdio>
template <int N> struct A {
  static const int x = 3;
};
template <> struct A<1> {
  typedef int x;
};
int p = 5;
int main() {
  {
    A<1>::x(p);
    p = 1;
  }
  std::printf("%d\n", p);
}
