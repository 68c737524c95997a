// Attributes and pragmas that decide layouts, symbols and arithmetic.
#include <fenv.h>
#include <stdio.h>

#define SHOW(x) printf("%s = %lld\n", #x, (long long)(x))

struct __attribute__((packed)) Early;
struct Early { char c; int i; };
struct Pointers { char c; int *__attribute__((aligned(32))) p; };
struct Anonymous { char c; __attribute__((packed)) struct { char d; int i; }; };
enum __attribute__((mode(QI))) Small { SMALL = 100 };
typedef float Double __attribute__((mode(DF)));
typedef unsigned Byte __attribute__((__mode__(__byte__)));
struct __attribute__((ms_struct)) Plain { char c; double d; };
#pragma pack(push, outer, 2)
#pragma pack(push, 1)
#pragma pack(pop, outer)
struct Popped { char c; int i; };
#pragma pack 1
struct Malformed { char c; int i; };

static int hidden(int x) { return x + 1; }
int first(int) __attribute__((alias("hidden")));
int second(int) __attribute__((weak, alias("first")));
static int counter = 5;
extern int other_counter __attribute__((alias("counter")));
_Thread_local int local __attribute__((tls_model("initial-exec"))) = 3;
extern _Thread_local int other_local __attribute__((alias("local")));
static int absent(void) __attribute__((weakref("no_such_function")));
static int present(int) __attribute__((weakref, alias("abs")));
static int absent_variable __attribute__((weakref("no_such_variable")));

static int fast(void) { return 7; }
static int (*choose(void))(void) { return fast; }
int chosen(void) __attribute__((ifunc("choose")));

extern int never_defined(void);
#pragma weak never_defined
int original(void) { return 11; }
#pragma weak declared_alias = original
int call_alias(void) __asm__("declared_alias");
#pragma redefine_extname magnitude labs
long magnitude(long);

typedef union { int *i; const long *l; } Either __attribute__((transparent_union));
static int low_word(Either e) { return *e.i; }

__attribute__((naked)) static int forty_two(void) { __asm__("movl $42, %eax; ret"); }

extern const int __start_tags[], __stop_tags[];
void tagged(void) { static const int tag __attribute__((used, retain, section("tags"))) = 9; }

__attribute__((noinline)) static int is_aligned(int x __attribute__((aligned(64)))) {
  char *__attribute__((aligned(128))) p = 0;
  volatile unsigned long at = (unsigned long)&x % 64 + (unsigned long)&p % 128;
  return at == 0;
}

static void rounding(void) {
#pragma STDC FENV_ACCESS ON
  double one = 1, three = 3;
  fesetround(FE_UPWARD);
  double up = one / three;
  float narrow_up = up;
  fesetround(FE_DOWNWARD);
  double down = one / three;
  float narrow_down = down;
  double whole = __builtin_rint(2.9);
  fesetround(FE_TONEAREST);
  printf("%a %a %a %a %g\n", up, down, narrow_up, narrow_down, whole);
  feclearexcept(FE_ALL_EXCEPT);
  double zero = 0;
  (void)(one / zero);
  SHOW(fetestexcept(FE_DIVBYZERO) != 0);
  SHOW(up > down && (int)three == 3);
}

int main(void) {
  SHOW(sizeof(struct Early)), SHOW(sizeof(struct Pointers)), SHOW(sizeof(struct Anonymous)), SHOW(sizeof(enum Small));
  SHOW(sizeof(Double)), SHOW(sizeof(Byte)), SHOW(sizeof(struct Plain)), SHOW(sizeof(struct Popped));
  SHOW(sizeof(struct Malformed));
  SHOW(first(1)), SHOW(second(2)), SHOW(++other_counter), SHOW(*(volatile int *)&counter), SHOW(other_local);
  SHOW(absent != 0), SHOW(present(-4)), SHOW(&absent_variable != 0), SHOW(chosen());
  SHOW(never_defined != 0), SHOW(call_alias()), SHOW(magnitude(-6));
  int i = 3;
  const long l = 4;
  SHOW(low_word(&i)), SHOW(low_word(&l));
  SHOW(forty_two()), SHOW(__stop_tags - __start_tags), SHOW(is_aligned(1));
  rounding();
}
