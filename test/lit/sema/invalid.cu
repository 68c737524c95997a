// RUN: %gocc -cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -default-device -fsyntax-only -verify %s

// Programs that break a rule of C++, each refused on its line.

struct Base { Base(int); protected: int shared; private: int own; }; // expected-note 2 {{declared here}}
struct Middle : Base {
  using Base::Base;
  void look(Base &other) {
    (void)other.shared; // expected-error {{protected member}}
    (void)own;          // expected-error {{private member}}
  }
};
struct Leaf : Middle { using Base::Base; }; // expected-error {{not a direct base}}

struct Loop { Loop() : Loop() {} };                 // expected-error {{delegation cycle}}
struct Dangling { const int &r; Dangling() : r(1) {} }; // expected-error {{binds to a temporary}}
union Both { int a; float b; Both() : a(1), b(2) {} }; // expected-error {{multiple members of union}}
struct Virtual { constexpr virtual int f() { return 1; } }; // expected-error {{cannot be constexpr}}
struct Wrong { int operator delete(void *); };      // expected-error {{must return 'void'}}
static extern int both;                             // expected-error {{one storage class}}

template <class T> using Same = T *;
template <class U> using Same = U *;                // may be declared again alike
template <class T> using Other = T *;               // expected-note {{previous definition}}
template <class T> using Other = T &;               // expected-error {{redefinition}}

int runtime();
constexpr int never() { return runtime(); }         // expected-error {{never produces a constant}}
constexpr int empty() {}                            // expected-error {{no return statement}}
struct Heavy { ~Heavy(); };
constexpr int takes(Heavy) { return 1; }            // expected-error {{not a literal type}}

void statements(int n, double d) {
  int twice;                                        // expected-note {{previous definition}}
  float twice;                                      // expected-error {{redefinition of 'twice'}}
  for (int i = 0; i < n; i++) {                     // expected-note {{previous definition}}
    int i = 1;                                      // expected-error {{redefinition of 'i'}}
  }
  char narrow{n};                                   // expected-error {{cannot be narrowed}}
  int truncated[] = {d};                            // expected-error {{cannot be narrowed}}
  auto whole = 1, *pointer = &n, part = 0.5;        // expected-error {{deduced as 'double'}}
  int &bound = 1;                                   // expected-error {{cannot bind to a temporary}}
  auto redundant = [=, n] { return n; };            // expected-error {{by default already}}
  int length = lenght;                              // expected-error {{did you mean 'length'}}
}
