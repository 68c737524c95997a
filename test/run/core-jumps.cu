// goto, switch in odd places, statement expressions and GNU's other expressions.
#define MAX(a, b) ({ __typeof__(a) a_ = (a), b_ = (b); a_ > b_ ? a_ : b_; })
struct Pair { int a, b; };
__device__ int duff(int n) {
  int sum = 0, passes = (n + 3) / 4;
  switch (n % 4) {
  case 0: do { sum += 1;
  case 3: sum += 10;
  case 2: sum += 100;
  case 1: sum += 1000;
    } while (--passes > 0);
  }
  return sum;
}
__device__ int tangled(int n) {
  int r = 0;
  if (n & 1) goto inside;
  if (n & 2) goto dead;
  for (; r < 50; r += 7) {
    if (r == 14) continue;
    while (n > 4) { n--; inside: r++; if (r & 8) goto out; }
  }
  if (0) { dead: r += 1000; } else r += 5;
  while (0) { never: r += 300; break; }
  if (r == 1000) goto never;
out:
  return r;
}
__device__ int nested(int n) {
  int r = 0;
  for (int i = 0; i < 4; i++)
    switch (n + i) {
      int skipped;
    default: r += 1;
    case 1 ... 3: skipped = i; r += skipped; continue;
    case 5: switch (i) { case 0: r += 20; break; case 1: continue; } r += 300; break;
    case 7: if (n) { case 8: r += 4000; } else { case 9: r += 50000; } break;
    case 12: return -r;
    }
  switch (n) {}
  switch (2) { case 1: r++; case 2: r += 2; case 3: r += 3; }
  switch (n > 3) { case true: r *= 2; }
  switch ((unsigned char)(n * 40)) { case 200 ... 255: r++; }
  return r;
}
__device__ int early(int n) {
  int r = 1 + ({ if (n == 3) return 77; n * 2; });
  for (int i = 0; i < 5; i++) r += ({ if (i == n) break; if (i & 1) continue; i; });
  r += n > 4 ? ({ if (n == 6) goto done; 100; }) : 200;
  r += n && ({ int k = 0; again: if (++k < n) goto again; k > 5; });
done:
  return r;
}
__device__ int last(int n) { return ({ if (n & 1) return 5; n; }) + 1; }
__device__ int endless(int n) { for (;;) { do { if (n++ & 1) continue; if (n > 9) return n; } while (0); } }
__device__ int local(int n) {
  int r = ({ __label__ end; int v = 1; if (n) goto end; v = 2; end: v; });
  return r + ({ __label__ end; int v = 10; if (n > 1) goto end; v = 20; end: v; });
}

extern "C" __global__ void test(unsigned *out) {
  int t = bid() * 8 + tid();
  unsigned *o = out + t * 64;
  *o++ = duff(t + 1); *o++ = tangled(t); *o++ = nested(t); *o++ = early(t); *o++ = last(t); *o++ = endless(t); *o++ = local(t);
  *o++ = MAX(MAX(t, 3), 7 - t);
  *o++ = ({ Pair p = {t, 2}; p.b += t; p; }).b;
  ({ *o++ = 5; (void)0; });
  int calls = 0;
  *o++ = (calls++, t & 3) ?: 9; *o++ = calls;
  int x = 1, y = 2; (t & 1 ? x : y) += 10; (t & 2 ? x : y) = (t & 4 ? x : y)++ + 100; *o++ = x * 1000 + y;
  t & 1 ? (void)++x : (void)--y; *o++ = x + y;
  *o++ = ((Pair){t, 4}).a + (Pair){.b = 3}.b;
  int list[4] = {}, i = 0; list[i++] = i + 5; i[list] = 8; list[i++] += i; *o++ = list[0] + list[1] * 16 + list[2] * 256;
  i = 1; *o++ = i++ << i++;
  *o++ = __builtin_choose_expr(sizeof(t) == 4, t + 1, 0.5);
}
