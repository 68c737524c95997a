// Tentative definitions, tags, typedef scopes, declarators and definitions in the old style.
__device__ int tentative;
__device__ int tentative;
__device__ int tentative = 7;
__device__ int unsized[];
__device__ int unsized[3] = {1, 2, 3};
static __device__ int zeroed;

typedef int T;
typedef int T;
struct T { char bytes[12]; };
struct outer { struct inner { short a, b; } in; enum { RED = 2, GREEN } colour; };
typedef float real;
typedef int row[4], *pointer, function(int);

__device__ static int twice(int x) { return 2 * x; }
__device__ static function *pick(int (*f)(int), function *g, int first) { return first ? f : g; }
__device__ static int (*whole(int (*rows)[4]))[4] { return rows + 1; }
__device__ static int sum(int, const int[static 2], int[const]);
__device__ static int sum(int n, const int values[static 2], int also[const]) { return values[0] + values[n - 1] + *also; }
__device__ static int through(int (*(*get)(int (*)[4]))[4], row *rows) { return (*get(rows))[2]; }
__device__ static int shadows(int T) { return T * (T) - 1; }
__device__ static int old(a, scale, c, p) real scale; char c; int a, *p; { return a * scale + c + *p; }
__device__ static int keywords(int class, int new) { int template = class, this = new; return template - this; }

__global__ void test(unsigned *out) __asm__("test");
__global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  struct inner in = {t, 2};
  row rows[2] = {{1, 2, 3, 4}, {5, 6, 7, 8}};
  auto int automatic = t;
  register T fast = 3;
  *o++ = tentative + sizeof unsized + zeroed + automatic * fast;
  *o++ = sizeof(T) + 100 * sizeof(struct T) + in.a + GREEN;
  *o++ = pick(twice, shadows, t & 1)(t + 2);
  *o++ = (*whole(rows))[t & 3] + through(whole, rows);
  *o++ = sum(4, rows[0], rows[1]);
  *o++ = old(t, 2.5f, 300, &automatic);
  *o++ = keywords(50, t);
  {
    typedef char T;
    __typeof__(T) small = 300;
    *o++ = sizeof(__typeof__(const T[3])) + small;
    {
      long T = 5;
      __typeof__(T) copy = (T) - 1;
      *o++ = sizeof copy * 10 + copy;
    }
  }
  for (int T = 0; T < 3; T++) *o++ = T * t + 1;
  T again = 9;
  __auto_type deduced = rows[1];
  *o++ = again + deduced[1] + sizeof deduced;
  *o++ = sizeof(int (*[3])(void)) + sizeof(int (*)[3]) + sizeof(__typeof__(int(void)) *);
}
