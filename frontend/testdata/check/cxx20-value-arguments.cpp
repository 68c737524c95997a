// options: -std=c++20
// Template arguments of class and floating type, and pointers to subobjects.

template <auto V> struct Of { static constexpr auto value = V; };
struct Point { int x, y; };
union Either { int a, b; };
static_assert(__is_same(Of<Point{1, 2}>, Of<Point{1, 1 + 1}>) && !__is_same(Of<Point{1, 2}>, Of<Point{2, 1}>));
static_assert(!__is_same(Of<Either{.a = 1}>, Of<Either{.b = 1}>));
static_assert(__is_same(Of<1.5>, Of<3.0 / 2>) && !__is_same(Of<0.0>, Of<-0.0>) && !__is_same(Of<1.0>, Of<1.0f>));

template <Point P> constexpr const Point *address = &P;
template <auto P> constexpr const void *erased = &P;
static_assert(address<Point{1, 2}> == erased<Point{1, 2}>);
template <Point P> constexpr int sum(Of<P>) {
  static_assert(__is_same(decltype(P), Point) && __is_same(decltype((P)), const Point &));
  return P.x + P.y;
}
static_assert(sum(Of<Point{3, 4}>()) == 7);

template <int N> struct Text {
  char chars[N];
  constexpr Text(const char (&s)[N]) { for (int i = 0; i < N; i++) chars[i] = s[i]; }
};
template <Text... T> constexpr int length = (sizeof T.chars + ...);
static_assert(length<"ab", "c"> == 5);
template <int N, Text<N> T> constexpr int bound(Of<T>) { return N; }
static_assert(bound(Of<Text("four")>()) == 5);

Point origin;
int row[2];
static_assert(__is_same(Of<&row[1]>, Of<row + 1>) && !__is_same(Of<&origin.y>, Of<&origin.x + 1>));
template <decltype(auto) R> struct Bound { using Type = decltype(R); };
static_assert(__is_same(Bound<(origin)>::Type, Point &));

class Hidden { int n = 0; }; // expected-note {{is not public}}
template <Hidden> struct A; // expected-error {{not a structural type}}
struct Changing { mutable int n; };
Of<Changing{}> b; // expected-error {{not a structural type}}
struct Pointing { const char *p; };
Of<Pointing{"text"}> c; // expected-error {{string literal}}
Of<origin> d; // expected-error {{not a constant expression}}

struct Extent { int width, height; };
template <Extent E = {1, 2}> struct Area { static constexpr int value = E.width * E.height; };
template <int N> Area<{N, 3}> strip();
static_assert(Area<>::value == 2 && Area<{.width = 3, .height = 4}>::value == 12);
static_assert(__is_same(decltype(strip<5>()), Area<Extent{5, 3}>));
template <int> struct Count {};
static_assert(__is_same(Count<{}>, Count<0>));
Count<{1.5}> narrowed; // expected-error {{cannot be narrowed}}
