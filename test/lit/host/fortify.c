// RUN: %gocc -O2 -D_FORTIFY_SOURCE=2 %s -o %t
// RUN: %t abc | FileCheck %s
// RUN: not sh -c '%t abcd || exit 1' 2>&1 | FileCheck %s --check-prefix=STOPS
// REQUIRES: llc, opt, libstdc++

// CHECK: abc
// STOPS: buffer overflow detected
#include <stdio.h>
#include <string.h>

int main(int count, char **words) {
  char small[4];
  strcpy(small, words[1]);
  puts(small);
}
