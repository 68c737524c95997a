// A constant has its value before any initializer runs, however large it is.
#include <cstdio>

#define TEN(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define MANY(...) TEN(TEN(TEN(TEN(__VA_ARGS__))))

struct Entry {
  const char *name;
  int square;
  constexpr Entry(const char *name, int n) : name(name), square(n * n) {}
};
struct Defaulted {
  int value = 7;
};
struct Linked {
  const Linked *self = this;
};
struct Numbered;
extern Numbered numbered[100];
constexpr long place(const Numbered *);
struct Numbered {
  long index = place(this);
};
constexpr long place(const Numbered *p) { return p - numbered; }

extern const char *words[];
extern Entry entries[];
extern Defaulted defaulted[20000], mixed[50];
extern Linked linked[100];

struct Early {
  Early() {
    std::printf("%s %d %d %d %d\n", words[19999], entries[9999].square, defaulted[19999].value, mixed[0].value, mixed[49].value);
    std::printf("%d\n", linked[99].self == &linked[99]);
  }
} early;

const char *words[] = {MANY("one"), MANY("two")};
Entry entries[] = {MANY({"entry", 12})};
Defaulted defaulted[20000];
Defaulted mixed[50] = {{1}, {2}};
Linked linked[100];
Numbered numbered[100];

int main() { std::printf("%ld\n", numbered[99].index); }
