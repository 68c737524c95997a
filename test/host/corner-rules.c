// Rules that few programs meet, and whose breach gives another result.
#include <stdio.h>
#include <string.h>

#define SHOW(x) printf("%s: %ld\n", #x, (long)(x))

enum Level { Low, High = 3 };
static struct {
  unsigned small : 3;
  enum Level level : 2;
} bits;

struct Label {
  char text[4];
  __WCHAR_TYPE__ wide[3];
};
static struct Label fixed = {"abc", L"xy", .text[1] = 'B', .wide[0] = L'X'};
static size_t length = strlen("four");

int main(void) {
  // A narrow bit-field is promoted to int, however its value is come by.
  SHOW(bits.level - 1 < 0);
  SHOW((bits.small = 1) - 2 < 0);
  SHOW((bits.small += 1) - 3 < 0);
  SHOW(++bits.small - 4 < 0);
  SHOW(((void)0, bits.small) - 4 < 0);

  char last = 'C';
  struct Label local = {.text = "abc", .text[2] = last};
  printf("%s %ls %s\n", fixed.text, fixed.wide, local.text);
  struct {
    struct Label label;
  } changed = {.label = local, .label.text[0] = 'A'};
  puts(changed.label.text);
  struct Packet {
    int length;
    char payload[0];
  };
  int buffer[8];
  SHOW(__builtin_object_size(((struct Packet *)buffer)->payload, 1));
  SHOW(length);
  if (sizeof(enum { High = 7 })) SHOW(High);
  SHOW(High);
  if (length < 0) SHOW(0);
  else if (sizeof(enum { Low = 3 }) == 0) SHOW(1);
  else if (length < 0) SHOW(2);
  else if (Low) SHOW(Low);
  SHOW(sizeof(*(char((*)[16]))buffer));
  SHOW(sizeof(int(((*const)))) + sizeof(int([3])) + sizeof(short((*[2])[5])));
  SHOW(1.00000005960464477539062501f == 1.0f); // rounded by way of a double, it would be
  SHOW(__builtin_classify_type(bits.level));
}
