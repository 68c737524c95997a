// The limits on statements, captures and structured bindings.

void intoBranch(int n) {
  goto inside; // expected-error {{cannot jump from this goto statement}}
  if constexpr (true) { inside:; }
  switch (n) {
    if constexpr (false) { case 1:; } // expected-error {{cannot jump from switch statement}}
  }
  goto within; // expected-error {{cannot jump from this goto statement}}
  ({ within: 0; });
  if constexpr (true) { goto out; }
out:;
}

auto discarded() {
  if constexpr (false) return nowhere; // expected-error {{undeclared identifier 'nowhere'}}
  if constexpr (false) return 1.5;
  return 1;
}

void heads() {
  int list[2] = {};
  for (int each : list) { int each; } // expected-error {{redefinition of 'each'}}
  if (int pair[2] = {1, 2}) {} // expected-error {{a condition cannot declare an array}}
}

struct Object {
  Object() { return heads(); } // expected-error {{cannot return an expression}}
  void captures(int n) {
    [this, *this] {}; // expected-error {{'this' can appear only once}}
    [n, n = 1] {}; // expected-error {{'n' can appear only once}}
    [n](int n) {}; // expected-error {{'n' is both captured and a parameter}}
    [n, &] {}; // expected-error {{a capture-default must come first}}
  }
};

struct One { int a; };
struct More : One { int b; };
struct Unnamed { union { int a; }; };
void bindings() {
  auto [a] = More(); // expected-error {{both 'More' and 'One' have data members}}
  auto [b] = Unnamed(); // expected-error {{has a member without a name}}
  struct Tag;
  auto [Tag] = One(); // expected-error {{redefinition of 'Tag'}}
  auto [c] = One(), d = 1; // expected-error {{must be alone in its declaration}}
}

void fallsThrough(int n) {
  [[fallthrough]]; // expected-error {{is outside a switch statement}}
  switch (n) {
  case 0: [[fallthrough]] n++; // expected-error {{applies only to an empty statement}}
  case 1: [[fallthrough]];
  default:;
  }
}

extern inline __attribute__((gnu_inline)) int dropped() { return nowhere; } // expected-error {{undeclared identifier}}

void brackets(int *p) {
  int grid[2, 3]; // expected-error {{expected ']'}}
  p[[0]] = 1; // expected-error {{can only start an attribute}}
  p[([] { return 0; }())] = 1;
}

namespace std {
template <class> struct tuple_size;
}
struct Negative { int a; };
template <> struct std::tuple_size<Negative> { static constexpr int value = -1; };
auto [none] = Negative(); // expected-error {{gives no elements}}
auto *[pointed] = new One; // expected-error {{cannot be declared with a '*'}}

void handles() try {
} catch (struct Fresh {} &) { // expected-error {{cannot be defined in the type of a handler}}
}

void localLabels() {
  __label__ first;
first:;
  __label__ second; // expected-error {{must stand at the start of a block}}
}

void repeats() {
  auto lambda = []() mutable mutable {}; // expected-error {{can say 'mutable' only once}}
}
