// RUN: %gocc run -DDEVICE %s | FileCheck --match-full-lines %s
// REQUIRES: llc, opt, libstdc++
//
// A table of 12,000 pointers is a constant.
//
// CHECK: word
#include <cstdio>
#define X10(...)                                                                                                       \
  __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, \
      __VA_ARGS__
#define X1000 X10(X10(X10("word")))
extern const char *table[];
const char *first = table[0];
const char *table[] = {X10(X1000), X1000, X1000};
#ifdef DEVICE
__device__ const char *on_device[] = {X10(X1000), X1000, X1000};
#endif
int main() { puts(first ? first : "NULL"); }
