// Arguments through "...", from registers and from the stack, and setjmp.
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct { char c; double d; } Mixed;
typedef struct { float x, y, z; } Floats;
typedef struct { long a[3]; } Large;
typedef struct { _Alignas(32) int i; } Aligned;
typedef float Vector __attribute__((vector_size(16)));

static void show(const char *kinds, va_list list) {
  for (; *kinds; kinds++) switch (*kinds) {
    case 'i': printf("%d ", va_arg(list, int)); break;
    case 'd': printf("%g ", va_arg(list, double)); break;
    case 'L': printf("%Lg ", va_arg(list, long double)); break;
    case 'w': printf("%ld ", (long)(va_arg(list, __int128) >> 64)); break;
    case 's': printf("%s ", va_arg(list, char *)); break;
    case 'm': { Mixed m = va_arg(list, Mixed); printf("%d,%g ", m.c, m.d); break; }
    case 'f': { Floats f = va_arg(list, Floats); printf("%g,%g ", f.x, f.z); break; }
    case 'l': printf("%ld ", va_arg(list, Large).a[2]); break;
    case 'a': printf("%d ", va_arg(list, Aligned).i); break;
    case 'v': printf("%g ", va_arg(list, Vector)[3]); break;
  }
  puts("");
}

static void twice(const char *kinds, ...) {
  va_list list, copy;
  va_start(list, kinds);
  va_copy(copy, list);
  show(kinds, list);
  show(kinds, copy);
  va_end(copy);
  va_end(list);
}

static void format(const char *text, ...) {
  va_list list;
  va_start(list, text);
  vprintf(text, list);
  va_end(list);
}

static jmp_buf back;
static void leave(int n) { longjmp(back, n); }
double unprototyped();

int main(void) {
  Mixed m = {1, 2.5};
  Floats f = {1, 2, 3};
  twice("iiiiiiiidddddddddds", 1, 2, 3, 4, 5, 6, 7, 8, 1., 2., 3., 4., 5., 6., 7., 8., 9., 10.f, "end");
  twice("mmmmmmmifffffd", m, m, m, m, m, m, m, 4, f, f, f, f, f, 0.5);
  twice("iLliavLw", 1, 2.5L, (Large){{1, 2, 3}}, 4, (Aligned){5}, (Vector){1, 2, 3, 6}, 7.L, (__int128)8 << 64);
  twice("iiiiwi", 1, 2, 3, 4, (__int128)5 << 64, 6);
  format("%d %s %g\n", (int)sizeof(va_list), "x", unprototyped(1.5f, 'a'));
  volatile int passes = 0;
  if (setjmp(back) < 3) leave(++passes);
  printf("%d\n", passes);
  int sum = 2, low;
  __asm__("addl %2, %0; movl %0, %1" : "+r"(sum), "=a"(low) : "rm"(passes) : "cc");
  printf("%d %d\n", sum, low);
}

double unprototyped(double x, int c) { return x + c; }
