// The constraints and operand modifiers of x86-64's inline assembly.
#include <stdio.h>

static int twice(int x) { return 2 * x; }

static long through_named_registers(long x) {
  register long fourth asm("r10") = x;
  register long result asm("r8");
  asm("lea 1(%%r10), %%r8" : "=r"(result) : "r"(fourth));
  return result;
}

static int is_below(unsigned a, unsigned b) {
  asm goto("cmp %1, %0; jb %l[below]" : : "r"(a), "ri"(b) : "cc" : below);
  return 0;
below:
  return 1;
}

int main(void) {
  unsigned long low, high, x = 0x1122334455667788;
  asm("mulq %3" : "=a"(low), "=d"(high) : "%0"(x), "rm"(x) : "cc");
  printf("%lx %lx\n", high, low);

  char copy[4], *to = copy;
  const char *from = "abc";
  long count = 4;
  asm volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(count) : : "memory");
  printf("%s %ld\n", copy, count);

  asm("xchg %b0, %h0; rolw %1, %w0; shlq %b2, %q0" : "+Q"(x) : "I"(3), "cJ"(40));
  asm("add %1, %k0; and %2, %0; sub %3, %0; or %4, %k0" : "+R"(low) : "K"(-5), "e"(-16), "N"(200), "Z"(1));
  asm("lea %c1(,%0,1 << %c2), %0; add $%n1, %0; and %3, %k0" : "+&r"(high) : "n"(24), "M"(2), "L"(0xffff));
  printf("%lx %lx %lx\n", x, low, high);

  _Bool carry;
  int zero, sum = -1;
  asm("add %3, %0" : "+rm"(sum), "=@ccc"(carry), "=@ccz"(zero) : "g"(1));
  printf("%d %d %d\n", sum, carry, zero);

  long pair[2] = {5, 6}, second, through;
  asm("mov %H1, %0" : "=b"(second) : "o"(pair));
  asm("mov %a1, %0" : "=q"(through) : "r"(pair) : "memory");
  printf("%ld %ld %ld\n", second, through, through_named_registers(41));

  float root = 2;
  double first;
  long double power;
  asm("sqrtss %0, %0" : "+x"(root));
  asm("movq %1, %%xmm0" : "=Yz"(first) : "r"(0x4000000000000000) : "ymm1", "r9d");
  asm("fscale" : "=t"(power) : "0"(3.0L), "u"(4.0L));
  printf("%g %g %Lg\n", root, first, power);

  asm("{mov $%c1, %0|mov %0, %1}; jmp over%=; ud2; over%=:" : "=r"(sum) : "i"(7), "X"(twice));
  printf("%d %d %d\n", sum, is_below(1, 2), is_below(2, 1));
}
