// What constant evaluation has made, as the program sees it.
#include <cstdio>
#include <source_location>
#include <string>
#include <type_traits>
#include <vector>

constexpr int primes(int limit) {
  std::vector<int> found;
  for (int n = 2; n < limit; n++) {
    bool isPrime = true;
    for (int p : found) isPrime = isPrime && n % p;
    if (isPrime) found.push_back(n);
  }
  found.erase(found.begin());
  return found.size() * 1000 + found.back();
}

struct Shape {
  const char *name;
  consteval Shape(const char *name) : name(name) {}
  constexpr virtual int sides() const { return 0; }
};
struct Square : Shape {
  consteval Square() : Shape("square") {}
  constexpr int sides() const override { return 4; }
};

consteval int twice(int n) { return 2 * n; }
constexpr int where(int n) {
  if (std::is_constant_evaluated()) return -n;
  return n;
}

template <std::size_t N> struct Text {
  char chars[N];
  constexpr Text(const char (&s)[N]) { std::char_traits<char>::copy(chars, s, N); }
};
template <Text T, double Scale> const char *show() {
  std::printf("%s %g\n", T.chars, Scale);
  return T.chars;
}

struct Traced { std::source_location origin = std::source_location::current(); };

constinit int counted = primes(50);
int early = where(1), late = where(early);

int main(int argc, char **) {
  std::printf("%d %d\n", counted, primes(50));
  Square square;
  const Shape *volatile shape = &square;
  std::printf("%s %d %d\n", shape->name, shape->sides(), twice(21));
  const int folded = where(2);
  std::printf("%d %d %d %d\n", early, late, folded, where(argc));
  const char *first = show<"same", 0.5>();
  std::printf("%d\n", first == show<"same", 2.0>());
  std::printf("%u\n", Traced{}.origin.line());
}
