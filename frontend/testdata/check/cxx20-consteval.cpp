// options: -std=c++20

consteval int twice(int n) { return 2 * n; }
consteval int apply(int (*f)(int), int n) { return f(n); }
consteval int fourTimes(int n) { return twice(twice(n)); }
struct Positive { int n; consteval Positive(int n) : n(n > 0 ? n : 1 / 0) {} }; // expected-warning {{division by zero}}
void take(Positive = twice(1));
int global = twice(2);
int wrong = twice(global); // expected-error {{call to consteval function 'twice'}}
auto pointer = &twice; // expected-error {{address of the consteval function}}

int use(int n) {
  take(1);
  take();
  take(0); // expected-error {{call to consteval function}}
  constexpr Positive local{3};
  using Type = decltype(twice(n));
  return apply(twice, 1) + fourTimes(twice(1)) + twice(n); // expected-error {{call to consteval function 'twice'}}
}
constexpr int plain(int n) { return twice(n); } // expected-error {{call to consteval function 'twice'}}

// A template, a lambda or a defaulted function becomes immediate instead.
template <class T> constexpr T inner(T n) { return twice(n); } // expected-note {{immediate because}}
template <class T> constexpr T outer(T n) { return inner(n); }
int escalates(int n) {
  auto lambda = [](int k) { return twice(k); };
  lambda(outer(1));
  lambda(n); // expected-error {{call to consteval function}}
  return inner(n); // expected-error {{call to consteval function 'inner<int>'}}
}

constexpr int either(int n) {
  if consteval { return twice(n); } else { return n; }
}
constexpr int negated(int n) {
  if !consteval { return n; }
  return -n;
}
static_assert(either(2) == 4 && negated(2) == -2);
constexpr int other(int n) {
  if !consteval { return twice(n); } // expected-error {{call to consteval function}}
  return 0;
}

consteval int variable = 1; // expected-error {{only appear on a function}}
consteval int declared();
constexpr int declared() { return 1; } // expected-error {{consteval must appear on every declaration}}
struct Destroyed { consteval ~Destroyed() {} }; // expected-error {{cannot be consteval}}

auto halves = [](int n) consteval { return n / 2; };
consteval int throughPointer() { return (+halves)(8); }
static_assert(halves(6) == 3 && throughPointer() == 4);
int halvesLater(int n) { return halves(n); } // expected-error {{call to consteval function}}
int (*escapes)(int) = halves; // expected-error {{call to consteval function}}
