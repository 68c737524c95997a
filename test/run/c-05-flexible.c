// Static objects whose flexible array members have elements, arithmetic on void *, and casts that end a bit-field or make a union.
struct Row { short count; int at[]; };
struct Text { char length; char letters[]; };
struct Names { int count; const char *at[]; };
union Word { float real; unsigned bits; };

__device__ struct Row row = {4, {10, 20, [3] = 0}}, elided = {2, 7, 8};
static __device__ const struct Text text = {3, "abc"};
__device__ struct Names names = {2, {"one", "three"}};

__global__ void test(unsigned *out) __asm__("test");
__global__ void test(unsigned *out) {
  int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  *o++ = row.at[t % row.count] + sizeof row;
  *o++ = elided.at[t % 2];
  *o++ = text.letters[t % 4] + text.letters[1];
  *o++ = names.at[t % 2][1];
  void *cursor = row.at;
  cursor += 3, cursor++;
  *o++ = *(int *)cursor;
  struct { unsigned small : 7; } field = {61};
  *o++ = (-13 - t) % field.small, *o++ = (-13 - t) % (unsigned)field.small;
  *o++ = ((union Word)(t + 0.5f)).bits;
}
