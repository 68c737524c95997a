// Virtual functions, and the members that are defaulted or deleted.

struct Base {
  virtual void usable();
  virtual void gone() = delete;
  virtual Base *clone();
};
struct Removes : Base { void usable() = delete; }; // expected-error {{is deleted, and cannot override}}
struct Restores : Base { void gone(); }; // expected-error {{is not deleted, and cannot override}}
class Closed : Base {};
struct Copier : Base { Closed *clone(); }; // expected-error {{'Base' is an inaccessible base of 'Closed'}}

struct Sealed { ~Sealed() = delete; };
struct Owner { virtual ~Owner(); };
struct Stuck : Owner { Sealed part; }; // expected-error {{is deleted, and cannot override}}

struct Root { virtual void f() = 0; };
struct Left : virtual Root { void f(); };
struct Right : virtual Root { void f(); };
struct Passive : virtual Root {};
struct Torn : Left, Right {}; // expected-error {{more than one final overrider in 'Torn'}}
struct Settled : Left, Right { void f(); } settled;
struct Dominated : Left, Passive {} dominated;
struct Deeper : virtual Left { void f(); };
struct Nested : Deeper, virtual Left {} nested;

// Each subobject needs its own overrider.
struct Done : Root { void f(); };
struct Open : Root {};
struct Half : Done, Open {};
Half half; // expected-error {{is an abstract class}}

struct Defaulted {
  Defaulted(...) = default; // expected-error {{cannot be variadic}}
  Defaulted(const Defaulted &, int = 0) = default; // expected-error {{cannot have default arguments}}
  Defaulted(volatile Defaulted &) = default; // expected-error {{cannot take a volatile object}}
  Defaulted(const Defaulted &&) = default; // expected-error {{cannot move from a const object}}
  Defaulted(Defaulted &) = default;
  void operator=(const Defaulted &) = default; // expected-error {{must return a reference to its class}}
  Defaulted &operator=(Defaulted) = default; // expected-error {{must take its argument by reference}}
  Defaulted &operator=(Defaulted &&) const = default; // expected-error {{cannot be const or volatile}}
};
