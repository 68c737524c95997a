// None of these templates is instantiated.

template <class T> struct Members {
  static typename T::Size size() const; // expected-error {{only a non-static member function can have a qualifier}}
  virtual Members(); // expected-error {{'virtual' cannot appear}}
  ~Members(T); // expected-error {{cannot have parameters}}
  Members(Members); // expected-error {{by reference}}
  explicit void convert(); // expected-error {{'explicit' can only appear}}
  void overrides() override; // expected-error {{must override}}
  void pure() = 0; // expected-error {{not virtual}}
  void ordinary() = default; // expected-error {{can be defaulted}}
  void defaults(T = T(), int); // expected-error {{needs one too}}
  T operator/(T, T); // expected-error {{wrong number of parameters}}
  template <class... Us> T operator%(Us...);
  static void *operator new(typename T::Size);
  mutable const T constant; // expected-error {{'mutable' cannot be applied}}
  constexpr T folded; // expected-error {{cannot appear on a non-static data member}}
  static T bits : 1; // expected-error {{cannot be a bit-field}}
  typedef T Alias = 1; // expected-error {{no initializer}}
  T first;
  Members(int) : first(), first() {} // expected-error {{multiple initializations}}
};

template <class T> struct Derived : T {
  void overrides() override;
  void pure() = 0;
};

template <class T> union Either {
  T &reference; // expected-error {{a union cannot have a reference member}}
};

template <class T> using Unnamed = struct {}; // expected-error {{cannot be defined in an alias template}}

template <class T> void variables() {
  T &unbound; // expected-error {{needs an initializer}}
  T negative[-1]; // expected-error {{not positive}}
  T open[2][]; // expected-error {{cannot form an array}}
  mutable T changing; // expected-error {{cannot appear on a variable}}
}

template <class T, int N> void statements(T t, int i) {
  switch (i) {
  case N:
  case 1:
  case 1: // expected-error {{duplicate case value}}
  case i: // expected-error {{not a constant}}
  default:
    switch (t) { case 1: default:; }
  default:; // expected-error {{multiple default labels}}
  }
  switch (1.0) {} // expected-error {{integer type}}
again:
again: // expected-error {{redefinition of label}}
  try {
  } catch (...) { // expected-error {{must be the last handler}}
  } catch (T) {
  }
}

template <class T> void reach(int i) {
  const int constant = 1;
  static int shared;
  struct Local {
    int get() { return i; } // expected-error {{cannot use the local variable 'i'}}
    int set(int to = i); // expected-error {{cannot use the local variable 'i'}}
    int fine(int own) { return own + constant + shared + sizeof(i); }
  };
  [] { return i; }; // expected-error {{no capture-default}}
  [] { return [=] { return i; }; }; // expected-error {{no capture-default}}
  [=] { return [i] { return [&] { return i + constant; }; }; };
}

// What a member function declares is no member.
template <class T> struct Locals {
  void f(int i) {
    const int copy = i;
    constexpr T value{};
    void twice();
    void twice();
  }
};
