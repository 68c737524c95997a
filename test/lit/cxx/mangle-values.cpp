// Template arguments that are objects, floating numbers or pointers to subobjects get Clang's symbols.
// RUN: %gocc -std=c++20 -S -emit-llvm %s -o - | grep -o '@_Z[A-Za-z0-9_]*' | sort -u > gocc.txt
// RUN: clang -std=c++20 -S -emit-llvm %s -o - | grep -o '@_Z[A-Za-z0-9_]*' | sort -u > clang.txt
// RUN: diff gocc.txt clang.txt
// REQUIRES: clang

struct Pair { int first, second; };
union Either { int whole; float real; };
struct Links { int *data; int Pair::*member; void (*call)(); };
template <int N> struct Text {
  char chars[N];
  constexpr Text(const char (&s)[N]) { for (int i = 0; i < N; i++) chars[i] = s[i]; }
};
int row[4];
void called();

template <auto> void any() {}
template <Text> void text() {}
template <Pair> struct Keyed {};
template <int N> void listed(Keyed<{N, 1}>) {}
template <Pair P> const Pair *object() { return &P; }

void use() {
  any<Pair{1, 0}>(), any<Either{.real = 2}>(), any<Links{row + 4, &Pair::second, called}>();
  any<-0.0>(), any<1.5f>(), any<&row[1]>();
  text<"a\0b">();
  listed<2>({});
  object<Pair{3, 4}>();
}
