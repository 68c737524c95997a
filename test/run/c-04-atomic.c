// _Atomic as a qualifier and as a specifier, with its operators.
typedef _Atomic(unsigned) counter;
struct totals { _Atomic int sum; _Atomic(float) weight; };

__global__ void test(unsigned *out) __asm__("test");
__global__ void test(unsigned *out) {
  const int t = bid() * 8 + tid();
  unsigned *o = out + t * 32;
  counter *shared = (counter *)(out + 1000);
  struct totals *own = (struct totals *)(o + 16);
  (*shared)++;
  shared[1] += t;
  shared[2] |= 1u << t;
  own->sum = t;
  *o++ = own->sum++;
  *o++ = own->sum *= 3;
  *o++ = --own->sum;
  own->weight = 1.5f;
  *o++ = own->weight += t;
  unsigned *_Atomic cursor = o;
  *cursor++ = _Generic(&cursor, _Atomic(unsigned *) *: 5, default: 6);
  o = cursor;
  *o++ = sizeof(_Atomic(long)) + sizeof(const _Atomic char);
}
