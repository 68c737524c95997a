// RUN: %gocc run %s | FileCheck --match-full-lines %s
// REQUIRES: llc, opt, libstdc++
//
// Any use of a template's static member makes its initializer run, whether or not that code is emitted.
//
// CHECK: 1 1 1
#include <cstdio>
int ran[3];
template <class T> struct A {
  static inline int id = ++ran[0];
};
template <class T> struct B {
  static inline int id = ++ran[1];
  B() { (void)&id; }
};
struct Plugin : B<Plugin> {
  Plugin() {}
}; // the usual self-registering factory
template <int *> struct Use {};
template <class T> struct C {
  static inline int id = ++ran[2];
  using U = Use<&id>;
};
struct Other : C<Other> {};
int main() {
  (void)A<int>::id;
  printf("%d %d %d\n", ran[0], ran[1], ran[2]);
}
