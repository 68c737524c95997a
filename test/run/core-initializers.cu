// Designated, partial and static initializers.
struct Point { int x, y, z; };
struct Shape { char name[6]; Point corner[2]; union { float radius; int sides; }; const char *label; };
union Number { char c; double d; int *p; Point point; };
struct Node { const Node *next; int value; };
struct Flexible { int n; short rest[]; };
__device__ int twice(int v) { return 2 * v; }
__device__ int numbers[8] = {1, 2, [5] = 6, 7};
__device__ int *inside = &numbers[5], *past = numbers + 8;
__device__ int &alias = numbers[1];
__device__ char *bytes = (char *)numbers + 4;
__device__ Shape shapes[] = {{"tri", {{1, 2}, {.z = 3}}, {.sides = 3}, "first"}, {.name = {'a', 'b'}, .label = "second" + 2}, "flat", 1, 2, 3, 4};
__device__ Number choices[] = {{'a'}, {.d = 2.5}, {.p = numbers + 6}, {.point = {7, 8, 9}}, {}};
__device__ const Node tail[2] = {{nullptr, 10}, {nullptr, 20}};
__device__ const Node head[2] = {{tail + 1, 1}, {tail, 2}};
__constant__ int (*const handlers[])(int) = {twice, nullptr, &twice};
__constant__ float floats[] = {-0.0f, 1e-45f, 0.1f, 3.4028235e38f, __builtin_inff(), __builtin_nanf("0x123"), 16777217.0};
__device__ int sparse[5000] = {1, 2, 3};
__device__ int far[3000] = {[2999] = 4};
__device__ char grid[3][4] = {"ab", "cde"};
__device__ const char16_t wide[5] = u"h\u00e9";
__device__ bool truths[3] = {true, false, 2 > 1};
__device__ long distance = &numbers[6] - &numbers[1];
__device__ const int &bound = 41 + 1;
__device__ unsigned hash(const char *s) { unsigned h = 1; while (s && *s) h = h * 31 + *s++; return h; }
__device__ unsigned hash(const Point &p) { return p.x + p.y * 100 + p.z * 10000 + 1; }
__device__ unsigned hash(const Shape &s) { return hash(s.name) + hash(s.corner[0]) * 3 + hash(s.corner[1]) * 5 + s.sides + hash(s.label); }
__device__ int counter() { static int calls = 100, *self = &calls; return ++*self; }
__device__ void dirty() { volatile int junk[200]; for (int i = 0; i < 200; i++) junk[i] = -1; }
__device__ void locals(unsigned *&o, int t) {
  Shape s = {.corner = {[1] = {.y = t}}, .radius = 1.5f}; *o++ = hash(s);
  Shape elided = {"x", t, 2, 3, 4}; *o++ = hash(elided);
  Shape path = {.corner[1].x = t, 5, .label = "p"}; *o++ = hash(path);
  int list[40] = {t, [10 ... 12] = 7, [30] = t + 1, 2}; unsigned h = 0; for (int v : list) h = h * 3 + v; *o++ = h;
  int square[3][3] = {{t}, 1, 2, 3, {[2] = 4}}; h = 0; for (auto &row : square) for (int v : row) h = h * 5 + v; *o++ = h;
  char text[10] = "hi"; *o++ = hash(text) + text[9];
  char braced[] = {"abc"}; *o++ = hash(braced) + sizeof braced;
  Number n = {.point = {t}}; *o++ = hash(n.point);
  Number none = {}; *o++ = none.c + 1;
  Point zero = Point(), from[3] = {zero, {t}, shapes[0].corner[0]}; *o++ = hash(from[0]) + hash(from[1]) + hash(from[2]);
  const char *words[4] = {"a", t & 1 ? "b" : "c"}; *o++ = hash(words[1]) + hash(words[3]);
  int *pointers[] = {numbers, &numbers[6]}; *o++ = *pointers[t & 1];
  int self[3] = {t, self[0] + 1, self[1] * 2}; *o++ = self[2];
  for (int i = 0; i < 2; i++) { int again[3] = {1, 2}; again[2] += again[i]++; *o++ = again[0] + again[1] + again[2]; }
  int scalar = {t}, empty{}; *o++ = scalar + empty + 1;
}

extern "C" __global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  *o++ = numbers[t & 7] + *inside * 10 + (past - inside) * 100 + alias * 1000 + *bytes * 10000;
  *o++ = hash(shapes[t % 3]) + sizeof shapes;
  *o++ = choices[0].c + choices[1].d * 2 + *choices[2].p + hash(choices[3].point) + choices[4].c;
  *o++ = head[t & 1].next->value + !head->next->next;
  *o++ = handlers[t % 3] ? handlers[t % 3](t) : 99;
  *o++ = __builtin_bit_cast(unsigned, floats[t % 7]);
  *o++ = sparse[t & 3] + sparse[4999] + far[2999] + far[t];
  *o++ = hash(grid[t % 3]) + wide[t % 5] + truths[t % 3] + distance + bound + sizeof(Flexible);
  *o++ = counter();
  dirty();
  locals(o, t);
}
