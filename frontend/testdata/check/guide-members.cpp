// A constructor that serves as a deduction guide may name any member of its class.
template <bool, class T = int> struct When {};
template <class T> struct When<true, T> { using type = T; };
template <class T, int N> struct Row {};

template <class T> struct Nested {
  enum Mode { exact };
  struct Options {};
  template <class U> struct Tag {};
  Nested(T, Mode = exact);
  Nested(T *, Options, int);
  Nested(T, T, Tag<T>);
};
Nested byDefault(1.0);
Nested byEnumeration(1, Nested<int>::exact);
Nested byClass("text", {}, 0);
Nested byTemplate(1l, 2l, {});
static_assert(__is_same(decltype(byDefault), Nested<double>) && __is_same(decltype(byClass), Nested<const char>));
Nested ofAnother(1, Nested<long>::exact); // expected-error {{no matching constructor or deduction guide}}

template <class T, class = void> class Guarded {
  using Item = T;
  template <class U> using Small = typename When<sizeof(U) <= sizeof(Item)>::type;
  template <class U> static constexpr bool isLarge = sizeof(U) > sizeof(T);
  static constexpr int width = 2;

public:
  template <class U, Small<U> = 0> Guarded(Item, U);
  template <class U, class = typename When<isLarge<U>>::type> Guarded(Item *, U);
  Guarded(Row<Item, width>);
};
Guarded small(1, 'a');
Guarded large("text", 1.0L);
Guarded row(Row<float, 2>{});
static_assert(__is_same(decltype(large), Guarded<const char>) && __is_same(decltype(row), Guarded<float>));
Guarded neither(1, 1.0); // expected-error {{no matching constructor or deduction guide}}

// Only the aliases that a guide uses are substituted, and each sees what stands before it.
template <class T> struct Strict { static_assert(sizeof(T) == 1); using type = T; };
struct Base { using Count = int; };
using Size = unsigned;
template <class T, Size N = 1> struct Lazy : Base {
  using Unused = typename Strict<T>::type;
  using Size = Size;
  Lazy(T, Size, Count);
};
static_assert(__is_same(decltype(Lazy('a', 1, 2)), Lazy<char, 1>));
template <class T> struct Lazy<T *> { Lazy(T *, int, int); };
Lazy pointer("text", 1, 2);
