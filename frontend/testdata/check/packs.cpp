// Parameter packs and their expansions. [temp.variadic]

template <class... Ts> struct List { static const int size = sizeof...(Ts); };
template <class, class> struct Pair;

template <class... Ts> struct Zip {
  template <class... Us> using With = List<Pair<Ts, Us>...>; // expected-error {{different lengths}}
};
static_assert(__is_same(Zip<int, char>::With<long, bool>, List<Pair<int, long>, Pair<char, bool>>), "");
Zip<int, char>::With<long> uneven;

// An element may itself be an expansion.
template <class... Ts> using Pointers = List<Ts *...>;
template <class... Us> List<Us...> rest(Pointers<int, Us...>);
static_assert(__is_same(decltype(rest(List<int *, char *, long *>())), List<char, long>), "");

// Deduction goes on from the elements that are written.
template <class... Ts> List<Ts...> all(Ts...);
static_assert(__is_same(decltype(all<long>(1, 'a')), List<long, char>), "");
static_assert(decltype(all())::size == 0, "");

template <int... Ns> constexpr int from_left = (100 - ... - Ns);
template <int... Ns> constexpr int from_right = (Ns - ... - 0);
static_assert(from_left<10, 1> == 89 && from_right<10, 1> == 9 && from_left<> == 100, "");

template <class... Ts> struct Unexpanded { List<Ts> m; }; // expected-error {{unexpanded parameter pack}}
Unexpanded<int> unexpanded;
