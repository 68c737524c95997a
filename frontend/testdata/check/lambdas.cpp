// Lambdas and their captures. [expr.prim.lambda]

auto global = [=] {};          // expected-error {{non-local lambda expression cannot have a capture-default}}
using Closure = decltype([] {}); // expected-error {{lambda expression in an unevaluated operand}}
int outside;

void lists(int a, int b) {
  [a, &b, c = a + 1, &d = b] { return a + b + c + d; };
  [=, a] {};    // expected-error {{'a' is captured that way by default already}}
  [&, &a] {};   // expected-error {{'a' is captured that way by default already}}
  [a, &a] {};   // expected-error {{'a' can appear only once in a capture list}}
  [outside] {}; // expected-error {{does not name a local variable}}
  [this] {};    // expected-error {{'this' cannot be captured in this context}}
}

void implicit(int n) { // expected-note 3 {{'n' declared here}}
  [] { return sizeof n; };
  [] { return n; };                    // expected-error {{cannot be implicitly captured}}
  [] { return [=] { return n; }(); };  // expected-error {{cannot be implicitly captured}}
  [=] { n = 1; };                      // expected-error {{const}}
  [=]() mutable { n = 1; };
  struct Local { int get() { return n; } }; // expected-error {{declared in enclosing function}}
}

// A constant is captured only if more than its value is needed.
void constants() {
  const long n = 4;
  auto value = [=] { return n; };
  auto address = [=] { return &n; };
  static_assert(sizeof value == 1 && sizeof address == sizeof n);
  [] { return n; };
  [] { return &n; }; // expected-error {{cannot be implicitly captured}}
}

struct Object {
  long fields[4];
  void members() {
    auto pointer = [=] { return fields[0]; };
    auto copy = [*this] { return fields[0]; };
    auto generic = [&](auto i) { return fields[i]; };
    static_assert(sizeof pointer == 8 && sizeof copy == 32 && sizeof generic == 8);
    [] { return sizeof fields; };
    [] { return fields[0]; };    // expected-error {{'this' cannot be implicitly captured}}
    [*this] { fields[0] = 1; };  // expected-error {{const}}
  }
};

void pointers(int n) {
  int (*plain)(int) = [](int x) { return x; };
  long (*generic)(long) = [](auto x) { return x; };
  int (*capturing)() = [n] { return n; }; // expected-error {{conver}}
}

static_assert([](auto... xs) { return [=] { return (xs + ...); }(); }(1, 2, 3) == 6);
