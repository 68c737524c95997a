// TRY calls an intrinsic on seeded arguments, and prints a hash of its results and of the memory that it may write.
#include <cpuid.h>
#include <stdio.h>
#include <string.h>
#include <x86intrin.h>

static unsigned long long seed, hash;
alignas(64) static unsigned char memory[256];

static unsigned long long noise() {
  seed = seed * 6364136223846793005u + 1442695040888963407u;
  return seed ^ seed >> 29;
}

static double anyReal() {
  static const double edges[] = {0.0, -0.0, 1, -1, 0.5, 2.5, -3.5, 3e9, -1e19, 1e-40, __builtin_inf(), __builtin_nan("")};
  unsigned long long n = noise();
  return n % 3 ? (int)(n >> 32) / 65536.0 / 7 : edges[n / 3 % 12];
}

// Some words are small, since a larger count shifts everything out, and some bytes are at the ends of their range.
static void fillBits(void *to, size_t size) {
  static const unsigned char edges[] = {0, 0, 0x7f, 0x80, 0xff, 1};
  unsigned char bytes[sizeof memory];
  unsigned kind = noise() >> 40 & 3;
  for (size_t i = 0; i < size; i++) {
    unsigned n = noise() >> 32;
    bytes[i] = kind == 0 ? (i % 8 ? 0 : n % 40) : kind == 1 ? edges[n % 6] : n;
  }
  memcpy(to, bytes, size);
}

static void mix(const void *from, size_t size) {
  for (size_t i = 0; i < size; i++) hash = (hash ^ ((const unsigned char *)from)[i]) * 1099511628211u;
}

// Which of two NaNs an instruction passes on depends on the order that the compiler gives its operands.
template <class Lane> void mixReals(const void *from, size_t size) {
  for (size_t at = 0; at < size; at += sizeof(Lane)) {
    Lane x;
    memcpy(&x, (const char *)from + at, sizeof x);
    if (x != x) x = 12345;
    mix(&x, sizeof x);
  }
}

template <class Lane> void fillReals(void *to, size_t size) {
  for (size_t at = 0; at < size; at += sizeof(Lane)) {
    Lane x = anyReal();
    memcpy((char *)to + at, &x, sizeof x);
  }
}

template <class T> void fill(T &x) { fillBits(&x, sizeof x); }
template <class T> void fill(T *&p) { p = (T *)(memory + 64 * (noise() >> 40 & 1)); }
template <class T> void note(const T &x) { mix(&x, sizeof x); }
#define REALS(T, Lane) \
  static void fill(T &x) { fillReals<Lane>(&x, sizeof x); } \
  static void note(const T &x) { mixReals<Lane>(&x, sizeof x); }
REALS(float, float) REALS(__m128, float) REALS(__m256, float)
REALS(double, double) REALS(__m128d, double) REALS(__m256d, double)

template <class T> T any() {
  T x;
  fill(x);
  return x;
}

// Braces evaluate the arguments from left to right.
template <class R, class... A> struct Call {
  Call(R (*f)(A...), A... a) { note(f(a...)); }
};
template <class... A> struct Call<void, A...> {
  Call(void (*f)(A...), A... a) { f(a...); }
};

template <class R, class... A> __attribute__((noinline)) void run(const char *name, R (*f)(A...)) {
  seed = 1;
  hash = 0;
  for (int round = 0; round < 200; round++) {
    fillBits(memory, sizeof memory);
    Call<R, A...>{f, any<A>()...};
    mix(memory, sizeof memory);
  }
  printf("%s %016llx\n", name, hash);
}

#define TRY(name) run(#name, name);
// For an intrinsic that may be a macro. The statements see a and b, of the types A and B.
#define TRY_WITH(name, A, B, ...) run(#name, +[](A a, B b) { __VA_ARGS__; });
#define TRY_ONE(name, A) TRY_WITH(name, A, int, note(name(a)))
#define TRY_TWO(name, A, B) TRY_WITH(name, A, B, note(name(a, b)))
// These pass some constants up to a limit, which is one less than a power of 2, after the other arguments.
#define CONSTANTS(name, most, ...) \
  note(name(__VA_ARGS__, 0)); note(name(__VA_ARGS__, 0x11 & most)); note(name(__VA_ARGS__, 0x0b & most)); \
  note(name(__VA_ARGS__, 0xc6 & most)); note(name(__VA_ARGS__, 0x7c & most)); note(name(__VA_ARGS__, 0xb1 & most)); \
  note(name(__VA_ARGS__, 0x23 & most))
#define TRY_ONE_AND(name, A, most) TRY_WITH(name, A, int, CONSTANTS(name, most, a))
#define TRY_TWO_AND(name, A, B, most) TRY_WITH(name, A, B, CONSTANTS(name, most, a, b))
#define TRY_LENGTHS(name) TRY_WITH(name, __m128i, __m128i, CONSTANTS(name, 127, a, 5, b, 11))
#define TRY_GATHER(prefix, name, T, Lane, Offsets, bits) \
  TRY_WITH(prefix##name, T, Offsets, note(prefix##name((const Lane *)memory, b & bits, 4))) \
  TRY_WITH(prefix##mask_##name, T, Offsets, note(prefix##mask_##name(a, (const Lane *)memory, b & bits, any<T>(), 2)))
