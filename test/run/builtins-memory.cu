// The builtins on memory and strings.
#define SHARED __attribute__((address_space(3)))
struct __attribute__((packed)) Odd { char c; long l; };

constexpr char text[] = "one two\0three";
static_assert(__builtin_strlen(text) == 7 && __builtin_strlen(text + 8) == 5 && __builtin_wcslen(L"wide") == 4, "");
static_assert(__builtin_strcmp("a\xff", "ab") == 1 && __builtin_strncmp("abc", "abd", 2) == 0 && __builtin_memcmp("a\0b", "a\0c", 3) == -1, "");
static_assert(__builtin_strchr(text, 't') == text + 4 && !__builtin_strchr(text, 'h') && __builtin_char_memchr(text, 'h', 13) == text + 9, "");
static_assert(__builtin_strchr(text, 0) == text + 7 && __builtin_wmemcmp(L"ab", L"ac", 2) == -1 && *__builtin_wmemchr(L"xyz", L'z', 3) == L'z', "");

__host__ __device__ constexpr int shifted() {
  int a[5] = {1, 2, 3, 4, 5}, b[2] = {};
  __builtin_memmove(a + 1, a, 3 * sizeof(int));
  __builtin_memcpy(b, a + 2, sizeof b);
  return b[0] * 10 + b[1];
}
static_assert(shifted() == 23, "");

__host__ __device__ constexpr int isKnown(int n) { return __builtin_constant_p(n + 1); }
static_assert(isKnown(3), "");

extern "C" __global__ void test(unsigned *out) {
  __shared__ unsigned staged[8][4];
  const unsigned t = bid() * 8 + tid();
  unsigned *o = out + t * 64, local[4] = {t, t + 1, t + 2, t + 3};
  __builtin_memcpy((SHARED unsigned *)staged[tid()], local, sizeof local);
  barrier();
  __builtin_memcpy_inline(o, staged[7 - tid()], 16);
  barrier();
  __builtin_memmove(o + 1, o, 16);
  __builtin_memset(o + 5, t + 1, 6);
  __builtin_memset(o + 7, 0xab, 8);
  __builtin_bzero(o + 7, 3);
  o = (unsigned *)__builtin_mempcpy(o + 9, "0123456", 8);
  Odd odd = {1, long(t) << 20};
  __builtin_memcpy(o, &odd.l, 4);
  __builtin_nontemporal_store(__builtin_nontemporal_load(local + 2), o + 1);
  o += 2;
  *o++ = *(unsigned *)__builtin_assume_aligned(local + 1, 4);
  *o++ = __builtin_align_up((char *)out + t, 8) - (char *)out;
  *o++ = __builtin_object_size(local + 1, 0);
  *o++ = __builtin_strlen("folded");
  *o++ = isKnown(t) + 2;
  unsigned effects = 0;
  __builtin_assume(++effects > 5);
  *o++ = __builtin_object_size(local + effects++, 0) != 0;
  *o++ = effects + __builtin_expect_with_probability(t, 3, 0.5) + __builtin_unpredictable(t > 3);
}
