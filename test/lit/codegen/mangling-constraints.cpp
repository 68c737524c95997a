// Functions with constraints get Clang's symbols.
// REQUIRES: clang
// RUN: clang-22 -std=c++20 -w -S -emit-llvm %s -o - | sed -n -E -f %S/Inputs/symbols.sed | sort -u > %t.want
// RUN: %gocc -std=c++20 -w -S -emit-llvm %s -o - | sed -n -E -f %S/Inputs/symbols.sed | sort -u > %t.got
// RUN: grep -q _Z %t.want
// RUN: diff %t.want %t.got

template <class T> concept One = true;
template <class... T> concept Any = true;
namespace n {
template <class T, class U = int> concept Two = true;
template <class T> constexpr bool flag = true;
template <class T> struct Trait { static constexpr bool value = true; using type = T; };
template <class T> requires Two<T> && flag<T> && Trait<T>::value void inside(T) {}
}

template <One T, n::Two<T> U, n::Two V, One... Rest> void parameters(T, U, V, Rest...) {}
template <class T> requires One<T> && (n::Two<T> || ::One<T *>) && n::flag<int> void head(T) {}
template <class T> void trailing(T t, int i) requires(sizeof(t) == sizeof(i)) {}
template <class... T> requires(One<T> && ...) && Any<T...> void folded(T...) {}
void abbreviated(One auto, auto, const n::Two<char> auto &...) {}
template <One auto N> n::Two<int> decltype(auto) placeholders() { return N; }

template <class T> requires requires(T a, const T b) {
  a + b;
  typename n::Trait<T>::type;
  { a } noexcept -> n::Two<T>;
  requires One<T>;
} void requirements(T) {}
template <class T> void nested(T x) requires requires(T a) { requires requires(T b) { x + a + b; }; } {}

template <class T, int N> struct Outer {
  using Pointer = T *;
  static constexpr bool ready = true;
  void plain() requires(N > 0) && ready {}
  void aliases() requires One<Pointer> && One<Outer> {}
  template <n::Two<T> U> requires Any<T, U> void member(U) requires One<U> {}
  template <class U> struct Inner { template <class V> requires Any<T, U, V> void deep(V) {} };
  friend void own(Outer) requires One<T> {}
  template <class U> friend void dependent(Outer, U) requires Any<T, U> {}
  template <class U> requires One<U> friend void independent(Outer, U) {}
};

inline void lambdas() {
  []<class T>(T) {}(1);
  [](auto) {}(1);
  []<One T, int N = 1>(T, One auto) requires One<T> {}(1, 2);
  []<class... T> requires Any<T...>(T...) {}(1);
}

void use(Outer<int, 1> outer) {
  n::inside(1);
  parameters(1, 2, 3, 4);
  head(1);
  trailing(1, 2);
  folded(1, 2);
  abbreviated(1, 2, 3);
  placeholders<1>();
  requirements(1);
  nested(1);
  outer.plain();
  outer.aliases();
  outer.member('a');
  Outer<int, 1>::Inner<char>().deep(1.0);
  own(outer);
  dependent(outer, 1);
  independent(outer, 1);
  lambdas();
}

template <class V> struct View {
  template <n::Two<View> T> void fromOther(T) {}
};
void useView() { View<int>().fromOther(1); }

// The class's own name stands for all its parameters, named or not.
namespace unnamed_parameter {
template <class T, class = void, int = 0> struct Box {
  template <class U> requires (!One<Box> || One<U>) Box(U) {}
};
Box<int> box(1);
}
