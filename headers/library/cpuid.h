// The functions of <cpuid.h>, which ask the host's processor what it has.
#include "../include/__gocc_host.h"
#define CPUID_FN static inline C_HOST_SIDE

CPUID_FN void __gocc_ask_cpuid(unsigned leaf, unsigned subleaf, unsigned *a, unsigned *b, unsigned *c, unsigned *d) {
  __asm__ volatile("cpuid" : "=a"(*a), "=b"(*b), "=c"(*c), "=d"(*d) : "0"(leaf), "2"(subleaf));
}
CPUID_FN unsigned __get_cpuid_max(unsigned range, unsigned *vendor) {
  unsigned highest, b, c, d;
  __gocc_ask_cpuid(range, 0, &highest, &b, &c, &d);
  if (vendor) *vendor = b;
  return highest;
}
CPUID_FN int __get_cpuid_count(unsigned leaf, unsigned subleaf, unsigned *a, unsigned *b, unsigned *c, unsigned *d) {
  unsigned highest = __get_cpuid_max(leaf & 0x80000000, nullptr);
  if (highest == 0 || highest < leaf) return 0;
  __gocc_ask_cpuid(leaf, subleaf, a, b, c, d);
  return 1;
}
CPUID_FN int __get_cpuid(unsigned leaf, unsigned *a, unsigned *b, unsigned *c, unsigned *d) {
  return __get_cpuid_count(leaf, 0, a, b, c, d);
}

CPUID_FN void __cpuidex(int registers[4], int leaf, int subleaf) {
  unsigned *r = (unsigned *)registers;
  __gocc_ask_cpuid(leaf, subleaf, r, r + 1, r + 2, r + 3);
}
