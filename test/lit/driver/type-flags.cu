// REQUIRES: opt, llc, libstdc++
// RUN: %gocc run -funsigned-char -fshort-enums %s | FileCheck %s --check-prefix=CHANGED
// RUN: %gocc -fsyntax-only -funsigned-char -fsigned-char -fshort-enums -fno-short-enums -DUSUAL %s
// RUN: echo "_Static_assert('\xff' == 255 && (char)-1 > 0, \"\");" | %gocc -fsyntax-only -funsigned-char -x c -
// CHANGED: device 200 100 1 200 255 1 2 4
// CHANGED-NEXT: host 200 100 1 200 255 1 2 4
#include <limits.h>
#include <stdio.h>
#include <type_traits>

enum Small { small = 255 };
enum Signed { negative = -129 };
enum class Scoped { one };

#ifdef USUAL
static_assert('\xc8' < 0 && CHAR_MAX == 127 && sizeof(Small) == 4);
#else
#if '\xc8' != 200
#error the preprocessor has a signed char
#endif
static_assert("\xc8"[0] == 200 && std::is_unsigned<char>::value && !std::is_same<char, unsigned char>::value);
// The runtime's structures keep the layout that its library has.
static_assert(sizeof(cudaChannelFormatKind) == 4 && sizeof(cudaError_t) == 4);
#endif

__host__ __device__ void show(const char *side, const char c) {
  struct { char bits : 8; } field = {c};
  printf("%s %d %d %d %g %d ", side, c, c >> 1, field.bits > 0, (double)c, CHAR_MAX);
  printf("%d %d %d\n", (int)sizeof(Small), (int)sizeof(Signed), (int)sizeof(Scoped));
}
__global__ void kernel(char c) { show("device", c); }
int main() {
  kernel<<<1, 1>>>('\xc8');
  cudaDeviceSynchronize();
  show("host", '\xc8');
}
