// The types that C gives expressions, void pointers, _Generic, overloadable and GNU's statements.
enum level { LOW, HIGH = 5 };
#define KIND(x) _Generic((x), int: 1, unsigned: 2, char: 3, float: 4, double: 5, char *: 6, const char *: 7, _Bool: 8, default: 9)
__device__ static int __attribute__((overloadable)) which(int x) { return 1; }
__device__ static int __attribute__((overloadable)) which(float x) { return 2; }
__device__ static int __attribute__((overloadable)) which(const char *x) { return 3; }
__device__ static inline void *advance(void *p, int bytes) { return (char *)p + bytes; }
struct pair { int first; long second[3]; };

__global__ void test(unsigned *out) __asm__("test");
__global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = advance(out, t * 256);
  char c = 'a';
  const float f = 1.5f;
  _Bool flag = t * 256;
  enum level level = t;
  level++;
  *o++ = sizeof 'a' + 10 * sizeof(t < 1) + 100 * sizeof(!f) + 1000 * sizeof(t ? c : c);
  *o++ = KIND(c) + 10 * KIND('a') + 100 * KIND(f) + 1000 * KIND("text") + 10000 * KIND(HIGH) + 100000 * KIND(flag);
  *o++ = _Generic(level, enum level: 11, default: 22) + level + flag;
  *o++ = which(c) + 10 * which(f) + 100 * which("x" "y");
  *o++ = sizeof(0, "array") + sizeof u'a' + sizeof U"ab" + sizeof L"a" "b";
  *o++ = __builtin_offsetof(struct pair, second[1]) + _Alignof(struct pair) + __alignof__ c;
  *o++ = __builtin_types_compatible_p(int *, int *) + 2 * __builtin_types_compatible_p(long, int);
  *o++ = __extension__({ __label__ done; int n = t; if (n > 3) goto done; n += 40; done: n; });
  *o++ = (t & 1) ?: 77;
  *o++ = sizeof __func__ + __func__[1];
  void *untyped = t & 1 ? (void *)0 : o;
  *o++ = 1 + (untyped == 0);
  switch (t) {
  case 0 ... 3: *o++ = 1; __attribute__((fallthrough));
  case 4: *o++ = 2; [[fallthrough]];
  case 5: case 6: { *o++ = 3; break; }
  default: *o++ = 4;
  }
  int n = 0;
#pragma unroll 2
  do n += 3; while (n < t);
  if (t == 0) n = -n; else if (t == 1) n *= 2; else n++;
  *o++ = n;
}
