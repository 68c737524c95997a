// Access and friends. [class.access], [class.friend]

class Secret {
  int hidden;
  using Type = int;
  void pick(int);
  static Type make();
  struct Nested { int get(Secret &s) { return s.hidden; } };
  friend int peek(Secret &);
  friend struct Pal;
  template <class T> friend int peek_any(T &);
  friend int only_by_argument(Secret *) { return 0; }

public:
  void pick(long);
};
Secret::Type Secret::make() { return 0; }
int peek(Secret &s) { return s.hidden; }
struct Pal { int get(Secret &s) { return s.hidden; } };
template <class T> int peek_any(T &t) { return t.hidden; }

void outside(Secret &s) {
  peek_any(s);
  s.hidden = 1;    // expected-error {{is a private member}}
  Secret::Type t;  // expected-error {{is a private member}}
  s.pick(1);       // expected-error {{is a private member}}
  s.pick(1L);
  only_by_argument(&s);
  only_by_argument(nullptr); // expected-error {{undeclared identifier}}
}

struct Base { int open; protected: int guarded; };
struct Derived : Base {
  int own(Derived &d) { return d.guarded; }
  int other(Base &b) { return b.guarded; } // expected-error {{is a protected member}}
};
struct Reveals : Base { using Base::guarded; };
class Conceals : Base {};

void inherited(Reveals &r, Conceals &c) {
  r.guarded = 1;
  Base &b = c; // expected-error {{inaccessible base}}
}

// Access is part of substitution.
template <class T> char probe(typename T::Type *);
template <class T> long probe(...);
static_assert(sizeof(probe<Secret>(0)) == sizeof(long), "");

namespace outOfLine {
class Owner;
struct Visitor { Visitor(int); int allowed(int); };
struct Stranger { int refused(); };
class Owner {
  typedef int Secret;
  struct Inner { Secret get(); };
  friend int Visitor::allowed(int);
  friend Visitor::Visitor(int);
};
Owner::Secret Owner::Inner::get() { return 0; }
Visitor::Visitor(Owner::Secret) {}
Owner::Secret Visitor::allowed(Owner::Secret) { return 0; }
Owner::Secret Stranger::refused() { return 0; } // expected-error {{is a private member}}
} // namespace outOfLine
