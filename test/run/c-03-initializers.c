// Designators, compound literals, flexible array members, and layout by attribute and pragma.
struct point { int x, y; };
struct shape { struct point corners[3]; union { float f; unsigned bits; }; char name[6]; };
struct packet { int count; short data[]; };
struct __attribute__((packed)) tight { char c; int i; };
struct trailing { char c; int i; } __attribute__((packed, aligned(2)));
struct members { char c; _Alignas(16) char d; char e __attribute__((aligned(8))), f; [[gnu::aligned(4)]] char g; int bits : 3, : 0, more : 2; };
#pragma pack(push, 2)
struct pushed { char c; long l; };
#pragma pack(pop)
typedef int quad __attribute__((vector_size(4 * sizeof(int))));
typedef float __attribute__((ext_vector_type(2))) couple;
enum __attribute__((packed)) small { ONE __attribute__((unused)) = 1, TWO };
_Static_assert(sizeof(enum small) == 1, "packed");

__device__ struct shape global = {.corners[1].y = 4, 5, 6, .name = "abc", .f = 1.0f};
__device__ int sparse[] = {[4] = 1, 2, [1 ... 2] = 9};
__device__ static int length(struct point p) { return p.x + p.y; }
__device__ static int third(const int *values) { return values[2]; }

__global__ void test(unsigned *out) __asm__("test");
__global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  struct shape local = {.name[1] = t, .corners = {[2] = {.y = t, .x = 1}, [0].x = 3}};
  *o++ = local.name[1] + local.corners[2].y * 100 + local.corners[0].x * 10000 + local.bits;
  *o++ = global.corners[1].y + global.corners[2].x * 10 + global.corners[2].y * 100 + global.name[2] + global.bits;
  *o++ = sizeof sparse + sparse[t % 6];
  *o++ = length((struct point){.y = t, .x = 2}) + third((int[]){1, 2, t * 3});
  struct point *p = &(struct point){t, 1};
  p->y += 5;
  *o++ = p->x * 10 + p->y + sizeof (int[]){1, 2, 3} + (struct point){4, 5}.y;
  struct packet *packet = (void *)(out + t * 64 + 48);
  packet->count = 2, packet->data[0] = t, packet->data[1] = 8;
  *o++ = sizeof *packet;
  *o++ = sizeof(struct tight) + 100 * sizeof(struct trailing) + 10000 * sizeof(struct pushed);
  *o++ = sizeof(struct members) + 100 * __builtin_offsetof(struct members, f) + 10000 * __builtin_offsetof(struct members, g);
  quad q = {1, 2, t};
  couple c = (couple){1.5f, t};
  *o++ = (q + q)[2] + c.y + sizeof q;
  int narrowed[] = {2.75, t, 1L << 32 | 5};
  *o++ = narrowed[0] + narrowed[2];
}
