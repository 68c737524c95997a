// The built-in <=>, rewritten and reversed operators, and defaulted comparisons.
#include <compare>
#include <cstdio>

int sign(std::partial_ordering order) { return order == 0 ? 0 : order < 0 ? -1 : order > 0 ? 1 : 9; }
template <class A, class B> constexpr bool same = __is_same(A, B);

int calls;
int counted(int n) { return calls++, n; }
enum class Level : unsigned char { low, high = 200 };
enum Plain { one = 1 };

void builtIn() {
  int row[3];
  volatile double zero = 0;
  printf("%d %d %d ", sign(counted(1) <=> counted(2)), sign(2u <=> 1), sign('a' <=> 97L));
  printf("%d %d %d ", sign(zero / zero <=> 1), sign(-0.0f <=> 0), sign(Level::high <=> Level::low));
  printf("%d %d %d %d\n", sign(row <=> &row[2]), sign(true <=> false), sign(one <=> 2), calls);
  static_assert(same<decltype(1 <=> 2), std::strong_ordering> && same<decltype(1 <=> 2.), std::partial_ordering>);
  static_assert((1 <=> 2) < 0 && 0 < (2 <=> 1) && (1 << 2 <=> 4) == 0);
}

struct Meters {
  int n;
  std::weak_ordering operator<=>(int m) const { return printf("<=>"), n <=> m; }
  bool operator==(int m) const { return printf("=="), n == m; }
  bool operator>=(int) const { return printf(">="), false; }
};
struct NotConst { bool operator==(const NotConst &) { return true; } };
struct Old {
  bool operator==(const Old &) { return printf("old=="), true; }
  bool operator!=(const Old &) { return printf("old!="), true; }
};
template <class T> struct Box { T v; };
template <class T, class U> bool operator==(Box<T>, Box<U>) { return printf("any"), true; }
template <class T> bool operator==(Box<T>, Box<T *>) { return printf("pointer"), true; }
enum Backwards { first, second };
std::strong_ordering operator<=>(Backwards a, Backwards b) { return int(b) <=> int(a); }

void rewritten() {
  Meters m{3};
  for (bool b : (bool[]){m < 4, 4 < m, m >= 1, 1 >= m, 3 == m, 3 != m, m != 2, (4 <=> m) > 0}) printf("%d", b);
  printf(" %d", NotConst() == NotConst());
  printf(" %d", Old() != Old());
  printf(" %d", Box<int *>() != Box<int>());
  printf(" %d\n", first < second);
}

struct Legacy {
  int n;
  bool operator==(const Legacy &o) const { return n == o.n; }
  bool operator<(const Legacy &o) const { return n < o.n; }
};
struct Base { int b; auto operator<=>(const Base &) const = default; };
struct Whole : Base {
  short grid[2][2];
  int bits : 3, : 2;
  float f;
  friend auto operator<=>(const Whole &, const Whole &) = default;
};
struct Synthesized {
  Legacy parts[2];
  std::weak_ordering operator<=>(const Synthesized &) const = default;
  bool operator>(const Synthesized &) const = default;
};
template <class T> class Hidden {
  T v;
public:
  Hidden(T v) : v(v) {}
  friend bool operator==(Hidden, Hidden) = default;
  std::strong_ordering operator<=>(const Hidden &) const;
};
template <class T> std::strong_ordering Hidden<T>::operator<=>(const Hidden &) const = default;
struct Empty { auto operator<=>(const Empty &) const = default; };
struct Virtual { int n; virtual std::strong_ordering operator<=>(const Virtual &) const = default; };

void defaulted() {
  Whole a{{1}, {{1, 2}, {3, 4}}, 1, 0.5f}, b = a;
  printf("%d%d ", a == b, sign(a <=> b));
  b.f = 0, printf("%d%d ", a == b, sign(a <=> b));
  b.bits = 2, printf("%d ", sign(a <=> b));
  b.grid[1][0] = 0, printf("%d ", sign(a <=> b));
  b.b = 2, printf("%d ", sign(a <=> b));
  Synthesized s{{{1}, {2}}}, t{{{1}, {3}}};
  printf("%d%d%d%d ", s < t, s > t, s == t, s <= s);
  printf("%d%d ", Hidden(1) != Hidden(2), Hidden(1) > Hidden(2));
  printf("%d%d\n", Empty() == Empty(), Virtual() >= Virtual() && Virtual() == Virtual());
  static_assert(same<decltype(a <=> b), std::partial_ordering> && noexcept(a == b) && !noexcept(s == t));
  static_assert(Base{1} < Base{2} && Base{1} != Base{2});
}

template <class T> struct Wrap {
  explicit(sizeof(T) > 2) Wrap(T) {}
  template <class U> explicit(sizeof(U) > 2) Wrap(U *) {}
  template <class U> explicit(sizeof(U) > 2) operator U *() const { return nullptr; }
};
static_assert(__is_convertible(char, Wrap<char>) && !__is_convertible(int, Wrap<int>));
static_assert(__is_convertible(char *, Wrap<int>) && !__is_convertible(long *, Wrap<int>));
static_assert(__is_convertible(Wrap<int>, char *) && !__is_convertible(Wrap<int>, long *));
static_assert(__is_constructible(Wrap<int>, long *) && __is_constructible(long *, Wrap<int>));

int unit(char) { return 1; }
int unit(unsigned char) { return 2; }
int unit(char8_t) { return 3; }

int main() {
  builtIn();
  rewritten();
  defaulted();
  const char narrow[] = u8"é";
  printf("%d %d %d\n", unit(u8'a'), u8"é"[0], narrow[0]);
}
